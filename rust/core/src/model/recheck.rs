//! Whether a level's share code and goal still belong to its puzzle, which may have been edited by hand.

use crate::basics::{Budget, Error};
use crate::model::{Goal, Level, Registry, Solution};

impl Level {
    /// Drops a share code that names another puzzle, and corrects a goal that is not this puzzle's. It
    /// gives a sentence for each change. The id stays. Call it on a level from a file that people edit.
    ///
    /// A share code that the budget cannot check is kept, with its goal. A goal without one stays
    /// proven only if the budget proves it again.
    ///
    /// ```
    /// use puzzlemill::{Budget, Registry};
    ///
    /// let json = r#"{"kind":"flood","goal":{"moves":1,"proven":true},"puzzle":{"cells":[[0,1,2]]}}"#;
    /// let mut level = Registry::standard().level_from_json(json)?;
    /// assert_eq!(level.recheck(&mut Budget::default()).len(), 1);
    /// assert_eq!(level.goal.unwrap().moves, 2);
    /// # Ok::<(), puzzlemill::Error>(())
    /// ```
    pub fn recheck(&mut self, budget: &mut Budget) -> Vec<String> {
        let mut changes = Vec::new();
        let mut is_edited = false;
        match self.origin(budget) {
            Origin::Generated(goal) if goal == self.goal => return changes,
            Origin::Edited => {
                is_edited = true;
                let id = self.id().to_owned();
                let code = self.share_code.take().unwrap_or_default();
                self.set_id(&id);
                changes
                    .push(format!("the share code {code} names another puzzle, and was dropped"));
            }
            Origin::Generated(_) | Origin::Unknown => {}
        }
        let Some(stored) = self.goal else { return changes };
        // A goal that is not proven may be a designer's choice.
        if stored.proven || is_edited {
            self.goal = self.corrected(stored, is_edited, budget);
        }
        let moves = stored.moves;
        match self.goal {
            None => {
                changes.push(format!("the goal of {moves} is another puzzle's, and was dropped"))
            }
            Some(goal) if goal.moves != moves => {
                changes.push(format!("the goal is {} moves, not {moves}", goal.moves));
            }
            Some(goal) if stored.proven && !goal.proven => {
                changes.push(format!("the goal of {moves} could not be proven"));
            }
            Some(_) => {}
        }
        changes
    }

    fn origin(&self, budget: &Budget) -> Origin {
        let Some(code) = &self.share_code else { return Origin::Unknown };
        let mut registry = Registry::new();
        registry.add(self.kind());
        let (settings, seed) = match registry.read_share_code(code) {
            Ok(named) => named,
            Err(Error::UnknownName { .. }) => return Origin::Edited,
            // It may be a code of a later release.
            Err(_) if self.seed().is_some() => return Origin::Unknown,
            Err(_) => return Origin::Edited,
        };
        match settings.generate(seed, &budget.as_cancel()) {
            Ok(made) if made.puzzle() == self.puzzle() => Origin::Generated(made.goal),
            Err(Error::Cancelled) => Origin::Unknown,
            _ => Origin::Edited,
        }
    }

    fn corrected(&self, stored: Goal, is_edited: bool, budget: &mut Budget) -> Option<Goal> {
        let solution = self.start().solve(budget);
        let found =
            Goal { moves: self.kind().moves(solution.commands()), proven: solution.is_optimal() };
        match solution {
            Solution::Solved { .. } if found.proven || is_edited || found.moves < stored.moves => {
                Some(found)
            }
            Solution::Unsolvable => None,
            _ if is_edited => None,
            _ => Some(Goal { proven: self.share_code.is_some(), ..stored }),
        }
    }
}

enum Origin {
    /// The share code makes this very puzzle, with this goal.
    Generated(Option<Goal>),
    Edited,
    Unknown,
}
