//! A generator's settings, described as data for inspectors, flags, checks and docs.

use std::fmt;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::basics::Error;

/// The value of one setting.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[allow(missing_docs)]
pub enum Value<'a> {
    Bool(bool),
    Int(i64),
    Float(f64),
    /// A choice, or any of the others as a person would type it.
    Text(&'a str),
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(value) => value.fmt(f),
            Self::Int(value) => value.fmt(f),
            Self::Float(value) => value.fmt(f),
            Self::Text(value) => value.fmt(f),
        }
    }
}

/// The values that a setting may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Domain {
    /// On or off.
    Bool,
    /// A whole number, with both ends included.
    Int { min: u32, max: u32 },
    /// From 0 to 1. It is kept in thousandths, so that no float reaches a generator.
    Fraction,
    /// One of these words.
    Choice(&'static [&'static str]),
}

impl Domain {
    /// `bool`, `int`, `float` or `choice`.
    fn type_name(self) -> &'static str {
        match self {
            Self::Bool => "bool",
            Self::Int { .. } => "int",
            Self::Fraction => "float",
            Self::Choice(_) => "choice",
        }
    }

    /// The value that a stored number stands for.
    pub(crate) fn decode(self, stored: u32) -> Option<Value<'static>> {
        match self {
            Self::Bool => (stored <= 1).then_some(Value::Bool(stored == 1)),
            Self::Int { min, max } => {
                (min..=max).contains(&stored).then_some(Value::Int(stored.into()))
            }
            Self::Fraction => (stored <= 1000).then_some(Value::Float(f64::from(stored) / 1000.0)),
            Self::Choice(words) => words.get(stored as usize).map(|word| Value::Text(word)),
        }
    }

    fn encode(self, value: Value<'_>) -> Option<u32> {
        let number = match value {
            Value::Bool(_) => None,
            Value::Int(number) => Some(number as f64),
            Value::Float(number) => Some(number),
            Value::Text(text) => text.trim().parse().ok(),
        };
        let stored = match (self, value) {
            (Self::Bool, Value::Bool(on)) => on.into(),
            (Self::Bool, Value::Text(text)) => crate::basics::text::parse_switch(text)?.into(),
            (Self::Int { .. }, _) => number.filter(|n| n.fract() == 0.0 && *n >= 0.0)? as u32,
            (Self::Fraction, _) => {
                (number.filter(|n| (0.0..=1.0).contains(n))? * 1000.0).round() as u32
            }
            (Self::Choice(words), Value::Text(text)) => {
                words.iter().position(|word| word.eq_ignore_ascii_case(text.trim()))? as u32
            }
            _ => return None,
        };
        self.decode(stored).map(|_| stored)
    }
}

/// Writes the range for people, such as `2 to 8`.
impl fmt::Display for Domain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool => f.write_str("true or false"),
            Self::Int { min, max } => write!(f, "{min} to {max}"),
            Self::Fraction => f.write_str("0 to 1"),
            Self::Choice(words) => f.write_str(&words.join(", ")),
        }
    }
}

/// One setting of a generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    /// Its name, in `snake_case`.
    pub name: &'static str,
    /// The values that it may take.
    pub domain: Domain,
    /// One line that says what it does.
    pub help: &'static str,
    pub(crate) stored_default: u32,
}

impl Setting {
    /// A switch.
    pub const fn bool(name: &'static str, default: bool, help: &'static str) -> Self {
        Self { name, domain: Domain::Bool, help, stored_default: default as u32 }
    }

    /// A whole number from `min` to `max`.
    pub const fn int(
        name: &'static str,
        (min, max): (u32, u32),
        default: u32,
        help: &'static str,
    ) -> Self {
        assert!(min <= default && default <= max);
        Self { name, domain: Domain::Int { min, max }, help, stored_default: default }
    }

    /// A number from 0 to 1.
    pub const fn fraction(name: &'static str, default: f64, help: &'static str) -> Self {
        assert!(0.0 <= default && default <= 1.0);
        Self {
            name,
            domain: Domain::Fraction,
            help,
            stored_default: (default * 1000.0 + 0.5) as u32,
        }
    }

    /// One of `words`, by default the one at the position `default`.
    pub const fn choice(
        name: &'static str,
        words: &'static [&'static str],
        default: usize,
        help: &'static str,
    ) -> Self {
        assert!(default < words.len());
        Self { name, domain: Domain::Choice(words), help, stored_default: default as u32 }
    }

    /// The value when nobody has set one.
    pub fn default(&self) -> Value<'static> {
        self.show(self.stored_default)
    }

    pub(crate) fn show(&self, stored: u32) -> Value<'static> {
        self.domain.decode(stored).expect("only checked values are stored")
    }

    pub(crate) fn check(&self, value: Value<'_>) -> Result<u32, Error> {
        self.domain.encode(value).ok_or_else(|| {
            let sort = match self.domain {
                Domain::Bool => "",
                Domain::Int { .. } => "a whole number from ",
                Domain::Fraction => "a number from ",
                Domain::Choice(_) => "one of ",
            };
            Error::setting(self.name, format!("it must be {sort}{}, not \"{value}\"", self.domain))
        })
    }
}

/// Writes `name`, `type`, `default` and `help`, with `min` and `max` or `choices` where they apply.
impl Serialize for Setting {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("name", self.name)?;
        map.serialize_entry("type", self.domain.type_name())?;
        map.serialize_entry("default", &self.default())?;
        map.serialize_entry("help", self.help)?;
        let ends = match self.domain {
            Domain::Bool => None,
            Domain::Int { min, max } => Some((min, max)),
            Domain::Fraction => Some((0, 1)),
            Domain::Choice(words) => map.serialize_entry("choices", words).map(|()| None)?,
        };
        if let Some((min, max)) = ends {
            map.serialize_entry("min", &min)?;
            map.serialize_entry("max", &max)?;
        }
        map.end()
    }
}

/// A named set of values. Settings that it leaves out keep their defaults.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preset {
    /// Its name.
    pub name: &'static str,
    /// The settings that it changes.
    pub values: &'static [(&'static str, Value<'static>)],
}

/// The settings and presets of one version of a generator.
///
/// Share codes refer to settings, choices and presets by position. So once released these lists only
/// grow at the end, and a new setting's default leaves every puzzle as it was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Schema {
    /// The generator's version, from 1.
    pub version: u32,
    /// The settings.
    pub settings: &'static [Setting],
    /// The presets, with `easy`, `medium` and `hard` among them.
    pub presets: &'static [Preset],
}
