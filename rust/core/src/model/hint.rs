//! What to do next, and why.

use serde::Serialize;

use crate::basics::{Cell, Data, Reason, reason};
use crate::model::Solution;

/// What a kind says of one position. [`History::hint`](crate::History::hint) makes a [`Hint`] of it.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Advice<C> {
    /// Play `command`. The reason must be true of the position, and following such advice must win.
    Play { command: C, reason: Reason, cells: Vec<Cell> },
    /// It is proven that no commands win from here.
    Lost { reason: Reason, cells: Vec<Cell> },
    /// The budget ran out.
    Unknown,
}

impl<C> Advice<C> {
    /// The first move of `solution`, with no better reason than that.
    pub fn from_solution(solution: Solution<C>) -> Self {
        match solution {
            Solution::Solved { commands, optimal } => {
                let reason = if optimal { reason::SHORTEST } else { reason::ON_SOLUTION }.into();
                let first = commands.into_iter().next();
                first.map_or(Self::Unknown, |command| Self::Play { command, reason, cells: vec![] })
            }
            Solution::Unsolvable => Self::Lost { reason: reason::LOST.into(), cells: vec![] },
            Solution::Unknown => Self::Unknown,
        }
    }

    pub(crate) fn map<D>(self, convert: impl FnOnce(C) -> D) -> Advice<D> {
        match self {
            Self::Play { command, reason, cells } => {
                Advice::Play { command: convert(command), reason, cells }
            }
            Self::Lost { reason, cells } => Advice::Lost { reason, cells },
            Self::Unknown => Advice::Unknown,
        }
    }
}

/// Where a [`History`](crate::History) gets a kind's hints.
///
/// Unproven solutions from two neighboring positions may lead back to each other. One plan cannot, so a
/// history keeps the plan behind a hint, and explains the rest of it for as long as the player follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HintSource {
    /// [`Kind::hint`](crate::Kind::hint) alone, for a kind whose hints always make progress by themselves.
    Hint,
    /// [`Kind::explain`](crate::Kind::explain) of a [`Kind::plan`](crate::Kind::plan) alone.
    Plan,
    /// The hint, unless all that it says is that some unproven solution starts so. Then a plan, which costs
    /// one more search. This is right for any kind.
    HintOrPlan,
}

/// The sort of answer that a [`Hint`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum HintStatus {
    /// Play the hint's command.
    Move,
    /// This position is lost. Undo `undo_steps` steps.
    Lost,
    /// The puzzle is solved already.
    Solved,
    /// The puzzle cannot be won even from its start.
    Unsolvable,
    /// The budget ran out.
    Unknown,
}

impl HintStatus {
    /// The name in JSON.
    pub fn name(self) -> &'static str {
        ["move", "lost", "solved", "unsolvable", "unknown"][self as usize]
    }
}

/// The next thing for a player to do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// The sort of answer.
    pub status: HintStatus,
    /// The command to play, for [`HintStatus::Move`].
    pub command: Option<Data>,
    /// Why.
    pub reason: Reason,
    /// The cells to highlight.
    pub cells: Vec<Cell>,
    /// For [`HintStatus::Lost`], the undos that lead to the last position known to be winnable.
    pub undo_steps: u32,
}

impl Hint {
    pub(crate) fn new(status: HintStatus, reason: impl Into<Reason>) -> Self {
        Self { status, command: None, reason: reason.into(), cells: Vec::new(), undo_steps: 0 }
    }
}
