//! The unproven solution that hints keep to. A fresh one for each hint might lead back and forth for ever.

use std::sync::{Arc, Mutex, PoisonError};

use crate::basics::Data;
use crate::model::Position;

/// Clones share it, since a hint is often asked of a copy of the history on another thread.
#[derive(Clone, Default)]
pub(super) struct Plan(Arc<Mutex<Option<Arc<Line>>>>);

struct Line {
    start: Position,
    commands: Vec<Data>,
}

impl Plan {
    pub fn set(&self, start: Position, commands: Vec<Data>) {
        let line = Arc::new(Line { start, commands });
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(line);
    }

    /// The command after the last time that the plan passes `position`, if it does.
    pub fn command_at(&self, position: &Position) -> Option<Data> {
        let line = self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()?;
        let mut passed = line.start.clone();
        let mut found = None;
        for command in &line.commands {
            if passed == *position {
                found = Some(command);
            }
            passed.apply(command).ok()?;
        }
        found.cloned()
    }
}
