//! Which blob to fill, and why.

use super::blobs::Blobs;
use super::rules::{Command, Event, Puzzle, State};
use super::{phrases, solve};
use crate::basics::{Budget, Phrase};
use crate::model::{Advice, Solution};

pub(super) fn hint(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Advice<Command> {
    let blobs = Blobs::of(&state.cells);
    let (moves, colors) = (puzzle.moves_left(state), blobs.colors());
    let lost = |phrase: Phrase| Advice::Lost {
        reason: phrase.with("moves", moves).with("colors", colors),
        cells: Vec::new(),
    };
    if moves.is_some_and(|moves| (moves as usize) < colors - 1) {
        return lost(phrases::TOO_FEW_MOVES);
    }
    let solution = solve::solve(puzzle, state, budget);
    if solution == Solution::Unsolvable {
        return lost(phrases::TOO_SCATTERED);
    }

    let mut after = state.clone();
    let events: Vec<Vec<Event>> = solution
        .commands()
        .iter()
        .take(2)
        .filter_map(|&command| puzzle.apply(&mut after, command).ok())
        .collect();
    let removed_by = |step: usize| match events.get(step)?.last()? {
        &Event::ColorRemoved { color } => Some(color),
        _ => None,
    };
    let mut advice = Advice::from_solution(solution);
    if let Advice::Play { reason, cells, .. } = &mut advice
        && let Some(Event::Filled { cells: filled, .. }) =
            events.first().and_then(|events| events.first())
    {
        cells.clone_from(filled);
        match (removed_by(0), removed_by(1)) {
            (Some(color), _) => *reason = phrases::REMOVES.with("color", color),
            (None, Some(color)) if blobs.count_of(color) > 1 => {
                *reason = phrases::GATHERS.with("color", color)
            }
            _ => {}
        }
    }
    advice
}
