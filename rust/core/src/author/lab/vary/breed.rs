//! One line of descent: changes levels, and breeds from the best.

use rustc_hash::FxHashSet;

use super::judge::{Judge, Specimen};
use super::mutate::Mutator;
use super::sift::Sieve;
use crate::basics::{Budget, Rng};
use crate::model::lab::digest;

/// The best so many are kept, and the best few of those are parents.
const KEPT: usize = 40;
const PARENTS: usize = 8;
/// A line ends after so many changes in a row that give nothing new, as when nearly all is locked.
const PATIENCE: u32 = 2000;
/// The hundredths of a line's work that go to breeding. The rest goes to tidying and sifting.
const BREEDING_SHARE: u64 = 75;

/// Adds up to `wanted` levels to the sieve.
pub(super) fn run(
    judge: &Judge<'_>,
    sieve: &mut Sieve<'_>,
    wanted: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) {
    let mut line = Line {
        judge,
        mutator: Mutator::new(&judge.frame),
        best: Vec::new(),
        tried: FxHashSet::from_iter([digest(&judge.example.layout)]),
    };
    budget.share(budget.left() / 100 * BREEDING_SHARE, |share| line.breed(wanted, rng, share));
    let Line { mutator, mut best, .. } = line;
    best.retain(|specimen| specimen.is_wanted);
    sieve.take(best, wanted, &mutator, budget);
}

struct Line<'a> {
    judge: &'a Judge<'a>,
    mutator: Mutator<'a>,
    /// Best first. Of two that score alike the newer comes first, so that the line drifts.
    best: Vec<Specimen>,
    tried: FxHashSet<u64>,
}

impl Line<'_> {
    fn breed(&mut self, wanted: usize, rng: &mut Rng, budget: &mut Budget) {
        let mut repeats = 0;
        let change_work = 10 + self.judge.example.layout.area() as u64 / 4;
        let enough = (3 * wanted + 3).min(KEPT);
        while repeats < PATIENCE && budget.spend(change_work).is_ok() {
            if self.best.get(enough - 1).is_some_and(|last| self.judge.is_perfect(last)) {
                return;
            }
            let tried = self.tried.len();
            if let Some(child) = self.child(rng, budget) {
                let place = self.best.partition_point(|other| other.score > child.score);
                self.best.insert(place, child);
                self.best.truncate(KEPT.max(2 * wanted));
            }
            repeats = if self.tried.len() == tried { repeats + 1 } else { 0 };
        }
    }

    fn child(&mut self, rng: &mut Rng, budget: &mut Budget) -> Option<Specimen> {
        let judge = self.judge;
        // The example takes its place among the parents by its score.
        let rank = rng.index(PARENTS).min(rng.index(PARENTS)).min(rng.index(PARENTS));
        let ahead = self.best.partition_point(|other| other.score >= judge.example.score);
        let parent = match rank.checked_sub(ahead) {
            None => &self.best[rank],
            Some(0) => &judge.example,
            Some(_) => self.best.get(rank - 1).unwrap_or(&judge.example),
        };
        let to_beat = self.best.get(KEPT - 1).map_or(f64::MIN, |last| last.score);
        let is_free = |cell| judge.frame.is_free(cell);
        let level = match parent.level.start().0.change(parent.solution.commands(), &is_free, rng) {
            Some(level) => {
                self.tried.insert(digest(&level.start().0.layout()?)).then_some(level)?
            }
            None => {
                let mut layout = parent.layout.clone();
                for _ in 0..[1, 1, 1, 2, 2, 3][rng.index(6)] {
                    self.mutator.change(&mut layout, parent.trail(budget), rng);
                }
                judge.frame.fill_pockets(&mut layout);
                let is_new = self.tried.insert(digest(&layout)) && judge.frame.allows(&layout);
                is_new.then(|| parent.level.start().0.redraw(&layout))??
            }
        };
        judge
            .is_worth_trying(parent, &level, budget)
            .then(|| judge.try_level(parent, level, to_beat, budget))?
    }
}
