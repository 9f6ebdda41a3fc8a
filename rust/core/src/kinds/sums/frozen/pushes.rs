//! The moves of the search: every push that the player can walk to, played on a packed position.

use super::hope::Hope;
use super::room::Room;
use super::thing::{GONE, Thing, cell_of, object_at, object_of, pack, replace, things};
use crate::basics::Direction;
use crate::basics::bit_grid::BitGrid;
use crate::basics::bits::{Bits, ones};
use crate::kinds::sums::pieces::{Object, Sign};

/// The way to the nearest goal that needs no push.
pub struct Walk {
    pub steps: u32,
    pub goal: usize,
}

/// The cells of a position's numbers and signs.
#[derive(Clone, Copy)]
struct Boxes<const N: usize> {
    numbers: Bits<N>,
    signs: Bits<N>,
}

/// A row of boxes that can be pushed.
struct Chain {
    /// The box that the player touches.
    first: usize,
    /// The box at the far end, and the cell that it moves into.
    front: usize,
    beyond: usize,
    opens_lock: bool,
}

/// Of several equations, the least fires first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Equation {
    sign: Sign,
    is_across: bool,
    cells: [usize; 3],
    result: i32,
}

pub struct Pushes<'a, const N: usize> {
    pub room: &'a Room,
    pub hope: Hope<N>,
    /// The steps from each cell to a goal if only walls were in the way.
    pub to_goal: Vec<u32>,
    grid: BitGrid<N>,
    /// For each cell and direction, the next cell. Any wall is the cell past the last.
    next: Vec<[u16; 4]>,
    /// The cells without a wall whose floor takes boxes.
    roomy: Bits<N>,
    goals: Bits<N>,
    /// The objects of the position being expanded, and then a wall.
    board: Vec<Object>,
    /// For each cell with a thing in it, that thing's place in the position.
    places: Vec<u16>,
    child: Vec<Thing>,
    /// Whether dead positions are dropped.
    judges: bool,
}

impl<'a, const N: usize> Pushes<'a, N> {
    pub fn new(room: &'a Room) -> Self {
        let area = room.floor.area();
        let grid = BitGrid::new(room.floor.width(), room.floor.height());
        let hope = Hope::new(room);
        let goals: Bits<N> = room.goals.iter().copied().collect();
        let mut to_goal = vec![0; area];
        let mut reached = goals;
        for steps in 1.. {
            let layer = (grid.grow(reached) & hope.open) - reached;
            if layer.is_empty() {
                break;
            }
            for cell in layer.iter() {
                to_goal[cell] = steps;
            }
            reached |= layer;
        }
        let neighbors = |cell| Direction::ALL.map(|to| room.next(cell, to).unwrap_or(area) as u16);
        Self {
            next: (0..area).map(neighbors).collect(),
            roomy: hope.open.iter().filter(|&cell| room.floor[cell].takes_boxes()).collect(),
            board: [vec![Object::Empty; area], vec![Object::Wall]].concat(),
            places: vec![0; area],
            child: Vec::new(),
            judges: true,
            room,
            hope,
            to_goal,
            grid,
            goals,
        }
    }

    /// Keeps dead positions too, for a search that has a cheaper way to avoid them.
    pub fn without_judging(self) -> Self {
        Self { judges: false, ..self }
    }

    /// The position that the room starts in.
    pub fn start(&self) -> Vec<Thing> {
        let mut position = vec![self.room.player as Thing];
        let objects = self.room.objects.values().iter().enumerate();
        position.extend(objects.map(|(cell, &object)| pack(cell, object)).filter(|&it| it != GONE));
        position[1..].sort_unstable();
        position
    }

    /// Shows `on_push` each live position after one push, with the steps to it, the push's direction and
    /// the steps that are left at least. Gives the walk to a goal, if there is one.
    #[inline]
    pub fn expand(
        &mut self,
        position: &[Thing],
        mut on_push: impl FnMut(&[Thing], u32, Direction, u32),
    ) -> Option<Walk> {
        let (boxes, locks) = self.lay_out(position);
        let all_boxes = boxes.numbers | boxes.signs;
        let may_yield = self.roomy | all_boxes | locks;
        let movable =
            Direction::ALL.map(|to| all_boxes & self.grid.shift(may_yield, to.opposite()));
        let mut child = std::mem::take(&mut self.child);
        let mut unvisited = self.hope.open - all_boxes - locks;
        // The cells that the player reaches in exactly `steps` steps.
        let mut layer = Bits::only(cell_of(position[0]));
        let mut steps = 0;
        // A longer walk to a push could never beat walking to the goal.
        while !layer.is_empty() && !layer.intersects(&self.goals) {
            steps += 1;
            let firsts = Direction::ALL.map(|to| self.grid.shift(layer, to) & movable[to as usize]);
            // Most layers touch no box, and one test of this mask finds that out.
            let mut sides = 0;
            for (side, cells) in firsts.iter().enumerate() {
                sides |= u64::from(!cells.is_empty()) << side;
            }
            for direction in ones(sides).map(|side| Direction::ALL[side % 4]) {
                for first in firsts[direction as usize].iter() {
                    let Some(chain) = self.chain(first, direction) else { continue };
                    child.clear();
                    child.extend_from_slice(position);
                    if self.push(&mut child, boxes, &chain, direction) {
                        on_push(&child, steps, direction, self.to_goal[first]);
                    }
                }
            }
            unvisited -= layer;
            layer = self.grid.grow(layer) & unvisited;
        }
        self.child = child;
        for cell in (all_boxes | locks).iter() {
            self.board[cell] = Object::Empty;
        }
        let &goal = self.room.goals.iter().find(|&&goal| layer.contains(goal))?;
        Some(Walk { steps, goal })
    }

