//! Takes a whole walk, and the deed that ends it, as one step. Most moves of many puzzles only walk, and
//! the states on the way are then never stored or ranked.

use super::space::{Path, Reached, Space};
use crate::basics::seen::{Link, Seen, StateId};
use crate::basics::{Budget, Exhausted};

/// Where walking reaches more states than this, as with several players, each further one is a deed.
const MOST_STATES: usize = 200;

/// The states that walking reaches from one, and a cursor over all of their moves.
pub(super) struct Stroll<Word> {
    states: Seen<Word, u32>,
    from: StateId,
    moves: std::ops::Range<u32>,
    last_move: u32,
}

impl<Word: Clone + std::hash::Hash + Eq> Stroll<Word> {
    pub fn new<S: Space<Word = Word>>(space: &mut S, start: &[Word]) -> Self {
        Self {
            moves: 0..space.enter(start),
            states: Seen::of_any_lengths(start.to_vec(), 0),
            from: 0,
            last_move: 0,
        }
    }

    /// Goes on to the next move that is more than a walk. The space then holds what it reached.
    /// `goes_on` is asked of each state that is walked to.
    pub fn next_deed<S: Space<Word = Word>>(
        &mut self,
        space: &mut S,
        budget: &mut Budget,
        mut goes_on: impl FnMut(&[Word]) -> bool,
    ) -> Result<Reached, Exhausted> {
        loop {
            let Some(step) = self.moves.next() else {
                self.from += 1;
                if self.from as usize >= self.states.len() {
                    return Ok(Reached::Nothing);
                }
                self.moves = 0..space.enter(self.states.state(self.from));
                continue;
            };
            self.last_move = step;
            match space.step(step, budget)? {
                Reached::Nothing => {}
                Reached::State if space.has_only_walked() => {
                    match self.states.find(space.reached()) {
                        Ok(_) => {}
                        Err(_) if self.states.len() >= MOST_STATES => return Ok(Reached::State),
                        Err(unseen) if goes_on(space.reached()) => {
                            self.states.add(
                                unseen,
                                space.reached().iter().cloned(),
                                Link { parent: self.from, step },
                            );
                            budget.spend(1)?;
                        }
                        Err(_) => {}
                    }
                }
                deed => return Ok(deed),
            }
        }
    }

    /// Adds the moves of the last deed, with the walk before it.
    pub fn write_moves(&self, moves: &mut Path) {
        moves
            .extend(self.states.path_to(self.from).into_iter().map(|id| self.states.link(id).step));
        moves.push(self.last_move);
    }
}
