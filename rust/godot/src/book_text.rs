//! `PuzzleBookText`.

use std::cell::OnceCell;

use godot::prelude::*;
use puzzlemill::{AnyKind, Data, Outline, Span};

use crate::convert::{to_data, to_dictionary, to_strings};
use crate::draft::PuzzleDraft;
use crate::files;
use crate::kinds::registry;
use crate::last_error::LastError;
use crate::level::PuzzleLevel;

/// What a text editor needs to know of a book, such as a rulebook, however faulty it is.
///
/// It compiles nothing: `PuzzlePack.from_book` gives the problems and the levels. Lines and columns count
/// from 1, and levels from 0.
#[derive(GodotClass)]
#[class(init, tool)]
pub struct PuzzleBookText {
    kind: Option<AnyKind>,
    text: String,
    spans: OnceCell<Vec<Vec<Span>>>,
    outline: OnceCell<Option<Outline>>,
    error: LastError,
}

#[godot_api]
impl PuzzleBookText {
    /// A text, read as a book of a kind.
    #[func]
    fn create(kind: GString, text: GString) -> Gd<Self> {
        Self::of(&kind, Ok(text.to_string()))
    }

    /// The text of a file, in any encoding that puzzles are read in.
    #[func]
    fn from_file(path: GString, kind: GString) -> Gd<Self> {
        Self::of(&kind, files::read(&path).map_err(|cause| format!("{path}: {cause}")))
    }

    /// The whole text.
    #[func]
    fn get_text(&self) -> GString {
        GString::from(&self.text)
    }

    /// Whether the text is meant as a book of its kind.
    #[func]
    fn is_book(&self) -> bool {
        self.outline().is_some()
    }

    /// The runs of a line, for highlighting. Each has a `column`, a `length`, perhaps a `color`, and a
    /// `role`: comment, heading, keyword, symbol, name, value, text, paint or map.
    #[func]
    fn get_spans(&self, line: i64) -> Array<VarDictionary> {
        let read = || self.kind.map(|kind| kind.spans(&self.text)).unwrap_or_default();
        let index = usize::try_from(line).ok().and_then(|line| line.checked_sub(1));
        let spans = index.and_then(|index| self.spans.get_or_init(read).get(index));
        spans.into_iter().flatten().map(|span| to_dictionary(&Data::of(span))).collect()
    }

    /// The names that the text declares.
    #[func]
    fn get_names(&self) -> PackedStringArray {
        to_strings(self.outline().into_iter().flat_map(|it| &it.names).map(String::as_str))
    }

    /// The words of the language.
    #[func]
    fn get_keywords(&self) -> PackedStringArray {
        to_strings(self.outline().into_iter().flat_map(|it| &it.keywords).copied())
    }

    /// The line of each rule.
    #[func]
    fn get_rule_lines(&self) -> PackedInt32Array {
        self.outline().into_iter().flat_map(|it| &it.rules).map(|&line| line as i32).collect()
    }

    /// The first and the last line of each level.
    #[func]
    fn get_level_lines(&self) -> Array<Vector2i> {
        let levels = self.outline().into_iter().flat_map(|it| &it.levels);
        levels.map(|lines| Vector2i::new(*lines.start() as i32, *lines.end() as i32)).collect()
    }

    /// A number that changes with the rules, and not with looks, sounds, comments or levels. Do not store it.
    #[func]
    fn get_rules_key(&self) -> i64 {
        self.outline().map_or(0, |outline| outline.rules_key.cast_signed())
    }

    /// The text with a draft in place of a level, and nothing else changed. It is empty if that fails.
    #[func]
    fn with_level(&mut self, index: i64, draft: Option<Gd<PuzzleDraft>>) -> GString {
        let index = usize::try_from(index).map_err(|_| "levels count from 0".to_owned());
        let written = index.and_then(|index| {
            let draft = PuzzleDraft::unwrap(draft.as_ref())?;
            draft.write_into(&self.text, index).map_err(|error| error.to_string())
        });
        GString::from(&self.error.keep(written).unwrap_or_default())
    }

    /// The text, with an `id` comment above each level that is an edit of one in an earlier text, so that it
    /// keeps its stars. It reads both books in full, and changes nothing if either has an error.
    #[func]
    fn with_ids_from(&self, earlier: GString) -> GString {
        let kept = self.kind.map(|kind| kind.keep_ids(&earlier.to_string(), &self.text));
        GString::from(kept.as_ref().unwrap_or(&self.text))
    }

    /// The lines of the rules that fire as a level starts and while these commands are played.
    #[func]
    fn get_rules_used(
        level: Option<Gd<PuzzleLevel>>,
        commands: Array<VarDictionary>,
    ) -> PackedInt32Array {
        let commands: Vec<Data> = commands
            .iter_shared()
            .map_while(|command| to_data(&command.to_variant()).ok())
            .collect();
        let lines = PuzzleLevel::unwrap(level.as_ref()).map(|level| level.rules_used(&commands));
        lines.into_iter().flatten().map(|line| line as i32).collect()
    }

    /// Why the last call failed, or an empty string.
    #[func]
    fn get_error_message(&self) -> GString {
        self.error.message()
    }
}

impl PuzzleBookText {
    fn of(kind: &GString, text: Result<String, String>) -> Gd<Self> {
        let kind = registry().kind(&kind.to_string()).map_err(|error| error.to_string());
        let mut error = LastError::default();
        let (kind, text) = error.keep(kind.and_then(|kind| Ok((kind, text?)))).unzip();
        let (spans, outline) = Default::default();
        Gd::from_object(Self { kind, text: text.unwrap_or_default(), spans, outline, error })
    }

    fn outline(&self) -> Option<&Outline> {
        self.outline.get_or_init(|| self.kind?.outline(&self.text)).as_ref()
    }
}
