//! Reading what people type and spreadsheets save. Kinds build their text forms from these parts.

mod decode;
mod game_id;
mod levels;
mod sheet;
mod token;

pub use decode::decode;
pub(crate) use decode::{clean, clean_json};
pub(crate) use game_id::GameId;
pub use levels::Block;
pub(crate) use levels::read_levels;
pub use sheet::{Sheet, Syntax};
pub use token::Token;

/// Reads `yes`, `no` and their like, in any letter case.
pub fn parse_switch(text: &str) -> Option<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "yes" | "true" | "on" | "1" => Some(true),
        "no" | "false" | "off" | "0" => Some(false),
        _ => None,
    }
}
