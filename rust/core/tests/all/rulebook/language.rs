use puzzlemill::{Data, History};

use super::{PUSH, level, picture, play};

fn after(prelude: &str, rules: &str, map: &str, moves: &str) -> String {
    let mut history = History::new(level(prelude, rules, "", map));
    let _ = play(&mut history, moves);
    picture(&history)
}

#[test]
fn rules_do_what_the_language_says() {
    let chain = "[ > Player | A ] -> [ > Player | > A ]\n+ [ > A | A ] -> [ > A | > A ]";
    let train = "[ > Player ] [ A ] -> [ > Player ] [ > A ]";
    #[rustfmt::skip]
    let cases = [
        ("a push", PUSH, "PA.", "RR", ".PA"),
        ("nothing pushes unless a rule says so", PUSH, "PAA.", "R", "PAA."),
        ("a group repeats", chain, "PAAA.", "R", ".PAAA"),
        ("a left rule is reversed and scanned from the left", "left [ A | A ] -> [ B | C ]", "AAA", "T", "CBA"),
        ("an intent passes to a replacement", "[ > Player ] -> [ > A ]\n[ A ] -> [ B ]", "P.", "R", ".B"),
        ("a tested intent is spent", "[ > Player ] -> [ Player ]", "P.", "R", "P."),
        ("swaps are stuck", "right [ A | B ] -> [ right A | left B ]", "AB", "T", "AB"),
        ("the first mover in column order takes a cell", "right [ A | | B ] -> [ right A | | left B ]", "A.B", "T", ".AB"),
        ("an ellipsis tries the nearest first", "right [ Player | ... | A ] -> [ C | ... | B ]", "P.A.A", "T", "C.B.A"),
        ("a property is carried to the other cell", "right [ Pair | no Pair no Wall ] -> [ | Pair ]", "A..#B.", "T", "..A#.B"),
        ("a movement is carried to another pattern", "[ moving Player ] [ A ] -> [ Player ] [ moving A ]", "P../.A.", "U", "PA./..."),
        ("^ is a quarter turn anticlockwise", "right [ > Player ] -> [ ^ Player ]", "../P.", "R", "P./.."),
        ("late rules follow the moves", "late [ Player | A ] -> [ Player | B ]", "P.A", "R", ".PB"),
        ("a loop returns", "startloop\nright [ B | A ] -> [ B | C ]\n[ C ] -> [ B ]\nendloop", "BAAA", "T", "BBBB"),
        ("parts move alone", train, "P../.A#/.A.", "R", ".P./.A#/..A"),
        ("a rigid group moves whole or not at all", &format!("rigid {train}"), "P../.A#/.A.", "R", ".P./.A#/.A."),
        ("again goes on until nothing changes", "down [ A | no Wall ] -> [ down A | ] again", "A/././#", "T", "././A/#"),
        ("cancel takes the turn back", "late [ Player Goal ] -> cancel", "P.G", "RR", ".PG"),
        ("restart returns to the map", "late [ Player Goal ] -> restart", "P.G", "RR", "P.G"),
        ("or to a checkpoint", "late [ Player Mark ] -> [ Player ] checkpoint\nlate [ Player Goal ] -> restart", "PM.G", "RRR", ".P.G"),
        ("an oscillating group stops after 200 passes", "[ A ] -> [ C ]\n+ [ B ] -> [ A ]\n+ [ C ] -> [ B ]", "AB", "T", "AB"),
    ];
    for (claim, rules, map, moves, expected) in cases {
        assert_eq!(after("", rules, map, moves), expected, "{claim}");
    }
}

#[test]
fn a_declared_name_is_no_command() {
    let text = super::text("author: Us", "[ Player ] -> [ Player ] win", "", "P.");
    let wins = |text: &str| {
        let mut history = History::new(crate::kind("rulebook").read_one(text).unwrap());
        play(&mut history, "R").is_ok() && history.is_solved()
    };
    assert!(wins(&text) && !wins(&text.replace("LEGEND", "LEGEND\nWin = Goal")));
}

#[test]
fn the_prelude_steers_play() {
    assert_eq!(after("run_rules_on_level_start", "[ A ] -> [ B ]", "PA.", "X"), "PB.");
    assert_eq!(after("require_player_movement", "[ A ] -> [ B ]", "PA/..", "R"), "PA/..");
    assert_eq!(after("require_player_movement", "[ A ] -> [ B ]", "PA/..", "D"), ".B/P.");
    assert_eq!(
        after("mouse_left Mark", "[ Mark A ] -> [ B ]\n[ Mark ] -> [ ]", "AAA", "1,0"),
        "ABA"
    );
    let mut history = History::new(level("noaction", "", "", "P."));
    assert_eq!(play(&mut history, "X").unwrap_err().code(), "no_action");
    assert_eq!(play(&mut history, "0,0").unwrap_err().code(), "no_taps");
    let mut history = History::new(level("mouse_left Mark", "[ Mark ] -> [ ]", "", "A"));
    assert_eq!(play(&mut history, "1,0").unwrap_err().code(), "off_board");
    assert_eq!(play(&mut history, "0,0").unwrap_err().code(), "no_change");
}

