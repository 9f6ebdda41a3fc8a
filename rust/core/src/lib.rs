//! Puzzle rules written once. From them come seeded generation, solving, rating, explained hints,
//! undo and saves.
//!
//! ```
//! use puzzlemill::{Cancel, History, Registry};
//!
//! let market = Registry::standard().kind("market")?;
//! let level = market.preset("medium")?.generate(42, &Cancel::new())?;
//!
//! let mut history = History::new(level.clone());
//! for command in level.start().solve(&mut puzzlemill::Budget::default()).commands() {
//!     history.execute(command).expect("a solution is legal");
//! }
//! assert!(history.is_solved());
//! history.undo();
//! assert!(!history.is_solved());
//! # Ok::<(), puzzlemill::Error>(())
//! ```
//!
//! A kind of puzzle implements [`Kind`] with its own types. Everything else
//! works on any kind, through [`Registry`], [`Level`], [`Position`] and [`History`], and passes
//! commands, events and states as [`Data`].

#![forbid(unsafe_code)]

// The layers, from the lowest. Each uses only those above it in this list.
mod basics;

mod model;

mod play;

mod author;

mod progress;

mod kinds;

pub mod testing;

/// The level lab: what is wrong with a level, more like it, and a campaign from many.
///
/// ```
/// use puzzlemill::lab::{Aim, Code, Variation};
/// use puzzlemill::{Budget, Registry};
///
/// let room = "# # # # # #\n# @ . . . #\n# . 3 . . #\n# . . . . #\n# # [3] . # #\n# # ! . # #";
/// let level = Registry::standard().kind("sums")?.read_one(room)?;
/// let analysis = level.analyze(&mut Budget::default());
/// assert_eq!(analysis.findings[0].code, Code::SkippedMechanic);
///
/// let mut variation = Variation::new(Aim::Similar);
/// variation.required.push("lock".to_owned());
/// let mended = variation.run(&level, 1, 1, &mut Budget::new(300_000), |_| ())?;
/// assert!(!mended[0].analyze(&mut Budget::default()).has(Code::SkippedMechanic));
/// # Ok::<(), puzzlemill::Error>(())
/// ```
pub mod lab {
    pub use crate::author::lab::{
        Aim, Analysis, Code, Curation, Finding, Footprint, Shape, Twins, Variation,
    };
    pub use crate::model::lab::{
        Duty, Effect, LabGuide, Layout, Mechanic, Part, Symmetry, Thing, Trick,
    };
}

pub use author::{
    IdHeir, Mined, Mining, NewLabels, Pack, PackEntry, PackFormat, PackIndex, PackReader,
    PackWriter, Recipe, Schedule, Verifier,
};
pub use basics::{
    Budget, Cancel, Cell, Change, Clock, Data, Date, Direction, Error, Exhausted, Flaw, Grid,
    Parsed, Phrase, Place, Problem, Reason, Rng,
};
pub use basics::{limits, text};
pub use kinds::{flood, hands, market, pipes, rulebook, sums};
pub use model::{
    Advice, AnyDraft, AnyKind, Book, BookFormat, BookParts, Changes, Count, Domain, DraftPiece,
    Editor, Extras, Generated, Generator, Goal, Hint, HintSource, HintStatus, IdFormat, Kind,
    Level, Mark, Outline, Piece, Position, Preset, Rating, Registry, Role, Schema, Series, Setting,
    Settings, Solution, Span, Stage, Value, any_path, rate_by_solution, rate_by_work,
    shortest_path,
};
pub use play::{History, Outcome, Score, StarCap};
pub use progress::{Achievement, Game, Opening, Progress, Slot, SlotType, Statistics};
