//! Where an example is played, and what is only there to be seen.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::author::lab::cast::Cast;
use crate::basics::grid::breadth_first;
use crate::basics::{Cell, Grid};
use crate::model::lab::{Layout, Part, Thing};

/// With so many sorts of wall, they are most likely edges and corners that are drawn one by one.
const SORTS_OF_TRIM: usize = 4;

pub(super) struct Stage {
    /// Whether each cell of the example is floor on which play takes place.
    pub is_inside: Grid<bool>,
    /// The wall to build with. There is none where walls are drawn one by one.
    pub wall: Option<Vec<Thing>>,
    /// The places of play that no player can walk to.
    islands: Vec<Cell>,
    /// The scenery that is not simply the floor.
    ornaments: Vec<Thing>,
}

impl Stage {
    /// `walked` is where the solution takes the players.
    pub fn new(cast: &Cast, walked: &[Cell]) -> Self {
        let layout = &cast.layout;
        let near_players = floor_around(cast, layout, &[]);
        // Where a player walks about, what changes beyond the walls is a display, such as a score.
        let is_active = |part| part == Part::Movable || part == Part::Usable && walked.is_empty();
        let is_played = |&(cell, things): &(Cell, &Vec<Thing>)| {
            walked.contains(&cell) || cast.holds(things, is_active)
        };
        let played = layout.iter().filter(is_played).map(|(cell, _)| cell);
        let islands = Vec::from_iter(played.filter(|&cell| !near_players[cell]));
        let is_inside = floor_around(cast, layout, &islands);
        let floor = is_inside.values().iter().filter(|&&is_inside| is_inside).count();
        let scenery = cast.find(layout, |part| part == Part::Scenery);
        let mut ornaments = Vec::from_iter(scenery.iter().map(|&(_, thing)| thing.clone()));
        ornaments.sort_unstable();
        ornaments.dedup();
        ornaments.retain(|ornament| {
            let is_underfoot = |&&(cell, thing): &&_| thing == ornament && is_inside[cell];
            4 * scenery.iter().filter(is_underfoot).count() <= floor
        });
        Self { is_inside, wall: plain_wall(cast), islands, ornaments }
    }

    /// The floor on which a variation is played.
    pub fn floor_of(&self, cast: &Cast, layout: &Layout) -> Grid<bool> {
        floor_around(cast, layout, &self.islands)
    }

    /// Whether these things are a wall other than the plain one, or an ornament. Those belong where the
    /// designer put them.
    pub fn is_trim(&self, cast: &Cast, things: &[Thing]) -> bool {
        if cast.is_wall(things) {
            return self.wall.as_deref() != Some(things);
        }
        // An ornament may be part of a piece, as a face is.
        let is_moved = cast.holds(things, |part| matches!(part, Part::Player | Part::Movable));
        !is_moved && things.iter().any(|thing| self.ornaments.contains(thing))
    }
}

/// The cells that no wall parts from a player or from one of `others`.
fn floor_around(cast: &Cast, layout: &Layout, others: &[Cell]) -> Grid<bool> {
    let mut is_reached = layout.map(|_| false);
    let players = cast.find(layout, |part| part == Part::Player).into_iter().map(|(cell, _)| cell);
    let mut starts =
        Vec::from_iter(players.chain(others.iter().copied()).filter_map(|it| layout.index_of(it)));
    starts.retain(|&index| !cast.is_wall(&layout[index]));
    for &index in &starts {
        is_reached[index] = true;
    }
    breadth_first(starts, |index, found| {
        for other in layout.neighbors(index) {
            if !is_reached[other] && !cast.is_wall(&layout[other]) {
                is_reached[other] = true;
                found.push(other);
            }
        }
    });
    is_reached
}

/// Of the common walls, the one that stands most often away from the edge, since the edge may be a frame.
fn plain_wall(cast: &Cast) -> Option<Vec<Thing>> {
    #[derive(Default)]
    struct Count {
        all: usize,
        inner: usize,
    }
    let mut counts: BTreeMap<&Vec<Thing>, Count> = BTreeMap::new();
    for (cell, wall) in cast.layout.iter().filter(|(_, things)| cast.is_wall(things)) {
        let count = counts.entry(wall).or_default();
        count.all += 1;
        count.inner += usize::from(!is_edge(&cast.layout, cell));
    }
    let walls: usize = counts.values().map(|count| count.all).sum();
    let fewest = if counts.len() >= SORTS_OF_TRIM { walls / 2 } else { walls / 4 };
    let common = counts.into_iter().filter(|(_, count)| count.all > fewest);
    let plainest = common.min_by_key(|(_, count)| Reverse((count.inner, count.all)));
    plainest.map(|(wall, _)| wall.clone())
}

pub(super) fn is_edge(layout: &Layout, cell: Cell) -> bool {
    around(cell).any(|other| layout.get(other).is_none())
}

/// The eight cells around one.
pub(super) fn around(Cell { x, y }: Cell) -> impl Iterator<Item = Cell> {
    let steps = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
    steps.into_iter().map(move |(right, down)| Cell::new(x + right, y + down))
}
