//! Building an extension crate, and putting its libraries where the .gdextension looks.

mod apple;
mod inspect;
mod notices;
mod target;
pub mod toolchain;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

pub use self::target::{Flavor, Platform, TARGETS, Target};
use self::toolchain::Toolchain;
use crate::files;
use crate::godot::config;
use crate::project::{Needs, announce, cargo, read, root, run};

pub const ADDON: &str = "addons/puzzlemill";
pub const GDEXTENSION: &str = "addons/puzzlemill/puzzlemill.gdextension";
pub const NOTICES: &str = "THIRD_PARTY_NOTICES.txt";
pub const OUR_CRATE: &str = "rust/extension";
const DOCS_FEATURE: &str = "editor-docs";

/// An extension crate, and the Godot project that its libraries go into.
pub struct Extension {
    folder: PathBuf,
    pub project: PathBuf,
    pub version: String,
    /// The name of its library.
    name: String,
    has_docs: bool,
    target_folder: PathBuf,
    entry_symbol: String,
    notices: String,
}

impl Extension {
    pub fn ours() -> Result<Self> {
        Self::open(&root().join(OUR_CRATE), &root())
    }

    pub fn open(folder: &Path, project: &Path) -> Result<Self> {
        let manifest = fs::canonicalize(folder.join("Cargo.toml"))
            .with_context(|| format!("{} has no Cargo.toml", folder.display()))?;
        let gdextension = config::read(&project.join(GDEXTENSION))
            .with_context(|| format!("copy {ADDON} into {} first", project.display()))?;
        let entry_symbol = gdextension.get("configuration").and_then(|it| it.get("entry_symbol"));
        let metadata = read(cargo("metadata --format-version 1").current_dir(folder))?;
        let metadata: Value = serde_json::from_str(&metadata)?;
        let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let packages = list(&metadata["packages"]);
        let is_ours = |package: &&Value| {
            fs::canonicalize(text(&package["manifest_path"])).is_ok_and(|path| path == manifest)
        };
        let package = packages.iter().find(is_ours).unwrap_or(&Value::Null);
        let library = list(&package["targets"])
            .into_iter()
            .find(|target| list(&target["crate_types"]).contains(&"cdylib".into()))
            .with_context(|| {
                format!("{} is not a crate with crate-type = [\"cdylib\"]", folder.display())
            })?;
        Ok(Self {
            folder: std::path::absolute(folder)?,
            project: std::path::absolute(project)?,
            version: text(&package["version"]),
            name: text(&library["name"]).replace('-', "_"),
            has_docs: package["features"].get(DOCS_FEATURE).is_some(),
            target_folder: text(&metadata["target_directory"]).into(),
            entry_symbol: entry_symbol.context("the .gdextension has no entry_symbol")?.clone(),
            notices: notices::of(folder, &packages)?,
        })
    }

    pub fn installed(&self, target: Target, flavor: Flavor) -> PathBuf {
        self.project.join(ADDON).join("bin").join(target.path(flavor))
    }

    /// The editor's library for this machine only, which takes no tools but Rust's.
    pub fn build_for_this_editor(&self) -> Result<()> {
        announce(&format!("Building {} for the editor", self.name));
        let (host, mut command) = (Target::host()?, cargo("build"));
        toolchain::release_build(&mut command).args(self.arguments(Flavor::Editor));
        run(command.current_dir(&self.folder))?;
        let built = self.target_folder.join("release").join(host.built_name(&self.name));
        self.install(host, Flavor::Editor, &fs::read(built)?)
    }

    /// Builds a library that can be handed out, and checks that it can.
    pub fn build(&self, target: Target, flavor: Flavor) -> Result<()> {
        let path = target.path(flavor);
        let mut flags = Vec::new();
        if flavor == Flavor::Game {
            flags.push("-Cstrip=symbols".to_owned());
        }
        match target.platform {
            Platform::Macos | Platform::Ios => {
                flags
                    .push(format!("-Clink-arg=-Wl,-install_name,{}", inspect::install_name(&path)));
            }
            Platform::Android => flags.push(format!("-Clink-arg=-Wl,-soname,{path}")),
            Platform::Linux | Platform::Windows => {}
        }
        let mut slices = Vec::new();
        for triple in target.triples {
            announce(&format!("Building {path} for {triple}"));
            let (toolchain, arguments) = (Toolchain::new(triple)?, self.arguments(flavor));
            let output = toolchain.build(&self.folder, &self.target_folder, &arguments, &flags)?;
            let slice = fs::read(output.join(target.built_name(&self.name)))?;
            let needs = inspect::check(&slice, target.platform, &self.entry_symbol, &path)
                .with_context(|| format!("{path} is not fit for players"))?;
            println!("{path}: {:.2} MB; needs {needs}", slice.len() as f64 / 1e6);
            slices.push(slice);
        }
        if target.platform == Platform::Ios {
            let plist = self.installed(target, flavor).with_file_name("Info.plist");
            files::replace(&plist, apple::framework_plist(&self.version).as_bytes())?;
        }
        let library = if slices.len() > 1 { apple::universal(&slices)? } else { slices.concat() };
        self.install(target, flavor, &library)
    }

    /// Builds every library of these targets, once it is sure that the tools are there.
    pub fn build_all(&self, targets: &[Target]) -> Result<()> {
        let mut needs = Needs::default();
        need_tools(targets, &mut needs)?;
        needs.check()?;
        for &target in targets {
            target.flavors().iter().try_for_each(|&flavor| self.build(target, flavor))?;
        }
        Ok(())
    }

    pub fn write_notices(&self) -> Result<()> {
        files::replace(&self.project.join(ADDON).join(NOTICES), self.notices.as_bytes())
    }

    fn arguments(&self, flavor: Flavor) -> Vec<&'static str> {
        let with_docs = flavor == Flavor::Editor && self.has_docs;
        if with_docs { vec!["--lib", "--features", DOCS_FEATURE] } else { vec!["--lib"] }
    }

    fn install(&self, target: Target, flavor: Flavor, library: &[u8]) -> Result<()> {
        self.write_notices()?;
        files::replace(&self.installed(target, flavor), library)
    }
}

pub fn need_tools(targets: &[Target], needs: &mut Needs) -> Result<()> {
    for triple in targets.iter().flat_map(|target| target.triples) {
        Toolchain::new(triple)?.need_all(needs);
    }
    Ok(())
}
