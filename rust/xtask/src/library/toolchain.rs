//! How cargo is run for each of Rust's targets, and what that needs installed.

use std::env::consts::OS;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::zig::{GLIBC, Zig};
use crate::needs::Needs;
use crate::process::{cargo, read, run};
use crate::project::variable;

/// The oldest that Godot 4.6 supports.
const ANDROID_API: &str = "24";
/// The oldest that Xcode 27 builds for.
pub const IOS: &str = "15.0";
pub const MINGW: &str = "x86_64-w64-mingw32-gcc";

/// What links a target on this machine.
#[derive(Clone, Copy, PartialEq)]
enum Linker {
    /// Whichever Rust chooses.
    Usual,
    Zig,
    Ndk,
}

pub struct Toolchain {
    pub triple: &'static str,
    linker: Linker,
    is_host: bool,
    sysroot: PathBuf,
}

impl Toolchain {
    pub fn new(triple: &'static str) -> Result<Self> {
        let facts = read(Command::new("rustc").args(["--print=host-tuple", "--print=sysroot"]))?;
        let (host, sysroot) = facts.trim().split_once('\n').context("rustc names no sysroot")?;
        let linker = if triple.contains("android") {
            Linker::Ndk
        } else if triple.contains("linux") || triple.contains("darwin") && OS != "macos" {
            Linker::Zig
        } else {
            Linker::Usual
        };
        Ok(Self { triple, linker, is_host: host.trim() == triple, sysroot: sysroot.into() })
    }

    /// Notes what a type check lacks.
    pub fn need_target(&self, needs: &mut Needs) {
        let advice = format!("Rust's target: run `rustup target add {}`", self.triple);
        needs.unless(self.has(self.triple) || self.builds_std(), advice);
    }

    /// Notes what a build lacks.
    pub fn need_all(&self, needs: &mut Needs) {
        self.need_target(needs);
        if self.linker == Linker::Ndk {
            needs.program("cargo-ndk", "run `cargo install cargo-ndk`");
            let named = ["ANDROID_NDK_HOME", "ANDROID_NDK_ROOT"].into_iter().find_map(variable);
            let ndk = named.or_else(|| Some(android_sdk()?.join("ndk")));
            needs.unless(
                ndk.is_some_and(|ndk| ndk.is_dir()),
                "the Android NDK: install it with sdkmanager, and set ANDROID_NDK_HOME to it",
            );
        } else if self.triple.ends_with("windows-gnu") && !self.is_host {
            needs.program(MINGW, "install MinGW-w64 (on Debian, gcc-mingw-w64-x86-64)");
        } else if self.triple.ends_with("msvc") {
            let advice = format!("Windows with Visual Studio's C++ tools, for {}", self.triple);
            needs.unless(OS == "windows", advice);
        } else if self.triple.ends_with("ios") {
            let sdk = Command::new("xcrun").args(["--sdk", "iphoneos", "--show-sdk-path"]).output();
            needs.unless(
                sdk.is_ok_and(|output| output.status.success()),
                "a Mac with Xcode and its iOS SDK",
            );
        }
    }

    /// `cargo check` with these arguments, which links nothing.
    pub fn check(&self, arguments: &str, target_folder: &Path) -> Result<()> {
        let mut command = cargo(&format!("check {arguments} --target {}", self.triple));
        self.set_std(&mut command, target_folder);
        run(&mut command)
    }

    /// Runs `cargo rustc --release` on the crate in `folder`, and gives the folder of the result.
    /// `flags` go to the last call of rustc only.
    pub fn build(
        &self,
        folder: &Path,
        target_folder: &Path,
        arguments: &[&str],
        flags: &[String],
    ) -> Result<PathBuf> {
        let mut flags = flags.to_vec();
        let triple = self.triple;
        let shares_host_build = self.is_host && self.linker == Linker::Zig;
        let mut command = match self.linker {
            Linker::Usual => cargo(&format!("rustc --target {triple}")),
            Linker::Ndk => cargo(&format!("ndk --target {triple} --platform {ANDROID_API} rustc")),
            // With no --target, all but the last crate are those of the everyday build.
            Linker::Zig if shares_host_build => {
                let (zig, mut command) = (Zig::get()?, cargo("rustc"));
                flags.push(format!("-Clinker={}", zig.linker_for(triple)?.display()));
                zig.offer_to(&mut command);
                command
            }
            Linker::Zig => {
                let zig = Zig::get()?;
                let glibc =
                    if triple.ends_with("gnu") { format!(".{GLIBC}") } else { String::new() };
                let mut command = Command::new(zig.zigbuild());
                zig.offer_to(command.args(["rustc", "--target", &format!("{triple}{glibc}")]));
                command
            }
        };
        if triple.ends_with("msvc") {
            // Players may not have Visual C++'s runtime.
            let name = format!("CARGO_TARGET_{}_RUSTFLAGS", triple.replace('-', "_"));
            command.env(name.to_uppercase(), "-Ctarget-feature=+crt-static");
        } else if triple.contains("musl") {
            // zig brings the start-up objects, which a standard library built from source lacks.
            flags.push("-Clink-self-contained=no".to_owned());
        } else if triple.ends_with("ios") {
            command.env("IPHONEOS_DEPLOYMENT_TARGET", IOS);
        }
        let output = self.set_std(&mut command, target_folder);
        release_build(command.current_dir(folder)).args(arguments).arg("--").args(flags);
        run(&mut command)?;
        Ok(output.join(if shares_host_build { "" } else { triple }).join("release"))
    }

    /// Where rustup cannot add a target, its standard library is built from the rust-src component.
    fn builds_std(&self) -> bool {
        !self.has(self.triple) && self.has("src/rust/library")
    }

    /// Gives the target folder. Builds of the standard library have their own, or else each would
    /// have the everyday build start again.
    fn set_std(&self, command: &mut Command, target_folder: &Path) -> PathBuf {
        if !self.builds_std() {
            return target_folder.to_owned();
        }
        let folder = target_folder.join("build-std");
        command.env("RUSTC_BOOTSTRAP", "1").env("CARGO_UNSTABLE_BUILD_STD", "std");
        command.env("CARGO_TARGET_DIR", &folder);
        folder
    }

    fn has(&self, part: &str) -> bool {
        self.sysroot.join("lib/rustlib").join(part).exists()
    }
}

/// Builds for release with nothing stripped, as our own profile does: see Cargo.toml. A crate in
/// another workspace has a profile of its own.
pub fn release_build(command: &mut Command) -> &mut Command {
    command.arg("--release").env("CARGO_PROFILE_RELEASE_STRIP", "none")
}

pub fn android_sdk() -> Option<PathBuf> {
    let named = ["ANDROID_HOME", "ANDROID_SDK_ROOT"].into_iter().filter_map(variable);
    let usual = ["Android/Sdk", "Library/Android/sdk", "AppData/Local/Android/Sdk"];
    let usual = usual.into_iter().filter_map(|path| Some(dirs::home_dir()?.join(path)));
    named.chain(usual).find(|folder| folder.is_dir())
}
