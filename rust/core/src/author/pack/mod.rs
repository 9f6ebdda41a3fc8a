//! Packs of levels, and their stored forms.

mod batches;
mod edit;
mod ids;
mod index;
mod mine;
mod read;
mod verify;
mod write;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::basics::{Data, Error, Flaw, Problem};
use crate::model::{AnyKind, Book, Extras, Level, Rating, Settings, Value};

pub use batches::Mining;
pub use edit::NewLabels;
pub use ids::IdHeir;
pub use index::PackIndex;
pub use read::PackReader;
pub use verify::Verifier;
pub use write::PackWriter;

/// A list of levels of one kind.
///
/// ```
/// use puzzlemill::{Cancel, Pack, Registry};
///
/// let registry = Registry::standard();
/// let settings = registry.kind("market")?.preset("medium")?;
/// let mine = |seeds| Pack::mine(&settings, seeds, 3, &Cancel::new(), || ());
/// let pack = mine(1..=20)?.merge(mine(21..=50)?)?;
/// assert_eq!(pack.to_text(), mine(1..=50)?.to_text());
/// assert_eq!(registry.read_pack(&pack.to_text())?, pack);
/// # Ok::<(), puzzlemill::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pack {
    /// The kind of every level.
    pub kind: AnyKind,
    /// A name for people, or nothing.
    pub title: String,
    /// The version of the kind's rating that its scores are of.
    pub rating_version: u32,
    /// How it was mined, if it was.
    pub mined: Option<Mined>,
    /// The levels. Mining puts them in order of difficulty.
    pub entries: Vec<PackEntry>,
    /// The form that it was read in, and that [`to_text`](Self::to_text) writes.
    pub format: PackFormat,
    /// The keys of its header that this release does not know.
    pub extras: Extras,
}

/// A stored form of a [`Pack`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PackFormat {
    /// JSON Lines, for programs: a header, then one level a line.
    V1,
    /// Text, for people and version control: one level to a block.
    V2,
}

impl PackFormat {
    /// The `version` in its first line.
    pub fn version(self) -> u32 {
        match self {
            Self::V1 => 1,
            Self::V2 => 2,
        }
    }

    /// The form that has a version.
    pub fn of_version(version: u32) -> Result<Self, Error> {
        let found = [Self::V1, Self::V2].into_iter().find(|format| format.version() == version);
        Ok(found.ok_or_else(|| Flaw::new("a pack's version is 1 or 2"))?)
    }
}

/// A level with its scores.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PackEntry {
    /// The level.
    pub level: Level,
    /// From 0 to 1.
    pub difficulty: f64,
    /// From 0 to 1.
    pub quality: f64,
    /// Whether the scores mean anything. If not, both are 0.
    pub is_rated: bool,
}

impl PackEntry {
    /// A level with the scores of its rating.
    pub fn new(level: Level, rating: &Rating) -> Self {
        Self { level, difficulty: rating.difficulty, quality: rating.quality, is_rated: true }
    }

    /// A level with no scores.
    pub fn unrated(level: Level) -> Self {
        Self { level, difficulty: 0.0, quality: 0.0, is_rated: false }
    }

    /// Its difficulty band, from 0.
    pub fn band(&self) -> usize {
        Rating::band_of(self.difficulty)
    }
}

/// What was tried to make a pack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mined {
    /// The version of the generator.
    pub generator: u32,
    /// Every setting's value.
    pub settings: BTreeMap<String, Data>,
    /// The most levels kept in each band.
    pub keep: u32,
    /// The first and last seed of each run of seeds that was tried, in order.
    pub seeds: Vec<(u64, u64)>,
    /// How many of the puzzles fell in each band.
    pub histogram: [u64; Rating::BANDS],
    /// How many seeds gave no puzzle, or one that could not be rated.
    pub skipped: u64,
}

/// The first line of version 1.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a pack's header")]
struct Header {
    format: String,
    version: u32,
    kind: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    levels: u64,
    #[serde(default = "first_rating_version")]
    rating_version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    mined: Option<Mined>,
    #[serde(flatten, skip_deserializing)]
    extras: Extras,
}

impl Header {
    const KEYS: [&str; 7] =
        ["format", "version", "kind", "title", "levels", "rating_version", "mined"];
}

/// A pack that names no version of the rating has the first.
fn first_rating_version() -> u32 {
    1
}

impl Pack {
    /// The version of the stored form that a new pack has. See [`PackFormat`].
    pub const FORMAT_VERSION: u32 = 1;

    /// A pack with no levels.
    pub fn new(kind: AnyKind) -> Self {
        Self {
            kind,
            title: String::new(),
            rating_version: kind.rating_version(),
            mined: None,
            entries: Vec::new(),
            format: PackFormat::V1,
            extras: Extras::default(),
        }
    }

    /// The levels of a book, in its order and not rated. It fails with all of the book's errors.
    pub fn of_book(kind: AnyKind, book: &Book) -> Result<Self, Error> {
        if book.errors().next().is_some() {
            return Err(Problem::as_flaw(book.errors()).into());
        }
        let levels = book.levels.iter().map(|(level, _)| level.clone());
        let entries = levels.map(PackEntry::unrated);
        Ok(Self { title: book.title.clone(), entries: entries.collect(), ..Self::new(kind) })
    }

    /// The stored form.
    pub fn to_text(&self) -> String {
        let mut writer = PackWriter::new(self);
        let mut text = writer.start(self.entries.len() as u64);
        text.extend(self.entries.iter().map(|entry| writer.entry(entry)));
        text + &writer.end()
    }

    /// The settings that it was mined with, if it was.
    pub fn settings(&self) -> Result<Option<Settings>, Error> {
        let Some(mined) = &self.mined else { return Ok(None) };
        let mut settings = self.kind.settings_of_version(mined.generator)?;
        for (name, value) in &mined.settings {
            settings.set(name, Value::Text(value.to_string().trim_matches('"')))?;
        }
        Ok(Some(settings))
    }
}
