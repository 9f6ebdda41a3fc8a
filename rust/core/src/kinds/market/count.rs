//! The number of winning tap sequences, and the chance that random taps win.
//!
//! Who can take a color depends only on who took that color before. So a line of play is one list of
//! takers per color, whatever order the colors come in, and both figures depend on the unmet wishes
//! alone. That lets lines share their results, and lets the walk hand out colors in any order.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::rules::{Color, Command, Puzzle, Wishes, cell_of};
use super::{hint, solve};
use crate::basics::{Budget, Cell, Exhausted};
use crate::model::Count;

/// What lies ahead of a position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Odds {
    pub wins: u64,
    pub random_win_chance: f64,
}

const WON: Odds = Odds { wins: 1, random_win_chance: 1.0 };
const LOST: Odds = Odds { wins: 0, random_win_chance: 0.0 };

/// What the table of results takes for each, while it doubles.
const ENTRY_BYTES: u64 = 170;

pub(super) fn count(puzzle: &Puzzle, limit: u64, budget: &mut Budget) -> Count {
    let solvable = match solve::leaving_order(puzzle, &puzzle.start(), budget) {
        Ok(order) => order.is_some(),
        Err(Exhausted) => return Count::new(0, false),
    };
    if !solvable || limit <= 1 {
        return Count::new(limit.min(solvable.into()), true);
    }
    let mut count = || {
        let wins = Walk { limit: Some(limit), ..Walk::new(puzzle, budget) }.run()?.wins;
        let fork = if wins > 1 { first_fork(puzzle, budget)? } else { Vec::new() };
        Ok(Count::new(wins.min(limit), true).with_differences(fork))
    };
    count().unwrap_or_else(|Exhausted| Count::new(1, false))
}

/// The two animals between which winning lines first have a choice.
fn first_fork(puzzle: &Puzzle, budget: &mut Budget) -> Result<Vec<Cell>, Exhausted> {
    let mut state = puzzle.start();
    loop {
        match hint::sort_takers(puzzle, &state, budget)?.0[..] {
            [] => return Ok(Vec::new()),
            [only] => puzzle.apply(&mut state, Command::give(only)).expect("it wants the color"),
            [first, second, ..] => return Ok(vec![cell_of(first), cell_of(second)]),
        };
    }
}

/// The exact figures for a puzzle's start. `wins` stops at the largest `u64`.
pub(super) fn odds(puzzle: &Puzzle, budget: &mut Budget) -> Result<Odds, Exhausted> {
    Walk::new(puzzle, budget).run()
}

/// The same, or None if the market has more than `most_positions` sets of unmet wishes to walk through.
pub(super) fn odds_if_small(
    puzzle: &Puzzle,
    most_positions: usize,
    budget: &mut Budget,
) -> Result<Option<Odds>, Exhausted> {
    let mut walk = Walk { most_positions, ..Walk::new(puzzle, budget) };
    match walk.run() {
        Err(Exhausted) if walk.known.len() > most_positions => Ok(None),
        odds => odds.map(Some),
    }
}

struct Walk<'a> {
    puzzle: &'a Puzzle,
    /// With a limit the walk stops early, and only `wins` means anything.
    limit: Option<u64>,
    most_positions: usize,
    known: FxHashMap<Wishes, Odds>,
    budget: &'a mut Budget,
}

impl<'a> Walk<'a> {
    fn new(puzzle: &'a Puzzle, budget: &'a mut Budget) -> Self {
        let known = FxHashMap::default();
        Self { puzzle, limit: None, most_positions: usize::MAX, known, budget }
    }

    fn run(&mut self) -> Result<Odds, Exhausted> {
        let start = self.puzzle.start();
        if solve::imbalance(self.puzzle, &start).is_some() {
            return Ok(LOST);
        }
        let mut held = [0; 8];
        for &color in start.queue.iter() {
            held[color as usize] += 1;
        }
        self.from(start.wanted, held)
    }

    fn from(&mut self, wanted: Wishes, held: [u16; 8]) -> Result<Odds, Exhausted> {
        let puzzle = self.puzzle;
        // The colors balance, so each one in the queue has a taker, and only an empty queue is stuck.
        let Some(color) = Color::ALL.into_iter().find(|&color| held[color as usize] > 0) else {
            return Ok(if wanted.is_empty() { WON } else { LOST });
        };
        if let Some(&odds) = self.known.get(&wanted) {
            return Ok(odds);
        }
        self.budget.spend(1 + puzzle.animals().len() as u64 / 8)?;
        let takers: SmallVec<[(u8, u8); 16]> = (0..puzzle.animals().len())
            .filter_map(|animal| {
                Some((animal as u8, puzzle.wish_for(wanted, animal, color)? as u8))
            })
            .collect();

        let mut total = LOST;
        for &(animal, wish) in &takers {
            let (mut wanted, mut held) = (wanted, held);
            wanted.remove(wish.into());
            held[color as usize] -= 1;
            if !puzzle.is_here(wanted, animal.into()) {
                for &color in &puzzle.animals()[usize::from(animal)].reward {
                    held[color as usize] += 1;
                }
            }
            let odds = self.from(wanted, held)?;
            total.wins = total.wins.saturating_add(odds.wins);
            total.random_win_chance += odds.random_win_chance;
            if self.limit.is_some_and(|limit| total.wins >= limit) {
                break;
            }
        }
        total.random_win_chance /= takers.len() as f64;
        self.budget.hold(self.known.len(), ENTRY_BYTES)?;
        self.known.insert(wanted, total);
        if self.known.len() > self.most_positions { Err(Exhausted) } else { Ok(total) }
    }
}
