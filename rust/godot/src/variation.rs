//! `PuzzleVariation`.

use godot::prelude::*;
use puzzlemill::lab::Variation;
use puzzlemill::{Budget, Cancel, Cell, Error, Level};

/// How to make more levels from an example, for `PuzzleLab.vary` and `PuzzleGenerator.example`.
///
/// A variation keeps its example's border and players, is no twin of it, and has no sort of finding that the
/// example has not.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct PuzzleVariation {
    /// What is wanted: `similar`, `longer`, `harder` or `simpler`.
    #[export(enum = (similar, longer, harder, simpler))]
    #[init(val = "similar".into())]
    aim: GString,
    /// The cells of the example's `PuzzleDraft` that stay as they are.
    #[export]
    locked_cells: Array<Vector2i>,
    /// The pieces that may change, among `PuzzleLevel.get_piece_names`. With none, any may.
    #[export]
    pieces: PackedStringArray,
    /// The fewest moves of the shortest solution.
    #[export(range = (0.0, 200.0, or_greater))]
    min_moves: i64,
    /// The most moves of the shortest solution, or 0 for any number.
    #[export(range = (0.0, 200.0, or_greater))]
    max_moves: i64,
    /// The mechanics that no solution may skip, among `PuzzleLevel.get_requirable_mechanics`.
    #[export]
    required_mechanics: PackedStringArray,
    /// The work for one call, as a multiple of the usual, which takes up to about three seconds.
    #[export(range = (0.05, 20.0, or_greater, exp))]
    #[init(val = 1.0)]
    effort: f64,
}

/// A variation of one example in plain data, for another thread.
pub struct Order {
    example: Level,
    variation: Variation,
    work: u64,
}

impl Order {
    /// With no variation, one with the defaults.
    pub fn new(example: Level, variation: Option<&Gd<PuzzleVariation>>) -> Result<Self, String> {
        let fallback = PuzzleVariation::new_gd();
        let fields = variation.unwrap_or(&fallback).bind();
        let names =
            |names: &PackedStringArray| names.as_slice().iter().map(GString::to_string).collect();
        let moves = |moves: i64| moves.clamp(0, u32::MAX.into()) as u32;
        let aim = fields.aim.to_string().parse().map_err(|error: Error| error.to_string())?;
        let mut variation = Variation::new(aim);
        variation.locked =
            fields.locked_cells.iter_shared().map(|at| Cell::new(at.x, at.y)).collect();
        variation.pieces = names(&fields.pieces);
        variation.min_moves = moves(fields.min_moves);
        variation.max_moves = Some(moves(fields.max_moves)).filter(|&most| most > 0);
        variation.required = names(&fields.required_mechanics);
        Ok(Self {
            example,
            variation,
            work: (fields.effort * Variation::DEFAULT_WORK as f64) as u64,
        })
    }

    /// It fails rather than give no level.
    pub fn run(
        &self,
        seed: u64,
        count: usize,
        cancel: &Cancel,
        on_found: impl FnMut(&Level),
    ) -> Result<Vec<Level>, String> {
        let budget = &mut Budget::new(self.work).with_cancel(cancel);
        match self.variation.run(&self.example, seed, count, budget, on_found) {
            Ok(levels) if levels.is_empty() => {
                Err("no such variation was found; raise the effort, or allow more".to_owned())
            }
            other => other.map_err(|error| error.to_string()),
        }
    }
}
