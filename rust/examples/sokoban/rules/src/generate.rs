//! A small generator: it scatters pieces until the solver finds a long enough way to win.

use puzzlemill::Value::Int;
use puzzlemill::{
    Budget, Cancel, Error, Generated, Generator, Grid, Kind, Preset, Rng, Schema, Setting, Settings,
};

use crate::rules::{Draft, Sokoban};

pub const V1: Generator<Sokoban> = Generator { schema: &SCHEMA, run: generate };

const SCHEMA: Schema = Schema {
    version: 1,
    settings: &[
        Setting::int("side", (6, 9), 7, "The cells along each side, with the walls."),
        Setting::int("boxes", (1, 4), 2, "The number of boxes."),
        Setting::int("min_moves", (1, 50), 18, "The fewest moves in the shortest solution."),
    ],
    presets: &[
        Preset { name: "easy", values: &[("side", Int(6)), ("min_moves", Int(8))] },
        Preset { name: "medium", values: &[] },
        Preset { name: "hard", values: &[("boxes", Int(3)), ("min_moves", Int(28))] },
    ],
};

const MOST_ATTEMPTS: u32 = 5_000;
const STATES_PER_ATTEMPT: u64 = 50_000;

fn generate(
    settings: &Settings,
    rng: &mut Rng,
    cancel: &Cancel,
) -> Result<Generated<Sokoban>, Error> {
    for attempts in 1..=MOST_ATTEMPTS {
        let puzzle = Sokoban::validate(scatter(settings, rng))?;
        let mut budget = Budget::new(STATES_PER_ATTEMPT).with_cancel(cancel);
        let found = Sokoban::solve(&puzzle, &puzzle.start, &mut budget);
        cancel.check()?;
        if found.commands().len() >= settings.number("min_moves") as usize {
            let (solution, optimal) = (found.commands().to_vec(), found.is_optimal());
            return Ok(Generated { puzzle, solution, optimal, attempts });
        }
    }
    Err(Error::setting("min_moves", "no level took that many; lower it, or add room or boxes"))
}

fn scatter(settings: &Settings, rng: &mut Rng) -> Draft {
    let (side, boxes) = (settings.number("side") as usize, settings.number("boxes") as usize);
    let mut grid = Grid::new(side, vec!['#'; side * side]);
    let within = |margin: usize, i: usize| {
        [i % side, i / side].iter().all(|at| (margin..side - margin).contains(at))
    };
    let mut cells: Vec<_> = (0..side * side).filter(|&i| within(1, i)).collect();
    rng.shuffle(&mut cells);
    // A box by the outer wall can seldom be won, so boxes start in the middle.
    cells.sort_by_key(|&i| !within(2, i));
    rng.shuffle(&mut cells[boxes..]);
    let pieces = ["$".repeat(boxes), ".".repeat(boxes), "@".into(), "#".repeat(cells.len() / 5)];
    for (&cell, symbol) in cells.iter().zip(pieces.concat().chars().chain(std::iter::repeat(' '))) {
        grid[cell] = symbol;
    }
    Draft { rows: grid.rows().map(String::from_iter).collect() }
}
