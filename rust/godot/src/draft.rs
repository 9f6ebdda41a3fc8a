//! `PuzzleDraft`.

use godot::builtin::AnyDictionary;
use godot::prelude::*;
use puzzlemill::lab::Symmetry;
use puzzlemill::{AnyDraft, Cell, Data, Error, Value};

use crate::convert::{
    to_dictionary, to_setting_variant, to_variant, to_vector, with_setting_value,
};
use crate::kinds::registry;
use crate::last_error::LastError;
use crate::level::PuzzleLevel;

/// A puzzle that is being edited by hand, and need not be valid yet.
///
/// Every kind is shown as a grid of marks, on which its pieces are placed. A call that fails returns
/// false or null, and `get_error_message` says why.
#[derive(GodotClass)]
#[class(init, tool)]
pub struct PuzzleDraft {
    draft: Option<AnyDraft>,
    error: LastError,
}

#[godot_api]
impl PuzzleDraft {
    /// A small valid puzzle of a kind, to start from.
    #[func]
    fn create(kind: GString) -> Gd<Self> {
        Self::of(registry().kind(&kind.to_string()).and_then(AnyDraft::new))
    }

    /// A draft of a level's puzzle.
    #[func]
    fn from_level(level: Option<Gd<PuzzleLevel>>) -> Gd<Self> {
        Self::of(PuzzleLevel::unwrap(level.as_ref()).map(|level| AnyDraft::from_level(&level)))
    }

    /// Reads what `to_json` wrote.
    #[func]
    fn from_json(kind: GString, json: GString) -> Gd<Self> {
        let kind = registry().kind(&kind.to_string());
        Self::of(kind.and_then(|kind| AnyDraft::from_json(kind, &json.to_string())))
    }

    /// The whole draft, for undo and for keeping unfinished work.
    #[func(rename = to_json)]
    fn write(&self) -> GString {
        self.ask(|draft| GString::from(&draft.to_json()))
    }

    /// The kind of puzzle, or an empty string if the draft could not be made.
    #[func]
    fn get_kind(&self) -> GString {
        self.ask(|draft| draft.kind().name().into())
    }

    /// Whether the kind describes its pieces. If not, edit its text form instead.
    #[func]
    fn has_pieces(&self) -> bool {
        self.ask(|draft| !draft.all_pieces().is_empty())
    }

    /// What can be placed. Each has a `name`, a `label`, `help`, and `fields` as
    /// `PuzzleSettings.describe` gives them. One that the puzzle itself defines has a `mark` too.
    #[func]
    fn get_pieces(&self) -> Array<VarDictionary> {
        self.ask(|draft| {
            draft.all_pieces().iter().map(|piece| to_dictionary(&Data::of(piece))).collect()
        })
    }

    /// What holds for the whole puzzle, such as its size. Each is as `PuzzleSettings.describe` gives it,
    /// with its `value`.
    #[func]
    fn get_options(&self) -> Array<VarDictionary> {
        let describe = |(option, value)| {
            let mut described = to_dictionary(&Data::of(option));
            described.set("value", &to_setting_variant(value));
            described
        };
        self.ask(|draft| draft.options().into_iter().map(describe).collect())
    }

    /// Changes one option.
    #[func]
    fn set_option(&mut self, name: GString, value: Variant) -> bool {
        self.edit(|draft| {
            with_setting_value(&value, |value| draft.set_option(&name.to_string(), value))
        })
    }

    /// Places a piece on the grid. Fields that `values` leaves out have their defaults.
    #[func]
    fn place(&mut self, at: Vector2i, piece: GString, values: AnyDictionary) -> bool {
        let texts: Vec<_> = values
            .iter_shared()
            .map(|(name, value)| (name.to_string(), value.to_string()))
            .collect();
        let values: Vec<_> =
            texts.iter().map(|(name, value)| (&**name, Value::Text(value))).collect();
        self.edit(|draft| draft.place(Cell::new(at.x, at.y), &piece.to_string(), &values))
    }

    /// Swaps left and right. A kind that has no board to mirror refuses.
    #[func]
    fn mirror(&mut self) -> bool {
        self.edit(|draft| draft.turn(Symmetry::MIRROR))
    }

