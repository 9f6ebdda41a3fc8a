//! Splits a file into puzzles, and recognises the form of each.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::{Token, clean, clean_json};
use crate::{AnyKind, Error, Flaw, Level, Pack, Place};

/// The text of one puzzle: a whole file, or what lies between two lines of `===`.
#[derive(Clone, Copy, Debug)]
pub struct Block<'a>(Token<'a>);

impl<'a> Block<'a> {
    /// All of `text` as one block.
    pub fn new(text: &'a str) -> Self {
        Self(Token::whole(text))
    }

    /// Every line, blank ones included, without its line end.
    pub fn lines(&self) -> impl Iterator<Item = Token<'a>> + use<'a> {
        self.0.lines()
    }

    /// The lines that hold more than white space and a spreadsheet's padding, without those.
    pub fn filled_lines(&self) -> impl Iterator<Item = Token<'a>> + use<'a> {
        self.lines().map(|line| line.trim_with(Token::PADDING)).filter(|line| !line.text.is_empty())
    }

    /// Cuts the block before each line that `starts_part` accepts. It sees every line, in order.
    ///
    /// ```
    /// let block = puzzlemill::text::Block::new("; one\n#\n; two\n##\n");
    /// let parts = block.split_before(|line| line.text.starts_with(';'));
    /// assert_eq!(parts.iter().map(|part| part.place().line).collect::<Vec<_>>(), [1, 3]);
    /// ```
    pub fn split_before(&self, mut starts_part: impl FnMut(Token<'a>) -> bool) -> Vec<Self> {
        let (mut parts, mut rest) = (Vec::new(), self.0);
        for line in self.lines().filter(|&line| starts_part(line)) {
            let part;
            (part, rest) = rest.split_at(line.text.as_ptr().addr() - rest.text.as_ptr().addr());
            parts.extend((!part.text.is_empty()).then_some(Self(part)));
        }
        parts.push(Self(rest));
        parts
    }

    /// Where the puzzle starts.
    pub fn place(&self) -> Place {
        self.filled_lines().next().map_or(self.0.place, |line| line.place)
    }
}

pub(crate) fn read_levels<E: From<Error>>(
    kind: AnyKind,
    text: &str,
    mut each: impl FnMut(Level) -> Result<(), E>,
) -> Result<(), E> {
    let text = clean(text);
    let mut found = false;
    for block in blocks(&text).filter(|block| block.filled_lines().next().is_some()) {
        let mut emit = |level: Result<Level, Error>| {
            found = true;
            each(level?)
        };
        if is_json(block.0.text) {
            read_json(kind, Token { text: &clean_json(block.0.text), ..block.0 }, &mut emit)?;
        } else if block.filled_lines().any(|line| kind.0.parse_id(line).is_some()) {
            read_ids(kind, &block, &mut emit)?;
        } else {
            for part in kind.0.split(&block) {
                emit(kind.0.parse_text(&part).map_err(Error::from))?;
            }
        }
    }
    if found {
        Ok(())
    } else {
        Err(Error::from(Token::whole("").flaw("there is no puzzle in this text")).into())
    }
}

fn blocks(text: &str) -> impl Iterator<Item = Block<'_>> {
    let is_divider = |line: &str| {
        let line = Token::whole(line).trim_with(Token::PADDING).text;
        // A puzzle pasted from a chat or a page may bring its code fence along.
        line.starts_with("```") || line.len() >= 3 && line.bytes().all(|byte| byte == b'=')
    };
    let mut rest = Some(Token::whole(text));
    std::iter::from_fn(move || {
        let all = rest.take()?;
        let mut start = 0;
        for line in all.text.split_inclusive('\n') {
            if is_divider(line) {
                let (block, after) = all.split_at(start);
                rest = Some(after.split_at(line.len()).1);
                return Some(Block(block));
            }
            start += line.len();
        }
        Some(Block(all))
    })
}

/// A text form may start with `[`, as a lock does, but never with `[{` or `[]`.
fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!((marks.next(), marks.next()), (Some('{'), _) | (Some('['), Some('{' | ']')))
}

fn read_json<E>(
    kind: AnyKind,
    block: Token<'_>,
    emit: &mut impl FnMut(Result<Level, Error>) -> Result<(), E>,
) -> Result<(), E> {
    let mut rest = block;
    for value in serde_json::Deserializer::from_str(block.text).into_iter::<&RawValue>() {
        let value = match value {
            Ok(value) => rest.advance_to(value.get()),
            Err(error) => return emit(Err(block.json_flaw(&error).into())),
        };
        if Pack::is_header(value) {
            // A pack's lines belong together, so that a missing one is noticed.
            return match Pack::read(rest.trim(), |name| same_kind(kind, name, value)) {
                Ok(pack) => pack.entries.into_iter().try_for_each(|entry| emit(Ok(entry.level))),
                Err(error) => emit(Err(error)),
            };
        }
        match value.json_items() {
            Ok(mut items) => items.try_for_each(|item| emit(json_level(kind, item)))?,
            Err(_) => emit(json_level(kind, value))?,
        }
    }
    Ok(())
}

/// Reads a whole level, or the bare puzzle that would stand inside one.
fn json_level(kind: AnyKind, json: Token<'_>) -> Result<Level, Error> {
    #[derive(Deserialize)]
    #[serde(expecting = "a level or a puzzle, as a JSON object")]
    struct Shape {
        kind: Option<IgnoredAny>,
        puzzle: Option<IgnoredAny>,
    }
    if let Shape { kind: None, puzzle: None } = json.json()? {
        return Ok(kind.0.parse_draft(json)?);
    }
    Level::from_json(json, |name| same_kind(kind, name, json))
}

fn same_kind(kind: AnyKind, name: &str, json: Token<'_>) -> Result<AnyKind, Error> {
    let wrong = || json.flaw(format!("this is a {name} puzzle, not {}", kind.name())).into();
    name.eq_ignore_ascii_case(kind.name()).then_some(kind).ok_or_else(wrong)
}

fn read_ids<E>(
    kind: AnyKind,
    block: &Block<'_>,
    emit: &mut impl FnMut(Result<Level, Error>) -> Result<(), E>,
) -> Result<(), E> {
    let mut past_titles = false;
    for line in block.filled_lines() {
        // IDs start with a size, so a line that starts with a digit is a damaged ID and not a title.
        past_titles |= line.text.starts_with(|c: char| c.is_ascii_digit());
        let stray = || -> Result<Level, Flaw> {
            Err(line.flaw(format!(
                "{} is not a game ID; put === between IDs and other forms",
                line.quoted()
            )))
        };
        match kind.0.parse_id(line) {
            None if !past_titles => {}
            level => emit(level.unwrap_or_else(stray).map_err(Error::from))?,
        }
    }
    Ok(())
}
