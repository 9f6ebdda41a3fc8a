//! What to blame for a lost position.

use crate::basics::Cell;
use crate::kinds::sums::frozen::hope::{Hope, without};
use crate::kinds::sums::frozen::room::Room;
use crate::kinds::sums::frozen::{by_size, stages};
use crate::kinds::sums::rules::{Puzzle, State};

/// Why a lost position is lost, where that is plain.
pub enum Cause {
    NoWayOut,
    Stuck(Cell),
    NoKey(Cell, u8),
}

pub fn cause(puzzle: &Puzzle, state: &State) -> Option<Cause> {
    let Some(stage) = stages::next_stage(puzzle, state) else { return Some(Cause::NoWayOut) };
    let has_moved = |cell: Cell| state.objects[cell] != puzzle.start.objects[cell];
    by_size!(stage.room, N => cause_in::<N>(&stage.room, has_moved))
}

fn cause_in<const N: usize>(room: &Room, has_moved: impl Fn(Cell) -> bool) -> Option<Cause> {
    let mut hope = Hope::<N>::new(room);
    let things = room.objects.values().iter().copied().enumerate();
    let (mut boxes, locks) = hope.loosen(things.clone());
    if hope.can_win(&boxes, &locks) {
        return None;
    }
    // Set free the boxes that the player has moved, the most confined first. The one that brings hope
    // back is to blame. A decoy that was always in a corner is not.
    let mut order: Vec<(usize, usize)> =
        things.filter(|(_, object)| object.is_box()).map(|(cell, _)| cell).enumerate().collect();
    order.retain(|&(_, cell)| has_moved(room.world_cell(cell)));
    order.sort_by_key(|&(index, _)| boxes[index].range.count());
    for (index, cell) in order {
        boxes[index].range = hope.open;
        if hope.can_win(&boxes, &locks) {
            return Some(Cause::Stuck(room.world_cell(cell)));
        }
    }
    // To blame is a lock without which the room could be won.
    let blamed = (0..locks.len()).find(|&lock| hope.can_win(&boxes, &without(&locks, &[lock])))?;
    Some(Cause::NoKey(room.world_cell(locks[blamed].cell), locks[blamed].value))
}
