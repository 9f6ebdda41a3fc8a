//! Input that is huge, endless or hostile, and output that fails.

use std::io::{BufRead, BufReader, Write};

use puzzlemill::limits::{NESTING, TEXT_BYTES};
use serde_json::json;

use crate::{MARKET, answers, command, run};

const LEVEL: &str = r#"{"kind":"market","puzzle":{"queue":["red"],"animals":[{"wishes":["red"],"reward":[]}]},"difficulty":0,"quality":0}"#;

fn header(levels: u64) -> String {
    format!(
        "{}\n",
        json!({"format": "puzzlemill-pack", "version": 1, "kind": "market", "levels": levels})
    )
}

/// Answers can come from an input that never ends only if it is not held whole.
#[test]
fn every_form_streams_and_a_closed_pipe_ends_it_quietly() {
    for (words, first, again) in [
        ("solve market - --json", header(u64::MAX), format!("{LEVEL}\n")),
        ("rate market - --json", String::new(), format!("{LEVEL}\r")),
        ("convert market -", String::new(), format!("{MARKET}===\n")),
        ("convert flood -", "Some IDs\n".to_owned(), "2x2:0110,3\n".to_owned()),
        ("generate market --count 100000000", String::new(), " ".to_owned()),
    ] {
        let mut child = command(words).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let writer = std::thread::spawn(move || {
            let texts = [first].into_iter().chain(std::iter::repeat(again));
            texts.take_while(|text| stdin.write_all(text.as_bytes()).is_ok()).count()
        });
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert_eq!(lines.take(500).count(), 500, "{words}");
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{words}: {output:?}");
        writer.join().unwrap();
    }
}

#[test]
fn input_past_a_limit_or_in_doubt_is_refused_by_name() {
    let wide = "0".repeat(1023) + "\n";
    let unclosed = format!("{}\n{}", &LEVEL[..LEVEL.len() - 1], format!("{LEVEL}\n").repeat(3));
    for (words, input, cause) in [
        ("solve flood -", "0".repeat(TEXT_BYTES + 1), "this line is longer than the limit of 8 MB"),
        ("solve flood -", wide.repeat(TEXT_BYTES / 1024 + 1), "longer than the limit of 8 MB"),
        ("solve flood -", wide.repeat(2000), "limit of 2000000 characters"),
        ("solve flood -", wide, "1 to 64 cells"),
        ("solve flood -", "99999999999999999999x1:0,1".to_owned(), "1 to 64 cells"),
        (
            "solve market -",
            format!("{{\"a\":{}{}}}", "[".repeat(NESTING), "]".repeat(NESTING)),
            "limit of 64",
        ),
        ("solve market -", "\0".repeat(100), "not a text file"),
        ("solve market -", unclosed, "line 2, column 1: bad JSON"),
        ("solve market -", format!("{}{LEVEL}", header(2)), "should hold 2 levels, but holds 1"),
        ("solve market -", format!("[{}]", header(0)), "each level on one line"),
        ("solve market -", format!("// A note\n{LEVEL}"), "line 2, column 1: JSON starts here"),
        ("solve pipes -", "r@ l\n2x1:14".to_owned(), "put === between IDs and other forms"),
        ("verify -", format!("{}{LEVEL}\n{LEVEL}", header(1)), "line 3, column 1: the pack should"),
        ("verify -", header(1) + &LEVEL.replace("y\":0,", "y\":7,"), "go from 0 to 1"),
        ("generate market --jobs 5000", String::new(), "--jobs"),
        ("mine market -o no-such-folder/pack", String::new(), "no such folder"),
    ] {
        let error = run(words, input).unwrap_err();
        assert!(error.contains(cause) && error.len() < 500, "{words}: {error}");
    }
}

#[test]
fn verify_finds_a_repeat_far_from_its_first() {
    let pack = header(1500) + &format!("{LEVEL}\n").repeat(1500);
    let mut child = command("verify - --json").spawn().unwrap();
    child.stdin.take().unwrap().write_all(pack.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let verdict: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let listed = verdict["problems"].as_array().unwrap();
    assert!(!output.status.success() && verdict["problem_count"].as_u64() >= Some(1499));
    assert_eq!(listed.len(), 1000);
    assert!(listed.contains(&json!({"index": 400, "problem": "it repeats level 1"})));
}

#[test]
fn any_encoding_and_line_end_gives_the_same_puzzle_and_line_numbers() {
    let clean = answers("solve market -", MARKET);
    for end in ["\n", "\r\n", "\r"] {
        for (body, is_good) in [(MARKET, true), ("queue: red\n\nanimal: rde", false)] {
            // In UTF-16, the first letter holds the byte of a line feed.
            let text = format!("\u{feff}\u{10a}af\u{e9} \u{1f9e9}\n{body}").replace('\n', end);
            let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
            let windows =
                [b"\x93Caf\xe9\x94", end.as_bytes(), body.replace('\n', end).as_bytes()].concat();
            for bytes in [
                utf16(u16::to_le_bytes),
                utf16(u16::to_be_bytes),
                text.clone().into_bytes(),
                windows,
            ] {
                match run("solve market - --json", bytes) {
                    Ok(json) => assert!(
                        is_good
                            && clean == [serde_json::from_str::<serde_json::Value>(&json).unwrap()]
                    ),
                    Err(error) => {
                        assert!(!is_good && error.contains("line 4, column 9"), "{error}")
                    }
                }
            }
        }
    }
}

#[test]
fn a_title_stays_text() {
    let title = "=1+1\u{1b}[2J\u{9b}31m\u{202e}\r\n===\t@A1";
    let level = LEVEL.replacen('{', &format!("{{\"title\":{},", json!(title)), 1);
    let is_plain = |text: &str| text.chars().all(|c| c == '\n' || (' '..='~').contains(&c));

    let drawn = run("solve market -", &level).unwrap();
    assert!(
        is_plain(&drawn) && drawn.starts_with("title: =1+1") && !drawn.contains("\n="),
        "{drawn}"
    );
    let json = run("convert market -", &level).unwrap();
    assert!(is_plain(&json));
    assert_eq!(serde_json::from_str::<serde_json::Value>(&json).unwrap()["title"], title);
    // The text form is what goes into a spreadsheet.
    assert_eq!(run("convert market - --format text", &level).unwrap(), "queue: red\nanimal: red\n");
    for name in ["\"market\"", "\"red\""] {
        let error = run("solve market -", LEVEL.replace(name, &json!(title).to_string()));
        assert!(is_plain(&error.unwrap_err()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_ends_it_with_the_cause_and_keeps_the_old_pack() {
    use std::fs::{self, File};
    use std::process::Command;

    let full = || File::options().write(true).open("/dev/full").unwrap();
    for words in ["kinds", "generate market --count 100000000"] {
        let output = command(words).stdout(full()).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(error.contains("cannot write to standard output: No space"), "{error}");
        assert_eq!(command(words).stdout(full()).stderr(full()).status().unwrap().code(), Some(1));
    }

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("pack"), header(0)).unwrap();
    let script = "ulimit -f 1; exec \"$0\" mine market --count 50 --jobs 1 --output pack";
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_puzzlemill")]).current_dir(&folder);
    let output = shell.output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("cannot write pack.partial"));
    assert_eq!(fs::read_to_string(folder.path().join("pack")).unwrap(), header(0));
    assert!(!folder.path().join("pack.partial.tmp").exists());
}
