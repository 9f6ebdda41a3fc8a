//! The campaign, the dailies in four sizes, and the monthly shelf.

use super::Hands;
use crate::basics::Error;
use crate::model::Value::{Bool, Float};
use crate::model::{Changes, Series, Stage};

/// The best of 24 lies, on average, 4% from the top by quality.
const CANDIDATES: u32 = 24;

/// The seven bands of difficulty, which are also Monday to Sunday. Rainbows join on Wednesday.
const BANDS: [Changes; 7] = [
    &[("rainbows", Bool(false)), ("min_difficulty", Float(0.0)), ("max_difficulty", Float(0.142))],
    &[
        ("rainbows", Bool(false)),
        ("min_difficulty", Float(0.143)),
        ("max_difficulty", Float(0.285)),
    ],
    &[("min_difficulty", Float(0.286)), ("max_difficulty", Float(0.428))],
    &[("min_difficulty", Float(0.429)), ("max_difficulty", Float(0.571))],
    &[("min_difficulty", Float(0.572)), ("max_difficulty", Float(0.714))],
    &[("min_difficulty", Float(0.715)), ("max_difficulty", Float(0.857))],
    &[("min_difficulty", Float(0.858)), ("max_difficulty", Float(1.0))],
];

const STAGES: &[(u32, &str, Changes)] = &[
    (8, "mini", BANDS[0]),
    (6, "mini", BANDS[1]),
    (6, "medium", BANDS[1]),
    (6, "mini", BANDS[2]),
    (6, "medium", BANDS[2]),
    (8, "medium", BANDS[3]),
    (4, "large", BANDS[3]),
    (8, "medium", BANDS[4]),
    (4, "large", BANDS[5]),
    (4, "huge", BANDS[6]),
];

pub(super) fn stages() -> Result<Vec<Stage>, Error> {
    Stage::table::<Hands>(1, 50, STAGES)
}

const fn series(name: &'static str) -> Series {
    Series::new(name, 1, name, CANDIDATES)
}

pub(super) const DAILIES: &[Series] = &[
    series("mini").cycling(&BANDS),
    series("medium").cycling(&BANDS),
    series("large").cycling(&BANDS),
    series("huge").cycling(&BANDS),
];

pub(super) const SHELF: &[Series] = &[series("easy"), series("medium"), series("hard")];
