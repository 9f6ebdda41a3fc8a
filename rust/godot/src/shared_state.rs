//! A state as Godot's variants, kept up to date by what changes.

use godot::prelude::*;
use puzzlemill::{Change, Position};

use crate::convert::to_variant;

/// The state that was last given out, and the position that it shows.
#[derive(Default)]
pub struct SharedState(Option<(Position, Variant)>);

impl SharedState {
    pub fn of(&mut self, position: &Position) -> VarDictionary {
        let state = match self.0.take() {
            Some((before, state)) => match position.change_since(&before) {
                Some(change) => changed(&state, &change),
                None => state,
            },
            None => to_variant(&position.state()),
        };
        self.0 = Some((position.clone(), state.clone()));
        state.try_to().unwrap_or_default()
    }
}

/// Copies only the containers on the way to a change, so that earlier states stay as they were.
fn changed(old: &Variant, change: &Change) -> Variant {
    match change {
        Change::Whole(data) => to_variant(data),
        Change::Items(changes) => {
            let mut items = old.try_to::<VarArray>().unwrap_or_default().duplicate_shallow();
            for (index, change) in changes {
                if let Some(item) = items.get(*index) {
                    items.set(*index, &changed(&item, change));
                }
            }
            items.to_variant()
        }
        Change::Entries(changes) => {
            let mut entries = old.try_to::<VarDictionary>().unwrap_or_default().duplicate_shallow();
            for (key, change) in changes {
                let key = GString::from(&**key).to_variant();
                let value = match change {
                    Change::Whole(data) => to_variant(data),
                    _ => changed(&entries.get_or_nil(&key), change),
                };
                entries.set(&key, &value);
            }
            entries.to_variant()
        }
    }
}
