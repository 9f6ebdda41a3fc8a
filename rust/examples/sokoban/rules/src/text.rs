//! The .xsb form: boards of `#@+$*.` and floor, among titles and comments.

use puzzlemill::text::{Block, Token};
use puzzlemill::{Cell, Direction, Flaw, Grid, Kind, Parsed};

use crate::rules::{Command, Draft, Sokoban, State, Tile, Warehouse};

/// Small enough that a cell's index fits in a `u16`.
const LONGEST_SIDE: usize = 100;
const SYMBOLS: &str = "#@+$*.";
const FLOOR: [char; 4] = [' ', '-', '_', '\u{a0}'];

/// A line with a wall at each end is a row even if it has a wrong symbol, which is then reported.
fn is_row(line: Token<'_>) -> bool {
    let text = line.text.trim().trim_matches(FLOOR);
    let is_clean = text.chars().all(|c| SYMBOLS.contains(c) || FLOOR.contains(&c));
    text.contains('#') && is_clean || text.starts_with(['#', '*']) && text.ends_with(['#', '*'])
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
    let lines: Vec<_> = block.lines().filter(|&line| is_row(line)).take(LONGEST_SIDE + 1).collect();
    let first = lines.first().ok_or(Flaw::new("there is no board here, with # for its walls"))?;
    let indent = |line: &Token<'_>| line.text.chars().take_while(|c| FLOOR.contains(c)).count();
    let margin = lines.iter().map(indent).min().unwrap_or(0);
    let rows = lines.iter().map(|line| line.text.chars().skip(margin).collect()).collect();
    let puzzle = Sokoban::validate(Draft { rows }).map_err(|flaw| {
        let Cell { x, y } = flaw.cell.unwrap_or_default();
        let line = lines[y as usize];
        flaw.at(line.chars().nth(margin + x as usize).unwrap_or(line).place)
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

/// One letter of the usual notation, in which a capital marks a push and changes nothing.
pub fn parse_move(letter: Token<'_>) -> Result<Command, Flaw> {
    let index = ["u", "r", "d", "l"].iter().position(|known| letter.is(known));
    let wrong = || letter.flaw(format!("a move is l, u, r or d, not {}", letter.quoted()));
    Ok(Command::Move { direction: Direction::ALL[index.ok_or_else(wrong)?] })
}
