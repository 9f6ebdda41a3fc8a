//! Which of an example's things are moved one by one, which only together, and which are ground.

use super::stage::around;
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
    /// The pieces that stand still and beside other such, as the quarters of a large goal do.
    pictures: Vec<&'a str>,
    /// Whether any players touch. They are then the parts of one figure, or a formation.
    has_figures: bool,
}

/// All of one piece in the example.
struct Sort<'a> {
    thing: &'a Thing,
    cells: Vec<Cell>,
}

impl<'a> Loose<'a> {
    pub fn of(cast: &'a Cast) -> Self {
        let is_player = |cell| holds_at(cast, &cast.layout, cell, Part::Player);
        let has_figures =
            cast.layout.iter().any(|(cell, _)| is_player(cell) && around(cell).any(is_player));
        let (names, joints, pictures) = Default::default();
        let mut loose = Self { cast, names, joints, pictures, has_figures };
        let mut sorts = sorts(cast);
        sorts.retain(|sort| !sort.is_ground(cast));
        loose.names = sorts.iter().map(|sort| &*sort.thing.piece).collect();
        // Things with values, such as numbers, are whole by themselves.
        sorts.retain(|sort| sort.thing.values.is_empty());
        for sort in &sorts {
            let name = &*sort.thing.piece;
            let sides = Direction::ALL.into_iter().filter(|&side| sort.has_joint(cast, side));
            loose.joints.extend(sides.map(|side| (name, side)));
            if sort.is_in_picture(cast, &sorts) {
                loose.pictures.push(name);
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

    pub fn is_in_picture(&self, things: &[Thing]) -> bool {
        things.iter().any(|thing| self.pictures.contains(&&*thing.piece))
    }

    pub fn ground(&self, things: &[Thing]) -> Vec<Thing> {
        things.iter().filter(|thing| !self.holds(thing)).cloned().collect()
    }

    /// Whether nothing in a cell is part of a larger body.
    pub fn is_whole(&self, layout: &Layout, cell: Cell) -> bool {
        [Part::Movable, Part::Player].iter().all(|&part| self.body(layout, cell, part).len() == 1)
    }

    /// The cells of the whole body that has such a part in `cell`. For most things that is the one cell.
    pub fn body(&self, layout: &Layout, cell: Cell, part: Part) -> Vec<Cell> {
        let has_joint = |cell: Cell, side: Direction| {
            let mut things = layout.get(cell).into_iter().flatten();
            things.any(|thing| self.joints.contains(&(&thing.piece, side)))
        };
        let is_bond = |cell: Cell, next: Cell| match part {
            Part::Player => self.has_figures,
            Part::Movable => Direction::ALL.into_iter().any(|side| {
                cell.step(side) == next
                    && (has_joint(cell, side) || has_joint(next, side.opposite()))
            }),
            _ => false,
        };
        let has_part = |cell| holds_at(self.cast, layout, cell, part);
        breadth_first(vec![cell], |cell, found| {
            for next in around(cell) {
                if is_bond(cell, next) && has_part(cell) && has_part(next) && !found.contains(&next)
                {
                    found.push(next);
                }
            }
        })
    }
}

impl Sort<'_> {
    fn is_ground(&self, cast: &Cast) -> bool {
        let has_kin = |&&cell: &&Cell| {
            let mut beside = Direction::ALL.iter().filter_map(|&it| cast.layout.get(cell.step(it)));
            beside.any(|things| things.contains(self.thing))
        };
        self.cells.len() > MOST_LOOSE
            && cast.part(self.thing) != Part::Player
            && 4 * self.cells.iter().filter(has_kin).count() > 3 * self.cells.len()
    }

    fn has_joint(&self, cast: &Cast, side: Direction) -> bool {
        let is_movable = |cell| holds_at(cast, &cast.layout, cell, Part::Movable);
        cast.part(self.thing) == Part::Movable
            && self.cells.iter().all(|&cell| is_movable(cell.step(side)))
    }

    fn is_in_picture(&self, cast: &Cast, sorts: &[Self]) -> bool {
        let is_still = |sort: &Self| matches!(cast.part(sort.thing), Part::Marker | Part::Usable);
        let others = sorts.iter().filter(|other| is_still(other) && other.thing != self.thing);
        let others = Vec::from_iter(others.flat_map(|other| &other.cells));
        // One door beside one goal is no picture.
        let fewest = if self.cells.len() == 1 { 2 } else { 1 };
        let is_joined =
            |&&cell: &&Cell| around(cell).filter(|next| others.contains(&next)).count() >= fewest;
        is_still(self) && 2 * self.cells.iter().filter(is_joined).count() > self.cells.len()
    }
}

fn sorts(cast: &Cast) -> Vec<Sort<'_>> {
    let mut sorts: Vec<Sort<'_>> = Vec::new();
    for (cell, thing) in cast.find(&cast.layout, |part| part.is_piece() || part == Part::Player) {
        match sorts.iter_mut().find(|sort| sort.thing.piece == thing.piece) {
            Some(sort) => sort.cells.push(cell),
            None => sorts.push(Sort { thing, cells: vec![cell] }),
        }
    }
    sorts
}

fn holds_at(cast: &Cast, layout: &Layout, cell: Cell, part: Part) -> bool {
    layout.get(cell).is_some_and(|things| cast.holds(things, |held| held == part))
}
