//! Seeded games of random taps, for markets that have too many lines to follow. Version 2 of the rating
//! is made from them, so they never change.

use smallvec::SmallVec;

use super::rules::{Command, Puzzle, State};
use crate::basics::{Budget, Exhausted, Rng};

/// The games in a sample. The standard error of their win chance is under 0.008.
pub(super) const GAMES: u32 = 4000;

pub(super) struct Sample<'a> {
    puzzle: &'a Puzzle,
    start: State,
    rng: Rng,
}

impl<'a> Sample<'a> {
    pub fn new(puzzle: &'a Puzzle, start: State) -> Self {
        Self { puzzle, start, rng: Rng::new(0) }
    }

    /// Plays the next game, and says whether it was won. Before each tap, `on_tap` gets the position, the
    /// animals that could take its color, and the one that will.
    pub fn play(
        &mut self,
        budget: &mut Budget,
        mut on_tap: impl FnMut(&State, &[usize], usize),
    ) -> Result<bool, Exhausted> {
        let mut state = self.start.clone();
        loop {
            budget.spend(1)?;
            let takers: SmallVec<[usize; 16]> = self.puzzle.takers(&state).collect();
            let Some(animal) = self.rng.pick(&takers) else { return Ok(state.is_solved()) };
            on_tap(&state, &takers, animal);
            self.puzzle.apply(&mut state, Command::give(animal)).expect("a taker wants the color");
        }
    }

    /// The taps of the first game that wins, if one does.
    pub fn first_win(mut self, budget: &mut Budget) -> Result<Option<Vec<Command>>, Exhausted> {
        for _ in 0..GAMES {
            let mut taps = Vec::new();
            if self.play(budget, |_, _, animal| taps.push(Command::give(animal)))? {
                return Ok(Some(taps));
            }
        }
        Ok(None)
    }
}
