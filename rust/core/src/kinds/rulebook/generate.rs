//! The generator, which makes levels for one small built-in rulebook.
//!
//! It changes one thing in a room at a time, and keeps the change unless the shortest solution gets
//! shorter. Rooms are so small that every search ends, so only the lengths of solutions decide.

use std::sync::Arc;

use super::game::Game;
use super::rules::Puzzle;
use super::{Rulebook, read, solve};
use crate::basics::{Budget, Cancel, Error, Rng};
use crate::model::Value::Int;
use crate::model::{Generated, Generator, Preset, Schema, Setting, Settings};

pub(super) const V1: Generator<Rulebook> = Generator { schema: &SCHEMA, run: generate };

/// It is part of every level made, and so as frozen as the generator.
const GAME: &str = include_str!("crates.rulebook");
const ATTEMPTS: u32 = 600;
/// A room that has not grown for so many changes is given up for a new one.
const PATIENCE: u32 = 80;

const SCHEMA: Schema = Schema {
    version: 1,
    settings: &[
        Setting::int("width", (4, 6), 5, "The columns inside the room."),
        Setting::int("height", (4, 6), 5, "The rows inside the room."),
        Setting::int("crates", (1, 3), 2, "The crates."),
        Setting::int("min_moves", (1, 40), 18, "The fewest moves in the shortest solution."),
    ],
    presets: &[
        Preset {
            name: "easy",
            values: &[("height", Int(4)), ("crates", Int(1)), ("min_moves", Int(9))],
        },
        Preset { name: "medium", values: &[] },
        Preset { name: "hard", values: &[("crates", Int(3)), ("min_moves", Int(30))] },
    ],
};

#[derive(Clone)]
struct Room {
    width: usize,
    /// The cells inside the border, row by row.
    is_wall: Vec<bool>,
    /// The player's cell, and then each crate's.
    bodies: Vec<usize>,
    targets: Vec<usize>,
}

fn generate(
    settings: &Settings,
    rng: &mut Rng,
    cancel: &Cancel,
) -> Result<Generated<Rulebook>, Error> {
    let game = read::shared_game(&GAME.replace('\r', ""))?;
    let wanted = settings.number("min_moves") as usize;
    let mut room = Room::new(settings, rng);
    let (mut length, mut longest, mut grew_at) = (0, 0, 0);
    for attempt in 1..=ATTEMPTS {
        if attempt - grew_at > PATIENCE {
            (length, grew_at) = (0, attempt);
        }
        let candidate = if length == 0 { Room::new(settings, rng) } else { room.changed(rng) };
        let puzzle = candidate.puzzle(&game)?;
        let solution = solve::shortest(
            &puzzle,
            puzzle.start(),
            &mut Budget::new(u64::MAX).with_cancel(cancel),
        );
        cancel.check()?;
        let moves = solution.commands().len();
        if moves >= wanted {
            return Ok(Generated {
                solution: solution.commands().to_vec(),
                puzzle,
                optimal: true,
                attempts: attempt,
            });
        } else if moves > length {
            (longest, grew_at) = (longest.max(moves), attempt);
        }
        if moves >= length {
            (room, length) = (candidate, moves);
        }
    }
    let problem =
        format!("the longest solution found takes {longest} moves; lower it, or add a crate");
    Err(Error::setting("min_moves", problem))
}

impl Room {
    fn new(settings: &Settings, rng: &mut Rng) -> Self {
        let [width, height, crates] =
            ["width", "height", "crates"].map(|name| settings.number(name) as usize);
        let is_inner = |&cell: &usize| {
            (1..width - 1).contains(&(cell % width)) && (1..height - 1).contains(&(cell / width))
        };
        let mut cells: Vec<usize> = (0..width * height).collect();
        rng.shuffle(&mut cells);
        // A crate that starts against the border is seldom of any use.
        let mut bodies: Vec<usize> = cells.iter().copied().filter(is_inner).take(crates).collect();
        cells.retain(|cell| !bodies.contains(cell));
        bodies.insert(0, cells[0]);
        let mut is_wall = vec![false; width * height];
        for &cell in cells.iter().rev().take(width * height / 6) {
            is_wall[cell] = true;
        }
        Self { width, is_wall, bodies, targets: cells[1..=crates].to_vec() }
    }

    /// Moves one piece to a free cell, or builds or removes one wall. No crate starts on a target.
    fn changed(&self, rng: &mut Rng) -> Self {
        let is_free = |cell: &usize| !self.bodies.contains(cell) && !self.targets.contains(cell);
        let free: Vec<usize> = (0..self.is_wall.len()).filter(is_free).collect();
        let cell = free[rng.index(free.len())];
        let mut room = self.clone();
        room.is_wall[cell] = false;
        match rng.below(4) {
            0 => room.bodies[rng.index(self.bodies.len())] = cell,
            1 => room.targets[rng.index(self.targets.len())] = cell,
            _ => room.is_wall[cell] = !self.is_wall[cell],
        }
        room
    }

    fn puzzle(&self, game: &Arc<Game>) -> Result<Puzzle, Error> {
        let mut glyphs: Vec<char> =
            self.is_wall.iter().map(|&is_wall| if is_wall { '#' } else { '.' }).collect();
        self.targets.iter().for_each(|&cell| glyphs[cell] = 'O');
        self.bodies.iter().for_each(|&cell| glyphs[cell] = '*');
        glyphs[self.bodies[0]] = 'P';
        let mut rows = vec!["#".repeat(self.width + 2)];
        rows.extend(glyphs.chunks(self.width).map(|row| format!("#{}#", String::from_iter(row))));
        rows.push(rows[0].clone());
        Ok(Puzzle::new(game.clone(), read::map_of_rows(game, &rows)?, Vec::new(), Vec::new()))
    }
}
