//! Version 2 of a stored pack.

use std::io::{BufReader, Read};

use puzzlemill::*;

use crate::{assert_fails, generate, kind, settings};

const START: &str = "{\"format\":\"puzzlemill-pack\",\"version\":2,\"kind\":\"flood\"}\n";
const BOXES: &str = include_str!("../../../../addons/puzzlemill/rulebooks/boxes.rulebook");
const ICE: &str = include_str!("../../../../addons/puzzlemill/rulebooks/ice.rulebook");

pub fn read(text: &str) -> Result<Pack, Error> {
    Registry::standard().read_pack(text)
}

/// Rated levels of the easy preset.
pub fn pack_of(kind_name: &str, count: u64) -> Pack {
    let mut pack = Pack::new(kind(kind_name));
    pack.format = PackFormat::V2;
    let (settings, rating) = (settings(kind_name, "easy"), Rating::new(0.25, 0.5, vec![]));
    pack.entries =
        (1..=count).map(|seed| PackEntry::new(generate(&settings, seed), &rating)).collect();
    pack
}

fn of_books(texts: &[&str]) -> Pack {
    let mut pack = pack_of("rulebook", 0);
    for text in texts {
        pack.entries
            .extend(kind("rulebook").read(text).unwrap().into_iter().map(PackEntry::unrated));
    }
    pack
}

