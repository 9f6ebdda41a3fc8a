//! A campaign: stages of levels, each mined from settings of its own.

use super::{CHOOSING_RATING, candidate};
use crate::author::{Pack, PackEntry};
use crate::basics::{Cancel, Error};
use crate::model::{AnyKind, Stage};

impl Stage {
    fn draw(
        &self,
        first_level: usize,
        cancel: &Cancel,
        on_seed: &(impl Fn() + Sync),
    ) -> Result<Vec<PackEntry>, Error> {
        let first = first_level as u64 * u64::from(self.candidates);
        let seeds = first..first + u64::from(self.levels) * u64::from(self.candidates);
        #[cfg(feature = "parallel")]
        use rayon::prelude::*;
        #[cfg(feature = "parallel")]
        let seeds = seeds.into_par_iter();
        let drawn = seeds.map(|seed| {
            candidate(&self.settings, seed, CHOOSING_RATING, cancel).inspect(|_| on_seed())
        });
        Ok(drawn.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
    }
}

impl Pack {
    /// Builds a kind's campaign from [`AnyKind::stages`], calling `on_seed` after each puzzle drawn.
    /// The result is the same on every machine.
    pub fn campaign(
        kind: AnyKind,
        cancel: &Cancel,
        on_seed: impl Fn() + Sync,
    ) -> Result<Self, Error> {
        let mut pack = Self { rating_version: CHOOSING_RATING, ..Self::new(kind) };
        let mut seen = rustc_hash::FxHashSet::default();
        for stage in kind.stages()? {
            let first_level = pack.entries.len() + 1;
            let mut drawn = stage.draw(first_level, cancel, &on_seed)?;
            // The sorts are stable, so ties go to the lower seed.
            drawn.sort_by(|a, b| b.quality.total_cmp(&a.quality));
            let new = drawn.into_iter().filter(|entry| seen.insert(entry.level.start().to_text()));
            let mut kept: Vec<_> = new.take(stage.levels as usize).collect();
            if kept.len() < stage.levels as usize {
                let problem = format!("the stage from level {first_level} has too few puzzles");
                return Err(Error::Bug { kind: kind.name(), problem });
            }
            kept.sort_by(|a, b| a.difficulty.total_cmp(&b.difficulty));
            pack.entries.extend(kept);
        }
        Ok(pack)
    }
}
