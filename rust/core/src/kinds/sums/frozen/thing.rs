//! A position in few words: the player's cell, and then each box and lock, in order.

use crate::kinds::sums::pieces::{Object, Sign};

/// The code of a box or lock, above its cell. So things sort by code, and a push seldom changes their order.
pub type Thing = u32;

/// Fills the places of things that have been used up, and sorts last.
pub const GONE: Thing = Thing::MAX;

const CELL_BITS: u32 = 16;
/// The codes of numbers are their values. Signs come next, and then locks.
const FIRST_SIGN: u8 = 100;
const FIRST_LOCK: u8 = 128;

/// [`GONE`] if the object is neither a box nor a lock.
#[inline]
pub fn pack(cell: usize, object: Object) -> Thing {
    let code = match object {
        Object::Number(value) => value,
        Object::Sign(sign) => FIRST_SIGN + sign as u8,
        Object::Lock(value) => FIRST_LOCK + value,
        Object::Empty | Object::Wall => return GONE,
    };
    u32::from(code) << CELL_BITS | cell as u32
}

#[inline]
pub fn cell_of(thing: Thing) -> usize {
    usize::from(thing as u16)
}

#[inline]
pub fn object_of(thing: Thing) -> Object {
    match (thing >> CELL_BITS) as u8 {
        value @ ..FIRST_SIGN => Object::Number(value),
        sign @ FIRST_SIGN..FIRST_LOCK => {
            Object::Sign(Sign::ALL[usize::from(sign - FIRST_SIGN) % Sign::ALL.len()])
        }
        lock => Object::Lock(lock - FIRST_LOCK),
    }
}

/// The boxes and locks of a position, with their cells.
#[inline]
pub fn things(position: &[Thing]) -> impl Iterator<Item = (usize, Object)> + Clone {
    let left = position[1..].iter().take_while(|&&thing| thing != GONE);
    left.map(|&thing| (cell_of(thing), object_of(thing)))
}

#[inline]
pub fn object_at(position: &[Thing], cell: usize) -> Object {
    let found = position[1..].iter().find(|&&thing| cell_of(thing) == cell);
    found.map_or(Object::Empty, |&thing| object_of(thing))
}

/// Changes the thing in a cell.
#[inline]
pub fn replace(position: &mut [Thing], cell: usize, object: Object) {
    let new = pack(cell, object);
    for thing in &mut position[1..] {
        *thing = if cell_of(*thing) == cell { new } else { *thing };
    }
}
