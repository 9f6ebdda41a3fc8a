//! The one trait that a kind of puzzle implements.

use std::fmt::Debug;
use std::hash::Hash;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::basics::text::{Block, Token};
use crate::basics::{Budget, Change, Data, Error, Exhausted, Flaw, Parsed, Phrase, Reason};
use crate::model::lab::{LabGuide, Unguided};
use crate::model::{
    Advice, BookFormat, Count, DraftPiece, Editor, Generator, Goal, HintSource, Outline, Rating,
    Series, Settings, Solution, Span, Stage, any_path, rate_by_work, shortest_path,
};

/// The rules of one kind of puzzle.
///
/// The required items are the rules and the text form. From those alone a kind gets history, saves, a
/// shortest-path solver, hints, a rating, the command line and the Godot classes. Override the
/// provided items to do better.
pub trait Kind: Sized + 'static {
    /// The name in files, commands and share codes: lower-case letters, digits and `_`.
    const NAME: &'static str;
    /// One line that says what the player does.
    const ABOUT: &'static str;
    /// Every phrase that this kind's refusals and hints use, for docs and translations.
    const PHRASES: &'static [Phrase];
    /// Every version of the generator, oldest first.
    const GENERATORS: &'static [Generator<Self>] = &[];
    /// One-line forms that other programs use.
    const ID_FORMATS: &'static [IdFormat<Self>] = &[];
    /// For a kind whose designers write a whole list of levels as one text, with things that they share.
    /// Such a file is read whole, in place of [`Kind::split`] and [`Kind::parse`], so lines of `===` do
    /// not part it. In Godot it loads as a pack.
    const BOOK_FORMAT: Option<BookFormat<Self>> = None;
    /// Where a [`History`](crate::History) gets its hints.
    const HINT_SOURCE: HintSource = HintSource::HintOrPlan;
    /// Its pieces, for editing by hand. Without them a puzzle is edited as text.
    const EDITOR: Option<Editor<Self>> = None;
    /// What the level lab should know of it, beyond its rules and its pieces.
    const LAB: &'static dyn LabGuide<Self> = &Unguided;
    /// Its daily puzzles. The first is the one that the access policy always leaves open.
    const DAILIES: &'static [Series] = &[];
    /// The rows of its monthly shelf.
    const SHELF: &'static [Series] = &[];
    /// The version of [`Kind::rate`], which a pack records. Raise it whenever a puzzle's scores change,
    /// as those of the provided `rate` do when your own solver's work does.
    const RATING_VERSION: u32 = 1;
    /// Whether fewer moves make a better win. Switch it off if all wins of a puzzle are equally long, and
    /// games then show no goal.
    const COUNTS_MOVES: bool = true;

    /// A puzzle as it is stored in JSON, which need not be valid.
    type Draft: Serialize + DeserializeOwned;
    /// A valid puzzle: all that play never changes.
    type Puzzle: Send + Sync;
    /// All that play changes. It is cloned often.
    type State: Clone + Eq + Hash + Send + Sync;
    /// Something that a player does. In JSON it is an object with a `type`.
    type Command: Clone + Debug + Serialize + DeserializeOwned + Send + Sync;
    /// Something that happened, for a board to animate. In JSON it is an object with a `type`.
    type Event: Serialize;

    /// Checks a draft. Only a valid puzzle can be played.
    fn validate(draft: Self::Draft) -> Result<Self::Puzzle, Flaw>;

    /// The draft that validates to `puzzle`.
    fn draft(puzzle: &Self::Puzzle) -> Self::Draft;

    /// The state before the first move.
    fn start(puzzle: &Self::Puzzle) -> Self::State;

    /// Plays one command. A refusal must leave `state` untouched.
    fn apply(
        puzzle: &Self::Puzzle,
        state: &mut Self::State,
        command: &Self::Command,
    ) -> Result<Vec<Self::Event>, Reason>;

    /// Whether the player has won.
    fn is_solved(puzzle: &Self::Puzzle, state: &Self::State) -> bool;

    /// Whether it is plain that nothing wins from `state`. The search goes no further from there, so
    /// this must never be true of a position that can be won.
    fn is_lost(_puzzle: &Self::Puzzle, _state: &Self::State) -> bool {
        false
    }

    /// The commands to try in `state`. They reach every state that one legal command can, and some
    /// may be refused. A player's notes, which never help to win, may be left out.
    fn commands(puzzle: &Self::Puzzle, state: &Self::State) -> Vec<Self::Command>;

    /// All that a board needs to draw `state` from nothing, as a struct or map.
    fn view(puzzle: &Self::Puzzle, state: &Self::State) -> impl Serialize;

    /// What turns the [view](Kind::view) of `before` into that of `after`, or `None` if they look alike.
    /// Override it only if building two whole views is too slow for a frame.
    fn view_change(
        puzzle: &Self::Puzzle,
        before: &Self::State,
        after: &Self::State,
    ) -> Option<Change> {
        let view = |state| Data::of(&Self::view(puzzle, state));
        Change::between(&view(before), &view(after))
    }

    /// What a board needs once for a puzzle and not after each move, such as sprites, as a map.
    fn assets(_puzzle: &Self::Puzzle) -> Data {
        Data::Map(Vec::new())
    }

    /// What can be placed in this draft besides the [`Editor`]'s pieces, such as a rulebook's glyphs.
    fn draft_pieces(_draft: &Self::Draft) -> Vec<DraftPiece> {
        Vec::new()
    }

    /// The [view](Kind::view) that the start of a draft would have, so that its board can draw it while
    /// it is edited. Override it to show drafts that are not valid too.
    fn draft_view(draft: Self::Draft) -> Option<Data> {
        let puzzle = Self::validate(draft).ok()?;
        Some(Data::of(&Self::view(&puzzle, &Self::start(&puzzle))))
    }

    /// For a kind with books: the parts of one, or `None` if the text is not meant as one.
    fn outline(_text: &str) -> Option<Outline> {
        None
    }

    /// For a kind with books: the spans of each line, for highlighting. It runs for each key typed.
    fn spans(_text: &str) -> Vec<Vec<Span>> {
        Vec::new()
    }

    /// For a kind with books: the text with a draft in place of the level `index`, counted from 0.
    fn replace_level(_text: &str, _index: usize, _draft: &Self::Draft) -> Result<String, Flaw> {
        Err(Flaw::new(format!("{} cannot write a level into a text", Self::NAME)))
    }

    /// For a kind with books: the lines of the rules that fire at the start and during `commands`.
    fn rules_used(_puzzle: &Self::Puzzle, _commands: &[Self::Command]) -> Vec<usize> {
        Vec::new()
    }

    /// Reads the text form.
    fn parse(block: &Block<'_>) -> Result<Parsed<Self::Puzzle>, Flaw>;

    /// Parts a text into puzzles, for a form that has its own way to hold several. [`Kind::parse`] then
    /// reads each part. Lines of `===` always part puzzles, and never reach this.
    fn split<'a>(block: &Block<'a>) -> Vec<Block<'a>> {
        vec![*block]
    }

    /// Writes the text form of a position, ending in a line break.
    fn print(puzzle: &Self::Puzzle, state: &Self::State) -> String;

    /// What makes a puzzle the one that it is. A saved game goes on through any edit that leaves this the
    /// same, and a level's [id](crate::Level::id) may be made from it, so it must never change for a
    /// released kind.
    fn identity(puzzle: &Self::Puzzle) -> String {
        Self::print(puzzle, &Self::start(puzzle))
    }

    /// Draws a position for people.
    fn draw(puzzle: &Self::Puzzle, state: &Self::State) -> String {
        Self::print(puzzle, state)
    }

    /// Reads one word of the shorthand for commands.
    fn parse_moves(word: Token<'_>) -> Result<Vec<Self::Command>, Flaw> {
        Err(word.flaw(format!("{} has no shorthand; give a JSON array of commands", Self::NAME)))
    }

    /// The moves that `command` counts for.
    fn cost(_command: &Self::Command) -> u32 {
        1
    }

    /// Whether `next`, played straight after `previous`, is free and joins the same undo step.
    fn merges(_previous: &Self::Command, _next: &Self::Command) -> bool {
        false
    }

    /// Whether `command` is time passing, and not something that a player does. One undo takes it back
    /// together with the command before it.
    fn is_passive(_command: &Self::Command) -> bool {
        false
    }

    /// The first version of the saved history whose readers know `command`. An older release leaves a
    /// save with a higher version alone, where it would take an unknown command for damage.
    #[doc(hidden)]
    fn history_version(_command: &Self::Command) -> u32 {
        1
    }

    /// Whether a restart should return to the position after `event`.
    fn is_checkpoint(_event: &Self::Event) -> bool {
        false
    }

    /// The stars, from 1 to 3, for a win in `moves`. More moves must never earn more.
    fn stars(_puzzle: &Self::Puzzle, goal: Goal, moves: u32) -> u8 {
        goal.stars(moves, 250, 2)
    }

    /// The most moves that the rules allow, if they have such a limit.
    fn move_limit(_puzzle: &Self::Puzzle) -> Option<u32> {
        None
    }

    /// The stages of its campaign, in order.
    fn stages() -> Result<Vec<Stage>, Error> {
        Err(Error::Unsupported { kind: Self::NAME, problem: "has no campaign" })
    }

    /// Why no search can serve this puzzle, if that is so. Its solutions and hints are then unknown.
    fn why_unsearchable(_puzzle: &Self::Puzzle) -> Option<Reason> {
        None
    }

    /// A guess at the moves that a win is away, to lead [`any_path`]. It may be wrong either way: only its
    /// order among states counts, and no proof rests on it. `u32::MAX` says not to try the state at all, until
    /// a proof must.
    fn estimate(_puzzle: &Self::Puzzle, _state: &Self::State) -> u32 {
        0
    }

    /// Adds a number for each small fact of `state`, such as that a box is in some cell. [`any_path`]
    /// tries first the states with facts that it has not seen. Without any, the state's bytes serve.
    fn features(_puzzle: &Self::Puzzle, _state: &Self::State, _features: &mut Vec<u32>) {}

    /// Whether `event` says only that the player went somewhere. [`any_path`] takes a whole walk, and the
    /// command that ends it, as one step.
    fn is_walk(_event: &Self::Event) -> bool {
        false
    }

    /// Finds a way to win from `state`. If the budget [stops at the first](Budget::stops_at_first)
    /// solution, no time need go to finding a short one.
    ///
    /// Through a [`Position`](crate::Position) the provided search is [`any_path`]. Called directly, as
    /// a generator or a rating may do, it is [`shortest_path`], whose answers never change.
    fn solve(
        puzzle: &Self::Puzzle,
        state: &Self::State,
        budget: &mut Budget,
    ) -> Solution<Self::Command> {
        if budget.reaches_far() {
            any_path::<Self>(puzzle, state, budget)
        } else {
            shortest_path::<Self>(puzzle, state, budget)
        }
    }

    /// Advises on a position that is not solved.
    fn hint(
        puzzle: &Self::Puzzle,
        state: &Self::State,
        budget: &mut Budget,
    ) -> Advice<Self::Command> {
        Self::explain(puzzle, state, Self::plan(puzzle, state, budget))
    }

    /// The commands that hints follow: as a rule, a solution. Where the budget finds none, they may stop
    /// short of a win, at a point that play loses nothing by reaching and that later plans never go back on.
    fn plan(
        puzzle: &Self::Puzzle,
        state: &Self::State,
        budget: &mut Budget,
    ) -> Solution<Self::Command> {
        Self::solve(puzzle, state, budget)
    }

    /// Makes a hint of what a search found from `state`: the first command, and what it is for.
    fn explain(
        _puzzle: &Self::Puzzle,
        _state: &Self::State,
        solution: Solution<Self::Command>,
    ) -> Advice<Self::Command> {
        Advice::from_solution(solution)
    }

    /// Counts solutions up to `limit`, or gives `None` if they are not countable things in this kind.
    fn count(_puzzle: &Self::Puzzle, _limit: u64, _budget: &mut Budget) -> Option<Count> {
        None
    }

    /// Rates a puzzle. `settings` may tune the measure of quality; without them the defaults hold.
    /// An unsolvable puzzle has difficulty 1 and quality 0. As provided it is [`rate_by_work`], and
    /// [`rate_by_solution`](crate::rate_by_solution) is better for a kind in which one walks about.
    fn rate(
        puzzle: &Self::Puzzle,
        _settings: Option<&Settings>,
        budget: &mut Budget,
    ) -> Result<Rating, Exhausted> {
        rate_by_work::<Self>(puzzle, budget)
    }

    /// Rates as an earlier [`Kind::RATING_VERSION`] did, or gives `None` if that version is not kept.
    /// Its packs then verify but for their scores. Dailies, shelves and campaigns are chosen by version
    /// 1, so a kind that has released any must keep that.
    fn rate_as(
        _version: u32,
        _puzzle: &Self::Puzzle,
        _settings: Option<&Settings>,
        _budget: &mut Budget,
    ) -> Option<Result<Rating, Exhausted>> {
        None
    }
}

/// A form that holds a whole puzzle in one word, such as another program's game IDs.
pub struct IdFormat<K: Kind> {
    /// The name for `--format`.
    pub name: &'static str,
    /// Whether a line is meant as such an ID, even a faulty one.
    pub recognises: fn(&str) -> bool,
    /// Reads an ID.
    pub parse: fn(Token<'_>) -> Result<K::Puzzle, Flaw>,
    /// Writes an ID, or says what the form cannot hold.
    pub print: fn(&K::Puzzle) -> Result<String, Flaw>,
}

/// The moves that `commands` count for when played in a row.
pub(crate) fn moves<K: Kind>(commands: &[K::Command]) -> u32 {
    let paid =
        |&(i, command): &(usize, &K::Command)| i == 0 || !K::merges(&commands[i - 1], command);
    commands.iter().enumerate().filter(paid).map(|(_, command)| K::cost(command)).sum()
}
