//! A kind from outside the crate, with only rules and a text form: climb to a floor without passing it.

use puzzlemill::text::{Block, Token};
use puzzlemill::*;
use serde::{Deserialize, Serialize};

/// With `SLIDES`, one climb of three after another is free.
pub struct Climb<const SLIDES: bool>;
pub type Stairs = Climb<false>;

#[derive(Clone, Serialize, Deserialize)]
pub struct Tower {
    top: u32,
}

#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, Serialize)]
pub struct Climber {
    floor: u32,
    facing: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Move {
    Climb { floors: u32 },
    Turn,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Moved { to: Cell },
    Rested,
}

phrases! { PHRASES:
    TOO_FAR = "too_far": "The stairs do not go that way.",
}

impl<const SLIDES: bool> Kind for Climb<SLIDES> {
    const NAME: &'static str = "stairs";
    const ABOUT: &'static str = "Climb by threes and fives";
    const PHRASES: &'static [Phrase] = PHRASES;

    type Draft = Tower;
    type Puzzle = Tower;
    type State = Climber;
    type Command = Move;
    type Event = Event;

    fn validate(draft: Tower) -> Result<Tower, Flaw> {
        if draft.top == 0 { Err(Flaw::new("a tower needs a floor")) } else { Ok(draft) }
    }

    fn draft(puzzle: &Tower) -> Tower {
        puzzle.clone()
    }

    fn start(_: &Tower) -> Climber {
        Climber { floor: 0, facing: 0 }
    }

    fn apply(tower: &Tower, climber: &mut Climber, command: &Move) -> Result<Vec<Event>, Reason> {
        match *command {
            Move::Turn => climber.facing = (climber.facing + 1) % 4,
            Move::Climb { floors: floors @ (3 | 5) } if climber.floor + floors <= tower.top => {
                climber.floor += floors;
                if climber.floor == 20 {
                    return Ok(vec![Event::Rested]);
                }
            }
            Move::Climb { .. } => return Err(TOO_FAR.into()),
        }
        Ok(vec![Event::Moved { to: Cell::new(0, climber.floor as i32) }])
    }

    fn is_solved(tower: &Tower, climber: &Climber) -> bool {
        climber.floor == tower.top
    }

    fn commands(_: &Tower, _: &Climber) -> Vec<Move> {
        vec![Move::Climb { floors: 3 }, Move::Climb { floors: 5 }, Move::Turn]
    }

    fn view(_: &Tower, climber: &Climber) -> impl Serialize {
        *climber
    }

    fn parse(block: &Block<'_>) -> Result<Parsed<Tower>, Flaw> {
        let top = block.filled_lines().next().unwrap().number("the top")?;
        Ok(Parsed { puzzle: Self::validate(Tower { top })?, title: String::new() })
    }

    fn print(tower: &Tower, climber: &Climber) -> String {
        format!("{}\n", tower.top - climber.floor)
    }

    fn parse_moves(word: Token<'_>) -> Result<Vec<Move>, Flaw> {
        Ok(vec![if word.is("turn") {
            Move::Turn
        } else {
            Move::Climb { floors: word.number("floors")? }
        }])
    }

    fn merges(previous: &Move, next: &Move) -> bool {
        matches!((previous, next), (Move::Turn, Move::Turn))
            || SLIDES
                && matches!(
                    (previous, next),
                    (Move::Climb { floors: 3 }, Move::Climb { floors: 3 })
                )
    }

    /// The sliding kind's solver is no good: it always begins with a turn.
    fn solve(tower: &Tower, climber: &Climber, budget: &mut Budget) -> Solution<Move> {
        match shortest_path::<Self>(tower, climber, budget) {
            Solution::Solved { commands, .. } if SLIDES => {
                Solution::Solved { commands: [vec![Move::Turn], commands].concat(), optimal: false }
            }
            other => other,
        }
    }

    fn is_checkpoint(event: &Event) -> bool {
        matches!(event, Event::Rested)
    }
}

pub fn tower(top: u32) -> Level {
    Level::new::<Stairs>(Tower { top })
}

#[test]
fn rules_alone_give_every_property() {
    let stairs = Registry::standard().with::<Stairs>().kind("stairs").unwrap();
    for top in 8..60 {
        testing::check_level(&stairs.read_one(&top.to_string()).unwrap(), top);
    }
    crate::assert_fails(stairs.preset("easy"), "stairs has no generator");
    crate::assert_fails(tower(8).count(2, &mut Budget::default()), "stairs has no count");
}

#[test]
fn the_free_solver_is_shortest_and_honest() {
    let solve = |top, mut budget: Budget| tower(top).start().solve(&mut budget);
    let solution = solve(21, Budget::default());
    assert_eq!((solution.commands().len(), solution.is_optimal()), (5, true));
    assert_eq!(solve(7, Budget::default()), Solution::Unsolvable);
    assert_eq!(solve(1000, Budget::new(50)), Solution::Unknown);
    assert_eq!(solve(1000, Budget::default().with_memory(1000)), Solution::Unknown);
}

#[test]
fn cells_in_events_stay_cells() {
    let stairs = AnyKind::of::<Stairs>();
    let events = tower(8).start().clone().apply(&stairs.read_moves("3").unwrap()[0]).unwrap();
    assert_eq!(events[0].get("to"), Some(&Data::Cell(Cell::new(0, 3))));
    assert_eq!(events[0].to_string(), r#"{"type":"moved","to":[0,3]}"#);
}

#[test]
fn the_fewest_commands_are_not_called_optimal_when_some_are_free() {
    let (tower, start) = (Tower { top: 15 }, Climber { floor: 0, facing: 0 });
    // Three fives are the fewest commands, and five threes are one move.
    let solution = shortest_path::<Climb<true>>(&tower, &start, &mut Budget::default());
    assert_eq!((solution.commands().len(), solution.is_optimal()), (3, false));
}

#[test]
fn hints_keep_to_one_unproven_solution() {
    let level = Level::new::<Climb<true>>(Tower { top: 21 });
    testing::check_hints(History::new(level), &Budget::for_hint());
}

/// Packs of outside kinds hold these ratings.
#[test]
fn the_free_rating_counts_the_states_before_the_win() {
    let rating = tower(21).rate(None, &mut Budget::default()).unwrap();
    assert_eq!(rating.metrics, [("moves", 5.0), ("work", 39.0)]);
}
