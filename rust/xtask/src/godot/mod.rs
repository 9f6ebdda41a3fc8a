//! Finding Godot, and running it on the project.

mod log;
mod official;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;

use crate::debian;
use crate::project::{announce, build_extension, cache, output_of, root};

const OLDEST: (u32, u32) = (4, 6);
const EXTENSION: &str = "res://addons/puzzlemill/puzzlemill.gdextension";
/// A script that hangs would otherwise hold up CI for ever.
const TIME_LIMIT: Duration = Duration::from_secs(480);

pub struct Godot(PathBuf);

impl Godot {
    /// Builds the extension, finds or installs Godot, and imports the project.
    pub fn prepare() -> Result<Self> {
        build_extension()?;
        let godot = Self(find()?);
        announce(&format!("Importing the project with {}", godot.0.display()));
        // Godot aborts on exit if it first meets an extension during a headless import.
        let list = root().join(".godot/extension_list.cfg");
        if !fs::read_to_string(&list).is_ok_and(|known| known.contains(EXTENSION)) {
            fs::create_dir_all(root().join(".godot"))?;
            fs::write(list, format!("{EXTENSION}\n"))?;
        }
        // On a fresh clone, the theme is loaded before its pictures are imported. Only a second run can be clean.
        if godot.headless(&["--import"], false).is_err() {
            godot.headless(&["--import"], false)?;
        }
        Ok(godot)
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.0);
        command.arg("--path").arg(root());
        command
    }

    /// Runs a script that extends SceneTree, and shows and returns what it prints.
    pub fn script(&self, path: &str, arguments: &[&str]) -> Result<String> {
        self.headless(&[&["--no-header", "--script", path, "--"], arguments].concat(), true)
    }

    /// Fails on a bad exit status, and on the errors in the log that the status hides.
    fn headless(&self, arguments: &[&str], echo: bool) -> Result<String> {
        let (reader, writer) = std::io::pipe()?;
        let mut command = self.command();
        command
            .arg("--headless")
            .args(arguments)
            .stdin(Stdio::null())
            .stdout(writer.try_clone()?)
            .stderr(writer);
        let mut child =
            command.spawn().with_context(|| format!("cannot run {}", self.0.display()))?;
        // The command holds the pipe open.
        drop(command);
        let reading = std::thread::spawn(move || {
            let lines = BufReader::new(reader).split(b'\n').map_while(Result::ok);
            let lines = lines.map(|line| String::from_utf8_lossy(&line).into_owned() + "\n");
            lines
                .inspect(|line| {
                    if echo {
                        print!("{line}")
                    }
                })
                .collect::<String>()
        });
        let status = child.wait_timeout(TIME_LIMIT)?;
        let Some(status) = status else {
            child.kill()?;
            bail!("Godot was still running after {} seconds", TIME_LIMIT.as_secs());
        };
        let log = reading.join().unwrap_or_default();
        let faults = log::faults(&log);
        ensure!(faults.is_empty(), "Godot's log has errors:\n{}", faults.join("\n"));
        ensure!(status.success(), "Godot failed ({status})");
        Ok(log)
    }
}

fn find() -> Result<PathBuf> {
    let (major, minor) = OLDEST;
    if let Some(chosen) = std::env::var_os("GODOT4_BIN").filter(|chosen| !chosen.is_empty()) {
        let path = which::which(&chosen).ok().filter(|path| is_new_enough(path));
        return path.with_context(|| {
            format!(
                "GODOT4_BIN is {}, which is not Godot {major}.{minor} or later",
                chosen.display()
            )
        });
    }
    let on_path =
        ["godot4", "godot"].into_iter().filter_map(|name| which::which_all(name).ok()).flatten();
    if let Some(path) = on_path.into_iter().find(|path| is_new_enough(path)) {
        return Ok(path);
    }
    let installed = if debian::release().is_some() {
        let folder = cache()?.join("godot-debian");
        if !folder.exists() {
            announce(&format!("Installing Godot from Debian's packages in {}", folder.display()));
        }
        debian::install(&folder, &["godot"], "godot", debian::Launch::Patched)
    } else {
        official::install(&cache()?)
    };
    let advice = format!(
        "cannot install Godot; get {major}.{minor} or later yourself, and set GODOT4_BIN to it"
    );
    let path = installed.context(advice.clone())?;
    ensure!(is_new_enough(&path), "{} does not run: {advice}", path.display());
    Ok(path)
}

fn is_new_enough(path: &Path) -> bool {
    let printed = output_of(Command::new(path).args(["--headless", "--version"]));
    printed.and_then(|printed| version_in(&printed)) >= Some(OLDEST)
}

fn version_in(printed: &str) -> Option<(u32, u32)> {
    let mut numbers = printed.trim().lines().last()?.split('.').map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_compare_as_numbers() {
        assert!(version_in("4.10.stable.official.abc\n") >= Some(OLDEST));
        assert!(version_in("a warning\n4.6.3.stable.debian\n") >= Some(OLDEST));
        assert!(version_in("4.5.1.stable") < Some(OLDEST));
        assert!(version_in("3.6.stable") < Some(OLDEST));
        assert_eq!(version_in("not godot"), None);
    }
}
