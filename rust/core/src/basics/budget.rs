//! Limits on a search. They count work, never time, so that an answer is the same on every machine.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use crate::basics::Error;

/// A switch that stops work on another thread. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    is_on: Arc<AtomicBool>,
    /// How many more times it may be looked at before it switches itself on.
    patience: Option<Arc<AtomicU64>>,
}

impl Cancel {
    /// A switch that is off.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks the work to stop.
    pub fn cancel(&self) {
        self.is_on.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        let is_out_of_patience = |patience: &Arc<AtomicU64>| {
            let less = |left: u64| left.checked_sub(1);
            patience.fetch_update(Ordering::Relaxed, Ordering::Relaxed, less).is_err()
        };
        self.is_on.load(Ordering::Relaxed) || self.patience.as_ref().is_some_and(is_out_of_patience)
    }

    /// Fails once cancelled, for use with `?` in a generator.
    pub fn check(&self) -> Result<(), Error> {
        if self.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }
}

/// A search ran out of work or memory, or was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the budget ran out before the answer was found")]
pub struct Exhausted;

/// How much a search may do.
///
/// One unit of work is one position on a board of ordinary size, and takes up to about a
/// microsecond. Kinds charge more for a position on a large board.
///
/// ```
/// let mut budget = puzzlemill::Budget::new(10);
/// assert!(budget.spend(10).is_ok());
/// assert!(budget.spend(1).is_err());
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    work: u64,
    spent: u64,
    positions: u64,
    memory: u64,
    stops_at_first: bool,
    reaches_far: bool,
    cancel: Cancel,
}

impl Budget {
    /// The work allowed for solving, counting and rating.
    pub const DEFAULT_WORK: u64 = 50_000_000;
    /// The work allowed for a hint.
    pub const HINT_WORK: u64 = 2_000_000;
    /// The bytes that a search may hold.
    pub const DEFAULT_MEMORY: u64 = 256 << 20;

    /// A budget of `work` units and the default memory.
    pub fn new(work: u64) -> Self {
        Self {
            work,
            spent: 0,
            positions: 0,
            memory: Self::DEFAULT_MEMORY,
            stops_at_first: false,
            reaches_far: false,
            cancel: Cancel::new(),
        }
    }

    /// The default budget for a hint.
    pub fn for_hint() -> Self {
        Self::new(Self::HINT_WORK)
    }

    /// Changes the bytes that a search may hold.
    pub fn with_memory(self, memory: u64) -> Self {
        Self { memory, ..self }
    }

    /// Lets `cancel` end the search early.
    pub fn with_cancel(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// Asks for any solution at all: the search stops at the first, without shortening or proving it.
    pub fn stopping_at_first(self) -> Self {
        Self { stops_at_first: true, ..self }
    }

    /// Whether [`stopping_at_first`](Self::stopping_at_first) was asked for.
    pub fn stops_at_first(&self) -> bool {
        self.stops_at_first
    }

    /// Whether the provided solver may go past breadth-first search.
    pub(crate) fn reaches_far(&self) -> bool {
        self.reaches_far || self.stops_at_first
    }

    /// Runs a search whose answer goes to a person, and decides nothing that is frozen.
    pub(crate) fn reaching_far<T>(&mut self, search: impl FnOnce(&mut Budget) -> T) -> T {
        let before = std::mem::replace(&mut self.reaches_far, true);
        let result = search(self);
        self.reaches_far = before;
        result
    }

    /// Runs a search that stops at its first solution.
    pub(crate) fn for_any_solution<T>(&mut self, search: impl FnOnce(&mut Budget) -> T) -> T {
        let before = std::mem::replace(&mut self.stops_at_first, true);
        let result = search(self);
        self.stops_at_first = before;
        result
    }

    /// Records work, and fails when there has been too much or the search was cancelled.
    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<(), Exhausted> {
        self.spent = self.spent.saturating_add(work);
        if self.spent > self.work || self.cancel.is_cancelled() { Err(Exhausted) } else { Ok(()) }
    }

    /// Records that a search holds `positions` of `bytes_each`, and fails if that is too much.
    #[inline]
    pub fn hold(&mut self, positions: usize, bytes_each: u64) -> Result<(), Exhausted> {
        self.hold_bytes(positions, (positions as u64).saturating_mul(bytes_each))
    }

    /// The same for positions of `bytes` in all.
    #[inline]
    pub(crate) fn hold_bytes(&mut self, positions: usize, bytes: u64) -> Result<(), Exhausted> {
        self.positions = self.positions.max(positions as u64);
        if bytes > self.memory { Err(Exhausted) } else { Ok(()) }
    }

    /// The most positions that a search has recorded holding.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// The work recorded so far.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// The work that is left.
    pub fn left(&self) -> u64 {
        self.work.saturating_sub(self.spent)
    }

    /// The bytes that a search may hold.
    pub fn memory(&self) -> u64 {
        self.memory
    }

    /// Fails if the work was cancelled, which a search reports only as [`Exhausted`].
    pub(crate) fn check_cancel(&self) -> Result<(), Error> {
        self.cancel.check()
    }

    /// A switch that bounds a generator, which has budgets of its own, by about the work that is left.
    pub(crate) fn as_cancel(&self) -> Cancel {
        Cancel { patience: Some(Arc::new(self.left().into())), ..self.cancel.clone() }
    }

    /// Runs one part of a search with at most `work` of what is left, so that it cannot starve the rest.
    pub fn share<T>(&mut self, work: u64, part: impl FnOnce(&mut Budget) -> T) -> T {
        self.beside(work.min(self.left()), part)
    }

    /// The same with all of `work`, even if less is left.
    pub(crate) fn beside<T>(&mut self, work: u64, part: impl FnOnce(&mut Budget) -> T) -> T {
        let mut share = Budget { work, spent: 0, ..self.clone() };
        let result = part(&mut share);
        self.spent = self.spent.saturating_add(share.spent.min(share.work));
        self.positions = share.positions;
        result
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(Self::DEFAULT_WORK)
    }
}
