//! `PuzzleProgress`: what GDScript sees of it.

mod achievement;
mod content;
mod records;
mod schedule;
mod session;
mod slot;
mod statistics;
mod values;

use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use puzzlemill::{Clock, Date, Game, Progress};

use crate::history::CommandHistory;
use crate::last_error::LastError;
use crate::level::PuzzleLevel;
use crate::pack::PuzzlePack;
use crate::requests::Requests;
use crate::results::PuzzleReason;
use crate::score::PuzzleScore;
use crate::warnings;
use achievement::PuzzleAchievement;
use schedule::PuzzleSchedule;
use session::{Session, Wanted};
use slot::PuzzleSlot;

/// One player's campaigns, dailies, stars, streaks, achievements, preferences and saved games.
///
/// Point it at a `CommandHistory`, ask it for slots, and `play` one. It then saves after every move, on
/// another thread, and records each win. At launch, `play(get_current())` resumes where the player was.
/// Dates are strings like `2026-12-25`, and an empty one is today. A call that fails gives null, false or an
/// empty list, and `get_error_message` says why.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct PuzzleProgress {
    base: Base<Node>,
    /// The history in which slots are played.
    #[export]
    #[var(get, set)]
    history: PhantomVar<Option<Gd<CommandHistory>>>,
    /// Not a reference, since the node may be freed first.
    history_id: Option<InstanceId>,
    /// The packs that are played in order, by name. Stars belong to a name and a level, so a pack may be
    /// reordered or added to later.
    #[export]
    campaigns: Dictionary<GString, Option<Gd<PuzzlePack>>>,
    /// The lengths of a campaign's chapters, by its name. The last length repeats, so `[12]` makes chapters of twelve.
    #[export]
    chapters: Dictionary<GString, PackedInt32Array>,
    /// The game's own dailies and shelves, by name. Stars and streaks belong to the name. One with the name of a kind
    /// takes the place of that kind's dailies from its first date.
    #[export]
    schedules: Dictionary<GString, Option<Gd<PuzzleSchedule>>>,
    /// What a player can unlock. Earlier wins count toward one that an update adds.
    #[export]
    achievements: Array<Option<Gd<PuzzleAchievement>>>,
    /// Where saves are kept: a `user://` or an absolute path. Give each player their own.
    #[export]
    #[init(val = "user://puzzlemill".into())]
    folder: GString,
    /// Opens every daily and the shelf. With it off, as in a free edition, a player gets each day's first
    /// daily and one other in turn, and no shelf.
    #[export]
    #[init(val = true)]
    everything_unlocked: bool,
    /// How many levels of a campaign are open without being won.
    #[export(range = (1.0, 20.0, or_greater))]
    #[init(val = 3)]
    open_ahead: i64,
    pinned_clock: Option<Clock>,
    requests: Requests<Option<Wanted>, Result<Option<Game>, String>>,
    session: Option<Session>,
    error: LastError,
}

#[godot_api]
impl PuzzleProgress {
    /// A slot's game has been started or resumed in `history`.
    #[signal]
    fn slot_started(slot: Gd<PuzzleSlot>);

    /// `play` is making a daily or a shelf's puzzle, and has drawn more of its candidates.
    #[signal]
    fn progressed(done: i64, total: i64);

    /// `play` has failed.
    #[signal]
    fn failed(message: GString);

    /// `cancel` stopped `play`.
    #[signal]
    fn cancelled();

    /// The current slot's puzzle was won, with these stars. The slot has the best ever.
    #[signal]
    fn won(slot: Gd<PuzzleSlot>, stars: i64);

    /// That win was the last that the slot's chapter lacked. It follows `won`.
    #[signal]
    fn chapter_ended(slot: Gd<PuzzleSlot>);

    /// That win was the last that the slot's campaign lacked. It follows `chapter_ended`.
    #[signal]
    fn campaign_ended(slot: Gd<PuzzleSlot>);

    /// One of the `achievements` has been reached, by a win, an import or wins from before it was added. It comes
    /// once, so at launch also tell a store's service of all that have a `get_achievement_date`.
    #[signal]
    fn achievement_unlocked(achievement: Gd<PuzzleAchievement>);

    /// Stars, streaks or the current slot have changed.
    #[signal]
    fn changed();

    /// The local date has changed, so there are new dailies.
    #[signal]
    fn day_changed();

    /// Something that the player should be told: `save_restored`, `save_lost`, `save_newer`,
    /// `save_unreadable` or `save_unwritable`. Play goes on.
    #[signal]
    fn save_notice(reason: Gd<PuzzleReason>);

    /// The levels of one of the `campaigns`.
    #[func]
    fn get_campaign(&mut self, name: GString) -> Array<Gd<PuzzleSlot>> {
        let slots = self.ask(|progress, _| Ok(progress.campaign(&name.to_string())?));
        slots.into_iter().map(PuzzleSlot::of).collect()
    }

    /// The first level of a campaign that is not won, or null when all are.
    #[func]
    fn get_next_in_campaign(&mut self, name: GString) -> Option<Gd<PuzzleSlot>> {
        self.ask(|progress, _| Ok(progress.next_in_campaign(&name.to_string())?))
            .map(PuzzleSlot::of)
    }

