//! What the checks of one level share.

use std::rc::Rc;

use super::graph::Graph;
use crate::author::lab::cast::Cast;
use crate::author::lab::finding::{Finding, Footprint};
use crate::author::lab::play::{Step, trace};
use crate::basics::{Budget, Cell, Data, Exhausted};
use crate::model::lab::Explorer;
use crate::model::{Level, Solution};

/// The shares of an analysis are counted in these parts of its budget.
const PARTS: u64 = 500;
const GRAPH_PARTS: u64 = 3;
/// A walk may be so many times as long, and still be the same idea.
const WALK_SLACK: u32 = 4;

pub(super) struct Study<'a> {
    pub level: &'a Level,
    pub solution: &'a Solution<Data>,
    /// What each command of the solution does.
    pub steps: Vec<Step>,
    pub start_estimate: u32,
    pub explorer: &'a mut dyn Explorer,
    pub findings: Vec<Finding>,
    budget: &'a mut Budget,
    part: u64,
    graph: Option<Rc<Graph>>,
    cast: Option<Option<Rc<Cast>>>,
}

impl<'a> Study<'a> {
    pub fn new(
        level: &'a Level,
        solution: &'a Solution<Data>,
        explorer: &'a mut dyn Explorer,
        work: u64,
        budget: &'a mut Budget,
    ) -> Result<Self, Exhausted> {
        let (start_estimate, steps) = budget.beside(work, |share| {
            Ok((explorer.estimate(share)?, trace(explorer, solution.commands(), share)?))
        })?;
        let (findings, part) = (Vec::new(), work / PARTS);
        Ok(Self {
            level,
            solution,
            steps,
            start_estimate,
            explorer,
            findings,
            budget,
            part,
            graph: None,
            cast: None,
        })
    }

    /// Runs a check on so many parts of the budget.
    pub fn within<T>(&mut self, parts: u64, check: impl FnOnce(&mut Self, &mut Budget) -> T) -> T {
        let mut whole = self.budget.clone();
        let (before, work) = (whole.spent(), parts * self.part);
        let result = whole.beside(work, |share| check(self, share));
        // The next check has a share of its own, even if the budget is spent.
        let _ = self.budget.spend(whole.spent() - before);
        result
    }

    /// As much of the level's positions as a share reaches, nearest to the solution first.
    pub fn graph(&mut self) -> Rc<Graph> {
        if self.graph.is_none() {
            // With no way to lose there is little to learn from them, and they are countless.
            let is_wanted = self.level.start().0.can_be_lost();
            let work = if is_wanted { GRAPH_PARTS * self.part } else { self.part / 4 };
            let seeds: Vec<u32> = self.steps.iter().map(|step| step.from).collect();
            let graph = self.budget.beside(work, |it| Graph::explore(self.explorer, &seeds, it));
            self.graph = Some(Rc::new(graph));
        }
        self.graph.clone().expect("it was just made")
    }

    pub fn cast(&mut self) -> Option<Rc<Cast>> {
        self.cast.get_or_insert_with(|| Cast::of(self.level).map(Rc::new)).clone()
    }

    pub fn moves(&self) -> u32 {
        self.level.kind().moves(self.solution.commands())
    }

    /// The most commands of a win that is as good as the solution, but for some wandering.
    pub fn allowance(&self) -> u32 {
        self.steps.iter().map(|step| if step.effect.is_work { 1 } else { WALK_SLACK }).sum()
    }

    pub fn touches(&self, cell: Cell) -> bool {
        self.steps.iter().any(|step| step.effect.touched.contains(&cell))
    }

    pub fn trail(&self) -> Vec<Footprint> {
        let footprint = |Step { effect, .. }: &Step| {
            let mut touched = Vec::new();
            for &cell in effect.touched.iter().filter(|_| effect.is_work) {
                touched.extend((!touched.contains(&cell)).then_some(cell));
            }
            Footprint { walked: effect.walked.clone(), touched }
        };
        self.steps.iter().map(footprint).collect()
    }
}
