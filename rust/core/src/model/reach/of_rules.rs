//! The space that any kind's rules make.

use std::hash::{Hash, Hasher};

use super::reach;
use super::space::{Estimate, Reached, Space};
use crate::basics::{Budget, Exhausted};
use crate::model::search::{footprint, shortest_path};
use crate::model::{Kind, Solution};

/// Finds a way to win from `state` through [`Kind::apply`], on puzzles far past [`shortest_path`]'s reach.
///
/// It is led by [`Kind::estimate`] and [`Kind::features`]. Unless the budget
/// [stops at the first](Budget::stopping_at_first) solution, it then shortens that one, and proves it
/// shortest if the budget allows.
pub fn any_path<K: Kind>(
    puzzle: &K::Puzzle,
    state: &K::State,
    budget: &mut Budget,
) -> Solution<K::Command> {
    if K::is_solved(puzzle, state) {
        return Solution::Solved { commands: Vec::new(), optimal: true };
    }
    let mut space = Rules::<K> {
        puzzle,
        start: state,
        entered: state.clone(),
        commands: Vec::new(),
        reached: [state.clone()],
        is_spare: false,
        has_only_walked: false,
    };
    reach(&mut space, budget, |_, budget| shortest_path::<K>(puzzle, state, budget))
}

struct Rules<'p, K: Kind> {
    puzzle: &'p K::Puzzle,
    start: &'p K::State,
    entered: K::State,
    commands: Vec<K::Command>,
    reached: [K::State; 1],
    /// Whether `reached` is still a copy of `entered`, as it is after a refusal.
    is_spare: bool,
    has_only_walked: bool,
}

impl<K: Kind> Space for Rules<'_, K> {
    type Word = K::State;
    type Command = K::Command;

    fn start(&self) -> Vec<K::State> {
        vec![self.start.clone()]
    }

    fn word_bytes(&self) -> u64 {
        footprint(self.start)
    }

    fn enter(&mut self, state: &[K::State]) -> u32 {
        self.entered.clone_from(&state[0]);
        self.is_spare = false;
        self.commands = K::commands(self.puzzle, &self.entered);
        self.commands.len() as u32
    }

    fn step(&mut self, number: u32, budget: &mut Budget) -> Result<Reached, Exhausted> {
        let [state] = &mut self.reached;
        if !self.is_spare {
            state.clone_from(&self.entered);
        }
        let events = K::apply(self.puzzle, state, &self.commands[number as usize]);
        self.is_spare = events.is_err();
        self.has_only_walked =
            events.is_ok_and(|events| !events.is_empty() && events.iter().all(K::is_walk));
        if self.is_spare || K::is_lost(self.puzzle, state) {
            return Ok(Reached::Nothing);
        } else if K::is_solved(self.puzzle, state) {
            return budget.spend(1).map(|()| Reached::Win);
        }
        Ok(Reached::State)
    }

    fn reached(&self) -> &[K::State] {
        &self.reached
    }

    fn has_only_walked(&self) -> bool {
        self.has_only_walked
    }

    fn estimate(&mut self, _: &mut Budget) -> Result<Estimate, Exhausted> {
        Ok(Estimate { left: K::estimate(self.puzzle, &self.reached[0]), approach: 0 })
    }

    fn features(&self, state: &[K::State], features: &mut Vec<u32>) {
        features.clear();
        K::features(self.puzzle, &state[0], features);
        if features.is_empty() {
            state[0].hash(&mut Bytes { features, place: 0 });
        }
        features.sort_unstable();
    }

    fn commands(&mut self, path: &[u32]) -> Vec<K::Command> {
        let mut state = self.start.clone();
        let play = |&number: &u32| {
            let command = K::commands(self.puzzle, &state).swap_remove(number as usize);
            K::apply(self.puzzle, &mut state, &command).expect("the search played this move here");
            command
        };
        path.iter().map(play).collect()
    }
}

/// Features for a kind that names none: each byte that its state hashes, with its place.
struct Bytes<'f> {
    features: &'f mut Vec<u32>,
    place: u32,
}

impl Hasher for Bytes<'_> {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.place += 1;
            self.features.push(self.place << 8 | u32::from(byte));
        }
    }

    // These two differ in size between machines.
    fn write_usize(&mut self, number: usize) {
        self.write(&(number as u16).to_le_bytes());
    }

    fn write_isize(&mut self, number: isize) {
        self.write_usize(number as usize);
    }

    fn finish(&self) -> u64 {
        0
    }
}
