//! Finding one level of a stored pack without reading the others.

use std::ops::Range;
use std::sync::Arc;

use super::{Pack, PackEntry, PackReader};
use crate::model::Registry;

/// A stored pack's header, and where each of its levels stands. It is far quicker to make than the
/// [`Pack`], and proves less: a level's line is checked only when it is read.
///
/// ```
/// use puzzlemill::{Cancel, Pack, PackIndex, Registry};
///
/// let registry = Registry::standard();
/// let settings = registry.kind("market")?.preset("easy")?;
/// let pack = Pack::mine(&settings, 1..=9, 3, &Cancel::new(), || ())?;
/// let index = PackIndex::new(&registry, pack.to_text().into()).unwrap();
/// assert_eq!(index.levels(), pack.entries.len());
/// assert_eq!(index.entry(1).as_ref(), pack.entries.get(1));
/// # Ok::<(), puzzlemill::Error>(())
/// ```
pub struct PackIndex {
    registry: Registry,
    text: Arc<str>,
    header: Pack,
    /// The header's line, and then each level's.
    lines: Vec<Range<usize>>,
}

impl PackIndex {
    /// None unless the text has a sound header, and as many lines as that promises.
    /// [`Registry::read_pack`] then says what is wrong.
    pub fn new(registry: &Registry, text: Arc<str>) -> Option<Self> {
        let (mut lines, mut start) = (Vec::new(), 0);
        for line in text.split_inclusive('\n') {
            if !line.trim().is_empty() {
                lines.push(start..start + line.len());
            }
            start += line.len();
        }
        let reader = PackReader::new(registry, text[lines.first()?.clone()].as_bytes()).ok()?;
        let (header, promised) = (reader.header().clone(), reader.levels());
        drop(reader);
        let is_whole = promised == lines.len() as u64 - 1;
        is_whole.then(|| Self { registry: registry.clone(), text, header, lines })
    }

    /// The pack without its levels.
    pub fn header(&self) -> &Pack {
        &self.header
    }

    /// The number of levels.
    pub fn levels(&self) -> usize {
        self.lines.len() - 1
    }

    /// A level, counted from 0. None if there is no such level, or its line is faulty.
    pub fn entry(&self, index: usize) -> Option<PackEntry> {
        let lines = [&self.lines[0], self.lines[1..].get(index)?];
        let text = lines.map(|line| &self.text[line.clone()]).concat();
        PackReader::new(&self.registry, text.as_bytes()).ok()?.next()?.ok()
    }
}
