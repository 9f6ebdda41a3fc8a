//! Whether a room could still be won, judged in a relaxed game that can only be easier.
//!
//! In that game boxes pass through each other and through locks, and the player stands wherever a push
//! needs. So each box is just its value and the cells that it could ever reach. Boxes are still used up by
//! equations and locks. A position that cannot win even then is dead.

use rustc_hash::FxHashMap;

use super::room::Room;
use super::thing::code;
use crate::basics::Direction;
use crate::basics::bit_grid::BitGrid;
use crate::basics::bits::Bits;
use crate::kinds::sums::pieces::{Object, Sign};

/// A judgement that takes more steps than this gives up, and counts the position as alive.
const MOST_STEPS: u32 = 3000;

/// A box, and the cells that it could reach.
pub type Loose<const N: usize> = (Object, Bits<N>);

pub struct Hope<const N: usize> {
    grid: BitGrid<N>,
    /// The cells that are not walls.
    pub open: Bits<N>,
    goals: Bits<N>,
    player: usize,
    /// For each direction, the cells from which a box can be pushed that way, and into a lock that way.
    pushable: [Bits<N>; 4],
    backed: [Bits<N>; 4],
    /// For each cell, which of `ranges` a box there has.
    range_of: Vec<u16>,
    ranges: Vec<Bits<N>>,
    known: FxHashMap<Box<[u32]>, bool>,
    signature: Vec<u32>,
    longest_signature: usize,
    /// Steps since the budget was last charged.
    pub effort: u64,
}

impl<const N: usize> Hope<N> {
    pub fn new(room: &Room) -> Self {
        let cells = || (0..room.floor.area()).filter(|&cell| room.objects[cell] != Object::Wall);
        let backed = Direction::ALL.map(|to| {
            cells().filter(|&cell| room.next(cell, to.opposite()).is_some()).collect::<Bits<N>>()
        });
        let has_room = |cell: usize, to| {
            room.next(cell, to).is_some_and(|next| room.floor[next].takes_boxes())
        };
        let mut hope = Self {
            grid: BitGrid::new(room.floor.width(), room.floor.height()),
            open: cells().collect(),
            goals: room.goals.iter().copied().collect(),
            player: room.player,
            pushable: Direction::ALL
                .map(|to| backed[to as usize].iter().filter(|&cell| has_room(cell, to)).collect()),
            backed,
            range_of: vec![0; room.floor.area()],
            ranges: Vec::new(),
            known: FxHashMap::default(),
            signature: Vec::new(),
            longest_signature: 0,
            effort: 0,
        };
        let mut numbers = FxHashMap::default();
        for cell in cells() {
            let range = hope.range_from(Bits::only(cell));
            hope.range_of[cell] = *numbers.entry(range).or_insert_with(|| {
                hope.ranges.push(range);
                hope.ranges.len() as u16 - 1
            });
        }
        hope
    }

    /// Whether a box that moves between two cells keeps all its prospects.
    #[inline]
    pub fn is_same_range(&self, a: usize, b: usize) -> bool {
        self.range_of[a] == self.range_of[b]
    }

    pub fn memory(&self) -> u64 {
        self.known.len() as u64 * (64 + 4 * self.longest_signature as u64)
    }

    /// Judges the boxes and locks of a position. Positions with the same ranges share the answer.
    pub fn is_alive(&mut self, things: impl Iterator<Item = (usize, Object)> + Clone) -> bool {
        self.signature.clear();
        self.signature.extend(things.clone().map(|(cell, object)| {
            let place = if object.is_box() { self.range_of[cell].into() } else { cell as u32 };
            u32::from(code(object)) << 16 | place
        }));
        self.signature.sort_unstable();
        if let Some(&is_alive) = self.known.get(&self.signature[..]) {
            return is_alive;
        }
        let (boxes, locks) = self.loosen(things);
        let is_alive = self.can_win(&boxes, &locks);
        self.longest_signature = self.longest_signature.max(self.signature.len());
        self.known.insert(self.signature[..].into(), is_alive);
        is_alive
    }

