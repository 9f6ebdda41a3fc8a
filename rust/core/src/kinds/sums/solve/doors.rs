//! Parts a crowded world that has locks between its rooms, but no flags.
//!
//! A flag only keeps boxes from crossing, so whatever wins with more flags wins without them. The reverse
//! is not so, since a key may have to be carried from one room to the next.

use crate::basics::grid::breadth_first;
use crate::kinds::sums::pieces::{Floor, Object};
use crate::kinds::sums::rules::Puzzle;

/// The most boxes between flags that are planned for all at once.
const MOST_BOXES: usize = 20;
/// With fewer boxes than this, the space behind a lock is a passage and not a room.
const ROOM_BOXES: usize = 3;

/// The world with a flag just inside each room that is entered by a lock. None if it needs none.
pub fn with_flags_at_doors(puzzle: &Puzzle) -> Option<Puzzle> {
    let (floor, objects) = (&puzzle.floor, &puzzle.start.objects);
    let is_lock = |cell: usize| matches!(objects[cell], Object::Lock(_));
    let is_open = |cell: usize| objects[cell] != Object::Wall;
    let boxes_around = |cell: usize, is_inside: &dyn Fn(usize) -> bool, is_seen: &mut [bool]| {
        is_seen[cell] = true;
        let cells = breadth_first(vec![cell], |cell, found| {
            for next in floor.neighbors(cell).filter(|&next| is_open(next) && is_inside(next)) {
                if !std::mem::replace(&mut is_seen[next], true) {
                    found.push(next);
                }
            }
        });
        (cells.iter().filter(|&&cell| objects[cell].is_box()).count(), cells)
    };

    let mut is_crowded = vec![false; floor.area()];
    let mut is_seen = is_crowded.clone();
    let is_no_flag = |cell: usize| floor[cell] != Floor::Flag;
    for cell in (0..floor.area()).filter(|&cell| is_open(cell) && is_no_flag(cell)) {
        if !is_seen[cell] {
            let (boxes, cells) = boxes_around(cell, &is_no_flag, &mut is_seen);
            for cell in cells {
                is_crowded[cell] = boxes > MOST_BOXES;
            }
        }
    }
    if !is_crowded.contains(&true) {
        return None;
    }

    // Going out from the start finds each room at the door that leads into it, and not out.
    let mut parted = puzzle.clone();
    is_seen.fill(false);
    let is_no_lock = |cell: usize| !is_lock(cell);
    let player = floor.index_of(puzzle.start.player)?;
    breadth_first(boxes_around(player, &is_no_lock, &mut is_seen).1, |cell, found| {
        for next in floor.neighbors(cell).filter(|&next| is_open(next)) {
            if is_seen[next] {
                continue;
            } else if is_lock(next) {
                is_seen[next] = true;
                found.push(next);
                continue;
            }
            let (boxes, cells) = boxes_around(next, &is_no_lock, &mut is_seen);
            if boxes >= ROOM_BOXES && is_crowded[next] && floor[next] != Floor::Exit {
                parted.floor[next] = Floor::Flag;
            }
            found.extend(cells);
        }
    });
    (parted.floor.values() != floor.values()).then_some(parted)
}
