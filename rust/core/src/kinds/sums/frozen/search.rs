//! The fewest moves to a room's goals: A* over pushes, with the walk before each push in its cost.

use super::cost;
use super::pushes::{Pushes, Walk};
use super::thing::{Thing, cell_of, things};
use crate::basics::seen::{Link, Seen, StateId};
use crate::basics::{Budget, Direction, Exhausted};

/// It stands above the player's cell in the first position, which so differs from every later one. The
/// released costs count that position anew when play returns to it.
const START_MARK: Thing = 1 << 16;

/// How a position was reached: the moves so far, and the direction of the last push.
#[derive(Clone, Copy)]
struct Arrival {
    moves: u32,
    direction: Direction,
}

/// A position that waits to be expanded, and its moves when it began to wait.
#[derive(Clone, Copy)]
struct Waiting {
    id: StateId,
    moves: u32,
}

#[derive(Clone, Copy)]
struct Win {
    moves: u32,
    /// The position after the last push.
    last: StateId,
    goal: usize,
}

pub struct Push {
    /// Where the player ends.
    pub cell: usize,
    pub direction: Direction,
}

/// A way through a room.
pub struct Way {
    pub pushes: Vec<Push>,
    pub goal: usize,
}

/// Its owner calls [`expand`](Self::expand) on each position that [`next`](Self::next) gives.
pub struct Search {
    seen: Seen<Thing, Arrival>,
    /// Positions by the bound on their whole length.
    open: Vec<Vec<Waiting>>,
    bound: u32,
    best: Option<Win>,
    /// A copy of the position being expanded.
    current: Vec<Thing>,
}

impl Search {
    /// None if the room is dead from its start.
    pub fn from_start<const N: usize>(
        pushes: &mut Pushes<'_, N>,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Exhausted> {
        budget.spend(cost::room(pushes.room.floor.area(), N))?;
        let start = pushes.start();
        let is_alive = pushes.hope.is_alive(things(&start));
        Ok(is_alive.then(|| Self::new(start)))
    }

    fn new(mut start: Vec<Thing>) -> Self {
        start[0] |= START_MARK;
        Self {
            seen: Seen::new(start, Arrival { moves: 0, direction: Direction::Up }),
            open: vec![vec![Waiting { id: 0, moves: 0 }]],
            bound: 0,
            best: None,
            current: Vec::new(),
        }
    }

    fn position(&self, id: StateId) -> &[Thing] {
        self.seen.state(id)
    }

    /// The open position with the lowest bound. None if there is none, or if none can beat the best win
    /// and `goes_on` is false for that win's moves and the bound.
    #[inline]
    pub fn next(&mut self, goes_on: impl Fn(u32, u32) -> bool) -> Option<StateId> {
        loop {
            if let Some(Win { moves, .. }) = self.best
                && moves <= self.bound
                && !goes_on(moves, self.bound)
            {
                return None;
            }
            let waiting = self.open.get_mut(self.bound as usize)?;
            match waiting.pop() {
                Some(Waiting { id, moves }) if moves == self.seen.link(id).step.moves => {
                    return Some(id);
                }
                // It has since been reached in fewer moves.
                Some(_) => {}
                None => {
                    *waiting = Vec::new();
                    self.bound += 1;
                }
            }
        }
    }

    pub fn expand<const N: usize>(
        &mut self,
        id: StateId,
        pushes: &mut Pushes<'_, N>,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let mut position = std::mem::take(&mut self.current);
        position.clear();
        position.extend_from_slice(self.seen.state(id));
        let (moves, seen_before) = (self.seen.link(id).step.moves, self.seen.len());
        let walk = pushes.expand(&position, |child, steps, direction, steps_left| {
            let step = Arrival { moves: moves + steps, direction };
            self.offer(child, Link { parent: id, step }, steps_left);
        });
        if let Some(Walk { steps, goal }) = walk {
            let win = Win { moves: moves + steps, last: id, goal };
            if self.best.is_none_or(|best| win.moves < best.moves) {
                self.best = Some(win);
            }
        }
        let (length, seen) = (position.len(), self.seen.len());
        self.current = position;

        let judging = std::mem::take(&mut pushes.hope.effort);
        budget.spend(cost::expanding(seen - seen_before, length, N, judging))?;
        budget.hold(seen, cost::position_bytes(length) + pushes.hope.memory() / seen as u64)
    }

    /// Opens a position, unless it has been reached as soon before.
    #[inline]
    fn offer(&mut self, position: &[Thing], link: Link<Arrival>, steps_left: u32) {
        let moves = link.step.moves;
        let id = match self.seen.find(position) {
            Ok(twin) if self.seen.link(twin).step.moves <= moves => return,
            Ok(twin) => {
                self.seen.relink(twin, link);
                twin
            }
            Err(unseen) => self.seen.add(unseen, position.iter().copied(), link),
        };
        let bound = self.bound.max(moves + steps_left) as usize;
        if self.open.len() <= bound {
            self.open.resize_with(bound + 1, Vec::new);
        }
        self.open[bound].push(Waiting { id, moves });
    }

    fn pushes_to(&self, last: StateId) -> Vec<Push> {
        let push_to = |id| Push {
            cell: cell_of(self.position(id)[0]),
            direction: self.seen.link(id).step.direction,
        };
        self.seen.path_to(last).into_iter().map(push_to).collect()
    }

    pub fn best_way(&self) -> Option<Way> {
        self.best.map(|Win { last, goal, .. }| Way { pushes: self.pushes_to(last), goal })
    }
}
