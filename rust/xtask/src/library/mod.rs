//! Building an extension crate, and putting its libraries where the .gdextension looks.

mod apple;
mod inspect;
mod notices;
mod source;
mod target;
pub mod toolchain;
mod zig;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub use self::source::{Crate, Product, Strip};
pub use self::target::{Flavor, Platform, TARGETS, Target};
use self::toolchain::Toolchain;
use crate::files;
use crate::godot::config;
use crate::needs::Needs;
use crate::process::{announce, cargo, run};
use crate::project::root;

pub const ADDON: &str = "addons/puzzlemill";
pub const GDEXTENSION: &str = "addons/puzzlemill/puzzlemill.gdextension";
pub const NOTICES: &str = "THIRD_PARTY_NOTICES.txt";
pub const OUR_CRATE: &str = "rust/extension";
const DOCS_FEATURE: &str = "editor-docs";

/// An extension crate, and the Godot project that its libraries go into.
pub struct Extension {
    pub source: Crate,
    pub project: PathBuf,
    /// The name of its library.
    name: String,
    entry_symbol: String,
}

impl Extension {
    pub fn ours() -> Result<Self> {
        Self::open(&root().join(OUR_CRATE), &root())
    }

    pub fn open(folder: &Path, project: &Path) -> Result<Self> {
        let source = Crate::open(folder)?;
        let name = source.library.clone().with_context(|| {
            format!("{} is not a crate with crate-type = [\"cdylib\"]", folder.display())
        })?;
        let gdextension = config::read(&project.join(GDEXTENSION))
            .with_context(|| format!("copy {ADDON} into {} first", project.display()))?;
        let entry_symbol = gdextension.get("configuration").and_then(|it| it.get("entry_symbol"));
        let entry_symbol = entry_symbol.context("the .gdextension has no entry_symbol")?.clone();
        Ok(Self { source, project: std::path::absolute(project)?, name, entry_symbol })
    }

    pub fn installed(&self, target: Target, flavor: Flavor) -> PathBuf {
        self.project.join(ADDON).join("bin").join(target.path(flavor))
    }

    /// The editor's library for this machine only, which takes no tools but Rust's.
    pub fn build_for_this_editor(&self) -> Result<()> {
        announce(&format!("Building {} for the editor", self.name));
        let (host, mut command) = (Target::host()?, cargo("build"));
        toolchain::release_build(&mut command).args(self.arguments(Flavor::Editor));
        run(command.current_dir(&self.source.folder))?;
        let built = self.source.target_folder.join("release").join(host.built_name(&self.name));
        self.install(host, Flavor::Editor, &fs::read(built)?)
    }

    /// Builds a library that can be handed out.
    pub fn build(&self, target: Target, flavor: Flavor) -> Result<()> {
        let product = Product {
            name: &target.path(flavor),
            built_name: &target.built_name(&self.name),
            arguments: self.arguments(flavor),
            strip: if flavor == Flavor::Game { Strip::Symbols } else { Strip::DebugInfo },
            entry_symbol: Some(&self.entry_symbol),
        };
        let library = self.source.build(target, &product)?;
        if target.platform == Platform::Ios {
            for (name, text) in apple::framework_files(&self.source.version) {
                let path = self.installed(target, flavor).with_file_name(name);
                files::replace(&path, text.as_bytes())?;
            }
        }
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
        files::replace(&self.project.join(ADDON).join(NOTICES), self.source.notices.as_bytes())
    }

    fn arguments(&self, flavor: Flavor) -> &'static [&'static str] {
        let has_docs = self.source.features.iter().any(|name| name == DOCS_FEATURE);
        let with_docs = flavor == Flavor::Editor && has_docs;
        if with_docs { &["--lib", "--features", DOCS_FEATURE] } else { &["--lib"] }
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
