//! The pieces of a garden, for editors.

use super::Pipes;
use super::rules::{Draft, LONGEST_SIDE, Puzzle};
use super::tile::{Arms, Color, Device, IDLE_CRYSTAL, SIDES, Tile};
use crate::basics::{Cell, Data, Direction, Grid};
use crate::model::draft::editor::{cell_mut, resize, size_of, size_options};
use crate::model::{Editor, Mark, Piece, Setting};

const NAMES: &[&str] = &["yellow", "red", "blue", "green", "purple", "white"];
const SHADES: [&str; 6] = ["#ffd45e", "#ff6b6b", "#5cb3ff", "#6fdc8c", "#c08bff", "#f4f4ff"];
const SHAPES: &[&str] = &["end", "straight", "bend", "tee", "cross"];
/// Each has an arm to the left, which is where a new device has its inlet.
const SHAPE_ARMS: [u8; 5] = [4, 5, 6, 14, 15];

const fn color(name: &'static str, default: usize, help: &'static str) -> Setting {
    Setting::choice(name, NAMES, default, help)
}

pub(super) const EDITOR: Editor<Pipes> = Editor {
    pieces: &[
        Piece::new("turn", "Turns the tile clockwise.", &[]),
        Piece::new("pipe", "A plain tile.", &[Setting::choice("shape", SHAPES, 2, "Its arms.")]),
        Piece::new("lantern", "Puts a lantern on the tile.", &[color("color", 0, "Its light.")]),
        Piece::new("flower", "An end that asks for a color.", &[color("color", 1, "Its wish.")]),
        Piece::new(
            "crystal",
            "Changes the light's color. It keeps the shape of a tile with two arms.",
            &[color("input", 0, "What it takes."), color("output", 1, "What it sends.")],
        ),
        Piece::new(
            "prism",
            "Splits white light.",
            &[color("first", 1, "Clockwise from the inlet."), color("second", 2, "The other.")],
        ),
        Piece::new("wall_right", "Adds or removes a wall on the tile's right.", &[]),
        Piece::new("wall_below", "Adds or removes a wall below the tile.", &[]),
        Piece::new("lock", "Locks or unlocks the tile.", &[]),
    ],
    options: &[
        size_options(256)[0],
        size_options(256)[1],
        Setting::bool("wrap", false, "Whether opposite edges meet."),
        Setting::bool("tip", false, "Whether the board keeps its tip on screen."),
    ],
    sample: "3x2:2568ac",
    marks: |draft| Mark::rows(&draft.tiles, mark),
    option_values: |draft| [size_of(&draft.tiles), [draft.wrap.into(), draft.tip.into()]].concat(),
    set_option,
    place,
    locate: |cell| cell,
};

fn mark(tile: &Tile) -> Mark {
    let letter = |color: Color| &NAMES[color as usize][..1];
    let arrow = |inlet: Direction| ['↓', '←', '↑', '→'][inlet as usize];
    let (text, piece, colors) = match tile.device {
        Some(Device::Lantern { color }) => ("@".to_owned(), "lantern", vec![color]),
        Some(Device::Flower { color }) => ("*".to_owned(), "flower", vec![color]),
        Some(Device::Crystal { inlet, input, output }) => (
            format!("{}{}{}", letter(input), arrow(inlet), letter(output)),
            "crystal",
            vec![input, output],
        ),
        Some(Device::Prism { inlet, outputs: [first, second] }) => (
            format!("{}{}{}", arrow(inlet), letter(first), letter(second)),
            "prism",
            vec![first, second],
        ),
        None => (String::new(), "pipe", vec![]),
    };
    let is_shape = |&arms: &u8| (0..4).any(|turns| Arms(arms).turned(turns) == tile.arms);
    let shape = SHAPE_ARMS.iter().position(is_shape).filter(|_| colors.is_empty());
    let values: Vec<u32> =
        colors.iter().map(|&color| color as usize).chain(shape).map(|value| value as u32).collect();
    let shade = colors.last().map_or("", |&color| SHADES[color as usize]);
    let mut mark =
        Mark::new(text + if tile.locked { "!" } else { "" }, shade).of_piece(piece, &values);
    (mark.sides, mark.walls) =
        (tile.arms.0, u8::from(tile.wall_right) | u8::from(tile.wall_below) << 3);
    mark
}

fn set_option(draft: &mut Draft, name: &str, value: u32) {
    match name {
        "wrap" => draft.wrap = value != 0,
        "tip" => draft.tip = value != 0,
        side => resize(&mut draft.tiles, side, value, Tile { arms: Arms(4), ..Tile::default() }),
    }
}

fn place(draft: &mut Draft, at: Cell, piece: &str, values: &[u32]) {
    let Some(tile) = cell_mut(&mut draft.tiles, at) else { return };
    let color = |field: usize| Color::ALL[values[field] as usize];
    // The tile keeps its arms if the device fits them.
    let fitted = |count: u32, fresh: u8| {
        let arms = if tile.arms.count() == count { tile.arms } else { Arms(fresh) };
        let sides = Direction::ALL.into_iter().rev().filter(|&side| arms.points(side));
        // Placing it again moves the inlet on to the next arm.
        let old = tile.inlet().map(|side| SIDES[side]);
        let mut after = sides.clone().skip_while(|&side| Some(side) != old).skip(1).chain(sides);
        (arms, after.next().unwrap_or(Direction::Left))
    };
    (tile.arms, tile.device) = match piece {
        "pipe" => (Arms(SHAPE_ARMS[values[0] as usize]), None),
        "lantern" => (tile.arms, Some(Device::Lantern { color: color(0) })),
        "flower" => (fitted(1, 4).0, Some(Device::Flower { color: color(0) })),
        "crystal" => {
            let (arms, inlet) = fitted(2, 5);
            (arms, Some(Device::Crystal { inlet, input: color(0), output: color(1) }))
        }
        "prism" => {
            let (arms, inlet) = fitted(3, 14);
            (arms, Some(Device::Prism { inlet, outputs: [color(0), color(1)] }))
        }
        "wall_right" => return tile.wall_right ^= true,
        "wall_below" => return tile.wall_below ^= true,
        "lock" => return tile.locked ^= true,
        _ => return *tile = tile.turned(1),
    };
}

/// A garden can be drawn with no lantern, or with a crystal that changes nothing.
pub(super) fn view(mut draft: Draft) -> Option<Data> {
    let tiles = Grid::from_rows(std::mem::take(&mut draft.tiles), LONGEST_SIDE).ok()?;
    let fits = |tile: &Tile| tile.problem().is_none_or(|problem| problem == IDLE_CRYSTAL);
    let puzzle = tiles.values().iter().all(fits).then(|| Puzzle::unchecked(draft, tiles))?;
    Some(Data::of(&super::view::view(&puzzle, &puzzle.start())))
}
