//! Changing a pack by hand, in ways that keep it sound.

use serde::Deserialize;

use super::{Pack, PackEntry};
use crate::basics::{Error, Flaw};
use crate::model::Level;

/// What [`Pack::label`] changes. Each `None` stays as it is.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct NewLabels {
    pub id: Option<String>,
    pub title: Option<String>,
    pub notes: Option<String>,
    pub tags: Option<Vec<String>>,
}

impl Pack {
    /// A level, counted from 0.
    pub fn entry(&self, index: usize) -> Result<&PackEntry, Error> {
        let count = self.entries.len();
        let missing = || Flaw::new(format!("there is no level {index} in a pack of {count}"));
        Ok(self.entries.get(index).ok_or_else(missing)?)
    }

    /// Adds a level of the pack's kind at the end. It loses an id that it was given if another puzzle
    /// here has that. The pack then no longer counts as mined.
    pub fn add(&mut self, mut entry: PackEntry) -> Result<(), Error> {
        self.admit(&entry)?;
        if entry.level.given_id().is_some() {
            self.yield_id(&mut entry.level, None);
        }
        self.entries.push(entry);
        Ok(())
    }

    /// Adds a level so that it has this index. It gets a new id if any level here has its own, so a copy
    /// has stars of its own. The pack then no longer counts as mined.
    pub fn insert(&mut self, index: usize, mut entry: PackEntry) -> Result<(), Error> {
        if index != self.entries.len() {
            self.entry(index)?;
        }
        self.admit(&entry)?;
        self.set_apart(&mut entry.level);
        self.entries.insert(index, entry);
        Ok(())
    }

    /// Puts a level of the pack's kind [in the place](Level::take_place_of) of another, whose id and
    /// stars it takes. The pack then no longer counts as mined.
    pub fn replace(&mut self, index: usize, mut entry: PackEntry) -> Result<(), Error> {
        entry.level.take_place_of(&self.entry(index)?.level);
        self.admit(&entry)?;
        // Of a level that stood twice, the one that is left as it was keeps the id.
        self.yield_id(&mut entry.level, Some(index));
        self.entries[index] = entry;
        Ok(())
    }

    /// Changes some of a level's labels. A new id may be no other level's.
    pub fn label(&mut self, index: usize, labels: NewLabels) -> Result<(), Error> {
        let mut level = self.entry(index)?.level.clone();
        if let Some(id) = labels.id.filter(|id| id != level.id()) {
            level.set_id(&id);
            if let Some((other, _)) = self.holders(level.id()).find(|&(other, _)| other != index) {
                let message = format!("level {} has the id \"{}\"", other + 1, level.id());
                return Err(Flaw::new(message).into());
            }
        }
        level.title = labels.title.unwrap_or(level.title);
        level.notes = labels.notes.unwrap_or(level.notes);
        level.tags = labels.tags.unwrap_or(level.tags);
        self.entries[index].level = level;
        Ok(())
    }

    /// Takes a level out.
    pub fn remove(&mut self, index: usize) -> Result<PackEntry, Error> {
        self.entry(index)?;
        Ok(self.entries.remove(index))
    }

    /// Moves a level, so that it has the index `to`.
    pub fn move_entry(&mut self, from: usize, to: usize) -> Result<(), Error> {
        self.entry(from)?;
        self.entry(to)?;
        let entry = self.entries.remove(from);
        self.entries.insert(to, entry);
        Ok(())
    }

    /// Puts the easiest level first, and those that are not rated last. Equals keep their order.
    pub fn sort_by_difficulty(&mut self) {
        self.entries.sort_by(|a, b| {
            b.is_rated.cmp(&a.is_rated).then(a.difficulty.total_cmp(&b.difficulty))
        });
    }

    /// Takes a level's given id away if another puzzle has it, other than the one at `own_place`.
    fn yield_id(&self, level: &mut Level, own_place: Option<usize>) {
        let is_rival = |(place, other): (usize, &Level)| {
            Some(place) != own_place && other.puzzle() != level.puzzle()
        };
        if self.holders(level.id()).any(is_rival) {
            level.set_id("");
        }
    }

    fn admit(&mut self, entry: &PackEntry) -> Result<(), Flaw> {
        let (ours, theirs) = (self.kind.name(), entry.level.kind().name());
        if ours != theirs {
            return Err(Flaw::new(format!("a {ours} pack cannot hold a {theirs} level")));
        }
        // Its settings would rate the new level wrongly, and its seeds no longer give this pack.
        self.mined = None;
        Ok(())
    }
}
