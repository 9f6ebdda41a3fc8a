//! The verbs of the level lab.

use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use puzzlemill::lab::{Aim, Analysis, Code, Curation, Finding, Shape, Twins, Variation};
use puzzlemill::{Budget, Cancel, Cell, Data, Error, Level, PackFormat, Registry};
use serde::Serialize;

use crate::answer::{command_in_words, counted, heading};
use crate::args::{Jobs, Question, from_1, pack_format};
use crate::input::Input;
use crate::output::{self, Output};
use crate::{files, generate, packs};

#[derive(clap::Args)]
pub struct Vary {
    #[command(flatten)]
    input: Input,
    /// similar, longer, harder or simpler
    #[arg(long, default_value = "similar")]
    aim: Aim,
    /// Another seed gives other levels
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How many levels to make from each example
    #[arg(long, value_name = "K", default_value = "1", value_parser = from_1::<NonZero<u16>>)]
    count: NonZero<u16>,
    /// The positions to look at for each example, in all
    #[arg(long, value_name = "WORK", default_value_t = Variation::DEFAULT_WORK)]
    budget: u64,
    /// Keep this cell as it is
    #[arg(long, value_name = "X,Y", value_parser = cell)]
    lock: Vec<Cell>,
    /// Change only this piece, or these
    #[arg(long, value_name = "NAME")]
    piece: Vec<String>,
    /// The fewest moves in the shortest solution
    #[arg(long, value_name = "N", default_value_t = 0)]
    min_moves: u32,
    /// The most moves in the shortest solution
    #[arg(long, value_name = "N")]
    max_moves: Option<u32>,
    /// A mechanic that no solution may skip, such as lock, or "rule 12"
    #[arg(long, value_name = "MECHANIC")]
    require: Vec<String>,
    /// json, text, or another form that `kinds` lists
    #[arg(long, default_value = "text")]
    format: String,
}

#[derive(clap::Args)]
pub struct Curate {
    /// The kind of puzzle; `kinds` lists them
    kind: String,
    /// The files and packs to pick from, or - for standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Take only this puzzle of each file, counted from 1
    #[arg(long, value_name = "N", value_parser = from_1::<NonZero<usize>>)]
    level: Option<NonZero<usize>>,
    /// How many levels the campaign has
    #[arg(long, value_name = "N")]
    levels: usize,
    /// A name for people
    #[arg(long, default_value = "")]
    title: String,
    #[command(flatten)]
    jobs: Jobs,
    /// The version of the pack's format
    #[arg(long, value_name = "1|2", default_value = "2", value_parser = pack_format)]
    pack_version: PackFormat,
    /// The pack to write
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
}

fn cell(text: &str) -> Result<Cell> {
    let (x, y) =
        text.split_once(',').context("a cell is its column and its row from 0, as in 3,1")?;
    Ok(Cell::new(x.trim().parse()?, y.trim().parse()?))
}

pub fn analyze(registry: &Registry, question: &Question, output: &mut Output) -> Result<()> {
    #[derive(Serialize)]
    struct Answer<'a> {
        status: &'static str,
        optimal: bool,
        moves: u32,
        commands: &'a [Data],
        findings: &'a [Finding],
        unchecked: &'a [Code],
        shape: &'a Shape,
    }
    let progress = output.show_progress(None);
    let mut twins = Twins::default();
    question.input.each_with_the_rest(registry, !question.json, |level, is_wanted| {
        let Some(level) = level else {
            twins.skip();
            return Ok(());
        };
        let twin = twins.add(&level);
        if !is_wanted {
            return Ok(());
        }
        let mut analysis = level.analyze(&mut question.budget(Budget::DEFAULT_WORK));
        analysis.findings.extend(twin);
        progress.inc(1);
        if !question.json {
            return output.item("===\n", &in_words(&level, &analysis));
        }
        let Analysis { solution, moves, findings, unchecked, shape, .. } = &analysis;
        let (status, optimal, commands) =
            (solution.status(), solution.is_optimal(), solution.commands());
        output.json(&Answer {
            status,
            optimal,
            moves: *moves,
            commands,
            findings,
            unchecked,
            shape,
        })
    })
}

