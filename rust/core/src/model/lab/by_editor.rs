//! The layout that any kind's [`Editor`](crate::Editor) makes.

use super::layout::{Layout, Part, Thing};
use crate::basics::Grid;
use crate::model::draft::editor::size_of;
use crate::model::{Kind, Mark, Piece};

/// The pieces whose names say what they are for.
const FLOOR: &str = "floor";
const WALL: &str = "wall";
const PLAYER: &str = "player";

pub(super) fn layout<K: Kind>(draft: &K::Draft) -> Option<Layout> {
    let mut rows = (K::EDITOR?.marks)(draft);
    let [width, _] = size_of(&rows);
    for row in &mut rows {
        row.resize(width as usize, Mark::default());
    }
    let things = |mark: Mark| {
        let piece = mark.piece.filter(|(name, _)| name != FLOOR);
        Vec::from_iter(piece.map(|(piece, values)| Thing { piece, values }))
    };
    let cells = rows.into_iter().flatten().map(things);
    (width > 0).then(|| Grid::new(width as usize, cells.collect()))
}

pub(super) fn redraw<K: Kind>(mut draft: K::Draft, wanted: &Layout) -> Option<K::Draft> {
    let editor = K::EDITOR?;
    let mut old = layout::<K>(&draft)?;
    let fits = |old: &Layout| old.width() == wanted.width() && old.area() == wanted.area();
    if !fits(&old) {
        for (side, length) in [("width", wanted.width()), ("height", wanted.height())] {
            editor.options.iter().find(|option| option.name == side)?;
            (editor.set_option)(&mut draft, side, length as u32);
        }
        old = layout::<K>(&draft).filter(fits)?;
    }
    let changes = wanted.iter().filter(|&(cell, things)| old[cell] != *things);
    for (cell, things) in changes {
        if has_floor::<K>() {
            (editor.place)(&mut draft, cell, FLOOR, &[]);
        }
        for thing in things {
            (editor.place)(&mut draft, cell, &thing.piece, &thing.values);
        }
    }
    // Placing is the kind's own code, and need not give what was asked for.
    (layout::<K>(&draft)? == *wanted).then_some(draft)
}

fn has_floor<K: Kind>() -> bool {
    let is_floor = |piece: &Piece| piece.name == FLOOR && piece.fields.is_empty();
    K::EDITOR.is_some_and(|editor| editor.pieces.iter().any(is_floor))
}

pub(super) fn part<K: Kind>(thing: &Thing) -> Part {
    match &*thing.piece {
        WALL => Part::Wall,
        PLAYER => Part::Player,
        _ if has_floor::<K>() => Part::Marker,
        _ => Part::Tile,
    }
}
