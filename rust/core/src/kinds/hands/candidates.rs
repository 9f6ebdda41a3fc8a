//! Every placed pentomino whose cards make a hand.

use super::card::{Card, Hand};
use super::pentomino::{PENTOMINOES, Pentomino};
use super::rules::Puzzle;
use crate::basics::Grid;
use crate::basics::bits::ones;

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    /// In reading order.
    pub cards: [u16; 5],
    /// For each card, the directions in which the next card is in the hand too, a bit for each.
    pub links: [u8; 5],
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
/// It is public only so that tests and benchmarks can hand the same problem to another solver, and may
/// change in any release.
#[doc(hidden)]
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

    pub(super) fn area(&self) -> usize {
        self.width * self.height
    }

    /// It is [`Hand::of`] for 64 places of a shape at once, with a bit for each place.
    fn among(cards: &Grid<Card>, rainbows: bool) -> Self {
        let (width, height) = (cards.width(), cards.height());
        let words = cards.area().div_ceil(64);
        // A shape reaches at most four rows on, and a row is at most a word.
        let mut board = vec![Planes::default(); words + 5];
        for (index, card) in cards.values().iter().enumerate() {
            let (planes, bit) = (&mut board[index / 64], 1 << (index % 64));
            planes[usize::from(card.rank() - 1)] |= bit;
            planes[SUITS + card.suit() as usize] |= bit;
            planes[ON_BOARD] |= bit;
        }
        for last in (width - 1..cards.area()).step_by(width) {
            board[last / 64][LAST_COLUMN] |= 1 << (last % 64);
        }

        let mut list = Vec::with_capacity(4 * cards.area());
        let mut windows = [[Planes::default(); 8]; 5];
        let distance = |(y, x): (i32, i32)| (y * width as i32 + x).max(0) as usize;
        for first in (0..64 * words).step_by(64) {
            for (y, x) in (0..5).flat_map(|y| ((y - 4).max(-3)..=4 - y).map(move |x| (y, x))) {
                let start = first + distance((y, x));
                let (low, high, shift) = (&board[start / 64], &board[start / 64 + 1], start % 64);
                for (plane, bits) in windows[y as usize][(x + 3) as usize].iter_mut().enumerate() {
                    *bits = low[plane] >> shift | high[plane] << 1 << (63 - shift);
                }
            }
            for Pentomino { offsets, links, family } in PENTOMINOES.iter() {
                let window = |cell: usize| {
                    &windows[offsets[cell].0 as usize][(offsets[cell].1 + 3) as usize]
                };
                let cells = [window(0), window(1), window(2), window(3), window(4)];
                let mut places = hands(cells, rainbows);
                let mut distances = [0; 5];
                for cell in 0..5 {
                    // A shape that runs over a side of the board goes right from the last column.
                    let runs_over = cells[cell][LAST_COLUMN] * u64::from(links[cell] >> 1 & 1);
                    places &= cells[cell][ON_BOARD] & !runs_over;
                    distances[cell] = (first + distance(offsets[cell])) as u16;
                }
                let fits = offsets.iter().all(|&(_, x)| (x.unsigned_abs() as usize) < width);
                for place in ones(if fits { places } else { 0 }) {
                    let mut cards = distances;
                    for card in cards.iter_mut() {
                        *card += place as u16;
                    }
                    list.push(Candidate { cards, links: *links, family: *family });
                }
            }
        }
        Self { width, height, list }
    }
}

/// For 64 cards in a row, a word for each rank, then one for each suit, and then two more.
type Planes = [u64; 16];
const SUITS: usize = 9;
const ON_BOARD: usize = 14;
const LAST_COLUMN: usize = 15;

/// The bits at which five cards are a hand.
#[inline]
fn hands(cards: [&Planes; 5], rainbows: bool) -> u64 {
    let (mut once, mut twice) = (*cards[0], Planes::default());
    for card in &cards[1..] {
        for plane in 0..ON_BOARD {
            twice[plane] |= once[plane] & card[plane];
            once[plane] |= card[plane];
        }
    }
    // With no lone rank, five cards are a full house or five of a kind.
    let lone_rank = (0..SUITS).fold(0, |any, rank| any | once[rank] & !twice[rank]);
    let five_from =
        |first: usize| once[first..first + 5].iter().fold(u64::MAX, |all, bits| all & bits);
    let straight = (0..5).fold(0, |any, lowest| any | five_from(lowest));
    let suits = once[SUITS..ON_BOARD].iter();
    let (_, two_suits) = suits.fold((0, 0), |(one, two), bits| (one | bits, two | one & bits));
    !lone_rank | straight | !two_suits | if rainbows { five_from(SUITS) } else { 0 }
}
