//! Mining in batches, between which the caller may save the pack or show how far it is.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::Pack;
use crate::basics::{Cancel, Error, Flaw};
use crate::model::Settings;

/// If so many first seeds give no puzzle, the settings are taken to be ones that cannot be met.
const TRIAL_SEEDS: u64 = 3;
/// A batch grows until it takes this many times as long as the caller's work after it.
const MINING_PER_PAUSE: u32 = 10;

/// A run of [`Pack::mine`] that can be watched and resumed. The batches do not change the pack.
///
/// ```
/// use std::time::Duration;
/// use puzzlemill::{Cancel, Error, Mining, Pack, Registry};
///
/// let settings = Registry::standard().kind("market")?.preset("easy")?;
/// let mut seen = Vec::new();
/// let after_batch = |_: &Pack, done| Ok::<_, Error>(seen.push(done));
/// let mining = Mining::new(&settings, 1, 20, 2)?;
/// let pack = mining.run(Duration::from_millis(50), &Cancel::new(), || (), after_batch)?;
/// assert_eq!(pack, Pack::mine(&settings, 1..=20, 2, &Cancel::new(), || ())?);
/// assert_eq!(seen.last(), Some(&20));
/// # Ok::<(), Error>(())
/// ```
pub struct Mining {
    settings: Settings,
    first: u64,
    count: u64,
    keep: u32,
    done: u64,
    pack: Pack,
}

impl Mining {
    /// Will try `count` seeds from `first` on, and keep the `keep` best of each band.
    pub fn new(settings: &Settings, first: u64, count: u64, keep: u32) -> Result<Self, Error> {
        if keep == 0 {
            return Err(Flaw::new("`keep` must be 1 or more").into());
        }
        if count == 0 || first.checked_add(count - 1).is_none() {
            let problem = "`count` must be 1 or more, and the seeds must not run past the last";
            return Err(Flaw::new(problem).into());
        }
        let no_seeds = RangeInclusive::new(1, 0);
        let pack = Pack::mine(settings, no_seeds, keep, &Cancel::new(), || ())?;
        Ok(Self { settings: settings.clone(), first, count, keep, done: 0, pack })
    }

    /// Gives the pack a name for people.
    pub fn with_title(mut self, title: &str) -> Self {
        title.clone_into(&mut self.pack.title);
        self
    }

    /// Goes on from a pack that a run like this one gave after a batch.
    pub fn resume(mut self, partial: Pack) -> Result<Self, Error> {
        self.pack = self.pack.merge(partial)?;
        self.done = match self.pack.mined.as_ref().map(|mined| &mined.seeds[..]) {
            Some(&[(first, last)]) if first == self.first && last - first < self.count => {
                last - first + 1
            }
            _ => return Err(Flaw::new("it holds other seeds").into()),
        };
        Ok(self)
    }

    /// How many seeds have been tried.
    pub fn done(&self) -> u64 {
        self.done
    }

    /// Tries the seeds that are left, in batches that grow to last about `batch_time`. It calls `on_seed`
    /// after each seed, and `after_batch` with the pack so far and the seeds done. It fails rather than
    /// give an empty pack.
    pub fn run<E: From<Error>>(
        mut self,
        batch_time: Duration,
        cancel: &Cancel,
        on_seed: impl Fn() + Sync,
        mut after_batch: impl FnMut(&Pack, u64) -> Result<(), E>,
    ) -> Result<Pack, E> {
        let mut batch = TRIAL_SEEDS;
        while self.done < self.count {
            let started = Instant::now();
            let size = batch.min(self.count - self.done);
            let from = self.first + self.done;
            let seeds = from..=from + (size - 1);
            let mut part = Pack::mine(&self.settings, seeds, self.keep, cancel, &on_seed)?;
            if self.done == 0 && part.entries.is_empty() {
                self.check_settings(size, cancel)?;
            }
            let mining_time = started.elapsed();
            part.title.clone_from(&self.pack.title);
            self.pack = self.pack.merge(part)?;
            self.done += size;
            after_batch(&self.pack, self.done)?;
            let pause = started.elapsed() - mining_time;
            if mining_time < batch_time.max(pause * MINING_PER_PAUSE) {
                batch = batch.saturating_mul(2);
            }
            batch = batch.max(threads());
        }
        if self.pack.entries.is_empty() {
            let problem =
                format!("none of the {} seeds gave a puzzle that could be rated", self.count);
            return Err(Error::from(Flaw::new(problem)).into());
        }
        Ok(self.pack)
    }

    /// Settings that cannot be met would otherwise skip every seed, and slowly.
    fn check_settings(&self, seeds: u64, cancel: &Cancel) -> Result<(), Error> {
        let generate = |offset| self.settings.generate(self.first + offset, cancel);
        match generate(0) {
            Err(error) if (1..seeds).all(|offset| generate(offset).is_err()) => Err(error),
            _ => Ok(()),
        }
    }
}

#[cfg(feature = "parallel")]
fn threads() -> u64 {
    rayon::current_num_threads() as u64
}

#[cfg(not(feature = "parallel"))]
fn threads() -> u64 {
    1
}
