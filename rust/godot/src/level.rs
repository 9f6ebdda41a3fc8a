//! `PuzzleLevel`.

use std::sync::{Arc, OnceLock};

use godot::classes::IResource;
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use puzzlemill::{AnyKind, Budget, Error, Extras, Goal, Level};

use crate::convert::{from_strings, to_dictionary, to_strings};
use crate::files;
use crate::goals::GoalSearch;
use crate::kinds::{self, registry};
use crate::last_error::LastError;
use crate::results::PuzzleReason;
use crate::unknown::UnknownProperties;

/// The work for checking the goal and share code in a text. Most take under a millisecond.
const RECHECK_WORK: u64 = 200_000;
const RECHECK_WORK_IN_A_LIST: u64 = 20_000;

/// One puzzle, ready to play. It saves as a .tres that holds the puzzle itself, not only its seed.
///
/// Get one from `PuzzleGenerator.generate` or `PuzzleLevel.from_text`, and give it to
/// `CommandHistory.start`.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct PuzzleLevel {
    base: Base<Resource>,
    /// The version of this resource's stored form.
    #[export(storage)]
    format_version: i64,
    /// The kind of puzzle.
    #[export]
    #[var(set)]
    kind: GString,
    /// A name for people.
    #[export]
    title: GString,
    /// The puzzle, as JSON or in the kind's text form.
    #[export(multiline)]
    #[var(set)]
    source: GString,
    /// The short code that generates this puzzle again, or an empty string. Changing `source` clears it.
    #[export]
    share_code: GString,
    /// The moves that earn three stars. The generator sets it, and changing `source` clears it. At 0 a
    /// `CommandHistory` looks for it in the background: see its `get_goal`.
    #[export(range = (0.0, 1000.0, or_greater))]
    #[var(set)]
    goal: i64,
    /// Whether it is proven that the goal cannot be beaten. Changing `goal` clears it.
    #[var(usage_flags = [STORAGE, EDITOR, READ_ONLY])]
    goal_proven: bool,
    /// What a player's stars stay with. Unless it is set, it is the share code or a fingerprint of the first
    /// puzzle that the level held. Changing `source` keeps it, and setting it to an empty string starts afresh.
    #[export]
    #[var(get)]
    id: GString,
    /// Words to find the level by.
    #[export]
    tags: PackedStringArray,
    /// What its designers want to remember. Players do not see it.
    #[export(multiline)]
    notes: GString,
    /// The keys of the level's JSON that this release does not know, as a JSON object, or an empty string.
    #[export(storage)]
    extras: GString,
    unknown: UnknownProperties,
    parsed: OnceLock<Result<Level, String>>,
    goal_search: Arc<GoalSearch>,
    /// Whether the core gave this puzzle with its goal and code. Those of a .tres may be stale.
    is_vouched_for: bool,
    error: LastError,
}

