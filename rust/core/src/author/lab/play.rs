//! Playing commands on a level, to see what they do.

use crate::basics::{Budget, Cell, Data, Exhausted};
use crate::model::Level;
use crate::model::lab::{Arrival, Effect, Explorer};

/// One command, and the position that it was played from.
pub(super) struct Step {
    pub from: u32,
    pub arrival: Arrival,
    pub effect: Effect,
}

/// What each command does, from the start.
pub(super) fn trace(
    explorer: &mut dyn Explorer,
    commands: &[Data],
    budget: &mut Budget,
) -> Result<Vec<Step>, Exhausted> {
    let (mut steps, mut from) = (Vec::new(), 0);
    for command in commands {
        explorer.enter(from, budget)?;
        let (number, mut effect) =
            (explorer.number_of(command).ok_or(Exhausted)?, Effect::default());
        let arrival = explorer.step(number, &mut effect, budget)?;
        steps.push(Step { from, arrival, effect });
        if let Arrival::At(next) = arrival {
            from = next;
        }
    }
    Ok(steps)
}

/// Where some commands act. A cell stands once for each time.
#[derive(Clone, Default)]
pub(super) struct Trail {
    pub walked: Vec<Cell>,
    pub touched: Vec<Cell>,
}

impl Trail {
    pub fn of(level: &Level, commands: &[Data], budget: &mut Budget) -> Self {
        let mut trail = Self::default();
        level.start().0.explore(&mut |explorer| {
            trail = Self::default();
            for Step { effect, .. } in trace(explorer, commands, budget).unwrap_or_default() {
                trail.walked.extend(effect.walked);
                trail.touched.extend(effect.touched);
            }
        });
        trail
    }
}

/// The commands of some moves, each given as its position and its number there.
pub(super) fn commands_of(explorer: &mut dyn Explorer, moves: &[(u32, u32)]) -> Vec<Data> {
    let command = |&(position, number): &(u32, u32)| {
        explorer.enter(position, &mut Budget::new(u64::MAX)).expect("this budget has no end");
        explorer.command(number)
    };
    moves.iter().map(command).collect()
}

/// Whether the rules accept each command, and the last one wins and no earlier one.
pub(super) fn wins(level: &Level, commands: &[Data]) -> bool {
    let mut position = level.start().clone();
    commands.iter().all(|command| !position.is_solved() && position.apply(command).is_ok())
        && position.is_solved()
}

pub(super) fn counted(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
