//! Hints, which lead back out of a lost position.

use super::{History, StepId};
use crate::basics::{Budget, reason};
use crate::model::{Advice, Hint, HintStatus};

impl History {
    /// The next command and its reason, or the way back if the position is lost.
    ///
    /// Looking for the way back takes a few more searches, each with as much work as the first.
    pub fn hint(&self, budget: &mut Budget) -> Hint {
        if self.is_solved() {
            return Hint::new(HintStatus::Solved, reason::SOLVED);
        }
        if let Some(reason) = self.level.why_unsearchable() {
            return Hint::new(HintStatus::Unknown, reason);
        }
        let fresh = budget.clone();
        match self.advise(&self.position, budget) {
            Advice::Play { command, reason, cells } => {
                Hint { command: Some(command), cells, ..Hint::new(HintStatus::Move, reason) }
            }
            Advice::Lost { reason, cells } => match self.undos_to_winnable(&fresh) {
                Some(undo_steps) => {
                    Hint { cells, undo_steps, ..Hint::new(HintStatus::Lost, reason) }
                }
                None => Hint { cells, ..Hint::new(HintStatus::Unsolvable, reason) },
            },
            Advice::Unknown => Hint::new(HintStatus::Unknown, reason::UNKNOWN),
        }
    }

    /// Does what a hint says: plays its command, or undoes to the winnable position.
    pub fn follow(&mut self, hint: &Hint) -> bool {
        match &hint.command {
            Some(command) => self.execute(command).is_ok(),
            None => hint.undo_steps > 0 && (0..hint.undo_steps).all(|_| self.undo()),
        }
    }

    /// None if even the start is proven lost.
    fn undos_to_winnable(&self, budget: &Budget) -> Option<u32> {
        let advice_at = |step: StepId| {
            let position = self.position_at(step);
            (!position.is_solved()).then(|| self.advise(&position, &mut budget.clone()))
        };
        let is_winnable = |step| matches!(advice_at(step), None | Some(Advice::Play { .. }));
        // Whatever leads to a winnable position is winnable, so a binary search finds the last one.
        let earlier = &self.direct_line()[1..];
        match earlier.get(earlier.partition_point(|&(step, _)| !is_winnable(step))) {
            Some(&(_, undos)) => Some(undos),
            None => {
                let &(start, undos) = earlier.last()?;
                (!matches!(advice_at(start), Some(Advice::Lost { .. }))).then_some(undos)
            }
        }
    }

    /// The steps back to the start with the undos that reach each, less those that a restart threw away.
    fn direct_line(&self) -> Vec<(StepId, u32)> {
        let mut line = Vec::new();
        let mut skip_through = None;
        let (mut undos, mut undo_stops_here) = (0, true);
        for id in self.line_back_from(self.current) {
            if undo_stops_here && skip_through.is_none() {
                line.push((id, undos));
            }
            undo_stops_here = !self.is_undone_with_parent(id);
            undos += u32::from(undo_stops_here);
            let step = &self.steps[id];
            let is_restart = id != 0 && step.commands.is_empty();
            if skip_through.is_none_or(|checkpoint| checkpoint == id) {
                skip_through = is_restart.then(|| self.steps[step.parent].checkpoint);
            }
        }
        line
    }
}
