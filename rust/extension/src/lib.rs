//! The library that Godot loads: its entry point, and which kinds it holds.

#![allow(unsafe_code, reason = "gdext's entry point is an unsafe trait")]

use godot::init::{ExtensionLibrary, InitStage, gdextension};
use puzzlemill::Registry;

struct Puzzlemill;

#[gdextension(entry_symbol = puzzlemill_init)]
unsafe impl ExtensionLibrary for Puzzlemill {
    fn on_stage_init(stage: InitStage) {
        puzzlemill_godot::install(stage, Registry::standard);
    }

    fn on_stage_deinit(stage: InitStage) {
        puzzlemill_godot::uninstall(stage);
    }
}
