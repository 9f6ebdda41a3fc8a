//! The checkout, the cache folder, and running other programs.

use std::env::{self, consts};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// The root of the checkout, which is also the Godot project.
pub fn root() -> PathBuf {
    let manifest = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&manifest).ancestors().nth(2).expect("xtask lies in rust/xtask").to_owned()
}

/// Where tools are installed. Checkouts share it.
pub fn cache() -> Result<PathBuf> {
    let chosen = env::var_os("PUZZLEMILL_CACHE").map(PathBuf::from);
    let folder = chosen.or_else(|| Some(dirs::cache_dir()?.join("puzzlemill")));
    let folder = folder.context("this user has no cache folder; set PUZZLEMILL_CACHE to one")?;
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    Ok(std::path::absolute(folder)?)
}

pub fn announce(step: &str) {
    eprintln!("==> {step}");
}

/// Cargo with these space-separated arguments, in the root.
pub fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(root()).args(arguments.split(' '));
    command
}

pub fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run {name}"))?;
    ensure!(status.success(), "{name} failed ({status})");
    Ok(())
}

/// What a command prints, if it runs and succeeds.
pub fn output_of(command: &mut Command) -> Option<String> {
    let output = command.stdin(Stdio::null()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Builds the editor's library and puts it where the .gdextension looks.
pub fn build_extension() -> Result<()> {
    announce("Building the extension");
    run(&mut cargo("build --release --package puzzlemill-extension --features editor-docs"))?;
    let (prefix, suffix) = (consts::DLL_PREFIX, consts::DLL_SUFFIX);
    let target = root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("rust/target".into()));
    let library = fs::read(target.join(format!("release/{prefix}puzzlemill_extension{suffix}")))?;

    let folder = root().join("addons/puzzlemill/bin");
    let architecture = match (consts::OS, consts::ARCH) {
        ("macos", _) => "",
        (_, "aarch64") => ".arm64",
        _ => ".x86_64",
    };
    let installed =
        folder.join(format!("{prefix}puzzlemill.{}.editor{architecture}{suffix}", consts::OS));
    if fs::read(&installed).is_ok_and(|old| old == library) {
        return Ok(());
    }
    // Writing over a library that an open editor has mapped would crash it.
    let fresh = installed.with_extension("tmp");
    fs::create_dir_all(&folder)?;
    fs::write(&fresh, library)?;
    fs::rename(&fresh, &installed)
        .with_context(|| format!("cannot replace {}", installed.display()))
}
