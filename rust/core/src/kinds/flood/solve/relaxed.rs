//! A relaxed game that no real flood beats: remove a color whenever one can be removed, and otherwise play
//! all colors in one move.
//!
//! It is played on hundreds of positions at once. They are turned on their side, so that each blob has a
//! word with one bit, or **lane**, for each position, and a move is one `and` for each pair of neighbors.

use super::map::Map;
use crate::basics::bits::Bits;
use crate::kinds::flood::blobs::COLORS;

const LANE_WORDS: usize = 4;
/// The positions that are played at once.
pub const LANES: usize = 64 * LANE_WORDS;

pub type Lanes = Bits<LANE_WORDS>;

const ALL_LANES: Lanes = Bits([u64::MAX; LANE_WORDS]);

#[derive(Default)]
pub struct Relaxed {
    /// For each bit of a position, the lanes in which it is left.
    left: Vec<Lanes>,
    /// For each blob, the lanes in which this move does not spread from it.
    idle: Vec<Lanes>,
    /// For each color, its blobs that are left in some lane.
    open: Vec<Vec<u16>>,
}

impl Relaxed {
    /// The lanes of those positions, at most [`LANES`], that it cannot win in `moves`.
    pub fn losers<const N: usize>(
        &mut self,
        map: &Map<N>,
        positions: impl Iterator<Item = Bits<N>>,
        moves: u32,
    ) -> Lanes {
        self.load(positions);
        self.idle.resize(self.left.len(), Lanes::EMPTY);
        self.open.resize(map.colors.len(), Vec::new());
        for (open, color) in self.open.iter_mut().zip(&map.colors) {
            open.clear();
            open.extend(color.blobs.clone().map(|blob| blob as u16));
        }
        let mut losers = ALL_LANES;
        for _ in 0..moves {
            self.play(map);
            losers = map.colors.iter().fold(Lanes::EMPTY, |all, it| all | self.left[it.blobs.end]);
            if losers.is_empty() {
                break;
            }
        }
        losers
    }

    fn load<const N: usize>(&mut self, positions: impl Iterator<Item = Bits<N>>) {
        self.left.clear();
        self.left.resize(64 * N, Lanes::EMPTY);
        for (lane, position) in positions.enumerate() {
            for (word, bits) in position.0.into_iter().enumerate() {
                self.left[64 * word + lane % 64].0[lane / 64] = bits;
            }
        }
        for square in self.left.as_chunks_mut().0 {
            transpose(square);
        }
    }

    fn play<const N: usize>(&mut self, map: &Map<N>) {
        let (left, idle) = (&mut self.left[..], &mut self.idle[..]);
        // Each lane removes the first color that it can, or else plays them all.
        let mut removing = [Lanes::EMPTY; COLORS];
        let mut playing_all = ALL_LANES;
        for ((color, open), removing) in map.colors.iter().zip(&mut self.open).zip(&mut removing) {
            let mut untouched = Lanes::EMPTY;
            open.retain(|&blob| {
                untouched |= left[usize::from(blob)];
                !left[usize::from(blob)].is_empty()
            });
            *removing = (left[color.blobs.end] - untouched) & playing_all;
            left[color.blobs.end] -= *removing;
            playing_all -= *removing;
        }
        for (color, removing) in map.colors.iter().zip(removing) {
            let not_playing = ALL_LANES - playing_all - removing;
            for (idle, &left) in
                idle[color.blobs.clone()].iter_mut().zip(&left[color.blobs.clone()])
            {
                *idle = left | not_playing;
            }
        }
        for open in &self.open {
            for blob in open.iter().map(|&blob| usize::from(blob)) {
                let beside = map.neighbors[blob].iter().map(|&other| idle[usize::from(other)]);
                left[blob] = beside.fold(left[blob], |left, idle| left & idle);
            }
        }
    }
}

/// Mirrors squares of 64 by 64 bits in their diagonal, by swapping ever smaller corners.
fn transpose(rows: &mut [Lanes; 64]) {
    let mut mask = u64::from(u32::MAX);
    for size in [32, 16, 8, 4, 2, 1] {
        for pair in rows.chunks_exact_mut(2 * size) {
            let (upper, lower) = pair.split_at_mut(size);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing: [u64; LANE_WORDS] =
                    std::array::from_fn(|word| (upper.0[word] >> size ^ lower.0[word]) & mask);
                *upper = Bits(std::array::from_fn(|word| upper.0[word] ^ differing[word] << size));
                *lower = Bits(std::array::from_fn(|word| lower.0[word] ^ differing[word]));
            }
        }
        mask ^= mask << (size / 2);
    }
}
