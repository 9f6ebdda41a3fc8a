//! The verbs and flags.

use std::num::{IntErrorKind, NonZero, ParseIntError};
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow};
use clap::{Parser, Subcommand};
use puzzlemill::{Budget, Date, PackFormat, Registry, Settings, Value};

use crate::input::Input;
use crate::repack::Repack;

#[derive(Parser)]
#[command(version, name = "puzzlemill", about = "Generates, solves, rates and plays puzzles")]
pub struct Args {
    #[command(subcommand)]
    pub verb: Verb,
}

#[derive(Subcommand)]
pub enum Verb {
    /// Make puzzles from seeds
    Generate(Generate),
    /// Make the daily puzzles that players get on a date
    Daily(Daily),
    /// Find a solution, or prove that there is none
    Solve {
        #[command(flatten)]
        question: Question,
        /// Solve from the position after these moves
        #[arg(long)]
        moves: Option<String>,
        /// Stop at the first solution, without shortening or proving it
        #[arg(long)]
        any: bool,
    },
    /// Count solutions
    Count {
        #[command(flatten)]
        question: Question,
        /// Stop counting here
        #[arg(long, value_name = "N", default_value_t = 1000)]
        limit: u64,
    },
    /// Measure difficulty and quality
    Rate {
        #[command(flatten)]
        question: Question,
        /// Change a setting that weighs quality
        #[arg(long, value_name = "NAME=VALUE")]
        set: Vec<String>,
    },
    /// Give the next move and the reason for it
    Hint {
        #[command(flatten)]
        question: Question,
        /// Hint at the position after these moves
        #[arg(long)]
        moves: Option<String>,
    },
    /// Play moves and show where they lead; refused moves are reported and passed over
    Play {
        #[command(flatten)]
        input: Input,
        /// A JSON array of commands, or the kind's shorthand
        #[arg(long)]
        moves: String,
        /// Write one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Write puzzles in another form
    Convert {
        #[command(flatten)]
        input: Input,
        /// json, text, or another form that `kinds` lists
        #[arg(long, default_value = "json")]
        format: String,
    },
    /// Find what is wrong with each puzzle, and how much room it leaves to go wrong
    Analyze(Question),
    /// Make more puzzles like each one in a file
    Vary(crate::lab::Vary),
    /// Pick a campaign from files and packs, and write it as a pack
    Curate(crate::lab::Curate),
    /// Generate and rate many puzzles, and write the best of each difficulty band as a pack
    Mine(Mine),
    /// Build a kind's campaign, as a pack
    Campaign {
        /// The kind of puzzle; `kinds` lists them
        kind: String,
        #[command(flatten)]
        jobs: Jobs,
        /// Give each level the id of the level at its place in this pack, so that players keep their stars
        #[arg(long, value_name = "PACK")]
        ids_from: Option<PathBuf>,
        #[command(flatten)]
        version: PackVersion,
        /// The pack to write
        #[arg(long, short, value_name = "FILE")]
        output: PathBuf,
    },
    /// Join packs that were mined from separate seeds, as if they had been mined at once
    Merge {
        /// The packs to join
        #[arg(required = true)]
        packs: Vec<PathBuf>,
        /// Write only this level of the joined pack, counted from 1
        #[arg(long, value_name = "N", value_parser = from_1::<NonZero<usize>>)]
        level: Option<NonZero<usize>>,
        #[command(flatten)]
        version: PackVersion,
        /// The pack to write
        #[arg(long, short, value_name = "FILE")]
        output: PathBuf,
    },
    /// Write a pack in another version, or make one of any file of levels
    Repack(Repack),
    /// Prove a pack again from its puzzles alone
    Verify {
        /// The pack, or - for standard input
        pack: PathBuf,
        /// Prove only this level, counted from 1
        #[arg(long, value_name = "N", value_parser = from_1::<NonZero<usize>>)]
        level: Option<NonZero<usize>>,
        #[command(flatten)]
        jobs: Jobs,
        /// Write one JSON object
        #[arg(long)]
        json: bool,
    },
    /// List the kinds, or describe one with its settings, presets and reasons
    Kinds {
        /// The kind to describe
        kind: Option<String>,
        /// Write one JSON object a line
        #[arg(long)]
        json: bool,
    },
}

#[derive(clap::Args)]
pub struct Generate {
    #[command(flatten)]
    pub recipe: Recipe,
    /// The first seed
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    /// Take the settings and the first seed from a share code
    #[arg(long, conflicts_with_all = ["seed", "preset", "set", "generator"])]
    pub code: Option<String>,
    /// How many puzzles, from the seeds S, S+1 and so on
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    #[command(flatten)]
    pub jobs: Jobs,
    /// json, text, or another form that `kinds` lists
    #[arg(long, default_value = "text")]
    pub format: String,
}

#[derive(clap::Args)]
pub struct Daily {
    /// The kind of puzzle; `kinds` lists them
    pub kind: String,
    /// The day, as in 2027-01-31 [default: today, in this time zone]
    #[arg(long, value_name = "D")]
    pub date: Option<Date>,
    /// One of the series that `kinds KIND` lists [default: each in turn]
    #[arg(long, value_name = "NAME")]
    pub series: Option<String>,
    /// json, text, or another form that `kinds` lists
    #[arg(long, default_value = "text")]
    pub format: String,
}

#[derive(clap::Args)]
pub struct Mine {
    #[command(flatten)]
    pub recipe: Recipe,
    /// The first seed
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    /// How many seeds to try
    #[arg(long, value_name = "N", default_value = "1000", value_parser = from_1::<NonZero<u64>>)]
    pub count: NonZero<u64>,
    /// How many puzzles to keep in each of the seven bands
    #[arg(long, value_name = "K", default_value = "10", value_parser = from_1::<NonZero<u32>>)]
    pub keep: NonZero<u32>,
    /// A name for people
    #[arg(long, default_value = "")]
    pub title: String,
    #[command(flatten)]
    pub jobs: Jobs,
    #[command(flatten)]
    pub version: PackVersion,
    /// The pack to write. Until then FILE.partial holds the work so far, and the same command resumes from it
    #[arg(long, short, value_name = "FILE")]
    pub output: PathBuf,
}

#[derive(clap::Args)]
pub struct PackVersion {
    /// 1 is JSON Lines, for programs; 2 is text, for people and version control
    #[arg(long = "pack-version", value_name = "V", default_value = "1", value_parser = pack_format)]
    pub format: PackFormat,
}

pub fn pack_format(version: &str) -> Result<PackFormat, puzzlemill::Error> {
    PackFormat::of_version(version.parse().unwrap_or(0))
}

pub fn last_seed(first: u64, count: u64) -> Result<u64> {
    first.checked_add(count.saturating_sub(1)).context("the seeds would pass the largest, 2^64 - 1")
}

#[derive(clap::Args)]
pub struct Jobs {
    /// How many threads; the output is the same for any number [default: all cores]
    #[arg(long, value_name = "J", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    pub fn pool(&self) -> Result<rayon::ThreadPool> {
        let threads = self.jobs.map_or(0, usize::from);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread();
        pool.build().context("cannot start the threads; ask for fewer with --jobs")
    }
}

