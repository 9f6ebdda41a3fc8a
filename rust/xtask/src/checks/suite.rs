//! The steps of `cargo xtask test`, in an order that keeps two cores busy.
//!
//! The core is compiled to machine code in two profiles: with overflow checks for the cargo tests and
//! the command line, and for release, once for the editor's library, the game's and Sokoban's.

use std::env::consts::EXE_SUFFIX;
use std::process::Command;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::clock::Clock;
use super::{all_passed, designer, lints, player};
use crate::gdtoolkit::Gdtoolkit;
use crate::godot::Godot;
use crate::library::{Extension, Flavor, Platform, Target};
use crate::process::{announce, both, cargo, run};
use crate::project::{LEVELS, root, target};
use crate::{example, files};

pub fn all() -> Result<()> {
    Clock::report(|clock| {
        both(
            || clock.time("rustfmt and clippy", lints::check),
            || clock.time("gdformat and gdlint", || Gdtoolkit::get()?.check()),
        )?;
        let ((), stage) = both(|| test_crates(clock), || Stage::prepare(clock))?;
        both(
            || clock.time("Tests in Godot", || test_project(&stage.godot, "")),
            || {
                clock.time("Verifying the game's packs", verify_packs)?;
                stage.test_package(clock)
            },
        )?;
        both(
            || stage.test_export(clock),
            || clock.time("Sokoban", || test_example(&stage.with_own_home("sokoban"))),
        )
        .map(drop)
    })
}

/// The tests of the package and the exports alone.
pub fn shipping() -> Result<()> {
    Clock::report(|clock| {
        let stage = Stage::prepare(clock)?;
        stage.test_package(clock)?;
        stage.test_export(clock)
    })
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

/// The project, imported with the editor's library.
struct Stage {
    extension: Extension,
    godot: Godot,
    homes: TempDir,
    /// This machine's target, if the package and the export can be tested on it.
    shipped: Option<Target>,
}

impl Stage {
    fn prepare(clock: &Clock) -> Result<Self> {
        let (homes, host) = (tempfile::tempdir()?, Target::host()?);
        let godot = clock.time("Finding Godot", || Godot::new(&root()))?;
        let godot = godot.with_home(&homes.path().join("project"));
        let shipped = (host == Target::find(Platform::Linux, "x86_64")?).then_some(host);
        let extension = Extension::ours()?;
        clock.time("The editor's library", || {
            if let Some(host) = shipped {
                return extension.build(host, Flavor::Editor);
            }
            announce("The package and the exports are tested on Linux x86-64 only");
            extension.build_for_this_editor()
        })?;
        // Later steps copy the add-on, which an import may write to.
        clock.time("The import", || godot.import())?;
        Ok(Self { extension, godot, homes, shipped })
    }

    /// For a step that runs beside another.
    fn with_own_home(&self, name: &str) -> Godot {
        self.godot.with_home(&self.homes.path().join(name))
    }

    fn test_package(&self, clock: &Clock) -> Result<()> {
        let Some(host) = self.shipped else { return Ok(()) };
        clock.time("The game's library", || self.extension.build(host, Flavor::Game))?;
        clock.time("The package in an empty project", || {
            designer::check(&self.extension, &self.with_own_home("designer"))
        })
    }

    /// Needs the library that `test_package` builds.
    fn test_export(&self, clock: &Clock) -> Result<()> {
        if self.shipped.is_none() {
            return Ok(());
        }
        clock.time("The exported game", || player::check(&self.extension, &self.godot))
    }
}

fn test_crates(clock: &Clock) -> Result<()> {
    let ours = || cargo("test --package puzzlemill --package puzzlemill-cli --package sokoban");
    clock.time("Building the cargo tests", || run(ours().arg("--no-run")))?;
    clock.time("Cargo tests", || run(&mut ours()))?;
    // On its own, since Windows cannot replace the xtask that is running.
    clock.time("xtask's tests", || run(&mut cargo("test --package xtask --bins")))
}

fn test_project(godot: &Godot, filter: &str) -> Result<()> {
    announce("GDScript type check");
    godot.script("tests/scripts/type_check.gd", &[])?;
    announce("GDScript tests");
    all_passed(&godot.script("tests/scripts/run_tests.gd", &[filter])?)
}

fn test_example(godot: &Godot) -> Result<()> {
    all_passed(&example::stage(godot)?.script(example::TEST, &[])?)
}

/// Uses the program that the cargo tests have built.
fn verify_packs() -> Result<()> {
    let folder = root().join(LEVELS);
    let mut packs = files::list(&folder)?;
    packs.retain(|name| name.ends_with(".puzzlepack"));
    ensure!(!packs.is_empty(), "{LEVELS} has no packs");
    let program = target().join(format!("debug/puzzlemill{EXE_SUFFIX}"));
    packs
        .iter()
        .try_for_each(|pack| run(Command::new(&program).arg("verify").arg(folder.join(pack))))
}
