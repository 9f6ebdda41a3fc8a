//! Unpacks programs from Debian's testing suite into a folder, with their own C library.
//!
//! Debian 12 has only Godot 3. This needs no root, and changes nothing outside the folder.

use std::env::consts::ARCH;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::files;
use crate::process::{output_of, run};

const SUITE: &str = "forky";

/// The release name, such as `bookworm`, if this is Debian.
pub fn release() -> Option<String> {
    let text = fs::read_to_string("/etc/os-release").ok()?;
    let field = |name: &str| {
        text.lines().find_map(|line| Some(line.strip_prefix(name)?.trim_matches('"').to_owned()))
    };
    field("VERSION_CODENAME=").filter(|_| field("ID=").as_deref() == Some("debian"))
}

/// How a program is made to use the libraries that came with it.
#[derive(Clone, Copy, PartialEq)]
pub enum Launch {
    /// The program itself is changed, so it can start copies of itself, as Godot's editor does.
    Patched,
    /// A script starts it. Patching breaks Python.
    ByScript,
}

/// Installs `packages` under `folder` unless they are there, and gives the path that starts `name`.
/// The folder cannot be moved afterwards.
pub fn install(folder: &Path, packages: &[&str], name: &str, launch: Launch) -> Result<PathBuf> {
    let root = folder.join("root");
    let unpacked = root.join("usr/bin").join(name);
    let program = if launch == Launch::Patched { unpacked.clone() } else { folder.join(name) };
    let (receipt, contents) = (folder.join("installed"), packages.join(" "));
    if fs::read_to_string(&receipt).is_ok_and(|old| old == contents) {
        return Ok(program);
    }
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    let apt = folder.join("apt");
    download(&apt, packages)?;
    for package in files_in(&apt.join("cache/archives"), |name| name.ends_with(".deb"))? {
        run(Command::new("dpkg-deb").arg("-x").arg(package).arg(&root))?;
    }
    fs::remove_dir_all(apt)?;
    let libraries = root.join(format!("usr/lib/{ARCH}-linux-gnu"));
    let loader = files_in(&libraries, |name| name.starts_with("ld-linux"))?.pop();
    let loader = loader.context("no loader was unpacked")?;
    match launch {
        Launch::Patched => patch(&root, &loader, &libraries, &program)?,
        Launch::ByScript => {
            let quoted =
                |path: &Path| format!("'{}'", path.display().to_string().replace('\'', r"'\''"));
            let [loader, libraries, unpacked] =
                [&loader, &libraries, &unpacked].map(|path| quoted(path));
            let script =
                format!("#!/bin/sh\nexec {loader} --library-path {libraries} {unpacked} \"$@\"\n");
            files::write_program(&program, script.as_bytes())?;
        }
    }
    fs::write(receipt, contents)?;
    Ok(program)
}

fn download(apt: &Path, packages: &[&str]) -> Result<()> {
    for part in ["lists/partial", "cache/archives/partial", "none"] {
        fs::create_dir_all(apt.join(part))?;
    }
    let source = format!(
        "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] {} {SUITE} main\n",
        mirror()?
    );
    fs::write(apt.join("sources.list"), source)?;
    // With nothing on record as installed, apt fetches every dependency, the C library included.
    fs::write(apt.join("status"), "")?;
    let apt_get = || {
        let mut command = Command::new("apt-get");
        command.args(["-qq", "-o", "Debug::NoLocking=1"]);
        for (option, part) in [
            ("Etc::sourcelist", "sources.list"),
            ("Etc::sourceparts", "none"),
            ("State::lists", "lists"),
            ("State::status", "status"),
            ("Cache", "cache"),
        ] {
            command.arg("-o").arg(format!("Dir::{option}={}", apt.join(part).display()));
        }
        command
    };
    run(apt_get().arg("update"))?;
    run(apt_get()
        .args(["install", "-y", "--download-only", "--no-install-recommends", "patchelf"])
        .args(packages))
}

/// The mirror that this machine's apt already uses.
fn mirror() -> Result<String> {
    let release = release().context("this is not Debian")?;
    let arguments = ["indextargets", "--no-release-info", "--format", "$(RELEASE) $(REPO_URI)"];
    let targets = output_of(Command::new("apt-get").args(arguments))
        .context("apt-get cannot list its sources")?;
    let mirror = targets
        .lines()
        .filter_map(|line| line.split_once(' '))
        .find(|(suite, _)| *suite == release);
    Ok(mirror.context("apt's sources name no Debian mirror")?.1.to_owned())
}

fn patch(root: &Path, loader: &Path, libraries: &Path, program: &Path) -> Result<()> {
    let patchelf = || {
        let mut command = Command::new(loader);
        command.arg("--library-path").arg(libraries).arg(root.join("usr/bin/patchelf"));
        command
    };
    // These carry a search path of their own, which would hide the one that they should inherit.
    for library in files_in(libraries, |name| name.starts_with("libpulse"))? {
        if !library.is_symlink() {
            run(patchelf().arg("--remove-rpath").arg(library))?;
        }
    }
    let search_path = format!("{0}:{0}/pulseaudio", libraries.display());
    let options = ["--force-rpath", "--set-rpath", &search_path, "--set-interpreter"];
    run(patchelf().args(options).arg(loader).arg(program))
}

fn files_in(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)
        .with_context(|| format!("cannot read {}", folder.display()))?
        .flatten();
    Ok(entries
        .filter(|entry| is_wanted(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .collect())
}
