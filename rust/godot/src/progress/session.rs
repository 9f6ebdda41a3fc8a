//! What joins a `PuzzleProgress` to the core: its folder, its clock, its history and its requests.

use std::cell::Cell;
use std::path::PathBuf;

use godot::classes::{Engine, Time};
use godot::prelude::*;
use puzzlemill::{Clock, Date, Error, Game, Opening, Progress, Score, Slot};

use super::PuzzleProgress;
use super::content::Content;
use super::slot::PuzzleSlot;
use crate::history::CommandHistory;
use crate::kinds::registry;
use crate::level::PuzzleLevel;
use crate::pool;
use crate::requests::call_every_frame;
use crate::results::PuzzleReason;

pub type Failure = Box<dyn std::error::Error>;

pub struct Session {
    pub progress: Progress,
    folder: GString,
    content: Content,
    /// The date when it was last looked at.
    today: Date,
}

/// A worker may hold the core's writer for a while longer, so its own last flush could come late.
impl Drop for Session {
    fn drop(&mut self) {
        self.progress.flush();
    }
}

/// A request from `play`. One from `prepare` has none.
pub struct Wanted {
    opening: Option<Opening>,
    reported: Cell<u32>,
}

pub fn shown(date: Date) -> GString {
    GString::from(&date.to_string())
}

/// The offset is local time less UTC, since the `bias` of Godot's time zone is wrong for zones behind
/// UTC by a part of an hour.
fn system_clock() -> Clock {
    let time = Time::singleton();
    let now = time.get_unix_time_from_system();
    let local = time.get_unix_time_from_datetime_string(&time.get_datetime_string_from_system());
    let utc_offset_minutes = ((local as f64 - now) / 60.0).round() as i32;
    Clock { unix_seconds: now as i64, utc_offset_minutes }
}

fn real_path(folder: &GString) -> Result<PathBuf, Failure> {
    let mut settings =
        Engine::singleton().get_singleton("ProjectSettings").ok_or("Godot is closing")?;
    let path = PathBuf::from(settings.call("globalize_path", &[folder.to_variant()]).to_string());
    if folder.begins_with("res://") || !path.is_absolute() {
        return Err(
            format!("`folder` must be a user:// or an absolute path, not \"{folder}\"").into()
        );
    }
    Ok(path)
}

impl PuzzleProgress {
    pub(super) fn clock(&self) -> Clock {
        self.pinned_clock.unwrap_or_else(system_clock)
    }

    pub(super) fn date(&mut self, text: &GString) -> Option<Date> {
        let date =
            if text.is_empty() { Ok(self.clock().today()) } else { text.to_string().parse() };
        self.error.note(date)
    }

    pub(super) fn ask<T: Default>(
        &mut self,
        question: impl FnOnce(&mut Progress, Clock) -> Result<T, Failure>,
    ) -> T {
        let clock = self.clock();
        let answer = self.progress().and_then(|progress| question(progress, clock));
        self.error.note(answer).unwrap_or_default()
    }

    /// Asks about a schedule or a kind. A faulty schedule gives its fault, and never the puzzles of a kind.
    pub(super) fn ask_group<T: Default>(
        &mut self,
        group: &GString,
        question: impl FnOnce(&Progress, &str, Clock) -> Result<T, Error>,
    ) -> T {
        let (group, clock) = (group.to_string(), self.clock());
        let answer = self.progress().and_then(|progress| Ok(question(progress, &group, clock)?));
        let fault = self.session.as_ref().and_then(|session| session.content.faults.get(&group));
        let answer = fault.map_or(answer, |fault| Err(fault.as_str().into()));
        self.error.note(answer).unwrap_or_default()
    }

    pub(super) fn dated(
        &mut self,
        group: &GString,
        date: &GString,
        slots: impl FnOnce(&Progress, &str, Date, Clock) -> Result<Vec<Slot>, Error>,
    ) -> Array<Gd<PuzzleSlot>> {
        let Some(date) = self.date(date) else { return Array::new() };
        let slots =
            self.ask_group(group, |progress, group, clock| slots(progress, group, date, clock));
        slots.into_iter().map(PuzzleSlot::of).collect()
    }

