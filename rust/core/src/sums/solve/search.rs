//! The fewest moves to a room's goals: A* over pushes, with the walk before each push in its cost.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use super::hope::Hope;
use super::room::Room;
use crate::bit_grid::BitGrid;
use crate::bits::Bits;
use crate::sums::pieces::{Object, Sign};
use crate::{Budget, Direction, Exhausted};

/// A box or lock in one byte.
#[inline]
pub fn code(object: Object) -> u8 {
    match object {
        Object::Number(value) => value,
        Object::Sign(sign) => 100 + sign as u8,
        Object::Lock(value) => 128 + value,
        Object::Empty | Object::Wall => u8::MAX,
    }
}

/// A cell above the code of what is in it. A position is the player's cell and then these, sorted.
type Thing = u32;

/// Fills the places of things that have been used up, and sorts last.
const GONE: Thing = Thing::MAX;
/// Stands for a wall where a cell is expected.
const NO_CELL: u16 = u16::MAX;

#[inline]
fn unpack(thing: Thing) -> (usize, Object) {
    let object = match thing as u8 {
        value @ ..100 => Object::Number(value),
        sign @ 100..128 => Object::Sign(Sign::ALL[usize::from(sign) % 4]),
        lock => Object::Lock(lock - 128),
    };
    ((thing >> 8) as usize, object)
}

#[inline]
fn pack(cell: usize, object: Object) -> Thing {
    if object == Object::Empty { GONE } else { (cell as u32) << 8 | u32::from(code(object)) }
}

fn things(position: &[Thing]) -> impl Iterator<Item = (usize, Object)> + Clone {
    position[1..].iter().take_while(|&&thing| thing != GONE).map(|&thing| unpack(thing))
}

#[derive(Clone, Copy)]
struct Arrival {
    parent: u32,
    moves: u32,
    direction: Direction,
}

/// A way through a room: each push, as the cell that the player ends in and its direction, then the goal.
pub struct Way {
    pub pushes: Vec<(usize, Direction)>,
    pub goal: usize,
}

pub struct Search<'a, const N: usize> {
    room: &'a Room,
    grid: BitGrid<N>,
    hope: Hope<N>,
    next: Vec<[u16; 4]>,
    /// The steps from each cell to a goal if only walls were in the way.
    to_goal: Vec<u32>,
    stride: usize,
    positions: Vec<Thing>,
    arrivals: Vec<Arrival>,
    seen: HashTable<u32>,
    /// Positions and their moves, by the bound on their whole length.
    open: Vec<Vec<(u32, u32)>>,
    /// The objects of the position being expanded. The last entry is for `NO_CELL`.
    board: Vec<Object>,
}

impl<'a, const N: usize> Search<'a, N> {
    pub fn new(room: &'a Room) -> Self {
        let (area, grid, hope) = (
            room.floor.area(),
            BitGrid::new(room.floor.width(), room.floor.height()),
            Hope::new(room),
        );
        let mut to_goal = vec![0; area];
        let mut reached: Bits<N> = room.goals.iter().copied().collect();
        for steps in 1.. {
            let layer = (grid.grow(reached) & hope.open) - reached;
            if layer.is_empty() {
                break;
            }
            layer.iter().for_each(|cell| to_goal[cell] = steps);
            reached |= layer;
        }
        let movable = room
            .objects
            .values()
            .iter()
            .enumerate()
            .filter(|(_, object)| code(**object) != u8::MAX);
        let positions: Vec<Thing> = [room.player as u32]
            .into_iter()
            .chain(movable.map(|(cell, &object)| pack(cell, object)))
            .collect();
        Self {
            next: (0..area)
                .map(|cell| {
                    Direction::ALL.map(|to| room.next(cell, to).map_or(NO_CELL, |next| next as u16))
                })
                .collect(),
            stride: positions.len(),
            positions,
            arrivals: vec![Arrival { parent: 0, moves: 0, direction: Direction::Up }],
            seen: HashTable::new(),
            open: vec![vec![(0, 0)]],
            board: [vec![Object::Empty; area], vec![Object::Wall]].concat(),
            room,
            grid,
            hope,
            to_goal,
        }
    }

