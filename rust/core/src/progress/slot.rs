//! The places where a puzzle is played, and which of them are open.

use std::collections::BTreeSet;
use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::author::{Pack, PackEntry};
use crate::basics::{Clock, Date, Error, Flaw};
use crate::model::level::fingerprint;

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

    pub(super) fn of_id(id: &str) -> Self {
        let is_its = |other: &Self| id.split('/').next() == Some(other.name());
        [Self::Campaign, Self::Daily, Self::Shelf].into_iter().find(is_its).unwrap_or(Self::Custom)
    }
}

/// One place where a puzzle is played, as it stood when [`Progress`] gave it out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Slot {
    /// Names it for ever. A campaign's level keeps its id when it is moved, edited or replaced.
    pub id: String,
    /// Where its puzzle comes from.
    #[serde(rename = "type")]
    pub slot_type: SlotType,
    /// The kind of puzzle. A custom slot has it only while it is being played.
    pub kind: String,
    /// The name of its campaign or series, or its own.
    pub name: String,
    /// The name of its campaign, or of its schedule or kind, or the last part of its own: `pipes` for
    /// `free/pipes`. Streaks and statistics go by it, so give one puzzle's campaign and schedule one name.
    #[serde(default)]
    pub group: String,
    /// Its place in a campaign or a row of the shelf, from 0.
    pub index: u32,
    /// A daily's date, or the first day of a shelf's month.
    pub date: Option<Date>,
    /// The most stars won here, or 0.
    #[serde(skip)]
    pub stars: u8,
    /// Whether it has ever been won with no hint.
    #[serde(skip)]
    pub unaided: bool,
    /// The chapter of a campaign's level, from 0, if the campaign has chapters.
    #[serde(skip)]
    pub chapter: Option<u32>,
    /// Whether it may be played.
    #[serde(skip)]
    pub unlocked: bool,
    /// Whether it has a saved game.
    #[serde(skip)]
    pub started: bool,
    /// The difficulty of a campaign's level, if it is rated.
    #[serde(skip)]
    pub difficulty: Option<f64>,
    /// The title of a campaign's level.
    #[serde(skip)]
    pub title: String,
    /// The tags of a campaign's level.
    #[serde(skip)]
    pub tags: Vec<String>,
}

impl Slot {
    /// Works out the group, if that is not set.
    pub(super) fn with_group(self) -> Self {
        let group = match self.slot_type {
            _ if !self.group.is_empty() => &self.group,
            SlotType::Campaign => &self.name,
            SlotType::Custom => self.name.rsplit('/').next().unwrap_or_default(),
            SlotType::Daily | SlotType::Shelf => &self.kind,
        };
        Self { group: group.to_owned(), ..self }
    }
}

/// Whether the slot with this id is in a group. Only ids are left of the slots that were won.
pub(super) fn is_in_group(id: &str, group: &str) -> bool {
    let rest = id.split_once('/').map_or("", |(_, rest)| rest);
    match SlotType::of_id(id) {
        SlotType::Custom => rest.rsplit('/').next() == Some(group),
        _ => rest.strip_prefix(group).is_some_and(|rest| rest.starts_with('/')),
    }
}

/// A campaign's levels, each with its slot's id.
pub(super) type Campaign = Vec<(String, PackEntry)>;

/// The name of a slot's save. No id can make it a path, a device or a twin in another letter case.
pub(super) fn save_name(id: &str) -> String {
    let plain = |c: char| if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { '-' };
    format!("{}-{}", id.chars().take(48).map(plain).collect::<String>(), fingerprint(id))
}

/// Whether [`save_name`] could have given this. The folder may hold other files too.
pub(super) fn is_save_name(name: &str) -> bool {
    let is_fingerprint = |end: &str| end.len() == 16 && u64::from_str_radix(end, 16).is_ok();
    name.rsplit_once('-').is_some_and(|(_, end)| is_fingerprint(end))
}

