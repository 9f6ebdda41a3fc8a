//! Tidies the best levels of a line, and keeps those with no twin and no new sort of finding.

use super::Aim;
use super::judge::{Judge, Specimen};
use super::mutate::Mutator;
use crate::author::lab::analyze::{Scope, analyze};
use crate::author::lab::cast::{count_like, distance};
use crate::author::lab::finding::{Code, Finding};
use crate::author::lab::twins::Twins;
use crate::basics::{Budget, Cell};
use crate::model::Level;
use crate::model::lab::{Layout, Thing};

/// While nothing is kept, so many levels are still checked after the budget has run out.
const LAST_CHANCES: usize = 4;
/// A short look is an analysis with a budget of so many times the solver's work. It takes a hundredth of that.
const GLANCE_TIMES: u64 = 1500;
/// Levels that differ in fewer cells are kept only if there are no others.
const LEAST_DISTANCE: usize = 4;

pub(super) struct Sieve<'a> {
    judge: &'a Judge<'a>,
    /// The sorts of finding that the example has not, the quickest to check first.
    barred: Vec<Code>,
    /// Whether the example has a finding that spoils it, of each sort that can.
    may_be_bad: Vec<Code>,
    seen: Twins,
    kept: Vec<Specimen>,
}

impl<'a> Sieve<'a> {
    /// The example's analysis is not paid for, so that a small budget still leaves work for breeding.
    pub fn new(judge: &'a Judge<'a>, budget: &Budget) -> Self {
        let example = &judge.example;
        let scope = Scope::of(&Code::OF_ONE_LEVEL);
        let analysis =
            analyze(&example.level, example.solution.clone(), &scope, &mut budget.clone());
        let mut barred = Code::OF_ONE_LEVEL.to_vec();
        barred.retain(|&code| !analysis.has(code));
        let bad = analysis.findings.iter().filter(|finding| finding.is_bad);
        let mut seen = Twins::default();
        seen.add(&example.level);
        Self { judge, barred, may_be_bad: bad.map(|it| it.code).collect(), seen, kept: Vec::new() }
    }

    pub fn kept(&self) -> usize {
        self.kept.len()
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.kept.iter().map(|specimen| &specimen.level)
    }

    pub fn into_best_first(mut self) -> Vec<Level> {
        self.kept.sort_by(|a, b| b.score.total_cmp(&a.score));
        self.kept.into_iter().map(|specimen| specimen.level).collect()
    }

    /// Keeps up to `wanted` of a line's levels, which come best first. With a mutator it tidies them first.
    pub fn take(
        &mut self,
        mut best: Vec<Specimen>,
        wanted: usize,
        mutator: Option<&Mutator<'_>>,
        budget: &mut Budget,
    ) {
        let (enough, mut chances) = (self.kept.len() + wanted, LAST_CHANCES);
        // What failed for a fault most likely shares it with its close kin.
        let mut failed: Vec<Layout> = Vec::new();
        while self.kept.len() < enough && !best.is_empty() && budget.check_cancel().is_ok() {
            if budget.left() == 0 {
                if chances == 0 || !self.kept.is_empty() {
                    return;
                }
                chances -= 1;
            }
            let is_fresh = |specimen: &Specimen| {
                let mut met = self.kept.iter().map(|it| &it.layout).chain(&failed);
                mutator.is_none()
                    || met.all(|met| distance(met, &specimen.layout) >= LEAST_DISTANCE)
            };
            let mut specimen = best.remove(best.iter().position(is_fresh).unwrap_or(0));
            if let Some(mutator) = mutator {
                specimen = self.tidy(specimen, mutator, budget);
            }
            let layout = specimen.layout.clone();
            match self.mend(specimen, budget) {
                Some(sound) if self.seen.add(&sound.level).is_none() => self.kept.push(sound),
                _ => failed.push(layout),
            }
        }
    }

