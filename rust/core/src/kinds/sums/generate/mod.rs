//! The generator: rooms that need their arithmetic, alone or joined by flags into a world.

mod room;
mod working;

use room::{Door, Layout, MARGIN};
use working::Working;

use super::Sums;
use super::frozen::{self, cost};
use super::pieces::{Floor, Object, Sign};
use super::rules::{Command, LONGEST_SIDE, Puzzle};
use super::square::Square;
use crate::basics::{Budget, Cancel, Cell, Direction, Error, Exhausted, Grid, Rng};
use crate::model::Value::{Bool, Int};
use crate::model::remedy::with_remedy;
use crate::model::{Generated, Generator, Preset, Schema, Setting, Settings};

pub(super) const V1: Generator<Sums> = Generator {
    schema: &SCHEMA,
    run: |settings, rng, cancel| generate(settings, V1_WORK, rng, cancel),
};

/// It builds as version 1 does, but gives up far sooner.
pub(super) const V2: Generator<Sums> = Generator {
    schema: &Schema { version: 2, ..SCHEMA },
    run: |settings, rng, cancel| {
        // One room may take `max_positions`, so a designer who raises that is willing to wait.
        let work = V2_WORK.max(V2_FULL_ROOMS * u64::from(settings.number("max_positions")));
        generate(settings, work.min(V1_WORK), rng, cancel)
    },
};

const SIGN_SETTINGS: [&str; 4] = ["times", "divide", "plus", "minus"];

const SCHEMA: Schema = Schema {
    version: 1,
    settings: &[
        Setting::int("width", (4, 12), 5, "The columns inside a room."),
        Setting::int("height", (4, 12), 5, "The rows inside a room."),
        Setting::int(
            "rooms",
            (1, 25),
            1,
            "The rooms. Several make a world, with flags between them.",
        ),
        Setting::bool("plus", true, "Whether + is in use."),
        Setting::bool("minus", true, "Whether - is in use."),
        Setting::bool("times", false, "Whether x is in use."),
        Setting::bool("divide", false, "Whether / is in use."),
        Setting::int("min_number", (0, 99), 1, "The least number on a box at the start."),
        Setting::int("max_number", (0, 99), 9, "The greatest number on a box at the start."),
        Setting::int("equations", (1, 3), 1, "The equations that a room's lock needs."),
        Setting::int("decoys", (0, 4), 1, "The boxes in a room that its working does not use."),
        Setting::int("blockers", (0, 8), 0, "The blockers in a room."),
        Setting::fraction(
            "walls",
            0.6,
            "The share of the floor that play does not need which is walled up.",
        ),
        Setting::int("min_moves", (1, 200), 14, "The fewest moves in a room's shortest solution."),
        Setting::int("max_moves", (1, 200), 30, "The most moves in a room's shortest solution."),
        Setting::int(
            "max_positions",
            (1000, 5_000_000),
            100_000,
            "The most winnable-looking positions in a room. It bounds the time of any hint.",
        ),
    ],
    presets: &[
        Preset {
            name: "easy",
            values: &[
                ("minus", Bool(false)),
                ("max_number", Int(5)),
                ("decoys", Int(0)),
                ("min_moves", Int(7)),
                ("max_moves", Int(14)),
            ],
        },
        Preset { name: "medium", values: &[] },
        Preset {
            name: "hard",
            values: &[
                ("times", Bool(true)),
                ("divide", Bool(true)),
                ("max_number", Int(12)),
                ("equations", Int(2)),
                ("decoys", Int(2)),
                ("blockers", Int(1)),
                ("min_moves", Int(22)),
                ("max_moves", Int(60)),
            ],
        },
        Preset { name: "world", values: &[("rooms", Int(9)), ("times", Bool(true))] },
    ],
};

/// The work for one room.
const V1_WORK: u64 = 30_000_000;
const V2_WORK: u64 = 5_000_000;
/// Version 2 always has the work to search so many rooms of the largest size allowed.
const V2_FULL_ROOMS: u64 = 20;
/// The work for one room when trying a change of the settings, after a refusal.
const REMEDY_WORK: u64 = 300_000;
/// A push that fires an equation, one into the lock, and two steps to the exit.
const FEWEST_MOVES: u32 = 4;
/// The layouts that are passed over for their size before one more cell of floor is allowed.
const SKIPS_PER_CELL: usize = 8;

fn generate(
    settings: &Settings,
    work: u64,
    rng: &mut Rng,
    cancel: &Cancel,
) -> Result<Generated<Sums>, Error> {
    let fresh = rng.clone();
    world(settings, work, rng, cancel).map_err(|refusal| {
        with_remedy(refusal, settings, &[], |changed| {
            world(changed, REMEDY_WORK, &mut fresh.clone(), cancel).is_ok()
        })
    })
}

