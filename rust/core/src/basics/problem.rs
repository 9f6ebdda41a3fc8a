//! Errors and warnings that an editor shows at their lines.

use std::fmt;

use crate::basics::{Flaw, Place};

/// Something that is wrong, or doubtful, at one place in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// Where it is.
    pub place: Place,
    /// The cause, and the likely mend.
    pub message: String,
    /// An error keeps the game from being played, and a warning does not.
    pub is_error: bool,
}

impl Problem {
    /// Something that is wrong.
    pub fn error(place: Place, message: impl Into<String>) -> Self {
        Self { place, message: message.into(), is_error: true }
    }

    /// Something that is doubtful.
    pub fn warning(place: Place, message: impl Into<String>) -> Self {
        Self { place, message: message.into(), is_error: false }
    }

    /// Several as one flaw, a line each, placed at the first.
    pub(crate) fn as_flaw<'p>(problems: impl IntoIterator<Item = &'p Self>) -> Flaw {
        let mut problems = problems.into_iter();
        let Some(first) = problems.next() else { return Flaw::new("this cannot be read") };
        let later: String = problems.map(|problem| format!("\n{problem}")).collect();
        Flaw::new(first.message.clone() + &later).at(first.place)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.place.line, self.place.column, self.message)
    }
}
