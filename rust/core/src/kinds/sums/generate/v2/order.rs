//! What the settings of version 2 ask of a room.

use crate::basics::Error;
use crate::kinds::sums::generate::settings::Wanted;
use crate::model::Settings;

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
        wanted.lengths = wanted.lengths.start() * locks..=wanted.lengths.end() * locks;
        let carry = [Carry::Nothing, Carry::Box, Carry::Result][settings.number("carry") as usize];
        if carry == Carry::Result && locks > 1 && wanted.equations == 1 {
            let problem = "a carried result takes two: one makes it, and one uses it";
            return Err(Error::setting("equations", problem));
        }
        Ok(Self { wanted, locks, carry, negatives: settings.is_on("negatives") })
    }
}
