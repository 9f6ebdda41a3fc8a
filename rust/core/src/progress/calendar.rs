//! The slots of dailies and shelves, from a game's own schedule or else from a kind's.

use super::{Progress, Slot, SlotType};
use crate::author::{Offer, Schedule, Turn};
use crate::basics::{Clock, Date, Error, Flaw};
use crate::model::{AnyKind, Series};

/// Who chooses the puzzles of a date.
enum Chooser<'a> {
    Game(&'a Schedule),
    Kind(AnyKind),
}

impl Progress {
    /// Gives the game dailies and a shelf of its own, called `name`. Their stars and streak belong to that
    /// name and to dates, so no change of a recipe touches them.
    ///
    /// A schedule that has a kind's name takes the place of that kind's series from its first date, and
    /// carries on their streak.
    pub fn set_schedule(&mut self, name: &str, schedule: Schedule) {
        self.schedules.insert(name.to_owned(), schedule);
        self.prepared.clear();
    }

    /// Forgets a schedule. Its stars and streak are kept, in case it comes back.
    pub fn remove_schedule(&mut self, name: &str) {
        self.schedules.remove(name);
        self.prepared.clear();
    }

    /// A kind's dailies for a date. Those of later dates are locked.
    ///
    /// Unless [`everything_unlocked`](Self::everything_unlocked) is set, only the first is open, and one
    /// of the others in turn.
    pub fn dailies(&self, kind: AnyKind, date: Date, clock: Clock) -> Vec<Slot> {
        let chooser = self.chooser(kind.name(), date).unwrap_or(Chooser::Kind(kind));
        self.day(kind.name(), &chooser, date, clock)
    }

    /// The same for a schedule or a kind, by its name. A schedule has none before its first date.
    pub fn dailies_of(&self, name: &str, date: Date, clock: Clock) -> Result<Vec<Slot>, Error> {
        Ok(self.day(name, &self.chooser(name, date)?, date, clock))
    }

    /// A kind's shelf for the month of `date`, row by row. It needs
    /// [`everything_unlocked`](Self::everything_unlocked).
    pub fn shelf(&self, kind: AnyKind, date: Date, clock: Clock) -> Vec<Slot> {
        let month = date.first_of_month();
        let chooser = self.chooser(kind.name(), month).unwrap_or(Chooser::Kind(kind));
        self.month(kind.name(), &chooser, month, clock)
    }

    /// The same for a schedule or a kind, by its name.
    pub fn shelf_of(&self, name: &str, date: Date, clock: Clock) -> Result<Vec<Slot>, Error> {
        let month = date.first_of_month();
        Ok(self.month(name, &self.chooser(name, month)?, month, clock))
    }

    /// The date before which a schedule or a kind has no puzzles, if there is one.
    pub fn first_date_of(&self, name: &str) -> Result<Option<Date>, Error> {
        Ok(match self.chooser(name, Date::new(1, 1, 1))? {
            Chooser::Game(schedule) => schedule.first_date(),
            Chooser::Kind(_) => None,
        })
    }

    /// The days in a row, up to today or yesterday, on which one of a kind's dailies was won.
    pub fn streak(&self, kind: AnyKind, clock: Clock) -> u32 {
        self.record.streak(kind.name()).current(clock)
    }

    /// The longest streak there has been.
    pub fn best_streak(&self, kind: AnyKind) -> u32 {
        self.record.streak(kind.name()).best()
    }

    /// The streak of a schedule or a kind, by its name. A win in any of its series counts.
    pub fn streak_of(&self, name: &str, clock: Clock) -> Result<u32, Error> {
        self.first_date_of(name).map(|_| self.record.streak(name).current(clock))
    }

    /// The longest streak of a schedule or a kind, by its name.
    pub fn best_streak_of(&self, name: &str) -> Result<u32, Error> {
        self.first_date_of(name).map(|_| self.record.streak(name).best())
    }

