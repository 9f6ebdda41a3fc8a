//! A puzzle as things on a grid, which the lab can move about without knowing the kind.

use std::borrow::Cow;

use crate::basics::Grid;

/// The things in each cell of the editor's grid, in order. Plain floor has none.
pub type Layout = Grid<Vec<Thing>>;

/// Something in a cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Thing {
    /// The name by which a designer lets it change: as a rule, that of its [`Piece`](crate::Piece).
    pub piece: Cow<'static, str>,
    /// A value for each field of that piece.
    pub values: Vec<u32>,
}

impl Thing {
    /// A piece with these values.
    pub fn new(piece: impl Into<Cow<'static, str>>, values: &[u32]) -> Self {
        Self { piece: piece.into(), values: values.to_vec() }
    }
}

/// What a [`Thing`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// It gives the level its shape.
    Wall,
    /// It is moved, but never added or taken away.
    Player,
    /// Play is meant to move it, as it does a box.
    Movable,
    /// Play is meant to change it or use it up, as it does a lock.
    Usable,
    /// It stays as it is and matters, as a goal does.
    Marker,
    /// Such things fill the board, as cards and colors do.
    Tile,
    /// It has no bearing on a win.
    Scenery,
}

impl Part {
    /// Whether a level could do with one more or one fewer.
    pub(crate) fn is_piece(self) -> bool {
        matches!(self, Self::Movable | Self::Usable | Self::Marker)
    }
}
