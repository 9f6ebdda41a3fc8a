//! The Godot classes of Puzzlemill. They convert types and decide nothing.
//!
//! This crate has no entry point. An extension crate supplies one, and calls [`install`] from it
//! with the kinds that it holds.
//!
//! Comments on Godot members are also their F1 help, so they are written for GDScript.

mod convert;
mod generator;
mod history;
mod level;
mod pack;
mod requests;
mod results;
mod settings;
mod solver;

use std::fmt::Display;
use std::sync::OnceLock;

use godot::prelude::*;
use puzzlemill::Registry;

static REGISTRY: OnceLock<Registry> = OnceLock::new();

/// Says which kinds the classes serve. Only the first call counts.
pub fn install(kinds: impl FnOnce() -> Registry) {
    REGISTRY.get_or_init(kinds);
}

fn registry() -> &'static Registry {
    static NONE: OnceLock<Registry> = OnceLock::new();
    REGISTRY.get().unwrap_or_else(|| NONE.get_or_init(Registry::new))
}

/// The message of an object's last failure.
#[derive(Default)]
struct LastError(String);

impl LastError {
    /// Keeps a failure's message and shows it in the debugger. A success clears the message.
    fn note<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        self.0 = result.as_ref().err().map(ToString::to_string).unwrap_or_default();
        result.inspect_err(|_| godot_warn!("Puzzlemill: {}", self.0)).ok()
    }

    fn message(&self) -> GString {
        GString::from(&self.0)
    }
}
