//! The floor plan of a world: plots of one size, with doors in the walls between them.

use crate::basics::{Cell, Direction, Error, Grid};
use crate::kinds::sums::pieces::{Floor, Object};
use crate::kinds::sums::rules::LONGEST_SIDE;
use crate::kinds::sums::square::Square;

/// The walls around a room are this thick, for a lock and then the cell beyond it.
pub const MARGIN: i32 = 2;

/// A gap in the wall: the last cell inside, and the way out.
#[derive(Clone, Copy)]
pub struct Door {
    pub inside: Cell,
    pub out: Direction,
}

/// The place of a room, or of one chamber of it.
#[derive(Clone, Copy)]
pub struct Plot {
    /// The top left of the walls around it.
    pub corner: Cell,
    /// The side on which the next one lies.
    pub out: Direction,
}

/// Plots that wind to and fro, so that each borders the next, and a world of solid wall that holds them.
pub fn winding(count: i32, width: i32, height: i32) -> Result<(Vec<Plot>, Grid<Square>), Error> {
    let columns = (1..).find(|columns| columns * columns >= count).unwrap_or(1);
    let rows = (count + columns - 1) / columns;
    let (across, down) = (
        (columns * (width + MARGIN) + MARGIN) as usize,
        (rows * (height + MARGIN) + MARGIN) as usize,
    );
    if across.max(down) >= LONGEST_SIDE {
        return Err(Error::setting(
            "rooms",
            format!("the world would be over {LONGEST_SIDE} cells across"),
        ));
    }
    let plot = |index: i32| {
        let (row, along) = (index / columns, index % columns);
        let (column, onward) = if row % 2 == 0 {
            (along, Direction::Right)
        } else {
            (columns - 1 - along, Direction::Left)
        };
        Plot {
            corner: Cell::new(column * (width + MARGIN), row * (height + MARGIN)),
            out: if along + 1 == columns { Direction::Down } else { onward },
        }
    };
    Ok(((0..count).map(plot).collect(), Grid::new(across, vec![Square::WALL; across * down])))
}

/// The door on one side of a room that is in line with `cell`.
pub fn door(width: i32, height: i32, out: Direction, cell: Cell) -> Door {
    let inside = match out {
        Direction::Up => Cell::new(cell.x, MARGIN),
        Direction::Right => Cell::new(MARGIN + width - 1, cell.y),
        Direction::Down => Cell::new(cell.x, MARGIN + height - 1),
        Direction::Left => Cell::new(MARGIN, cell.y),
    };
    Door { inside, out }
}

/// Copies a room into the world. In one that follows another, a flag takes the place of the player and
/// of that other room's exit.
pub fn paste(room: &Grid<Square>, corner: Cell, follows: bool, world: &mut Grid<Square>) {
    for (cell, &square) in room.iter().filter(|(_, square)| square.object() != Object::Wall) {
        let is_flag = follows && square.has_player();
        world[Cell::new(corner.x + cell.x, corner.y + cell.y)] =
            if is_flag { Square::new(Object::Empty, Floor::Flag) } else { square };
    }
}

/// Without the rows and columns of wall beyond the first, on each side.
pub fn trimmed(world: &Grid<Square>) -> Grid<Square> {
    let open =
        || world.iter().filter(|(_, square)| square.object() != Object::Wall).map(|(cell, _)| cell);
    let span = |of: fn(Cell) -> i32| {
        open().map(of).min().unwrap_or(0) - 1..open().map(of).max().unwrap_or(0) + 2
    };
    let (across, down) = (span(|cell| cell.x), span(|cell| cell.y));
    let cells = down.flat_map(|y| across.clone().map(move |x| Cell::new(x, y)));
    Grid::new(
        across.len(),
        cells.map(|cell| world.get(cell).copied().unwrap_or(Square::WALL)).collect(),
    )
}
