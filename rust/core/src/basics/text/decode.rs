//! From a file's bytes to clean text.

use std::borrow::Cow;

use crate::basics::{Flaw, limits};

/// Reads UTF-8 or UTF-16, with or without a byte-order mark. Other bytes are taken as Windows-1252, in
/// which spreadsheets save.
///
/// ```
/// assert_eq!(puzzlemill::text::decode(b"\xff\xfeh\0i\0").unwrap(), "hi");
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Flaw> {
    check_file_size(bytes.len())?;
    let (encoding, rest) = Encoding::of(bytes)?;
    encoding.decode(rest)
}

pub(crate) fn check_file_size(bytes: usize) -> Result<(), Flaw> {
    if bytes > limits::FILE_BYTES {
        let most = limits::FILE_BYTES >> 20;
        return Err(Flaw::new(format!(
            "this is larger than {most} MB, the limit for a whole file"
        )));
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Encoding {
    Bytes,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// The bytes that tell an encoding.
    pub const HEAD: u64 = 4;

    /// The encoding that a file starts in, and what follows its mark.
    pub fn of(bytes: &[u8]) -> Result<(Self, &[u8]), Flaw> {
        Ok(match bytes {
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                let message = "this is a workbook or an archive; save the sheet as CSV or text";
                return Err(Flaw::new(message));
            }
            [0x1f, 0x8b, ..] => return Err(Flaw::new("this is compressed; unpack it with gzip")),
            [0xff, 0xfe, rest @ ..] => (Self::Utf16Le, rest),
            [0xfe, 0xff, rest @ ..] => (Self::Utf16Be, rest),
            [0xef, 0xbb, 0xbf, rest @ ..] => (Self::Bytes, rest),
            [1..=255, 0, ..] => (Self::Utf16Le, bytes),
            [0, 1..=255, ..] => (Self::Utf16Be, bytes),
            _ => (Self::Bytes, bytes),
        })
    }

    pub fn decode(self, bytes: &[u8]) -> Result<Cow<'_, str>, Flaw> {
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let (pairs, odd) = bytes.as_chunks();
            let text = char::decode_utf16(pairs.iter().copied().map(unit));
            let text = text.collect::<Result<_, _>>().ok().filter(|_| odd.is_empty());
            text.ok_or_else(|| Flaw::new("the file starts as UTF-16 text but is damaged"))
        };
        let text: Cow<'_, str> = match self {
            Self::Utf16Le => utf16(u16::from_le_bytes)?,
            Self::Utf16Be => utf16(u16::from_be_bytes)?,
            Self::Bytes => match str::from_utf8(bytes) {
                Ok(text) => text.into(),
                Err(_) => bytes.iter().copied().map(windows_1252).collect(),
            },
        };
        if text.contains('\0') {
            return Err(Flaw::new("this is not a text file; save it as UTF-8 or UTF-16"));
        }
        Ok(text)
    }
}

/// It differs from Latin-1 only from 0x80 to 0x9f, where the dashes and curly quotes are. The crate
/// encoding_rs would save these few lines, but brings 180 kB of other encodings into the game's library.
fn windows_1252(byte: u8) -> char {
    let mut differing =
        "€\u{fffd}‚ƒ„…†‡ˆ‰Š‹Œ\u{fffd}Ž\u{fffd}\u{fffd}‘’“”•–—˜™š›œ\u{fffd}žŸ".chars();
    byte.checked_sub(0x80).and_then(|index| differing.nth(index.into())).unwrap_or(byte.into())
}

/// Makes every line end `\n`, and drops the invisible marks that editors leave. Those that are part of
/// a title or a word stay: Persian and emoji need their joiners.
pub(crate) fn clean(text: &str) -> Cow<'_, str> {
    if !text.contains(|c| c == '\r' || is_invisible(c)) {
        return Cow::Borrowed(text);
    }
    let mut cleaned = String::with_capacity(text.len());
    for line in text.replace("\r\n", "\n").replace('\r', "\n").split_inclusive('\n') {
        clean_line(line, &mut cleaned);
    }
    cleaned.into()
}

fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}')
}

fn clean_line(line: &str, cleaned: &mut String) {
    let visible = line.replace(is_invisible, "");
    let start = visible.trim_start_matches(['"', ' ', '\t']).get(..TITLE.len());
    let is_title = start.is_some_and(|start| start.eq_ignore_ascii_case(TITLE));
    let is_json = visible.contains("\":");
    // Box drawing is the only writing beyond ASCII that a board uses.
    let is_script = |c: char| {
        !c.is_ascii() && !c.is_whitespace() && !is_invisible(c) && !('─'..='╿').contains(&c)
    };
    let mut scan = JsonScan::default();
    let mut is_in_word = false;
    let mut is_past_label = false;
    for symbol in line.chars() {
        if !is_invisible(symbol) {
            scan.feed(u8::try_from(symbol).unwrap_or(b'?'));
            is_past_label |= symbol == ':';
            is_in_word = is_script(symbol);
            cleaned.push(symbol);
            continue;
        }
        let is_quoted = is_json && scan.in_string;
        let is_meant = is_in_word || is_quoted || is_title && is_past_label;
        if is_meant && !matches!(symbol, '\u{feff}' | '\u{1a}') {
            cleaned.push(symbol);
        }
    }
}

const TITLE: &str = "title";

/// Also turns `1.0` into `1` and two spaces. Godot's own JSON class writes every whole number that way.
pub(crate) fn clean_json(text: &str) -> String {
    let mut bytes = clean(text).into_owned().into_bytes();
    let mut scan = JsonScan::default();
    for at in 0..bytes.len() {
        scan.feed(bytes[at]);
        if !scan.in_string
            && let [b'.', b'0', b',' | b']' | b'}' | b' ' | b'\t' | b'\n', ..] = bytes[at..]
        {
            bytes[at..at + 2].fill(b' ');
        }
    }
    String::from_utf8(bytes).expect("only ASCII was changed")
}

/// Follows the brackets and strings of JSON, without checking it.
#[derive(Default)]
pub(crate) struct JsonScan {
    pub depth: usize,
    pub in_string: bool,
    is_escaped: bool,
}

impl JsonScan {
    pub fn feed(&mut self, byte: u8) {
        match byte {
            _ if std::mem::take(&mut self.is_escaped) => {}
            b'"' => self.in_string = !self.in_string,
            b'\\' => self.is_escaped = self.in_string,
            b'[' | b'{' if !self.in_string => self.depth += 1,
            b']' | b'}' if !self.in_string => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
    }
}
