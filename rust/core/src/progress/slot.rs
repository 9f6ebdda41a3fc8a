//! The places where a puzzle is played, and which of them are open.

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::author::{Pack, PackEntry};
use crate::basics::{Clock, Date, Error, Flaw};
use crate::model::{AnyKind, Level, Series};

/// Where a [`Slot`]'s puzzle comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SlotType {
    /// A level of a pack.
    Campaign,
    /// The calendar's date.
    Daily,
    /// The calendar's month.
    Shelf,
    /// The game itself, as in free play.
    #[default]
    Custom,
}

impl SlotType {
    /// The name in JSON.
    pub fn name(self) -> &'static str {
        ["campaign", "daily", "shelf", "custom"][self as usize]
    }
}

/// One place where a puzzle is played, as it stood when [`Progress`] gave it out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Slot {
    /// Names it for ever. A campaign's level keeps its id when the pack is reordered.
    pub id: String,
    /// Where its puzzle comes from.
    #[serde(rename = "type")]
    pub slot_type: SlotType,
    /// The kind of puzzle. A custom slot has it only while it is being played.
    pub kind: String,
    /// The name of its campaign or series, or its own.
    pub name: String,
    /// Its place in a campaign or a row of the shelf, from 0.
    pub index: u32,
    /// A daily's date, or the first day of a shelf's month.
    pub date: Option<Date>,
    /// The most stars won here, or 0.
    #[serde(skip)]
    pub stars: u8,
    /// Whether it may be played.
    #[serde(skip)]
    pub unlocked: bool,
    /// Whether it has a saved game.
    #[serde(skip)]
    pub started: bool,
    /// The difficulty of a campaign's level.
    #[serde(skip)]
    pub difficulty: Option<f64>,
}

/// A campaign's levels, each with its slot's id.
pub(super) type Campaign = Vec<(String, PackEntry)>;

