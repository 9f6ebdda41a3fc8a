//! Editing a puzzle of any kind by hand.

pub(crate) mod editor;

pub use editor::{DraftPiece, Editor, Mark, Piece};

use crate::basics::text::{self, Token};
use crate::basics::{Cell, Data, Error, Flaw};
use crate::model::lab::Symmetry;
use crate::model::{AnyKind, Kind, Level, Setting, Value};

/// A puzzle of any kind that need not be valid yet.
///
/// ```
/// use puzzlemill::{AnyDraft, Cell, Registry, Value};
///
/// let mut draft = AnyDraft::new(Registry::standard().kind("sums")?)?;
/// assert!(draft.to_level().is_ok());
/// draft.place(Cell::new(0, 0), "number", &[("value", Value::Int(7))])?;
/// assert_eq!(draft.marks()[0][0].text, "7");
/// # Ok::<(), puzzlemill::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct AnyDraft {
    kind: AnyKind,
    /// It always parses as the kind's `Draft`.
    pub(super) data: Data,
}

/// What an [`Editor`] says of itself and of one draft.
#[derive(Default)]
pub(crate) struct Sketch {
    pieces: &'static [Piece],
    draft_pieces: Vec<DraftPiece>,
    options: &'static [Setting],
    option_values: Vec<u32>,
    marks: Vec<Vec<Mark>>,
    locate: Option<fn(Cell) -> Cell>,
}

pub(crate) enum Edit<'a> {
    Place(Cell, &'a str, &'a [u32]),
    SetOption(&'a str, u32),
}

impl AnyDraft {
    /// A small puzzle to start from, if the kind has an [`Editor`].
    pub fn new(kind: AnyKind) -> Result<Self, Error> {
        let problem = "describes no pieces; edit its text form instead";
        let sample = kind.0.sample().ok_or(Error::Unsupported { kind: kind.name(), problem })?;
        Ok(Self::from_level(&kind.read_one(sample)?))
    }

    /// The draft of a level's puzzle.
    pub fn from_level(level: &Level) -> Self {
        Self { kind: level.kind(), data: level.puzzle() }
    }

    /// Reads what [`to_json`](Self::to_json) wrote.
    pub fn from_json(kind: AnyKind, json: &str) -> Result<Self, Error> {
        Ok(Self { kind, data: kind.0.read_draft(Token::whole(&text::clean_json(json)))? })
    }

    /// The draft in the form of a level's `puzzle`.
    pub fn to_json(&self) -> String {
        self.data.to_string()
    }

    /// The kind of puzzle.
    pub fn kind(&self) -> AnyKind {
        self.kind
    }

    /// The level, or what keeps the draft from being one, with its cell on the grid.
    pub fn to_level(&self) -> Result<Level, Flaw> {
        self.kind.0.parse_draft(Token::whole(&self.to_json())).map_err(|flaw| Flaw {
            place: None,
            cell: flaw.cell.map(|cell| self.locate(cell)),
            ..flaw
        })
    }

