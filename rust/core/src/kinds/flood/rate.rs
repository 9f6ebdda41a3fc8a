//! How hard and how good a board is.

use super::blobs::{Blobs, HOLE};
use super::rules::{Mode, Puzzle};
use super::solve;
use crate::basics::{Budget, Exhausted, Grid};
use crate::model::{Rating, Solution};

pub(super) fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> {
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

fn filled(cells: &Grid<u8>, blobs: &Blobs, (blob, color): (usize, u8)) -> Grid<u8> {
    let paint =
        |(&old, &of): (&u8, &Option<u16>)| if of == Some(blob as u16) { color } else { old };
    Grid::new(cells.width(), cells.values().iter().zip(&blobs.of_cell).map(paint).collect())
}

/// Whether a first move lies on a shortest solution.
pub(super) fn wins(
    cells: &Grid<u8>,
    blobs: &Blobs,
    fill: (usize, u8),
    mode: Mode,
    optimum: u32,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    budget.spend(cells.area() as u64 / 16)?;
    let left = optimum - 1;
    Ok(solve::within(&Blobs::of(&filled(cells, blobs, fill)), mode, left..=left, budget)?.is_some())
}

/// The moves of a player who removes a color when that is possible, and otherwise joins the most blobs, then the most cells.
pub(super) fn greedy_moves(
    cells: &Grid<u8>,
    mode: Mode,
    budget: &mut Budget,
) -> Result<u32, Exhausted> {
    let (mut cells, mut moves) = (cells.clone(), 0);
    loop {
        budget.spend(cells.area() as u64 / 8)?;
        let blobs = Blobs::of(&cells);
        let counts: Vec<usize> = (0..10).map(|color| blobs.count_of(color)).collect();
        let gain = |&(blob, color): &(usize, u8)| {
            let beside = blobs.neighbors(blob).map(|other| &blobs.list[other]);
            let (blob, joined) = (&blobs.list[blob], beside.filter(|other| other.color == color));
            let size: usize = joined.clone().chain([blob]).map(|blob| blob.area).sum();
            (counts[usize::from(blob.color)] == 1, joined.count(), size)
        };
        let Some(fill) = blobs.joining_fills(mode == Mode::Corner).max_by_key(gain) else {
            return Ok(moves);
        };
        cells = filled(&cells, &blobs, fill);
        moves += 1;
    }
}
