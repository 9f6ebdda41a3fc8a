//! Running other programs.

use std::env;
use std::io;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::project::root;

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
