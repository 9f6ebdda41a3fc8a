//! The verbs that make and check packs.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use puzzlemill::{
    AnyKind, Budget, Cancel, Mining, Pack, PackFormat, PackReader, Rating, Registry, Verifier,
};
use serde_json::json;

use crate::answer::counted;
use crate::args::{Jobs, Mine, last_seed};
use crate::files;
use crate::output::{self, Output};

/// Batches grow to last about this long, and the work is saved after each.
const BATCH_TIME: Duration = Duration::from_secs(2);
/// The levels that `verify` holds at once, for each thread.
const VERIFY_BATCH: usize = 64;
/// The problems that `verify` lists. It counts the rest.
const LISTED_PROBLEMS: usize = 1000;

pub fn mine(registry: &Registry, args: &Mine, output: &mut Output) -> Result<()> {
    let settings = args.recipe.settings(registry)?;
    let (first, count) = (args.seed, args.count.get());
    last_seed(first, count)?;
    check_replaceable(registry, &args.output)?;
    let cancel = Cancel::new();
    let pool = args.jobs.pool()?;
    let progress = output.show_progress(Some(count));
    let mut mining = Mining::new(&settings, first, count, args.keep.get())?.with_title(&args.title);

    let partial = files::with_suffix(&args.output, ".partial");
    if partial.exists() {
        let advice =
            || format!("cannot resume from {}; delete it to start afresh", partial.display());
        let so_far = read_pack(registry, &partial).with_context(advice)?;
        mining = mining.resume(so_far).with_context(advice)?;
        let done = mining.done();
        progress.suspend(|| output::tell(&format!("Resuming after {done} of {count} seeds.")));
        progress.set_position(done);
        progress.reset_eta();
    }
    let save = |pack: &Pack, _| {
        progress.set_message(format!("({} kept)", pack.entries.len()));
        // An empty pack is not worth resuming from.
        if pack.entries.is_empty() { Ok(()) } else { files::write_whole(&partial, &pack.to_text()) }
    };
    let mut pack = pool.install(|| mining.run(BATCH_TIME, &cancel, || progress.inc(1), save))?;
    pack.format = args.version.format;
    files::write_whole(&args.output, &pack.to_text())?;
    std::fs::remove_file(&partial)
        .with_context(|| format!("cannot remove {}", partial.display()))?;
    progress.finish_and_clear();
    output.text(&summary(&pack, &args.output))
}

pub fn campaign(
    registry: &Registry,
    kind: &str,
    jobs: &Jobs,
    ids_from: Option<&Path>,
    (to, format): (&Path, PackFormat),
    output: &mut Output,
) -> Result<()> {
    let kind = registry.kind(kind)?;
    let stages = kind.stages()?;
    ensure!(!stages.is_empty(), "{} has no campaign", kind.name());
    check_replaceable(registry, to)?;
    let old = ids_from.map(|path| read_ids(registry, path, kind)).transpose()?;
    let seeds = stages.iter().map(|stage| u64::from(stage.levels) * u64::from(stage.candidates));
    let progress = output.show_progress(Some(seeds.sum()));
    let mut pack =
        jobs.pool()?.install(|| Pack::campaign(kind, &Cancel::new(), || progress.inc(1)))?;
    if let Some(old) = old {
        pack.take_ids_from(&old);
    }
    pack.format = format;
    files::write_whole(to, &pack.to_text())?;
    progress.finish_and_clear();
    output.text(&written(&pack, to))
}

pub fn merge(
    registry: &Registry,
    paths: &[PathBuf],
    only: Option<NonZero<usize>>,
    (to, format): (&Path, PackFormat),
    output: &mut Output,
) -> Result<()> {
    check_replaceable(registry, to)?;
    let mut pack = read_pack(registry, &paths[0])?;
    for path in &paths[1..] {
        pack = pack
            .merge(read_pack(registry, path)?)
            .with_context(|| format!("cannot merge {}", path.display()))?;
    }
    ensure!(!pack.entries.is_empty(), "these packs hold no levels");
    if let Some(number) = only {
        let last = pack.entries.len();
        ensure!(number.get() <= last, "there is no level {number}; the last is number {last}");
        pack.entries = vec![pack.entries.swap_remove(number.get() - 1)];
        // Its seeds no longer give this pack.
        pack.mined = None;
    }
    pack.format = format;
    files::write_whole(to, &pack.to_text())?;
    output.text(&if only.is_some() { written(&pack, to) } else { summary(&pack, to) })
}

