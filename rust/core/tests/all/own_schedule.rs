//! Dailies and shelves of a game's own.

use std::collections::BTreeSet;

use puzzlemill::*;

use crate::progress::{NOW, at, begin, finish, open, pack};
use crate::{assert_fails, generate, kind, settings};

const START: Date = Date::new(2027, 1, 4);

fn generated(presets: &[&str]) -> Recipe {
    let cycle = presets.iter().map(|preset| settings("market", preset)).collect();
    Recipe::generated("daily", cycle, 2).unwrap()
}

fn of_pack(pack: &Pack, ids: &[String]) -> Recipe {
    Recipe::of_pack("daily", pack, ids).unwrap()
}

fn schedule(salt: &str, dailies: &[Recipe]) -> Schedule {
    Schedule::new(salt, dailies.to_vec(), vec![]).unwrap()
}

/// The share codes of so many dailies from `START`.
fn codes(schedule: &Schedule, days: i64) -> Vec<String> {
    let daily = |day| schedule.daily("daily", START.add_days(day), &Cancel::new()).unwrap();
    (0..days).map(|day| daily(day).share_code.unwrap()).collect()
}

fn grown() -> Pack {
    let mut grown = pack();
    let level = generate(&settings("market", "medium"), 99);
    grown.entries.insert(3, PackEntry::new(level, &Rating::new(0.5, 0.5, vec![])));
    grown.entries.reverse();
    grown
}

#[test]
fn the_choice_of_puzzles_is_the_same_for_ever() {
    let from_settings = schedule("salt", &[generated(&["easy"])]);
    let from_pack = schedule("salt", &[of_pack(&pack(), &[])]);
    let shelf = Schedule::new("salt", vec![], vec![generated(&["easy"])]).unwrap();
    let shelved = shelf.on_shelf("daily", START, 5, &Cancel::new()).unwrap().share_code.unwrap();
    let all = [codes(&from_settings, 2), codes(&from_pack, 3), vec![shelved]].concat();
    let then =
        "MARKET-110M-KDDP-A19 MARKET-110M-KDDP-C0K MARKET-1204-N MARKET-1202-S MARKET-1205-Q";
    assert_eq!(all.join(" "), format!("{then} MARKET-1103-SKK2-TM0G"));
}

#[test]
fn each_weekday_has_its_settings_and_each_salt_its_puzzles() {
    let week = ["easy", "easy", "medium", "medium", "easy", "medium", "easy"];
    let ours = codes(&schedule("ours", &[generated(&week)]), 14);
    for (code, preset) in ours.iter().zip(week.iter().cycle()) {
        let (used, _) = Registry::standard().read_share_code(code).unwrap();
        assert_eq!(used, settings("market", preset));
    }
    let theirs = codes(&schedule("theirs", &[generated(&week)]), 14);
    assert_eq!(BTreeSet::from_iter(ours.iter().chain(&theirs)).len(), 28);
}

#[test]
fn a_pack_serves_each_level_before_any_comes_again() {
    let served = codes(&schedule("ours", &[of_pack(&pack(), &[])]), 20);
    assert!(served.windows(8).all(|days| BTreeSet::from_iter(days).len() == 8));
    assert_ne!(served, codes(&schedule("theirs", &[of_pack(&pack(), &[])]), 20));
}

#[test]
fn a_pack_that_grows_or_shrinks_leaves_the_other_days_alone() {
    let ids = pack().ids();
    let before = codes(&schedule("", &[of_pack(&pack(), &ids)]), 30);
    assert_eq!(codes(&schedule("", &[of_pack(&grown(), &ids)]), 30), before);

    let later = of_pack(&grown(), &grown().ids()).starting(START.add_days(15));
    let after = codes(&schedule("", &[later, of_pack(&grown(), &ids)]), 30);
    assert_eq!(after[..15], before[..15]);
    assert_eq!(BTreeSet::from_iter(&after[15..]).len(), 9);

    let mut shrunk = pack();
    let gone = shrunk.entries.remove(2).level.share_code.unwrap();
    let after = codes(&schedule("", &[of_pack(&shrunk, &ids)]), 30);
    assert!(before.iter().zip(&after).all(|(then, now)| (then == now) != (*then == gone)));
}

