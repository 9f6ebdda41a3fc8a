//! Mining, merging and verifying.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use puzzlemill::*;

use crate::{assert_fails, generate, kind, settings};

fn mine(settings: &Settings, seeds: RangeInclusive<u64>, keep: u32) -> Pack {
    Pack::mine(settings, seeds, keep, &Cancel::new(), || ()).unwrap()
}

fn reread(pack: &Pack) -> Pack {
    Registry::standard().read_pack(&pack.to_text()).unwrap()
}

fn problems(pack: &Pack) -> Vec<(usize, String)> {
    pack.verify(&Budget::default(), || ()).unwrap()
}

#[test]
fn every_kind_mines_merges_and_verifies() {
    for kind in Registry::standard().kinds() {
        let settings = kind.preset("easy").unwrap();
        let whole = mine(&settings, 0..=29, 3);
        let [a, b, c] = [20..=29, 0..=3, 4..=19].map(|seeds| reread(&mine(&settings, seeds, 3)));
        assert_eq!(a.merge(b).unwrap().merge(c).unwrap().to_text(), whole.to_text());
        assert_eq!(reread(&whole), whole);
        assert_eq!(whole.settings().unwrap(), Some(settings));
        assert_eq!(problems(&whole), []);
        assert_eq!(kind.read(&whole.to_text()).unwrap().len(), whole.entries.len());
    }
}

#[test]
fn a_pack_holds_the_best_distinct_puzzles_of_each_band() {
    // Markets this small repeat often.
    let settings = settings(
        "market",
        "min_animals=2 max_animals=3 min_colors=1 max_colors=1 max_wishes=2 max_reward=2",
    );
    let rated = |seed| {
        let level = generate(&settings, seed);
        PackEntry::new(level.clone(), &level.rate(None, &mut Budget::default()).unwrap())
    };
    let mut all: Vec<PackEntry> = (1..=600).map(rated).collect();
    all.sort_by(|a, b| b.quality.total_cmp(&a.quality));
    let histogram: Vec<u64> =
        (0..7).map(|band| all.iter().filter(|entry| entry.band() == band).count() as u64).collect();
    let mut seen = BTreeSet::new();
    all.retain(|entry| seen.insert(entry.level.puzzle().to_string()));
    assert!(all.len() < 450);
    let best =
        (0..7).flat_map(|band| all.iter().filter(move |entry| entry.band() == band).take(25));

    let pack = mine(&settings, 1..=250, 25).merge(mine(&settings, 251..=600, 25)).unwrap();
    let seeds = |entries: Vec<&PackEntry>| {
        entries.iter().map(|entry| entry.level.seed()).collect::<BTreeSet<_>>()
    };
    assert_eq!(seeds(pack.entries.iter().collect()), seeds(best.collect()));
    assert!(pack.entries.is_sorted_by_key(|entry| entry.difficulty));
    assert_eq!(pack.mined.unwrap().histogram.to_vec(), histogram);
}

#[test]
fn packs_that_do_not_belong_together_are_refused() {
    let market = |words, seeds, keep| mine(&settings("market", words), seeds, keep);
    let merge = |other| market("", 1..=5, 2).merge(other);
    assert_fails(merge(market("", 5..=9, 2)), "both packs tried seed 5");
    assert_fails(merge(market("", 6..=9, 3)), "number kept");
    assert_fails(merge(market("max_queue=2", 6..=9, 2)), "setting `max_queue`");
    assert_fails(merge(mine(&settings("pipes", ""), 6..=9, 2)), "their kind");
    assert_fails(merge(Pack::new(kind("market"))), "only mined packs");
}

#[test]
fn verify_finds_what_was_tampered_with() {
    let mut pack = mine(&settings("hands", "mini"), 1..=40, 2);
    pack.entries[0].quality = 1.0;
    pack.entries[1].level.goal = Some(Goal { moves: 3, proven: true });
    pack.entries[2].level = kind("hands").read_one("A1 B3 A5 B7 A9").unwrap();
    pack.entries[3].level = kind("hands").read_one(&"A1 A2 A3 A4 A5\n".repeat(2)).unwrap();
    pack.entries[5] = pack.entries[4].clone();
    let found = problems(&reread(&pack));
    let expected = [
        (0, "quality"),
        (1, "goal is 3"),
        (2, "cannot be solved"),
        (3, "quality"),
        (5, "repeats level 5"),
    ];
    assert!(
        found.len() == 5
            && found
                .iter()
                .zip(expected)
                .all(|(found, (index, part))| found.0 == index && found.1.contains(part)),
        "{found:?}"
    );
}

