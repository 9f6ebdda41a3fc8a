//! The generator: deal a hand into each piece of a random tiling, and deal again until there is one
//! solution of the right difficulty.

mod tiling;

use std::ops::RangeInclusive;

use super::Hands;
use super::candidates::{Candidate, Candidates};
use super::card::{Card, Hand, Suit};
use super::difficulty::Reasoning;
use super::rate::QUALITIES;
use super::rules::Puzzle;
use super::solve::{self, by_size};
use crate::Value::{Bool, Float, Int};
use crate::*;

pub(super) const V1: Generator<Hands> = Generator { schema: &SCHEMA, run: generate };

const SCHEMA: Schema = Schema {
    version: 1,
    settings: &[
        Setting::int("width", (1, 30), 6, "The columns. Columns times rows must divide by five."),
        Setting::int("height", (1, 30), 10, "The rows."),
        Setting::bool(
            "rainbows",
            true,
            "Whether one card of each suit is a hand. Rainbows add candidates, and so difficulty.",
        ),
        Setting::fraction(
            "min_difficulty",
            0.0,
            "The least difficulty. Each seventh of the scale is a band.",
        ),
        Setting::fraction("max_difficulty", 1.0, "The greatest difficulty."),
        QUALITIES[0].1,
        QUALITIES[1].1,
        QUALITIES[2].1,
        QUALITIES[3].1,
        QUALITIES[4].1,
        QUALITIES[5].1,
        QUALITIES[6].1,
        QUALITIES[7].1,
    ],
    presets: &[
        Preset {
            name: "easy",
            values: &[("rainbows", Bool(false)), ("max_difficulty", Float(0.285))],
        },
        Preset {
            name: "medium",
            values: &[("min_difficulty", Float(0.286)), ("max_difficulty", Float(0.571))],
        },
        Preset { name: "hard", values: &[("min_difficulty", Float(0.572))] },
        Preset { name: "mini", values: &[("width", Int(5)), ("height", Int(6))] },
        Preset { name: "large", values: &[("width", Int(9)), ("height", Int(10))] },
        Preset { name: "huge", values: &[("width", Int(10)), ("height", Int(12))] },
    ],
};

const WORK: u64 = 30_000_000;
/// The work for one look at a deal. A deal that takes more is dealt again.
const WORK_EACH: u64 = 1_000_000;
/// The deals that may pass without getting closer to the difficulty, for each piece, before a new tiling.
const PATIENCE: usize = 40;

fn generate(
    settings: &Settings,
    rng: &mut Rng,
    cancel: &Cancel,
) -> Result<Generated<Hands>, Error> {
    let (width, height) = (settings.number("width") as usize, settings.number("height") as usize);
    if !(width * height).is_multiple_of(5) {
        return Err(Error::setting(
            "width",
            format!(
                "{width}x{height} does not divide into fives; make `width` or `height` a multiple of 5"
            ),
        ));
    }
    let wanted = settings.range("min_difficulty", "max_difficulty")?;
    let mut budget = Budget::new(WORK).with_cancel(cancel);
    let mut dealer = Dealer { rng, budget: &mut budget, attempts: 0, obstacle: "width" };
    let made = dealer.deal_board(width, height, settings.is_on("rainbows"), wanted);
    cancel.check()?;
    let Ok(Deal { puzzle, pieces }) = made else {
        return Err(Error::setting(
            dealer.obstacle,
            match dealer.obstacle {
                "min_difficulty" => {
                    "no board this hard was found; lower it, switch `rainbows` on, or use a larger board"
                }
                "max_difficulty" => {
                    "no board this easy was found; raise it, switch `rainbows` off, or use a smaller board"
                }
                _ => {
                    "no board this large was proven to have one solution; use a smaller one, or switch `rainbows` off"
                }
            },
        ));
    };
    let solution = solve::commands(&puzzle, &puzzle.start, pieces.into_iter());
    Ok(Generated { puzzle, solution, optimal: true, attempts: dealer.attempts })
}

/// A board, and the tiling that solves it.
#[derive(Clone)]
struct Deal {
    puzzle: Puzzle,
    pieces: Vec<[usize; 5]>,
}

impl Deal {
    /// The search tries candidates in order. It then goes straight to the known solution, and finds a
    /// second one as a small change to that.
    fn put_pieces_first(&self, candidates: &mut Candidates) {
        let mut piece_of = vec![0; candidates.area()];
        for (index, piece) in self.pieces.iter().enumerate() {
            piece.iter().for_each(|&card| piece_of[card] = index);
        }
        let mut front = 0;
        for place in 0..candidates.list.len() {
            let [first, rest @ ..] = candidates.list[place].cards().map(|card| piece_of[card]);
            if rest.iter().fold(0, |differ, piece| differ | (piece ^ first)) == 0 {
                candidates.list.swap(front, place);
                front += 1;
            }
        }
    }
}

struct Dealer<'a> {
    rng: &'a mut Rng,
    budget: &'a mut Budget,
    attempts: u32,
    /// The setting to blame if the budget ends now.
    obstacle: &'static str,
}

