//! Version 1 of the rating, which released packs and dailies were chosen by.

use crate::basics::{Budget, Exhausted};
use crate::kinds::sums::frozen;
use crate::kinds::sums::rules::{Event, Puzzle, State};
use crate::model::{Rating, Solution};

pub fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> {
    let boxes_in = |state: &State| {
        state.objects.values().iter().filter(|object| object.is_box()).count() as f64
    };
    let commands = match frozen::rated_solution(puzzle, budget) {
        Solution::Solved { commands, .. } => commands,
        Solution::Unsolvable => {
            return Ok(Rating::new(1.0, 0.0, vec![("boxes", boxes_in(&puzzle.start))]));
        }
        Solution::Unknown => return Err(Exhausted),
    };
    let mut state = puzzle.start.clone();
    let (mut pushes, mut lines, mut equations) = (0.0, 0.0, 0.0);
    let mut last_push = None;
    for event in
        commands.iter().flat_map(|&command| puzzle.apply(&mut state, command).unwrap_or_default())
    {
        match event {
            Event::Moved { direction, pushed, .. } => {
                let push = (!pushed.is_empty()).then_some(direction);
                pushes += f64::from(push.is_some());
                lines += f64::from(push.is_some() && push != last_push);
                last_push = push;
            }
            Event::Equation { .. } => equations += 1.0,
            _ => {}
        }
    }
    let (moves, spare) = (commands.len() as f64, boxes_in(&state));
    let metrics = vec![
        ("boxes", boxes_in(&puzzle.start)),
        ("moves", moves),
        ("pushes", pushes),
        ("push_lines", lines),
        ("equations", equations),
        ("spare_boxes", spare),
    ];
    let thinking = 0.45 * Rating::saturate(lines * lines, 30.0)
        + 0.35 * Rating::saturate(equations * equations, 3.0);
    let difficulty = thinking + 0.2 * Rating::saturate(spare, 1.0);
    // A good room is more pushing than walking, turns its boxes often, and needs its arithmetic.
    let quality = 0.4 * (2.0 * pushes / moves.max(1.0)).min(1.0)
        + 0.3 * lines / pushes.max(1.0)
        + 0.3 * equations.min(1.0);
    Ok(Rating::new(difficulty, quality, metrics))
}
