//! Running Godot on a project.

pub mod config;
pub mod find;
mod folders;
pub mod log;
mod official;
pub mod pck;
mod templates;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

pub use self::folders::set_home;
use self::log::Echo;
use crate::library::GDEXTENSION;
use crate::process::announce;

#[derive(Clone)]
pub struct Godot {
    program: PathBuf,
    /// Such as `4.6.3.stable`.
    version: String,
    pub project: PathBuf,
    home: Option<PathBuf>,
}

impl Godot {
    /// Finds or installs Godot.
    pub fn new(project: &Path) -> Result<Self> {
        let (program, version) = find::editor()?;
        Ok(Self { program, version, project: project.to_owned(), home: None })
    }

    /// Keeps `user://`, editor settings and templates in `home`, away from the developer's own.
    pub fn with_home(&self, home: &Path) -> Self {
        Self { home: Some(home.to_owned()), ..self.clone() }
    }

    pub fn with_project(&self, project: &Path) -> Self {
        Self { project: project.to_owned(), ..self.clone() }
    }

    pub fn import(&self) -> Result<()> {
        announce(&format!("Importing {} with Godot {}", self.project.display(), self.version));
        // On a fresh clone, the theme is loaded before its pictures are imported. Only a second run can be clean.
        self.import_once().or_else(|_| self.import_once()).map(drop)
    }

    pub fn import_once(&self) -> Result<String> {
        // Godot aborts on exit if it first meets an extension during a headless import.
        let list = self.project.join(".godot/extension_list.cfg");
        let (known, ours) = (fs::read_to_string(&list).unwrap_or_default(), GDEXTENSION);
        if !known.contains(ours) {
            fs::create_dir_all(self.project.join(".godot"))?;
            fs::write(list, format!("res://{ours}\n{known}"))?;
        }
        self.headless(&["--import"], Echo::Off)
    }

    pub fn command(&self) -> Command {
        self.command_behind(&[])
    }

    /// The command, started by another program such as xvfb-run.
    pub fn command_behind(&self, launcher: &[&str]) -> Command {
        let mut words = launcher.iter().map(Path::new).chain([self.program.as_path()]);
        let mut command = Command::new(words.next().expect("there is at least the program"));
        command.args(words).arg("--path").arg(&self.project);
        if let Some(home) = &self.home {
            set_home(&mut command, home);
        }
        command
    }

    /// Runs a script that extends SceneTree, and shows and returns what it prints.
    pub fn script(&self, path: &str, arguments: &[&str]) -> Result<String> {
        self.headless(&[&["--no-header", "--script", path, "--"], arguments].concat(), Echo::On)
    }

    pub fn headless(&self, arguments: &[&str], echo: Echo) -> Result<String> {
        let mut command = self.command();
        command.arg("--headless").args(arguments);
        log::run(command, echo)
    }
}
