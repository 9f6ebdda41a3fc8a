//! Whether a room could still be won, judged in a relaxed game that can only be easier.
//!
//! In that game boxes pass through each other and through locks, and the player stands wherever a push
//! needs. So each box is just its value and the cells that it could ever reach. Boxes are still used up by
//! equations and locks. A position that cannot win even then is dead.

use rustc_hash::FxHashMap;

use super::cost;
use super::room::Room;
use super::thing::pack;
use crate::basics::Direction;
use crate::basics::bit_grid::BitGrid;
use crate::basics::bits::Bits;
use crate::kinds::sums::pieces::{Object, Sign};

/// A judgement that takes more steps than this, as a rule, gives up, and counts the position as alive.
const MOST_STEPS: u32 = 3000;

/// The steps that using up some boxes counts for. Trying an equation is one.
const STEPS_TO_USE: u32 = 4;

/// A box, and the cells that it could reach.
#[derive(Clone, Copy)]
pub struct Loose<const N: usize> {
    object: Object,
    pub range: Bits<N>,
}

#[derive(Clone, Copy)]
pub struct Lock {
    pub cell: usize,
    pub value: u8,
}

/// The items but for those at some places.
pub fn without<T: Copy>(items: &[T], places: &[usize]) -> Vec<T> {
    let kept = items.iter().enumerate().filter(|(place, _)| !places.contains(place));
    kept.map(|(_, &item)| item).collect()
}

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
    pub most_steps: u32,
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
            most_steps: MOST_STEPS,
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
        self.known.len() as u64 * cost::judgement_bytes(self.longest_signature)
    }

    /// Judges the boxes and locks of a position. Positions with the same ranges share the answer.
    pub fn is_alive(&mut self, things: impl Iterator<Item = (usize, Object)> + Clone) -> bool {
        self.signature.clear();
        self.signature.extend(things.clone().map(|(cell, object)| {
            let place = if object.is_box() { self.range_of[cell].into() } else { cell };
            pack(place, object)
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

    pub fn loosen(
        &self,
        things: impl Iterator<Item = (usize, Object)>,
    ) -> (Vec<Loose<N>>, Vec<Lock>) {
        let (mut boxes, mut locks) = (Vec::new(), Vec::new());
        for (cell, object) in things {
            if let Object::Lock(value) = object {
                locks.push(Lock { cell, value });
            } else if object.is_box() {
                boxes.push(Loose { object, range: self.ranges[usize::from(self.range_of[cell])] });
            }
        }
        (boxes, locks)
    }

    pub fn can_win(&mut self, boxes: &[Loose<N>], locks: &[Lock]) -> bool {
        let mut steps = 0;
        let can_win = self.wins(boxes, locks, &mut steps);
        self.effort += u64::from(steps) * N as u64;
        can_win
    }

    fn wins(&self, boxes: &[Loose<N>], locks: &[Lock], steps: &mut u32) -> bool {
        *steps += STEPS_TO_USE;
        // Locks only ever open, so the player's ground is the same from any cell walked to.
        let within = self.open - locks.iter().map(|lock| lock.cell).collect();
        let ground = self.grid.fill(Bits::only(self.player), within, |_| false);
        ground.intersects(&self.goals) || self.wins_by_boxes(boxes, locks, steps)
    }

    fn wins_by_boxes(&self, boxes: &[Loose<N>], locks: &[Lock], steps: &mut u32) -> bool {
        !locks.is_empty()
            && (self.wins_by_a_key(boxes, locks, steps)
                || self.wins_by_an_equation(boxes, locks, steps))
    }

    fn wins_by_a_key(&self, boxes: &[Loose<N>], locks: &[Lock], steps: &mut u32) -> bool {
        for (key_place, key) in boxes.iter().enumerate() {
            for (lock_place, lock) in locks.iter().enumerate() {
                let arrives = |to: Direction| {
                    self.grid.shift(key.range & self.backed[to as usize], to).contains(lock.cell)
                };
                if key.object == Object::Number(lock.value)
                    && Direction::ALL.into_iter().any(arrives)
                    && self.wins(
                        &without(boxes, &[key_place]),
                        &without(locks, &[lock_place]),
                        steps,
                    )
                {
                    return true;
                }
            }
        }
        false
    }

    fn wins_by_an_equation(&self, boxes: &[Loose<N>], locks: &[Lock], steps: &mut u32) -> bool {
        let numbers = || {
            boxes.iter().enumerate().filter_map(|(place, loose)| match loose.object {
                Object::Number(value) => Some((place, value)),
                _ => None,
            })
        };
        for (middle, loose) in boxes.iter().enumerate() {
            let Object::Sign(sign) = loose.object else { continue };
            for (first, left) in numbers() {
                for (last, right) in numbers().filter(|&(last, _)| last != first) {
                    *steps += 1;
                    if *steps > self.most_steps {
                        return true;
                    }
                    if let Some(result) = sign.apply(left, right)
                        && let Some(rest) = self.fired(boxes, [first, middle, last], result)
                    {
                        *steps += STEPS_TO_USE;
                        if self.wins_by_boxes(&rest, locks, steps) {
                            return true;
                        }
                    }
                }
            }
        }
        false
    }

    /// The boxes after those at three places fire, if they can be brought into line.
    fn fired(&self, boxes: &[Loose<N>], line: [usize; 3], result: i32) -> Option<Vec<Loose<N>>> {
        let [left, sign, right] = line.map(|place| boxes[place].range);
        // Where the sign could stand, in a column and in a row.
        let [down, across] = [Direction::Down, Direction::Right]
            .map(|on| sign & self.grid.shift(left, on) & self.grid.shift(right, on.opposite()));
        if (down | across).is_empty() {
            return None;
        }
        let mut rest = without(boxes, &line);
        let object = Object::Number(result.unsigned_abs() as u8);
        rest.push(Loose { object, range: self.range_from(down | across) });
        if result < 0 {
            let cells =
                self.grid.shift(down, Direction::Up) | self.grid.shift(across, Direction::Left);
            rest.push(Loose { object: Object::Sign(Sign::Minus), range: self.range_from(cells) });
        }
        Some(rest)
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
