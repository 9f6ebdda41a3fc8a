//! Godot exits with success after script errors, caught panics and leaks, so its log has to be read.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;

use crate::process::once_not_busy;

/// A script that hangs would otherwise hold up CI for ever.
const TIME_LIMIT: Duration = Duration::from_secs(1200);
const SIGNS: [&str; 6] =
    ["ERROR:", "[panic", "panicked at", "leaked", "still in use at exit", "Orphan StringName"];

/// Whether a log is shown as it comes, or only after a failure.
#[derive(Clone, Copy, PartialEq)]
pub enum Echo {
    On,
    Off,
}

/// Runs Godot or an exported game, and gives its log. Fails on a bad exit status, and on the
/// errors that the status hides.
pub fn run(mut command: Command, echo: Echo) -> Result<String> {
    let name = command.get_program().display().to_string();
    let (reader, writer) = std::io::pipe()?;
    command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
    let mut child =
        once_not_busy(|| command.spawn()).with_context(|| format!("cannot run {name}"))?;
    // The command holds the pipe open.
    drop(command);
    let reading = std::thread::spawn(move || {
        let lines = BufReader::new(reader).split(b'\n').map_while(Result::ok);
        let lines = lines.map(|line| String::from_utf8_lossy(&line).into_owned() + "\n");
        without_noise(lines)
            .inspect(|line| {
                if echo == Echo::On {
                    print!("{line}")
                }
            })
            .collect::<String>()
    });
    let Some(status) = child.wait_timeout(TIME_LIMIT)? else {
        child.kill()?;
        bail!("{name} was still running after {} seconds", TIME_LIMIT.as_secs());
    };
    let log = reading.join().unwrap_or_default();
    let faults = faults(&log);
    ensure!(faults.is_empty(), "the log of {name} has errors:\n{}", faults.join("\n"));
    ensure!(
        status.success(),
        "{name} failed ({status})\n{}",
        if echo == Echo::On { "" } else { &log }
    );
    Ok(log)
}

/// Release templates print this whenever a container loses a child, even in an empty project:
/// <https://github.com/godotengine/godot/issues/95512>. Only they leave a callable unnamed.
fn without_noise(lines: impl Iterator<Item = String>) -> impl Iterator<Item = String> {
    let mut follows_noise = false;
    lines.filter(move |line| {
        let is_noise = line.contains("Attempt to disconnect a nonexistent connection")
            && ["size_flags_changed", "visibility_changed"]
                .iter()
                .any(|signal| line.contains(&format!("Signal: '{signal}', callable: ''")));
        let is_its_place = follows_noise && line.contains("at: _disconnect");
        follows_noise = is_noise;
        !is_noise && !is_its_place
    })
}

/// Fails if a log has warnings, which `run` lets pass.
pub fn deny_warnings(log: &str) -> Result<()> {
    let warnings = warnings(log);
    ensure!(warnings.is_empty(), "Godot's log has warnings:\n{}", warnings.join("\n"));
    Ok(())
}

pub fn warnings(log: &str) -> Vec<String> {
    lines_with(log, &["WARNING:"])
}

fn faults(log: &str) -> Vec<String> {
    lines_with(log, &SIGNS)
}

/// Each line that has one of the signs, with the line after it, which gives its place.
fn lines_with(log: &str, signs: &[&str]) -> Vec<String> {
    let lines: Vec<&str> = log.lines().collect();
    let found = (0..lines.len()).filter(|&i| signs.iter().any(|sign| lines[i].contains(sign)));
    found.map(|i| lines[i..lines.len().min(i + 2)].join("\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::{faults, without_noise};

    #[test]
    fn hidden_failures_are_found() {
        for line in [
            "SCRIPT ERROR: Invalid call. Nonexistent function 'nope' in base 'Node'.",
            "ERROR: [panic rust/godot/src/solver.rs:10]",
            "ERROR: Can't open dynamic library: bin/libpuzzlemill.so.",
            "WARNING: ObjectDB instances leaked at exit (run with --verbose for details).",
            "ERROR: 1 resources still in use at exit (run with --verbose for details).",
        ] {
            assert_eq!(
                faults(&format!("ok\n{line}\n   at: there\nok\n")),
                [format!("{line}\n   at: there")]
            );
        }
    }

    #[test]
    fn only_the_engines_own_noise_is_dropped() {
        let error = |callable: &str| {
            format!(
                "ERROR: Attempt to disconnect a nonexistent connection from 'Label'. \
                 Signal: 'visibility_changed', callable: '{callable}'."
            )
        };
        let place = "   at: _disconnect (core/object/object.cpp:1764)".to_owned();
        let log = [error(""), place.clone(), error("Node::_ours"), place];
        assert_eq!(without_noise(log.clone().into_iter()).collect::<Vec<_>>(), log[2..]);
    }

    #[test]
    fn expected_warnings_pass() {
        assert!(faults("WARNING: Puzzlemill: the level is null\n12 passed, 0 failed\n").is_empty());
    }
}
