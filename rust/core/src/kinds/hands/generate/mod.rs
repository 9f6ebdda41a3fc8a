//! The generator: deal a hand into each piece of a random tiling, and deal again until there is one
//! solution of the right difficulty.

mod tiling;

use super::Hands;
use super::candidates::Candidates;
use super::card::{Card, Hand, Suit};
use super::difficulty::{NEEDS_NESTING, NEEDS_PAIRS, NEEDS_WALLS, NEEDS_WHAT_IFS, Reasoning};
use super::rate::QUALITIES;
use super::rules::Puzzle;
use super::solve::{self, Cover, Rule, Table, with_cover};
use crate::basics::bits::with_words;
use crate::basics::{Budget, Cancel, Error, Exhausted, Grid, Rng};
use crate::model::Value::{Bool, Float, Int};
use crate::model::{Generated, Generator, Preset, Schema, Setting, Settings};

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

/// The work allowed: this much, and as much again for each 300 cards.
const WORK: u64 = 6_000_000;
/// The work for finding the depth of one deal. A deal that takes more is thrown away.
const WORK_EACH: u64 = 1_000_000;
/// The deals that may pass without getting closer to the difficulty, for each piece, before a new tiling.
const PATIENCE: usize = 40;
/// The deals, for each piece, after which a climb may end above the difficulty and come down again.
const CLIMB: usize = 3;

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
    let [low, high] = [wanted.start(), wanted.end()].map(|&edge| f64::from(edge) / 1000.0);
    let budget = Budget::new(WORK + WORK * (width * height) as u64 / 300).with_cancel(cancel);
    let mut dealer =
        Dealer { rng, budget, low, high, may_overshoot: false, attempts: 0, obstacle: "width" };
    let made = dealer.deal_board(width, height, settings.is_on("rainbows"));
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

struct Dealer<'a> {
    rng: &'a mut Rng,
    budget: Budget,
    /// The difficulty that is wanted.
    low: f64,
    high: f64,
    /// Whether a board that is too easy may be swapped for one that is too hard.
    may_overshoot: bool,
    attempts: u32,
    /// The setting to blame if the budget ends now.
    obstacle: &'static str,
}

/// What a look at a deal found.
enum Verdict {
    Closer(Reasoning),
    NoCloser,
    /// It had another solution, so it was changed and needs a new look.
    Mended,
}

