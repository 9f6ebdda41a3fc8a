//! Files: encodings, several puzzles, JSON.

use puzzlemill::text::decode;
use puzzlemill::{AnyKind, Budget, Data, Error, Goal, History, Level, Registry};

use crate::{assert_fails, generate, kind, settings};

const TEXT: &str = "queue: red\nanimal: red\n";

#[test]
fn every_encoding_gives_the_same_text() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let marked = format!("\u{feff}{TEXT}");
    let clean = kind("market").read_one(TEXT).unwrap();
    for bytes in [
        marked.clone().into_bytes(),
        TEXT.replace('\n', "\r").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(TEXT, u16::to_le_bytes),
        utf16(TEXT, u16::to_be_bytes),
    ] {
        assert_eq!(kind("market").read_one(&decode(&bytes).unwrap()).unwrap(), clean);
    }
    assert_eq!(decode(b"March\xe9").unwrap(), "Marché");
    assert!(decode(b"PK\x03\x04").unwrap_err().message.contains("save the sheet as CSV"));
    assert!(decode(b"\xff\xfea").unwrap_err().message.contains("damaged"));
}

#[test]
fn each_block_is_recognised_on_its_own() {
    let level = generate(&settings("market", "easy"), 3);
    let (json, bare) = (level.to_json(), level.puzzle());
    let file = format!(
        "===\n{TEXT}===\n{json}\n{json}\n=====,,\n[\n {json},\n {bare}\n]\n===\n\n===\n{TEXT}===\n"
    );
    let levels = kind("market").read(&file).unwrap();
    assert_eq!(levels.len(), 6);
    assert_eq!(levels[3], level);
    assert_eq!(levels[4].puzzle(), bare);
}

