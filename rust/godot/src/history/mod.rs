//! `CommandHistory`.

mod goal;
mod outbox;
mod shared_state;

use std::collections::VecDeque;
use std::sync::Arc;

use godot::prelude::*;
use outbox::Notice;
use puzzlemill::{History, Reason};
use shared_state::SharedState;

use crate::convert::{to_data, to_dictionaries, to_dictionary, to_strings};
use crate::goals::{Correction, GoalSearch};
use crate::kinds::registry;
use crate::last_error::LastError;
use crate::level::PuzzleLevel;
use crate::requests::Requests;
use crate::results::{NO_LEVEL, PuzzleHint, PuzzleReason, PuzzleResult};
use crate::score::PuzzleScore;
use crate::warnings;

/// Plays one level: it checks commands against the rules, and keeps undo, redo and bookmarks.
///
/// Call `start`, send commands with `execute`, and draw from `get_state`. A signal's handler may call
/// any method here. The signals that this causes follow those already due, so every listener hears
/// them in the order that things happened.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct CommandHistory {
    base: Base<Node>,
    /// The level being played. Setting it starts that level, and null clears the history.
    #[export]
    #[var(set)]
    level: Option<Gd<PuzzleLevel>>,
    history: Option<History>,
    version: i64,
    /// The version for which a hint was last counted.
    hinted_version: Option<i64>,
    shared_state: SharedState,
    /// Set while the goal of the level in play is looked for.
    goal_search: Option<Arc<GoalSearch>>,
    requests: Requests<(), Option<Correction>>,
    outbox: VecDeque<Notice>,
    is_delivering: bool,
    error: LastError,
}

#[godot_api]
impl CommandHistory {
    /// A level was started, or a saved history was loaded.
    #[signal]
    fn started(level: Gd<PuzzleLevel>);

    /// A command was played. A board animates the events.
    #[signal]
    fn executed(command: VarDictionary, events: Array<VarDictionary>);

    /// A command was refused, and nothing changed.
    #[signal]
    fn refused(command: VarDictionary, reason: Gd<PuzzleReason>);

    /// A step was taken back.
    #[signal]
    fn undone();

    /// A step was played again.
    #[signal]
    fn redone();

    /// The level went back to its start or its last checkpoint.
    #[signal]
    fn restarted();

    /// The history went to a bookmark.
    #[signal]
    fn jumped();

    /// The position has changed, for any cause. It follows the signal that names the cause.
    #[signal]
    fn changed();

    /// A command, a redo or a bookmark led to a win. It follows `changed`.
    #[signal]
    fn solved();

    /// A bookmark was set or removed.
    #[signal]
    fn bookmarks_changed();

    /// A search in the background has found a goal that the level lacked, or corrected a stale one. The stars
    /// of a win may have changed with it.
    #[signal]
    fn goal_found();

    /// A hint or the solution was shown, so the score has changed.
    #[signal]
    fn helped();

    /// Starts a level with an empty history. For a null or faulty level it returns false, keeps the
    /// game in progress, and `get_error_message` says why.
    #[func(gd_self)]
    fn start(mut this: Gd<Self>, level: Option<Gd<PuzzleLevel>>) -> bool {
        let checked = PuzzleLevel::unwrap(level.as_ref());
        let checked = this.bind_mut().error.note(checked);
        checked
            .zip(level)
            .map(|(checked, level)| Self::begin(this, History::new(checked), level))
            .is_some()
    }

    /// Starts a level as `start` does, and plays on it the moves made so far, passing over any that it
    /// refuses. Use it when the level in play has been edited.
    #[func(gd_self)]
    fn continue_on(mut this: Gd<Self>, level: Option<Gd<PuzzleLevel>>) -> bool {
        let checked = PuzzleLevel::unwrap(level.as_ref());
        let checked = this.bind_mut().error.note(checked);
        let Some((checked, level)) = checked.zip(level) else { return false };
        let history = match &this.bind().history {
            Some(history) => history.continued_on(checked),
            None => History::new(checked),
        };
        Self::begin(this, history, level);
        true
    }

