//! Random numbers that never change for a seed.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

/// The only source of chance in a generator.
///
/// It gives the same numbers on every platform and in every release. Ranges and shuffles are drawn
/// here from raw PCG output, because general libraries may change theirs in a minor release.
///
/// ```
/// let mut rng = puzzlemill::Rng::new(42);
/// assert!((1..=6).contains(&rng.range(1..=6)));
/// ```
#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Rng {
    /// The numbers for `seed`.
    pub fn new(seed: u64) -> Self {
        // PCG alone would start neighbouring seeds with related numbers.
        Self(Pcg32::new(scramble(seed), scramble(!seed)))
    }

    /// 32 random bits.
    #[inline]
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number below `bound`, each as likely as the next. A bound of 0 gives 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        // Lemire's method: multiply, and draw again in the rare biased case.
        loop {
            let product = u64::from(self.bits()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// An index into `length` items.
    #[inline]
    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as u32) as usize
    }

    /// A number in `range`. An empty range gives its start.
    pub fn range(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.below(range.end().saturating_add(1).saturating_sub(*range.start()))
    }

    /// True in `thousandths` of 1,000 draws.
    pub fn chance(&mut self, thousandths: u32) -> bool {
        self.below(1000) < thousandths
    }

    /// One of `items`, if there are any.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.index(items.len())).copied()
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

/// One step of SplitMix64.
pub(crate) fn scramble(seed: u64) -> u64 {
    let mut z = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_raw_stream_is_the_published_pcg32() {
        let mut rng = Rng(Pcg32::new(42, 54));
        assert_eq!([rng.bits(), rng.bits()], [0xa15c_02b7, 0x7b47_f409]);
    }

    #[test]
    fn shuffles_are_even() {
        let mut seen = std::collections::BTreeMap::new();
        for seed in 0..6000 {
            let mut items = [0, 1, 2];
            Rng::new(seed).shuffle(&mut items);
            *seen.entry(items).or_insert(0) += 1;
        }
        assert_eq!(seen.len(), 6);
        assert!(seen.values().all(|count| (900..1100).contains(count)), "{seen:?}");
    }

    #[test]
    fn empty_choices_are_safe() {
        let mut rng = Rng::new(1);
        assert_eq!(rng.below(0), 0);
        assert_eq!(rng.pick::<u8>(&[]), None);
    }
}
