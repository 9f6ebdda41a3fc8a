//! The dailies and shelves of every kind. The tests in Godot play the campaigns, as they are shipped.

use std::collections::BTreeSet;

use puzzlemill::*;

use crate::kind;

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn daily(kind: AnyKind, series: &Series, date: Date) -> Level {
    let made = series.daily(kind, date, &Cancel::new(), || ());
    made.unwrap_or_else(|error| panic!("{kind:?} {} on {date}: {error}", series.name))
}

/// Plays a solution through the rules, and gives the difficulty.
fn win(level: &Level) -> f64 {
    let mut history = History::new(level.clone());
    for command in level.start().solve(&mut Budget::default()).commands() {
        history.execute(command).unwrap();
    }
    assert_eq!(history.stars(), 3, "{:?}", level.share_code);
    level.rate(None, &mut Budget::default()).unwrap().difficulty
}

fn check_a_year(kind_name: &str, series: usize) {
    let (kind, first) = (kind(kind_name), date("2028-01-01"));
    let (mut weekdays, mut puzzles) = ([(0.0, 0.0); 7], BTreeSet::new());
    for date in (0..366).map(|days| first.add_days(days)) {
        let level = daily(kind, &kind.dailies()[series], date);
        let (sum, count) = &mut weekdays[date.weekday() as usize];
        (*sum, *count) = (*sum + win(&level), *count + 1.0);
        puzzles.insert(level.start().to_text());
    }
    assert_eq!(puzzles.len(), 366, "no puzzle comes twice");
    let means = weekdays.map(|(sum, count)| sum / count);
    println!("{kind:?} {series}: mean difficulty from Monday {means:.2?}");
    assert!(means[1..6].iter().all(|&mean| means[0] < mean && mean < means[6]), "{means:.2?}");
    assert!(kind_name != "hands" || means.is_sorted(), "{means:.2?}");
    let rises = means.windows(2).all(|days| days[0] + 0.015 < days[1]);
    assert!(rises || !["pipes", "flood"].contains(&kind_name), "{means:.2?}");
}

/// A test for each series, so that they share the cores.
macro_rules! years {
    ($($test:ident: $kind:literal $series:literal,)*) => {
        $(#[test]
        fn $test() {
            check_a_year($kind, $series);
        })*

        #[test]
        fn every_series_has_its_year() {
            let all: usize = Registry::standard().kinds().iter().map(|kind| kind.dailies().len()).sum();
            assert_eq!([$($series),*].len(), all);
        }
    };
}

years! {
    a_year_of_market: "market" 0,
    a_year_of_pipes: "pipes" 0,
    a_year_of_hands_mini: "hands" 0,
    a_year_of_hands_medium: "hands" 1,
    a_year_of_hands_large: "hands" 2,
    a_year_of_hands_huge: "hands" 3,
    a_year_of_flood: "flood" 0,
    a_year_of_sums: "sums" 0,
}

#[test]
fn dailies_reach_both_ends_of_the_calendar() {
    for &kind in Registry::standard().kinds().iter().filter(|kind| kind.name() != "rulebook") {
        for day in ["0001-01-01", "9999-12-27"] {
            win(&daily(kind, &kind.dailies()[0], date(day)));
        }
    }
}

#[test]
fn a_daily_is_the_best_of_its_candidates() {
    let hands = kind("hands");
    let series = &hands.dailies()[0];
    let code = daily(hands, series, date("2027-01-05")).share_code.unwrap();
    let (settings, chosen) = Registry::standard().read_share_code(&code).unwrap();
    let quality =
        |seed| crate::generate(&settings, seed).rate(None, &mut Budget::default()).unwrap().quality;
    let first = chosen / 64 * 64;
    assert!(
        (first..first + u64::from(series.candidates)).all(|seed| quality(seed) <= quality(chosen))
    );
}

#[test]
fn a_shelf_has_rows_of_rising_difficulty_and_changes_each_month() {
    let hands = kind("hands");
    let level = |series: &Series, day, index| {
        series.on_shelf(hands, date(day), index, &Cancel::new(), || ()).unwrap()
    };
    for index in 0..Series::SHELF_LENGTH {
        assert!(hands.shelf().iter().map(|row| win(&level(row, "2027-01-01", index))).is_sorted());
    }
    let easy = &hands.shelf()[0];
    assert_eq!(level(easy, "2027-01-01", 11), level(easy, "2027-01-31", 11));
    assert_ne!(level(easy, "2027-01-31", 11), level(easy, "2027-02-01", 0));
}

#[test]
fn a_series_changes_its_recipe_from_a_date_and_leaves_the_past_alone() {
    const FIRST: Series = Series::new("daily", 1, "easy", 2);
    const SECOND: Series = Series::new("daily", 1, "medium", 3).rated_by(2);
    const CHANGING: Series = FIRST.then_from(Date::new(2027, 2, 10), &SECOND);
    let market = kind("market");
    for (day, recipe) in [("2027-02-09", FIRST), ("2027-02-10", SECOND)] {
        assert_eq!(daily(market, &CHANGING, date(day)), daily(market, &recipe, date(day)));
    }
    let shelved =
        |series: Series, day| series.on_shelf(market, date(day), 0, &Cancel::new(), || ());
    assert_eq!(shelved(CHANGING, "2027-02-20"), shelved(FIRST, "2027-02-01"));
    assert_eq!(shelved(CHANGING, "2027-03-20"), shelved(SECOND, "2027-03-01"));
    assert_ne!(shelved(FIRST, "2027-03-01"), shelved(SECOND, "2027-03-01"));
}
