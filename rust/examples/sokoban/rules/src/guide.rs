//! What leads the free solver: where boxes are stuck, and how far they are from the goals. All of it is
//! optional.

use std::collections::VecDeque;

use puzzlemill::{Direction, Grid};

const UNREACHED: u16 = u16::MAX;

pub struct Guide {
    width: usize,
    is_floor: Vec<bool>,
    is_goal: Vec<bool>,
    /// For each cell, each goal that a lone box could be pushed to from there, the nearest first.
    routes: Vec<Vec<Route>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    pushes: u16,
    goal: u16,
}

impl Guide {
    /// Walls must close the floor in.
    pub fn new(floor: &Grid<bool>, goals: &[u16]) -> Self {
        let mut guide = Self {
            width: floor.width(),
            is_floor: floor.values().to_vec(),
            is_goal: vec![false; floor.area()],
            routes: vec![Vec::new(); floor.area()],
        };
        for &goal in goals {
            guide.is_goal[usize::from(goal)] = true;
            for (routes, pushes) in guide.routes.iter_mut().zip(pushes_to(floor, goal.into())) {
                routes.extend((pushes != UNREACHED).then_some(Route { pushes, goal }));
            }
        }
        guide.routes.iter_mut().for_each(|routes| routes.sort());
        guide
    }

    /// Whether a box that is not home has no way to a goal, or is part of a square of boxes and walls.
    pub fn has_stuck_box(&self, boxes: &[u16]) -> bool {
        let is_solid = |at: usize| !self.is_floor[at] || boxes.contains(&(at as u16));
        let mut astray = boxes.iter().map(|&at| usize::from(at)).filter(|&at| !self.is_goal[at]);
        astray.any(|at| {
            // A box that the keeper cannot reach may lie on the grid's edge, but then has no route.
            let is_square = |side: usize| {
                is_solid(side)
                    && [[at - self.width, side - self.width], [at + self.width, side + self.width]]
                        .iter()
                        .any(|pair| pair.iter().all(|&cell| is_solid(cell)))
            };
            self.routes[at].is_empty() || is_square(at - 1) || is_square(at + 1)
        })
    }

    /// The pushes that are left, if each box took the nearest goal that no earlier one has.
    pub fn pushes_left(&self, boxes: &[u16]) -> u32 {
        /// What a box counts for whose goals are all taken.
        const DETOUR: u16 = 12;
        let is_home = |at: &u16| self.is_goal[usize::from(*at)];
        let mut taken: Vec<u16> = boxes.iter().copied().filter(is_home).collect();
        let mut left = 0;
        for &at in boxes.iter().filter(|at| !is_home(at)) {
            let route =
                self.routes[usize::from(at)].iter().find(|route| !taken.contains(&route.goal));
            taken.extend(route.map(|route| route.goal));
            left += u32::from(route.map_or(DETOUR, |route| route.pushes));
        }
        left
    }
}

/// Pulls a box away from `goal` in every way, and gives the pushes back from each cell.
fn pushes_to(floor: &Grid<bool>, goal: usize) -> Vec<u16> {
    let mut pushes = vec![UNREACHED; floor.area()];
    pushes[goal] = 0;
    let mut ahead = VecDeque::from([goal]);
    while let Some(at) = ahead.pop_front() {
        for direction in Direction::ALL {
            let from = floor.cell(at).step(direction);
            let has_room =
                [from, from.step(direction)].iter().all(|&cell| floor.get(cell) == Some(&true));
            if let Ok(from) = floor.locate(from)
                && has_room
                && pushes[from] == UNREACHED
            {
                pushes[from] = pushes[at] + 1;
                ahead.push_back(from);
            }
        }
    }
    pushes
}