    /// The stars won in a campaign.
    #[func]
    fn get_campaign_stars(&mut self, name: GString) -> i64 {
        let slots = self.ask(|progress, _| Ok(progress.campaign(&name.to_string())?));
        slots.iter().map(|slot| i64::from(slot.stars)).sum()
    }

    /// The dailies for a date of one of the `schedules`, or of a kind. They are the same for everyone, and those of later dates are locked.
    #[func]
    fn get_dailies(
        &mut self,
        group: GString,
        #[opt(default = "")] date: GString,
    ) -> Array<Gd<PuzzleSlot>> {
        self.dated(&group, &date, Progress::dailies_of)
    }

    /// The shelf of a schedule or a kind for the month of a date, row by row. It is empty if there is none.
    #[func]
    fn get_shelf(
        &mut self,
        group: GString,
        #[opt(default = "")] date: GString,
    ) -> Array<Gd<PuzzleSlot>> {
        self.dated(&group, &date, Progress::shelf_of)
    }

    /// The date before which a schedule has no puzzles, or an empty string if there is none.
    #[func]
    fn get_first_date(&mut self, group: GString) -> GString {
        let first = self.ask_group(&group, |progress, group, _| progress.first_date_of(group));
        first.map(session::shown).unwrap_or_default()
    }

    /// The slot with a name of your own, such as `free/pipes`. `start` fills it, and `play` resumes it.
    #[func]
    fn get_slot(&mut self, name: GString) -> Option<Gd<PuzzleSlot>> {
        self.ask(|progress, _| Ok(Some(progress.custom(&name.to_string())))).map(PuzzleSlot::of)
    }

    /// The slot being played, or the one that was when the game last ended. It is null after `leave`.
    #[func]
    fn get_current(&mut self) -> Option<Gd<PuzzleSlot>> {
        self.ask(|progress, clock| Ok(progress.current(clock))).map(PuzzleSlot::of)
    }

    /// What follows a slot, if that is open: the next level of its campaign or row, or another of its
    /// date's dailies that is not won. Otherwise null.
    #[func]
    fn get_next(&mut self, slot: Option<Gd<PuzzleSlot>>) -> Option<Gd<PuzzleSlot>> {
        let slot = PuzzleSlot::unwrap(slot.as_ref());
        self.ask(|progress, clock| Ok(progress.next(&slot?, clock))).map(PuzzleSlot::of)
    }

    /// The days in a row, up to today or yesterday, on which a daily of a schedule or a kind was won. A daily
    /// counts until the day after its date ends.
    #[func]
    fn get_streak(&mut self, group: GString) -> u32 {
        self.ask_group(&group, Progress::streak_of)
    }

    /// The longest streak of a schedule or a kind.
    #[func]
    fn get_best_streak(&mut self, group: GString) -> u32 {
        self.ask_group(&group, |progress, group, _| progress.best_streak_of(group))
    }

    /// The local date.
    #[func]
    fn get_today(&self) -> GString {
        session::shown(self.clock().today())
    }

    /// The seven dates of a date's week, from Monday.
    #[func]
    fn get_week(&mut self, #[opt(default = "")] date: GString) -> PackedStringArray {
        self.date(&date).into_iter().flat_map(Date::week).map(session::shown).collect()
    }

    /// The dates of a date's month. `get_week` of the first tells its weekday.
    #[func]
    fn get_month(&mut self, #[opt(default = "")] date: GString) -> PackedStringArray {
        self.date(&date).into_iter().flat_map(Date::month).map(session::shown).collect()
    }

    /// The date so many days later, or earlier.
    #[func]
    fn add_days(&mut self, date: GString, days: i64) -> GString {
        self.date(&date).map(|date| session::shown(date.add_days(days))).unwrap_or_default()
    }

    /// The same day so many months later or earlier, or the last day of a shorter month.
    #[func]
    fn add_months(&mut self, date: GString, months: i64) -> GString {
        self.date(&date).map(|date| session::shown(date.add_months(months))).unwrap_or_default()
    }

    /// Resumes a slot's saved game, or else starts its level. It works on another thread, and ends in
    /// `slot_started` or `failed`. It then prepares the next slot.
    #[func]
    fn play(&mut self, slot: Option<Gd<PuzzleSlot>>) {
        self.request_game(PuzzleSlot::unwrap(slot.as_ref()));
    }

    /// Makes a daily's or a shelf's puzzle in the background, so that `play` will be quick.
    #[func]
    fn prepare(&mut self, slot: Option<Gd<PuzzleSlot>>) {
        if let Some(slot) = self.error.note(PuzzleSlot::unwrap(slot.as_ref())) {
            self.request_preparation(&slot);
        }
    }

    /// Starts a level at once in the slot with a name of your own, in place of what that held.
    #[func(gd_self)]
    fn start(mut this: Gd<Self>, name: GString, level: Option<Gd<PuzzleLevel>>) -> bool {
        let checked = PuzzleLevel::unwrap(level.as_ref());
        let game = this
            .bind_mut()
            .ask(|progress, _| Ok(Some(Game::new(progress.custom(&name.to_string()), checked?))));
        game.is_some_and(|game| Self::begin(this, game, level))
    }

