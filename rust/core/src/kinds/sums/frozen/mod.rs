//! The searches that released generators and ratings run. **Their results and their work never change.**
//!
//! A generator drops a room whose search takes too much work, and version 1 of the rating measures the
//! very solution that is found here. So both depend on which positions are visited, in what order, and
//! on what [`cost`] charges for them. This code may get faster. A search that prunes more, or goes in
//! another order, belongs to the solver, which is free to build on these parts or not.

pub mod cost;
pub mod hope;
pub mod pushes;
pub mod room;
pub mod search;
pub mod stages;
pub mod thing;

use std::ops::RangeInclusive;

use pushes::Pushes;
use room::Room;
use search::{Search, Way};

use super::pieces::Object;
use super::rules::{Command, Puzzle, State, walk_to};
use crate::basics::{Budget, Cell, Direction, Exhausted};
use crate::model::Solution;

/// Up to this many boxes and locks, a world is first searched as a whole, which proves the shortest way.
const FEW_THINGS: usize = 10;

/// Runs code with `N` set to the words that hold a set of the room's cells, which is part of the costs.
macro_rules! by_size {
    ($room:expr, $N:ident => $code:expr) => {
        $crate::basics::bits::with_words!($room.floor.area(), [1, 2, 4, 16] or 64, $N => $code)
    };
}
pub(super) use by_size;

/// For the generators: the shortest solution. If its length is among `lengths`, every position which is
/// not dead must also fit in the budget.
pub(super) fn solve_and_explore(
    puzzle: &Puzzle,
    lengths: &RangeInclusive<u32>,
    budget: &mut Budget,
) -> Result<Option<Vec<Command>>, Exhausted> {
    let room = Room::whole(puzzle, &puzzle.start);
    let way = shortest_way(&room, Some(lengths), budget)?;
    Ok(way.map(|way| play(puzzle, &mut puzzle.start.clone(), &room, &way)))
}

/// The solution that version 1 of the rating measures.
pub(super) fn rated_solution(puzzle: &Puzzle, budget: &mut Budget) -> Solution<Command> {
    let start = &puzzle.start;
    let Some(first) = stages::next_stage(puzzle, start) else { return Solution::Unsolvable };
    let shortest = |room: &Room, budget: &mut Budget| {
        Solution::shortest(cross(puzzle, &mut start.clone(), room, budget))
    };
    if first.is_last() && first.is_forced {
        return shortest(&first.room, budget);
    }
    let whole = |budget: &mut Budget| shortest(&Room::whole(puzzle, start), budget);
    if has_few_things(puzzle) {
        let solution = budget.share(budget.left() / 2, whole);
        if solution != Solution::Unknown {
            return solution;
        }
    }
    match room_by_room(puzzle, start.clone(), budget) {
        Ok(Some(solution)) => solution,
        Ok(None) => whole(budget),
        Err(Exhausted) => Solution::Unknown,
    }
}

pub(super) fn has_few_things(puzzle: &Puzzle) -> bool {
    let objects = puzzle.start.objects.values().iter();
    objects.filter(|object| !matches!(object, Object::Empty | Object::Wall)).count() <= FEW_THINGS
}

/// Whether the walls, locks and floor around a cell let no box be pushed out of it.
pub(super) fn is_wedged(puzzle: &Puzzle, state: &State, cell: Cell) -> bool {
    let is_open = |cell| !matches!(state.object(cell), Object::Wall | Object::Lock(_));
    !Direction::ALL.into_iter().any(|to| {
        let (behind, ahead) = (cell.step(to.opposite()), cell.step(to));
        is_open(behind) && is_open(ahead) && puzzle.floor[ahead].takes_boxes()
    })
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
    let way = shortest_way(room, None, budget)?;
    Ok(way.map(|way| play(puzzle, state, room, &way)))
}

/// If the fewest moves are among `explore`, it goes on through every position that is not dead, to show
/// that there are few enough.
fn shortest_way(
    room: &Room,
    explore: Option<&RangeInclusive<u32>>,
    budget: &mut Budget,
) -> Result<Option<Way>, Exhausted> {
    by_size!(room, N => {
        let mut pushes = Pushes::<N>::new(room);
        let Some(mut search) = Search::from_start(&mut pushes, budget)? else { return Ok(None) };
        let goes_on = |fewest, _| explore.is_some_and(|explore| explore.contains(&fewest));
        while let Some(id) = search.next(goes_on) {
            search.expand(id, &mut pushes, budget)?;
        }
        Ok(search.best_way())
    })
}

/// Plays a way on `state`, walking to each push by a shortest route, and gives the commands.
pub(super) fn play(puzzle: &Puzzle, state: &mut State, room: &Room, way: &Way) -> Vec<Command> {
    let mut commands = Vec::new();
    let mut go = |stand, push| {
        for direction in walk_to(&puzzle.routes(state), stand).into_iter().chain(push) {
            commands.push(Command::Move { direction });
            puzzle.apply(state, Command::Move { direction }).expect("the search follows the rules");
        }
    };
    for push in &way.pushes {
        go(room.world_cell(push.cell).step(push.direction.opposite()), Some(push.direction));
    }
    go(room.world_cell(way.goal), None);
    commands
}