#[derive(Clone, Copy)]
enum Origin<'a> {
    Text(&'a GString),
    File(&'a GString),
}

#[godot_api]
impl PuzzleLevel {
    /// Reads one puzzle of a kind from its text form, a game ID or JSON. If the text is faulty,
    /// `is_valid` is false and `get_error_message` gives the line, the column and the cause.
    #[func]
    fn from_text(kind: GString, text: GString) -> Gd<Self> {
        Self::only(&kind, Origin::Text(&text))
    }

    /// Reads a file with one puzzle, as `from_text` does. With no `kind` the file must name it, in its
    /// JSON or on a first line like `kind: pipes`. Files that end in .puzzle also work with `load`.
    #[func]
    pub fn from_file(path: GString, #[opt(default = "")] kind: GString) -> Gd<Self> {
        Self::only(&kind, Origin::File(&path))
    }

    /// Reads every puzzle in a text. A fault gives a list of one level that is not valid.
    #[func]
    fn list_from_text(kind: GString, text: GString) -> Array<Gd<Self>> {
        Self::list(&kind, Origin::Text(&text))
    }

    /// Reads every puzzle in a file, such as a spreadsheet's or a list of game IDs. A fault gives a list of
    /// one level that is not valid.
    #[func]
    fn list_from_file(path: GString, #[opt(default = "")] kind: GString) -> Array<Gd<Self>> {
        Self::list(&kind, Origin::File(&path))
    }

    /// Whether the puzzle can be played.
    #[func]
    fn is_valid(&self) -> bool {
        self.checked().is_ok()
    }

    /// What is wrong with the puzzle, or why the last call failed, or an empty string.
    #[func]
    fn get_error_message(&self) -> GString {
        self.checked().err().map_or_else(|| self.error.message(), |message| GString::from(&message))
    }

    /// The puzzle as `text`, `json` or another format of its kind. It is empty if that fails.
    #[func(rename = to_text)]
    fn write(&mut self, #[opt(default = "text")] format: GString) -> GString {
        let level = if format == "json" { self.checked_to_store() } else { self.checked() };
        let text = level
            .and_then(|level| level.write(&format.to_string()).map_err(|error| error.to_string()));
        GString::from(&self.error.note(text).unwrap_or_default())
    }

    /// The position before the first move, as `CommandHistory.get_state` would give it.
    #[func]
    fn get_start_state(&self) -> VarDictionary {
        self.checked().map(|level| to_dictionary(&level.start().state())).unwrap_or_default()
    }

    /// What a board needs once for this level, such as a rulebook's sprites, sounds and messages. The kind's
    /// page in the manual lists the fields, if there are any.
    #[func]
    fn get_assets(&self) -> VarDictionary {
        self.checked().map(|level| to_dictionary(&level.assets())).unwrap_or_default()
    }

    /// The names of the mechanics that the level holds, such as `crystal`. It takes no search. The manual's
    /// page on the level lab lists them.
    #[func]
    fn get_mechanics(&self) -> PackedStringArray {
        self.names(Level::mechanics)
    }

    /// The names of its pieces, for `PuzzleVariation.pieces`.
    #[func]
    fn get_piece_names(&self) -> PackedStringArray {
        self.names(Level::piece_names)
    }

    /// The names for `PuzzleVariation.required_mechanics`.
    #[func]
    fn get_requirable_mechanics(&self) -> PackedStringArray {
        self.names(Level::requirable_mechanics)
    }

    /// Why no `Solver` can serve this level, as with a game in real time. Otherwise it is null.
    #[func]
    fn why_unsearchable(&self) -> Option<Gd<PuzzleReason>> {
        self.checked().ok()?.why_unsearchable().as_ref().map(PuzzleReason::of)
    }

    /// The seed that the level was generated from, or 0 if it has no share code.
    #[func]
    fn get_seed(&self) -> i64 {
        self.checked().ok().and_then(|level| level.seed()).unwrap_or(0).cast_signed()
    }

    /// Whether the level has a tag, in any letter case.
    #[func]
    fn has_tag(&self, tag: GString) -> bool {
        self.tags.as_slice().iter().any(|own| own.to_lower() == tag.to_lower())
    }

    /// Gets `id`.
    #[func]
    fn get_id(&self) -> GString {
        match [&self.id, &self.share_code].into_iter().find(|name| !name.is_empty()) {
            Some(name) => name.clone(),
            None => self.checked().map(|level| level.id().into()).unwrap_or_default(),
        }
    }

    /// Sets `kind`.
    #[func]
    fn set_kind(&mut self, kind: GString) {
        self.kind = kinds::spelled(kind);
        self.puzzle_changed();
    }

    /// Sets `goal`.
    #[func]
    fn set_goal(&mut self, goal: i64) {
        // A resource that is being filled may be given its proof first.
        if self.goal != 0 && goal != self.goal {
            self.goal_proven = false;
        }
        if std::mem::replace(&mut self.goal, goal) != goal {
            self.base_mut().emit_changed();
        }
    }

    /// Sets `source`.
    #[func]
    fn set_source(&mut self, source: GString) {
        if !self.source.is_empty() && source != self.source {
            self.id = self.get_id();
            (self.share_code, self.goal, self.goal_proven) = Default::default();
        }
        self.source = source;
        self.puzzle_changed();
    }
}

#[godot_api]
impl IResource for PuzzleLevel {
    fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
        self.unknown.list()
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        self.unknown.get(&property)
    }

    fn on_set(&mut self, property: StringName, value: Variant) -> bool {
        let own = [
            "format_version",
            "kind",
            "title",
            "source",
            "share_code",
            "goal",
            "goal_proven",
            "id",
            "tags",
            "notes",
            "extras",
        ];
        self.unknown.set(&own, property, value)
    }
}

impl PuzzleLevel {
    pub fn of(level: &Level) -> Gd<Self> {
        Gd::from_init_fn(|base| Self {
            base,
            format_version: Level::FORMAT_VERSION.into(),
            kind: level.kind().name().into(),
            title: GString::from(&level.title),
            source: GString::from(&level.puzzle().to_string()),
            share_code: level.share_code.as_deref().unwrap_or_default().into(),
            goal: level.goal.map_or(0, |goal| goal.moves.into()),
            goal_proven: level.goal.is_some_and(|goal| goal.proven),
            id: level.given_id().unwrap_or_default().into(),
            tags: to_strings(level.tags.iter().map(String::as_str)),
            notes: GString::from(&level.notes),
            extras: match level.extras.is_empty() {
                true => GString::new(),
                false => GString::from(&level.extras.to_json()),
            },
            unknown: UnknownProperties::default(),
            parsed: OnceLock::from(Ok(level.clone())),
            goal_search: Arc::default(),
            is_vouched_for: true,
            error: LastError::default(),
        })
    }

    fn names(&self, list: fn(&Level) -> Vec<String>) -> PackedStringArray {
        self.checked().iter().flat_map(list).map(|name| GString::from(&name)).collect()
    }

