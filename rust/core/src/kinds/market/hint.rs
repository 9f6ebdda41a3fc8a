//! Which animal to tap, and why.

use super::rules::{Command, Puzzle, State, cell_of};
use super::{phrases, solve};
use crate::basics::{Budget, Exhausted};
use crate::model::Advice;

pub(super) fn hint(
    puzzle: &Puzzle,
    state: &State,
    budget: &mut Budget,
) -> Result<Advice<Command>, Exhausted> {
    if let Some((color, given, wanted)) = solve::imbalance(puzzle, state) {
        let reason =
            phrases::UNBALANCED.with("color", color).with("given", given).with("wanted", wanted);
        return Ok(Advice::Lost { reason, cells: Vec::new() });
    }
    let (safe, losing) = sort_takers(puzzle, state, budget)?;
    let (Some(&animal), Some(&color)) = (safe.first(), state.queue.front()) else {
        return Ok(Advice::Lost { reason: phrases::RUNS_DRY.into(), cells: Vec::new() });
    };

    let mut cells = vec![cell_of(animal)];
    let reason = match losing.first() {
        None if safe.len() == 1 => phrases::ONLY_TAKER.with("color", color),
        None => phrases::ANY_TAKER.with("color", color),
        // A safe tap with the last color must bring a reward, or the queue would be dry.
        Some(_) if state.queue.len() == 1 => phrases::REWARD_NEEDED
            .with("color", color)
            .with("reward", &puzzle.animals()[animal].reward),
        Some(&other) => {
            cells.push(cell_of(other));
            phrases::OTHER_STRANDS.with("color", color).with("other", other)
        }
    };
    Ok(Advice::Play {
        command: Command::give(animal),
        reason: reason.with("animal", animal),
        cells,
    })
}

/// The takers of the current color that keep the puzzle winnable, and those that lose it.
pub(super) fn sort_takers(
    puzzle: &Puzzle,
    state: &State,
    budget: &mut Budget,
) -> Result<(Vec<usize>, Vec<usize>), Exhausted> {
    let (mut safe, mut losing) = (Vec::new(), Vec::new());
    for animal in puzzle.takers(state) {
        let mut next = state.clone();
        let wins = puzzle.apply(&mut next, Command::give(animal)).is_ok()
            && solve::leaving_order(puzzle, &next, budget)?.is_some();
        if wins {
            safe.push(animal);
        } else {
            losing.push(animal);
        }
    }
    Ok((safe, losing))
}
