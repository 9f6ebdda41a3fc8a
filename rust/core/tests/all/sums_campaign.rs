//! The sums and hands campaigns of the game, as they are shipped.

use puzzlemill::sums::{Floor, Sign};
use puzzlemill::*;

use crate::campaigns::levels;
use crate::sums_generator::{cells, draft, equations, has_wedged_box, is_lock, needs_a_carry};

const CHAPTER: usize = 8;

fn has_floor(level: &Level, floor: Floor) -> bool {
    draft(level).cells.concat().iter().any(|square| square.floor() == floor)
}

fn has_tag(level: &Level, tag: &str) -> bool {
    level.tags.iter().any(|own| own == tag)
}

#[test]
fn a_third_of_the_sums_have_several_locks_and_none_has_a_wedged_box() {
    let levels = levels("sums");
    let is_room_with_several =
        |level: &&Level| cells(level, is_lock).len() > 1 && !has_floor(level, Floor::Flag);
    assert!(3 * levels.iter().filter(is_room_with_several).count() >= levels.len());
    assert!(!levels.iter().any(has_wedged_box));
}

#[test]
fn each_chapter_of_sums_ends_in_a_world() {
    let levels = levels("sums");
    assert_eq!(levels.len(), 8 * CHAPTER);
    for (level, number) in levels.iter().zip(1..) {
        assert_eq!(has_floor(level, Floor::Flag), number % CHAPTER == 0, "level {number}");
    }
}

/// The game shows a card at the first level with each tag, so the tags must be true.
#[test]
fn sums_bring_in_one_idea_at_a_time() {
    let mut firsts: Vec<(&str, usize)> = Vec::new();
    for (level, number) in levels("sums").iter().zip(1..) {
        let (fired, locks) = (equations(level), cells(level, is_lock).len());
        let uses = |sign| fired.iter().any(|equation| equation.1 == sign);
        let is_world = has_floor(level, Floor::Flag);
        let ideas = [
            ("plus", uses(Sign::Plus)),
            ("minus", uses(Sign::Minus)),
            ("times", uses(Sign::Times)),
            ("divide", uses(Sign::Divide)),
            ("flag", is_world),
            ("chambers", locks > 1 && !is_world),
            ("blocker", has_floor(level, Floor::Blocker)),
            ("carry", has_tag(level, "carry")),
            ("chain", has_tag(level, "chain")),
            ("negative", has_tag(level, "negative")),
        ];
        for (idea, _) in ideas.into_iter().filter(|&(_, is_used)| is_used) {
            if firsts.iter().all(|first| first.0 != idea) {
                assert!(idea != "carry" || needs_a_carry(level));
                firsts.push((idea, number));
            }
        }
        assert_eq!(has_tag(level, "chain"), fired.len() > locks, "level {number}");
        let falls = fired.iter().any(|equation| equation.3 < 0);
        assert!(falls || !has_tag(level, "negative"), "level {number}");
        let is_idle = |it: &(u8, Sign, u8, i32)| it.1 == Sign::Divide && (it.2 == 1 || it.3 == 1);
        assert!(!fired.iter().any(is_idle), "level {number}");
    }
    let expected = [
        ("plus", 1),
        ("chambers", 7),
        ("flag", 8),
        ("minus", 9),
        ("times", 17),
        ("carry", 21),
        ("blocker", 25),
        ("divide", 33),
        ("chain", 41),
        ("negative", 49),
    ];
    assert_eq!(firsts, expected);
}

#[test]
fn the_first_hands_that_allow_a_rainbow_need_one() {
    let texts: Vec<_> = levels("hands").iter().map(|level| level.start().to_text()).collect();
    let first = texts.iter().position(|text| !text.contains("rainbows: no")).unwrap();
    assert_eq!(first + 1, 21);
    let without =
        crate::kind("hands").read_one(&format!("rainbows: no\n{}", texts[first])).unwrap();
    assert_eq!(without.start().solve(&mut Budget::default()), Solution::Unsolvable);
}
