//! The keys of a stored level or pack that this release does not know.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value as Json;
use serde_json::value::RawValue;

use crate::basics::text::Token;
use crate::basics::{Data, Error};

/// Keys that a studio's tools or a later release have added. They are written back with their values.
///
/// ```
/// let json = r#"{"kind":"flood","author":"Ana","puzzle":{"cells":[[0,1]]}}"#;
/// let level = puzzlemill::Registry::standard().level_from_json(json)?;
/// assert_eq!(level.extras.to_data().to_string(), r#"{"author":"Ana"}"#);
/// assert!(level.to_json().contains(r#""author":"Ana""#));
/// # Ok::<(), puzzlemill::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Extras(pub(crate) BTreeMap<String, Json>);

impl Extras {
    /// Reads a JSON object.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        Ok(Self(Token::whole(json).json()?))
    }

    /// The keys as one JSON object.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("data always has a JSON form")
    }

    /// The keys as a map.
    pub fn to_data(&self) -> Data {
        Json::Object(self.0.clone().into_iter().collect()).into()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What a JSON object has besides the `known` keys.
    pub(crate) fn besides(known: &[&str], object: Token<'_>) -> Self {
        let mut all: BTreeMap<String, &RawValue> =
            serde_json::from_str(object.text).unwrap_or_default();
        all.retain(|key, _| !known.contains(&key.as_str()));
        // A number such as 1e999 is JSON, but no value.
        let value = |raw: &RawValue| serde_json::from_str(raw.get()).unwrap_or(raw.get().into());
        Self(all.into_iter().map(|(key, raw)| (key, with_whole_numbers(value(raw)))).collect())
    }

    /// Says whether the key is new.
    pub(crate) fn insert(&mut self, key: String, value: Json) -> bool {
        self.0.insert(key, with_whole_numbers(value)).is_none()
    }

    /// A copy without the keys that the stored form has a use for.
    pub(crate) fn without(&self, taken: &[&str]) -> Self {
        let mut rest = self.clone();
        rest.0.retain(|key, _| !taken.contains(&key.as_str()));
        rest
    }

    /// Takes a key out, if its value is a `T`.
    pub(crate) fn take<T: serde::de::DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        let value = T::deserialize(self.0.get(key)?).ok()?;
        self.0.remove(key);
        Some(value)
    }
}

/// The reader of JSON takes `1.0` for `1`, so a whole number is held in the form that it will come back in.
fn with_whole_numbers(value: Json) -> Json {
    match value {
        Json::Array(items) => items.into_iter().map(with_whole_numbers).collect(),
        Json::Object(entries) => {
            entries.into_iter().map(|(key, value)| (key, with_whole_numbers(value))).collect()
        }
        _ => match value.as_f64().filter(|_| value.is_f64()).map(Data::number) {
            Some(Data::Int(whole)) => whole.into(),
            _ => value,
        },
    }
}
