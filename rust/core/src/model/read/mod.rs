//! Splits a stream into puzzles, and recognises the form of each. It holds one puzzle's text at a time.

pub(crate) mod pack_lines;

use std::io::BufRead;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use pack_lines::PackLines;

use crate::basics::text::{Block, JsonScan, Lines, Passage, Token, clean_json};
use crate::basics::{Error, Flaw};
use crate::model::{AnyKind, Level};

impl AnyKind {
    /// [`read_each`](Self::read_each) for the bytes of a file, in any encoding that
    /// [`decode`](crate::text::decode) takes. It holds one puzzle at a time, so the file may have any length.
    pub fn read_from<E: From<Error>>(
        self,
        bytes: impl BufRead,
        mut each: impl FnMut(Level) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut stop = None;
        let emit = &mut |level| each(level).map_err(|error| stop = Some(error)).is_ok();
        let mut reader = Reader { kind: self, emit, found: false, block: Pending::default() };
        let result = Lines::new(bytes).map_err(Error::from).and_then(|lines| reader.read(lines));
        stop.map_or(result.map_err(E::from), Err)
    }
}

/// The name on a line like `kind: pipes`, with which a .puzzle file starts.
pub(crate) fn named_kind(line: Token<'_>) -> Option<Token<'_>> {
    line.header().filter(|(key, _)| key.is("kind")).map(|(_, name)| name)
}

struct Reader<'e> {
    kind: AnyKind,
    /// Takes a level, and says whether to go on.
    emit: &'e mut dyn FnMut(Level) -> bool,
    found: bool,
    block: Pending,
}

/// What has been read since the last divider.
#[derive(Default)]
struct Pending {
    form: Form,
    /// The lines that are not a level yet.
    held: Passage,
    /// Whether a line has had more than padding.
    has_begun: bool,
}

#[derive(Default)]
enum Form {
    #[default]
    Blank,
    /// A lone `[` so far, which starts either JSON or a text form.
    Bracket,
    /// The kind's own form, unless a game ID turns up.
    Text,
    Ids,
    Json(JsonScan),
    Pack(PackLines),
}

impl Reader<'_> {
    fn read(&mut self, mut lines: Lines<'_>) -> Result<(), Error> {
        while let Some(line) = lines.next()? {
            if is_divider(line.token()) {
                self.end_block()?;
            } else {
                self.take(line)?;
            }
        }
        self.end_block()?;
        if !self.found {
            return Err(Token::whole("").flaw("there is no puzzle in this text").into());
        }
        Ok(())
    }

    fn emit(&mut self, level: Level) -> Result<(), Error> {
        self.found = true;
        if (self.emit)(level) { Ok(()) } else { Err(Error::Cancelled) }
    }

    fn take(&mut self, line: Passage) -> Result<(), Error> {
        let filled = line.token().trim_with(Token::PADDING);
        let is_blank = line.text.trim().is_empty();
        if !self.block.has_begun
            && let Some(name) = named_kind(filled)
        {
            self.block = Pending { has_begun: true, ..Pending::default() };
            return same_kind(self.kind, name.text, name).map(drop);
        }
        self.block.has_begun |= !filled.text.is_empty();
        match &mut self.block.form {
            Form::Blank | Form::Pack(_) if is_blank => {}
            Form::Blank | Form::Bracket if !is_blank => {
                self.block.form = form_of(&self.block.held.text, &line.text);
                if let Form::Bracket = self.block.form {
                    return Ok(self.block.held.push(&line)?);
                }
                return self.take(line);
            }
            Form::Blank | Form::Bracket => self.block.held.push(&line)?,
            Form::Text if starts_json(line.text.trim()) => {
                let message = "JSON starts here; put === above it, or delete the lines above it";
                return Err(filled.flaw(message).into());
            }
            Form::Text => match self.kind.0.parse_id(filled) {
                Some(level) => {
                    self.check_titles()?;
                    (self.block.form, self.block.held) = (Form::Ids, Passage::default());
                    self.emit(level?)?;
                }
                None => self.block.held.push(&line)?,
            },
            Form::Ids if filled.text.is_empty() => {}
            Form::Ids => self.emit(self.kind.0.parse_id(filled).ok_or_else(|| stray(filled))??)?,
            Form::Json(scan) => {
                line.text.bytes().for_each(|byte| scan.feed(byte));
                // No string goes on past its line, so waiting for one to end would only hide the fault.
                let is_whole = scan.depth == 0 || scan.in_string;
                self.block.held.push(&line).map_err(|flaw| self.json_fault().unwrap_or(flaw))?;
                if is_whole {
                    self.read_json()?;
                }
            }
            Form::Pack(contents) => {
                let (level, _) = contents.entry(&line)?;
                self.emit(level)?;
            }
        }
        Ok(())
    }

    fn end_block(&mut self) -> Result<(), Error> {
        if let Form::Json(_) = self.block.form {
            self.read_json()?;
        }
        let Pending { form, held, .. } = std::mem::take(&mut self.block);
        let block = Block(held.token());
        if let Form::Pack(contents) = form {
            contents.finish()?;
        } else if block.filled_lines().next().is_some() {
            for part in self.kind.0.split(&block) {
                self.emit(self.kind.0.parse_text(&part)?)?;
            }
        }
        Ok(())
    }

    /// IDs start with a size, so a line that starts with a digit is a damaged ID and not a title. Nor is
    /// a whole puzzle.
    fn check_titles(&self) -> Result<(), Flaw> {
        let is_damaged = |line: &Token<'_>| line.text.starts_with(|c: char| c.is_ascii_digit());
        let titles = Block(self.block.held.token());
        let of_puzzle =
            titles.filled_lines().next().filter(|_| self.kind.0.parse_text(&titles).is_ok());
        let line = titles.filled_lines().find(is_damaged).or(of_puzzle);
        line.map_or(Ok(()), |line| Err(stray(line)))
    }

    /// A line that lacks its last bracket swallows those after it, and is the cause of what follows.
    fn json_fault(&self) -> Option<Flaw> {
        let held = self.block.held.token();
        let error = serde_json::from_str::<IgnoredAny>(held.text).err();
        error.filter(|error| !error.is_eof()).map(|error| held.json_flaw(&error))
    }

    fn read_json(&mut self) -> Result<(), Error> {
        let held = std::mem::take(&mut self.block.held);
        let all = Token { text: &clean_json(&held.text), ..held.token() };
        let mut rest = all;
        for value in serde_json::Deserializer::from_str(all.text).into_iter::<&RawValue>() {
            let value = rest.advance_to(value.map_err(|error| all.json_flaw(&error))?.get());
            if value.text.starts_with('[') {
                for item in value.json_items()? {
                    self.emit(json_level(self.kind, item)?)?;
                }
            } else if pack_lines::is_header(value) && !value.text.contains('\n') {
                let contents =
                    PackLines::open(rest.trim(), |name| same_kind(self.kind, name, value))?;
                self.block.form = Form::Pack(contents);
                break;
            } else {
                self.emit(json_level(self.kind, value)?)?;
            }
        }
        Ok(())
    }
}

