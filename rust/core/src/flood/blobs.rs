//! A board as its blobs, and which of them touch.

use super::rules::HOLE;
use crate::Grid;

pub(super) const COLORS: usize = 10;

pub(super) struct Blobs {
    /// For each cell, its blob. Blobs are numbered in reading order, so the corner's is 0.
    pub of_cell: Vec<Option<u16>>,
    pub list: Vec<Blob>,
}

pub(super) struct Blob {
    pub color: u8,
    pub cells: Vec<usize>,
    pub neighbors: Vec<usize>,
}

/// The cells that can be reached from `start` through cells that `is_inside`, nearest first.
pub(super) fn spread(
    cells: &Grid<u8>,
    start: usize,
    is_seen: &mut [bool],
    is_inside: impl Fn(u8) -> bool,
) -> Vec<usize> {
    is_seen[start] = true;
    let mut found = vec![start];
    let mut done = 0;
    while let Some(&cell) = found.get(done) {
        done += 1;
        for other in cells.neighbors(cell) {
            if is_inside(cells[other]) && !std::mem::replace(&mut is_seen[other], true) {
                found.push(other);
            }
        }
    }
    found
}

/// The colors on a board, a bit for each.
pub(super) fn palette(cells: &Grid<u8>) -> u16 {
    cells.values().iter().filter(|&&color| color != HOLE).fold(0, |all, color| all | 1 << color)
}

impl Blobs {
    pub fn of(cells: &Grid<u8>) -> Self {
        let mut blobs = Self { of_cell: vec![None; cells.area()], list: Vec::new() };
        let mut is_seen = vec![false; cells.area()];
        for (start, &color) in cells.values().iter().enumerate() {
            if color != HOLE && !is_seen[start] {
                let members = spread(cells, start, &mut is_seen, |other| other == color);
                members
                    .iter()
                    .for_each(|&cell| blobs.of_cell[cell] = Some(blobs.list.len() as u16));
                blobs.list.push(Blob { color, cells: members, neighbors: Vec::new() });
            }
        }
        for (index, blob) in blobs.list.iter_mut().enumerate() {
            let beside = blob.cells.iter().flat_map(|&cell| cells.neighbors(cell));
            blob.neighbors.extend(
                beside
                    .filter_map(|cell| blobs.of_cell[cell])
                    .map(usize::from)
                    .filter(|&other| other != index),
            );
            blob.neighbors.sort_unstable();
            blob.neighbors.dedup();
        }
        blobs
    }

    pub fn count_of(&self, color: u8) -> usize {
        self.list.iter().filter(|blob| blob.color == color).count()
    }

    pub fn colors(&self) -> usize {
        self.list.iter().fold(0u16, |all, blob| all | 1 << blob.color).count_ones() as usize
    }

    /// The fills that join a blob to a neighbor, as the blob and its new color.
    pub fn joining_fills(&self, corner_only: bool) -> impl Iterator<Item = (usize, u8)> {
        let blobs = self.list.iter().enumerate().take(if corner_only { 1 } else { usize::MAX });
        blobs.flat_map(|(index, blob)| {
            let colors =
                blob.neighbors.iter().fold(0, |all, &other| all | 1 << self.list[other].color);
            crate::bits::ones(colors).map(move |color| (index, color as u8))
        })
    }
}
