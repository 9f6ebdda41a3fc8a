//! Godot exits with success after script errors, caught panics and leaks, so its log has to be read.

const SIGNS: [&str; 6] =
    ["ERROR:", "[panic", "panicked at", "leaked", "still in use at exit", "Orphan StringName"];

/// Each line that shows a fault, with the line after it, which gives its place.
pub fn faults(log: &str) -> Vec<String> {
    let lines: Vec<&str> = log.lines().collect();
    let faulty = (0..lines.len()).filter(|&i| SIGNS.iter().any(|sign| lines[i].contains(sign)));
    faulty.map(|i| lines[i..lines.len().min(i + 2)].join("\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::faults;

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
    fn expected_warnings_pass() {
        assert!(faults("WARNING: Puzzlemill: the level is null\n12 passed, 0 failed\n").is_empty());
    }
}
