//! The solver. It searches through the compiled rules, and knows nothing of any one game.

mod distances;
mod estimate;
mod explore;
mod turns;

pub(super) use explore::explore;
use turns::Turns;
pub(super) use turns::work_to_fit;

use super::engine::{Program, Purpose};
use super::rules::{Command, Puzzle, State};
use crate::basics::Budget;
use crate::model::Solution;
use crate::model::reach::{Space, breadth_first, reach};

pub(super) fn solve(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Solution<Command> {
    search(puzzle, state, budget, |turns, budget| reach(turns, budget, prove))
}

/// Gives only proven answers. Of the shortest solutions, it gives the first in the order of the inputs.
pub(super) fn shortest(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Solution<Command> {
    search(puzzle, state, budget, prove)
}

fn prove(turns: &mut Turns<'_>, budget: &mut Budget) -> Solution<Command> {
    let found = breadth_first(turns, budget);
    Solution::shortest(found.map(|path| path.map(|path| turns.commands(&path))))
}

/// Searches without what cannot affect a win, and again with everything if that proves unsafe.
fn search(
    puzzle: &Puzzle,
    state: &State,
    budget: &mut Budget,
    method: fn(&mut Turns<'_>, &mut Budget) -> Solution<Command>,
) -> Solution<Command> {
    if state.is_won {
        return Solution::Solved { commands: Vec::new(), optimal: true };
    } else if puzzle.why_unsearchable().is_some() {
        return Solution::Unknown;
    }
    let (scene, restart_point) = (puzzle.scene(state), puzzle.restart_scene(state));
    for purpose in [Purpose::Search, Purpose::Play] {
        let program = Program::new(&puzzle.game, &scene, &restart_point, purpose);
        if budget.spend(work_to_fit(&program)).is_err() {
            break;
        }
        let mut turns = Turns::new(puzzle, &program, [&scene, &restart_point], &state.dice);
        let solution = method(&mut turns, budget);
        if turns.has_doubt
            || program.is_partial
                && solution.is_solved()
                && !wins(puzzle, state, solution.commands())
        {
            continue;
        }
        return match solution {
            Solution::Solved { commands, .. } if turns.has_skipped => {
                Solution::Solved { commands, optimal: false }
            }
            Solution::Unsolvable if turns.has_skipped => Solution::Unknown,
            solution => solution,
        };
    }
    Solution::Unknown
}

/// Something that was left out may keep a chain going for ever, and play then refuses the move.
fn wins(puzzle: &Puzzle, state: &State, commands: &[Command]) -> bool {
    let mut state = state.clone();
    commands.iter().all(|&command| puzzle.apply(&mut state, command).is_ok()) && state.is_won
}
