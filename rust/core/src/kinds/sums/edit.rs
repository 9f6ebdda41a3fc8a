//! The pieces of a world, for editors.

use super::Sums;
use super::pieces::{Floor, Object, Sign};
use super::rules::{Draft, LONGEST_SIDE, Puzzle, State};
use super::square::Square;
use crate::basics::{Cell, Data, Grid};
use crate::model::draft::editor::{cell_mut, resize, size_of, size_options};
use crate::model::{Editor, Mark, Piece, Setting};

const VALUE: &[Setting] = &[Setting::int("value", (0, 99), 1, "The number.")];
/// In the order of [`Sign::ALL`].
const SIGN: &[Setting] = &[Setting::choice("sign", &["x", "/", "+", "-"], 2, "The sign.")];

pub(super) const EDITOR: Editor<Sums> = Editor {
    pieces: &[
        Piece::new("wall", "A wall.", &[]),
        Piece::new("floor", "Plain floor with nothing on it.", &[]),
        Piece::new("player", "Moves the robot here.", &[]),
        Piece::new("number", "A number box.", VALUE),
        Piece::new("sign", "A sign box.", SIGN),
        Piece::new("lock", "A lock that its number opens.", VALUE),
        Piece::new("blocker", "Floor that boxes cannot cross.", &[]),
        Piece::new("flag", "A checkpoint.", &[]),
        Piece::new("exit", "The way out.", &[]),
    ],
    options: &size_options(64),
    sample: ". . . . . # #\n@ 1 . + 2 [3] !\n. . . . . # #",
    marks: |draft| Mark::rows(&draft.cells, mark),
    option_values: |draft| size_of(&draft.cells).to_vec(),
    set_option: |draft, side, length| resize(&mut draft.cells, side, length, Square::default()),
    place,
    locate: |cell| cell,
};

fn mark(square: &Square) -> Mark {
    let (color, piece, value) = match (square.object(), square.floor()) {
        _ if square.has_player() => ("#7fd8f2", "player", None),
        (Object::Wall, _) => return Mark::new("", "#56607a").of_piece("wall", &[]),
        (Object::Number(number), _) => ("#f7e2b0", "number", Some(number.into())),
        (Object::Sign(sign), _) => ("#f5977a", "sign", Some(sign as u32)),
        (Object::Lock(number), _) => ("#f2c13d", "lock", Some(number.into())),
        (Object::Empty, Floor::Plain) => return Mark::default().of_piece("floor", &[]),
        (Object::Empty, Floor::Blocker) => ("#9aa3b8", "blocker", None),
        (Object::Empty, Floor::Flag) => ("#c79bf2", "flag", None),
        (Object::Empty, Floor::Exit) => ("#74d98f", "exit", None),
    };
    Mark::new(square, color).of_piece(piece, value.as_slice())
}

fn place(draft: &mut Draft, at: Cell, piece: &str, values: &[u32]) {
    if piece == "player" {
        let old = draft.cells.iter_mut().flatten().filter(|square| square.has_player());
        for square in old {
            *square = Square::new(Object::Empty, square.floor());
        }
    }
    let Some(square) = cell_mut(&mut draft.cells, at) else { return };
    let on_floor = |object| Square::new(object, square.floor());
    let bare = |floor| Square::new(Object::Empty, floor);
    *square = match piece {
        "wall" => Square::WALL,
        "player" => Square::player(square.floor()),
        "number" => on_floor(Object::Number(values[0] as u8)),
        "sign" => on_floor(Object::Sign(Sign::ALL[values[0] as usize])),
        "lock" => on_floor(Object::Lock(values[0] as u8)),
        "blocker" => bare(Floor::Blocker),
        "flag" => bare(Floor::Flag),
        "exit" => bare(Floor::Exit),
        _ => bare(Floor::Plain),
    };
}

/// A world can be drawn with an equation that would fire, or with no player, who is then far off it.
pub(super) fn view(draft: Draft) -> Option<Data> {
    const NOWHERE: Cell = Cell::new(-1000, -1000);
    let squares = Grid::from_rows(draft.cells, LONGEST_SIDE).ok()?;
    let player = squares.iter().find(|(_, square)| square.has_player());
    let player = player.map_or(NOWHERE, |(cell, _)| cell);
    let start = State { objects: squares.map(|square| square.object()), player };
    let puzzle = Puzzle { floor: squares.map(|square| square.floor()), start };
    Some(Data::of(&puzzle.view(&puzzle.start)))
}
