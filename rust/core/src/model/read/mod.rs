//! Splits a stream into puzzles, and recognises the form of each. It holds one puzzle's text at a time.

mod json;
pub(crate) mod pack_blocks;
pub(crate) mod pack_fields;
pub(crate) mod pack_lines;

use std::io::BufRead;
use std::num::NonZero;

use json::json_fault;
use pack_blocks::Stage;
use pack_lines::PackBody;

use crate::basics::text::{Block, JsonScan, Lines, Passage, Token};
use crate::basics::{Error, Flaw, Problem};
use crate::model::erased::Unstarted;
use crate::model::labels::Labels;
use crate::model::{AnyKind, Book, Level};

const FENCE: &str = "```";

impl AnyKind {
    /// [`read_each`](Self::read_each) for the bytes of a file, in any encoding that
    /// [`decode`](crate::text::decode) takes. It holds one puzzle at a time, so the file may have any length.
    pub fn read_from<E: From<Error>>(
        self,
        bytes: impl BufRead,
        mut each: impl FnMut(Level) -> Result<(), E>,
    ) -> Result<(), E> {
        self.read_past_faults(bytes, |_| (), |level| each(level?))
    }

    /// [`read_from`](Self::read_from), but `each` also gets the error of a faulty puzzle, and may let
    /// the reading go on with the next. Bytes that cannot be read as text still end it.
    /// `on_warning` gets a book's warnings, before its levels.
    pub fn read_past_faults<E: From<Error>>(
        self,
        bytes: impl BufRead,
        on_warning: impl FnMut(&Problem),
        each: impl FnMut(Result<Level, Error>) -> Result<(), E>,
    ) -> Result<(), E> {
        self.read_after(0, bytes, on_warning, each).map(drop)
    }

    /// Reads one puzzle of a file, by its number from 1. A faulty puzzle before it counts, and is passed
    /// over. `on_warning` gets a book's warnings.
    pub fn read_level(
        self,
        bytes: impl BufRead,
        number: NonZero<usize>,
        on_warning: impl FnMut(&Problem),
    ) -> Result<Level, Error> {
        let mut found = None;
        let count = self.read_after(number.get() - 1, bytes, on_warning, |level| {
            found = Some(level);
            Err(Error::Cancelled)
        });
        match found {
            Some(level) => level,
            None => {
                let count = count?;
                Err(Flaw::new(format!("there is no level {number}; the last is number {count}"))
                    .into())
            }
        }
    }

    /// Passes over the first `skipped` puzzles, and gives how many there were in all.
    fn read_after<E: From<Error>>(
        self,
        skipped: usize,
        bytes: impl BufRead,
        mut on_warning: impl FnMut(&Problem),
        mut each: impl FnMut(Result<Level, Error>) -> Result<(), E>,
    ) -> Result<usize, E> {
        let mut stop = None;
        let mut reader = Reader {
            kind: self,
            each: &mut |level| each(level).map_err(|error| stop = Some(error)).is_ok(),
            on_warning: &mut on_warning,
            count: 0,
            skipped,
            is_fenced: false,
            is_stopped: false,
            separator: None,
            labels: None,
            block: Pending::default(),
        };
        let result = Lines::new(bytes).and_then(|lines| reader.read(lines));
        let count = reader.count;
        match stop {
            Some(error) => Err(error),
            None => result.map(|()| count).map_err(|flaw| Error::from(flaw).into()),
        }
    }
}

/// The name on a line like `kind: pipes`, with which a .puzzle file starts.
pub(crate) fn named_kind(line: Token<'_>) -> Option<Token<'_>> {
    line.header().filter(|(key, _)| key.is("kind")).map(|(_, name)| name)
}

/// The mark on a line like `sep=;`, by which a CSV file tells Excel what parts its cells.
pub(crate) fn named_separator(line: Token<'_>) -> Option<char> {
    let (key, rest) = line.text.trim_start_matches(['"', ' ']).split_once('=')?;
    let mut marks = rest.chars();
    let separator = marks.next().unwrap_or(',');
    let is_padding = |c: char| c == separator || c.is_whitespace() || Token::PADDING.contains(c);
    let is_mark = !separator.is_alphanumeric() && marks.all(is_padding);
    (key.eq_ignore_ascii_case("sep") && is_mark).then_some(separator)
}

struct Reader<'e> {
    kind: AnyKind,
    /// Takes a level or a fault, and says whether to go on.
    each: &'e mut dyn FnMut(Result<Level, Error>) -> bool,
    on_warning: &'e mut dyn FnMut(&Problem),
    /// The puzzles so far, and how many of the first are not wanted.
    count: usize,
    skipped: usize,
    /// Whether the last divider was a code fence.
    is_fenced: bool,
    is_stopped: bool,
    separator: Option<char>,
    /// Set by a line that names the kind, under which the next level may have its labels.
    labels: Option<Labels>,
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
    /// The kind's own form, which runs to the end of the file.
    WholeFile,
    Ids,
    Json(JsonScan),
    /// After broken JSON, only a line that starts an object can be trusted to start a level.
    BrokenJson,
    Pack(PackBody),
    /// The block cannot be read, and has been reported.
    Skipped,
}

