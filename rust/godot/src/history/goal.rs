//! Finding or checking the goal of the level in play, in the background.

use godot::classes::Engine;
use godot::prelude::*;
use puzzlemill::Cancel;

use super::{CommandHistory, Notice};
use crate::goals::{self, Correction};
use crate::pool;

impl CommandHistory {
    /// Ends the search for the last level's goal. It starts one if the level in play has none, or one
    /// that may be stale.
    pub(super) fn look_for_goal(&mut self) {
        self.requests.cancel(|()| true);
        self.goal_search = None;
        let (Some(history), Some(resource)) = (&mut self.history, self.level.clone()) else {
            return;
        };
        let level = history.level().clone();
        if level.goal.is_some() {
            if resource.bind().has_unchecked_claims() {
                self.in_background(move |cancel| goals::recheck(level, cancel));
            }
            return;
        }
        let search = resource.bind().goal_search();
        let is_over = search.is_over();
        history.set_goal(search.known());
        if !is_over {
            self.goal_search = Some(search.clone());
            self.in_background(move |cancel| {
                search.run(&level, cancel);
                None
            });
        }
    }

    fn in_background(&mut self, work: impl FnOnce(&Cancel) -> Option<Correction> + Send + 'static) {
        // The editor starts many levels only to draw them.
        let is_heard = || !self.base().get_signal_connection_list("goal_found").is_empty();
        if !Engine::singleton().is_editor_hint() || is_heard() {
            // With no scene tree to answer in, a win still gets the short search.
            let owner = self.to_gd().upcast();
            let _ = self.requests.start(&pool::SPARE, &owner, (), work);
        }
    }

    pub(super) fn correct_goal(&mut self, Correction { goal, changes }: Correction) {
        let (Some(history), Some(resource)) = (&mut self.history, &self.level) else { return };
        for change in changes {
            godot_warn!("Puzzlemill: the level \"{}\": {change}", resource.get_path());
        }
        history.set_goal(goal);
        self.outbox.push_back(Notice::GoalFound);
        if goal.is_none() {
            self.look_for_goal();
        }
    }

    /// Gives the history the best goal that has been found.
    pub(super) fn take_goal(&mut self) {
        let (Some(history), Some(search)) = (&mut self.history, &self.goal_search) else { return };
        if search.known().is_some() && search.known() != history.level().goal {
            history.set_goal(search.known());
            self.outbox.push_back(Notice::GoalFound);
        }
    }
}
