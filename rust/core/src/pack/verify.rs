//! Proving a pack again, without its generator.

use rustc_hash::FxHashMap;

use super::{Pack, PackEntry};
use crate::{Budget, Error, Settings, Solution};

impl Pack {
    /// Solves and rates every puzzle again, each with a budget like `budget`, and calls `on_level` after
    /// each. It gives what is wrong, by the level's position from 0: nothing, for a sound pack.
    pub fn verify(
        &self,
        budget: &Budget,
        on_level: impl Fn() + Sync,
    ) -> Result<Vec<(usize, String)>, Error> {
        let settings = self.settings()?;
        let check = |(index, entry)| {
            let problem = problem(entry, settings.as_ref(), budget);
            on_level();
            Some((index, problem?))
        };
        #[cfg(not(feature = "parallel"))]
        let mut problems: Vec<_> = self.entries.iter().enumerate().filter_map(check).collect();
        #[cfg(feature = "parallel")]
        let mut problems: Vec<_> = {
            use rayon::prelude::*;
            self.entries.par_iter().enumerate().filter_map(check).collect()
        };

        let mut seen = FxHashMap::default();
        for (index, entry) in self.entries.iter().enumerate() {
            let first = *seen.entry(entry.level.puzzle().to_string()).or_insert(index);
            problems.extend(
                (first != index).then(|| (index, format!("it repeats level {}", first + 1))),
            );
        }
        problems.sort();
        Ok(problems)
    }
}

fn problem(entry: &PackEntry, settings: Option<&Settings>, budget: &Budget) -> Option<String> {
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
    // In kinds that promise one solution, a second one changes the rating.
    let Ok(rating) = level.rate(settings, &mut budget.clone()) else {
        return Some("it was not rated within the budget".to_owned());
    };
    let (stored, found) = ((entry.difficulty, entry.quality), (rating.difficulty, rating.quality));
    (stored != found).then(|| format!("its difficulty and quality are {found:?}, not {stored:?}"))
}
