//! Places and directions on a board.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A place on a board, counted from 0, with `y` downwards. It is `[x, y]` in JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Cell {
    /// Marks a cell while it is serialised, so that [`Data`](crate::Data) can tell it from a list.
    pub(crate) const MARK: &str = "puzzlemill::Cell";

    /// The cell in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The next cell in `direction`, which may be off the board.
    pub const fn step(self, direction: Direction) -> Self {
        let (x, y) = match direction {
            Direction::Up => (0, -1),
            Direction::Right => (1, 0),
            Direction::Down => (0, 1),
            Direction::Left => (-1, 0),
        };
        Self::new(self.x.saturating_add(x), self.y.saturating_add(y))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_newtype_struct(Self::MARK, &(self.x, self.y))
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(expecting = "a cell, as [x, y]")]
        struct Pair(i32, i32);
        Pair::deserialize(deserializer).map(|Pair(x, y)| Self::new(x, y))
    }
}

/// One of the four sides of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// All four, clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// This direction after `turns` quarter turns clockwise.
    pub const fn turned(self, turns: u8) -> Self {
        Self::ALL[(self as usize + turns as usize) % 4]
    }

    /// The direction that points back.
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }
}
