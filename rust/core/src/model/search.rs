//! The solver that every kind gets from its rules alone.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::{Hash, Hasher};
use std::slice;

use rustc_hash::FxHashSet;

use crate::basics::seen::{Link, Seen, StateId};
use crate::basics::{Budget, Exhausted};
use crate::model::{Kind, Solution, kind};

/// What the store takes for each state besides the state itself: its link and its place in the table.
const STORE_BYTES: u64 = 20;
/// The work allowed for proving that no solution is cheaper, for each state that finding it took.
const PROOF_WORK_EACH: u64 = 200;

/// Finds the fewest commands that win from `state`, by breadth-first search through [`Kind::apply`].
///
/// Where commands [merge](Kind::merges) or have [costs](Kind::cost), those need not be the fewest moves.
/// The answer is then marked optimal only if a second search shows that none is cheaper.
///
/// It spends one unit of work for each new state that is not [plainly lost](Kind::is_lost), in the order
/// of [`Kind::commands`]. That count is a fact about the puzzle, and version 1 of the provided
/// [`Kind::rate`] is made from it. So this search may get faster, and one in another order goes beside it.
pub fn shortest_path<K: Kind>(
    puzzle: &K::Puzzle,
    state: &K::State,
    budget: &mut Budget,
) -> Solution<K::Command> {
    if K::is_solved(puzzle, state) {
        return Solution::Solved { commands: Vec::new(), optimal: true };
    }
    let seen = Seen::new(vec![state.clone()], 0);
    let mut search = BreadthFirst::<K> { puzzle, seen, is_even: true };
    match search.run(budget) {
        Ok(Some(won)) => {
            let commands = search.path_to(won);
            let (is_even, states) = (search.is_even, search.seen.len() as u64);
            drop(search);
            // A copy of the budget keeps this work out of the count.
            let optimal = is_even
                || budget.clone().share(PROOF_WORK_EACH * states, |share| {
                    has_cheaper_win::<K>(puzzle, state, kind::moves::<K>(&commands), share)
                        == Ok(false)
                });
            Solution::Solved { commands, optimal }
        }
        Ok(None) => Solution::Unsolvable,
        Err(Exhausted) => Solution::Unknown,
    }
}

struct BreadthFirst<'a, K: Kind> {
    puzzle: &'a K::Puzzle,
    /// The states in the order found, which makes them the queue too. A step is the place of a command
    /// among those of the parent.
    seen: Seen<K::State, u32>,
    /// Whether every command so far is [even](is_even). A win in fewer moves than commands needs a first
    /// one that is not, and that comes early enough for this search to have played it.
    is_even: bool,
}

impl<K: Kind> BreadthFirst<'_, K> {
    fn state(&self, id: StateId) -> &K::State {
        &self.seen.state(id)[0]
    }

    fn run(&mut self, budget: &mut Budget) -> Result<Option<StateId>, Exhausted> {
        let bytes_each = footprint(self.state(0)) + STORE_BYTES;
        let mut layer = 0..1;
        while !layer.is_empty() {
            for parent in layer.clone() {
                if let Some(won) = self.expand(parent, bytes_each, budget)? {
                    // A free command from the rest of this layer could win in fewer moves.
                    for other in parent..layer.end {
                        self.is_even = self.is_even && self.has_even_costs(other);
                    }
                    return Ok(Some(won));
                }
            }
            layer = layer.end..self.seen.len() as StateId;
        }
        Ok(None)
    }

    /// Adds the new states that one command reaches, and stops at one that wins.
    #[inline]
    fn expand(
        &mut self,
        parent: StateId,
        bytes_each: u64,
        budget: &mut Budget,
    ) -> Result<Option<StateId>, Exhausted> {
        let puzzle = self.puzzle;
        // A refusal leaves its copy untouched, so the next command can use it.
        let mut spare = None;
        for (command, step) in K::commands(puzzle, self.state(parent)).iter().zip(0..) {
            let mut next = spare.take().unwrap_or_else(|| self.state(parent).clone());
            if K::apply(puzzle, &mut next, command).is_err() {
                spare = Some(next);
                continue;
            }
            self.is_even = self.is_even && is_even::<K>(puzzle, command, &next);
            if K::is_lost(puzzle, &next) {
                continue;
            }
            let Err(unseen) = self.seen.find(slice::from_ref(&next)) else { continue };
            budget.spend(1)?;
            budget.hold(self.seen.len(), bytes_each)?;
            let is_won = K::is_solved(puzzle, &next);
            let id = self.seen.add(unseen, [next], Link { parent, step });
            if is_won {
                return Ok(Some(id));
            }
        }
        Ok(None)
    }

    fn has_even_costs(&self, id: StateId) -> bool {
        let state = self.state(id);
        let is_legal = |command| K::apply(self.puzzle, &mut state.clone(), command).is_ok();
        let commands = K::commands(self.puzzle, state);
        commands.iter().all(|command| K::cost(command) > 0 || !is_legal(command))
    }

    fn path_to(&self, last: StateId) -> Vec<K::Command> {
        let command_to = |id| {
            let Link { parent, step } = self.seen.link(id);
            K::commands(self.puzzle, self.state(parent)).swap_remove(step as usize)
        };
        self.seen.path_to(last).into_iter().map(command_to).collect()
    }
}

