//! Sums: push numbers and signs together, and open locks with the results.
//!
//! ```
//! use puzzlemill::{AnyKind, Budget, sums::Sums};
//!
//! let level = AnyKind::of::<Sums>().read_one("@ 1 . + 2 [3] !")?;
//! assert_eq!(level.start().solve(&mut Budget::default()).commands().len(), 6);
//! # Ok::<(), puzzlemill::Error>(())
//! ```

mod edit;
mod frozen;
mod generate;
mod hint;
mod lab;
mod phrases;
mod pieces;
mod rate;
mod rules;
mod schedule;
mod solve;
mod square;
mod text;

pub use pieces::{Floor, Object, Sign};
pub use rules::{Command, Draft, Event, Puzzle, State};
pub use square::Square;

use crate::basics::text::{Block, Token};
use crate::basics::{Budget, Data, Direction, Error, Exhausted, Flaw, Parsed, Phrase, Reason};
use crate::model::lab::LabGuide;
use crate::model::{
    Advice, Editor, Generator, HintSource, Kind, Rating, Series, Settings, Solution, Stage,
};

/// The sums kind.
pub struct Sums;

impl Kind for Sums {
    const NAME: &'static str = "sums";
    const ABOUT: &'static str = "Push numbers and signs together to open locks";
    const PHRASES: &'static [Phrase] = phrases::ALL;
    const GENERATORS: &'static [Generator<Self>] = &[generate::V1, generate::V2];
    const EDITOR: Option<Editor<Self>> = Some(edit::EDITOR);
    const LAB: &'static dyn LabGuide<Self> = &lab::Guide;
    const DAILIES: &'static [Series] = schedule::DAILIES;
    const RATING_VERSION: u32 = 2;
    const HINT_SOURCE: HintSource = HintSource::Plan;

    type Draft = Draft;
    type Puzzle = Puzzle;
    type State = State;
    type Command = Command;
    type Event = Event;

    fn validate(draft: Draft) -> Result<Puzzle, Flaw> {
        Puzzle::new(draft)
    }

    fn draft(puzzle: &Puzzle) -> Draft {
        Draft { cells: puzzle.squares(&puzzle.start).to_rows() }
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

    fn commands(_: &Puzzle, _: &State) -> Vec<Command> {
        Direction::ALL.map(|direction| Command::Move { direction }).to_vec()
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

    fn is_checkpoint(event: &Event) -> bool {
        matches!(event, Event::Checkpoint { .. })
    }

    fn stages() -> Result<Vec<Stage>, Error> {
        schedule::stages()
    }

    fn solve(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Solution<Command> {
        solve::solve(puzzle, state, budget)
    }

    fn plan(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Solution<Command> {
        solve::plan(puzzle, state, budget)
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

    fn rate_as(
        version: u32,
        puzzle: &Puzzle,
        _: Option<&Settings>,
        budget: &mut Budget,
    ) -> Option<Result<Rating, Exhausted>> {
        (version == 1).then(|| rate::v1::rate(puzzle, budget))
    }
}
