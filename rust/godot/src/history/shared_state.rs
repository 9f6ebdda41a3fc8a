//! A state as Godot's variants, kept up to date by what changes.

use std::borrow::Cow;

use godot::prelude::*;
use puzzlemill::{Change, Position};

use crate::convert::to_variant;

#[derive(Default)]
pub struct SharedState {
    /// The state that was last given out, and the position that it shows.
    last: Option<(Position, Variant)>,
}

/// A large change names the same few keys thousands of times, so each is converted once.
#[derive(Default)]
struct Keys<'a>(Vec<(&'a str, Variant)>);

impl SharedState {
    pub fn of(&mut self, position: &Position) -> VarDictionary {
        let state = match self.last.take() {
            Some((before, state)) => match position.change_since(&before) {
                Some(change) => changed(|| state, &change, &mut Keys::default()),
                None => state,
            },
            None => to_variant(&position.state()),
        };
        self.last = Some((position.clone(), state.clone()));
        state.try_to().unwrap_or_default()
    }
}

/// Copies only the containers on the way to a change, so that earlier states stay as they were.
fn changed<'a>(old: impl FnOnce() -> Variant, change: &'a Change, keys: &mut Keys<'a>) -> Variant {
    match change {
        Change::Whole(data) => to_variant(data),
        Change::Items(changes) => changed_items(&old(), changes, keys),
        Change::Entries(changes) => changed_entries(&old(), changes, keys),
    }
}

fn changed_items<'a>(
    old: &Variant,
    changes: &'a [(usize, Change)],
    keys: &mut Keys<'a>,
) -> Variant {
    let mut items = old.try_to::<VarArray>().unwrap_or_default().duplicate_shallow();
    let length = items.len();
    for (index, change) in changes.iter().filter(|(index, _)| *index < length) {
        let item = changed(|| items.at(*index), change, keys);
        items.set(*index, &item);
    }
    items.to_variant()
}

fn changed_entries<'a>(
    old: &Variant,
    changes: &'a [(Cow<'static, str>, Change)],
    keys: &mut Keys<'a>,
) -> Variant {
    let mut entries = old.try_to::<VarDictionary>().unwrap_or_default().duplicate_shallow();
    for (name, change) in changes {
        let key = keys.get(name);
        let value = changed(|| entries.get_or_nil(&key), change, keys);
        entries.set(&key, &value);
    }
    entries.to_variant()
}

impl<'a> Keys<'a> {
    fn get(&mut self, name: &'a str) -> Variant {
        if let Some((_, key)) = self.0.iter().find(|(known, _)| *known == name) {
            return key.clone();
        }
        let key = GString::from(name).to_variant();
        self.0.push((name, key.clone()));
        key
    }
}
