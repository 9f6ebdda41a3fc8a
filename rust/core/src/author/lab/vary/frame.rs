//! What every variation keeps of its example: the border, the players, and what the designer has locked.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Variation;
use crate::author::lab::cast::Cast;
use crate::basics::grid::breadth_first;
use crate::basics::{Cell, Flaw, Grid};
use crate::model::lab::{Layout, Part, Thing};

/// A room with a shorter side has too little inside to do without its edge, unless that is a wall.
const SHORTEST_FRAMED_SIDE: usize = 5;

pub(super) struct Frame {
    pub cast: Cast,
    is_free: Grid<bool>,
    /// The cells that may change.
    pub free: Vec<Cell>,
    /// Whether each cell is floor that some piece stands on or could be walked to from one.
    is_inside: Grid<bool>,
    /// The walls that are common enough to build with, and the commonest of them.
    walls: Vec<Vec<Thing>>,
    pub wall: Option<Vec<Thing>>,
    pieces: Vec<String>,
    players: usize,
}

impl Frame {
    pub fn new(cast: Cast, variation: &Variation) -> Result<Self, Flaw> {
        let layout = &cast.layout;
        let is_inside = inside(&cast, layout);
        let is_edge = |cell: Cell| around(cell).any(|other| layout.get(other).is_none());
        let edge: Vec<&[Thing]> = layout
            .iter()
            .filter(|&(cell, _)| is_edge(cell))
            .map(|(_, things)| &things[..])
            .collect();
        let is_room = cast.has(Part::Wall) || cast.has(Part::Player);
        let keeps_edge = match is_room {
            true => {
                layout.width().min(layout.height()) >= SHORTEST_FRAMED_SIDE
                    || 2 * edge.iter().filter(|things| cast.is_wall(things)).count() > edge.len()
            }
            false => edge.len() < layout.area() && edge.iter().all(|things| *things == edge[0]),
        };
        let is_outside = |cell: Cell| {
            layout.get(cell).is_some_and(|things| !cast.is_wall(things) && !is_inside[cell])
        };
        let walls = plain_walls(&cast);
        let is_free = |(cell, things): (Cell, &Vec<Thing>)| match cast.is_wall(things) {
            true => walls.contains(things) && !is_edge(cell) && !around(cell).any(is_outside),
            false => (is_inside[cell] || !is_room) && !(keeps_edge && is_edge(cell)),
        };
        let mut is_free = Grid::new(layout.width(), layout.iter().map(is_free).collect());
        for &cell in &variation.locked {
            let off_grid = || Flaw::new("a locked cell is not on the grid").in_cell(cell);
            let index = is_free.index_of(cell).ok_or_else(off_grid)?;
            is_free[index] = false;
        }
        Ok(Self {
            free: is_free.iter().filter(|(_, is_free)| **is_free).map(|(cell, _)| cell).collect(),
            is_free,
            is_inside,
            wall: walls.first().cloned(),
            walls,
            pieces: variation.pieces.clone(),
            players: cast.find(layout, |part| part == Part::Player).len(),
            cast,
        })
    }

    /// A kind may let its grid grow, so what lies beyond it is free.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.is_free.get(cell).is_none_or(|&is_free| is_free)
    }

    /// Whether these things are a wall other than the plain ones, and so belong where the designer put them.
    pub fn is_trim(&self, things: &[Thing]) -> bool {
        self.cast.is_wall(things) && !self.walls.iter().any(|wall| wall == things)
    }

    pub fn may_change(&self, thing: &Thing) -> bool {
        self.pieces.is_empty() || self.pieces.iter().any(|name| *name == thing.piece)
    }

    /// Whether a layout keeps all that it must.
    pub fn allows(&self, layout: &Layout) -> bool {
        let fixed = |things: &[Thing]| {
            Vec::from_iter(things.iter().filter(|thing| !self.may_change(thing)).cloned())
        };
        let keeps = |(cell, old): (Cell, &Vec<Thing>)| {
            let new = layout.get(cell).map_or(&[][..], Vec::as_slice);
            new == old || self.is_free(cell) && fixed(new) == fixed(old)
        };
        self.cast.layout.iter().all(keeps)
            && self.cast.find(layout, |part| part == Part::Player).len() == self.players
    }

    /// Fills the floor that new walls have cut off, as a person would.
    pub fn fill_pockets(&self, layout: &mut Layout) {
        let Some(wall) = &self.wall else { return };
        let is_inside = inside(&self.cast, layout);
        for &cell in &self.free {
            let was_shut = self.is_inside[cell] || self.cast.is_wall(&self.cast.layout[cell]);
            if was_shut && !is_inside[cell] && !self.cast.is_wall(&layout[cell]) {
                layout[cell].clone_from(wall);
            }
        }
    }

    /// The places where two walls touch only by their corners, which people seldom draw.
    pub fn pinches(&self, layout: &Layout) -> usize {
        let is_wall = layout.map(|things| self.cast.is_wall(things));
        let is_pinch = |&(Cell { x, y }, &here): &(Cell, &bool)| {
            let at = |x, y| is_wall.get(Cell::new(x, y)).copied();
            at(x + 1, y + 1) == Some(here) && [at(x + 1, y), at(x, y + 1)] == [Some(!here); 2]
        };
        is_wall.iter().filter(is_pinch).count()
    }
}

/// The eight cells around one.
pub(super) fn around(Cell { x, y }: Cell) -> impl Iterator<Item = Cell> {
    let steps = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
    steps.into_iter().map(move |(right, down)| Cell::new(x + right, y + down))
}

/// The cells that no wall parts from a player or a piece.
fn inside(cast: &Cast, layout: &Layout) -> Grid<bool> {
    let is_active = |part| matches!(part, Part::Player | Part::Movable | Part::Usable);
    let mut is_inside = layout.map(|things| cast.holds(things, is_active) && !cast.is_wall(things));
    let starts = Vec::from_iter((0..layout.area()).filter(|&index| is_inside[index]));
    breadth_first(starts, |index, found| {
        for other in layout.neighbors(index) {
            if !is_inside[other] && !cast.is_wall(&layout[other]) {
                is_inside[other] = true;
                found.push(other);
            }
        }
    });
    is_inside
}

/// The commonest first. There are none where the walls are drawn one by one, as edges and corners.
fn plain_walls(cast: &Cast) -> Vec<Vec<Thing>> {
    let mut counts = BTreeMap::new();
    for wall in cast.layout.values().iter().filter(|things| cast.is_wall(things)) {
        *counts.entry(wall).or_insert(0) += 1;
    }
    let all: usize = counts.values().sum();
    let mut plain = Vec::from_iter(counts.into_iter().filter(|&(_, count)| 4 * count > all));
    plain.sort_by_key(|&(_, count)| Reverse(count));
    plain.into_iter().map(|(wall, _)| wall.clone()).collect()
}
