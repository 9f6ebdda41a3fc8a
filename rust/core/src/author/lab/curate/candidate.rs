//! A level that a campaign could take.

use std::collections::BTreeSet;

use crate::author::lab::cast::distance;
use crate::author::pack::PackEntry;
use crate::model::lab::Layout;

/// What counts against a level, in steps of the curve.
const LOW_QUALITY: f64 = 2.0;
const LIKENESS: f64 = 3.0;
const EXTRA_MECHANIC: f64 = 6.0;
const LAST_RESORT: f64 = 1e6;

pub(super) struct Candidate {
    pub entry: PackEntry,
    pub mechanics: Vec<String>,
    pub layout: Option<Layout>,
    pub standing: Standing,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    Unread,
    Sound,
    /// It is trivial, or has a decoy that a win can do without.
    Doubtful,
    Bad,
}

impl Candidate {
    /// What counts against it, besides its distance from the curve.
    pub fn cost(&self, previous: Option<&Self>, known: &BTreeSet<String>) -> f64 {
        let likeness = previous.map_or(0.0, |previous| self.likeness(previous));
        LOW_QUALITY * (1.0 - self.entry.quality)
            + LIKENESS * likeness
            + EXTRA_MECHANIC * self.news(known).saturating_sub(1) as f64
            + if self.standing == Standing::Doubtful { LAST_RESORT } else { 0.0 }
    }

    /// The mechanics that it would bring in.
    pub fn news(&self, known: &BTreeSet<String>) -> usize {
        self.mechanics.iter().filter(|&name| !known.contains(name)).count()
    }

    /// From 0 to 1. Any two rooms share many cells, so only near copies come close to 1.
    fn likeness(&self, other: &Self) -> f64 {
        let Some((ours, theirs)) = self.layout.as_ref().zip(other.layout.as_ref()) else {
            return 0.0;
        };
        let shared = 1.0 - distance(ours, theirs) as f64 / ours.area().max(theirs.area()) as f64;
        shared * shared * shared * shared
    }
}
