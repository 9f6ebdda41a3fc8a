//! One player's progress: campaigns, dailies, stars, streaks, achievements, preferences and games in progress.

mod achievements;
mod calendar;
mod folder;
mod opening;
mod phrases;
mod record;
mod slot;
mod statistics;
mod streak;
mod transfer;
mod values;
mod wins;
mod writer;

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU32;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::value::RawValue;

pub use achievements::Achievement;
pub use opening::{Game, Opening};
pub use slot::{Slot, SlotType};
pub use statistics::Statistics;

use crate::author::Schedule;
use crate::basics::{Clock, Data, Phrase, Reason};
use crate::model::{Level, Registry};
use crate::play::History;
use folder::Folder;
use opening::{Prepared, SavedGame};
use record::Record;
use slot::{Campaign, save_name};
use wins::News;
use writer::Writer;

const RECORD: &str = "progress";

/// One player's progress, kept in a folder. Every change is saved in the background at once, and
/// dropping this waits for that. Trouble with the disk never stops play: it comes as a notice.
///
/// ```
/// use puzzlemill::{Cancel, Clock, Progress, Registry};
///
/// # let folder = tempfile::tempdir().unwrap();
/// let registry = Registry::standard();
/// let (market, clock) = (registry.kind("market")?, Clock { unix_seconds: 0, utc_offset_minutes: 0 });
/// let mut progress = Progress::open(&registry, folder.path());
/// let slot = &progress.dailies(market, clock.today(), clock)[0];
/// let game = progress.opening(slot, clock)?.run(&Cancel::new())?;
///
/// let mut history = progress.begin(game, clock);
/// for command in history.position().solve(&mut Default::default()).commands() {
///     history.execute(command).unwrap();
///     progress.note(&history, clock);
/// }
/// assert_eq!(progress.streak(market, clock), 1);
/// # Ok::<(), puzzlemill::Error>(())
/// ```
pub struct Progress {
    /// Switches off the access policy, under which a player gets only some of the dailies.
    pub everything_unlocked: bool,
    /// How many levels of a campaign are open without being won.
    pub open_ahead: u32,
    registry: Registry,
    writer: Arc<Writer>,
    record: Record,
    /// The names of the saved games.
    saved: BTreeSet<String>,
    campaigns: BTreeMap<String, Campaign>,
    chapters: BTreeMap<String, Vec<NonZeroU32>>,
    schedules: BTreeMap<String, Schedule>,
    prepared: BTreeMap<String, Arc<Prepared>>,
    playing: Option<Playing>,
    /// Set from a reset until the record is written, so that what is on the disk is not joined to it.
    is_erasing: Arc<AtomicBool>,
}

/// The game in the current slot, as last noted.
struct Playing {
    level: Level,
    solution_shown: bool,
    /// 0 while it is not won.
    stars: u8,
    is_untouched: bool,
    /// A game that has had help is worth keeping, or leaving it would wipe that out.
    had_help: bool,
    news: News,
}

impl Playing {
    fn is_of(&self, history: &History) -> bool {
        std::ptr::eq(self.level.start(), history.level().start())
    }
}

impl Progress {
    /// The version of the saves' stored form.
    pub const FORMAT_VERSION: u32 = 1;
    /// The phrases of [`take_notices`](Self::take_notices). Each has the arguments `file` and `problem`.
    pub const PHRASES: &[Phrase] = phrases::ALL;

    /// Reads what is saved in `folder`, which is made when there is something to write.
    pub fn open(registry: &Registry, folder: &Path) -> Self {
        let folder = Folder::new(folder);
        let records = folder.read(RECORD, Record::parse);
        Self {
            everything_unlocked: true,
            open_ahead: 3,
            registry: registry.clone(),
            record: records.into_iter().reduce(Record::joined).unwrap_or_default(),
            saved: folder.names(),
            writer: Arc::new(Writer::new(folder)),
            campaigns: BTreeMap::new(),
            chapters: BTreeMap::new(),
            schedules: BTreeMap::new(),
            prepared: BTreeMap::new(),
            playing: None,
            is_erasing: Arc::default(),
        }
    }

    /// Makes a game the current one, and gives its history to play in.
    pub fn begin(&mut self, game: Game, clock: Clock) -> History {
        let Game { slot, history, solution_shown } = game;
        if self.record.current.as_ref().is_some_and(|current| current.id != slot.id) {
            self.leave();
        }
        let level = history.level().clone();
        self.saved.insert(save_name(&slot.id));
        self.record.current =
            Some(Slot { kind: level.kind().name().to_owned(), ..slot }.with_group());
        self.playing = Some(Playing {
            level,
            solution_shown,
            stars: 0,
            is_untouched: true,
            had_help: solution_shown,
            news: News::default(),
        });
        self.note(&history, clock);
        self.save_record();
        history
    }

