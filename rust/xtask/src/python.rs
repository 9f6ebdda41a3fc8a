//! Tools that come as Python packages.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::debian;
use crate::process::{output_of, run};
use crate::project::{cache, cached};

/// Installs packages in a folder of the cache, unless it is there.
pub fn install(name: &str, packages: &[&str]) -> Result<PathBuf> {
    cached(name, |folder| {
        run(Command::new(find()?)
            .args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--target"])
            .arg(folder)
            .args(packages)
            .env("PIP_ROOT_USER_ACTION", "ignore"))
    })
}

/// A Python that has pip.
pub fn find() -> Result<PathBuf> {
    let has_pip =
        |python: &Path| output_of(Command::new(python).args(["-m", "pip", "--version"])).is_some();
    let mut on_path =
        ["python3", "python", "py"].into_iter().filter_map(|name| which::which(name).ok());
    if let Some(python) = on_path.find(|python| has_pip(python)) {
        return Ok(python);
    }
    ensure!(
        debian::release().is_some(),
        "the GDScript linters and zig are installed with Python 3 and pip; install it from python.org"
    );
    debian::install(
        &cache()?.join("python-debian"),
        &["python3", "python3-pip"],
        "python3",
        debian::Launch::ByScript,
    )
}
