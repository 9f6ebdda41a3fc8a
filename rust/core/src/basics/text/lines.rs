//! The lines of a stream, decoded and cleaned one at a time, so that a file is never held whole.

use std::io::{self, BufRead, Chain, Cursor, Read};

use super::decode::Encoding;
use super::{Token, clean};
use crate::basics::{Flaw, Place, limits};

pub(crate) struct Lines<'r> {
    bytes: Chain<Cursor<Vec<u8>>, Box<dyn BufRead + 'r>>,
    encoding: Encoding,
    number: usize,
    /// Whether the last line ended in CR, so that an LF now is part of that end.
    after_return: bool,
}

/// A line without its end, or a run of lines.
#[derive(Clone, Default)]
pub(crate) struct Passage {
    pub text: String,
    /// The number of its first line.
    pub line: usize,
}

impl Passage {
    pub fn token(&self) -> Token<'_> {
        Token { text: &self.text, place: Place { line: self.line.max(1), column: 1 } }
    }

    /// Adds a line and an end for it, unless that passes the limit.
    pub fn push(&mut self, line: &Passage) -> Result<(), Flaw> {
        if self.text.is_empty() {
            self.line = line.line;
        }
        if self.text.len() + line.text.len() > limits::TEXT_BYTES {
            return Err(too_long("the puzzle that starts here").at(self.token().place));
        }
        self.text.extend([&line.text, "\n"]);
        Ok(())
    }
}

impl<'r> Lines<'r> {
    pub fn new(mut reader: impl BufRead + 'r) -> Result<Self, Flaw> {
        let mut head = Vec::new();
        reader.by_ref().take(Encoding::HEAD).read_to_end(&mut head).map_err(unreadable)?;
        let (encoding, rest) = Encoding::of(&head)?;
        let bytes = Cursor::new(rest.to_vec()).chain(Box::new(reader) as Box<dyn BufRead>);
        Ok(Self { bytes, encoding, number: 0, after_return: false })
    }

    pub fn next(&mut self) -> Result<Option<Passage>, Flaw> {
        self.number += 1;
        let place = Place { line: self.number, column: 1 };
        let Some(bytes) = self.next_bytes().map_err(unreadable)? else { return Ok(None) };
        let text = match self.encoding.decode(&bytes) {
            // A line that was cut off may end inside a character.
            _ if bytes.len() > self.most_bytes() && bytes.iter().any(|&byte| byte != 0) => {
                Err(too_long("this line"))
            }
            other => other,
        };
        let text = clean(&text.map_err(|flaw| flaw.at(place))?).into_owned();
        Ok(Some(Passage { text, line: place.line }))
    }

    /// The next line that is not blank.
    pub fn next_filled(&mut self) -> Result<Option<Passage>, Flaw> {
        loop {
            match self.next()? {
                Some(line) if line.text.trim().is_empty() => {}
                other => return Ok(other),
            }
        }
    }

    fn most_bytes(&self) -> usize {
        if self.encoding == Encoding::Bytes { limits::TEXT_BYTES } else { 2 * limits::TEXT_BYTES }
    }

    /// Reads to the end of a line, or just past the limit.
    fn next_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        while line.len() <= self.most_bytes() {
            if self.bytes.fill_buf()?.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            let Some(end) = self.read_some(&mut line)? else { continue };
            let was_return = std::mem::replace(&mut self.after_return, end == b'\r');
            if !(was_return && end == b'\n' && line.is_empty()) {
                break;
            }
        }
        Ok(Some(line))
    }

    /// Adds to `line`, and gives the line end that stopped it, if one did.
    fn read_some(&mut self, line: &mut Vec<u8>) -> io::Result<Option<u8>> {
        let is_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
        if self.encoding == Encoding::Bytes {
            let ahead = self.bytes.fill_buf()?;
            let ahead = &ahead[..ahead.len().min(1 << 16)];
            let length = ahead.iter().position(is_end).unwrap_or(ahead.len());
            let end = ahead.get(length).copied();
            line.extend(&ahead[..length]);
            self.bytes.consume(length + usize::from(end.is_some()));
            return Ok(end);
        }
        let start = line.len();
        self.bytes.by_ref().take(2).read_to_end(line)?;
        let end = match (self.encoding, &line[start..]) {
            (Encoding::Utf16Le, &[low, 0]) | (Encoding::Utf16Be, &[0, low]) => Some(low),
            _ => None,
        };
        Ok(end.filter(is_end).inspect(|_| line.truncate(start)))
    }
}

fn unreadable(error: io::Error) -> Flaw {
    Flaw::new(format!("it cannot be read: {error}"))
}

fn too_long(what: &str) -> Flaw {
    let most = limits::TEXT_BYTES >> 20;
    Flaw::new(format!(
        "{what} is longer than the limit of {most} MB; give many puzzles as JSON Lines, or with === between them"
    ))
}
