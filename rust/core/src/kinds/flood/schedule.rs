//! The campaign, in which the slack only rises, and the daily board.

use super::Flood;
use crate::basics::{Date, Error};
use crate::model::Value::{Bool, Int, Text};
use crate::model::{Changes, Series, Stage};

#[rustfmt::skip]
const STAGES: &[(u32, &str, Changes)] = &[
    (3, "easy", &[("width", Int(6)), ("height", Int(7)), ("slack", Int(0))]),
    (5, "easy", &[("colors", Int(4)), ("slack", Int(0))]),
    (10, "easy", &[]),
    (14, "medium", &[("slack", Int(1))]),
    (12, "easy", &[("slack", Int(2)), ("grace", Int(1))]),
    (14, "medium", &[]),
    (12, "medium", &[("colors", Int(5)), ("grace", Int(0)), ("beats_greedy", Bool(true))]),
    (12, "medium", &[("slack", Int(3)), ("grace", Int(0))]),
    (12, "hard", &[]),
    (6, "hard", &[("slack", Int(4))]),
];

pub(super) fn stages() -> Result<Vec<Stage>, Error> {
    Stage::table::<Flood>(1, 6, STAGES)
}

const WEEK: &[Changes] = &[
    &[("colors", Int(3)), ("slack", Int(1)), ("grace", Int(2))],
    &[("slack", Int(1))],
    &[("colors", Int(3))],
    &[],
    &[("grace", Int(0))],
    &[("colors", Int(5)), ("grace", Int(0)), ("beats_greedy", Bool(true))],
    &[("colors", Int(5)), ("slack", Int(3)), ("grace", Int(0)), ("beats_greedy", Bool(true))],
];

/// Wednesday is played from the corner, and the other days look for a board that needs several spots.
#[rustfmt::skip]
const VARIED_WEEK: &[Changes] = &[
    &[("slack", Int(1)), ("grace", Int(3))],
    &[("slack", Int(1)), ("colors", Int(5)), ("grace", Int(2))],
    &[("mode", Text("corner")), ("colors", Int(5)), ("slack", Int(5)), ("beats_greedy", Bool(true))],
    &[("grace", Int(2))],
    &[("beats_greedy", Bool(true))],
    &[("colors", Int(5)), ("grace", Int(0)), ("beats_greedy", Bool(true))],
    &[("width", Int(12)), ("height", Int(14)), ("colors", Int(6)), ("grace", Int(0)), ("beats_greedy", Bool(true))],
];

const VARIED: Series = Series::new("daily", 2, "medium", 2).cycling(VARIED_WEEK).rated_by(2);

pub(super) const DAILIES: &[Series] =
    &[Series::new("daily", 1, "medium", 2).cycling(WEEK).then_from(Date::new(2027, 2, 1), &VARIED)];
