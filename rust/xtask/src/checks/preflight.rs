//! The slow checks that come before a release.

use anyhow::Result;
use clap::ValueEnum;

use super::{bytes, crates, player};
use crate::library::toolchain::Toolchain;
use crate::library::{Platform, TARGETS, Target};
use crate::needs::Needs;
use crate::process::announce;
use crate::project::target;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Check {
    /// Every preset's pack holds all levels and translations, and no tests
    Presets,
    /// The extension type-checks for Android, iOS and macOS
    Types,
    /// The crates install from git, serve another crate, and package cleanly
    Crates,
    /// ARM, 32-bit ARM and Windows make the same puzzles, ratings and dailies as this machine
    Bytes,
}

pub fn run(chosen: &[Check]) -> Result<()> {
    let chosen = if chosen.is_empty() { Check::value_variants() } else { chosen };
    let mut needs = Needs::default();
    let is_checked =
        |target: &Target| ![Platform::Linux, Platform::Windows].contains(&target.platform);
    let triples = TARGETS.into_iter().filter(is_checked).flat_map(|target| target.triples);
    let toolchains = triples.map(|triple| Toolchain::new(triple)).collect::<Result<Vec<_>>>()?;
    if chosen.contains(&Check::Types) {
        toolchains.iter().for_each(|toolchain| toolchain.need_target(&mut needs));
    }
    if chosen.contains(&Check::Bytes) {
        bytes::need_tools(&mut needs)?;
    }
    needs.check()?;
    chosen.iter().try_for_each(|check| match check {
        Check::Presets => player::check_every_pack(),
        Check::Types => toolchains.iter().try_for_each(|toolchain| {
            announce(&format!("Type-checking the extension for {}", toolchain.triple));
            toolchain.check("--package puzzlemill-extension", &target())
        }),
        Check::Crates => crates::check(),
        Check::Bytes => bytes::check(),
    })
}
