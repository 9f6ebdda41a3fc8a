//! The steps of the small tasks.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::example;
use crate::gdtoolkit::Gdtoolkit;
use crate::godot::Godot;
use crate::godot::log::{self, Echo};
use crate::library::Extension;
use crate::needs::Needs;
use crate::process::{announce, cargo, run};
use crate::project::{root, target, variable};

/// Builds the extension, finds or installs Godot, and imports the project.
pub fn prepare() -> Result<Godot> {
    Extension::ours()?.build_for_this_editor()?;
    let godot = Godot::new(&root())?;
    godot.import()?;
    Ok(godot)
}

pub fn play() -> Result<()> {
    show(&prepare()?, "tests/scripts/demo.gd")
}

pub fn example() -> Result<()> {
    show(&example::stage(&Godot::new(&root())?)?, example::TEST)
}

fn show(godot: &Godot, headless_script: &str) -> Result<()> {
    if has_display() {
        return run(&mut godot.command());
    }
    announce("There is no display, so it is played in headless Godot instead");
    let home = tempfile::tempdir()?;
    godot.with_home(home.path()).script(headless_script, &[]).map(drop)
}

pub fn edit() -> Result<()> {
    ensure!(
        has_display(),
        "the editor needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set"
    );
    run(prepare()?.command().arg("--editor"))
}

pub fn fmt() -> Result<()> {
    run(&mut cargo("fmt --all"))?;
    Gdtoolkit::get()?.format()
}

pub fn bench(filter: &str, runs: u32, data: Option<&Path>) -> Result<()> {
    let home = tempfile::tempdir()?;
    let godot = prepare()?.with_home(home.path());
    announce("Benchmarks");
    let mut command = cargo("bench --quiet --package puzzlemill-cli --bench table --");
    if let Some(data) = data {
        command.arg("--data").arg(std::path::absolute(data)?);
    }
    run(command.args([filter, "--runs", &runs.to_string()]))?;
    godot.script("tests/scripts/bench.gd", &[filter])?;
    godot.script("tests/scripts/bench_stalls.gd", &[filter]).map(drop)
}

pub fn screenshots(folder: Option<&Path>, options: &[String]) -> Result<()> {
    let folder = folder.map_or_else(|| Ok(target().join("screenshots")), std::path::absolute)?;
    let (mut needs, mut launcher) = (Needs::default(), Vec::new());
    if !has_display() {
        needs.program("xvfb-run", "on Debian, install xvfb, xauth, libgl1 and libgl1-mesa-dri");
        launcher = vec!["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1080x24"];
    }
    needs.check()?;
    let home = tempfile::tempdir()?;
    let mut command = prepare()?.with_home(home.path()).command_behind(&launcher);
    command.args(["--audio-driver", "Dummy", "--script", "tests/scripts/screenshot.gd", "--"]);
    command.arg(format!("--out={}", folder.display())).args(options);
    log::run(command, Echo::On).map(drop)
}

fn has_display() -> bool {
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY"].into_iter().any(|name| variable(name).is_some())
}
