//! The .xsb form: boards of `#@+$*.` and floor, among titles and comments.
//! A row may have run lengths, and `|` may stand for a line break, as in .sok files.

use puzzlemill::text::{Block, Token};
use puzzlemill::{Cell, Direction, Flaw, Grid, Kind, Parsed};

use crate::rules::{Command, Draft, Sokoban, State, Tile, Warehouse};
use crate::runs;

/// Small enough that a cell's index fits in a `u16`.
const LONGEST_SIDE: usize = 100;
const SYMBOLS: &str = "#@+$*.";
const FLOOR: [char; 4] = [' ', '-', '_', '\u{a0}'];

/// A line with a wall at each end is a row even if it has a wrong symbol, which is then reported.
fn is_row(line: Token<'_>) -> bool {
    let is_count = |c: char| c.is_ascii_digit() || "()|".contains(c);
    let is_plain = |c: char| SYMBOLS.contains(c) || FLOOR.contains(&c);
    let text = line.text.trim();
    let is_clean = text.chars().all(|c| is_plain(c) || is_count(c));
    let inner = text.trim_start_matches(|c| is_count(c) || FLOOR.contains(&c));
    let inner = inner.trim_end_matches(|c| "|)".contains(c) || FLOOR.contains(&c));
    // A count comes before its symbol, so "#12" is a title.
    let is_numbered = inner.ends_with(|c: char| c.is_ascii_digit()) && !text.contains('|');
    text.contains('#') && is_clean && !is_numbered
        || inner.starts_with(['#', '*']) && inner.ends_with(['#', '*'])
}

/// Each row with its runs written out, and the line that it stands on. It stops past the most rows.
fn written_out<'a>(block: &Block<'a>) -> Result<Vec<(String, Token<'a>)>, Flaw> {
    let mut rows = Vec::new();
    for line in block.lines().filter(|&line| is_row(line)) {
        let text = runs::expand(line.text.trim_end()).map_err(|cause| line.flaw(cause))?;
        rows.extend(text.split_terminator('|').map(|row| (row.to_owned(), line)));
        if rows.len() > LONGEST_SIDE {
            break;
        }
    }
    Ok(rows)
}

/// Notes belong to the board below them, but for a paragraph of `Name: value` right under a board.
pub fn split<'a>(block: &Block<'a>) -> Vec<Block<'a>> {
    let (mut in_board, mut in_footer) = (false, false);
    let mut parts = block.split_before(|line| {
        let was_open = in_board || in_footer;
        let is_note = !is_row(line) && !line.trim().text.is_empty();
        let is_field = !line.text.starts_with(';') && line.header().is_some();
        let goes_on = in_board && is_row(line);
        in_footer = is_note && (in_footer || in_board && is_field);
        in_board = is_row(line);
        was_open && !goes_on && !in_footer
    });
    parts.pop_if(|last| last.place() != block.place() && !last.lines().any(is_row));
    parts
}

pub fn parse(block: &Block<'_>) -> Result<Parsed<Warehouse>, Flaw> {
    let lines = written_out(block)?;
    let (_, first) =
        lines.first().ok_or(Flaw::new("there is no board here, with # for its walls"))?;
    let indent = |row: &str| row.chars().take_while(|c| FLOOR.contains(c)).count();
    let margin = lines.iter().map(|(row, _)| indent(row)).min().unwrap_or(0);
    let rows = lines.iter().map(|(row, _)| row.chars().skip(margin).collect()).collect();
    let puzzle = Sokoban::validate(Draft { rows }).map_err(|flaw| {
        let Cell { x, y } = flaw.cell.unwrap_or_default();
        let (row, line) = &lines[y as usize];
        let symbol = line.chars().nth(margin + x as usize).filter(|_| line.text.starts_with(row));
        flaw.at(symbol.unwrap_or(*line).place)
    })?;

    let notes = || block.filled_lines().filter(|&line| !is_row(line));
    let named = notes().filter_map(Token::header).find(|(name, _)| name.is("title"));
    let above = notes().take_while(|note| note.place.line < first.place.line).last();
    let title = named.map(|(_, title)| title).or(above).map_or("", |line| line.trim_with("'").text);
    Ok(Parsed { puzzle, title: title.to_owned() })
}

/// Fills ragged rows out to a rectangle, with a space for every floor.
pub fn grid(rows: &[String]) -> Result<Grid<char>, Flaw> {
    let rows = rows.iter().map(|row| row.trim_end().trim_end_matches(FLOOR).replace(FLOOR, " "));
    let width = rows.clone().map(|row| row.chars().count()).max().unwrap_or(0);
    if width.max(rows.len()) > LONGEST_SIDE {
        return Err(Flaw::new(format!("each side of a level is at most {LONGEST_SIDE} cells")));
    }
    let filled = rows.map(|row| format!("{row:width$}").chars().collect()).collect();
    let grid = Grid::from_rows(filled, LONGEST_SIDE)?;
    if let Some((cell, wrong)) = grid.iter().find(|&(_, &c)| c != ' ' && !SYMBOLS.contains(c)) {
        let known = "a cell is one of # @ + $ * . or a space, - or _ for floor";
        return Err(Flaw::new(format!("{known}, not {wrong:?}")).in_cell(cell));
    }
    Ok(grid)
}

pub fn rows(Warehouse { tiles, .. }: &Warehouse, state: &State) -> Vec<String> {
    let mut grid = tiles.map(|&tile| [' ', '#', ' ', '.'][tile as usize]);
    let boxes = state.boxes.iter().map(|&at| (at, ['$', '*']));
    for (at, symbols) in boxes.chain([(state.keeper, ['@', '+'])]) {
        grid[usize::from(at)] = symbols[usize::from(tiles[usize::from(at)] == Tile::Goal)];
    }
    grid.rows().map(|row| String::from_iter(row).trim_end().to_owned()).collect()
}

/// The usual notation, in which a capital marks a push and changes nothing.
pub fn parse_moves(word: Token<'_>) -> Result<Vec<Command>, Flaw> {
    const LETTERS: &str = "urdl";
    let is_known = |c: char| LETTERS.contains(c.to_ascii_lowercase()) || "0123456789()".contains(c);
    if let Some(wrong) = word.chars().find(|letter| !letter.text.chars().all(is_known)) {
        return Err(wrong.flaw(format!("a move is l, u, r or d, not {}", wrong.quoted())));
    }
    let letters = runs::expand(&word.text.to_lowercase()).map_err(|cause| word.flaw(cause))?;
    let sides = letters.chars().filter_map(|letter| LETTERS.find(letter));
    Ok(sides.map(|side| Command::Move { direction: Direction::ALL[side] }).collect())
}
