//! All that is kept about a player, other than games in progress.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::streak::Streak;
use super::values::Exact;
use super::wins::Win;
use super::{Slot, SlotType};
use crate::basics::text::Token;
use crate::basics::{Data, Date, Error, Flaw};

/// The value under which [`More`] is stored. Release 0.1 keeps every value when it saves, and would drop
/// a field that it does not know.
const MORE: &str = "$puzzlemill";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(expecting = "a player's record")]
pub(super) struct Record {
    /// The best stars, by slot.
    pub stars: BTreeMap<String, u8>,
    /// By schedule or kind.
    pub streaks: BTreeMap<String, Streak>,
    pub values: BTreeMap<String, Data>,
    /// Filled only while the record is stored.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    exact_values: BTreeMap<String, Exact>,
    pub current: Option<Slot>,
    #[serde(skip)]
    pub more: More,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct More {
    /// By slot, and then by puzzle.
    pub wins: BTreeMap<String, BTreeMap<String, Win>>,
    /// When each was awarded.
    pub achievements: BTreeMap<String, Date>,
}

impl Record {
    pub fn parse(json: &str) -> Result<Self, Error> {
        Token::whole(json).json::<Self>()?.restored()
    }

    /// Undoes [`stored`](Self::stored), and fills in what release 0.1 did not store.
    pub fn restored(mut self) -> Result<Self, Error> {
        for (key, exact) in std::mem::take(&mut self.exact_values) {
            if let Some(plain) = self.values.get_mut(&key)
                && let Some(value) = exact.restore(plain)
            {
                *plain = value;
            }
        }
        if let Some(more) = self.values.remove(MORE) {
            self.more = more.parse().map_err(Flaw::new)?;
        }
        self.stars.retain(|_, stars| *stars > 0);
        for (id, &stars) in &self.stars {
            if SlotType::of_id(id) == SlotType::Custom && !self.more.wins.contains_key(id) {
                let unknown_puzzle = (String::new(), Win { stars, ..Win::default() });
                self.more.wins.insert(id.clone(), [unknown_puzzle].into());
            }
        }
        self.current = self.current.map(Slot::with_group);
        Ok(self)
    }

    /// The record in the form to store.
    pub fn stored(mut self) -> Self {
        // A game's own value of this name would make the save unreadable.
        self.values.remove(MORE);
        for (key, value) in &self.values {
            self.exact_values.extend(Exact::if_needed(value).map(|exact| (key.clone(), exact)));
        }
        if !self.more.wins.is_empty() || !self.more.achievements.is_empty() {
            self.values.insert(MORE.to_owned(), Data::of(&self.more));
        }
        self
    }

    pub fn streak(&self, name: &str) -> Streak {
        self.streaks.get(name).cloned().unwrap_or_default()
    }

    /// The best try at each puzzle that a slot has held.
    pub fn wins_in(&self, id: &str) -> impl Iterator<Item = Win> {
        self.more.wins.get(id).into_iter().flat_map(|wins| wins.values().copied())
    }

    pub fn note_stars(&mut self, id: String, stars: u8) {
        let best = self.stars.entry(id).or_default();
        *best = stars.max(*best);
    }

    pub fn note_win(&mut self, id: String, puzzle: String, win: Win) {
        let best = self.more.wins.entry(id).or_default().entry(puzzle).or_insert(win);
        *best = best.joined(win);
    }

    /// The record with nothing but the game's own values.
    pub fn erased(&self) -> Self {
        Self { values: self.values.clone(), ..Self::default() }
    }

    /// Adds what another launch or copy of the game has saved. Wins add up, and for the rest ours stands.
    pub fn joined(mut self, other: Self) -> Self {
        for (id, stars) in other.stars {
            self.note_stars(id, stars);
        }
        for (id, wins) in other.more.wins {
            for (puzzle, win) in wins {
                self.note_win(id.clone(), puzzle, win);
            }
        }
        for (id, date) in other.more.achievements {
            let first = self.more.achievements.entry(id).or_insert(date);
            *first = date.min(*first);
        }
        for (name, theirs) in other.streaks {
            let ours = self.streaks.remove(&name).unwrap_or_else(|| theirs.clone());
            self.streaks.insert(name, ours.joined(theirs));
        }
        for (key, value) in other.values {
            self.values.entry(key).or_insert(value);
        }
        self
    }
}
