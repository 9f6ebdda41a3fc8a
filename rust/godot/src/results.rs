//! The typed, read-only objects that calls give back.

use std::collections::BTreeSet;

use godot::prelude::*;
use puzzlemill::{
    Count, Data, Hint, HintStatus, Outcome, Phrase, Position, Progress, Rating, Reason, Solution,
};

use crate::convert::{to_dictionaries, to_dictionary, to_strings, to_variant, to_vector};
use crate::kinds::{self, registry};

pub const NO_LEVEL: Phrase = Phrase::new("no_level", "No level has been started.");

/// Why a command was refused, or why a hint suggests one.
///
/// Each kind's page in the manual lists its codes and their arguments.
#[derive(GodotClass)]
#[class(init, tool)]
pub struct PuzzleReason {
    /// The name to test for, such as `not_wanted`. It never changes between releases.
    #[var(no_set)]
    code: StringName,
    /// The details, such as the color or the cell that is meant.
    #[var(no_set)]
    args: VarDictionary,
    /// The English sentence with `{name}` for each argument. To translate it, use
    /// `tr(reason.template).format(reason.args)`.
    #[var(no_set)]
    template: GString,
    /// The English sentence, filled in.
    #[var(no_set)]
    text: GString,
}

#[godot_api]
impl PuzzleReason {
    /// Every `template` that a kind can give, for translation. With no kind, those of all kinds and of saves.
    #[func]
    fn get_templates(#[opt(default = "")] kind: GString) -> PackedStringArray {
        let kind = kinds::spelled(kind);
        let kinds =
            registry().kinds().iter().filter(|known| kind.is_empty() || kind == known.name());
        let others = Progress::PHRASES.iter().chain([&NO_LEVEL]).filter(|_| kind.is_empty());
        let phrases = kinds.flat_map(|kind| kind.phrases()).chain(others.copied());
        to_strings(phrases.map(|phrase| phrase.template).collect::<BTreeSet<_>>())
    }
}

impl PuzzleReason {
    pub fn of(reason: &Reason) -> Gd<Self> {
        Gd::from_object(Self {
            code: reason.code().into(),
            args: to_dictionary(&reason.args()),
            template: reason.template().into(),
            text: GString::from(&reason.to_string()),
        })
    }
}

/// What `CommandHistory.execute` did with a command.
#[derive(GodotClass)]
#[class(init, tool)]
pub struct PuzzleResult {
    /// Whether the command was played. If not, nothing has changed.
    #[var(no_set)]
    ok: bool,
    /// What happened, in order. Each event has a `type`.
    #[var(no_set)]
    events: Array<VarDictionary>,
    /// Whether the command joined the undo step before it.
    #[var(no_set)]
    merged: bool,
    /// Why the command was refused, or null if it was played.
    #[var(no_set)]
    reason: Option<Gd<PuzzleReason>>,
}

impl PuzzleResult {
    pub fn played(outcome: &Outcome) -> Gd<Self> {
        let events = to_dictionaries(&outcome.events);
        Gd::from_object(Self { ok: true, events, merged: outcome.merged, reason: None })
    }

    pub fn refused(reason: Gd<PuzzleReason>) -> Gd<Self> {
        Gd::from_object(Self {
            ok: false,
            events: Array::new(),
            merged: false,
            reason: Some(reason),
        })
    }

    pub fn is_ok(&self) -> bool {
        self.ok
    }

    pub fn events(&self) -> Array<VarDictionary> {
        self.events.clone()
    }
}

/// What a `Solver` found.
#[derive(GodotClass)]
#[class(init, tool)]
pub struct PuzzleSolution {
    /// `solved`, `unsolvable` (proven), `unknown` (the budget ran out) or `error`.
    #[var(no_set)]
    status: StringName,
    /// Whether it is proven that no solution takes fewer moves.
    #[var(no_set)]
    optimal: bool,
    /// The commands that win, in order, ready for `CommandHistory.execute`.
    #[var(no_set)]
    commands: Array<VarDictionary>,
    /// The moves that the commands count for.
    #[var(no_set)]
    moves: u32,
    /// Why the status is `unknown`, if no search can serve the level at all. Otherwise it is null.
    #[var(no_set)]
    reason: Option<Gd<PuzzleReason>>,
    /// What was wrong with the request, if the status is `error`.
    #[var(no_set)]
    error_message: GString,
}

#[godot_api]
impl PuzzleSolution {
    /// Whether a way to win was found.
    #[func]
    fn is_solved(&self) -> bool {
        self.status == "solved"
    }
}

impl PuzzleSolution {
    pub fn of(answer: Result<(Position, Solution<Data>), String>) -> Gd<Self> {
        let mut result = Self::new_gd();
        let mut fields = result.bind_mut();
        match answer {
            Ok((position, solution)) => {
                fields.status = solution.status().into();
                fields.optimal = solution.is_optimal();
                fields.commands = to_dictionaries(solution.commands());
                fields.moves = position.kind().moves(solution.commands());
                let reason = position.why_unsearchable().filter(|_| !solution.is_solved());
                fields.reason = reason.as_ref().map(PuzzleReason::of);
            }
            Err(message) => {
                (fields.status, fields.error_message) = ("error".into(), GString::from(&message))
            }
        }
        drop(fields);
        result
    }
}