impl Dealer<'_> {
    fn deal_board(
        &mut self,
        width: usize,
        height: usize,
        rainbows: bool,
        wanted: RangeInclusive<u32>,
    ) -> Result<Deal, Exhausted> {
        loop {
            let pieces = by_size!(width * height, N => tiling::random_tiling::<N>(width, height, self.rng, self.budget))?;
            let blank = Card::new(Suit::A, 1).expect("1 is a rank");
            let mut deal = Deal {
                puzzle: Puzzle::unlinked(Grid::new(width, vec![blank; width * height]), rainbows),
                pieces,
            };
            (0..deal.pieces.len()).for_each(|piece| self.deal_into(&mut deal, piece));
            let found = self.make_unique(&mut deal)?;
            if wanted == (0..=1000) || self.steer(&mut deal, found, &wanted)? {
                return Ok(deal);
            }
        }
    }

    /// While there is a second solution, deals again into a piece that it does not use.
    fn make_unique(&mut self, deal: &mut Deal) -> Result<(Candidates, Vec<Candidate>), Exhausted> {
        loop {
            self.attempts += 1;
            self.budget.spend(60 + deal.pieces.len() as u64)?;
            let mut candidates = Candidates::of(&deal.puzzle);
            deal.put_pieces_first(&mut candidates);
            let mut solutions = self
                .budget
                .share(WORK_EACH, |share| solve::first_solutions(&candidates, 2, share))
                .unwrap_or_default();
            if solutions.len() == 1 {
                return Ok((candidates, solutions.remove(0)));
            }
            let is_used = |piece: usize| {
                solutions
                    .iter()
                    .all(|hands| hands.iter().any(|hand| hand.cards() == deal.pieces[piece]))
            };
            let unused: Vec<usize> = (0..deal.pieces.len())
                .filter(|&piece| solutions.is_empty() || !is_used(piece))
                .collect();
            // A large board has doubtful places all over, and mends several at once.
            for _ in 0..1 + unused.len() / 8 {
                let piece = unused[self.rng.index(unused.len())];
                self.deal_into(deal, piece);
            }
        }
    }

    /// Deals again into single pieces, keeping the deals that move the reasoning the right way.
    fn steer(
        &mut self,
        deal: &mut Deal,
        found: (Candidates, Vec<Candidate>),
        wanted: &RangeInclusive<u32>,
    ) -> Result<bool, Exhausted> {
        let (low, high) = (f64::from(*wanted.start()) / 1000.0, f64::from(*wanted.end()) / 1000.0);
        let Some(mut now) = self.reasoning(found) else { return Ok(false) };
        let mut patience = PATIENCE * deal.pieces.len();
        while patience > 0 {
            if (low..=high).contains(&now.difficulty()) {
                return Ok(true);
            }
            let is_too_easy = now.difficulty() < low;
            self.obstacle = if is_too_easy { "min_difficulty" } else { "max_difficulty" };
            // The easiest of a few pieces if the board is too easy, and otherwise the hardest.
            let hardness = |&piece: &usize| {
                deal.pieces[piece].iter().map(|&card| now.hardness[card]).sum::<u32>()
            };
            let mut tries = [0; 2].map(|_| self.rng.index(deal.pieces.len()));
            tries.sort_by_key(hardness);
            let mut changed = deal.clone();
            self.deal_into(&mut changed, tries[usize::from(!is_too_easy)]);
            let found = self.make_unique(&mut changed)?;
            patience -= 1;
            let Some(next) = self.reasoning(found) else { continue };
            let is_closer = match is_too_easy {
                true => {
                    next.difficulty() <= high
                        && (next.difficulty() >= low || next.effort() > now.effort())
                }
                false => {
                    next.difficulty() >= low
                        && (next.difficulty() <= high || next.effort() < now.effort())
                }
            };
            if is_closer {
                (*deal, now, patience) = (changed, next, PATIENCE * deal.pieces.len());
            }
        }
        Ok(false)
    }

    fn reasoning(
        &mut self,
        (candidates, solution): (Candidates, Vec<Candidate>),
    ) -> Option<Reasoning> {
        self.budget
            .share(WORK_EACH, |share| Reasoning::of(&candidates, Some(&solution), share))
            .ok()
    }

    fn deal_into(&mut self, deal: &mut Deal, piece: usize) {
        let rng = &mut *self.rng;
        let hand = match rng.below(if deal.puzzle.rainbows { 20 } else { 16 }) {
            0 => Hand::FiveOfAKind,
            1..=5 => Hand::FullHouse,
            6..=10 => Hand::Flush,
            11..=15 => Hand::Straight,
            _ => Hand::Rainbow,
        };
        let mut suits = [0; 5].map(|_| Suit::ALL[rng.index(5)]);
        let mut ranks = [0; 5].map(|_| rng.range(1..=9) as u8);
        match hand {
            Hand::FiveOfAKind => ranks = [ranks[0]; 5],
            Hand::FullHouse => {
                let other = (ranks[0] + rng.below(8) as u8) % 9 + 1;
                ranks = [ranks[0], ranks[0], ranks[0], other, other];
            }
            Hand::Flush => suits = [suits[0]; 5],
            Hand::Straight => {
                let lowest = rng.range(1..=5) as u8;
                ranks = [0, 1, 2, 3, 4].map(|step| lowest + step);
            }
            Hand::Rainbow => suits = Suit::ALL,
        }
        rng.shuffle(&mut suits);
        rng.shuffle(&mut ranks);
        for ((card, suit), rank) in deal.pieces[piece].into_iter().zip(suits).zip(ranks) {
            deal.puzzle.cards[card] = Card::new(suit, rank).expect("the ranks are from 1 to 9");
        }
    }
}
