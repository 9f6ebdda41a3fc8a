//! What each step of the frozen searches is charged, in units of work or in bytes. `words` is the width
//! of a set of blobs. The figures came from timing, and now define the released generators.

/// Looking at one flood from a single blob.
pub fn flood(blobs: usize, words: usize) -> u64 {
    1 + (blobs * words) as u64 / 1500
}

pub fn corner_node_bytes(words: usize) -> u64 {
    32 * words as u64 + 32
}

/// Growing some patches by one color.
pub fn growing(patches: usize, words: usize) -> u64 {
    1 + (patches * words) as u64 / 32
}

/// Joining one patch with each of some others.
pub fn joining(others: usize, words: usize) -> u64 {
    1 + (others * words) as u64 / 64
}

pub fn patch_bytes(words: usize) -> u64 {
    24 * words as u64 + 40
}

/// Comparing a few sets with each other.
pub fn comparing(sets: usize) -> u64 {
    sets as u64 / 4
}

/// Looking for one set in some pages of the index.
pub fn looking_up(pages: usize) -> u64 {
    1 + pages as u64 / 64
}

/// Painting one motif on a board of `area` cells.
pub fn motif(area: usize) -> u64 {
    1 + area as u64 / 10
}

pub fn first_move(area: usize) -> u64 {
    area as u64 / 16
}

pub fn greedy_move(area: usize) -> u64 {
    area as u64 / 8
}