/// The next thing for a player to do, and why. `CommandHistory.follow_hint` does it.
#[derive(GodotClass)]
#[class(init, tool)]
pub struct PuzzleHint {
    /// `move` (play `command`), `lost` (undo `undo_steps` times), `solved`, `unsolvable` (even from
    /// the start), `unknown` (the budget ran out) or `error`.
    #[var(no_set)]
    status: StringName,
    /// The command to play. It is empty unless the status is `move`.
    #[var(no_set)]
    pub command: VarDictionary,
    /// The reason, which is true of the position. It is null only if the status is `error`.
    #[var(no_set)]
    reason: Option<Gd<PuzzleReason>>,
    /// The cells to highlight.
    #[var(no_set)]
    cells: Array<Vector2i>,
    /// For a lost position, how many undos lead to the last one that can be won.
    #[var(no_set)]
    pub undo_steps: u32,
    /// The history and its version, for which the hint holds.
    position: Option<(InstanceId, i64)>,
    /// None if the status is `error`.
    pub verdict: Option<HintStatus>,
    /// What was wrong with the request, if the status is `error`.
    #[var(no_set)]
    error_message: GString,
}

impl PuzzleHint {
    /// False if it was made for this history, at another version.
    pub fn holds_for(&self, history: InstanceId, version: i64) -> bool {
        self.position.is_none_or(|(id, made_at)| id != history || made_at == version)
    }

    pub fn of(answer: Result<Hint, String>, position: Option<(InstanceId, i64)>) -> Gd<Self> {
        let mut result = Self::new_gd();
        let mut fields = result.bind_mut();
        match answer {
            Ok(hint) => {
                fields.status = hint.status.name().into();
                fields.verdict = Some(hint.status);
                fields.command = to_dictionary(&hint.command.unwrap_or_default());
                fields.reason = Some(PuzzleReason::of(&hint.reason));
                fields.cells = hint.cells.into_iter().map(to_vector).collect();
                (fields.undo_steps, fields.position) = (hint.undo_steps, position);
            }
            Err(message) => {
                (fields.status, fields.error_message) = ("error".into(), GString::from(&message))
            }
        }
        drop(fields);
        result
    }
}

/// How hard and how good a level is.
#[derive(GodotClass)]
#[class(init, tool)]
pub struct PuzzleRating {
    /// Whether the level was rated. If not, `error_message` says why.
    #[var(no_set)]
    ok: bool,
    /// From 0, the easiest, to 1.
    #[var(no_set)]
    difficulty: f64,
    /// From 0, the dullest, to 1.
    #[var(no_set)]
    quality: f64,
    /// The measurements behind both, by name. Each kind's page in the manual lists them.
    #[var(no_set)]
    metrics: VarDictionary,
    /// Why the level was not rated.
    #[var(no_set)]
    error_message: GString,
}

impl PuzzleRating {
    /// The scores in an object that GDScript passed.
    pub fn unwrap(rating: Option<&Gd<Self>>) -> Result<Rating, String> {
        let rating = rating.map(Gd::bind).filter(|rating| rating.ok);
        let rating = rating.ok_or("the rating is null or has failed")?;
        Ok(Rating::new(rating.difficulty, rating.quality, Vec::new()))
    }

    pub fn of(answer: Result<Rating, String>) -> Gd<Self> {
        let mut result = Self::new_gd();
        let mut fields = result.bind_mut();
        match answer {
            Ok(rating) => {
                (fields.ok, fields.difficulty, fields.quality) =
                    (true, rating.difficulty, rating.quality);
                for (name, value) in rating.metrics {
                    fields.metrics.set(name, &to_variant(&Data::Float(value)));
                }
            }
            Err(message) => fields.error_message = GString::from(&message),
        }
        drop(fields);
        result
    }
}

/// How many solutions a level has.
#[derive(GodotClass)]
#[class(init, tool)]
pub struct PuzzleCount {
    /// Whether the level could be counted. If not, `error_message` says why.
    #[var(no_set)]
    ok: bool,
    /// The solutions found, at most the limit that was asked for.
    #[var(no_set)]
    solutions: i64,
    /// False if the budget ran out before the limit or the end was reached, so that there may be more.
    #[var(no_set)]
    complete: bool,
    /// Where the first two solutions differ, in the cells that hints use. It is empty for fewer than two.
    #[var(no_set)]
    differences: Array<Vector2i>,
    /// Why the level was not counted.
    #[var(no_set)]
    error_message: GString,
}

impl PuzzleCount {
    pub fn of(answer: Result<Count, String>) -> Gd<Self> {
        let error_message = answer.as_ref().err().map(GString::from).unwrap_or_default();
        let count = answer.clone().unwrap_or_default();
        let solutions = i64::try_from(count.solutions).unwrap_or(i64::MAX);
        Gd::from_object(Self {
            ok: answer.is_ok(),
            solutions,
            complete: count.complete,
            differences: count.differences.iter().copied().map(to_vector).collect(),
            error_message,
        })
    }
}
