//! Writing zips that are the same on every system.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use zip::System;
use zip::write::SimpleFileOptions;

use crate::files;

/// How a file starts that Linux or macOS can run: ELF, Mach-O, universal Mach-O, or a script.
const PROGRAMS: [&[u8]; 4] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"#!"];

/// Zips each file under the name that comes with it.
pub fn write(archive: &Path, files: impl IntoIterator<Item = (String, PathBuf)>) -> Result<()> {
    fs::create_dir_all(archive.parent().unwrap_or(archive))?;
    let mut zip = zip::ZipWriter::new(BufWriter::new(File::create(archive)?));
    for (name, path) in files {
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        // Windows keeps no execute bit, so the contents decide.
        let is_program = PROGRAMS.iter().any(|start| bytes.starts_with(start));
        let mode = if is_program { 0o755 } else { 0o644 };
        // Unzippers heed a mode only in an entry that says it comes from Unix.
        let options = SimpleFileOptions::default().system(System::Unix);
        zip.start_file(name, options.unix_permissions(mode))?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.flush()?)
}

/// Zips a folder, with its name, in a file beside it, and gives that file's path.
pub fn beside(folder: &Path) -> Result<PathBuf> {
    let name = folder.file_name().context("the folder has no name")?.to_string_lossy();
    let archive = folder.with_file_name(format!("{name}.zip"));
    let listed = files::list(folder)?.into_iter();
    write(&archive, listed.map(|file| (format!("{name}/{file}"), folder.join(file))))?;
    Ok(archive)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn programs_can_be_run_though_their_files_had_no_execute_bit() {
        let folder = tempfile::tempdir().unwrap();
        let game = folder.path().join("game-1.0");
        let samples: [(&str, &[u8], u32); 5] = [
            ("game.x86_64", b"\x7fELF\x02", 0o755),
            ("Game.app/Contents/MacOS/Game", b"\xca\xfe\xba\xbe\0", 0o755),
            ("game.sh", b"#!/bin/sh", 0o755),
            ("game.pck", b"GDPC", 0o644),
            ("empty", b"", 0o644),
        ];
        for (name, bytes, _) in samples {
            files::replace(&game.join(name), bytes).unwrap();
        }
        let archive = File::open(beside(&game).unwrap()).unwrap();
        let mut zip = zip::ZipArchive::new(archive).unwrap();
        for (name, _, mode) in samples {
            let entry = zip.by_name(&format!("game-1.0/{name}")).unwrap();
            assert_eq!(entry.unix_mode().unwrap() & 0o777, mode, "{name}");
            assert_eq!(entry.system(), System::Unix);
        }
    }
}
