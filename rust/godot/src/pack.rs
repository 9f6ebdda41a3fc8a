//! `PuzzlePack`.

use std::collections::BTreeSet;

use godot::classes::IResource;
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use puzzlemill::{Error, Flaw, Pack, PackEntry, PackFormat, Problem};

use crate::convert::{to_data, to_strings};
use crate::files;
use crate::kinds::{self, registry};
use crate::last_error::LastError;
use crate::level::PuzzleLevel;
use crate::pack_contents::Contents;
use crate::results::PuzzleRating;
use crate::unknown::UnknownProperties;

/// A list of levels, as `puzzlemill mine` writes it. It saves as a .tres that holds them all.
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
    unknown: UnknownProperties,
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

    /// A pack of a kind, with no levels. It has version 1: see `set_format_version`.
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

    /// A level's difficulty from 0 to 1. It is -1 if the level is not rated, or the index is out of range.
    #[func]
    fn get_difficulty(&mut self, index: i64) -> f64 {
        self.entry(index).filter(|entry| entry.is_rated).map_or(-1.0, |entry| entry.difficulty)
    }

    /// A level's quality from 0 to 1. It is -1 if the level is not rated, or the index is out of range.
    #[func]
    fn get_quality(&mut self, index: i64) -> f64 {
        self.entry(index).filter(|entry| entry.is_rated).map_or(-1.0, |entry| entry.quality)
    }

    /// The indices of the levels in a difficulty band, from 0 (the easiest) to 6.
    #[func]
    fn get_indices_in_band(&self, band: i64) -> PackedInt32Array {
        self.indices(|entry| entry.is_rated && entry.band() as i64 == band)
    }

    /// The indices of the levels that have a tag, in any letter case.
    #[func]
    fn get_indices_with_tag(&self, tag: GString) -> PackedInt32Array {
        let tag = tag.to_string();
        self.indices(|entry| entry.level.has_tag(&tag))
    }

    /// Every tag that a level has, in order.
    #[func]
    fn get_tags(&self) -> PackedStringArray {
        let tags = self.entries().iter().flat_map(|entry| &entry.level.tags);
        to_strings(tags.map(String::as_str).collect::<BTreeSet<_>>())
    }

    /// The index of the level that has an id, or -1.
    #[func]
    fn find_level(&self, id: GString) -> i64 {
        let found = self.parsed().as_ref().ok().and_then(|pack| pack.find(&id.to_string()));
        found.map_or(-1, |index| index as i64)
    }

    /// The version of the stored form: 1 is JSON Lines, for programs, and 2 is text, for people and version
    /// control.
    #[func]
    fn get_format_version(&self) -> i64 {
        self.contents.header().map_or(0, |pack| pack.format.version().into())
    }

    /// Changes the version that `to_text` and `source` have.
    #[func]
    fn set_format_version(&mut self, version: i64) -> bool {
        self.edit(|pack| {
            pack.format = PackFormat::of_version(version.try_into().unwrap_or(0))?;
            Ok(())
        })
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

    /// Adds a level at the end, with its rating from a `Solver`, which in a pack of version 2 may be null. Like
    /// the other changes, it returns false if it cannot be done, and `get_error_message` says why.
    #[func]
    fn add_level(
        &mut self,
        level: Option<Gd<PuzzleLevel>>,
        rating: Option<Gd<PuzzleRating>>,
    ) -> bool {
        self.edit(|pack| pack.add(new_entry(pack, level, rating)?))
    }

    /// Adds a level so that it has this index. It gets a new id if a level here has its own.
    #[func]
    fn insert_level(
        &mut self,
        index: i64,
        level: Option<Gd<PuzzleLevel>>,
        rating: Option<Gd<PuzzleRating>>,
    ) -> bool {
        self.edit(|pack| pack.insert(checked(index)?, new_entry(pack, level, rating)?))
    }

    /// Adds a copy of a level of this pack or another, with its scores, as `insert_level` does.
    #[func(gd_self)]
    fn copy_level(mut this: Gd<Self>, index: i64, from: Option<Gd<Self>>, from_index: i64) -> bool {
        let from = from.ok_or_else(|| Error::from(Flaw::new("the pack is null")));
        let entry = from.and_then(|from| from.bind().contents.entry(checked(from_index)?));
        this.bind_mut().edit(|pack| pack.insert(checked(index)?, entry?))
    }

    /// Changes any of a level's `id`, `title`, `notes` and `tags`, which are the keys of `labels`.
    #[func]
    fn label_level(&mut self, index: i64, labels: VarDictionary) -> bool {
        self.edit(|pack| {
            let index = checked(index)?;
            let labels = to_data(&labels.to_variant()).and_then(|labels| labels.parse());
            pack.label(index, labels.map_err(Flaw::new)?)
        })
    }

    /// Gives each level the id of the level at its place in another pack, so that players keep their stars
    /// when a campaign is rebuilt.
    #[func(gd_self)]
    fn take_ids_from(mut this: Gd<Self>, old: Option<Gd<Self>>) -> bool {
        let old = old.map_or(Err("the pack is null".to_owned()), |old| old.bind().parsed().clone());
        this.bind_mut().edit(|pack| {
            pack.take_ids_from(&old.map_err(Flaw::new)?);
            Ok(())
        })
    }

    /// Puts a level in the place of another. It takes that one's id, and so its stars, and also its notes and
    /// tags if it has none.
    #[func]
    fn replace_level(
        &mut self,
        index: i64,
        level: Option<Gd<PuzzleLevel>>,
        rating: Option<Gd<PuzzleRating>>,
    ) -> bool {
        self.edit(|pack| pack.replace(checked(index)?, new_entry(pack, level, rating)?))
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

    /// Puts the easiest level first, and those that are not rated last.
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

#[godot_api]
impl IResource for PuzzlePack {
    fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
        self.unknown.list()
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        self.unknown.get(&property)
    }

    fn on_set(&mut self, property: StringName, value: Variant) -> bool {
        let own = ["book_kind", "source"];
        self.unknown.set(&own, property, value)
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
        let (source, unknown) = Default::default();
        Gd::from_init_fn(|base| Self {
            base,
            book_kind,
            source,
            contents,
            revision: 0,
            unknown,
            error,
        })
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

    fn indices(&self, is_wanted: impl Fn(&PackEntry) -> bool) -> PackedInt32Array {
        let all = self.entries().iter().zip(0..);
        all.filter(|(entry, _)| is_wanted(entry)).map(|(_, index)| index).collect()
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
    pack: &Pack,
    level: Option<Gd<PuzzleLevel>>,
    rating: Option<Gd<PuzzleRating>>,
) -> Result<PackEntry, Flaw> {
    let level = PuzzleLevel::unwrap_to_store(level.as_ref()).map_err(Flaw::new)?;
    if rating.is_none() && pack.format != PackFormat::V1 {
        return Ok(PackEntry::unrated(level));
    }
    Ok(PackEntry::new(level, &PuzzleRating::unwrap(rating.as_ref()).map_err(Flaw::new)?))
}

pub fn histogram(pack: &Pack) -> Vec<i64> {
    pack.mined.iter().flat_map(|mined| mined.histogram).map(u64::cast_signed).collect()
}
