//! A level's id, notes, tags and unknown keys, and what they do for a player's stars.

use puzzlemill::*;

use crate::progress::{NOW, begin, open, pack, stars, win_level};
use crate::{assert_fails, generate, kind, settings};

fn flood(text: &str) -> PackEntry {
    PackEntry::unrated(kind("flood").read_one(text).unwrap())
}

fn floods(texts: &[&str]) -> Pack {
    let mut pack = Pack::new(kind("flood"));
    pack.entries = texts.iter().map(|text| flood(text)).collect();
    pack
}

fn other_market(seed: u64) -> PackEntry {
    PackEntry::unrated(generate(&settings("market", "medium"), 100 + seed))
}

/// The progress in a folder, after an update of the game has brought this pack in this form.
fn updated(folder: &tempfile::TempDir, pack: &Pack, format: PackFormat) -> Progress {
    let (mut progress, mut pack) = (open(folder.path()), pack.clone());
    pack.format = format;
    progress.set_campaign("main", &Registry::standard().read_pack(&pack.to_text()).unwrap());
    progress
}

#[test]
fn a_level_with_no_id_has_the_name_that_the_first_release_gave_it() {
    let generated = generate(&settings("market", "easy"), 1);
    assert_eq!(Some(generated.id()), generated.share_code.as_deref());
    // FNV-1a of "012\n".
    assert_eq!(flood("012").level.id(), "b98f98f9e679f956");
    assert!(!generated.to_json().contains("\"id\""));
}

