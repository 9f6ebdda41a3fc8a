//! How much room a level leaves to go wrong.

use super::graph::Graph;
use super::study::Study;
use crate::author::lab::finding::Shape;
use crate::author::lab::play::commands_of;
use crate::basics::{Budget, Exhausted};
use crate::model::lab::Arrival;
use crate::model::{Position, Solution};

/// The parts of the budget for asking the solver about what the graph does not reach.
const ASKING_PARTS: u64 = 4;

pub(super) fn shape(study: &mut Study<'_>) -> Shape {
    if study.level.start().is_solved() {
        return Shape { is_complete: true, ..Shape::default() };
    }
    let graph = study.graph();
    let positions = graph.positions();
    let mut shape = Shape {
        positions: positions.len() as u64,
        is_complete: graph.is_complete,
        ..Shape::default()
    };
    let is_winnable = match study.solution {
        Solution::Unsolvable => Some(false),
        Solution::Solved { .. } if !study.level.start().0.can_be_lost() => Some(true),
        _ => None,
    };
    if let Some(is_winnable) = is_winnable {
        shape.lost_share = Some(f64::from(!is_winnable));
        shape.winning_first_share = Some(f64::from(is_winnable));
        shape.critical_steps = Some(Vec::new());
        return shape;
    }
    if graph.is_complete {
        let lost = positions.iter().filter(|&&at| graph.can_win(Arrival::At(at)) == Some(false));
        shape.lost_share = Some(share_of(lost.count(), positions.len()));
    }
    if study.solution.is_solved() {
        // What it has filled in by the time that it runs out stands.
        let _ = study.within(ASKING_PARTS, |study, share| follow(study, &graph, &mut shape, share));
    }
    shape
}

/// Weighs the other moves at each step of the solution.
fn follow(
    study: &mut Study<'_>,
    graph: &Graph,
    shape: &mut Shape,
    budget: &mut Budget,
) -> Result<(), Exhausted> {
    let (mut position, mut critical) = (study.level.start().clone(), Vec::new());
    for (index, command) in study.solution.commands().iter().enumerate() {
        let (from, taken) = (study.steps[index].from, study.steps[index].arrival);
        let (mut all, mut others, mut losing) = (0, 0, 0);
        for step in graph.moves_from(from).ok_or(Exhausted)? {
            all += 1;
            if step.arrival == taken {
                continue;
            }
            others += 1;
            let can_win = match graph.can_win(step.arrival) {
                Some(known) => known,
                None => can_win_after(study, &position, (from, step.number), budget)?,
            };
            losing += usize::from(!can_win);
        }
        if index == 0 {
            shape.winning_first_share = Some(share_of(all - losing, all));
        }
        if 2 * losing > others {
            critical.push(index as u32 + 1);
        }
        position.apply(command).map_err(|_| Exhausted)?;
    }
    shape.critical_steps = Some(critical);
    Ok(())
}

fn can_win_after(
    study: &mut Study<'_>,
    position: &Position,
    step: (u32, u32),
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    let mut next = position.clone();
    next.apply(&commands_of(study.explorer, &[step])[0]).map_err(|_| Exhausted)?;
    let solution = budget.for_any_solution(|budget| next.solve(budget));
    // Setting a search up is work too.
    budget.spend(50)?;
    if solution == Solution::Unknown { Err(Exhausted) } else { Ok(solution.is_solved()) }
}

/// To four places, as ratings are.
fn share_of(part: usize, whole: usize) -> f64 {
    (part as f64 / whole.max(1) as f64 * 1e4).round() / 1e4
}
