//! Runs of days on which a daily was won.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::basics::{Clock, Date};

/// Only dates are kept, never a count, so no change of the clock can take a day away.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Streak {
    days: BTreeSet<Date>,
    /// The time zone of the last win.
    utc_offset_minutes: i32,
}

impl Streak {
    /// A daily counts until the next day ends, so that a game may run past midnight.
    pub fn note_win(&mut self, date: Date, clock: Clock) {
        let today = self.today(clock);
        if date.add_days(1) < today {
            return;
        }
        // Travelling east can skip a date. If none was missed in the old zone, none was missed.
        if let Some(&last) = self.days.range(..date).next_back()
            && today <= last.add_days(1)
            && date <= clock.today().min(last.add_days(3))
        {
            self.days.extend([1, 2].map(|days| last.add_days(days).min(date)));
        }
        self.days.insert(date);
        self.utc_offset_minutes = clock.utc_offset_minutes;
    }

    /// The longest run that reaches yesterday or later. Later ones exist after a clock is set back.
    pub fn current(&self, clock: Clock) -> u32 {
        let yesterday = self.today(clock).add_days(-1);
        self.runs().filter(|&(last, _)| last >= yesterday).map(|run| run.1).max().unwrap_or(0)
    }

    pub fn best(&self) -> u32 {
        self.runs().map(|run| run.1).max().unwrap_or(0)
    }

    /// The length of the run that ends on `date`, or 0.
    pub fn run_to(&self, date: Date) -> u32 {
        self.runs().find(|run| run.0 == date).map_or(0, |run| run.1)
    }

    pub fn joined(mut self, other: Self) -> Self {
        self.days.extend(other.days);
        self
    }

    /// The date here or in the zone of the last win, whichever is kinder.
    fn today(&self, clock: Clock) -> Date {
        let there = Clock { utc_offset_minutes: self.utc_offset_minutes, ..clock };
        if self.days.is_empty() { clock.today() } else { clock.today().min(there.today()) }
    }

    /// For each day, the length of the run that ends on it.
    fn runs(&self) -> impl Iterator<Item = (Date, u32)> {
        self.days.iter().scan(None, |run: &mut Option<(Date, u32)>, &day| {
            let so_far = run.filter(|(last, _)| last.add_days(1) == day).map_or(0, |run| run.1);
            *run = Some((day, so_far + 1));
            *run
        })
    }
}