    fn only(kind: &GString, origin: Origin<'_>) -> Gd<Self> {
        Self::read(kind, origin, AnyKind::read_one).map_or_else(
            |mut faulty| {
                let message = faulty.bind().get_error_message();
                faulty.bind_mut().error.note(Err::<(), _>(message));
                faulty
            },
            |level| Self::rechecked(level, origin, RECHECK_WORK),
        )
    }

    fn list(kind: &GString, origin: Origin<'_>) -> Array<Gd<Self>> {
        match Self::read(kind, origin, AnyKind::read) {
            Ok(levels) => levels
                .into_iter()
                .map(|level| Self::rechecked(level, origin, RECHECK_WORK_IN_A_LIST))
                .collect(),
            Err(faulty) => array![&faulty],
        }
    }

    /// People edit these texts, and leave the old goal and share code in them.
    fn rechecked(mut level: Level, origin: Origin<'_>, work: u64) -> Gd<Self> {
        for change in level.recheck(&mut Budget::new(work)) {
            match origin {
                Origin::File(path) => godot_warn!("Puzzlemill: {path}: {change}"),
                Origin::Text(_) => godot_warn!("Puzzlemill: {change}"),
            }
        }
        Self::of(&level)
    }

    /// On a fault it gives a resource that keeps the text, so that this can be mended.
    fn read<T>(
        kind: &GString,
        origin: Origin<'_>,
        parse: fn(AnyKind, &str) -> Result<T, Error>,
    ) -> Result<T, Gd<Self>> {
        let (text, place) = match origin {
            Origin::Text(text) => (Ok(text.to_string()), String::new()),
            Origin::File(path) => (files::read(path), format!("{path}: ")),
        };
        let source = text.as_deref().unwrap_or_default();
        let of_book = match origin {
            Origin::Text(_) => None,
            Origin::File(path) => kinds::of_book_file(path),
        };
        let found = match kind.is_empty() {
            true => of_book.map_or_else(|| registry().kind_in(source), Ok),
            false => registry().kind(&kind.to_string()),
        };
        let name = found.as_ref().map_or(kind.clone(), |kind| kind.name().into());
        let parsed = text.as_ref().map_err(String::clone).and_then(|text| {
            found.and_then(|kind| parse(kind, text)).map_err(|error| error.to_string())
        });
        parsed.map_err(|message| {
            let mut faulty = Self::new_gd();
            faulty.bind_mut().set_kind(name);
            faulty.bind_mut().set_source(source.into());
            faulty.bind_mut().parsed = OnceLock::from(Err(place + &message));
            faulty
        })
    }

    /// The level in a resource that GDScript passed.
    pub fn unwrap(resource: Option<&Gd<Self>>) -> Result<Level, String> {
        resource.ok_or("the level is null")?.bind().checked()
    }

    /// The same for a level that is to be stored, which gets a goal if a very short search proves one.
    pub fn unwrap_to_store(resource: Option<&Gd<Self>>) -> Result<Level, String> {
        resource.ok_or("the level is null")?.bind().checked_to_store()
    }

    /// Whether it has a proof or a share code that nothing has checked.
    pub fn has_unchecked_claims(&self) -> bool {
        !self.is_vouched_for && (self.goal_proven || !self.share_code.is_empty())
    }

    pub fn goal_search(&self) -> Arc<GoalSearch> {
        self.goal_search.clone()
    }

    fn checked_to_store(&self) -> Result<Level, String> {
        let mut level = self.checked()?;
        if level.goal.is_none() {
            level.goal = self.goal_search.quick(&level).filter(|goal| goal.proven);
        }
        Ok(level)
    }

    fn checked(&self) -> Result<Level, String> {
        if self.format_version > Level::FORMAT_VERSION.into() {
            return Err(
                Error::Newer { what: "level", version: self.format_version as u32 }.to_string()
            );
        }
        let mut level = self.parsed().clone()?;
        level.title = self.title.to_string();
        level.share_code = Some(self.share_code.to_string()).filter(|code| !code.is_empty());
        let moves = u32::try_from(self.goal).ok().filter(|&moves| moves > 0);
        level.goal = moves.map(|moves| Goal { moves, proven: self.goal_proven });
        level.set_id(&self.id.to_string());
        (level.notes, level.tags) = (self.notes.to_string(), from_strings(&self.tags));
        level.extras = match self.extras.is_empty() {
            true => Extras::default(),
            false => Extras::from_json(&self.extras.to_string())
                .map_err(|error| format!("in `extras`, {error}"))?,
        };
        Ok(level)
    }

    fn parsed(&self) -> &Result<Level, String> {
        self.parsed.get_or_init(|| {
            let kind = registry().kind(&self.kind.to_string());
            kind.and_then(|kind| kind.read_one(&self.source.to_string()))
                .map_err(|error| error.to_string())
        })
    }

    fn puzzle_changed(&mut self) {
        self.is_vouched_for = false;
        if self.format_version == 0 {
            self.format_version = Level::FORMAT_VERSION.into();
        }
        (self.parsed, self.goal_search, self.error) = Default::default();
        self.base_mut().emit_changed();
    }
}
