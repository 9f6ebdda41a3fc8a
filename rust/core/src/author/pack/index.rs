//! Finding one level of a stored pack without reading the others.

use std::ops::Range;
use std::sync::Arc;

use super::{Pack, PackEntry, PackReader};
use crate::basics::text::Token;
use crate::model::Registry;
use crate::model::read::pack_blocks::{self, Sort};

/// A stored pack's header, and where each of its levels stands. It is far quicker to make than the
/// [`Pack`], and proves less: a level is checked only when it is read.
///
/// ```
/// use puzzlemill::{Cancel, Pack, PackIndex, Registry};
///
/// let registry = Registry::standard();
/// let settings = registry.kind("market")?.preset("easy")?;
/// let pack = Pack::mine(&settings, 1..=9, 3, &Cancel::new(), || ())?;
/// let index = PackIndex::new(&registry, pack.to_text().into()).unwrap();
/// assert_eq!(index.level_count(), pack.entries.len());
/// assert_eq!(index.entry(1).as_ref(), pack.entries.get(1));
/// # Ok::<(), puzzlemill::Error>(())
/// ```
pub struct PackIndex {
    registry: Registry,
    text: Arc<str>,
    header: Pack,
    /// What any level needs in order to be read: the header, and all rules.
    shared: String,
    levels: Vec<Range<usize>>,
}

impl PackIndex {
    /// None unless the text has a sound header, and seems whole. [`Registry::read_pack`] then says what
    /// is wrong.
    pub fn new(registry: &Registry, text: Arc<str>) -> Option<Self> {
        let reader = PackReader::new(registry, text.as_bytes()).ok()?;
        let (header, promised) = (reader.header().clone(), reader.promised_levels());
        drop(reader);
        let (shared, levels) = match promised {
            Some(promised) => find_lines(&text, promised)?,
            None => find_blocks(&text)?,
        };
        Some(Self { registry: registry.clone(), text, header, shared, levels })
    }

    /// The pack without its levels.
    pub fn header(&self) -> &Pack {
        &self.header
    }

    /// The number of levels.
    pub fn level_count(&self) -> usize {
        self.levels.len()
    }

    /// A level, counted from 0. None if there is no such level, or it is faulty.
    pub fn entry(&self, index: usize) -> Option<PackEntry> {
        let text = [&self.shared, &self.text[self.levels.get(index)?.clone()]].concat();
        PackReader::new(&self.registry, text.as_bytes()).ok()?.next()?.ok()
    }
}

fn filled_lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    let filled = text.split_inclusive('\n').filter(|line| !line.trim().is_empty());
    filled.map(|line| {
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        start..start + line.len()
    })
}

fn find_lines(text: &str, promised: u64) -> Option<(String, Vec<Range<usize>>)> {
    let mut lines = filled_lines(text);
    let header = text[lines.next()?].to_owned();
    let levels: Vec<_> = lines.collect();
    (levels.len() as u64 == promised).then_some((header, levels))
}

fn find_blocks(text: &str) -> Option<(String, Vec<Range<usize>>)> {
    let line = |range: &Range<usize>| Token::whole(&text[range.clone()]);
    let (mut starts, mut last) = (Vec::new(), 0..0);
    for range in filled_lines(text) {
        starts.extend(Sort::opened_by(line(&range)).map(|(sort, _)| (sort, range.start)));
        last = range;
    }
    let ends = starts.iter().map(|&(_, start)| start).chain([last.start]);
    let (mut shared, mut levels) = (text[..ends.clone().next()?].to_owned(), Vec::new());
    for (&(sort, start), end) in starts.iter().zip(ends.skip(1)) {
        match sort {
            Sort::Level => levels.push(start..end),
            Sort::Rules => shared += &text[start..end],
        }
    }
    pack_blocks::is_end(line(&last)).then_some((shared, levels))
}
