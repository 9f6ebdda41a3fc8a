//! The executable, run as a user would run it.

mod docs;
mod fuzzed;
mod keys;
mod lab;
mod limits;
mod repack;
mod verbs;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

const MARKET: &str = "queue: pink\nanimal: pink -> blue\nanimal: pink\nanimal: blue -> pink\n";

fn command(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlemill"));
    command
        .args(words.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Standard output on success, and standard error on failure.
fn run(words: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    let mut child = command(words).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // A command that fails early may never read its input.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn answers(words: &str, input: &str) -> Vec<Value> {
    run(&format!("{words} --json"), input)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
