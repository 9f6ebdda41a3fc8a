//! The text forms: compact, with a character for each cell, and wide, with a word.

use super::rules::{Command, Draft, Puzzle, State};
use super::square::Square;
use crate::basics::text::{Block, Sheet, Syntax, Token};
use crate::basics::{Direction, Flaw, Parsed};

/// A comma is a blocker, so it never parts cells.
const SYNTAX: Syntax = Syntax {
    headers: &[],
    separators: ";",
    packed: true,
    is_cell: |word| word.parse::<Square>().is_ok(),
};

pub(super) fn parse(block: &Block<'_>) -> Result<Parsed<Puzzle>, Flaw> {
    // A sheet saved with commas would otherwise pass for a compact board full of blockers.
    let is_comma_separated = |line: Token<'_>| {
        let mut cells = line.text.trim().split(',');
        cells.clone().count() > 2 && cells.all(|cell| (SYNTAX.is_cell)(cell.trim_matches('"')))
    };
    let mut rows = block.filled_lines().filter(|line| line.text.contains(['@', '#', '.']));
    if let Some(first) = rows.next().filter(|&first| is_comma_separated(first))
        && rows.next().is_some_and(is_comma_separated)
        && rows.all(is_comma_separated)
    {
        return Err(
            first.flaw("a comma is a blocker here, not a separator; part the cells with spaces, and write each blocker as a cell of its own")
        );
    }
    Sheet::parse(block, &SYNTAX, build)
}

fn build(sheet: &Sheet<'_>) -> Result<Parsed<Puzzle>, Flaw> {
    let square = |word: Token<'_>| {
        word.text
            .parse()
            .map_err(|cause| word.flaw(format!("{} is not a cell: {cause}", word.quoted())))
    };
    sheet.finish(Puzzle::new(Draft { cells: sheet.cells(square)? }))
}

pub(super) fn parse_moves(word: Token<'_>) -> Result<Vec<Command>, Flaw> {
    let command = |letter: Token<'_>| {
        let found =
            ["u", "r", "d", "l"].into_iter().zip(Direction::ALL).find(|(name, _)| letter.is(name));
        found
            .map(|(_, direction)| Command::Move { direction })
            .ok_or_else(|| letter.flaw(format!("a move is U, D, L or R, not {}", letter.quoted())))
    };
    word.words(",").flat_map(Token::chars).map(command).collect()
}

pub(super) fn print(puzzle: &Puzzle, state: &State) -> String {
    write(puzzle, state, false)
}

pub(super) fn draw(puzzle: &Puzzle, state: &State) -> String {
    write(puzzle, state, true)
}

fn write(puzzle: &Puzzle, state: &State, is_aligned: bool) -> String {
    let words = puzzle.squares(state).map(Square::to_string);
    // With no space in any row, a column of words would read back as the compact form.
    let end = if words.width() == 1 && words.values().iter().any(|word| word.len() > 1) {
        " #\n"
    } else {
        "\n"
    };
    let width =
        if is_aligned { words.values().iter().map(String::len).max().unwrap_or(0) } else { 0 };
    let line = |row: &[String]| {
        row.iter()
            .map(|word| format!("{word:^width$}"))
            .collect::<Vec<_>>()
            .join(" ")
            .trim_end()
            .to_owned()
            + end
    };
    words.rows().map(line).collect()
}
