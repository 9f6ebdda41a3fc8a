//! What can be done by filling the same spot at every move, which is the first trick that players find.

use rustc_hash::FxHashMap;

use super::blobs::Blobs;
use super::frozen::{Front, Graph};
use super::rules::Mode;
use crate::basics::bits::with_words;
use crate::basics::{Budget, Exhausted};

/// The number of blobs from which the board can be flooded in `moves`, counting no further than `enough`.
pub(super) fn winning(
    blobs: &Blobs,
    mode: Mode,
    moves: u32,
    enough: usize,
    budget: &mut Budget,
) -> Result<usize, Exhausted> {
    with_words!(blobs.list.len(), [1, 2, 6] or 64, N => {
        let graph = Graph::<N>::new(blobs);
        let mut search = Search { graph: &graph, too_few: FxHashMap::default(), won_by: Vec::new(), budget };
        let mut found = 0;
        for blob in 0..if mode == Mode::Corner { 1 } else { blobs.list.len() } {
            if found < enough && search.floods(graph.front_at(blob), moves)? {
                found += 1;
            }
        }
        Ok(found)
    })
}

/// The first blob from which the board can be flooded in `moves`, and the colors to fill it with.
pub(super) fn first_win(
    blobs: &Blobs,
    moves: u32,
    budget: &mut Budget,
) -> Result<Option<(usize, Vec<u8>)>, Exhausted> {
    with_words!(blobs.list.len(), [1, 2, 6] or 64, N => {
        let graph = Graph::<N>::new(blobs);
        let mut search = Search { graph: &graph, too_few: FxHashMap::default(), won_by: Vec::new(), budget };
        for blob in 0..blobs.list.len() {
            if search.floods(graph.front_at(blob), moves)? {
                return Ok(Some((blob, search.won_by.into_iter().rev().collect())));
            }
        }
        Ok(None)
    })
}

struct Search<'a, const N: usize> {
    graph: &'a Graph<N>,
    /// For each flood that failed, the most moves that it had.
    too_few: FxHashMap<Front<N>, u32>,
    /// The colors of the floods that won, the last move first.
    won_by: Vec<u8>,
    budget: &'a mut Budget,
}

impl<const N: usize> Search<'_, N> {
    fn floods(&mut self, front: Front<N>, moves: u32) -> Result<bool, Exhausted> {
        if front.rest.is_empty() {
            return Ok(true);
        }
        let graph = self.graph;
        self.budget.spend(graph.unit())?;
        if graph.relaxed_moves(front, |_| ()) > moves
            || self.too_few.get(&front).is_some_and(|&had| had >= moves)
        {
            return Ok(false);
        }
        for color in graph.removable(front).map_or(0..graph.colors.len(), |only| only..only + 1) {
            let taken = graph.colors[color].1 & front.touched;
            if !taken.is_empty() && self.floods(graph.advance(front, taken), moves - 1)? {
                self.won_by.push(graph.colors[color].0);
                return Ok(true);
            }
        }
        self.too_few.insert(front, moves);
        self.budget.hold(self.too_few.len(), 2 * size_of::<(Front<N>, u64)>() as u64)?;
        Ok(false)
    }
}
