//! Holds the keys and codes of `--json` to tests/keys.txt, on which people's scripts depend.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;

use serde_json::Value;

use crate::{MARKET, command, run};

const SNAPSHOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/keys.txt");
/// The keys whose values are words that scripts compare.
const WORDS: [&str; 4] = [".status", ".code", ".dailies[]", ".formats[]"];

/// A line for each key, with its type or its word. What depends on the solver's choices is left out.
fn describe(path: &str, value: &Value, lines: &mut BTreeSet<String>) {
    let sort = match value {
        Value::Null => return,
        Value::Bool(_) => "bool",
        Value::Number(_) => "number",
        Value::String(_) if path.ends_with("reason.code") => "string",
        Value::String(_) if WORDS.iter().any(|key| path.ends_with(key)) => &value.to_string(),
        Value::String(_) => "string",
        Value::Array(items) => {
            items.iter().for_each(|item| describe(&format!("{path}[]"), item, lines));
            "array"
        }
        Value::Object(entries) => {
            for (key, item) in entries.iter().filter(|_| !path.ends_with(".args")) {
                describe(&format!("{path}.{key}"), item, lines);
            }
            "object"
        }
    };
    lines.insert(format!("{path}: {sort}"));
}

/// Standard output, whatever the exit status.
fn printed(words: &str, input: &str) -> String {
    let mut child = command(words).spawn().unwrap();
    // A command that takes no file may have ended already.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    assert!(!output.stdout.is_empty(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn keys() -> BTreeSet<String> {
    let mut lines = BTreeSet::new();
    let mut note = |name: &str, words: &str, input: &str| {
        for answer in printed(&format!("{words} --json"), input).lines() {
            describe(&format!("{name} "), &serde_json::from_str(answer).unwrap(), &mut lines);
        }
    };
    for kind in ["market", "pipes", "hands", "flood", "sums", "rulebook"] {
        let level = run(&format!("generate {kind} --preset easy --generator 1"), "").unwrap();
        note(&format!("kinds {kind}"), &format!("kinds {kind}"), "");
        note(&format!("rate {kind}"), &format!("rate {kind} -"), &level);
        note(&format!("solve {kind}"), &format!("solve {kind} -"), &level);
        note(&format!("play {kind}"), &format!("play {kind} - --moves []"), &level);
    }
    let room = "# # . @\n# . 3 .\n. . . .\n. 5 + .\n. [8] # #\n. ! # #\n";
    let pack = include_str!("../../../core/tests/frozen/2/market.puzzlepack");
    let faulty = pack.replace("goal: ", "goal: 1");
    for (words, input) in [
        ("solve sums - --budget 1", room),
        ("solve sums -", "@ [1] !"),
        ("count hands -", "A1 A1 A1 A1 A1\nA1 A1 A1 A1 A1"),
        ("hint market -", MARKET),
        ("hint sums - --budget 1", room),
        ("hint sums - --moves RRD", ". . . # #\n@ . . # #\n. . 1 [1] !\n. . . # #"),
        ("hint sums -", "@ [1] !"),
        ("hint sums - --moves R", "@ !"),
        ("analyze sums -", "1 . .\n. @ !"),
        ("play sums - --moves U", room),
        ("analyze sums -", room),
        ("analyze flood -", "012\n002\n===\n543\n533\n"),
        ("analyze hands -", "A1 A1 A1 A1 A1\nA1 A1 A1 A1 A1"),
        ("verify -", &faulty),
    ] {
        note(words.split(' ').next().unwrap(), words, input);
    }
    lines
}

#[test]
fn keys_and_codes_are_only_ever_added() {
    let (now, text) = (keys(), fs::read_to_string(SNAPSHOT).unwrap());
    let frozen = BTreeSet::from_iter(text.lines().map(str::to_owned));
    assert!(frozen.is_subset(&now), "removed or changed: {:#?}", &frozen - &now);
    if std::env::var_os("PUZZLEMILL_UPDATE").is_some() {
        fs::write(SNAPSHOT, Vec::from_iter(now).join("\n") + "\n").unwrap();
    } else {
        assert!(now == frozen, "record these with PUZZLEMILL_UPDATE=1: {:#?}", &now - &frozen);
    }
}
