//! The add-on's zip, in the Asset Library's layout.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::files;
use crate::library::{ADDON, Extension, NOTICES, Target};
use crate::project::target;

/// Writes the zip in the folder `dist`.
pub fn release(extension: &Extension, targets: &[Target]) -> Result<()> {
    let archive = target().join(format!("dist/puzzlemill-addon-{}.zip", extension.version));
    write(extension, targets, &archive)?;
    let names: Vec<_> =
        targets.iter().map(|it| format!("{} {}", it.platform, it.architecture)).collect();
    println!("Wrote {}, with libraries for {}", archive.display(), names.join(", "));
    Ok(())
}

/// Zips the add-on with the libraries of these targets, and with no others, which may be stale.
pub fn write(extension: &Extension, targets: &[Target], archive: &Path) -> Result<()> {
    let addon = extension.project.join(ADDON);
    extension.write_notices()?;
    let mut wanted = ["LICENSE", "README.md", NOTICES].map(str::to_owned).to_vec();
    for target in targets {
        wanted
            .extend(target.flavors().iter().map(|&flavor| format!("bin/{}", target.path(flavor))));
    }
    let mut names = files::list(&addon)?;
    let missing: Vec<_> = wanted.iter().filter(|name| !names.contains(name)).cloned().collect();
    ensure!(missing.is_empty(), "{} lacks {}", addon.display(), missing.join(", "));
    // A framework's library brings its whole folder.
    let item_in_bin = |name: &str| name.strip_prefix("bin/")?.split('/').next().map(str::to_owned);
    let libraries: Vec<_> = wanted.iter().filter_map(|name| item_in_bin(name)).collect();
    names.retain(|name| item_in_bin(name).is_none_or(|item| libraries.contains(&item)));
    files::zip(archive, names.iter().map(|name| (format!("{ADDON}/{name}"), addon.join(name))))
}
