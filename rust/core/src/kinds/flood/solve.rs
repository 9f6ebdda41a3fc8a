//! Solving on the graph of blobs: a quick solution first, then a proof that it is shortest, or a better one.
//!
//! No generator runs this, and the rating takes only the proven optimum from it, so it is free to change.

use super::blobs::Blobs;
use super::frozen::{self, Graph, NARROW_BEAM, corner};
use super::rules::{Command, Mode, Puzzle, State};
use crate::basics::bits::with_words;
use crate::basics::{Budget, Exhausted};
use crate::model::Solution;

const WIDEST_BEAM: u64 = 20_000;
/// What a beam holds for each unit of its width: for each word of a set, and for each move.
const BEAM_WORD_BYTES: u64 = 800;
const BEAM_MOVE_BYTES: u64 = 16;

pub(super) fn solve(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Solution<Command> {
    let blobs = Blobs::of(&state.cells);
    let limit = puzzle.moves_left(state).unwrap_or(u32::MAX);
    let found = with_words!(blobs.list.len(), [1, 2, 3, 4, 6, 16] or 64, N => {
        best_effort(Graph::<N>::new(&blobs), &blobs, puzzle.mode, limit, budget)
    });
    found.map(|(blob, color)| puzzle.fill(&blobs, blob, color))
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
    let before = budget.spent();
    let Ok(mut best) = frozen::quick(&graph, blobs, mode, NARROW_BEAM, budget) else {
        return Solution::Unknown;
    };
    let narrow_work = budget.spent() - before;

    let to_beat = limit.min((best.len() as u32).saturating_sub(1));
    let proof = budget.share(budget.left() / 4 * 3, |share| match mode {
        Mode::Corner => corner::shortest(&graph, to_beat, corner::node_bytes::<N>(), share),
        Mode::Free => frozen::prove_free(&graph, blobs, 0..=to_beat, share),
    });
    let optimal = match proof {
        Ok(Some(shorter)) => return Solution::Solved { commands: shorter, optimal: true },
        Ok(None) => true,
        Err(Exhausted) => {
            // The rest of the budget goes to the widest beam that it pays for.
            let affordable = (budget.left() / 2 / narrow_work).saturating_mul(NARROW_BEAM as u64);
            let bytes_each = BEAM_WORD_BYTES * N as u64 + BEAM_MOVE_BYTES * best.len() as u64;
            let width = affordable.min(budget.memory() / bytes_each).clamp(1, WIDEST_BEAM);
            if let Ok(wide) = frozen::quick(&graph, blobs, mode, width as usize, budget)
                && wide.len() <= best.len()
            {
                best = wide;
            }
            false
        }
    };
    match best.len() as u64 <= limit.into() {
        true => Solution::Solved { commands: best, optimal },
        false if optimal => Solution::Unsolvable,
        false => Solution::Unknown,
    }
}
