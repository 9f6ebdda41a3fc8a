//! `cargo xtask test`, and the slow checks that come before a release.

mod bytes;
mod crates;
mod designer;
mod player;

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::export::{Mode, Preset};
use crate::gdtoolkit::Gdtoolkit;
use crate::godot::Godot;
use crate::library::toolchain::Toolchain;
use crate::library::{Extension, Flavor, Platform, TARGETS, Target};
use crate::project::{Needs, announce, both, cargo, root, run, target};
use crate::{example, export, files, godot, tasks};

pub fn all() -> Result<()> {
    let in_cargo = || {
        announce("rustfmt and clippy");
        run(&mut cargo("fmt --all --check"))?;
        run(&mut cargo("clippy --workspace --all-targets --all-features -- --deny warnings"))?;
        announce("Cargo tests");
        run(&mut cargo("test --package puzzlemill --package puzzlemill-cli --package sokoban"))?;
        // On its own, since Windows cannot replace the xtask that is running.
        run(&mut cargo("test --package xtask --bins"))
    };
    both(in_cargo, || Gdtoolkit::get()?.check())?;
    both(verify_packs, || with_godot(true)).map(drop)
}

/// The tests of the package and the exports alone.
pub fn shipping() -> Result<()> {
    with_godot(false)
}

/// The tests inside Godot whose file or name contains `filter`.
pub fn filtered(filter: &str) -> Result<()> {
    let home = tempfile::tempdir()?;
    let godot = Godot::new(&root())?.with_home(home.path());
    if filter == "sokoban" {
        return test_example(&godot);
    }
    Extension::ours()?.build_for_this_editor()?;
    godot.import()?;
    test_project(&godot, filter)
}

/// Tests in Godot keep one core busy, so the other builds and tests what is shipped meanwhile.
fn with_godot(tests: bool) -> Result<()> {
    let (extension, host, homes) = (Extension::ours()?, Target::host()?, tempfile::tempdir()?);
    let godot = Godot::new(&root())?.with_home(&homes.path().join("project"));
    let beside = godot.with_home(&homes.path().join("beside"));
    let exports = host == Target::find(Platform::Linux, "x86_64")?;
    if exports {
        extension.build(host, Flavor::Editor)?;
    } else {
        announce("The package and the exports are tested on Linux x86-64 only");
        extension.build_for_this_editor()?;
    }
    // The other jobs copy the add-on, which an import may write to.
    godot.import()?;
    both(
        || if tests { test_project(&godot, "") } else { Ok(()) },
        || {
            if exports {
                extension.build(host, Flavor::Game)?;
                designer::check(&extension, &beside)?;
            }
            Ok(())
        },
    )?;
    both(
        || if exports { player::check(&extension, &godot) } else { Ok(()) },
        || if tests { test_example(&beside) } else { Ok(()) },
    )
    .map(drop)
}

fn test_project(godot: &Godot, filter: &str) -> Result<()> {
    announce("GDScript type check");
    godot.script("tests/scripts/type_check.gd", &[])?;
    announce("Tests in Godot");
    all_passed(&godot.script("tests/scripts/run_tests.gd", &[filter])?)
}

fn test_example(godot: &Godot) -> Result<()> {
    all_passed(&example::stage(godot)?.script(example::TEST, &[])?)
}

fn all_passed(log: &str) -> Result<()> {
    ensure!(log.contains(" passed, 0 failed"), "the tests in Godot did not run to their end");
    Ok(())
}

/// Uses the program that the cargo tests have built.
fn verify_packs() -> Result<()> {
    announce("Verifying the game's packs");
    let folder = root().join(tasks::LEVELS);
    let mut packs = files::list(&folder)?;
    packs.retain(|name| name.ends_with(".puzzlepack"));
    ensure!(!packs.is_empty(), "{} has no packs", tasks::LEVELS);
    let program = target().join(format!("debug/puzzlemill{EXE_SUFFIX}"));
    packs
        .iter()
        .try_for_each(|pack| run(Command::new(&program).arg("verify").arg(folder.join(pack))))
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

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Slow {
    /// Every preset's pack holds all levels and translations, and no tests
    Presets,
    /// The extension type-checks for Android, iOS and macOS
    Types,
    /// The crates install from git, serve another crate, and package cleanly
    Crates,
    /// ARM, 32-bit ARM and Windows make the same puzzles, ratings and dailies as this machine
    Bytes,
}

pub fn slow(chosen: &[Slow]) -> Result<()> {
    let chosen = if chosen.is_empty() { Slow::value_variants() } else { chosen };
    let mut needs = Needs::default();
    let is_checked =
        |target: &Target| ![Platform::Linux, Platform::Windows].contains(&target.platform);
    let triples = TARGETS.into_iter().filter(is_checked).flat_map(|target| target.triples);
    let toolchains = triples.map(|triple| Toolchain::new(triple)).collect::<Result<Vec<_>>>()?;
    if chosen.contains(&Slow::Types) {
        toolchains.iter().for_each(|toolchain| toolchain.need_target(&mut needs));
    }
    if chosen.contains(&Slow::Bytes) {
        bytes::need_tools(&mut needs)?;
    }
    needs.check()?;
    chosen.iter().try_for_each(|check| match check {
        Slow::Presets => player::check_every_pack(),
        Slow::Types => toolchains.iter().try_for_each(|toolchain| {
            announce(&format!("Type-checking the extension for {}", toolchain.triple));
            toolchain.check("--package puzzlemill-extension", &target())
        }),
        Slow::Crates => crates::check(),
        Slow::Bytes => bytes::check(),
    })
}
