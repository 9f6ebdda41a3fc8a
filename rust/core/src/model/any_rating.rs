//! The ratings that any kind can have from its rules.

use crate::basics::{Budget, Data, Exhausted};
use crate::model::{Kind, Rating, Solution, shortest_path};

/// Rates a puzzle by facts of the first of its shortest solutions, in the order of [`Kind::commands`]: how
/// long it is, and how often it changes from one deed to another. A [walk](Kind::is_walk) is no deed.
pub fn rate_by_solution<K: Kind>(
    puzzle: &K::Puzzle,
    budget: &mut Budget,
) -> Result<Rating, Exhausted> {
    let mut state = K::start(puzzle);
    let commands = match shortest_path::<K>(puzzle, &state, budget) {
        Solution::Solved { commands, optimal: true } => commands,
        Solution::Unsolvable => return Ok(Rating::new(1.0, 0.0, Vec::new())),
        _ => return Err(Exhausted),
    };
    let deed = |command: &K::Command| {
        let events = K::apply(puzzle, &mut state, command).unwrap_or_default();
        (!events.iter().all(K::is_walk)).then(|| Data::of(command))
    };
    Ok(rate_deeds(&Vec::from_iter(commands.iter().map(deed))))
}

/// The rating of a solution, given as each move's command if it is a deed, and nothing if it is a walk.
pub(crate) fn rate_deeds<C: PartialEq>(moves: &[Option<C>]) -> Rating {
    let deeds = moves.iter().flatten().count() as f64;
    let runs = moves.chunk_by(|a, b| a == b).filter(|run| run[0].is_some()).count() as f64;
    let moves = moves.len() as f64;
    let difficulty =
        0.65 * Rating::saturate(runs * runs, 36.0) + 0.35 * Rating::saturate(moves, 30.0);
    // A good level is more doing than walking, and changes course often.
    let quality = 0.5 * (2.0 * deeds / moves.max(1.0)).min(1.0) + 0.5 * runs / deeds.max(1.0);
    Rating::new(difficulty, quality, vec![("moves", moves), ("deeds", deeds), ("deed_runs", runs)])
}

/// Rates a puzzle by the work that [`Kind::solve`] takes. It suits any kind, but changes with the solver.
pub fn rate_by_work<K: Kind>(puzzle: &K::Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> {
    let before = budget.spent();
    let solution = K::solve(puzzle, &K::start(puzzle), budget);
    let (moves, work) = (solution.commands().len() as f64, (budget.spent() - before) as f64);
    let metrics = vec![("moves", moves), ("work", work)];
    match solution {
        Solution::Unknown => Err(Exhausted),
        Solution::Unsolvable => Ok(Rating::new(1.0, 0.0, metrics)),
        Solution::Solved { .. } => {
            let choices_per_move = work.sqrt() / moves.max(1.0);
            let quality = Rating::saturate(choices_per_move, 1.0);
            Ok(Rating::new(Rating::saturate(work.sqrt(), 100.0), quality, metrics))
        }
    }
}
