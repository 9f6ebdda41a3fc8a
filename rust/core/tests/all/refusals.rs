//! Settings at their extremes, and the advice that comes with a refusal.

use puzzlemill::{Cancel, Domain, Error, Registry, Settings, Value};

use crate::{generate, kind, settings};

/// The setting that a refusal names, and its message.
fn refusal(settings: &Settings, seed: u64) -> Option<(&'static str, String)> {
    match settings.generate(seed, &Cancel::new()) {
        Ok(_) => None,
        Err(Error::Setting { name, problem }) => Some((name, problem)),
        Err(other) => panic!("{other}"),
    }
}

fn changed(mut settings: Settings, changes: &str) -> Settings {
    for (name, value) in changes.split(' ').filter_map(|change| change.split_once('=')) {
        settings.set(name, Value::Text(value)).unwrap();
    }
    settings
}

/// Over the easy preset, whose boards are small.
#[test]
fn each_setting_works_at_its_least_and_greatest_but_for_these() {
    /// Each with the setting that its refusal names.
    const REFUSED: &[&str] = &[
        "market min_animals=32: min_animals",
        "market max_animals=1: min_animals",
        "market min_colors=8: min_colors",
        "market max_colors=1: min_colors",
        "market min_wishes=8: min_wishes",
        "market min_reward=8: min_reward",
        "market min_win_chance=1: min_win_chance",
        "market max_win_chance=0: min_win_chance",
        "pipes min_technique=what_if: min_technique",
        "pipes crystals=16: crystals",
        "pipes prisms=8: prisms",
        "hands height=1: width",
        "hands min_difficulty=1: min_difficulty",
        "sums plus=0: plus",
        "sums min_number=99: min_number",
        "sums max_number=0: min_number",
        "sums min_moves=200: min_moves",
        "sums max_moves=1: min_moves",
    ];
    /// These take a second or more.
    const SLOW: [&str; 5] = [
        "market max_animals=32",
        "hands max_difficulty=0",
        "flood slack=6",
        "flood max_winning_share=0",
        "sums equations=3",
    ];
    let mut refused = Vec::new();
    for name in ["market", "pipes", "hands", "flood", "sums"] {
        for setting in kind(name).settings().unwrap().schema().settings {
            let extremes = match setting.domain {
                Domain::Int { min, max } => [min.to_string(), max.to_string()],
                Domain::Choice(words) => [words[0], words[words.len() - 1]].map(str::to_owned),
                _ => ["0", "1"].map(str::to_owned),
            };
            for change in extremes.map(|value| format!("{}={value}", setting.name)) {
                let case = format!("{name} {change}");
                if !SLOW.contains(&&*case)
                    && let Some((blamed, _)) =
                        refusal(&settings(name, &format!("easy {change}")), 1)
                {
                    refused.push(format!("{case}: {blamed}"));
                }
            }
        }
    }
    assert_eq!(refused, REFUSED);
}

#[test]
fn the_advice_of_a_refusal_works() {
    for (name, words, cause) in [
        ("flood", "width=3 height=3 colors=10", "holds at most 6 colors"),
        ("flood", "width=4 height=4 colors=5 symmetry=both", "holds at most 4 colors"),
        ("flood", "width=3 height=3 colors=5 slack=6 symmetry=none", "takes 10 moves"),
        ("flood", "width=3 height=3 colors=3 slack=6", "no tidy board with a slack of 6"),
        ("sums", "width=4 height=4 equations=3 decoys=4 blockers=8", "do not fit"),
        ("sums", "min_moves=1 max_moves=3", "at least 4 moves"),
        ("sums", "min_moves=90 max_moves=100", "so many moves"),
    ] {
        let settings = settings(name, words);
        let (_, problem) = refusal(&settings, 1).expect(words);
        let (found, remedy) = problem.split_once("; it works with ").expect(&problem);
        assert!(found.contains(cause), "{problem}");
        generate(&changed(settings, remedy), 1);
    }
}

#[test]
fn an_outline_that_yields_nothing_is_left() {
    let tiny = "width=3 height=3 colors=2 slack=0";
    for seed in 0..60 {
        generate(&settings("flood", tiny), seed);
    }
    let first = changed(kind("flood").settings_of_version(1).unwrap(), tiny);
    let (blamed, problem) = refusal(&first, 41).unwrap();
    assert!(blamed == "holes" && problem.ends_with("it works with holes=0"), "{problem}");
}

/// Each line is a share code whose puzzle depends on the work that searches are charged, and that
/// puzzle as the release of its generator made it.
#[test]
fn puzzles_that_hang_on_the_costs_are_the_same_for_ever() {
    let registry = Registry::standard();
    for line in include_str!("../golden/costs.jsonl").lines() {
        let code = registry.level_from_json(line).unwrap().share_code.unwrap();
        let (settings, seed) = registry.read_share_code(&code).unwrap();
        assert_eq!(generate(&settings, seed).to_json(), line);
    }
}
