//! Sokoban, written against Puzzlemill's public API: push every box onto a goal, one box at a time.
//!
//! `rules` and `text` are all that a kind needs. `generate`, `guide` and `pieces` are extras.

mod generate;
mod guide;
mod pieces;
mod rules;
mod runs;
mod text;

pub use rules::Sokoban;

/// The kinds that the command line and the Godot classes serve. Begin with `Registry::standard()` to
/// keep Puzzlemill's own.
pub fn registry() -> puzzlemill::Registry {
    puzzlemill::Registry::new().with::<Sokoban>()
}
