//! Mining: the best puzzles of each band among a range of seeds.
//!
//! "Best" is a total order, quality and then the lower seed, and a puzzle that comes up twice counts
//! once. A puzzle among the best of a whole range is then among the best of its own part, so parts can
//! be mined anywhere and joined in any order.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::{Mined, Pack, PackEntry};
use crate::author::schedule;
use crate::basics::{Cancel, Data, Error, Flaw};
use crate::model::{Rating, Settings, Value};

/// Sorts the best first. Scores are never negative, so their bits sort as they do.
type Rank = (Reverse<u64>, u64);

/// The best so far, and a count of all that was seen.
#[derive(Default)]
struct Shelves {
    bands: [BTreeMap<Rank, PackEntry>; Rating::BANDS],
    /// The rank of each kept puzzle, by its JSON.
    kept: FxHashMap<String, (usize, Rank)>,
    histogram: [u64; Rating::BANDS],
    skipped: u64,
}

impl Shelves {
    fn offer(&mut self, entry: PackEntry, keep: u32) {
        let (band, rank) =
            (entry.band(), (Reverse(entry.quality.to_bits()), entry.level.seed().unwrap_or(0)));
        let shelf = &self.bands[band];
        if shelf.len() >= keep as usize
            && shelf.last_key_value().is_none_or(|(worst, _)| *worst < rank)
        {
            return;
        }
        let puzzle = entry.level.puzzle().to_string();
        match self.kept.get(&puzzle) {
            Some(&(_, twin)) if twin <= rank => return,
            Some((band, twin)) => drop(self.bands[*band].remove(twin)),
            None => {}
        }
        self.kept.insert(puzzle, (band, rank));
        self.bands[band].insert(rank, entry);
        if self.bands[band].len() > keep as usize
            && let Some((_, worst)) = self.bands[band].pop_last()
        {
            self.kept.remove(&worst.level.puzzle().to_string());
        }
    }

    fn try_seed(
        mut self,
        settings: &Settings,
        seed: u64,
        keep: u32,
        cancel: &Cancel,
    ) -> Result<Self, Error> {
        let rated = schedule::candidate(settings, seed, settings.kind().rating_version(), cancel)?;
        cancel.check()?;
        match rated {
            Some(entry) => {
                self.histogram[entry.band()] += 1;
                self.offer(entry, keep);
            }
            None => self.skipped += 1,
        }
        Ok(self)
    }

    fn absorb(
        &mut self,
        entries: impl IntoIterator<Item = PackEntry>,
        histogram: [u64; Rating::BANDS],
        skipped: u64,
        keep: u32,
    ) {
        entries.into_iter().for_each(|entry| self.offer(entry, keep));
        self.histogram =
            std::array::from_fn(|band| self.histogram[band].saturating_add(histogram[band]));
        self.skipped = self.skipped.saturating_add(skipped);
    }

    fn into_pack(self, pack: Pack, mined: Mined) -> Pack {
        let mut entries: Vec<PackEntry> =
            self.bands.into_iter().flat_map(BTreeMap::into_values).collect();
        entries.sort_by_cached_key(|entry| (entry.difficulty.to_bits(), entry.level.seed()));
        Pack {
            entries,
            mined: Some(Mined { histogram: self.histogram, skipped: self.skipped, ..mined }),
            ..pack
        }
    }
}

impl Pack {
    /// Generates and rates the puzzle of each seed, and keeps the `keep` best of each band. It calls
    /// `on_seed` after each seed. With the feature `parallel` it uses rayon's threads, for the same pack.
    pub fn mine(
        settings: &Settings,
        seeds: RangeInclusive<u64>,
        keep: u32,
        cancel: &Cancel,
        on_seed: impl Fn() + Sync,
    ) -> Result<Self, Error> {
        let value = |value| match value {
            Value::Float(number) => Data::number(number),
            other => Data::of(&other),
        };
        let mined = Mined {
            generator: settings.version(),
            settings: settings
                .values()
                .map(|(setting, of)| (setting.name.to_owned(), value(of)))
                .collect(),
            keep,
            seeds: (!seeds.is_empty())
                .then_some((*seeds.start(), *seeds.end()))
                .into_iter()
                .collect(),
            histogram: Default::default(),
            skipped: 0,
        };
        let step = |shelves: Shelves, seed| {
            shelves.try_seed(settings, seed, keep, cancel).inspect(|_| on_seed())
        };
        #[cfg(not(feature = "parallel"))]
        let shelves = seeds.into_iter().try_fold(Shelves::default(), step)?;
        #[cfg(feature = "parallel")]
        let shelves = {
            use rayon::prelude::*;
            seeds.into_par_iter().try_fold(Shelves::default, step).try_reduce(
                Shelves::default,
                |mut all, part| {
                    all.absorb(
                        part.bands.into_iter().flat_map(BTreeMap::into_values),
                        part.histogram,
                        part.skipped,
                        keep,
                    );
                    Ok(all)
                },
            )?
        };
        Ok(shelves.into_pack(Self::new(settings.kind()), mined))
    }

    /// Joins two packs that were mined alike from separate seeds, into the pack of all their seeds.
    pub fn merge(self, other: Self) -> Result<Self, Error> {
        let (Some(ours), Some(theirs)) = (self.mined.clone(), other.mined) else {
            return Err(Flaw::new("only mined packs can be merged").into());
        };
        if !self.entries.iter().chain(&other.entries).all(|entry| entry.is_rated) {
            return Err(Flaw::new("only packs whose levels are all rated can be merged").into());
        }
        let other_setting =
            ours.settings.iter().find(|(name, value)| theirs.settings.get(*name) != Some(value));
        let difference = match other_setting {
            _ if self.kind != other.kind => Some("kind".to_owned()),
            _ if ours.generator != theirs.generator => Some("generator version".to_owned()),
            _ if self.rating_version != other.rating_version => {
                Some("rating version; mine the seeds of the older one again".to_owned())
            }
            _ if ours.keep != theirs.keep => Some("number kept in each band".to_owned()),
            _ if self.title != other.title => Some("title".to_owned()),
            other => other.map(|(name, _)| format!("setting `{name}`")),
        };
        if let Some(difference) = difference {
            return Err(Flaw::new(format!("the packs differ in their {difference}")).into());
        }
        let seeds = join_seeds([ours.seeds.as_slice(), &theirs.seeds].concat())?;
        let mut extras = other.extras;
        extras.0.extend(self.extras.0);
        let mut shelves = Shelves::default();
        shelves.absorb(self.entries, ours.histogram, ours.skipped, ours.keep);
        shelves.absorb(other.entries, theirs.histogram, theirs.skipped, ours.keep);
        Ok(shelves.into_pack(
            Self {
                title: other.title,
                rating_version: other.rating_version,
                format: self.format,
                extras,
                ..Self::new(other.kind)
            },
            Mined { seeds, ..ours },
        ))
    }
}

/// A seed in both packs would be counted twice in the histogram.
fn join_seeds(mut runs: Vec<(u64, u64)>) -> Result<Vec<(u64, u64)>, Flaw> {
    runs.sort_unstable();
    let mut joined: Vec<(u64, u64)> = Vec::new();
    for (first, last) in runs {
        match joined.last_mut() {
            Some((_, end)) if first <= *end => {
                return Err(Flaw::new(format!("both packs tried seed {first}")));
            }
            Some((_, end)) if first - 1 == *end => *end = last,
            _ => joined.push((first, last)),
        }
    }
    Ok(joined)
}
