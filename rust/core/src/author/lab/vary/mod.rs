//! More levels like one example.

mod breed;
mod frame;
mod judge;
mod looks;
mod loose;
mod mutate;
mod sift;
mod stage;
mod strip;

use std::str::FromStr;

use judge::Judge;
use sift::Sieve;

use crate::basics::{Budget, Cell, Error, Flaw, Rng};
use crate::model::Level;

/// A line of descent gets work for about so many tries, and at least so much, before another starts.
const TRIES_PER_LINE: u64 = 500;
const LEAST_LINE_WORK: u64 = 200_000;
/// So many lines in a row that end early and give nothing show that no more work would.
const FRUITLESS_LINES: u32 = 8;
const MOST_VARIATIONS: usize = 100_000;

/// What a variation should be, beside its example.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// About as long, and otherwise unlike it.
    #[default]
    Similar,
    /// Its shortest solution takes more moves.
    Longer,
    /// It is rated more difficult.
    Harder,
    /// It has the same solution, with less to spare. Where a kind has no floor or pieces to take away, it
    /// is rated less difficult.
    Simpler,
}

impl Aim {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Similar, Self::Longer, Self::Harder, Self::Simpler];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        ["similar", "longer", "harder", "simpler"][self as usize]
    }
}

impl FromStr for Aim {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.into_iter().find(|aim| aim.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| Error::unknown("aim", name, Self::ALL.map(Self::name)))
    }
}

/// How to make more levels from an example. The same example, seed and budget give the same levels on
/// every machine, but a later release may give better ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variation {
    /// What is wanted.
    pub aim: Aim,
    /// The cells of the editor's grid that stay as they are.
    pub locked: Vec<Cell>,
    /// The pieces that may change, among [`Level::piece_names`]. With none, any may.
    pub pieces: Vec<String>,
    /// The fewest moves of the shortest solution.
    pub min_moves: u32,
    /// The most, if there is a bound.
    pub max_moves: Option<u32>,
    /// The mechanics that no solution may skip, among [`Level::requirable_mechanics`].
    pub required: Vec<String>,
}

impl Variation {
    /// The usual budget, which takes about three seconds.
    pub const DEFAULT_WORK: u64 = 5_000_000;

    /// One with no locks or bounds.
    pub fn new(aim: Aim) -> Self {
        Self { aim, ..Self::default() }
    }

    /// The best `count` variations, best first, or as many as the budget finds. None is a twin of another
    /// or of the example, or has a sort of finding that the example has not. `on_found` gets each as it is
    /// found.
    pub fn run(
        &self,
        example: &Level,
        seed: u64,
        count: usize,
        budget: &mut Budget,
        mut on_found: impl FnMut(&Level),
    ) -> Result<Vec<Level>, Error> {
        self.check(example)?;
        if !(1..=MOST_VARIATIONS).contains(&count) {
            return Err(Flaw::new(format!("ask for 1 to {MOST_VARIATIONS} variations")).into());
        }
        let judge = Judge::new(self, example, budget)?;
        let (mut sieve, mut rng) = (Sieve::new(&judge, budget), Rng::new(seed));
        let line_work = (TRIES_PER_LINE * judge.example.work).max(LEAST_LINE_WORK);
        // Kin are much alike, so several short lines give a better spread than one long one.
        let mut lines = (budget.left() / line_work).clamp(1, count.max(1) as u64);
        let mut fruitless = 0;
        loop {
            let wanted = (count - sieve.kept()).div_ceil(lines as usize);
            let (before, work) = (sieve.kept(), budget.left() / lines);
            let has_run_dry = budget.share(work, |share| {
                if judge.strips() {
                    strip::run(&judge, &mut sieve, wanted, &mut rng, share);
                } else {
                    breed::run(&judge, &mut sieve, wanted, &mut rng, share);
                }
                share.left() > work / 2
            });
            budget.check_cancel()?;
            sieve.levels().skip(before).for_each(&mut on_found);
            lines = (lines - 1).max(1);
            fruitless = if has_run_dry && sieve.kept() == before { fruitless + 1 } else { 0 };
            let is_spent = budget.left() < line_work / 8 || fruitless == FRUITLESS_LINES;
            if sieve.kept() >= count || is_spent {
                return Ok(sieve.into_best_first());
            }
        }
    }

    fn check(&self, example: &Level) -> Result<(), Error> {
        let among = |sort: &str, names: &[String], known: Vec<String>| {
            let Some(name) = names.iter().find(|name| !known.contains(name)) else { return Ok(()) };
            let choices = match known.is_empty() {
                true => "it has none".to_owned(),
                false => format!("choose from {}", known.join(", ")),
            };
            Err(Flaw::new(format!("this level has no {sort} called \"{name}\"; {choices}")))
        };
        if self.aim == Aim::Longer && example.start().0.has_fixed_length() {
            let problem = "takes as many moves for every level of one size; aim for harder instead";
            return Err(Error::Unsupported { kind: example.kind().name(), problem });
        }
        among("piece", &self.pieces, example.piece_names())?;
        among("mechanic to require", &self.required, example.requirable_mechanics())?;
        match self.max_moves {
            Some(most) if most < self.min_moves => {
                let fewest = self.min_moves;
                Err(Flaw::new(format!(
                    "no solution has at least {fewest} moves and at most {most}"
                ))
                .into())
            }
            _ => Ok(()),
        }
    }
}
