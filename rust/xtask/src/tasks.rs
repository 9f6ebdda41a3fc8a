//! The steps of each task.

use std::env;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::gdtoolkit::Gdtoolkit;
use crate::godot::Godot;
use crate::project::{announce, cargo, run};

pub fn play() -> Result<()> {
    let godot = Godot::prepare()?;
    if has_display() {
        return run(&mut godot.command());
    }
    announce("There is no display, so each kind is played in headless Godot instead");
    godot.script("tests/scripts/demo.gd", &[]).map(drop)
}

pub fn edit() -> Result<()> {
    ensure!(
        has_display(),
        "the editor needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set"
    );
    run(Godot::prepare()?.command().arg("--editor"))
}

pub fn fmt() -> Result<()> {
    run(&mut cargo("fmt --all"))?;
    Gdtoolkit::get()?.format()
}

pub fn test() -> Result<()> {
    announce("rustfmt and clippy");
    run(&mut cargo("fmt --all --check"))?;
    run(&mut cargo("clippy --workspace --all-targets --all-features -- --deny warnings"))?;
    Gdtoolkit::get()?.check()?;
    announce("Cargo tests");
    run(&mut cargo("test --package puzzlemill --package puzzlemill-cli"))?;
    // On its own, since Windows cannot replace the xtask that is running.
    run(&mut cargo("test --package xtask --bins"))?;
    test_in_godot("")
}

pub fn test_in_godot(filter: &str) -> Result<()> {
    let godot = Godot::prepare()?;
    announce("GDScript type check");
    godot.script("tests/scripts/type_check.gd", &[])?;
    announce("Tests in Godot");
    let log = godot.script("tests/scripts/run_tests.gd", &[filter])?;
    ensure!(log.contains(" passed, 0 failed"), "the tests in Godot did not run to their end");
    Ok(())
}

pub fn bench(filter: &str, data: Option<&Path>) -> Result<()> {
    let godot = Godot::prepare()?;
    announce("Benchmarks");
    let mut command = cargo("bench --quiet --package puzzlemill-cli --bench table --");
    if let Some(data) = data {
        command.arg("--data").arg(std::path::absolute(data)?);
    }
    run(command.arg(filter))?;
    godot.script("tests/scripts/bench.gd", &[filter]).map(drop)
}

fn has_display() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}
