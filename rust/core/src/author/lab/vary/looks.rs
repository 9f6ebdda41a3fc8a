//! What people seldom draw. A variation may have it, but loses a little for each place.

use crate::author::lab::cast::Cast;
use crate::basics::{Cell, Direction};
use crate::model::lab::{Layout, Part, Thing};

/// Fewer things than this may lie together by chance.
const SMALLEST_GROUP: usize = 3;

pub(super) struct Looks {
    /// The still things of which none stands alone in the example, such as a ladder's rungs or a river.
    grouped: Vec<Thing>,
    pinches: usize,
}

impl Looks {
    pub fn of(cast: &Cast) -> Self {
        let layout = &cast.layout;
        let still = cast.find(layout, |part| matches!(part, Part::Marker | Part::Usable));
        let mut grouped = Vec::from_iter(still.iter().map(|&(_, thing)| thing.clone()));
        grouped.sort_unstable();
        grouped.dedup();
        grouped.retain(|thing| {
            let count = still.iter().filter(|(_, other)| *other == thing).count();
            count >= SMALLEST_GROUP && strays(layout, thing) == 0
        });
        Self { grouped, pinches: pinches(cast, layout) }
    }

    /// The places that look worse than the example does.
    pub fn blemishes(&self, cast: &Cast, layout: &Layout) -> usize {
        let strays: usize = self.grouped.iter().map(|thing| strays(layout, thing)).sum();
        strays + pinches(cast, layout).saturating_sub(self.pinches)
    }
}

/// How many of a thing have none of their sort beside them.
fn strays(layout: &Layout, thing: &Thing) -> usize {
    let is_in = |cell| layout.get(cell).is_some_and(|things| things.contains(thing));
    let has_kin = |cell: Cell| Direction::ALL.into_iter().any(|side| is_in(cell.step(side)));
    layout.iter().filter(|&(cell, _)| is_in(cell) && !has_kin(cell)).count()
}

/// The places where two walls touch only by their corners.
fn pinches(cast: &Cast, layout: &Layout) -> usize {
    let is_wall = layout.map(|things| cast.is_wall(things));
    let is_pinch = |&(Cell { x, y }, &here): &(Cell, &bool)| {
        let at = |x, y| is_wall.get(Cell::new(x, y)).copied();
        at(x + 1, y + 1) == Some(here) && [at(x + 1, y), at(x, y + 1)] == [Some(!here); 2]
    };
    is_wall.iter().filter(is_pinch).count()
}
