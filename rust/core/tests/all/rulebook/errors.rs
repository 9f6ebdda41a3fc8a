use puzzlemill::rulebook::{limits, problems};

use super::{PUSH, text};

fn errors(text: &str) -> Vec<String> {
    problems(text).iter().filter(|problem| problem.is_error).map(ToString::to_string).collect()
}

#[track_caller]
fn assert_one_error(text: &str, start: &str, mend: &str) {
    let errors = errors(text);
    assert!(
        errors.len() == 1 && errors[0].starts_with(start) && errors[0].contains(mend),
        "{errors:#?}"
    );
}

#[test]
fn a_faulty_rule_gives_its_place_cause_and_mend() {
    #[rustfmt::skip]
    let cases = [
        ("[ > Playr ] -> [ ]", 5, "did you mean \"Player\"?"),
        ("[ >Player ] -> [ ]", 3, "put a space between the arrow and Player"),
        ("[ A ] [ B ]", 1, "no arrow"),
        ("[ A -> [ B ]", 1, "not closed"),
        ("[ A | B ] -> [ A ]", 14, "2 and not 1"),
        ("[ A ] -> [ B ] agian", 16, "did you mean \"again\"?"),
        ("lat [ A ] -> [ B ]", 1, "did you mean \"late\"?"),
        ("late [ > A ] -> [ ]", 10, "drop `late`"),
        ("[ A B ] -> [ ]", 1, "A and B share a layer"),
        ("[ Goal ] -> [ A B ]", 1, "share a layer"),
        ("[ Goal ] -> [ Pair ]", 15, "does not say which object"),
        ("[ A ] -> [ moving A ]", 19, "does not say which way"),
        ("[ no @ ] -> [ ]", 6, "name its objects"),
        ("[ A (note) ] -> [ B ]", 12, "a comment cannot interrupt a rule"),
        ("[ ... | A ] -> [ ... | B ]", 1, "cannot start or end"),
        ("+ [ A ] -> [ B ]", 1, "there is none"),
        ("startloop", 1, "put `endloop`"),
        ("global [ A ] -> [ B ]", 1, "fork of PuzzleScript"),
    ];
    for (rule, column, mend) in cases {
        assert_one_error(&text("", rule, "", "P"), &format!("line 31, column {column}:"), mend);
    }
}

#[test]
fn other_slips_give_one_error_each() {
    let good = text("", PUSH, "all A on Goal", "PAG");
    assert_eq!(problems(&good), []);
    #[rustfmt::skip]
    let cases = [
        ("OBJECTS", "titel Boxes\nOBJECTS", "line 1, column 1", "did you mean \"title\"?"),
        ("OBJECTS", "smoothscreen 9x9\nOBJECTS", "line 1, column 1", "\"smoothscreen\" belongs to a fork"),
        ("green", "gren", "line 9, column 1", "did you mean \"green\"?"),
        ("green\n", "green\n00100\n\n", "line 10, column 3", "numbered 0 to 0"),
        ("A or B", "A or Bee", "line 20, column 13", "declare it"),
        ("A and Goal", "A and B", "line 19, column 1", "did you mean `or`?"),
        ("B, C, Wall", "B, Wall", "line 10, column 1", "C is on no layer"),
        ("SOUNDS\nsfx0 11\nA move 22\n", "", "line 22, column 1", "SOUNDS must come before"),
        ("WINCONDITIONS", "WINCONDITION", "line 32, column 1", "write WINCONDITIONS"),
        ("RULES", "RULES:", "line 30, column 1", "write RULES"),
        ("LEGEND\n", "", "line 18, column 1", "this belongs in LEGEND"),
        ("RULES", "RULES\n(a note", "line 31, column 1", "close it with )"),
        ("PAG", "Level 1\nPAG", "line 35, column 1", "put `message` before"),
        ("A on Goal", "A Goal", "line 33, column 7", "`on` must come between"),
        ("PAG", "PAZ", "line 35, column 3", "\"Z\" is not in the legend"),
        ("PAG", "", "line 34, column 1", "there is no map"),
    ];
    for (right, wrong, place, mend) in cases {
        assert_one_error(&good.replacen(right, wrong, 1), place, mend);
    }
}

#[test]
fn all_errors_come_at_once_and_warnings_are_kept() {
    let faulty = text("", "[ Playr ] -> [ ]\n[ A ] [ B ]", "all A on Gaol", "P?");
    let message = crate::kind("rulebook").read(&faulty).unwrap_err().to_string();
    let places: Vec<_> = message.lines().map(|line| line.split(',').next().unwrap()).collect();
    assert_eq!(places, ["line 31", "line 32", "line 34", "line 36"]);

    let doubtful = text("", "[ A ] [ B ] -> [ A ]", "", "P");
    let book = crate::kind("rulebook").read_book(&doubtful).unwrap();
    let warning = book.warnings().next().unwrap().to_string();
    assert!(warning.starts_with("line 31, column 1: this rule is passed over"), "{warning}");
}

#[test]
fn a_game_past_a_limit_is_refused_by_that_limit() {
    let wide = format!("[ {} ] -> win", ["Thing"; 40].join(" | "));
    assert_one_error(&text("", &wide, "", "P"), "line 31", &limits::VARIANTS.to_string());
    let map = vec![".".repeat(201); 200].join("/");
    assert_one_error(&text("", "", "", &map), "line 35", &limits::MAP_CELLS.to_string());
    let doubling: String = (1..40).map(|n| format!("X{n} = X{} or X{}\n", n - 1, n - 1)).collect();
    let bomb = text("", "", "", "P").replace("SOUNDS", &format!("X0 = A or B\n{doubling}SOUNDS"));
    assert_one_error(&bomb, "line 33", &limits::MEMBERS.to_string());
    let long = format!("[ {} ] -> win", ["A"; 5000].join(" | "));
    assert_one_error(&text("", &long, "", "P"), "line 31", &limits::LINE_BYTES.to_string());
    let flood = text("", &"[ Nobody ] -> [ ]\n".repeat(1000), "", "P");
    assert_eq!(errors(&flood).len(), limits::PROBLEMS);
}

/// Looking through the whole text for the heading at each of these lines would take minutes.
#[test]
fn many_lines_that_belong_below_a_later_heading_are_refused() {
    for line in ["A = B\n", "LEGENDS\n"] {
        assert!(!errors(&format!("OBJECTS\n{}LEGEND\n", line.repeat(30_000))).is_empty());
    }
}