    /// Sets `level`.
    #[func]
    fn set_level(&mut self, level: Option<Gd<PuzzleLevel>>) {
        let mut this = self.to_gd();
        // Lends this borrow back to Godot, so that `this` can be bound.
        let _lent = self.base_mut();
        // A faulty level is kept too, so that it can be mended in the inspector.
        if level.is_none() || !Self::start(this.clone(), level.clone()) {
            let mut fields = this.bind_mut();
            (fields.level, fields.history) = (level, None);
            fields.shared_state = SharedState::default();
            fields.look_for_goal();
            fields.note_change(None, false);
            drop(fields);
            Self::deliver(this.clone());
        }
        this.update_configuration_warnings();
    }

    /// Plays a command, such as `{"type": "give", "animal": 2}`. The result has the events, or the
    /// reason for the refusal. A cell may be a `Vector2i` or `[x, y]`.
    #[func(gd_self)]
    fn execute(mut this: Gd<Self>, command: Variant) -> Gd<PuzzleResult> {
        let result = this.bind_mut().play(&command);
        Self::deliver(this);
        result
    }

    /// Why `execute` would refuse a command, or null if it would play it. Nothing changes.
    #[func]
    fn get_refusal(&self, command: Variant) -> Option<Gd<PuzzleReason>> {
        let tried = self.history.as_ref().ok_or(NO_LEVEL.into()).and_then(|history| {
            history
                .position()
                .clone()
                .apply(&to_data(&command).map_err(|problem| Reason::malformed(&problem))?)
        });
        tried.err().map(|reason| PuzzleReason::of(&reason))
    }

    /// Does what a hint says: plays its command, or undoes to the last position that can be won.
    /// Returns false if there was nothing to do, or the position has changed since the hint.
    #[func(gd_self)]
    fn follow_hint(mut this: Gd<Self>, hint: Option<Gd<PuzzleHint>>) -> bool {
        let (id, version) = (this.instance_id(), this.bind().version);
        let is_fresh = |hint: &Gd<PuzzleHint>| hint.bind().holds_for(id, version);
        let hint = hint.ok_or("the hint is null").and_then(|hint| {
            Some(hint).filter(is_fresh).ok_or("the position has changed since this hint")
        });
        let Some(hint) = this.bind_mut().error.note(hint) else { return false };
        let (command, undo_steps) = (hint.bind().command.clone(), hint.bind().undo_steps);
        if !command.is_empty() || undo_steps > 0 {
            Self::note_hint_shown(this.clone());
        }
        if !this.is_instance_valid() {
            return false;
        }
        if command.is_empty() {
            return Self::travel(this, Notice::Undone, |history| {
                (0..undo_steps).filter(|_| history.undo()).count() > 0
            });
        }
        Self::execute(this, command.to_variant()).bind().is_ok()
    }

    /// Takes back one step. Returns false if there is none.
    #[func(gd_self)]
    fn undo(this: Gd<Self>) -> bool {
        Self::travel(this, Notice::Undone, History::undo)
    }

    /// Plays again the step that was last undone. Returns false if there is none.
    #[func(gd_self)]
    fn redo(this: Gd<Self>) -> bool {
        Self::travel(this, Notice::Redone, History::redo)
    }

    /// Returns to the last checkpoint, or else the start. It can be undone. Returns false if the
    /// player is there already.
    #[func(gd_self)]
    fn restart(this: Gd<Self>) -> bool {
        Self::travel(this, Notice::Restarted, History::restart)
    }

    /// Whether there is a step to undo.
    #[func]
    fn has_undo(&self) -> bool {
        self.ask(History::has_undo)
    }

    /// Whether there is a step to redo.
    #[func]
    fn has_redo(&self) -> bool {
        self.ask(History::has_redo)
    }

    /// Whether `restart` would change anything.
    #[func]
    fn can_restart(&self) -> bool {
        self.ask(History::can_restart)
    }

    /// Makes one undo step of the commands from now until `end_group`, as for a drag.
    #[func]
    fn begin_group(&mut self) {
        self.history.iter_mut().for_each(History::begin_group);
    }

    /// Ends a group. So does an undo, a redo, a restart or a bookmark.
    #[func]
    fn end_group(&mut self) {
        self.history.iter_mut().for_each(History::end_group);
    }

    /// Whether a level has been started.
    #[func]
    fn has_level(&self) -> bool {
        self.history.is_some()
    }

    /// Whether the player has won.
    #[func]
    fn is_solved(&self) -> bool {
        self.ask(History::is_solved)
    }

    /// Whether the player has not won, and no command is legal.
    #[func]
    fn is_stuck(&self) -> bool {
        self.ask(|history| history.position().is_stuck())
    }

