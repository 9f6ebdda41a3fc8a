//! What can go wrong, other than a move that the rules refuse.

use std::fmt;

use crate::basics::Cell;

/// A place in a text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The character within the line.
    pub column: usize,
}

/// What is wrong with a puzzle, a file or a code, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flaw {
    /// The cause.
    pub message: String,
    /// Where it is in the text, if it was read from one.
    pub place: Option<Place>,
    /// Where it is on the board.
    pub cell: Option<Cell>,
}

impl Flaw {
    /// A flaw with no place yet.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None, cell: None }
    }

    /// Gives the flaw a place in the text, unless it has one.
    pub fn at(self, place: Place) -> Self {
        Self { place: self.place.or(Some(place)), ..self }
    }

    /// Gives the flaw a place on the board.
    pub fn in_cell(self, cell: Cell) -> Self {
        Self { cell: Some(cell), ..self }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)?;
        self.cell.map_or(Ok(()), |cell| write!(f, " (cell {cell})"))
    }
}

impl std::error::Error for Flaw {}

/// Why a request could not be answered.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Error {
    /// A puzzle, a save or a share code is not valid.
    #[error(transparent)]
    Input(#[from] Flaw),
    /// A name is not among those of its sort: a kind, preset, setting or format.
    #[error("there is no {sort} called \"{name}\"; {}", choices(known))]
    UnknownName { sort: &'static str, name: String, known: Vec<&'static str> },
    /// A setting has a wrong value, or cannot be met together with the others.
    #[error("setting `{name}`: {problem}")]
    Setting { name: &'static str, problem: String },
    /// Something was stored by a later release.
    #[error("this {what} has version {version}, which needs a newer release of Puzzlemill")]
    Newer { what: &'static str, version: u32 },
    /// A kind does not do this.
    #[error("{kind} {problem}")]
    Unsupported { kind: &'static str, problem: &'static str },
    /// A [`Cancel`](crate::Cancel) stopped the work.
    #[error("the request was cancelled")]
    Cancelled,
    /// A kind's generator broke its own rules.
    #[error("the {kind} generator has a bug: {problem}")]
    Bug { kind: &'static str, problem: String },
}

impl Error {
    /// An error that names the setting to change.
    pub fn setting(name: &'static str, problem: impl Into<String>) -> Self {
        Self::Setting { name, problem: problem.into() }
    }

    pub(crate) fn unknown(
        sort: &'static str,
        name: &str,
        known: impl IntoIterator<Item = &'static str>,
    ) -> Self {
        Self::UnknownName { sort, name: name.to_owned(), known: known.into_iter().collect() }
    }
}

fn choices(known: &[&str]) -> String {
    if known.is_empty() {
        "there are none".to_owned()
    } else {
        format!("choose from {}", known.join(", "))
    }
}
