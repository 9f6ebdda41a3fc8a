//! Finding Godot, or installing it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::official;
use crate::debian;
use crate::process::{announce, output_of};
use crate::project::{cache, variable};

pub const OLDEST: (u32, u32) = (4, 6);

/// The program, and its version.
pub fn editor() -> Result<(PathBuf, String)> {
    let (major, minor) = OLDEST;
    let usable = |path: PathBuf| version_of(&path).map(|version| (path, version));
    if let Some(chosen) = variable("GODOT4_BIN") {
        return which::which(&chosen).ok().and_then(usable).with_context(|| {
            let chosen = chosen.display();
            format!("GODOT4_BIN is {chosen}, which is not Godot {major}.{minor} or later")
        });
    }
    let on_path = ["godot4", "godot"].into_iter().filter_map(|name| which::which_all(name).ok());
    if let Some(found) = on_path.flatten().find_map(usable) {
        return Ok(found);
    }
    let installed = if debian::release().is_some() {
        from_debian("godot")
    } else {
        official::install(&cache()?)
    };
    let advice = format!(
        "cannot install Godot; get {major}.{minor} or later yourself, and set GODOT4_BIN to it"
    );
    let path = installed.context(advice.clone())?;
    usable(path.clone()).with_context(|| format!("{} does not run: {advice}", path.display()))
}

/// Debian's editor or one of its templates, each of which is named as its package is.
pub fn from_debian(name: &str) -> Result<PathBuf> {
    let folder = cache()?.join(format!("{name}-debian"));
    if !folder.exists() {
        announce(&format!("Installing Debian's {name} in {}", folder.display()));
    }
    debian::install(&folder, &[name], name, debian::Launch::Patched)
}

/// A version such as `4.6.3.stable`, if the program is a Godot that is new enough.
pub fn version_of(path: &Path) -> Option<String> {
    version_in(&output_of(Command::new(path).args(["--headless", "--version"]))?)
}

fn version_in(printed: &str) -> Option<String> {
    let parts: Vec<_> = printed.trim().lines().last()?.split('.').collect();
    let numbers: Vec<u32> = parts.iter().map_while(|part| part.parse().ok()).collect();
    let is_mono = parts.get(numbers.len() + 1) == Some(&"mono");
    let version = parts.get(..=numbers.len() + usize::from(is_mono))?.join(".");
    ((*numbers.first()?, *numbers.get(1)?) >= OLDEST).then_some(version)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_compare_as_numbers_and_name_the_templates() {
        for (printed, version) in [
            ("4.10.stable.official.abc\n", Some("4.10.stable")),
            ("a warning\n4.6.3.stable.debian4.6.3+ds-2\n", Some("4.6.3.stable")),
            ("4.7.rc1.mono.official.abc", Some("4.7.rc1.mono")),
            ("4.5.1.stable", None),
            ("3.6.stable", None),
            ("not godot", None),
        ] {
            assert_eq!(version_in(printed).as_deref(), version);
        }
    }
}
