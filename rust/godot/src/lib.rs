//! The Godot classes of Puzzlemill. They convert types and decide nothing.
//!
//! This crate has no entry point. An extension crate supplies one, and calls [`install`] and
//! [`uninstall`] from it.
//!
//! Comments on Godot members are also their F1 help, so they are written for GDScript.

mod book;
mod book_text;
mod convert;
mod draft;
mod files;
mod generator;
mod goals;
mod history;
mod kinds;
mod lab;
mod last_error;
mod level;
mod loader;
mod mining;
mod pack;
mod pack_contents;
mod pool;
mod progress;
mod requests;
mod results;
mod score;
mod settings;
mod solver;
mod unknown;
mod variation;
mod warnings;

use godot::init::InitStage;
use puzzlemill::Registry;

/// Call this from `on_stage_init`, with the kinds that the classes are to serve.
pub fn install(stage: InitStage, kinds: impl FnOnce() -> Registry) {
    kinds::choose(kinds);
    if stage == InitStage::Scene {
        loader::add_loader();
    }
}

/// Call this from `on_stage_deinit`.
pub fn uninstall(stage: InitStage) {
    if stage == InitStage::Scene {
        loader::remove_loader();
        pool::shut_down();
    }
}
