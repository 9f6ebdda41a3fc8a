//! Campaigns, dailies, streaks and the access policy.

use std::collections::BTreeSet;
use std::path::Path;

use puzzlemill::*;

use crate::{assert_fails, generate, kind, settings};

/// The clock at an hour of a local date.
pub fn at(date: &str, hour: i64, utc_offset_minutes: i32) -> Clock {
    let date: Date = date.parse().unwrap();
    let midnight = |day: i64| Clock { unix_seconds: day * 86_400, utc_offset_minutes: 0 };
    let day = (0..100_000).find(|&day| midnight(day).today() == date).unwrap();
    let unix_seconds = day * 86_400 + hour * 3600 - i64::from(utc_offset_minutes) * 60;
    Clock { unix_seconds, utc_offset_minutes }
}

pub const NOW: Clock = Clock { unix_seconds: 1_800_000_000, utc_offset_minutes: 0 };

pub fn pack() -> Pack {
    let mut pack = Pack::new(kind("market"));
    let entry = |seed| {
        PackEntry::new(
            generate(&settings("market", "medium"), seed),
            &Rating::new(0.5, 0.5, vec![]),
        )
    };
    pack.entries = (1..=8).map(entry).collect();
    pack
}

pub fn open(folder: &Path) -> Progress {
    let mut progress = Progress::open(&Registry::standard(), folder);
    progress.set_campaign("main", &pack());
    progress
}

pub fn begin(progress: &mut Progress, slot: &Slot, clock: Clock) -> History {
    let game = progress.opening(slot, clock).unwrap().run(&Cancel::new()).unwrap();
    progress.begin(game, clock)
}

pub fn finish(progress: &mut Progress, history: &mut History, clock: Clock) -> Vec<u8> {
    let solution = history.position().solve(&mut Budget::default());
    let play = |command| {
        history.execute(command).unwrap();
        progress.note(history, clock)
    };
    solution.commands().iter().filter_map(play).collect()
}

pub fn win_level(progress: &mut Progress, index: usize) -> Vec<u8> {
    let slot = &progress.campaign("main").unwrap()[index];
    let mut history = begin(progress, slot, NOW);
    finish(progress, &mut history, NOW)
}

pub fn stars(progress: &Progress) -> Vec<u8> {
    progress.campaign("main").unwrap().iter().map(|slot| slot.stars).collect()
}

fn win_daily(progress: &mut Progress, date: Date, clock: Clock) {
    let slot = &progress.dailies(kind("market"), date, clock)[0];
    let mut history = begin(progress, slot, clock);
    assert_eq!(finish(progress, &mut history, clock), [3]);
}

/// The streak at the last clock, after winning the day's daily at each of the others.
fn streak_after(clocks: &[Clock]) -> u32 {
    let folder = tempfile::tempdir().unwrap();
    let (&now, wins) = clocks.split_last().unwrap();
    for &clock in wins {
        win_daily(&mut open(folder.path()), clock.today(), clock);
    }
    open(folder.path()).streak(kind("market"), now)
}

#[test]
fn a_campaign_keeps_three_levels_open() {
    let folder = tempfile::tempdir().unwrap();
    let mut progress = open(folder.path());
    let open_levels = |progress: &Progress| {
        progress.campaign("main").unwrap().iter().filter(|slot| slot.unlocked).count()
    };
    assert_eq!(open_levels(&progress), 3);
    let slots = progress.campaign("main").unwrap();
    assert_fails(progress.opening(&slots[3], NOW), "is locked");
    assert_eq!(progress.next(&slots[2], NOW), None);

    assert_eq!(win_level(&mut progress, 2), [3]);
    assert_eq!(open_levels(&progress), 4);
    assert_eq!(progress.next(&slots[2], NOW).unwrap().index, 3);
    assert_eq!(progress.next_in_campaign("main").unwrap().unwrap().index, 0);
    assert_fails(progress.campaign("side"), "no campaign \"side\"");
}

