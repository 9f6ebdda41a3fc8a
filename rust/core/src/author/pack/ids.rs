//! The ids of a pack's levels. Two puzzles that differ never play under one id.

use std::hash::{BuildHasher, RandomState};

use rustc_hash::{FxHashMap, FxHashSet};

use super::Pack;
use crate::model::Level;

impl Pack {
    /// The id that each level is played under: its own, unless another puzzle above it has that, as it
    /// may after a merge. A level that stands twice has one id.
    pub fn ids(&self) -> Vec<String> {
        let levels = || self.entries.iter().map(|entry| &entry.level);
        let mut taken: FxHashSet<String> = levels().map(|level| level.id().to_owned()).collect();
        let mut owners: FxHashMap<&str, &Level> = FxHashMap::default();
        let mut ids = Vec::new();
        for level in levels() {
            let (id, owner) = (level.id(), *owners.entry(level.id()).or_insert(level));
            if std::ptr::eq(owner, level) || owner.puzzle() == level.puzzle() {
                ids.push(id.to_owned());
            } else {
                let mut numbered = (2..).map(|number| format!("{id}-{number}"));
                ids.extend(numbered.find(|id| taken.insert(id.clone())));
            }
        }
        ids
    }

    /// The place of the level that is played under an id.
    pub fn find(&self, id: &str) -> Option<usize> {
        self.ids().iter().position(|own| own == id)
    }

    /// Gives each level the id of the level at its place in `old`, so that players keep their stars and
    /// their place when a campaign is rebuilt. Levels past the end of `old` get none of its ids.
    pub fn take_ids_from(&mut self, old: &Pack) {
        let mut heir = IdHeir::new(old);
        for entry in &mut self.entries {
            heir.pass_to(&mut entry.level);
        }
    }

    pub(super) fn holders<'a>(&'a self, id: &'a str) -> impl Iterator<Item = (usize, &'a Level)> {
        let levels = self.entries.iter().map(|entry| &entry.level).enumerate();
        levels.filter(move |(_, level)| level.id() == id)
    }

    /// Gives a level an id that no other has, unless it has one.
    pub(super) fn set_apart(&self, level: &mut Level) {
        if self.holders(level.id()).next().is_some() {
            level.set_id("");
        }
        if self.holders(level.id()).next().is_some() {
            // At random, so that copies that are made on two branches do not meet in a merge.
            level.set_id(&format!("{:016x}", RandomState::new().hash_one(level.id())));
        }
    }
}

/// [`Pack::take_ids_from`] for levels that come one at a time.
pub struct IdHeir {
    ids: std::vec::IntoIter<String>,
    all: FxHashSet<String>,
}

impl IdHeir {
    /// Will hand out the ids of `old`, in order.
    pub fn new(old: &Pack) -> Self {
        let ids = old.ids();
        Self { all: ids.iter().cloned().collect(), ids: ids.into_iter() }
    }

    /// Gives the next id to a level.
    pub fn pass_to(&mut self, level: &mut Level) {
        if let Some(id) = self.ids.next() {
            return level.set_id(&id);
        }
        let own = level.id().to_owned();
        let mut numbered = (2..).map(|number| format!("{own}-{number}"));
        if self.all.contains(&own)
            && let Some(free) = numbered.find(|id| !self.all.contains(id))
        {
            level.set_id(&free);
        }
    }
}
