//! Which generated puzzles a kind offers to players: its campaign, its dailies and its monthly shelf.

mod campaign;
mod series;

use crate::author::PackEntry;
use crate::basics::{Budget, Cancel, Error};
use crate::model::Settings;

/// Generates and rates one puzzle. None if this seed cannot meet the settings, or is too hard to rate.
pub(crate) fn candidate(
    settings: &Settings,
    seed: u64,
    cancel: &Cancel,
) -> Result<Option<PackEntry>, Error> {
    let level = match settings.generate(seed, cancel) {
        Err(Error::Setting { .. }) => return Ok(None),
        other => other?,
    };
    let rating = level.rate(Some(settings), &mut Budget::default().with_cancel(cancel));
    cancel.check()?;
    Ok(rating.ok().map(|rating| PackEntry::new(level, &rating)))
}
