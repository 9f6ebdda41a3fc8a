//! The bridge from a [`Kind`]'s own types to the ones that serve every kind.

mod position;

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;

pub(super) use position::replayed;
pub(crate) use position::{ErasedPosition, Playing};

use crate::basics::data::parse_wide;
use crate::basics::text::{Block, Token};
use crate::basics::{Cancel, Data, Error, Flaw, Parsed, Phrase, Reason};
use crate::model::lab::Symmetry;
use crate::model::{
    Book, Goal, HintSource, Kind, Level, Outline, Schema, Series, Settings, Span, Stage, draft,
    kind,
};

/// A command of some kind, already checked to be well formed.
pub(crate) type AnyCommand = Arc<dyn Any + Send + Sync>;

/// A puzzle that becomes a level when it is wanted.
pub(crate) type Unstarted = Box<dyn FnOnce() -> Level>;

pub(crate) trait ErasedKind: Send + Sync {
    fn name(&self) -> &'static str;
    fn about(&self) -> &'static str;
    fn phrases(&self) -> &'static [Phrase];
    fn schemas(&self) -> Vec<&'static Schema>;
    fn id_formats(&self) -> Vec<&'static str>;
    fn rating_version(&self) -> u32;
    fn counts_moves(&self) -> bool;
    fn hint_source(&self) -> HintSource;
    fn dailies(&self) -> &'static [Series];
    fn shelf(&self) -> &'static [Series];
    fn stages(&self) -> Result<Vec<Stage>, Error>;
    fn sample(&self) -> Option<&'static str>;
    fn read_draft(&self, json: Token<'_>) -> Result<Data, Flaw>;
    fn sketch(&self, draft: &Data) -> Option<draft::Sketch>;
    fn edit(&self, draft: &Data, edit: &draft::Edit<'_>) -> Option<Data>;
    fn turn_draft(&self, draft: &Data, symmetry: Symmetry) -> Option<Data>;
    fn draft_view(&self, draft: &Data) -> Option<Data>;
    fn outline(&self, text: &str) -> Option<Outline>;
    fn spans(&self, text: &str) -> Vec<Vec<Span>>;
    fn replace_level(&self, text: &str, index: usize, draft: &Data) -> Result<String, Flaw>;
    fn generate(&self, settings: &Settings, seed: u64, cancel: &Cancel) -> Result<Level, Error>;
    fn split<'a>(&self, block: &Block<'a>) -> Vec<Block<'a>>;
    fn parse_text(&self, block: &Block<'_>) -> Result<Level, Flaw>;
    /// Each puzzle of a whole file, not yet started. None if the kind has no reader for one.
    fn parse_file(&self, block: &Block<'_>) -> Option<Book<Unstarted>>;
    /// A board of a pack, with the rules that it shares if the kind has books.
    fn parse_in_pack(&self, rules: Option<Token<'_>>, board: &Block<'_>) -> Result<Level, Flaw>;
    fn keep_ids(&self, old: &str, new: &str) -> Option<String>;
    fn book_extension(&self) -> Option<&'static str>;
    fn read_book(&self, text: &str) -> Option<Book>;
    fn is_passive(&self, command: &AnyCommand) -> bool;
    /// Reads `word` if it is meant as a game ID.
    fn parse_id(&self, word: Token<'_>) -> Option<Result<Level, Flaw>>;
    fn parse_draft(&self, json: Token<'_>) -> Result<Level, Flaw>;
    fn parse_moves(&self, word: Token<'_>) -> Result<Vec<Data>, Flaw>;
    fn parse_command(&self, command: &Data) -> Result<AnyCommand, Reason>;
    fn command_data(&self, command: &AnyCommand) -> Data;
    fn history_version(&self, command: &AnyCommand) -> u32;
    fn cost(&self, command: &AnyCommand) -> u32;
    fn merges(&self, previous: &AnyCommand, next: &AnyCommand) -> bool;
}

pub(crate) struct Erased<K>(pub PhantomData<fn() -> K>);

fn typed<K: Kind>(command: &AnyCommand) -> &K::Command {
    command.downcast_ref().expect("a command stays with the kind that parsed it")
}

fn draft_in<K: Kind>(json: Token<'_>) -> Result<K::Draft, Flaw> {
    json.json().or_else(|flaw| parse_wide(json.text).ok_or(flaw))
}

fn titled<K: Kind>(Parsed { puzzle, title }: Parsed<K::Puzzle>) -> Level {
    let mut level = Level::new::<K>(puzzle);
    level.title = title;
    level
}

impl<K: Kind> ErasedKind for Erased<K> {
    fn name(&self) -> &'static str {
        K::NAME
    }

    fn about(&self) -> &'static str {
        K::ABOUT
    }

    fn phrases(&self) -> &'static [Phrase] {
        K::PHRASES
    }

    fn schemas(&self) -> Vec<&'static Schema> {
        K::GENERATORS.iter().map(|generator| generator.schema).collect()
    }

    fn id_formats(&self) -> Vec<&'static str> {
        K::ID_FORMATS.iter().map(|format| format.name).collect()
    }

    fn rating_version(&self) -> u32 {
        K::RATING_VERSION
    }

    fn counts_moves(&self) -> bool {
        K::COUNTS_MOVES
    }

    fn hint_source(&self) -> HintSource {
        K::HINT_SOURCE
    }

    fn dailies(&self) -> &'static [Series] {
        K::DAILIES
    }

