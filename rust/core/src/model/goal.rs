//! The number of moves that earns three stars.

use serde::{Deserialize, Serialize};

/// The fewest moves known to win a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal {
    /// The moves.
    pub moves: u32,
    /// Whether it is proven that no fewer will do.
    pub proven: bool,
}

impl Goal {
    /// The stars for a win in `moves`: three at the goal, and two within `thousandths` more moves
    /// or `at_least` more, whichever is kinder.
    ///
    /// ```
    /// let goal = puzzlemill::Goal { moves: 20, proven: true };
    /// assert_eq!([20, 25, 26].map(|moves| goal.stars(moves, 250, 2)), [3, 2, 1]);
    /// ```
    pub fn stars(self, moves: u32, thousandths: u32, at_least: u32) -> u8 {
        let allowance =
            (u64::from(self.moves) * u64::from(thousandths) / 1000).max(at_least.into());
        match u64::from(moves.saturating_sub(self.moves)) {
            0 => 3,
            extra if extra <= allowance => 2,
            _ => 1,
        }
    }
}