    /// With `to_the_end` it goes on through every position that is not dead, to show that there are few enough.
    pub fn run(mut self, to_the_end: bool, budget: &mut Budget) -> Result<Option<Way>, Exhausted> {
        budget.spend(1 + self.room.floor.area() as u64 * N as u64 / 8)?;
        if !self.hope.is_alive(things(&self.positions.clone())) {
            return Ok(None);
        }
        let mut best: Option<(u32, u32, usize)> = None;
        let mut position = Vec::new();
        let mut bound = 0;
        while bound < self.open.len()
            && (to_the_end || best.is_none_or(|(moves, ..)| moves as usize > bound))
        {
            let Some((id, moves)) = self.open[bound].pop() else {
                self.open[bound] = Vec::new();
                bound += 1;
                continue;
            };
            if moves > self.arrivals[id as usize].moves {
                continue;
            }
            position.clear();
            position.extend_from_slice(&self.positions[id as usize * self.stride..][..self.stride]);
            let before = self.arrivals.len();
            if let Some((steps, goal)) = self.expand(id, &position, bound) {
                best = best.filter(|&(least, ..)| least <= moves + steps).or(Some((
                    moves + steps,
                    id,
                    goal,
                )));
            }
            let size = 1 + (N * self.stride) as u64 / 48;
            budget.spend(
                (self.arrivals.len() - before) as u64 * size
                    + N as u64 / 4
                    + std::mem::take(&mut self.hope.effort) / 16,
            )?;
            // The table and the open lists take up to 24 bytes more for each, and pruning has its share.
            let bytes_each =
                4 * self.stride as u64 + 36 + self.hope.memory() / self.arrivals.len() as u64;
            budget.hold(self.arrivals.len(), bytes_each)?;
        }
        Ok(best.map(|(_, last, goal)| {
            let line =
                std::iter::successors(Some(last), |&id| Some(self.arrivals[id as usize].parent))
                    .take_while(|&id| id != 0);
            let mut pushes: Vec<_> = line
                .map(|id| {
                    (
                        self.positions[id as usize * self.stride] as usize,
                        self.arrivals[id as usize].direction,
                    )
                })
                .collect();
            pushes.reverse();
            Way { pushes, goal }
        }))
    }

    /// Tries every push that the player can walk to. Gives the steps to the nearest goal, if one can be walked to.
    fn expand(&mut self, id: u32, position: &[Thing], bound: usize) -> Option<(u32, usize)> {
        let (mut free, mut boxes) = (self.hope.open, Bits::EMPTY);
        for (cell, object) in things(position) {
            self.board[cell] = object;
            free.remove(cell);
            boxes.0[cell / 64] |= u64::from(object.is_box()) << (cell % 64);
        }
        let mut layer = Bits::from_iter([position[0] as usize]);
        let mut steps = 0;
        let mut child = Vec::with_capacity(self.stride);
        // A longer walk to a push could never beat walking to the goal.
        let goal = loop {
            let goal = self.room.goals.iter().find(|&&goal| layer.contains(goal));
            if layer.is_empty() || goal.is_some() {
                break goal.map(|&goal| (steps, goal));
            }
            steps += 1;
            for direction in Direction::ALL {
                for first in (self.grid.shift(layer, direction) & boxes).iter() {
                    child.clear();
                    child.extend_from_slice(position);
                    if self.push(&mut child, first, direction) {
                        self.add(
                            &child,
                            Arrival {
                                parent: id,
                                moves: self.arrivals[id as usize].moves + steps,
                                direction,
                            },
                            bound,
                        );
                    }
                }
            }
            free -= layer;
            layer = self.grid.grow(layer) & free;
        };
        things(position).for_each(|(cell, _)| self.board[cell] = Object::Empty);
        goal
    }

