//! How much reasoning a board takes. Nothing here depends on an order of search.

use super::candidates::{Candidate, Candidates};
use super::solve::{Cover, Rule, by_size};
use crate::bits::Bits;
use crate::{Budget, Exhausted, Rating};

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
    /// `solution` is the only one. Without it, what-ifs are not tried.
    pub fn of(
        candidates: &Candidates,
        solution: Option<&[Candidate]>,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        by_size!(candidates.area(), N => Self::measure(Cover::<N>::new(candidates), solution, budget))
    }

    fn measure<const N: usize>(
        mut cover: Cover<'_, N>,
        solution: Option<&[Candidate]>,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let mut table = cover.start();
        let cards = f64::from(table.free.count());
        let mut hardness = cover.counts(&table);
        let narrowest = hardness.iter().copied().min().unwrap_or(0);
        let candidates_per_card = 5.0 * table.alive.len() as f64 / cards;
        let mut doubt = [0.0; 3];
        for rule in [Rule::Singles, Rule::Pairs, Rule::Walls] {
            if cover.propagate(&mut table, rule).is_err() || table.free.is_empty() {
                break;
            }
            if rule == Rule::Singles {
                hardness = cover.counts(&table);
            }
            doubt[rule as usize] =
                (5.0 * table.alive.len() as f64 - f64::from(table.free.count())) / cards;
        }
        hardness.iter_mut().for_each(|count| *count = count.saturating_sub(1));

        let mut depth = u32::from(doubt[2] > 0.0);
        if let Some(solution) = solution {
            let mut true_masks = vec![Bits::EMPTY; hardness.len()];
            solution
                .iter()
                .for_each(|hand| true_masks[hand.cards()[0]] = Bits::from_iter(hand.cards()));
            let is_true = |&id: &u32| {
                cover.masks[id as usize] == true_masks[cover.candidates[id as usize].cards()[0]]
            };
            let safe: Vec<u32> = table.alive.iter().copied().filter(is_true).collect();
            while (1..MAX_DEPTH).contains(&depth)
                && cover.deduce(&mut table, depth, &safe, budget)?.is_ok()
                && !table.free.is_empty()
            {
                depth += 1;
            }
        }
        Ok(Self { depth, candidates_per_card, doubt, hardness, narrowest })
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
