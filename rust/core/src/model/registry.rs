//! The kinds that a program knows, by name.

use std::fmt;
use std::marker::PhantomData;

use super::read::{named_kind, named_separator};
use crate::basics::text::{self, Token};
use crate::basics::{Data, Error, Flaw, Phrase, reason};
use crate::model::erased::{Erased, ErasedKind};
use crate::model::{Book, Kind, Level, Series, Settings, Stage, erased, share_code};

/// A list of kinds. The command line and the Godot classes serve whichever list they are given.
#[derive(Clone, Debug, Default)]
pub struct Registry {
    kinds: Vec<AnyKind>,
}

impl Registry {
    /// A registry with no kinds.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a kind, in place of any other with its name.
    pub fn with<K: Kind>(mut self) -> Self {
        self.add(AnyKind::of::<K>());
        self
    }

    pub(crate) fn add(&mut self, kind: AnyKind) {
        self.kinds.retain(|&other| other != kind);
        self.kinds.push(kind);
    }

    /// Every kind, in the order added.
    pub fn kinds(&self) -> &[AnyKind] {
        &self.kinds
    }

    /// The kind called `name`.
    pub fn kind(&self, name: &str) -> Result<AnyKind, Error> {
        let found = self.kinds.iter().find(|kind| kind.name().eq_ignore_ascii_case(name));
        found
            .copied()
            .ok_or_else(|| Error::unknown("kind", name, self.kinds.iter().map(|kind| kind.name())))
    }

    /// The kind that a text names: in its JSON, or on a first line like `kind: pipes`.
    pub fn kind_in(&self, text: &str) -> Result<AnyKind, Error> {
        #[derive(serde::Deserialize)]
        struct Named {
            kind: String,
        }
        let text = text::clean(text);
        let mut lines = text::Block::new(&text).filled_lines();
        if let Some(name) = lines.find(|&line| named_separator(line).is_none()).and_then(named_kind)
        {
            return self.kind(name.text).map_err(|error| name.flaw(error.to_string()).into());
        }
        let all = Token::whole(&text);
        match serde_json::Deserializer::from_str(&text).into_iter().next() {
            Some(Ok(Named { kind })) => self.kind(&kind),
            Some(Err(error)) if all.trim().text.starts_with('{') => {
                Err(all.json_flaw(&error).into())
            }
            _ => Err(all
                .flaw("this does not name its kind; start it with a line like \"kind: NAME\"")
                .into()),
        }
    }

    /// The kind whose [books](Kind::BOOK_FORMAT) have this file extension.
    pub fn kind_of_extension(&self, extension: &str) -> Option<AnyKind> {
        let is_it = |own: &str| own.eq_ignore_ascii_case(extension);
        self.kinds.iter().copied().find(|kind| kind.book_extension().is_some_and(is_it))
    }

    /// Reads what [`Level::to_json`] wrote.
    pub fn level_from_json(&self, json: &str) -> Result<Level, Error> {
        Level::from_json(Token::whole(&text::clean_json(json)), |name| self.kind(name))
    }

    /// The settings and seed that a share code names.
    pub fn read_share_code(&self, code: &str) -> Result<(Settings, u64), Error> {
        share_code::read(self, code)
    }
}

