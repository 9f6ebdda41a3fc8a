//! Opening files, and writing them whole.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use puzzlemill::{AnyKind, limits, text};

/// The name to give in messages, and the bytes. A path of `-` is standard input.
pub fn open(path: &Path) -> Result<(String, Box<dyn BufRead>)> {
    if path.as_os_str() == "-" {
        return Ok(("standard input".to_owned(), Box::new(io::stdin().lock())));
    }
    let name = path.display().to_string();
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    Ok((name, Box::new(BufReader::new(file))))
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

/// Writes a book's warnings to standard error, and gives its bytes back. JSON holds no book, and is left
/// to stream.
pub fn tell_warnings(
    kind: AnyKind,
    name: &str,
    mut bytes: Box<dyn BufRead>,
) -> Result<Box<dyn BufRead>> {
    let mut head = Vec::new();
    let read = bytes.by_ref().take(limits::TEXT_BYTES as u64).read_to_end(&mut head);
    read.with_context(|| format!("cannot read {name}"))?;
    if let Ok(text) = text::decode(&head)
        && !text.trim_start().starts_with(['{', '['])
    {
        for warning in kind.read_book(&text)?.problems.iter().filter(|problem| !problem.is_error) {
            crate::output::tell(&format!("warning: {name}: {warning}"));
        }
    }
    Ok(Box::new(io::Cursor::new(head).chain(bytes)))
}
