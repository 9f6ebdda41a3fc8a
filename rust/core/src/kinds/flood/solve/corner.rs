//! The shortest flood from the corner: all positions after one move, then after two, and so on, but for those
//! that the relaxed game cannot win in time and those that another has outdone.

use super::leaders::leaders;
use super::map::Map;
use super::relaxed::{LANES, Relaxed};
use crate::basics::bits::Bits;
use crate::basics::{Budget, Exhausted};

/// The bits of the relaxed game that one unit of work moves on, for a whole batch.
const BITS_PER_UNIT: u64 = 128;
const STEP_BYTES: u64 = 8;

/// How a position was reached.
#[derive(Clone, Copy)]
struct Step {
    /// The place of the position before in its layer.
    parent: u32,
    /// The place in the map's colors.
    color: u8,
}

#[derive(Clone, Copy)]
struct Position<const N: usize> {
    left: Bits<N>,
    step: Step,
}

/// The colors of a shortest flood of at most `limit` moves, if there is one.
pub fn shortest<const N: usize>(
    map: &Map<N>,
    limit: u32,
    budget: &mut Budget,
) -> Result<Option<Vec<u8>>, Exhausted> {
    let mut relaxed = Relaxed::default();
    let mut layer = vec![Position { left: map.start, step: Step { parent: 0, color: 0 } }];
    let mut trail: Vec<Vec<Step>> = Vec::new();
    let mut batch: Vec<Position<N>> = Vec::with_capacity(LANES);
    let mut steps_kept = 0;
    for moves_left in (0..limit).rev() {
        let mut next = Vec::new();
        for (parent, &Position { left, .. }) in (0..).zip(&layer) {
            for color in map.removable(left).map_or(0..map.colors.len(), |only| only..only + 1) {
                let step = Step { parent, color: color as u8 };
                let child = map.play(left, color);
                if child.is_empty() {
                    return Ok(Some(colors_to(map, &trail, step)));
                } else if !(left - child).is_empty() {
                    batch.push(Position { left: child, step });
                }
            }
            if batch.len() + map.colors.len() > LANES || parent as usize + 1 == layer.len() {
                let relaxing = map.neighbors.len() as u64 * u64::from(moves_left) / BITS_PER_UNIT;
                budget.spend(relaxing + (batch.len() * N / 32) as u64)?;
                let losers = relaxed.losers(map, batch.iter().map(|it| it.left), moves_left);
                next.extend((Bits::below(batch.len()) - losers).iter().map(|lane| batch[lane]));
                batch.clear();
                // A new position is held again while it is sorted, and again in the index.
                let positions = layer.len() + 3 * next.len();
                let bytes = positions as u64 * (8 * N as u64 + STEP_BYTES);
                budget
                    .hold_bytes(steps_kept + next.len(), bytes + steps_kept as u64 * STEP_BYTES)?;
            }
        }
        layer = leaders(next, |position| position.left, budget)?;
        steps_kept += layer.len();
        trail.push(layer.iter().map(|position| position.step).collect());
    }
    Ok(None)
}

fn colors_to<const N: usize>(map: &Map<N>, trail: &[Vec<Step>], mut step: Step) -> Vec<u8> {
    let mut colors = vec![map.colors[usize::from(step.color)].number];
    for steps in trail.iter().rev() {
        step = steps[step.parent as usize];
        colors.push(map.colors[usize::from(step.color)].number);
    }
    colors.reverse();
    colors
}
