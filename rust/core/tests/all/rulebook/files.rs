use std::num::NonZero;

use puzzlemill::{Data, History, Level, Pack, testing};

use super::{PUSH, picture, play, text};

fn three_levels() -> String {
    let maps = "message Hello (there)/PAG//(a note)/GAP/(this joins the rows)/.../message Last/P/A/G/message Bye";
    text("title Three", PUSH, "all A on Goal", maps).replace("RULES", "===\nRULES\n===")
}

fn pictures(levels: &[Level]) -> Vec<String> {
    levels.iter().map(|level| picture(&History::new(level.clone()))).collect()
}

fn read(text: &str) -> Vec<Level> {
    crate::kind("rulebook").read(text).unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

#[test]
fn a_file_gives_its_maps_with_their_messages() {
    let levels = read(&three_levels());
    assert_eq!(pictures(&levels), ["PAG", "GAP/...", "P/A/G"]);
    let texts = |level: &Level, key| level.assets().get(key).unwrap().to_string();
    assert_eq!(texts(&levels[0], "messages"), r#"["Hello (there)"]"#);
    assert_eq!(
        [texts(&levels[2], "messages"), texts(&levels[2], "ending")],
        [r#"["Last"]"#, r#"["Bye"]"#]
    );
    assert_eq!(levels[1].assets().get("prelude").unwrap().get("title"), Some(&Data::of("Three")));
    levels.iter().for_each(|level| testing::check_level(level, 1));
}

#[test]
fn a_game_is_read_however_it_was_saved_or_pasted() {
    let game = three_levels();
    let page = format!(
        "<!DOCTYPE html>\n<script>compile(sourceCode);\nvar sourceCode={};</script>",
        Data::of(&game)
    );
    let expected = pictures(&read(&game));
    for form in [
        game.to_uppercase(),
        game.replace('\n', "\r\n"),
        format!("kind: rulebook\n{game}"),
        format!("```\n{game}```\n"),
        page,
    ] {
        assert_eq!(pictures(&read(&form)), expected);
    }
    let each_with_its_game: Vec<_> =
        read(&game).iter().map(|level| level.write("text").unwrap()).collect();
    assert_eq!(pictures(&read(&each_with_its_game.join("===\n"))), expected);
}

#[test]
fn a_stored_game_keeps_the_space_after_a_comment_that_ends_a_sprite() {
    let game =
        text("", PUSH, "all A on Goal", "PAG").replace("white\n", "white\n00000\n(short) \n");
    let kind = crate::kind("rulebook");
    let level = read(&game).remove(0);
    for format in ["json", "text"] {
        assert_eq!(pictures(&read(&level.write(format).unwrap())), ["PAG"]);
    }
    let pack = Pack::of_book(kind, &kind.read_book(&game).unwrap()).unwrap();
    assert_eq!(pictures(&read(&pack.to_text())), ["PAG"]);
}

#[test]
fn rules_keep_the_line_numbers_of_their_file() {
    let mut history =
        History::new(read(&format!("\n\n====\n{}", text("", PUSH, "", "PA."))).remove(0));
    assert_eq!(play(&mut history, "R").unwrap()[1].get("line"), Some(&Data::Int(34)));
}

#[test]
fn any_kinds_level_can_be_read_by_its_number() {
    let nth = |kind: &str, text: &str, number| {
        crate::kind(kind).read_level(text.as_bytes(), NonZero::new(number).unwrap(), |_| ())
    };
    assert_eq!(pictures(&[nth("rulebook", &three_levels(), 3).unwrap()]), ["P/A/G"]);
    assert!(
        nth("rulebook", &three_levels(), 4)
            .unwrap_err()
            .to_string()
            .contains("the last is number 3")
    );
    assert!(nth("rulebook", "titel", 2).unwrap_err().to_string().contains("not a setting"));
    assert_eq!(nth("sums", "@ !\n===\n? ?\n===\n! . @", 3).unwrap().start().to_text(), "! . @\n");
}

#[test]
fn a_position_prints_as_a_game_with_the_glyphs_that_it_needs() {
    let mut history = History::new(read(&text("", PUSH, "", "PAG.")).remove(0));
    play(&mut history, "RR").unwrap();
    assert_eq!(history.position().draw(), "..0a\n0 = background and goal and player\n");
    assert_eq!(read(&history.position().to_text())[0].start().state(), history.position().state());
}
