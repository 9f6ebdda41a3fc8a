//! One line of descent. It breeds from its best levels, and also wanders, so that it does not stay with a
//! level that no small change improves.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::judge::{Judge, Specimen};
use super::mutate::Mutator;
use super::sift::Sieve;
use crate::basics::{Budget, Rng};
use crate::model::lab::digest;

/// The best so many are kept, and the best few of those are parents.
const KEPT: usize = 40;
const PARENTS: usize = 3;
/// A line ends after so many changes in a row that give nothing new, as when nearly all is locked.
const PATIENCE: u32 = 2000;
/// The hundredths of a line's work that go to breeding. The rest goes to tidying and sifting.
const BREEDING_SHARE: u64 = 88;
/// After so many tries with no new best, most go to the wanderer.
const STALE_TRIES: usize = 60;
/// After so many, the line puts its levels aside and starts again from the example.
const HOPELESS_TRIES: usize = 900;
/// The most thousandths of score that one step of the wanderer may lose, and all its steps together.
const STEP_BACK: u32 = 300;
const FARTHEST_BACK: u32 = 900;
/// The thousandths of score that a level loses for a finding which its example has not.
const FAULT: u32 = 400;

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
        put_aside: Vec::new(),
        wanderer: None,
        stale_tries: 0,
        tried: FxHashSet::from_iter([digest(&judge.example.layout)]),
    };
    budget
        .share(budget.left() / 100 * BREEDING_SHARE, |share| line.breed(sieve, wanted, rng, share));
    let Line { mutator, mut best, put_aside, .. } = line;
    best.extend(put_aside);
    best.sort_by(|a, b| b.score.total_cmp(&a.score));
    best.retain(|specimen| specimen.is_wanted);
    sieve.take(best.into_iter().map(Rc::unwrap_or_clone).collect(), wanted, Some(&mutator), budget);
}

struct Line<'a> {
    judge: &'a Judge<'a>,
    mutator: Mutator<'a>,
    /// Best first. Of two that score alike the newer comes first.
    best: Vec<Rc<Specimen>>,
    put_aside: Vec<Rc<Specimen>>,
    /// It follows each child that is not much worse. With none, it starts from the example.
    wanderer: Option<Rc<Specimen>>,
    stale_tries: usize,
    tried: FxHashSet<u64>,
}

impl Line<'_> {
    fn breed(&mut self, sieve: &Sieve<'_>, wanted: usize, rng: &mut Rng, budget: &mut Budget) {
        let mut repeats = 0;
        let change_work = 10 + self.judge.example.layout.area() as u64 / 4;
        let enough = (3 * wanted + 3).min(KEPT);
        while repeats < PATIENCE && budget.spend(change_work).is_ok() {
            if self.best.get(enough - 1).is_some_and(|last| self.judge.is_perfect(last)) {
                return;
            }
            let tried = self.tried.len();
            self.try_one(sieve, rng, budget);
            self.best.truncate(KEPT.max(2 * wanted));
            self.stale_tries += self.tried.len() - tried;
            repeats = if self.tried.len() == tried { repeats + 1 } else { 0 };
            if self.stale_tries > HOPELESS_TRIES {
                self.put_aside.extend(self.best.drain(..).filter(|it| it.is_wanted).take(enough));
                self.tried = FxHashSet::from_iter([digest(&self.judge.example.layout)]);
                (self.wanderer, self.stale_tries) = (None, 0);
            }
        }
    }

    fn try_one(&mut self, sieve: &Sieve<'_>, rng: &mut Rng, budget: &mut Budget) {
        let example = &self.judge.example;
        let record = self.best.first().map_or(example.score, |best| best.score.max(example.score));
        let wanders = rng.chance(if self.stale_tries > STALE_TRIES { 800 } else { 100 });
        let parent = if wanders { self.wanderer.clone() } else { self.good_parent(rng) };
        let parent = parent.as_deref().unwrap_or(example);
        // The product of two draws is seldom large, so most steps back are small.
        let step_back = thousandths(rng.below(STEP_BACK) * rng.below(1000) / 1000);
        let to_follow = if wanders { parent.score - step_back } else { record };
        let to_keep = self.best.get(KEPT - 1).map_or(f64::MIN, |last| last.score);
        let Some(mut child) = self.child(parent, to_follow.min(to_keep), rng, budget) else {
            return;
        };
        // The search for a fault is dear, so only a new best gets it, before its kin can take the fault on.
        let leader = self.best.iter().find(|other| other.is_wanted);
        let leads = child.is_wanted && leader.is_none_or(|leader| child.score > leader.score);
        if leads && sieve.has_plain_fault(&child, budget) {
            child.score -= thousandths(FAULT);
            child.is_wanted = false;
        }
        let child = Rc::new(child);
        if child.score > record {
            self.stale_tries = 0;
        }
        if child.score < record - thousandths(FARTHEST_BACK) && wanders {
            self.wanderer = self.good_parent(rng);
        } else if child.score > to_follow {
            self.wanderer = Some(child.clone());
        }
        let place = self.best.partition_point(|other| other.score > child.score);
        self.best.insert(place, child);
    }

    /// One of the best, or none for the example, which takes its place among them by its score.
    fn good_parent(&self, rng: &mut Rng) -> Option<Rc<Specimen>> {
        let rank = rng.index(PARENTS).min(rng.index(PARENTS));
        let ahead = self.best.partition_point(|other| other.score >= self.judge.example.score);
        match rank.checked_sub(ahead) {
            None => self.best.get(rank).cloned(),
            Some(0) => None,
            Some(_) => self.best.get(rank - 1).cloned(),
        }
    }

    fn child(
        &mut self,
        parent: &Specimen,
        to_beat: f64,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Specimen> {
        let judge = self.judge;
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
        let is_worth_trying = judge.is_worth_trying(parent, &level, budget);
        is_worth_trying.then(|| judge.try_level(parent, level, to_beat, budget))?
    }
}

fn thousandths(count: u32) -> f64 {
    f64::from(count) / 1000.0
}
