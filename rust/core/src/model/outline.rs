//! What a text editor needs to know of a book: a text that holds rules and many levels.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::basics::{Data, Error};
use crate::model::{AnyDraft, AnyKind, Level};

/// The parts of a book, as far as they can be told without compiling it. Lines count from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outline {
    /// The names that the text declares, as it spells them.
    pub names: Vec<String>,
    /// The words of the language.
    pub keywords: Vec<&'static str>,
    /// The line of each rule.
    pub rules: Vec<usize>,
    /// The lines of each level.
    pub levels: Vec<RangeInclusive<usize>>,
    /// It changes with all that bears on play but the levels, and not with looks, sounds or comments.
    /// It is not to be stored.
    pub rules_key: u64,
}

/// A run of one line that is shown in one color.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Span {
    /// Its first character, from 1.
    pub column: usize,
    /// Its characters.
    pub length: usize,
    /// What it is.
    pub role: Role,
    /// The color that it names or paints, like `#ff8800`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<String>,
}

impl Span {
    /// A span with no color of its own.
    pub fn new(column: usize, length: usize, role: Role) -> Self {
        Self { column, length, role, color: None }
    }
}

/// What a [`Span`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// Words that mean nothing to the game.
    Comment,
    /// The start of a section.
    Heading,
    /// A word of the language.
    Keyword,
    /// Punctuation.
    Symbol,
    /// What the text itself declares.
    Name,
    /// A number, or the value of a setting.
    Value,
    /// Words for players.
    Text,
    /// A color, or part of a picture.
    Paint,
    /// A row of a level.
    Map,
}

impl AnyKind {
    /// The outline of a book, however faulty. None if the text is not meant as one of this kind's.
    pub fn outline(self, text: &str) -> Option<Outline> {
        self.0.outline(text)
    }

    /// The spans of each line of a book.
    pub fn spans(self, text: &str) -> Vec<Vec<Span>> {
        self.0.spans(text)
    }
}

impl AnyDraft {
    /// A book with this draft in place of its level `index`, counted from 0. Nothing else in it changes.
    pub fn write_into(&self, text: &str, index: usize) -> Result<String, Error> {
        Ok(self.kind().0.replace_level(text, index, &self.data)?)
    }
}

impl Level {
    /// The lines of the rules that fire as the level starts and while `commands` are played, in order.
    pub fn rules_used(&self, commands: &[Data]) -> Vec<usize> {
        self.start().0.rules_used(commands)
    }
}
