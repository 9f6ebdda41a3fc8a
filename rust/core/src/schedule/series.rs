//! Puzzles that come from the calendar, so that they are the same for everyone and never run out.

use super::{Changes, candidate};
use crate::{AnyKind, Cancel, Date, Error, Level, PackEntry};

/// The seeds that belong to one puzzle. Those past its candidates stand by in case all of those fail.
const SEEDS_EACH: u64 = 64;
/// Above the seeds of every date.
const FIRST_SHELF_SEED: u64 = 1 << 28;

/// A daily puzzle, or one row of the monthly shelf. Each puzzle is the best by quality of a fixed number
/// of candidates, whose seeds come from the date. Once released a series never changes.
///
/// ```
/// use puzzlemill::{Cancel, Registry};
///
/// let pipes = Registry::standard().kind("pipes")?;
/// let level = pipes.dailies()[0].daily(pipes, "2027-01-04".parse()?, &Cancel::new(), || ())?;
/// assert!(level.share_code.is_some());
/// # Ok::<(), puzzlemill::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Series {
    /// Its name, which saves refer to.
    pub name: &'static str,
    /// The puzzles drawn for each that is offered.
    pub candidates: u32,
    generator: u32,
    preset: &'static str,
    cycle: &'static [Changes],
}

impl Series {
    /// The puzzles in each row of a month's shelf.
    pub const SHELF_LENGTH: u32 = 12;

    /// A series drawn from a preset of one version of the generator.
    pub const fn new(
        name: &'static str,
        generator: u32,
        preset: &'static str,
        candidates: u32,
    ) -> Self {
        assert!(candidates > 0 && candidates as u64 <= SEEDS_EACH);
        Self { name, candidates, generator, preset, cycle: &[&[]] }
    }

    /// Changes the preset in a cycle: for each weekday from Monday, or for each place on a shelf.
    pub const fn cycling(self, cycle: &'static [Changes]) -> Self {
        assert!(!cycle.is_empty());
        Self { cycle, ..self }
    }

    /// The puzzle for a date. It calls `on_candidate` after each candidate.
    pub fn daily(
        &self,
        kind: AnyKind,
        date: Date,
        cancel: &Cancel,
        on_candidate: impl Fn(),
    ) -> Result<Level, Error> {
        let first_seed = u64::from(date.day_number()) * SEEDS_EACH;
        self.best(kind, date.weekday(), first_seed, cancel, on_candidate)
    }

    /// The puzzle at `index`, from 0, in this row of the shelf for the month of `date`.
    pub fn on_shelf(
        &self,
        kind: AnyKind,
        date: Date,
        index: u32,
        cancel: &Cancel,
        on_candidate: impl Fn(),
    ) -> Result<Level, Error> {
        let number = u64::from(date.month_number() * Self::SHELF_LENGTH) + u64::from(index);
        self.best(kind, index, FIRST_SHELF_SEED + number * SEEDS_EACH, cancel, on_candidate)
    }

    fn best(
        &self,
        kind: AnyKind,
        turn: u32,
        first_seed: u64,
        cancel: &Cancel,
        on_candidate: impl Fn(),
    ) -> Result<Level, Error> {
        let preset = kind.settings_of_version(self.generator)?.preset(self.preset)?;
        let settings = preset.with(self.cycle[turn as usize % self.cycle.len()])?;
        let mut best: Option<PackEntry> = None;
        for tried in 0..SEEDS_EACH {
            if tried >= self.candidates.into() && best.is_some() {
                break;
            }
            let entry = candidate(&settings, first_seed + tried, cancel)?;
            let quality = |entry: &Option<PackEntry>| entry.as_ref().map(|entry| entry.quality);
            if quality(&entry) > quality(&best) {
                best = entry;
            }
            on_candidate();
        }
        let problem = format!("no seed meets the settings of the series `{}`", self.name);
        best.map(|entry| entry.level).ok_or(Error::Bug { kind: kind.name(), problem })
    }
}
