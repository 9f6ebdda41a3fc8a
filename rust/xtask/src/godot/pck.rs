//! The list of files in a game's .pck.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// The paths, without `res://`.
pub fn files(path: &Path) -> Result<BTreeSet<String>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    directory(&bytes).with_context(|| format!("{} is not a pack of Godot 4.6", path.display()))
}

fn directory(bytes: &[u8]) -> Option<BTreeSet<String>> {
    const DIRECTORY_OFFSET_AT: usize = 32;
    /// The offset, size, MD5 sum and flags after each name.
    const DETAILS: usize = 8 + 8 + 16 + 4;
    let number = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    bytes.strip_prefix(b"GDPC")?;
    let start = number(DIRECTORY_OFFSET_AT)?;
    let mut at = start + 4;
    let names = (0..number(start)?).map(|_| {
        let name = bytes.get(at + 4..)?.get(..number(at)?)?;
        at += 4 + name.len() + DETAILS;
        Some(str::from_utf8(name).ok()?.trim_end_matches('\0').to_owned())
    });
    names.collect()
}