    /// Opens the folder on first use, and hands on the properties as they are now.
    fn progress(&mut self) -> Result<&mut Progress, Failure> {
        if self.session.as_ref().is_none_or(|session| session.folder != self.folder) {
            let path = real_path(&self.folder)?;
            self.requests.cancel(|_| true);
            self.flush();
            let (progress, folder) = (Progress::open(registry(), &path), self.folder.clone());
            self.session = Some(Session {
                progress,
                folder,
                content: Content::default(),
                today: self.clock().today(),
            });
            call_every_frame(&self.base().callable("_poll_notices"));
        }
        let mut session = self.session.take().expect("it was just opened");
        session.progress.everything_unlocked = self.everything_unlocked;
        session.progress.open_ahead = self.open_ahead.clamp(1, u32::MAX.into()) as u32;
        session.content.follow(self, &mut session.progress);
        Ok(&mut self.session.insert(session).progress)
    }

    pub(super) fn watch(&mut self, history: Option<Gd<CommandHistory>>) {
        let note = self.base().callable("_note_history");
        for signal in ["changed", "bookmarks_changed", "goal_found", "helped"] {
            if let Some(mut old) = self.get_history().filter(|old| old.is_connected(signal, &note))
            {
                old.disconnect(signal, &note);
            }
            if let Some(mut new) = history.clone().filter(|new| !new.is_connected(signal, &note)) {
                new.connect(signal, &note);
            }
        }
        self.history_id = history.map(|history| history.instance_id());
    }

    pub(super) fn request_game(&mut self, slot: Result<Slot, String>) {
        let clock = self.clock();
        let opening = slot.and_then(|slot| {
            let opening = self.progress().and_then(|progress| Ok(progress.opening(&slot, clock)?));
            opening.map_err(|error| error.to_string())
        });
        self.requests.cancel(Option::is_some);
        let wanted = Wanted { opening: opening.clone().ok(), reported: Cell::new(0) };
        // A faulty request fails on the worker too, so that `await` cannot miss the signal.
        let owner = self.to_gd().upcast();
        let started = self.requests.start(&pool::PROMPT, &owner, Some(wanted), move |cancel| {
            opening?.run(cancel).map(Some).map_err(|error| error.to_string())
        });
        self.error.note(started);
    }

    pub(super) fn request_preparation(&mut self, slot: &Slot) {
        let opening = self.ask(|progress, clock| Ok(progress.opening(slot, clock).ok()));
        let Some(opening) = opening.filter(Opening::needs_preparing) else { return };
        let owner = self.to_gd().upcast();
        let started = self.requests.start(&pool::PATIENT, &owner, None, move |cancel| {
            opening.prepare(cancel).map(|()| None).map_err(|error| error.to_string())
        });
        self.error.note(started);
    }

    /// `level` is the resource that the game's level came from, if it has one.
    pub(super) fn begin(mut this: Gd<Self>, game: Game, level: Option<Gd<PuzzleLevel>>) -> bool {
        // The last move may not have been heard yet, if a handler of that move is calling.
        Self::note(this.clone());
        if !this.is_instance_valid() {
            return false;
        }
        let mut fields = this.bind_mut();
        let node = fields.get_history();
        let begun = fields.ask(|progress, clock| {
            let node = node.ok_or("the progress's `history` is not set")?;
            let history = progress.begin(game, clock);
            let slot = progress.current(clock).ok_or("the game has no slot")?;
            Ok(Some((node, history, progress.next(&slot, clock), slot)))
        });
        let Some((node, history, next, slot)) = begun else { return false };
        fields.requests.cancel(Option::is_some);
        next.inspect(|next| fields.request_preparation(next));
        drop(fields);

        let level = level.unwrap_or_else(|| PuzzleLevel::of(history.level()));
        CommandHistory::begin(node, history, level);
        Self::emit(&this, "slot_started", vslice![PuzzleSlot::of(slot)]);
        Self::emit(&this, "changed", &[]);
        true
    }

