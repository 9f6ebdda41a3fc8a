//! How hard and how good a world is, from facts about its shortest solutions.

mod easiest;
mod route;
pub(super) mod v1;

use easiest::Toil;
use route::{Leg, find_route};

use super::frozen::is_wedged;
use super::pieces::Object;
use super::rules::{Puzzle, State};
use crate::basics::grid::breadth_first;
use crate::basics::{Budget, Exhausted};
use crate::model::Rating;

/// A level that is won by walking rates below this, and any other above.
const WALKING: f64 = 0.04;
/// The moves of a walk that rates half of that.
const MIDDLING_WALK: f64 = 30.0;
/// The effort that rates halfway between walking and 1.
const MIDDLING_EFFORT: f64 = 22.0;

pub(super) fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> {
    budget.spend(1)?;
    let mut puzzle = within_reach(puzzle, None);
    let Some(mut route) = find_route(&puzzle, budget)? else {
        return Ok(Rating::new(1.0, 0.0, vec![("boxes", boxes_in(&puzzle.start))]));
    };
    // What lies behind a lock that stays shut is out of reach too.
    let smaller = within_reach(&puzzle, Some(&route.end));
    if smaller.start != puzzle.start
        && let Some(same) = find_route(&smaller, budget)?
    {
        (puzzle, route) = (smaller, same);
    }

    let total = |of: fn(&Leg) -> u32| f64::from(route.legs.iter().map(of).sum::<u32>());
    let (moves, pushes) = (total(|leg| leg.toil.moves), total(|leg| leg.toil.pushes));
    let (lines, equations) = (total(|leg| leg.toil.lines), total(|leg| leg.equations));
    let (choices, traps) = (total(|leg| leg.toil.choices), total(|leg| leg.toil.traps));
    let is_idle = |&(cell, object): &(_, &Object)| {
        object.is_box()
            && route.end.objects[cell] == *object
            && is_wedged(&puzzle, &puzzle.start, cell)
    };
    let wedged = puzzle.start.objects.iter().filter(is_idle).count() as f64;
    let metrics = vec![
        ("boxes", boxes_in(&puzzle.start)),
        ("moves", moves),
        ("pushes", pushes),
        ("push_lines", lines),
        ("equations", equations),
        ("spare_boxes", boxes_in(&route.end)),
        ("wedged_boxes", wedged),
        ("locks", total(|leg| leg.locks)),
        ("negatives", total(|leg| leg.negatives)),
        ("choices", choices),
        ("traps", traps),
    ];
    // Rooms are thought through one at a time, so the hardest counts for most.
    let squared: f64 = route.legs.iter().map(|leg| effort(leg) * effort(leg)).sum();
    let thinking = Rating::saturate(squared, MIDDLING_EFFORT * MIDDLING_EFFORT);
    // A good room is more pushing than walking, turns its boxes often, needs its arithmetic, and can go wrong.
    let quality = 0.3 * (2.0 * pushes / moves.max(1.0)).min(1.0)
        + 0.25 * lines / pushes.max(1.0)
        + 0.25 * equations.min(1.0)
        + 0.2 * Rating::saturate(traps / lines.max(1.0), 0.5);
    if pushes == 0.0 {
        return Ok(Rating::new(WALKING * Rating::saturate(moves, MIDDLING_WALK), 0.0, metrics));
    }
    let difficulty = WALKING + (1.0 - WALKING) * thinking;
    Ok(Rating::new(difficulty, quality / (1.0 + wedged / 2.0), metrics))
}

fn boxes_in(state: &State) -> f64 {
    state.objects.values().iter().filter(|object| object.is_box()).count() as f64
}

/// The puzzle with walls in place of all that walls cut off, or the locks that are still shut in `end`.
fn within_reach(puzzle: &Puzzle, end: Option<&State>) -> Puzzle {
    let Puzzle { floor, start } = puzzle;
    let is_shut = |cell: usize| end.is_some_and(|end| matches!(end.objects[cell], Object::Lock(_)));
    let mut objects = floor.map(|_| Object::Wall);
    objects[start.player] = Object::Empty;
    breadth_first(Vec::from_iter(floor.index_of(start.player)), |cell, found| {
        for next in floor.neighbors(cell).filter(|&next| !is_shut(next)) {
            if objects[next] == Object::Wall && start.objects[next] != Object::Wall {
                objects[next] = start.objects[next];
                found.push(next);
            }
        }
    });
    Puzzle { floor: floor.clone(), start: State { objects, player: start.player } }
}

/// About how many things a player has to think of in one room.
fn effort(leg: &Leg) -> f64 {
    let Toil { moves, pushes, lines, choices, traps } = leg.toil;
    let weighed = [
        (lines, 0.8),
        (leg.equations, 2.0),
        (leg.negatives, 1.0),
        (leg.locks, 1.0),
        (choices, 0.12),
        (traps, 0.2),
        (pushes, 0.1),
        (moves, 0.03),
    ];
    weighed.into_iter().map(|(count, weight)| f64::from(count) * weight).sum()
}
