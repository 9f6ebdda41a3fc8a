//! Choosing puzzles for players: packs, mining, campaigns, dailies and shelves.

mod pack;
mod schedule;

pub use pack::{Mined, Mining, Pack, PackEntry, PackIndex, PackReader, Verifier};
pub(crate) use schedule::{Offer, Turn, level_key};
pub use schedule::{Recipe, Schedule};
