//! What knows nothing of puzzles: cells, grids, bit sets, random numbers, dates, data, errors, budgets
//! and text.

pub(crate) mod bit_grid;
pub(crate) mod bits;
mod budget;
mod cell;
mod change;
pub(crate) mod data;
mod date;
mod error;
pub(crate) mod grid;
pub mod limits;
mod problem;
pub(crate) mod reason;
pub(crate) mod rng;
pub(crate) mod seen;
pub mod text;

pub use budget::{Budget, Cancel, Exhausted};
pub use cell::{Cell, Direction};
pub use change::Change;
pub use data::Data;
pub use date::{Clock, Date};
pub use error::{Error, Flaw, Place};
pub use grid::Grid;
pub use problem::Problem;
pub use reason::{Phrase, Reason};
pub use rng::Rng;
pub use text::block::Parsed;