pub fn verify(
    registry: &Registry,
    path: &Path,
    only: Option<NonZero<usize>>,
    jobs: &Jobs,
    json: bool,
    output: &mut Output,
) -> Result<()> {
    let (name, bytes) = files::open(path)?;
    let about = match files::book_kind(registry, path) {
        Some(kind) => format!("{name} (prove a book with `solve {}`)", kind.name()),
        None => name.clone(),
    };
    let mut reader = PackReader::new(registry, bytes).context(about)?;
    let mut verifier = Verifier::new(reader.header(), &Budget::default()).context(name.clone())?;
    let (all, pool) = (reader.promised_levels(), jobs.pool()?);
    let skipped = only.map_or(0, |number| number.get() - 1);
    let mut above = reader.by_ref().take(skipped);
    let passed =
        above.try_fold(0, |count, entry| entry.map(|_| count + 1)).context(name.clone())?;
    let mut reader = reader.take(only.map_or(usize::MAX, |_| 1));
    let progress = output.show_progress(only.map(|_| 1).or(all));
    let (mut problems, mut count) = (Vec::new(), 0);
    let (mut levels, mut unrated) = (0, 0);
    loop {
        let batch = reader.by_ref().take(VERIFY_BATCH * pool.current_num_threads());
        let batch = batch.collect::<Result<Vec<_>, _>>().context(name.clone())?;
        if batch.is_empty() {
            break;
        }
        levels += batch.len();
        unrated += batch.iter().filter(|entry| !entry.is_rated).count();
        let found = pool.install(|| verifier.check(&batch, || progress.inc(1)));
        count += found.len();
        problems.extend(
            found
                .into_iter()
                .map(|(index, problem)| (skipped + index, problem))
                .take(LISTED_PROBLEMS - problems.len()),
        );
    }
    progress.finish_and_clear();
    ensure!(
        only.is_none() || levels == 1,
        "{name} has no level {}; the last is number {passed}",
        skipped + 1
    );
    let reported = if json {
        let problems: Vec<_> = problems
            .iter()
            .map(|(index, problem)| json!({ "index": index, "problem": problem }))
            .collect();
        let ok = count == 0;
        output.json(
            &json!({ "levels": levels, "ok": ok, "problems": problems, "problem_count": count }),
        )
    } else if count == 0 {
        output.text(&all_is_well(levels, unrated, skipped + 1))
    } else {
        problems.iter().try_for_each(|(index, problem)| {
            output.text(&format!("Level {}: {problem}.\n", index + 1))
        })
    };
    // The verdict comes first, since a closed pipe would otherwise pass for success.
    ensure!(count == 0, "{name} does not verify; problems found: {count}");
    reported
}

/// `first` is the number of the first level that was proven.
fn all_is_well(levels: usize, unrated: usize, first: usize) -> String {
    match (levels, unrated) {
        (1, 0) => format!("Level {first} is solvable and as rated.\n"),
        (1, _) => format!("Level {first} is solvable, and has no rating.\n"),
        (_, 0) => format!("All {levels} levels are solvable, distinct and as rated.\n"),
        _ => format!("All {levels} levels are solvable and distinct. Not rated: {unrated}.\n"),
    }
}

/// Finds out before the work whether its result can be kept. A mistyped --output must not cost anyone
/// a file of another sort.
pub fn check_replaceable(registry: &Registry, path: &Path) -> Result<()> {
    let is_pack =
        || files::open(path).is_ok_and(|(_, bytes)| PackReader::new(registry, bytes).is_ok());
    ensure!(path.as_os_str() != "-", "--output needs the name of a file");
    ensure!(!path.is_dir(), "{} is a folder; --output needs the name of a file", path.display());
    ensure!(
        path.metadata().map_or(true, |file| file.is_file() && (file.len() == 0 || is_pack())),
        "{} exists and is not a pack; delete it or choose another --output",
        path.display()
    );
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(folder.is_none_or(Path::is_dir), "cannot write {}: no such folder", path.display());
    Ok(())
}

pub fn read_pack(registry: &Registry, path: &Path) -> Result<Pack> {
    let (name, bytes) = files::open(path)?;
    PackReader::new(registry, bytes).and_then(PackReader::into_pack).context(name)
}

/// The pack that `--ids-from` names.
pub fn read_ids(registry: &Registry, path: &Path, kind: AnyKind) -> Result<Pack> {
    let pack = read_pack(registry, path)?;
    let (theirs, ours) = (pack.kind.name(), kind.name());
    ensure!(theirs == ours, "--ids-from: {} is a {theirs} pack, not {ours}", path.display());
    Ok(pack)
}

pub fn written(pack: &Pack, path: &Path) -> String {
    format!("Wrote {} to {}.\n", counted(pack.entries.len() as u64, "level"), path.display())
}

fn summary(pack: &Pack, path: &Path) -> String {
    const BAR: u64 = 30;
    let (histogram, skipped) =
        pack.mined.as_ref().map_or_else(Default::default, |mined| (mined.histogram, mined.skipped));
    let tallest = histogram.into_iter().max().unwrap_or(0).max(1);
    let mut text = "Difficulty      Tried   Kept  Quality\n".to_owned();
    for (band, tried) in histogram.into_iter().enumerate() {
        let qualities: Vec<f64> = pack
            .entries
            .iter()
            .filter(|entry| entry.band() == band)
            .map(|entry| entry.quality)
            .collect();
        let ends = qualities
            .iter()
            .map(|&quality| (quality, quality))
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let quality = ends.map(|(worst, best)| format!("{worst:.2}-{best:.2}")).unwrap_or_default();
        let [low, high] = [band, band + 1].map(|edge| edge as f64 / Rating::BANDS as f64);
        let bar =
            "#".repeat((u128::from(tried) * u128::from(BAR)).div_ceil(tallest.into()) as usize);
        text +=
            format!("{low:.2}-{high:.2} {tried:>11} {:>6}  {quality:<9}  {bar}", qualities.len())
                .trim_end();
        text += "\n";
    }
    if skipped > 0 {
        text += &format!("{skipped} seeds gave no rated puzzle.\n");
    }
    text + &written(pack, path)
}
