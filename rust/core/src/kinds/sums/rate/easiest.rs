//! The easiest of the shortest ways through a room. Every measure of it is a sum over its pushes, and all
//! are minimised in turn, so none depends on which way a search happens to meet first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::basics::seen::{Link, Seen, StateId};
use crate::basics::{Budget, Direction, Exhausted};
use crate::kinds::sums::frozen::pushes::{Pushes, Walk};
use crate::kinds::sums::frozen::room::Room;
use crate::kinds::sums::frozen::search::{Push, Way};
use crate::kinds::sums::frozen::thing::{Thing, cell_of, things};
use crate::kinds::sums::frozen::{by_size, cost};

/// Above the player's cell, a position holds the direction of the last push, counted from 1.
const DIRECTION_SHIFT: u32 = 16;
/// What a position takes beyond [`cost::position_bytes`], for its longer link and its place in the queue.
const EXTRA_BYTES: u64 = 48;

/// What a way takes. They compare field by field.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Toil {
    pub moves: u32,
    pub pushes: u32,
    /// The runs of pushes in one direction.
    pub lines: u32,
    /// The other pushes that were on offer where each run began, and those of them that plainly lose.
    pub choices: u32,
    pub traps: u32,
}

/// None if the room cannot be crossed.
pub fn easiest(room: &Room, budget: &mut Budget) -> Result<Option<(Way, Toil)>, Exhausted> {
    by_size!(room, N => search::<N>(room, budget))
}

fn search<const N: usize>(
    room: &Room,
    budget: &mut Budget,
) -> Result<Option<(Way, Toil)>, Exhausted> {
    budget.spend(2 * cost::room(room.floor.area(), N))?;
    let (mut live, mut all) = (Pushes::<N>::new(room), Pushes::<N>::new(room).without_judging());
    let mut position = live.start();
    if !live.hope.is_alive(things(&position)) {
        return Ok(None);
    }
    let length = position.len();
    let mut seen = Seen::new(position.clone(), Toil::default());
    // Each waits under its toil, with the steps that are left at least among the moves.
    let mut waiting = BinaryHeap::from([Reverse((Toil::default(), 0, 0))]);
    let mut best: Option<(Toil, StateId, usize)> = None;
    let (mut children, mut offers) = (Vec::new(), Vec::new());
    while let Some(Reverse((bound, id, steps_left))) = waiting.pop() {
        if best.is_some_and(|(best, ..)| best <= bound) {
            break;
        }
        let before = seen.link(id).step;
        if bound != (Toil { moves: before.moves + steps_left, ..before }) {
            continue;
        }
        position.copy_from_slice(seen.state(id));
        let mut offered = 0;
        all.expand(&position, |_, _, _, _| offered += 1);
        children.clear();
        offers.clear();
        let walk = live.expand(&position, |child, steps, direction, steps_left| {
            children.extend_from_slice(child);
            offers.push((steps, direction, steps_left));
        });
        if let Some(Walk { steps, goal }) = walk {
            let win = (Toil { moves: before.moves + steps, ..before }, id, goal);
            if best.is_none_or(|best| win < best) {
                best = Some(win);
            }
        }
        let seen_before = seen.len();
        for (child, &(steps, direction, steps_left)) in children.chunks_mut(length).zip(&offers) {
            child[0] |= (direction as Thing + 1) << DIRECTION_SHIFT;
            let mut toil =
                Toil { moves: before.moves + steps, pushes: before.pushes + 1, ..before };
            if steps > 1 || last_direction(&position) != Some(direction) {
                toil.lines += 1;
                toil.choices += offered - 1;
                toil.traps += offered - offers.len() as u32;
            }
            let link = Link { parent: id, step: toil };
            let child = match seen.find(child) {
                Ok(twin) if seen.link(twin).step <= toil => continue,
                Ok(twin) => {
                    seen.relink(twin, link);
                    twin
                }
                Err(unseen) => seen.add(unseen, child.iter().copied(), link),
            };
            let bound = Toil { moves: toil.moves + steps_left, ..toil };
            waiting.push(Reverse((bound, child, steps_left)));
        }
        let judging = std::mem::take(&mut live.hope.effort);
        budget.spend(1 + cost::expanding(seen.len() - seen_before, length, N, judging))?;
        let bytes = cost::position_bytes(length) + EXTRA_BYTES;
        budget.hold(seen.len(), bytes + live.hope.memory() / seen.len() as u64)?;
    }
    Ok(best.map(|(toil, last, goal)| {
        let push_to = |id| {
            let position = seen.state(id);
            Some(Push { cell: cell_of(position[0]), direction: last_direction(position)? })
        };
        (Way { pushes: seen.path_to(last).into_iter().filter_map(push_to).collect(), goal }, toil)
    }))
}

fn last_direction(position: &[Thing]) -> Option<Direction> {
    let index = (position[0] >> DIRECTION_SHIFT).checked_sub(1)?;
    Some(Direction::ALL[index as usize])
}
