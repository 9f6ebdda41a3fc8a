//! The pieces of a warehouse, for the editor and the level lab. All of it is optional.

use puzzlemill::lab::{LabGuide, Layout, Part, Thing};
use puzzlemill::{Cell, Direction, Editor, Mark, Piece, Setting};

use crate::rules::{Draft, Sokoban, Tile, Warehouse};
use crate::text;

/// Each symbol, with the piece that places it and the things that it stands for.
const SYMBOLS: [(char, &str, &[&str]); 7] = [
    (' ', "floor", &[]),
    ('#', "wall", &["wall"]),
    ('$', "box", &["box"]),
    ('.', "goal", &["goal"]),
    ('*', "box_on_goal", &["box", "goal"]),
    ('@', "keeper", &["keeper"]),
    ('+', "keeper_on_goal", &["goal", "keeper"]),
];

pub const EDITOR: Editor<Sokoban> = Editor {
    pieces: &[
        Piece::new("floor", "Plain floor.", &[]),
        Piece::new("wall", "A wall.", &[]),
        Piece::new("box", "A box.", &[]),
        Piece::new("goal", "Where a box belongs.", &[]),
        Piece::new("box_on_goal", "A box that is home.", &[]),
        Piece::new("keeper", "The player.", &[]),
        Piece::new("keeper_on_goal", "The player, on a goal.", &[]),
    ],
    options: &[
        Setting::int("width", (3, 100), 3, "The columns."),
        Setting::int("height", (3, 100), 3, "The rows."),
    ],
    sample: "######\n#    #\n#@$ .#\n#    #\n######",
    marks: |draft| Mark::rows(&symbols(draft), mark),
    option_values: |draft| size(&symbols(draft)).map(|side| side as u32).into(),
    set_option,
    place,
    locate: |cell| cell,
};

/// The rows, filled out to one length.
fn symbols(draft: &Draft) -> Vec<Vec<char>> {
    let width = draft.rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    draft.rows.iter().map(|row| format!("{row:width$}").chars().collect()).collect()
}

fn size(rows: &[Vec<char>]) -> [usize; 2] {
    [rows.first().map_or(0, Vec::len), rows.len()]
}

fn mark(&symbol: &char) -> Mark {
    let piece = SYMBOLS.iter().find(|(known, ..)| *known == symbol).map_or("floor", |it| it.1);
    Mark::new(symbol, if symbol == '#' { "#56607a" } else { "" }).of_piece(piece, &[])
}

fn set_option(draft: &mut Draft, name: &str, length: u32) {
    let mut rows = symbols(draft);
    let [width, height] = size(&rows);
    let [width, height] =
        if name == "width" { [length as usize, height] } else { [width, length as usize] };
    rows.resize(height, Vec::new());
    rows.iter_mut().for_each(|row| row.resize(width, ' '));
    draft.rows = rows.into_iter().map(String::from_iter).collect();
}

fn place(draft: &mut Draft, at: Cell, piece: &str, _: &[u32]) {
    let mut rows = symbols(draft);
    rows[at.y as usize][at.x as usize] =
        SYMBOLS.iter().find(|it| it.1 == piece).map_or(' ', |it| it.0);
    draft.rows = rows.into_iter().map(String::from_iter).collect();
}

/// Tells the lab that a box and its goal are two things, and that boxes are meant to move.
pub struct Lab;

impl LabGuide<Sokoban> for Lab {
    fn layout(&self, draft: &Draft) -> Option<Layout> {
        let things = |symbol: &char| {
            let names = SYMBOLS.iter().filter(|it| it.0 == *symbol).flat_map(|it| it.2);
            names.map(|&name| Thing::new(name, &[])).collect()
        };
        Some(text::grid(&draft.rows).ok()?.map(things))
    }

    fn redraw(&self, _: Draft, layout: &Layout) -> Option<Draft> {
        let symbol = |things: &Vec<Thing>| {
            let names = Vec::from_iter(things.iter().map(|thing| &*thing.piece));
            SYMBOLS.iter().find(|it| it.2 == names).map(|it| it.0)
        };
        let rows = layout.rows().map(|row| row.iter().map(symbol).collect());
        Some(Draft { rows: rows.collect::<Option<_>>()? })
    }

    fn parts(&self, _: &Warehouse, things: &[Thing]) -> Vec<Part> {
        let part = |thing: &Thing| match &*thing.piece {
            "wall" => Part::Wall,
            "keeper" => Part::Player,
            "box" => Part::Movable,
            _ => Part::Marker,
        };
        things.iter().map(part).collect()
    }

    /// A box in a corner never moves.
    fn stuck_cells(&self, Warehouse { tiles, start, .. }: &Warehouse) -> Vec<Cell> {
        let is_cornered = |cell: &Cell| {
            let is_wall = |side| tiles.get(cell.step(side)) == Some(&Tile::Wall);
            let [up, right, down, left] = Direction::ALL.map(is_wall);
            (up || down) && (left || right)
        };
        start.boxes.iter().map(|&at| tiles.cell(at.into())).filter(is_cornered).collect()
    }
}
