//! The library that Godot loads in place of Puzzlemill's own: the same classes, with other kinds.

#![allow(unsafe_code, reason = "gdext's entry point is an unsafe trait")]

use godot::init::{ExtensionLibrary, InitStage, gdextension};

struct Extension;

#[gdextension(entry_symbol = puzzlemill_init)]
unsafe impl ExtensionLibrary for Extension {
    fn on_stage_init(stage: InitStage) {
        puzzlemill_godot::install(stage, sokoban::registry);
    }

    fn on_stage_deinit(stage: InitStage) {
        puzzlemill_godot::uninstall(stage);
    }
}