#[test]
fn a_schedule_has_slots_stars_and_a_streak_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let launch = |recipes: &[Recipe]| {
        let mut progress = open(folder.path());
        let shelf = vec![Recipe::of_pack("row", &pack(), &[]).unwrap()];
        progress.set_schedule("ours", Schedule::new("", recipes.to_vec(), shelf).unwrap());
        progress
    };
    let first = generated(&["easy"]).starting(START);
    let second = of_pack(&pack(), &[]).starting(START.add_days(1));
    let [monday, tuesday] = ["2027-01-04", "2027-01-05"].map(|date| at(date, 12, 0));
    for (recipes, clock) in [(vec![first.clone()], monday), (vec![first, second], tuesday)] {
        let mut progress = launch(&recipes);
        let slot = progress.dailies_of("ours", clock.today(), clock).unwrap().remove(0);
        assert_eq!((&*slot.group, &*slot.kind), ("ours", "market"));
        begin(&mut progress, &slot, clock);
        drop(progress);
        let mut progress = launch(&recipes);
        let slot = progress.current(clock).unwrap();
        let mut history = begin(&mut progress, &slot, clock);
        assert_eq!(finish(&mut progress, &mut history, clock), [3]);
        assert_eq!(progress.dailies_of("ours", START.add_days(-1), clock), Ok(vec![]));
    }
    let progress = launch(&[generated(&["hard"])]);
    assert_eq!(progress.streak_of("ours", tuesday), Ok(2));
    assert_eq!(progress.streak(kind("market"), tuesday), 0);
    assert_eq!(progress.dailies_of("ours", START, tuesday).unwrap()[0].stars, 3);
    assert_eq!(progress.shelf_of("ours", START, tuesday).unwrap().len(), 8);
    assert_fails(progress.streak_of("oars", tuesday), "the schedules are ours");
}

#[test]
fn a_schedule_with_a_kinds_name_takes_over_from_its_first_date() {
    let folder = tempfile::tempdir().unwrap();
    let (mut progress, market, today) = (open(folder.path()), kind("market"), NOW.today());
    let own = schedule("", &[of_pack(&pack(), &[]).starting(today)]);
    progress.set_schedule("market", own.clone());
    let (yesterday, cancel) = (today.add_days(-1), Cancel::new());
    let kinds = market.dailies()[0].daily(market, yesterday, &cancel, || ());
    for (date, level) in [(yesterday, kinds), (today, own.daily("daily", today, &cancel))] {
        let slot = progress.dailies(market, date, NOW).remove(0);
        let mut history = begin(&mut progress, &slot, NOW);
        assert_eq!(history.level(), &level.unwrap());
        finish(&mut progress, &mut history, NOW);
    }
    assert_eq!(progress.streak(market, NOW), 2);
}

#[test]
fn a_faulty_recipe_is_refused_with_its_cause() {
    let easy = || vec![settings("market", "easy")];
    assert_fails(Recipe::generated("daily", vec![], 1), "neither settings nor a pack");
    assert_fails(Recipe::generated("daily", easy(), 65), "from 1 to 64 candidates");
    assert_fails(Recipe::generated("a/b", easy(), 1), "needs a name");
    assert_fails(Recipe::of_pack("daily", &Pack::new(kind("market")), &[]), "no levels");
    assert_fails(generated(&["easy"]).rated_by(99), "no rating of version 99");
    assert_fails(Schedule::new("", vec![generated(&["easy"; 5])], vec![]), "has 5 settings");
    assert_fails(Schedule::new("", vec![generated(&["easy"]); 2], vec![]), "begin together");

    let clash = [("min_animals", Value::Int(5)), ("max_animals", Value::Int(2))];
    let cycle = vec![settings("market", "easy").with(&clash).unwrap()];
    let impossible = schedule("", &[Recipe::generated("daily", cycle, 1).unwrap()]);
    assert_fails(impossible.daily("daily", START, &Cancel::new()), "min_animals");
}
