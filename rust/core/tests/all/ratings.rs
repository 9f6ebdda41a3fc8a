//! Ratings tell levels apart, by what is true of the levels alone.

use std::collections::BTreeMap;

use puzzlemill::pipes::Pipes;
use puzzlemill::sums::Sums;
use puzzlemill::*;

use crate::{generate, kind, settings};

fn rate(level: &Level) -> Rating {
    level.rate(None, &mut Budget::default()).unwrap()
}

fn rate_text(kind_name: &str, text: &str) -> Rating {
    rate(&kind(kind_name).read_one(&text.replace('/', "\n")).unwrap())
}

/// No difficulty is shared by more than a fifth of 200 seeds.
pub fn assert_spread(kind_name: &str, preset: &str) {
    assert_spread_over(200, kind_name, preset);
}

fn assert_spread_over(all: u64, kind_name: &str, preset: &str) {
    let (settings, mut seeds_with) = (settings(kind_name, preset), BTreeMap::new());
    for seed in 1..=all {
        *seeds_with.entry(rate(&generate(&settings, seed)).difficulty.to_string()).or_insert(0) +=
            1;
    }
    let (difficulty, seeds) = seeds_with.iter().max_by_key(|&(_, seeds)| seeds).unwrap();
    assert!(5 * seeds <= all, "{seeds} seeds of {kind_name} {preset} rate {difficulty}");
}

#[test]
fn gardens_of_one_preset_are_told_apart() {
    ["easy", "medium", "hard"].into_iter().for_each(|preset| assert_spread("pipes", preset));
}

/// There are only a few dozen easy markets, but for their colors.
#[test]
fn markets_of_one_preset_are_told_apart() {
    ["medium", "hard"].into_iter().for_each(|preset| assert_spread("market", preset));
}

#[test]
fn floods_of_one_preset_are_told_apart() {
    ["easy", "medium"].into_iter().for_each(|preset| assert_spread("flood", preset));
}

/// These are slow to make, so fewer stand for all.
#[test]
fn hard_floods_are_told_apart() {
    assert_spread_over(20, "flood", "hard");
}

/// The solver meets the tiles in the opposite order, and takes other steps.
#[test]
fn a_garden_rates_the_same_upside_down() {
    let mut other_steps = 0;
    for words in ["easy", "medium", "hard", "medium lanterns=3 crystals=1", "wrap=yes prisms=1"] {
        for seed in 0..8 {
            let level = generate(&settings("pipes", words), seed);
            let mut draft = Pipes::draft(level.downcast::<Pipes>().unwrap());
            draft.tiles.reverse();
            for row in &mut draft.tiles {
                *row = row.iter().rev().map(|tile| tile.turned(2)).collect();
            }
            let turned = Level::new::<Pipes>(Pipes::validate(draft).unwrap());
            let [before, after] = [level, turned].map(|level| rate(&level));
            assert_eq!(before.difficulty, after.difficulty, "{words} {seed}");
            other_steps += u32::from(before.metrics != after.metrics);
        }
    }
    assert!(other_steps > 20, "{other_steps}");
}

#[test]
fn holes_around_a_flood_do_not_move_its_rating() {
    let padded = "....../.2023./.0232./.0022./.3110./......";
    assert_eq!(rate_text("flood", padded), rate_text("flood", "2023/0232/0022/3110"));
}

#[test]
fn a_flood_that_one_spot_wins_rates_below_its_like_that_needs_several() {
    let [one, several] = ["10201", "01020"].map(|text| rate_text("flood", text));
    for name in ["blobs", "colors", "optimum"] {
        assert_eq!(one.metric(name), several.metric(name));
    }
    assert_eq!([&one, &several].map(|it| it.metric("winning_spots").unwrap()), [1.0, 0.0]);
    assert!(one.difficulty < several.difficulty && one.quality < several.quality);
}

#[test]
fn a_market_that_greedy_taps_win_rates_below_its_like_that_needs_a_plan() {
    let like = settings("market", "min_animals=6 min_win_chance=0.2 max_win_chance=0.25");
    let (greedy, planned): (Vec<_>, Vec<_>) = (0..100)
        .map(|seed| rate(&generate(&like, seed)))
        .partition(|rating| rating.metric("greedy_wins") == Some(1.0));
    let hardest_greedy = greedy.iter().map(|it| it.difficulty).reduce(f64::max).unwrap();
    let easiest_planned = planned.iter().map(|it| it.difficulty).reduce(f64::min).unwrap();
    assert!(hardest_greedy < easiest_planned, "{hardest_greedy} {easiest_planned}");
}

#[test]
fn sums_of_one_preset_are_told_apart() {
    ["easy", "medium"].into_iter().for_each(|preset| assert_spread("sums", preset));
}

#[test]
fn large_sums_are_told_apart() {
    ["hard", "world", "chambers"].into_iter().for_each(|it| assert_spread_over(15, "sums", it));
}

#[test]
fn hands_of_one_preset_are_told_apart() {
    ["easy", "medium", "mini"].into_iter().for_each(|preset| assert_spread("hands", preset));
    ["hard", "large", "huge"].into_iter().for_each(|it| assert_spread_over(30, "hands", it));
}

/// A slash parts the rows, so these rooms do not divide.
#[test]
fn sums_pieces_out_of_reach_do_not_move_the_rating() {
    let rate = |rows: &str| {
        rate_text("sums", &format!(". . . . . # #/@ 2 . + 1 [3] !/. . . . . # #/{rows}"))
    };
    let bare = rate("# # # # # # #");
    assert_eq!(rate("# # # # # # #/. 1 . + 2 . ./. . 5 . x . ."), bare);
    assert_eq!(rate("# # [77] # # # #/. 1 . + 2 . ./. . 5 . x . ."), bare);
}

#[test]
fn sums_that_walking_wins_rate_below_the_least_that_needs_a_push() {
    let least = rate_text("sums", "@ 1 [1] !").difficulty;
    let long_walk = format!("@ {}!", ". ".repeat(60));
    // The way through the lock is the shorter.
    let round_a_lock = "@ 2 . + 1 [3] !/. # # # # # ./. . . . . . .";
    for text in [&long_walk, round_a_lock] {
        let rating = rate_text("sums", text);
        assert!(rating.difficulty < least && rating.quality == 0.0, "{rating:?}");
    }
}

/// Equations read the same down as across, and the search meets the pushes in another order.
#[test]
fn a_sums_room_rates_the_same_with_rows_for_columns() {
    for seed in 0..30 {
        let level = generate(&settings("sums", "medium"), seed);
        let mut draft = Sums::draft(level.downcast::<Sums>().unwrap());
        let column = |x: usize| draft.cells.iter().map(|row| row[x]).collect();
        draft.cells = (0..draft.cells[0].len()).map(column).collect();
        assert_eq!(rate(&Level::new::<Sums>(Sums::validate(draft).unwrap())), rate(&level));
    }
}

#[test]
fn rulebook_rooms_of_one_preset_are_told_apart() {
    assert_spread("rulebook", "easy");
    assert_spread_over(50, "rulebook", "medium");
}
