//! What every variation keeps of its example: the border, the players, and what the designer has locked.

use super::Variation;
use super::loose::Loose;
use super::stage::{Stage, around, is_edge};
use crate::author::lab::cast::Cast;
use crate::author::lab::play::Trail;
use crate::basics::{Cell, Flaw, Grid};
use crate::model::lab::{Layout, Part, Thing};

/// A room with a shorter side has too little inside to do without its edge, unless that is a wall.
const SHORTEST_FRAMED_SIDE: usize = 5;

pub(super) struct Frame {
    pub cast: Cast,
    is_free: Grid<bool>,
    /// The cells that may change.
    pub free: Vec<Cell>,
    pub stage: Stage,
    pieces: Vec<String>,
    players: usize,
}

impl Frame {
    pub fn new(cast: Cast, trail: &Trail, variation: &Variation) -> Result<Self, Flaw> {
        let (layout, stage) = (&cast.layout, Stage::new(&cast, &trail.walked));
        let is_room = cast.has(Part::Wall) || cast.has(Part::Player);
        let keeps_edge = keeps_edge(&cast, is_room);
        let is_outside = |cell: Cell| {
            layout.get(cell).is_some_and(|things| !cast.is_wall(things) && !stage.is_inside[cell])
        };
        let loose = Loose::of(&cast);
        let is_free = |(cell, things): (Cell, &Vec<Thing>)| {
            if stage.is_trim(&cast, things) || loose.is_in_picture(things) {
                false
            } else if cast.is_wall(things) {
                !is_edge(layout, cell) && !around(cell).any(is_outside)
            } else {
                (stage.is_inside[cell] || !is_room) && !(keeps_edge && is_edge(layout, cell))
            }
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
            stage,
            pieces: variation.pieces.clone(),
            players: cast.find(layout, |part| part == Part::Player).len(),
            cast,
        })
    }

    /// A kind may let its grid grow, so what lies beyond it is free.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.is_free.get(cell).is_none_or(|&is_free| is_free)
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
        let Some(wall) = &self.stage.wall else { return };
        let is_inside = self.stage.floor_of(&self.cast, layout);
        for &cell in &self.free {
            let was_shut = self.stage.is_inside[cell] || self.cast.is_wall(&self.cast.layout[cell]);
            if was_shut && !is_inside[cell] && !self.cast.is_wall(&layout[cell]) {
                layout[cell].clone_from(wall);
            }
        }
    }
}

/// Whether the floor at the edge is a border too.
fn keeps_edge(cast: &Cast, is_room: bool) -> bool {
    let layout = &cast.layout;
    let on_edge = layout.iter().filter(|&(cell, _)| is_edge(layout, cell));
    let edge: Vec<&Vec<Thing>> = on_edge.map(|(_, things)| things).collect();
    if is_room {
        let walls = edge.iter().filter(|things| cast.is_wall(things)).count();
        layout.width().min(layout.height()) >= SHORTEST_FRAMED_SIDE || 2 * walls > edge.len()
    } else {
        edge.len() < layout.area() && edge.iter().all(|things| *things == edge[0])
    }
}
