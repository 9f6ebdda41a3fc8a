//! Solving: a small board as a whole, and a large world room by room. No generator or rating runs this,
//! so it is free to change.
//!
//! Hints solve afresh at each move, and must never go round in a circle. So each method here heads by a
//! shortest way for targets that do not depend on where it starts, and a method that works from one
//! position also works from the next on its way. Hints may then change to an earlier method, but never back.

mod cause;
mod crossing;

pub(super) use cause::{Cause, cause};
use rustc_hash::FxHashMap;

use super::frozen::room::Room;
use super::frozen::search::Way;
use super::frozen::{self, stages};
use super::pieces::Object;
use super::rules::{Command, Puzzle, State};
use crate::basics::{Budget, Cell, Exhausted};
use crate::model::Solution;

/// A world of up to so many cells gets a short search as a whole, however many things it has.
const SMALL_AREA: usize = 150;
const GLANCE_WORK: u64 = 20_000;

pub(super) fn solve(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Solution<Command> {
    search(puzzle, state, budget).unwrap_or(Solution::Unknown)
}

fn search(
    puzzle: &Puzzle,
    state: &State,
    budget: &mut Budget,
) -> Result<Solution<Command>, Exhausted> {
    let Some(first) = stages::next_stage(puzzle, state) else { return Ok(Solution::Unsolvable) };
    let solution = |room: &Room, crossing: Option<Crossing>| match crossing {
        Some(Crossing { way, is_shortest }) => {
            let commands = play_within(puzzle, &mut state.clone(), room, &way);
            Solution::Solved { commands, optimal: is_shortest }
        }
        None => Solution::Unsolvable,
    };
    if first.is_last && first.is_forced && first.detours.is_empty() {
        return Ok(solution(&first.room, cross(&first.room, budget)?));
    }
    let has_few_things = frozen::has_few_things(puzzle);
    if has_few_things || puzzle.floor.area() <= SMALL_AREA {
        let work =
            if has_few_things { budget.left() / 2 } else { GLANCE_WORK.min(budget.left() / 2) };
        let whole = Room::whole(puzzle, state);
        if let Ok(way) = budget.share(work, |share| crossing::shortest(&whole, share)) {
            return Ok(solution(&whole, way.map(|way| Crossing { way, is_shortest: true })));
        }
    }
    let mut journey = Journey { puzzle, dead_flags: FxHashMap::default(), budget };
    Ok(match journey.onward(state)? {
        Onward::Won(commands) => Solution::Solved { commands, optimal: false },
        Onward::Blocked { is_proven: true } => Solution::Unsolvable,
        Onward::Blocked { is_proven: false } => {
            let whole = Room::whole(puzzle, state);
            solution(&whole, cross(&whole, budget)?)
        }
    })
}

struct Crossing {
    way: Way,
    is_shortest: bool,
}

/// None if it is proven that the room cannot be crossed.
fn cross(room: &Room, budget: &mut Budget) -> Result<Option<Crossing>, Exhausted> {
    let exact = budget.share(budget.left() / 4 * 3, |share| crossing::shortest(room, share));
    let is_shortest = exact.is_ok();
    let way = exact.or_else(|Exhausted| crossing::sum_by_sum(room, budget))?;
    Ok(way.map(|way| Crossing { way, is_shortest }))
}

enum Onward {
    Won(Vec<Command>),
    /// Going forwards does not win. Unless that is proven to be the only way, another may.
    Blocked {
        is_proven: bool,
    },
}

/// Goes from flag to flag, always to the nearest one from which the rest can be done.
struct Journey<'a> {
    puzzle: &'a Puzzle,
    /// The flags from which the way on is blocked, and whether that is proven.
    dead_flags: FxHashMap<Cell, bool>,
    budget: &'a mut Budget,
}

impl Journey<'_> {
    fn onward(&mut self, state: &State) -> Result<Onward, Exhausted> {
        if self.puzzle.is_solved(state) {
            return Ok(Onward::Won(Vec::new()));
        }
        let Some(stage) = stages::next_stage(self.puzzle, state) else {
            return Ok(Onward::Blocked { is_proven: true });
        };
        let mut room = stage.room;
        let mut is_proven = stage.is_forced && stage.detours.is_empty();
        for detour in stage.detours {
            room.wall_up(detour);
        }
        loop {
            for goal in room.goals.clone() {
                let flag = room.world_cell(goal);
                if let Some(is_proven_dead) = self.dead_flags.get(&flag) {
                    is_proven &= is_proven_dead;
                    room.wall_up(flag);
                }
            }
            let crossing = if room.goals.is_empty() { None } else { cross(&room, self.budget)? };
            let Some(Crossing { way, .. }) = crossing else {
                return Ok(Onward::Blocked { is_proven });
            };
            let mut next = state.clone();
            let commands = play_within(self.puzzle, &mut next, &room, &way);
            match self.onward(&next)? {
                Onward::Won(rest) => return Ok(Onward::Won([commands, rest].concat())),
                Onward::Blocked { is_proven } => self.dead_flags.insert(next.player, is_proven),
            };
        }
    }
}

/// Plays a way with no step outside its room, where a walk may be as short but the next hint would differ.
fn play_within(puzzle: &Puzzle, state: &mut State, room: &Room, way: &Way) -> Vec<Command> {
    let open = (0..room.objects.area()).filter(|&index| room.objects[index] != Object::Wall);
    let cells: Vec<Cell> = open.map(|index| room.world_cell(index)).collect();
    let mut walled = State { objects: state.objects.map(|_| Object::Wall), player: state.player };
    for &cell in &cells {
        walled.objects[cell] = state.objects[cell];
    }
    let commands = frozen::play(puzzle, &mut walled, room, way);
    for &cell in &cells {
        state.objects[cell] = walled.objects[cell];
    }
    state.player = walled.player;
    commands
}