    #[inline]
    fn beside(&self, cell: usize, direction: Direction) -> usize {
        usize::from(self.next[cell][direction as usize]).min(self.board.len() - 1)
    }

    /// Pushes the chain that starts in `first`. False if it is blocked or leaves a dead position.
    fn push(&mut self, position: &mut [Thing], first: usize, direction: Direction) -> bool {
        let (mut front, mut beyond) = (first, self.beside(first, direction));
        while self.board[beyond].is_box() {
            (front, beyond) = (beyond, self.beside(beyond, direction));
        }
        let opens = match self.board[beyond] {
            Object::Empty if self.room.floor[beyond].takes_boxes() => false,
            Object::Lock(value) if self.board[front] == Object::Number(value) => true,
            _ => return false,
        };
        position[0] = first as u32;
        let mut has_changed = opens;
        let mut to = beyond;
        if opens {
            replace(position, beyond, GONE);
        }
        while to != first {
            let from = self.beside(to, direction.opposite());
            replace(
                position,
                from,
                if opens && to == beyond { GONE } else { pack(to, self.board[from]) },
            );
            has_changed |= !self.hope.is_same_range(from, to);
            to = from;
        }
        while let Some((cells, result)) = self.next_equation(position) {
            cells
                .into_iter()
                .zip(Object::collapsed(result))
                .for_each(|(cell, object)| replace(position, cell, pack(cell, object)));
            has_changed = true;
        }
        position[1..].sort_unstable();
        !has_changed || self.hope.is_alive(things(position))
    }

    #[inline]
    fn next_equation(&self, position: &[Thing]) -> Option<([usize; 3], i32)> {
        let object = |cell: usize| {
            position[1..]
                .iter()
                .find(|&&thing| (thing >> 8) as usize == cell)
                .map_or(Object::Empty, |&thing| unpack(thing).1)
        };
        let mut first = None;
        for &thing in position[1..].iter().filter(|&&thing| (100..104).contains(&(thing as u8))) {
            let (cell, sign) = unpack(thing);
            for (is_across, on) in [(false, Direction::Down), (true, Direction::Right)] {
                let cells = [self.beside(cell, on.opposite()), cell, self.beside(cell, on)];
                if let left @ Object::Number(_) = object(cells[0])
                    && let Some((.., result)) = Object::equation([left, sign, object(cells[2])])
                {
                    let found = ((thing as u8, is_across, cell), cells, result);
                    first = Some(first.map_or(found, |first| found.min(first)));
                }
            }
        }
        first.map(|(_, cells, result)| (cells, result))
    }

    fn add(&mut self, position: &[Thing], arrival: Arrival, bound: usize) {
        let stored = |&id: &u32| &self.positions[id as usize * self.stride..][..self.stride];
        let is_same = |id: &u32| stored(id).iter().zip(position).all(|(a, b)| a == b);
        let id = match self.seen.entry(FxBuildHasher.hash_one(position), is_same, |id| {
            FxBuildHasher.hash_one(stored(id))
        }) {
            Entry::Occupied(twin) if self.arrivals[*twin.get() as usize].moves <= arrival.moves => {
                return;
            }
            Entry::Occupied(twin) => {
                self.arrivals[*twin.get() as usize] = arrival;
                *twin.get()
            }
            Entry::Vacant(place) => {
                let id = *place.insert(self.arrivals.len() as u32).get();
                self.arrivals.push(arrival);
                self.positions.extend_from_slice(position);
                id
            }
        };
        let bound = bound.max((arrival.moves + self.to_goal[position[0] as usize]) as usize);
        if self.open.len() <= bound {
            self.open.resize_with(bound + 1, Vec::new);
        }
        self.open[bound].push((id, arrival.moves));
    }
}

#[inline]
fn replace(position: &mut [Thing], cell: usize, new: Thing) {
    for thing in &mut position[1..] {
        *thing = if (*thing >> 8) as usize == cell { new } else { *thing };
    }
}
