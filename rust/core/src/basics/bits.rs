//! A set of small numbers in a fixed number of words.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// The positions of the bits that are set in a word, from the lowest.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// The numbers below `end` that pass a test. It takes no branch, so it beats `filter` when the
/// test is a coin toss.
#[inline]
pub(crate) fn sift(end: usize, mut passes: impl FnMut(usize) -> bool) -> Vec<u32> {
    let mut passed = vec![0; end];
    let mut count = 0;
    for number in 0..end {
        passed[count] = number as u32;
        count += usize::from(passes(number));
    }
    passed.truncate(count);
    passed
}

/// Runs code with the constant `N` set to the first of these numbers of words that holds `bits` bits.
macro_rules! with_words {
    ($bits:expr, [$($words:literal),*] or $most:literal, $N:ident => $code:expr) => {
        match $bits {
            $(bits if bits <= 64 * $words => {
                const $N: usize = $words;
                $code
            })*
            _ => {
                const $N: usize = $most;
                $code
            }
        }
    };
}
pub(crate) use with_words;

/// Holds the numbers below `64 * N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Bits<const N: usize>(pub [u64; N]);

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Self([0; N]);

    /// The set of one number.
    #[inline]
    pub fn only(index: usize) -> Self {
        let is_home = |word: usize| N == 1 || word == index / 64;
        Self(std::array::from_fn(|word| u64::from(is_home(word)) << (index % 64)))
    }

    /// The numbers below `end`.
    #[inline]
    pub fn below(end: usize) -> Self {
        Self(std::array::from_fn(|word| match end.saturating_sub(64 * word) {
            bits @ ..64 => (1 << bits) - 1,
            _ => u64::MAX,
        }))
    }

    /// Inserts a number if `is_member`, with no branch.
    #[inline]
    pub fn insert_if(&mut self, index: usize, is_member: bool) {
        self.0[index / 64] |= u64::from(is_member) << (index % 64);
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    pub fn remove(&mut self, index: usize) {
        self.0[index / 64] &= !(1 << (index % 64));
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    #[inline]
    pub fn is_single(&self) -> bool {
        self.0
            .iter()
            .map(|&word| u32::from(word != 0) + u32::from(word & word.wrapping_sub(1) != 0))
            .sum::<u32>()
            == 1
    }

    #[inline]
    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let (mut word, mut left) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while left == 0 {
                word += 1;
                left = *self.0.get(word)?;
            }
            let bit = left.trailing_zeros() as usize;
            left &= left - 1;
            Some(word * 64 + bit)
        })
    }

    /// Each number raised by `by`, which is 1 to 64.
    #[inline]
    pub fn up(&self, by: u32) -> Self {
        let below = |i: usize| if i == 0 { 0 } else { self.0[i - 1] };
        Self(std::array::from_fn(|i| self.0[i] << (by - 1) << 1 | below(i) >> (64 - by)))
    }

    /// Each number lowered by `by`, which is 1 to 64.
    #[inline]
    pub fn down(&self, by: u32) -> Self {
        let above = |i: usize| if i + 1 == N { 0 } else { self.0[i + 1] };
        Self(std::array::from_fn(|i| self.0[i] >> (by - 1) >> 1 | above(i) << (64 - by)))
    }

    #[inline]
    pub fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }
}

impl<const N: usize> FromIterator<usize> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut bits = Self::EMPTY;
        for index in indices {
            bits.insert(index);
        }
        bits
    }
}

macro_rules! word_by_word {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const N: usize> $op for Bits<N> {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|i| {
                    let ($a, $b) = (self.0[i], other.0[i]);
                    $word
                }))
            }
        }

        impl<const N: usize> $assign for Bits<N> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = $op::$method(*self, other);
            }
        }
    };
}

word_by_word!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
word_by_word!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
word_by_word!(Sub sub, SubAssign sub_assign, |a, b| a & !b);
