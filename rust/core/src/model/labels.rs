//! A level's id, title, notes and tags, as lines of `name: value` beside its board.

use crate::basics::Flaw;
use crate::basics::text::{Token, clean};
use crate::model::Level;

/// The labels that have been read so far.
#[derive(Clone, Default)]
pub(crate) struct Labels {
    pub id: Option<String>,
    title: Option<String>,
    notes: Vec<String>,
    tags: Vec<String>,
}

impl Labels {
    /// Reads a line, and says whether it is a label. Notes and tags may have several lines.
    pub fn take(&mut self, name: Token<'_>, value: Token<'_>) -> bool {
        match name.text.to_ascii_lowercase().as_str() {
            "id" => self.id = Some(unquoted(value.text)),
            "title" => self.title = Some(unquoted(value.text)),
            "notes" => self.notes.push(unquoted(value.text)),
            "tags" => self.tags.extend(read_tags(value.text)),
            _ => return false,
        }
        true
    }

    pub fn put_on(self, mut level: Level) -> Level {
        if let Some(id) = self.id {
            level.set_id(&id);
        }
        if let Some(title) = self.title {
            level.title = title;
        }
        if !self.notes.is_empty() {
            level.notes = self.notes.join("\n");
        }
        level.tags.extend(self.tags);
        level
    }
}

/// The lines that [`Labels`] reads, but for the id.
pub(crate) fn write(level: &Level) -> String {
    let mut text = String::new();
    if !level.title.is_empty() {
        text += &line("title", &quoted_if_needed(&level.title));
    }
    if !level.tags.is_empty() {
        let plain = level.tags.join(", ");
        let reads_back = is_plain(&plain) && read_tags(&plain) == level.tags;
        text += &line("tags", &if reads_back { plain } else { one_line_json(&level.tags) });
    }
    if !level.notes.is_empty() {
        for note in level.notes.split('\n') {
            text += &line("notes", &quoted_if_needed(note));
        }
    }
    text
}

pub(crate) fn line(name: &str, value: &str) -> String {
    if value.is_empty() { format!("{name}:\n") } else { format!("{name}: {value}\n") }
}

fn read_tags(value: &str) -> Vec<String> {
    serde_json::from_str(value).unwrap_or_else(|_| {
        let tags = value.split([',', '\t']).map(str::trim).filter(|tag| !tag.is_empty());
        tags.map(str::to_owned).collect()
    })
}

/// A value stands as it is, unless it is a whole JSON string.
pub(crate) fn unquoted(value: &str) -> String {
    serde_json::from_str(value).unwrap_or_else(|_| value.to_owned())
}

pub(crate) fn quoted_if_needed(value: &str) -> String {
    if is_plain(value) && unquoted(value) == value {
        value.to_owned()
    } else {
        one_line_json(value)
    }
}

/// Whether reading a line would leave this value whole.
pub(crate) fn is_plain(value: &str) -> bool {
    value.trim() == value && !value.contains(char::is_control) && clean(value) == value
}

/// JSON, with an escape for each invisible mark that reading a line could drop.
pub(crate) fn one_line_json<T: serde::Serialize + ?Sized>(value: &T) -> String {
    let json = serde_json::to_string(value).expect("data always has a JSON form");
    let mut escaped = String::with_capacity(json.len());
    for symbol in json.chars() {
        match clean(symbol.encode_utf8(&mut [0; 4])).is_empty() {
            true => escaped += &format!("\\u{:04x}", u32::from(symbol)),
            false => escaped.push(symbol),
        }
    }
    escaped
}

/// The name and value of a line. A name in quotes may hold a colon.
pub(crate) fn split(line: Token<'_>) -> Result<(Token<'_>, Token<'_>), Flaw> {
    let mut strings = serde_json::Deserializer::from_str(line.text).into_iter::<String>();
    let from = if matches!(strings.next(), Some(Ok(_))) { strings.byte_offset() } else { 0 };
    let Some(colon) = line.text[from..].find(':') else {
        let advice = "the rows of a board are indented, under \"board:\"";
        return Err(
            line.flaw(format!("{} is not a line like \"name: value\"; {advice}", line.quoted()))
        );
    };
    let (name, rest) = line.split_at(from + colon);
    Ok((name.trim(), rest.split_at(1).1.trim()))
}
