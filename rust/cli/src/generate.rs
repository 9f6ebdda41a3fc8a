//! The verbs that write puzzles.

use anyhow::{Result, ensure};
use puzzlemill::{AnyKind, Budget, Cancel, Clock, Date, Registry};
use rayon::prelude::*;

use crate::args::{Daily, Generate, last_seed};
use crate::input::Input;
use crate::output::{self, Output};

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

pub fn daily(registry: &Registry, args: &Daily, output: &mut Output) -> Result<()> {
    let kind = registry.kind(&args.kind)?;
    let divider = divider(kind, &args.format)?;
    let names = crate::kinds::series(kind);
    ensure!(!names.is_empty(), "{} has no daily puzzles", kind.name());
    let mut chosen = kind.dailies().to_vec();
    if let Some(name) = &args.series {
        chosen.retain(|series| series.name.eq_ignore_ascii_case(name));
        let (kind, known) = (kind.name(), names.join(", "));
        ensure!(!chosen.is_empty(), "{kind} has no series \"{name}\"; choose from {known}");
    }
    let date = args.date.unwrap_or_else(today);
    let candidates = chosen.iter().map(|series| u64::from(series.in_force(date).candidates)).sum();
    let progress = output.show_progress(Some(candidates));
    for series in chosen {
        let level = series.daily(kind, date, &Cancel::new(), || progress.inc(1))?;
        output.item(divider, &level.write(&args.format)?)?;
    }
    Ok(())
}

fn today() -> Date {
    let now = chrono::Local::now();
    let utc_offset_minutes = now.offset().local_minus_utc() / 60;
    Clock { unix_seconds: now.timestamp(), utc_offset_minutes }.today()
}

pub fn convert(
    registry: &Registry,
    input: &Input,
    format: &str,
    output: &mut Output,
) -> Result<()> {
    let divider = divider(registry.kind(&input.kind)?, format)?;
    let mut number = 0;
    input.each_level(registry, true, |mut level| {
        number += 1;
        // No other format writes the goal or the share code.
        if format == "json" {
            for change in level.recheck(&mut Budget::for_hint()) {
                output::tell(&format!("warning: puzzle {number}: {change}"));
            }
        }
        output.item(divider, &level.write(format)?)
    })
}

pub fn divider(kind: AnyKind, format: &str) -> Result<&'static str> {
    let known = kind.formats();
    ensure!(
        known.contains(&format),
        "{} has no format \"{format}\"; choose from {}",
        kind.name(),
        known.join(", ")
    );
    Ok(if format == "text" { "===\n" } else { "" })
}