#[test]
fn errors_are_placed_in_the_whole_file() {
    let read = |second: &str| kind("market").read(&format!("{TEXT}===\n{second}"));
    assert_fails(read("queue: red\nanimal: rde"), "line 5, column 9: \"rde\" is not a color");
    assert_fails(read("{\"queue\": [\"red\"],\n \"animals\": [}"), "line 5, column 14: bad JSON");
    assert_fails(
        read("\n{\"kind\": \"market\",\n\"puzzle\": {\"queue\": [\"teal\"]}}"),
        "line 6, column 27: unknown variant `teal`",
    );
    assert_fails(read(r#"{"queue": [], "animals": [], "limit": 3}"#), "unknown field `limit`");
    assert_fails(
        read(r#"{"queue": [], "animals": []}"#),
        "line 4, column 1: a market has 1 to 64 animals",
    );
    assert_fails(read(r#"{"kind": "pipes", "puzzle": {}}"#), "this is a pipes puzzle, not market");
    assert_fails(read(r#"{"version": 2, "kind": "market"}"#), "level has version 2");
    assert_fails(kind("market").read(" \n===\n"), "no puzzle");
    assert_fails(kind("market").read_one(&format!("{TEXT}===\n{TEXT}")), "2 puzzles");
}

#[test]
fn moves_come_as_json_or_shorthand() {
    let market = kind("market");
    let json = r#"[{"type": "give", "animal": 2.0}, {"animal": 0, "type": "give"}]"#;
    assert_eq!(market.read_moves(json).unwrap().len(), 2);
    assert_eq!(market.read_moves("2, 0 1").unwrap().len(), 3);
    assert_fails(market.read_moves("2 x"), "column 3: an animal must be a whole number");
    assert_fails(market.read_moves(r#"[{"type": "take"}]"#), "column 2: That is not a command");
}

#[test]
fn code_fences_and_whole_floats_are_accepted() {
    let clean = kind("market").read_one(TEXT).unwrap();
    assert_eq!(kind("market").read_one(&format!("```text\n{TEXT}```\n")).unwrap(), clean);
    let json =
        r#"{"version":1.0,"kind":"flood","title":"\" 2.0, ","puzzle":{"cells":[[0.0,1.0]]}}"#;
    let level = kind("flood").read_one(json).unwrap();
    assert_eq!((level.title.as_str(), level.write("text").unwrap().as_str()), ("\" 2.0, ", "01\n"));
    assert_fails(kind("flood").read(r#"{"puzzle": {"cells": [[0]]}}"#), "missing field `kind`");
}

fn as_text(kind_name: &str, text: &str) -> String {
    let level = kind(kind_name).read_one(text).unwrap_or_else(|error| panic!("{error} in {text}"));
    level.write("text").unwrap()
}

#[test]
fn two_boards_with_an_empty_line_between_are_not_one() {
    for (name, board) in [
        ("flood", "0011\n2213\n"),
        ("pipes", "r@ ld\nr ul\n"),
        ("hands", "A1 A3 A5 A7 A9\nB2 C2 D2 B4 C4\n"),
        ("sums", "@ . !\n. . .\n"),
    ] {
        let spaced = board.replace('\n', "\n\n");
        assert_eq!(as_text(name, &format!("My board\n{spaced}")), as_text(name, board));
        assert_fails(kind(name).read(&format!("{board}\n{board}")), "line 4, column 1: a second");
        assert_fails(kind(name).read(&format!("{spaced}\n{spaced}")), "===");
    }
    assert_fails(kind("flood").read("01\n10\n,,\n012\n210\n120"), "===");
    // With one player there is no doubt.
    assert_eq!(as_text("sums", "@ .\n. .\n\n. !"), as_text("sums", "@ .\n. .\n. !"));
}

#[test]
fn excels_separator_line_is_obeyed_and_is_no_title() {
    for text in
        ["sep=,\n1,0\n0,2", "\"SEP=;\"\r\n1;0\r\n0;2", "sep=|\n1|0\n0|2", "sep=\t\n1\t0\n0\t2"]
    {
        let level = kind("flood").read_one(text).unwrap();
        assert_eq!((&*level.title, &*level.write("text").unwrap()), ("", "10\n02\n"), "{text}");
    }
    assert_eq!(as_text("sums", "sep=,\n@,\",\",!"), as_text("sums", "@ , !"));
    assert_eq!(kind("market").read_one(&format!("sep=;\n{TEXT}")).unwrap().title, "");
    assert_eq!(Registry::standard().kind_in("sep=,\nkind: flood\n0,1").unwrap().name(), "flood");
}

#[test]
fn a_title_keeps_its_joiners_and_a_board_loses_them() {
    for title in ["نیم\u{200c}فاصله", "👨\u{200d}🍳 Lunch", "Schilf\u{200c}insel"] {
        let level = kind("flood").read_one(&format!("title: {title}\n0\u{200d}1\u{200b}")).unwrap();
        assert_eq!((&*level.title, &*level.write("text").unwrap()), (title, "01\n"));
        assert_eq!(kind("flood").read_one(&level.to_json()).unwrap().title, title);
        let saved = History::new(level).to_json();
        assert_eq!(History::from_json(&Registry::standard(), &saved).unwrap().level().title, title);
    }
    assert_eq!(kind("flood").read_one("👨\u{200d}🍳\n01").unwrap().title, "👨\u{200d}🍳");
    assert_eq!(as_text("pipes", "╶\u{200d}@ ╴\u{200c}"), as_text("pipes", "r@ l"));
}

#[test]
fn flood_colors_may_be_letters() {
    for text in [
        "YYB\nB.W",
        "Two rows\nY,Y,B\nB,.,W",
        "yyb\nb.w",
        "title: ABC\nY Y B\nB . W",
        "Level 2\nYYB\nB.W",
    ] {
        assert_eq!(as_text("flood", text), "220\n0.1\n", "{text}");
    }
    assert_eq!(kind("flood").read_one("EASY\n012\n210").unwrap().title, "EASY");
    assert_fails(kind("flood").read("ABCDEF\nGHIJKL"), "line 2, column 5: a board has at most 10");
    assert_fails(kind("flood").read("Fun\nrgb\nrrg"), "title:");
    assert_fails(kind("flood").read("AB\nA?"), "line 2");
    assert_fails(kind("flood").read("012\nABC"), "line 2, column 1");
}

#[test]
fn links_and_saved_games_give_their_ids() {
    let save = |game: &str, size: &str, board: &str| {
        let fields = [("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("GAME", game)];
        let fields =
            [fields, [("PARAMS", size), ("CPARAMS", size)], [("DESC", board), ("MOVE", "M1")]];
        let line = |(key, value): &(&str, &str)| format!("{key:8}:{}:{value}\n", value.len());
        fields.as_flattened().iter().map(line).collect::<String>()
    };
    for (name, game, size, board) in
        [("pipes", "Net", "3x2", "2568ac"), ("flood", "Flood", "3x2c3m0", "212220,3")]
    {
        let expected = as_text(name, &format!("{size}:{board}"));
        let link = format!("https://example.com/{}.html#{size}:{board}", game.to_lowercase());
        let escaped =
            link.replace(&format!(":{board}"), &format!("%3A{}", board.replace(',', "%2C")));
        for text in [&link, &escaped, &save(game, size, board)] {
            assert_eq!(as_text(name, text), expected, "{text}");
        }
        assert_eq!(kind(name).read(&format!("{link}\n{link}")).unwrap().len(), 2);
        assert_fails(kind(name).read(&save("Netslide", size, board)), "a game of \"Netslide\"");
        assert_fails(kind(name).read(&save(game, size, board).repeat(2)), "===");
    }
    assert_fails(kind("pipes").read("http://example.com/netslide.html#3x2:2568ac"), "not of Net");
    assert_fails(kind("pipes").read("http://example.com/net.html#5x5%2312345"), "holds a seed");
}

#[test]
fn a_bad_cell_in_the_first_row_is_refused_for_its_own_cause() {
    for text in ["r@w ┼(l/w>rgb)\nr l", "r@w ┼(l/w>rgb)", "┬(l/w>rgb) ┬(l/w>rgb)\nr@w l"] {
        assert_fails(kind("pipes").read(text), "a prism is a T with two outlets");
    }
    assert_fails(kind("flood").read("about 0,1,2\n1,2,0\n2,2,1"), "\"about\" is not a cell");
    assert_fails(kind("hands").read("A1 Z33333\nA2 A3"), "is not a card");
}

#[test]
fn a_faulty_puzzle_does_not_hide_those_after_it() {
    let outcomes = |kind: AnyKind, text: &str| {
        let mut outcomes = String::new();
        let note = |level: Result<Level, Error>| {
            outcomes.push(if level.is_ok() { '+' } else { '-' });
            Ok::<_, Error>(())
        };
        kind.read_past_faults(text.as_bytes(), |_| (), note).unwrap();
        outcomes
    };
    for &kind in Registry::standard().kinds() {
        let Ok(settings) = kind.preset("easy") else { continue };
        let level = generate(&settings, 1);
        let (text, json) = (level.write("text").unwrap(), level.to_json());
        let header =
            format!(r#"{{"format":"puzzlemill-pack","kind":"{}","levels":3}}"#, kind.name());
        let entry = json.replacen('{', r#"{"difficulty":0,"quality":0,"#, 1);
        for file in [
            format!("{text}===\n? ?\n===\n{text}"),
            format!("{text}===\nkind: other\n{text}===\n{text}"),
            format!("{json}\n{{\"puzzle\":1}}\n{json}"),
            format!("{json}\n{}\n{json}", &json[..json.len() - 1]),
            format!("{json}\n{}\n{json}", &json[..5]),
            format!("[{json}, 7, {json}]"),
            format!("{header}\n{entry}\n{}\n{entry}", &entry[..50]),
        ] {
            assert_eq!(outcomes(kind, &file), "+-+", "{file}");
        }
    }
    assert_eq!(outcomes(kind("pipes"), "2x1:14\n2x1:1\nwords\n2x1:14"), "+--+");
}

#[test]
fn a_stale_goal_or_share_code_is_corrected_aloud() {
    let recheck = |level: &Level, work| {
        let mut level = level.clone();
        let changes = level.recheck(&mut Budget::new(work)).join("; ");
        (level, changes)
    };
    for name in ["market", "pipes", "hands", "flood", "sums"] {
        let made = generate(&settings(name, "easy"), 1);
        for work in [0, Budget::HINT_WORK] {
            assert_eq!(recheck(&made, work), (made.clone(), String::new()));
        }
        let other = generate(&settings(name, "medium"), 2);
        let mut edited = other.clone();
        (edited.share_code, edited.goal) = (made.share_code.clone(), made.goal);
        let (mended, changes) = recheck(&edited, Budget::HINT_WORK);
        assert_eq!((mended.share_code, mended.goal), (None, other.goal), "{name}");
        assert!(changes.contains("names another puzzle"), "{changes}");

        let mut typed = made.clone();
        typed.goal = Some(Goal { moves: 99, proven: true });
        assert_eq!(recheck(&typed, Budget::HINT_WORK).0, made);
        typed.share_code = None;
        assert_eq!(recheck(&typed, 0).1, "the goal of 99 could not be proven");
        typed.goal = Some(Goal { moves: 99, proven: false });
        assert_eq!(recheck(&typed, Budget::HINT_WORK), (typed, String::new()));
    }
}

#[test]
fn data_keeps_what_json_has_no_plain_form_for() {
    #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    #[serde(tag = "type")]
    enum Board {
        Bits { small: u64, wide: u64, name: String },
    }
    let board = Board::Bits { small: 7, wide: u64::MAX, name: "12".to_owned() };
    let data = Data::of(&board);
    assert_eq!(data.get("small"), Some(&Data::Int(7)));
    assert_eq!(data.get("wide"), Some(&Data::Text("18446744073709551615".into())));
    assert_eq!(data.parse(), Ok(board));
    assert_eq!(Data::of(&[u128::MAX, 1]).parse(), Ok([u128::MAX, 1]));
    let by_cell = std::collections::BTreeMap::from([((1, 2), true)]);
    assert_eq!(Data::of(&(5, by_cell)).to_string(), r#"[5,{"[1,2]":true}]"#);
}
