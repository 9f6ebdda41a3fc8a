//! The eight ways to lay down a rectangle.

use crate::basics::{Cell, Direction, Grid};

/// A mirroring from left to right, or none, and then some quarter turns clockwise.
///
/// ```
/// use puzzlemill::{Grid, lab::Symmetry};
///
/// let grid = Grid::new(2, vec!['a', 'b', 'c', 'd']);
/// assert_eq!(Symmetry::TURN.grid(&grid).values(), ['c', 'a', 'd', 'b']);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    mirrors: bool,
    turns: u8,
}

impl Symmetry {
    /// Swaps left and right.
    pub const MIRROR: Self = Self::new(true, 0);
    /// A quarter turn clockwise.
    pub const TURN: Self = Self::new(false, 1);
    /// Swaps rows and columns, so that the top left corner stays.
    pub const TRANSPOSE: Self = Self::new(true, 3);
    /// All but the one that changes nothing.
    pub const ALL: [Self; 7] = [
        Self::TURN,
        Self::new(false, 2),
        Self::new(false, 3),
        Self::MIRROR,
        Self::new(true, 1),
        Self::new(true, 2),
        Self::TRANSPOSE,
    ];

    const fn new(mirrors: bool, turns: u8) -> Self {
        Self { mirrors, turns }
    }

    /// Whether it turns clockwise into anticlockwise.
    pub fn mirrors(self) -> bool {
        self.mirrors
    }

    /// The one that takes it back.
    pub fn inverse(self) -> Self {
        if self.mirrors { self } else { Self::new(false, (4 - self.turns) % 4) }
    }

    /// Where it points a direction.
    pub fn direction(self, direction: Direction) -> Direction {
        let is_swapped = self.mirrors && matches!(direction, Direction::Left | Direction::Right);
        if is_swapped { direction.opposite() } else { direction }.turned(self.turns)
    }

    /// Where it takes a cell of `grid`.
    pub fn cell<T>(self, mut cell: Cell, grid: &Grid<T>) -> Cell {
        let (mut width, mut height) = (grid.width() as i32, grid.height() as i32);
        if self.mirrors {
            cell.x = width - 1 - cell.x;
        }
        for _ in 0..self.turns {
            cell = Cell::new(height - 1 - cell.y, cell.x);
            (width, height) = (height, width);
        }
        cell
    }

    /// The grid with each value in its new cell.
    pub fn grid<T: Clone>(self, grid: &Grid<T>) -> Grid<T> {
        let width = if self.turns % 2 == 1 { grid.height() } else { grid.width() };
        let mut turned = Grid::new(width, grid.values().to_vec());
        for (cell, value) in grid.iter() {
            turned[self.cell(cell, grid)] = value.clone();
        }
        turned
    }
}