impl Dealer<'_> {
    fn deal_board(
        &mut self,
        width: usize,
        height: usize,
        rainbows: bool,
    ) -> Result<Deal, Exhausted> {
        loop {
            let pieces = with_words!(width * height, [2] or 15, N => {
                tiling::random_tiling::<N>(width, height, self.rng, &mut self.budget)
            })?;
            let blank = Card::new(Suit::A, 1).expect("1 is a rank");
            let mut deal = Deal {
                puzzle: Puzzle::unlinked(Grid::new(width, vec![blank; width * height]), rainbows),
                pieces,
            };
            for piece in 0..deal.pieces.len() {
                self.deal_into(&mut deal, piece);
            }
            // A board that the rules alone solve has one solution, so easier ones need no search.
            while self.high >= NEEDS_WHAT_IFS {
                let candidates = self.candidates(&deal)?;
                let was_mended = with_cover!(&candidates, mut cover => {
                    let table = cover.start();
                    self.mend(&mut deal, &mut cover, table)
                })?;
                if !was_mended {
                    break;
                }
            }
            if (self.low, self.high) == (0.0, 1.0) || self.steer(&mut deal)? {
                return Ok(deal);
            }
        }
    }

    fn candidates(&mut self, deal: &Deal) -> Result<Candidates, Exhausted> {
        self.attempts += 1;
        self.budget.spend(5 + deal.pieces.len() as u64)?;
        Ok(Candidates::of(&deal.puzzle))
    }

    /// Wherever there is a second solution, deals again into a piece that it does not use. False if
    /// there is none.
    fn mend<const N: usize, const L: usize>(
        &mut self,
        deal: &mut Deal,
        cover: &mut Cover<'_, N, L>,
        table: Table<N, L>,
    ) -> Result<bool, Exhausted> {
        let key = cover.key(deal.pieces.iter().copied());
        let places = cover.doubtful_places(table, &key, &mut self.budget)?;
        for place in &places {
            let unused =
                (0..deal.pieces.len()).filter(|&piece| place.contains(deal.pieces[piece][0]));
            let piece = self.rng.pick(&unused.collect::<Vec<_>>());
            self.deal_into(deal, piece.expect("a doubtful place holds a whole piece"));
        }
        Ok(!places.is_empty())
    }

    /// Deals again into single pieces, keeping the deals that move the reasoning the right way.
    fn steer(&mut self, deal: &mut Deal) -> Result<bool, Exhausted> {
        let Some(mut now) = self.judge(deal, None)? else { return Ok(false) };
        let (mut patience, mut climbed) = (PATIENCE * deal.pieces.len(), 0);
        while patience > 0 {
            if (self.low..=self.high).contains(&now.difficulty()) {
                return Ok(true);
            }
            let is_too_easy = now.difficulty() < self.low;
            self.obstacle = if is_too_easy { "min_difficulty" } else { "max_difficulty" };
            // The easiest of a few pieces if the board is too easy, and otherwise the hardest.
            let hardness = |&piece: &usize| {
                deal.pieces[piece].iter().map(|&card| now.hardness[card]).sum::<u32>()
            };
            let mut tries = [0; 2].map(|_| self.rng.index(deal.pieces.len()));
            tries.sort_by_key(hardness);
            let mut changed = deal.clone();
            self.deal_into(&mut changed, tries[usize::from(!is_too_easy)]);
            climbed = if is_too_easy { climbed + 1 } else { 0 };
            self.may_overshoot = climbed > CLIMB * deal.pieces.len();
            patience -= 1;
            if let Some(next) = self.judge(&mut changed, Some(&now))? {
                (*deal, now, patience) = (changed, next, PATIENCE * deal.pieces.len());
            }
        }
        Ok(false)
    }

    /// The reasoning of a deal, if that is closer to what is wanted than `now`.
    fn judge(
        &mut self,
        deal: &mut Deal,
        now: Option<&Reasoning>,
    ) -> Result<Option<Reasoning>, Exhausted> {
        loop {
            let candidates = self.candidates(deal)?;
            match with_cover!(&candidates, cover => self.look(deal, cover, now))? {
                Verdict::Closer(next) => return Ok(Some(next)),
                Verdict::NoCloser => return Ok(None),
                Verdict::Mended => {}
            }
        }
    }

    /// Most deals are thrown away, so each costly measure waits until it could matter.
    fn look<const N: usize, const L: usize>(
        &mut self,
        deal: &mut Deal,
        mut cover: Cover<'_, N, L>,
        now: Option<&Reasoning>,
    ) -> Result<Verdict, Exhausted> {
        let most = match self.high {
            ..NEEDS_PAIRS => Rule::Singles,
            ..NEEDS_WALLS => Rule::Pairs,
            _ => Rule::Walls,
        };
        let mut table = cover.start();
        let mut next = Reasoning::by_rules(&mut cover, &mut table, most);
        cover.charge(&mut self.budget)?;
        if next.depth > 0 && self.high >= NEEDS_WHAT_IFS && self.is_closer(&next, now) {
            if self.mend(deal, &mut cover, table.clone())? {
                return Ok(Verdict::Mended);
            }
            let could_do = (self.low..=self.high).contains(&next.difficulty());
            if self.low > NEEDS_NESTING || could_do && self.high < 1.0 {
                let key = cover.key(deal.pieces.iter().copied());
                let deepen = |share: &mut Budget| next.deepen(&mut cover, &mut table, &key, share);
                if self.budget.share(WORK_EACH, deepen).is_err() {
                    return Ok(Verdict::NoCloser);
                }
            }
        }
        Ok(if self.is_closer(&next, now) { Verdict::Closer(next) } else { Verdict::NoCloser })
    }

    /// The rules tend to solve all of a board or little of it. So a board that is too hard is first made to
    /// yield to them, even if it is then too easy, and it climbs from there.
    fn is_closer(&self, next: &Reasoning, now: Option<&Reasoning>) -> bool {
        let difficulty = next.difficulty();
        let excess = |reasoning: &Reasoning| (reasoning.doubt[2], reasoning.effort());
        now.is_none_or(|now| match now.difficulty() < self.low {
            true if difficulty > self.high => self.may_overshoot,
            true => difficulty >= self.low || next.effort() > now.effort(),
            false => difficulty <= self.high || excess(next) < excess(now),
        })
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
