//! The shortest flood from the corner, by A* with the relaxed game as its bound.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use super::graph::{Front, Graph};
use crate::basics::{Budget, Exhausted};

#[derive(Clone, Copy)]
struct Node<const N: usize> {
    front: Front<N>,
    parent: u32,
    moves: u16,
    /// The position in the graph's colors of the move that led here.
    color: u8,
    /// Whether that move was one of several.
    was_choice: bool,
}

/// The colors of a shortest flood of at most `limit` moves, if there is one.
pub fn shortest<const N: usize>(
    graph: &Graph<N>,
    limit: u32,
    budget: &mut Budget,
) -> Result<Option<Vec<u8>>, Exhausted> {
    let root = Node { front: graph.front_at(0), parent: 0, moves: 0, color: 0, was_choice: false };
    let mut nodes = vec![root];
    let mut seen: HashTable<u32> =
        HashTable::with_capacity(graph.neighbors.len().pow(2).min(1 << 14));
    // Open nodes by their bound. The newest goes first, which dives at the goal once the bound is right.
    let mut open: Vec<Vec<u32>> = vec![Vec::new(); limit as usize + 1];
    open[0].push(0);
    let (unit, bytes_each) = (graph.unit(), 32 * N as u64 + 32);

    for bound in 0..open.len() {
        while let Some(id) = open[bound].pop() {
            let node = nodes[id as usize];
            if node.front.rest.is_empty() {
                let line =
                    std::iter::successors(Some(node), |node| Some(nodes[node.parent as usize]))
                        .take(node.moves.into());
                let mut colors: Vec<u8> =
                    line.map(|node| graph.colors[usize::from(node.color)].0).collect();
                colors.reverse();
                return Ok(Some(colors));
            }
            budget.spend(unit)?;
            budget.hold(nodes.len(), bytes_each)?;
            let only = graph.removable(node.front);
            let touched_before = nodes[node.parent as usize].front.touched;
            for color in only.map_or(0..graph.colors.len(), |only| only..only + 1) {
                let taken = graph.colors[color].1 & node.front.touched;
                // If the last move brought no blob of this color into touch, then playing the two the other way
                // round takes at least as much. Drop this order if that takes more, or else by color.
                let could_swap =
                    only.is_none() && node.was_choice && (taken - touched_before).is_empty();
                if taken.is_empty() || could_swap && color < node.color.into() {
                    continue;
                }
                let front = graph.advance(node.front, taken);
                if could_swap && front.touched.intersects(&graph.colors[usize::from(node.color)].1)
                {
                    continue;
                }
                let child = Node {
                    front,
                    parent: id,
                    moves: node.moves + 1,
                    color: color as u8,
                    was_choice: only.is_none(),
                };
                let child_bound =
                    (u32::from(child.moves) + graph.relaxed_moves(front, |_| ())) as usize;
                if child_bound >= open.len() {
                    continue;
                }
                let rest_of = |&id: &u32| nodes[id as usize].front.rest;
                let is_same = |id: &u32| {
                    (rest_of(id) - front.rest).is_empty() && (front.rest - rest_of(id)).is_empty()
                };
                let child_id = nodes.len() as u32;
                match seen.entry(FxBuildHasher.hash_one(front.rest), is_same, |id| {
                    FxBuildHasher.hash_one(rest_of(id))
                }) {
                    Entry::Occupied(twin) if nodes[*twin.get() as usize].moves <= child.moves => {
                        continue;
                    }
                    Entry::Occupied(mut twin) => *twin.get_mut() = child_id,
                    Entry::Vacant(place) => drop(place.insert(child_id)),
                }
                nodes.push(child);
                open[child_bound.max(bound)].push(child_id);
            }
        }
    }
    Ok(None)
}
