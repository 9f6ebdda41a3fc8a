//! Version 1: one lock to a room, with decoys wherever there is floor to spare. It is released.

mod room;
mod working;

use room::Layout;
use working::Working;

use super::misses::Misses;
use super::plan::{Door, MARGIN, door, paste, trimmed, winding};
use super::settings::Wanted;
use crate::basics::{Budget, Cancel, Cell, Direction, Error, Exhausted, Grid, Rng};
use crate::kinds::sums::Sums;
use crate::kinds::sums::frozen::{self, cost};
use crate::kinds::sums::pieces::Object;
use crate::kinds::sums::rules::{Command, Puzzle};
use crate::kinds::sums::square::Square;
use crate::model::{Generated, Settings};

/// The layouts that are passed over for their size before one more cell of floor is allowed.
const SKIPS_PER_CELL: usize = 8;

/// `work` is for each room.
pub fn world(
    settings: &Settings,
    work: u64,
    rng: &mut Rng,
    cancel: &Cancel,
) -> Result<Generated<Sums>, Error> {
    let [width, height, rooms] =
        ["width", "height", "rooms"].map(|name| settings.number(name) as i32);
    let (plots, mut world) = winding(rooms, width, height)?;
    let (mut solution, mut attempts) = (Vec::new(), 0);
    let mut entrance: Option<Door> = None;
    for plot in plots {
        let out = if rooms == 1 { Direction::ALL[rng.index(4)] } else { plot.out };
        let (squares, exit, moves) = room(
            settings,
            entrance,
            out,
            &mut attempts,
            rng,
            Budget::new(work).with_cancel(cancel),
        )?;
        paste(&squares, plot.corner, entrance.is_some(), &mut world);
        solution.extend(moves);
        entrance = Some(door(width, height, out.opposite(), exit.inside));
    }
    Ok(Generated {
        puzzle: Puzzle::of_squares(&trimmed(&world))?,
        solution,
        optimal: rooms == 1,
        attempts,
    })
}

fn room(
    settings: &Settings,
    entrance: Option<Door>,
    out: Direction,
    attempts: &mut u32,
    rng: &mut Rng,
    mut budget: Budget,
) -> Result<(Grid<Square>, Door, Vec<Command>), Error> {
    let Wanted {
        signs,
        numbers,
        lengths,
        width,
        height,
        equations,
        decoys,
        blockers,
        walls,
        positions,
    } = Wanted::read(settings)?;
    let mut misses = Misses::default();
    let mut most_floor = usize::MAX;
    while budget.spend(cost::working(equations)).is_ok() {
        let Some(working) = Working::draw(&signs, &numbers, equations, decoys, rng) else {
            continue;
        };
        misses.has_working = true;
        *attempts += 1;
        let anywhere =
            Cell::new(MARGIN + rng.below(width) as i32, MARGIN + rng.below(height) as i32);
        let (width, height) = (width as i32, height as i32);
        let pulls = rng.range(1..=1 + (lengths.start() + lengths.end()) / (5 * (equations + 1)));
        let layout = Layout {
            width,
            height,
            entrance,
            exit: door(width, height, out, anywhere),
            blockers,
            walls,
            pulls,
        };
        let _ = budget.spend(cost::layout(pulls, equations));
        let Some(squares) = layout.build(&working, rng) else { continue };
        let Ok(puzzle) = Puzzle::of_squares(&squares) else { continue };
        // More floor means more positions, so after a room with too many the next few must be smaller.
        let floor =
            squares.values().iter().filter(|square| square.object() != Object::Wall).count();
        if SKIPS_PER_CELL * floor > most_floor {
            most_floor += 1;
            continue;
        }
        let found = budget
            .share(positions.into(), |share| frozen::solve_and_explore(&puzzle, &lengths, share));
        match found {
            Ok(Some(moves)) if (moves.len() as u32) < *lengths.start() => misses.too_short += 1,
            Ok(Some(moves)) if (moves.len() as u32) > *lengths.end() => misses.too_long += 1,
            Ok(Some(moves)) => return Ok((squares, layout.exit, moves)),
            Ok(None) => {}
            Err(Exhausted) => {
                misses.too_open += 1;
                most_floor = SKIPS_PER_CELL * (floor - 2);
            }
        }
    }
    Err(misses.blame())
}
