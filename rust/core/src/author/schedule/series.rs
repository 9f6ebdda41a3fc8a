//! Puzzles that come from the calendar, so that they are the same for everyone and never run out.

use super::candidate;
use crate::author::PackEntry;
use crate::basics::{Cancel, Date, Error};
use crate::model::{AnyKind, Level, Series};

/// Above the seeds of every date.
const FIRST_SHELF_SEED: u64 = 1 << 28;

impl Series {
    /// The puzzle for a date. It calls `on_candidate` after each candidate.
    pub fn daily(
        &self,
        kind: AnyKind,
        date: Date,
        cancel: &Cancel,
        on_candidate: impl Fn(),
    ) -> Result<Level, Error> {
        let first_seed = u64::from(date.day_number()) * Series::SEEDS_EACH;
        self.in_force(date).best(kind, date.weekday(), first_seed, cancel, on_candidate)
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
        let first_seed = FIRST_SHELF_SEED + number * Series::SEEDS_EACH;
        self.in_force(date.first_of_month()).best(kind, index, first_seed, cancel, on_candidate)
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
        for tried in 0..Series::SEEDS_EACH {
            if tried >= self.candidates.into() && best.is_some() {
                break;
            }
            let entry = candidate(&settings, first_seed + tried, self.rating_version, cancel)?;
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
