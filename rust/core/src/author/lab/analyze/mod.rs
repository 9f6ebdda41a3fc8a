//! What is wrong with a level. Each check has a share of the work to itself, so that leaving one out does
//! not change what the others find.

mod graph;
mod pieces;
mod routes;
mod shape;
mod study;
mod trivial;

use study::Study;

use super::cast::Cast;
use super::finding::{Analysis, Code, Shape};
use crate::basics::{Budget, Data, Exhausted};
use crate::model::lab::Mechanic;
use crate::model::{Level, Solution};

impl Level {
    /// Solves the level, and finds what is wrong with it. The checks take up to a twentieth of the budget
    /// again. [`Twins`](crate::lab::Twins) compares it with other levels.
    pub fn analyze(&self, budget: &mut Budget) -> Analysis {
        let scope =
            Scope { work: budget.left(), has_shape: true, ..Scope::of(&Code::OF_ONE_LEVEL) };
        let solution = self.start().solve(budget);
        analyze(self, solution, &scope, budget)
    }

    /// The names of the mechanics that the level holds, in order. It takes no search.
    pub fn mechanics(&self) -> Vec<String> {
        let held = self.start().0.mechanics().into_iter().filter(|it| it.line.is_none());
        let mut names: Vec<String> = held.map(|mechanic| mechanic.name).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// The names of the pieces that it holds, from which a [`Variation`](crate::lab::Variation) may choose.
    pub fn piece_names(&self) -> Vec<String> {
        Cast::of(self).map_or(Vec::new(), |cast| cast.names())
    }

    /// The names of the mechanics that a [`Variation`](crate::lab::Variation) of it can require.
    pub fn requirable_mechanics(&self) -> Vec<String> {
        let held = self.start().0.mechanics().into_iter().filter(Mechanic::can_be_required);
        let mut names: Vec<String> = held.map(|mechanic| mechanic.name).collect();
        names.dedup();
        names
    }
}

/// How much of an analysis is wanted.
pub(super) struct Scope<'a> {
    pub codes: &'a [Code],
    /// The budget that the checks take their shares of.
    pub work: u64,
    pub has_shape: bool,
}

impl<'a> Scope<'a> {
    /// These checks, just as the default budget makes them.
    pub fn of(codes: &'a [Code]) -> Self {
        Self { codes, work: Budget::DEFAULT_WORK, has_shape: false }
    }
}

pub(super) fn analyze(
    level: &Level,
    solution: Solution<Data>,
    scope: &Scope<'_>,
    budget: &mut Budget,
) -> Analysis {
    let mut analysis = Analysis {
        moves: level.kind().moves(solution.commands()),
        solution: solution.clone(),
        trail: Vec::new(),
        findings: Vec::new(),
        unchecked: scope.codes.to_vec(),
        shape: Shape::default(),
    };
    if level.why_unsearchable().is_some() {
        return analysis;
    }
    // This may run twice, so it sets each field afresh.
    level.start().0.explore(&mut |explorer| {
        let Ok(mut study) = Study::new(level, &solution, explorer, scope.work, budget) else {
            return;
        };
        let is_checked = |&code: &Code| check(code, &mut study).is_ok();
        let checked: Vec<Code> = scope.codes.iter().copied().filter(is_checked).collect();
        analysis.unchecked = scope.codes.to_vec();
        analysis.unchecked.retain(|code| !checked.contains(code));
        if scope.has_shape {
            analysis.shape = shape::shape(&mut study);
        }
        analysis.trail = study.trail();
        analysis.findings = study.findings;
    });
    analysis
}

/// Adds the findings of one code, and fails if there may be more.
fn check(code: Code, study: &mut Study<'_>) -> Result<(), Exhausted> {
    match (code, study.solution) {
        (Code::DeadPiece, _) => pieces::find_dead(study),
        (_, Solution::Unknown) => Err(Exhausted),
        (_, Solution::Unsolvable) | (Code::Twin, _) => Ok(()),
        (Code::SkippedMechanic, _) => routes::find_skipped(study),
        (Code::SparePiece, _) => pieces::find_spare(study),
        (Code::OtherSolution, _) => routes::find_other(study),
        (Code::Trivial, _) => trivial::find(study),
    }
}

/// Whether the level holds a mechanic of each name, and it is proven that no win does without any of those.
pub(super) fn needs(
    level: &Level,
    solution: &Solution<Data>,
    names: &[String],
    budget: &mut Budget,
) -> bool {
    let mut wanted = level.start().0.mechanics();
    wanted.retain(|mechanic| names.contains(&mechanic.name));
    if !names.iter().all(|name| wanted.iter().any(|mechanic| mechanic.name == *name)) {
        return false;
    }
    wanted.retain(Mechanic::can_be_skipped);
    let mut are_needed = wanted.is_empty();
    if !are_needed {
        level.start().0.explore(&mut |explorer| {
            let study = Study::new(level, solution, explorer, Budget::DEFAULT_WORK, budget);
            are_needed = study.is_ok_and(|mut study| {
                wanted.iter().all(|it| routes::win_without(&mut study, it, 1) == Ok(None))
            });
        });
    }
    are_needed
}
