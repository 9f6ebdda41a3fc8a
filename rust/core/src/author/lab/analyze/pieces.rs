//! Pieces that do nothing.

use super::study::Study;
use crate::author::lab::cast::{count_like, without};
use crate::author::lab::finding::{Code, Finding};
use crate::author::lab::play::wins;
use crate::basics::{Budget, Data, Exhausted};
use crate::model::lab::{Layout, Part};
use crate::model::{Level, Solution};

const SPARE_PARTS: u64 = 10;
/// More things of one sort than this are a level's ground, and nobody asks whether each is needed.
const MOST_OF_A_SORT: usize = 12;

pub(super) fn find_dead(study: &mut Study<'_>) -> Result<(), Exhausted> {
    let cast = study.cast().ok_or(Exhausted)?;
    let mut pieces = cast.find(&cast.layout, |part| matches!(part, Part::Movable | Part::Usable));
    pieces.retain(|&(cell, thing)| {
        let alike = count_like(&cast.layout, thing);
        !study.touches(cell) && (cast.part(thing) == Part::Movable || alike <= MOST_OF_A_SORT)
    });
    let stuck = if pieces.is_empty() { Vec::new() } else { study.level.start().0.stuck_cells() };
    let mut is_checked = true;
    for (cell, thing) in pieces {
        let is_movable = cast.part(thing) == Part::Movable;
        let verb = if is_movable { "move" } else { "be used" };
        if !(is_movable && stuck.contains(&cell)) {
            let graph = study.graph();
            let is_touched = graph.touched.contains(&cell);
            is_checked &= is_touched || graph.is_complete;
            if is_touched || !graph.is_complete {
                continue;
            }
        }
        let text = format!("The {} at {cell} can never {verb}.", thing.piece);
        study.findings.push(Finding::new(Code::DeadPiece, text, vec![cell]).bad_if(true));
    }
    if is_checked { Ok(()) } else { Err(Exhausted) }
}

pub(super) fn find_spare(study: &mut Study<'_>) -> Result<(), Exhausted> {
    let cast = study.cast().ok_or(Exhausted)?;
    let all = cast.find(&cast.layout, Part::is_piece);
    let (level, solution) = (study.level, study.solution);
    study.within(SPARE_PARTS, |study, share| {
        for &(cell, thing) in &all {
            let alike = count_like(&cast.layout, thing);
            let fewer = without(&cast.layout, cell, thing);
            if alike <= MOST_OF_A_SORT && plays_the_same(level, solution, &fewer, share)? {
                let text = format!("Without the {} at {cell} it is no easier.", thing.piece);
                let finding = Finding::new(Code::SparePiece, text, vec![cell]);
                study.findings.push(finding.shown_by(solution.commands().to_vec()));
            }
        }
        Ok(())
    })
}

/// Whether the solution still wins with another layout, and nothing shorter does.
fn plays_the_same(
    level: &Level,
    solution: &Solution<Data>,
    layout: &Layout,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    let commands = solution.commands();
    budget.spend((layout.area() + 4 * commands.len()) as u64)?;
    let Some(other) = level.start().0.redraw(layout).filter(|other| wins(other, commands)) else {
        return Ok(false);
    };
    if !solution.is_optimal() {
        return Err(Exhausted);
    }
    let shortest = other.start().0.solve_quickly(budget);
    let is_shorter = level.kind().moves(shortest.commands()) < level.kind().moves(commands);
    match shortest {
        Solution::Solved { .. } if is_shorter => Ok(false),
        Solution::Solved { optimal: true, .. } => Ok(true),
        _ => Err(Exhausted),
    }
}
