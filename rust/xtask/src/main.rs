//! `cargo xtask`: builds, tests, measures, runs and ships Puzzlemill, installing what it needs.

mod archive;
mod checks;
mod cli;
mod debian;
mod example;
mod export;
mod files;
mod gdtoolkit;
mod godot;
mod library;
mod needs;
mod package;
mod process;
mod project;
mod python;
mod tasks;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Parser};

use crate::checks::{preflight, suite};
use crate::export::{Mode, Preset};
use crate::godot::Godot;
use crate::library::{Extension, Platform, TARGETS, Target};
use crate::project::root;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Build the extension and open the game; with no display, play each kind in the terminal
    Play,
    /// Build the extension and open the project in the Godot editor
    Edit,
    /// Build and open the Sokoban example, a kind from a crate of its own
    Example,
    /// Run the formatters, the linters, the cargo tests, the tests in Godot and the exports
    Test {
        /// Run only the tests inside Godot whose file or name contains this, or "sokoban"
        #[arg(long, value_name = "FILTER")]
        godot: Option<String>,
        /// Test only the package and the Linux export
        #[arg(long, conflicts_with = "godot")]
        shipping: bool,
    },
    /// Run the slow checks that come before a release
    Preflight {
        /// All, if none is named
        checks: Vec<preflight::Check>,
    },
    /// Format all Rust and GDScript
    Fmt,
    /// Measure speed and memory, and print a table
    Bench {
        /// Run only the benchmarks whose name contains this
        filter: Option<String>,
        /// How often each row of the core's tables is run, for its medians
        #[arg(long, default_value_t = 5)]
        runs: u32,
        /// A folder of outside boards for the benchmarks that use them
        #[arg(long, value_name = "FOLDER")]
        data: Option<PathBuf>,
    },
    /// Render every screen of the game
    Screenshots {
        /// [default: rust/target/screenshots]
        folder: Option<PathBuf>,
        /// Options for tests/scripts/screenshot.gd
        #[arg(last = true)]
        options: Vec<String>,
    },
    /// Build a platform's libraries, for the editor and for games, into the add-on
    Build {
        #[command(flatten)]
        machine: Machine,
        #[command(flatten)]
        source: Source,
    },
    /// Zip the add-on with its libraries, in rust/target/dist
    Package {
        /// The platforms to build libraries for [default: this machine's]
        platforms: Vec<Platform>,
        /// Build nothing, and take every platform's libraries from the add-on's bin folder
        #[arg(long, conflicts_with = "platforms")]
        prebuilt: bool,
        #[command(flatten)]
        source: Source,
    },
    /// Build and zip the command line for a desktop, in rust/target/dist
    Cli {
        #[command(flatten)]
        machine: Machine,
        /// A command line crate of your own [default: rust/cli]
        #[arg(long = "crate", value_name = "FOLDER")]
        folder: Option<PathBuf>,
    },
    /// Build a platform's libraries and export the game, in rust/target/dist
    Export {
        platform: Platform,
        /// The export preset [default: the platform's first]
        #[arg(long, value_name = "NAME")]
        preset: Option<String>,
        /// Use Godot's debug template, and on Android its debug key
        #[arg(long)]
        debug: bool,
        #[command(flatten)]
        source: Source,
    },
    /// Download Godot's official export templates, to where its editor keeps them
    Templates {
        /// [default: all]
        platform: Option<Platform>,
    },
}

#[derive(Args)]
struct Machine {
    /// [default: this machine's]
    platform: Option<Platform>,
    /// x86_64, arm64 or arm32 [default: all three for Android, or else the usual one]
    #[arg(long, requires = "platform")]
    architecture: Option<String>,
}

impl Machine {
    /// At least one.
    fn targets(self) -> Result<Vec<Target>> {
        match self.platform.zip(self.architecture) {
            Some((platform, architecture)) => Ok(vec![Target::find(platform, &architecture)?]),
            None => Target::usual(self.platform.as_slice()),
        }
    }
}

#[derive(Args)]
struct Source {
    /// An extension crate of your own [default: rust/extension]
    #[arg(long, value_name = "FOLDER")]
    extension: Option<PathBuf>,
    /// A Godot project of your own, with addons/puzzlemill in it [default: this one]
    #[arg(long, value_name = "FOLDER")]
    project: Option<PathBuf>,
}

impl Source {
    fn open(self) -> Result<Extension> {
        let folder = self.extension.unwrap_or_else(|| root().join(library::OUR_CRATE));
        Extension::open(&folder, &self.project.unwrap_or_else(root))
    }
}

fn main() -> ExitCode {
    perform(Task::parse())
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn perform(task: Task) -> Result<()> {
    match task {
        Task::Play => tasks::play(),
        Task::Edit => tasks::edit(),
        Task::Example => tasks::example(),
        Task::Test { godot: Some(filter), .. } => suite::filtered(&filter),
        Task::Test { shipping: true, .. } => suite::shipping(),
        Task::Test { .. } => suite::all(),
        Task::Preflight { checks } => preflight::run(&checks),
        Task::Fmt => tasks::fmt(),
        Task::Bench { filter, runs, data } => {
            tasks::bench(&filter.unwrap_or_default(), runs, data.as_deref())
        }
        Task::Screenshots { folder, options } => tasks::screenshots(folder.as_deref(), &options),
        Task::Build { machine, source } => {
            let targets = machine.targets()?;
            source.open()?.build_all(&targets)
        }
        Task::Cli { machine, folder } => {
            let folder = folder.unwrap_or_else(|| root().join(cli::OUR_CRATE));
            cli::release(&folder, machine.targets()?[0])
        }
        Task::Package { prebuilt: true, source, .. } => package::release(&source.open()?, &TARGETS),
        Task::Package { platforms, source, .. } => {
            let (extension, targets) = (source.open()?, Target::usual(&platforms)?);
            extension.build_all(&targets)?;
            package::release(&extension, &targets)
        }
        Task::Export { platform, preset, debug, source } => {
            let extension = source.open()?;
            let preset = Preset::find(&extension.project, platform, preset.as_deref())?;
            export::game(&extension, &preset, if debug { Mode::Debug } else { Mode::Release })
        }
        Task::Templates { platform } => {
            let prefix = platform.map(|platform| platform.to_string()).unwrap_or_default();
            Godot::new(&root())?.install_templates(&prefix)
        }
    }
}