#[test]
fn labels_and_unknown_keys_survive_json_and_both_packs() {
    let json = r#"{"version":1,"kind":"flood","id":"a b","title":"T","tags":["x","y, z"],"notes":"1\n\n 2","puzzle":{"mode":"free","limit":null,"cells":[[0,1]]},"Title":null,"big":18446744073709551615,"board":"5","by":{"a":[1.5]},"level: 1":"Ana"}"#;
    let level = Registry::standard().level_from_json(json).unwrap();
    assert_eq!((level.id(), &*level.to_json()), ("a b", json));
    for format in [PackFormat::V1, PackFormat::V2] {
        let mut pack = Pack::new(kind("flood"));
        (pack.format, pack.extras) = (format, Extras::from_json(r#"{"studio":[1]}"#).unwrap());
        pack.add(PackEntry::unrated(level.clone())).unwrap();
        assert_eq!(Registry::standard().read_pack(&pack.to_text()).unwrap(), pack);
    }
}

#[test]
fn a_studios_own_use_of_the_new_keys_still_opens() {
    let json = r#"{"version":1,"kind":"flood","puzzle":{"mode":"free","limit":null,"cells":[[0,1]]},"difficulty":"hard","id":7,"notes":[],"tags":"a"}"#;
    let level = Registry::standard().level_from_json(json).unwrap();
    assert_eq!((level.given_id(), &*level.to_json()), (None, json));
}

#[test]
fn a_text_that_names_its_kind_may_have_labels() {
    let read = |text| kind("flood").read(text);
    let levels =
        read("kind: flood\nid: one\ntitle: T\nTags: a, b\nnotes: x\nnotes: y\n012\n===\n01");
    let [first, second] = levels.unwrap().try_into().unwrap();
    assert_eq!((first.id(), &*first.title, &*first.notes), ("one", "T", "x\ny"));
    assert!(first.has_tag("B") && second.tags.is_empty());
    assert_fails(read("kind: flood\ntitle: T\nid: one\n012\n0?2"), "line 5");
    assert_fails(read("kind: flood\nid: one\nid: two\n012"), "line 3");
    assert_eq!(read("Notes: a title\n012").unwrap()[0].title, "Notes: a title");
}

#[test]
fn a_level_that_was_edited_by_hand_keeps_its_share_code_as_its_id() {
    let shipped = generate(&settings("flood", "easy"), 1);
    let mut edited = flood("012").level;
    edited.share_code = shipped.share_code.clone();
    edited.recheck(&mut Budget::default());
    assert_eq!((edited.id(), &edited.share_code), (shipped.id(), &None));
}

#[test]
fn a_replaced_level_keeps_its_stars_and_lets_a_first_game_end() {
    for format in [PackFormat::V1, PackFormat::V2] {
        let folder = tempfile::tempdir().unwrap();
        let mut progress = open(folder.path());
        win_level(&mut progress, 0);
        let slot = progress.campaign("main").unwrap().remove(1);
        let mut history = begin(&mut progress, &slot, NOW);
        history.execute(&history.position().legal_commands()[0]).unwrap();
        progress.note(&history, NOW);
        drop(progress);

        let mut pack = pack();
        pack.entries[0].level.tags = vec!["tutorial".to_owned()];
        let mut titled = other_market(0);
        titled.level.title = "Anew".to_owned();
        pack.replace(0, titled).unwrap();
        pack.replace(1, other_market(1)).unwrap();
        let mut progress = updated(&folder, &pack, format);
        let first = progress.campaign("main").unwrap().remove(0);
        assert_eq!((first.stars, &*first.title, &*first.tags[0]), (3, "Anew", "tutorial"));
        assert_eq!(first.difficulty, None);

        let current = progress.current(NOW).unwrap();
        let mut resumed = begin(&mut progress, &current, NOW);
        assert_eq!((current.index, resumed.position()), (1, history.position()));
        resumed.restart();
        progress.note(&resumed, NOW);
        let mut history = begin(&mut progress, &current, NOW);
        assert_eq!(history.level().puzzle(), other_market(1).level.puzzle());

        // This game is of a level with an id, so the next puzzle takes its place at once.
        history.execute(&history.position().legal_commands()[0]).unwrap();
        progress.note(&history, NOW);
        drop(progress);
        pack.replace(1, other_market(2)).unwrap();
        let history = begin(&mut updated(&folder, &pack, format), &current, NOW);
        assert_eq!(history.level().puzzle(), other_market(2).level.puzzle());
        assert!(!history.has_undo());
    }
}

#[test]
fn a_rebuilt_campaign_takes_the_old_ids_place_by_place() {
    let folder = tempfile::tempdir().unwrap();
    win_level(&mut open(folder.path()), 1);
    let (old, mut new) = (pack(), pack());
    new.entries = (0..8).map(other_market).chain([old.entries[1].clone()]).collect();
    new.entries[2] = old.entries[0].clone();
    new.take_ids_from(&old);
    assert_eq!(new.ids()[..8], old.ids());
    assert_eq!(stars(&updated(&folder, &new, PackFormat::V2)), [0, 3, 0, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn stars_and_a_saved_game_follow_a_puzzle_that_is_given_an_id() {
    let folder = tempfile::tempdir().unwrap();
    let mut progress = open(folder.path());
    win_level(&mut progress, 0);
    let slot = progress.campaign("main").unwrap().remove(1);
    let mut history = begin(&mut progress, &slot, NOW);
    history.execute(&history.position().legal_commands()[0]).unwrap();
    progress.note(&history, NOW);
    drop(progress);

    let mut pack = pack();
    pack.entries[0].level.set_id("first");
    pack.entries[1].level.set_id("second");
    let mut progress = updated(&folder, &pack, PackFormat::V1);
    let current = progress.current(NOW).unwrap();
    assert_eq!((stars(&progress)[0], current.index), (3, 1));
    assert!(begin(&mut progress, &current, NOW).has_undo());
    drop(progress);
    pack.replace(0, other_market(0)).unwrap();
    assert_eq!(stars(&updated(&folder, &pack, PackFormat::V1))[0], 3);
}

#[test]
fn copies_and_twins_never_share_an_id_with_another_puzzle() {
    let mut pack = floods(&["012", "012"]);
    let id = pack.ids().remove(0);
    assert_eq!(pack.ids(), [&*id, &*id]);
    pack.replace(0, flood("011")).unwrap();
    assert_eq!(pack.ids(), [flood("011").level.id(), &id]);

    pack.replace(1, flood("001")).unwrap();
    pack.insert(0, pack.entries[1].clone()).unwrap();
    pack.insert(0, flood("012")).unwrap();
    let mut edited_copy = flood("010");
    edited_copy.level.set_id(&id);
    pack.add(edited_copy).unwrap();
    let ids = Vec::from_iter(pack.entries.iter().map(|entry| entry.level.id()));
    assert_eq!((ids[3], std::collections::BTreeSet::from_iter(&ids).len()), (&*id, 5));

    let mut other = floods(&[]);
    other.insert(0, pack.entries[3].clone()).unwrap();
    assert_eq!(other.find(&id), Some(0));
    assert_fails(other.insert(2, flood("01")), "there is no level 2");
}

#[test]
fn an_id_that_two_puzzles_have_is_refused_reported_and_played_apart() {
    let mut pack = floods(&["012", "011"]);
    let mut labels = NewLabels::default();
    labels.id = Some("one".to_owned());
    pack.label(0, labels.clone()).unwrap();
    assert_fails(pack.label(1, labels), "level 1 has the id \"one\"");

    pack.entries[1].level.set_id("one");
    assert_eq!(pack.ids(), ["one", "one-2"]);
    let problems = pack.verify(&Budget::default(), || ()).unwrap();
    assert_eq!(problems, [(1, "it has the id of level 1".to_owned())]);
    let folder = tempfile::tempdir().unwrap();
    let mut progress = updated(&folder, &pack, PackFormat::V2);
    win_level(&mut progress, 1);
    assert!(matches!(stars(&progress)[..], [0, 1..=3]));
}
