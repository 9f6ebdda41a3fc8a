//! The solution that hints keep to. Two searches from neighboring positions may find solutions that lead
//! back to each other, unless both are shortest. One plan cannot, and costs one search.

use std::sync::{Arc, Mutex, PoisonError};

use super::History;
use crate::basics::{Budget, Data, reason};
use crate::model::{Advice, HintSource, Position, Solution};

struct Plan {
    start: Position,
    commands: Vec<Data>,
    optimal: bool,
}

/// Copies of a history share it, so that a hint found in the background serves the next.
#[derive(Clone, Default)]
pub(super) struct SharedPlan(Arc<Mutex<Option<Arc<Plan>>>>);

impl SharedPlan {
    fn get(&self) -> Option<Arc<Plan>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn set(&self, plan: Arc<Plan>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(plan);
    }

    fn keep(&self, start: &Position, solution: &Solution<Data>) {
        if let Solution::Solved { commands, optimal } = solution {
            self.set(Arc::new(Plan {
                start: start.clone(),
                commands: commands.clone(),
                optimal: *optimal,
            }));
        }
    }

    /// What is left of the plan, if it passes through `position`.
    fn rest_from(&self, position: &Position) -> Option<Solution<Data>> {
        let plan = self.get()?;
        let mut on_the_way = plan.start.clone();
        let mut played = None;
        for (index, command) in plan.commands.iter().enumerate() {
            if on_the_way == *position {
                played = Some(index);
            }
            on_the_way.apply(command).ok()?;
        }
        Some(Solution::Solved {
            commands: plan.commands[played?..].to_vec(),
            optimal: plan.optimal,
        })
    }
}

/// Whether all that it says is that some unproven solution starts so.
fn is_bare_move(advice: &Advice<Data>) -> bool {
    matches!(advice, Advice::Play { reason, cells, .. }
        if reason.code() == reason::ON_SOLUTION.code && cells.is_empty())
}

impl History {
    pub(super) fn advise(&self, position: &Position, budget: &mut Budget) -> Advice<Data> {
        if let Some(rest) = self.plan.rest_from(position) {
            return position.0.explain(rest);
        }
        match position.kind().0.hint_source() {
            HintSource::Hint => return position.0.advise(budget),
            HintSource::Plan => {}
            HintSource::HintOrPlan => {
                let fresh = budget.clone();
                let advice = position.0.advise(budget);
                if !is_bare_move(&advice) {
                    return advice;
                }
                *budget = fresh;
            }
        }
        let solution = position.0.plan(budget);
        self.plan.keep(position, &solution);
        position.0.explain(solution)
    }

    /// Finds again the plan that earlier hints kept to, for a program that replays a game to ask for each
    /// hint, as the command line does. Without this, such hints could go round in circles.
    ///
    /// It costs one search if the position has a proven answer, and otherwise up to two more for each
    /// doubling of the moves played.
    pub fn recall_plan(&self, budget: &Budget) {
        if self.is_solved() || !self.has_undo() {
            return;
        }
        self.advise(&self.position, &mut budget.clone());
        let Some(own) = self.plan.get().filter(|plan| !plan.optimal) else { return };
        // The same few earlier positions are tried at every later move, so one plan is kept to the end.
        let mut line: Vec<_> = self.line_back_from(self.current).skip(1).collect();
        line.reverse();
        // Until the next power of two, a player who has strayed keeps to a plan from a rounder number of moves.
        let is_tried = |depth: usize| {
            depth == 0
                || depth.is_power_of_two()
                || line.len() - depth < 1 << depth.trailing_zeros()
        };
        for (_, &step) in line.iter().enumerate().filter(|&(depth, _)| is_tried(depth)) {
            self.advise(&self.position_at(step), &mut budget.clone());
            if self.plan.rest_from(&self.position).is_some() {
                return;
            }
        }
        self.plan.set(own);
    }
}
