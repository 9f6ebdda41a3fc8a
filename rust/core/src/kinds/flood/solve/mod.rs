//! Solving on the graph of blobs: a quick solution first, then a proof that it is shortest, or a better one.
//!
//! No generator runs this, and the rating takes only the proven optimum from it, so it is free to change.

mod corner;
mod leaders;
mod map;
mod relaxed;

use map::Map;

use super::blobs::Blobs;
use super::frozen::{self, Fills, Graph, NARROW_BEAM};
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
    if (limit as usize) < blobs.colors() - 1 {
        return Solution::Unsolvable;
    }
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
    let is_enough = |best: &Fills, budget: &Budget| {
        budget.stops_at_first() && best.len() as u64 <= limit.into()
    };
    // Runs a beam of up to `width`, as far as `work` and the memory pay for it.
    let widen = |best: &mut Fills, width: u64, work: u64, budget: &mut Budget| {
        let affordable = (work / narrow_work).saturating_mul(NARROW_BEAM as u64);
        let bytes_each = BEAM_WORD_BYTES * N as u64 + BEAM_MOVE_BYTES * best.len() as u64;
        let width = width.min(affordable).min(budget.memory() / bytes_each) as usize;
        if width > NARROW_BEAM
            && !is_enough(best, budget)
            && let Ok(wide) = frozen::quick(&graph, blobs, mode, width, budget)
            && wide.len() <= best.len()
        {
            *best = wide;
        }
    };
    if mode == Mode::Corner {
        widen(&mut best, width_before_proof(blobs), budget.left() / 16, budget);
    }
    if is_enough(&best, budget) {
        // A move removes at most one color.
        return Solution::Solved { optimal: best.len() < blobs.colors(), commands: best };
    }

    let to_beat = limit.min((best.len() as u32).saturating_sub(1));
    let proof = budget.share(budget.left() / 4 * 3, |share| match mode {
        Mode::Corner => prove_corner(blobs, to_beat, share),
        Mode::Free => frozen::prove_free(&graph, blobs, 0..=to_beat, share),
    });
    let optimal = match proof {
        Ok(Some(shorter)) => return Solution::Solved { commands: shorter, optimal: true },
        Ok(None) => true,
        Err(Exhausted) => {
            widen(&mut best, WIDEST_BEAM, budget.left() / 2, budget);
            false
        }
    };
    match best.len() as u64 <= limit.into() {
        true => Solution::Solved { commands: best, optimal },
        false if optimal => Solution::Unsolvable,
        false => Solution::Unknown,
    }
}

/// Each move too many in the solution to beat makes the proof several times dearer. So where the proof is
/// long a wider beam pays: none on 14x14 in six colors, and about 100 on 19x19.
fn width_before_proof(blobs: &Blobs) -> u64 {
    ((blobs.list.len() * blobs.colors()) as u64 / 100).pow(4) / 500
}

fn prove_corner(
    blobs: &Blobs,
    limit: u32,
    budget: &mut Budget,
) -> Result<Option<Fills>, Exhausted> {
    let colors = with_words!(map::bits_for(blobs), [3, 5, 12] or 65, N => {
        corner::shortest(&Map::<N>::new(blobs), limit, budget)?
    });
    Ok(colors.map(|colors| colors.into_iter().map(|color| (0, color)).collect()))
}
