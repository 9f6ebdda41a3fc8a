//! A piece of text that knows where it came from.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::decode::JsonScan;
use crate::basics::{Cell, Error, Flaw, Place, limits};

/// A word, a line or a longer run of text, and its place in the file.
///
/// ```
/// use puzzlemill::text::Token;
///
/// let (name, value) = Token::whole("Limit:, 4,,").header().unwrap();
/// assert!(name.is("limit"));
/// assert_eq!((value.text, value.place.column), ("4", 9));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    /// The text.
    pub text: &'a str,
    /// Where it starts.
    pub place: Place,
}

impl<'a> Token<'a> {
    /// What a spreadsheet puts between and around cells.
    pub const PADDING: &'static str = ",;\"";

    /// All of `text`, starting at line 1.
    pub fn whole(text: &'a str) -> Self {
        Self { text, place: Place { line: 1, column: 1 } }
    }

    /// An error at this place.
    pub fn flaw(self, message: impl Into<String>) -> Flaw {
        Flaw::new(message).at(self.place)
    }

    /// The text in quotes, cut short if it is long, for a message.
    pub fn quoted(self) -> String {
        let shown: String = self.text.chars().take(24).collect();
        let rest = if shown.len() < self.text.len() { "..." } else { "" };
        format!("\"{}{rest}\"", shown.replace(char::is_control, " "))
    }

    /// Whether this is `word`, in any letter case.
    pub fn is(self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    /// The text before and from byte `index`.
    pub fn split_at(self, index: usize) -> (Self, Self) {
        let (before, after) = self.text.split_at(index);
        let place = match before.rfind('\n') {
            Some(end) => Place {
                line: self.place.line + before.matches('\n').count(),
                column: before[end..].chars().count(),
            },
            None => Place { column: self.place.column + before.chars().count(), ..self.place },
        };
        (Self { text: before, ..self }, Self { text: after, place })
    }

    /// The text on each side of the first `mark`.
    pub fn split_once(self, mark: &str) -> Option<(Self, Self)> {
        let (before, rest) = self.split_at(self.text.find(mark)?);
        Some((before, rest.split_at(mark.len()).1))
    }

    /// `part`, which must be a slice of this text, with its place.
    pub(crate) fn part(self, part: &'a str) -> Self {
        let (_, rest) = self.split_at(part.as_ptr().addr() - self.text.as_ptr().addr());
        Self { text: part, ..rest }
    }

    /// Without the white space at either end.
    pub fn trim(self) -> Self {
        self.trim_with("")
    }

    /// Without the white space and `marks` at either end.
    pub fn trim_with(self, marks: &str) -> Self {
        self.part(self.text.trim_matches(|c: char| c.is_whitespace() || marks.contains(c)))
    }

    /// The words, parted by white space or any of `marks`.
    pub fn words(self, marks: &'a str) -> impl Iterator<Item = Self> {
        let is_gap = move |c: char| c.is_whitespace() || marks.contains(c);
        let mut rest = self;
        std::iter::from_fn(move || {
            let (_, from_word) = rest.split_at(rest.text.find(|c| !is_gap(c))?);
            let word;
            (word, rest) =
                from_word.split_at(from_word.text.find(is_gap).unwrap_or(from_word.text.len()));
            Some(word)
        })
    }

    /// Each line, without its line end.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        let mut rest = self;
        self.text.lines().map(move |line| rest.advance_to(line))
    }

    /// Each character as a token of its own.
    pub fn chars(self) -> impl Iterator<Item = Self> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let first;
            (first, rest) = rest.split_at(rest.text.chars().next()?.len_utf8());
            Some(first)
        })
    }

    /// The name and value of a `name: value` line, without a spreadsheet's padding.
    pub fn header(self) -> Option<(Self, Self)> {
        let (name, value) = self.split_once(":")?;
        Some((name.trim_with(Self::PADDING), value.trim_with(Self::PADDING)))
    }

    /// Reads a whole number, or says that `what` must be one.
    pub fn number<T: std::str::FromStr>(self, what: &str) -> Result<T, Flaw> {
        self.text.parse().map_err(|_| {
            self.flaw(format!("{what} must be a whole number in range, not {}", self.quoted()))
        })
    }

    /// Reads a cell written as `x,y`.
    pub fn cell(self) -> Result<Cell, Flaw> {
        let (x, y) = self
            .split_once(",")
            .ok_or_else(|| self.flaw(format!("a cell is x,y, not {}", self.quoted())))?;
        Ok(Cell::new(x.number("x")?, y.number("y")?))
    }

    /// Reads JSON, placing any error in the file.
    pub(crate) fn json<T: Deserialize<'a>>(self) -> Result<T, Flaw> {
        self.check_nesting()?;
        serde_json::from_str(self.text).map_err(|error| self.json_flaw(&error))
    }

    fn check_nesting(self) -> Result<(), Flaw> {
        let mut scan = JsonScan::default();
        let too_deep = self.text.bytes().position(|byte| {
            scan.feed(byte);
            scan.depth > limits::NESTING
        });
        too_deep.map_or(Ok(()), |at| {
            let message = format!("this JSON nests deeper than the limit of {}", limits::NESTING);
            Err(self.split_at(at).1.flaw(message))
        })
    }

    /// The items of a JSON array.
    pub(crate) fn json_items(self) -> Result<impl Iterator<Item = Self>, Flaw> {
        // Each place is found from the one before, so that a long array takes linear time.
        let mut rest = self;
        Ok(self.json::<Vec<&RawValue>>()?.into_iter().map(move |item| rest.advance_to(item.get())))
    }

    /// Moves the start up to `part`, which lies ahead, and gives that part.
    pub(crate) fn advance_to(&mut self, part: &'a str) -> Self {
        *self = self.split_at(part.as_ptr().addr() - self.text.as_ptr().addr()).1;
        Self { text: part, ..*self }
    }

    pub(crate) fn json_flaw(self, error: &serde_json::Error) -> Flaw {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let place = match error.line() {
            0 => self.place,
            1 => {
                Place { column: self.place.column + error.column().saturating_sub(1), ..self.place }
            }
            line => Place { line: self.place.line + line - 1, column: error.column().max(1) },
        };
        let numbers = ["u8", "u16", "u32", "u64", "usize", "i32"];
        let cause = match cause.rsplit_once("expected ") {
            Some((start, name)) if numbers.contains(&name) => {
                shortened(&format!("{start}expected a whole number in range"))
            }
            _ => shortened(cause),
        };
        Flaw::new(if error.is_data() { cause } else { format!("bad JSON: {cause}") }).at(place)
    }

    /// Refuses a JSON object whose `version` is above `known`, before its other fields are read.
    pub(crate) fn check_version(self, what: &'static str, known: u32) -> Result<(), Error> {
        #[derive(Deserialize)]
        #[serde(expecting = "a JSON object")]
        struct Versioned {
            #[serde(default)]
            version: u32,
        }
        let Versioned { version } = self.json()?;
        if version > known { Err(Error::Newer { what, version }) } else { Ok(()) }
    }
}

/// serde quotes a wrong value whole, and then says what it expected.
fn shortened(message: &str) -> String {
    const KEPT: usize = 160;
    let plain = |text: &str| text.replace(char::is_control, " ");
    if message.len() <= 2 * KEPT {
        return plain(message);
    }
    let (start, end) =
        (message.floor_char_boundary(KEPT), message.ceil_char_boundary(message.len() - KEPT));
    format!("{}...{}", plain(&message[..start]), plain(&message[end..]))
}
