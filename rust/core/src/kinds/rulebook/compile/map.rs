//! One level's rows of glyphs.

use rustc_hash::FxHashMap;

use crate::basics::text::Token;
use crate::kinds::rulebook::game::{Game, ObjectId};
use crate::kinds::rulebook::limits;
use crate::kinds::rulebook::problem::Problems;

/// A rectangle of glyphs that the game knows.
#[derive(Clone, Debug)]
pub struct Map {
    /// As written, but all of one length.
    pub rows: Vec<String>,
    pub width: usize,
    /// Places in [`Game::glyphs`], row by row.
    glyphs: Vec<u16>,
}

impl Map {
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// The objects of each cell, column by column, with a background in those that name none.
    pub fn cells(&self, game: &Game) -> impl Iterator<Item = impl Iterator<Item = ObjectId>> {
        let columns = (0..self.width).flat_map(|x| self.glyphs[x..].iter().step_by(self.width));
        let cells = columns
            .map(|&glyph| game.glyphs[usize::from(glyph)].objects.as_deref().unwrap_or_default());
        let is_ground =
            |object: &ObjectId| game.layer_of(*object) == game.layer_of(game.background);
        let ground = cells.clone().flatten().copied().find(is_ground).unwrap_or(game.background);
        cells.map(move |objects| {
            objects.iter().copied().chain((!objects.iter().any(is_ground)).then_some(ground))
        })
    }
}

/// `rows` must not be empty. The map is fit to play only if no error is reported.
pub fn map(game: &Game, rows: &[Token<'_>], problems: &mut Problems) -> Map {
    let width = rows[0].text.chars().count();
    let mut map = Map { rows: Vec::new(), width, glyphs: Vec::new() };
    if width.saturating_mul(rows.len()) > limits::MAP_CELLS {
        let size = format!("{width} by {}", rows.len());
        problems.error(
            rows[0],
            format!("this map of {size} passes the limit of {} cells", limits::MAP_CELLS),
        );
        return map;
    }
    if let Some(&row) = rows.iter().find(|row| row.text.contains(char::is_whitespace)) {
        problems.error(
            row,
            "a map's row has no spaces; remove them, or put `message` before a line of text",
        );
        return map;
    }
    let mut known = FxHashMap::default();
    for &row in rows {
        let length = row.text.chars().count();
        if length != width {
            let mend =
                if length > width { "the rest is cut off" } else { "its last cell is repeated" };
            problems.warn(
                row,
                format!("this row has {length} cells and the first has {width}, so {mend}"),
            );
        }
        let padding = row.text.char_indices().last().into_iter().cycle();
        let mut even = String::new();
        for (at, symbol) in row.text.char_indices().chain(padding).take(width) {
            let look_up = || glyph(game, symbol, row.split_at(at).1, problems);
            map.glyphs.push(*known.entry(symbol).or_insert_with(look_up));
            even.push(symbol);
        }
        map.rows.push(even);
    }
    map
}

fn glyph(game: &Game, symbol: char, at: Token<'_>, problems: &mut Problems) -> u16 {
    let lower = symbol.to_lowercase().next();
    let found = game.glyphs.iter().position(|glyph| Some(glyph.symbol) == lower);
    let shown = at.split_at(symbol.len_utf8()).0.quoted();
    match found {
        None => problems.error(
            at,
            format!("{shown} is not in the legend; add a line like \"{symbol} = Wall\" there"),
        ),
        Some(glyph) if game.glyphs[glyph].objects.is_none() => {
            problems.error(at, format!("{shown} is made with `or`, so a map cannot tell which object it is; did you mean `and`?"));
        }
        Some(_) => {}
    }
    found.unwrap_or(0) as u16
}
