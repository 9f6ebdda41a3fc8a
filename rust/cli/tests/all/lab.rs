//! The verbs of the level lab.

use serde_json::json;

use crate::{answers, run};

const BYPASSED: &str = "# # . @\n# . 3 .\n. . . .\n. 5 + .\n. [8] # #\n. ! # #\n";

#[test]
fn a_finding_has_its_cells_and_a_win_that_shows_it() {
    let analysis = &answers("analyze sums -", BYPASSED)[0];
    let solved = &answers("solve sums -", BYPASSED)[0];
    assert_eq!((&analysis["status"], &analysis["moves"]), (&solved["status"], &solved["moves"]));
    let finding = &analysis["findings"][0];
    assert_eq!(
        (&finding["code"], &finding["cells"]),
        (&json!("skipped_mechanic"), &json!([[1, 4]]))
    );
    let played = &answers(&format!("play sums - --moves {}", finding["commands"]), BYPASSED)[0];
    assert!(played["solved"] == true && played["text"].as_str().unwrap().contains("[8]"));
    assert!(run("analyze sums -", BYPASSED).unwrap().contains("problem, skipped_mechanic: It can"));
    let starved = &answers("analyze sums - --budget 1", BYPASSED)[0];
    assert!(starved["status"] == "unknown" && starved["unchecked"].as_array().unwrap().len() == 5);
}

#[test]
fn a_twin_is_found_among_the_earlier_levels_even_if_one_level_is_asked_for() {
    let file = "012\n002\n===\n011\n221\n===\n543\n533\n";
    let is_twin =
        |answer: &serde_json::Value| answer["findings"].to_string().contains("same as level 1");
    assert_eq!(
        Vec::from_iter(answers("analyze flood -", file).iter().map(is_twin)),
        [false, false, true]
    );
    assert!(is_twin(&answers("analyze flood - --level 3", file)[0]));
    assert!(!is_twin(&answers("analyze flood - --level 1", file)[0]));
}

#[test]
fn variations_are_written_as_levels_and_curated_into_a_pack() {
    let example = run("generate rulebook --preset easy", "").unwrap();
    let made = run("vary rulebook - --aim longer --count 6 --budget 900000", &example).unwrap();
    assert_eq!(answers("solve rulebook -", &made).len(), 6);
    let folder = tempfile::tempdir().unwrap();
    let pack = folder.path().join("made.puzzlepack").display().to_string();
    let said = run(&format!("curate rulebook - --levels 3 --output {pack}"), &made).unwrap();
    assert!(said.starts_with("Wrote 3 levels") && run(&format!("verify {pack}"), "").is_ok());
    let second = run(&format!("curate rulebook - --level 2 --levels 2 --output {pack}"), &made);
    assert!(second.unwrap_err().contains("ask for fewer than 2"));
    let too_many = run(&format!("curate rulebook - --levels 7 --output {pack}"), &made);
    assert!(too_many.unwrap_err().contains("ask for fewer than 7"));
    assert_eq!(answers(&format!("solve rulebook {pack}"), "").len(), 3);
}

#[test]
fn wrong_choices_name_their_cause() {
    for (flags, cause) in [
        ("--aim shorter", "choose from similar, longer, harder, simpler"),
        ("--lock 3", "as in 3,1"),
        ("--require prism", "choose from lock, plus"),
    ] {
        assert!(
            run(&format!("vary sums - {flags}"), BYPASSED).unwrap_err().contains(cause),
            "{flags}"
        );
    }
}
