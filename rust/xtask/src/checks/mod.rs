//! `cargo xtask test`, and the slow checks that come before a release.

mod bytes;
mod clock;
mod crates;
mod designer;
mod lints;
mod player;
pub mod preflight;
pub mod suite;
#[cfg(test)]
mod workflow;

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::export::{Mode, Preset};
use crate::godot::Godot;
use crate::library::Platform;
use crate::{export, files, godot};

fn all_passed(log: &str) -> Result<()> {
    ensure!(log.contains(" passed, 0 failed"), "the tests in Godot did not run to their end");
    Ok(())
}

/// Exports for Linux into `folder`, and gives a command that runs the result with no window.
fn export_for_linux(godot: &Godot, folder: &Path) -> Result<impl Fn() -> Command + use<>> {
    let preset = Preset::find(&godot.project, Platform::Linux, None)?;
    let (staged, home) = (tempfile::tempdir()?, folder.join("home"));
    godot.borrow_linux_template()?;
    godot::log::deny_warnings(&export::into_folder(godot, &preset, Mode::Release, staged.path())?)?;
    // A game that works only where it was exported would fail now.
    files::copy_folder(staged.path(), folder)?;
    let program = folder.join(preset.file_name());
    Ok(move || {
        let mut command = Command::new(&program);
        // Some minutes of frames, after which a game whose test never started gives up.
        command.current_dir("/").args(["--headless", "--quit-after", "40000"]);
        godot::set_home(&mut command, &home);
        command
    })
}
