//! zig as a linker: it brings the C libraries of other systems, and of older ones.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::{files, python};

/// Older than any that Godot's own templates need.
pub const GLIBC: &str = "2.28";

/// zig and cargo-zigbuild, from the Python packages that their makers publish.
pub struct Zig(PathBuf);

impl Zig {
    pub fn get() -> Result<Self> {
        let (zig, zigbuild) = ("0.15.2", "0.24.1");
        let packages = [&*format!("ziglang=={zig}"), &format!("cargo-zigbuild=={zigbuild}")];
        python::install(&format!("zig-{zig}-{zigbuild}"), &packages).map(Self)
    }

    pub fn zigbuild(&self) -> PathBuf {
        self.0.join(format!("bin/cargo-zigbuild{EXE_SUFFIX}"))
    }

    pub fn offer_to(&self, command: &mut Command) {
        command.env("CARGO_ZIGBUILD_ZIG_PATH", self.0.join(format!("ziglang/zig{EXE_SUFFIX}")));
        // A zig that some Python has would come first.
        command.env("CARGO_ZIGBUILD_PYTHON_PATH", self.0.join("no-python"));
    }

    /// A script that stands in for `cc` on Linux.
    pub fn linker_for(&self, triple: &str) -> Result<PathBuf> {
        let target = format!("{}.{GLIBC}", triple.replace("-unknown", ""));
        let path = self.0.join(format!("bin/{target}-cc"));
        let script = format!(
            "#!/bin/sh\nexec \"${{0%/*}}/cargo-zigbuild\" zig cc -- -target {target} \"$@\"\n"
        );
        files::write_program(&path, script.as_bytes())?;
        Ok(path)
    }
}
