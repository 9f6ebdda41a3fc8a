//! A campaign picked from many levels.

mod candidate;
mod order;

use std::collections::BTreeSet;
use std::ops::Range;

use candidate::{Candidate, Standing};
use order::{in_teaching_order, with_rests};

use super::analyze::{Scope, analyze};
use super::finding::Code;
use super::play::counted;
use super::twins::Twins;
use super::vary::{Aim, Variation};
use crate::author::pack::{Pack, PackEntry, PackFormat};
use crate::basics::{Budget, Cancel, Error, Flaw};
use crate::model::{Goal, Level, Settings};

/// The work for rating or solving one level. One that needs more is left out.
const LEVEL_WORK: u64 = Budget::DEFAULT_WORK / 5;
/// The seeds drawn for each level wanted, in each of so many rounds.
const SEEDS_PER_LEVEL: usize = 4;
const ROUNDS: u64 = 4;
/// The work for each variation of an example.
const VARYING_WORK: u64 = Variation::DEFAULT_WORK / 12;

/// Picks a campaign: a rising curve with rests, one new mechanic at a time, and no twins or bad findings.
///
/// ```
/// use puzzlemill::{Cancel, Registry, lab::Curation};
///
/// let market = Registry::standard().kind("market")?;
/// let recipes = [market.preset("medium")?, market.preset("hard")?];
/// let pack = Curation::new(8, &Cancel::new(), &|_, _| ())?.of_settings(&recipes, 1)?;
/// assert!(pack.entries[0].difficulty < pack.entries[7].difficulty);
/// # Ok::<(), puzzlemill::Error>(())
/// ```
pub struct Curation<'a> {
    wanted: usize,
    cancel: &'a Cancel,
    on_progress: &'a (dyn Fn(u64, u64) + Sync),
    pool: Vec<Candidate>,
    seen: Twins,
    left_out: LeftOut,
    /// The levels that were or will be rated, which progress is counted in with those picked.
    offered: usize,
}

#[derive(Default)]
struct LeftOut {
    twins: usize,
    unrated: usize,
}

impl<'a> Curation<'a> {
    /// Will pick so many levels. `on_progress` gets the steps done, and those that are foreseen.
    pub fn new(
        levels: usize,
        cancel: &'a Cancel,
        on_progress: &'a (dyn Fn(u64, u64) + Sync),
    ) -> Result<Self, Error> {
        if !(1..=100_000).contains(&levels) {
            return Err(Flaw::new("a campaign has 1 to 100,000 levels").into());
        }
        let (pool, seen, left_out) = Default::default();
        Ok(Self { wanted: levels, cancel, on_progress, pool, seen, left_out, offered: 0 })
    }

    /// Picks from these levels, which are of one kind.
    pub fn of_levels(mut self, levels: Vec<Level>) -> Result<Pack, Error> {
        self.add(levels)?;
        let picked = self.pick()?;
        self.finish(picked)
    }

    /// Generates several levels for each that is wanted, from each of `recipes` alike and from
    /// `first_seed` on, and picks from those. It draws more while too few are sound.
    pub fn of_settings(self, recipes: &[Settings], first_seed: u64) -> Result<Pack, Error> {
        let each = (self.wanted * SEEDS_PER_LEVEL).div_ceil(recipes.len().max(1)) as u64;
        self.in_rounds(|this, round| {
            let offsets = round * each..(round + 1) * each;
            let mut levels = Vec::new();
            for settings in recipes {
                levels.extend(this.generate(settings, first_seed, offsets.clone())?);
            }
            Ok(levels)
        })
    }

    /// Varies each of `examples` with every aim, and picks from them and their variations. It fails only if
    /// none of them can be varied, or too few levels come of it.
    pub fn of_examples(mut self, examples: &[Level], seed: u64) -> Result<Pack, Error> {
        let orders = Vec::from_iter(examples.iter().flat_map(|it| Aim::ALL.map(|aim| (it, aim))));
        let each = (2 * self.wanted).div_ceil(orders.len().max(1));
        self.add(examples.to_vec())?;
        self.in_rounds(|this, round| {
            let vary = |&(example, aim): &(&Level, Aim)| {
                let mut budget =
                    Budget::new(each.max(2) as u64 * VARYING_WORK).with_cancel(this.cancel);
                Variation::new(aim).run(
                    example,
                    seed.wrapping_add(round),
                    each,
                    &mut budget,
                    |_| (),
                )
            };
            let mut made = Vec::new();
            for batch in orders.chunks(2) {
                made.extend(in_parallel(batch, vary));
                this.cancel.check()?;
                // Varying takes about as long as all the rest.
                (this.on_progress)(made.len() as u64, 2 * orders.len() as u64);
            }
            match made.iter().all(Result::is_err) {
                true => made.pop().unwrap_or(Ok(Vec::new())),
                false => Ok(made.into_iter().flatten().flatten().collect()),
            }
        })
    }

