//! Sets of cells as bits, row by row, grown a whole set at a time.

use crate::basics::Direction;
use crate::basics::bits::Bits;

/// The shape of a board at most 64 cells wide.
#[derive(Clone, Copy)]
pub(crate) struct BitGrid<const N: usize> {
    width: u32,
    pub all: Bits<N>,
    has_left: Bits<N>,
    has_right: Bits<N>,
}

impl<const N: usize> BitGrid<N> {
    pub fn new(width: usize, height: usize) -> Self {
        let all = Bits::below(width * height);
        let column = |x: usize| (0..height).map(|y| y * width + x).collect();
        Self {
            width: width as u32,
            all,
            has_left: all - column(0),
            has_right: all - column(width - 1),
        }
    }

    /// The cells and those beside them. It may have bits past the last row.
    #[inline]
    pub fn grow(&self, cells: Bits<N>) -> Bits<N> {
        let sideways = (cells & self.has_right).up(1) | (cells & self.has_left).down(1);
        cells | sideways | cells.up(self.width) | cells.down(self.width)
    }

    /// Those of `cells` whose eight neighbors are all among them.
    pub fn inland(&self, cells: Bits<N>) -> Bits<N> {
        let across =
            cells & self.shift(cells, Direction::Left) & self.shift(cells, Direction::Right);
        across & across.up(self.width) & across.down(self.width)
    }

    /// Each cell moved on by one. It may have bits past the last row.
    #[inline]
    pub fn shift(&self, cells: Bits<N>, direction: Direction) -> Bits<N> {
        match direction {
            Direction::Up => cells.down(self.width),
            Direction::Right => (cells & self.has_right).up(1),
            Direction::Down => cells.up(self.width),
            Direction::Left => (cells & self.has_left).down(1),
        }
    }

    /// Spreads `seed` through `within`, until it stops or `is_enough` says so.
    #[inline]
    pub fn fill(
        &self,
        mut seed: Bits<N>,
        within: Bits<N>,
        is_enough: impl Fn(Bits<N>) -> bool,
    ) -> Bits<N> {
        loop {
            let grown = self.grow(seed) & within;
            if (grown - seed).is_empty() || is_enough(grown) {
                return grown;
            }
            seed = grown;
        }
    }
}
