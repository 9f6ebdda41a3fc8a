//! The difference between two values, so that a board fetches only what a move has changed.

use std::borrow::Cow;

use crate::basics::Data;

/// What turns one [`Data`] into another.
///
/// ```
/// use puzzlemill::{Change, Data};
///
/// let (mut shown, now) = (Data::of(&[1, 2, 3]), Data::of(&[1, 5, 3]));
/// let change = Change::between(&shown, &now).unwrap();
/// assert_eq!(change, Change::Items(vec![(1, Change::Whole(Data::Int(5)))]));
/// change.apply(&mut shown);
/// assert_eq!(shown, now);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// The value is replaced.
    Whole(Data),
    /// A list keeps its length, and the items at these indices change.
    Items(Vec<(usize, Change)>),
    /// A map keeps its keys, and these entries change.
    Entries(Vec<(Cow<'static, str>, Change)>),
}

impl Change {
    /// None if the two are equal.
    pub fn between(before: &Data, after: &Data) -> Option<Self> {
        match (before, after) {
            (Data::List(old), Data::List(new)) if old.len() == new.len() => {
                let mut items = Vec::new();
                for (index, (old, new)) in old.iter().zip(new).enumerate() {
                    if let Some(change) = Self::between(old, new) {
                        items.push((index, change));
                    }
                }
                (!items.is_empty()).then_some(Self::Items(items))
            }
            (Data::Map(old), Data::Map(new)) if keys(old).eq(keys(new)) => {
                let mut entries = Vec::new();
                for ((_, old), (key, new)) in old.iter().zip(new) {
                    if let Some(change) = Self::between(old, new) {
                        entries.push((key.clone(), change));
                    }
                }
                (!entries.is_empty()).then_some(Self::Entries(entries))
            }
            _ => (before != after).then(|| Self::Whole(after.clone())),
        }
    }

    /// Makes the change. A part of it that `data` has no place for is left out.
    pub fn apply(self, data: &mut Data) {
        match (self, data) {
            (Self::Whole(value), data) => *data = value,
            (Self::Items(changes), Data::List(items)) => {
                for (index, change) in changes {
                    if let Some(item) = items.get_mut(index) {
                        change.apply(item);
                    }
                }
            }
            (Self::Entries(changes), Data::Map(entries)) => {
                for (key, change) in changes {
                    if let Some((_, value)) = entries.iter_mut().find(|(name, _)| *name == key) {
                        change.apply(value);
                    }
                }
            }
            _ => {}
        }
    }
}

fn keys<'a>(entries: &'a [(Cow<'static, str>, Data)]) -> impl Iterator<Item = &'a str> {
    entries.iter().map(|(key, _)| &**key)
}
