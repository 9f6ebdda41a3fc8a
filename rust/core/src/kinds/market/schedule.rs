//! The campaign and the daily market.

use super::Market;
use crate::basics::Error;
use crate::model::Value::{Bool, Float, Int};
use crate::model::{Changes, Series, Stage};

#[rustfmt::skip]
const STAGES: &[(u32, &str, Changes)] = &[
    // With no rewards every legal tap wins, so a child learns the colors first.
    (2, "easy", &[("rewards", Bool(false)), ("min_animals", Int(2)), ("max_animals", Int(2)), ("max_colors", Int(2)), ("max_wishes", Int(1))]),
    (4, "easy", &[("rewards", Bool(false))]),
    (6, "easy", &[("max_animals", Int(3)), ("min_win_chance", Float(0.7)), ("max_win_chance", Float(1.0))]),
    (12, "easy", &[("max_win_chance", Float(0.75))]),
    (12, "medium", &[("max_animals", Int(5)), ("min_win_chance", Float(0.28)), ("max_win_chance", Float(0.5))]),
    (12, "medium", &[("min_animals", Int(5)), ("max_win_chance", Float(0.28))]),
    (12, "hard", &[("min_animals", Int(6)), ("max_animals", Int(7)), ("min_win_chance", Float(0.03)), ("max_win_chance", Float(0.1))]),
    (12, "hard", &[("min_animals", Int(8)), ("max_win_chance", Float(0.03))]),
];

pub(super) fn stages() -> Result<Vec<Stage>, Error> {
    Stage::table::<Market>(1, 30, STAGES)
}

#[rustfmt::skip]
const WEEK: &[Changes] = &[
    &[("max_animals", Int(4)), ("min_win_chance", Float(0.55)), ("max_win_chance", Float(0.9))],
    &[("max_animals", Int(5)), ("min_win_chance", Float(0.35)), ("max_win_chance", Float(0.55))],
    &[("min_win_chance", Float(0.25)), ("max_win_chance", Float(0.35))],
    &[("min_animals", Int(5)), ("min_win_chance", Float(0.15)), ("max_win_chance", Float(0.25))],
    &[("min_animals", Int(6)), ("min_win_chance", Float(0.08)), ("max_win_chance", Float(0.15))],
    &[("min_animals", Int(7)), ("max_animals", Int(7)), ("max_colors", Int(5)), ("min_win_chance", Float(0.03)), ("max_win_chance", Float(0.08))],
    &[("min_animals", Int(8)), ("max_animals", Int(9)), ("max_colors", Int(6)), ("min_win_chance", Float(0.0)), ("max_win_chance", Float(0.03))],
];

pub(super) const DAILIES: &[Series] = &[Series::new("daily", 1, "medium", 16).cycling(WEEK)];
