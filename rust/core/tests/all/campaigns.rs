//! The game's campaigns, as they are shipped.

use std::collections::BTreeSet;
use std::fs;

use puzzlemill::market::{Color, Market};
use puzzlemill::pipes::Journey;
use puzzlemill::*;

use crate::flood::{cells, is_symmetric};
use crate::generate;
use crate::progress::{NOW, begin};

pub fn campaign(kind: &str) -> Pack {
    let path =
        format!("{}/../../godot_project/levels/{kind}.puzzlepack", env!("CARGO_MANIFEST_DIR"));
    Registry::standard().read_pack(&fs::read_to_string(path).unwrap()).unwrap()
}

pub fn levels(kind: &str) -> Vec<Level> {
    campaign(kind).entries.into_iter().map(|entry| entry.level).collect()
}

fn metric(level: &Level, name: &str) -> f64 {
    level.rate(None, &mut Budget::default()).unwrap().metric(name).unwrap()
}

/// The first release made this save with its own packs. Its player won all but the last two levels of
/// each campaign, with one star where the index has an odd number of bits set, and began the next flood.
#[test]
fn a_save_from_the_first_release_keeps_every_star_in_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let stored = format!("{}/tests/frozen/1/game_save", env!("CARGO_MANIFEST_DIR"));
    for file in fs::read_dir(stored).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let mut progress = Progress::open(&Registry::standard(), folder.path());
    for (kind, won) in [("market", 70), ("pipes", 298), ("hands", 58), ("sums", 62), ("flood", 98)]
    {
        progress.set_campaign(kind, &campaign(kind));
        let slots = progress.campaign(kind).unwrap();
        for slot in &slots {
            let earned = if slot.index.count_ones() % 2 == 1 { 1 } else { 3 };
            assert_eq!(slot.stars, if slot.index < won { earned } else { 0 }, "{slot:?}");
        }
        assert_eq!(progress.next_in_campaign(kind).unwrap().unwrap().index, won);
    }
    let current = progress.current(NOW).unwrap();
    assert_eq!((&*current.name, current.index), ("flood", 98));
    let resumed = begin(&mut progress, &current, NOW);
    // The level has been replaced, but the game goes on in the puzzle that it began in.
    assert_ne!(resumed.level().puzzle(), levels("flood")[98].puzzle());
    assert_eq!((resumed.level().id(), resumed.moves()), ("FLOOD-1313-4JWS", 1));
    assert_eq!(progress.take_notices(), []);
}

#[test]
fn the_journey_is_as_released() {
    let shipped = levels("pipes");
    assert_eq!(shipped.len(), 300);
    for (level, number) in shipped.iter().zip(1..) {
        let made = generate(&Journey::STANDARD.settings(number).unwrap(), number.into());
        assert_eq!((level.puzzle(), level.goal, level.id()), (made.puzzle(), made.goal, made.id()));
    }
}

#[test]
fn most_floods_need_several_spots_and_one_chapter_is_played_from_the_corner() {
    let floods = levels("flood");
    let is_corner = |level: &Level| level.start().to_text().contains("mode: corner");
    let corners: Vec<usize> =
        (0..floods.len()).filter(|&index| is_corner(&floods[index])).collect();
    assert_eq!(corners, Vec::from_iter(40..50));
    let from_one_spot = floods.iter().filter(|level| metric(level, "winning_spots") > 0.0).count();
    assert!(2 * from_one_spot <= floods.len(), "{from_one_spot}");
}

#[test]
fn floods_vary_in_shape() {
    let boards: Vec<_> = levels("flood").iter().map(|level| cells(level.start())).collect();
    let symmetric = boards.iter().filter(|rows| is_symmetric(rows)).count();
    assert!((30..=70).contains(&symmetric), "{symmetric}");
    let silhouette = |rows: &Vec<Vec<Option<u8>>>| {
        (rows.len(), rows.concat().iter().map(Option::is_some).collect::<Vec<_>>())
    };
    let silhouettes: BTreeSet<_> = boards.iter().map(silhouette).collect();
    assert!(silhouettes.len() >= 40, "{}", silhouettes.len());
}

/// What a market has in common with any that differs only in its colors, its seats or the order of its
/// queue and rewards. For each color, it tells how often the queue holds it and what its animals are like.
fn likeness(level: &Level) -> Vec<impl Ord + use<>> {
    let draft = Market::draft(level.downcast::<Market>().unwrap());
    let times = |colors: &[Color], color| colors.iter().filter(|&&other| other == color).count();
    let mut uses = Vec::from(Color::ALL.map(|color| {
        let animals = draft.animals.iter().map(|animal| {
            [&animal.wishes, &animal.reward].map(|colors| (colors.len(), times(colors, color)))
        });
        let mut animals: Vec<_> = animals.collect();
        animals.sort();
        (times(&draft.queue, color), animals)
    }));
    uses.sort();
    uses
}

#[test]
fn no_two_markets_are_twins() {
    let markets = levels("market");
    assert_eq!(markets.iter().map(likeness).collect::<BTreeSet<_>>().len(), markets.len());
}

#[test]
fn from_the_tenth_market_on_each_has_a_choice_that_matters() {
    let markets = levels("market");
    for (index, level) in markets.iter().enumerate() {
        assert_eq!(metric(level, "traps") > 0.0, index >= 9, "level {}", index + 1);
    }
    let last_third = &markets[48..];
    let greedy = last_third.iter().filter(|level| metric(level, "greedy_wins") > 0.0).count();
    assert!(3 * greedy <= last_third.len(), "{greedy}");
}
