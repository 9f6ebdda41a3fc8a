//! `PuzzlePack`.

use std::sync::OnceLock;

use godot::classes::FileAccess;
use godot::prelude::*;
use puzzlemill::{Pack, PackEntry};

use crate::level::PuzzleLevel;
use crate::{LastError, registry};

/// A list of rated levels, as `puzzlemill mine` writes it. It saves as a .tres that holds them all.
///
/// A mined pack is in order of difficulty.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct PuzzlePack {
    base: Base<Resource>,
    /// The pack in its stored form, which has a version of its own.
    #[export(storage)]
    #[var(set)]
    source: GString,
    parsed: OnceLock<Result<Pack, String>>,
    error: LastError,
}

#[godot_api]
impl PuzzlePack {
    /// Reads a pack file. If it is missing or faulty, `is_valid` is false and `get_error_message` says why.
    #[func]
    fn from_file(path: GString) -> Gd<Self> {
        let bytes = FileAccess::file_exists(&path).then(|| FileAccess::get_file_as_bytes(&path));
        let text =
            bytes.as_ref().ok_or_else(|| "there is no such file".to_owned()).and_then(|bytes| {
                puzzlemill::text::decode(bytes.as_slice())
                    .map(|text| GString::from(&*text))
                    .map_err(|flaw| flaw.to_string())
            });
        let source = text.clone().unwrap_or_default();
        Self::of(
            text.and_then(|text| parse(&text)).map_err(|message| format!("{path}: {message}")),
            source,
        )
    }

    /// Reads a pack from the text of its file.
    #[func]
    fn from_text(text: GString) -> Gd<Self> {
        Self::of(parse(&text), text)
    }

    /// Whether the pack could be read.
    #[func]
    fn is_valid(&self) -> bool {
        self.parsed().is_ok()
    }

    /// What is wrong with the pack, or why the last call failed, or an empty string.
    #[func]
    fn get_error_message(&self) -> GString {
        self.parsed().as_ref().err().map_or_else(|| self.error.message(), GString::from)
    }

    /// The kind of every level.
    #[func]
    fn get_kind(&self) -> GString {
        self.parsed().as_ref().map_or("", |pack| pack.kind.name()).into()
    }

    /// A name for people, or an empty string.
    #[func]
    fn get_title(&self) -> GString {
        self.parsed().as_ref().map_or("", |pack| &pack.title).into()
    }

    /// The number of levels.
    #[func]
    fn get_level_count(&self) -> i64 {
        self.entries().len() as i64
    }

    /// A level, counted from 0. For an index out of range it returns null, and keeps a message.
    #[func]
    fn get_level(&mut self, index: i64) -> Option<Gd<PuzzleLevel>> {
        self.entry(index).map(|entry| PuzzleLevel::of(&entry.level))
    }

    /// A level's difficulty from 0 to 1, or -1 for an index out of range.
    #[func]
    fn get_difficulty(&mut self, index: i64) -> f64 {
        self.entry(index).map_or(-1.0, |entry| entry.difficulty)
    }

    /// A level's quality from 0 to 1, or -1 for an index out of range.
    #[func]
    fn get_quality(&mut self, index: i64) -> f64 {
        self.entry(index).map_or(-1.0, |entry| entry.quality)
    }

    /// The indices of the levels in a difficulty band, from 0 (the easiest) to 6.
    #[func]
    fn get_indices_in_band(&self, band: i64) -> PackedInt32Array {
        self.entries()
            .iter()
            .zip(0..)
            .filter(|(entry, _)| entry.band() as i64 == band)
            .map(|(_, index)| index)
            .collect()
    }

    /// Sets `source`.
    #[func]
    fn set_source(&mut self, source: GString) {
        self.source = source;
        (self.parsed, self.error) = Default::default();
        self.base_mut().emit_changed();
    }
}

impl PuzzlePack {
    fn of(parsed: Result<Pack, String>, source: GString) -> Gd<Self> {
        let mut error = LastError::default();
        error.note(parsed.as_ref());
        Gd::from_init_fn(|base| Self { base, source, parsed: OnceLock::from(parsed), error })
    }

    fn parsed(&self) -> &Result<Pack, String> {
        self.parsed.get_or_init(|| parse(&self.source))
    }

    fn entries(&self) -> &[PackEntry] {
        self.parsed().as_ref().map_or(&[], |pack| &pack.entries)
    }

    fn entry(&mut self, index: i64) -> Option<PackEntry> {
        let entries = self.entries();
        let entry = usize::try_from(index).ok().and_then(|index| entries.get(index)).cloned();
        let entry = entry
            .ok_or_else(|| format!("there is no level {index} in a pack of {}", entries.len()));
        self.error.note(entry)
    }
}

fn parse(text: &GString) -> Result<Pack, String> {
    registry().read_pack(&text.to_string()).map_err(|error| error.to_string())
}