    /// The boxes with their ranges, and the locks with their cells.
    pub fn loosen(
        &self,
        things: impl Iterator<Item = (usize, Object)> + Clone,
    ) -> (Vec<Loose<N>>, Vec<(usize, u8)>) {
        let boxes = things.clone().filter(|(_, object)| object.is_box());
        let locks = things.filter_map(|(cell, object)| {
            if let Object::Lock(value) = object { Some((cell, value)) } else { None }
        });
        (
            boxes
                .map(|(cell, object)| (object, self.ranges[usize::from(self.range_of[cell])]))
                .collect(),
            locks.collect(),
        )
    }

    pub fn can_win(&mut self, boxes: &[Loose<N>], locks: &[(usize, u8)]) -> bool {
        let mut steps = 0;
        let can_win = self.open_locks(boxes, locks, &mut steps);
        self.effort += u64::from(steps) * N as u64;
        can_win
    }

    /// The cells open to the player. Locks only ever open, so this is the same from any cell walked to.
    fn ground(&self, locks: &[(usize, u8)]) -> Bits<N> {
        let within = self.open - locks.iter().map(|&(cell, _)| cell).collect();
        self.grid.fill(Bits::only(self.player), within, |_| false)
    }

    fn open_locks(&self, boxes: &[Loose<N>], locks: &[(usize, u8)], steps: &mut u32) -> bool {
        *steps += 4;
        self.ground(locks).intersects(&self.goals) || self.use_boxes(boxes, locks, steps)
    }

    fn use_boxes(&self, boxes: &[Loose<N>], locks: &[(usize, u8)], steps: &mut u32) -> bool {
        let without = |used: &[usize]| {
            boxes
                .iter()
                .enumerate()
                .filter(|(index, _)| !used.contains(index))
                .map(|(_, &other)| other)
                .collect::<Vec<_>>()
        };
        let numbers = || {
            boxes.iter().enumerate().filter_map(|(index, &(object, range))| {
                if let Object::Number(value) = object { Some((index, value, range)) } else { None }
            })
        };
        for (key, value, range) in numbers() {
            for (lock, &(cell, _)) in locks.iter().enumerate().filter(|(_, lock)| lock.1 == value) {
                let arrives = Direction::ALL
                    .into_iter()
                    .any(|to| self.grid.shift(range & self.backed[to as usize], to).contains(cell));
                if arrives
                    && self.open_locks(
                        &without(&[key]),
                        &[&locks[..lock], &locks[lock + 1..]].concat(),
                        steps,
                    )
                {
                    return true;
                }
            }
        }
        for (middle, &(object, sign_range)) in
            boxes.iter().enumerate().filter(|_| !locks.is_empty())
        {
            let Object::Sign(sign) = object else { continue };
            for (first, left, left_range) in numbers() {
                for (last, right, right_range) in numbers().filter(|&(last, ..)| last != first) {
                    *steps += 1;
                    if *steps > MOST_STEPS {
                        return true;
                    }
                    let Some(result) = sign.apply(left, right) else { continue };
                    let [down, across] = [Direction::Down, Direction::Right].map(|on| {
                        sign_range
                            & self.grid.shift(left_range, on)
                            & self.grid.shift(right_range, on.opposite())
                    });
                    if (down | across).is_empty() {
                        continue;
                    }
                    let mut rest = without(&[first, middle, last]);
                    rest.push((
                        Object::Number(result.unsigned_abs() as u8),
                        self.range_from(down | across),
                    ));
                    if result < 0 {
                        let cells = self.grid.shift(down, Direction::Up)
                            | self.grid.shift(across, Direction::Left);
                        rest.push((Object::Sign(Sign::Minus), self.range_from(cells)));
                    }
                    *steps += 4;
                    if self.use_boxes(&rest, locks, steps) {
                        return true;
                    }
                }
            }
        }
        false
    }

    fn range_from(&self, mut cells: Bits<N>) -> Bits<N> {
        loop {
            let pushed = Direction::ALL.into_iter().fold(Bits::EMPTY, |all, to| {
                all | self.grid.shift(cells & self.pushable[to as usize], to)
            });
            if (pushed - cells).is_empty() {
                return cells;
            }
            cells |= pushed;
        }
    }
}
