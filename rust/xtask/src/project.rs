//! Where things lie: the checkout, cargo's target folder, and the cache of tools.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::process::announce;

pub const LEVELS: &str = "godot_project/levels";

/// The root of the checkout, which is also the Godot project.
pub fn root() -> PathBuf {
    let manifest = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&manifest).ancestors().nth(2).expect("xtask lies in rust/xtask").to_owned()
}

/// Cargo's target folder, which Godot does not scan.
pub fn target() -> PathBuf {
    root().join(variable("CARGO_TARGET_DIR").unwrap_or("rust/target".into()))
}

/// Where the zips and the exports go.
pub fn dist() -> PathBuf {
    target().join("dist")
}

/// An environment variable that is set and not empty.
pub fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// Where tools are installed. Checkouts share it.
pub fn cache() -> Result<PathBuf> {
    let chosen = variable("PUZZLEMILL_CACHE");
    let folder = chosen.or_else(|| Some(dirs::cache_dir()?.join("puzzlemill")));
    let folder = folder.context("this user has no cache folder; set PUZZLEMILL_CACHE to one")?;
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    Ok(std::path::absolute(folder)?)
}

/// Gives a folder in the cache, which `fill` makes the first time. It appears whole or not at all.
pub fn cached(name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let folder = cache()?.join(name);
    if !folder.exists() {
        announce(&format!("Installing {}", folder.display()));
        let partial = tempfile::tempdir_in(cache()?)?;
        fill(partial.path())?;
        fs::rename(partial.keep(), &folder)?;
    }
    Ok(folder)
}
