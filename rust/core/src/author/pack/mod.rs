//! Packs of rated levels, and their stored form: a header line, then one level a line.

mod batches;
mod edit;
mod index;
mod mine;
mod read;
mod verify;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::basics::{Data, Error, Problem};
use crate::model::read::pack_lines;
use crate::model::{AnyKind, Book, Level, Rating, Settings, Value};

pub use batches::Mining;
pub use index::PackIndex;
pub use read::PackReader;
pub use verify::Verifier;

/// A list of rated levels of one kind.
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
}

/// A level with its scores.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PackEntry {
    /// The level.
    #[serde(flatten)]
    pub level: Level,
    /// From 0 to 1.
    pub difficulty: f64,
    /// From 0 to 1.
    pub quality: f64,
}

impl PackEntry {
    /// A level with the scores of its rating.
    pub fn new(level: Level, rating: &Rating) -> Self {
        Self { level, difficulty: rating.difficulty, quality: rating.quality }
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
}

/// A pack that names no version of the rating has the first.
fn first_rating_version() -> u32 {
    1
}

impl Pack {
    /// The version of the stored form.
    pub const FORMAT_VERSION: u32 = pack_lines::VERSION;

    /// A pack with no levels.
    pub fn new(kind: AnyKind) -> Self {
        Self {
            kind,
            title: String::new(),
            rating_version: kind.rating_version(),
            mined: None,
            entries: Vec::new(),
        }
    }

    /// The levels of a book, in its order and with scores of 0. It fails with all of the book's errors.
    pub fn of_book(kind: AnyKind, book: &Book) -> Result<Self, Error> {
        if book.errors().next().is_some() {
            return Err(Problem::as_flaw(book.errors()).into());
        }
        let levels = book.levels.iter().map(|(level, _)| level.clone());
        let entries = levels.map(|level| PackEntry { level, difficulty: 0.0, quality: 0.0 });
        Ok(Self { title: book.title.clone(), entries: entries.collect(), ..Self::new(kind) })
    }

    /// The stored form.
    pub fn to_text(&self) -> String {
        fn line(value: &impl Serialize) -> String {
            serde_json::to_string(value).expect("data always has a JSON form") + "\n"
        }
        let header = Header {
            format: pack_lines::FORMAT.to_owned(),
            version: Self::FORMAT_VERSION,
            kind: self.kind.name().to_owned(),
            title: self.title.clone(),
            levels: self.entries.len() as u64,
            rating_version: self.rating_version,
            mined: self.mined.clone(),
        };
        [line(&header)].into_iter().chain(self.entries.iter().map(line)).collect()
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