    /// Saves the history as it is now, and reports a win.
    pub(super) fn note(mut this: Gd<Self>) {
        let mut fields = this.bind_mut();
        let (node, clock) = (fields.get_history(), fields.clock());
        let (Some(node), Some(Session { progress, .. })) = (node, &mut fields.session) else {
            return;
        };
        let stars_before = progress.stars();
        let new_win = node.bind().history().and_then(|history| progress.note(history, clock));
        if progress.stars() <= stars_before {
            return;
        }
        let slot = progress.current(clock);
        let score = fields.score().unwrap_or_default();
        drop(fields);
        if let (Some(stars), Some(slot)) = (new_win, slot) {
            let slot = PuzzleSlot::of(slot);
            Self::emit(&this, "won", vslice![slot, stars]);
            if score.ended_chapter {
                Self::emit(&this, "chapter_ended", vslice![slot]);
            }
            if score.ended_campaign {
                Self::emit(&this, "campaign_ended", vslice![slot]);
            }
        }
        Self::award(this.clone());
        Self::emit(&this, "changed", &[]);
    }

    pub(super) fn score(&self) -> Option<Score> {
        let node = self.get_history()?;
        let node = node.bind();
        let history = node.history()?;
        Some(self.session.as_ref().map_or_else(|| history.score(), |it| it.progress.score(history)))
    }

    /// Makes a change after the last move has been noted, and reports it.
    pub(super) fn change(
        mut this: Gd<Self>,
        change: impl FnOnce(&mut Progress) -> Result<(), Failure>,
    ) -> bool {
        Self::note(this.clone());
        let is_done = this.is_instance_valid()
            && this.bind_mut().ask(|progress, _| change(progress).map(|()| true));
        if is_done {
            Self::award(this.clone());
            Self::emit(&this, "changed", &[]);
        }
        is_done
    }

    /// Reports the achievements that have been reached.
    fn award(mut this: Gd<Self>) {
        if !this.is_instance_valid() {
            return;
        }
        let mut fields = this.bind_mut();
        let clock = fields.clock();
        // The list may have been changed since the last call.
        let _ = fields.progress();
        let Some(Session { progress, content, .. }) = &mut fields.session else { return };
        content.is_award_due = false;
        let earned = progress.award(&content.achievements, clock);
        let ids: Vec<_> = earned.iter().map(|achievement| achievement.id().to_owned()).collect();
        let earned: Vec<_> = ids.iter().flat_map(|id| fields.achievement(id)).collect();
        drop(fields);
        for achievement in earned {
            Self::emit(&this, "achievement_unlocked", vslice![achievement]);
        }
    }

    pub(super) fn poll_requests(mut this: Gd<Self>) {
        let news = this.bind().requests.tags().flatten().find_map(|wanted| {
            let (done, total) = wanted.opening.as_ref()?.progress();
            (wanted.reported.replace(done) != done).then_some((done, total))
        });
        if let Some((done, total)) = news {
            Self::emit(&this, "progressed", vslice![done, total]);
        }
        if !this.is_instance_valid() {
            return;
        }
        let owner = this.clone().upcast();
        let Some((Some(_), answer)) = this.bind_mut().requests.next_finished(&owner) else {
            return;
        };
        let game = this.bind_mut().error.note(answer.flatten()).flatten();
        if !game.is_some_and(|game| Self::begin(this.clone(), game, None))
            && this.is_instance_valid()
        {
            let message = this.bind().error.message();
            Self::emit(&this, "failed", vslice![message]);
        }
    }

    pub(super) fn poll_notices(mut this: Gd<Self>) {
        let mut fields = this.bind_mut();
        let today = fields.clock().today();
        let Some(session) = &mut fields.session else { return };
        let is_new_day = std::mem::replace(&mut session.today, today) != today;
        let notices = session.progress.take_notices();
        let is_award_due = session.content.is_award_due;
        drop(fields);
        if is_award_due {
            Self::award(this.clone());
        }
        if is_new_day {
            Self::emit(&this, "day_changed", &[]);
        }
        for notice in notices {
            godot_warn!("Puzzlemill: {notice} {}", notice.args());
            Self::emit(&this, "save_notice", vslice![PuzzleReason::of(&notice)]);
        }
    }

    /// The handler of an earlier signal may have freed the node.
    fn emit(this: &Gd<Self>, signal: &str, arguments: &[Variant]) {
        if this.is_instance_valid() {
            this.clone().upcast::<Node>().emit_signal(signal, arguments);
        }
    }
}
