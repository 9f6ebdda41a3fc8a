//! Some way across a room that is too large to search exactly. It proves nothing.
//!
//! It works as a person does: decide which boxes will make each key, and then push just those. Each equation
//! or opened lock is a **milestone**, where it plans afresh. A plan ignores that boxes get in each other's
//! way, so it may be hopeless. Hence several aims from every milestone take turns, the cheapest plan first,
//! and each turn that passes counts against the aim and against all with the same boxes left.

mod aims;
mod ground;
mod pursuit;
mod recipes;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use aims::Planner;
use pursuit::{Outcome, Pursuit};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::basics::seen::StateId;
use crate::basics::{Budget, Exhausted};
use crate::kinds::sums::frozen::pushes::{Pushes, Walk};
use crate::kinds::sums::frozen::search::Way;
use crate::kinds::sums::frozen::thing::{Thing, things};
use crate::kinds::sums::frozen::{by_size, cost, room::Room};
use crate::kinds::sums::pieces::Object;

/// The recipes considered for each number, and the work, in the first try. Each further try has more of both.
const FIRST_BREADTH: usize = 8;
const FIRST_WORK: u64 = 100_000;
const WIDEST: usize = 256;
/// The haste of the pursuits until a way is found, and in the tries for a shorter one.
const FIRST_HASTE: u32 = 8;
const CALMER: [u32; 3] = [5, 3, 2];
/// The positions that an aim looks at in one turn.
const TURN: usize = 24;
/// What each turn that an aim has had counts against it, in pushes.
const TURN_COST: u32 = 3;
/// What a pursuit holds for a position, beyond what the exact search does.
const MORE_BYTES: u64 = 40;

/// Once it has a way, up to `polish` more work goes to finding a shorter. None if it ran out of ideas, which
/// does not show that there is no way.
pub fn some_way(room: &Room, polish: u64, budget: &mut Budget) -> Result<Option<Way>, Exhausted> {
    by_size!(room, N => {
        let mut pushes = Pushes::<N>::new(room).without_judging();
        budget.spend(cost::room(room.floor.area(), N))?;
        let (start, to_goal) = (pushes.start(), pushes.to_goal.clone());
        let mut step = |pursuit: &mut Pursuit, budget: &mut Budget| pursuit.step(&mut pushes, budget);
        best_of_tries(room, &to_goal, &start, &mut step, polish, budget)
    })
}

type Step<'a> = dyn FnMut(&mut Pursuit, &mut Budget) -> Result<Outcome, Exhausted> + 'a;

struct Found {
    way: Way,
    moves: u32,
}

fn best_of_tries(
    room: &Room,
    to_goal: &[u32],
    start: &[Thing],
    step: &mut Step<'_>,
    polish: u64,
    budget: &mut Budget,
) -> Result<Option<Way>, Exhausted> {
    let mut try_with = |breadth, haste, work, budget: &mut Budget| {
        let mut search = Search {
            planner: Planner::new(room, to_goal, breadth),
            haste,
            attempts: Vec::new(),
            waiting: BinaryHeap::new(),
            milestones: FxHashSet::default(),
            turns_by_stock: FxHashMap::default(),
        };
        budget.share(work, |share| search.run(start, step, share))
    };
    let (mut breadth, mut work) = (FIRST_BREADTH, FIRST_WORK);
    let mut best = loop {
        match try_with(breadth, FIRST_HASTE, work, budget) {
            Ok(Some(found)) => break found,
            outcome if breadth == WIDEST => return outcome.map(|_| None),
            _ => budget.spend(1)?,
        }
        (breadth, work) = (2 * breadth, 3 * work);
    };
    if polish > 0 {
        for haste in CALMER {
            if let Ok(Some(other)) = try_with(breadth, haste, polish / CALMER.len() as u64, budget)
                && other.moves < best.moves
            {
                best = other;
            }
        }
    }
    Ok(Some(best.way))
}

