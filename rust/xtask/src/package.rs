//! The add-on's zip.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::library::{ADDON, Extension, NOTICES, Target};
use crate::project::dist;
use crate::{archive, files};

/// A copy of the add-on's README, beside `addons`. The Asset Library's installer drops a folder that
/// stands alone at the top of a zip, where Import and unzipping keep it.
const BESIDE_ADDONS: &str = "puzzlemill-readme.md";

/// Writes the zip in the folder `dist`.
pub fn release(extension: &Extension, targets: &[Target]) -> Result<()> {
    let archive = dist().join(format!("puzzlemill-addon-{}.zip", extension.source.version));
    write(extension, targets, &archive)?;
    let names: Vec<_> =
        targets.iter().map(|it| format!("{} {}", it.platform, it.architecture)).collect();
    println!("Wrote {}, with libraries for {}", archive.display(), names.join(", "));
    Ok(())
}

pub fn write(extension: &Extension, targets: &[Target], path: &Path) -> Result<()> {
    extension.write_notices()?;
    archive::write(path, contents(&extension.project.join(ADDON), targets)?)
}

/// The add-on with the libraries of these targets, and with no others, which may be stale.
fn contents(addon: &Path, targets: &[Target]) -> Result<Vec<(String, PathBuf)>> {
    let mut wanted = ["LICENSE", "README.md", NOTICES].map(str::to_owned).to_vec();
    for target in targets {
        wanted
            .extend(target.flavors().iter().map(|&flavor| format!("bin/{}", target.path(flavor))));
    }
    let mut names = files::list(addon)?;
    let missing: Vec<_> = wanted.iter().filter(|name| !names.contains(name)).cloned().collect();
    ensure!(missing.is_empty(), "{} lacks {}", addon.display(), missing.join(", "));
    // A framework's library brings its whole folder.
    let item_in_bin = |name: &str| name.strip_prefix("bin/")?.split('/').next().map(str::to_owned);
    let libraries: Vec<_> = wanted.iter().filter_map(|name| item_in_bin(name)).collect();
    names.retain(|name| item_in_bin(name).is_none_or(|item| libraries.contains(&item)));
    let inside = names.iter().map(|name| (format!("{ADDON}/{name}"), addon.join(name)));
    Ok(inside.chain([(BESIDE_ADDONS.to_owned(), addon.join("README.md"))]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::{GDEXTENSION, Platform};

    const FRAMEWORK: [&str; 2] =
        ["bin/libpuzzlemill.framework/libpuzzlemill", "bin/libpuzzlemill.framework/Info.plist"];

    fn packed_for_ios() -> Vec<String> {
        let addon = tempfile::tempdir().unwrap();
        let others = ["LICENSE", "README.md", NOTICES, "puzzlemill.gdextension", "bin/stale.so"];
        for name in others.into_iter().chain(FRAMEWORK) {
            files::replace(&addon.path().join(name), b"").unwrap();
        }
        let contents = contents(addon.path(), &Target::usual(&[Platform::Ios]).unwrap());
        contents.unwrap().into_iter().map(|(name, _)| name).collect()
    }

    /// Where the Asset Library puts a zip's files, after `_check_has_toplevel` in Godot's
    /// editor_asset_installer.cpp.
    fn from_the_asset_library(names: &[String]) -> Vec<String> {
        let top = names[0].split_inclusive('/').next().unwrap();
        let is_alone = top.ends_with('/') && names.iter().all(|name| name.starts_with(top));
        names.iter().map(|name| name[if is_alone { top.len() } else { 0 }..].to_owned()).collect()
    }

    #[test]
    fn the_asset_library_installs_what_import_and_unzipping_do() {
        let mut names = packed_for_ios();
        assert!(names.contains(&GDEXTENSION.to_owned()));
        assert_eq!(from_the_asset_library(&names), names);
        names.retain(|name| name != BESIDE_ADDONS);
        assert!(!from_the_asset_library(&names).contains(&GDEXTENSION.to_owned()));
    }

    #[test]
    fn a_framework_is_packed_whole_and_a_stale_library_is_not() {
        let names = packed_for_ios();
        assert!(FRAMEWORK.iter().all(|name| names.contains(&format!("{ADDON}/{name}"))));
        assert!(!names.iter().any(|name| name.contains("stale")));
    }
}
