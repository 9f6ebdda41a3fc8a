//! The corner game, reduced to the set of blobs that the flood has not yet touched.
//!
//! Playing a color touches all that lies beside the touched blobs of that color, and whether those had been
//! taken before makes no difference. A color is gone once it is played with all its blobs touched. So a
//! position is just what is **left**: the untouched blobs, and a bit for each color that is not gone.

use std::ops::Range;

use crate::basics::bits::Bits;
use crate::kinds::flood::blobs::{Blobs, COLORS};

/// The bits that a position of this board takes, at most.
pub fn bits_for(blobs: &Blobs) -> usize {
    blobs.list.len() + blobs.colors()
}

pub struct Color<const N: usize> {
    pub number: u8,
    /// The bits of its blobs. Its own bit is the one after them.
    pub blobs: Range<usize>,
    set: Bits<N>,
}

/// Blobs are numbered color by color, so that a move reads only a few bits of a position.
pub struct Map<const N: usize> {
    pub colors: Vec<Color<N>>,
    pub start: Bits<N>,
    /// For each bit, the blobs beside that blob.
    pub neighbors: Vec<Vec<u16>>,
    /// For each four bits of a set and each value of them, the blobs beside those.
    by_nibble: Vec<[Bits<N>; 16]>,
}

impl<const N: usize> Map<N> {
    pub fn new(blobs: &Blobs) -> Self {
        let (mut bit_of, mut colors, mut bits) = (vec![0; blobs.list.len()], Vec::new(), 0);
        for number in 0..COLORS as u8 {
            let first = bits;
            // The corner's own blob needs no move, so it has no bit.
            for blob in (1..blobs.list.len()).filter(|&blob| blobs.list[blob].color == number) {
                bit_of[blob] = bits;
                bits += 1;
            }
            if bits > first {
                colors.push(Color { number, blobs: first..bits, set: (first..bits).collect() });
                bits += 1;
            }
        }
        let beside = |blob| blobs.neighbors(blob).filter(|&it| it != 0).map(|it| bit_of[it]);
        let mut neighbors = vec![Vec::new(); bits];
        let mut by_nibble = vec![[Bits::EMPTY; 16]; bits.div_ceil(4)];
        for (blob, &bit) in bit_of.iter().enumerate().skip(1) {
            neighbors[bit] = beside(blob).map(|other| other as u16).collect();
            let set: Bits<N> = beside(blob).collect();
            for nibble in (0..16).filter(|nibble| nibble >> (bit % 4) & 1 != 0) {
                by_nibble[bit / 4][nibble] |= set;
            }
        }
        Self { colors, start: Bits::below(bits) - beside(0).collect(), neighbors, by_nibble }
    }

    /// The place in `colors` of one that a move would remove.
    ///
    /// Playing it at once is safe. Every solution has such a move, and bringing it forward only gives the
    /// moves between more to touch.
    #[inline]
    pub fn removable(&self, left: Bits<N>) -> Option<usize> {
        self.colors.iter().position(|it| !it.set.intersects(&left) && left.contains(it.blobs.end))
    }

    /// What is left after playing the color at a place in `colors`.
    #[inline]
    pub fn play(&self, mut left: Bits<N>, color: usize) -> Bits<N> {
        let Color { blobs, set, .. } = &self.colors[color];
        let touched = *set - left;
        if !set.intersects(&left) {
            left -= Bits::only(blobs.end);
        }
        for nibble in blobs.start / 4..blobs.end.div_ceil(4) {
            let value = touched.0[nibble / 16] >> (nibble % 16 * 4) & 15;
            left -= self.by_nibble[nibble][value as usize];
        }
        left
    }
}