#[test]
fn every_kind_converts_either_way_without_loss_and_shows_its_boards() {
    for kind in Registry::standard().kinds() {
        let mut pack =
            Pack::mine(&kind.preset("easy").unwrap(), 1..=3, 3, &Cancel::new(), || ()).unwrap();
        let lines = pack.to_text();
        assert!(lines.lines().all(|line| line.starts_with('{')));
        pack.format = PackFormat::V2;
        let text = pack.to_text();
        assert!(!text.contains("\n  {"), "a board is JSON in\n{text}");
        let index = PackIndex::new(&Registry::standard(), text.as_str().into()).unwrap();
        let indexed = (0..index.level_count()).map(|place| index.entry(place).unwrap());
        assert_eq!(Vec::from_iter(indexed), pack.entries);
        assert!(kind.read(&text).unwrap().iter().eq(pack.entries.iter().map(|it| &it.level)));

        let mut back = read(&format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
        assert_eq!(back, pack);
        back.format = PackFormat::V1;
        assert_eq!(back.to_text(), lines);
    }
}

#[test]
fn a_pack_can_be_typed() {
    let typed = "Title: Ponds\nLevel\nBoard:\n\t0 1\n\n\t1 1\nEnd level\nlevel two\nboard:\n  012\ngoal: 3\nend level\nend pack";
    let pack = read(&(START.to_owned() + typed)).unwrap();
    assert_eq!(
        (&*pack.title, pack.entries[0].level.start().to_text()),
        ("Ponds", "01\n11\n".into())
    );
    assert_eq!(pack.entries[1].level.goal, Some(Goal { moves: 3, proven: false }));
    assert_eq!((pack.find("two"), pack.entries[1].is_rated), (Some(1), false));
    assert_eq!(pack.verify(&Budget::default(), || ()).unwrap(), []);
}

#[test]
fn any_words_survive_as_labels() {
    let odd = [
        "",
        " a ",
        "\"a\"",
        "a\rb\n",
        "[\"a\"]",
        ": a",
        "\u{feff}a\u{200b}",
        "end pack",
        "\0",
        "a\tb",
        "7",
    ];
    for words in odd {
        let mut pack = pack_of("flood", 1);
        let level = &mut pack.entries[0].level;
        level.set_id(words);
        (level.title, level.notes, level.tags) = (words.into(), words.into(), vec![words.into()]);
        level.extras = Extras::from_json(&serde_json::json!({ words: words }).to_string()).unwrap();
        (pack.title, pack.extras) = (words.into(), level.extras.clone());
        assert_eq!(read(&pack.to_text()).unwrap(), pack, "{words:?}");
    }
}

#[test]
fn a_board_that_is_edited_by_hand_keeps_its_id_and_loses_what_was_found_of_it() {
    let mut pack = pack_of("flood", 1);
    let mut level = kind("flood").read_one("0120").unwrap();
    (level.share_code, level.goal) = (Some("CODE".into()), Some(Goal { moves: 2, proven: true }));
    pack.entries[0].level = level;
    let edited = pack.to_text().replace("  0120", "  0123");
    let entry = read(&edited).unwrap().entries.remove(0);
    assert_eq!((entry.level.id(), entry.level.goal, entry.is_rated), ("CODE", None, false));
    assert_eq!(entry.level.share_code, None);

    let chosen = read(&edited.replace("goal: 2", "goal: 4")).unwrap().entries.remove(0);
    assert_eq!(chosen.level.goal, Some(Goal { moves: 4, proven: false }));
}

#[test]
fn rules_are_written_once_and_an_edit_of_them_reaches_every_level() {
    let retitled = BOXES.replace("all Spot on Box", "all Box on Spot");
    let pack = of_books(&[BOXES, ICE, BOXES, &retitled]);
    let text = pack.to_text();
    assert_eq!(text.matches("COLLISIONLAYERS").count(), 3);
    assert!(text.contains("board:\n  message Push the box onto the spot.\n  #######\n"));
    assert_eq!(read(&text).unwrap(), pack);
    assert_eq!(kind("rulebook").read(&text).unwrap().len(), pack.entries.len());

    let text = of_books(&[BOXES]).to_text();
    let edited = read(&text.replace("all Spot on Box", "all Box on Spot")).unwrap();
    assert_eq!(edited.entries, of_books(&[&retitled]).entries);
    let line = text.lines().position(|line| line.contains("all Spot on Box")).unwrap() + 1;
    assert_fails(
        read(&text.replace("all Spot on", "all Spott on")),
        &format!("line {line}, column 7"),
    );
    assert_fails(read(&text.replace("rules: ", "rules: x")), "no rules above are called");
}

#[test]
fn a_pack_that_is_cut_anywhere_is_refused() {
    let text = pack_of("market", 2).to_text();
    for end in 0..text.trim_end().len() {
        let cut = &text[..end];
        assert!(read(cut).is_err() && kind("market").read(cut).is_err(), "{cut}");
        assert!(PackIndex::new(&Registry::standard(), cut.into()).is_none(), "{cut}");
    }
    assert_fails(read(text.strip_suffix("end pack\n").unwrap()), "the pack is cut short");
}

#[test]
fn each_slip_is_named_at_its_line() {
    let good = "level a\nboard:\n  limit: 3\n  012\ngoal: 2\nend level a\nend pack\n";
    for (from, to, message) in [
        ("  012", "  012\n  0?2", "line 6, column 4"),
        ("  012", "012", "line 5, column 1: \"012\" is not a line like"),
        ("  limit", "limit", "line 4, column 1: \"limit\" is under the board"),
        ("board:\n  limit: 3\n  012\n", "", "line 2, column 1: this level has no board"),
        ("end level a", "end level b", "line 7, column 5: this should be \"end level a\""),
        ("end level a\n", "", "line 2, column 1: this block lacks its last line"),
        ("goal: 2", "goal: 2\ngoal: 3", "line 7, column 1: \"goal\" stands twice"),
        ("goal: 2", "goal: two", "line 6, column 7: a goal must be"),
        ("goal: 2", "quality: 1", "both a difficulty and a quality"),
        ("goal: 2", "difficulty: NaN\nquality: 1", "go from 0 to 1"),
        ("board:", "id: b\nboard:", "a level's id goes on its first and last line"),
        ("end pack", "title: T\nend pack", "line 8, column 1: \"title: T\" is outside any level"),
        ("end pack", "end pack\nlevel b", "line 9, column 1: this comes after"),
    ] {
        assert_fails(read(&(START.to_owned() + &good.replace(from, to))), message);
    }
    assert_fails(read(&(START.replace('2', "3") + good)), "pack has version 3");
}

#[test]
fn the_levels_after_a_faulty_one_can_still_be_read() {
    let text = pack_of("flood", 3).to_text().replacen("goal: ", "goal: x", 1);
    let mut results = Vec::new();
    let note = |level: Result<Level, Error>| {
        results.push(level.is_ok());
        Ok::<_, Error>(())
    };
    kind("flood").read_past_faults(text.as_bytes(), |_| (), note).unwrap();
    assert_eq!(results, [false, true, true]);
}

#[test]
fn levels_stream_from_a_pack_that_never_ends() {
    struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            buffer.fill_with(|| self.0.next().unwrap());
            Ok(buffer.len())
        }
    }
    let levels = Endless("level\nboard:\n  01\nend level\n".bytes().cycle());
    let bytes = BufReader::new(START.as_bytes().chain(levels));
    let reader = PackReader::new(&Registry::standard(), bytes).unwrap();
    assert_eq!(reader.take(2000).flatten().count(), 2000);
}

#[test]
fn a_misplaced_line_is_refused_and_never_kept_as_an_unknown_key() {
    let cases = [
        (
            "level: one\nboard:\n  01\nend level",
            "line 2, column 1: \"level: one\" is outside any level",
        ),
        ("board:\n  01\nend level", "line 2, column 1: \"board:\" is outside any level"),
        (
            "level\nmode: corner\nboard:\n  01\nend level",
            "line 3, column 1: \"mode\" is part of the puzzle",
        ),
        (
            "level\nnotes: a\n  b: c\nboard:\n  01\nend level",
            "line 4, column 1: each line of the notes",
        ),
    ];
    for (block, message) in cases {
        let text = format!("{START}{block}\nlevel\nboard:\n  10\nend level\nend pack\n");
        assert_fails(read(&text), message);
        assert_fails(kind("flood").read(&text), message);
    }
    let quoted = "\"board\": 1\nlevel\n\"mode\": hard\nboard:\n  01\nend level\nend pack\n";
    let pack = read(&format!("{START}{quoted}")).unwrap();
    assert_eq!(pack.entries[0].level.extras.to_json(), r#"{"mode":"hard"}"#);
    assert_eq!(read(&pack.to_text()).unwrap(), pack);
}