fn in_words(level: &Level, analysis: &Analysis) -> String {
    let mut text = heading(&level.title) + &level.start().draw() + "\n";
    if let Some(reason) = level.why_unsearchable() {
        return text + &format!("Unknown. {reason}\n");
    }
    text += &(analysis.verdict() + "\n");
    for finding in &analysis.findings {
        let weight = if finding.is_bad { "problem" } else { "note" };
        text += &format!("{weight}, {}: {}\n", finding.code.name(), finding.text);
        if !finding.commands.is_empty() && finding.code != Code::SparePiece {
            text += &format!("    {}\n", moves_in_words(&finding.commands));
        }
    }
    if analysis.findings.is_empty() {
        text += "No findings.\n";
    }
    if !analysis.unchecked.is_empty() {
        let names: Vec<_> = analysis.unchecked.iter().map(|code| code.name()).collect();
        text += &format!("Not fully checked within the budget: {}.\n", names.join(", "));
    }
    text + &analysis.shape.to_string() + "\n"
}

/// Each run of one command is written once, with its length.
fn moves_in_words(commands: &[Data]) -> String {
    let run = |run: &[Data]| match run.len() {
        1 => command_in_words(&run[0]),
        times => format!("{} ({times} times)", command_in_words(&run[0])),
    };
    Vec::from_iter(commands.chunk_by(|a, b| a == b).map(run)).join("; ")
}

pub fn vary(registry: &Registry, args: &Vary, output: &mut Output) -> Result<()> {
    let divider = generate::divider(registry.kind(&args.input.kind)?, &args.format)?;
    let mut variation = Variation::new(args.aim);
    (variation.min_moves, variation.max_moves) = (args.min_moves, args.max_moves);
    variation.locked.clone_from(&args.lock);
    variation.pieces.clone_from(&args.piece);
    variation.required.clone_from(&args.require);
    let (progress, count) = (output.show_progress(None), usize::from(args.count.get()));
    let (mut number, mut faults) = (0, Vec::new());
    args.input.each_level(registry, true, |example| {
        number += 1;
        let budget = &mut Budget::new(args.budget);
        let levels = match variation.run(&example, args.seed, count, budget, |_| progress.inc(1)) {
            Ok(levels) => levels,
            Err(fault) => {
                faults.push((number, fault));
                return Ok(());
            }
        };
        if levels.len() < count {
            let found = counted(levels.len() as u64, "level");
            output::tell(&format!(
                "warning: example {number} gave {found}, not {count}; raise --budget, or allow more"
            ));
        }
        levels.iter().try_for_each(|level| output.item(divider, &level.write(&args.format)?))
    })?;
    // One example that cannot be varied does not cost the others their levels.
    let Some((last, fault)) = faults.pop() else { return Ok(()) };
    for (number, fault) in faults {
        output::tell(&format!("error: example {number}: {fault}"));
    }
    if number == 1 { Err(fault.into()) } else { bail!("example {last}: {fault}") }
}

pub fn curate(registry: &Registry, args: &Curate, output: &mut Output) -> Result<()> {
    let kind = registry.kind(&args.kind)?;
    packs::check_replaceable(registry, &args.output)?;
    let mut levels = Vec::new();
    for path in &args.files {
        let (name, bytes) = files::open(path)?;
        let mut keep = |level: Result<Level, Error>| level.map(|level| levels.push(level));
        match args.level {
            Some(number) => keep(kind.read_level(bytes, number, |_| ())),
            None => kind.read_past_faults(bytes, |_| (), keep),
        }
        .context(name)?;
    }
    let progress = output.show_progress(Some(levels.len() as u64));
    let show = |done, total| {
        progress.set_length(total);
        progress.set_position(done);
    };
    let cancel = Cancel::new();
    let curation = Curation::new(args.levels, &cancel, &show)?;
    let mut pack = args.jobs.pool()?.install(|| curation.of_levels(levels))?;
    pack.format = args.pack_version;
    pack.title.clone_from(&args.title);
    files::write_whole(&args.output, &pack.to_text())?;
    progress.finish_and_clear();
    let curve: Vec<_> =
        pack.entries.iter().map(|entry| format!("{:.2}", entry.difficulty)).collect();
    output.text(&format!(
        "{}Difficulty: {}\n",
        packs::written(&pack, &args.output),
        curve.join(" ")
    ))
}
