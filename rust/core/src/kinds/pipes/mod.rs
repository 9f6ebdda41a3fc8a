//! Pipes: turn tiles until light reaches everything.
//!
//! ```
//! use puzzlemill::{AnyKind, Budget, pipes::Pipes};
//!
//! let level = AnyKind::of::<Pipes>().read_one("3x2:2568ac")?;
//! assert_eq!(level.count(2, &mut Budget::default())?.solutions, 1);
//! # Ok::<(), puzzlemill::Error>(())
//! ```

mod edit;
mod generate;
mod hint;
mod journey;
mod lab;
mod light;
mod phrases;
mod rate;
mod rules;
mod schedule;
mod solve;
mod text;
mod tile;
mod view;
mod waves;

pub use journey::Journey;
pub use rules::{Command, Draft, Event, Puzzle, State};
pub use tile::{Arms, Color, Device, Tile};

use crate::basics::text::{Block, Token};
use crate::basics::{Budget, Change, Data, Error, Exhausted, Flaw, Parsed, Phrase, Reason};
use crate::model::lab::LabGuide;
use crate::model::{
    Advice, Count, Editor, Generator, Goal, HintSource, IdFormat, Kind, Rating, Series, Settings,
    Solution, Stage,
};

/// The pipes kind.
pub struct Pipes;

impl Kind for Pipes {
    const NAME: &'static str = "pipes";
    const ABOUT: &'static str = "Turn tiles until light reaches everything";
    const PHRASES: &'static [Phrase] = phrases::ALL;
    const GENERATORS: &'static [Generator<Self>] = &[generate::V1];
    const ID_FORMATS: &'static [IdFormat<Self>] = &[text::TATHAM];
    const EDITOR: Option<Editor<Self>> = Some(edit::EDITOR);
    const LAB: &'static dyn LabGuide<Self> = &lab::Guide;
    const DAILIES: &'static [Series] = schedule::DAILIES;
    const RATING_VERSION: u32 = 2;
    // Each settles a tile for good.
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
        puzzle.start()
    }

    #[inline]
    fn apply(puzzle: &Puzzle, state: &mut State, command: &Command) -> Result<Vec<Event>, Reason> {
        puzzle.apply(state, *command)
    }

    fn is_solved(puzzle: &Puzzle, state: &State) -> bool {
        light::is_won(puzzle, state)
    }

    fn commands(puzzle: &Puzzle, _: &State) -> Vec<Command> {
        let on = |at| {
            (1..=3).map(move |turns| Command::Rotate { at, turns }).chain([Command::Lock { at }])
        };
        puzzle.tiles.iter().flat_map(|(at, _)| on(at)).collect()
    }

    fn view(puzzle: &Puzzle, state: &State) -> impl serde::Serialize {
        view::view(puzzle, state)
    }

    fn view_change(puzzle: &Puzzle, before: &State, after: &State) -> Option<Change> {
        view::change(puzzle, before, after)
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
        let command = match word.split_once(":") {
            None => Command::Rotate { at: word.cell()?, turns: 1 },
            Some((at, action)) if action.is("lock") => Command::Lock { at: at.cell()? },
            Some((at, turns)) => {
                Command::Rotate { at: at.cell()?, turns: turns.number("the turns")? }
            }
        };
        Ok(vec![command])
    }

    fn cost(command: &Command) -> u32 {
        matches!(command, Command::Rotate { .. }).into()
    }

    fn merges(previous: &Command, next: &Command) -> bool {
        matches!((previous, next), (Command::Rotate { at: a, .. }, Command::Rotate { at: b, .. }) if a == b)
    }

    fn stars(puzzle: &Puzzle, goal: Goal, moves: u32) -> u8 {
        goal.stars(
            moves,
            u32::from(puzzle.options.two_star_percent) * 10,
            puzzle.options.two_star_moves.into(),
        )
    }

    fn stages() -> Result<Vec<Stage>, Error> {
        schedule::stages()
    }

    fn solve(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Solution<Command> {
        solve::solve(puzzle, state, budget)
    }

    fn hint(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Advice<Command> {
        hint::hint(puzzle, state, budget)
    }

    fn count(puzzle: &Puzzle, limit: u64, budget: &mut Budget) -> Option<Count> {
        Some(solve::count(puzzle, limit, budget))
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
