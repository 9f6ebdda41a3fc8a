//! The LEVELS section: maps and messages.

use super::comments::Line;
use super::tree::Entry;
use crate::basics::text::Token;
use crate::kinds::rulebook::problem::Problems;

pub const MESSAGE: &str = "message";

/// What a line says, if it is a message.
pub fn message_in(line: &str) -> Option<&str> {
    let (word, rest) = line.split_at_checked(MESSAGE.len())?;
    word.eq_ignore_ascii_case(MESSAGE).then(|| rest.trim())
}

#[derive(Default)]
pub(super) struct LevelReader<'a> {
    pub entries: Vec<Entry<'a>>,
    /// Whether the next row joins the last map.
    is_open: bool,
}

impl<'a> LevelReader<'a> {
    pub fn read(&mut self, code: Token<'a>, line: Line<'a, '_>, problems: &mut Problems) {
        if message_in(code.text).is_some() {
            let (word, rest) = code.split_at(MESSAGE.len());
            if rest.text.starts_with(char::is_alphanumeric) {
                problems.warn(rest, "put a space after `message`");
            }
            self.entries.push(Entry::Message(line.text_after(word)));
            return self.end_map();
        }
        match self.entries.last_mut() {
            Some(Entry::Map(rows)) if self.is_open => rows.push(code),
            _ => self.entries.push(Entry::Map(vec![code])),
        }
        self.is_open = true;
        line.skip_rest();
    }

    pub fn end_map(&mut self) {
        self.is_open = false;
    }
}
