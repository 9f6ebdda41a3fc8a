//! The ways to pull one box while the others stand still. Played backwards, each is a way to push it.

use rustc_hash::FxHashSet;

use crate::basics::{Cell, Direction, Rng};
use crate::kinds::sums::pieces::Object;
use crate::kinds::sums::rules::State;

/// The stances that a search has room for at first.
const USUAL_STANCES: usize = 200;

/// Where the player and the box are.
#[derive(Clone, Copy)]
pub struct Stance {
    pub player: Cell,
    pub load: Cell,
}

impl Stance {
    fn key(self) -> u32 {
        let Self { player, load } = self;
        u32::from_le_bytes([player.x, player.y, load.x, load.y].map(|part| part as u8))
    }
}

#[derive(Clone, Copy)]
struct Node {
    stance: Stance,
    parent: usize,
    /// The moves since the first pull began.
    moves: u32,
}

/// Any walk to a box, and then some pulls and the walks between them. No pull sets off an equation.
#[derive(Clone, Copy)]
pub struct Haul {
    /// The most moves from the first pull on.
    pub reach: u32,
    /// It ends on one of the nearest so many stances that will do.
    pub choices: usize,
}

impl Haul {
    /// The stances from the start to an end. `is_end` is also told whether the last move was a pull, and
    /// `stances` counts those that were looked at.
    pub fn draw(
        self,
        state: &State,
        load: Cell,
        is_end: impl Fn(Stance, bool) -> bool,
        rng: &mut Rng,
        stances: &mut usize,
    ) -> Option<Vec<Stance>> {
        let start = Stance { player: state.player, load };
        let mut nodes = Vec::with_capacity(USUAL_STANCES);
        let mut seen = FxHashSet::with_capacity_and_hasher(USUAL_STANCES, Default::default());
        nodes.push(Node { stance: start, parent: 0, moves: 0 });
        seen.insert(start.key());
        let (mut ends, mut parent) = (Vec::new(), 0);
        while ends.len() < self.choices
            && let Some(&Node { stance, moves, .. }) = nodes.get(parent)
        {
            let mut offer = |stance: Stance, is_pull: bool| {
                if seen.insert(stance.key()) {
                    ends.extend(is_end(stance, is_pull).then_some(nodes.len()));
                    let moves = moves + u32::from(is_pull || moves > 0);
                    nodes.push(Node { stance, parent, moves });
                }
            };
            for direction in Direction::ALL.into_iter().filter(|_| moves < self.reach) {
                let player = stance.player.step(direction);
                let is_free = player == load || state.object(player) == Object::Empty;
                if !is_free || player == stance.load {
                    continue;
                }
                offer(Stance { player, ..stance }, false);
                if stance.load.step(direction) == stance.player
                    && !would_fire(state, load, stance.player)
                {
                    offer(Stance { player, load: stance.player }, true);
                }
            }
            parent += 1;
        }
        *stances += nodes.len();

        let mut end = rng.pick(&ends)?;
        let mut path = vec![nodes[end].stance];
        while end != 0 {
            end = nodes[end].parent;
            path.push(nodes[end].stance);
        }
        path.reverse();
        Some(path)
    }
}

/// Whether moving the box in `from` to `to` would complete an equation.
fn would_fire(state: &State, from: Cell, to: Cell) -> bool {
    let object = |cell: Cell| match cell {
        _ if cell == to => state.object(from),
        _ if cell == from => Object::Empty,
        _ => state.object(cell),
    };
    [Direction::Down, Direction::Right].into_iter().any(|on| {
        let (before, after) = (to.step(on.opposite()), to.step(on));
        let objects = [before.step(on.opposite()), before, to, after, after.step(on)].map(object);
        objects.windows(3).any(|line| Object::equation([line[0], line[1], line[2]]).is_some())
    })
}
