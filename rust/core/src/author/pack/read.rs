//! Reading a pack, one line at a time.

use std::io::BufRead;

use super::{Header, Pack, PackEntry};
use crate::basics::Error;
use crate::basics::text::{Lines, Token, clean_json};
use crate::model::Registry;
use crate::model::read::pack_lines::{self, PackLines, Scores};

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
    contents: PackLines,
    /// None after the end or an error.
    lines: Option<Lines<'r>>,
}

impl<'r> PackReader<'r> {
    /// Reads the header.
    pub fn new(registry: &Registry, bytes: impl BufRead + 'r) -> Result<Self, Error> {
        let mut lines = Lines::new(bytes)?;
        let first = lines.next_filled()?.unwrap_or_default();
        let first = Token { text: &clean_json(&first.text), ..first.token() };
        if !pack_lines::is_header(first) {
            return Err(first
                .flaw("this is not a pack: its first line is not a pack's header")
                .into());
        }
        let contents = PackLines::open(first, |name| registry.kind(name))?;
        let Header { title, rating_version, mined, .. } = first.json()?;
        if mined.iter().flat_map(|mined| &mined.seeds).any(|(first, last)| first > last) {
            return Err(first.flaw("a run of seeds ends before it starts").into());
        }
        let header = Pack { title, rating_version, mined, ..Pack::new(contents.kind) };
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
            Ok(Some(line)) => Some(self.contents.entry(&line).map(|(level, scores)| {
                let Scores { difficulty, quality } = scores;
                PackEntry { level, difficulty, quality }
            })),
            Ok(None) => self.contents.finish().err().map(|flaw| Err(flaw.into())),
            Err(flaw) => Some(Err(flaw.into())),
        };
        self.lines.take_if(|_| !matches!(entry, Some(Ok(_))));
        entry
    }
}

impl Registry {
    /// Reads what [`Pack::to_text`] wrote.
    pub fn read_pack(&self, text: &str) -> Result<Pack, Error> {
        PackReader::new(self, text.as_bytes())?.into_pack()
    }
}
