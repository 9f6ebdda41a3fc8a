//! Drops each position that another has outdone. With less left after as many moves, the other wins at least
//! as soon by the same moves.

use crate::basics::bits::{Bits, ones};
use crate::basics::{Budget, Exhausted};

/// The positions in a page of the index.
const PAGE: usize = 64;
/// The pages that a position is compared with. To miss a leader further back costs only time.
const LOOK_BACK: usize = 256;
/// The words of pages that one unit of work looks at.
const WORDS_PER_UNIT: usize = 512;

/// Some positions that were kept.
struct Page<const N: usize> {
    /// What is left in all of them, and in any.
    in_all: Bits<N>,
    in_any: Bits<N>,
    /// For each bit, those in which it is left. The last one fills the places that are still free.
    columns: [[u64; 64]; N],
}

impl<const N: usize> Page<N> {
    fn starting_with(left: Bits<N>) -> Self {
        let columns = |word: u64| std::array::from_fn(|bit| (word >> bit & 1).wrapping_neg());
        Self { in_all: left, in_any: left, columns: left.0.map(columns) }
    }

    /// Neighbors in the order differ in few bits, so only those are written.
    #[inline]
    fn add(&mut self, place: usize, left: Bits<N>, previous: Bits<N>) {
        self.in_all &= left;
        self.in_any |= left;
        let differing = (left - previous) | (previous - left);
        for (columns, word) in self.columns.iter_mut().zip(differing.0) {
            for bit in ones(word) {
                columns[bit] ^= u64::MAX << place;
            }
        }
    }

    #[inline]
    fn outdoes(&self, left: Bits<N>) -> bool {
        if !(self.in_all - left).is_empty() {
            return false;
        }
        let mut behind = 0;
        for (columns, word) in self.columns.iter().zip((self.in_any - left).0) {
            for bit in ones(word) {
                behind |= columns[bit];
            }
            if behind == u64::MAX {
                return false;
            }
        }
        true
    }
}

/// Those that no other is found to outdo.
pub fn leaders<T, const N: usize>(
    mut items: Vec<T>,
    left_of: impl Fn(&T) -> Bits<N>,
    budget: &mut Budget,
) -> Result<Vec<T>, Exhausted> {
    // A subset sorts before its supersets, and most often not long before. A stable sort keeps the same one of
    // two twins on every machine.
    items.sort_by_key(&left_of);
    let mut pages: Vec<Page<N>> = Vec::new();
    let (mut kept, mut previous) = (Vec::new(), Bits::EMPTY);
    for item in items {
        let left = left_of(&item);
        if !kept.is_empty() && (previous - left).is_empty() {
            continue;
        }
        let recent = &pages[pages.len().saturating_sub(LOOK_BACK)..];
        budget.spend(1 + (recent.len() * N / WORDS_PER_UNIT) as u64)?;
        if recent.iter().rev().any(|page| page.outdoes(left)) {
            continue;
        }
        match (pages.last_mut(), kept.len() % PAGE) {
            (Some(page), place @ 1..) => page.add(place, left, previous),
            _ => pages.push(Page::starting_with(left)),
        }
        kept.push(item);
        previous = left;
    }
    Ok(kept)
}
