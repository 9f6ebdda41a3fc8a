//! Commands, events and states in a form that belongs to no one kind.

mod serializer;

use std::borrow::Cow;
use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value as Json;

use crate::basics::Cell;

/// A JSON value that also knows which of its parts are cells, so that an engine can give them its
/// own vector type.
///
/// ```
/// use puzzlemill::{Cell, Data};
///
/// let data = Data::of(&[Cell::new(2, 3)]);
/// assert_eq!(data, Data::List(vec![Data::Cell(Cell::new(2, 3))]));
/// assert_eq!(data.to_string(), "[[2,3]]");
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub enum Data {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Cow<'static, str>),
    Cell(Cell),
    List(Vec<Data>),
    /// Entries in the order they were written.
    Map(Vec<(Cow<'static, str>, Data)>),
}

impl Data {
    /// Converts any serialisable value. A whole number too wide for `i64` becomes the text of its
    /// digits, which [`parse`](Self::parse) reads back, and a key that is not text becomes its JSON. A
    /// part whose own `Serialize` fails becomes the text of that error, and the rest is kept.
    pub fn of<T: Serialize + ?Sized>(value: &T) -> Self {
        value
            .serialize(serializer::ToData)
            .unwrap_or_else(|error| Self::Text(error.to_string().into()))
    }

    fn whole<N: TryInto<i64> + ToString + Copy>(value: N) -> Self {
        value.try_into().map_or_else(|_| Self::Text(value.to_string().into()), Self::Int)
    }

    /// A number. A whole float becomes an integer, since engines and spreadsheets blur the two.
    pub fn number(value: f64) -> Self {
        let whole = value.fract() == 0.0 && value.abs() <= (1u64 << 53) as f64;
        if whole { Self::Int(value as i64) } else { Self::Float(value) }
    }

    /// The entry `key`, if this is a map that has it.
    pub fn get(&self, key: &str) -> Option<&Data> {
        let Self::Map(entries) = self else { return None };
        entries.iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// Converts to a type of the caller's, or says why that cannot be done.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, String> {
        let parsed = serde_json::to_value(self).and_then(serde_json::from_value);
        parsed.or_else(|error| parse_wide(&self.to_string()).ok_or_else(|| error.to_string()))
    }
}

/// Reads JSON in which numbers too wide for `i64` stand as text. None if it has none, or still fails.
pub(crate) fn parse_wide<T: DeserializeOwned>(json: &str) -> Option<T> {
    let is_wide = |text: &str| {
        text.parse::<i64>().is_err()
            && (text.parse::<i128>().is_ok() || text.parse::<u128>().is_ok())
    };
    let mut unquoted = String::new();
    let mut rest = json;
    while let Some((before, after)) = rest.split_once('"') {
        unquoted += before;
        match after.split_once('"') {
            Some((digits, end)) if is_wide(digits) && !end.trim_start().starts_with(':') => {
                unquoted += digits;
                rest = end;
            }
            _ => {
                unquoted.push('"');
                rest = after;
            }
        }
    }
    unquoted += rest;
    (unquoted != json).then(|| serde_json::from_str(&unquoted).ok())?
}

impl From<Json> for Data {
    fn from(json: Json) -> Self {
        match json {
            Json::Null => Self::Null,
            Json::Bool(value) => Self::Bool(value),
            Json::Number(number) => match number.as_i128() {
                Some(whole) => Self::whole(whole),
                None => Self::number(number.as_f64().unwrap_or(f64::NAN)),
            },
            Json::String(text) => Self::Text(text.into()),
            Json::Array(items) => Self::List(items.into_iter().map(Self::from).collect()),
            Json::Object(entries) => Self::Map(
                entries.into_iter().map(|(key, value)| (key.into(), value.into())).collect(),
            ),
        }
    }
}

impl Serialize for Data {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(value) => value.serialize(serializer),
            Self::Int(value) => value.serialize(serializer),
            Self::Float(value) => value.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::Cell(cell) => cell.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Map(entries) => {
                serializer.collect_map(entries.iter().map(|(key, value)| (key, value)))
            }
        }
    }
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Json::deserialize(deserializer).map(Self::from)
    }
}

/// Writes compact JSON.
impl fmt::Display for Data {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
