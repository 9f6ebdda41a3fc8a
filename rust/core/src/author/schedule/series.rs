//! A kind's puzzles from the calendar, which are the same for everyone and never run out.

use super::Draw;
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
        self.daily_draw(kind, date)?.run(cancel, on_candidate)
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
        self.shelf_draw(kind, date, index)?.run(cancel, on_candidate)
    }

    pub(crate) fn daily_draw(&self, kind: AnyKind, date: Date) -> Result<Draw, Error> {
        let first_seed = u64::from(date.day_number()) * Series::SEEDS_EACH;
        self.in_force(date).draw(kind, date.weekday(), first_seed)
    }

    pub(crate) fn shelf_draw(&self, kind: AnyKind, date: Date, index: u32) -> Result<Draw, Error> {
        let number = u64::from(date.month_number() * Self::SHELF_LENGTH) + u64::from(index);
        let first_seed = FIRST_SHELF_SEED + number * Series::SEEDS_EACH;
        self.in_force(date.first_of_month()).draw(kind, index, first_seed)
    }

    fn draw(&self, kind: AnyKind, turn: u32, first_seed: u64) -> Result<Draw, Error> {
        let preset = kind.settings_of_version(self.generator)?.preset(self.preset)?;
        let settings = preset.with(self.cycle[turn as usize % self.cycle.len()])?;
        let Self { candidates, rating_version, .. } = *self;
        Ok(Draw { settings, first_seed, candidates, rating_version })
    }
}
