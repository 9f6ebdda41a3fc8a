//! The puzzles that a verb is given: a file, or some of its levels.

use std::io::{BufRead, Cursor, Read};
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use puzzlemill::{AnyKind, Error, Level, Problem, Registry};

use crate::args::from_1;
use crate::{files, output};

/// The faulty puzzles of one file that are listed. The rest are counted.
const LISTED_FAULTS: u64 = 100;

#[derive(clap::Args)]
pub struct Input {
    /// The kind of puzzle; `kinds` lists them
    pub kind: String,
    /// Puzzles as text, JSON or game IDs, or - for standard input
    file: PathBuf,
    /// Take only this puzzle of the file, counted from 1
    #[arg(long, value_name = "N", value_parser = from_1::<NonZero<usize>>)]
    level: Option<NonZero<usize>>,
    /// Take only the level that has this id
    #[arg(long, conflicts_with = "level")]
    id: Option<String>,
    /// Take only the levels that have this tag, or all of these
    #[arg(long, conflicts_with = "level")]
    tag: Vec<String>,
}

impl Input {
    /// Gives `each` every puzzle of the file that was asked for, in order. A faulty one is reported and
    /// passed over, and makes the result an error at the end.
    pub fn each_level(
        &self,
        registry: &Registry,
        tells_warnings: bool,
        mut each: impl FnMut(Level) -> Result<()>,
    ) -> Result<()> {
        let wanted = |level: Option<Level>, is_wanted: bool| {
            level.filter(|_| is_wanted).map_or(Ok(()), &mut each)
        };
        self.visit(registry, tells_warnings, false, wanted)
    }

    /// The same, with whether each was asked for. It also gives those before them that were not, and
    /// nothing in the place of a faulty one.
    pub fn each_with_the_rest(
        &self,
        registry: &Registry,
        tells_warnings: bool,
        each: impl FnMut(Option<Level>, bool) -> Result<()>,
    ) -> Result<()> {
        self.visit(registry, tells_warnings, true, each)
    }

    fn visit(
        &self,
        registry: &Registry,
        tells_warnings: bool,
        needs_earlier: bool,
        mut each: impl FnMut(Option<Level>, bool) -> Result<()>,
    ) -> Result<()> {
        let kind = registry.kind(&self.kind)?;
        let (name, mut bytes) = files::open(&self.file)?;
        if let Some(other) = files::book_kind(registry, &self.file).filter(|&other| other != kind) {
            bail!("{name} is a {} file by its name, not {}", other.name(), kind.name());
        }
        let warn = |warning: &Problem| {
            if tells_warnings {
                output::tell(&format!("warning: {name}: {warning}"));
            }
        };
        if let Some(number) = self.level {
            if needs_earlier {
                bytes = read_before(kind, bytes, number, |level| each(level, false))
                    .context(name.clone())?;
            }
            return each(Some(kind.read_level(bytes, number, warn).context(name)?), true);
        }
        let mut is_any = false;
        read_all(kind, name.clone(), bytes, warn, |level| {
            let is_wanted = level.as_ref().is_some_and(|level| {
                self.id.as_ref().is_none_or(|id| id == level.id())
                    && self.tag.iter().all(|tag| level.has_tag(tag))
            });
            is_any |= is_wanted;
            each(level, is_wanted)
        })?;
        let id = self.id.iter().map(|id| format!("the id \"{id}\""));
        let wanted: Vec<_> =
            id.chain(self.tag.iter().map(|tag| format!("the tag \"{tag}\""))).collect();
        ensure!(is_any, "no level in {} has {}", self.file.display(), wanted.join(" and "));
        Ok(())
    }
}

/// Gives `each` the puzzles before a number, and then gives the bytes back.
fn read_before(
    kind: AnyKind,
    mut bytes: Box<dyn BufRead>,
    number: NonZero<usize>,
    mut each: impl FnMut(Option<Level>) -> Result<()>,
) -> Result<Box<dyn BufRead>> {
    let (mut whole, mut levels) = (Vec::new(), Vec::new());
    bytes.read_to_end(&mut whole)?;
    // Reading the one that was asked for reports what is wrong with the file.
    let _ = kind.read_past_faults(
        &whole[..],
        |_| (),
        |level| {
            if levels.len() + 1 == number.get() {
                return Err(Error::Cancelled);
            }
            levels.push(level.ok());
            Ok(())
        },
    );
    levels.into_iter().try_for_each(&mut each)?;
    Ok(Box::new(Cursor::new(whole)))
}

fn read_all(
    kind: AnyKind,
    name: String,
    bytes: Box<dyn BufRead>,
    warn: impl FnMut(&Problem),
    mut each: impl FnMut(Option<Level>) -> Result<()>,
) -> Result<()> {
    let mut faults = 0;
    // The last fault is the command's own error, so each is told only when there is a later one.
    let mut last_fault = None;
    let mut is_reading = true;
    let result = kind.read_past_faults(bytes, warn, |level| match level {
        Ok(level) => each(Some(level)).inspect_err(|_| is_reading = false),
        Err(fault) => {
            if let Some(earlier) = last_fault.replace(fault).filter(|_| faults <= LISTED_FAULTS) {
                output::tell(&format!("error: {name}: {earlier}"));
            }
            faults += 1;
            each(None)
        }
    });
    if faults > LISTED_FAULTS + 1 {
        output::tell(&format!(
            "error: {name}: {} faults are not listed",
            faults - LISTED_FAULTS - 1
        ));
    }
    match (result, last_fault) {
        (Ok(()), None) => Ok(()),
        (Err(error), None) if is_reading => Err(error.context(name)),
        (Err(error), None) => Err(error),
        (result, Some(fault)) => {
            if let Err(error) = result {
                output::tell(&format!("error: {error:#}"));
            }
            Err(fault).context(name)
        }
    }
}
