//! A board as its blobs, and which of them touch.

use std::hint::select_unpredictable;

use crate::basics::Grid;
use crate::basics::bits::ones;
use crate::basics::grid::breadth_first;

pub(super) const COLORS: usize = 10;
/// Stands for a hole among the colors.
pub(super) const HOLE: u8 = u8::MAX;

pub(super) struct Blobs {
    /// For each cell, its blob. Blobs are numbered in reading order, so the corner's is 0.
    pub of_cell: Vec<Option<u16>>,
    pub list: Vec<Blob>,
    /// For each blob in turn, words with a bit for each blob that it touches.
    touching: Vec<u64>,
}

pub(super) struct Blob {
    pub color: u8,
    pub first_cell: usize,
    pub area: usize,
}

/// The cells that can be reached from `start` through cells that `is_inside`, nearest first.
pub(super) fn spread(
    cells: &Grid<u8>,
    start: usize,
    is_seen: &mut [bool],
    is_inside: impl Fn(u8) -> bool,
) -> Vec<usize> {
    is_seen[start] = true;
    breadth_first(vec![start], |cell, found| {
        for other in cells.neighbors(cell) {
            if is_inside(cells[other]) && !is_seen[other] {
                is_seen[other] = true;
                found.push(other);
            }
        }
    })
}

/// For each cell, an earlier cell of its blob, or itself if it is the first.
fn earlier_cells(cells: &Grid<u8>) -> Vec<usize> {
    let (width, colors) = (cells.width(), cells.values());
    let mut earlier = vec![0; colors.len()];
    for row in (0..colors.len()).step_by(width) {
        for cell in row..row + width {
            let (left, above) = (cell.max(1) - 1, cell.saturating_sub(width));
            let joins_left = (cell > row) & (colors[left] == colors[cell]);
            let joins_above = (row > 0) & (colors[above] == colors[cell]);
            let mut ends = [earlier[left], earlier[above]];
            earlier[cell] = select_unpredictable(
                joins_left,
                ends[0],
                select_unpredictable(joins_above, ends[1], cell),
            );
            if joins_left & joins_above & (ends[0] != ends[1]) {
                for end in &mut ends {
                    while earlier[*end] != *end {
                        *end = earlier[*end];
                    }
                }
                let first = ends[0].min(ends[1]);
                (earlier[ends[0]], earlier[ends[1]], earlier[cell]) = (first, first, first);
            }
        }
    }
    earlier
}

/// The colors on a board, a bit for each.
pub(super) fn palette(cells: &Grid<u8>) -> u16 {
    cells.values().iter().filter(|&&color| color != HOLE).fold(0, |all, color| all | 1 << color)
}

impl Blobs {
    pub fn of(cells: &Grid<u8>) -> Self {
        let mut of_cell = vec![None; cells.area()];
        let mut list = Vec::with_capacity(64);
        for (cell, earlier) in earlier_cells(cells).into_iter().enumerate() {
            if cells[cell] != HOLE && earlier == cell {
                of_cell[cell] = Some(list.len() as u16);
                list.push(Blob { color: cells[cell], first_cell: cell, area: 0 });
            }
            of_cell[cell] = of_cell[earlier];
            if let Some(blob) = of_cell[cell] {
                list[usize::from(blob)].area += 1;
            }
        }
        let words = list.len().div_ceil(64);
        let mut touching = vec![0; words * list.len()];
        let mut touch = |a: Option<u16>, b: Option<u16>| {
            if let Some((a, b)) = a.map(usize::from).zip(b.map(usize::from)) {
                touching[a * words + b / 64] |= u64::from(a != b) << (b % 64);
                touching[b * words + a / 64] |= u64::from(a != b) << (a % 64);
            }
        };
        for row in of_cell.chunks(cells.width()) {
            for pair in row.windows(2) {
                touch(pair[0], pair[1]);
            }
        }
        for (&a, &b) in of_cell.iter().zip(&of_cell[cells.width()..]) {
            touch(a, b);
        }
        Self { of_cell, list, touching }
    }

    /// The blobs that one touches, as bits.
    pub fn touching(&self, blob: usize) -> &[u64] {
        let words = self.list.len().div_ceil(64);
        &self.touching[blob * words..][..words]
    }

    pub fn neighbors(&self, blob: usize) -> impl Iterator<Item = usize> + Clone {
        let words = self.touching(blob).iter().enumerate();
        words.flat_map(|(word, &bits)| ones(bits).map(move |bit| 64 * word + bit))
    }

    pub fn count_of(&self, color: u8) -> usize {
        self.list.iter().filter(|blob| blob.color == color).count()
    }

    pub fn colors(&self) -> usize {
        self.list.iter().fold(0u16, |all, blob| all | 1 << blob.color).count_ones() as usize
    }

    /// The fills that join a blob to a neighbor, as the blob and its new color.
    pub fn joining_fills(&self, corner_only: bool) -> impl Iterator<Item = (usize, u8)> {
        (0..if corner_only { 1 } else { self.list.len() }).flat_map(|blob| {
            let colors =
                self.neighbors(blob).fold(0, |all, other| all | 1 << self.list[other].color);
            ones(colors).map(move |color| (blob, color as u8))
        })
    }
}
