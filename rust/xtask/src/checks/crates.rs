//! The crates, as someone outside the checkout gets them. Git serves only what is committed.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::process::{announce, cargo, read, run};
use crate::project::{root, target};

const PROGRAM: &str = r#"
fn main() {
    for kind in puzzlemill::Registry::standard().kinds() {
        println!("{}", kind.name());
    }
}
"#;

pub fn check() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = root().display().to_string().replace('\\', "/");
    let url = format!("file:///{}", path.trim_start_matches('/'));
    // One lasting target folder spares building the dependencies each time.
    let outside = |arguments: &str| {
        let mut command = cargo(arguments);
        command.current_dir(&folder).env("CARGO_TARGET_DIR", target().join("outside"));
        command
    };

    announce("cargo install --git");
    run(outside("install --debug --locked --root . puzzlemill-cli --git").arg(&url))?;
    let puzzlemill = |arguments: &str| {
        let program = folder.path().join(format!("bin/puzzlemill{EXE_SUFFIX}"));
        read(Command::new(program).current_dir(&folder).args(arguments.split(' ')))
    };
    let kinds = puzzlemill("kinds")?;
    let kinds: Vec<_> = kinds.lines().filter_map(|line| line.split(' ').next()).collect();
    for kind in &kinds {
        fs::write(
            folder.path().join(kind),
            puzzlemill(&format!("generate {kind} --preset easy"))?,
        )?;
        let answer = puzzlemill(&format!("solve {kind} {kind} --json"))?;
        ensure!(answer.contains(r#""status":"solved""#), "{kind} was not solved: {answer}");
    }

    announce("A crate that depends on the core by git");
    let manifest = format!(
        "[package]\nname = \"user\"\nedition = \"2024\"\n\n[dependencies]\npuzzlemill.git = {url:?}\n"
    );
    fs::create_dir(folder.path().join("src"))?;
    fs::write(folder.path().join("Cargo.toml"), manifest)?;
    fs::write(folder.path().join("src/main.rs"), PROGRAM)?;
    let printed = read(&mut outside("run"))?;
    ensure!(!kinds.is_empty() && printed.lines().eq(kinds), "the crate printed {printed}");

    announce("cargo package");
    let output =
        outside("package --package puzzlemill --allow-dirty").current_dir(root()).output()?;
    let log = String::from_utf8_lossy(&output.stderr);
    // The project has no public address to name yet.
    let rest = log.replace("warning: manifest has no documentation, homepage or repository", "");
    ensure!(output.status.success() && !rest.contains("warning"), "it is not clean:\n{log}");
    Ok(())
}
