//! How hard and how good a board is. It is made of facts about the board, whatever search finds them.

use super::blobs::{Blobs, HOLE};
use super::frozen::{greedy_moves, wins};
use super::rules::{Mode, Puzzle};
use super::{solve, spot};
use crate::basics::{Budget, Exhausted};
use crate::model::{Rating, Solution};

/// Version 2. It also asks whether the goal can be reached by filling one spot over and over.
pub(super) fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> {
    let first = version_1(puzzle, budget)?;
    let Some(optimum) = first.metric("optimum") else { return Ok(first) };
    let [slack, tried, winning, greedy, blobs] =
        ["slack", "first_moves", "winning_first_moves", "greedy_moves", "blobs"]
            .map(|name| first.metric(name).unwrap_or(0.0));
    let spots = match puzzle.mode {
        Mode::Corner => 1,
        mode => spot::winning(&Blobs::of(&puzzle.cells), mode, optimum as u32, usize::MAX, budget)?,
    };
    let Rating { quality, mut metrics, .. } = first;
    metrics.push(("winning_spots", spots as f64));

    let narrowness = 1.0 - winning / tried.max(1.0);
    let size = 0.66 * Rating::saturate(slack, 2.0)
        + 0.2 * Rating::saturate(optimum, 6.0)
        + 0.3 * Rating::saturate(blobs, 25.0)
        + 0.12 * narrowness * narrowness;
    // Each of the two tricks that reaches the goal takes a share away, as does each move of grace.
    let past_greedy = if greedy > optimum { 1.0 } else { 0.8 };
    let past_one_spot = if spots == 0 { 1.0 } else { 0.62 + 0.08 / spots as f64 };
    let grace = puzzle.limit.map_or(3.0, |limit| (f64::from(limit) - optimum).min(3.0));
    let difficulty = size * past_greedy * past_one_spot * (1.0 - 0.08 * grace);
    let has_idea = spots == 0 || puzzle.mode == Mode::Corner;
    Ok(Rating::new(difficulty, 0.85 * quality + 0.15 * f64::from(has_idea), metrics))
}

pub(super) fn version_1(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> {
    let blobs = Blobs::of(&puzzle.cells);
    let colors = blobs.colors() as f64;
    let mut metrics = vec![("colors", colors), ("blobs", blobs.list.len() as f64)];
    let optimum = match solve::solve(puzzle, &puzzle.start(), budget) {
        Solution::Solved { commands, optimal: true } => commands.len() as u32,
        Solution::Unsolvable => return Ok(Rating::new(1.0, 0.0, metrics)),
        _ => return Err(Exhausted),
    };
    let slack = f64::from(optimum) + 1.0 - colors;
    let (mut winning, mut tried) = (0u32, 0u32);
    for fill in blobs.joining_fills(puzzle.mode == Mode::Corner) {
        winning += u32::from(wins(&puzzle.cells, &blobs, fill, puzzle.mode, optimum, budget)?);
        tried += 1;
    }
    let greedy = greedy_moves(&puzzle.cells, puzzle.mode, budget)?;
    metrics.extend([
        ("optimum", optimum.into()),
        ("slack", slack),
        ("first_moves", tried.into()),
        ("winning_first_moves", winning.into()),
        ("greedy_moves", greedy.into()),
    ]);

    let narrowness = 1.0 - f64::from(winning) / f64::from(tried.max(1));
    let is_tricky = f64::from(greedy > optimum);
    let grace = puzzle.limit.map_or(3, |limit| (limit - optimum).min(3));
    let strict = 0.6 * Rating::saturate(slack, 2.0)
        + 0.15 * Rating::saturate(optimum.into(), 6.0)
        + 0.2 * narrowness * narrowness
        + 0.15 * is_tricky;
    // A good board looks designed, shares its area among the colors, and has a choice that matters.
    let area = puzzle.cells.values().iter().filter(|&&color| color != HOLE).count() as f64;
    let in_specks =
        blobs.list.iter().map(|blob| blob.area).filter(|&cells| cells < 3).sum::<usize>() as f64;
    let share =
        |color| puzzle.cells.values().iter().filter(|&&other| other == color).count() as f64 / area;
    let evenness = (1.0 - puzzle.colors().map(|color| share(color) * share(color)).sum::<f64>())
        * colors
        / (colors - 1.0).max(1.0);
    let quality =
        0.25 * (1.0 - in_specks / area) + 0.3 * evenness + 0.3 * narrowness + 0.15 * is_tricky;
    Ok(Rating::new(strict * (1.0 - 0.1 * f64::from(grace)), quality, metrics))
}