    /// Turns the puzzle by a quarter turn clockwise. A kind that has no board to turn refuses.
    #[func]
    fn turn(&mut self) -> bool {
        self.edit(|draft| draft.turn(Symmetry::TURN))
    }

    /// The `name` and `values` of the piece that is in a cell, or an empty dictionary.
    #[func]
    fn get_piece(&self, at: Vector2i) -> VarDictionary {
        let Some((piece, values)) = self.ask(|draft| draft.any_piece_at(Cell::new(at.x, at.y)))
        else {
            return VarDictionary::new();
        };
        let values = piece
            .fields
            .iter()
            .zip(values)
            .map(|(field, value)| (field.name.into(), Data::of(&value)));
        to_dictionary(&Data::Map(vec![
            ("name".into(), Data::of(&piece.name)),
            ("values".into(), Data::Map(values.collect())),
        ]))
    }

    /// The columns and rows of the grid.
    #[func]
    fn get_size(&self) -> Vector2i {
        let marks = self.ask(AnyDraft::marks);
        Vector2i::new(marks.first().map_or(0, Vec::len) as i32, marks.len() as i32)
    }

    /// Rows of marks. Each has a short `text`, a `color` like `#ff8800` or none, `sides` with a line from
    /// the center, and `walls`. A set of sides is a sum: 1 right, 2 up, 4 left, 8 down. In a kind with
    /// sprites, `objects` names those of the cell.
    #[func]
    fn get_marks(&self) -> VarArray {
        self.ask(AnyDraft::marks).iter().map(|row| to_variant(&Data::of(row))).collect()
    }

    /// The state that a board would draw at the start. It may be empty while the draft is not valid.
    #[func]
    fn get_state(&self) -> VarDictionary {
        self.ask(AnyDraft::view).map(|view| to_dictionary(&view)).unwrap_or_default()
    }

    /// Where a cell that a hint or a count names lies on the grid.
    #[func]
    fn get_cell_of(&self, cell: Vector2i) -> Vector2i {
        self.draft.as_ref().map_or(cell, |draft| to_vector(draft.locate(Cell::new(cell.x, cell.y))))
    }

    /// The level, or null if `get_problem` has something to say.
    #[func(rename = to_level)]
    fn level(&self) -> Option<Gd<PuzzleLevel>> {
        self.ask(|draft| draft.to_level().ok()).map(|level| PuzzleLevel::of(&level))
    }

    /// What keeps the draft from being a level, or an empty string.
    #[func]
    fn get_problem(&self) -> GString {
        let Some(draft) = &self.draft else { return self.error.message() };
        draft.to_level().err().map(|flaw| GString::from(&flaw.message)).unwrap_or_default()
    }

    /// Where the problem lies on the grid, or (-1, -1).
    #[func]
    fn get_problem_cell(&self) -> Vector2i {
        self.ask(|draft| draft.to_level().err()?.cell).map_or(Vector2i::new(-1, -1), to_vector)
    }

    /// Why the last call failed, or an empty string.
    #[func]
    fn get_error_message(&self) -> GString {
        self.error.message()
    }
}

impl PuzzleDraft {
    /// The draft in an object that GDScript passed.
    pub fn unwrap(object: Option<&Gd<Self>>) -> Result<AnyDraft, String> {
        let object = object.ok_or("the draft is null")?.bind();
        object.draft.clone().ok_or_else(|| object.error.message().to_string())
    }

    fn of(draft: Result<AnyDraft, impl std::fmt::Display>) -> Gd<Self> {
        let mut error = LastError::default();
        Gd::from_object(Self { draft: error.keep(draft), error })
    }

    fn ask<T: Default>(&self, question: impl FnOnce(&AnyDraft) -> T) -> T {
        self.draft.as_ref().map(question).unwrap_or_default()
    }

    fn edit(&mut self, change: impl FnOnce(&mut AnyDraft) -> Result<(), Error>) -> bool {
        self.draft.as_mut().and_then(|draft| self.error.keep(change(draft))).is_some()
    }
}
