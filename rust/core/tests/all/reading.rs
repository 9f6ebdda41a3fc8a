//! Files: encodings, several puzzles, JSON.

use puzzlemill::text::decode;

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
