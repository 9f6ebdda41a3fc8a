//! How hard and how good a market is.

use super::rules::{Command, Puzzle, Wishes};
use super::{count, hint};
use crate::basics::{Budget, Exhausted};
use crate::model::Rating;

/// The work that the exact chance may take. It is part of version 2 of the rating.
const EXACT_WORK: u64 = 500_000;

/// Version 2: the win chance is exact where that is cheap, and estimated elsewhere.
pub(super) fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> {
    let before = budget.spent();
    match budget.share(EXACT_WORK, |share| count::odds(puzzle, share)) {
        Ok(odds) => with_chance(puzzle, odds.random_win_chance, budget),
        // A small budget must not change the scores.
        Err(Exhausted) if budget.spent() - before < EXACT_WORK => Err(Exhausted),
        Err(Exhausted) => {
            let mut rating =
                with_chance(puzzle, count::estimated_win_chance(puzzle, budget)?, budget)?;
            rating.metrics.push(("sampled_games", count::SAMPLED_GAMES.into()));
            Ok(rating)
        }
    }
}

/// Version 1: the win chance is exact, or there is no rating.
pub(super) fn rate_exactly(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> {
    with_chance(puzzle, count::odds(puzzle, budget)?.random_win_chance, budget)
}

fn with_chance(puzzle: &Puzzle, chance: f64, budget: &mut Budget) -> Result<Rating, Exhausted> {
    // The line that hints would take.
    let (mut moves, mut choices, mut traps, mut repeats) = (0.0, 0.0, 0.0, 0.0);
    let mut state = puzzle.start();
    let mut previous = None;
    loop {
        let (safe, losing) = hint::sort_takers(puzzle, &state, budget)?;
        let Some(&animal) = safe.first() else { break };
        moves += 1.0;
        choices += f64::from(safe.len() + losing.len() > 1);
        traps += f64::from(!losing.is_empty());
        repeats += f64::from(previous == state.queue.front().copied());
        previous = state.queue.front().copied();
        puzzle.apply(&mut state, Command::give(animal)).expect("a safe taker wants the color");
    }

    let colors = puzzle.wishes_for.iter().filter(|&&wishes| wishes != Wishes::EMPTY).count() as f64;
    let metrics = vec![
        ("random_win_chance", chance),
        ("animals", puzzle.animals().len() as f64),
        ("colors", colors),
        ("moves", moves),
        ("choices", choices),
        ("traps", traps),
    ];
    if chance == 0.0 {
        return Ok(Rating::new(1.0, 0.0, metrics));
    }
    let difficulty = 0.85 * (1.0 - chance.sqrt()) + 0.15 * Rating::saturate(moves, 12.0);
    // A good market mixes real choices with easy taps, lets choices matter, and keeps changing color.
    let choice_share = choices / moves;
    let mix = 4.0 * choice_share * (1.0 - choice_share);
    let quality = 0.35 * mix + 0.35 * traps / choices.max(1.0) + 0.3 * (1.0 - repeats / moves);
    Ok(Rating::new(difficulty, quality, metrics))
}
