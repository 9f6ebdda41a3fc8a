//! Export templates: Godot's programs for players, to which an export adds the game.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::{Godot, find, official};
use crate::debian;
use crate::project::cached;

impl Godot {
    /// Downloads the official templates whose names begin with `prefix`.
    pub fn install_templates(&self, prefix: &str) -> Result<()> {
        official::install_templates(&self.release()?, prefix, &self.templates()?)
    }

    /// Gives a Godot that has a home of its own the template for Linux x86-64. Debian's own is taken
    /// where it fits: it is a small download, but its games run on this machine only.
    pub fn borrow_linux_template(&self) -> Result<()> {
        const NAME: &str = "linux_release.x86_64";
        let mut template = Self { home: None, ..self.clone() }.templates()?.join(NAME);
        if !template.exists() && debian::release().is_some() {
            let debians = find::from_debian("godot-template-release")?;
            if find::version_of(&debians).as_ref() == Some(&self.version) {
                template = debians;
            }
        }
        if !template.exists() {
            let release = self.release()?;
            let install = |folder: &Path| official::install_templates(&release, NAME, folder);
            template = cached(&format!("godot-template-{release}"), install)?.join(NAME);
        }
        let folder = self.templates()?;
        fs::create_dir_all(&folder)?;
        if !folder.join(NAME).exists() {
            fs::copy(template, folder.join(NAME))?;
        }
        Ok(())
    }

    /// The version as releases spell it, such as `4.6.3-stable`.
    fn release(&self) -> Result<String> {
        let parts = self.version.rsplit_once('.').filter(|(_, status)| *status == "stable");
        let (numbers, status) = parts.with_context(|| {
            format!("install the templates of Godot {} with its editor", self.version)
        })?;
        Ok(format!("{numbers}-{status}"))
    }
}
