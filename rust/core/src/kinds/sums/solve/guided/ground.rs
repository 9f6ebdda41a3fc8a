//! The part of a room that is open while some locks stay shut, and how many pushes a lone box needs in it.

use std::cell::OnceCell;
use std::collections::VecDeque;

use crate::basics::Direction;
use crate::basics::grid::breadth_first;
use crate::kinds::sums::frozen::room::Room;

/// A number of pushes. Sums of them stop at [`NEVER`].
pub type Cost = i16;
pub const NEVER: Cost = Cost::MAX;

/// A cost for each cell of the room.
pub type Field = Vec<Cost>;

pub fn least(field: &[Cost]) -> Cost {
    field.iter().copied().min().unwrap_or(NEVER)
}

/// The least sum of two fields in one cell.
pub fn least_sum(a: &[Cost], b: &[Cost]) -> Cost {
    a.iter().zip(b).map(|(a, b)| a.saturating_add(*b)).min().unwrap_or(NEVER)
}

pub struct Ground {
    is_open: Vec<bool>,
    pub has_goal: bool,
    /// For each cell, where one push takes a box, and from where one push brings it.
    onward: Vec<Vec<u16>>,
    backward: Vec<Vec<u16>>,
    /// For a column and then a row: the step from cell to cell, and 0 where a sign has a cell on each side.
    lines: [(usize, Field); 2],
    from_cell: Vec<OnceCell<Field>>,
}

impl Ground {
    /// Locks only ever open, so the ground is the same wherever the player has walked to.
    pub fn new(room: &Room, shut: &[usize]) -> Self {
        let area = room.floor.area();
        let mut is_open = vec![false; area];
        is_open[room.player] = true;
        let cells = breadth_first(vec![room.player], |cell, found| {
            for next in Direction::ALL.into_iter().filter_map(|to| room.next(cell, to)) {
                if !is_open[next] && !shut.contains(&next) {
                    is_open[next] = true;
                    found.push(next);
                }
            }
        });
        let beside = |cell, to| room.next(cell, to).filter(|&next| is_open[next]);
        let (mut onward, mut backward) = (vec![Vec::new(); area], vec![Vec::new(); area]);
        let mut lines = [room.floor.width(), 1].map(|step| (step, vec![NEVER; area]));
        for &cell in &cells {
            for to in Direction::ALL {
                let Some(next) = beside(cell, to.opposite()).and(beside(cell, to)) else {
                    continue;
                };
                lines[usize::from(matches!(to, Direction::Left | Direction::Right))].1[cell] = 0;
                if room.floor[next].takes_boxes() {
                    onward[cell].push(next as u16);
                    backward[next].push(cell as u16);
                }
            }
        }
        let has_goal = room.goals.iter().any(|&goal| is_open[goal]);
        Self { is_open, has_goal, onward, backward, lines, from_cell: vec![OnceCell::new(); area] }
    }

    pub fn contains(&self, cell: usize) -> bool {
        self.is_open[cell]
    }

    pub fn nowhere(&self) -> Field {
        vec![NEVER; self.is_open.len()]
    }

    /// A cost that is higher where a box has fewer ways to go on.
    pub fn confinement(&self) -> Field {
        self.onward.iter().map(|ways| 3 * (Direction::ALL.len() - ways.len()) as Cost).collect()
    }

    /// What it costs to bring the box in `cell` to each cell.
    pub fn pushes_from(&self, cell: usize) -> &Field {
        self.from_cell[cell].get_or_init(|| {
            let mut field = self.nowhere();
            field[cell] = 0;
            self.pushed_on(field)
        })
    }

    /// What it costs to bring a box from each cell into a lock.
    pub fn pushes_into(&self, room: &Room, lock: usize) -> Field {
        let mut field = self.nowhere();
        for side in Direction::ALL {
            let beside = |cell| room.next(cell, side).filter(|&next| self.is_open[next]);
            if let Some(key) = beside(lock).filter(|&key| beside(key).is_some()) {
                field[key] = 1;
            }
        }
        field[lock] = 0;
        spread(field, &self.backward)
    }

    /// From what it costs to make a box in each cell, what it costs to have it in each.
    pub fn pushed_on(&self, made: Field) -> Field {
        spread(made, &self.onward)
    }

    /// Sets `made` to what it costs to line three boxes up with the sign in each cell.
    pub fn line_up(&self, [left, sign, right]: [&Field; 3], made: &mut Field) {
        made.fill(NEVER);
        for (step, fits) in &self.lines {
            let Some(right) = right.get(2 * step..) else { continue };
            let middles = made[*step..].iter_mut().zip(&sign[*step..]).zip(&fits[*step..]);
            for (((made, sign), fits), (left, right)) in middles.zip(left.iter().zip(right)) {
                let cost = left.saturating_add(*right).saturating_add(sign | fits);
                *made = cost.min(*made);
            }
        }
    }

    /// What is still to do from each cell for one number of an equation, given the fields of the sign and
    /// the other number, and what is `onward` for the result.
    pub fn onward_for_part(&self, is_left: bool, [sign, other, onward]: [&Field; 3]) -> Field {
        let mut field = self.nowhere();
        for (step, fits) in &self.lines {
            for middle in (0..fits.len()).filter(|&middle| fits[middle] == 0) {
                let (before, after) = (middle - step, middle + step);
                let (own, others) = if is_left { (before, after) } else { (after, before) };
                let cost = sign[middle].saturating_add(other[others]);
                field[own] = field[own].min(cost.saturating_add(onward[middle]));
            }
        }
        spread(field, &self.backward)
    }
}

fn spread(mut field: Field, links: &[Vec<u16>]) -> Field {
    let mut waiting: VecDeque<usize> = (0..field.len()).filter(|&it| field[it] != NEVER).collect();
    while let Some(cell) = waiting.pop_front() {
        let cost = field[cell].saturating_add(1);
        for next in links[cell].iter().map(|&next| usize::from(next)) {
            if cost < field[next] {
                field[next] = cost;
                waiting.push_back(next);
            }
        }
    }
    field
}
