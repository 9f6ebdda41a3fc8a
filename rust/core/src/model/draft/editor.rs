//! How a kind describes its editable pieces.

use std::borrow::Cow;

use serde::Serialize;

use crate::basics::Cell;
use crate::model::{Kind, Setting};

/// All that an editor needs to know of a kind. A draft is shown as a grid, on which pieces are placed.
///
/// Values reach these functions checked, as [`Settings::number`](crate::Settings::number) gives them. A
/// draft may have any shape that its JSON allows, such as rows of different lengths.
#[allow(clippy::type_complexity)]
pub struct Editor<K: Kind> {
    /// What can be placed in every puzzle. [`Kind::draft_pieces`] adds those of one puzzle.
    pub pieces: &'static [Piece],
    /// What holds for the whole puzzle, such as its size.
    pub options: &'static [Setting],
    /// A small puzzle to start from, in the text form.
    pub sample: &'static str,
    /// The rows of the grid.
    pub marks: fn(&K::Draft) -> Vec<Vec<Mark>>,
    /// The value of each option.
    pub option_values: fn(&K::Draft) -> Vec<u32>,
    /// Changes the option with this name.
    pub set_option: fn(&mut K::Draft, &str, u32),
    /// Places the piece with this name, with a value for each of its fields. The cell is on the grid.
    pub place: fn(&mut K::Draft, Cell, &str, &[u32]),
    /// Where a cell that a hint or a flaw names lies on the grid.
    pub locate: fn(Cell) -> Cell,
}

/// Something that an editor can do to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Piece {
    /// Its name, in `snake_case`.
    pub name: &'static str,
    /// One line that says what it does.
    pub help: &'static str,
    /// What must be chosen, such as a color.
    pub fields: &'static [Setting],
}

impl Piece {
    /// A piece with these fields.
    pub const fn new(name: &'static str, help: &'static str, fields: &'static [Setting]) -> Self {
        Self { name, help, fields }
    }
}

/// A piece that can be placed in one draft: one of its kind's, or one that the puzzle itself defines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DraftPiece {
    /// The name by which it is placed.
    pub name: String,
    /// A few words for people.
    pub label: String,
    /// One line that says what it does.
    pub help: String,
    /// What must be chosen, such as a color.
    pub fields: &'static [Setting],
    /// How it looks, if that is the same wherever it is placed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<Mark>,
}

impl DraftPiece {
    /// A piece with no fields.
    pub fn new(name: String, label: String, help: String, mark: Mark) -> Self {
        Self { name, label, help, fields: &[], mark: Some(mark) }
    }
}

impl From<&Piece> for DraftPiece {
    fn from(&Piece { name, help, fields }: &Piece) -> Self {
        let label = name.replace('_', " ");
        Self { name: name.to_owned(), label, help: help.to_owned(), fields, mark: None }
    }
}

/// A plain picture of one cell, which can be drawn however faulty the draft is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Mark {
    /// A few characters.
    pub text: String,
    /// Like `#ff8800`, or nothing.
    pub color: &'static str,
    /// Lines from the center, as a sum of 1 for right, 2 for up, 4 for left and 8 for down.
    pub sides: u8,
    /// Thick borders, as the same sum.
    pub walls: u8,
    /// The names of the sprites that show it, lowest first, if the level's assets have sprites.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub objects: Vec<String>,
    #[serde(skip)]
    pub(crate) piece: Option<(Cow<'static, str>, Vec<u32>)>,
}

impl Mark {
    /// A text on a color.
    pub fn new(text: impl ToString, color: &'static str) -> Self {
        Self { text: text.to_string(), color, ..Self::default() }
    }

    /// Says which piece, with which values, puts this in a cell.
    pub fn of_piece(self, name: &'static str, values: &[u32]) -> Self {
        Self { piece: Some((name.into(), values.to_vec())), ..self }
    }

    /// Says which of [`Kind::draft_pieces`] puts this in a cell.
    pub fn of_draft_piece(self, name: String) -> Self {
        Self { piece: Some((name.into(), Vec::new())), ..self }
    }

    /// The marks of a kind whose draft is rows of cells.
    pub fn rows<T>(rows: &[Vec<T>], mark: impl Fn(&T) -> Self) -> Vec<Vec<Self>> {
        rows.iter().map(|row| row.iter().map(&mark).collect()).collect()
    }
}

/// The `width` and `height` of rows of cells.
pub(crate) fn size_of<T>(rows: &[Vec<T>]) -> [u32; 2] {
    [rows.iter().map(Vec::len).max().unwrap_or(0) as u32, rows.len() as u32]
}

/// Sets the option `width` or `height` of rows of cells.
pub(crate) fn resize<T: Clone>(rows: &mut Vec<Vec<T>>, option: &str, length: u32, blank: T) {
    let [width, height] = size_of(rows);
    let [width, height] = if option == "width" { [length, height] } else { [width, length] };
    rows.resize(height.max(1) as usize, Vec::new());
    for row in rows.iter_mut() {
        row.resize(width.max(1) as usize, blank.clone());
    }
}

pub(crate) fn cell_mut<T>(rows: &mut [Vec<T>], at: Cell) -> Option<&mut T> {
    rows.get_mut(at.y as usize)?.get_mut(at.x as usize)
}

/// The options `width` and `height`.
pub(crate) const fn size_options(longest_side: u32) -> [Setting; 2] {
    [
        Setting::int("width", (1, longest_side), 1, "The columns."),
        Setting::int("height", (1, longest_side), 1, "The rows."),
    ]
}
