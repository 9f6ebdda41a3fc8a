//! Crossing one room: by the shortest way if that can be found, and otherwise by any.

use super::guided;
use crate::basics::grid::breadth_first;
use crate::basics::{Budget, Direction, Exhausted};
use crate::kinds::sums::frozen::pushes::Pushes;
use crate::kinds::sums::frozen::room::Room;
use crate::kinds::sums::frozen::search::{Search, Way};
use crate::kinds::sums::frozen::thing::things;
use crate::kinds::sums::frozen::{by_size, cost};
use crate::kinds::sums::pieces::Object;

/// The most work of the first try at the shortest way, which settles rooms of a few boxes.
const QUICK_WORK: u64 = 200_000;
/// The same where any way will do. It is there to show plain losses.
const HASTY_WORK: u64 = 2000;
/// The most work of a long look at whether the keys can still be made. It cannot be cancelled.
const JUDGING_WORK: u64 = 400_000;

pub struct Crossing {
    pub way: Way,
    pub is_shortest: bool,
}

/// What a crossing is wanted for.
#[derive(Clone, Copy)]
pub enum Need {
    /// It is the whole solution, so a proof that it is shortest is worth all the budget.
    Proof,
    /// It is the first of about so many, which all need their part of the budget.
    OneOf(u32),
}

/// None if it is proven that the room cannot be crossed.
pub fn cross(room: &Room, need: Need, budget: &mut Budget) -> Result<Option<Crossing>, Exhausted> {
    let (wants_proof, rooms) = match need {
        Need::Proof => (!budget.stops_at_first(), 1),
        Need::OneOf(rooms) => (false, rooms.max(1)),
    };
    let quick_work = if budget.stops_at_first() { HASTY_WORK } else { QUICK_WORK };
    let quick_work = quick_work.min(budget.left() / 4 / u64::from(rooms));
    if let Ok(settled) = budget.share(quick_work, |share| shortest(room, share)) {
        return Ok(settled);
    }
    if is_sealed(room) {
        return Ok(None);
    }
    let polish = if budget.stops_at_first() { 0 } else { quick_work };
    let found = budget.share(budget.left() / 3 * 2, |share| guided::some_way(room, polish, share));
    match found.ok().flatten().map(|way| Crossing { way, is_shortest: false }) {
        Some(found) if wants_proof => shortest(room, budget).or(Ok(Some(found))),
        Some(found) => Ok(Some(found)),
        None if is_hopeless(room, budget)? => Ok(None),
        None => shortest(room, budget),
    }
}

/// None if it is proven that the room cannot be crossed.
pub fn shortest(room: &Room, budget: &mut Budget) -> Result<Option<Crossing>, Exhausted> {
    by_size!(room, N => {
        let mut pushes = Pushes::<N>::new(room);
        let Some(mut search) = Search::from_start(&mut pushes, budget)? else { return Ok(None) };
        while let Some(id) = search.next(|_, _| false) {
            search.expand(id, &mut pushes, budget)?;
        }
        Ok(search.best_way().map(|way| Crossing { way, is_shortest: true }))
    })
}

/// Whether every way to a goal has a lock with no room in front of it for both a key and the player.
fn is_sealed(room: &Room) -> bool {
    let mut is_reached = vec![false; room.floor.area()];
    let reached = breadth_first(vec![room.player], |cell, found| {
        for to in Direction::ALL {
            let Some(next) = room.next(cell, to) else { continue };
            let is_lock = matches!(room.objects[next], Object::Lock(_));
            let can_enter = !is_lock || room.next(cell, to.opposite()).is_some();
            if can_enter && !std::mem::replace(&mut is_reached[next], true) {
                found.push(next);
            }
        }
    });
    !room.goals.iter().any(|goal| reached.contains(goal))
}

/// The exact search gives each position a short look, which is too short for a room with many boxes.
fn is_hopeless(room: &Room, budget: &mut Budget) -> Result<bool, Exhausted> {
    by_size!(room, N => {
        let mut pushes = Pushes::<N>::new(room);
        let work = JUDGING_WORK.min(budget.left() / 2);
        pushes.hope.most_steps = (work * 1024 / cost::expanding(0, 0, 0, 1024 * N as u64)) as u32;
        let start = pushes.start();
        let is_alive = pushes.hope.is_alive(things(&start));
        budget.spend(cost::expanding(0, 0, N, pushes.hope.effort))?;
        Ok(!is_alive)
    })
}
