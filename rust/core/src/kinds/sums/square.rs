//! One cell of a draft, and its word in the text forms and in JSON.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::pieces::{Floor, LARGEST, Object, Sign};

/// A floor and what stands on it. In text and JSON it is a word like `12`, `[3]` or `@F`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    object: Object,
    floor: Floor,
    has_player: bool,
}

impl Square {
    pub(super) const WALL: Self = Self::new(Object::Wall, Floor::Plain);

    pub(super) const fn new(object: Object, floor: Floor) -> Self {
        Self { object, floor, has_player: false }
    }

    pub(super) fn player(floor: Floor) -> Self {
        Self { object: Object::Empty, floor, has_player: true }
    }

    /// What stands on it, other than the player.
    pub fn object(self) -> Object {
        self.object
    }

    /// Its floor.
    pub fn floor(self) -> Floor {
        self.floor
    }

    /// Whether the player stands on it.
    pub fn has_player(self) -> bool {
        self.has_player
    }
}

impl FromStr for Square {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let word = word.to_ascii_lowercase();
        let floors = [(',', Floor::Blocker), ('f', Floor::Flag), ('!', Floor::Exit)];
        let on_floor =
            floors.into_iter().find_map(|(mark, floor)| Some((word.strip_suffix(mark)?, floor)));
        let (thing, floor) = on_floor.unwrap_or((&word, Floor::Plain));
        let number = |digits: &str| match digits.parse() {
            _ if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) => {
                Err("use @ # . , F ! a number, one of + - x /, or a lock like [12]")
            }
            Ok(number @ ..=LARGEST) => Ok(number),
            _ => Err("numbers go from 0 to 99"),
        };
        let object = match thing {
            "@" => return Ok(Self::player(floor)),
            "" if on_floor.is_some() => Object::Empty,
            "." if on_floor.is_none() => Object::Empty,
            "#" => Object::Wall,
            "+" => Object::Sign(Sign::Plus),
            "-" | "\u{2212}" | "\u{2013}" => Object::Sign(Sign::Minus),
            "x" | "\u{d7}" => Object::Sign(Sign::Times),
            "/" | "\u{f7}" => Object::Sign(Sign::Divide),
            "'" | "\u{2019}" => Object::Lock(0),
            "a" => Object::Lock(1),
            "b" => Object::Lock(2),
            "c" => Object::Lock(3),
            _ => match thing.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                Some(digits) => Object::Lock(number(digits)?),
                None => Object::Number(number(thing)?),
            },
        };
        Ok(Self::new(object, floor))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.object {
            _ if self.has_player => f.write_str("@"),
            Object::Empty if self.floor == Floor::Plain => f.write_str("."),
            Object::Empty => Ok(()),
            Object::Wall => f.write_str("#"),
            Object::Number(number) => write!(f, "{number}"),
            Object::Sign(sign) => write!(f, "{}", sign.symbol()),
            Object::Lock(number) => write!(f, "[{number}]"),
        }?;
        f.write_str(["", ",", "F", "!"][self.floor as usize])
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
