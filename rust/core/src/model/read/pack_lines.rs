//! A stored pack as a source of levels: a header that counts them, then one level a line.

use serde::Deserialize;

use crate::basics::text::{Passage, Token, clean_json};
use crate::basics::{Error, Flaw, Place};
use crate::model::{AnyKind, Level};

/// The `format` in a pack's header.
pub(crate) const FORMAT: &str = "puzzlemill-pack";
/// The newest `version` in a pack's header.
pub(crate) const VERSION: u32 = 1;

pub(crate) fn is_header(json: Token<'_>) -> bool {
    #[derive(Deserialize)]
    struct Tagged {
        format: String,
    }
    json.json().is_ok_and(|Tagged { format }| format == FORMAT)
}

/// What a header says of the lines after it, and how many of those have been read.
pub(crate) struct PackLines {
    pub kind: AnyKind,
    pub promised: u64,
    header_place: Place,
    read: u64,
}

/// What a line of a pack holds besides its level.
#[derive(Deserialize)]
pub(crate) struct Scores {
    pub difficulty: f64,
    pub quality: f64,
}

impl PackLines {
    pub fn open(
        header: Token<'_>,
        kind_named: impl Fn(&str) -> Result<AnyKind, Error>,
    ) -> Result<Self, Error> {
        #[derive(Deserialize)]
        #[serde(expecting = "a pack's header")]
        struct Promise {
            kind: String,
            levels: u64,
        }
        header.check_version("pack", VERSION)?;
        let Promise { kind, levels } = header.json()?;
        Ok(Self { kind: kind_named(&kind)?, promised: levels, header_place: header.place, read: 0 })
    }

    pub fn entry(&mut self, line: &Passage) -> Result<(Level, Scores), Error> {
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
        let Scores { difficulty, quality } = line.json()?;
        if ![difficulty, quality].iter().all(|score| (0.0..=1.0).contains(score)) {
            return Err(line.flaw("difficulty and quality go from 0 to 1").into());
        }
        // Mining sorts scores by their bits, which would put -0 first.
        Ok((level, Scores { difficulty: difficulty.abs(), quality: quality.abs() }))
    }

    pub fn finish(&self) -> Result<(), Flaw> {
        let Self { promised, read, .. } = self;
        let short = || format!("the pack should hold {promised} levels, but holds {read}");
        if read == promised { Ok(()) } else { Err(Flaw::new(short()).at(self.header_place)) }
    }
}
