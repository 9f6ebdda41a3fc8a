//! Installs Godot's official editor and templates, after checking them against the release's SHA-512 list.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha512};
use tempfile::NamedTempFile;
use zip::ZipArchive;

use crate::process::{announce, run};

const RELEASE: &str = "4.6.3-stable";
const RELEASES: &str = "https://github.com/godotengine/godot/releases/download";

/// A release's archive for one platform, and the program inside it.
struct Build {
    archive: String,
    program: String,
}

impl Build {
    fn of(os: &str, architecture: &str) -> Result<Self> {
        let name = |platform: &str| format!("Godot_v{RELEASE}_{platform}");
        // On Windows only the console program writes to a pipe.
        let (archive, program) = match (os, architecture) {
            ("linux", "x86_64") => (name("linux.x86_64"), name("linux.x86_64")),
            ("linux", "aarch64") => (name("linux.arm64"), name("linux.arm64")),
            ("windows", "x86_64") => (name("win64.exe"), name("win64_console.exe")),
            ("windows", "aarch64") => {
                (name("windows_arm64.exe"), name("windows_arm64_console.exe"))
            }
            ("macos", _) => (name("macos.universal"), "Godot.app/Contents/MacOS/Godot".to_owned()),
            _ => bail!("Godot has no official editor for {os} on {architecture}"),
        };
        Ok(Self { archive: archive + ".zip", program })
    }
}

pub fn install(cache: &Path) -> Result<PathBuf> {
    install_from(RELEASES, &Build::of(OS, ARCH)?, cache)
}

fn install_from(releases: &str, build: &Build, cache: &Path) -> Result<PathBuf> {
    let folder = cache.join(format!("godot-{RELEASE}"));
    let program = folder.join(&build.program);
    if program.exists() {
        return Ok(program);
    }
    announce(&format!("Installing Godot {RELEASE} in {}", folder.display()));
    let mut archive = fetch(releases, RELEASE, &build.archive, cache)?;

    // A rename makes the folder appear whole or not at all.
    let partial = tempfile::tempdir_in(cache)?;
    archive.extract(partial.path())?;
    ensure!(
        partial.path().join(&build.program).exists(),
        "{} does not hold {}",
        build.archive,
        build.program
    );
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::rename(partial.keep(), &folder)?;
    Ok(program)
}

/// Unpacks the export templates of a release, such as `4.6.3-stable`, whose names begin with `prefix`.
pub fn install_templates(release: &str, prefix: &str, folder: &Path) -> Result<()> {
    templates_from(RELEASES, release, prefix, folder)
}

fn templates_from(releases: &str, release: &str, prefix: &str, folder: &Path) -> Result<()> {
    announce(&format!("Downloading Godot's export templates to {}", folder.display()));
    fs::create_dir_all(folder)?;
    let name = format!("Godot_v{release}_export_templates.tpz");
    let mut archive = fetch(releases, release, &name, folder)?;
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index)?;
        let path = entry.enclosed_name().filter(|_| entry.is_file()).unwrap_or_default();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if !name.is_empty() && (name.starts_with(prefix) || name == "version.txt") {
            let mut partial = NamedTempFile::new_in(folder)?;
            io::copy(&mut entry, &mut partial)?;
            partial.persist(folder.join(&*name))?;
        }
    }
    Ok(())
}

/// Downloads a release's archive to a temporary file in `folder`, and checks it.
fn fetch(
    releases: &str,
    release: &str,
    name: &str,
    folder: &Path,
) -> Result<ZipArchive<NamedTempFile>> {
    let sums = download(&format!("{releases}/{release}/SHA512-SUMS.txt"), folder)?;
    let sums = fs::read_to_string(&sums)?;
    let mut entries = sums.lines().filter_map(|line| line.split_once(' '));
    let listed = entries.find(|(_, listed)| listed.trim_matches([' ', '*']) == name);
    let (expected, _) =
        listed.with_context(|| format!("the release lists no checksum for {name}"))?;
    let archive = download(&format!("{releases}/{release}/{name}"), folder)?;
    let found = sha512(BufReader::new(archive.reopen()?))?;
    ensure!(found.eq_ignore_ascii_case(expected), "{name} does not match its checksum");
    Ok(ZipArchive::new(archive)?)
}

/// curl comes with Windows, macOS and Rust's own installer instructions, and spares us a TLS stack.
fn download(url: &str, folder: &Path) -> Result<NamedTempFile> {
    let file = NamedTempFile::new_in(folder)?;
    let mut curl = Command::new("curl");
    curl.args(["--fail", "--location", "--silent", "--show-error", "--noproxy", "127.0.0.1", url]);
    run(curl.stdout(file.reopen()?)).with_context(|| format!("cannot download {url}"))?;
    Ok(file)
}

fn sha512(mut reader: impl BufRead) -> io::Result<String> {
    let mut hash = Sha512::new();
    while let chunk @ [_, ..] = reader.fill_buf()? {
        let length = chunk.len();
        hash.update(chunk);
        reader.consume(length);
    }
    Ok(hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
}

#[cfg(test)]
mod tests;
