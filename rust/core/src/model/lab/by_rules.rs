//! The explorer that any kind's rules make.

use super::effect::Effect;
use super::explorer::{Arrival, Explorer};
use crate::basics::seen::Seen;
use crate::basics::{Budget, Data, Exhausted};
use crate::model::Kind;
use crate::model::search::footprint;

/// The bytes of a state that add a unit to the work of a move, and the commands listed in a unit.
const BYTES_PER_WORK: u64 = 64;
const COMMANDS_PER_WORK: u64 = 16;

/// It goes on past [`Kind::is_lost`], since what can be done in a lost position is still a fact.
pub(super) struct ByRules<'p, K: Kind> {
    puzzle: &'p K::Puzzle,
    seen: Seen<K::State, ()>,
    state_bytes: u64,
    entered: u32,
    commands: Vec<K::Command>,
    reached: [K::State; 1],
    /// Whether `reached` is still a copy of the entered state, as it is after a refusal.
    is_spare: bool,
}

impl<'p, K: Kind> ByRules<'p, K> {
    pub fn new(puzzle: &'p K::Puzzle) -> Self {
        let start = K::start(puzzle);
        Self {
            puzzle,
            seen: Seen::new(vec![start.clone()], ()),
            state_bytes: footprint(&start),
            entered: 0,
            commands: Vec::new(),
            reached: [start],
            is_spare: false,
        }
    }
}

impl<K: Kind> Explorer for ByRules<'_, K> {
    fn enter(&mut self, position: u32, budget: &mut Budget) -> Result<u32, Exhausted> {
        (self.entered, self.is_spare) = (position, false);
        self.commands = K::commands(self.puzzle, &self.seen.state(position)[0]);
        budget.spend(self.commands.len() as u64 / COMMANDS_PER_WORK)?;
        Ok(self.commands.len() as u32)
    }

    fn step(
        &mut self,
        number: u32,
        effect: &mut Effect,
        budget: &mut Budget,
    ) -> Result<Arrival, Exhausted> {
        budget.spend(1 + self.state_bytes / BYTES_PER_WORK)?;
        let ([state], entered) = (&mut self.reached, &self.seen.state(self.entered)[0]);
        if !self.is_spare {
            state.clone_from(entered);
        }
        let events = K::apply(self.puzzle, state, &self.commands[number as usize]);
        self.is_spare = events.is_err() || state == entered;
        let Some(events) = events.ok().filter(|_| !self.is_spare) else {
            return Ok(Arrival::Nowhere);
        };
        effect.clear();
        K::LAB.effect(self.puzzle, &events, effect);
        if K::is_solved(self.puzzle, state) {
            return Ok(Arrival::Win);
        }
        Arrival::among(&mut self.seen, &self.reached, self.state_bytes, budget)
    }

    fn command(&self, number: u32) -> Data {
        Data::of(&self.commands[number as usize])
    }

    fn number_of(&mut self, command: &Data) -> Option<u32> {
        self.commands.push(command.parse().ok()?);
        Some(self.commands.len() as u32 - 1)
    }

    fn estimate(&mut self, _: &mut Budget) -> Result<u32, Exhausted> {
        Ok(K::estimate(self.puzzle, &self.reached[0]))
    }
}