/// One aim from one milestone.
struct Attempt {
    pursuit: Pursuit,
    /// The attempt that reached the milestone, and its number for it.
    after: Option<(usize, StateId)>,
    /// The boxes and locks that are left.
    stock: Vec<Object>,
    cost: u32,
    turns: u32,
}

struct Search<'a> {
    planner: Planner<'a>,
    haste: u32,
    attempts: Vec<Attempt>,
    /// Attempts by their rank when they began to wait, which can only have risen since.
    waiting: BinaryHeap<Reverse<(u32, usize)>>,
    milestones: FxHashSet<Vec<Thing>>,
    turns_by_stock: FxHashMap<Vec<Object>, u32>,
}

impl Search<'_> {
    fn run(
        &mut self,
        start: &[Thing],
        step: &mut Step<'_>,
        budget: &mut Budget,
    ) -> Result<Option<Found>, Exhausted> {
        self.plan_from(start.to_vec(), None, budget);
        let mut positions = 0;
        while let Some(Reverse((rank, id))) = self.waiting.pop() {
            if rank < self.rank(id) {
                self.wait(id);
                continue;
            }
            let attempt = &mut self.attempts[id];
            attempt.turns += 1;
            *self.turns_by_stock.entry(attempt.stock.clone()).or_default() += 1;
            let (mut outcome, before) = (Outcome::Nothing, attempt.pursuit.positions());
            for _ in 0..TURN {
                outcome = step(&mut attempt.pursuit, budget)?;
                if !matches!(outcome, Outcome::Nothing) {
                    break;
                }
            }
            positions += attempt.pursuit.positions() - before;
            budget.hold(positions, cost::position_bytes(start.len()) + MORE_BYTES)?;
            match outcome {
                Outcome::Crossed { last, walk } => return Ok(Some(self.way(id, last, walk))),
                Outcome::Spent => continue,
                Outcome::Milestone(reached) => {
                    let position = attempt.pursuit.position(reached).to_vec();
                    self.plan_from(position, Some((id, reached)), budget);
                }
                Outcome::Nothing => {}
            }
            self.wait(id);
        }
        Ok(None)
    }

    fn plan_from(
        &mut self,
        position: Vec<Thing>,
        after: Option<(usize, StateId)>,
        budget: &mut Budget,
    ) {
        if !self.milestones.insert(position.clone()) {
            return;
        }
        // There is one start, and there may be many later milestones.
        let work = if after.is_some() { budget.left() / 8 } else { budget.left() / 2 };
        for aim in budget.share(work, |share| self.planner.aims(&position, share)) {
            let (cost, stock) = (aim.cost, things(&position).map(|(_, it)| it).collect());
            let pursuit = Pursuit::new(&position, aim, self.haste);
            self.attempts.push(Attempt { pursuit, after, stock, cost, turns: 0 });
            self.wait(self.attempts.len() - 1);
        }
    }

    fn rank(&self, id: usize) -> u32 {
        let Attempt { stock, cost, turns, .. } = &self.attempts[id];
        let turns_of_alike = self.turns_by_stock.get(stock).unwrap_or(&0);
        cost + TURN_COST * turns + turns_of_alike / 2
    }

    fn wait(&mut self, id: usize) {
        self.waiting.push(Reverse((self.rank(id), id)));
    }

    fn way(&self, id: usize, last: StateId, walk: Walk) -> Found {
        let legs = std::iter::successors(Some((id, last)), |&(id, _)| self.attempts[id].after);
        let legs: Vec<_> = legs.map(|(id, last)| (&self.attempts[id].pursuit, last)).collect();
        let pushes = legs.iter().rev().flat_map(|(pursuit, last)| pursuit.pushes_to(*last));
        let moves: u32 = legs.iter().map(|(pursuit, last)| pursuit.moves_to(*last)).sum();
        Found { way: Way { pushes: pushes.collect(), goal: walk.goal }, moves: moves + walk.steps }
    }
}
