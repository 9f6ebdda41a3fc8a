//! Breadth-first search of a whole space, or of a corridor along a known path.

use std::hash::Hash;

use super::space::{Path, Reached, Space, hold};
use crate::basics::seen::{Link, Seen, StateId};
use crate::basics::{Budget, Exhausted};

/// The first of the shortest paths, in the order of the moves. Nothing if no path wins.
pub(crate) fn breadth_first<S: Space>(
    space: &mut S,
    budget: &mut Budget,
) -> Result<Option<Path>, Exhausted> {
    within(space, None, budget)
}

/// The states that are at most `width` moves from one on a path.
pub(super) struct Corridor<Word> {
    path: Seen<Word, ()>,
    width: u32,
}

impl<Word: Clone + Hash + Eq> Corridor<Word> {
    pub fn along<S: Space<Word = Word>>(
        space: &mut S,
        path: &[u32],
        width: u32,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let mut state = space.start();
        let mut states = Seen::of_any_lengths(state.clone(), ());
        for &number in path {
            space.enter(&state);
            if let Reached::State = space.step(number, budget)? {
                state = space.reached().to_vec();
                if let Err(unseen) = states.find(&state) {
                    states.add(unseen, state.iter().cloned(), Link { parent: 0, step: () });
                }
            }
        }
        Ok(Self { path: states, width })
    }
}

pub(super) fn within<S: Space>(
    space: &mut S,
    corridor: Option<&Corridor<S::Word>>,
    budget: &mut Budget,
) -> Result<Option<Path>, Exhausted> {
    // The states in the order found are also the queue.
    let mut seen = Seen::of_any_lengths(space.start(), 0);
    // In a corridor, how far each state is from the path.
    let mut strays = vec![0_u32];
    let mut parent: StateId = 0;
    while (parent as usize) < seen.len() {
        for step in 0..space.enter(seen.state(parent)) {
            match space.step(step, budget)? {
                Reached::Nothing => continue,
                Reached::Win => return Ok(Some(path_through(&seen, parent, step))),
                Reached::State => {}
            }
            let state = space.reached();
            let Err(unseen) = seen.find(state) else { continue };
            if let Some(Corridor { path, width }) = corridor {
                let stray = if path.find(state).is_ok() { 0 } else { strays[parent as usize] + 1 };
                if stray > *width {
                    continue;
                }
                strays.push(stray);
            }
            seen.add(unseen, state.iter().cloned(), Link { parent, step });
            budget.spend(1)?;
        }
        hold(space, &seen, 4 * strays.len() as u64, budget)?;
        parent += 1;
    }
    Ok(None)
}

/// The moves that lead to `parent`, and then `last`.
fn path_through<Word: Hash + Eq>(seen: &Seen<Word, u32>, parent: StateId, last: u32) -> Path {
    seen.path_to(parent).into_iter().map(|id| seen.link(id).step).chain([last]).collect()
}