    /// Adds what `draw` gives for each round, until there are enough sound levels or a round adds none.
    fn in_rounds(
        mut self,
        draw: impl Fn(&Self, u64) -> Result<Vec<Level>, Error>,
    ) -> Result<Pack, Error> {
        let (mut picked, mut sound) = (Vec::new(), 0);
        for round in 0..ROUNDS {
            self.add(draw(&self, round)?)?;
            picked = self.pick()?;
            let before = sound;
            sound = picked.iter().filter(|&&at| self.pool[at].standing == Standing::Sound).count();
            if picked.len() == self.wanted && (sound == self.wanted || sound == before) {
                break;
            }
        }
        self.finish(picked)
    }

    /// Settings that fail on their first seeds are taken to be ones that cannot be met.
    fn generate(
        &self,
        settings: &Settings,
        first: u64,
        offsets: Range<u64>,
    ) -> Result<Vec<Level>, Error> {
        const TRIAL_SEEDS: usize = 3;
        let seeds: Vec<u64> = offsets.map(|offset| first.wrapping_add(offset)).collect();
        let generate = |&seed: &u64| settings.generate(seed, self.cancel);
        let (trial, rest) = seeds.split_at(seeds.len().min(TRIAL_SEEDS));
        let mut made = in_parallel(trial, generate);
        if made.iter().all(Result::is_err) {
            return made.into_iter().collect();
        }
        made.extend(in_parallel(rest, generate));
        self.cancel.check()?;
        Ok(made.into_iter().flatten().collect())
    }

    fn add(&mut self, mut levels: Vec<Level>) -> Result<(), Error> {
        let mut kinds = self.pool.iter().map(|it| &it.entry.level).chain(&levels).map(Level::kind);
        if let Some(first) = kinds.next()
            && let Some(other) = kinds.find(|&kind| kind != first)
        {
            let (first, other) = (first.name(), other.name());
            return Err(
                Flaw::new(format!("a campaign has one kind, not {first} and {other}")).into()
            );
        }
        let before = levels.len();
        levels.retain(|level| self.seen.add(level).is_none());
        self.left_out.twins += before - levels.len();
        let foreseen = (self.offered + levels.len() + self.wanted) as u64;
        for batch in levels.chunks(16) {
            let rate = |level: &Level| level.rate(None, &mut self.budget()).ok();
            for (level, rating) in batch.iter().zip(in_parallel(batch, rate)) {
                self.left_out.unrated += usize::from(rating.is_none());
                self.pool.extend(rating.map(|rating| Candidate {
                    entry: PackEntry::new(level.clone(), &rating),
                    mechanics: level.mechanics(),
                    layout: level.start().0.layout(),
                    standing: Standing::Unread,
                }));
            }
            self.cancel.check()?;
            self.offered += batch.len();
            (self.on_progress)(self.offered as u64, foreseen);
        }
        Ok(())
    }

    fn budget(&self) -> Budget {
        Budget::new(LEVEL_WORK).with_cancel(self.cancel)
    }

