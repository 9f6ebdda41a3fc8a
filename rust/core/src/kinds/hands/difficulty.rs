//! How much reasoning a board takes. Nothing here depends on an order of search.

use super::solve::{Cover, Key, Rule, Table};
use crate::basics::{Budget, Exhausted};
use crate::model::Rating;

/// The least difficulty of a board that needs pairs, walls, what-ifs, and what-ifs within what-ifs.
pub(super) const NEEDS_PAIRS: f64 = 1.0 / 7.0;
pub(super) const NEEDS_WALLS: f64 = 3.0 / 7.0;
pub(super) const NEEDS_WHAT_IFS: f64 = 4.0 / 7.0;
pub(super) const NEEDS_NESTING: f64 = 6.5 / 7.0;

/// Nesting is not followed further than this.
const MAX_DEPTH: u32 = 3;

pub(super) struct Reasoning {
    /// The least nesting of what-ifs that solves the board.
    pub depth: u32,
    pub candidates_per_card: f64,
    /// The false candidates per card that are left when singles, then pairs, then walls get no further.
    pub doubt: [f64; 3],
    /// For each card, its false candidates after singles, or at the start if singles solve the board.
    pub hardness: Vec<u32>,
    /// The fewest candidates that any card starts with.
    pub narrowest: u32,
}

impl Reasoning {
    /// Propagates `table` from its start. Rules beyond `most` are taken to be of no help, and what-ifs
    /// to need no nesting.
    pub fn by_rules<const N: usize, const L: usize>(
        cover: &mut Cover<'_, N, L>,
        table: &mut Table<N, L>,
        most: Rule,
    ) -> Self {
        let cards = f64::from(table.free.count());
        let mut hardness = cover.counts(table);
        let narrowest = hardness.iter().copied().min().unwrap_or(0);
        let candidates_per_card = 5.0 * cover.candidates.len() as f64 / cards;
        let mut doubt = [0.0; 3];
        for (rule, doubt) in [Rule::Singles, Rule::Pairs, Rule::Walls].into_iter().zip(&mut doubt) {
            if rule <= most && cover.propagate(table, rule).is_err() || table.free.is_empty() {
                break;
            }
            let counts = cover.counts(table);
            *doubt = f64::from(counts.iter().sum::<u32>() - table.free.count()) / cards;
            if rule == Rule::Singles {
                hardness = counts;
            }
        }
        for count in hardness.iter_mut() {
            *count = count.saturating_sub(1);
        }
        Self { depth: u32::from(doubt[2] > 0.0), candidates_per_card, doubt, hardness, narrowest }
    }

    /// Goes on from [`Self::by_rules`] to find the depth. `key` is of the only solution.
    pub fn deepen<const N: usize, const L: usize>(
        &mut self,
        cover: &mut Cover<'_, N, L>,
        table: &mut Table<N, L>,
        key: &Key,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        while (1..MAX_DEPTH).contains(&self.depth)
            && cover.deduce(table, self.depth, Rule::Walls, key, budget)?.is_ok()
            && !table.free.is_empty()
        {
            self.depth += 1;
        }
        Ok(())
    }

    /// A finer measure than the difficulty, which a generator can climb within a band.
    pub fn effort(&self) -> f64 {
        self.candidates_per_card / 4.0 + self.doubt.iter().sum::<f64>()
    }

    /// From 0 to 1. Each seventh is a band.
    pub fn difficulty(&self) -> f64 {
        // The technique picks the bands. Within them counts how much is open when it is needed.
        let load = |doubt: f64| 0.75 * doubt + 0.25 * self.candidates_per_card;
        let [singles, pairs, walls] = self.doubt;
        let bands = match self.depth {
            0 if singles == 0.0 => Rating::saturate(self.candidates_per_card, 7.0),
            0 if pairs == 0.0 => 1.0 + 2.0 * Rating::saturate(load(singles), 8.5),
            0 => 3.0 + Rating::saturate(load(pairs), 6.0),
            1 => 4.0 + 2.5 * ((load(walls) - 2.0) / 14.0).clamp(0.01, 1.0),
            _ => 6.5 + 0.5 * Rating::saturate(load(walls), 14.0),
        };
        bands / Rating::BANDS as f64
    }
}