    /// Whether only an undo leads on: no command is legal, or `hint` has found this position lost. The hint
    /// may be null. It does not search.
    #[func]
    fn needs_undo(&self, hint: Option<Gd<PuzzleHint>>) -> bool {
        let id = self.base().instance_id();
        let hint = hint.filter(|hint| hint.bind().holds_for(id, self.version));
        self.ask(|history| history.needs_undo(hint.and_then(|hint| hint.bind().verdict)))
    }

    /// All that is needed to draw the position. Each kind's page in the manual lists the fields.
    #[func]
    fn get_state(&self) -> VarDictionary {
        self.ask(|history| to_dictionary(&history.position().state()))
    }

    /// The same as `get_state`, but it fetches only what has changed since the last call, and shares the rest
    /// with what that gave. So do not change it. `is_same` tells that a part of it is as it was.
    #[func]
    fn get_shared_state(&mut self) -> VarDictionary {
        let position = self.history.as_ref().map(History::position);
        position.map(|position| self.shared_state.of(position)).unwrap_or_default()
    }

    /// The position in the kind's text form.
    #[func]
    fn get_text(&self) -> GString {
        self.ask(|history| GString::from(&history.position().to_text()))
    }

    /// Commands that `execute` would play, at least one for each position that a command can lead to.
    #[func]
    fn get_legal_commands(&self) -> Array<VarDictionary> {
        self.ask(|history| to_dictionaries(&history.position().legal_commands()))
    }

    /// The moves that led here. Undo and restart take moves back.
    #[func]
    fn get_move_count(&self) -> u32 {
        self.ask(History::moves)
    }

    /// 0 until the puzzle is solved, and then 1 to 3, measured against `get_goal`. With no goal, or after
    /// `note_solution_shown`, a win earns 1.
    #[func]
    fn get_stars(&self) -> u8 {
        self.ask(History::stars)
    }

    /// The moves that earn three stars, or 0 if they are not known. For a level with no `goal`, a search of up to
    /// some seconds runs in the background, and emits `goal_found` if it finds a way to win.
    #[func]
    fn get_goal(&self) -> u32 {
        self.ask(|history| history.level().goal.map_or(0, |goal| goal.moves))
    }

    /// Records that the player has had the solution played, so that this game earns one star. A board's
    /// `play_solution` calls it.
    #[func(gd_self)]
    fn note_solution_shown(this: Gd<Self>) {
        Self::note_help(this, History::note_solution_shown);
    }

    /// Records that the player has seen a hint for this position, so that the win is not `unaided`. A board's
    /// `show_hint` and `follow_hint` call it.
    #[func(gd_self)]
    fn note_hint_shown(mut this: Gd<Self>) {
        let version = Some(this.bind().version);
        if std::mem::replace(&mut this.bind_mut().hinted_version, version) != version {
            Self::note_help(this, History::note_hint_shown);
        }
    }

    /// The stars, the moves and the limit for each star.
    #[func]
    fn get_score(&self) -> Gd<PuzzleScore> {
        PuzzleScore::of(self.ask(History::score))
    }

    /// Whether `note_solution_shown` was called in this game. It is saved with the game.
    #[func]
    fn was_solution_shown(&self) -> bool {
        self.ask(History::was_solution_shown)
    }

    /// A number that grows whenever the position changes.
    #[func]
    pub fn get_version(&self) -> i64 {
        self.version
    }

    /// Names the position. The name stays valid whatever is undone or played later. Returns false if
    /// there are too many bookmarks, or the name is too long.
    #[func(gd_self)]
    fn set_bookmark(this: Gd<Self>, name: GString) -> bool {
        Self::change_bookmarks(this, |history| history.set_bookmark(&name.to_string()))
    }

    /// Goes to a bookmark. Undo then follows the line that led to it. Returns false if there is no
    /// such bookmark.
    #[func(gd_self)]
    fn go_to_bookmark(this: Gd<Self>, name: GString) -> bool {
        Self::travel(this, Notice::Jumped, |history| history.go_to_bookmark(&name.to_string()))
    }

    /// Forgets a bookmark. Returns false if there is no such bookmark.
    #[func(gd_self)]
    fn remove_bookmark(this: Gd<Self>, name: GString) -> bool {
        Self::change_bookmarks(this, |history| history.remove_bookmark(&name.to_string()))
    }

