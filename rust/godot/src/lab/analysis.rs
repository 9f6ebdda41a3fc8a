//! `PuzzleAnalysis` and `PuzzleFinding`.

use godot::prelude::*;
use puzzlemill::Cell;
use puzzlemill::lab::{Analysis, Finding, Footprint};

use crate::convert::{to_dictionaries, to_strings, to_vector};

/// What `PuzzleLab.analyze` found.
#[derive(GodotClass)]
#[class(init, tool)]
pub struct PuzzleAnalysis {
    /// `solved`, `unsolvable` (proven), `unknown` (the budget ran out) or `error`.
    #[var(no_set)]
    status: StringName,
    /// Whether it is proven that no solution takes fewer moves.
    #[var(no_set)]
    optimal: bool,
    /// The moves that `commands` count for.
    #[var(no_set)]
    moves: i64,
    /// A solution.
    #[var(no_set)]
    commands: Array<VarDictionary>,
    /// For each of `commands`, the cells `walked`, which the player goes to, and the cells `touched`.
    #[var(no_set)]
    trail: Array<VarDictionary>,
    /// What was proven.
    #[var(no_set)]
    findings: Array<Gd<PuzzleFinding>>,
    /// The codes of which there may be more findings than the budget could prove.
    #[var(no_set)]
    unchecked: PackedStringArray,
    /// The positions that play can reach before a win.
    #[var(no_set)]
    positions: i64,
    /// False if there are more than `positions`.
    #[var(no_set)]
    complete: bool,
    /// The share of the positions from which no win is left, or -1 if that is not known.
    #[var(no_set)]
    lost_share: f64,
    /// The share of first moves after which a win is left, or -1 if that is not known.
    #[var(no_set)]
    winning_first_share: f64,
    /// The steps of the solution, counted from 1, at which most other moves are known to lose.
    #[var(no_set)]
    critical_steps: PackedInt32Array,
    /// Those figures, in English sentences.
    #[var(no_set)]
    shape_text: GString,
    /// Why the level was not analyzed.
    #[var(no_set)]
    error_message: GString,
}

#[godot_api]
impl PuzzleAnalysis {
    /// Whether any finding has this code.
    #[func]
    fn has_finding(&self, code: StringName) -> bool {
        self.findings.iter_shared().any(|finding| finding.bind().code == code)
    }
}

impl PuzzleAnalysis {
    pub fn of(answer: Result<&Analysis, &String>) -> Gd<Self> {
        let analysis = match answer {
            Ok(analysis) => analysis,
            Err(message) => {
                let mut failed = Self::new_gd();
                failed.bind_mut().status = "error".into();
                failed.bind_mut().error_message = message.into();
                return failed;
            }
        };
        let Analysis { solution, shape, .. } = analysis;
        let steps = shape.critical_steps.iter().flatten();
        Gd::from_object(Self {
            status: solution.status().into(),
            optimal: solution.is_optimal(),
            moves: analysis.moves.into(),
            commands: to_dictionaries(solution.commands()),
            trail: analysis.trail.iter().map(to_step).collect(),
            findings: analysis.findings.iter().map(PuzzleFinding::of).collect(),
            unchecked: to_strings(analysis.unchecked.iter().map(|code| code.name())),
            positions: shape.positions.cast_signed(),
            complete: shape.is_complete,
            lost_share: shape.lost_share.unwrap_or(-1.0),
            winning_first_share: shape.winning_first_share.unwrap_or(-1.0),
            critical_steps: steps.map(|step| step.cast_signed()).collect(),
            shape_text: GString::from(&shape.to_string()),
            error_message: GString::new(),
        })
    }
}

/// One proven fact about a level.
#[derive(GodotClass)]
#[class(init, tool)]
pub struct PuzzleFinding {
    /// `skipped_mechanic`, `dead_piece`, `spare_piece`, `other_solution`, `trivial` or `twin`.
    #[var(no_set)]
    code: StringName,
    /// Where it is, in the cells that hints use.
    #[var(no_set)]
    cells: Array<Vector2i>,
    /// An English sentence for the designer.
    #[var(no_set)]
    text: GString,
    /// A win from the start that shows it, if one does.
    #[var(no_set)]
    commands: Array<VarDictionary>,
    /// Whether it spoils the level. The others may be just what the designer meant.
    #[var(no_set)]
    is_bad: bool,
}

impl PuzzleFinding {
    fn of(finding: &Finding) -> Gd<Self> {
        Gd::from_object(Self {
            code: finding.code.name().into(),
            cells: to_vectors(&finding.cells),
            text: GString::from(&finding.text),
            commands: to_dictionaries(&finding.commands),
            is_bad: finding.is_bad,
        })
    }
}

fn to_step(footprint: &Footprint) -> VarDictionary {
    let mut step = VarDictionary::new();
    step.set("walked", &to_vectors(&footprint.walked).to_variant());
    step.set("touched", &to_vectors(&footprint.touched).to_variant());
    step
}

fn to_vectors(cells: &[Cell]) -> Array<Vector2i> {
    cells.iter().copied().map(to_vector).collect()
}
