//! Mining on a worker thread, while the main thread shows how far it is.

use std::sync::Mutex;
use std::time::Duration;

use godot::prelude::*;
use puzzlemill::{Cancel, Error, Mining, Pack, Settings};

use crate::pack::histogram;
use crate::pool::locked;

/// About how often there is news.
const BATCH_TIME: Duration = Duration::from_millis(80);

pub struct WatchedMining {
    total: i64,
    /// The seeds done and the histogram so far, until the main thread has taken them.
    news: Mutex<Option<(u64, Vec<i64>)>>,
}

impl WatchedMining {
    pub fn new(total: i64) -> Self {
        Self { total, news: Mutex::default() }
    }

    pub fn take_news(&self) -> Option<(i64, i64, PackedInt64Array)> {
        let (done, histogram) = locked(&self.news).take()?;
        Some((done.cast_signed(), self.total, histogram.into()))
    }

    pub fn run(
        &self,
        settings: &Settings,
        first: u64,
        keep: i64,
        cancel: &Cancel,
    ) -> Result<Pack, String> {
        // The core refuses 0, in words that suit any number out of range.
        let (count, keep) = (self.total.try_into().unwrap_or(0), keep.try_into().unwrap_or(0));
        let report = |pack: &Pack, done| {
            *locked(&self.news) = Some((done, histogram(pack)));
            Ok::<_, Error>(())
        };
        Mining::new(settings, first, count, keep)
            .and_then(|mining| mining.run(BATCH_TIME, cancel, || (), report))
            .map_err(|error| error.to_string())
    }
}
