//! The search that reaches past breadth-first search: it finds some solution fast, then shortens it, and
//! proves it while the budget lasts.

mod best_first;
mod breadth_first;
mod novelty;
mod of_rules;
mod space;
mod stroll;

pub(crate) use breadth_first::breadth_first;
pub use of_rules::any_path;
pub(crate) use space::{Estimate, Path, Reached, Space};

use best_first::best_first;
use breadth_first::{Corridor, within};

use crate::basics::{Budget, Exhausted};
use crate::model::Solution;

/// The work of a first, short try at a proof, which settles most levels.
const QUICK_WORK: u64 = 150_000;
/// The least work that shortening may take, and how many times the work of finding.
const SHORTENING_WORK: u64 = 500_000;
const SHORTENING_TIMES: u64 = 4;

/// `prove` is a search that gives a shortest solution, or shows that there is none.
pub(crate) fn reach<S: Space>(
    space: &mut S,
    budget: &mut Budget,
    mut prove: impl FnMut(&mut S, &mut Budget) -> Solution<S::Command>,
) -> Solution<S::Command> {
    if budget.stops_at_first() {
        return match best_first(space, budget) {
            // Breadth-first search needs less memory, and trusts no estimate.
            Err(Exhausted) => prove(space, budget),
            found => unproven(found, space),
        };
    }
    let quick_work = QUICK_WORK.min(budget.left() - budget.left() / 4);
    match budget.share(quick_work, |share| prove(space, share)) {
        Solution::Unknown => {}
        settled => return settled,
    }
    let before = budget.spent();
    let mut found =
        budget.share(budget.left() - budget.left() / 3, |share| best_first(space, share));
    match &mut found {
        Ok(None) => return Solution::Unsolvable,
        Ok(Some(path)) => {
            let work = SHORTENING_WORK.max(SHORTENING_TIMES * (budget.spent() - before));
            budget.share(work.min(budget.left() / 3), |share| shorten(space, path, share));
        }
        Err(Exhausted) => {}
    }
    let proof = if budget.left() > quick_work { prove(space, budget) } else { Solution::Unknown };
    match proof {
        Solution::Unknown => unproven(found, space),
        settled => settled,
    }
}

fn unproven<S: Space>(
    found: Result<Option<Path>, Exhausted>,
    space: &mut S,
) -> Solution<S::Command> {
    match found {
        Ok(Some(path)) => Solution::Solved { commands: space.commands(&path), optimal: false },
        Ok(None) => Solution::Unsolvable,
        Err(Exhausted) => Solution::Unknown,
    }
}

/// Looks for shortcuts in ever wider corridors along the path, until the budget ends.
fn shorten<S: Space>(space: &mut S, path: &mut Path, budget: &mut Budget) {
    let mut width = 2;
    while let Ok(corridor) = Corridor::along(space, path, width, budget)
        && let Ok(Some(shorter)) = within(space, Some(&corridor), budget)
    {
        // A better path has new neighbors, which a narrow corridor is the cheapest way to try.
        let has_gained_much = shorter.len() < path.len() - path.len() / 8;
        *path = shorter;
        if width as usize >= path.len() {
            return;
        } else if !has_gained_much {
            width += width / 2;
        }
    }
}
