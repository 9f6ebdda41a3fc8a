//! Twins, and turning and mirroring.

use std::collections::BTreeSet;

use puzzlemill::lab::{Symmetry, Twins};
use puzzlemill::{AnyDraft, Budget, Level};

use super::level;
use crate::{assert_fails, generate, settings};

fn are_twins(one: &Level, other: &Level) -> bool {
    let mut twins = Twins::default();
    twins.add(one);
    twins.add(other).is_some()
}

fn turned(level: &Level, symmetry: Symmetry) -> Level {
    let mut draft = AnyDraft::from_level(level);
    draft.turn(symmetry).unwrap();
    draft.to_level().unwrap()
}

#[test]
fn a_turned_level_is_a_twin_that_plays_alike_and_turns_back() {
    let recipes = [
        ("pipes", "width=6 height=5 wrap=yes walls=0.3 lanterns=2 crystals=1 prisms=1"),
        ("hands", "easy"),
        ("flood", "easy"),
        ("rulebook", "easy"),
    ];
    for (kind, words) in recipes {
        let [level, another] = [1, 2].map(|seed| generate(&settings(kind, words), seed));
        assert!(!are_twins(&level, &another), "{kind}");
        for symmetry in Symmetry::ALL {
            let other = turned(&level, symmetry);
            assert!(are_twins(&level, &other), "{kind} {symmetry:?}");
            assert_eq!(other.find_goal(&mut Budget::default()), level.goal, "{kind} {symmetry:?}");
            assert_eq!(turned(&other, symmetry.inverse()).puzzle(), level.puzzle());
        }
    }
}

#[test]
fn every_small_flood_is_a_twin_of_just_those_that_it_should_be() {
    let boards =
        (0..3_u32.pow(6)).map(|number| Vec::from_iter((0..6).map(|at| number / 3_u32.pow(at) % 3)));
    let (mut twins, mut seen) = (Twins::default(), BTreeSet::new());
    for board in boards {
        let text: String = board.iter().map(u32::to_string).collect();
        let is_twin =
            twins.add(&level("flood", &format!("{}/{}", &text[..3], &text[3..]))).is_some();
        assert_eq!(is_twin, seen.contains(&board), "{text}");
        for order in
            [[0, 1, 2, 3, 4, 5], [2, 1, 0, 5, 4, 3], [3, 4, 5, 0, 1, 2], [5, 4, 3, 2, 1, 0]]
        {
            for names in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
                seen.insert(Vec::from_iter(order.map(|at| names[board[at] as usize])));
            }
        }
    }
}

#[test]
fn renamed_colors_make_twins() {
    let pairs = [
        (
            "market",
            "queue: pink/animal: pink -> blue/animal: blue",
            "queue: red/animal: green/animal: red -> green",
        ),
        ("hands", "A1 A3 A5 A7 A9/B2 C2 D2 B4 C4", "E1 E3 E5 E7 E9/C2 B2 A2 C4 B4"),
    ];
    for (kind, one, other) in pairs {
        assert!(are_twins(&level(kind, one), &level(kind, other)), "{kind}");
    }
    let market = level("market", "queue: pink/animal: pink -> pink/animal: pink");
    assert!(!are_twins(&market, &level("market", pairs[0].1)));
    assert_fails(AnyDraft::from_level(&market).turn(Symmetry::TURN), "market cannot turn");
}

#[test]
fn a_mirror_image_that_plays_otherwise_is_no_twin() {
    let (adds, takes) = (level("sums", "@ 1 . + 2 [3] !"), level("sums", "@ 5 . - 2 . [3] !"));
    assert!(are_twins(&adds, &turned(&adds, Symmetry::MIRROR)));
    let corner = level("flood", "mode: corner/012/000/000");
    assert!(are_twins(&corner, &turned(&corner, Symmetry::TRANSPOSE)));
    assert!(!are_twins(&corner, &turned(&corner, Symmetry::MIRROR)));
    // Read the other way, 2 - 5 leaves a minus sign in front of the 3.
    assert!(!are_twins(&takes, &turned(&takes, Symmetry::MIRROR)));
}
