use std::fs;

use puzzlemill::rulebook::problems;
use puzzlemill::{Budget, History, testing};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

#[test]
fn the_starter_rulebooks_are_clean_and_hints_win_every_level() {
    for name in ["boxes", "ice", "gravity", "ice_sums", "water_sort", "lights_out"] {
        let text =
            fs::read_to_string(format!("{ROOT}/addons/puzzlemill/rulebooks/{name}.rulebook"))
                .unwrap();
        assert_eq!(problems(&text), [], "{name}");
        let levels = crate::kind("rulebook").read(&text).unwrap();
        assert!(levels.len() >= 4, "{name}");
        testing::check_level(&levels[1], 1);
        for level in levels {
            testing::check_hints(History::new(level), &Budget::for_hint());
        }
    }
}

#[test]
fn the_references_game_is_won_in_seven_moves() {
    let page = fs::read_to_string(format!("{ROOT}/docs/rulebook-language.md")).unwrap();
    let level = crate::kind("rulebook").read_one(page.split("```").nth(1).unwrap()).unwrap();
    assert_eq!(level.start().solve(&mut Budget::default()).commands().len(), 7);
}