    /// Puts a position on the board, and gives the cells of its boxes and locks.
    #[inline]
    fn lay_out(&mut self, position: &[Thing]) -> (Boxes<N>, Bits<N>) {
        let mut boxes = Boxes { numbers: Bits::EMPTY, signs: Bits::EMPTY };
        let mut locks = Bits::EMPTY;
        for ((cell, object), place) in things(position).zip(1..) {
            self.board[cell] = object;
            self.places[cell] = place;
            boxes.numbers.insert_if(cell, matches!(object, Object::Number(_)));
            boxes.signs.insert_if(cell, matches!(object, Object::Sign(_)));
            locks.insert_if(cell, matches!(object, Object::Lock(_)));
        }
        (boxes, locks)
    }

    #[inline]
    fn beside(&self, cell: usize, direction: Direction) -> usize {
        usize::from(self.next[cell][direction as usize])
    }

    /// The row of boxes that starts in `first`, unless it is blocked.
    #[inline]
    fn chain(&self, first: usize, direction: Direction) -> Option<Chain> {
        let (mut front, mut beyond) = (first, self.beside(first, direction));
        while self.board[beyond].is_box() {
            (front, beyond) = (beyond, self.beside(beyond, direction));
        }
        let opens_lock = match self.board[beyond] {
            Object::Empty if self.room.floor[beyond].takes_boxes() => false,
            Object::Lock(value) if self.board[front] == Object::Number(value) => true,
            _ => return None,
        };
        Some(Chain { first, front, beyond, opens_lock })
    }

    /// Pushes a chain, and says whether the position is still alive.
    #[inline]
    fn push(
        &mut self,
        position: &mut [Thing],
        before: Boxes<N>,
        chain: &Chain,
        direction: Direction,
    ) -> bool {
        position[0] = chain.first as Thing;
        let mut after = before;
        let mut needs_judging = chain.opens_lock;
        // Each box moves on, from the front one back.
        let mut to = chain.beyond;
        while to != chain.first {
            let from = self.beside(to, direction.opposite());
            position[usize::from(self.places[from])] ^= (from ^ to) as Thing;
            let both = Bits::only(from) | Bits::only(to);
            after.numbers -= both;
            after.signs -= both;
            after.numbers.insert_if(to, before.numbers.contains(from));
            after.signs.insert_if(to, before.signs.contains(from));
            needs_judging |= !self.hope.is_same_range(from, to);
            to = from;
        }
        if chain.opens_lock {
            position[usize::from(self.places[chain.front])] = GONE;
            position[usize::from(self.places[chain.beyond])] = GONE;
        }
        if self.has_sign_between_numbers(after) {
            needs_judging |= self.fire_equations(position);
        }
        if !position[1..].is_sorted() {
            position[1..].sort_unstable();
        }
        !(needs_judging && self.judges) || self.hope.is_alive(things(position))
    }

    #[inline]
    fn has_sign_between_numbers(&self, Boxes { numbers, signs }: Boxes<N>) -> bool {
        let between =
            |on: Direction| self.grid.shift(numbers, on) & self.grid.shift(numbers, on.opposite());
        signs.intersects(&(between(Direction::Down) | between(Direction::Right)))
    }

    /// Says whether any fired.
    fn fire_equations(&self, position: &mut [Thing]) -> bool {
        let mut has_fired = false;
        while let Some(Equation { cells, result, .. }) = self.next_equation(position) {
            for (cell, object) in cells.into_iter().zip(Object::collapsed(result)) {
                replace(position, cell, object);
            }
            has_fired = true;
        }
        has_fired
    }

    fn next_equation(&self, position: &[Thing]) -> Option<Equation> {
        let mut first: Option<Equation> = None;
        for &thing in &position[1..] {
            let Object::Sign(sign) = object_of(thing) else { continue };
            let cell = cell_of(thing);
            for on in [Direction::Down, Direction::Right] {
                let cells = [self.beside(cell, on.opposite()), cell, self.beside(cell, on)];
                if let Object::Number(left) = object_at(position, cells[0])
                    && let Object::Number(right) = object_at(position, cells[2])
                    && let Some(result) = sign.apply(left, right)
                {
                    let found = Equation { sign, is_across: on == Direction::Right, cells, result };
                    if first.as_ref().is_none_or(|first| found < *first) {
                        first = Some(found);
                    }
                }
            }
        }
        first
    }
}
