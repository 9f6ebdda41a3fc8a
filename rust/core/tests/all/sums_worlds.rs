//! Sums in rooms that are too large to search exactly.

use puzzlemill::*;

use crate::{kind, played};

const WORLDS: [&str; 3] = [
    include_str!("../boards/sums_halls.txt"),
    include_str!("../boards/sums_cellars.txt"),
    include_str!("../boards/sums_plazas.txt"),
];

const HARD_LATER_ROOM: &str = "\
####################
#.....#..........###
#@1.+.#.1..+..1..###
#...1.#..........###
#....b.F.1...+.1.###
#.....#..........###
#######.1..+..1..###
#######..........bb.
#######..........##!
####################";

fn read(text: &str) -> Level {
    kind("sums").read_one(text).unwrap()
}

#[test]
fn hints_lead_through_worlds_with_a_dozen_boxes_in_each_room() {
    for text in WORLDS.into_iter().chain([HARD_LATER_ROOM]) {
        let mut history = History::new(read(text));
        assert_eq!(history.hint(&mut Budget::for_hint()).reason.code(), "make_number");
        // The plan is kept, so no later hint needs any work.
        while !history.is_solved() {
            let hint = history.hint(&mut Budget::new(0));
            assert!(history.follow(&hint), "{hint:?} in\n{:?}", history.position());
        }
    }
}

#[test]
fn any_solution_takes_little_work_and_claims_no_proof() {
    for text in WORLDS.into_iter().chain([HARD_LATER_ROOM]) {
        let solution = read(text).start().solve(&mut Budget::new(300_000).stopping_at_first());
        assert!(solution.is_solved() && !solution.is_optimal(), "{text}");
    }
}

#[test]
fn rooms_need_only_locks_between_them() {
    for text in WORLDS {
        let level = read(&text.replace(" F", " ."));
        assert!(level.start().solve(&mut Budget::new(600_000).stopping_at_first()).is_solved());
    }
}

#[test]
fn a_minus_that_a_negative_result_gives_back_is_used_again() {
    let level = read(
        ". .  . . .  . . .  . #    #    #
         . 17 . . 29 . . 37 . #    #    #
         . .  . . .  . . .  . #    #    #
         @ .  . - .  . x .  . [14] [49] !
         . .  . . .  . . .  . #    #    #
         . 7  . . 1  . . 7  . #    #    #
         . .  . . .  . . .  . #    #    #
         . .  x . .  4 . .  . #    #    #
         . .  . . .  . . .  . #    #    #",
    );
    assert!(level.start().solve(&mut Budget::for_hint().stopping_at_first()).is_solved());
}

#[test]
fn a_hint_crosses_the_first_room_though_the_second_is_too_hard() {
    let (level, budget) = (read(HARD_LATER_ROOM), Budget::new(2000));
    assert_eq!(level.start().solve(&mut budget.clone()), Solution::Unknown);
    let mut history = History::new(level);
    let mut reasons = Vec::new();
    while !reasons.contains(&"walk_on") {
        let hint = history.hint(&mut budget.clone());
        assert!(history.follow(&hint) && reasons.len() < 30, "{hint:?} after {reasons:?}");
        reasons.push(hint.reason.code());
    }
    reasons.dedup();
    assert_eq!(reasons, ["make_number", "open_lock", "walk_on"]);
    testing::check_hints(history, &Budget::for_hint());
}

#[test]
fn hints_win_after_the_player_strays_in_a_large_room() {
    for moves in ["UUUUR", "RRRRU", "DDDDRRU"] {
        testing::check_hints(played(&read(WORLDS[0]), moves), &Budget::new(400_000));
    }
}

#[test]
fn a_large_room_that_cannot_be_crossed_is_proven_so() {
    let room = |before_lock: &str, lock: u8| {
        read(&format!(
            ". . . . . . . . # #
             . 2 . + . 4 . . # #
             . . x . . . . . # #
             @ . . . 6 . {before_lock} . [{lock}] !
             . 8 . - . . 2 . # #
             . . . . . . . . # #"
        ))
    };
    let solve = |level: Level| level.start().solve(&mut Budget::for_hint());
    assert!(solve(room(".", 14)).is_solved());
    assert_eq!(solve(room("#", 14)), Solution::Unsolvable, "the robot cannot get behind a key");
    assert_eq!(solve(room(".", 15)), Solution::Unsolvable, "every result is even");
}