    /// The puzzle of a daily or of a place on a shelf, if that is still offered.
    pub(super) fn offer(&self, slot: &Slot) -> Option<Result<Offer, Error>> {
        let turn = match slot.slot_type {
            SlotType::Daily => Turn::Day(slot.date?),
            SlotType::Shelf => Turn::Shelf(slot.date?, slot.index),
            _ => return None,
        };
        let named = |all: &'static [Series]| all.iter().find(|series| series.name == slot.name);
        let draw = match (self.chooser(&slot.group, slot.date?).ok()?, turn) {
            (Chooser::Game(schedule), _) => return schedule.offer(&slot.name, turn).ok().map(Ok),
            (Chooser::Kind(kind), Turn::Day(date)) => named(kind.dailies())?.daily_draw(kind, date),
            (Chooser::Kind(kind), Turn::Shelf(date, index)) => {
                named(kind.shelf())?.shelf_draw(kind, date, index)
            }
        };
        Some(draw.map(Offer::Drawn))
    }

    fn chooser(&self, name: &str, date: Date) -> Result<Chooser<'_>, Error> {
        match (self.schedules.get(name), self.registry.kind(name)) {
            (Some(own), Ok(kind)) if own.first_date() > Some(date) => Ok(Chooser::Kind(kind)),
            (Some(own), _) => Ok(Chooser::Game(own)),
            (None, Ok(kind)) => Ok(Chooser::Kind(kind)),
            (None, Err(error)) if self.schedules.is_empty() => Err(error),
            (None, Err(_)) => {
                let known = self.schedules.keys().cloned().collect::<Vec<_>>().join(", ");
                let problem = format!("there is no schedule or kind called \"{name}\"");
                Err(Flaw::new(format!("{problem}; the schedules are {known}")).into())
            }
        }
    }

    fn day(&self, name: &str, chooser: &Chooser<'_>, date: Date, clock: Clock) -> Vec<Slot> {
        let group = chooser.group(name);
        let all = chooser.series(Turn::Day(date));
        let others = (all.len() as u32).saturating_sub(1).max(1);
        let slot = |((series, kind), number): ((&str, AnyKind), u32)| {
            let is_free = number == 0 || number - 1 == date.day_number() % others;
            let unlocked = date <= clock.today() && (is_free || self.everything_unlocked);
            self.with_status(Slot { unlocked, ..dated(SlotType::Daily, group, kind, series, date) })
        };
        all.into_iter().zip(0..).map(slot).collect()
    }

    fn month(&self, name: &str, chooser: &Chooser<'_>, month: Date, clock: Clock) -> Vec<Slot> {
        let unlocked = month <= clock.today() && self.everything_unlocked;
        let mut slots = Vec::new();
        for (series, _) in chooser.series(Turn::Shelf(month, 0)) {
            for index in 0..Series::SHELF_LENGTH {
                let here = chooser.series(Turn::Shelf(month, index));
                let Some(&(_, kind)) = here.iter().find(|(name, _)| *name == series) else { break };
                let row = dated(SlotType::Shelf, chooser.group(name), kind, series, month);
                let id = format!("{}/{index}", row.id);
                slots.push(self.with_status(Slot { id, index, unlocked, ..row }));
            }
        }
        slots
    }
}

impl<'a> Chooser<'a> {
    /// A kind may be asked for in any letter case, and has one name in saves.
    fn group(&self, name: &'a str) -> &'a str {
        if let Self::Kind(kind) = self { kind.name() } else { name }
    }

    /// The name and the kind of each series that has a puzzle for this turn.
    fn series(&self, turn: Turn) -> Vec<(&'a str, AnyKind)> {
        match (self, turn) {
            (Self::Game(schedule), _) => {
                let mut recipes = schedule.in_force(turn);
                if let Turn::Shelf(_, index) = turn {
                    recipes.retain(|recipe| index < recipe.row_length());
                }
                recipes.into_iter().map(|recipe| (recipe.series(), recipe.kind(turn))).collect()
            }
            (&Self::Kind(kind), _) => {
                let all = if let Turn::Day(_) = turn { kind.dailies() } else { kind.shelf() };
                all.iter().map(|series| (series.name, kind)).collect()
            }
        }
    }
}

fn dated(slot_type: SlotType, group: &str, kind: AnyKind, series: &str, date: Date) -> Slot {
    Slot {
        id: format!("{}/{group}/{series}/{date}", slot_type.name()),
        slot_type,
        kind: kind.name().to_owned(),
        name: series.to_owned(),
        group: group.to_owned(),
        date: Some(date),
        ..Slot::default()
    }
}
