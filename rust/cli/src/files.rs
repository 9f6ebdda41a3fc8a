//! Opening files, and writing them whole.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use puzzlemill::{AnyKind, Registry};

/// The name to give in messages, and the bytes. A path of `-` is standard input.
pub fn open(path: &Path) -> Result<(String, Box<dyn BufRead>)> {
    if path.as_os_str() == "-" {
        return Ok(("standard input".to_owned(), Box::new(io::stdin().lock())));
    }
    let name = path.display().to_string();
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    Ok((name, Box::new(BufReader::new(file))))
}

/// The kind whose books have the extension of `path`.
pub fn book_kind(registry: &Registry, path: &Path) -> Option<AnyKind> {
    registry.kind_of_extension(path.extension()?.to_str()?)
}

/// Whenever the process dies, the file is either as it was or whole.
pub fn write_whole(path: &Path, text: &str) -> Result<()> {
    copy_whole(path, text.as_bytes())
}

/// The same for a text that is too long to hold.
pub fn copy_whole(path: &Path, mut text: impl Read) -> Result<()> {
    let fresh = with_suffix(path, ".tmp");
    let mut write = || {
        let mut file = File::create(&fresh)?;
        io::copy(&mut text, &mut file)?;
        file.sync_all()?;
        drop(file);
        fs::rename(&fresh, path)
    };
    write()
        .inspect_err(|_| drop(fs::remove_file(&fresh)))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
