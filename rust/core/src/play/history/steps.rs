//! A history's steps, stored so that a copy costs the same however many there are.

use std::ops::Index;
use std::sync::Arc;

use super::{Step, StepId};

const CHUNK: usize = 32;

/// Only the newest step ever changes, so copies share all but the last few.
#[derive(Clone, Default)]
pub(super) struct Steps {
    /// Each holds [`CHUNK`] steps.
    sealed: Arc<Vec<Arc<[Step]>>>,
    recent: Vec<Step>,
}

impl Steps {
    pub fn len(&self) -> usize {
        self.sealed.len() * CHUNK + self.recent.len()
    }

    pub fn push(&mut self, step: Step) {
        if self.recent.len() == CHUNK {
            Arc::make_mut(&mut self.sealed).push(self.recent.drain(..).collect());
        }
        self.recent.push(step);
    }

    /// The step that was just pushed.
    pub fn newest_mut(&mut self) -> &mut Step {
        self.recent.last_mut().expect("a step is sealed only by the push after it")
    }

    /// Takes back the last push.
    pub fn pop(&mut self) -> Step {
        self.recent.pop().expect("a step is sealed only by the push after it")
    }

    pub fn iter(&self) -> impl Iterator<Item = &Step> {
        self.sealed.iter().flat_map(|chunk| chunk.iter()).chain(&self.recent)
    }
}

impl Index<StepId> for Steps {
    type Output = Step;

    fn index(&self, id: StepId) -> &Step {
        match self.sealed.get(id / CHUNK) {
            Some(chunk) => &chunk[id % CHUNK],
            None => &self.recent[id - self.sealed.len() * CHUNK],
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use crate::{History, Registry};

    #[test]
    fn a_copy_shares_all_but_the_last_steps_and_is_not_changed_by_later_play() {
        let sums = Registry::standard().kind("sums").unwrap();
        let mut history = History::new(sums.read_one("@ . . !").unwrap());
        let steps = sums.read_moves("RL").unwrap();
        for step in steps.iter().cycle().take(1000) {
            history.execute(step).unwrap();
        }
        let (copy, json) = (history.clone(), history.to_json());
        assert!(Arc::ptr_eq(&copy.steps.sealed, &history.steps.sealed));
        assert!(copy.steps.recent.len() <= super::CHUNK);
        for step in steps.iter().cycle().take(100) {
            history.execute(step).unwrap();
        }
        assert_eq!((copy.to_json(), history.moves()), (json, 1100));
    }
}