fn world(
    settings: &Settings,
    work: u64,
    rng: &mut Rng,
    cancel: &Cancel,
) -> Result<Generated<Sums>, Error> {
    let [width, height, rooms] =
        ["width", "height", "rooms"].map(|name| settings.number(name) as i32);
    let columns = (1..).find(|columns| columns * columns >= rooms).unwrap_or(1);
    let rows = (rooms + columns - 1) / columns;
    let (world_width, world_height) = (
        (columns * (width + MARGIN) + MARGIN) as usize,
        (rows * (height + MARGIN) + MARGIN) as usize,
    );
    if world_width.max(world_height) >= LONGEST_SIDE {
        return Err(Error::setting(
            "rooms",
            format!("the world would be over {LONGEST_SIDE} cells across"),
        ));
    }
    let mut world = Grid::new(world_width, vec![Square::WALL; world_width * world_height]);
    let (mut solution, mut attempts) = (Vec::new(), 0);
    let mut entrance: Option<Door> = None;
    for index in 0..rooms {
        // The rooms wind to and fro, so that each borders the next.
        let (row, along) = (index / columns, index % columns);
        let (column, onward) = if row % 2 == 0 {
            (along, Direction::Right)
        } else {
            (columns - 1 - along, Direction::Left)
        };
        let out = match along + 1 == columns {
            _ if rooms == 1 => Direction::ALL[rng.index(4)],
            true => Direction::Down,
            false => onward,
        };
        let (squares, exit, moves) = room(
            settings,
            entrance,
            out,
            &mut attempts,
            rng,
            Budget::new(work).with_cancel(cancel),
        )?;
        for (cell, &square) in squares.iter().filter(|(_, square)| square.object() != Object::Wall)
        {
            let square = if index > 0 && square.has_player() {
                Square::new(Object::Empty, Floor::Flag)
            } else {
                square
            };
            world
                [Cell::new(cell.x + column * (width + MARGIN), cell.y + row * (height + MARGIN))] =
                square;
        }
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

/// The door on one side of a room that is in line with `cell`.
fn door(width: i32, height: i32, out: Direction, cell: Cell) -> Door {
    let inside = match out {
        Direction::Up => Cell::new(cell.x, MARGIN),
        Direction::Right => Cell::new(MARGIN + width - 1, cell.y),
        Direction::Down => Cell::new(cell.x, MARGIN + height - 1),
        Direction::Left => Cell::new(MARGIN, cell.y),
    };
    Door { inside, out }
}

fn room(
    settings: &Settings,
    entrance: Option<Door>,
    out: Direction,
    attempts: &mut u32,
    rng: &mut Rng,
    mut budget: Budget,
) -> Result<(Grid<Square>, Door, Vec<Command>), Error> {
    let signs: Vec<Sign> = Sign::ALL
        .into_iter()
        .filter(|&sign| settings.is_on(SIGN_SETTINGS[sign as usize]))
        .collect();
    if signs.is_empty() {
        return Err(Error::setting("plus", "no sign is in use"));
    }
    let (numbers, lengths) =
        (settings.range("min_number", "max_number")?, settings.range("min_moves", "max_moves")?);
    let [width, height, equations, decoys, blockers, walls, positions] =
        ["width", "height", "equations", "decoys", "blockers", "walls", "max_positions"]
            .map(|name| settings.number(name));
    let pieces = 2 * equations + 1 + decoys + blockers;
    if pieces > width * height {
        let problem = format!("{pieces} boxes and blockers do not fit in {width}x{height} cells");
        return Err(Error::setting("width", problem));
    }
    if *lengths.end() < FEWEST_MOVES {
        return Err(Error::setting(
            "max_moves",
            format!("a room takes at least {FEWEST_MOVES} moves"),
        ));
    }
    let (mut has_working, mut too_short, mut too_long, mut too_open) = (false, 0, 0, 0);
    let mut most_floor = usize::MAX;
    while budget.spend(cost::working(equations)).is_ok() {
        let Some(working) = Working::draw(&signs, &numbers, equations, decoys, rng) else {
            continue;
        };
        has_working = true;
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
            Ok(Some(moves)) if (moves.len() as u32) < *lengths.start() => too_short += 1,
            Ok(Some(moves)) if (moves.len() as u32) > *lengths.end() => too_long += 1,
            Ok(Some(moves)) => return Ok((squares, layout.exit, moves)),
            Ok(None) => {}
            Err(Exhausted) => (too_open, most_floor) = (too_open + 1, SKIPS_PER_CELL * (floor - 2)),
        }
    }
    Err(match too_short.max(too_long).max(too_open) {
        _ if !has_working => Error::setting(
            "max_number",
            "these numbers and signs give no working that needs all its equations",
        ),
        0 => Error::setting("width", "the boxes and blockers do not fit"),
        most if most == too_open => {
            Error::setting("max_positions", "every room had more positions")
        }
        most if most == too_short => Error::setting("min_moves", "no room took so many moves"),
        _ => Error::setting("max_moves", "no room took so few moves"),
    })
}

/// Without the rows and columns of wall beyond the first, on each side.
fn trimmed(world: &Grid<Square>) -> Grid<Square> {
    let open =
        || world.iter().filter(|(_, square)| square.object() != Object::Wall).map(|(cell, _)| cell);
    let span = |of: fn(Cell) -> i32| {
        open().map(of).min().unwrap_or(0) - 1..open().map(of).max().unwrap_or(0) + 2
    };
    let (across, down) = (span(|cell| cell.x), span(|cell| cell.y));
    let cells = down.flat_map(|y| across.clone().map(move |x| Cell::new(x, y)));
    Grid::new(
        across.len(),
        cells.map(|cell| world.get(cell).copied().unwrap_or(Square::WALL)).collect(),
    )
}
