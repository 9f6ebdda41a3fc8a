//! Picking a campaign.

use std::collections::BTreeSet;

use puzzlemill::lab::{Curation, Twins};
use puzzlemill::{Budget, Cancel, Error, Level, Pack, Registry};

use super::{analyze, level};
use crate::{assert_fails, generate, settings};

fn curate(levels: Vec<Level>, count: usize) -> Result<Pack, Error> {
    Curation::new(count, &Cancel::new(), &|_, _| ())?.of_levels(levels)
}

#[test]
fn a_campaign_rises_with_rests_and_brings_in_one_mechanic_at_a_time() {
    let recipes =
        ["easy", "medium", "medium wrap=yes", "medium crystals=1", "hard wrap=yes crystals=1"];
    let pool = recipes
        .iter()
        .flat_map(|words| (0..12).map(|seed| generate(&settings("pipes", words), seed)));
    let pool: Vec<Level> = pool.collect();
    let pack = curate([pool.clone(), pool].concat(), 21).unwrap();
    let curve = Vec::from_iter(pack.entries.iter().map(|entry| entry.difficulty));
    let means = Vec::from_iter(curve.chunks(7).map(|third| third.iter().sum::<f64>()));
    assert!(means.is_sorted() && curve.iter().all(|&other| other <= curve[20]), "{curve:?}");
    assert!(
        (3..=6).contains(&curve.windows(2).filter(|pair| pair[1] < pair[0]).count()),
        "{curve:?}"
    );
    let (mut known, mut twins) = (BTreeSet::new(), Twins::default());
    for entry in &pack.entries {
        let new = entry.level.mechanics().into_iter().filter(|name| known.insert(name.clone()));
        assert!(new.count() <= 1 && twins.add(&entry.level).is_none());
    }
    assert!(known.contains("wrap") && known.contains("crystal"));
    let read = Registry::standard().read_pack(&pack.to_text()).unwrap();
    assert_eq!(read.verify(&Budget::default(), || ()).unwrap(), []);
}

#[test]
fn bad_levels_are_left_out_and_trivial_ones_are_a_last_resort() {
    let sound =
        level("sums", ". . . . . #/. 1 . . . #/@ . . + 2 #/. . . . . #/# # # [3] # #/# # # ! # #");
    let trivial = level("sums", "@ 1 . + 2 [3] !");
    let bad =
        [". . . ./@ 3 [3] !", "7 . . # #/@ . 3 [3] !", "@ 2 [3] !"].map(|text| level("sums", text));
    let pool = [&bad[..], &[trivial.clone(), sound.clone(), trivial.clone()]].concat();
    let puzzles = |count| {
        curate(pool.clone(), count).unwrap().entries.into_iter().map(|it| it.level.puzzle())
    };
    assert_eq!(Vec::from_iter(puzzles(1)), [sound.puzzle()]);
    assert_eq!(Vec::from_iter(puzzles(2)), [trivial.puzzle(), sound.puzzle()]);
    assert_fails(
        curate(pool.clone(), 3),
        "only 2 levels can be used, with 1 left out as twins, with 3 left out",
    );
    assert_fails(curate(pool, 0), "1 to 100,000 levels");
    assert_fails(curate(vec![sound, level("flood", "01")], 1), "one kind, not sums and flood");
}

#[test]
fn one_example_gives_a_campaign() {
    let example = generate(&settings("rulebook", "easy"), 1);
    let pack =
        Curation::new(6, &Cancel::new(), &|_, _| ()).unwrap().of_examples(&[example], 1).unwrap();
    assert!(pack.entries[0].difficulty < pack.entries[5].difficulty);
    for entry in &pack.entries {
        let analysis = analyze(&entry.level);
        assert!(analysis.findings.iter().all(|finding| !finding.is_bad));
        assert_eq!(entry.level.goal.unwrap().moves, analysis.moves);
    }
}
