//! The commands that a turn's rules have asked for.

use crate::kinds::rulebook::game::{Commands, RuleFacts};

#[derive(Clone, Copy, Default)]
pub(super) struct Queue<'p> {
    pub commands: Commands,
    pub message: &'p str,
    /// The line of the rule that first asked for `again`.
    pub again_line: usize,
    /// How often a rule has asked for anything, whether or not that was taken.
    pub asked: u64,
}

impl<'p> Queue<'p> {
    #[inline]
    pub fn add(&mut self, rule: &'p RuleFacts) {
        if rule.commands == Commands::NONE {
            return;
        }
        self.asked += 1;
        if self.commands.has(Commands::CANCEL)
            || self.commands.has(Commands::RESTART) && !rule.commands.has(Commands::CANCEL)
        {
            return;
        }
        if rule.commands.has(Commands::CANCEL.and(Commands::RESTART)) {
            self.commands = Commands::NONE;
        }
        if !self.commands.has(Commands::MESSAGE) {
            self.message = &rule.message;
        }
        if !self.commands.has(Commands::AGAIN) {
            self.again_line = rule.line;
        }
        self.commands = self.commands.and(rule.commands);
    }
}
