//! Market: give the colors in a queue to animals in the right order.
//!
//! ```
//! use puzzlemill::{AnyKind, Budget, market::Market};
//!
//! let text = "queue: pink\nanimal: pink -> blue\nanimal: pink\nanimal: blue -> pink\n";
//! let level = AnyKind::of::<Market>().read_one(text)?;
//! assert_eq!(level.count(10, &mut Budget::default())?.solutions, 1);
//! # Ok::<(), puzzlemill::Error>(())
//! ```

mod count;
mod edit;
mod generate;
mod hint;
mod lab;
mod phrases;
mod rate;
mod rules;
mod sample;
mod schedule;
mod solve;
mod text;

pub use rules::{Animal, Color, Command, Draft, Event, Puzzle, State};

use crate::basics::text::{Block, Token};
use crate::basics::{Budget, Error, Exhausted, Flaw, Parsed, Phrase, Reason};
use crate::model::lab::LabGuide;
use crate::model::{
    Advice, Count, Editor, Generator, Kind, Rating, Series, Settings, Solution, Stage,
};

/// The market kind.
pub struct Market;

impl Kind for Market {
    const NAME: &'static str = "market";
    const ABOUT: &'static str = "Give colors to animals in the right order";
    const PHRASES: &'static [Phrase] = phrases::ALL;
    const GENERATORS: &'static [Generator<Self>] = &[generate::V1];
    const COUNTS_MOVES: bool = false;
    const EDITOR: Option<Editor<Self>> = Some(edit::EDITOR);
    const LAB: &'static dyn LabGuide<Self> = &lab::Guide;
    const DAILIES: &'static [Series] = schedule::DAILIES;
    const RATING_VERSION: u32 = 2;

    type Draft = Draft;
    type Puzzle = Puzzle;
    type State = State;
    type Command = Command;
    type Event = Event;

    fn validate(draft: Draft) -> Result<Puzzle, Flaw> {
        Puzzle::new(draft)
    }

    fn draft(puzzle: &Puzzle) -> Draft {
        puzzle.draft.clone()
    }

    fn start(puzzle: &Puzzle) -> State {
        puzzle.start()
    }

    fn apply(puzzle: &Puzzle, state: &mut State, command: &Command) -> Result<Vec<Event>, Reason> {
        puzzle.apply(state, *command)
    }

    fn is_solved(_: &Puzzle, state: &State) -> bool {
        state.is_solved()
    }

    fn commands(puzzle: &Puzzle, state: &State) -> Vec<Command> {
        puzzle.takers(state).map(Command::give).collect()
    }

    fn view(puzzle: &Puzzle, state: &State) -> impl serde::Serialize {
        puzzle.view(state)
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
        word.words(",")
            .map(|animal| Ok(Command::Give { animal: animal.number("an animal")? }))
            .collect()
    }

    fn stages() -> Result<Vec<Stage>, Error> {
        schedule::stages()
    }

    fn solve(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Solution<Command> {
        Solution::shortest(solve::solve(puzzle, state, budget))
    }

    fn hint(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Advice<Command> {
        hint::hint(puzzle, state, budget).unwrap_or(Advice::Unknown)
    }

    fn count(puzzle: &Puzzle, limit: u64, budget: &mut Budget) -> Option<Count> {
        Some(count::count(puzzle, limit, budget))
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
        (version == 1).then(|| rate::version_1(puzzle, budget))
    }
}
