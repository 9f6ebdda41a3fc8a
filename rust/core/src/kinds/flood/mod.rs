//! Flood: recolor blobs until one color is left.
//!
//! ```
//! use puzzlemill::{AnyKind, Budget, flood::Flood};
//!
//! let level = AnyKind::of::<Flood>().read_one("2023\n0232\n0022\n3110")?;
//! let solution = level.start().solve(&mut Budget::default());
//! assert!(solution.is_optimal() && solution.commands().len() == 4);
//! # Ok::<(), puzzlemill::Error>(())
//! ```

mod blobs;
mod edit;
mod frozen;
mod generate;
mod hint;
mod lab;
mod phrases;
mod rate;
mod rules;
mod schedule;
mod solve;
mod spot;
mod text;

pub use rules::{Command, Draft, Event, Mode, Puzzle, State};

use crate::basics::text::{Block, Token};
use crate::basics::{Budget, Cell, Data, Error, Exhausted, Flaw, Parsed, Phrase, Reason};
use crate::model::lab::LabGuide;
use crate::model::{
    Advice, Editor, Generator, HintSource, IdFormat, Kind, Rating, Series, Settings, Solution,
    Stage,
};

/// The flood kind.
pub struct Flood;

impl Kind for Flood {
    const NAME: &'static str = "flood";
    const ABOUT: &'static str = "Recolor blobs until one color is left";
    const PHRASES: &'static [Phrase] = phrases::ALL;
    const GENERATORS: &'static [Generator<Self>] = &[generate::V1, generate::V2];
    const ID_FORMATS: &'static [IdFormat<Self>] = &[text::TATHAM];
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
        puzzle.draft()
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

    fn move_limit(puzzle: &Puzzle) -> Option<u32> {
        puzzle.limit
    }

    fn commands(puzzle: &Puzzle, state: &State) -> Vec<Command> {
        let blobs = blobs::Blobs::of(&state.cells);
        let fills = |blob| puzzle.colors().map(move |color| (blob, color));
        (0..blobs.list.len())
            .flat_map(fills)
            .map(|(blob, color)| puzzle.fill(&blobs, blob, color))
            .collect()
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

    fn parse_moves(word: Token<'_>) -> Result<Vec<Command>, Flaw> {
        let (at, color) = match word.split_once(":") {
            Some((at, color)) => (at.cell()?, color),
            None => (Cell::new(0, 0), word),
        };
        Ok(vec![Command::Fill { at, color: color.number("a color")? }])
    }

    fn stages() -> Result<Vec<Stage>, Error> {
        schedule::stages()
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

    fn rate_as(
        version: u32,
        puzzle: &Puzzle,
        _: Option<&Settings>,
        budget: &mut Budget,
    ) -> Option<Result<Rating, Exhausted>> {
        (version == 1).then(|| rate::version_1(puzzle, budget))
    }
}
