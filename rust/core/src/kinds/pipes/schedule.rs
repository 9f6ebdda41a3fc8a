//! The campaign, which is the Journey, and the daily garden.

use super::journey::Journey;
use crate::basics::{Date, Error};
use crate::model::Value::{Bool, Int, Text};
use crate::model::{Changes, Series, Stage};

pub(super) fn stages() -> Result<Vec<Stage>, Error> {
    let settings = (1..).map_while(|level| Journey::STANDARD.settings(level));
    Ok(settings.map(|settings| Stage::new(settings, 1, 1)).collect())
}

#[rustfmt::skip]
const WEEK: &[Changes] = &[
    &[("width", Int(6)), ("height", Int(7)), ("min_technique", Text("neighbors")), ("max_technique", Text("neighbors"))],
    &[("width", Int(6)), ("height", Int(8))],
    &[("lanterns", Int(2))],
    &[("crystals", Int(2))],
    &[("height", Int(10)), ("prisms", Int(1))],
    &[("width", Int(8)), ("height", Int(11)), ("lanterns", Int(3)), ("crystals", Int(1))],
    &[("width", Int(8)), ("height", Int(11)), ("min_technique", Text("what_if")), ("max_technique", Text("what_if"))],
];

/// Each day takes more than the day before: a harder technique, or the same one on a larger or wrapping board.
#[rustfmt::skip]
const RISING_WEEK: &[Changes] = &[
    &[("width", Int(6)), ("height", Int(7)), ("min_technique", Text("neighbors")), ("max_technique", Text("neighbors"))],
    &[("width", Int(8)), ("height", Int(11)), ("lanterns", Int(2)), ("min_technique", Text("neighbors")), ("max_technique", Text("neighbors"))],
    &[("width", Int(6)), ("height", Int(7)), ("crystals", Int(2))],
    &[("width", Int(8)), ("height", Int(11)), ("prisms", Int(1))],
    &[("width", Int(8)), ("height", Int(11)), ("wrap", Bool(true))],
    &[("width", Int(6)), ("height", Int(8)), ("lanterns", Int(2)), ("min_technique", Text("what_if")), ("max_technique", Text("what_if"))],
    &[("width", Int(8)), ("height", Int(11)), ("min_technique", Text("what_if")), ("max_technique", Text("what_if"))],
];

const RISING: Series = Series::new("daily", 1, "medium", 4).cycling(RISING_WEEK).rated_by(2);

pub(super) const DAILIES: &[Series] =
    &[Series::new("daily", 1, "medium", 4).cycling(WEEK).then_from(Date::new(2027, 2, 1), &RISING)];
