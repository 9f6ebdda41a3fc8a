//! Achievements: a statistic that has reached a target.

use std::collections::BTreeMap;

use super::{Progress, Statistics};
use crate::basics::{Clock, Date, Error, Flaw};

/// Something for a player to reach. Once earned it stays, whatever becomes of its statistic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Achievement {
    id: String,
    statistic: String,
    group: String,
    target: u32,
}

impl Achievement {
    /// One that is earned when a field of [`Statistics`] reaches `target`, in one
    /// [group](crate::Slot::group), or in the whole game if that is empty. Saves refer to `id`.
    pub fn new(id: &str, statistic: &str, group: &str, target: u32) -> Result<Self, Error> {
        if id.is_empty() {
            return Err(Flaw::new("it has no id").into());
        }
        if target == 0 {
            return Err(Flaw::new("its target must be at least 1").into());
        }
        Statistics::default().get(statistic)?;
        let [id, statistic, group] = [id, statistic, group].map(str::to_owned);
        Ok(Self { id, statistic, group, target })
    }

    /// Its name in saves.
    pub fn id(&self) -> &str {
        &self.id
    }

    fn reached(&self, statistics: &Statistics) -> u32 {
        statistics.get(&self.statistic).unwrap_or(0).min(self.target)
    }
}

impl Progress {
    /// Records which of `achievements` have been reached since the last call, and gives those. Call it at
    /// launch, since earlier wins count too, and after each win and import.
    pub fn award<'a>(
        &mut self,
        achievements: &'a [Achievement],
        clock: Clock,
    ) -> Vec<&'a Achievement> {
        let (mut by_group, mut earned) = (BTreeMap::new(), Vec::new());
        for achievement in achievements {
            if self.achieved_on(&achievement.id).is_some() {
                continue;
            }
            let group = &achievement.group;
            let statistics = by_group.entry(group).or_insert_with(|| self.statistics(group, clock));
            if achievement.reached(statistics) == achievement.target {
                self.record.more.achievements.insert(achievement.id.clone(), clock.today());
                earned.push(achievement);
            }
        }
        if !earned.is_empty() {
            self.save_record();
        }
        earned
    }

    /// The date on which an achievement was awarded, if it has been.
    pub fn achieved_on(&self, id: &str) -> Option<Date> {
        self.record.more.achievements.get(id).copied()
    }

    /// How far the player has come, from 0 to the achievement's target.
    pub fn progress_toward(&self, achievement: &Achievement, clock: Clock) -> u32 {
        match self.achieved_on(&achievement.id) {
            Some(_) => achievement.target,
            None => achievement.reached(&self.statistics(&achievement.group, clock)),
        }
    }
}