impl Reader<'_> {
    fn read(&mut self, mut lines: Lines<'_>) -> Result<(), Flaw> {
        while !self.is_stopped
            && let Some(line) = lines.next()?
        {
            // A pack's boards and rules are indented, and may hold any line.
            let is_whole_file = match &self.block.form {
                Form::Pack(PackBody::Blocks(pack)) => pack.stage != Stage::Ended,
                form => matches!(form, Form::WholeFile),
            };
            let closes_fence = self.is_fenced && line.text.trim() == FENCE;
            if is_divider(line.token()) && (!is_whole_file || closes_fence) {
                self.is_fenced = !closes_fence && line.text.trim_start().starts_with(FENCE);
                self.end_block();
                self.labels = None;
            } else if let Err(error) = self.take(line) {
                self.block = Pending { form: Form::Skipped, has_begun: true, ..Pending::default() };
                self.emit(Err::<_, Error>(error));
            }
        }
        self.end_block();
        if self.count == 0 {
            return Err(Token::whole("").flaw("there is no puzzle in this text"));
        }
        Ok(())
    }

    fn emit(&mut self, level: Result<Level, impl Into<Error>>) {
        self.count += 1;
        let labels = self.labels.take().unwrap_or_default();
        if self.count > self.skipped {
            let level = level.map(|level| labels.put_on(level));
            self.is_stopped = self.is_stopped || !(self.each)(level.map_err(Into::into));
        }
    }

    /// A fault may stand for any number of puzzles, and so is never among those passed over.
    fn emit_book(&mut self, book: Book<Unstarted>) {
        for warning in book.warnings() {
            (self.on_warning)(warning);
        }
        for puzzle in book.into_results() {
            match puzzle {
                Ok(_) if self.count < self.skipped || self.is_stopped => self.count += 1,
                Ok(start) => self.emit(Ok::<_, Flaw>(start())),
                Err(flaw) => {
                    self.skipped = 0;
                    self.emit(Err(flaw));
                }
            }
        }
    }

    /// An error here spoils the rest of the block. The fault of a single level is emitted instead.
    fn take(&mut self, line: Passage) -> Result<(), Error> {
        let filled = line.token().trim_with(Token::PADDING);
        let is_blank = line.text.trim().is_empty();
        if !self.block.has_begun {
            if let Some(separator) = named_separator(line.token()) {
                self.separator = Some(separator);
                return Ok(());
            }
            if let Some(name) = named_kind(filled) {
                self.block = Pending { has_begun: true, ..Pending::default() };
                self.labels = Some(Labels::default());
                return same_kind(self.kind, name.text, name).map(drop);
            }
        }
        if let (Some(labels), Form::Blank | Form::Text) = (&mut self.labels, &self.block.form)
            && let Some((name, value)) = filled.header()
            && !name.is("title")
        {
            if name.is("id") && labels.id.is_some() {
                return Err(name.flaw("this level has an id already; keep one").into());
            }
            if labels.take(name, value) {
                // An empty line in its place keeps the numbers of the others.
                return self.take(Passage { text: String::new(), ..line });
            }
        }
        self.block.has_begun |= !filled.text.is_empty();
        match &mut self.block.form {
            Form::Blank if is_blank => {}
            Form::Blank | Form::Bracket if !is_blank => {
                self.block.form = form_of(&self.block.held.text, &line.text);
                if let Form::Bracket = self.block.form {
                    return Ok(self.block.held.push(&line)?);
                }
                if matches!(self.block.form, Form::Text) && self.kind.book_extension().is_some() {
                    // The lines keep the numbers that an editor shows.
                    let held = Passage { text: "\n".repeat(line.line - 1), line: 1 };
                    (self.block.form, self.block.held) = (Form::WholeFile, held);
                }
                return self.take(line);
            }
            Form::Blank | Form::Bracket | Form::WholeFile => self.block.held.push(&line)?,
            Form::Text if starts_json(line.text.trim()) => {
                let message = "JSON starts here; put === above it, or delete the lines above it";
                return Err(filled.flaw(message).into());
            }
            Form::Text => match self.kind.0.parse_id(filled) {
                Some(level) => {
                    if let Err(flaw) = self.check_titles() {
                        self.emit(Err(flaw));
                    }
                    (self.block.form, self.block.held) = (Form::Ids, Passage::default());
                    self.emit(level);
                }
                None => self.block.held.push(&with_tabs(line, self.separator))?,
            },
            Form::Ids if filled.text.is_empty() => {}
            Form::Ids => {
                self.emit(self.kind.0.parse_id(filled).unwrap_or_else(|| Err(stray(filled))));
            }
            Form::Json(scan) => {
                for byte in line.text.bytes() {
                    scan.feed(byte);
                }
                // No string goes on past its line, so waiting for one to end would only hide the fault.
                let is_whole = scan.depth == 0 || scan.in_string;
                if let Err(too_long) = self.block.held.push(&line) {
                    let held = std::mem::take(&mut self.block.held);
                    self.recover(json_fault(held.token()).unwrap_or(too_long), &held);
                    self.take(line)?;
                } else if is_whole {
                    self.read_held_json();
                }
            }
            Form::BrokenJson => self.read_json_line(line.token()),
            Form::Pack(pack) => {
                if let Some(entry) = pack.take(&line).transpose() {
                    self.emit(entry.map(|(level, _)| level));
                }
            }
            Form::Skipped => {}
        }
        Ok(())
    }

    fn end_block(&mut self) {
        if let Form::Json(_) = self.block.form {
            self.read_held_json();
        }
        let Pending { form, held, .. } = std::mem::take(&mut self.block);
        let block = Block(held.token());
        if let Form::Pack(pack) = form {
            if let Err(flaw) = pack.finish() {
                self.emit(Err(flaw));
            }
        } else if !self.is_stopped && block.filled_lines().next().is_some() {
            if let Some(book) = self.kind.0.parse_file(&block) {
                return self.emit_book(book);
            }
            for part in self.kind.0.split(&block) {
                self.emit(self.kind.0.parse_text(&part));
            }
        }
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
}

