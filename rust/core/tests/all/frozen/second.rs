//! What the second release adds to what users store.

use std::collections::BTreeSet;
use std::fs;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use puzzlemill::*;

use super::{assert_keeps, check_calendar};
use crate::kind;
use crate::progress::{NOW, begin};

fn sample(name: &str) -> PathBuf {
    super::sample("../2").join(name)
}

fn read(name: &str) -> String {
    fs::read_to_string(sample(name)).unwrap()
}

fn pack(name: &str) -> Pack {
    Registry::standard().read_pack(&read(name)).unwrap()
}

#[track_caller]
fn assert_labelled(level: &Level) {
    assert_eq!((level.id(), &*level.title, &*level.notes), ("first", "First", "One\nTwo"));
    assert!(level.tags == ["a b", "c"] && level.extras.to_json() == r#"{"author":"Ana"}"#);
}

#[test]
fn levels_keep_their_labels_and_unknown_keys() {
    for line in read("levels.jsonl").lines() {
        let level = Registry::standard().level_from_json(line).unwrap();
        assert_labelled(&level);
        assert_keeps(&level.to_json(), line);
    }
    let text = read("labelled.puzzle");
    let kind = Registry::standard().kind_in(&text).unwrap();
    assert_labelled(&with_author(kind.read_one(&text).unwrap()));
}

/// A text form has no place for unknown keys.
fn with_author(mut level: Level) -> Level {
    level.extras = Extras::from_json(r#"{"author":"Ana"}"#).unwrap();
    level
}

/// Stars stay with these, for a level that has neither an id nor a share code.
#[test]
fn puzzles_keep_their_fingerprints() {
    let fingerprint = |line| {
        let mut level = Registry::standard().level_from_json(line).unwrap();
        level.set_id("");
        level.share_code = None;
        format!("{} {}\n", level.kind().name(), level.id())
    };
    assert_eq!(
        String::from_iter(read("levels.jsonl").lines().map(fingerprint)),
        read("fingerprints.txt")
    );
}

/// Each line is a code, its preset or `-`, its generator's version, its seed, and its settings.
#[test]
fn share_codes_keep_their_settings_and_presets_their_codes() {
    for line in read("share_codes.txt").lines() {
        let mut words = line.split(' ');
        let [code, preset, version, seed] = [(); 4].map(|()| words.next().unwrap());
        let (settings, its_seed) = Registry::standard().read_share_code(code).unwrap();
        assert_eq!([settings.version().to_string(), its_seed.to_string()], [version, seed]);
        for (name, value) in words.map(|word| word.split_once('=').unwrap()) {
            assert_eq!(settings.get(name).unwrap().to_string(), value, "{code} {name}");
        }
        if preset != "-" {
            assert_eq!(settings.preset(preset).unwrap().share_code(its_seed), code);
        }
    }
}

#[test]
fn a_rulebook_keeps_its_levels_ids_and_labels() {
    let levels = kind("rulebook").read(&read("garden.rulebook")).unwrap();
    let ids = Vec::from_iter(levels.iter().map(Level::id));
    assert_eq!(ids, ["first-push", "b5a07f72e750729a", "0c0c31610a3f7fa4"]);
    assert_eq!((&*levels[0].title, &*levels[0].notes), ("First push", "One step is enough."));
    assert_eq!(levels[0].tags, ["tutorial", "small"]);
    assert_eq!(levels[2].title, "Growing");
    let stored: Data = serde_json::from_str(read("levels.jsonl").lines().last().unwrap()).unwrap();
    assert_keeps(&levels[2].puzzle().to_string(), &stored.get("puzzle").unwrap().to_string());
}

/// The rulebook's depends on every random draw, so it holds those too.
#[test]
fn histories_open_with_their_marks_draws_and_help() {
    let (histories, states) = (read("histories.jsonl"), read("states.jsonl"));
    assert_eq!(histories.lines().count(), states.lines().count());
    let mut found = Vec::new();
    for (line, state) in histories.lines().zip(states.lines()) {
        let mut history = History::from_json(&Registry::standard(), line).unwrap();
        assert_keeps(&history.to_json(), line);
        assert_keeps(&history.position().state().to_string(), state);
        found.push((history.moves(), history.score().hints, history.was_solution_shown()));
        assert!(history.has_undo() && history.redo() && history.go_to_bookmark("mark"));
    }
    assert_eq!(found, [(1, 2, true), (2, 0, false), (6, 1, false), (2, 0, false)]);
}

#[test]
fn a_saved_walk_across_a_flag_is_still_one_undo() {
    let histories = read("histories.jsonl");
    let mut history =
        History::from_json(&Registry::standard(), histories.lines().nth(3).unwrap()).unwrap();
    assert!(history.undo() && !history.has_undo());
}

/// The first release leaves a newer save alone, and takes one with an unknown command for damaged.
#[test]
fn a_history_has_version_2_only_if_the_first_release_lacks_one_of_its_commands() {
    let version = |line: &str| {
        let json = History::from_json(&Registry::standard(), line).unwrap().to_json();
        serde_json::from_str::<serde_json::Value>(&json).unwrap()["version"].as_u64().unwrap()
    };
    assert_eq!(Vec::from_iter(read("histories.jsonl").lines().map(version)), [1, 2, 2, 1]);
    assert!(super::read("histories.jsonl").lines().all(|line| version(line) == 1));
}

/// All but the rulebook's hold the levels of version 1's sample.
#[test]
fn packs_of_version_2_open_verify_and_are_written_back_the_same() {
    for kind in ["market", "pipes", "hands", "flood", "sums", "rulebook"] {
        let name = format!("{kind}.puzzlepack");
        let new = pack(&name);
        assert_labelled(&new.entries[0].level);
        assert_eq!(new.verify(&Budget::default(), || ()).unwrap(), []);
        assert_eq!(new.to_text(), read(&name));
        if kind != "rulebook" {
            assert!(new.entries.iter().all(|it| it.is_rated && it.level.share_code.is_some()));
            let puzzles =
                |pack: Pack| Vec::from_iter(pack.entries.iter().map(|it| it.level.puzzle()));
            assert_eq!(puzzles(new), puzzles(pack(&format!("../1/{name}"))));
        }
    }
}

/// One pack in both versions, with the second rating, a level that is not rated, and text that needs quotes.
#[test]
fn both_versions_of_a_pack_hold_the_same() {
    let [lines, mut blocks] = ["awkward_1.puzzlepack", "awkward_2.puzzlepack"].map(pack);
    assert_eq!(blocks.to_text(), read("awkward_2.puzzlepack"));
    assert_eq!((lines.rating_version, &*lines.title), (2, " Two\nlines "));
    assert_eq!(Vec::from_iter(lines.entries.iter().map(|it| it.is_rated)), [true, false]);
    assert_eq!((lines.entries[1].level.id(), &*lines.entries[1].level.tags[0]), ("a: b", "c, d"));
    assert_eq!(lines.verify(&Budget::default(), || ()).unwrap(), []);
    blocks.format = lines.format;
    for text in [lines.to_text(), blocks.to_text()] {
        let stored = read("awkward_1.puzzlepack");
        assert_eq!(text.lines().count(), stored.lines().count());
        text.lines().zip(stored.lines()).for_each(|(now, then)| assert_keeps(now, then));
    }
}

#[test]
fn the_dailies_from_february_2027_are_the_same_for_ever() {
    check_calendar(&read("calendar.txt"));
}

/// The game whose saves and export are the samples, with some of their files.
fn launch(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Progress {
    for file in fs::read_dir(sample("saves")).unwrap().map(Result::unwrap) {
        if is_wanted(file.file_name().to_str().unwrap()) {
            fs::copy(file.path(), folder.join(file.file_name())).unwrap();
        }
    }
    let mut progress = Progress::open(&Registry::standard(), folder);
    let book = kind("rulebook").read_book(&read("garden.rulebook")).unwrap();
    progress.set_campaign("garden", &Pack::of_book(kind("rulebook"), &book).unwrap());
    progress.set_chapters("garden", &[NonZeroU32::new(2).unwrap()]);
    let daily = Recipe::generated("daily", vec![kind("market").preset("easy").unwrap()], 1);
    progress.set_schedule("own", Schedule::new("salt", vec![daily.unwrap()], vec![]).unwrap());
    progress
}

#[track_caller]
fn assert_whole(mut progress: Progress) {
    let levels = progress.campaign("garden").unwrap();
    let marks = Vec::from_iter(levels.iter().map(|it| (it.stars, it.unaided, it.started)));
    assert_eq!(marks, [(3, false, false), (2, true, false), (0, false, true)]);
    let daily = &progress.dailies_of("own", NOW.today(), NOW).unwrap()[0];
    assert_eq!(progress.daily_result(daily, "Own").unwrap(), "Own 2027-01-15\n★☆☆\n🔥2");
    assert_eq!(progress.achieved_on("first_win"), Some(NOW.today().add_days(-1)));
    let statistics = progress.statistics("", NOW).named().map(|(name, it)| format!("{name} {it}"));
    let statistics = BTreeSet::from_iter(statistics);
    assert!(read("statistics.txt").lines().all(|line| statistics.contains(line)), "{statistics:?}");

    let entries = vec![("z".into(), Data::Cell(Cell::new(1, 2))), ("a".into(), Data::Int(3))];
    let values = [Data::Float(1.0), Data::Float(f64::INFINITY), Data::Map(entries)];
    assert_eq!(progress.value("exact"), Some(&Data::List(values.into())));
    assert_eq!(progress.value("plain"), Some(&Data::of("text")));

    let (games, table) = (read("histories.jsonl"), progress.custom("table"));
    for (slot, line) in [&table, &levels[2]].into_iter().zip(games.lines().skip(1)) {
        assert_keeps(&begin(&mut progress, slot, NOW).to_json(), line);
    }
    assert_eq!(progress.take_notices(), []);
}

#[test]
fn a_players_saves_open() {
    let folder = tempfile::tempdir().unwrap();
    let progress = launch(folder.path(), |_| true);
    assert_eq!(progress.current(NOW).unwrap().id, "custom/table");
    assert_keeps(&progress.export(), &read("export.json"));
    assert_whole(progress);
}

#[test]
fn exported_progress_is_imported() {
    let folder = tempfile::tempdir().unwrap();
    let mut progress = launch(folder.path(), |_| false);
    progress.import(&read("export.json")).unwrap();
    assert_whole(progress);
}

#[test]
fn a_reset_is_undone() {
    let folder = tempfile::tempdir().unwrap();
    let mut progress = launch(folder.path(), |name| name == "before-reset.json");
    progress.undo_reset().unwrap();
    assert_whole(progress);
}

#[test]
fn a_value_with_the_name_of_the_records_own_cannot_spoil_a_save() {
    let folder = tempfile::tempdir().unwrap();
    launch(folder.path(), |_| false).set_value("$puzzlemill", Data::Int(1));
    assert_eq!(launch(folder.path(), |_| false).take_notices(), []);
}
