//! A rectangle of values.

use std::ops::{Deref, Index, IndexMut};

use serde::{Serialize, Serializer};

use crate::basics::{Cell, Direction, Flaw, Reason, reason};

/// A value for each cell of a rectangle. It is a list of rows in JSON.
///
/// Cells also have indices, row by row from 0, for searches that want flat arrays.
///
/// ```
/// use puzzlemill::{Cell, Grid};
///
/// let grid = Grid::from_rows(vec![vec!['a', 'b'], vec!['c', 'd']], 8)?;
/// assert_eq!(grid[Cell::new(0, 1)], 'c');
/// assert_eq!(grid.get(Cell::new(2, 0)), None);
/// # Ok::<(), puzzlemill::Flaw>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid of `values`, row by row.
    ///
    /// # Panics
    /// If they do not fill whole rows.
    pub fn new(width: usize, values: Vec<T>) -> Self {
        assert!(width > 0 && values.len().is_multiple_of(width), "values must fill whole rows");
        Self { width, values }
    }

    /// Checks that there are rows, all of one length, with neither side above `longest_side`.
    pub fn from_rows(rows: Vec<Vec<T>>, longest_side: usize) -> Result<Self, Flaw> {
        let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
        if let Some(y) = rows.iter().position(|row| row.len() != width) {
            let message =
                format!("row {} has {} cells, but row 1 has {width}", y + 1, rows[y].len());
            return Err(Flaw::new(message).in_cell(Cell::new(0, y as i32)));
        }
        if width == 0 || width.max(height) > longest_side {
            return Err(Flaw::new(format!(
                "each side of the board is 1 to {longest_side} cells, not {width}x{height}"
            )));
        }
        Ok(Self::new(width, rows.into_iter().flatten().collect()))
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.values.len() / self.width
    }

    /// The number of cells.
    pub fn area(&self) -> usize {
        self.values.len()
    }

    /// The values, row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.width)
    }

    /// The rows as lists of their own.
    pub fn to_rows(&self) -> Vec<Vec<T>>
    where
        T: Clone,
    {
        self.rows().map(<[T]>::to_vec).collect()
    }

    /// Each cell with its value, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> + Clone {
        let rows = self.values.chunks(self.width).zip(0..);
        rows.flat_map(|(row, y)| {
            row.iter().zip(0..).map(move |(value, x)| (Cell::new(x, y), value))
        })
    }

    /// The index of a cell, if it is on the grid.
    #[inline]
    pub fn index_of(&self, cell: Cell) -> Option<usize> {
        let (x, y) = (usize::try_from(cell.x).ok()?, usize::try_from(cell.y).ok()?);
        let index = y.checked_mul(self.width)?.checked_add(x)?;
        (x < self.width && index < self.values.len()).then_some(index)
    }

    /// The index of the cell that a command names, or the refusal of that command.
    pub fn locate(&self, cell: Cell) -> Result<usize, Reason> {
        self.index_of(cell).ok_or_else(|| reason::OFF_BOARD.with("at", cell))
    }

    /// The cell with an index.
    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        let (index, width) = (index as u32, self.width as u32);
        Cell::new((index % width) as i32, (index / width) as i32)
    }

    /// The value in a cell, if it is on the grid.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.index_of(cell).map(|index| &self.values[index])
    }

    /// The indices of the cells that share an edge with the cell at `index`.
    pub fn neighbors(&self, index: usize) -> impl Iterator<Item = usize> + Clone {
        let cell = self.cell(index);
        Direction::ALL.into_iter().filter_map(move |direction| self.index_of(cell.step(direction)))
    }

    /// A grid of the same shape.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid::new(self.width, self.values.iter().map(convert).collect())
    }
}

impl<T> Index<usize> for Grid<T> {
    type Output = T;
    #[inline]
    fn index(&self, index: usize) -> &T {
        &self.values[index]
    }
}

impl<T> IndexMut<usize> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.values[index]
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;
    fn index(&self, cell: Cell) -> &T {
        self.get(cell).expect("the cell is on the grid")
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let index = self.index_of(cell).expect("the cell is on the grid");
        &mut self.values[index]
    }
}

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

/// Shows `visit` each item of `found` in turn, those that it adds included. So a list of starts grows
/// into all that they reach, nearest first. `visit` must not add an item twice.
#[inline]
pub(crate) fn breadth_first<T: Copy, L: Deref<Target = [T]>>(
    mut found: L,
    mut visit: impl FnMut(T, &mut L),
) -> L {
    let mut done = 0;
    while let Some(&item) = found.get(done) {
        done += 1;
        visit(item, &mut found);
    }
    found
}
