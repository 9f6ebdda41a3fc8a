//! The making of one daily, or of one puzzle on a shelf.

use super::candidate;
use crate::author::PackEntry;
use crate::basics::{Cancel, Error, Flaw};
use crate::model::{Level, Series, Settings};

/// The best by quality of a few puzzles, whose seeds follow each other.
#[derive(Clone, Debug)]
pub(crate) struct Draw {
    pub settings: Settings,
    pub first_seed: u64,
    pub candidates: u32,
    pub rating_version: u32,
}

impl Draw {
    pub fn run(&self, cancel: &Cancel, on_candidate: impl Fn()) -> Result<Level, Error> {
        let mut best: Option<PackEntry> = None;
        for tried in 0..Series::SEEDS_EACH {
            if tried >= self.candidates.into() && best.is_some() {
                break;
            }
            let seed = self.first_seed + tried;
            let entry = candidate(&self.settings, seed, self.rating_version, cancel)?;
            let quality = |entry: &Option<PackEntry>| entry.as_ref().map(|entry| entry.quality);
            if quality(&entry) > quality(&best) {
                best = entry;
            }
            on_candidate();
        }
        if let Some(entry) = best {
            return Ok(entry.level);
        }
        // The generator knows best which setting to change.
        self.settings.generate(self.first_seed, cancel)?;
        Err(Flaw::new("the puzzles of these settings are too hard to rate").into())
    }
}
