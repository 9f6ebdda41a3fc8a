//! A crate, and building from it what can be handed out.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use super::toolchain::Toolchain;
use super::{Platform, Target, apple, inspect, notices};
use crate::process::{announce, cargo, read};

pub struct Crate {
    pub folder: PathBuf,
    pub target_folder: PathBuf,
    pub version: String,
    pub features: Vec<String>,
    /// The name of its cdylib.
    pub library: Option<String>,
    /// The name of its first executable.
    pub program: Option<String>,
    pub notices: String,
}

/// A library or a program to build.
pub struct Product<'a> {
    /// Its path when it is handed out.
    pub name: &'a str,
    /// The file that cargo makes.
    pub built_name: &'a str,
    /// For cargo.
    pub arguments: &'a [&'a str],
    pub strip: Strip,
    /// Only a library has one.
    pub entry_symbol: Option<&'a str>,
}

#[derive(Clone, Copy)]
pub enum Strip {
    DebugInfo,
    Symbols,
}

impl Crate {
    pub fn open(folder: &Path) -> Result<Self> {
        let manifest = fs::canonicalize(folder.join("Cargo.toml"))
            .with_context(|| format!("{} has no Cargo.toml", folder.display()))?;
        let metadata = read(cargo("metadata --format-version 1").current_dir(folder))?;
        let metadata: Value = serde_json::from_str(&metadata)?;
        let packages = list(&metadata["packages"]);
        let is_ours = |package: &&Value| {
            fs::canonicalize(text(&package["manifest_path"])).is_ok_and(|path| path == manifest)
        };
        let package = packages.iter().find(is_ours).unwrap_or(&Value::Null);
        let name_of = |kind: &str| {
            let mut targets = list(&package["targets"]).iter();
            let found = targets.find(|target| list(&target["kind"]).contains(&kind.into()));
            found.map(|target| text(&target["name"]))
        };
        let features = package["features"].as_object().into_iter().flat_map(|all| all.keys());
        Ok(Self {
            folder: std::path::absolute(folder)?,
            target_folder: text(&metadata["target_directory"]).into(),
            version: text(&package["version"]),
            features: features.cloned().collect(),
            library: name_of("cdylib").map(|name| name.replace('-', "_")),
            program: name_of("bin"),
            notices: notices::of(folder, packages)?,
        })
    }

    /// Builds for each of the target's processors, checks that the result will run on other
    /// machines, and gives it.
    pub fn build(&self, target: Target, product: &Product) -> Result<Vec<u8>> {
        let (name, flags) = (product.name, product.flags(target.platform));
        let mut slices = Vec::new();
        for triple in target.triples {
            announce(&format!("Building {name} for {triple}"));
            let toolchain = Toolchain::new(triple)?;
            let output =
                toolchain.build(&self.folder, &self.target_folder, product.arguments, &flags)?;
            let slice = fs::read(output.join(product.built_name))?;
            let needs = inspect::check(&slice, target.platform, product)
                .with_context(|| format!("{name} is not fit to hand out"))?;
            println!("{name}: {:.2} MB; needs {needs}", slice.len() as f64 / 1e6);
            slices.push(slice);
        }
        if slices.len() > 1 { apple::universal(&slices) } else { Ok(slices.concat()) }
    }
}

impl Product<'_> {
    /// The name by which Apple's loader finds a library among an app's frameworks.
    pub fn install_name(&self) -> String {
        format!("@rpath/{}", self.name)
    }

    /// For the last call of rustc.
    fn flags(&self, platform: Platform) -> Vec<String> {
        // On Apple's systems the linker strips, since Rust's own way is faulty: see Cargo.toml.
        let strip = match (platform.is_apple(), self.strip) {
            (true, Strip::DebugInfo) => "-Clink-arg=-Wl,-S",
            (true, Strip::Symbols) => "-Clink-arg=-Wl,-S,-x",
            (false, Strip::DebugInfo) => "-Cstrip=debuginfo",
            (false, Strip::Symbols) => "-Cstrip=symbols",
        };
        let mut flags = vec![strip.to_owned()];
        if self.entry_symbol.is_some() && platform.is_apple() {
            flags.push(format!("-Clink-arg=-Wl,-install_name,{}", self.install_name()));
        } else if platform == Platform::Android {
            flags.push(format!("-Clink-arg=-Wl,-soname,{}", self.name));
        }
        flags
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::project::root;

    pub const LIBRARY: Product = Product {
        name: "ours",
        built_name: "",
        arguments: &[],
        strip: Strip::Symbols,
        entry_symbol: Some("start"),
    };
    pub const PROGRAM: Product = Product { entry_symbol: None, ..LIBRARY };

    #[test]
    fn rust_strips_nothing_for_apple() {
        for product in [LIBRARY, PROGRAM, Product { strip: Strip::DebugInfo, ..LIBRARY }] {
            let is_stripped = |platform| product.flags(platform).concat().contains("-Cstrip");
            assert!(!is_stripped(Platform::Macos) && !is_stripped(Platform::Ios));
            assert!(is_stripped(Platform::Linux) && is_stripped(Platform::Android));
        }
        // `cargo install` has only the profile, in which cargo strips unless it is told not to.
        let manifest = fs::read_to_string(root().join("Cargo.toml")).unwrap();
        let settings: Vec<_> = manifest.lines().filter(|line| line.starts_with("strip")).collect();
        assert_eq!(settings, ["strip = \"none\""]);
    }
}
