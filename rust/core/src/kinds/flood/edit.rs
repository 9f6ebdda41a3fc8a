//! The pieces of a board, for editors.

use super::Flood;
use super::blobs::HOLE;
use super::rules::{Draft, LONGEST_SIDE, Mode, Puzzle};
use crate::basics::{Cell, Data, Grid};
use crate::model::draft::editor::{cell_mut, resize, size_of, size_options};
use crate::model::{Editor, Mark, Piece, Setting};

const COLORS: [&str; 10] = [
    "#ff5d6c", "#ffd23f", "#3d9bff", "#3fd68c", "#9558ee", "#ff9433", "#86ecf5", "#ffa8dc",
    "#96603f", "#eeeae0",
];

pub(super) const EDITOR: Editor<Flood> = Editor {
    pieces: &[
        Piece::new("color", "Paints the cell.", &[Setting::int("color", (0, 9), 0, "The color.")]),
        Piece::new("hole", "Takes the cell away.", &[]),
    ],
    options: &[
        size_options(64)[0],
        size_options(64)[1],
        Setting::int("limit", (0, 999), 0, "The most moves, or 0 for no limit."),
        Setting::choice("mode", &["free", "corner"], 0, "Whether any blob may be filled."),
    ],
    sample: "000000\n011110\n012210\n012210\n011110\n000000",
    marks: |draft| Mark::rows(&draft.cells, mark),
    option_values: |draft| {
        [size_of(&draft.cells), [draft.limit.unwrap_or(0), draft.mode as u32]].concat()
    },
    set_option,
    place,
    locate: |cell| cell,
};

fn mark(cell: &Option<u8>) -> Mark {
    let Some(color) = *cell else { return Mark::default().of_piece("hole", &[]) };
    let shade = COLORS.get(usize::from(color)).unwrap_or(&"");
    Mark::new(color, shade).of_piece("color", &[color.into()])
}

fn set_option(draft: &mut Draft, name: &str, value: u32) {
    match name {
        "limit" => draft.limit = (value > 0).then_some(value),
        "mode" => draft.mode = [Mode::Free, Mode::Corner][value as usize],
        side => resize(&mut draft.cells, side, value, Some(0)),
    }
}

fn place(draft: &mut Draft, at: Cell, _: &str, values: &[u32]) {
    if let Some(cell) = cell_mut(&mut draft.cells, at) {
        *cell = values.first().map(|&color| color as u8);
    }
}

/// Islands can be drawn, though not played.
pub(super) fn view(draft: Draft) -> Option<Data> {
    let cells = Grid::from_rows(draft.cells, LONGEST_SIDE).ok()?;
    let cells =
        cells.map(|color| color.filter(|&it| usize::from(it) < COLORS.len()).unwrap_or(HOLE));
    let puzzle = Puzzle::unchecked(cells, draft.mode, draft.limit);
    Some(Data::of(&puzzle.view(&puzzle.start())))
}