impl Progress {
    /// Makes a pack the campaign called `name`.
    pub fn set_campaign(&mut self, name: &str, pack: &Pack) {
        let ids = pack.ids();
        let claimed: BTreeSet<&str> = ids.iter().map(String::as_str).collect();
        let mut levels = Campaign::new();
        for (id, entry) in ids.iter().zip(&pack.entries) {
            let mut slot = format!("campaign/{name}/{id}");
            if entry.level.given_id().is_some() && !claimed.contains(entry.level.natural_id()) {
                slot =
                    self.carry_over(format!("campaign/{name}/{}", entry.level.natural_id()), slot);
            }
            levels.push((slot, entry.clone()));
        }
        self.campaigns.insert(name.to_owned(), levels);
    }

    /// A puzzle may have been played before it was given an id. Its stars come along, and its slot keeps
    /// the former name for as long as a game is saved there.
    fn carry_over(&mut self, former: String, slot: String) -> String {
        if let Some(&stars) = self.record.stars.get(&former) {
            self.record.note_stars(slot.clone(), stars);
        }
        if self.saved.contains(&save_name(&former)) { former } else { slot }
    }

    /// Forgets a campaign. Its stars are kept, in case it comes back.
    pub fn remove_campaign(&mut self, name: &str) {
        self.campaigns.remove(name);
    }

    /// Parts a campaign into chapters of these lengths. The last length repeats, and none means no chapters.
    pub fn set_chapters(&mut self, name: &str, lengths: &[NonZeroU32]) {
        self.chapters.insert(name.to_owned(), lengths.to_vec());
    }

    /// A campaign's levels. Those that are won stay open, as do the first few that are not.
    pub fn campaign(&self, name: &str) -> Result<Vec<Slot>, Error> {
        let levels = self.campaigns.get(name);
        let levels = levels.ok_or_else(|| Flaw::new(format!("there is no campaign \"{name}\"")))?;
        let lengths = self.chapters.get(name).map_or(&[][..], Vec::as_slice);
        let lengths = lengths.iter().chain(lengths.last().into_iter().cycle()).zip(0..);
        let mut chapters =
            lengths.flat_map(|(length, chapter)| (0..length.get()).map(move |_| chapter));
        let mut unwon = 0;
        let slot = |((id, entry), index): (&(String, PackEntry), u32)| {
            let slot = self.with_status(Slot {
                id: id.clone(),
                slot_type: SlotType::Campaign,
                kind: entry.level.kind().name().to_owned(),
                name: name.to_owned(),
                index,
                chapter: chapters.next(),
                unlocked: unwon < self.open_ahead.max(1),
                difficulty: entry.is_rated.then_some(entry.difficulty),
                title: entry.level.title.clone(),
                tags: entry.level.tags.clone(),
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
        let all = match (slot.slot_type, slot.date) {
            (SlotType::Campaign, _) => self.campaign(&slot.name),
            (SlotType::Daily, Some(date)) => self.dailies_of(&slot.group, date, clock),
            (SlotType::Shelf, Some(date)) => self.shelf_of(&slot.group, date, clock),
            _ => Ok(Vec::new()),
        };
        all.unwrap_or_default()
    }

    /// What a player has begun or won is never locked again.
    pub(super) fn with_status(&self, slot: Slot) -> Slot {
        let stars = self.record.stars.get(&slot.id).map_or(0, |&stars| stars.min(3));
        let started = self.saved.contains(&save_name(&slot.id));
        let unaided = self.record.wins_in(&slot.id).any(|win| win.unaided);
        let unlocked = slot.unlocked || started || stars > 0;
        Slot { stars, started, unaided, unlocked, ..slot }.with_group()
    }
}

/// A level that stands twice in a campaign has one id, and then the index tells which is meant.
fn place_among(all: &[Slot], slot: &Slot) -> Option<usize> {
    let twins = (0..all.len()).filter(|&place| all[place].id == slot.id);
    twins.min_by_key(|&place| all[place].index.abs_diff(slot.index))
}