fn is_divider(line: Token<'_>) -> bool {
    let line = line.trim_with(Token::PADDING).text;
    // A puzzle pasted from a chat or a page may bring its code fence along.
    line.starts_with("```") || line.len() >= 3 && line.bytes().all(|byte| byte == b'=')
}

/// A text form may start with `[`, as a lock does, but never with `[{` or `[]`.
fn form_of(held: &str, line: &str) -> Form {
    let mut marks = held.chars().chain(line.chars()).filter(|c| !c.is_whitespace());
    match (marks.next(), marks.next()) {
        (Some('['), None) => Form::Bracket,
        (Some('{'), _) | (Some('['), Some('{' | ']')) => {
            let mut scan = JsonScan::default();
            held.bytes().for_each(|byte| scan.feed(byte));
            Form::Json(scan)
        }
        _ => Form::Text,
    }
}

fn starts_json(line: &str) -> bool {
    line == "{" || line.starts_with("{\"") || line.starts_with("[{\"")
}

fn stray(line: Token<'_>) -> Flaw {
    line.flaw(format!("{} is not a game ID; put === between IDs and other forms", line.quoted()))
}

/// Reads a whole level, or the bare puzzle that would stand inside one.
fn json_level(kind: AnyKind, json: Token<'_>) -> Result<Level, Error> {
    #[derive(Deserialize)]
    #[serde(expecting = "a level or a puzzle, as a JSON object")]
    struct Shape {
        kind: Option<IgnoredAny>,
        puzzle: Option<IgnoredAny>,
    }
    match json.json()? {
        Shape { kind: None, puzzle: None } => Ok(kind.0.parse_draft(json)?),
        Shape { puzzle: None, .. } if pack_lines::is_header(json) => Err(json
            .flaw("a pack has its header and each level on one line, and no list around them")
            .into()),
        _ => Level::from_json(json, |name| same_kind(kind, name, json)),
    }
}

fn same_kind(kind: AnyKind, name: &str, json: Token<'_>) -> Result<AnyKind, Error> {
    let shown = Token::whole(name).quoted().replace('"', "");
    let wrong = || json.flaw(format!("this is a {shown} puzzle, not {}", kind.name())).into();
    name.eq_ignore_ascii_case(kind.name()).then_some(kind).ok_or_else(wrong)
}
