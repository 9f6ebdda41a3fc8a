//! Changing a pack by hand, in ways that keep it sound.

use super::{Pack, PackEntry};
use crate::basics::{Error, Flaw};

impl Pack {
    /// A level, counted from 0.
    pub fn entry(&self, index: usize) -> Result<&PackEntry, Error> {
        let count = self.entries.len();
        let missing = || Flaw::new(format!("there is no level {index} in a pack of {count}"));
        Ok(self.entries.get(index).ok_or_else(missing)?)
    }

    /// Adds a level of the pack's kind at the end. The pack then no longer counts as mined.
    pub fn add(&mut self, entry: PackEntry) -> Result<(), Error> {
        self.admit(&entry)?;
        self.entries.push(entry);
        Ok(())
    }

    /// Puts a level of the pack's kind in the place of another. The pack then no longer counts as mined.
    pub fn replace(&mut self, index: usize, entry: PackEntry) -> Result<(), Error> {
        self.entry(index)?;
        self.admit(&entry)?;
        self.entries[index] = entry;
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

    /// Puts the easiest level first. Equals keep their order.
    pub fn sort_by_difficulty(&mut self) {
        self.entries.sort_by(|a, b| a.difficulty.total_cmp(&b.difficulty));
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
