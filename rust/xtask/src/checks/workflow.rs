//! Holds GitHub's workflow to the rest of the project.

use super::lints::PINNED_RUST;
use crate::project::root;

/// The first version of each action that runs on Node 24.
const ACTIONS: [(&str, &[u32]); 4] = [
    ("actions/checkout", &[5]),
    ("actions/upload-artifact", &[6]),
    ("actions/download-artifact", &[7]),
    ("Swatinem/rust-cache", &[2, 9]),
];

fn workflow() -> String {
    std::fs::read_to_string(root().join(".github/workflows/build.yml")).unwrap()
}

#[test]
fn no_action_is_built_for_node_20() {
    let text = workflow();
    let used: Vec<_> = text.lines().filter_map(|line| line.split_once("uses: ")).collect();
    assert!(!used.is_empty());
    for (_, action) in used {
        let (name, version) = action.split_once("@v").unwrap();
        let (_, first) = ACTIONS.into_iter().find(|&(known, _)| known == name).expect(name);
        let numbers: Vec<u32> = version.split('.').map(|part| part.parse().unwrap()).collect();
        assert!(numbers.as_slice() >= first, "{action}");
    }
}

#[test]
fn every_job_that_runs_cargo_first_installs_the_pinned_rust() {
    let text = workflow();
    assert!(text.contains(&format!("\n  RUSTUP_TOOLCHAIN: {PINNED_RUST}\n")));
    for job in text.split("runs-on:") {
        if let Some((before, _)) = job.split_once(" cargo ") {
            assert!(before.contains("rustup toolchain install \"$RUSTUP_TOOLCHAIN\""), "{job}");
        }
    }
}

#[test]
fn a_release_carries_the_command_line_of_each_desktop() {
    let text = workflow();
    let step = "- if: matrix.desktop\n        run: cargo xtask cli \"$PLATFORM\"\n";
    assert!(text.contains(step));
    for platform in ["linux", "windows", "macos"] {
        assert!(text.contains(&format!("- platform: {platform}\n            desktop: true\n")));
    }
}
