//! `PuzzleProgress`: statistics, achievements, and moving progress between devices.

use godot::prelude::*;

use super::PuzzleProgress;
use super::session::{Failure, shown};
use super::slot::PuzzleSlot;
use super::statistics::PuzzleStatistics;
use crate::files;

#[godot_api(secondary)]
impl PuzzleProgress {
    /// The totals and personal bests of one `PuzzleSlot.group`, or of the whole game.
    #[func]
    fn get_statistics(&mut self, #[opt(default = "")] group: GString) -> Gd<PuzzleStatistics> {
        let group = group.to_string();
        PuzzleStatistics::of(self.ask(|progress, clock| Ok(progress.statistics(&group, clock))))
    }

    /// How far the player has come with one of the `achievements`, from 0 to its target.
    #[func]
    fn get_achievement_progress(&mut self, id: GString) -> u32 {
        let achievement = self.achievement(&id.to_string()).map(|it| it.bind().checked());
        self.ask(|progress, clock| Ok(progress.progress_toward(&achievement??, clock)))
    }

    /// The date on which one of the `achievements` was unlocked, or an empty string.
    #[func]
    fn get_achievement_date(&mut self, id: GString) -> GString {
        let id = id.to_string();
        let known = self.achievement(&id);
        self.ask(|progress, _| {
            known.map(|_| progress.achieved_on(&id).map(shown).unwrap_or_default())
        })
    }

    /// A daily's result to copy and share, or an empty string until it is won. It holds `title`, the date, the
    /// stars, the moves and the goal, the hints and the streak, all in symbols, and spoils nothing.
    #[func]
    fn get_daily_result(&mut self, slot: Option<Gd<PuzzleSlot>>, title: GString) -> GString {
        let slot = PuzzleSlot::unwrap(slot.as_ref());
        let result = self.ask(|progress, _| Ok(progress.daily_result(&slot?, &title.to_string())));
        GString::from(&result.unwrap_or_default())
    }

    /// All of the player's progress as a text: stars, bests, streaks, achievements, values and games in progress.
    #[func]
    fn export_progress(&mut self) -> GString {
        GString::from(&self.ask(|progress, _| Ok(progress.export())))
    }

    /// Adds what `export_progress` gave. Wins add up, and a value or a game in progress is taken only where there
    /// is none, so nothing is lost. A text with any fault changes nothing.
    #[func(gd_self)]
    fn import_progress(this: Gd<Self>, text: GString) -> bool {
        Self::change(this, |progress| Ok(progress.import(&text.to_string())?))
    }

    /// The same from a file, in any common encoding.
    #[func(gd_self)]
    fn import_progress_file(this: Gd<Self>, path: GString) -> bool {
        Self::change(this, |progress| Ok(progress.import(&files::read(&path)?)?))
    }

    /// Erases stars, bests, streaks, achievements and games in progress. Values stay.
    #[func(gd_self)]
    fn reset_progress(mut this: Gd<Self>) -> bool {
        this.bind_mut().requests.cancel(|_| true);
        Self::change(this, |progress| Ok(progress.reset()?))
    }

    /// Whether what the last `reset_progress` erased is still kept. It is until the next one.
    #[func]
    fn can_undo_reset(&mut self) -> bool {
        self.ask(|progress, _| Ok(progress.can_undo_reset()))
    }

    /// Adds back what the last `reset_progress` erased.
    #[func(gd_self)]
    fn undo_reset(this: Gd<Self>) -> bool {
        Self::change(this, |progress| Ok(progress.undo_reset()?))
    }
}

impl PuzzleProgress {
    pub(super) fn achievement(&self, id: &str) -> Result<Gd<super::PuzzleAchievement>, Failure> {
        let found = self.achievements.iter_shared().flatten().find(|it| it.bind().has_id(id));
        Ok(found.ok_or_else(|| format!("there is no achievement with the id \"{id}\""))?)
    }
}
