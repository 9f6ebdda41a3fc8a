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
//! There are two layers. A kind of puzzle implements [`Kind`] with its own types. Everything else
//! works on any kind, through [`Registry`], [`Level`], [`Position`] and [`History`], and passes
//! commands, events and states as [`Data`].

#![forbid(unsafe_code)]

mod bit_grid;
mod bits;
mod budget;
mod cell;
mod data;
mod date;
mod draft;
mod erased;
mod error;
mod generator;
mod goal;
mod grid;
mod hint;
mod history;
mod kind;
mod level;
mod pack;
mod position;
mod progress;
mod rating;
mod reason;
mod registry;
mod rng;
mod schedule;
mod search;
mod settings;
mod share_code;
mod solution;

pub mod flood;
pub mod hands;
pub mod limits;
pub mod market;
pub mod pipes;
pub mod sums;
pub mod testing;
pub mod text;

pub use budget::{Budget, Cancel, Exhausted};
pub use cell::{Cell, Direction};
pub use data::Data;
pub use date::{Clock, Date};
pub use draft::{AnyDraft, Editor, Mark, Piece};
pub use error::{Error, Flaw, Place};
pub use generator::{Generated, Generator};
pub use goal::Goal;
pub use grid::Grid;
pub use hint::{Advice, Hint, HintStatus};
pub use history::{History, Outcome};
pub use kind::{IdFormat, Kind, Parsed};
pub use level::Level;
pub use pack::{Mined, Pack, PackEntry, PackReader, Verifier};
pub use position::Position;
pub use progress::{Game, Opening, Progress, Slot, SlotType};
pub use rating::Rating;
pub use reason::{Phrase, Reason};
pub use registry::{AnyKind, Registry};
pub use rng::Rng;
pub use schedule::{Changes, Series, Stage};
pub use search::shortest_path;
pub use settings::{Domain, Preset, Schema, Setting, Settings, Value};
pub use solution::{Count, Solution};
