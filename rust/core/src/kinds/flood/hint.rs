//! Which blob to fill, and why.

use super::blobs::Blobs;
use super::phrases;
use super::rules::{Command, Event, Puzzle, State};
use crate::basics::Reason;
use crate::model::{Advice, Solution};

/// A removal that is more moves away than this is no aim that a player can hold in mind.
const IN_SIGHT: usize = 3;

pub(super) fn explain(
    puzzle: &Puzzle,
    state: &State,
    solution: Solution<Command>,
) -> Advice<Command> {
    let blobs = Blobs::of(&state.cells);
    if solution == Solution::Unsolvable {
        let (moves, colors) = (puzzle.moves_left(state), blobs.colors());
        let has_too_few = moves.is_some_and(|moves| (moves as usize) < colors - 1);
        let phrase = if has_too_few { phrases::TOO_FEW_MOVES } else { phrases::TOO_SCATTERED };
        let reason = phrase.with("moves", moves).with("colors", colors);
        return Advice::Lost { reason, cells: Vec::new() };
    }
    let purpose = purpose(puzzle, state, &blobs, solution.commands());
    let mut advice = Advice::from_solution(solution);
    if let Advice::Play { command, reason, cells } = &mut advice {
        let events = puzzle.apply(&mut state.clone(), *command).unwrap_or_default();
        if let Some(Event::Filled { cells: filled, .. }) = events.into_iter().next() {
            *cells = filled;
        }
        if let Some(purpose) = purpose {
            *reason = purpose;
        }
    }
    advice
}

/// What the first move does, or sets up. None if it joins nothing and removes nothing.
fn purpose(puzzle: &Puzzle, state: &State, before: &Blobs, plan: &[Command]) -> Option<Reason> {
    let (later_moves, removed) = first_removal(puzzle, state.clone(), plan)?;
    match later_moves {
        0 => return Some(phrases::REMOVES.with("color", removed)),
        1 if before.count_of(removed) > 1 => return Some(phrases::GATHERS.with("color", removed)),
        _ => {}
    }
    let &[
        first @ Command::Fill { at, color },
        Command::Fill { at: next_at, color: next_color },
        ..,
    ] = plan
    else {
        return None;
    };
    let mut played = state.clone();
    puzzle.apply(&mut played, first).ok()?;
    let after = Blobs::of(&played.cells);
    let joined = Some(1 + before.list.len() - after.list.len()).filter(|&joined| joined > 1)?;

    let blob_at = |blobs: &Blobs, cell| blobs.of_cell[state.cells.index_of(cell)?].map(usize::from);
    let reach = |blobs: &Blobs| {
        let beside = blobs.neighbors(blob_at(blobs, at)?);
        Some(beside.filter(|&other| blobs.list[other].color == next_color).count())
    };
    let reason = if color == removed && (2..=IN_SIGHT).contains(&later_moves) {
        phrases::STARTS_GATHERING.with("color", removed).with("moves", later_moves)
    } else if blob_at(&after, at) == blob_at(&after, next_at) && reach(&after) > reach(before) {
        phrases::SETS_UP_JOIN.with("color", next_color).with("next", reach(&after))
    } else {
        phrases::SETS_UP_REMOVAL.with("color", removed).with("moves", later_moves + 1)
    };
    Some(reason.with("blobs", joined))
}

/// The moves that come before the first one to remove a color, and that color.
fn first_removal(puzzle: &Puzzle, mut state: State, plan: &[Command]) -> Option<(usize, u8)> {
    plan.iter().enumerate().find_map(|(moves, &command)| {
        match puzzle.apply(&mut state, command).ok()?.pop()? {
            Event::ColorRemoved { color } => Some((moves, color)),
            Event::Filled { .. } => None,
        }
    })
}
