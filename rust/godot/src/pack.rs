//! `PuzzlePack`.

use godot::prelude::*;
use puzzlemill::{Error, Flaw, Pack, PackEntry, Problem};

use crate::files;
use crate::kinds::{self, registry};
use crate::last_error::LastError;
use crate::level::PuzzleLevel;
use crate::pack_contents::Contents;
use crate::results::PuzzleRating;

/// A list of rated levels, as `puzzlemill mine` writes it. It saves as a .tres that holds them all.
///
/// A mined pack is in order of difficulty. A pack of more than 256 KB opens at once, and its levels are
/// checked on another thread. Its title, its count and any one level can be had meanwhile. Other calls, such
/// as `is_valid`, wait for that check.
///
/// A pack may also be a book: one text in a kind's own form, such as a .rulebook file. A book is read on
/// another thread, its levels are not rated, and it is changed only by setting `source`.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct PuzzlePack {
    base: Base<Resource>,
    /// The kind in whose form `source` is written, if the pack is a book. Otherwise it is empty.
    #[export(storage)]
    #[var(set)]
    book_kind: GString,
    /// The pack in its stored form, which has a version of its own, or the text of a book.
    #[export(storage)]
    #[var(get, set)]
    source: PhantomVar<GString>,
    contents: Contents,
    revision: u64,
    error: LastError,
}

#[godot_api]
impl PuzzlePack {
    /// Reads a pack file, or a book by its extension. If it is missing or faulty, `is_valid` is false and
    /// `get_error_message` says why.
    #[func]
    pub fn from_file(path: GString) -> Gd<Self> {
        let place = format!("{path}: ");
        match (files::read(&path), kinds::of_book_file(&path)) {
            (Ok(text), Some(kind)) => Self::of_book(kind.name().into(), text, place),
            (Ok(text), None) => Self::new(Contents::read(text.into(), place)),
            (Err(message), _) => Self::new(Contents::of(Err(place + &message))),
        }
    }

    /// Starts to read a book of a kind, such as a rulebook, and returns at once. See `is_ready`.
    #[func]
    fn from_book(kind: GString, text: GString) -> Gd<Self> {
        Self::of_book(kinds::spelled(kind), text.to_string(), String::new())
    }

    /// The file extension of a kind's books, or an empty string if it has none.
    #[func]
    fn get_book_extension(kind: GString) -> GString {
        let kind = registry().kind(&kind.to_string()).ok();
        kind.and_then(|kind| kind.book_extension()).unwrap_or_default().into()
    }

    /// Whether a book or a large pack has been read, so that no call will wait for that.
    #[func]
    fn is_ready(&self) -> bool {
        self.contents.is_ready()
    }

    /// A book's errors and warnings, in the order of its text. Each has a `line` and a `column`, counted from
    /// 1, a `message`, and `is_error`.
    #[func]
    fn get_problems(&self) -> Array<VarDictionary> {
        let problems = self.contents.book().into_iter().flat_map(|book| &book.problems);
        problems.map(describe).collect()
    }

    /// The line of a book on which a level starts, counted from 1. It is 0 for any other pack or index.
    #[func]
    fn get_level_line(&self, index: i64) -> i64 {
        let level = self.contents.book().and_then(|book| book.levels.get(checked(index).ok()?));
        level.map_or(0, |&(_, line)| line as i64)
    }

    /// A pack of a kind, with no levels.
    #[func]
    fn create(kind: GString) -> Gd<Self> {
        let pack = registry().kind(&kind.to_string()).map(Pack::new);
        Self::new(Contents::of(pack.map_err(|error| error.to_string())))
    }

    /// Reads a pack from the text of its file.
    #[func]
    fn from_text(text: GString) -> Gd<Self> {
        Self::new(Contents::read(text.to_string().into(), String::new()))
    }

    /// Whether the pack could be read.
    #[func]
    fn is_valid(&self) -> bool {
        self.parsed().is_ok()
    }

    /// What is wrong with the pack, or why the last call failed, or an empty string.
    #[func]
    fn get_error_message(&self) -> GString {
        self.parsed().as_ref().err().map_or_else(|| self.error.message(), GString::from)
    }

    /// The kind of every level.
    #[func]
    fn get_kind(&self) -> GString {
        if !self.book_kind.is_empty() {
            return self.book_kind.clone();
        }
        self.contents.header().map_or("", |pack| pack.kind.name()).into()
    }

    /// A name for people, or an empty string.
    #[func]
    fn get_title(&self) -> GString {
        self.contents.header().map_or("", |pack| &pack.title).into()
    }

    /// The number of levels.
    #[func]
    fn get_level_count(&self) -> i64 {
        self.contents.level_count() as i64
    }

    /// A level, counted from 0. For an index out of range it returns null, and keeps a message.
    #[func]
    fn get_level(&mut self, index: i64) -> Option<Gd<PuzzleLevel>> {
        self.entry(index).map(|entry| PuzzleLevel::of(&entry.level))
    }

    /// A level's difficulty from 0 to 1, or -1 for an index out of range.
    #[func]
    fn get_difficulty(&mut self, index: i64) -> f64 {
        self.entry(index).map_or(-1.0, |entry| entry.difficulty)
    }

    /// A level's quality from 0 to 1, or -1 for an index out of range.
    #[func]
    fn get_quality(&mut self, index: i64) -> f64 {
        self.entry(index).map_or(-1.0, |entry| entry.quality)
    }

    /// The indices of the levels in a difficulty band, from 0 (the easiest) to 6.
    #[func]
    fn get_indices_in_band(&self, band: i64) -> PackedInt32Array {
        self.entries()
            .iter()
            .zip(0..)
            .filter(|(entry, _)| entry.band() as i64 == band)
            .map(|(_, index)| index)
            .collect()
    }

