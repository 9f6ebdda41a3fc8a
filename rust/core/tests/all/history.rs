//! Undo, merging, restart, bookmarks, saves and backing out.

use puzzlemill::*;

use crate::outside_kind::{Stairs, tower};
use crate::{assert_fails, play, played};

fn floor(history: &History) -> u32 {
    history.position().state().get("floor").unwrap().parse().unwrap()
}

fn load(json: &str) -> Result<History, Error> {
    History::from_json(&Registry::new().with::<Stairs>(), json)
}

fn undos(history: &History) -> usize {
    let mut history = history.clone();
    std::iter::from_fn(|| history.undo().then_some(())).count()
}

#[test]
fn a_new_command_ends_redo() {
    let mut history = played(&tower(99), "3 5");
    assert!(history.undo() && history.has_redo());
    play(&mut history, "3");
    assert!(!history.redo());
    assert_eq!((floor(&history), history.moves()), (6, 2));
}

#[test]
fn merged_commands_are_one_move_and_a_full_circle_is_refunded() {
    let mut history = played(&tower(99), "3 turn turn turn");
    assert_eq!((history.moves(), undos(&history)), (2, 2));
    play(&mut history, "turn");
    assert_eq!((history.moves(), undos(&history), history.has_redo()), (1, 1, false));
}

#[test]
fn nothing_merges_across_an_undo_or_a_bookmark() {
    let mut history = played(&tower(99), "turn 3");
    history.undo();
    play(&mut history, "turn");
    history.set_bookmark("here");
    play(&mut history, "turn");
    assert_eq!((history.moves(), undos(&history)), (3, 3));
}

#[test]
fn a_group_is_one_step_of_several_moves() {
    let mut history = played(&tower(99), "3");
    history.begin_group();
    play(&mut history, "3 5 3");
    history.end_group();
    play(&mut history, "3");
    assert_eq!((history.moves(), undos(&history)), (5, 3));
}

#[test]
fn restart_returns_to_the_checkpoint_and_undo_takes_that_back() {
    let mut history = played(&tower(99), "5 5 5 5 3 3");
    assert!(history.restart() && !history.restart());
    assert_eq!((floor(&history), history.moves()), (20, 4));
    let mut history = load(&history.to_json()).unwrap();
    assert!(history.undo());
    assert_eq!(floor(&history), 26);
    (0..3).for_each(|_| assert!(history.undo()));
    assert!(history.restart());
    assert_eq!((floor(&history), history.moves()), (0, 0));
}

#[test]
fn a_checkpoint_inside_a_group_stays_where_it_was_set() {
    let mut history = History::new(tower(99));
    history.begin_group();
    play(&mut history, "5 5 5 5 3");
    history.restart();
    assert_eq!(floor(&history), 20);
}

#[test]
fn a_group_across_a_checkpoint_is_one_undo_step() {
    let mut history = played(&tower(99), "5 5");
    history.begin_group();
    play(&mut history, "5 5 3 3");
    history.end_group();
    let (saved, carried) = (load(&history.to_json()).unwrap(), history.continued_on(tower(98)));
    for mut history in [history, saved, carried] {
        assert!(history.undo());
        assert_eq!((floor(&history), history.moves()), (10, 2));
        assert!(history.redo() && !history.has_redo());
        assert_eq!((floor(&history), history.moves()), (26, 6));
        assert!(history.restart());
        assert_eq!((floor(&history), history.moves()), (20, 4));
    }
}

#[test]
fn the_way_back_counts_a_group_across_a_checkpoint_once() {
    // From 20 a last 5 wins, but no undo stops there.
    let mut history = played(&tower(25), "5 5");
    history.begin_group();
    play(&mut history, "5 5 3");
    history.end_group();
    let hint = history.hint(&mut Budget::for_hint());
    assert!(hint.undo_steps == 1 && history.follow(&hint));
    assert_eq!(floor(&history), 10);
}

#[test]
fn bookmarks_survive_another_line_and_a_save() {
    let mut history = played(&tower(99), "3 3 3");
    history.set_bookmark("threes");
    while history.undo() {}
    play(&mut history, "5");
    history.set_bookmark("five");
    play(&mut history, "5");

    let mut history = load(&history.to_json()).unwrap();
    assert!(history.go_to_bookmark("five") && history.redo());
    assert_eq!(floor(&history), 10);
    assert!(history.go_to_bookmark("threes") && !history.has_redo() && history.undo());
    assert_eq!(floor(&history), 6);
    assert!(history.remove_bookmark("five") && !history.go_to_bookmark("five"));
    assert_eq!(history.bookmarks().collect::<Vec<_>>(), ["threes"]);
}

#[test]
fn a_long_history_undoes_to_every_position() {
    let mut history = played(&tower(9999), &"3 ".repeat(200));
    for step in (0..200).rev() {
        history.undo();
        assert_eq!(floor(&history), step * 3);
    }
}

#[test]
fn a_step_can_still_merge_after_loading() {
    let mut history = load(&played(&tower(99), "turn").to_json()).unwrap();
    play(&mut history, "turn");
    assert_eq!(history.moves(), 1);
}

#[test]
fn a_damaged_or_newer_save_is_named() {
    let json = played(&tower(99), "3 5").to_json();
    for (from, to, message) in [
        (r#""floors":5"#, r#""floors":4"#, "step 2 is refused"),
        (r#""parent":1"#, r#""parent":7"#, "step 2 follows"),
        (r#"[{"type":"climb","floors":3}]"#, "[]", "step 1 is not one step"),
        (r#""end":2"#, r#""end":9"#, "step 9 of 2"),
        (r#""end":2"#, r#""end":1"#, "not on its line"),
        (r#"{"version":1,"level""#, r#"{"version":3,"future""#, "save has version 3"),
        (r#""top":99"#, r#""top":0"#, "needs a floor"),
        ("stairs", "ladder", "no kind called \"ladder\""),
    ] {
        assert!(json.contains(from), "{json}");
        assert_fails(load(&json.replace(from, to)), message);
    }
    (0..json.len()).for_each(|length| assert_fails(load(&json[..length]), "line 1"));
}

#[test]
fn a_hint_leads_back_to_the_last_winnable_position() {
    let hint = |history: &History| {
        let hint = history.hint(&mut Budget::for_hint());
        (hint.status, hint.undo_steps)
    };
    let mut history = played(&tower(15), "3 5 turn 3 turn");
    assert_eq!(hint(&history), (HintStatus::Lost, 4));
    assert!(history.follow(&history.hint(&mut Budget::for_hint())));
    assert_eq!(floor(&history), 3);
    assert_eq!(hint(&played(&tower(7), "3")), (HintStatus::Unsolvable, 0));
    assert_eq!(hint(&played(&tower(8), "3 5")), (HintStatus::Solved, 0));

    // The checkpoint itself is lost, so the way back passes through the restart and what it threw away.
    let mut history = played(&tower(24), "5 5 5 5 3");
    history.restart();
    play(&mut history, "turn");
    assert_eq!(hint(&history), (HintStatus::Lost, 4));
}

#[test]
fn stars_follow_the_goal() {
    let mut level = tower(30);
    assert_eq!(played(&level, "5 5 5 5 5 5").stars(), 1);
    level.goal = Some(Goal { moves: 6, proven: true });
    let lines = ["5", "5 5 5 5 5 5", "5 5 5 3 3 3 3 3", "3 3 3 3 3 3 3 3 3 3"];
    assert_eq!(lines.map(|moves| played(&level, moves).stars()), [0, 3, 2, 1]);
}