#[test]
fn a_damaged_or_newer_pack_is_named() {
    let text = mine(&settings("market", ""), 1..=9, 9).to_text();
    let read = |text: &str| Registry::standard().read_pack(text);
    assert_fails(
        read(&text[..text.trim_end().rfind('\n').unwrap()]),
        "should hold 9 levels, but holds 8",
    );
    assert_fails(read(&text[..text.len() - 20]), "line 10");
    assert_fails(read(&text.replacen("\"version\":1", "\"version\":3", 1)), "pack has version 3");
    assert_fails(read("queue: red"), "not a pack");
    assert_fails(kind("pipes").read(&text), "this is a market puzzle, not pipes");
    assert_eq!(
        read(&format!("\u{feff}{}", text.replace('\n', "\r\n\r\n"))).unwrap().to_text(),
        text
    );
}

#[test]
fn editing_keeps_a_pack_sound() {
    let mined = mine(&settings("market", "medium"), 1..=20, 2);
    let (mut pack, count) = (mined.clone(), mined.entries.len());
    let first = pack.entries[0].clone();
    let stranger = mine(&settings("flood", "easy"), 1..=1, 1).entries.remove(0);
    assert_fails(pack.add(stranger.clone()), "a market pack cannot hold a flood level");
    assert_fails(pack.replace(0, stranger), "cannot hold");
    assert_fails(pack.replace(count, first.clone()), "there is no level");
    assert_fails(pack.move_entry(0, count), "there is no level");
    assert_fails(pack.remove(count), "there is no level");
    assert_eq!(pack, mined);

    pack.move_entry(0, count - 1).unwrap();
    assert_eq!(pack.remove(count - 1).unwrap(), first);
    assert!(pack.mined.is_some());
    pack.add(first).unwrap();
    pack.sort_by_difficulty();
    assert!(pack.mined.is_none() && pack.entries.is_sorted_by_key(|entry| entry.difficulty));
    assert_eq!(reread(&pack), pack);
}

#[test]
fn a_pack_is_verified_by_the_rating_that_it_records() {
    let read = |text: &str| Registry::standard().read_pack(text).unwrap();
    let verify = |text: &str| read(text).verify(&Budget::default(), || ());
    // The exact win chance of this market is dear, so the two versions differ.
    let settings = crate::settings("market", "min_animals=14 max_animals=14");
    let mut pack = Pack::mine(&settings, 0..=0, 1, &Cancel::new(), || ()).unwrap();
    let newest = pack.to_text();
    assert!(newest.contains(r#""rating_version":2,"#));
    assert_eq!(verify(&newest).unwrap(), []);
    assert_eq!(verify(&newest.replace(r#""rating_version":2,"#, "")).unwrap().len(), 1);

    let level = pack.entries[0].level.clone();
    let exact = level.rate_as(1, None, &mut Budget::default()).unwrap().unwrap();
    let estimate = level.rate(None, &mut Budget::default()).unwrap();
    let chances = [&exact, &estimate].map(|rating| rating.metric("random_win_chance").unwrap());
    assert!((chances[0] - chances[1]).abs() < 0.025, "{chances:?}");
    assert!(level.rate(None, &mut Budget::new(400_000)).is_err());

    pack.entries[0] = PackEntry::new(level, &exact);
    let old = pack.to_text().replace(r#""rating_version":2,"#, "");
    assert_eq!((read(&old).rating_version, verify(&old).unwrap()), (1, vec![]));
    crate::assert_fails(read(&old).merge(read(&newest)), "rating version");
    let later = newest.replace(r#""rating_version":2"#, r#""rating_version":3"#);
    crate::assert_fails(verify(&later), "needs a newer release");
}

#[test]
fn mining_fails_rather_than_give_an_empty_pack() {
    let mining = |words| {
        let mining = puzzlemill::Mining::new(&settings("flood", words), 1, 2, 1).unwrap();
        let go_on = |_: &Pack, _| Ok::<_, puzzlemill::Error>(());
        mining.run(std::time::Duration::ZERO, &Cancel::new(), || (), go_on)
    };
    assert_fails(mining("width=3 height=3 colors=10"), "at most 6 colors");
    assert!(!mining("easy").unwrap().entries.is_empty());
}
