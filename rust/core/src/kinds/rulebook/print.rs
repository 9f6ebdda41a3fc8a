//! A position as text: a whole rulebook that holds it, or only its picture.

use rustc_hash::{FxHashMap, FxHashSet};

use super::game::{Game, ObjectId};
use super::rules::{Puzzle, State};
use crate::model::BookParts;

/// The game with one level. The start is the map as written, since the rules would run on it again.
pub(super) fn rulebook(puzzle: &Puzzle, state: &State) -> String {
    let game = &*puzzle.game;
    let (rows, legend) = if state == puzzle.start() {
        (puzzle.map.rows.clone(), Vec::new())
    } else {
        let mut glyphs = Glyphs::new(game);
        (glyphs.rows(puzzle, state), glyphs.added)
    };
    let (above, below) = game.text.split_at(game.legend_end);
    let legend: String = legend.iter().map(|entry| format!("\n{entry}")).collect();
    let mut text = String::new();
    for line in [above, &legend, below].concat().trim_start().lines() {
        // A line of just three stands between the levels of one output.
        text.extend([if line == "===" { "====" } else { line }, "\n"]);
    }
    text + "\n======\nLEVELS\n======\n\n" + &with_messages(puzzle, &rows)
}

/// The board is the level as it would stand under LEVELS.
pub(super) fn apart(puzzle: &Puzzle) -> BookParts {
    BookParts {
        title: puzzle.game.prelude.title.clone(),
        rules: puzzle.game.text.clone(),
        board: with_messages(puzzle, &puzzle.map.rows),
    }
}

fn with_messages(puzzle: &Puzzle, rows: &[String]) -> String {
    let messages = |texts: &[String]| -> String {
        texts.iter().map(|text| format!("message {text}").trim_end().to_owned() + "\n").collect()
    };
    messages(&puzzle.messages) + &rows.join("\n") + "\n" + &messages(&puzzle.ending)
}

/// The map, and what each glyph in it means that the legend lacks.
pub(super) fn picture(puzzle: &Puzzle, state: &State) -> String {
    let mut glyphs = Glyphs::new(&puzzle.game);
    let rows = glyphs.rows(puzzle, state);
    rows.iter().chain(&glyphs.added).map(|line| format!("{line}\n")).collect()
}

struct Glyphs<'g> {
    game: &'g Game,
    /// By the objects of a cell, in order.
    known: FxHashMap<Vec<ObjectId>, char>,
    spare: Box<dyn Iterator<Item = char>>,
    /// The lines that the legend needs.
    added: Vec<String>,
}

impl<'g> Glyphs<'g> {
    fn new(game: &'g Game) -> Self {
        let mut known = FxHashMap::default();
        for glyph in game.glyphs.iter().rev() {
            let Some(mut objects) = glyph.objects.clone() else { continue };
            objects.sort_unstable();
            known.insert(objects, glyph.symbol);
        }
        let taken: FxHashSet<char> = game.glyphs.iter().map(|glyph| glyph.symbol).collect();
        // After the keyboard's come ideographs, which have no letter case.
        let candidates =
            "0123456789abcdefghijklmnopqrstuwxyz!$%&*+?@~".chars().chain('\u{20000}'..='\u{2a6df}');
        Self {
            game,
            known,
            spare: Box::new(candidates.filter(move |it| !taken.contains(it))),
            added: Vec::new(),
        }
    }

    fn rows(&mut self, puzzle: &Puzzle, state: &State) -> Vec<String> {
        let game = self.game;
        let rows = puzzle.scene(state).rows(game);
        // A glyph may leave out the background, if every cell has the one that is filled in.
        let is_plain = rows.iter().flatten().all(|cell| cell.contains(&game.background));
        let mut glyph = |cell: &Vec<ObjectId>| {
            let above: Vec<ObjectId> =
                cell.iter().copied().filter(|&it| it != game.background).collect();
            let short = self.known.get(&above).filter(|_| is_plain);
            short.or(self.known.get(cell)).copied().unwrap_or_else(|| self.add(cell))
        };
        rows.iter().map(|row| row.iter().map(&mut glyph).collect()).collect()
    }

    fn add(&mut self, cell: &[ObjectId]) -> char {
        let symbol = self.spare.next().unwrap_or('?');
        let objects = if cell.is_empty() { &[self.game.background] } else { cell };
        let names: Vec<&str> =
            objects.iter().map(|&object| &*self.game.objects[object].name).collect();
        self.added.push(format!("{symbol} = {}", names.join(" and ")));
        self.known.insert(cell.to_vec(), symbol);
        symbol
    }
}