    /// What can be placed in every puzzle of the kind.
    pub fn pieces(&self) -> &'static [Piece] {
        self.sketch().pieces
    }

    /// What can be placed here: the kind's pieces, and then this puzzle's own. It is empty if the kind
    /// has no [`Editor`].
    pub fn all_pieces(&self) -> Vec<DraftPiece> {
        let Sketch { pieces, draft_pieces, .. } = self.sketch();
        pieces.iter().map(DraftPiece::from).chain(draft_pieces).collect()
    }

    /// The state that a board would draw at the start. A draft that is not valid may have none.
    pub fn view(&self) -> Option<Data> {
        self.kind.0.draft_view(&self.data)
    }

    /// Each option with its value.
    pub fn options(&self) -> Vec<(&'static Setting, Value<'static>)> {
        let Sketch { options, option_values, .. } = self.sketch();
        options
            .iter()
            .zip(option_values)
            .map(|(option, value)| (option, shown(option, value)))
            .collect()
    }

    /// The grid, in rows of one length.
    pub fn marks(&self) -> Vec<Vec<Mark>> {
        let mut marks = self.sketch().marks;
        let [width, _] = editor::size_of(&marks);
        for row in marks.iter_mut() {
            row.resize(width as usize, Mark::default());
        }
        marks
    }

    /// The one of the kind's [`pieces`](Self::pieces) that would put in a cell what is there now, with
    /// its values.
    pub fn piece_at(&self, at: Cell) -> Option<(&'static Piece, Vec<Value<'static>>)> {
        let (found, values) = self.any_piece_at(at)?;
        Some((self.pieces().iter().find(|piece| piece.name == found.name)?, values))
    }

    /// The same among [`all_pieces`](Self::all_pieces).
    pub fn any_piece_at(&self, at: Cell) -> Option<(DraftPiece, Vec<Value<'static>>)> {
        let (name, values) = editor::cell_mut(&mut self.marks(), at)?.piece.take()?;
        let piece = self.all_pieces().into_iter().find(|piece| piece.name == name)?;
        let values = piece.fields.iter().zip(values).map(|(field, of)| shown(field, of)).collect();
        Some((piece, values))
    }

    /// Where a cell that a hint names lies on the grid.
    pub fn locate(&self, cell: Cell) -> Cell {
        self.sketch().locate.map_or(cell, |locate| locate(cell))
    }

    /// Changes one option.
    pub fn set_option(&mut self, name: &str, value: Value<'_>) -> Result<(), Error> {
        let options = self.sketch().options;
        let value = options[position("option", options, name)?].check(value)?;
        self.edit(&Edit::SetOption(name, value));
        Ok(())
    }

    /// Places a piece. Fields that `values` leaves out have their defaults.
    pub fn place(
        &mut self,
        at: Cell,
        name: &str,
        values: &[(&str, Value<'_>)],
    ) -> Result<(), Error> {
        let pieces = self.all_pieces();
        let piece = pieces.iter().find(|piece| piece.name == name);
        let fields = piece.ok_or_else(|| self.unknown_piece(name))?.fields;
        let mut stored: Vec<u32> = fields.iter().map(|field| field.stored_default).collect();
        for &(name, value) in values {
            let index = position("field", fields, name)?;
            stored[index] = fields[index].check(value)?;
        }
        if editor::cell_mut(&mut self.marks(), at).is_none() {
            return Err(Flaw::new("this is not on the grid").in_cell(at).into());
        }
        self.edit(&Edit::Place(at, name, &stored));
        Ok(())
    }

    /// Turns or mirrors the whole puzzle. That can change how it plays, as where things fall.
    pub fn turn(&mut self, symmetry: Symmetry) -> Result<(), Error> {
        let problem = "cannot turn or mirror this puzzle";
        let turned = self.kind.0.turn_draft(&self.data, symmetry);
        self.data = turned.ok_or(Error::Unsupported { kind: self.kind.name(), problem })?;
        Ok(())
    }

    fn unknown_piece(&self, name: &str) -> Error {
        let Sketch { pieces, draft_pieces, .. } = self.sketch();
        let of_kind = pieces.iter().map(|piece| piece.name);
        if draft_pieces.is_empty() {
            return Error::unknown("piece", name, of_kind);
        }
        let known = Vec::from_iter(self.all_pieces().into_iter().map(|piece| piece.name)).join(" ");
        Flaw::new(format!("this puzzle has no piece called {name:?}; choose from {known}")).into()
    }

    fn sketch(&self) -> Sketch {
        self.kind.0.sketch(&self.data).unwrap_or_default()
    }

    fn edit(&mut self, edit: &Edit<'_>) {
        if let Some(edited) = self.kind.0.edit(&self.data, edit) {
            self.data = edited;
        }
    }
}

pub(crate) fn sketch<K: Kind>(draft: &Data) -> Option<Sketch> {
    let (editor, draft) = (K::EDITOR?, draft.parse().ok()?);
    Some(Sketch {
        pieces: editor.pieces,
        draft_pieces: K::draft_pieces(&draft),
        options: editor.options,
        option_values: (editor.option_values)(&draft),
        marks: (editor.marks)(&draft),
        locate: Some(editor.locate),
    })
}

pub(crate) fn edit<K: Kind>(draft: &Data, edit: &Edit<'_>) -> Option<Data> {
    let (editor, mut draft) = (K::EDITOR?, draft.parse().ok()?);
    match *edit {
        Edit::Place(at, piece, values) => (editor.place)(&mut draft, at, piece, values),
        Edit::SetOption(name, value) => (editor.set_option)(&mut draft, name, value),
    }
    Some(Data::of(&draft))
}

fn position(sort: &'static str, among: &[Setting], name: &str) -> Result<usize, Error> {
    let found = among.iter().position(|setting| setting.name == name);
    found.ok_or_else(|| Error::unknown(sort, name, among.iter().map(|setting| setting.name)))
}

/// A draft may hold a number that is out of range.
fn shown(setting: &Setting, stored: u32) -> Value<'static> {
    setting.domain.decode(stored).unwrap_or(Value::Int(stored.into()))
}