    /// For each point of the curve, the level that suits it best. Only those that would be picked are
    /// analyzed, since that is the dear part.
    fn pick(&mut self) -> Result<Vec<usize>, Error> {
        let curve = self.curve();
        let span = curve.last().zip(curve.first()).map_or(0.0, |(last, first)| last - first);
        let step = (span / self.wanted as f64).max(0.002);
        let (mut picked, mut known) = (Vec::new(), BTreeSet::new());
        let mut unpicked: Vec<usize> = (0..self.pool.len()).collect();
        for target in curve {
            self.cancel.check()?;
            let previous = picked.last().copied();
            let best = loop {
                unpicked.retain(|&at| self.pool[at].standing != Standing::Bad);
                let cost = |&at: &usize| {
                    let candidate: &Candidate = &self.pool[at];
                    let previous = previous.map(|at: usize| &self.pool[at]);
                    (candidate.entry.difficulty - target).abs() / step
                        + candidate.cost(previous, &known)
                };
                let costs = unpicked.iter().map(|at| (cost(at), *at));
                match costs.min_by(|a, b| a.0.total_cmp(&b.0)) {
                    Some((_, at)) if self.pool[at].standing == Standing::Unread => self.read(at)?,
                    Some((_, at)) => break at,
                    None => return Ok(picked),
                }
            };
            unpicked.retain(|&at| at != best);
            known.extend(self.pool[best].mechanics.iter().cloned());
            picked.push(best);
            let total = self.offered + self.wanted;
            (self.on_progress)((self.offered + picked.len()) as u64, total as u64);
        }
        Ok(picked)
    }

    /// The difficulty wanted of each level: halfway between an even slope, and what the pool has most of.
    fn curve(&self) -> Vec<f64> {
        let winnable =
            self.pool.iter().filter(|it| it.entry.quality > 0.0 || it.entry.difficulty < 1.0);
        let mut known: Vec<f64> = winnable.map(|it| it.entry.difficulty).collect();
        known.sort_by(f64::total_cmp);
        let (Some(&easiest), Some(&hardest)) = (known.first(), known.last()) else { return known };
        let point = |index: usize| {
            let along =
                if self.wanted == 1 { 0.5 } else { index as f64 / (self.wanted - 1) as f64 };
            let common = known[(along * (known.len() - 1) as f64) as usize];
            (common + easiest + along * (hardest - easiest)) / 2.0
        };
        (0..self.wanted).map(point).collect()
    }

    fn read(&mut self, at: usize) -> Result<(), Error> {
        let mut budget = self.budget();
        let Candidate { entry: PackEntry { level, .. }, standing, .. } = &mut self.pool[at];
        let mut codes = vec![Code::SkippedMechanic, Code::DeadPiece, Code::Trivial];
        codes.extend(level.count(0, &mut Budget::new(0)).is_ok().then_some(Code::OtherSolution));
        let solution = level.start().solve(&mut budget);
        let analysis = analyze(level, solution, &Scope::of(&codes), &mut budget);
        self.cancel.check()?;
        let is_bad = !analysis.solution.is_solved() || analysis.findings.iter().any(|it| it.is_bad);
        *standing = match &analysis.findings[..] {
            _ if is_bad => Standing::Bad,
            [] => Standing::Sound,
            _ => Standing::Doubtful,
        };
        // A goal that the level brought along may be stale, or better than an unproven one.
        if analysis.solution.is_optimal() || level.goal.is_none() {
            level.goal =
                Some(Goal { moves: analysis.moves, proven: analysis.solution.is_optimal() });
        }
        Ok(())
    }

    fn finish(self, picked: Vec<usize>) -> Result<Pack, Error> {
        if picked.len() < self.wanted {
            return Err(Flaw::new(self.shortage(picked.len())).into());
        }
        let ordered =
            with_rests(in_teaching_order(picked.iter().map(|&at| &self.pool[at]).collect()));
        let mut pack = Pack::new(ordered[0].entry.level.kind());
        pack.format = PackFormat::V2;
        for candidate in ordered {
            pack.add(candidate.entry.clone())?;
        }
        Ok(pack)
    }

    fn shortage(&self, fit: usize) -> String {
        let reasons = [
            (self.left_out.twins, "as twins"),
            (self.pool.len() - fit, "as unsolvable or for bad findings"),
            (self.left_out.unrated, "as too hard to rate"),
        ];
        let told = reasons.iter().filter(|(count, _)| *count > 0);
        let told: String =
            told.map(|(count, why)| format!(", with {count} left out {why}")).collect();
        let (fit, wanted) = (counted(fit, "level"), self.wanted);
        format!(
            "only {fit} can be used{told}; ask for fewer than {wanted}, or give more to pick from"
        )
    }
}

#[cfg(feature = "parallel")]
fn in_parallel<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync + Send) -> Vec<U> {
    use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
    items.par_iter().map(work).collect()
}

#[cfg(not(feature = "parallel"))]
fn in_parallel<T, U>(items: &[T], work: impl Fn(&T) -> U) -> Vec<U> {
    items.iter().map(work).collect()
}
