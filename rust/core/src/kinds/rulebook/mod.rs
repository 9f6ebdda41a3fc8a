//! Rulebooks: puzzles whose rules are a text, in PuzzleScript's language.
//!
//! ```
//! use puzzlemill::{AnyKind, Budget, rulebook::Rulebook};
//!
//! let text = "OBJECTS\nBackground .\nblack\n\nPlayer P\nwhite\n\nCoin C\nyellow
//! LEGEND\nSOUNDS\nCOLLISIONLAYERS\nBackground\nPlayer, Coin
//! RULES\n[ > Player | Coin ] -> [ > Player | ]\nWINCONDITIONS\nno Coin
//! LEVELS\nC.P..C";
//! let level = AnyKind::of::<Rulebook>().read_one(text)?;
//! assert_eq!(level.start().solve(&mut Budget::default()).commands().len(), 7);
//! # Ok::<(), puzzlemill::Error>(())
//! ```
//!
//! A text goes through three parts, each readable alone: `syntax` parses it, `compile` makes a game
//! of that, and `engine` plays the game's turns on a map.

mod compile;
mod edit;
mod engine;
mod events;
mod game;
mod generate;
mod hint;
mod lab;
pub mod limits;
mod phrases;
mod print;
mod problem;
mod rate;
mod read;
mod rules;
mod solve;
mod syntax;
#[cfg(test)]
mod tests;

pub use events::Event;
pub use read::{Draft, problems};
pub use rules::{Command, Puzzle, State};

use crate::basics::text::{Block, Token};
use crate::basics::{Budget, Change, Data, Exhausted, Flaw, Parsed, Phrase, Reason};
use crate::model::lab::LabGuide;
use crate::model::{
    Advice, BookFormat, DraftPiece, Editor, Generator, HintSource, Kind, Outline, Rating, Settings,
    Solution, Span,
};

/// The rulebook kind.
pub struct Rulebook;

impl Kind for Rulebook {
    const NAME: &'static str = "rulebook";
    const ABOUT: &'static str = "Play by rules that are written as text";
    const PHRASES: &'static [Phrase] = phrases::ALL;
    const GENERATORS: &'static [Generator<Self>] = &[generate::V1];
    const BOOK_FORMAT: Option<BookFormat<Self>> = Some(BookFormat {
        extension: "rulebook",
        read: read::whole_book,
        comment: ("(", ")"),
        leads_in: |line| syntax::message_in(line).is_some(),
        split: print::apart,
        join: read::in_pack,
    });
    const HINT_SOURCE: HintSource = HintSource::Plan;
    const EDITOR: Option<Editor<Self>> = Some(edit::EDITOR);
    const LAB: &'static dyn LabGuide<Self> = &lab::Guide;

    type Draft = Draft;
    type Puzzle = Puzzle;
    type State = State;
    type Command = Command;
    type Event = Event;

    fn validate(draft: Draft) -> Result<Puzzle, Flaw> {
        read::draft(draft)
    }

    fn draft(puzzle: &Puzzle) -> Draft {
        Draft::of(puzzle)
    }

    fn start(puzzle: &Puzzle) -> State {
        puzzle.start().clone()
    }

    fn apply(puzzle: &Puzzle, state: &mut State, command: &Command) -> Result<Vec<Event>, Reason> {
        puzzle.apply(state, *command)
    }

    fn is_solved(_: &Puzzle, state: &State) -> bool {
        state.is_won
    }

    fn commands(puzzle: &Puzzle, _: &State) -> Vec<Command> {
        let tick = puzzle.game.prelude.realtime_interval.map(|_| Command::Tick {});
        puzzle.inputs().chain(tick).collect()
    }

    fn view(puzzle: &Puzzle, state: &State) -> impl serde::Serialize {
        puzzle.view(state)
    }

    fn view_change(puzzle: &Puzzle, before: &State, after: &State) -> Option<Change> {
        puzzle.view_change(before, after)
    }

    fn assets(puzzle: &Puzzle) -> Data {
        puzzle.assets()
    }

    fn draft_pieces(draft: &Draft) -> Vec<DraftPiece> {
        edit::pieces(draft)
    }

    fn outline(text: &str) -> Option<Outline> {
        edit::outline(text)
    }

    fn spans(text: &str) -> Vec<Vec<Span>> {
        edit::spans(text)
    }

    fn replace_level(text: &str, index: usize, draft: &Draft) -> Result<String, Flaw> {
        edit::replace_map(text, index, &draft.map)
    }

    fn rules_used(puzzle: &Puzzle, commands: &[Command]) -> Vec<usize> {
        puzzle.rules_used(commands)
    }

    fn parse(block: &Block<'_>) -> Result<Parsed<Puzzle>, Flaw> {
        let mut levels = read::whole_book(block.all().text)
            .into_results()
            .into_iter()
            .collect::<Result<Vec<_>, _>>()?;
        match levels.len() {
            1 => Ok(Parsed { puzzle: levels.remove(0), title: String::new() }),
            count => Err(Flaw::new(format!("the text holds {count} levels, not one"))),
        }
    }

    fn print(puzzle: &Puzzle, state: &State) -> String {
        print::rulebook(puzzle, state)
    }

    /// Only the map, so that sprites, comments, messages and rules may all be edited.
    fn identity(puzzle: &Puzzle) -> String {
        puzzle.map.rows.join("\n").to_lowercase()
    }

    fn draw(puzzle: &Puzzle, state: &State) -> String {
        print::picture(puzzle, state)
    }

    fn parse_moves(word: Token<'_>) -> Result<Vec<Command>, Flaw> {
        read::moves(word)
    }

    fn cost(command: &Command) -> u32 {
        u32::from(!Self::is_passive(command))
    }

    fn merges(_: &Command, next: &Command) -> bool {
        Self::is_passive(next)
    }

    fn is_passive(command: &Command) -> bool {
        matches!(command, Command::Tick {})
    }

    fn history_version(_: &Command) -> u32 {
        2
    }

    fn is_checkpoint(event: &Event) -> bool {
        matches!(event, Event::Checkpoint {})
    }

    fn why_unsearchable(puzzle: &Puzzle) -> Option<Reason> {
        puzzle.why_unsearchable()
    }

    fn solve(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Solution<Command> {
        solve::solve(puzzle, state, budget)
    }

    fn explain(puzzle: &Puzzle, state: &State, solution: Solution<Command>) -> Advice<Command> {
        hint::explain(puzzle, state, solution)
    }

    fn rate(
        puzzle: &Puzzle,
        _: Option<&Settings>,
        budget: &mut Budget,
    ) -> Result<Rating, Exhausted> {
        rate::rate(puzzle, budget)
    }
}
