//! The shortest flood from the corner, by A* with the relaxed game as its bound.

use std::slice;

use super::cost;
use super::graph::{Front, Graph};
use crate::basics::seen::{Link, Seen, StateId};
use crate::basics::{Budget, Exhausted};

/// The most floods that the store makes room for before it has seen any.
const MOST_EXPECTED: usize = 1 << 14;

/// The move that led to a flood.
#[derive(Clone, Copy)]
struct Step {
    /// The moves so far.
    moves: u16,
    /// The position in the graph's colors.
    color: u8,
    /// Whether it was one of several.
    was_choice: bool,
}

/// A flood that waits to be expanded, and how it was reached.
#[derive(Clone, Copy)]
struct Node {
    id: StateId,
    link: Link<Step>,
}

/// The fills of a shortest flood of at most `limit` moves, if there is one.
pub fn shortest<const N: usize>(
    graph: &Graph<N>,
    limit: u32,
    budget: &mut Budget,
) -> Result<Option<Vec<(usize, u8)>>, Exhausted> {
    let no_step = Step { moves: 0, color: 0, was_choice: false };
    let expected = graph.neighbors.len().pow(2).min(MOST_EXPECTED);
    let mut search = Search {
        graph,
        seen: Seen::with_capacity(vec![graph.front_at(0)], no_step, expected),
        open: vec![Vec::new(); limit as usize + 1],
        nodes: 1,
    };
    search.open[0].push(Node { id: 0, link: search.seen.link(0) });
    let unit = graph.unit();
    for bound in 0..search.open.len() {
        while let Some(node) = search.open[bound].pop() {
            if search.front(node.id).rest.is_empty() {
                return Ok(Some(search.fills_to(node.id)));
            }
            budget.spend(unit)?;
            budget.hold(search.nodes, cost::corner_node_bytes(N))?;
            search.expand(node, bound);
        }
    }
    Ok(None)
}

struct Search<'a, const N: usize> {
    graph: &'a Graph<N>,
    seen: Seen<Front<N>, Step>,
    /// Nodes by their bound. The newest goes first, which dives at the goal once the bound is right.
    open: Vec<Vec<Node>>,
    /// How many have ever been open.
    nodes: usize,
}

impl<const N: usize> Search<'_, N> {
    #[inline]
    fn front(&self, id: StateId) -> Front<N> {
        self.seen.state(id)[0]
    }

    #[inline]
    fn expand(&mut self, node: Node, bound: usize) {
        let (graph, last) = (self.graph, node.link.step);
        let front = self.front(node.id);
        let touched_before = self.front(node.link.parent).touched;
        let only = graph.removable(front);
        for color in only.map_or(0..graph.colors.len(), |only| only..only + 1) {
            let taken = graph.colors[color].1 & front.touched;
            // If the last move brought no blob of this color into touch, then playing the two the other way
            // round takes at least as much. Drop this order if that takes more, or else by color.
            let could_swap =
                only.is_none() && last.was_choice && (taken - touched_before).is_empty();
            if taken.is_empty() || could_swap && color < last.color.into() {
                continue;
            }
            let next = graph.advance(front, taken);
            if could_swap && next.touched.intersects(&graph.colors[usize::from(last.color)].1) {
                continue;
            }
            let step =
                Step { moves: last.moves + 1, color: color as u8, was_choice: only.is_none() };
            self.offer(next, Link { parent: node.id, step }, bound);
        }
    }

    /// Opens a flood, unless it cannot end within the limit or has been reached as soon before.
    #[inline]
    fn offer(&mut self, front: Front<N>, link: Link<Step>, bound: usize) {
        let moves = link.step.moves;
        let own_bound = usize::from(moves) + self.graph.relaxed_moves(front, |_| ()) as usize;
        if own_bound >= self.open.len() {
            return;
        }
        let id = match self.seen.find(slice::from_ref(&front)) {
            Ok(twin) if self.seen.link(twin).step.moves <= moves => return,
            Ok(twin) => {
                self.seen.relink(twin, link);
                twin
            }
            Err(unseen) => self.seen.add(unseen, [front], link),
        };
        self.nodes += 1;
        self.open[own_bound.max(bound)].push(Node { id, link });
    }

    fn fills_to(&self, last: StateId) -> Vec<(usize, u8)> {
        let color = |id| self.graph.colors[usize::from(self.seen.link(id).step.color)].0;
        self.seen.path_to(last).into_iter().map(|id| (0, color(id))).collect()
    }
}
