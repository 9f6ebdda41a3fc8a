//! Every library that the .gdextension names.

use std::env::consts::{ARCH, OS};
use std::fmt;

use anyhow::{Context, Result};
use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Platform {
    Linux,
    Windows,
    Macos,
    Android,
    Ios,
}

impl Platform {
    pub fn is_desktop(self) -> bool {
        !matches!(self, Self::Android | Self::Ios)
    }

    pub fn is_apple(self) -> bool {
        matches!(self, Self::Macos | Self::Ios)
    }
}

impl fmt::Display for Platform {
    /// Godot's feature tag.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.to_possible_value().expect("none is skipped").get_name())
    }
}

/// Who loads a library. Only the editor's has F1 help.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flavor {
    Editor,
    Game,
}

/// A platform with one of Godot's architectures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub platform: Platform,
    pub architecture: &'static str,
    /// Rust's targets. A universal library has two.
    pub triples: &'static [&'static str],
}

pub const TARGETS: [Target; 9] = {
    use Platform::*;
    const fn target(
        platform: Platform,
        architecture: &'static str,
        triples: &'static [&'static str],
    ) -> Target {
        Target { platform, architecture, triples }
    }
    // Microsoft's linker is on Windows only.
    const WINDOWS: &str =
        if cfg!(target_env = "msvc") { "x86_64-pc-windows-msvc" } else { "x86_64-pc-windows-gnu" };
    [
        target(Linux, "x86_64", &["x86_64-unknown-linux-gnu"]),
        target(Linux, "arm64", &["aarch64-unknown-linux-gnu"]),
        target(Windows, "x86_64", &[WINDOWS]),
        target(Windows, "arm64", &["aarch64-pc-windows-msvc"]),
        target(Macos, "universal", &["x86_64-apple-darwin", "aarch64-apple-darwin"]),
        target(Android, "arm64", &["aarch64-linux-android"]),
        target(Android, "arm32", &["armv7-linux-androideabi"]),
        target(Android, "x86_64", &["x86_64-linux-android"]),
        target(Ios, "arm64", &["aarch64-apple-ios"]),
    ]
};

impl Target {
    pub fn host() -> Result<Self> {
        let architecture = ARCH.replace("aarch64", "arm64");
        let is_host = |target: &Target| {
            target.platform.to_string() == OS
                && [&architecture, "universal"].contains(&target.architecture)
        };
        TARGETS.into_iter().find(is_host).context("the add-on has no library for this machine")
    }

    /// What these platforms' presets ask for, or with no platform, this machine's target.
    pub fn usual(platforms: &[Platform]) -> Result<Vec<Self>> {
        let usual = |&platform: &Platform| {
            Self::all_of(platform).take(if platform == Platform::Android { usize::MAX } else { 1 })
        };
        let targets: Vec<_> = platforms.iter().flat_map(usual).collect();
        Ok(if targets.is_empty() { vec![Self::host()?] } else { targets })
    }

    pub fn all_of(platform: Platform) -> impl Iterator<Item = Self> {
        TARGETS.into_iter().filter(move |target| target.platform == platform)
    }

    pub fn find(platform: Platform, architecture: &str) -> Result<Self> {
        // A universal library serves an app for either processor.
        let fits = |target: &Self| [architecture, "universal"].contains(&target.architecture);
        Self::all_of(platform).find(fits).with_context(|| {
            let known: Vec<_> = Self::all_of(platform).map(|target| target.architecture).collect();
            format!("{platform} has no library for {architecture}, only for {}", known.join(", "))
        })
    }

    pub fn flavors(self) -> &'static [Flavor] {
        if self.platform.is_desktop() { &[Flavor::Editor, Flavor::Game] } else { &[Flavor::Game] }
    }

    /// The file that cargo makes for a crate.
    pub fn built_name(self, name: &str) -> String {
        match self.platform {
            Platform::Linux | Platform::Android => format!("lib{name}.so"),
            Platform::Windows => format!("{name}.dll"),
            Platform::Macos | Platform::Ios => format!("lib{name}.dylib"),
        }
    }

    /// The library's path in the add-on's bin folder. On iOS it lies in a framework.
    pub fn path(self, flavor: Flavor) -> String {
        let Self { platform, architecture, .. } = self;
        let flavor = if flavor == Flavor::Editor { "editor" } else { "game" };
        match platform {
            Platform::Ios => "libpuzzlemill.framework/libpuzzlemill".to_owned(),
            Platform::Macos => self.built_name(&format!("puzzlemill.{platform}.{flavor}")),
            _ => self.built_name(&format!("puzzlemill.{platform}.{flavor}.{architecture}")),
        }
    }
}
