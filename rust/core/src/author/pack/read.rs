//! Reading a pack, one line at a time.

use std::io::BufRead;

use super::{Header, Pack, PackEntry, PackFormat, first_rating_version};
use crate::basics::text::{Lines, Token, clean_json};
use crate::basics::{Error, Flaw};
use crate::model::read::pack_blocks::{PackBlocks, Stage};
use crate::model::read::pack_fields::Fields;
use crate::model::read::pack_lines::{self, PackBody, Scores};
use crate::model::{Extras, Registry, labels};

/// The levels of a stored pack, read as they are asked for, so that a pack may have any size. One that is
/// cut short gives an error at the end.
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
    contents: PackBody,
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
        let mut contents = PackBody::open(first, |name| registry.kind(name))?;
        let header = match &mut contents {
            PackBody::Blocks(blocks) => read_header(first, blocks, &mut lines)?,
            PackBody::Lines(body) => {
                let Header { title, rating_version, mined, .. } = first.json()?;
                let extras = Extras::besides(&Header::KEYS, first);
                Pack { title, rating_version, mined, extras, ..Pack::new(body.kind) }
            }
        };
        if header.mined.iter().flat_map(|mined| &mined.seeds).any(|(first, last)| first > last) {
            return Err(first.flaw("a run of seeds ends before it starts").into());
        }
        Ok(Self { header, contents, lines: Some(lines) })
    }

    /// The pack without its levels.
    pub fn header(&self) -> &Pack {
        &self.header
    }

    /// The number of levels that the header promises, or 0 in version 2, which does not count them.
    pub fn levels(&self) -> u64 {
        self.promised_levels().unwrap_or(0)
    }

    /// The number of levels that the header promises, if it does.
    pub fn promised_levels(&self) -> Option<u64> {
        match &self.contents {
            PackBody::Lines(lines) => Some(lines.promised),
            PackBody::Blocks(_) => None,
        }
    }

    /// The pack, with all the levels that are left.
    pub fn into_pack(mut self) -> Result<Pack, Error> {
        Ok(Pack { entries: self.by_ref().collect::<Result<_, _>>()?, ..self.header })
    }

    fn read_entry(&mut self) -> Result<Option<PackEntry>, Error> {
        let Some(lines) = &mut self.lines else { return Ok(None) };
        while let Some(line) = lines.next()? {
            match self.contents.take(&line)? {
                Some((level, Some(Scores { difficulty, quality }))) => {
                    return Ok(Some(PackEntry { level, difficulty, quality, is_rated: true }));
                }
                Some((level, None)) => return Ok(Some(PackEntry::unrated(level))),
                None => {}
            }
        }
        self.contents.finish()?;
        Ok(None)
    }
}

/// Reads the lines of version 2 that lie above its first block.
fn read_header(
    first: Token<'_>,
    blocks: &mut PackBlocks,
    lines: &mut Lines<'_>,
) -> Result<Pack, Error> {
    while blocks.stage == Stage::Header {
        match lines.next()? {
            Some(line) => drop(blocks.take(&line)?),
            None => blocks.finish()?,
        }
    }
    let fields = Fields::of_header(blocks.header.token())?;
    let mut extras = Extras::besides(&["format", "version", "kind"], first);
    if let Some(key) = Header::KEYS.iter().find(|key| extras.0.contains_key(**key)) {
        let message = format!("the pack has version 2, whose first line has no `{key}`");
        return Err(first.flaw(message).into());
    }
    let rating_version = fields.get("rating_version").map(|it| it.number("`rating_version`"));
    Ok(Pack {
        format: PackFormat::V2,
        title: fields.get("title").map(|it| labels::unquoted(it.text)).unwrap_or_default(),
        rating_version: rating_version.unwrap_or(Ok::<_, Flaw>(first_rating_version()))?,
        mined: fields.get("mined").map(Token::json).transpose()?,
        extras: {
            extras.0.extend(fields.extras.0);
            extras
        },
        ..Pack::new(blocks.kind)
    })
}

impl Iterator for PackReader<'_> {
    type Item = Result<PackEntry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let entry = self.read_entry().transpose();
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
