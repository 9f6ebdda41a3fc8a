//! Calendar dates, and the player's clock.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, Months, NaiveDate};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::basics::Flaw;

/// A day from the year 1 to 9999, in no time zone. In text and JSON it is like `2026-12-25`.
///
/// ```
/// let date: puzzlemill::Date = "2028-02-28".parse()?;
/// assert_eq!(date.add_days(2).to_string(), "2028-03-01");
/// assert_eq!(date.weekday(), 0);
/// # Ok::<(), puzzlemill::Flaw>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Date(NaiveDate);

impl Date {
    const LAST_DAY: i64 = 3_652_058;
    const UNIX_EPOCH_DAY: i64 = 719_162;

    /// A date that a program names. Parse one that a person typed.
    ///
    /// # Panics
    /// If there is no such day. In a constant, that is an error at compile time.
    pub const fn new(year: u16, month: u32, day: u32) -> Self {
        assert!(year >= 1 && year <= 9999);
        Self(NaiveDate::from_ymd_opt(year as i32, month, day).expect("there is no such day"))
    }

    /// Dates past either end of the calendar stop there.
    fn from_day_number(day: i64) -> Self {
        let day = day.clamp(0, Self::LAST_DAY) as i32;
        Self(NaiveDate::from_num_days_from_ce_opt(day + 1).expect("the day was clamped"))
    }

    /// The days since the first of January of the year 1.
    pub(crate) fn day_number(self) -> u32 {
        self.0.num_days_from_ce() as u32 - 1
    }

    /// The months since January of the year 1.
    pub(crate) fn month_number(self) -> u32 {
        (self.0.year() as u32 - 1) * 12 + self.0.month0()
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u32 {
        self.0.weekday().num_days_from_monday()
    }

    /// The days of this date's week, from Monday.
    pub fn week(self) -> [Self; 7] {
        std::array::from_fn(|day| self.add_days(day as i64 - i64::from(self.weekday())))
    }

    /// The first day of this date's month.
    pub fn first_of_month(self) -> Self {
        self.add_days(-i64::from(self.0.day0()))
    }

    /// The days of this date's month.
    pub fn month(self) -> impl Iterator<Item = Self> {
        let days = self.0.num_days_in_month().into();
        (0..days).map(move |day| self.first_of_month().add_days(day))
    }

    /// The date so many days later, or earlier.
    pub fn add_days(self, days: i64) -> Self {
        Self::from_day_number(i64::from(self.day_number()).saturating_add(days))
    }

    /// The same day so many months later or earlier, or the last day of a shorter month.
    pub fn add_months(self, months: i64) -> Self {
        let span = Months::new(months.unsigned_abs().min(120_000) as u32);
        let moved = if months < 0 { self.0 - span } else { self.0 + span };
        Self::from_day_number(i64::from(moved.num_days_from_ce()) - 1)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Date {
    type Err = Flaw;

    fn from_str(text: &str) -> Result<Self, Flaw> {
        let date = text.trim().parse::<NaiveDate>().ok();
        // A short year is more likely a day or a month in the wrong place.
        let has_full_year = text.trim().find('-') == Some(4);
        date.filter(|date| has_full_year && date.year() >= 1).map(Self).ok_or_else(|| {
            let shown = crate::basics::text::Token::whole(text).quoted();
            Flaw::new(format!("{shown} is not a date; write year, month and day, as in 2026-12-25"))
        })
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Date {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

/// A moment, and the time zone that the player is in. The core never reads a clock by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// The seconds since 1970 began in UTC.
    pub unix_seconds: i64,
    /// The minutes that local time is ahead of UTC, daylight saving included.
    pub utc_offset_minutes: i32,
}

impl Clock {
    /// The local date.
    pub fn today(self) -> Date {
        let local = self.unix_seconds.saturating_add(i64::from(self.utc_offset_minutes) * 60);
        Date::from_day_number(Date::UNIX_EPOCH_DAY + local.div_euclid(86_400))
    }
}
