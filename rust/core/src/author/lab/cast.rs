//! A level's things, and the part that each plays.

use std::collections::BTreeSet;

use crate::basics::Cell;
use crate::model::Level;
use crate::model::lab::{Layout, Part, Thing};

pub(super) struct Cast {
    pub layout: Layout,
    /// Each sort of thing, by its piece.
    parts: Vec<(Thing, Part)>,
}

impl Cast {
    /// None if the kind describes no pieces.
    pub fn of(level: &Level) -> Option<Self> {
        let subject = &level.start().0;
        let layout = subject.layout()?;
        let things: BTreeSet<&Thing> = layout.values().iter().flatten().collect();
        let things: Vec<Thing> = things.into_iter().cloned().collect();
        let parts = subject.parts(&things);
        Some(Self { layout, parts: things.into_iter().zip(parts).collect() })
    }

    pub fn part(&self, thing: &Thing) -> Part {
        let known = self.parts.iter().find(|(known, _)| known.piece == thing.piece);
        known.map_or(Part::Scenery, |&(_, part)| part)
    }

    pub fn has(&self, part: Part) -> bool {
        self.parts.iter().any(|&(_, known)| known == part)
    }

    pub fn holds(&self, things: &[Thing], is_wanted: impl Fn(Part) -> bool) -> bool {
        things.iter().any(|thing| is_wanted(self.part(thing)))
    }

    pub fn is_wall(&self, things: &[Thing]) -> bool {
        self.holds(things, |part| part == Part::Wall)
    }

    /// The names of its pieces, in order.
    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<_> = self.parts.iter().map(|(it, _)| it.piece.to_string()).collect();
        names.dedup();
        names
    }

    /// The things of a layout, this level's or a variation's, whose part is wanted.
    pub fn find<'l>(
        &self,
        layout: &'l Layout,
        is_wanted: impl Fn(Part) -> bool,
    ) -> Vec<(Cell, &'l Thing)> {
        let all = layout.iter().flat_map(|(cell, things)| things.iter().map(move |it| (cell, it)));
        all.filter(|(_, thing)| is_wanted(self.part(thing))).collect()
    }
}

/// The things of a layout that are the same piece as `thing`.
pub(super) fn count_like(layout: &Layout, thing: &Thing) -> usize {
    layout.values().iter().flatten().filter(|other| other.piece == thing.piece).count()
}

/// The layout with one thing taken from a cell.
pub(super) fn without(layout: &Layout, cell: Cell, thing: &Thing) -> Layout {
    let mut layout = layout.clone();
    layout[cell].retain(|other| other != thing);
    layout
}

/// The cells in which two layouts differ. If their sizes do, that is each cell that either has.
pub(super) fn distance(one: &Layout, other: &Layout) -> usize {
    let shared = one.iter().filter(|&(cell, things)| other.get(cell) == Some(things)).count();
    one.area().max(other.area()) - shared
}
