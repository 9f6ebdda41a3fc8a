//! What one move did, in the lab's terms.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::basics::{Cell, Data};

/// What one move did. A [`LabGuide`](super::LabGuide) fills it in from the move's events.
#[derive(Clone, Debug, Default)]
pub struct Effect {
    pub(crate) is_work: bool,
    pub(crate) deeds: Vec<u64>,
    pub(crate) mechanics: Vec<u64>,
    pub(crate) touched: Vec<Cell>,
    pub(crate) walked: Vec<Cell>,
}

impl Effect {
    /// The player went to a cell. A move that did nothing else is a walk.
    pub fn walks(&mut self, to: Cell) {
        self.walked.push(to);
    }

    /// What was in a cell was moved, changed or used.
    pub fn touches(&mut self, cell: Cell) {
        self.is_work = true;
        self.touched.push(cell);
    }

    /// Something was done that is part of the idea of a solution. A win without it is another solution.
    pub fn does(&mut self, deed: impl Hash) {
        self.is_work = true;
        self.deeds.push(digest(&deed));
    }

    /// The mechanic with this name was used.
    pub fn uses(&mut self, name: &str) {
        self.mechanics.push(digest(&(name, None::<Cell>)));
    }

    /// The mechanic with this name in this cell was used.
    pub fn uses_at(&mut self, name: &str, cell: Cell) {
        self.mechanics.push(digest(&(name, Some(cell))));
    }

    pub(crate) fn uses_rule(&mut self, line: usize) {
        let key = rule_key(line);
        self.mechanics.extend((!self.mechanics.contains(&key)).then_some(key));
    }

    /// Takes an event for a walk to the last cell that it names, or for a deed that touches them all.
    pub(super) fn add_event(&mut self, event: &Data, is_walk: bool) {
        let mut cells = Vec::new();
        cells_in(event, &mut cells);
        if is_walk {
            self.walked.extend(cells.last());
        } else {
            self.touched.extend(cells);
            self.does(event.to_string());
        }
    }

    pub(crate) fn clear(&mut self) {
        self.is_work = false;
        self.deeds.clear();
        self.mechanics.clear();
        self.touched.clear();
        self.walked.clear();
    }
}

/// No digest is as small as a line's number.
pub(super) fn rule_key(line: usize) -> u64 {
    line as u64
}

fn cells_in(data: &Data, cells: &mut Vec<Cell>) {
    match data {
        Data::Cell(cell) => cells.push(*cell),
        Data::List(items) => items.iter().for_each(|item| cells_in(item, cells)),
        Data::Map(entries) => entries.iter().for_each(|(_, item)| cells_in(item, cells)),
        _ => {}
    }
}

/// Stands for a value in tests of equality. It differs between machines, so nothing is sorted by it.
pub(crate) fn digest(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
