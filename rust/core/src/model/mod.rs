//! The [`Kind`] trait, all that it speaks of, and the same without its types: [`AnyKind`], [`Level`]
//! and [`Position`].

pub(crate) mod any_rating;
mod book;
pub(crate) mod draft;
pub(crate) mod erased;
mod extras;
mod generator;
mod goal;
mod hint;
pub(crate) mod kind;
pub(crate) mod lab;
pub(crate) mod labels;
pub(crate) mod level;
mod outline;
mod position;
mod rating;
pub(crate) mod reach;
pub(crate) mod read;
mod recheck;
mod registry;
pub(crate) mod remedy;
mod schedule;
mod search;
mod settings;
pub(crate) mod share_code;
mod solution;

pub use any_rating::{rate_by_solution, rate_by_work};
pub use book::{Book, BookFormat, BookParts};
pub use draft::{AnyDraft, DraftPiece, Editor, Mark, Piece};
pub use extras::Extras;
pub use generator::{Generated, Generator};
pub use goal::Goal;
pub use hint::{Advice, Hint, HintSource, HintStatus};
pub use kind::{IdFormat, Kind};
pub use level::Level;
pub use outline::{Outline, Role, Span};
pub use position::Position;
pub use rating::Rating;
pub use reach::any_path;
pub use registry::{AnyKind, Registry};
pub use schedule::{Changes, Series, Stage};
pub use search::shortest_path;
pub use settings::{Domain, Preset, Schema, Setting, Settings, Value};
pub use solution::{Count, Solution};
