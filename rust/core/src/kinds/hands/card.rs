//! Cards, and the hands that five of them make.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// One of the five suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[allow(missing_docs)]
pub enum Suit {
    A,
    B,
    C,
    D,
    E,
}

impl Suit {
    /// All five.
    pub const ALL: [Self; 5] = [Self::A, Self::B, Self::C, Self::D, Self::E];
}

/// A suit and a rank from 1 to 9. In text and JSON it is like `D7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    suit: Suit,
    rank: u8,
}

impl Card {
    /// The card, if the rank is from 1 to 9.
    pub fn new(suit: Suit, rank: u8) -> Option<Self> {
        (1..=9).contains(&rank).then_some(Self { suit, rank })
    }

    /// Its suit.
    pub fn suit(self) -> Suit {
        self.suit
    }

    /// Its rank.
    pub fn rank(self) -> u8 {
        self.rank
    }

    /// A bit for the suit among the low five, and one for the rank among the next nine.
    fn bits(self) -> u16 {
        1 << self.suit as u8 | 16 << self.rank
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}{}", self.suit, self.rank)
    }
}

impl FromStr for Card {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let card = match text.to_ascii_uppercase().as_bytes() {
            &[suit @ b'A'..=b'E', rank @ b'0'..=b'9'] => {
                Self::new(Suit::ALL[usize::from(suit - b'A')], rank - b'0')
            }
            _ => None,
        };
        card.ok_or("a card is a suit from A to E and a rank from 1 to 9, like D7")
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

/// What five cards make. Cards that make two of these are named by the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Hand {
    FiveOfAKind,
    FullHouse,
    Flush,
    Straight,
    Rainbow,
}

impl Hand {
    /// In English, for a sentence.
    pub(super) fn name(self) -> &'static str {
        ["Five of a kind", "Full house", "Flush", "Straight", "Rainbow"][self as usize]
    }

    /// The hand that `cards` make, if any.
    pub fn of(cards: [Card; 5], rainbows: bool) -> Option<Self> {
        let all = cards.iter().fold(0, |all, card| all | card.bits());
        let (suits, ranks) = (all & 31, all >> 5);
        let like_first = cards.iter().filter(|card| card.rank == cards[0].rank).count();
        let other_ranks = ranks & !(1 << (cards[0].rank - 1));
        Some(match like_first {
            5 => Self::FiveOfAKind,
            2 | 3 if other_ranks.is_power_of_two() => Self::FullHouse,
            _ if suits.is_power_of_two() => Self::Flush,
            _ if ranks >> ranks.trailing_zeros() == 31 => Self::Straight,
            _ if rainbows && suits == 31 => Self::Rainbow,
            _ => return None,
        })
    }
}
