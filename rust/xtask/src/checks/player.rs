//! The exported game, as a player meets it.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::{all_passed, export_for_linux};
use crate::export::Preset;
use crate::godot::log::{self, Echo};
use crate::godot::{Godot, pck};
use crate::library::{ADDON, Extension, Flavor, GDEXTENSION, NOTICES, Target};
use crate::process::announce;
use crate::project::{LEVELS, root};
use crate::{files, tasks};

/// A little above its real size, so that growth is a decision.
const LARGEST_LIBRARY: u64 = 11_000_000;
/// Folders, and the endings of the files in them that no pack may lack.
const CONTENT: [(&str, &str); 5] = [
    (LEVELS, ".rulebook"),
    (LEVELS, ".puzzlepack"),
    (LEVELS, ".puzzle"),
    ("godot_project/locale", ".po"),
    ("addons/puzzlemill/locale", ".po"),
];
const NOT_FOR_PLAYERS: [&str; 7] = [
    "tests/",
    "docs/",
    "rust/",
    "steam/",
    "godot_project/platform/",
    "addons/puzzlemill/editor/",
    "addons/puzzlemill/demos/",
];

pub fn check(extension: &Extension, godot: &Godot) -> Result<()> {
    let size = fs::metadata(extension.installed(Target::host()?, Flavor::Game))?.len();
    ensure!(size < LARGEST_LIBRARY, "the game's library has grown to {size} bytes");
    let folder = tempfile::tempdir()?;
    let game = export_for_linux(godot, folder.path())?;
    check_pack(&folder.path().join("puzzlemill.pck"))?;

    // The driver stays outside the pack: Godot reads settings that lie beside the program.
    let driver = root().join("tests/shipping/drive_game.gd");
    let settings = format!("[autoload]\nDriver={:?}\n", format!("*{}", driver.display()));
    fs::write(folder.path().join("override.cfg"), settings)?;
    for launch in ["play", "resume"] {
        announce(&format!("The exported game: {launch}"));
        let mut command = game();
        command.env("PUZZLEMILL_LAUNCH", launch);
        let log = log::run(command, Echo::On)?;
        all_passed(&log).and(log::deny_warnings(&log))?;
    }
    Ok(())
}

/// Godot can make a preset's pack with no template or SDK.
pub fn check_every_pack() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let godot = tasks::prepare()?.with_home(folder.path());
    for preset in Preset::all_of(&root())? {
        announce(&format!("The pack for {}", preset.name()));
        let pack = folder.path().join(format!("{}.pck", preset.platform));
        godot.headless(&["--export-pack", preset.name(), &pack.to_string_lossy()], Echo::Off)?;
        check_pack(&pack)?;
    }
    Ok(())
}

fn check_pack(pack: &Path) -> Result<()> {
    let packed = pck::files(pack)?;
    let mut wanted = vec![GDEXTENSION.to_owned()];
    wanted.extend(["LICENSE", NOTICES].map(|name| format!("{ADDON}/{name}")));
    for (folder, ending) in CONTENT {
        let mut names = files::list(&root().join(folder))?;
        names.retain(|name| name.ends_with(ending));
        ensure!(!names.is_empty(), "{folder} has no {ending} file");
        wanted.extend(names.iter().map(|name| format!("{folder}/{name}")));
    }
    for name in &wanted {
        // An imported or converted file is packed under another name, to which a small file points.
        let is_packed =
            ["", ".import", ".remap"].iter().any(|it| packed.contains(&format!("{name}{it}")));
        ensure!(is_packed, "the pack lacks {name}");
    }
    for name in &packed {
        ensure!(!NOT_FOR_PLAYERS.iter().any(|it| name.starts_with(it)), "the pack holds {name}");
    }
    let megabytes = fs::metadata(pack)?.len() as f64 / 1e6;
    println!("{} files in {megabytes:.2} MB, with every level and translation", packed.len());
    Ok(())
}
