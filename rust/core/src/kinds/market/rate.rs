//! How hard and how good a market is.

use smallvec::SmallVec;

use super::rules::{Command, Puzzle, Wishes};
use super::{count, hint, solve};
use crate::basics::{Budget, Exhausted, Rng};
use crate::model::Rating;

/// The work that the exact chance may take. It is part of version 2 of the rating.
const EXACT_WORK: u64 = 500_000;
/// The games of random taps behind an estimate. The chance's standard error is then under 0.008.
const SAMPLED_GAMES: u32 = 4000;
/// The work for proving that a market which no sampled game won cannot be won.
const DISPROOF_WORK: u64 = 500_000;

/// What is counted along a line of play.
#[derive(Default)]
struct Line {
    moves: f64,
    choices: f64,
    traps: f64,
    /// The taps whose color is that of the tap before.
    repeats: f64,
}

/// Version 2: exact where that is cheap, and estimated elsewhere.
pub(super) fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> {
    let before = budget.spent();
    match budget.share(EXACT_WORK, |share| count::odds(puzzle, share)) {
        Ok(odds) => Ok(scores(puzzle, odds.random_win_chance, hinted_line(puzzle, budget)?)),
        // A small budget must not change the scores.
        Err(Exhausted) if budget.spent() - before < EXACT_WORK => Err(Exhausted),
        Err(Exhausted) => estimate(puzzle, budget),
    }
}

/// Version 1: exact, or there is no rating.
pub(super) fn rate_exactly(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> {
    let chance = count::odds(puzzle, budget)?.random_win_chance;
    Ok(scores(puzzle, chance, hinted_line(puzzle, budget)?))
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

/// Rates by seeded games of random taps, since even solving a market of this size may cost too much.
fn estimate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> {
    let mut rng = Rng::new(0);
    let mut all = Line::default();
    let mut wins = 0;
    for _ in 0..SAMPLED_GAMES {
        wins += u32::from(random_game(puzzle, &mut rng, &mut all, budget)?);
    }
    if wins == 0 {
        let order = budget
            .share(DISPROOF_WORK, |share| solve::leaving_order(puzzle, &puzzle.start(), share));
        match order {
            Ok(None) => return Ok(scores(puzzle, 0.0, Line::default())),
            Err(Exhausted) => budget.spend(1)?,
            Ok(Some(_)) => {}
        }
    }
    // Each lost game met at least one trap. The counts are scaled to the length of a win.
    all.traps = f64::from(SAMPLED_GAMES - wins).min(all.choices);
    let moves = f64::from(puzzle.start().wanted.count());
    let scaled = |count: f64| count * moves / all.moves.max(1.0);
    let line = Line {
        moves,
        choices: scaled(all.choices),
        traps: scaled(all.traps),
        repeats: scaled(all.repeats),
    };
    // A chance of 0 would say that nothing wins.
    let mut rating = scores(puzzle, f64::from(wins).max(0.5) / f64::from(SAMPLED_GAMES), line);
    rating.metrics.push(("sampled_games", SAMPLED_GAMES.into()));
    Ok(rating)
}

/// Adds one game to the counts, and says whether it was won.
fn random_game(
    puzzle: &Puzzle,
    rng: &mut Rng,
    all: &mut Line,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    let mut state = puzzle.start();
    let mut previous = None;
    loop {
        budget.spend(1)?;
        let takers: SmallVec<[usize; 16]> = puzzle.takers(&state).collect();
        let Some(animal) = rng.pick(&takers) else { return Ok(state.is_solved()) };
        all.moves += 1.0;
        all.choices += f64::from(takers.len() > 1);
        all.repeats += f64::from(previous == state.queue.front().copied());
        previous = state.queue.front().copied();
        puzzle.apply(&mut state, Command::give(animal)).expect("a taker wants the color");
    }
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
