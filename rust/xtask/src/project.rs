//! The checkout, the cache folder, and running other programs.

use std::env;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

/// The root of the checkout, which is also the Godot project.
pub fn root() -> PathBuf {
    let manifest = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&manifest).ancestors().nth(2).expect("xtask lies in rust/xtask").to_owned()
}

/// Cargo's target folder, which Godot does not scan.
pub fn target() -> PathBuf {
    root().join(variable("CARGO_TARGET_DIR").unwrap_or("rust/target".into()))
}

/// An environment variable that is set and not empty.
pub fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// Where tools are installed. Checkouts share it.
pub fn cache() -> Result<PathBuf> {
    let chosen = variable("PUZZLEMILL_CACHE");
    let folder = chosen.or_else(|| Some(dirs::cache_dir()?.join("puzzlemill")));
    let folder = folder.context("this user has no cache folder; set PUZZLEMILL_CACHE to one")?;
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    Ok(std::path::absolute(folder)?)
}

/// Gives a folder in the cache, which `fill` makes the first time. It appears whole or not at all.
pub fn cached(name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let folder = cache()?.join(name);
    if !folder.exists() {
        announce(&format!("Installing {}", folder.display()));
        let partial = tempfile::tempdir_in(cache()?)?;
        fill(partial.path())?;
        fs::rename(partial.keep(), &folder)?;
    }
    Ok(folder)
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

/// Linux will not start a program that is open for writing. One that was just written can be, for a
/// moment, in a process that another thread is starting.
pub fn once_not_busy<T>(mut start: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 0..100 {
        match start() {
            Err(error) if error.kind() == io::ErrorKind::ExecutableFileBusy => {
                std::thread::sleep(Duration::from_millis(20));
            }
            other => return other,
        }
    }
    start()
}

pub fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let status =
        once_not_busy(|| command.status()).with_context(|| format!("cannot run {name}"))?;
    ensure!(status.success(), "{name} failed ({status})");
    Ok(())
}

/// What a command prints, if it runs and succeeds.
pub fn output_of(command: &mut Command) -> Option<String> {
    let output = once_not_busy(|| command.stdin(Stdio::null()).output()).ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}

/// What a command prints. Its complaints go to the terminal.
pub fn read(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = once_not_busy(|| command.stdin(Stdio::null()).stderr(Stdio::inherit()).output());
    let output = output.with_context(|| format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name} failed ({})", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

/// Runs two jobs at once, and waits for both even if one fails.
pub fn both<A, B: Send>(
    here: impl FnOnce() -> Result<A>,
    beside: impl FnOnce() -> Result<B> + Send,
) -> Result<(A, B)> {
    std::thread::scope(|scope| {
        let thread = scope.spawn(beside);
        let first = here();
        let second = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        match (first, second) {
            (Err(first), Err(second)) => bail!("{first:#}\nerror: {second:#}"),
            (first, second) => Ok((first?, second?)),
        }
    })
}

/// What has to be installed or set before a task can start, so that all of it is named at once.
#[derive(Default)]
pub struct Needs(Vec<String>);

impl Needs {
    pub fn unless(&mut self, is_met: bool, advice: impl Into<String>) {
        let advice = advice.into();
        if !is_met && !self.0.contains(&advice) {
            self.0.push(advice);
        }
    }

    pub fn program(&mut self, name: &str, how: &str) {
        self.unless(which::which(name).is_ok(), format!("{name}: {how}"));
    }

    pub fn check(self) -> Result<()> {
        ensure!(self.0.is_empty(), "this needs:\n- {}", self.0.join("\n- "));
        Ok(())
    }
}
