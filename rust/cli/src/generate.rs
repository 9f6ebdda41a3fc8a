//! The verbs that write puzzles.

use anyhow::{Result, ensure};
use puzzlemill::{AnyKind, Cancel, Registry};
use rayon::prelude::*;

use crate::args::{Generate, Input, last_seed};
use crate::output::Output;

pub fn generate(registry: &Registry, args: &Generate, output: &mut Output) -> Result<()> {
    let (mut settings, mut first) = (args.recipe.settings(registry)?, args.seed);
    let kind = settings.kind();
    if let Some(code) = &args.code {
        (settings, first) = registry.read_share_code(code)?;
        ensure!(
            settings.kind() == kind,
            "this share code is for {}, not {}",
            settings.kind().name(),
            kind.name()
        );
    }
    let divider = divider(kind, &args.format)?;
    last_seed(first, args.count)?;

    let pool = args.jobs.pool()?;
    let progress = output.show_progress(Some(args.count));
    let cancel = Cancel::new();
    // Batches keep the output in order without holding all of it.
    let batch = 64 * pool.current_num_threads();
    let mut seeds = (0..args.count).map(|offset| first + offset).peekable();
    while seeds.peek().is_some() {
        let seeds: Vec<u64> = seeds.by_ref().take(batch).collect();
        let make = |&seed: &u64| {
            settings.generate(seed, &cancel)?.write(&args.format).inspect(|_| progress.inc(1))
        };
        // Settings that cannot be met fail slowly for every seed, so one is tried alone first.
        let (head, rest) = seeds.split_at(usize::from(seeds[0] == first));
        for part in [head, rest] {
            for text in pool.install(|| part.par_iter().map(make).collect::<Vec<_>>()) {
                output.item(divider, &text?)?;
            }
        }
    }
    Ok(())
}

pub fn convert(
    registry: &Registry,
    input: &Input,
    format: &str,
    output: &mut Output,
) -> Result<()> {
    let divider = divider(registry.kind(&input.kind)?, format)?;
    input.each_level(registry, |level| Ok(output.item(divider, &level.write(format)?)?))
}

fn divider(kind: AnyKind, format: &str) -> Result<&'static str> {
    let known = kind.formats();
    ensure!(
        known.contains(&format),
        "{} has no format \"{format}\"; choose from {}",
        kind.name(),
        known.join(", ")
    );
    Ok(if format == "text" { "===\n" } else { "" })
}
