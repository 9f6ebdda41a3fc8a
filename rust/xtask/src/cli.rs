//! The command line's zip, for one desktop.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::library::{Crate, NOTICES, Platform, Product, Strip, Target, need_tools};
use crate::needs::Needs;
use crate::process::read;
use crate::project::{dist, root};
use crate::{archive, files};

pub const OUR_CRATE: &str = "rust/cli";

/// Builds the program of the crate in `folder`, and zips it in the folder `dist`.
pub fn release(folder: &Path, target: Target) -> Result<()> {
    let Target { platform, architecture, .. } = target;
    ensure!(platform.is_desktop(), "the command line is for linux, windows and macos");
    let mut needs = Needs::default();
    need_tools(&[target], &mut needs)?;
    needs.check()?;

    let source = Crate::open(folder)?;
    let name = source.program.as_deref();
    let name = name.with_context(|| format!("{} has no program", folder.display()))?;
    let file = if platform == Platform::Windows { format!("{name}.exe") } else { name.to_owned() };
    let product = Product {
        name: &file,
        built_name: &file,
        arguments: &["--bin", name],
        strip: Strip::Symbols,
        entry_symbol: None,
    };
    let program = source.build(target, &product)?;

    let version = &source.version;
    let staged = dist().join(format!("{name}-cli-{version}-{platform}-{architecture}"));
    files::renew(&staged)?;
    files::write_program(&staged.join(&file), &program)?;
    files::replace(&staged.join(NOTICES), source.notices.as_bytes())?;
    files::copy(&root().join("LICENSE"), &staged.join("LICENSE"))?;
    if Target::host().is_ok_and(|host| host == target) {
        let kinds = read(Command::new(staged.join(&file)).arg("kinds"))?;
        ensure!(!kinds.is_empty(), "`{name} kinds` prints nothing");
    }
    println!("Wrote {}", archive::beside(&staged)?.display());
    Ok(())
}
