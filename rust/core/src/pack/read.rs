//! Reading a pack, one line at a time.

use std::io::BufRead;

use serde::Deserialize;

use super::{FORMAT, Header, Pack, PackEntry};
use crate::text::{Lines, Passage, Token, clean_json};
use crate::{AnyKind, Error, Flaw, Level, Place, Registry};

/// The levels of a stored pack, read as they are asked for, so that a pack may have any size. A missing
/// line gives an error at the end.
///
/// ```
/// use puzzlemill::{Cancel, Pack, PackReader, Registry};
///
/// let registry = Registry::standard();
/// let settings = registry.kind("market")?.preset("easy")?;
/// let text = Pack::mine(&settings, 1..=1, 1, &Cancel::new(), || ())?.to_text();
/// for entry in PackReader::new(&registry, text.as_bytes())? {
///     assert_eq!(entry?.level.seed(), Some(1));
/// }
/// # Ok::<(), puzzlemill::Error>(())
/// ```
pub struct PackReader<'r> {
    header: Pack,
    contents: Contents,
    /// None after the end or an error.
    lines: Option<Lines<'r>>,
}

impl<'r> PackReader<'r> {
    /// Reads the header.
    pub fn new(registry: &Registry, bytes: impl BufRead + 'r) -> Result<Self, Error> {
        let mut lines = Lines::new(bytes)?;
        let first = lines.next_filled()?.unwrap_or_default();
        let first = Token { text: &clean_json(&first.text), ..first.token() };
        if !Pack::is_header(first) {
            return Err(first
                .flaw("this is not a pack: its first line is not a pack's header")
                .into());
        }
        let (header, contents) = Contents::open(first, |name| registry.kind(name))?;
        Ok(Self { header, contents, lines: Some(lines) })
    }

    /// The pack without its levels.
    pub fn header(&self) -> &Pack {
        &self.header
    }

    /// The number of levels that the header promises.
    pub fn levels(&self) -> u64 {
        self.contents.promised
    }

    /// The pack, with all the levels that are left.
    pub fn into_pack(mut self) -> Result<Pack, Error> {
        Ok(Pack { entries: self.by_ref().collect::<Result<_, _>>()?, ..self.header })
    }
}

impl Iterator for PackReader<'_> {
    type Item = Result<PackEntry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let entry = match self.lines.as_mut()?.next_filled() {
            Ok(Some(line)) => Some(self.contents.entry(&line)),
            Ok(None) => self.contents.finish().err().map(|flaw| Err(flaw.into())),
            Err(flaw) => Some(Err(flaw.into())),
        };
        self.lines.take_if(|_| !matches!(entry, Some(Ok(_))));
        entry
    }
}

impl Pack {
    pub(crate) fn is_header(json: Token<'_>) -> bool {
        #[derive(Deserialize)]
        struct Tagged {
            format: String,
        }
        json.json().is_ok_and(|Tagged { format }| format == FORMAT)
    }
}

/// What a header says of the lines after it, and how many of those have been read.
pub(crate) struct Contents {
    kind: AnyKind,
    header_place: Place,
    promised: u64,
    read: u64,
}

impl Contents {
    pub fn open(
        line: Token<'_>,
        kind_named: impl Fn(&str) -> Result<AnyKind, Error>,
    ) -> Result<(Pack, Self), Error> {
        line.check_version("pack", Pack::FORMAT_VERSION)?;
        let Header { kind, title, levels, mined, .. } = line.json()?;
        let kind = kind_named(&kind)?;
        if mined.iter().flat_map(|mined| &mined.seeds).any(|(first, last)| first > last) {
            return Err(line.flaw("a run of seeds ends before it starts").into());
        }
        let contents = Self { kind, header_place: line.place, promised: levels, read: 0 };
        Ok((Pack { kind, title, mined, entries: Vec::new() }, contents))
    }

    pub fn entry(&mut self, line: &Passage) -> Result<PackEntry, Error> {
        #[derive(Deserialize)]
        struct Scores {
            difficulty: f64,
            quality: f64,
        }
        let (kind, line) = (self.kind, Token { text: &clean_json(&line.text), ..line.token() });
        if self.read == self.promised {
            let message = format!("the pack should hold {} levels, but holds more", self.promised);
            return Err(line.flaw(message).into());
        }
        let level = Level::from_json(line, |name| {
            let name = Token::whole(name);
            let other = || format!("a {} pack cannot hold a {} level", kind.name(), name.quoted());
            if name.is(kind.name()) { Ok(kind) } else { Err(line.flaw(other()).into()) }
        })?;
        let Scores { difficulty, quality } = line.json()?;
        if ![difficulty, quality].iter().all(|score| (0.0..=1.0).contains(score)) {
            return Err(line.flaw("difficulty and quality go from 0 to 1").into());
        }
        self.read += 1;
        // Mining sorts scores by their bits, which would put -0 first.
        Ok(PackEntry { level, difficulty: difficulty.abs(), quality: quality.abs() })
    }

    pub fn finish(&self) -> Result<(), Flaw> {
        let Self { promised, read, .. } = self;
        let short = || format!("the pack should hold {promised} levels, but holds {read}");
        if read == promised { Ok(()) } else { Err(Flaw::new(short()).at(self.header_place)) }
    }
}
