//! Reading what people type and spreadsheets save. Kinds build their text forms from these parts.

pub(crate) mod block;
mod decode;
mod game_id;
mod lines;
mod sheet;
mod token;

pub use block::Block;
pub use decode::decode;
pub(crate) use decode::{JsonScan, check_file_size, clean, clean_json};
pub(crate) use game_id::GameId;
pub(crate) use lines::{Lines, Passage};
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

/// FNV-1a, which is the same everywhere and for ever.
pub(crate) fn fingerprint(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}
