//! How hard and how good a level is, from the first of its shortest solutions in the order of its inputs.

use rustc_hash::FxHashSet;

use super::events::Event;
use super::rules::Puzzle;
use super::solve;
use crate::basics::{Budget, Exhausted};
use crate::model::{Rating, Solution};

pub(super) fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> {
    let commands = match solve::shortest(puzzle, puzzle.start(), budget) {
        Solution::Solved { commands, optimal: true } => commands,
        Solution::Unsolvable => return Ok(Rating::new(1.0, 0.0, Vec::new())),
        _ => return Err(Exhausted),
    };
    let mut state = puzzle.start().clone();
    let (mut deeds, mut runs, mut lines) = (0.0, 0.0, FxHashSet::default());
    let mut last_deed = None;
    for &command in &commands {
        let mut is_deed = false;
        for event in puzzle.apply(&mut state, command).unwrap_or_default() {
            match event {
                Event::Rule { line, .. } => drop(lines.insert(line)),
                Event::Moved { object, .. }
                | Event::Appeared { object, .. }
                | Event::Vanished { object, .. } => {
                    is_deed |= puzzle
                        .game
                        .object_named(&object)
                        .is_some_and(|it| !puzzle.game.is_player(it));
                }
                _ => {}
            }
        }
        let deed = is_deed.then_some(command);
        deeds += f64::from(is_deed);
        runs += f64::from(is_deed && deed != last_deed);
        last_deed = deed;
    }
    let (moves, rules) = (commands.len() as f64, lines.len() as f64);
    let difficulty =
        0.65 * Rating::saturate(runs * runs, 36.0) + 0.35 * Rating::saturate(moves, 30.0);
    // A good level is more doing than walking, and changes course often.
    let quality = 0.5 * (2.0 * deeds / moves.max(1.0)).min(1.0) + 0.5 * runs / deeds.max(1.0);
    let metrics = vec![("moves", moves), ("deeds", deeds), ("deed_runs", runs), ("rules", rules)];
    Ok(Rating::new(difficulty, quality, metrics))
}
