//! How many steps lie between two cells, around the walls.

use crate::basics::Direction;
use crate::kinds::rulebook::engine::Shape;

/// The entries that the table may hold. On a larger map, distances ignore the walls.
const MOST_ENTRIES: usize = 4 << 20;
const UNREACHED: u16 = u16::MAX;

pub(super) struct Distances {
    shape: Shape,
    walls: Vec<u64>,
    /// From each cell, worked out when first asked for.
    rows: Vec<Vec<u16>>,
    pub entries: usize,
}

impl Distances {
    pub fn new(shape: Shape, walls: Vec<u64>) -> Self {
        Self { shape, walls, rows: vec![Vec::new(); shape.cells()], entries: 0 }
    }

    /// The steps from `from` to the nearest of `others`, and which that is.
    #[inline]
    pub fn nearest(&mut self, from: usize, others: &[usize]) -> Option<(u32, usize)> {
        if self.rows[from].is_empty() && self.shape.cells().pow(2) <= MOST_ENTRIES {
            self.rows[from] = self.row(from);
            self.entries += self.shape.cells();
        }
        let row = &self.rows[from];
        let steps =
            |to: usize| row.get(to).map_or_else(|| self.straight(from, to), |&steps| steps.into());
        others.iter().enumerate().map(|(index, &to)| (steps(to), index)).min()
    }

    fn straight(&self, from: usize, to: usize) -> u32 {
        let (from, to) = (self.shape.cell(from), self.shape.cell(to));
        from.x.abs_diff(to.x) + from.y.abs_diff(to.y)
    }

    #[cold]
    fn row(&self, from: usize) -> Vec<u16> {
        let mut row = vec![UNREACHED; self.shape.cells()];
        let mut queue = std::collections::VecDeque::from([from]);
        row[from] = 0;
        while let Some(cell) = queue.pop_front() {
            for direction in Direction::ALL.into_iter().filter(|&it| self.shape.room(cell, it) > 0)
            {
                let next = cell.wrapping_add_signed(self.shape.stride(direction));
                if row[next] == UNREACHED {
                    row[next] = row[cell] + 1;
                    // A wall may itself be what is sought.
                    queue.extend((self.walls[next / 64] >> (next % 64) & 1 == 0).then_some(next));
                }
            }
        }
        // Rules may carry things past walls, so what no walk reaches is only far.
        let far = (self.shape.width + self.shape.height) as u32 / 2;
        for (to, steps) in row.iter_mut().enumerate().filter(|(_, steps)| **steps == UNREACHED) {
            *steps = (far + self.straight(from, to)) as u16;
        }
        row
    }
}