/// Seed 1 draws 0.375, 0.447 and 0.629.
#[test]
fn draws_follow_the_seed_and_undo_takes_them_back() {
    let rule = "random [ A ] -> [ B ]";
    let mut history = History::new(level("", rule, "", "AAAAAAAA"));
    play(&mut history, "XX").unwrap();
    assert_eq!(picture(&history), "AAABBAAA");
    assert!(history.undo());
    play(&mut history, "XX").unwrap();
    assert_eq!(picture(&history), "AAABBBAA");
    assert_ne!(after("random_seed tulip", rule, "AAAAAAAA", "XXX"), "AAABBBAA");
}

#[test]
fn events_tell_each_turn_of_a_chain() {
    let rules = "[ > Player | A ] -> [ Player | > A ] again sfx0\n[ A Goal ] -> [ B Goal ] message Home (at last)";
    let mut history = History::new(level("", rules, "some B", "PAG"));
    let told: Vec<String> = play(&mut history, "R").unwrap().iter().map(Data::to_string).collect();
    let expected = [
        r#"{"type":"turn","number":0}"#,
        r#"{"type":"rule","line":31,"cells":[[0,0],[1,0]]}"#,
        r#"{"type":"moved","object":"a","from":[1,0],"to":[2,0]}"#,
        r#"{"type":"sound","name":"sfx0","seed":11}"#,
        r#"{"type":"sound","name":"a move","seed":22}"#,
        r#"{"type":"turn","number":1}"#,
        r#"{"type":"rule","line":32,"cells":[[2,0]]}"#,
        r#"{"type":"vanished","object":"a","at":[2,0]}"#,
        r#"{"type":"appeared","object":"b","at":[2,0]}"#,
        r#"{"type":"message","text":"Home (at last)"}"#,
        r#"{"type":"won"}"#,
    ];
    assert_eq!(told, expected);
    assert_eq!(play(&mut history, "L").unwrap_err().code(), "already_solved");
}

#[test]
fn a_refusal_still_carries_its_sound_and_message() {
    let mut history =
        History::new(level("", "[ > Player | Wall ] -> cancel sfx0 message Ouch", "", "P#"));
    let reason = play(&mut history, "R").unwrap_err();
    let events = reason.args().get("events").unwrap().to_string();
    assert!(
        reason.code() == "no_change" && events.contains("sfx0") && events.contains("Ouch"),
        "{events}"
    );
    assert!(!history.has_undo());
}

#[test]
fn ticks_are_free_and_undo_with_the_move_before_them() {
    let rules = "right [ stationary A ] -> [ right A ]";
    let mut history = History::new(level("realtime_interval 0.1", rules, "", "P......./A......."));
    play(&mut history, "RTRT").unwrap();
    assert_eq!((history.moves(), picture(&history)), (2, "..P...../....A...".to_owned()));
    assert!(history.undo());
    // Time that passes after an undo must not keep the player from undoing further.
    play(&mut history, "TT").unwrap();
    assert!(history.moves() == 1 && history.undo() && !history.has_undo());
    assert!(history.redo() && !history.has_redo());
    assert_eq!(picture(&history), ".P....../....A...");
}

#[test]
fn the_restart_key_returns_to_a_checkpoint() {
    let mut history =
        History::new(level("", "late [ Player Mark ] -> [ Player ] checkpoint", "", "PM.."));
    play(&mut history, "RRR").unwrap();
    assert!(history.restart());
    assert_eq!(picture(&history), ".P..");
}

#[test]
fn a_chain_or_a_turn_without_end_is_refused_with_its_line() {
    let blink = "[ B ] -> [ C ]\n[ A ] -> [ B ] again\n[ C ] -> [ A ] again";
    let far = "right [ A | ] -> [ right A | ] again";
    let long = format!("A{}", ".".repeat(1100));
    let crowd = vec!["A".repeat(60); 60].join("/");
    for (rules, map, code, line) in [
        (blink, "A", "endless_again", 32),
        (far, &long, "endless_again", 31),
        ("\n[ A ] [ A ] [ A ] -> [ A ] [ A ] [ A Mark ]", &crowd, "too_much_work", 32),
    ] {
        let mut history = History::new(level("", rules, "", map));
        let reason = play(&mut history, "X").unwrap_err();
        assert_eq!((reason.code(), reason.args().get("line")), (code, Some(&Data::Int(line))));
        assert_eq!(history.position(), history.level().start());
    }
    let stuck = level("run_rules_on_level_start", blink, "", "A");
    assert_eq!(stuck.why_unsearchable().unwrap().code(), "endless_again");
}
