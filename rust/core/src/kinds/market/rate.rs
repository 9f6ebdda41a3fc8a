//! How hard and how good a market is.

use std::cmp::Reverse;

use super::rules::{Command, Puzzle, Wishes};
use super::sample::{GAMES, Sample};
use super::{count, hint, solve};
use crate::basics::{Budget, Exhausted};
use crate::model::Rating;

/// A market with more positions than this has its win chance estimated.
const MOST_POSITIONS: usize = 200_000;
/// What is left of the difficulty of a market that the one trick wins.
const TRICK_SHARE: f64 = 0.75;

/// What is counted along a line of play.
#[derive(Default)]
struct Line {
    moves: f64,
    choices: f64,
    traps: f64,
    /// The taps whose color is that of the tap before.
    repeats: f64,
}

/// Version 2. It estimates for large markets, and a market that one trick wins is easier.
pub(super) fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> {
    let Rating { difficulty, quality, mut metrics } =
        match count::odds_if_small(puzzle, MOST_POSITIONS, budget)? {
            Some(odds) => scores(puzzle, odds.random_win_chance, hinted_line(puzzle, budget)?),
            None => estimate(puzzle, budget)?,
        };
    let is_trick = greedy_wins(puzzle);
    metrics.push(("greedy_wins", is_trick.into()));
    Ok(Rating::new(difficulty * if is_trick { TRICK_SHARE } else { 1.0 }, quality, metrics))
}

/// Version 1: exact, or there is no rating.
pub(super) fn version_1(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> {
    let chance = count::odds(puzzle, budget)?.random_win_chance;
    Ok(scores(puzzle, chance, hinted_line(puzzle, budget)?))
}

/// Whether it wins always to serve the paying animal that is nearest to leaving, and of those the one that pays most.
fn greedy_wins(puzzle: &Puzzle) -> bool {
    let mut state = puzzle.start();
    loop {
        let delay = |&animal: &usize| {
            let reward = &puzzle.animals()[animal].reward;
            (reward.is_empty(), puzzle.wants(&state, animal).count(), Reverse(reward.len()))
        };
        let Some(animal) = puzzle.takers(&state).min_by_key(delay) else {
            return state.is_solved();
        };
        puzzle.apply(&mut state, Command::give(animal)).expect("a taker wants the color");
    }
}

fn hinted_line(puzzle: &Puzzle, budget: &mut Budget) -> Result<Line, Exhausted> {
    let mut line = Line::default();
    let mut state = puzzle.start();
    let mut previous = None;
    loop {
        let (safe, losing) = hint::sort_takers(puzzle, &state, budget)?;
        let Some(&animal) = safe.first() else { return Ok(line) };
        line.moves += 1.0;
        line.choices += f64::from(safe.len() + losing.len() > 1);
        line.traps += f64::from(!losing.is_empty());
        line.repeats += f64::from(previous == state.queue.front().copied());
        previous = state.queue.front().copied();
        puzzle.apply(&mut state, Command::give(animal)).expect("a safe taker wants the color");
    }
}

/// Rates by seeded games of random taps, since a market of this size has too many lines to follow.
fn estimate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> {
    let mut sample = Sample::new(puzzle, puzzle.start());
    let mut all = Line::default();
    let mut wins = 0;
    for _ in 0..GAMES {
        let mut previous = None;
        let is_won = sample.play(budget, |state, takers, _| {
            let color = state.queue.front().copied();
            all.moves += 1.0;
            all.choices += f64::from(takers.len() > 1);
            all.repeats += f64::from(previous == color);
            previous = color;
        })?;
        wins += u32::from(is_won);
    }
    if wins == 0 && solve::leaving_order(puzzle, &puzzle.start(), budget)?.is_none() {
        return Ok(scores(puzzle, 0.0, Line::default()));
    }
    // Each lost game met at least one trap. The counts are scaled to the length of a win.
    all.traps = f64::from(GAMES - wins).min(all.choices);
    let moves = f64::from(puzzle.start().wanted.count());
    let scaled = |count: f64| count * moves / all.moves.max(1.0);
    let line = Line {
        moves,
        choices: scaled(all.choices),
        traps: scaled(all.traps),
        repeats: scaled(all.repeats),
    };
    // A chance of 0 would say that nothing wins.
    let mut rating = scores(puzzle, f64::from(wins).max(0.5) / f64::from(GAMES), line);
    rating.metrics.push(("sampled_games", GAMES.into()));
    Ok(rating)
}

fn scores(puzzle: &Puzzle, chance: f64, Line { moves, choices, traps, repeats }: Line) -> Rating {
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
        return Rating::new(1.0, 0.0, metrics);
    }
    let difficulty = 0.85 * (1.0 - chance.sqrt()) + 0.15 * Rating::saturate(moves, 12.0);
    // A good market mixes real choices with easy taps, lets choices matter, and keeps changing color.
    let choice_share = choices / moves;
    let mix = 4.0 * choice_share * (1.0 - choice_share);
    let quality = 0.35 * mix + 0.35 * traps / choices.max(1.0) + 0.3 * (1.0 - repeats / moves);
    Rating::new(difficulty, quality, metrics)
}