    /// How many of the puzzles that were mined fell in each band. It is empty if the pack was not mined,
    /// or other levels have been added.
    #[func]
    fn get_histogram(&self) -> PackedInt64Array {
        self.contents.header().map(histogram).unwrap_or_default().into()
    }

    /// The text of the pack's file. For a book that came inside a web page, it is the book alone.
    #[func(rename = to_text)]
    fn write(&self) -> GString {
        let unwrapped = self.contents.book().and_then(|book| book.unwrapped.as_ref());
        unwrapped.map_or_else(|| self.get_source(), GString::from)
    }

    /// Gives the pack a name for people.
    #[func]
    fn set_title(&mut self, title: GString) {
        let changed = self.contents.set_title(title.to_string());
        self.report(changed);
    }

    /// Adds a level at the end, with its rating from a `Solver`. Like the other changes, it returns false
    /// if it cannot be done, and `get_error_message` says why.
    #[func]
    fn add_level(
        &mut self,
        level: Option<Gd<PuzzleLevel>>,
        rating: Option<Gd<PuzzleRating>>,
    ) -> bool {
        self.edit(|pack| pack.add(new_entry(level, rating)?))
    }

    /// Puts a level in the place of another.
    #[func]
    fn replace_level(
        &mut self,
        index: i64,
        level: Option<Gd<PuzzleLevel>>,
        rating: Option<Gd<PuzzleRating>>,
    ) -> bool {
        self.edit(|pack| pack.replace(checked(index)?, new_entry(level, rating)?))
    }

    /// Takes a level out.
    #[func]
    fn remove_level(&mut self, index: i64) -> bool {
        self.edit(|pack| pack.remove(checked(index)?).map(drop))
    }

    /// Moves a level, so that it has the index `to`.
    #[func]
    fn move_level(&mut self, from: i64, to: i64) -> bool {
        self.edit(|pack| pack.move_entry(checked(from)?, checked(to)?))
    }

    /// Puts the easiest level first.
    #[func]
    fn sort_by_difficulty(&mut self) {
        self.edit(|pack| {
            pack.sort_by_difficulty();
            Ok(())
        });
    }

    /// Gets `source`.
    #[func]
    fn get_source(&self) -> GString {
        self.contents.text().into()
    }

    /// Sets `source`.
    #[func]
    fn set_source(&mut self, source: GString) {
        let source = source.to_string().into();
        self.contents = match self.book_kind.is_empty() {
            true => Contents::read(source, String::new()),
            false => Contents::read_book(self.book_kind.to_string(), source, String::new()),
        };
        self.report(Ok(()));
    }

    /// Sets `book_kind`.
    #[func]
    fn set_book_kind(&mut self, kind: GString) {
        let kind = kinds::spelled(kind);
        if kind != self.book_kind {
            self.book_kind = kind;
            self.set_source(self.get_source());
        }
    }
}

impl PuzzlePack {
    pub fn of(pack: Pack) -> Gd<Self> {
        Self::new(Contents::of(Ok(pack)))
    }

    fn edit(&mut self, change: impl FnOnce(&mut Pack) -> Result<(), Error>) -> bool {
        let changed = self.contents.edit(change);
        self.report(changed)
    }

    fn report(&mut self, changed: Result<(), Error>) -> bool {
        let is_changed = self.error.note(changed).is_some();
        if is_changed {
            self.revision += 1;
            self.base_mut().emit_changed();
        }
        is_changed
    }

    fn new(contents: Contents) -> Gd<Self> {
        let mut error = LastError::default();
        error.note(contents.header());
        Self::holding(GString::new(), contents, error)
    }

    fn of_book(kind: GString, text: String, place: String) -> Gd<Self> {
        let contents = Contents::read_book(kind.to_string(), text.into(), place);
        Self::holding(kind, contents, LastError::default())
    }

    fn holding(book_kind: GString, contents: Contents, error: LastError) -> Gd<Self> {
        let source = PhantomVar::default();
        Gd::from_init_fn(|base| Self { base, book_kind, source, contents, revision: 0, error })
    }

    /// A number that grows with each change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn parsed(&self) -> &Result<Pack, String> {
        self.contents.whole()
    }

    fn entries(&self) -> &[PackEntry] {
        self.parsed().as_ref().map_or(&[], |pack| &pack.entries)
    }

    fn entry(&mut self, index: i64) -> Option<PackEntry> {
        let entry = checked(index).and_then(|index| self.contents.entry(index));
        self.error.note(entry)
    }
}

fn describe(problem: &Problem) -> VarDictionary {
    let mut described = VarDictionary::new();
    described.set("line", &(problem.place.line as i64).to_variant());
    described.set("column", &(problem.place.column as i64).to_variant());
    described.set("message", &problem.message.to_variant());
    described.set("is_error", &problem.is_error.to_variant());
    described
}

fn checked(index: i64) -> Result<usize, Error> {
    index.try_into().map_err(|_| Flaw::new(format!("there is no level {index} in a pack")).into())
}

fn new_entry(
    level: Option<Gd<PuzzleLevel>>,
    rating: Option<Gd<PuzzleRating>>,
) -> Result<PackEntry, Flaw> {
    let level = PuzzleLevel::unwrap_to_store(level.as_ref()).map_err(Flaw::new)?;
    Ok(PackEntry::new(level, &PuzzleRating::unwrap(rating.as_ref()).map_err(Flaw::new)?))
}

pub fn histogram(pack: &Pack) -> Vec<i64> {
    pack.mined.iter().flat_map(|mined| mined.histogram).map(u64::cast_signed).collect()
}
