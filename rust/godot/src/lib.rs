//! The Godot classes of Puzzlemill. They convert types and decide nothing.
//!
//! This crate has no entry point. An extension crate supplies one, and calls [`install`] and
//! [`uninstall`] from it.
//!
//! Comments on Godot members are also their F1 help, so they are written for GDScript.

mod convert;
mod draft;
mod files;
mod generator;
mod history;
mod level;
mod mining;
mod pack;
mod progress;
mod requests;
mod results;
mod settings;
mod slot;
mod solver;
mod warnings;

use std::fmt::Display;
use std::sync::OnceLock;

use godot::init::InitStage;
use godot::prelude::*;
use puzzlemill::Registry;

static REGISTRY: OnceLock<Registry> = OnceLock::new();

/// Call this from `on_stage_init`, with the kinds that the classes are to serve.
pub fn install(stage: InitStage, kinds: impl FnOnce() -> Registry) {
    REGISTRY.get_or_init(kinds);
    if stage == InitStage::Scene {
        files::add_loader();
    }
}

/// Call this from `on_stage_deinit`.
pub fn uninstall(stage: InitStage) {
    if stage == InitStage::Scene {
        files::remove_loader();
    }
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
        self.keep(result.inspect_err(|error| godot_warn!("Puzzlemill: {error}")))
    }

    /// The same without the debugger, for failures that are part of ordinary use.
    fn keep<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        self.0 = result.as_ref().err().map(ToString::to_string).unwrap_or_default();
        result.ok()
    }

    fn message(&self) -> GString {
        GString::from(&self.0)
    }
}
