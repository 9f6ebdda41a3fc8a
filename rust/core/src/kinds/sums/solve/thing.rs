//! A box or lock, packed for the search.

use crate::kinds::sums::pieces::Object;

/// A box or lock in one byte.
#[inline]
pub fn code(object: Object) -> u8 {
    match object {
        Object::Number(value) => value,
        Object::Sign(sign) => 100 + sign as u8,
        Object::Lock(value) => 128 + value,
        Object::Empty | Object::Wall => u8::MAX,
    }
}
