//! The positions of a level, by number, for tools that do not know its kind.

use std::hash::Hash;

use super::effect::Effect;
use crate::basics::seen::{Link, Seen};
use crate::basics::{Budget, Data, Exhausted};

/// Where a move led.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It was refused, or changed nothing.
    Nowhere,
    At(u32),
    Win,
}

/// Plays moves from any position met so far. The start is 0, and the rest are numbered as they are met.
pub trait Explorer {
    /// Makes `position` the one to move from, and gives the number of its moves.
    fn enter(&mut self, position: u32, budget: &mut Budget) -> Result<u32, Exhausted>;

    /// Tries a move from the entered position, and says in `effect` what it did.
    fn step(
        &mut self,
        number: u32,
        effect: &mut Effect,
        budget: &mut Budget,
    ) -> Result<Arrival, Exhausted>;

    /// The command of a move from the entered position.
    fn command(&self, number: u32) -> Data;

    /// The number by which to try `command` from the entered position.
    fn number_of(&mut self, command: &Data) -> Option<u32>;

    /// A guess at how far a win is from where the last step led, or from the start before any step.
    fn estimate(&mut self, budget: &mut Budget) -> Result<u32, Exhausted>;
}

impl Arrival {
    /// The arrival at `state`, which is numbered now if it is new.
    pub(crate) fn among<Word: Clone + Hash + Eq>(
        seen: &mut Seen<Word, ()>,
        state: &[Word],
        word_bytes: u64,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let link = Link { parent: 0, step: () };
        let id = seen.find(state).unwrap_or_else(|new| seen.add(new, state.iter().cloned(), link));
        // As much again is left for the moves between the positions.
        budget.hold_bytes(seen.len(), 2 * seen.bytes(word_bytes))?;
        Ok(Self::At(id))
    }
}
