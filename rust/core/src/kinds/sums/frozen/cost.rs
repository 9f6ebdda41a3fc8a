//! What each step of the frozen search is charged, in units of work or in bytes. `words` is the width of
//! a set of cells, and `length` that of a position. The figures came from timing, and now define the
//! released generators.

/// Building the tables of a room.
pub fn room(area: usize, words: usize) -> u64 {
    1 + (area * words) as u64 / 8
}

/// Expanding one position, which found some new ones and took some steps of judging them.
pub fn expanding(new_positions: usize, length: usize, words: usize, judging_steps: u64) -> u64 {
    let each = 1 + (words * length) as u64 / 48;
    new_positions as u64 * each + words as u64 / 4 + judging_steps / 16
}

/// A position, with its link and its places in the table and the open lists.
pub fn position_bytes(length: usize) -> u64 {
    4 * length as u64 + 44
}

/// A remembered judgement of some boxes and locks.
pub fn judgement_bytes(things: usize) -> u64 {
    64 + 4 * things as u64
}

/// Drawing the arithmetic of a room, which grows fourfold with each equation.
pub fn working(equations: u32) -> u64 {
    20 << (2 * equations - 2)
}

/// Laying a room out.
pub fn layout(pulls: u32, equations: u32) -> u64 {
    u64::from(pulls * equations) * 10
}
