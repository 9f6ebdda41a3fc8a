//! What an editor is told of a rulebook's text, and painting its maps.

use puzzlemill::*;

use crate::{assert_fails, kind};

const GAME: &str = "title Coins (a game)
run_rules_on_level_start
OBJECTS
Background .
black

Player P
white red
.01..
.....
.....
.....
.....

Coin C
yellow

LEGEND
Thing = Player or Coin
SOUNDS
COLLISIONLAYERS
Background
Player, Coin
RULES
[ > Player | Coin ] -> [ > Player | ] message Got (one)
[ Coin | Coin ] -> [ Coin | ] (only at the start)
[ Player | Player ] -> cancel
WINCONDITIONS
no Coin
LEVELS
";
const LEVELS: &str = "  p.CC (first)\n(between)\n  .... (last)\n\nmessage Next\nP.C";

fn text() -> String {
    format!("{GAME}{LEVELS}")
}

fn draft_of(text: &str, index: usize) -> AnyDraft {
    AnyDraft::from_level(&kind("rulebook").read(text).unwrap()[index])
}

#[test]
fn an_outline_gives_names_rules_and_levels_even_with_errors() {
    let outline = kind("rulebook").outline(&text().replace("no Coin", "no Such")).unwrap();
    assert_eq!(outline.names, ["Background", ".", "Player", "P", "Coin", "C", "Thing"]);
    assert_eq!((outline.rules, outline.levels), (vec![25, 26, 27], vec![31..=33, 36..=36]));
    assert!(outline.keywords.contains(&"stationary") && outline.keywords.contains(&"noaction"));
    assert_eq!(kind("rulebook").outline("queue: red"), None);
    assert_eq!(kind("market").outline(&text()), None);
}

#[test]
fn only_what_bears_on_play_changes_the_key() {
    let key = |from, to| kind("rulebook").outline(&text().replace(from, to)).unwrap().rules_key;
    let looks =
        [("Coins", "Gold"), (".01..", "11111"), ("yellow", "red"), ("P.C", "CP"), ("Got", "A")];
    for (from, to) in looks.into_iter().chain([("RULES\n", "RULES\n(new)\n\n")]) {
        assert_eq!(key(from, to), key("", ""), "{from}");
    }
    for (from, to) in
        [("cancel", "win"), ("Player, Coin", "Player\nCoin"), ("no Coin", "some Coin")]
    {
        assert_ne!(key(from, to), key("", ""), "{from}");
    }
}

#[test]
fn an_object_called_message_hides_no_change_from_the_key() {
    let key = |right: &str| {
        let rule = format!("RULES\n[ Message ] -> [ {right} ]\n");
        kind("rulebook").outline(&text().replace("RULES\n", &rule)).unwrap().rules_key
    };
    assert_ne!(key("Coin"), key("Player"));
}

#[test]
fn spans_tell_each_word_and_paint_sprites() {
    let spans = kind("rulebook").spans(&text());
    let roles = |line: usize| spans[line - 1].iter().map(|span| span.role).collect::<Vec<_>>();
    assert_eq!(roles(1), [Role::Keyword, Role::Text, Role::Comment]);
    assert_eq!(roles(25)[..3], [Role::Symbol, Role::Keyword, Role::Name]);
    assert!(roles(25).ends_with(&[Role::Symbol, Role::Keyword, Role::Text]));
    assert_eq!((roles(30), roles(31)), (vec![Role::Heading], vec![Role::Map, Role::Comment]));
    assert_eq!(spans[8][1].color.as_deref(), Some("#ffffff"));
}

#[test]
fn spans_stay_in_order_within_their_lines_in_any_text() {
    let (mut rng, junk) =
        (Rng::new(1), ['(', ')', 'é', '\n', '\r', ' ', '=', '[', '\u{feff}', '#']);
    for _ in 0..300 {
        let mut symbols: Vec<char> = text().chars().collect();
        for _ in 0..8 {
            let at = rng.below(symbols.len() as u32) as usize;
            symbols.insert(at, junk[rng.below(junk.len() as u32) as usize]);
        }
        let mangled = String::from_iter(symbols);
        for (line, spans) in mangled.lines().zip(kind("rulebook").spans(&mangled)) {
            let mut end = 1;
            for span in spans {
                assert!(span.column >= end, "{line:?}");
                end = span.column + span.length;
            }
            assert!(end <= line.chars().count() + 1, "{line:?}");
        }
        let _ = (kind("rulebook").outline(&mangled), draft_of(&text(), 0).write_into(&mangled, 1));
    }
}

#[test]
fn a_games_glyphs_are_its_pieces() {
    let draft = draft_of(&text(), 0);
    let labels: Vec<_> = draft.all_pieces().into_iter().map(|piece| piece.label).collect();
    assert_eq!(labels, ["background", "player", "coin"]);
    assert_eq!(draft.any_piece_at(Cell::new(0, 0)).unwrap().0.name, "P");
    assert_eq!(draft.marks()[0][2].objects, ["background", "coin"]);
}

#[test]
fn painting_changes_only_the_map() {
    for end in ["\n", "\r\n", "\r"] {
        let book = |levels: &str| format!("\u{feff}{GAME}{levels}").replace('\n', end);
        let before = book(LEVELS);
        let painted = |index, paint: &dyn Fn(&mut AnyDraft) -> Result<(), Error>| {
            let mut draft = draft_of(&before, index);
            paint(&mut draft).unwrap();
            draft.write_into(&before, index).unwrap()
        };
        let changed = |from, to| book(&LEVELS.replace(from, to));
        let height =
            |rows| move |draft: &mut AnyDraft| draft.set_option("height", Value::Int(rows));
        assert_eq!(painted(0, &|_| Ok(())), before);
        assert_eq!(painted(0, &|it| it.place(Cell::new(1, 1), "P", &[])), changed("....", ".p.."));
        assert_eq!(painted(0, &height(3)), changed("(last)", "(last)\n  ...."));
        assert_eq!(painted(0, &height(1)), changed("....", ""));
        assert_eq!(painted(1, &height(2)), changed("P.C", "P.C\n..."));
        let taller = painted(1, &height(2));
        assert_eq!(draft_of(&before, 1).write_into(&taller, 1).unwrap(), before);
    }
    assert_fails(draft_of(&text(), 0).write_into(&text(), 2), "no level 3");
}

#[test]
fn the_rules_of_the_start_and_of_a_solution_count_as_used() {
    let level = &kind("rulebook").read(&text()).unwrap()[0];
    let solution = level.start().solve(&mut Budget::default());
    assert_eq!(level.rules_used(&[]), [26]);
    assert_eq!(level.rules_used(solution.commands()), [25, 26]);
}