/// Puts a tab, which parts cells in every kind, for each `separator` outside quotes.
fn with_tabs(line: Passage, separator: Option<char>) -> Passage {
    let Some(separator) = separator.filter(|&mark| mark != ' ') else { return line };
    let mut is_quoted = false;
    let mut text = String::new();
    for symbol in line.text.chars() {
        is_quoted ^= symbol == '"';
        text.push(if symbol == separator && !is_quoted { '\t' } else { symbol });
    }
    Passage { text, ..line }
}

fn is_divider(line: Token<'_>) -> bool {
    let line = line.trim_with(Token::PADDING).text;
    // A puzzle pasted from a chat or a page may bring its code fence along.
    line.starts_with(FENCE) || line.len() >= 3 && line.bytes().all(|byte| byte == b'=')
}

/// A text form may start with `[`, as a lock does, but never with `[{` or `[]`.
fn form_of(held: &str, line: &str) -> Form {
    let mut marks = held.chars().chain(line.chars()).filter(|c| !c.is_whitespace());
    match (marks.next(), marks.next()) {
        (Some('['), None) => Form::Bracket,
        (Some('{'), _) | (Some('['), Some('{' | ']')) => {
            let mut scan = JsonScan::default();
            for byte in held.bytes() {
                scan.feed(byte);
            }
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

fn same_kind(kind: AnyKind, name: &str, json: Token<'_>) -> Result<AnyKind, Error> {
    let shown = Token::whole(name).quoted().replace('"', "");
    let wrong = || json.flaw(format!("this is a {shown} puzzle, not {}", kind.name())).into();
    name.eq_ignore_ascii_case(kind.name()).then_some(kind).ok_or_else(wrong)
}
