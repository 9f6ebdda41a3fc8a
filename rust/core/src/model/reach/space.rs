//! What a search needs to know of a puzzle.

use std::hash::Hash;

use crate::basics::seen::Seen;
use crate::basics::{Budget, Exhausted};

/// The number of each move among those of its state.
pub(crate) type Path = Vec<u32>;

pub(crate) enum Reached {
    /// The move was refused, changed nothing, or plainly lost.
    Nothing,
    State,
    Win,
}

/// A guess at how far a win is. Smaller is nearer, and it need not be true.
#[derive(Clone, Copy, Default)]
pub(crate) struct Estimate {
    /// What is left to do.
    pub left: u32,
    /// How far the player is from doing any of it.
    pub approach: u32,
}

/// The states of one puzzle, from one that is not won. Each is a slice of words, of any length.
pub(crate) trait Space {
    type Word: Clone + Hash + Eq;
    type Command;

    fn start(&self) -> Vec<Self::Word>;

    /// The bytes of a word, with what it owns. They must be the same at any word size.
    fn word_bytes(&self) -> u64;

    /// The bytes that the space itself holds.
    fn own_bytes(&self) -> u64 {
        0
    }

    /// Makes `state` the one to move from, and gives the number of its moves.
    fn enter(&mut self, state: &[Self::Word]) -> u32;

    /// Tries a move from the entered state, and pays for the work.
    fn step(&mut self, number: u32, budget: &mut Budget) -> Result<Reached, Exhausted>;

    /// The state that the last step reached.
    fn reached(&self) -> &[Self::Word];

    /// Whether the last step changed nothing but where the player is.
    fn has_only_walked(&self) -> bool {
        false
    }

    /// Of the state that the last step reached.
    fn estimate(&mut self, budget: &mut Budget) -> Result<Estimate, Exhausted>;

    /// Lists the small facts that hold in `state`, such as that a box is in some cell, in rising order.
    fn features(&self, state: &[Self::Word], features: &mut Vec<u32>);

    /// The commands of a path that a search has found.
    fn commands(&mut self, path: &[u32]) -> Vec<Self::Command>;
}

/// Fails if `seen`, with `more` bytes beside it, passes the budget's memory.
pub(super) fn hold<S: Space, Step: Copy>(
    space: &S,
    seen: &Seen<S::Word, Step>,
    more: u64,
    budget: &mut Budget,
) -> Result<(), Exhausted> {
    let bytes = seen.bytes(space.word_bytes()) + more;
    // Lists that grow leave holes behind them, until they are large enough to get pages of their own.
    let holes = (bytes / 2).min(48 << 20);
    budget.hold_bytes(seen.len(), bytes + holes + space.own_bytes())
}
