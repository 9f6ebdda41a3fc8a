//! Which of an example's things are moved one by one, which only together, and which are ground.

use crate::author::lab::cast::Cast;
use crate::basics::grid::breadth_first;
use crate::basics::{Cell, Direction};
use crate::model::lab::{Layout, Part, Thing};

/// More things of one sort than this, if they lie in patches, are ground such as ice.
const MOST_LOOSE: usize = 12;

pub(super) struct Loose<'a> {
    cast: &'a Cast,
    /// The pieces that are not ground.
    names: Vec<&'a str>,
    /// The pieces that always have a movable thing on one side, as the ends of a log do.
    joints: Vec<(&'a str, Direction)>,
}

impl<'a> Loose<'a> {
    pub fn of(cast: &'a Cast) -> Self {
        let all = cast.find(&cast.layout, |part| part.is_piece() || part == Part::Player);
        let beside =
            |cell: Cell, side| cast.layout.get(cell.step(side)).map_or(&[][..], Vec::as_slice);
        let mut loose = Self { cast, names: Vec::new(), joints: Vec::new() };
        let mut met = Vec::new();
        for &(_, thing) in &all {
            if met.contains(&&thing.piece) {
                continue;
            }
            met.push(&thing.piece);
            let alike = all.iter().filter(|(_, other)| other.piece == thing.piece);
            let cells = Vec::from_iter(alike.map(|&(cell, _)| cell));
            let has_kin = |&&cell: &&Cell| {
                Direction::ALL.iter().any(|&side| beside(cell, side).contains(thing))
            };
            let lies_in_patches = 4 * cells.iter().filter(has_kin).count() > 3 * cells.len();
            if cells.len() > MOST_LOOSE && lies_in_patches && cast.part(thing) != Part::Player {
                continue;
            }
            loose.names.push(&thing.piece);
            // Things with values, such as numbers, are whole by themselves.
            for side in Direction::ALL
                .into_iter()
                .filter(|_| cast.part(thing) == Part::Movable && thing.values.is_empty())
            {
                if cells
                    .iter()
                    .all(|&cell| cast.holds(beside(cell, side), |part| part == Part::Movable))
                {
                    loose.joints.push((&thing.piece, side));
                }
            }
        }
        loose
    }

    pub fn holds(&self, thing: &Thing) -> bool {
        self.names.contains(&&*thing.piece)
    }

    /// Whether a cell holds only ground.
    pub fn is_bare(&self, things: &[Thing]) -> bool {
        !things.iter().any(|thing| self.holds(thing))
    }

    pub fn ground(&self, things: &[Thing]) -> Vec<Thing> {
        things.iter().filter(|thing| !self.holds(thing)).cloned().collect()
    }

    /// The cells of the whole body that has a part in `cell`. For most things that is the one cell.
    pub fn body(&self, layout: &Layout, cell: Cell) -> Vec<Cell> {
        let is_joined = |cell: Cell, side: Direction| {
            let mut things = layout.get(cell).into_iter().flatten();
            things.any(|thing| self.joints.contains(&(&thing.piece, side)))
        };
        let is_movable = |cell| {
            layout.get(cell).is_some_and(|it| self.cast.holds(it, |part| part == Part::Movable))
        };
        breadth_first(vec![cell], |cell, found| {
            for side in Direction::ALL {
                let next = cell.step(side);
                let is_bond = is_joined(cell, side) || is_joined(next, side.opposite());
                if is_bond && is_movable(cell) && is_movable(next) && !found.contains(&next) {
                    found.push(next);
                }
            }
        })
    }
}
