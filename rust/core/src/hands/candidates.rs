//! Every placed pentomino whose cards make a hand.

use super::card::{Card, Hand};
use super::pentomino::PENTOMINOES;
use super::rules::Puzzle;
use super::solve::{Cover, by_size};
use crate::{Budget, Cell, Count, Grid};

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    /// In reading order.
    pub cards: [u16; 5],
    pub family: u8,
}

impl Candidate {
    #[inline]
    pub fn cards(&self) -> [usize; 5] {
        self.cards.map(usize::from)
    }

    pub fn hand(&self, puzzle: &Puzzle) -> Hand {
        puzzle.hand(&self.cards()).expect("a candidate is a hand")
    }

    pub fn has(&self, card: usize) -> bool {
        self.cards.contains(&(card as u16))
    }
}

/// The hands that can be made on a board. Its solutions are their exact covers.
///
/// ```
/// use puzzlemill::hands::{Candidates, Hands};
///
/// let level = puzzlemill::AnyKind::of::<Hands>().read_one("A1 A3 A5 A7 A9")?;
/// let candidates = Candidates::of(level.downcast::<Hands>().unwrap());
/// assert_eq!(candidates.cards().collect::<Vec<_>>(), [[0, 1, 2, 3, 4]]);
/// # Ok::<(), puzzlemill::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Candidates {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) list: Vec<Candidate>,
}

impl Candidates {
    /// Finds them all. Five cards that make two kinds of hand are one candidate.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::among(&puzzle.cards, puzzle.rainbows)
    }

    /// Each candidate's cards, by their indices in reading order.
    pub fn cards(&self) -> impl Iterator<Item = [usize; 5]> {
        self.list.iter().map(Candidate::cards)
    }

    /// Counts the solutions, up to `limit`. With a limit of 2 this is the uniqueness check.
    pub fn count(&self, limit: u64, budget: &mut Budget) -> Count {
        let mut solutions = 0;
        let mut first_two = Vec::new();
        let more = |ids: &[u32]| {
            solutions += 1;
            first_two.extend((solutions <= 2).then(|| ids.to_vec()));
            solutions < limit
        };
        let complete =
            by_size!(self.area(), N => Cover::<N>::new(self).each_solution(budget, more)).is_ok();
        let mut cards: Vec<usize> = match &first_two[..] {
            [a, b] => a
                .iter()
                .filter(|id| !b.contains(id))
                .flat_map(|&id| self.list[id as usize].cards())
                .collect(),
            _ => Vec::new(),
        };
        cards.sort_unstable();
        let cell = |card| Cell::new((card % self.width) as i32, (card / self.width) as i32);
        Count::new(solutions.min(limit), complete)
            .with_differences(cards.into_iter().map(cell).collect())
    }

    pub(super) fn area(&self) -> usize {
        self.width * self.height
    }

    pub(super) fn among(cards: &Grid<Card>, rainbows: bool) -> Self {
        const OFF_BOARD: u16 = 1 << 14;
        const LANES: usize = 16;
        // One column of padding is enough, since a joined shape cannot step over it.
        let (width, height) = (cards.width(), cards.height());
        let stride = width + 1;
        let anchors = (stride * height).next_multiple_of(LANES);
        let mut bits = vec![OFF_BOARD; anchors + 4 * stride + 8];
        let mut indices = vec![0; bits.len()];
        for ((cell, card), index) in cards.iter().zip(0..) {
            let padded = cell.y as usize * stride + cell.x as usize;
            (bits[padded], indices[padded]) = (card.bits(), index);
        }

        let all_suits = if rainbows { 31 } else { 0 };
        let mut list = Vec::with_capacity(4 * cards.area());
        for pentomino in PENTOMINOES
            .iter()
            .filter(|shape| shape.offsets.iter().all(|&(_, x)| x.unsigned_abs() < width as u32))
        {
            let offsets = pentomino.offsets.map(|(y, x)| (y * stride as i32 + x) as usize);
            for first in (0..anchors).step_by(LANES) {
                // `Hand::of` with no branches, which the compiler runs on many anchors at once.
                let rows: [&[u16; LANES]; 5] = offsets
                    .map(|offset| bits[first + offset..].first_chunk().expect("it is padded"));
                let is_hand: [u8; LANES] = std::array::from_fn(|lane| {
                    let all = rows[0][lane]
                        | rows[1][lane]
                        | rows[2][lane]
                        | rows[3][lane]
                        | rows[4][lane];
                    let (suits, ranks) = (all & 31, all >> 5);
                    let higher = ranks & ranks.wrapping_sub(1);
                    let like_first = |row: usize| u16::from((rows[row][lane] ^ rows[0][lane]) < 32);
                    let others_alike =
                        like_first(1) + like_first(2) + like_first(3) + like_first(4);
                    let is_match = (suits & suits.wrapping_sub(1) == 0)
                        | (suits == all_suits)
                        | (higher & higher.wrapping_sub(1) == 0)
                            & (others_alike != 0)
                            & (others_alike != 3)
                        | (ranks == (ranks ^ higher).wrapping_mul(31));
                    u8::from(is_match & (all & OFF_BOARD == 0))
                });
                let mut hits = u128::from_le_bytes(is_hand);
                while hits != 0 {
                    let anchor = first + hits.trailing_zeros() as usize / 8;
                    hits &= hits - 1;
                    let cards = offsets.map(|offset| indices[anchor + offset]);
                    list.push(Candidate { cards, family: pentomino.family });
                }
            }
        }
        Self { width, height, list }
    }
}