/// Whether `command`, which led to `state`, counts for one move and makes none after it free.
#[inline]
fn is_even<K: Kind>(puzzle: &K::Puzzle, command: &K::Command, state: &K::State) -> bool {
    K::cost(command) == 1 && !K::commands(puzzle, state).iter().any(|next| K::merges(command, next))
}

/// Whether some win takes fewer than `to_beat` moves. What a command costs depends on the one before, so
/// this is Dijkstra's search over commands, and not over states.
fn has_cheaper_win<K: Kind>(
    puzzle: &K::Puzzle,
    start: &K::State,
    to_beat: u32,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    /// A command of a state, and the moves made once it is played.
    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    struct Try {
        moves: u32,
        from: StateId,
        command: usize,
    }
    let mut seen = Seen::new(vec![start.clone()], ());
    let mut waiting = BinaryHeap::new();
    for (command, first) in K::commands(puzzle, start).iter().enumerate() {
        waiting.push(Reverse(Try { moves: K::cost(first), from: 0, command }));
    }
    let mut played = FxHashSet::default();
    let bytes_each = footprint(start) + STORE_BYTES;
    while let Some(Reverse(Try { moves, from, command })) = waiting.pop()
        && moves < to_beat
    {
        budget.spend(1)?;
        if !played.insert((from, command)) {
            continue;
        }
        let mut state = seen.state(from)[0].clone();
        let last = K::commands(puzzle, &state).swap_remove(command);
        if K::apply(puzzle, &mut state, &last).is_err() || K::is_lost(puzzle, &state) {
            continue;
        }
        if K::is_solved(puzzle, &state) {
            return Ok(true);
        }
        let commands = K::commands(puzzle, &state);
        let id = match seen.find(slice::from_ref(&state)) {
            Ok(id) => id,
            Err(unseen) => seen.add(unseen, [state], Link { parent: from, step: () }),
        };
        for (command, next) in commands.iter().enumerate() {
            let cost = if K::merges(&last, next) { 0 } else { K::cost(next) };
            waiting.push(Reverse(Try { moves: moves.saturating_add(cost), from: id, command }));
        }
        budget.hold(seen.len() + played.len() + waiting.len(), bytes_each)?;
    }
    Ok(false)
}

/// Estimates the bytes that a value holds from what it hashes. Its size would not do: that differs
/// between 32 and 64 bits, and a search must give up at the same state on both.
pub(crate) fn footprint<T: Hash>(value: &T) -> u64 {
    struct Counter {
        bytes: u64,
        per_length: u64,
    }
    impl Hasher for Counter {
        fn write(&mut self, bytes: &[u8]) {
            self.bytes += bytes.len() as u64;
        }
        // A list hashes its length, and an enum its variant.
        fn write_usize(&mut self, _: usize) {
            self.bytes += self.per_length;
        }
        fn write_isize(&mut self, _: isize) {
            self.bytes += 1;
        }
        fn finish(&self) -> u64 {
            self.bytes.next_multiple_of(8)
        }
    }
    let per_length = if std::mem::needs_drop::<T>() { LIST_BYTES } else { 8 };
    let mut counter = Counter { bytes: 0, per_length };
    value.hash(&mut counter);
    counter.finish()
}

/// What a `Vec` and its allocator take besides the items, on 64 bits.
const LIST_BYTES: u64 = 40;

#[cfg(test)]
mod tests {
    use super::footprint;

    #[test]
    fn a_footprint_is_the_same_at_any_word_size() {
        assert_eq!(footprint(&(7_usize, Some(1_u32))), 16);
        assert_eq!(footprint(&(7_u16, vec![1_u16; 5])), 56);
    }
}
