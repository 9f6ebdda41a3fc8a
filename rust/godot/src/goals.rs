//! The search for the goal of a level that has none, and the check of one that may be stale.

use std::sync::OnceLock;

use puzzlemill::{Budget, Cancel, Goal, Level};

/// A few milliseconds on a small board.
const QUICK_WORK: u64 = 10_000;
/// Some seconds. With the memory below, it is little enough for a phone to spend unasked.
const THOROUGH_WORK: u64 = 10_000_000;
const THOROUGH_MEMORY: u64 = 128 << 20;

/// What has been found for one puzzle. A level shares it with the histories that play it.
#[derive(Default)]
pub struct GoalSearch {
    quick: OnceLock<Option<Goal>>,
    thorough: OnceLock<Option<Goal>>,
}

impl GoalSearch {
    /// The best goal so far. It never searches or waits.
    pub fn known(&self) -> Option<Goal> {
        self.thorough.get().or(self.quick.get()).copied().flatten()
    }

    pub fn is_over(&self) -> bool {
        self.thorough.get().is_some()
    }

    /// The goal that a very short search finds, which is the same on every machine.
    pub fn quick(&self, level: &Level) -> Option<Goal> {
        *self.quick.get_or_init(|| level.find_goal(&mut Budget::new(QUICK_WORK)))
    }

    /// For a worker. The short search comes first, so that a win finds it done.
    pub fn run(&self, level: &Level, cancel: &Cancel) {
        let quick = self.quick(level);
        let mut best = quick;
        if !quick.is_some_and(|goal| goal.proven) {
            let thorough = level.find_goal(&mut thorough_budget(cancel));
            best = thorough.into_iter().chain(quick).min_by_key(|goal| goal.moves);
        }
        if !cancel.is_cancelled() {
            let _ = self.thorough.set(best);
        }
    }
}

/// What was wrong with a level's goal or share code.
pub struct Correction {
    pub goal: Option<Goal>,
    pub changes: Vec<String>,
}

/// For a worker. None if all is as the level says.
pub fn recheck(mut level: Level, cancel: &Cancel) -> Option<Correction> {
    let changes = level.recheck(&mut thorough_budget(cancel));
    (!changes.is_empty()).then_some(Correction { goal: level.goal, changes })
}

fn thorough_budget(cancel: &Cancel) -> Budget {
    Budget::new(THOROUGH_WORK).with_memory(THOROUGH_MEMORY).with_cancel(cancel)
}
