//! The states that a search has seen, each with the way that it was reached.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// A state's number, in the order added. The start is 0.
pub(crate) type StateId = u32;

/// What the table takes for each state, at its emptiest.
const TABLE_BYTES: u64 = 12;
/// The states that the table has room for at first.
const FIRST_CAPACITY: usize = 100;

/// How a state was reached.
#[derive(Clone, Copy)]
pub(crate) struct Link<Step> {
    pub parent: StateId,
    /// What the search needs to know of the move from the parent.
    pub step: Step,
}

/// A set of states. Each is a slice of words, and as a rule all have one length. They lie end to
/// end in one list, so a state costs no allocation. One of a fixed type is a slice of one word.
///
/// A search keeps within its memory by giving [`bytes`](Self::bytes) to its budget.
pub(crate) struct Seen<Word, Step> {
    length: usize,
    /// Where each state starts and the last ends, if their lengths differ.
    bounds: Vec<u32>,
    words: Vec<Word>,
    links: Vec<Link<Step>>,
    table: HashTable<StateId>,
}

/// The proof that a state is not in the set yet. It spares hashing the state again.
pub(crate) struct Unseen {
    hash: u64,
}

impl<Word: Hash + Eq, Step: Copy> Seen<Word, Step> {
    /// The set of `start` alone, which is its own parent.
    pub fn new(start: Vec<Word>, step: Step) -> Self {
        Self::with_capacity(start, step, FIRST_CAPACITY)
    }

    /// [`new`](Self::new), for a search that expects about `capacity` states.
    pub fn with_capacity(start: Vec<Word>, step: Step, capacity: usize) -> Self {
        let links = vec![Link { parent: 0, step }];
        let mut seen = Self {
            length: start.len(),
            bounds: Vec::new(),
            words: start,
            links,
            table: HashTable::new(),
        };
        seen.fill_table(capacity.max(1));
        seen
    }

    /// The same, for states whose lengths differ.
    pub fn of_any_lengths(start: Vec<Word>, step: Step) -> Self {
        Self { bounds: vec![0, start.len() as u32], ..Self::new(start, step) }
    }

    /// The bytes held in all. It is past any memory once the words outgrow their numbers.
    pub fn bytes(&self, word_bytes: u64) -> u64 {
        if self.words.len() > i32::MAX as usize {
            return u64::MAX / 2;
        }
        let each = size_of::<Link<Step>>() as u64 + TABLE_BYTES;
        self.words.len() as u64 * word_bytes
            + self.len() as u64 * each
            + 4 * self.bounds.len() as u64
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.links.len()
    }

    #[inline]
    pub fn state(&self, id: StateId) -> &[Word] {
        match self.bounds.get(id as usize..id as usize + 2) {
            Some(&[start, end]) => &self.words[start as usize..end as usize],
            _ => &self.words[id as usize * self.length..][..self.length],
        }
    }

    #[inline]
    pub fn link(&self, id: StateId) -> Link<Step> {
        self.links[id as usize]
    }

    /// Records a better way to a state.
    #[inline]
    pub fn relink(&mut self, id: StateId, link: Link<Step>) {
        self.links[id as usize] = link;
    }

    #[inline]
    pub fn find(&self, state: &[Word]) -> Result<StateId, Unseen> {
        let hash = hash_of(state);
        self.table.find(hash, |&id| self.state(id) == state).copied().ok_or(Unseen { hash })
    }

    /// Adds the state that [`find`](Self::find) did not find.
    #[inline]
    pub fn add(
        &mut self,
        unseen: Unseen,
        state: impl IntoIterator<Item = Word>,
        link: Link<Step>,
    ) -> StateId {
        if self.table.len() == self.table.capacity() {
            self.fill_table(2 * self.len());
        }
        let id = StateId::try_from(self.len()).expect("memory runs out before the numbers do");
        self.words.extend(state);
        self.links.push(link);
        if self.bounds.is_empty() {
            debug_assert_eq!(self.words.len(), self.len() * self.length);
        } else {
            self.bounds.push(self.words.len() as u32);
        }
        self.table.insert_unique(unseen.hash, id, |_| unreachable!("the table has room"));
        id
    }

    /// The states from the one after the start to `last`.
    pub fn path_to(&self, last: StateId) -> Vec<StateId> {
        let mut path = Vec::new();
        let mut id = last;
        while id != 0 {
            path.push(id);
            id = self.link(id).parent;
        }
        path.reverse();
        path
    }

    /// Filling a new table reads the states in order, where growing the old one would jump among them
    /// and hold both tables at once.
    #[cold]
    fn fill_table(&mut self, capacity: usize) {
        self.table = HashTable::new();
        let mut table = HashTable::with_capacity(capacity);
        for id in 0..self.len() as StateId {
            table.insert_unique(hash_of(self.state(id)), id, |_| unreachable!("it has room"));
        }
        self.table = table;
    }
}

#[inline]
fn hash_of<Word: Hash>(state: &[Word]) -> u64 {
    FxBuildHasher.hash_one(state)
}

#[cfg(test)]
mod tests {
    use super::{Link, Seen};

    #[test]
    fn states_are_found_after_growth_and_lead_back_to_the_start() {
        let state = |number: u32| number.to_le_bytes()[..3].to_vec();
        let mut seen = Seen::new(state(0), 'a');
        for number in 1..5000 {
            let unseen = seen.find(&state(number)).unwrap_err();
            let id = seen.add(unseen, state(number), Link { parent: number / 10, step: 'b' });
            assert_eq!(id, number);
        }
        assert!((0..5000).all(|number| seen.find(&state(number)).ok() == Some(number)));
        assert_eq!(seen.path_to(4321), [4, 43, 432, 4321]);
        seen.relink(432, Link { parent: 0, step: 'c' });
        assert_eq!((seen.path_to(4321), seen.link(432).step), (vec![432, 4321], 'c'));
    }
}
