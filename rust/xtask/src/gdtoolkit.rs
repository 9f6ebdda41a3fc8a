//! GDScript's formatter and linter, which are Python programs.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::process::{output_of, run};
use crate::project::root;
use crate::python;

/// Pinned, since another version formats differently.
const VERSION: &str = "4.5.0";
const FOLDERS: [&str; 4] =
    ["addons/puzzlemill", "godot_project", "rust/examples/sokoban/godot", "tests"];

pub struct Gdtoolkit {
    python: PathBuf,
    packages: PathBuf,
}

impl Gdtoolkit {
    /// Installs the tools in the cache folder, unless they are there.
    pub fn get() -> Result<Self> {
        let python = python::find()?;
        let version = output_of(Command::new(&python).arg("--version")).unwrap_or_default();
        let name = format!("gdtoolkit-{VERSION}-{}", version.trim().replace(' ', "-"));
        let packages = python::install(&name, &[&format!("gdtoolkit=={VERSION}")])?;
        Ok(Self { python, packages })
    }

    pub fn format(&self) -> Result<()> {
        run(&mut self.tool("formatter"))
    }

    pub fn check(&self) -> Result<()> {
        run(self.tool("formatter").arg("--check"))?;
        run(&mut self.tool("linter"))
    }

    fn tool(&self, module: &str) -> Command {
        let mut command = Command::new(&self.python);
        command.current_dir(root()).env("PYTHONPATH", &self.packages);
        command.arg("-m").arg(format!("gdtoolkit.{module}")).args(FOLDERS);
        command
    }
}
