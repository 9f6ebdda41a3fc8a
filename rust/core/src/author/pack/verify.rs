//! Proving a pack again, without its generator.

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::FxHashMap;

use super::{Pack, PackEntry};
use crate::basics::{Budget, Error};
use crate::model::{Settings, Solution};

impl Pack {
    /// Solves and rates every puzzle again, each with a budget like `budget`, and calls `on_level` after
    /// each. It gives what is wrong, by the level's position from 0: nothing, for a sound pack.
    pub fn verify(
        &self,
        budget: &Budget,
        on_level: impl Fn() + Sync,
    ) -> Result<Vec<(usize, String)>, Error> {
        Ok(Verifier::new(self, budget)?.check(&self.entries, on_level))
    }
}

/// [`Pack::verify`] in batches, for a pack that comes from a [`PackReader`](super::PackReader).
pub struct Verifier {
    settings: Option<Settings>,
    rating_version: u32,
    budget: Budget,
    /// The first level with each hash. In a million levels, two hashes meet by chance once in 30 million packs.
    seen: FxHashMap<u64, usize>,
    /// The same for ids.
    seen_ids: FxHashMap<u64, usize>,
    checked: usize,
}

impl Verifier {
    /// A verifier for the pack that has this header.
    pub fn new(header: &Pack, budget: &Budget) -> Result<Self, Error> {
        let rating_version = header.rating_version;
        if rating_version > header.kind.rating_version() {
            return Err(Error::Newer { what: "pack's rating", version: rating_version });
        }
        let (settings, budget) = (header.settings()?, budget.clone());
        let (seen, seen_ids) = Default::default();
        Ok(Self { settings, rating_version, budget, seen, seen_ids, checked: 0 })
    }

    /// What is wrong with the pack's next levels, by their positions in the whole pack.
    pub fn check(
        &mut self,
        entries: &[PackEntry],
        on_level: impl Fn() + Sync,
    ) -> Vec<(usize, String)> {
        #[cfg(feature = "parallel")]
        let entries = rayon::iter::IntoParallelIterator::into_par_iter(entries);
        #[cfg(feature = "parallel")]
        use rayon::iter::ParallelIterator;
        #[cfg(not(feature = "parallel"))]
        let entries = entries.iter();
        let check = |entry: &PackEntry| {
            let hashes = (hash(&entry.level.puzzle().to_string()), hash(entry.level.id()));
            let problem = problem(entry, self.settings.as_ref(), self.rating_version, &self.budget);
            on_level();
            (hashes, problem)
        };
        let mut problems = Vec::new();
        for ((puzzle, id), problem) in entries.map(check).collect::<Vec<_>>() {
            let index = self.checked;
            let first = *self.seen.entry(puzzle).or_insert(index);
            let owner = *self.seen_ids.entry(id).or_insert(index);
            let repeat = (first != index).then(|| format!("it repeats level {}", first + 1));
            let repeat = repeat.or_else(|| {
                (owner != index).then(|| format!("it has the id of level {}", owner + 1))
            });
            problems.extend(problem.into_iter().chain(repeat).map(|problem| (index, problem)));
            self.checked += 1;
        }
        problems
    }
}

fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

fn problem(
    entry: &PackEntry,
    settings: Option<&Settings>,
    rating_version: u32,
    budget: &Budget,
) -> Option<String> {
    let level = &entry.level;
    let (moves, optimal) = match level.start().solve(&mut budget.clone()) {
        Solution::Solved { commands, optimal } => (level.kind().moves(&commands), optimal),
        Solution::Unsolvable => return Some("it cannot be solved".to_owned()),
        Solution::Unknown => return Some("it was not solved within the budget".to_owned()),
    };
    match level.goal {
        Some(goal) if goal.proven && !optimal => {
            return Some("its goal was not proven within the budget".to_owned());
        }
        Some(goal) if optimal && (goal.moves < moves || goal.proven && goal.moves > moves) => {
            return Some(format!("its goal is {} moves, but the fewest are {moves}", goal.moves));
        }
        _ => {}
    }
    if !entry.is_rated {
        return None;
    }
    // In kinds that promise one solution, a second one changes the rating. Scores of a version that
    // the kind has not kept are passed over.
    let Ok(rating) = level.rate_as(rating_version, settings, &mut budget.clone())? else {
        return Some("it was not rated within the budget".to_owned());
    };
    let (stored, found) = ((entry.difficulty, entry.quality), (rating.difficulty, rating.quality));
    // A level that was added by hand keeps the scores that it came with, of whatever version.
    let is_of = |version| {
        let other = level.rate_as(version, None, &mut budget.clone()).and_then(Result::ok);
        other.is_some_and(|other| (other.difficulty, other.quality) == stored)
    };
    let mut versions = (1..=level.kind().rating_version()).filter(|&it| it != rating_version);
    (stored != found && !(settings.is_none() && versions.any(is_of)))
        .then(|| format!("its difficulty and quality are {found:?}, not {stored:?}"))
}
