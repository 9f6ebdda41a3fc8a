//! Finds some win fast. Three orders take turns at choosing the next state, since each is led astray by
//! puzzles that another finds easy. None drops a state, so running out of them proves that nothing wins.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::novelty::Novelty;
use super::space::{Estimate, Path, Reached, Space, hold, path_through};
use crate::basics::seen::{Link, Seen, StateId};
use crate::basics::{Budget, Exhausted};

const ORDERS: usize = 3;
/// What a state takes besides its place in the store: a key in each queue, which may be half empty, and
/// its depth.
const STATE_BYTES: u64 = ORDERS as u64 * 12 + 4;
/// A depth that says that its state has been expanded.
const EXPANDED: u32 = u32::MAX;

pub(super) fn best_first<S: Space>(
    space: &mut S,
    budget: &mut Budget,
) -> Result<Option<Path>, Exhausted> {
    let mut seen = Seen::of_any_lengths(space.start(), 0);
    let mut queues = [(); ORDERS].map(|()| Queue::of_start());
    let mut depths = vec![0];
    let mut novelty = Novelty::new();
    let (mut before, mut features, mut fresh) = (Vec::new(), Vec::new(), Vec::new());
    for turn in (0..ORDERS).cycle() {
        let Some(parent) = queues[turn].pop(|id| depths[id as usize] != EXPANDED) else { break };
        let depth = std::mem::replace(&mut depths[parent as usize], EXPANDED) + 1;
        space.features(seen.state(parent), &mut before);
        for step in 0..space.enter(seen.state(parent)) {
            match space.step(step, budget)? {
                Reached::Nothing => continue,
                Reached::Win => return Ok(Some(path_through(&seen, parent, step))),
                Reached::State => {}
            }
            let Err(unseen) = seen.find(space.reached()) else { continue };
            let id = seen.add(unseen, space.reached().iter().cloned(), Link { parent, step });
            depths.push(depth);
            budget.spend(2)?;

            let estimate = space.estimate(budget)?;
            space.features(space.reached(), &mut features);
            fresh.clear();
            fresh.extend(features.iter().filter(|feature| before.binary_search(feature).is_err()));
            let keys = [
                newest_and_nearest(novelty.rank(estimate.left, &fresh, &features), estimate),
                novelty.rarity(estimate.left, &fresh),
                shortest_in_all(depth, estimate),
            ];
            queues.iter_mut().zip(keys).for_each(|(queue, key)| queue.push(key, id));
        }
        hold(space, &seen, Novelty::BYTES + STATE_BYTES * seen.len() as u64, budget)?;
    }
    Ok(None)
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
