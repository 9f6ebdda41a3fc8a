//! Why rooms were thrown away, so that a refusal can name the setting at fault.

use crate::basics::Error;

#[derive(Default)]
pub struct Misses {
    /// Whether any arithmetic was found.
    pub has_working: bool,
    pub too_short: u32,
    pub too_long: u32,
    pub too_open: u32,
}

impl Misses {
    pub fn blame(&self) -> Error {
        match self.too_short.max(self.too_long).max(self.too_open) {
            _ if !self.has_working => Error::setting(
                "max_number",
                "these numbers and signs give no working that needs all its equations",
            ),
            0 => Error::setting("width", "the boxes and blockers do not fit"),
            most if most == self.too_open => {
                Error::setting("max_positions", "every room had more positions")
            }
            most if most == self.too_short => {
                Error::setting("min_moves", "no room took so many moves")
            }
            _ => Error::setting("max_moves", "no room took so few moves"),
        }
    }
}
