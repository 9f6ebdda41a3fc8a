//! What a `PuzzlePack` holds: its text and its levels, each made from the other only when it is needed.

use std::sync::{Arc, Mutex, OnceLock};

use puzzlemill::{Book, Cancel, Error, Flaw, Pack, PackEntry, PackIndex};

use crate::book::Reading;
use crate::kinds::registry;
use crate::pool::{self, locked};

/// A longer text could take more than a frame to read, and so is read on another thread.
const LARGE_BYTES: usize = 256 << 10;

type Whole = Result<Pack, String>;

#[derive(Default)]
pub struct Contents {
    /// The text that the pack was read from, and its file if it has one.
    source: Arc<str>,
    place: String,
    /// Set once the pack has been changed. It holds the new text from when that is first asked for.
    rewritten: Option<OnceLock<String>>,
    whole: OnceLock<Whole>,
    /// Serves a large pack until the whole of it is needed.
    preview: Option<Preview>,
    /// Set if the text is a book, and not a pack's stored form.
    reading: Option<Arc<Reading>>,
}

struct Preview {
    index: PackIndex,
    header: Pack,
    /// The worker holds the lock while it reads.
    levels: Arc<Mutex<Option<Whole>>>,
    /// Keeps a worker that has not begun from beginning.
    cancel: Cancel,
}

impl Contents {
    /// `place` goes before a fault's message.
    pub fn read(source: Arc<str>, place: String) -> Self {
        let is_large = source.len() > LARGE_BYTES;
        let index = is_large.then(|| PackIndex::new(registry(), source.clone())).flatten();
        let preview = index.map(|index| Preview::start(index, source.clone()));
        Self { source, place, preview, ..Self::default() }
    }

    pub fn read_book(kind: String, source: Arc<str>, place: String) -> Self {
        let reading = Some(Reading::start(kind, source.clone()));
        Self { source, place, reading, ..Self::default() }
    }

    /// It waits for a book to be read.
    pub fn book(&self) -> Option<&Book> {
        self.reading.as_ref()?.book()
    }

    /// Whether no other thread has work left that a call would wait for.
    pub fn is_ready(&self) -> bool {
        let is_read =
            |preview: &Preview| preview.levels.try_lock().is_ok_and(|levels| levels.is_some());
        self.preview().is_none_or(is_read) && self.reading.as_ref().is_none_or(|it| it.is_over())
    }

    pub fn of(pack: Whole) -> Self {
        Self { whole: pack.into(), rewritten: Some(OnceLock::new()), ..Self::default() }
    }

    pub fn text(&self) -> &str {
        match self.rewritten.as_ref().map(|text| (text, self.whole())) {
            Some((text, Ok(pack))) => text.get_or_init(|| pack.to_text()),
            _ => &self.source,
        }
    }

    /// It waits for a large pack's levels.
    pub fn whole(&self) -> &Whole {
        self.whole.get_or_init(|| {
            let read = self.preview.as_ref().and_then(Preview::take_levels);
            let read = read.or_else(|| self.reading.as_ref().map(|reading| reading.pack()));
            let read = read.unwrap_or_else(|| parse(&self.source));
            let mut pack = read.map_err(|problem| format!("{}{problem}", self.place))?;
            if let Some(preview) = &self.preview {
                pack.title.clone_from(&preview.header.title);
            }
            Ok(pack)
        })
    }

    /// The pack, perhaps without its levels.
    pub fn header(&self) -> Result<&Pack, &String> {
        self.preview().map_or_else(|| self.whole().as_ref(), |preview| Ok(&preview.header))
    }

    pub fn level_count(&self) -> usize {
        match self.preview() {
            Some(preview) => preview.index.level_count(),
            None => self.whole().as_ref().map_or(0, |pack| pack.entries.len()),
        }
    }

    pub fn entry(&self, index: usize) -> Result<PackEntry, Error> {
        match self.preview().and_then(|preview| preview.index.entry(index)) {
            Some(entry) => Ok(entry),
            None => self.whole().as_ref().map_err(Flaw::new)?.entry(index).cloned(),
        }
    }

    pub fn set_title(&mut self, title: String) -> Result<(), Error> {
        if let (Some(preview), None) = (&mut self.preview, self.whole.get()) {
            preview.header.title = title;
            self.rewritten = Some(OnceLock::new());
            return Ok(());
        }
        self.edit(|pack| {
            pack.title = title;
            Ok(())
        })
    }

    /// A change that fails must leave the pack as it was.
    pub fn edit(
        &mut self,
        change: impl FnOnce(&mut Pack) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if self.reading.is_some() {
            return Err(Flaw::new("this pack is a book; change its `source` instead").into());
        }
        self.whole().as_ref().map_err(Flaw::new)?;
        if let Some(Ok(pack)) = self.whole.get_mut() {
            change(pack)?;
        }
        self.rewritten = Some(OnceLock::new());
        Ok(())
    }

    fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref().filter(|_| self.whole.get().is_none())
    }
}

impl Preview {
    fn start(index: PackIndex, source: Arc<str>) -> Self {
        let levels = Arc::new(Mutex::new(None));
        let cancel = Cancel::new();
        let wanted = Arc::downgrade(&levels);
        // With no thread, the levels are read when they are first needed.
        let _ = pool::PATIENT.submit(&cancel, move |_| {
            if let Some(levels) = wanted.upgrade() {
                let mut levels = locked(&levels);
                *levels = std::panic::catch_unwind(|| parse(&source)).ok();
            }
        });
        Self { header: index.header().clone(), index, levels, cancel }
    }

    fn take_levels(&self) -> Option<Whole> {
        self.cancel.cancel();
        locked(&self.levels).take()
    }
}

fn parse(text: &str) -> Whole {
    registry().read_pack(text).map_err(|error| error.to_string())
}
