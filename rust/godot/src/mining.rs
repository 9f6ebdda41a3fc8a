//! Mining on a worker thread, in batches, so that the main thread can show how far it is.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use godot::prelude::*;
use puzzlemill::{Cancel, Pack, Settings};

use crate::pack::histogram;

/// Batches grow to last about this long. Their size does not change the pack.
const BATCH_TIME: Duration = Duration::from_millis(80);

pub struct Mining {
    total: i64,
    /// The seeds done and the pack so far, until the main thread has taken them.
    news: Mutex<Option<(u64, Pack)>>,
}

impl Mining {
    pub fn new(total: i64) -> Self {
        Self { total, news: Mutex::default() }
    }

    pub fn take_news(&self) -> Option<(i64, i64, PackedInt64Array)> {
        let (done, pack) = self.news.lock().unwrap_or_else(PoisonError::into_inner).take()?;
        Some((done.cast_signed(), self.total, histogram(&pack)))
    }

    pub fn run(
        &self,
        settings: &Settings,
        first: u64,
        keep: i64,
        cancel: &Cancel,
    ) -> Result<Pack, String> {
        let keep = u32::try_from(keep).ok().filter(|&keep| keep > 0);
        let keep = keep.ok_or("`keep` must be 1 or more")?;
        let fits = |&count: &u64| count > 0 && first.checked_add(count - 1).is_some();
        let count = u64::try_from(self.total).ok().filter(fits);
        let count = count.ok_or("`count` must be 1 or more, and the seeds must not run past -1")?;
        self.mine(settings, first, count, keep, cancel).map_err(|error| error.to_string())
    }

    fn mine(
        &self,
        settings: &Settings,
        first: u64,
        count: u64,
        keep: u32,
        cancel: &Cancel,
    ) -> Result<Pack, puzzlemill::Error> {
        let mine = |from: u64, seeds: u64| {
            Pack::mine(settings, first + from..=first + from + (seeds - 1), keep, cancel, || ())
        };
        let mut done = count.min(3);
        let (mut pack, mut batch) = (mine(0, done)?, 1);
        if pack.entries.is_empty() {
            // Settings that cannot be met would otherwise skip every seed, and slowly.
            settings.generate(first, cancel)?;
        }
        loop {
            *self.news.lock().unwrap_or_else(PoisonError::into_inner) = Some((done, pack.clone()));
            if done == count {
                return Ok(pack);
            }
            let (started, size) = (Instant::now(), (count - done).min(batch));
            let part = mine(done, size)?;
            if started.elapsed() < BATCH_TIME {
                batch = batch.saturating_mul(2);
            }
            pack = pack.merge(part)?;
            done += size;
        }
    }
}