    /// Saves the current game after any change, and gives the stars if that change won it. A history
    /// of another level means that the player has left.
    pub fn note(&mut self, history: &History, clock: Clock) -> Option<u8> {
        let (playing, slot) = (self.playing.as_mut()?, self.record.current.clone()?);
        if !playing.is_of(history) {
            self.leave();
            return None;
        }
        playing.solution_shown |= history.was_solution_shown();
        let score = playing.score(history);
        let stars = score.stars;
        playing.had_help = !score.unaided;
        let stars_before = std::mem::replace(&mut playing.stars, stars);
        playing.is_untouched =
            !history.has_undo() && !history.has_redo() && history.bookmarks().next().is_none();
        let solution_shown = playing.solution_shown;
        self.save_game(&slot, history, solution_shown);

        // A won game gains stars too, if its goal is found late.
        if stars <= stars_before {
            return None;
        }
        let is_new_win = stars_before == 0;
        if is_new_win
            && slot.slot_type == SlotType::Daily
            && let Some(date) = slot.date
        {
            self.record.streaks.entry(slot.group.clone()).or_default().note_win(date, clock);
        }
        let news = self.note_win(&slot, history, score, clock);
        if let Some(playing) = self.playing.as_mut().filter(|_| is_new_win) {
            playing.news = news;
        }
        self.save_record();
        is_new_win.then_some(stars)
    }

    /// The stars that the current game has earned: 0 until it is won.
    pub fn stars(&self) -> u8 {
        self.playing.as_ref().map_or(0, |playing| playing.stars)
    }

    /// The current game now earns one star. That is saved with its next change.
    pub fn note_solution_shown(&mut self) {
        if let Some(playing) = &mut self.playing {
            (playing.solution_shown, playing.had_help) = (true, true);
        }
    }

    /// Ends the current game. Its save is kept if there is something to come back to.
    pub fn leave(&mut self) {
        let (playing, Some(slot)) = (self.playing.take(), self.record.current.take()) else {
            return;
        };
        // A custom slot has no other copy of its level.
        let can_be_remade = slot.slot_type != SlotType::Custom;
        let is_over =
            |game: Playing| game.stars > 0 || game.is_untouched && can_be_remade && !game.had_help;
        self.save_record();
        if playing.is_some_and(is_over) {
            self.remove_save(save_name(&slot.id));
        }
    }

    /// A value of the game's own, such as a preference.
    pub fn value(&self, key: &str) -> Option<&Data> {
        self.record.values.get(key).filter(|value| **value != Data::Null)
    }

    /// Saves a value. Null removes it.
    pub fn set_value(&mut self, key: &str, value: Data) {
        if self.value(key).unwrap_or(&Data::Null) != &value {
            self.record.values.insert(key.to_owned(), value);
            self.save_record();
        }
    }

    /// Waits until all is written. Call it before the game is paused or may be killed.
    pub fn flush(&self) {
        self.writer.flush();
    }

    /// What the player should be told about saves since the last call.
    pub fn take_notices(&self) -> Vec<Reason> {
        self.writer.folder().take_notices()
    }

    fn save_game(&self, slot: &Slot, history: &History, solution_shown: bool) {
        let (name, id, copy) = (save_name(&slot.id), slot.id.clone(), history.clone());
        self.writer.submit(&name.clone(), move |folder| {
            let history = RawValue::from_string(copy.to_json())?;
            let game = SavedGame { slot: id.clone(), solution_shown, history };
            folder.update(&name, |_| Ok(()), |_| game)
        });
    }

    fn remove_save(&mut self, name: String) {
        self.saved.remove(&name);
        self.writer.submit(&name.clone(), move |folder| folder.remove(&name));
    }

    fn save_record(&self) {
        let (record, is_erasing) = (self.record.clone(), self.is_erasing.clone());
        self.writer.submit(RECORD, move |folder| {
            let join = |theirs: Vec<_>| {
                let theirs = theirs.into_iter().filter(|_| !is_erasing.load(Ordering::Relaxed));
                theirs.fold(record.clone(), Record::joined).stored()
            };
            folder.update(RECORD, Record::parse, join)?;
            is_erasing.store(false, Ordering::Relaxed);
            Ok(())
        });
    }
}
