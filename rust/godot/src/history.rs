//! `CommandHistory`.

use std::collections::VecDeque;

use godot::prelude::*;
use puzzlemill::{History, Phrase, Reason};

use crate::convert::{to_data, to_dictionaries, to_dictionary, to_strings};
use crate::level::PuzzleLevel;
use crate::results::{PuzzleHint, PuzzleReason, PuzzleResult};
use crate::{LastError, registry, warnings};

pub const NO_LEVEL: Phrase = Phrase::new("no_level", "No level has been started.");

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
    outbox: VecDeque<Notice>,
    is_delivering: bool,
    error: LastError,
}

/// A signal that is due.
enum Notice {
    Started(Gd<PuzzleLevel>),
    Executed(VarDictionary, Array<VarDictionary>),
    Refused(VarDictionary, Gd<PuzzleReason>),
    Undone,
    Redone,
    Restarted,
    Jumped,
    Changed,
    BookmarksChanged,
    /// With the version that it was true of.
    Solved(i64),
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
        let is_fresh = |hint: &Gd<PuzzleHint>| {
            hint.bind().position.is_none_or(|made_for| made_for.0 != id || made_for.1 == version)
        };
        let hint = hint.ok_or("the hint is null").and_then(|hint| {
            Some(hint).filter(is_fresh).ok_or("the position has changed since this hint")
        });
        let Some(hint) = this.bind_mut().error.note(hint) else { return false };
        let (command, undo_steps) = (hint.bind().command.clone(), hint.bind().undo_steps);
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

    /// All that is needed to draw the position. Each kind's page in the manual lists the fields.
    #[func]
    fn get_state(&self) -> VarDictionary {
        self.ask(|history| to_dictionary(&history.position().state()))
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

    /// 0 until the puzzle is solved, and then 1 to 3, measured against the level's `goal`.
    #[func]
    fn get_stars(&self) -> u8 {
        self.ask(History::stars)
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

    fn change_bookmarks(mut this: Gd<Self>, change: impl FnOnce(&mut History) -> bool) -> bool {
        let changed = this.bind_mut().history.as_mut().is_some_and(change);
        this.bind_mut().outbox.extend(changed.then_some(Notice::BookmarksChanged));
        Self::deliver(this);
        changed
    }

    fn note_change(&mut self, cause: Option<Notice>, may_win: bool) {
        self.version += 1;
        self.outbox.extend(cause.into_iter().chain([Notice::Changed]));
        if may_win && self.is_solved() {
            self.outbox.push_back(Notice::Solved(self.version));
        }
    }

    /// Emits what is due with no borrow held, so that handlers may call back or free the node.
    fn deliver(mut this: Gd<Self>) {
        if std::mem::replace(&mut this.bind_mut().is_delivering, true) {
            return;
        }
        while this.is_instance_valid() {
            let mut fields = this.bind_mut();
            let (notice, version) = (fields.outbox.pop_front(), fields.version);
            fields.is_delivering = notice.is_some();
            drop(fields);
            let mut signals = this.signals();
            match notice {
                None => return,
                Some(Notice::Started(level)) => signals.started().emit(&level),
                Some(Notice::Executed(command, events)) => {
                    signals.executed().emit(&command, &events)
                }
                Some(Notice::Refused(command, reason)) => signals.refused().emit(&command, &reason),
                Some(Notice::Undone) => signals.undone().emit(),
                Some(Notice::Redone) => signals.redone().emit(),
                Some(Notice::Restarted) => signals.restarted().emit(),
                Some(Notice::Jumped) => signals.jumped().emit(),
                Some(Notice::Changed) => signals.changed().emit(),
                Some(Notice::BookmarksChanged) => signals.bookmarks_changed().emit(),
                Some(Notice::Solved(then)) if then == version => signals.solved().emit(),
                Some(Notice::Solved(_)) => {}
            }
        }
    }
}
