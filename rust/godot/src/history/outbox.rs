//! The signals that are due, which go out in the order that things happened.

use godot::prelude::*;

use super::CommandHistory;
use crate::level::PuzzleLevel;
use crate::results::PuzzleReason;

/// A signal that is due.
pub(super) enum Notice {
    Started(Gd<PuzzleLevel>),
    Executed(VarDictionary, Array<VarDictionary>),
    Refused(VarDictionary, Gd<PuzzleReason>),
    Undone,
    Redone,
    Restarted,
    Jumped,
    Changed,
    BookmarksChanged,
    GoalFound,
    Helped,
    /// With the version that it was true of.
    Solved(i64),
}

impl CommandHistory {
    pub(super) fn note_change(&mut self, cause: Option<Notice>, may_win: bool) {
        self.version += 1;
        self.outbox.extend(cause.into_iter().chain([Notice::Changed]));
        if may_win && self.is_solved() {
            self.outbox.push_back(Notice::Solved(self.version));
            // Only a script wins before the worker has done the short search.
            if let (Some(history), Some(search)) = (&self.history, &self.goal_search) {
                search.quick(history.level());
                self.take_goal();
            }
        }
    }

    /// Emits what is due with no borrow held, so that handlers may call back or free the node.
    pub(super) fn deliver(mut this: Gd<Self>) {
        if std::mem::replace(&mut this.bind_mut().is_delivering, true) {
            return;
        }
        while this.is_instance_valid() {
            let mut fields = this.bind_mut();
            let (notice, version) = (fields.outbox.pop_front(), fields.version);
            fields.is_delivering = notice.is_some();
            drop(fields);
            let mut signals = this.signals();
            match notice {
                None => return,
                Some(Notice::Started(level)) => signals.started().emit(&level),
                Some(Notice::Executed(command, events)) => {
                    signals.executed().emit(&command, &events)
                }
                Some(Notice::Refused(command, reason)) => signals.refused().emit(&command, &reason),
                Some(Notice::Undone) => signals.undone().emit(),
                Some(Notice::Redone) => signals.redone().emit(),
                Some(Notice::Restarted) => signals.restarted().emit(),
                Some(Notice::Jumped) => signals.jumped().emit(),
                Some(Notice::Changed) => signals.changed().emit(),
                Some(Notice::BookmarksChanged) => signals.bookmarks_changed().emit(),
                Some(Notice::GoalFound) => signals.goal_found().emit(),
                Some(Notice::Helped) => signals.helped().emit(),
                Some(Notice::Solved(then)) if then == version => signals.solved().emit(),
                Some(Notice::Solved(_)) => {}
            }
        }
    }
}