/// FNV-1a, which is the same everywhere and for ever.
fn fingerprint(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

/// The name of a slot's save. No id can make it a path, a device or a twin in another letter case.
pub(super) fn save_name(id: &str) -> String {
    let plain = |c: char| if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { '-' };
    format!("{}-{}", id.chars().take(48).map(plain).collect::<String>(), fingerprint(id))
}

impl Progress {
    /// Makes a pack the campaign called `name`.
    pub fn set_campaign(&mut self, name: &str, pack: &Pack) {
        let key = |level: &Level| {
            level.share_code.clone().unwrap_or_else(|| fingerprint(&level.identity()))
        };
        let level =
            |entry: &PackEntry| (format!("campaign/{name}/{}", key(&entry.level)), entry.clone());
        self.campaigns.insert(name.to_owned(), pack.entries.iter().map(level).collect());
    }

    /// Forgets a campaign. Its stars are kept, in case it comes back.
    pub fn remove_campaign(&mut self, name: &str) {
        self.campaigns.remove(name);
    }

    /// A campaign's levels. Those that are won stay open, as do the first few that are not.
    pub fn campaign(&self, name: &str) -> Result<Vec<Slot>, Error> {
        let levels = self.campaigns.get(name);
        let levels = levels.ok_or_else(|| Flaw::new(format!("there is no campaign \"{name}\"")))?;
        let mut unwon = 0;
        let slot = |((id, entry), index): (&(String, PackEntry), u32)| {
            let slot = self.with_status(Slot {
                id: id.clone(),
                slot_type: SlotType::Campaign,
                kind: entry.level.kind().name().to_owned(),
                name: name.to_owned(),
                index,
                unlocked: unwon < self.open_ahead.max(1),
                difficulty: Some(entry.difficulty),
                ..Slot::default()
            });
            unwon += u32::from(slot.stars == 0);
            slot
        };
        Ok(levels.iter().zip(0..).map(slot).collect())
    }

    /// The first level of a campaign that is not won, if there is one.
    pub fn next_in_campaign(&self, name: &str) -> Result<Option<Slot>, Error> {
        Ok(self.campaign(name)?.into_iter().find(|slot| slot.stars == 0))
    }

    /// A kind's dailies for a date. Those of later dates are locked.
    ///
    /// Unless [`everything_unlocked`](Self::everything_unlocked) is set, only the first is open, and one
    /// of the others in turn.
    pub fn dailies(&self, kind: AnyKind, date: Date, clock: Clock) -> Vec<Slot> {
        let others = (kind.dailies().len() as u32).saturating_sub(1).max(1);
        let slot = |(series, number): (&Series, u32)| {
            let is_free = number == 0 || number - 1 == date.day_number() % others;
            let unlocked = date <= clock.today() && (is_free || self.everything_unlocked);
            self.with_status(Slot { unlocked, ..dated(SlotType::Daily, kind, series, date) })
        };
        kind.dailies().iter().zip(0..).map(slot).collect()
    }

    /// A kind's shelf for the month of `date`, row by row. It needs
    /// [`everything_unlocked`](Self::everything_unlocked).
    pub fn shelf(&self, kind: AnyKind, date: Date, clock: Clock) -> Vec<Slot> {
        let month = date.first_of_month();
        let unlocked = month <= clock.today() && self.everything_unlocked;
        let row = |series| {
            (0..Series::SHELF_LENGTH).map(move |index| {
                let row = dated(SlotType::Shelf, kind, series, month);
                self.with_status(Slot { id: format!("{}/{index}", row.id), index, unlocked, ..row })
            })
        };
        kind.shelf().iter().flat_map(row).collect()
    }

    /// The slot called `name`, for a puzzle of the game's own choosing.
    pub fn custom(&self, name: &str) -> Slot {
        let (id, name) = (format!("custom/{name}"), name.to_owned());
        self.with_status(Slot { id, name, unlocked: true, ..Slot::default() })
    }

    /// The slot being played, or the one that was when the game last ended.
    pub fn current(&self, clock: Clock) -> Option<Slot> {
        let slot = self.refreshed(self.record.current.as_ref()?, clock);
        slot.started.then_some(slot)
    }

    /// What follows a slot, if that is open: the next level of its campaign or row, or another of its
    /// date's dailies that is not won.
    pub fn next(&self, slot: &Slot, clock: Clock) -> Option<Slot> {
        let mut all = self.siblings(slot, clock);
        let after = all.split_off(place_among(&all, slot)? + 1);
        if slot.slot_type == SlotType::Daily {
            let is_due = |other: &Slot| other.unlocked && other.stars == 0 && other.id != slot.id;
            return after.into_iter().chain(all).find(is_due);
        }
        after.into_iter().next().filter(|next| next.name == slot.name && next.unlocked)
    }

    /// A slot as it stands now. One that is no longer offered stays open for its saved game.
    pub(super) fn refreshed(&self, slot: &Slot, clock: Clock) -> Slot {
        let mut all = self.siblings(slot, clock);
        let offered = place_among(&all, slot).map(|place| all.swap_remove(place));
        let unlocked = slot.slot_type == SlotType::Custom;
        offered.unwrap_or_else(|| self.with_status(Slot { unlocked, ..slot.clone() }))
    }

    fn siblings(&self, slot: &Slot, clock: Clock) -> Vec<Slot> {
        match (slot.slot_type, self.registry.kind(&slot.kind), slot.date) {
            (SlotType::Campaign, ..) => self.campaign(&slot.name).unwrap_or_default(),
            (SlotType::Daily, Ok(kind), Some(date)) => self.dailies(kind, date, clock),
            (SlotType::Shelf, Ok(kind), Some(date)) => self.shelf(kind, date, clock),
            _ => Vec::new(),
        }
    }

    /// What a player has begun or won is never locked again.
    fn with_status(&self, slot: Slot) -> Slot {
        let stars = self.record.stars.get(&slot.id).map_or(0, |&stars| stars.min(3));
        let started = self.saved.contains(&save_name(&slot.id));
        Slot { stars, started, unlocked: slot.unlocked || started || stars > 0, ..slot }
    }
}

/// A level that stands twice in a campaign has one id, and then the index tells which is meant.
fn place_among(all: &[Slot], slot: &Slot) -> Option<usize> {
    let twins = (0..all.len()).filter(|&place| all[place].id == slot.id);
    twins.min_by_key(|&place| all[place].index.abs_diff(slot.index))
}

fn dated(slot_type: SlotType, kind: AnyKind, series: &Series, date: Date) -> Slot {
    let (kind, name) = (kind.name().to_owned(), series.name.to_owned());
    let id = format!("{}/{kind}/{name}/{date}", slot_type.name());
    Slot { id, slot_type, kind, name, date: Some(date), ..Slot::default() }
}
