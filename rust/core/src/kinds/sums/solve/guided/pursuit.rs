//! A best-first search for one aim. It follows the aim's own boxes, and pushes others only when it must.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::aims::Aim;
use super::ground::{Field, NEVER, least_sum};
use crate::basics::seen::{Link, Seen, StateId};
use crate::basics::{Budget, Direction, Exhausted};
use crate::kinds::sums::frozen::pushes::{Pushes, Walk};
use crate::kinds::sums::frozen::room::Room;
use crate::kinds::sums::frozen::search::Push;
use crate::kinds::sums::frozen::thing::{Thing, cell_of, object_at, things};

/// What these count for in the order of positions, beside one step of the player: a push of another box,
/// and each time that the same push was tried with the aim's boxes where they are.
const ASIDE: u32 = 6;
const REPEATED: u32 = 12;

/// Where the aim's boxes are.
type Followed = [u16; 3];

#[derive(Clone, Copy)]
struct Arrival {
    followed: Followed,
    direction: Direction,
    moves: u32,
    /// What its pushes of other boxes count for.
    fines: u32,
}

pub enum Outcome {
    /// There is more to try.
    Nothing,
    /// An equation fired or a lock opened, whether or not it was the one aimed at.
    Milestone(StateId),
    /// The player can walk to a goal.
    Crossed { last: StateId, walk: Walk },
    /// Every position was tried.
    Spent,
}

pub struct Pursuit {
    aim: Aim,
    /// What a push that is still to come counts for. More finds a way sooner, and less a shorter one.
    haste: u32,
    seen: Seen<Thing, Arrival>,
    open: BinaryHeap<Reverse<(u32, StateId)>>,
    /// Pushes of other boxes lead to countless positions that are all as near to the aim. Counting the
    /// repeats of each push sends the search to new ground instead.
    tries: FxHashMap<(Followed, u16, Direction), u32>,
    made: Field,
}

impl Pursuit {
    pub fn new(position: &[Thing], aim: Aim, haste: u32) -> Self {
        let followed =
            std::array::from_fn(|it| aim.boxes.get(it).map_or(u16::MAX, |&it| it as u16));
        Self {
            seen: Seen::new(
                position.to_vec(),
                Arrival { followed, direction: Direction::Up, moves: 0, fines: 0 },
            ),
            open: BinaryHeap::from([Reverse((0, 0))]),
            tries: FxHashMap::default(),
            made: aim.ground.nowhere(),
            aim,
            haste,
        }
    }

    pub fn position(&self, id: StateId) -> &[Thing] {
        self.seen.state(id)
    }

    pub fn positions(&self) -> usize {
        self.seen.len()
    }

    pub fn moves_to(&self, id: StateId) -> u32 {
        self.seen.link(id).step.moves
    }

    pub fn pushes_to(&self, last: StateId) -> Vec<Push> {
        let push_to = |id| Push {
            cell: cell_of(self.position(id)[0]),
            direction: self.seen.link(id).step.direction,
        };
        self.seen.path_to(last).into_iter().map(push_to).collect()
    }

    /// Looks at the most promising position.
    pub fn step<const N: usize>(
        &mut self,
        pushes: &mut Pushes<'_, N>,
        budget: &mut Budget,
    ) -> Result<Outcome, Exhausted> {
        let Some(Reverse((_, id))) = self.open.pop() else { return Ok(Outcome::Spent) };
        let position = self.position(id).to_vec();
        // Only equations and locks use things up.
        if things(&position).count() < things(self.position(0)).count() {
            return Ok(Outcome::Milestone(id));
        }
        let (room, before) = (pushes.room, self.seen.link(id).step);
        let to_come_before = self.pushes_left(before.followed);
        let mut children = 0;
        let walk = pushes.expand(&position, |child, steps, direction, to_goal| {
            children += 1;
            let Err(unseen) = self.seen.find(child) else { return };
            let first = cell_of(child[0]);
            let followed = after_push(room, &position, first, direction, before.followed);
            let (to_come, aside) = match followed == before.followed {
                true => (to_come_before, ASIDE),
                false => (self.pushes_left(followed), 0),
            };
            let Some(to_come) = to_come else { return };
            let guess = if self.aim.boxes.is_empty() { 2 * to_goal } else { self.haste * to_come };
            let tries = self.tries.entry((followed, first as u16, direction)).or_default();
            let step = Arrival {
                followed,
                direction,
                moves: before.moves + steps,
                fines: before.fines + aside,
            };
            let child = self.seen.add(unseen, child.iter().copied(), Link { parent: id, step });
            self.open.push(Reverse((step.moves + step.fines + guess + REPEATED * *tries, child)));
            *tries += 1;
        });
        budget.spend(N as u64 + children * (1 + N as u64 / 8 + position.len() as u64 / 48))?;
        Ok(walk.map_or(Outcome::Nothing, |walk| Outcome::Crossed { last: id, walk }))
    }

    /// The pushes that the aim still takes, if it can be reached.
    fn pushes_left(&mut self, followed: Followed) -> Option<u32> {
        let (Aim { ground, onward, .. }, cells) = (&self.aim, followed.map(usize::from));
        let cost = match self.aim.boxes.len() {
            0 => 0,
            1 => onward[cells[0]],
            _ => {
                ground.line_up(cells.map(|cell| ground.pushes_from(cell)), &mut self.made);
                least_sum(&self.made, onward)
            }
        };
        (cost != NEVER).then_some(cost as u32)
    }
}

/// Where some boxes are after the row that starts in `first` is pushed.
fn after_push(
    room: &Room,
    position: &[Thing],
    first: usize,
    direction: Direction,
    before: Followed,
) -> Followed {
    let (mut after, mut cell) = (before, first);
    while object_at(position, cell).is_box()
        && let Some(next) = room.next(cell, direction)
    {
        if let Some(place) = before.iter().position(|&it| usize::from(it) == cell) {
            after[place] = next as u16;
        }
        cell = next;
    }
    after
}