    /// Ends the current game, as when the player goes back to a menu. Its save is kept unless it is won.
    #[func(gd_self)]
    fn leave(this: Gd<Self>) {
        Self::change(this, |progress| {
            progress.leave();
            Ok(())
        });
    }

    /// Stops `play`.
    #[func(gd_self)]
    fn cancel(mut this: Gd<Self>) {
        if this.bind_mut().requests.cancel(Option::is_some) {
            this.signals().cancelled().emit();
        }
    }

    /// Whether `play` is at work.
    #[func]
    fn is_busy(&self) -> bool {
        self.requests.tags().any(Option::is_some)
    }

    /// The stars that the current game has earned: 0 until it is won. Unlike the history's, they heed
    /// this node's `note_solution_shown`.
    #[func(gd_self)]
    fn get_stars(this: Gd<Self>) -> u8 {
        Self::note(this.clone());
        let session = |fields: GdRef<Self>| Some(fields.session.as_ref()?.progress.stars());
        this.is_instance_valid().then(|| this.bind()).and_then(session).unwrap_or(0)
    }

    /// The score of the game in `history`, with the player's best and what the win has ended.
    #[func(gd_self)]
    fn get_score(this: Gd<Self>) -> Gd<PuzzleScore> {
        Self::note(this.clone());
        let score = this.is_instance_valid().then(|| this.bind().score());
        PuzzleScore::of(score.flatten().unwrap_or_default())
    }

    /// Call this when you show the solution in a way of your own. The game in progress then earns one star. A
    /// board's `play_solution` needs no such call.
    #[func]
    fn note_solution_shown(&mut self) {
        self.session.iter_mut().for_each(|session| session.progress.note_solution_shown());
    }

    /// A value that `set_value` saved, or else `default`.
    #[func]
    fn get_value(&mut self, key: GString, default: Variant) -> Variant {
        let value = self.ask(|progress, _| Ok(values::get(progress, &key.to_string())));
        match value {
            // Release 0.1 stored 1.0 as 1.
            Some(value) if default.get_type() == VariantType::FLOAT => {
                value.try_to::<i64>().map_or(value, |whole| (whole as f64).to_variant())
            }
            value => value.unwrap_or(default),
        }
    }

    /// Saves a value of your own, such as a preference: a bool, number, string, `Vector2` or `Vector2i`, or
    /// an array or dictionary of those. It comes back with the same types. Null removes it.
    #[func]
    fn set_value(&mut self, key: GString, value: Variant) -> bool {
        self.ask(|progress, _| {
            values::set(progress, &key.to_string(), &value)
                .map_err(|problem| format!("cannot save {key}: {problem}"))?;
            Ok(true)
        })
    }

    /// Waits until all is on the disk. It happens by itself when the game is paused by the system, loses
    /// the focus or quits.
    #[func]
    fn flush(&self) {
        self.session.iter().for_each(|session| session.progress.flush());
    }

    /// Stops the clock at a moment, in a time zone so many minutes ahead of UTC. It is for tests.
    #[func]
    fn set_clock(&mut self, unix_seconds: i64, utc_offset_minutes: i64) {
        let utc_offset_minutes = utc_offset_minutes.clamp(-1440, 1440) as i32;
        self.pinned_clock = Some(Clock { unix_seconds, utc_offset_minutes });
    }

    /// Why the last call failed, or an empty string.
    #[func]
    fn get_error_message(&self) -> GString {
        self.error.message()
    }

    /// Gets `history`.
    #[func]
    fn get_history(&self) -> Option<Gd<CommandHistory>> {
        Gd::try_from_instance_id(self.history_id?).ok()
    }

    /// Sets `history`.
    #[func]
    fn set_history(&mut self, history: Option<Gd<CommandHistory>>) {
        self.watch(history);
        self.base_mut().update_configuration_warnings();
    }

    #[func(gd_self)]
    fn _note_history(this: Gd<Self>) {
        Self::note(this);
    }

    #[func(gd_self)]
    fn _poll_requests(this: Gd<Self>) {
        Self::poll_requests(this);
    }

    #[func(gd_self)]
    fn _poll_notices(this: Gd<Self>) {
        Self::poll_notices(this);
    }
}

#[godot_api]
impl INode for PuzzleProgress {
    fn get_configuration_warnings(&self) -> PackedStringArray {
        let mut all = warnings::of_progress(&self.base(), self.get_history().is_some());
        all.extend(content::warnings(self).iter().map(GString::from));
        all
    }

    fn on_notification(&mut self, what: NodeNotification) {
        use NodeNotification as N;
        // A phone may kill a paused game with no further notice.
        if let N::APPLICATION_PAUSED
        | N::APPLICATION_FOCUS_OUT
        | N::WM_CLOSE_REQUEST
        | N::EXIT_TREE = what
        {
            self.flush();
        }
    }
}
