//! All that is kept about a player, other than games in progress.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Slot;
use super::streak::Streak;
use crate::basics::Data;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Record {
    /// The best stars, by slot.
    pub stars: BTreeMap<String, u8>,
    /// By kind.
    pub streaks: BTreeMap<String, Streak>,
    pub values: BTreeMap<String, Data>,
    pub current: Option<Slot>,
}

impl Record {
    pub fn note_stars(&mut self, id: String, stars: u8) {
        let best = self.stars.entry(id).or_default();
        *best = stars.max(*best);
    }

    /// Adds what another copy of the game has saved. Wins add up, and for the rest ours stands.
    pub fn joined(mut self, other: Self) -> Self {
        other.stars.into_iter().for_each(|(id, stars)| self.note_stars(id, stars));
        for (kind, streak) in other.streaks {
            self.streaks.entry(kind).or_insert_with(|| streak.clone()).absorb(streak);
        }
        for (key, value) in other.values {
            self.values.entry(key).or_insert(value);
        }
        self
    }
}
