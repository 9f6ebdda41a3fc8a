//! The package, as a designer meets it: unzipped in an empty project outside the checkout.

use std::fs::{self, File};

use anyhow::Result;

use super::{all_passed, export_for_linux};
use crate::godot::Godot;
use crate::godot::log::{self, Echo};
use crate::library::{Extension, Target};
use crate::project::root;
use crate::{files, package};

/// What the project's check.gd uses.
const BORROWED: [&str; 4] = [
    "tests/classes/fixtures/mini.puzzlepack",
    "tests/shipping/case.gd",
    "tests/support/inject.gd",
    "tests/support/test_case.gd",
];

pub fn check(extension: &Extension, godot: &Godot) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (archive, project) = (folder.path().join("addon.zip"), folder.path().join("My Project"));
    package::write(extension, &[Target::host()?], &archive)?;
    zip::ZipArchive::new(File::open(archive)?)?.extract(&project)?;
    files::copy_folder(&root().join("tests/shipping/designer"), &project)?;
    BORROWED.iter().try_for_each(|path| files::copy(&root().join(path), &project.join(path)))?;

    let godot = godot.with_project(&project);
    log::deny_warnings(&godot.import_once()?)?;
    let passes = |log: String| all_passed(&log).and(log::deny_warnings(&log));
    passes(godot.headless(&["--no-header"], Echo::On)?)?;
    let game = export_for_linux(&godot, &folder.path().join("game"))?;
    fs::remove_dir_all(project)?;
    passes(log::run(game(), Echo::On)?)
}
