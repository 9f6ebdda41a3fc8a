//! Listing, copying and writing files.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// Every file under a folder, sorted, as a relative path with forward slashes.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            names.push(entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(names)
}

pub fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    list(from)?.iter().try_for_each(|name| copy(&from.join(name), &to.join(name)))
}

pub fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to.parent().unwrap_or(to))?;
    fs::copy(from, to).map(drop).with_context(|| format!("cannot copy {}", from.display()))
}

/// Makes an empty folder, in place of any that is there.
pub fn renew(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
}

/// Leaves an equal file alone, and otherwise renames a new one over it, since writing into a
/// library that an open editor has mapped would crash it.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == contents) {
        return Ok(());
    }
    let fresh = path.with_extension("tmp");
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    File::create(&fresh)?.write_all(contents)?;
    fs::rename(&fresh, path).with_context(|| format!("cannot replace {}", path.display()))
}

/// As `replace`, for a file that can be run.
pub fn write_program(path: &Path, contents: &[u8]) -> Result<()> {
    replace(path, contents)?;
    #[cfg(unix)]
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    Ok(())
}
