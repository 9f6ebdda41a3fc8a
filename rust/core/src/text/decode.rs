//! From a file's bytes to clean text.

use std::borrow::Cow;

use crate::Flaw;

/// Reads UTF-8 or UTF-16, with or without a byte-order mark. Other bytes are taken as Latin-1, since
/// they can only be part of a title.
///
/// ```
/// assert_eq!(puzzlemill::text::decode(b"\xff\xfeh\0i\0").unwrap(), "hi");
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Flaw> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        let text = String::from_utf16(&units).ok().filter(|_| bytes.len().is_multiple_of(2));
        text.map(Cow::Owned)
            .ok_or_else(|| Flaw::new("the file starts as UTF-16 text but is damaged"))
    };
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return Err(Flaw::new(
                "this is a workbook or an archive; save the sheet as CSV or text",
            ));
        }
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => match str::from_utf8(bytes) {
            Ok(text) => Cow::Borrowed(text),
            Err(_) => bytes.iter().copied().map(char::from).collect(),
        },
    };
    if text.contains('\0') {
        return Err(Flaw::new("this is not a text file; save it as UTF-8 or UTF-16"));
    }
    Ok(text)
}

/// Makes every line end `\n`, and drops the invisible marks that editors leave.
pub(crate) fn clean(text: &str) -> Cow<'_, str> {
    let is_invisible =
        |c: char| matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}');
    if !text.contains(|c| c == '\r' || is_invisible(c)) {
        return Cow::Borrowed(text);
    }
    text.replace("\r\n", "\n").replace('\r', "\n").replace(is_invisible, "").into()
}

/// Also turns `1.0` into `1` and two spaces. Godot's own JSON class writes every whole number that way.
pub(crate) fn clean_json(text: &str) -> String {
    let mut bytes = clean(text).into_owned().into_bytes();
    let (mut in_string, mut is_escaped) = (false, false);
    for at in 0..bytes.len() {
        match bytes[at..] {
            _ if std::mem::take(&mut is_escaped) => {}
            [b'\\', ..] => is_escaped = true,
            [b'"', ..] => in_string = !in_string,
            [b'.', b'0', b',' | b']' | b'}' | b' ' | b'\t' | b'\n', ..] if !in_string => {
                bytes[at..at + 2].fill(b' ')
            }
            _ => {}
        }
    }
    String::from_utf8(bytes).expect("only ASCII was changed")
}
