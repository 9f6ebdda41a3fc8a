//! Solving: a small board as a whole, and a large world room by room. No generator or rating runs this,
//! so it is free to change.

mod cause;
mod crossing;
mod doors;
mod guided;

pub(super) use cause::{Cause, cause};
use crossing::{Crossing, Need, cross};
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
    Journey::new(puzzle, budget).search(state).unwrap_or(Solution::Unknown)
}

/// A solution, or if a later room is too hard, the way to its flag. That flag is nearer an exit than the
/// player is, so hints that go from one such plan to the next never go round in a circle.
pub(super) fn plan(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Solution<Command> {
    let mut journey = Journey::new(puzzle, budget);
    match journey.search(state) {
        Ok(solution) => solution,
        Err(Exhausted) if journey.commands.is_empty() => Solution::Unknown,
        Err(Exhausted) => Solution::Solved { commands: journey.commands, optimal: false },
    }
}

enum Onward {
    Won,
    /// Going forwards does not win. Unless that is proven to be the only way, another may.
    Blocked {
        is_proven: bool,
    },
}

/// Goes from flag to flag, always to the nearest one from which the rest can be done.
struct Journey<'a> {
    puzzle: &'a Puzzle,
    /// The way through the rooms that it has crossed.
    commands: Vec<Command>,
    /// The flags from which the way on is blocked, and whether that is proven.
    dead_flags: FxHashMap<Cell, bool>,
    budget: &'a mut Budget,
}

impl<'a> Journey<'a> {
    fn new(puzzle: &'a Puzzle, budget: &'a mut Budget) -> Self {
        Self { puzzle, commands: Vec::new(), dead_flags: FxHashMap::default(), budget }
    }

    fn search(&mut self, state: &State) -> Result<Solution<Command>, Exhausted> {
        let puzzle = self.puzzle;
        let Some(first) = stages::next_stage(puzzle, state) else {
            return Ok(Solution::Unsolvable);
        };
        let solution = |room: &Room, crossing: Option<Crossing>| match crossing {
            Some(Crossing { way, is_shortest }) => {
                let commands = play_within(puzzle, &mut state.clone(), room, &way);
                Solution::Solved { commands, optimal: is_shortest }
            }
            None => Solution::Unsolvable,
        };
        if let Some(commands) = self.door_to_door(state) {
            return Ok(Solution::Solved { commands, optimal: false });
        }
        if first.is_last() && first.is_forced && first.detours.is_empty() {
            return Ok(solution(&first.room, cross(&first.room, Need::Proof, self.budget)?));
        }
        let whole = || Room::whole(puzzle, state);
        let has_few_things = frozen::has_few_things(puzzle);
        if (has_few_things || puzzle.floor.area() <= SMALL_AREA) && !self.budget.stops_at_first() {
            let (whole, half) = (whole(), self.budget.left() / 2);
            let work = if has_few_things { half } else { half.min(GLANCE_WORK) };
            if let Ok(settled) = self.budget.share(work, |it| crossing::shortest(&whole, it)) {
                return Ok(solution(&whole, settled));
            }
        }
        Ok(match self.onward(state)? {
            Onward::Won => {
                Solution::Solved { commands: std::mem::take(&mut self.commands), optimal: false }
            }
            Onward::Blocked { is_proven: true } => Solution::Unsolvable,
            Onward::Blocked { is_proven: false } => {
                let whole = whole();
                solution(&whole, cross(&whole, Need::Proof, self.budget)?)
            }
        })
    }

    /// A solution that takes no box through a door, for a world with too many boxes between its flags.
    fn door_to_door(&mut self, state: &State) -> Option<Vec<Command>> {
        let parted = doors::with_flags_at_doors(self.puzzle)?;
        self.budget.share(self.budget.left() / 2, |half| {
            let mut journey = Journey::new(&parted, half);
            matches!(journey.onward(state), Ok(Onward::Won)).then_some(journey.commands)
        })
    }

    fn onward(&mut self, state: &State) -> Result<Onward, Exhausted> {
        if self.puzzle.is_solved(state) {
            return Ok(Onward::Won);
        }
        let Some(stage) = stages::next_stage(self.puzzle, state) else {
            return Ok(Onward::Blocked { is_proven: true });
        };
        let (mut room, need) = (stage.room, Need::OneOf(stage.flags_left + 1));
        let mut is_proven = stage.is_forced && stage.detours.is_empty();
        for detour in stage.detours {
            room.wall_up(detour);
        }
        let commands_before = self.commands.len();
        loop {
            for goal in room.goals.clone() {
                let flag = room.world_cell(goal);
                if let Some(is_proven_dead) = self.dead_flags.get(&flag) {
                    is_proven &= is_proven_dead;
                    room.wall_up(flag);
                }
            }
            let crossing =
                if room.goals.is_empty() { None } else { cross(&room, need, self.budget)? };
            let Some(Crossing { way, .. }) = crossing else {
                return Ok(Onward::Blocked { is_proven });
            };
            let mut next = state.clone();
            self.commands.extend(play_within(self.puzzle, &mut next, &room, &way));
            match self.onward(&next)? {
                Onward::Won => return Ok(Onward::Won),
                Onward::Blocked { is_proven } => self.dead_flags.insert(next.player, is_proven),
            };
            self.commands.truncate(commands_before);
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
