//! `PuzzleSlot`.

use godot::prelude::*;
use puzzlemill::Slot;

use crate::convert::to_strings;

/// One place where a puzzle is played: a campaign's level, a daily, a puzzle on a shelf, or a custom slot.
///
/// Get one from a `PuzzleProgress`, and give it to `play`. It does not follow later changes, so ask again
/// after `PuzzleProgress.changed`.
#[derive(GodotClass)]
#[class(init, tool)]
pub struct PuzzleSlot {
    /// Names the slot for ever.
    #[var(no_set)]
    id: GString,
    /// The kind of puzzle. A custom slot has it only while it is the current one.
    #[var(no_set)]
    kind: GString,
    /// `campaign`, `daily`, `shelf` or `custom`.
    #[var(no_set, rename = type)]
    slot_type: StringName,
    /// The name of its campaign, daily or row of the shelf, or its own.
    #[var(no_set)]
    name: GString,
    /// The name of its campaign, or of its schedule or kind, or the last part of its own: `pipes` for `free/pipes`.
    /// Streaks and statistics go by it.
    #[var(no_set)]
    group: GString,
    /// Its place in a campaign or a row of the shelf, from 0.
    #[var(no_set)]
    index: u32,
    /// A daily's date, like `2026-12-25`, or the first day of a shelf's month. It is empty for the others.
    #[var(no_set)]
    date: GString,
    /// The most stars won here, from 0 to 3.
    #[var(no_set)]
    stars: u8,
    /// Whether it has ever been won with no hint.
    #[var(no_set)]
    unaided: bool,
    /// The chapter of a campaign's level, from 0. It is -1 if there are no `chapters`.
    #[var(no_set)]
    chapter: i64,
    /// Whether it may be played.
    #[var(no_set)]
    unlocked: bool,
    /// Whether it has a saved game.
    #[var(no_set)]
    started: bool,
    /// The difficulty of a campaign's level from 0 to 1 if it is rated, or else -1.
    #[var(no_set)]
    difficulty: f64,
    /// The title of a campaign's level, or an empty string.
    #[var(no_set)]
    title: GString,
    /// The tags of a campaign's level.
    #[var(no_set)]
    tags: PackedStringArray,
    slot: Option<Slot>,
}

impl PuzzleSlot {
    pub fn of(slot: Slot) -> Gd<Self> {
        Gd::from_object(Self {
            id: GString::from(&slot.id),
            kind: GString::from(&slot.kind),
            slot_type: slot.slot_type.name().into(),
            name: GString::from(&slot.name),
            group: GString::from(&slot.group),
            index: slot.index,
            date: slot.date.map(|date| GString::from(&date.to_string())).unwrap_or_default(),
            stars: slot.stars,
            unaided: slot.unaided,
            chapter: slot.chapter.map_or(-1, i64::from),
            unlocked: slot.unlocked,
            started: slot.started,
            difficulty: slot.difficulty.unwrap_or(-1.0),
            title: GString::from(&slot.title),
            tags: to_strings(slot.tags.iter().map(String::as_str)),
            slot: Some(slot),
        })
    }

    /// The slot in an object that GDScript passed.
    pub fn unwrap(slot: Option<&Gd<Self>>) -> Result<Slot, String> {
        let slot = slot.ok_or("the slot is null")?.bind().slot.clone();
        Ok(slot.ok_or("the slot does not come from a PuzzleProgress")?)
    }
}
