//! Rust's formatter and linter.

use std::process::Command;

use anyhow::{Context, Result};

use crate::process::{announce, cargo, read, run};

/// The Rust that the workflow installs. Each later one has new lints, which must not fail a user's
/// run or a release.
pub const PINNED_RUST: &str = "1.95.0";

pub fn check() -> Result<()> {
    run(&mut cargo("fmt --all --check"))?;
    let mut clippy = cargo("clippy --workspace --all-targets --all-features");
    if is_after_pinned(&read(Command::new("rustc").arg("--version"))?)? {
        announce(&format!("This Rust is later than {PINNED_RUST}, so clippy's warnings may pass"));
    } else {
        clippy.args(["--", "--deny", "warnings"]);
    }
    run(&mut clippy)
}

fn is_after_pinned(version: &str) -> Result<bool> {
    let minor = |version: &str| {
        let number = version.split('.').nth(1).and_then(|minor| minor.parse::<u32>().ok());
        number.with_context(|| format!("{version} is not a version of Rust"))
    };
    Ok(minor(version)? > minor(PINNED_RUST)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_later_rust_may_warn() {
        assert!(!is_after_pinned("rustc 1.94.1 (e408947bf 2026-03-25)").unwrap());
        assert!(!is_after_pinned(&format!("rustc {PINNED_RUST}")).unwrap());
        assert!(is_after_pinned("rustc 1.200.0-nightly").unwrap());
    }
}
