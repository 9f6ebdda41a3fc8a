//! The ideas that a level holds.

use super::effect::{digest, rule_key};
use crate::basics::Cell;

/// An idea in a level, such as one lock, a sign, or wrapping edges.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mechanic {
    /// Its name for programs, which all of its sort share.
    pub name: String,
    /// How it stands in a sentence, as in "the lock 8".
    pub label: String,
    /// Where it is.
    pub cells: Vec<Cell>,
    /// What it means if a win does without it.
    pub duty: Duty,
    /// The line of the rule that it is, in a kind with books.
    pub line: Option<usize>,
    /// What an [`Effect`](super::Effect) knows it by.
    pub(crate) key: u64,
}

/// What it means if a win does without a [`Mechanic`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Duty {
    /// The level is broken, as it is by a way round a lock.
    Required,
    /// It may be a decoy.
    Optional,
    /// The rules let no win do without it.
    Inevitable,
    /// Nothing: it is not a thing that one uses.
    Passive,
}

impl Mechanic {
    /// All of one sort in a level, taken together. [`Effect::uses`](super::Effect::uses) tells of its use.
    pub fn new(name: &str, label: &str, duty: Duty, cells: Vec<Cell>) -> Self {
        let key = digest(&(name, None::<Cell>));
        Self { name: name.to_owned(), label: label.to_owned(), cells, duty, line: None, key }
    }

    /// One that counts apart from others of its sort. [`Effect::uses_at`](super::Effect::uses_at) tells
    /// of its use.
    pub fn at(name: &str, label: &str, duty: Duty, cell: Cell) -> Self {
        Self { key: digest(&(name, Some(cell))), ..Self::new(name, label, duty, vec![cell]) }
    }

    /// Those of `held` that are true, as mechanics that are only there.
    pub fn passive(held: &[(&str, bool)]) -> Vec<Self> {
        let names = held.iter().filter(|(_, is_held)| *is_held);
        names.map(|(name, _)| Self::new(name, name, Duty::Passive, Vec::new())).collect()
    }

    pub(crate) fn rule(line: usize) -> Self {
        let (name, label) = (format!("rule {line}"), format!("the rule on line {line}"));
        let rule = Self::new(&name, &label, Duty::Optional, Vec::new());
        Self { line: Some(line), key: rule_key(line), ..rule }
    }

    pub(crate) fn is_required(&self) -> bool {
        self.duty == Duty::Required
    }

    pub(crate) fn can_be_required(&self) -> bool {
        self.duty != Duty::Passive
    }

    pub(crate) fn can_be_skipped(&self) -> bool {
        matches!(self.duty, Duty::Required | Duty::Optional)
    }
}
