//! Solving on the graph of blobs: a quick solution first, then a proof that it is shortest, or a better one.

mod beam;
mod corner;
mod free;
mod graph;

use std::ops::RangeInclusive;

use graph::Graph;

use super::blobs::Blobs;
use super::rules::{Command, Mode, Puzzle, State};
use crate::basics::bits::with_words;
use crate::basics::{Budget, Exhausted};
use crate::model::Solution;

/// Blobs and their new colors.
pub(super) type Fills = Vec<(usize, u8)>;

const NARROW_BEAM: usize = 8;

/// Runs code with the blobs as a graph of the narrowest bitsets that hold them.
macro_rules! with_graph {
    ($blobs:expr, $graph:ident => $code:expr) => {
        with_words!($blobs.list.len(), [1, 2, 3, 6, 16] or 64, N => {
            let $graph = Graph::<N>::new($blobs);
            $code
        })
    };
}

pub(super) fn solve(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Solution<Command> {
    let blobs = Blobs::of(&state.cells);
    let limit = puzzle.moves_left(state).unwrap_or(u32::MAX);
    let found =
        with_graph!(&blobs, graph => best_effort(graph, &blobs, puzzle.mode, limit, budget));
    found.map(|(blob, color)| puzzle.fill(&blobs, blob, color))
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
        let quick = is_costly.then(|| quick(&graph, blobs, mode, NARROW_BEAM, budget)).transpose()?;
        match quick.filter(|fills| (1..=most as usize).contains(&fills.len())) {
            Some(fills) => {
                let to_beat = fills.len() as u32 - 1;
                Ok(prove(&graph, blobs, mode, fewest.min(to_beat)..=to_beat, budget)?.or(Some(fills)))
            }
            None => prove(&graph, blobs, mode, likely, budget),
        }
    })
}

/// A quick, fine measure of how hard a board is, from its best start.
pub(super) fn depth(blobs: &Blobs, mode: Mode) -> u32 {
    with_graph!(blobs, graph => starts(blobs, mode).map(|blob| graph.distance(graph.front_at(blob))).min().unwrap_or(0))
}

fn starts(blobs: &Blobs, mode: Mode) -> std::ops::Range<usize> {
    0..if mode == Mode::Corner { 1 } else { blobs.list.len() }
}

fn best_effort<const N: usize>(
    mut graph: Graph<N>,
    blobs: &Blobs,
    mode: Mode,
    limit: u32,
    budget: &mut Budget,
) -> Solution<(usize, u8)> {
    if mode == Mode::Corner {
        graph.tabulate();
    }
    let graph = &graph;
    let quick = |width, budget: &mut Budget| quick(graph, blobs, mode, width, budget);
    let before = budget.spent();
    let Ok::<_, Exhausted>(mut best) = quick(NARROW_BEAM, budget) else { return Solution::Unknown };
    let narrow_work = budget.spent() - before;

    let to_beat = limit.min((best.len() as u32).saturating_sub(1));
    let optimal = match budget
        .share(budget.left() / 4 * 3, |share| prove(graph, blobs, mode, 0..=to_beat, share))
    {
        Ok(Some(shorter)) => return Solution::Solved { commands: shorter, optimal: true },
        Ok(None) => true,
        Err(Exhausted) => {
            // The rest of the budget goes to the widest beam that it pays for.
            let affordable = (budget.left() / 2 / narrow_work).saturating_mul(NARROW_BEAM as u64);
            let fits = budget.memory() / (800 * N as u64 + 16 * best.len() as u64);
            let wide = quick(affordable.min(fits).clamp(1, 20_000) as usize, budget);
            best = wide.into_iter().chain([best]).min_by_key(Vec::len).unwrap_or_default();
            false
        }
    };
    match best.len() as u64 <= limit.into() {
        true => Solution::Solved { commands: best, optimal },
        false if optimal => Solution::Unsolvable,
        false => Solution::Unknown,
    }
}

fn quick<const N: usize>(
    graph: &Graph<N>,
    blobs: &Blobs,
    mode: Mode,
    width: usize,
    budget: &mut Budget,
) -> Result<Fills, Exhausted> {
    let line = beam::beam(graph, starts(blobs, mode), width, budget)?;
    Ok(line.colors.iter().map(|&color| (line.blob, color)).collect())
}

fn prove<const N: usize>(
    graph: &Graph<N>,
    blobs: &Blobs,
    mode: Mode,
    likely: RangeInclusive<u32>,
    budget: &mut Budget,
) -> Result<Option<Fills>, Exhausted> {
    if mode == Mode::Corner {
        let colors = corner::shortest(graph, *likely.end(), budget)?;
        return Ok(colors.map(|colors| colors.into_iter().map(|color| (0, color)).collect()));
    }
    // A move removes at most one color. Each further move multiplies the work, so the limit rises in steps.
    let fewest = (graph.colors.len() as u32 - 1).max(*likely.start());
    (fewest..=*likely.end())
        .find_map(|limit| free::shortest(graph, blobs, limit, budget).transpose())
        .transpose()
}