    /// The names of the bookmarks, sorted.
    #[func]
    fn get_bookmarks(&self) -> PackedStringArray {
        self.ask(|history| to_strings(history.bookmarks()))
    }

    /// The level, every step and the bookmarks, as JSON for `load_from_string`.
    #[func]
    fn save_to_string(&self) -> GString {
        self.ask(|history| GString::from(&history.to_json()))
    }

    /// Resumes what `save_to_string` wrote, checking it by playing it again. For a damaged or newer save
    /// it returns false, keeps the game in progress, and `get_error_message` says why.
    #[func(gd_self)]
    fn load_from_string(mut this: Gd<Self>, saved: GString) -> bool {
        let loaded = this.bind_mut().error.note(History::from_json(registry(), &saved.to_string()));
        let Some(history) = loaded else { return false };
        let level = PuzzleLevel::of(history.level());
        Self::begin(this, history, level);
        true
    }

    /// Why the last `start`, `load_from_string` or `follow_hint` failed, or an empty string.
    #[func]
    fn get_error_message(&self) -> GString {
        self.error.message()
    }

    #[func(gd_self)]
    fn _poll_requests(mut this: Gd<Self>) {
        let owner = this.clone().upcast();
        let mut fields = this.bind_mut();
        let finished = fields.requests.next_finished(&owner);
        fields.take_goal();
        if let Some(((), answer)) = finished {
            fields.goal_search = None;
            if let Ok(Some(correction)) = answer {
                fields.correct_goal(correction);
            }
        }
        drop(fields);
        Self::deliver(this);
    }
}

#[godot_api]
impl INode for CommandHistory {
    fn get_configuration_warnings(&self) -> PackedStringArray {
        warnings::of_history(&self.base(), self.level.as_ref())
    }
}

impl CommandHistory {
    pub fn history(&self) -> Option<&History> {
        self.history.as_ref()
    }

    fn ask<T: Default>(&self, question: impl FnOnce(&History) -> T) -> T {
        self.history.as_ref().map(question).unwrap_or_default()
    }

    pub fn begin(mut this: Gd<Self>, history: History, level: Gd<PuzzleLevel>) {
        let mut fields = this.bind_mut();
        (fields.history, fields.level) = (Some(history), Some(level.clone()));
        fields.look_for_goal();
        fields.note_change(Some(Notice::Started(level)), false);
        drop(fields);
        Self::deliver(this);
    }

    fn play(&mut self, command: &Variant) -> Gd<PuzzleResult> {
        let was_solved = self.is_solved();
        let played = self.history.as_mut().ok_or(NO_LEVEL.into()).and_then(|history| {
            history.execute(&to_data(command).map_err(|problem| Reason::malformed(&problem))?)
        });
        match played {
            Ok(outcome) => {
                let result = PuzzleResult::played(&outcome);
                let notice =
                    Notice::Executed(to_dictionary(&outcome.command), result.bind().events());
                self.note_change(Some(notice), !was_solved);
                result
            }
            Err(reason) => {
                // Any other refusal is ordinary play.
                if reason.code() == "malformed_command" {
                    godot_warn!("Puzzlemill: {reason}");
                }
                let reason = PuzzleReason::of(&reason);
                let command = to_dictionary(&to_data(command).unwrap_or_default());
                self.outbox.push_back(Notice::Refused(command, reason.clone()));
                PuzzleResult::refused(reason)
            }
        }
    }

    fn travel(mut this: Gd<Self>, cause: Notice, go: impl FnOnce(&mut History) -> bool) -> bool {
        let mut fields = this.bind_mut();
        let may_win = !fields.is_solved() && !matches!(cause, Notice::Undone);
        let moved = fields.history.as_mut().is_some_and(go);
        if moved {
            fields.note_change(Some(cause), may_win);
        }
        drop(fields);
        Self::deliver(this);
        moved
    }

    fn note_help(mut this: Gd<Self>, note: fn(&mut History)) {
        let is_noted = this.bind_mut().history.as_mut().map(note);
        this.bind_mut().outbox.extend(is_noted.map(|()| Notice::Helped));
        Self::deliver(this);
    }

    fn change_bookmarks(mut this: Gd<Self>, change: impl FnOnce(&mut History) -> bool) -> bool {
        let changed = this.bind_mut().history.as_mut().is_some_and(change);
        this.bind_mut().outbox.extend(changed.then_some(Notice::BookmarksChanged));
        Self::deliver(this);
        changed
    }
}