/// A kind of puzzle, without its types.
#[derive(Clone, Copy)]
pub struct AnyKind(pub(crate) &'static dyn ErasedKind);

impl AnyKind {
    /// The kind `K`.
    pub const fn of<K: Kind>() -> Self {
        Self(&Erased::<K>(PhantomData))
    }

    /// The name in files and commands.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// One line that says what the player does.
    pub fn about(self) -> &'static str {
        self.0.about()
    }

    /// Every phrase that a refusal or hint can have: the kind's own, then those that all kinds share.
    pub fn phrases(self) -> Vec<Phrase> {
        [self.0.phrases(), reason::PHRASES].concat()
    }

    /// The version of [`Level::rate`] for this kind.
    pub fn rating_version(self) -> u32 {
        self.0.rating_version()
    }

    /// Whether fewer moves make a better win: see [`Kind::COUNTS_MOVES`].
    pub fn counts_moves(self) -> bool {
        self.0.counts_moves()
    }

    /// The names that [`Level::write`] takes.
    pub fn formats(self) -> Vec<&'static str> {
        [vec!["json", "text"], self.0.id_formats()].concat()
    }

    /// The default settings of the newest generator.
    pub fn settings(self) -> Result<Settings, Error> {
        let newest = self.0.schemas().pop();
        let schema =
            newest.ok_or(Error::Unsupported { kind: self.name(), problem: "has no generator" })?;
        Ok(Settings::new(self, schema))
    }

    /// The default settings of one version of the generator.
    pub fn settings_of_version(self, version: u32) -> Result<Settings, Error> {
        self.settings()?;
        let schema = self.0.schemas().into_iter().find(|schema| schema.version == version);
        Ok(Settings::new(self, schema.ok_or(Error::Newer { what: "generator", version })?))
    }

    /// A preset of the newest generator.
    pub fn preset(self, name: &str) -> Result<Settings, Error> {
        self.settings()?.preset(name)
    }

    /// Its daily puzzles.
    pub fn dailies(self) -> &'static [Series] {
        self.0.dailies()
    }

    /// The rows of its monthly shelf.
    pub fn shelf(self) -> &'static [Series] {
        self.0.shelf()
    }

    /// The stages of its campaign, which [`Pack::campaign`](crate::Pack::campaign) builds.
    pub fn stages(self) -> Result<Vec<Stage>, Error> {
        self.0.stages()
    }

    /// Reads every puzzle in a text, recognising the form of each: JSON, game IDs or the kind's own.
    /// `each` gets them in order, and may stop the reading with an error.
    pub fn read_each<E: From<Error>>(
        self,
        text: &str,
        each: impl FnMut(Level) -> Result<(), E>,
    ) -> Result<(), E> {
        self.read_from(text.as_bytes(), each)
    }

    /// Reads every puzzle in a text.
    pub fn read(self, text: &str) -> Result<Vec<Level>, Error> {
        let mut levels = Vec::new();
        self.read_each(text, |level| {
            levels.push(level);
            Ok::<_, Error>(())
        })?;
        Ok(levels)
    }

    /// Reads a text that holds exactly one puzzle.
    pub fn read_one(self, text: &str) -> Result<Level, Error> {
        match <[Level; 1]>::try_from(self.read(text)?) {
            Ok([level]) => Ok(level),
            Err(levels) => {
                Err(Flaw::new(format!("the text holds {} puzzles, not one", levels.len())).into())
            }
        }
    }

    /// The file extension of its [books](Kind::BOOK_FORMAT), if it has them.
    pub fn book_extension(self) -> Option<&'static str> {
        self.0.book_extension()
    }

    /// Reads a book. It fails only if the kind has none: the faults of the text are among its problems.
    pub fn read_book(self, text: &str) -> Result<Book, Error> {
        let book = self.0.read_book(text);
        book.ok_or(Error::Unsupported { kind: self.name(), problem: "has no books" })
    }

    /// Reads a JSON array of commands, or the kind's shorthand with spaces between its words.
    pub fn read_moves(self, moves: &str) -> Result<Vec<Data>, Error> {
        let moves = text::clean(moves);
        let all = Token::whole(&moves).trim();
        if !all.text.starts_with('[') {
            let words = all.words(";").map(|word| self.0.parse_moves(word));
            return Ok(words.collect::<Result<Vec<_>, _>>()?.concat());
        }
        let mut commands = Vec::new();
        for item in all.json_items()? {
            let command = item.json()?;
            self.0.parse_command(&command).map_err(|reason| item.flaw(reason.to_string()))?;
            commands.push(command);
        }
        Ok(commands)
    }

    /// The moves that `commands` count for when played in a row.
    pub fn moves(self, commands: &[Data]) -> u32 {
        let commands: Vec<_> =
            commands.iter().filter_map(|command| self.0.parse_command(command).ok()).collect();
        let previous = |i: usize| i.checked_sub(1).map(|i| &commands[i]);
        commands.iter().enumerate().map(|(i, command)| self.cost_after(previous(i), command)).sum()
    }

    pub(crate) fn cost_after(
        self,
        previous: Option<&erased::AnyCommand>,
        command: &erased::AnyCommand,
    ) -> u32 {
        let is_free = previous.is_some_and(|previous| self.0.merges(previous, command));
        if is_free { 0 } else { self.0.cost(command) }
    }
}

impl PartialEq for AnyKind {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl fmt::Debug for AnyKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
