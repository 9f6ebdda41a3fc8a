//! A puzzle of any kind, at some point in play.

use std::fmt;

use crate::basics::{Budget, Change, Data, Reason};
use crate::model::erased::ErasedPosition;
use crate::model::{AnyKind, Solution};

/// A puzzle and a state of it. It has no past; [`History`](crate::History) adds that.
pub struct Position(pub(crate) Box<dyn ErasedPosition>);

impl Position {
    /// See [`Level::why_unsearchable`](crate::Level::why_unsearchable).
    pub fn why_unsearchable(&self) -> Option<Reason> {
        self.0.why_unsearchable()
    }

    /// The kind of puzzle.
    pub fn kind(&self) -> AnyKind {
        self.0.kind()
    }

    /// Plays a command and gives its events. A refusal changes nothing.
    pub fn apply(&mut self, command: &Data) -> Result<Vec<Data>, Reason> {
        let mut events = Vec::new();
        self.0.apply(&self.kind().0.parse_command(command)?, Some(&mut events))?;
        Ok(events)
    }

    /// Whether the player has won.
    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    /// Whether the player has not won, and no command is legal.
    pub fn is_stuck(&self) -> bool {
        !self.is_solved() && self.0.legal_commands(1).is_empty()
    }

    /// Legal commands that reach every position that one command can.
    pub fn legal_commands(&self) -> Vec<Data> {
        self.0.legal_commands(usize::MAX)
    }

    /// All that a board needs to draw this position. Each kind's page lists the fields.
    pub fn state(&self) -> Data {
        self.0.view()
    }

    /// What turns the [`state`](Self::state) of `before` into this one's, or `None` if they are alike.
    /// For a position of another level it is the whole state.
    pub fn change_since(&self, before: &Position) -> Option<Change> {
        self.0.view_change(&*before.0)
    }

    /// The kind's text form of this position.
    pub fn to_text(&self) -> String {
        self.0.print()
    }

    /// A picture of this position, for a terminal.
    pub fn draw(&self) -> String {
        self.0.draw()
    }

    /// Finds a way to win from here. The answer has been replayed through the rules.
    pub fn solve(&self, budget: &mut Budget) -> Solution<Data> {
        self.0.solve(budget)
    }
}

impl Clone for Position {
    fn clone(&self) -> Self {
        Self(self.0.duplicate())
    }
}

/// Compares two positions of one puzzle.
impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.0.same_state(&*other.0)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text())
    }
}
