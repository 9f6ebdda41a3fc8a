//! What a flood board is, and what a fill does.

use serde::{Deserialize, Serialize};

use super::blobs::{self, Blobs, COLORS, HOLE};
use super::phrases;
use crate::basics::bits::ones;
use crate::basics::{Cell, Flaw, Grid, Reason, reason};

pub(super) const LONGEST_SIDE: usize = 64;

/// Which blobs may be filled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// Any.
    #[default]
    Free,
    /// Only the one at the top left.
    Corner,
}

/// A board that need not be valid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Draft {
    /// Which blobs may be filled.
    #[serde(default)]
    pub mode: Mode,
    /// The most moves, if there is a limit.
    pub limit: Option<u32>,
    /// The rows of colors from 0 to 9, with nothing for a hole.
    pub cells: Vec<Vec<Option<u8>>>,
}

/// A valid board.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(super) mode: Mode,
    pub(super) limit: Option<u32>,
    pub(super) cells: Grid<u8>,
    /// The colors that it began with, a bit for each.
    palette: u16,
}

/// The colors now, and the moves made.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(super) cells: Grid<u8>,
    moves: u32,
}

/// A fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[serde(expecting = "a command with a `type`")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Command {
    /// Gives the blob that holds a cell another color.
    Fill { at: Cell, color: u8 },
}

/// What a fill did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Event {
    /// These cells changed color. They are in order of their distance from `at` through the blob.
    #[non_exhaustive]
    Filled { at: Cell, color: u8, old_color: u8, cells: Vec<Cell> },
    /// That was the last blob of its color.
    #[non_exhaustive]
    ColorRemoved { color: u8 },
}

impl State {
    pub(super) fn is_solved(&self) -> bool {
        blobs::palette(&self.cells).is_power_of_two()
    }
}

impl Puzzle {
    pub(super) fn new(draft: Draft) -> Result<Self, Flaw> {
        let cells = Grid::from_rows(draft.cells, LONGEST_SIDE)?;
        if let Some((cell, _)) = cells.iter().find(|(_, color)| **color >= Some(COLORS as u8)) {
            return Err(Flaw::new("a color is from 0 to 9").in_cell(cell));
        }
        Self::of_cells(cells.map(|color| color.unwrap_or(HOLE)), draft.mode, draft.limit)
    }

    pub(super) fn of_cells(cells: Grid<u8>, mode: Mode, limit: Option<u32>) -> Result<Self, Flaw> {
        let first = cells.values().iter().position(|&color| color != HOLE);
        let first = first.ok_or_else(|| Flaw::new("the board has only holes"))?;
        if mode == Mode::Corner && first != 0 {
            return Err(Flaw::new("in corner mode the top left cell cannot be a hole")
                .in_cell(Cell::new(0, 0)));
        }
        let mut is_seen = vec![false; cells.area()];
        blobs::spread(&cells, first, &mut is_seen, |color| color != HOLE);
        if let Some(island) = (0..cells.area()).find(|&cell| cells[cell] != HOLE && !is_seen[cell])
        {
            let message = format!(
                "this cell is on an island: holes cut it off from the cell {}",
                cells.cell(first)
            );
            return Err(Flaw::new(message).in_cell(cells.cell(island)));
        }
        Ok(Self::unchecked(cells, mode, limit))
    }

    pub(super) fn unchecked(cells: Grid<u8>, mode: Mode, limit: Option<u32>) -> Self {
        Self { mode, limit, palette: blobs::palette(&cells), cells }
    }

    pub(super) fn draft(&self) -> Draft {
        Draft { mode: self.mode, limit: self.limit, cells: with_holes(&self.cells).to_rows() }
    }

    pub(super) fn start(&self) -> State {
        State { cells: self.cells.clone(), moves: 0 }
    }

    pub(super) fn moves_left(&self, state: &State) -> Option<u32> {
        self.limit.map(|limit| limit - state.moves)
    }

    pub(super) fn colors(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        ones(self.palette.into()).map(|color| color as u8)
    }

    pub(super) fn fill(&self, blobs: &Blobs, blob: usize, color: u8) -> Command {
        Command::Fill { at: self.cells.cell(blobs.list[blob].first_cell), color }
    }

    pub(super) fn apply(
        &self,
        state: &mut State,
        Command::Fill { at, color }: Command,
    ) -> Result<Vec<Event>, Reason> {
        let start = state.cells.locate(at)?;
        let old_color = state.cells[start];
        if state.is_solved() {
            return Err(reason::SOLVED.into());
        }
        if self.moves_left(state) == Some(0) {
            return Err(phrases::NO_MOVES_LEFT.into());
        }
        if old_color == HOLE {
            return Err(phrases::HOLE.with("at", at));
        }
        if self.colors().all(|known| known != color) {
            return Err(phrases::NO_SUCH_COLOR.with("color", color));
        }
        let blob =
            blobs::spread(&state.cells, start, &mut vec![false; state.cells.area()], |other| {
                other == old_color
            });
        if self.mode == Mode::Corner && !blob.contains(&0) {
            return Err(phrases::NOT_CORNER.with("at", at));
        }
        if color == old_color {
            return Err(phrases::SAME_COLOR.with("at", at).with("color", color));
        }

        for &cell in blob.iter() {
            state.cells[cell] = color;
        }
        state.moves += 1;
        let cells = blob.iter().map(|&cell| state.cells.cell(cell)).collect();
        let removed = (!state.cells.values().contains(&old_color))
            .then_some(Event::ColorRemoved { color: old_color });
        Ok([Event::Filled { at, color, old_color, cells }].into_iter().chain(removed).collect())
    }

    pub(super) fn view(&self, state: &State) -> impl Serialize + use<> {
        #[derive(Serialize)]
        struct View {
            width: usize,
            height: usize,
            mode: Mode,
            cells: Grid<Option<u8>>,
            blobs: Grid<Option<u16>>,
            palette: Vec<u8>,
            colors_left: Vec<usize>,
            limit: Option<u32>,
            moves_left: Option<u32>,
        }
        View {
            width: self.cells.width(),
            height: self.cells.height(),
            mode: self.mode,
            cells: with_holes(&state.cells),
            blobs: Grid::new(self.cells.width(), Blobs::of(&state.cells).of_cell),
            palette: self.colors().collect(),
            colors_left: ones(blobs::palette(&state.cells).into()).collect(),
            limit: self.limit,
            moves_left: self.moves_left(state),
        }
    }
}

fn with_holes(cells: &Grid<u8>) -> Grid<Option<u8>> {
    cells.map(|&color| (color != HOLE).then_some(color))
}
