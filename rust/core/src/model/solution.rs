//! The answers of solving and counting.

use serde::Serialize;

use crate::basics::{Cell, Exhausted};

/// What a search found. The three cases are never blurred.
#[derive(Clone, Debug, PartialEq)]
pub enum Solution<C> {
    /// These commands win.
    Solved {
        /// The commands, in order.
        commands: Vec<C>,
        /// Whether it is proven that no solution takes fewer moves.
        optimal: bool,
    },
    /// It is proven that nothing wins.
    Unsolvable,
    /// The budget ran out first.
    Unknown,
}

impl<C> Solution<C> {
    /// The answer of a search that finds a shortest solution or proves that there is none.
    pub fn shortest(found: Result<Option<Vec<C>>, Exhausted>) -> Self {
        match found {
            Ok(Some(commands)) => Self::Solved { commands, optimal: true },
            Ok(None) => Self::Unsolvable,
            Err(Exhausted) => Self::Unknown,
        }
    }

    /// The first of some wins that is not `first`. With none, there is no other win.
    pub(crate) fn other_than(first: &[C], wins: Result<Vec<Vec<C>>, Exhausted>) -> Self
    where
        C: PartialEq,
    {
        Self::shortest(wins.map(|wins| wins.into_iter().find(|other| other != first)))
    }

    /// `solved`, `unsolvable` or `unknown`.
    pub fn status(&self) -> &'static str {
        match self {
            Self::Solved { .. } => "solved",
            Self::Unsolvable => "unsolvable",
            Self::Unknown => "unknown",
        }
    }

    /// Whether a way to win was found.
    pub fn is_solved(&self) -> bool {
        matches!(self, Self::Solved { .. })
    }

    /// Whether the commands are proven to be a shortest solution.
    pub fn is_optimal(&self) -> bool {
        matches!(self, Self::Solved { optimal: true, .. })
    }

    /// The winning commands, or none.
    pub fn commands(&self) -> &[C] {
        match self {
            Self::Solved { commands, .. } => commands,
            _ => &[],
        }
    }

    pub(crate) fn map<D>(self, convert: impl FnMut(C) -> D) -> Solution<D> {
        match self {
            Self::Solved { commands, optimal } => {
                Solution::Solved { commands: commands.into_iter().map(convert).collect(), optimal }
            }
            Self::Unsolvable => Solution::Unsolvable,
            Self::Unknown => Solution::Unknown,
        }
    }
}

/// How many solutions a puzzle has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Count {
    /// The solutions found, at most the limit that was asked for.
    pub solutions: u64,
    /// False if the budget ran out before the limit or the end was reached, so that there may be more.
    pub complete: bool,
    /// Where the first two solutions differ, as the kind's hints name cells. Empty with fewer than two.
    pub differences: Vec<Cell>,
}

impl Count {
    /// A count that points at no cells.
    pub fn new(solutions: u64, complete: bool) -> Self {
        Self { solutions, complete, differences: Vec::new() }
    }

    /// Adds the cells where the first two solutions differ.
    pub fn with_differences(self, differences: Vec<Cell>) -> Self {
        Self { differences, ..self }
    }
}