#[test]
fn stars_follow_a_level_and_only_rise() {
    let folder = tempfile::tempdir().unwrap();
    let mut progress = open(folder.path());
    let slot = progress.campaign("main").unwrap().remove(0);
    for (is_shown, won, best) in [(true, 1, 1), (false, 3, 3), (true, 1, 3)] {
        let mut history = begin(&mut progress, &slot, NOW);
        assert!(!history.has_undo(), "a level that was won starts afresh");
        if is_shown {
            progress.note_solution_shown();
        }
        assert_eq!(finish(&mut progress, &mut history, NOW), [won]);
        assert_eq!((progress.stars(), stars(&progress)[0]), (won, best));
    }
    let mut reversed = pack();
    reversed.entries.reverse();
    progress.set_campaign("main", &reversed);
    assert_eq!(stars(&progress), [0, 0, 0, 0, 0, 0, 0, 3]);
}

#[test]
fn another_level_in_the_history_earns_the_slot_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut progress = open(folder.path());
    let slot = progress.campaign("main").unwrap().remove(0);
    begin(&mut progress, &slot, NOW);
    let mut other = History::new(generate(&settings("market", "easy"), 1));
    assert!(finish(&mut progress, &mut other, NOW).is_empty());
    assert_eq!((stars(&progress)[0], progress.current(NOW)), (0, None));
}

#[test]
fn the_access_policy_covers_every_size_on_every_weekday_in_21_days() {
    let folder = tempfile::tempdir().unwrap();
    let mut progress = open(folder.path());
    let open_on = |progress: &Progress, days_ago: i64| -> Vec<String> {
        let slots = progress.dailies(kind("hands"), NOW.today().add_days(-days_ago), NOW);
        slots.into_iter().filter(|slot| slot.unlocked).map(|slot| slot.name).collect()
    };
    assert_eq!(open_on(&progress, 0), ["mini", "medium", "large", "huge"]);
    assert!(open_on(&progress, -1).is_empty());
    let shelf = progress.shelf(kind("hands"), NOW.today(), NOW);
    assert!(shelf.len() == 36 && shelf.iter().all(|slot| slot.unlocked));
    assert_eq!(progress.next(&shelf[0], NOW).as_ref(), Some(&shelf[1]));
    assert_eq!(progress.next(&shelf[11], NOW), None);

    progress.everything_unlocked = false;
    let mut covered = BTreeSet::new();
    for days_ago in 0..21 {
        let [mini, larger] = <[String; 2]>::try_from(open_on(&progress, days_ago)).unwrap();
        assert_eq!(mini, "mini");
        covered.insert((larger, days_ago % 7));
    }
    assert_eq!(covered.len(), 21);
    assert_fails(progress.opening(&shelf[0], NOW), "is locked");
    assert!(progress.dailies(kind("pipes"), NOW.today(), NOW)[0].unlocked);
}

#[test]
fn a_streak_holds_until_a_whole_day_is_missed() {
    let [first, second] = ["2027-02-28", "2027-03-01"].map(|date| at(date, 23, 60));
    assert_eq!(streak_after(&[first, second, at("2027-03-02", 23, 60)]), 2);
    assert_eq!(streak_after(&[first, second, at("2027-03-03", 0, 60)]), 0);
    let later = at("2027-03-03", 0, 60);
    assert_eq!(streak_after(&[first, second, later, later]), 1);
}

#[test]
fn a_streak_survives_daylight_saving_and_travel() {
    // 47 hours pass between these two, and only one between the next two.
    let spring = [at("2027-03-27", 0, 60), at("2027-03-28", 23, 120), at("2027-03-29", 0, 120)];
    assert_eq!(streak_after(&[spring[0], spring[1], spring[2], spring[2]]), 3);

    // Flying from Los Angeles to Sydney, there is no Tuesday.
    let (monday, wednesday) = (at("2027-01-04", 20, -480), at("2027-01-06", 8, 660));
    assert_eq!(streak_after(&[monday, wednesday]), 1);
    assert_eq!(streak_after(&[monday, wednesday, wednesday]), 3);
    // Flying back, Wednesday comes twice.
    let again = at("2027-01-06", 9, -480);
    assert_eq!(
        streak_after(&[at("2027-01-06", 8, 660), at("2027-01-07", 8, 660), again, again]),
        2
    );
    // A day missed in both zones is missed.
    let thursday = at("2027-01-07", 20, 660);
    assert_eq!(streak_after(&[monday, thursday, thursday]), 1);
}

