//! A stored pack as a source of levels: its first line, and the lines of version 1, one level each.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::pack_blocks::PackBlocks;
use crate::basics::text::{Passage, Token, clean_json};
use crate::basics::{Error, Flaw, Place};
use crate::model::{AnyKind, Level};

/// The `format` in a pack's header.
pub(crate) const FORMAT: &str = "puzzlemill-pack";
/// The newest `version` in a pack's header.
const VERSION: u32 = 2;
/// What a line has besides its level. The last is there only to say that there are no scores.
pub(crate) const SCORE_KEYS: [&str; 3] = ["difficulty", "quality", "rated"];

/// A level, and its scores if it is rated.
pub(crate) type Entry = (Level, Option<Scores>);

pub(crate) fn is_header(json: Token<'_>) -> bool {
    #[derive(Deserialize)]
    struct Tagged {
        format: String,
    }
    json.json().is_ok_and(|Tagged { format }| format == FORMAT)
}

/// Takes the lines of a pack after its first, in either version.
pub(crate) enum PackBody {
    Lines(PackLines),
    Blocks(PackBlocks),
}

impl PackBody {
    pub fn open(
        header: Token<'_>,
        kind_named: impl Fn(&str) -> Result<AnyKind, Error>,
    ) -> Result<Self, Error> {
        #[derive(Deserialize)]
        #[serde(expecting = "a pack's header")]
        struct Start {
            #[serde(default)]
            version: u32,
            kind: String,
        }
        #[derive(Deserialize)]
        struct Promise {
            levels: u64,
        }
        header.check_version("pack", VERSION)?;
        let Start { version, kind } = header.json()?;
        let kind = kind_named(&kind)?;
        if version == VERSION {
            return Ok(Self::Blocks(PackBlocks::new(kind, header.place.line)));
        }
        let Promise { levels } = header.json()?;
        Ok(Self::Lines(PackLines { kind, promised: levels, header_place: header.place, read: 0 }))
    }

    /// Gives a level when a line ends one.
    pub fn take(&mut self, line: &Passage) -> Result<Option<Entry>, Error> {
        match self {
            Self::Lines(_) if line.text.trim().is_empty() => Ok(None),
            Self::Lines(lines) => lines.entry(line).map(Some),
            Self::Blocks(blocks) => blocks.take(line),
        }
    }

    /// Fails if the pack is not whole.
    pub fn finish(&self) -> Result<(), Flaw> {
        match self {
            Self::Lines(lines) => lines.finish(),
            Self::Blocks(blocks) => blocks.finish(),
        }
    }
}

/// What a header says of the lines after it, and how many of those have been read.
pub(crate) struct PackLines {
    pub kind: AnyKind,
    pub promised: u64,
    header_place: Place,
    read: u64,
}

/// From 0 to 1.
pub(crate) struct Scores {
    pub difficulty: f64,
    pub quality: f64,
}

impl PackLines {
    fn entry(&mut self, line: &Passage) -> Result<Entry, Error> {
        let (kind, line) = (self.kind, Token { text: &clean_json(&line.text), ..line.token() });
        if self.read == self.promised {
            let message = format!("the pack should hold {} levels, but holds more", self.promised);
            return Err(line.flaw(message).into());
        }
        self.read += 1;
        let level = Level::from_json(line, |name| {
            let name = Token::whole(name);
            let other = || format!("a {} pack cannot hold a {} level", kind.name(), name.quoted());
            if name.is(kind.name()) { Ok(kind) } else { Err(line.flaw(other()).into()) }
        })?;
        #[derive(Deserialize)]
        struct Rated<'a> {
            difficulty: f64,
            quality: f64,
            #[serde(borrow)]
            rated: Option<&'a RawValue>,
        }
        let Rated { difficulty, quality, rated } = line.json()?;
        if ![difficulty, quality].iter().all(|score| (0.0..=1.0).contains(score)) {
            return Err(line.flaw("difficulty and quality go from 0 to 1").into());
        }
        // Mining sorts scores by their bits, which would put -0 first.
        let scores = Scores { difficulty: difficulty.abs(), quality: quality.abs() };
        let is_unrated =
            rated.is_some_and(|it| it.get() == "false") && [difficulty, quality] == [0.0; 2];
        Ok((level, (!is_unrated).then_some(scores)))
    }

    fn finish(&self) -> Result<(), Flaw> {
        let Self { promised, read, .. } = self;
        let short = || format!("the pack should hold {promised} levels, but holds {read}");
        if read == promised { Ok(()) } else { Err(Flaw::new(short()).at(self.header_place)) }
    }
}
