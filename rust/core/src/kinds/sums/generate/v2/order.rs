//! What the settings of version 2 ask of a room.

use crate::basics::Error;
use crate::kinds::sums::generate::settings::Wanted;
use crate::model::Settings;

/// The moves beyond `max_moves` that carrying a box through a door may take.
const CARRY_MOVES: u32 = 12;

/// What a chamber needs from the one before it.
#[derive(Clone, Copy, PartialEq)]
pub enum Carry {
    Nothing,
    Box,
    /// The last chamber needs a result, and any other a box.
    Result,
}

pub struct Order {
    pub wanted: Wanted,
    pub locks: u32,
    pub carry: Carry,
    pub negatives: bool,
}

impl Order {
    pub fn read(settings: &Settings) -> Result<Self, Error> {
        let (mut wanted, locks) = (Wanted::read(settings)?, settings.number("locks"));
        let carry = [Carry::Nothing, Carry::Box, Carry::Result][settings.number("carry") as usize];
        if carry == Carry::Result && locks > 1 && wanted.equations == 1 {
            let problem = "a carried result takes two: one makes it, and one uses it";
            return Err(Error::setting("equations", problem));
        }
        let carries = if carry == Carry::Nothing { 0 } else { locks - 1 };
        let (fewest, most) = wanted.lengths.into_inner();
        wanted.lengths = fewest * locks..=most * locks + carries * CARRY_MOVES;
        Ok(Self { wanted, locks, carry, negatives: settings.is_on("negatives") })
    }
}