#[test]
fn a_streak_survives_a_clock_set_back() {
    let days = ["2027-05-01", "2027-05-02", "2027-05-03"].map(|date| at(date, 12, 0));
    let long_ago = at("1999-01-01", 12, 0);
    assert_eq!(streak_after(&[days[0], days[1], long_ago]), 2);
    assert_eq!(streak_after(&[days[0], days[1], long_ago, days[2], days[2]]), 3);
    let far_ahead = at("2031-01-01", 12, 0);
    assert_eq!(streak_after(&[days[0], days[1], far_ahead, days[2], days[2]]), 3);
}

#[test]
fn old_dailies_earn_stars_but_no_streak() {
    let folder = tempfile::tempdir().unwrap();
    let mut progress = open(folder.path());
    (0..5).for_each(|days| win_daily(&mut progress, NOW.today().add_days(-days), NOW));
    assert_eq!(progress.streak(kind("market"), NOW), 2, "yesterday's still counts");
    assert_eq!(progress.best_streak(kind("market")), 2);
    assert_eq!(progress.streak(kind("pipes"), NOW), 0);
}

#[test]
fn dates_are_checked_and_stop_at_the_ends_of_the_calendar() {
    let date = |text: &str| text.parse::<Date>();
    for bad in ["2027-02-29", "25-12-26", "12/25/2026", "0000-01-01", "", "+12026-01-01"] {
        assert!(date(bad).unwrap_err().message.contains("is not a date"), "{bad}");
    }
    let day = date("2028-01-31").unwrap();
    assert_eq!(day.add_months(1), date("2028-02-29").unwrap());
    assert_eq!(day.week()[6], date("2028-02-06").unwrap());
    for far in [day.add_days(i64::MAX), day.add_months(i64::MAX)] {
        assert_eq!(far, date("9999-12-31").unwrap());
    }
    let earliest = Clock { unix_seconds: i64::MIN, utc_offset_minutes: -1 }.today();
    assert_eq!([earliest, day.add_months(i64::MIN)], [date("0001-01-01").unwrap(); 2]);
}

#[test]
fn a_campaign_that_holds_a_level_twice_is_walked_to_its_end() {
    let folder = tempfile::tempdir().unwrap();
    let (mut progress, mut twice) = (open(folder.path()), pack());
    twice.entries = [0, 1, 0, 2].map(|index| twice.entries[index].clone()).into();
    progress.set_campaign("main", &twice);
    progress.open_ahead = 4;
    let mut next = progress.next_in_campaign("main").unwrap();
    for index in 0..4 {
        begin(&mut progress, &next.unwrap(), NOW);
        let current = progress.current(NOW).unwrap();
        assert_eq!(current.index, index);
        next = progress.next(&current, NOW);
    }
    assert_eq!(next, None);
}

#[test]
fn a_goal_that_is_found_after_the_win_still_earns_its_stars() {
    let folder = tempfile::tempdir().unwrap();
    let mut progress = open(folder.path());
    let mut level = generate(&settings("market", "easy"), 1);
    let goal = level.goal.take();
    let mut history = progress.begin(Game::new(progress.custom("late"), level), NOW);
    for command in history.position().solve(&mut Budget::default()).commands() {
        history.execute(command).unwrap();
    }
    assert_eq!(progress.note(&history, NOW), Some(1));
    history.set_goal(goal);
    assert_eq!((progress.note(&history, NOW), progress.custom("late").stars), (None, 3));
}