/// A kind, and the settings to generate it with.
#[derive(clap::Args)]
pub struct Recipe {
    /// The kind of puzzle; `kinds` lists them
    pub kind: String,
    /// easy, medium, hard, or another that `kinds KIND` lists
    #[arg(long, value_name = "P")]
    preset: Option<String>,
    /// Change one setting
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// The version of the generator [default: the newest]
    #[arg(long, value_name = "VERSION", value_parser = from_1::<NonZero<u32>>)]
    generator: Option<NonZero<u32>>,
}

impl Recipe {
    pub fn settings(&self, registry: &Registry) -> Result<Settings> {
        let kind = registry.kind(&self.kind)?;
        let mut settings = match self.generator {
            Some(version) => kind.settings_of_version(version.get())?,
            None => kind.settings()?,
        };
        if let Some(preset) = &self.preset {
            settings = settings.preset(preset)?;
        }
        with_changes(settings, &self.set)
    }
}

pub fn with_changes(mut settings: Settings, changes: &[String]) -> Result<Settings> {
    for change in changes {
        let (name, value) = change
            .split_once('=')
            .with_context(|| format!("--set takes NAME=VALUE, not \"{change}\""))?;
        settings.set(name.trim(), Value::Text(value))?;
    }
    Ok(settings)
}

/// Puzzles to search, and the limits of each search.
#[derive(clap::Args)]
pub struct Question {
    #[command(flatten)]
    pub input: Input,
    /// Write one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// The positions that one search may look at [default: 50000000, or 2000000 for a hint]
    #[arg(long, value_name = "WORK")]
    budget: Option<u64>,
    /// The megabytes that one search may hold
    #[arg(long, value_name = "MB", default_value_t = Budget::DEFAULT_MEMORY >> 20)]
    memory: u64,
}

impl Question {
    pub fn budget(&self, default: u64) -> Budget {
        Budget::new(self.budget.unwrap_or(default)).with_memory(self.memory.saturating_mul(1 << 20))
    }
}

/// Reads a number for which the usual message about 0 would speak of Rust's types.
pub fn from_1<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<T> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::Zero => anyhow!("it must be at least 1"),
        _ => error.into(),
    })
}
