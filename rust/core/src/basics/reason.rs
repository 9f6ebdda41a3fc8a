//! Why a move was refused or hinted.

use std::fmt;

use serde::Serialize;
use serde::ser::{SerializeStruct, Serializer};

use crate::basics::Data;

/// A reason code and its English sentence, in which `{name}` stands for an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    /// The name that programs test for. It never changes once released.
    pub code: &'static str,
    /// The sentence that is translated and shown.
    pub template: &'static str,
}

impl Phrase {
    /// A phrase with this code and sentence.
    pub const fn new(code: &'static str, template: &'static str) -> Self {
        Self { code, template }
    }

    /// A reason with this phrase and a first argument.
    pub fn with(self, name: &'static str, value: impl Serialize) -> Reason {
        Reason::from(self).with(name, value)
    }
}

/// Declares phrases as constants, with a list of them all for [`Kind::PHRASES`](crate::Kind::PHRASES).
///
/// ```
/// puzzlemill::phrases! { PHRASES:
///     WALL = "wall": "A wall is in the way.",
/// }
/// assert_eq!(PHRASES, [WALL]);
/// ```
#[macro_export]
macro_rules! phrases {
    ($list:ident: $($name:ident = $code:literal: $template:literal,)*) => {
        $(pub(crate) const $name: $crate::Phrase = $crate::Phrase::new($code, $template);)*
        pub(crate) const $list: &[$crate::Phrase] = &[$($name),*];
    };
}

phrases! { PHRASES:
    MALFORMED = "malformed_command": "That is not a command of this puzzle: {problem}.",
    OFF_BOARD = "off_board": "The cell {at} is not on the board.",
    SHORTEST = "on_shortest_solution": "This move lies on a shortest solution.",
    ON_SOLUTION = "on_solution": "This move leads to a solution.",
    SOLVED = "already_solved": "The puzzle is solved.",
    LOST = "cannot_win": "The puzzle cannot be won from here.",
    UNKNOWN = "out_of_budget": "No hint was found in time.",
    HISTORY_FULL = "history_full": "This game has too many moves. Undo some, or restart.",
}

/// A [`Phrase`] with its arguments.
///
/// ```
/// let reason = puzzlemill::Phrase::new("far", "It is {steps} steps away.").with("steps", 3);
/// assert_eq!(reason.code(), "far");
/// assert_eq!(reason.to_string(), "It is 3 steps away.");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    phrase: Phrase,
    args: Vec<(&'static str, Data)>,
}

impl Reason {
    /// Adds an argument.
    pub fn with(mut self, name: &'static str, value: impl Serialize) -> Self {
        self.args.push((name, Data::of(&value)));
        self
    }

    /// The refusal of something that is not a command at all.
    pub fn malformed(problem: &str) -> Self {
        MALFORMED.with("problem", problem)
    }

    /// The reason code.
    pub fn code(&self) -> &'static str {
        self.phrase.code
    }

    /// The English sentence, with `{name}` where each argument goes.
    pub fn template(&self) -> &'static str {
        self.phrase.template
    }

    /// The arguments, as a map.
    pub fn args(&self) -> Data {
        Data::Map(self.args.iter().map(|(name, value)| ((*name).into(), value.clone())).collect())
    }
}

impl From<Phrase> for Reason {
    fn from(phrase: Phrase) -> Self {
        Self { phrase, args: Vec::new() }
    }
}

/// Writes the English sentence.
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = self.phrase.template.to_owned();
        for (name, value) in &self.args {
            let shown = match value {
                Data::Text(word) => word.to_string(),
                other => other.to_string(),
            };
            text = text.replace(&format!("{{{name}}}"), &shown);
        }
        f.write_str(&text)
    }
}

impl std::error::Error for Reason {}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Reason", 3)?;
        fields.serialize_field("code", self.code())?;
        fields.serialize_field("args", &self.args())?;
        fields.serialize_field("text", &self.to_string())?;
        fields.end()
    }
}
