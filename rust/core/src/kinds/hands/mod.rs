//! Hands: link cards into five-card hands.
//!
//! ```
//! use puzzlemill::{AnyKind, Budget, hands::Hands};
//!
//! let level = AnyKind::of::<Hands>().read_one("A1 A3 A5 A7 A9\nB2 C2 D2 B4 C4")?;
//! assert!(level.start().solve(&mut Budget::default()).is_solved());
//! # Ok::<(), puzzlemill::Error>(())
//! ```

mod candidates;
mod card;
mod difficulty;
mod edit;
mod generate;
mod hint;
mod lab;
mod pentomino;
mod phrases;
mod rate;
mod rules;
mod schedule;
mod solve;
mod text;

pub use candidates::Candidates;
pub use card::{Card, Hand, Suit};
pub use rules::{Command, Draft, Event, Puzzle, State};

use crate::basics::text::{Block, Token};
use crate::basics::{Budget, Data, Error, Exhausted, Flaw, Parsed, Phrase, Reason};
use crate::model::lab::LabGuide;
use crate::model::{
    Advice, Count, Editor, Generator, HintSource, Kind, Rating, Series, Settings, Solution, Stage,
};

/// The hands kind.
pub struct Hands;

impl Kind for Hands {
    const NAME: &'static str = "hands";
    const ABOUT: &'static str = "Link cards into five-card hands";
    const PHRASES: &'static [Phrase] = phrases::ALL;
    const GENERATORS: &'static [Generator<Self>] = &[generate::V1];
    const EDITOR: Option<Editor<Self>> = Some(edit::EDITOR);
    const LAB: &'static dyn LabGuide<Self> = &lab::Guide;
    const DAILIES: &'static [Series] = schedule::DAILIES;
    const SHELF: &'static [Series] = schedule::SHELF;
    // Each takes a link or a mark away until a solution keeps the rest, and then adds a link.
    const HINT_SOURCE: HintSource = HintSource::Hint;

    type Draft = Draft;
    type Puzzle = Puzzle;
    type State = State;
    type Command = Command;
    type Event = Event;

    fn validate(draft: Draft) -> Result<Puzzle, Flaw> {
        Puzzle::new(draft)
    }

    fn draft(puzzle: &Puzzle) -> Draft {
        puzzle.draft()
    }

    fn start(puzzle: &Puzzle) -> State {
        puzzle.start.clone()
    }

    fn apply(puzzle: &Puzzle, state: &mut State, command: &Command) -> Result<Vec<Event>, Reason> {
        puzzle.apply(state, *command)
    }

    fn is_solved(puzzle: &Puzzle, state: &State) -> bool {
        puzzle.is_solved(state)
    }

    /// Putting a mark down is left out, since it never helps to win.
    fn commands(puzzle: &Puzzle, state: &State) -> Vec<Command> {
        let both_ways = puzzle
            .pairs()
            .map(|pair| pair.map(|card| puzzle.cards.cell(card)))
            .flat_map(|[a, b]| [(a, b), (b, a)]);
        let unmark = |[from, to]: [_; 2]| Command::Unmark { from, to };
        both_ways
            .flat_map(|(from, to)| [Command::Link { from, to }, Command::Unlink { from, to }])
            .chain(puzzle.marked_cells(state).into_iter().map(unmark))
            .collect()
    }

    fn history_version(command: &Command) -> u32 {
        if matches!(command, Command::Mark { .. } | Command::Unmark { .. }) { 2 } else { 1 }
    }

    fn view(puzzle: &Puzzle, state: &State) -> impl serde::Serialize {
        puzzle.view(state)
    }

    fn draft_view(draft: Draft) -> Option<Data> {
        edit::view(draft)
    }

    fn parse(block: &Block<'_>) -> Result<Parsed<Puzzle>, Flaw> {
        text::parse(block)
    }

    fn print(puzzle: &Puzzle, state: &State) -> String {
        text::print(puzzle, state)
    }

    fn draw(puzzle: &Puzzle, state: &State) -> String {
        text::draw(puzzle, state)
    }

    fn parse_moves(word: Token<'_>) -> Result<Vec<Command>, Flaw> {
        text::parse_moves(word)
    }

    fn cost(command: &Command) -> u32 {
        matches!(command, Command::Link { .. } | Command::Unlink { .. }).into()
    }

    fn stages() -> Result<Vec<Stage>, Error> {
        schedule::stages()
    }

    fn solve(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Solution<Command> {
        solve::solve(puzzle, state, budget)
    }

    fn hint(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Advice<Command> {
        hint::hint(puzzle, state, budget).unwrap_or(Advice::Unknown)
    }

    fn count(puzzle: &Puzzle, limit: u64, budget: &mut Budget) -> Option<Count> {
        Some(Candidates::of(puzzle).count(limit, budget))
    }

    fn rate(
        puzzle: &Puzzle,
        settings: Option<&Settings>,
        budget: &mut Budget,
    ) -> Result<Rating, Exhausted> {
        rate::rate(puzzle, settings, budget)
    }
}
