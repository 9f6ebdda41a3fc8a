//! The exact form of a game's own values.
//!
//! JSON reads 1.0 as 1, a cell as a list, and a map in the order of its keys. So beside the plain form,
//! which every release reads, an exact one is stored for each value that needs it.

use serde::{Deserialize, Serialize};

use crate::basics::{Cell, Data};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Exact {
    Plain(Data),
    /// As text, since JSON has no infinity.
    Float(String),
    Cell(Cell),
    List(Vec<Exact>),
    Map(Vec<(String, Exact)>),
}

impl Exact {
    /// None for a value that plain JSON gives back whole.
    pub fn if_needed(value: &Data) -> Option<Self> {
        (through_json(value) != *value).then(|| Self::of(value))
    }

    /// The value, unless someone has changed its plain form since.
    pub fn restore(self, plain: &Data) -> Option<Data> {
        Some(self.into_data()).filter(|value| through_json(value) == *plain)
    }

    fn of(value: &Data) -> Self {
        match value {
            Data::Float(number) => Self::Float(format!("{number:?}")),
            Data::Cell(cell) => Self::Cell(*cell),
            Data::List(items) => Self::List(items.iter().map(Self::of).collect()),
            Data::Map(entries) => Self::Map(
                entries.iter().map(|(key, value)| (key.to_string(), Self::of(value))).collect(),
            ),
            plain => Self::Plain(plain.clone()),
        }
    }

    fn into_data(self) -> Data {
        match self {
            Self::Plain(value) => value,
            Self::Float(text) => text.parse().map_or(Data::Null, Data::Float),
            Self::Cell(cell) => Data::Cell(cell),
            Self::List(items) => Data::List(items.into_iter().map(Self::into_data).collect()),
            Self::Map(entries) => Data::Map(
                entries.into_iter().map(|(key, value)| (key.into(), value.into_data())).collect(),
            ),
        }
    }
}

fn through_json(value: &Data) -> Data {
    serde_json::to_value(value).map(Data::from).unwrap_or_default()
}
