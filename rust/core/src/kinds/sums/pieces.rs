//! What lies on the two layers of the board, and the arithmetic.

use serde::{Deserialize, Serialize};

/// The lower layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Floor {
    /// Nothing special.
    #[default]
    Plain,
    /// The player may cross it, and boxes may not.
    Blocker,
    /// Like a blocker, and it sets a checkpoint.
    Flag,
    /// Stepping on it wins.
    Exit,
}

impl Floor {
    pub(super) fn takes_boxes(self) -> bool {
        matches!(self, Self::Plain | Self::Exit)
    }
}

/// A sign. Where several equations could fire, they go in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Sign {
    #[serde(rename = "x")]
    Times,
    #[serde(rename = "/")]
    Divide,
    #[serde(rename = "+")]
    Plus,
    #[serde(rename = "-")]
    Minus,
}

impl Sign {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Times, Self::Divide, Self::Plus, Self::Minus];

    /// The result of an equation, or None if it would not fire.
    #[inline]
    pub fn apply(self, left: u8, right: u8) -> Option<i32> {
        let (left, right) = (i32::from(left), i32::from(right));
        let result = match self {
            Self::Times => left * right,
            Self::Divide => left.checked_div(right).filter(|quotient| quotient * right == left)?,
            Self::Plus => left + right,
            Self::Minus => left - right,
        };
        (result <= i32::from(LARGEST)).then_some(result)
    }

    pub(super) fn symbol(self) -> char {
        ['x', '/', '+', '-'][self as usize]
    }
}

pub(super) const LARGEST: u8 = 99;

/// The upper layer, without the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Object {
    #[default]
    Empty,
    Wall,
    Number(u8),
    Sign(Sign),
    Lock(u8),
}

impl Object {
    #[inline]
    pub(super) fn is_box(self) -> bool {
        matches!(self, Self::Number(_) | Self::Sign(_))
    }

    /// What three objects in a line give, if they fire.
    #[inline]
    pub(super) fn equation(line: [Self; 3]) -> Option<(u8, Sign, u8, i32)> {
        let [Self::Number(left), Self::Sign(sign), Self::Number(right)] = line else { return None };
        Some((left, sign, right, sign.apply(left, right)?))
    }

    /// What the three cells of an equation become.
    #[inline]
    pub(super) fn collapsed(result: i32) -> [Self; 3] {
        let first = if result < 0 { Self::Sign(Sign::Minus) } else { Self::Empty };
        [first, Self::Number(result.unsigned_abs() as u8), Self::Empty]
    }
}
