//! A twist on one of our kinds, made by wrapping it.

use puzzlemill::sums::{Command, Draft, Event, Puzzle, State, Sums};
use puzzlemill::text::Block;
use puzzlemill::{
    AnyKind, Budget, Direction, Flaw, Kind, Parsed, Phrase, Reason, Solution, testing,
};

const TOO_STEEP: Phrase = Phrase::new("too_steep", "The robot cannot climb.");

struct Downhill;

impl Kind for Downhill {
    const NAME: &'static str = "downhill";
    const ABOUT: &'static str = "Sums, with no step up";
    const PHRASES: &'static [Phrase] = &{
        let mut all = [TOO_STEEP; Sums::PHRASES.len() + 1];
        all.split_at_mut(1).1.copy_from_slice(Sums::PHRASES);
        all
    };

    type Draft = Draft;
    type Puzzle = Puzzle;
    type State = State;
    type Command = Command;
    type Event = Event;

    fn apply(world: &Puzzle, state: &mut State, command: &Command) -> Result<Vec<Event>, Reason> {
        if let Command::Move { direction: Direction::Up } = command {
            return Err(TOO_STEEP.into());
        }
        Sums::apply(world, state, command)
    }

    fn validate(draft: Draft) -> Result<Puzzle, Flaw> {
        Sums::validate(draft)
    }

    fn draft(world: &Puzzle) -> Draft {
        Sums::draft(world)
    }

    fn start(world: &Puzzle) -> State {
        Sums::start(world)
    }

    fn is_solved(world: &Puzzle, state: &State) -> bool {
        Sums::is_solved(world, state)
    }

    fn commands(world: &Puzzle, state: &State) -> Vec<Command> {
        Sums::commands(world, state)
    }

    fn view(world: &Puzzle, state: &State) -> impl serde::Serialize {
        Sums::view(world, state)
    }

    fn parse(block: &Block<'_>) -> Result<Parsed<Puzzle>, Flaw> {
        Sums::parse(block)
    }

    fn print(world: &Puzzle, state: &State) -> String {
        Sums::print(world, state)
    }
}

#[test]
fn a_wrapped_kind_is_solved_by_its_new_rules() {
    let read = |text| AnyKind::of::<Downhill>().read_one(text).unwrap();
    assert_eq!(read("! .\n@ .").start().solve(&mut Budget::default()), Solution::Unsolvable);
    testing::check_level(&read("@ . . . . # #\n. 1 . + 2 [3] !"), 1);
}
