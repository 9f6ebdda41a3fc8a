//! `PuzzlePack`.

use std::sync::OnceLock;

use godot::prelude::*;
use puzzlemill::{Pack, PackEntry};

use crate::level::PuzzleLevel;
use crate::results::PuzzleRating;
use crate::{LastError, files, registry};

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
    revision: u64,
    error: LastError,
}

#[godot_api]
impl PuzzlePack {
    /// Reads a pack file. If it is missing or faulty, `is_valid` is false and `get_error_message` says why.
    #[func]
    pub fn from_file(path: GString) -> Gd<Self> {
        let text = files::read(&path).map(|text| GString::from(&text));
        let source = text.clone().unwrap_or_default();
        let parsed = text.and_then(|text| parse(&text));
        Self::new(parsed.map_err(|message| format!("{path}: {message}")), source)
    }

    /// A pack of a kind, with no levels.
    #[func]
    fn create(kind: GString) -> Gd<Self> {
        match registry().kind(&kind.to_string()) {
            Ok(kind) => Self::of(Pack::new(kind)),
            Err(error) => Self::new(Err(error.to_string()), GString::new()),
        }
    }

    /// Reads a pack from the text of its file.
    #[func]
    fn from_text(text: GString) -> Gd<Self> {
        Self::new(parse(&text), text)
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

    /// How many of the puzzles that were mined fell in each band. It is empty if the pack was not mined,
    /// or other levels have been added.
    #[func]
    fn get_histogram(&self) -> PackedInt64Array {
        self.parsed().as_ref().map(histogram).unwrap_or_default()
    }

    /// The text of the pack's file.
    #[func(rename = to_text)]
    fn write(&self) -> GString {
        self.source.clone()
    }

    /// Gives the pack a name for people.
    #[func]
    fn set_title(&mut self, title: GString) {
        self.edit(|pack| {
            pack.title = title.to_string();
            Ok(())
        });
    }

    /// Adds a level at the end, with its rating from a `Solver`. Like the other changes, it returns false
    /// if it cannot be done, and `get_error_message` says why.
    #[func]
    fn add_level(
        &mut self,
        level: Option<Gd<PuzzleLevel>>,
        rating: Option<Gd<PuzzleRating>>,
    ) -> bool {
        self.edit(|pack| {
            pack.entries.push(new_entry(pack, level, rating)?);
            pack.mined = None;
            Ok(())
        })
    }

    /// Puts a level in the place of another.
    #[func]
    fn replace_level(
        &mut self,
        index: i64,
        level: Option<Gd<PuzzleLevel>>,
        rating: Option<Gd<PuzzleRating>>,
    ) -> bool {
        self.edit(|pack| {
            let index = checked(&pack.entries, index)?;
            pack.entries[index] = new_entry(pack, level, rating)?;
            pack.mined = None;
            Ok(())
        })
    }

    /// Takes a level out.
    #[func]
    fn remove_level(&mut self, index: i64) -> bool {
        self.edit(|pack| {
            pack.entries.remove(checked(&pack.entries, index)?);
            Ok(())
        })
    }

    /// Moves a level, so that it has the index `to`.
    #[func]
    fn move_level(&mut self, from: i64, to: i64) -> bool {
        self.edit(|pack| {
            let (from, to) = (checked(&pack.entries, from)?, checked(&pack.entries, to)?);
            let entry = pack.entries.remove(from);
            pack.entries.insert(to, entry);
            Ok(())
        })
    }

    /// Puts the easiest level first.
    #[func]
    fn sort_by_difficulty(&mut self) {
        self.edit(|pack| {
            pack.entries.sort_by(|a, b| a.difficulty.total_cmp(&b.difficulty));
            Ok(())
        });
    }

    /// Sets `source`.
    #[func]
    fn set_source(&mut self, source: GString) {
        self.source = source;
        (self.parsed, self.error) = Default::default();
        self.revision += 1;
        self.base_mut().emit_changed();
    }
}

impl PuzzlePack {
    pub fn of(pack: Pack) -> Gd<Self> {
        let source = GString::from(&pack.to_text());
        Self::new(Ok(pack), source)
    }

    fn edit(&mut self, change: impl FnOnce(&mut Pack) -> Result<(), String>) -> bool {
        let changed = self.parsed().clone().and_then(|mut pack| change(&mut pack).map(|()| pack));
        let Some(pack) = self.error.note(changed) else { return false };
        self.source = GString::from(&pack.to_text());
        self.parsed = OnceLock::from(Ok(pack));
        self.revision += 1;
        self.base_mut().emit_changed();
        true
    }

    fn new(parsed: Result<Pack, String>, source: GString) -> Gd<Self> {
        let mut error = LastError::default();
        error.note(parsed.as_ref());
        Gd::from_init_fn(|base| Self {
            base,
            source,
            parsed: OnceLock::from(parsed),
            revision: 0,
            error,
        })
    }

    /// A number that grows with each change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn parsed(&self) -> &Result<Pack, String> {
        self.parsed.get_or_init(|| parse(&self.source))
    }

    fn entries(&self) -> &[PackEntry] {
        self.parsed().as_ref().map_or(&[], |pack| &pack.entries)
    }

    fn entry(&mut self, index: i64) -> Option<PackEntry> {
        let entries = self.entries();
        let entry = checked(entries, index).map(|index| entries[index].clone());
        self.error.note(entry)
    }
}

fn parse(text: &GString) -> Result<Pack, String> {
    registry().read_pack(&text.to_string()).map_err(|error| error.to_string())
}

fn checked(entries: &[PackEntry], index: i64) -> Result<usize, String> {
    let checked = usize::try_from(index).ok().filter(|&index| index < entries.len());
    checked.ok_or_else(|| format!("there is no level {index} in a pack of {}", entries.len()))
}

fn new_entry(
    pack: &Pack,
    level: Option<Gd<PuzzleLevel>>,
    rating: Option<Gd<PuzzleRating>>,
) -> Result<PackEntry, String> {
    let level = PuzzleLevel::unwrap(level.as_ref())?;
    if level.kind() != pack.kind {
        return Err(format!("a {:?} pack cannot hold a {:?} level", pack.kind, level.kind()));
    }
    Ok(PackEntry::new(level, &PuzzleRating::unwrap(rating.as_ref())?))
}

pub fn histogram(pack: &Pack) -> PackedInt64Array {
    pack.mined.iter().flat_map(|mined| mined.histogram).map(u64::cast_signed).collect()
}
