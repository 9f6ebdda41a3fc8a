//! The searches that released generators run. **Their results and their work never change.**
//!
//! A generator drops a board whose search takes too much work, so every share code depends on which
//! positions these searches visit and on what [`cost`] charges for them. They may get faster. A search
//! that prunes more, or goes in another order, belongs to the solver, which is free to use these or not.

mod beam;
mod corner;
pub mod cost;
mod free;
mod graph;
mod largest;

use std::ops::{Range, RangeInclusive};

pub use graph::{Front, Graph};

use super::blobs::{Blobs, COLORS};
use super::rules::Mode;
use crate::basics::bits::with_words;
use crate::basics::{Budget, Exhausted, Grid};

/// Blobs and their new colors.
pub(super) type Fills = Vec<(usize, u8)>;

/// The width of the beam that finds a first solution.
pub(super) const NARROW_BEAM: usize = 8;

/// Runs code with the blobs as a graph. The width of its sets is part of the costs.
macro_rules! with_graph {
    ($blobs:expr, $graph:ident => $code:expr) => {
        with_words!($blobs.list.len(), [1, 2, 3, 6, 16] or 64, N => {
            let $graph = Graph::<N>::new($blobs);
            $code
        })
    };
}

/// A shortest solution, if one takes no more moves than the end of `likely`. The search starts from the
/// start of that range, which need not be a true bound.
pub(super) fn within(
    blobs: &Blobs,
    mode: Mode,
    likely: RangeInclusive<u32>,
    budget: &mut Budget,
) -> Result<Option<Fills>, Exhausted> {
    with_graph!(blobs, graph => prove(&graph, blobs, mode, likely, budget))
}

/// [`within`], for a board that is expected to have such a solution. Finding one by the exact search costs
/// several times as much as showing that there is no shorter one, so the beam tries first.
pub(super) fn expected_within(
    blobs: &Blobs,
    mode: Mode,
    likely: RangeInclusive<u32>,
    budget: &mut Budget,
) -> Result<Option<Fills>, Exhausted> {
    with_graph!(blobs, graph => {
        let (fewest, most) = (*likely.start(), *likely.end());
        let is_costly = mode == Mode::Free && fewest as usize > graph.colors.len();
        if is_costly {
            let found = quick(&graph, blobs, mode, NARROW_BEAM, budget)?;
            if (1..=most as usize).contains(&found.len()) {
                let to_beat = found.len() as u32 - 1;
                let shorter = prove(&graph, blobs, mode, fewest.min(to_beat)..=to_beat, budget)?;
                return Ok(shorter.or(Some(found)));
            }
        }
        prove(&graph, blobs, mode, likely, budget)
    })
}

/// A quick, fine measure of how hard a board is, from its best start.
pub(super) fn depth(blobs: &Blobs, mode: Mode) -> u32 {
    with_graph!(blobs, graph => {
        let distances = starts(blobs, mode).map(|blob| graph.distance(graph.front_at(blob)));
        distances.min().unwrap_or(0)
    })
}

fn starts(blobs: &Blobs, mode: Mode) -> Range<usize> {
    0..if mode == Mode::Corner { 1 } else { blobs.list.len() }
}

/// A good solution, with no proof.
pub(super) fn quick<const N: usize>(
    graph: &Graph<N>,
    blobs: &Blobs,
    mode: Mode,
    width: usize,
    budget: &mut Budget,
) -> Result<Fills, Exhausted> {
    beam::beam(graph, starts(blobs, mode), width, budget)
}

fn prove<const N: usize>(
    graph: &Graph<N>,
    blobs: &Blobs,
    mode: Mode,
    likely: RangeInclusive<u32>,
    budget: &mut Budget,
) -> Result<Option<Fills>, Exhausted> {
    match mode {
        Mode::Corner => corner::shortest(graph, *likely.end(), budget),
        Mode::Free => prove_free(graph, blobs, likely, budget),
    }
}

pub(super) fn prove_free<const N: usize>(
    graph: &Graph<N>,
    blobs: &Blobs,
    likely: RangeInclusive<u32>,
    budget: &mut Budget,
) -> Result<Option<Fills>, Exhausted> {
    // A move removes at most one color. Each further move multiplies the work, so the limit rises in steps.
    let fewest = (graph.colors.len() as u32 - 1).max(*likely.start());
    for limit in fewest..=*likely.end() {
        if let Some(fills) = free::shortest(graph, blobs, limit, budget)? {
            return Ok(Some(fills));
        }
    }
    Ok(None)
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
    budget.spend(cost::first_move(cells.area()))?;
    let left = optimum - 1;
    Ok(within(&Blobs::of(&filled(cells, blobs, fill)), mode, left..=left, budget)?.is_some())
}

/// The moves of a player who removes a color when that is possible, and otherwise joins the most blobs, then the most cells.
pub(super) fn greedy_moves(
    cells: &Grid<u8>,
    mode: Mode,
    budget: &mut Budget,
) -> Result<u32, Exhausted> {
    let (mut cells, mut moves) = (cells.clone(), 0);
    loop {
        budget.spend(cost::greedy_move(cells.area()))?;
        let blobs = Blobs::of(&cells);
        let counts: Vec<usize> = (0..COLORS as u8).map(|color| blobs.count_of(color)).collect();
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

#[cfg(test)]
mod tests {
    use super::{Blobs, Budget, Grid, Mode, expected_within};
    use crate::Rng;

    #[test]
    fn the_work_of_each_search_is_as_released() {
        let work = |side: usize, mode, most| {
            let mut rng = Rng::new(1);
            let cells = Grid::new(side, (0..side * side).map(|_| rng.below(5) as u8).collect());
            let mut budget = Budget::default();
            expected_within(&Blobs::of(&cells), mode, 5..=most, &mut budget).unwrap();
            (budget.spent(), budget.positions())
        };
        let found = [work(6, Mode::Free, 9), work(11, Mode::Free, 10), work(13, Mode::Corner, 30)];
        assert_eq!(found, [(431, 107), (3_308_306, 81_925), (814, 2427)]);
    }
}
