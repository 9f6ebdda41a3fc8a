//! The blobs as bitsets, and the relaxed game that bounds a flood from one blob.

use std::hash::{Hash, Hasher};

use super::cost;
use crate::basics::bits::{Bits, ones};
use crate::kinds::flood::blobs::{Blobs, COLORS};

/// The widest sets, in words, for which a table by bytes pays.
const TABLE_WORDS: usize = 3;
/// What a move counts for in a distance, beside one blob that waits for one move.
const MOVE_WEIGHT: u32 = 8;

pub struct Graph<const N: usize> {
    pub all: Bits<N>,
    pub neighbors: Vec<Bits<N>>,
    /// For each byte of a set and each value of it, the blobs beside those eight. It may be empty.
    by_byte: Vec<[Bits<N>; 256]>,
    /// The colors on the board, each with its blobs.
    pub colors: Vec<(u8, Bits<N>)>,
}

/// A flood from one blob: the blobs that it has not taken, and those of them that it touches.
#[derive(Clone, Copy)]
pub struct Front<const N: usize> {
    pub rest: Bits<N>,
    pub touched: Bits<N>,
}

/// What a flood touches follows from what it has taken.
impl<const N: usize> PartialEq for Front<N> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        ((self.rest - other.rest) | (other.rest - self.rest)).is_empty()
    }
}

impl<const N: usize> Eq for Front<N> {}

impl<const N: usize> Hash for Front<N> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for word in self.rest.0 {
            hasher.write_u64(word);
        }
    }
}

impl<const N: usize> Graph<N> {
    pub fn new(blobs: &Blobs) -> Self {
        let mut of_color = [Bits::EMPTY; COLORS];
        for (index, blob) in blobs.list.iter().enumerate() {
            of_color[usize::from(blob.color)].insert(index);
        }
        let beside =
            |blob| Bits(std::array::from_fn(|word| *blobs.touching(blob).get(word).unwrap_or(&0)));
        Self {
            all: Bits::below(blobs.list.len()),
            neighbors: (0..blobs.list.len()).map(beside).collect(),
            by_byte: Vec::new(),
            colors: (0..).zip(of_color).filter(|(_, blobs)| !blobs.is_empty()).collect(),
        }
    }

    /// Speeds up [`Self::beside`] for a long search. A loop over the blobs of a small set spends most
    /// of its time on mispredicted branches, and look-ups by byte have none.
    pub fn tabulate(&mut self) {
        let table = |eight: &[Bits<N>]| {
            let mut table = [Bits::EMPTY; 256];
            for byte in 1..1usize << eight.len() {
                table[byte] = table[byte & (byte - 1)] | eight[byte.trailing_zeros() as usize];
            }
            table
        };
        if N <= TABLE_WORDS {
            self.by_byte = self.neighbors.chunks(8).map(table).collect();
        }
    }

    /// The work of looking at one position.
    pub fn unit(&self) -> u64 {
        cost::flood(self.neighbors.len(), N)
    }

    #[inline]
    pub fn beside(&self, blobs: Bits<N>) -> Bits<N> {
        let mut beside = Bits::EMPTY;
        if N <= TABLE_WORDS && !self.by_byte.is_empty() {
            let bytes = blobs.0.map(u64::to_le_bytes);
            for (table, &byte) in self.by_byte.iter().zip(bytes.as_flattened()) {
                beside |= table[usize::from(byte)];
            }
            return beside;
        }
        for (word, neighbors) in self.neighbors.chunks(64).enumerate().take(N) {
            for bit in ones(blobs.0[word]) {
                beside |= neighbors[bit];
            }
        }
        beside
    }

    pub fn front_at(&self, blob: usize) -> Front<N> {
        Front { rest: self.all - Bits::only(blob), touched: self.neighbors[blob] }
    }

    #[inline]
    pub fn advance(&self, front: Front<N>, taken: Bits<N>) -> Front<N> {
        let rest = front.rest - taken;
        Front { rest, touched: (front.touched | self.beside(taken)) & rest }
    }

    /// The position in `colors` of one whose last blobs are all touched.
    ///
    /// Taking it at once is safe. Every solution has a move of that color, and bringing the move
    /// forward only gives the moves between more to touch.
    #[inline]
    pub fn removable(&self, front: Front<N>) -> Option<usize> {
        let far = front.rest - front.touched;
        self.colors
            .iter()
            .position(|(_, blobs)| blobs.intersects(&front.touched) && !blobs.intersects(&far))
    }

    /// How far a flood is from the end: mostly, how long each blob waits in the relaxed game.
    pub fn distance(&self, front: Front<N>) -> u32 {
        let mut waiting = 0;
        let moves = self.relaxed_moves(front, |rest| waiting += rest.count());
        waiting + MOVE_WEIGHT * moves
    }

    /// The moves of a relaxed game, which no real flood beats: remove a color whenever one can be removed,
    /// and otherwise take all touched blobs in one move. `on_move` sees what is left before each.
    #[inline]
    pub fn relaxed_moves(&self, mut front: Front<N>, mut on_move: impl FnMut(Bits<N>)) -> u32 {
        let colors_in = |blobs: Bits<N>| {
            self.colors
                .iter()
                .fold(0u32, |all, (_, of_color)| 2 * all + u32::from(of_color.intersects(&blobs)))
        };
        let (mut moves, mut left) = (0, colors_in(front.rest));
        loop {
            on_move(front.rest);
            let far = colors_in(front.rest - front.touched);
            let mut taken = front.touched;
            if far == left {
                moves += u32::from(left != 0);
            } else {
                let mut removed = Bits::EMPTY;
                for bit in ones((left ^ far).into()) {
                    removed |= self.colors[self.colors.len() - 1 - bit].1;
                    moves += 1;
                }
                (taken, left) = (taken & removed, far);
            }
            if left == 0 {
                return moves;
            }
            front = self.advance(front, taken);
        }
    }
}
