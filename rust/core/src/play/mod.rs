//! A game in progress: its history, and the hints that back out of a lost position.

mod history;

pub use history::{History, Outcome, Score, StarCap};
