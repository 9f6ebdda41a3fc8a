//! GDScript's formatter and linter, which are Python programs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::debian;
use crate::project::{announce, cache, output_of, root, run};

/// Pinned, since another version formats differently.
const VERSION: &str = "4.5.0";
const FOLDERS: [&str; 3] = ["addons/puzzlemill", "godot_project", "tests"];

pub struct Gdtoolkit {
    python: PathBuf,
    packages: PathBuf,
}

impl Gdtoolkit {
    /// Installs the tools in the cache folder, unless they are there.
    pub fn get() -> Result<Self> {
        let python = python_with_pip()?;
        let version = output_of(Command::new(&python).arg("--version")).unwrap_or_default();
        let packages =
            cache()?.join(format!("gdtoolkit-{VERSION}-{}", version.trim().replace(' ', "-")));
        if !packages.exists() {
            announce("Installing gdtoolkit");
            let partial = tempfile::tempdir_in(cache()?)?;
            let arguments =
                ["-m", "pip", "install", "--quiet", &format!("gdtoolkit=={VERSION}"), "--target"];
            run(Command::new(&python)
                .args(arguments)
                .arg(partial.path())
                .env("PIP_ROOT_USER_ACTION", "ignore"))?;
            fs::rename(partial.keep(), &packages)?;
        }
        Ok(Self { python, packages })
    }

    pub fn format(&self) -> Result<()> {
        run(&mut self.tool("formatter"))
    }

    pub fn check(&self) -> Result<()> {
        announce("gdformat and gdlint");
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

fn python_with_pip() -> Result<PathBuf> {
    let has_pip =
        |python: &Path| output_of(Command::new(python).args(["-m", "pip", "--version"])).is_some();
    let mut on_path =
        ["python3", "python", "py"].into_iter().filter_map(|name| which::which(name).ok());
    if let Some(python) = on_path.find(|python| has_pip(python)) {
        return Ok(python);
    }
    ensure!(
        debian::release().is_some(),
        "the GDScript linters need Python 3 with pip; install it from python.org"
    );
    debian::install(
        &cache()?.join("python-debian"),
        &["python3", "python3-pip"],
        "python3",
        debian::Launch::ByScript,
    )
}
