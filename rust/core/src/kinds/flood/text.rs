//! The text forms: a digit or letter for each cell, and the game IDs of Flood from Simon Tatham's Portable Puzzle Collection.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::Flood;
use super::blobs::{COLORS, HOLE};
use super::rules::{Draft, LONGEST_SIDE, Mode, Puzzle, State};
use crate::basics::text::{Block, GameId, Sheet, Syntax, Token};
use crate::basics::{Flaw, Parsed};
use crate::model::IdFormat;

pub(super) const TATHAM: IdFormat<Flood> = IdFormat {
    name: "tatham",
    recognises: GameId::recognises,
    parse: |word| GameId::parse_word(word, GAME, parse_id),
    print: print_id,
};

const GAME: &str = "Flood";

const DIGITS: Syntax = Syntax {
    headers: &["limit", "mode"],
    separators: ",;",
    packed: true,
    is_cell: |word| matches!(word.as_bytes(), [b'0'..=b'9' | b'.']),
};

const CAPITALS: Syntax =
    Syntax { is_cell: |word| matches!(word.as_bytes(), [b'A'..=b'Z' | b'.']), ..DIGITS };
const SMALL_LETTERS: Syntax =
    Syntax { is_cell: |word| matches!(word.as_bytes(), [b'a'..=b'z' | b'.']), ..DIGITS };

pub(super) fn parse(block: &Block<'_>) -> Result<Parsed<Puzzle>, Flaw> {
    if let Some(saved) = GameId::parse_save(block, GAME, parse_id) {
        return saved;
    }
    if let Some(bare) = block.filled_lines().find(|line| line.is("corner")) {
        return Err(bare.flaw("write a header as \"mode: corner\""));
    }
    match letter_syntax(block) {
        Some(letters) => {
            Sheet::parse(block, letters, |sheet| build(sheet, letter_cells(sheet, letters)?))
        }
        None => Sheet::parse(block, &DIGITS, |sheet| build(sheet, sheet.cells(cell)?)),
    }
}

/// A board is in letters if it has no row of digits, and its last row is in one letter case. One
/// row of small letters is more likely a word than a board.
fn letter_syntax(block: &Block<'_>) -> Option<&'static Syntax> {
    let is_row = |line: Token<'_>, syntax: &Syntax| {
        let words: Vec<_> = line.words(Token::PADDING).collect();
        let is_packed = words.len() == 1;
        if is_packed {
            words[0].chars().all(|symbol| (syntax.is_cell)(symbol.text))
        } else {
            words.iter().all(|word| (syntax.is_cell)(word.text))
        }
    };
    let rows = |syntax: &'static Syntax| {
        let is_all_holes = |line: &Token<'_>| !line.text.contains(char::is_alphanumeric);
        block.filled_lines().filter(move |line| !is_all_holes(line) && is_row(*line, syntax))
    };
    if rows(&DIGITS).next().is_some() {
        return None;
    }
    let last_line = |syntax| rows(syntax).last().map(|row| row.place.line);
    if last_line(&CAPITALS) > last_line(&SMALL_LETTERS) {
        Some(&CAPITALS)
    } else {
        (rows(&SMALL_LETTERS).count() > 1).then_some(&SMALL_LETTERS)
    }
}

/// Numbers the letters in alphabetical order.
fn letter_cells(sheet: &Sheet<'_>, syntax: &Syntax) -> Result<Vec<Vec<Option<u8>>>, Flaw> {
    let used = RefCell::new(BTreeSet::new());
    let mut cells = sheet.cells(|symbol| match symbol.text.as_bytes() {
        b"." => Ok(None),
        &[letter] if (syntax.is_cell)(symbol.text) => {
            used.borrow_mut().insert(letter);
            if used.borrow().len() > COLORS {
                return Err(symbol.flaw(format!("a board has at most {COLORS} colors")));
            }
            Ok(Some(letter))
        }
        _ => Err(symbol.flaw(format!(
            "{} is not a cell: use letters of one case for colors, or . for a hole; start a title with \"title:\"",
            symbol.quoted()
        ))),
    })?;
    for letter in cells.iter_mut().flatten().flatten() {
        *letter = used.borrow().range(..*letter).count() as u8;
    }
    Ok(cells)
}

fn build(sheet: &Sheet<'_>, cells: Vec<Vec<Option<u8>>>) -> Result<Parsed<Puzzle>, Flaw> {
    let mode = match sheet.header("mode") {
        Some(mode) if mode.is("corner") => Mode::Corner,
        Some(mode) if !mode.is("free") => {
            return Err(mode.flaw(format!("`mode` is free or corner, not {}", mode.quoted())));
        }
        _ => Mode::Free,
    };
    sheet.finish(Puzzle::new(Draft { mode, limit: sheet.number("limit")?, cells }))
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
