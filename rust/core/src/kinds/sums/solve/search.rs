//! The fewest moves to a room's goals: A* over pushes, with the walk before each push in its cost.

use std::ops::RangeInclusive;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::hope::Hope;
use super::room::Room;
use super::thing::code;
use crate::basics::bit_grid::BitGrid;
use crate::basics::bits::{Bits, ones};
use crate::basics::{Budget, Direction, Exhausted};
use crate::kinds::sums::pieces::{Object, Sign};

/// The code of a box or lock, above its cell. A position is the player's cell and then these, sorted, so
/// a push seldom changes their order.
type Thing = u32;

/// Fills the places of things that have been used up, and sorts last.
const GONE: Thing = Thing::MAX;
/// Stands for a wall where a cell is expected.
const NO_CELL: u16 = u16::MAX;

#[inline]
fn cell_of(thing: Thing) -> usize {
    usize::from(thing as u16)
}

#[inline]
fn unpack(thing: Thing) -> (usize, Object) {
    let object = match (thing >> 16) as u8 {
        value @ ..100 => Object::Number(value),
        sign @ 100..128 => Object::Sign(Sign::ALL[usize::from(sign) % 4]),
        lock => Object::Lock(lock - 128),
    };
    (cell_of(thing), object)
}

#[inline]
fn pack(cell: usize, object: Object) -> Thing {
    if object == Object::Empty { GONE } else { u32::from(code(object)) << 16 | cell as u32 }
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
    /// Each position with half of its hash, which spares a look at the others and at all when it grows.
    seen: HashTable<(u32, u32)>,
    /// Positions and their moves, by the bound on their whole length.
    open: Vec<Vec<(u32, u32)>>,
    /// The objects of the position being expanded. The last entry is for `NO_CELL`.
    board: Vec<Object>,
    /// For each cell with a thing in it, that thing's place in the position.
    places: Vec<u16>,
    numbers: Bits<N>,
    signs: Bits<N>,
    /// The cells without a wall whose floor takes boxes.
    roomy: Bits<N>,
    goals: Bits<N>,
    child: Vec<Thing>,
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
        let mut positions: Vec<Thing> = [room.player as u32]
            .into_iter()
            .chain(movable.map(|(cell, &object)| pack(cell, object)))
            .collect();
        positions[1..].sort_unstable();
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
            places: vec![0; area],
            numbers: Bits::EMPTY,
            signs: Bits::EMPTY,
            roomy: hope.open.iter().filter(|&cell| room.floor[cell].takes_boxes()).collect(),
            goals: room.goals.iter().copied().collect(),
            child: Vec::new(),
            room,
            grid,
            hope,
            to_goal,
        }
    }

    /// If the fewest moves are among `explore`, it goes on through every position that is not dead, to
    /// show that there are few enough.
    pub fn run(
        mut self,
        explore: Option<&RangeInclusive<u32>>,
        budget: &mut Budget,
    ) -> Result<Option<Way>, Exhausted> {
        budget.spend(1 + self.room.floor.area() as u64 * N as u64 / 8)?;
        if !self.hope.is_alive(things(&self.positions.clone())) {
            return Ok(None);
        }
        let mut best: Option<(u32, u32, usize)> = None;
        let mut position = Vec::new();
        let mut bound = 0;
        while bound < self.open.len()
            && best.is_none_or(|(moves, ..)| {
                moves as usize > bound || explore.is_some_and(|explore| explore.contains(&moves))
            })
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
            // The table and the open lists take up to 32 bytes more for each, and pruning has its share.
            let bytes_each =
                4 * self.stride as u64 + 44 + self.hope.memory() / self.arrivals.len() as u64;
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
        let (mut numbers, mut signs, mut locks) = (Bits::EMPTY, Bits::EMPTY, Bits::EMPTY);
        for ((cell, object), place) in things(position).zip(1..) {
            (self.board[cell], self.places[cell]) = (object, place);
            numbers.insert_if(cell, matches!(object, Object::Number(_)));
            signs.insert_if(cell, matches!(object, Object::Sign(_)));
            locks.insert_if(cell, matches!(object, Object::Lock(_)));
        }
        (self.numbers, self.signs) = (numbers, signs);
        let boxes = numbers | signs;
        let mut free = self.hope.open - boxes - locks;
        let may_yield = self.roomy | boxes | locks;
        let movable = Direction::ALL.map(|to| boxes & self.grid.shift(may_yield, to.opposite()));
        let mut layer = Bits::only(position[0] as usize);
        let (before, mut steps) = (self.arrivals[id as usize].moves, 0);
        let mut child = std::mem::take(&mut self.child);
        // A longer walk to a push could never beat walking to the goal.
        while !layer.is_empty() && !layer.intersects(&self.goals) {
            steps += 1;
            let firsts = Direction::ALL.map(|to| self.grid.shift(layer, to) & movable[to as usize]);
            let sides =
                (0..4).fold(0, |sides, side| sides | u64::from(!firsts[side].is_empty()) << side);
            for direction in ones(sides).map(|side| Direction::ALL[side % 4]) {
                for first in firsts[direction as usize].iter() {
                    child.clear();
                    child.extend_from_slice(position);
                    if self.push(&mut child, first, direction) {
                        self.add(
                            &child,
                            Arrival { parent: id, moves: before + steps, direction },
                            bound,
                        );
                    }
                }
            }
            free -= layer;
            layer = self.grid.grow(layer) & free;
        }
        self.child = child;
        (boxes | locks).iter().for_each(|cell| self.board[cell] = Object::Empty);
        self.room.goals.iter().find(|&&goal| layer.contains(goal)).map(|&goal| (steps, goal))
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
        let (mut numbers, mut signs) = (self.numbers, self.signs);
        let mut to = beyond;
        while to != first {
            let from = self.beside(to, direction.opposite());
            let thing = &mut position[usize::from(self.places[from])];
            *thing ^= (from ^ to) as u32;
            let moved = Bits::only(from) | Bits::only(to);
            numbers -= moved;
            signs -= moved;
            numbers.insert_if(to, self.numbers.contains(from));
            signs.insert_if(to, self.signs.contains(from));
            has_changed |= !self.hope.is_same_range(from, to);
            to = from;
        }
        if opens {
            [front, beyond]
                .into_iter()
                .for_each(|cell| position[usize::from(self.places[cell])] = GONE);
        }
        let flanked =
            |on: Direction| self.grid.shift(numbers, on) & self.grid.shift(numbers, on.opposite());
        let may_fire = signs.intersects(&(flanked(Direction::Down) | flanked(Direction::Right)));
        while may_fire && let Some((cells, result)) = self.next_equation(position) {
            cells
                .into_iter()
                .zip(Object::collapsed(result))
                .for_each(|(cell, object)| replace(position, cell, pack(cell, object)));
            has_changed = true;
        }
        if !position[1..].is_sorted() {
            position[1..].sort_unstable();
        }
        !has_changed || self.hope.is_alive(things(position))
    }

    #[inline]
    fn next_equation(&self, position: &[Thing]) -> Option<([usize; 3], i32)> {
        let object = |cell: usize| {
            position[1..]
                .iter()
                .find(|&&thing| cell_of(thing) == cell)
                .map_or(Object::Empty, |&thing| unpack(thing).1)
        };
        let mut first = None;
        for &thing in position[1..].iter().filter(|&&thing| (100..104).contains(&(thing >> 16))) {
            let (cell, sign) = unpack(thing);
            for (is_across, on) in [(false, Direction::Down), (true, Direction::Right)] {
                let cells = [self.beside(cell, on.opposite()), cell, self.beside(cell, on)];
                if let left @ Object::Number(_) = object(cells[0])
                    && let Some((.., result)) = Object::equation([left, sign, object(cells[2])])
                {
                    let found = ((thing >> 16, is_across, cell), cells, result);
                    first = Some(first.map_or(found, |first| found.min(first)));
                }
            }
        }
        first.map(|(_, cells, result)| (cells, result))
    }

    fn add(&mut self, position: &[Thing], arrival: Arrival, bound: usize) {
        let hash = hash_of(position);
        let whole = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let is_same = |&(id, other): &(u32, u32)| {
            let stored = &self.positions[id as usize * self.stride..][..self.stride];
            other == hash
                && stored.iter().zip(position).fold(0, |differ, (a, b)| differ | a ^ b) == 0
        };
        let id = match self.seen.entry(whole(hash), is_same, |&(_, hash)| whole(hash)) {
            Entry::Occupied(twin) => {
                let id = twin.get().0;
                if self.arrivals[id as usize].moves <= arrival.moves {
                    return;
                }
                self.arrivals[id as usize] = arrival;
                id
            }
            Entry::Vacant(place) => {
                let id = place.insert((self.arrivals.len() as u32, hash)).get().0;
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

/// It reads word by word, as the position was just written. Wider reads would wait for those writes.
#[inline]
fn hash_of(position: &[Thing]) -> u32 {
    let mix = |hash: u64, &thing: &Thing| {
        (hash.rotate_left(23) ^ u64::from(thing)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    (position.iter().fold(0, mix) >> 32) as u32
}

#[inline]
fn replace(position: &mut [Thing], cell: usize, new: Thing) {
    for thing in &mut position[1..] {
        *thing = if cell_of(*thing) == cell { new } else { *thing };
    }
}
