//! Which puzzles are offered to players: a kind's campaign, and the dailies and shelves of a kind or a game.

mod campaign;
mod draw;
mod own;
mod series;

pub(crate) use draw::Draw;
pub(crate) use own::{Offer, Turn};
pub use own::{Recipe, Schedule};

use crate::author::PackEntry;
use crate::basics::{Budget, Cancel, Error};
use crate::model::Settings;

/// The version of the rating that chooses what players get, unless a recipe names another.
const CHOOSING_RATING: u32 = 1;

/// Generates and rates one puzzle. None if this seed cannot meet the settings, or is too hard to rate.
pub(crate) fn candidate(
    settings: &Settings,
    seed: u64,
    rating_version: u32,
    cancel: &Cancel,
) -> Result<Option<PackEntry>, Error> {
    let level = match settings.generate(seed, cancel) {
        Err(Error::Setting { .. }) => return Ok(None),
        other => other?,
    };
    let budget = &mut Budget::default().with_cancel(cancel);
    let rating = level
        .rate_as(rating_version, Some(settings), budget)
        .unwrap_or_else(|| level.rate(Some(settings), budget));
    cancel.check()?;
    Ok(rating.ok().map(|rating| PackEntry::new(level, &rating)))
}
