//! Totals and personal bests. They are counted from the wins, so that no import or second copy of the
//! game can count one twice.

use std::collections::{BTreeMap, BTreeSet};

use super::Progress;
use super::slot::{SlotType, is_in_group};
use super::streak::Streak;
use super::wins::Win;
use crate::basics::{Clock, Date, Error};

/// What a player has done, in the whole game or in one [group](crate::Slot::group). A puzzle counts
/// once, however often it is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// The puzzles won.
    pub solved: u32,
    /// Their best stars, added up.
    pub stars: u32,
    /// The puzzles won with three stars.
    pub perfect: u32,
    /// The puzzles won with no hint.
    pub unaided: u32,
    /// The levels of campaigns won.
    pub campaign_levels: u32,
    /// The chapters in which every level is won.
    pub chapters: u32,
    /// The campaigns in which every level is won.
    pub campaigns: u32,
    /// The dailies won, on their day or later.
    pub dailies: u32,
    /// The puzzles of shelves won.
    pub shelf_puzzles: u32,
    /// The puzzles won in custom slots.
    pub custom_puzzles: u32,
    /// The groups in which a level, a daily or a shelf's puzzle is won.
    pub groups: u32,
    /// The days in a row, up to today or yesterday, on which a daily was won.
    pub streak: u32,
    /// The longest streak there has been.
    pub best_streak: u32,
    /// The most puzzles first won on one day.
    pub best_day: u32,
    /// The most groups in which a daily of one date is won.
    pub best_sweep: u32,
    /// The most moves of a win with three stars and no hint.
    pub longest_perfect: u32,
}

impl Statistics {
    /// Each statistic with its name.
    pub fn named(&self) -> impl Iterator<Item = (&'static str, u32)> + use<> {
        [
            ("solved", self.solved),
            ("stars", self.stars),
            ("perfect", self.perfect),
            ("unaided", self.unaided),
            ("campaign_levels", self.campaign_levels),
            ("chapters", self.chapters),
            ("campaigns", self.campaigns),
            ("dailies", self.dailies),
            ("shelf_puzzles", self.shelf_puzzles),
            ("custom_puzzles", self.custom_puzzles),
            ("groups", self.groups),
            ("streak", self.streak),
            ("best_streak", self.best_streak),
            ("best_day", self.best_day),
            ("best_sweep", self.best_sweep),
            ("longest_perfect", self.longest_perfect),
        ]
        .into_iter()
    }

    /// One statistic, by the name of its field.
    pub fn get(&self, name: &str) -> Result<u32, Error> {
        let found = self.named().find(|(known, _)| *known == name).map(|(_, value)| value);
        found.ok_or_else(|| Error::unknown("statistic", name, self.named().map(|(name, _)| name)))
    }
}

/// Statistics while they are counted.
#[derive(Default)]
struct Tally<'a> {
    totals: Statistics,
    groups: BTreeSet<&'a str>,
    wins_by_day: BTreeMap<Date, u32>,
    groups_by_daily: BTreeMap<&'a str, BTreeSet<&'a str>>,
}

impl<'a> Tally<'a> {
    fn add(&mut self, id: &'a str, win: Win) {
        let totals = &mut self.totals;
        totals.solved += 1;
        totals.stars += u32::from(win.stars.min(3));
        totals.perfect += u32::from(win.stars >= 3);
        totals.unaided += u32::from(win.unaided);
        if win.stars >= 3 && win.hints == Some(0) {
            totals.longest_perfect = totals.longest_perfect.max(win.moves.unwrap_or(0));
        }
        if let Some(date) = win.date {
            *self.wins_by_day.entry(date).or_default() += 1;
        }
        let group = id.split('/').nth(1).unwrap_or_default();
        match SlotType::of_id(id) {
            SlotType::Campaign => totals.campaign_levels += 1,
            SlotType::Shelf => totals.shelf_puzzles += 1,
            SlotType::Daily => {
                totals.dailies += 1;
                let date = id.rsplit('/').next().unwrap_or_default();
                self.groups_by_daily.entry(date).or_default().insert(group);
            }
            SlotType::Custom => {
                totals.custom_puzzles += 1;
                return;
            }
        }
        self.groups.insert(group);
    }

    fn finish(self) -> Statistics {
        let sweeps = self.groups_by_daily.values().map(|groups| groups.len() as u32);
        Statistics {
            groups: self.groups.len() as u32,
            best_day: self.wins_by_day.into_values().max().unwrap_or(0),
            best_sweep: sweeps.max().unwrap_or(0),
            ..self.totals
        }
    }
}

impl Progress {
    /// The statistics of one [group](crate::Slot::group), or of the whole game if that is empty.
    pub fn statistics(&self, group: &str, clock: Clock) -> Statistics {
        let is_meant = |name: &String| group.is_empty() || name == group;
        let mut tally = Tally::default();
        for (id, &stars) in &self.record.stars {
            if !group.is_empty() && !is_in_group(id, group) {
                continue;
            }
            let wins = self.record.wins_in(id);
            if SlotType::of_id(id) == SlotType::Custom {
                for win in wins {
                    tally.add(id, win);
                }
            } else {
                let best = wins.reduce(Win::joined).unwrap_or_default();
                // Stars from the first release came with no counts.
                let moves = best.moves.filter(|_| best.stars == stars);
                tally.add(id, Win { stars, moves, ..best });
            }
        }
        let mut statistics = tally.finish();

        let streaks = self.record.streaks.iter().filter(|(name, _)| is_meant(name));
        let streak = streaks.map(|(_, streak)| streak.clone()).reduce(Streak::joined);
        let streak = streak.unwrap_or_default();
        (statistics.streak, statistics.best_streak) = (streak.current(clock), streak.best());

        for name in self.campaigns.keys().filter(|name| is_meant(name)) {
            let levels = self.campaign(name).unwrap_or_default();
            let is_won = |levels: &[super::Slot]| levels.iter().all(|level| level.stars > 0);
            statistics.campaigns += u32::from(!levels.is_empty() && is_won(&levels));
            let chapters = levels.chunk_by(|a, b| a.chapter == b.chapter);
            let ended = chapters.filter(|levels| levels[0].chapter.is_some() && is_won(levels));
            statistics.chapters += ended.count() as u32;
        }
        statistics
    }
}
