//! Picks from many sets those that lie within no other.

use super::cost;
use crate::basics::bits::Bits;
use crate::basics::{Budget, Exhausted};

/// Up to this many words of sets are compared directly, with no index.
const FEW_SETS: usize = 400;
/// The sets that are compared between two branches.
const SETS_AT_ONCE: usize = 8;
/// The sets on a page of the index, one for each bit of a word.
const PAGE_SETS: usize = 64;

/// The items whose sets lie within no other's, the largest first.
pub fn largest<T: Copy, const N: usize>(
    items: &[T],
    set_of: impl Fn(&T) -> Bits<N>,
    budget: &mut Budget,
) -> Result<Vec<T>, Exhausted> {
    let items = by_size(items, |item| set_of(item).count() as usize);
    let mut kept = Vec::with_capacity(items.len());
    if items.len() * N <= FEW_SETS {
        budget.spend(cost::comparing(items.len()))?;
        let mut sets = Vec::with_capacity(items.len());
        for item in items {
            let set = set_of(&item);
            if !is_within_any(set, &sets) {
                sets.push(set);
                kept.push(item);
            }
        }
        return Ok(kept);
    }
    let mut index = Index::<N>::default();
    let mut members = Vec::new();
    for item in items {
        members.clear();
        members.extend(set_of(&item).iter());
        let page = index.page_with_superset(&members);
        budget.spend(cost::looking_up(page.unwrap_or(index.sets / PAGE_SETS)))?;
        if page.is_none() {
            index.add(&members);
            kept.push(item);
        }
    }
    Ok(kept)
}

#[inline]
fn is_within_any<const N: usize>(set: Bits<N>, others: &[Bits<N>]) -> bool {
    others.chunks(SETS_AT_ONCE).any(|some| {
        let mut is_within = false;
        for &other in some {
            is_within |= (set - other).is_empty();
        }
        is_within
    })
}

/// Sets by their members.
#[derive(Default)]
struct Index<const N: usize> {
    /// For each page, and each blob: which of the page's sets hold that blob.
    holders: Vec<u64>,
    sets: usize,
}

impl<const N: usize> Index<N> {
    const BLOBS: usize = 64 * N;

    #[inline]
    fn page_with_superset(&self, members: &[usize]) -> Option<usize> {
        // The ends of a set are the parts that others are least likely to have.
        let last = members.len() - 1;
        let sample =
            [0, last, last / 4, last - last / 4, last / 2, last.min(1)].map(|place| members[place]);
        self.holders.chunks_exact(Self::BLOBS).position(|page| {
            let holding =
                |blobs: &[usize]| blobs.iter().fold(u64::MAX, |sets, &blob| sets & page[blob]);
            holding(&sample) != 0 && holding(members) != 0
        })
    }

    fn add(&mut self, members: &[usize]) {
        let (page, bit) = (self.sets / PAGE_SETS, self.sets % PAGE_SETS);
        self.holders.resize((page + 1) * Self::BLOBS, 0);
        for blob in members {
            self.holders[page * Self::BLOBS + blob] |= 1 << bit;
        }
        self.sets += 1;
    }
}

/// A counting sort, the largest first, that keeps the order of equals.
fn by_size<T: Copy>(items: &[T], size_of: impl Fn(&T) -> usize) -> Vec<T> {
    let sizes: Vec<usize> = items.iter().map(size_of).collect();
    // For each size: first how many items have it, and then where the next of them goes.
    let mut places = vec![0; sizes.iter().max().map_or(0, |most| most + 1)];
    for &size in &sizes {
        places[size] += 1;
    }
    let mut larger = 0;
    for place in places.iter_mut().rev() {
        let count = *place;
        *place = larger;
        larger += count;
    }
    let mut sorted = items.to_vec();
    for (&item, size) in items.iter().zip(sizes) {
        sorted[places[size]] = item;
        places[size] += 1;
    }
    sorted
}
