//! How new a state is: whether it has a feature, or a pair of them, that no state like it had before
//! (Lipovetzky and Geffner, "Best-First Width Search", 2017).

/// Features are hashed into these tables. A clash only makes a state look less new.
const PAIR_BITS: u32 = 23;
const COUNT_BITS: u32 = 17;
/// A move that changes more than this many features is judged by its first.
const MOST_FRESH: usize = 6;
const MOST_PARTNERS: usize = 48;

/// A state is compared with those of its `class`. Only what is `fresh` since its parent is looked at.
pub(super) struct Novelty {
    pairs: Vec<u64>,
    counts: Vec<u16>,
}

impl Novelty {
    pub const BYTES: u64 = (1 << PAIR_BITS) / 8 + (1 << COUNT_BITS) * 2;

    pub fn new() -> Self {
        Self { pairs: vec![0; (1 << PAIR_BITS) / 64], counts: vec![0; 1 << COUNT_BITS] }
    }

    /// 0 for a state with a new feature, 1 for one with a new pair, and else 2.
    pub fn rank(&mut self, class: u32, fresh: &[u32], features: &[u32]) -> u8 {
        let (mut has_new_one, mut has_new_pair) = (false, false);
        for &feature in fresh.iter().take(MOST_FRESH) {
            has_new_one |= self.insert(class, feature, feature);
            for &other in features.iter().take(MOST_PARTNERS) {
                has_new_pair |= self.insert(class, feature.min(other), feature.max(other));
            }
        }
        if has_new_one { 0 } else { 2 - u8::from(has_new_pair) }
    }

    /// How often the rarest of the fresh features has come, this time included.
    pub fn rarity(&mut self, class: u32, fresh: &[u32]) -> u32 {
        let mut least = u16::MAX;
        for &feature in fresh {
            let count = &mut self.counts[slot(class, feature, 0, COUNT_BITS)];
            *count = count.saturating_add(1);
            least = least.min(*count);
        }
        least.into()
    }

    fn insert(&mut self, class: u32, first: u32, second: u32) -> bool {
        let bit = slot(class, first, second, PAIR_BITS);
        let was_set = self.pairs[bit / 64] >> (bit % 64) & 1 != 0;
        self.pairs[bit / 64] |= 1 << (bit % 64);
        !was_set
    }
}

/// A hash of our own, since it steers the search and so must be the same on every machine.
fn slot(class: u32, first: u32, second: u32, bits: u32) -> usize {
    const ODD: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xd6e8_feb8_6659_fd93];
    let key = (u64::from(first) << 32 | u64::from(second)) ^ u64::from(class).wrapping_mul(ODD[1]);
    ((key ^ key >> 29).wrapping_mul(ODD[0]) >> (64 - bits)) as usize
}
