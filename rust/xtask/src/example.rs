//! The Sokoban example: a kind from outside the core, in a Godot project of its own.

use std::fs;

use anyhow::Result;

use crate::files;
use crate::godot::Godot;
use crate::library::{ADDON, Extension};
use crate::project::{root, target};

const EXAMPLE: &str = "rust/examples/sokoban";
pub const TEST: &str = "tests/play.gd";

/// Puts the example's project, the add-on and the example's library together, and imports them.
pub fn stage(godot: &Godot) -> Result<Godot> {
    let (example, project) = (root().join(EXAMPLE), target().join("example"));
    let mut sources = Vec::new();
    for (folder, prefix) in
        [(example.join("godot"), String::new()), (root().join(ADDON), format!("{ADDON}/"))]
    {
        let names = files::list(&folder)?.into_iter().filter(|name| !name.starts_with("bin/"));
        sources.extend(names.map(|name| (format!("{prefix}{name}"), folder.join(name))));
    }
    // Only what changed is touched, so that Godot has little to import again.
    for (name, source) in &sources {
        files::replace(&project.join(name), &fs::read(source)?)?;
    }
    for name in files::list(&project)? {
        let is_made_here =
            name.starts_with(".godot/") || name.starts_with(&format!("{ADDON}/bin/"));
        let source = name.trim_end_matches(".import").trim_end_matches(".uid");
        if !is_made_here && sources.iter().all(|(wanted, _)| wanted != source) {
            fs::remove_file(project.join(name))?;
        }
    }
    Extension::open(&example.join("extension"), &project)?.build_for_this_editor()?;
    let godot = godot.with_project(&project);
    godot.import()?;
    Ok(godot)
}
