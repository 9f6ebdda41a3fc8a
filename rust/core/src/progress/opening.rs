//! Getting a slot's game ready: the part that can be slow, and so belongs on another thread.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::folder::locked;
use super::slot::save_name;
use super::writer::Writer;
use super::{Progress, Slot, SlotType};
use crate::author::Offer;
use crate::basics::text::Token;
use crate::basics::{Cancel, Clock, Error, Flaw};
use crate::model::{Level, Registry};
use crate::play::History;

/// How many puzzles from the calendar are kept in memory once made.
const MOST_PREPARED: usize = 32;

/// A game that is ready for [`Progress::begin`].
#[derive(Clone)]
#[non_exhaustive]
pub struct Game {
    /// Where it is played.
    pub slot: Slot,
    /// Its level, and what has been played of it.
    pub history: History,
    pub(super) solution_shown: bool,
}

impl Game {
    /// A level from its start, in place of whatever the slot held.
    pub fn new(slot: Slot, level: Level) -> Self {
        Self { slot, history: History::new(level), solution_shown: false }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame<H> {
    /// For people, since the file's name does not spell it out.
    pub slot: String,
    pub solution_shown: bool,
    pub history: H,
}

/// A puzzle from the calendar. Whoever asks first makes it, and the others wait for that.
#[derive(Default)]
pub(super) struct Prepared {
    level: Mutex<Option<Level>>,
    drawn: AtomicU32,
}

/// The work of opening one slot. Clones share their progress.
#[derive(Clone)]
pub struct Opening {
    slot: Slot,
    resumes_a_win: bool,
    offer: Option<Offer>,
    prepared: Arc<Prepared>,
    registry: Registry,
    writer: Arc<Writer>,
}

impl Progress {
    /// The work of opening a slot, unless it is locked.
    pub fn opening(&mut self, slot: &Slot, clock: Clock) -> Result<Opening, Error> {
        let slot = self.refreshed(slot, clock);
        if !slot.unlocked {
            return Err(Flaw::new(format!("the slot {} is locked", slot.id)).into());
        }
        let offer = self.offer(&slot).transpose()?;
        let prepared = if offer.is_some() {
            if self.prepared.len() >= MOST_PREPARED && !self.prepared.contains_key(&slot.id) {
                self.prepared.clear();
            }
            self.prepared.entry(slot.id.clone()).or_default().clone()
        } else {
            let mut levels = self.campaigns.get(&slot.name).into_iter().flatten();
            let level = levels.find(|(id, _)| *id == slot.id).map(|(_, entry)| entry.level.clone());
            Arc::new(Prepared { level: Mutex::new(level), ..Prepared::default() })
        };
        // A win is shown again only to a player who has not yet moved on from it.
        let was_current = self.record.current.as_ref().is_some_and(|current| current.id == slot.id);
        Ok(Opening {
            resumes_a_win: was_current && self.playing.is_none(),
            slot,
            offer,
            prepared,
            registry: self.registry.clone(),
            writer: self.writer.clone(),
        })
    }
}

impl Opening {
    /// Resumes the slot's saved game, or else starts its level.
    pub fn run(&self, cancel: &Cancel) -> Result<Game, Error> {
        self.writer.flush();
        let parse = |json: &str| {
            let saved: SavedGame<&RawValue> = Token::whole(json).json()?;
            let history = History::from_json(&self.registry, saved.history.get())?;
            Ok(Game { slot: self.slot.clone(), history, solution_shown: saved.solution_shown })
        };
        let saves = self.writer.folder().read(&save_name(&self.slot.id), parse);
        let Some(mut game) = saves.into_iter().next() else {
            return Ok(Game::new(self.slot.clone(), self.level(cancel)?));
        };
        let edited = self.edited_since(game.history.level());
        // Moves that were made on one puzzle mean nothing on the one that has replaced it.
        let old = game.history.level();
        let is_replaced = edited.as_ref().is_some_and(|level| level.identity() != old.identity());
        if is_replaced && outlasts_its_level(&game.history) {
            return Ok(game);
        }
        if is_replaced || game.history.is_solved() && !self.resumes_a_win {
            let level = edited.unwrap_or_else(|| game.history.level().clone());
            return Ok(Game::new(self.slot.clone(), level));
        }
        if let Some(level) = edited {
            game.history = game.history.continued_on(level);
        }
        Ok(game)
    }

    /// The campaign's level, if its puzzle is no longer the saved one.
    fn edited_since(&self, saved: &Level) -> Option<Level> {
        let is_campaign = self.slot.slot_type == SlotType::Campaign;
        let level = is_campaign.then(|| locked(&self.prepared.level).clone())??;
        (level.puzzle() != saved.puzzle()).then_some(level)
    }

    /// Makes the slot's level ahead of time, so that [`run`](Self::run) is quick.
    pub fn prepare(&self, cancel: &Cancel) -> Result<(), Error> {
        self.level(cancel).map(drop)
    }

    /// Whether the slot's level has yet to be made.
    pub fn needs_preparing(&self) -> bool {
        let is_missing = self.prepared.level.try_lock().is_ok_and(|level| level.is_none());
        matches!(self.offer, Some(Offer::Drawn(_))) && !self.slot.started && is_missing
    }

    /// How many candidates have been drawn, and of how many. Both are 0 for a level that exists.
    pub fn progress(&self) -> (u32, u32) {
        let total = self.offer.as_ref().map_or(0, Offer::candidates);
        (self.prepared.drawn.load(Ordering::Relaxed).min(total), total)
    }

    fn level(&self, cancel: &Cancel) -> Result<Level, Error> {
        let mut made = locked(&self.prepared.level);
        if let Some(level) = &*made {
            return Ok(level.clone());
        }
        let Some(offer) = &self.offer else {
            return Err(Flaw::new(format!("the slot {} has no saved game", self.slot.id)).into());
        };
        let drawn = &self.prepared.drawn;
        drawn.store(0, Ordering::Relaxed);
        let level = offer.level(cancel, || _ = drawn.fetch_add(1, Ordering::Relaxed))?;
        Ok(made.insert(level).clone())
    }
}

/// Whether a game is played on though its level was replaced. Release 0.1 knew neither ids nor books, and
/// its games must open whole. Any other gives way, so that a designer sees an edit at once.
fn outlasts_its_level(history: &History) -> bool {
    let level = history.level();
    let is_under_way = history.moves() > 0 && !history.is_solved();
    is_under_way && level.given_id().is_none() && level.kind().book_extension().is_none()
}
