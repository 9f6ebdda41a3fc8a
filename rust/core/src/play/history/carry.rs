//! Carrying a game over to an edited level.

use super::{History, Step, StepId};
use crate::model::Level;

impl History {
    /// Starts `level`, and plays on it the steps that led here, passing over any command that it refuses.
    /// Bookmarks on that line are kept, and what could be redone is not.
    pub fn continued_on(&self, level: Level) -> Self {
        let mut next = Self::new(level);
        if next.level.kind() != self.level.kind() {
            return next;
        }
        (next.solution_shown, next.hints) = (self.solution_shown, self.hints);
        let line: Vec<StepId> = self.line_back_from(self.current).collect();
        for &step in line.iter().rev() {
            let Step { commands, is_joined, .. } = &self.steps[step];
            if !is_joined {
                next.begin_group();
            }
            if commands.is_empty() {
                next.restart();
            }
            for command in commands {
                let _ = next.play(command, next.open.is_some(), None);
            }
            for (name, _) in self.bookmarks.iter().filter(|&(_, &marked)| marked == step) {
                next.set_bookmark(name);
            }
        }
        next.end_group();
        next
    }
}
