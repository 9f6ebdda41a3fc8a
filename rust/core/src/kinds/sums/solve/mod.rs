//! Solving: a small board as a whole, and a large world room by room.

mod hope;
mod room;
mod search;
mod stages;
mod thing;

use std::ops::RangeInclusive;

use hope::Hope;
use room::Room;
use search::{Search, Way};

use super::pieces::Object;
use super::rules::{Command, Puzzle, State, walk_to};
use crate::basics::bits::with_words;
use crate::basics::{Budget, Cell, Exhausted};
use crate::model::Solution;

/// Up to this many boxes and locks, a world is first searched as a whole, which proves the shortest way.
const FEW_THINGS: usize = 10;

macro_rules! by_size {
    ($room:expr, $N:ident => $code:expr) => {
        with_words!($room.floor.area(), [1, 2, 4, 16] or 64, $N => $code)
    };
}

pub(super) fn solve(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Solution<Command> {
    let Some(first) = stages::next_stage(puzzle, state) else { return Solution::Unsolvable };
    if first.is_last && first.is_forced {
        return Solution::shortest(cross(puzzle, &mut state.clone(), &first.room, budget));
    }
    let whole = |budget: &mut Budget| {
        Solution::shortest(cross(puzzle, &mut state.clone(), &Room::whole(puzzle, state), budget))
    };
    // The count is of the start, so that following hints never switches between the two searches.
    let things = puzzle
        .start
        .objects
        .values()
        .iter()
        .filter(|object| !matches!(object, Object::Empty | Object::Wall));
    if things.count() <= FEW_THINGS {
        let solution = budget.share(budget.left() / 2, whole);
        if solution != Solution::Unknown {
            return solution;
        }
    }
    match room_by_room(puzzle, state.clone(), budget) {
        Ok(Some(solution)) => solution,
        Ok(None) => whole(budget),
        Err(Exhausted) => Solution::Unknown,
    }
}

/// None if a room cannot be crossed but there may be a way round it.
fn room_by_room(
    puzzle: &Puzzle,
    mut state: State,
    budget: &mut Budget,
) -> Result<Option<Solution<Command>>, Exhausted> {
    let mut commands = Vec::new();
    let mut had_choice = false;
    while !puzzle.is_solved(&state) {
        let Some(stage) = stages::next_stage(puzzle, &state) else { return Ok(None) };
        match cross(puzzle, &mut state, &stage.room, budget)? {
            Some(moves) => commands.extend(moves),
            None => return Ok((stage.is_forced && !had_choice).then_some(Solution::Unsolvable)),
        }
        had_choice |= !stage.is_forced || stage.room.goals.len() > 1;
    }
    Ok(Some(Solution::Solved { commands, optimal: false }))
}

/// Searches a room, and plays the way through it on `state`.
fn cross(
    puzzle: &Puzzle,
    state: &mut State,
    room: &Room,
    budget: &mut Budget,
) -> Result<Option<Vec<Command>>, Exhausted> {
    let way = by_size!(room, N => Search::<N>::new(room).run(None, budget))?;
    Ok(way.map(|way| play(puzzle, state, room, &way)))
}

/// The shortest solution. If its length is among `lengths`, every position which is not dead must also fit
/// in the budget.
pub(super) fn solve_and_explore(
    puzzle: &Puzzle,
    lengths: &RangeInclusive<u32>,
    budget: &mut Budget,
) -> Result<Option<Vec<Command>>, Exhausted> {
    let room = Room::whole(puzzle, &puzzle.start);
    let way = by_size!(room, N => Search::<N>::new(&room).run(Some(lengths), budget))?;
    Ok(way.map(|way| play(puzzle, &mut puzzle.start.clone(), &room, &way)))
}

fn play(puzzle: &Puzzle, state: &mut State, room: &Room, way: &Way) -> Vec<Command> {
    let mut commands = Vec::new();
    let pushes = way.pushes.iter().map(|&(cell, direction)| {
        (room.world_cell(cell).step(direction.opposite()), Some(direction))
    });
    for (stand, push) in pushes.chain([(room.world_cell(way.goal), None)]) {
        for direction in walk_to(&puzzle.routes(state), stand).into_iter().chain(push) {
            commands.push(Command::Move { direction });
            puzzle.apply(state, Command::Move { direction }).expect("the search follows the rules");
        }
    }
    commands
}

/// Why a lost position is lost, where that is plain.
pub(super) enum Cause {
    NoWayOut,
    Stuck(Cell),
    NoKey(Cell, u8),
}

pub(super) fn cause(puzzle: &Puzzle, state: &State) -> Option<Cause> {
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
    order.sort_by_key(|&(index, _)| boxes[index].1.count());
    for (index, cell) in order {
        boxes[index].1 = hope.open;
        if hope.can_win(&boxes, &locks) {
            return Some(Cause::Stuck(room.world_cell(cell)));
        }
    }
    // To blame is a lock without which the room could be won.
    let without = |lock: usize| [&locks[..lock], &locks[lock + 1..]].concat();
    let (cell, value) =
        locks[(0..locks.len()).find(|&lock| hope.can_win(&boxes, &without(lock)))?];
    Some(Cause::NoKey(room.world_cell(cell), value))
}
