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
    let is_crowded = crowded_cells(puzzle);
    if !is_crowded.contains(&true) {
        return None;
    }
    let (floor, objects) = (&puzzle.floor, &puzzle.start.objects);
    let is_no_lock = |cell: usize| !matches!(objects[cell], Object::Lock(_));
    let mut parted = puzzle.clone();
    let mut is_seen = vec![false; floor.area()];
    let first_room = region(puzzle, floor.index_of(puzzle.start.player)?, is_no_lock, &mut is_seen);
    // Going out from the start finds each room at the door that leads into it, and not out.
    breadth_first(first_room, |cell, found| {
        for next in floor.neighbors(cell).filter(|&next| objects[next] != Object::Wall) {
            if is_seen[next] {
                continue;
            } else if !is_no_lock(next) {
                is_seen[next] = true;
                found.push(next);
                continue;
            }
            let room = region(puzzle, next, is_no_lock, &mut is_seen);
            if boxes_in(puzzle, &room) >= ROOM_BOXES
                && is_crowded[next]
                && floor[next] != Floor::Exit
            {
                parted.floor[next] = Floor::Flag;
            }
            found.extend(room);
        }
    });
    (parted.floor.values() != floor.values()).then_some(parted)
}

/// For each cell, whether it lies between flags that have too many boxes between them.
fn crowded_cells(puzzle: &Puzzle) -> Vec<bool> {
    let (floor, objects) = (&puzzle.floor, &puzzle.start.objects);
    let is_no_flag = |cell: usize| floor[cell] != Floor::Flag;
    let mut is_crowded = vec![false; floor.area()];
    let mut is_seen = is_crowded.clone();
    for cell in 0..floor.area() {
        if !is_seen[cell] && objects[cell] != Object::Wall && is_no_flag(cell) {
            let cells = region(puzzle, cell, is_no_flag, &mut is_seen);
            let has_too_many = boxes_in(puzzle, &cells) > MOST_BOXES;
            for cell in cells {
                is_crowded[cell] = has_too_many;
            }
        }
    }
    is_crowded
}

/// The cells that `start` is joined to, through those inside and not yet seen. It marks them as seen.
fn region(
    puzzle: &Puzzle,
    start: usize,
    is_inside: impl Fn(usize) -> bool,
    is_seen: &mut [bool],
) -> Vec<usize> {
    let is_open = |&cell: &usize| puzzle.start.objects[cell] != Object::Wall && is_inside(cell);
    is_seen[start] = true;
    breadth_first(vec![start], |cell, found| {
        for next in puzzle.floor.neighbors(cell).filter(is_open) {
            if !std::mem::replace(&mut is_seen[next], true) {
                found.push(next);
            }
        }
    })
}

fn boxes_in(puzzle: &Puzzle, cells: &[usize]) -> usize {
    cells.iter().filter(|&&cell| puzzle.start.objects[cell].is_box()).count()
}
