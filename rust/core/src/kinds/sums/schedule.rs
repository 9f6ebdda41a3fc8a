//! The campaign, which brings in one sign at a time, and the daily room.

use super::Sums;
use crate::basics::{Date, Error};
use crate::model::Value::{Bool, Int, Text};
use crate::model::{Changes, Series, Stage};

#[rustfmt::skip]
const STAGES: &[(u32, &str, Changes)] = &[
    (3, "easy", &[("width", Int(4)), ("height", Int(4)), ("min_moves", Int(5)), ("max_moves", Int(8))]),
    (7, "easy", &[]),
    (8, "easy", &[("plus", Bool(false)), ("minus", Bool(true)), ("max_number", Int(9)), ("min_moves", Int(10)), ("max_moves", Int(18))]),
    (10, "medium", &[("max_moves", Int(22))]),
    (8, "medium", &[("minus", Bool(false)), ("times", Bool(true)), ("blockers", Int(1)), ("min_moves", Int(17))]),
    (8, "medium", &[("plus", Bool(false)), ("divide", Bool(true)), ("max_number", Int(12)), ("decoys", Int(2)), ("min_moves", Int(18))]),
    (8, "medium", &[("equations", Int(2)), ("min_moves", Int(20)), ("max_moves", Int(40))]),
    (12, "hard", &[]),
];

pub(super) fn stages() -> Result<Vec<Stage>, Error> {
    Stage::table::<Sums>(1, 6, STAGES)
}

#[rustfmt::skip]
const WEEK: &[Changes] = &[
    &[("minus", Bool(false)), ("decoys", Int(0)), ("min_moves", Int(10)), ("max_moves", Int(16))],
    &[("max_moves", Int(20))],
    &[("times", Bool(true)), ("min_moves", Int(16))],
    &[("times", Bool(true)), ("divide", Bool(true)), ("blockers", Int(1)), ("min_moves", Int(18))],
    &[("times", Bool(true)), ("decoys", Int(2)), ("min_moves", Int(20))],
    &[("equations", Int(2)), ("decoys", Int(0)), ("min_moves", Int(20)), ("max_moves", Int(45))],
    &[("times", Bool(true)), ("divide", Bool(true)), ("equations", Int(2)), ("min_moves", Int(24)), ("max_moves", Int(60))],
];

/// Changes to the preset `chambers`, which has all four signs and two locks.
#[rustfmt::skip]
const SECOND_WEEK: &[Changes] = &[
    &[("locks", Int(1)), ("times", Bool(false)), ("divide", Bool(false)), ("decoys", Int(0)), ("min_moves", Int(10)), ("max_moves", Int(16))],
    &[("locks", Int(1)), ("height", Int(5)), ("divide", Bool(false)), ("min_moves", Int(16)), ("max_moves", Int(22))],
    &[("locks", Int(1)), ("height", Int(5)), ("blockers", Int(1)), ("min_moves", Int(23)), ("max_moves", Int(32))],
    &[("locks", Int(1)), ("height", Int(5)), ("equations", Int(2)), ("decoys", Int(0)), ("min_moves", Int(25)), ("max_moves", Int(36))],
    &[("decoys", Int(0)), ("min_moves", Int(16)), ("max_moves", Int(16))],
    &[("negatives", Bool(true)), ("blockers", Int(1)), ("min_moves", Int(19)), ("max_moves", Int(22))],
    &[("equations", Int(2)), ("carry", Text("result")), ("decoys", Int(0)), ("min_moves", Int(22)), ("max_moves", Int(30))],
];

const SECOND_DAILY: Series =
    Series::new("daily", 2, "chambers", 1).cycling(SECOND_WEEK).rated_by(2);

pub(super) const DAILIES: &[Series] = &[Series::new("daily", 1, "medium", 1)
    .cycling(WEEK)
    .then_from(Date::new(2027, 2, 1), &SECOND_DAILY)];
