//! Finds some win fast. Three orders take turns at choosing the next state, since each is led astray by
//! puzzles that another finds easy. Running out of states proves that nothing wins, unless the
//! estimate has dropped some.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::novelty::Novelty;
use super::space::{Estimate, Path, Reached, Space, hold};
use super::stroll::Stroll;
use crate::basics::seen::{Link, Seen, StateId};
use crate::basics::{Budget, Exhausted};

const ORDERS: usize = 3;
/// What a state takes besides its place in the store: a key in each queue, which may be half empty, and
/// its depth.
const STATE_BYTES: u64 = ORDERS as u64 * 12 + 4;
/// A depth that says that its state has been expanded.
const EXPANDED: u32 = u32::MAX;

/// Where the moves from a state's parent lie in the list of all.
#[derive(Clone, Copy)]
struct Moves {
    start: u32,
    end: u32,
}

pub(super) fn best_first<S: Space>(
    space: &mut S,
    budget: &mut Budget,
) -> Result<Option<Path>, Exhausted> {
    let mut seen = Seen::of_any_lengths(space.start(), Moves { start: 0, end: 0 });
    let mut all_moves = Path::new();
    let mut queues = [(); ORDERS].map(|()| Queue::of_start());
    let mut depths = vec![0];
    let mut ranker = Ranker::new();
    let mut has_dropped = false;
    for turn in (0..ORDERS).cycle() {
        let Some(parent) = queues[turn].pop(|id| depths[id as usize] != EXPANDED) else { break };
        let depth = std::mem::replace(&mut depths[parent as usize], EXPANDED) + 1;
        space.features(seen.state(parent), &mut ranker.before);
        let mut stroll = Stroll::new(space, seen.state(parent));
        loop {
            // A stored state that the stroll comes to is expanded by it, unless that was done before.
            let claim = |state: &[S::Word]| match seen.find(state) {
                Ok(id) => std::mem::replace(&mut depths[id as usize], EXPANDED) != EXPANDED,
                Err(_) => true,
            };
            match stroll.next_deed(space, budget, claim)? {
                Reached::Nothing => break,
                Reached::State => {}
                Reached::Win => {
                    let steps = seen.path_to(parent).into_iter().map(|id| seen.link(id).step);
                    let mut path: Path = steps
                        .flat_map(|it| &all_moves[it.start as usize..it.end as usize])
                        .copied()
                        .collect();
                    stroll.write_moves(&mut path);
                    return Ok(Some(path));
                }
            }
            let Err(unseen) = seen.find(space.reached()) else { continue };
            let Some(keys) = ranker.keys(space, depth, budget)? else {
                has_dropped = true;
                continue;
            };
            let start = all_moves.len() as u32;
            stroll.write_moves(&mut all_moves);
            let step = Moves { start, end: all_moves.len() as u32 };
            let id = seen.add(unseen, space.reached().iter().cloned(), Link { parent, step });
            depths.push(depth);
            for (queue, key) in queues.iter_mut().zip(keys) {
                queue.push(key, id);
            }
        }
        let beside = Novelty::BYTES + STATE_BYTES * seen.len() as u64 + 4 * all_moves.len() as u64;
        hold(space, &seen, beside, budget)?;
    }
    if has_dropped { Err(Exhausted) } else { Ok(None) }
}

struct Ranker {
    novelty: Novelty,
    /// The features of the state being expanded, of the one reached, and those that only the second has.
    before: Vec<u32>,
    features: Vec<u32>,
    fresh: Vec<u32>,
}

impl Ranker {
    fn new() -> Self {
        Self {
            novelty: Novelty::new(),
            before: Vec::new(),
            features: Vec::new(),
            fresh: Vec::new(),
        }
    }

    /// The reached state's place in each order, unless the estimate has no hope of it.
    fn keys<S: Space>(
        &mut self,
        space: &mut S,
        depth: u32,
        budget: &mut Budget,
    ) -> Result<Option<[u32; ORDERS]>, Exhausted> {
        budget.spend(2)?;
        let estimate = space.estimate(budget)?;
        if estimate.left == u32::MAX {
            return Ok(None);
        }
        space.features(space.reached(), &mut self.features);
        self.fresh.clear();
        self.fresh.extend(self.features.iter().filter(|it| self.before.binary_search(it).is_err()));
        let rank = self.novelty.rank(estimate.left, &self.fresh, &self.features);
        let rarity = self.novelty.rarity(estimate.left, &self.fresh);
        Ok(Some([newest_and_nearest(rank, estimate), rarity, shortest_in_all(depth, estimate)]))
    }
}

/// Best-first width search: by novelty, and then by the estimate.
fn newest_and_nearest(rank: u8, Estimate { left, approach }: Estimate) -> u32 {
    const FURTHEST: u32 = (1 << 30) - 1;
    u32::from(rank) << 30 | left.saturating_mul(2).saturating_add(approach).min(FURTHEST)
}

/// Weighted A*, which comes back to early choices when a promising line leads nowhere.
fn shortest_in_all(depth: u32, Estimate { left, approach }: Estimate) -> u32 {
    left.saturating_mul(3).saturating_add(approach).saturating_add(depth)
}

/// States by a key, and the oldest first among equals.
struct Queue(BinaryHeap<Reverse<u64>>);

impl Queue {
    fn of_start() -> Self {
        Self(BinaryHeap::from([Reverse(0)]))
    }

    fn push(&mut self, key: u32, id: StateId) {
        self.0.push(Reverse(u64::from(key) << 32 | u64::from(id)));
    }

    fn pop(&mut self, is_wanted: impl Fn(StateId) -> bool) -> Option<StateId> {
        std::iter::from_fn(|| self.0.pop())
            .map(|Reverse(entry)| entry as StateId)
            .find(|&id| is_wanted(id))
    }
}
