//! Which way to step, said in sums.

use super::phrases;
use super::rules::{Command, Event, Puzzle, State};
use super::solve::{self, Cause};
use crate::basics::{Cell, Reason};
use crate::model::{Advice, Solution};

pub(super) fn explain(
    puzzle: &Puzzle,
    state: &State,
    solution: Solution<Command>,
) -> Advice<Command> {
    if let Some(&command) = solution.commands().first() {
        let (reason, cells) = aim(puzzle, state.clone(), solution.commands());
        return Advice::Play { command, reason, cells };
    }
    let (reason, cells) =
        match (solution == Solution::Unsolvable).then(|| solve::cause(puzzle, state)).flatten() {
            Some(Cause::NoWayOut) => (phrases::NO_WAY.into(), Vec::new()),
            Some(Cause::Stuck(at)) => (phrases::STUCK.with("at", at), vec![at]),
            Some(Cause::NoKey(at, lock)) => {
                (phrases::NO_KEY.with("at", at).with("lock", lock), vec![at])
            }
            None => return Advice::from_solution(solution),
        };
    Advice::Lost { reason, cells }
}

/// What the next moves are for, and the cells where the things concerned are now.
fn aim(puzzle: &Puzzle, mut state: State, commands: &[Command]) -> (Reason, Vec<Cell>) {
    // Each box that has moved: where it has got to, and where it is now.
    let mut moved: Vec<(Cell, Cell)> = Vec::new();
    let origin = |moved: &[(Cell, Cell)], cell: Cell| {
        moved.iter().find(|(later, _)| *later == cell).map_or(cell, |&(_, now)| now)
    };
    for event in
        commands.iter().flat_map(|&command| puzzle.apply(&mut state, command).unwrap_or_default())
    {
        match event {
            Event::Moved { direction, pushed, .. } => {
                let arrived: Vec<_> = pushed
                    .iter()
                    .map(|&cell| (cell.step(direction), origin(&moved, cell)))
                    .collect();
                moved.retain(|(later, _)| !pushed.contains(later));
                moved.extend(arrived);
            }
            Event::LockOpened { at, value } => {
                return (phrases::OPEN.with("lock", value), vec![origin(&moved, at), at]);
            }
            Event::Equation { cells, left, sign, right, result } => {
                let reason = phrases::MAKE
                    .with("left", left)
                    .with("sign", sign)
                    .with("right", right)
                    .with("result", result);
                return (reason, cells.map(|cell| origin(&moved, cell)).to_vec());
            }
            Event::Checkpoint { at } | Event::Exited { at } if moved.is_empty() => {
                return (phrases::WALK.with("at", at), vec![at]);
            }
            Event::Checkpoint { .. } | Event::Exited { .. } => break,
        }
    }
    (phrases::CLEAR.into(), moved.into_iter().map(|(_, now)| now).collect())
}
