//! The solver that every kind gets from its rules alone.

use std::hash::{BuildHasher, Hash, Hasher};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::basics::{Budget, Exhausted};
use crate::model::{Kind, Solution};

/// Finds the fewest commands that win from `state`, by breadth-first search through [`Kind::apply`].
///
/// It spends one unit of work for each new state that is not [plainly lost](Kind::is_lost).
/// The answer is marked optimal only if every
/// command on the way counted as one move.
pub fn shortest_path<K: Kind>(
    puzzle: &K::Puzzle,
    state: &K::State,
    budget: &mut Budget,
) -> Solution<K::Command> {
    let mut even_costs = true;
    match Solution::shortest(breadth_first::<K>(puzzle, state, budget, &mut even_costs)) {
        Solution::Solved { commands, .. } => Solution::Solved { commands, optimal: even_costs },
        other => other,
    }
}

/// How a state was first reached: from which state, by which of that state's commands.
#[derive(Clone, Copy)]
struct Arrival {
    from: u32,
    command: u32,
}

fn breadth_first<K: Kind>(
    puzzle: &K::Puzzle,
    start: &K::State,
    budget: &mut Budget,
    even_costs: &mut bool,
) -> Result<Option<Vec<K::Command>>, Exhausted> {
    if K::is_solved(puzzle, start) {
        return Ok(Some(Vec::new()));
    }
    let hash = |state: &K::State| FxBuildHasher.hash_one(state);
    let bytes_each = footprint(start) + size_of::<Arrival>() as u64 + TABLE_BYTES;
    // The states in the order found are also the queue.
    let mut states = vec![start.clone()];
    let mut arrivals = vec![Arrival { from: 0, command: 0 }];
    let mut seen = HashTable::new();
    seen.insert_unique(hash(start), 0u32, |_| 0);

    let mut from = 0;
    while from < states.len() {
        // A refusal leaves its copy untouched, so the next command can use it.
        let mut spare = None;
        for (index, command) in K::commands(puzzle, &states[from]).iter().enumerate() {
            let mut next = spare.take().unwrap_or_else(|| states[from].clone());
            if K::apply(puzzle, &mut next, command).is_err() {
                spare = Some(next);
                continue;
            }
            *even_costs &= K::cost(command) == 1;
            if K::is_lost(puzzle, &next) {
                continue;
            }
            let code = hash(&next);
            if seen.find(code, |&i| states[i as usize] == next).is_some() {
                continue;
            }
            budget.spend(1)?;
            budget.hold(states.len(), bytes_each)?;
            let id = u32::try_from(states.len()).map_err(|_| Exhausted)?;
            arrivals.push(Arrival { from: from as u32, command: index as u32 });
            if K::is_solved(puzzle, &next) {
                return Ok(Some(path_to::<K>(puzzle, &states, &arrivals, id)));
            }
            if seen.len() == seen.capacity() {
                // Filling a new table reads the states in order, where growing would jump among them.
                seen = HashTable::with_capacity(2 * states.len());
                for (i, state) in (0..).zip(&states) {
                    seen.insert_unique(hash(state), i, |&i| hash(&states[i as usize]));
                }
            }
            states.push(next);
            seen.insert_unique(code, id, |&i| hash(&states[i as usize]));
        }
        from += 1;
    }
    Ok(None)
}

fn path_to<K: Kind>(
    puzzle: &K::Puzzle,
    states: &[K::State],
    arrivals: &[Arrival],
    mut id: u32,
) -> Vec<K::Command> {
    let mut path = Vec::new();
    while id != 0 {
        let Arrival { from, command } = arrivals[id as usize];
        path.push(K::commands(puzzle, &states[from as usize]).swap_remove(command as usize));
        id = from;
    }
    path.reverse();
    path
}

/// What the table of seen states takes for each, while it doubles.
const TABLE_BYTES: u64 = 12;

/// Estimates the bytes that a value holds from what it hashes. Its size would not do: that differs
/// between 32 and 64 bits, and a search must give up at the same state on both.
fn footprint<T: Hash>(value: &T) -> u64 {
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