    fn shelf(&self) -> &'static [Series] {
        K::SHELF
    }

    fn stages(&self) -> Result<Vec<Stage>, Error> {
        K::stages()
    }

    fn sample(&self) -> Option<&'static str> {
        K::EDITOR.map(|editor| editor.sample)
    }

    fn read_draft(&self, json: Token<'_>) -> Result<Data, Flaw> {
        draft_in::<K>(json).map(|draft| Data::of(&draft))
    }

    fn sketch(&self, draft: &Data) -> Option<draft::Sketch> {
        draft::sketch::<K>(draft)
    }

    fn edit(&self, draft: &Data, edit: &draft::Edit<'_>) -> Option<Data> {
        draft::edit::<K>(draft, edit)
    }

    fn turn_draft(&self, draft: &Data, symmetry: Symmetry) -> Option<Data> {
        K::LAB.turned(draft.parse().ok()?, symmetry).map(|turned| Data::of(&turned))
    }

    fn draft_view(&self, draft: &Data) -> Option<Data> {
        K::draft_view(draft.parse().ok()?)
    }

    fn outline(&self, text: &str) -> Option<Outline> {
        K::outline(text)
    }

    fn spans(&self, text: &str) -> Vec<Vec<Span>> {
        K::spans(text)
    }

    fn replace_level(&self, text: &str, index: usize, draft: &Data) -> Result<String, Flaw> {
        K::replace_level(text, index, &draft.parse().map_err(Flaw::new)?)
    }

    fn generate(&self, settings: &Settings, seed: u64, cancel: &Cancel) -> Result<Level, Error> {
        let version = settings.version();
        let generator = K::GENERATORS.iter().find(|generator| generator.schema.version == version);
        let made = generator
            .ok_or(Error::Newer { what: "generator", version })?
            .generate(settings, seed, cancel)?;
        let mut level = Level::new::<K>(made.puzzle);
        level.goal = Some(Goal { moves: kind::moves::<K>(&made.solution), proven: made.optimal });
        level.share_code = Some(settings.share_code(seed));
        Ok(level)
    }

    fn split<'a>(&self, block: &Block<'a>) -> Vec<Block<'a>> {
        K::split(block)
    }

    fn parse_text(&self, block: &Block<'_>) -> Result<Level, Flaw> {
        K::parse(block).map(titled::<K>).map_err(|flaw| flaw.at(block.place()))
    }

    fn parse_file(&self, block: &Block<'_>) -> Option<Book<Unstarted>> {
        Some(K::BOOK_FORMAT?.read_unstarted(block.all().text))
    }

    fn parse_in_pack(&self, rules: Option<Token<'_>>, board: &Block<'_>) -> Result<Level, Flaw> {
        let Some(format) = K::BOOK_FORMAT else {
            let id = board.filled_lines().next().filter(|_| board.filled_lines().count() == 1);
            return id.and_then(|id| self.parse_id(id)).unwrap_or_else(|| self.parse_text(board));
        };
        let advice = "this level needs a line \"rules: NAME\", which names a block of rules above";
        let puzzle = (format.join)(rules.ok_or_else(|| Flaw::new(advice))?, board);
        puzzle.map(Level::new::<K>).map_err(|flaw| flaw.at(board.place()))
    }

    fn keep_ids(&self, old: &str, new: &str) -> Option<String> {
        K::BOOK_FORMAT?.keep_ids(old, new)
    }

    fn book_extension(&self) -> Option<&'static str> {
        K::BOOK_FORMAT.map(|format| format.extension)
    }

    fn read_book(&self, text: &str) -> Option<Book> {
        K::BOOK_FORMAT.map(|format| format.read_levels(text))
    }

    fn is_passive(&self, command: &AnyCommand) -> bool {
        K::is_passive(typed::<K>(command))
    }

    fn parse_id(&self, word: Token<'_>) -> Option<Result<Level, Flaw>> {
        let format = K::ID_FORMATS.iter().find(|format| (format.recognises)(word.text))?;
        Some((format.parse)(word).map(Level::new::<K>).map_err(|flaw| flaw.at(word.place)))
    }

    fn parse_draft(&self, json: Token<'_>) -> Result<Level, Flaw> {
        K::validate(draft_in::<K>(json)?).map(Level::new::<K>).map_err(|flaw| flaw.at(json.place))
    }

    fn parse_moves(&self, word: Token<'_>) -> Result<Vec<Data>, Flaw> {
        Ok(K::parse_moves(word)?.iter().map(Data::of).collect())
    }

    fn parse_command(&self, command: &Data) -> Result<AnyCommand, Reason> {
        let malformed = |problem: String| {
            let plain =
                ["u8", "u16", "u32", "i32"].iter().find_map(|number| problem.strip_suffix(number));
            let problem =
                plain.map_or(problem.clone(), |start| format!("{start}a whole number in range"));
            Reason::malformed(&format!("{problem}, in {command}"))
        };
        let command: K::Command = command.parse().map_err(malformed)?;
        Ok(Arc::new(command))
    }

    fn command_data(&self, command: &AnyCommand) -> Data {
        Data::of(typed::<K>(command))
    }

    fn history_version(&self, command: &AnyCommand) -> u32 {
        K::history_version(typed::<K>(command))
    }

    fn cost(&self, command: &AnyCommand) -> u32 {
        K::cost(typed::<K>(command))
    }

    fn merges(&self, previous: &AnyCommand, next: &AnyCommand) -> bool {
        K::merges(typed::<K>(previous), typed::<K>(next))
    }
}
