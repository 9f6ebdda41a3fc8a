//! Where Godot keeps what belongs to its user.

use std::env::consts::OS;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::Godot;
use crate::project::variable;

impl Godot {
    /// Where this Godot looks for its export templates.
    pub fn templates(&self) -> Result<PathBuf> {
        Ok(self.folder(dirs::data_dir())?.join("export_templates").join(&self.version))
    }

    /// The file of the editor's settings, which its first run writes.
    pub fn editor_settings(&self) -> Result<PathBuf> {
        let series: Vec<_> = self.version.split('.').take(2).collect();
        let name = format!("editor_settings-{}.tres", series.join("."));
        Ok(self.folder(dirs::config_dir())?.join(name))
    }

    /// Godot's folder in one of the system's, unless it has a home or keeps all beside itself.
    fn folder(&self, systems: Option<PathBuf>) -> Result<PathBuf> {
        let beside = self.program.parent().unwrap_or(Path::new(""));
        if ["._sc_", "_sc_"].iter().any(|mark| beside.join(mark).exists()) {
            return Ok(beside.join("editor_data"));
        }
        let home = match &self.home {
            Some(home) if OS == "macos" => Some(home.join("Library/Application Support")),
            Some(home) => Some(home.clone()),
            None if OS == "windows" => variable("APPDATA"),
            None => systems,
        };
        let home = home.context("this user has no home folder")?;
        Ok(home.join(if OS == "linux" { "godot" } else { "Godot" }))
    }
}

/// Has Godot, or a game, keep its data and settings in `home`.
pub fn set_home(command: &mut Command, home: &Path) {
    let names: &[&str] = match OS {
        "windows" => &["APPDATA"],
        "macos" => &["HOME"],
        _ => &["XDG_DATA_HOME", "XDG_CONFIG_HOME"],
    };
    command.envs(names.iter().map(|name| (name, home)));
}
