//! The text forms: a digit for each cell, and the game IDs of Flood from Simon Tatham's Portable Puzzle Collection.

use super::Flood;
use super::blobs::HOLE;
use super::rules::{Draft, LONGEST_SIDE, Mode, Puzzle, State};
use crate::basics::text::{Block, GameId, Sheet, Syntax, Token};
use crate::basics::{Flaw, Parsed};
use crate::model::IdFormat;

pub(super) const TATHAM: IdFormat<Flood> =
    IdFormat { name: "tatham", recognises: GameId::recognises, parse: parse_id, print: print_id };

const SYNTAX: Syntax = Syntax {
    headers: &["limit", "mode"],
    separators: ",;",
    packed: true,
    is_cell: |word| matches!(word.as_bytes(), [b'0'..=b'9' | b'.']),
};

pub(super) fn parse(block: &Block<'_>) -> Result<Parsed<Puzzle>, Flaw> {
    let sheet = Sheet::read(block, &SYNTAX)?;
    if let Some(bare) = block.filled_lines().find(|line| line.is("corner")) {
        return Err(bare.flaw("write a header as \"mode: corner\""));
    }
    let mode = match sheet.header("mode") {
        Some(mode) if mode.is("corner") => Mode::Corner,
        Some(mode) if !mode.is("free") => {
            return Err(mode.flaw(format!("`mode` is free or corner, not {}", mode.quoted())));
        }
        _ => Mode::Free,
    };
    sheet.finish(Puzzle::new(Draft {
        mode,
        limit: sheet.number("limit")?,
        cells: sheet.cells(cell)?,
    }))
}

fn cell(symbol: Token<'_>) -> Result<Option<u8>, Flaw> {
    match symbol.text.as_bytes() {
        &[digit @ b'0'..=b'9'] => Ok(Some(digit - b'0')),
        b"." => Ok(None),
        _ => Err(symbol.flaw(format!(
            "{} is not a cell: use one digit for a color, or . for a hole",
            symbol.quoted()
        ))),
    }
}

fn symbol(&color: &u8) -> char {
    if color == HOLE { '.' } else { char::from(b'0' + color) }
}

/// The limit is the moves that are left, so a position reads back as a puzzle of its own.
pub(super) fn print(puzzle: &Puzzle, state: &State) -> String {
    let mut text =
        puzzle.moves_left(state).map(|limit| format!("limit: {limit}\n")).unwrap_or_default();
    if puzzle.mode == Mode::Corner {
        text += "mode: corner\n";
    }
    for row in state.cells.rows() {
        text.extend(row.iter().map(symbol).chain(['\n']));
    }
    text
}

fn parse_id(word: Token<'_>) -> Result<Puzzle, Flaw> {
    let id = GameId::read(word, LONGEST_SIDE)?;
    let (_, end) = id.board.split_at(id.board.text.len());
    let (digits, limit) = id
        .board
        .split_once(",")
        .ok_or_else(|| end.flaw("a Flood ID ends in a comma and the move limit"))?;
    let cells = id.rows(digits.chars().map(cell).collect::<Result<_, _>>()?)?;
    Puzzle::new(Draft { mode: Mode::Corner, limit: Some(limit.trim().number("the limit")?), cells })
}

fn print_id(puzzle: &Puzzle) -> Result<String, Flaw> {
    let cells = &puzzle.cells;
    let limit =
        puzzle.limit.filter(|_| puzzle.mode == Mode::Corner && !cells.values().contains(&HOLE));
    let limit = limit.ok_or_else(|| {
        Flaw::new("a Flood ID holds only a corner-mode board with a limit and no holes")
    })?;
    Ok(format!(
        "{}x{}:{},{limit}",
        cells.width(),
        cells.height(),
        cells.values().iter().map(symbol).collect::<String>()
    ))
}
