//! For editors: the pieces of a map, which are its game's glyphs, and what a rulebook's text holds.

mod outline;
mod rewrite;
mod spans;

pub(super) use outline::outline;
pub(super) use rewrite::replace_map;
pub(super) use spans::spans;

use std::sync::Arc;

use super::Rulebook;
use super::game::{Game, Glyph, ObjectId};
use super::read::{Draft, shared_game};
use crate::basics::Cell;
use crate::model::draft::editor::{cell_mut, resize, size_of, size_options};
use crate::model::{DraftPiece, Editor, Mark};

pub(super) const EDITOR: Editor<Rulebook> = Editor {
    pieces: &[],
    options: &size_options(200),
    sample: concat!(
        include_str!("../crates.rulebook"),
        "\n======\nLEVELS\n======\n\n#######\n#.....#\n#.P*.O#\n#.....#\n#######\n"
    ),
    marks,
    option_values: |draft| size_of(&symbols(draft)).to_vec(),
    set_option,
    place,
    locate: |cell| cell,
};

/// Each glyph that can stand in a map.
pub(super) fn pieces(draft: &Draft) -> Vec<DraftPiece> {
    let Some(game) = game_of(draft) else { return Vec::new() };
    let ground = ground(&game, draft);
    let piece = |glyph: &Glyph| {
        let objects = glyph.objects.as_ref()?.iter();
        let names: Vec<&str> = objects.map(|&object| &*game.objects[object].name).collect();
        let (symbol, label) = (glyph.written.to_string(), names.join(" and "));
        let help = format!("{symbol} = {label}");
        Some(DraftPiece::new(symbol, label, help, mark(&game, glyph, ground)))
    };
    game.glyphs.iter().filter_map(piece).collect()
}

fn game_of(draft: &Draft) -> Option<Arc<Game>> {
    shared_game(&draft.game).ok()
}

fn symbols(draft: &Draft) -> Vec<Vec<char>> {
    draft.map.iter().map(|row| row.chars().collect()).collect()
}

fn set_symbols(draft: &mut Draft, rows: Vec<Vec<char>>) {
    draft.map = rows.into_iter().map(String::from_iter).collect();
}

fn is_same_glyph(one: char, other: char) -> bool {
    one.to_lowercase().next() == other.to_lowercase().next()
}

fn glyph_of(game: &Game, symbol: char) -> Option<&Glyph> {
    let lower = symbol.to_lowercase().next()?;
    game.glyphs.iter().find(|glyph| glyph.symbol == lower && glyph.objects.is_some())
}

fn is_ground(game: &Game, object: ObjectId) -> bool {
    game.layer_of(object) == game.layer_of(game.background)
}

/// What lies under the cells that name no background: the first that the map names, column by column.
pub(super) fn ground(game: &Game, draft: &Draft) -> ObjectId {
    let rows = symbols(draft);
    let [width, _] = size_of(&rows);
    let cells = (0..width as usize).flat_map(|x| rows.iter().filter_map(move |row| row.get(x)));
    let mut objects =
        cells.filter_map(|&symbol| glyph_of(game, symbol)?.objects.as_ref()).flatten().copied();
    objects.find(|&object| is_ground(game, object)).unwrap_or(game.background)
}

fn mark(game: &Game, glyph: &Glyph, ground: ObjectId) -> Mark {
    let mut objects = glyph.objects.clone().unwrap_or_default();
    if !objects.iter().any(|&object| is_ground(game, object)) {
        objects.push(ground);
    }
    objects.sort_unstable();
    let mut mark = Mark::new(glyph.written, "").of_draft_piece(glyph.written.to_string());
    mark.objects = objects.iter().map(|&object| game.objects[object].name.clone()).collect();
    mark
}

fn marks(draft: &Draft) -> Vec<Vec<Mark>> {
    let Some(game) = game_of(draft) else {
        return Mark::rows(&symbols(draft), |symbol| Mark::new(symbol, ""));
    };
    let ground = ground(&game, draft);
    Mark::rows(&symbols(draft), |&symbol| match glyph_of(&game, symbol) {
        Some(glyph) => mark(&game, glyph, ground),
        None => Mark::new(symbol, ""),
    })
}

fn set_option(draft: &mut Draft, side: &str, length: u32) {
    let mut rows = symbols(draft);
    let blank = game_of(draft).and_then(|game| {
        let is_bare = |glyph: &&Glyph| glyph.objects.as_deref() == Some(&[ground(&game, draft)]);
        let any = || game.glyphs.iter().find(|glyph| glyph.objects.is_some());
        game.glyphs.iter().find(is_bare).or_else(any).map(|glyph| glyph.written)
    });
    resize(&mut rows, side, length, blank.unwrap_or('.'));
    set_symbols(draft, rows);
}

fn place(draft: &mut Draft, at: Cell, piece: &str, _: &[u32]) {
    let Some(symbol) = piece.chars().next() else { return };
    let mut rows = symbols(draft);
    // A map keeps the letter case that it already uses.
    let in_use = rows.iter().flatten().copied().find(|&other| is_same_glyph(symbol, other));
    if let Some(cell) = cell_mut(&mut rows, at).filter(|cell| !is_same_glyph(**cell, symbol)) {
        *cell = in_use.unwrap_or(symbol);
    }
    set_symbols(draft, rows);
}