    /// Takes back each change to the ground that does nothing for the aim.
    fn tidy(&self, mut specimen: Specimen, mutator: &Mutator<'_>, budget: &mut Budget) -> Specimen {
        if self.judge.variation.aim == Aim::Similar {
            return specimen;
        }
        budget.share(budget.left() / 2, |share| {
            for cell in mutator.repainted(&specimen.layout) {
                let mut layout = specimen.layout.clone();
                layout[cell].clone_from(&self.judge.example.layout[cell]);
                self.judge.frame.fill_pockets(&mut layout);
                let is_change = layout != specimen.layout;
                let tidier = is_change
                    .then(|| self.judge.try_layout(&specimen, &layout, specimen.score, share));
                if let Some(tidier) = tidier.flatten().filter(|it| it.is_wanted) {
                    specimen = tidier;
                }
            }
        });
        specimen
    }

    /// The level, less any pieces that are to blame for a finding, if that leaves no new finding.
    fn mend(&self, mut specimen: Specimen, budget: &mut Budget) -> Option<Specimen> {
        while !self.seen.holds(&specimen.level) {
            let faults = self.faults(&specimen, Budget::DEFAULT_WORK, budget);
            let Some(fault) = faults.first() else { return Some(specimen) };
            let cell = self.piece_to_blame(&specimen, fault)?;
            let mut layout = specimen.layout.clone();
            let frame = &self.judge.frame;
            layout[cell].retain(|thing| !frame.cast.part(thing).is_piece());
            // A piece that never moves may have served as a wall.
            if let (Code::DeadPiece, Some(wall)) = (fault.code, &frame.stage.wall) {
                layout[cell].clone_from(wall);
            }
            frame.fill_pockets(&mut layout);
            let mended = budget
                .beside(u64::MAX / 2, |it| self.judge.try_layout(&specimen, &layout, f64::MIN, it));
            specimen = mended.filter(|it| it.is_wanted && it.layout != specimen.layout)?;
        }
        None
    }

    /// Whether a short look shows a new finding that taking a piece away would not mend.
    pub fn has_plain_fault(&self, specimen: &Specimen, budget: &mut Budget) -> bool {
        let work = (GLANCE_TIMES * specimen.work).min(Budget::DEFAULT_WORK);
        let _ = budget.spend(specimen.work);
        self.faults(specimen, work, budget)
            .iter()
            .any(|fault| self.piece_to_blame(specimen, fault).is_none())
    }

    /// The cell of a piece that can go. Without the last of its locks it would be another sort of level.
    fn piece_to_blame(&self, specimen: &Specimen, fault: &Finding) -> Option<Cell> {
        let (frame, layout) = (&self.judge.frame, &specimen.layout);
        let is_of_piece = matches!(fault.code, Code::DeadPiece | Code::SparePiece);
        let cell = *fault.cells.first().filter(|&&cell| is_of_piece && frame.is_free(cell))?;
        let is_last =
            |thing: &Thing| frame.cast.part(thing).is_piece() && count_like(layout, thing) == 1;
        (!layout[cell].iter().any(is_last)).then_some(cell)
    }

    fn faults(&self, specimen: &Specimen, work: u64, budget: &mut Budget) -> Vec<Finding> {
        let codes = self.codes_to_check(specimen);
        let scope = Scope { work, ..Scope::of(&codes) };
        let mut faults =
            analyze(&specimen.level, specimen.solution.clone(), &scope, budget).findings;
        faults.retain(|fault| self.barred.contains(&fault.code) || fault.is_bad);
        faults
    }

    fn codes_to_check(&self, specimen: &Specimen) -> Vec<Code> {
        // A decoy in the example is no excuse for a way round a lock.
        let has_locks = specimen.level.start().0.mechanics().iter().any(|it| it.is_required());
        let mut codes = self.barred.clone();
        if has_locks
            && !codes.contains(&Code::SkippedMechanic)
            && !self.may_be_bad.contains(&Code::SkippedMechanic)
        {
            codes.push(Code::SkippedMechanic);
        }
        codes
    }
}
