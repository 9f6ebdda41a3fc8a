//! How hard and how good a level is, from the first of its shortest solutions in the order of its inputs.

use rustc_hash::FxHashSet;

use super::events::Event;
use super::rules::Puzzle;
use super::solve;
use crate::basics::{Budget, Exhausted};
use crate::model::any_rating::rate_deeds;
use crate::model::{Rating, Solution};

pub(super) fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> {
    let commands = match solve::shortest(puzzle, puzzle.start(), budget) {
        Solution::Solved { commands, optimal: true } => commands,
        Solution::Unsolvable => return Ok(Rating::new(1.0, 0.0, Vec::new())),
        _ => return Err(Exhausted),
    };
    let mut state = puzzle.start().clone();
    let (mut moves, mut lines) = (Vec::new(), FxHashSet::default());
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
        moves.push(is_deed.then_some(command));
    }
    let mut rating = rate_deeds(&moves);
    rating.metrics.push(("rules", lines.len() as f64));
    Ok(rating)
}
