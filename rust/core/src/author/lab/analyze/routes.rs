//! Wins that the designer may not have meant: round a mechanic, or by another idea.

use super::graph::Label;
use super::study::Study;
use crate::author::lab::finding::{Code, Finding};
use crate::author::lab::play::{commands_of, counted, trace, wins};
use crate::basics::{Budget, Cell, Data, Exhausted};
use crate::model::Solution;
use crate::model::lab::{Duty, Mechanic};

/// The parts of the budget for all mechanics together, and for another solution.
const SKIPPING_PARTS: u64 = 8;
const OTHER_PARTS: u64 = 3;

pub(super) fn find_skipped(study: &mut Study<'_>) -> Result<(), Exhausted> {
    let mut mechanics = study.level.start().0.mechanics();
    mechanics.retain(Mechanic::can_be_skipped);
    let mut is_checked = true;
    if mechanics.iter().any(|mechanic| mechanic.line.is_some()) {
        // Every level has all of its book's rules. It holds those that can be part of a win, which leaves
        // out the rules of absent pieces, and those that are there to be avoided.
        let graph = study.graph();
        let helpful = graph.helpful_mechanics();
        mechanics.retain(|it| it.line.is_none() || helpful.contains(&it.key));
        is_checked = graph.is_complete;
    }
    let mut skips: Vec<(Vec<&Mechanic>, Vec<Data>)> = Vec::new();
    for mechanic in &mechanics {
        let Ok(found) = win_without(study, mechanic, mechanics.len() as u64) else {
            is_checked = false;
            continue;
        };
        let Some(commands) = found else { continue };
        let is_rule = mechanic.line.is_some();
        match skips.iter_mut().find(|(_, shown_by)| is_rule && *shown_by == commands) {
            Some((together, _)) => together.push(mechanic),
            None => skips.push((vec![mechanic], commands)),
        }
    }
    for (skipped, commands) in skips {
        let moves = counted(study.level.kind().moves(&commands), "move");
        let text = format!("It can be won in {moves} without {}.", label_of(&skipped));
        let finding = Finding::new(Code::SkippedMechanic, text, skipped[0].cells.clone());
        study.findings.push(finding.shown_by(commands).bad_if(skipped[0].duty == Duty::Required));
    }
    if is_checked { Ok(()) } else { Err(Exhausted) }
}

fn label_of(skipped: &[&Mechanic]) -> String {
    let lines: Vec<String> =
        skipped.iter().filter_map(|it| it.line).map(|it| it.to_string()).collect();
    match &lines[..] {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("the rules on lines {} and {last}", earlier.join(", "))
        }
        _ => skipped[0].label.clone(),
    }
}

/// A win that never uses `mechanic`, which is one of `among` that share the work.
pub(super) fn win_without(
    study: &mut Study<'_>,
    mechanic: &Mechanic,
    among: u64,
) -> Result<Option<Vec<Data>>, Exhausted> {
    let level = study.level;
    let found = if study.steps.iter().any(|step| step.effect.mechanics.contains(&mechanic.key)) {
        let by_guide = study.within(SKIPPING_PARTS, |_, share| {
            share.share(share.left() / among, |own| level.start().0.win_without(mechanic, own))
        });
        match by_guide {
            Solution::Solved { commands, .. } => Some(commands),
            Solution::Unsolvable => None,
            Solution::Unknown => {
                let is_without = |label: &Label| !label.mechanics.contains(&mechanic.key);
                let moves = study.graph().win_by(is_without, u32::MAX)?;
                moves.map(|moves| commands_of(study.explorer, &moves))
            }
        }
    } else {
        Some(study.solution.commands().to_vec())
    };
    let Some(commands) = found else { return Ok(None) };
    // A search may leave out what cannot affect a win, and a rule may have run as the level started.
    let has_fired = |line| level.start().0.rules_used(&commands).contains(&line);
    if mechanic.line.is_some_and(has_fired) {
        return Ok(None);
    }
    let steps = study.within(1, |study, share| trace(study.explorer, &commands, share))?;
    let is_used = steps.iter().any(|step| step.effect.mechanics.contains(&mechanic.key));
    if is_used || !wins(level, &commands) { Err(Exhausted) } else { Ok(Some(commands)) }
}

pub(super) fn find_other(study: &mut Study<'_>) -> Result<(), Exhausted> {
    let (level, first) = (study.level, study.solution.commands());
    let by_guide = study.within(OTHER_PARTS, |_, share| level.start().0.other_win(first, share));
    let commands = match by_guide {
        Solution::Solved { commands, .. } if !is_reordering(&commands, first) => commands,
        Solution::Unsolvable => return Ok(()),
        _ => match win_without_a_deed(study)? {
            Some(commands) => commands,
            None => return Ok(()),
        },
    };
    let count = study.within(OTHER_PARTS, |_, share| level.count(2, share)).ok();
    let cells = match &count {
        Some(count) => count.differences.clone(),
        None => study.within(1, |study, share| new_cells(study, &commands, share))?,
    };
    let text = format!(
        "It can be won another way, in {}.",
        counted(level.kind().moves(&commands), "move")
    );
    // Where solutions are counted, players reason from there being only one.
    let finding = Finding::new(Code::OtherSolution, text, cells).bad_if(count.is_some());
    study.findings.push(finding.shown_by(commands));
    Ok(())
}

/// The shortest win that leaves out one of the solution's deeds.
fn win_without_a_deed(study: &mut Study<'_>) -> Result<Option<Vec<Data>>, Exhausted> {
    let mut deeds = Vec::new();
    for &deed in study.steps.iter().flat_map(|step| &step.effect.deeds) {
        if !deeds.contains(&deed) {
            deeds.push(deed);
        }
    }
    let (mut best, mut longest, mut is_checked) = (None, study.allowance(), true);
    for deed in deeds {
        let found = study.graph().win_by(|label| !label.deeds.contains(&deed), longest);
        is_checked &= found.is_ok();
        let Ok(Some(moves)) = found else { continue };
        let commands = commands_of(study.explorer, &moves);
        if is_reordering(&commands, study.solution.commands()) || !wins(study.level, &commands) {
            is_checked = false;
        } else if commands.len() <= study.steps.len() {
            return Ok(Some(commands));
        } else {
            longest = commands.len() as u32 - 1;
            best = Some(commands);
        }
    }
    if best.is_some() || is_checked { Ok(best) } else { Err(Exhausted) }
}

fn is_reordering(one: &[Data], other: &[Data]) -> bool {
    let sorted = |commands: &[Data]| {
        let mut texts: Vec<String> = commands.iter().map(Data::to_string).collect();
        texts.sort_unstable();
        texts
    };
    sorted(one) == sorted(other)
}

/// The cells of the deeds that `commands` do and the solution does not.
fn new_cells(
    study: &mut Study<'_>,
    commands: &[Data],
    budget: &mut Budget,
) -> Result<Vec<Cell>, Exhausted> {
    let is_new = |deed: &u64| study.steps.iter().all(|step| !step.effect.deeds.contains(deed));
    let steps = trace(study.explorer, commands, budget)?;
    let new = steps.into_iter().filter(|step| step.effect.deeds.iter().any(is_new));
    let mut cells: Vec<Cell> = new.flat_map(|step| step.effect.touched).collect();
    cells.sort_unstable();
    cells.dedup();
    Ok(cells)
}
