//! All that is kept about a player, other than games in progress.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Slot;
use super::streak::Streak;
use super::values::Exact;
use crate::basics::text::Token;
use crate::basics::{Data, Error};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Record {
    /// The best stars, by slot.
    pub stars: BTreeMap<String, u8>,
    /// By kind.
    pub streaks: BTreeMap<String, Streak>,
    pub values: BTreeMap<String, Data>,
    /// Filled only while the record is stored.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    exact_values: BTreeMap<String, Exact>,
    pub current: Option<Slot>,
}

impl Record {
    pub fn parse(json: &str) -> Result<Self, Error> {
        let mut record: Self = Token::whole(json).json()?;
        for (key, exact) in std::mem::take(&mut record.exact_values) {
            if let Some(plain) = record.values.get_mut(&key)
                && let Some(value) = exact.restore(plain)
            {
                *plain = value;
            }
        }
        Ok(record)
    }

    /// The record in the form to store.
    pub fn stored(mut self) -> Self {
        for (key, value) in &self.values {
            self.exact_values.extend(Exact::if_needed(value).map(|exact| (key.clone(), exact)));
        }
        self
    }

    pub fn note_stars(&mut self, id: String, stars: u8) {
        let best = self.stars.entry(id).or_default();
        *best = stars.max(*best);
    }

    /// Adds what another launch or copy of the game has saved. Wins add up, and for the rest ours stands.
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
