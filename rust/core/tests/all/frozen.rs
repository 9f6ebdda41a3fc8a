//! What users stored with a release opens whole in every later one. The samples are never edited: each
//! release adds a folder beside them. This file holds the first release's.

mod programs;
mod second;

use std::fs;
use std::path::PathBuf;

use puzzlemill::*;

use crate::generate;

fn sample(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "frozen", "1", name].iter().collect()
}

fn read(name: &str) -> String {
    fs::read_to_string(sample(name)).unwrap()
}

/// Later releases may add fields, and may not drop or change one.
#[track_caller]
fn assert_keeps(now: &str, stored: &str) {
    fn keeps(now: &Data, stored: &Data) -> bool {
        match (now, stored) {
            (Data::List(now), Data::List(stored)) => {
                now.len() == stored.len() && now.iter().zip(stored).all(|(a, b)| keeps(a, b))
            }
            (_, Data::Map(stored)) => stored.iter().all(|(key, value)| {
                key == "version" || now.get(key).is_some_and(|now| keeps(now, value))
            }),
            _ => now == stored,
        }
    }
    let [a, b] = [now, stored].map(|json| serde_json::from_str(json).unwrap());
    assert!(keeps(&a, &b), "{stored}\nhas become\n{now}");
}

#[test]
fn levels_open_and_their_share_codes_still_make_them() {
    let registry = Registry::standard();
    for line in read("levels.jsonl").lines() {
        let level = registry.level_from_json(line).unwrap();
        assert_keeps(&level.to_json(), line);
        let (settings, seed) =
            registry.read_share_code(level.share_code.as_ref().unwrap()).unwrap();
        assert_eq!(generate(&settings, seed), level);
    }
}

#[test]
fn histories_open_at_their_positions() {
    let positions = read("positions.txt");
    let positions: Vec<_> = positions.split("===\n").collect();
    assert_eq!(positions.len(), read("histories.jsonl").lines().count());
    for (line, position) in read("histories.jsonl").lines().zip(positions) {
        let mut history = History::from_json(&Registry::standard(), line).unwrap();
        assert_keeps(&history.to_json(), line);
        assert_eq!(history.position().to_text(), position);
        assert!(history.has_undo() && history.redo() && history.go_to_bookmark("mark"));
    }
}

#[test]
fn packs_open_and_verify() {
    for kind in ["market", "pipes", "hands", "flood", "sums"] {
        let text = read(&format!("{kind}.puzzlepack"));
        let pack = Registry::standard().read_pack(&text).unwrap();
        assert_eq!(pack.to_text().lines().count(), text.lines().count());
        pack.to_text().lines().zip(text.lines()).for_each(|(now, then)| assert_keeps(now, then));
        assert_eq!(pack.verify(&Budget::default(), || ()).unwrap(), []);
    }
}

#[test]
fn a_players_saves_open() {
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir(sample("saves")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let (registry, clock) = (Registry::standard(), crate::progress::NOW);
    let mut progress = Progress::open(&registry, folder.path());
    progress.set_campaign("main", &registry.read_pack(&read("market.puzzlepack")).unwrap());
    let market = registry.kind("market").unwrap();
    assert_eq!(crate::progress::stars(&progress)[..2], [3, 0]);
    assert_eq!(progress.dailies(market, clock.today(), clock)[0].stars, 3);
    assert_eq!(progress.streak(market, clock), 2);
    assert_eq!(progress.value("volume"), Some(&Data::Float(0.5)));
    let all = progress.statistics("", clock);
    assert_eq!([all.solved, all.stars, all.dailies, all.best_streak, all.unaided], [3, 9, 2, 2, 0]);
    let earned = [Achievement::new("three", "perfect", "", 3).unwrap()];
    assert_eq!(progress.award(&earned, clock).len(), 1);

    let current = progress.current(clock).unwrap();
    assert_eq!(current.id, "daily/pipes/daily/2027-01-15");
    for (slot, moves) in [(current, 2), (progress.custom("free"), 1)] {
        assert_eq!(crate::progress::begin(&mut progress, &slot, clock).moves(), moves);
    }
    assert_eq!(progress.take_notices(), []);
}

#[test]
fn dailies_and_shelves_are_the_same_for_ever() {
    check_calendar(&read("calendar.txt"));
}

/// Each line is a kind, a series, a date, `daily` or a place on the shelf, and that puzzle's share code.
fn check_calendar(calendar: &str) {
    for line in calendar.lines() {
        let [kind, name, date, place, code] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (kind, date, cancel) = (crate::kind(kind), date.parse().unwrap(), Cancel::new());
        let find = |all: &[Series]| *all.iter().find(|series| series.name == name).unwrap();
        let level = match place.parse() {
            Ok(index) => find(kind.shelf()).on_shelf(kind, date, index, &cancel, || ()),
            Err(_) => find(kind.dailies()).daily(kind, date, &cancel, || ()),
        };
        assert_eq!(level.unwrap().share_code.unwrap(), code, "{line}");
    }
}

/// Each line is a stage: its levels, its candidates, and its settings as the share code of seed 0.
#[test]
fn campaigns_keep_their_stages() {
    let stages: Vec<_> = Registry::standard()
        .kinds()
        .iter()
        .flat_map(|kind| kind.stages().unwrap_or_default())
        .collect();
    let mut lines = stages.iter().map(|stage| {
        format!("{} {} {}", stage.levels, stage.candidates, stage.settings.share_code(0))
    });
    for line in read("stages.txt").lines() {
        assert!(lines.any(|now| now == line), "the stage {line} is gone");
    }
}
