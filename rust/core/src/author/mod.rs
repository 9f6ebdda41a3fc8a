//! Choosing puzzles for players: the level lab, packs, mining, campaigns, dailies and shelves.

pub(crate) mod lab;
mod pack;
mod schedule;

pub use pack::{
    IdHeir, Mined, Mining, NewLabels, Pack, PackEntry, PackFormat, PackIndex, PackReader,
    PackWriter, Verifier,
};
pub(crate) use schedule::{Offer, Turn};
pub use schedule::{Recipe, Schedule};
