use puzzlemill::{Budget, Cancel, Cell, HintStatus, History, Level, Solution, testing};

use super::{PUSH, level, play};

/// Six boxes in an open hall, far past what breadth-first search can prove.
fn hall() -> Level {
    let map = "P.........G./.A..A......./......A...G./..A.....G.../G....A....../...G....A..G/............";
    level("", PUSH, "all A on Goal", map)
}

#[test]
fn answers_are_proven_or_say_that_they_are_not() {
    let solve = |level: Level, budget: Budget| level.start().solve(&mut { budget });
    let small = solve(level("", PUSH, "all A on Goal", "..../P.A./..G."), Budget::default());
    assert!(small.is_optimal() && small.commands().len() == 4);
    for budget in [Budget::default(), Budget::default().stopping_at_first()] {
        assert_eq!(solve(level("", PUSH, "all A on Goal", "A.P.G"), budget), Solution::Unsolvable);
    }
    let first = solve(hall(), Budget::new(300_000).stopping_at_first());
    let better = solve(hall(), Budget::new(600_000));
    assert!(first.is_solved() && better.is_solved() && !first.is_optimal() && !better.is_optimal());
    assert!(better.commands().len() <= first.commands().len());
    assert_eq!(solve(hall(), Budget::new(50)), Solution::Unknown);
    assert_eq!(solve(hall(), Budget::default().with_memory(50_000)), Solution::Unknown);
}

#[test]
fn what_cannot_affect_a_win_is_not_searched() {
    let positions = |trim: &str| {
        let mut budget = Budget::default();
        let level =
            level("", &format!("{PUSH}\n{trim}"), "all A on Goal", "P..../..A../...../....G");
        (level.start().solve(&mut budget).commands().len(), budget.positions())
    };
    assert_eq!(positions("late [ Player ] -> [ Player Mark ]"), positions(""));
}

#[test]
fn a_trifle_that_keeps_a_chain_going_is_not_overlooked() {
    // The key changes only the mark, and only the tick that this earns can win.
    let rules = "[ action Player ] -> [ action Player Mark ] again\n[ stationary Player ] -> win";
    assert_eq!(level("", rules, "", "P").start().solve(&mut Budget::default()).commands().len(), 1);
}

#[test]
fn a_game_in_real_time_says_that_it_has_no_solver() {
    let level = level("realtime_interval 0.2", "", "some Player on Goal", "PG");
    assert_eq!(level.start().solve(&mut Budget::default()), Solution::Unknown);
    let hint = History::new(level).hint(&mut Budget::for_hint());
    assert_eq!((hint.status, hint.reason.code()), (HintStatus::Unknown, "real_time"));
}

#[test]
fn hints_say_what_the_next_moves_bring_about() {
    let hint = |rules: &str, wins: &str, map: &str| {
        let hint = History::new(level("", rules, wins, map)).hint(&mut Budget::for_hint());
        (hint.reason.to_string(), hint.cells.iter().map(|&Cell { x, .. }| x).collect::<Vec<_>>())
    };
    let said = |text: &str, columns: &[i32]| (text.to_owned(), columns.to_vec());
    assert_eq!(hint(PUSH, "all A on Goal", "P.A..G"), said("Push the a onto the goal.", &[2, 5]));
    assert_eq!(hint("", "some Player on Goal", "P..G"), said("Go to the goal.", &[3]));
    assert_eq!(
        hint("late [ Player Mark ] -> [ Player ]", "no Mark", "P..M"),
        said("Collect the mark.", &[3])
    );
    let leap = "late [ A | Player | no A ] -> [ | Player | A ]";
    assert_eq!(
        hint(leap, "all A on Goal", "A.G/.../.P."),
        said("Go to the marked place: that sends the a onto the goal.", &[1])
    );
    let pull = "[ < Player | A ] -> [ < Player | < A ]";
    assert_eq!(hint(pull, "all A on Goal", "AP.G."), said("Get the a onto the goal.", &[0, 3]));
    let dig = "[ > Player | A ] -> [ > Player | ]";
    assert_eq!(hint(dig, "some Player on Goal", "PAG"), said("Get rid of the a.", &[1]));
    let paint = "[ > Player | A ] -> [ Player | B ]";
    assert_eq!(hint(paint, "some B", "P.A"), said("Turn the a into the b.", &[2]));
    assert_eq!(
        hint(PUSH, "some Player on Goal", "PAG./####"),
        said("Push the a to the marked place.", &[1, 3])
    );
}

#[test]
fn a_hint_to_tap_marks_that_cell_first_and_looks_past_a_passing_mark() {
    let rules = "[ Mark A ] -> [ Goal A ]\n[ Mark B ] [ Goal A ] -> [ B ] [ C ]\n[ Mark ] -> [ ]";
    let hint = History::new(level("mouse_left Mark", rules, "some C", "B.A"))
        .hint(&mut Budget::for_hint());
    assert_eq!(
        (hint.reason.to_string(), hint.cells),
        ("Turn the a into the c.".to_owned(), vec![Cell::new(2, 0)])
    );
}

#[test]
fn hints_keep_to_their_plan_and_need_no_more_search() {
    let mut history = History::new(hall());
    let first = history.hint(&mut Budget::new(400_000));
    assert!(history.follow(&first));
    let cancel = Cancel::new();
    cancel.cancel();
    testing::check_hints(history, &Budget::new(0).with_cancel(&cancel));
}

#[test]
fn a_replayed_game_finds_the_plan_again() {
    let budget = Budget::new(200_000).stopping_at_first();
    let plan = hall().start().solve(&mut budget.clone());
    for played in [1, 7, 20] {
        let mut history = History::new(hall());
        for command in &plan.commands()[..played] {
            history.execute(command).unwrap();
        }
        history.recall_plan(&budget);
        assert_eq!(
            history.hint(&mut budget.clone()).command.as_ref(),
            Some(&plan.commands()[played])
        );
    }
}

#[test]
fn a_lost_position_is_backed_out_of() {
    let mut history = History::new(level("", PUSH, "all A on Goal", "...#/GAP./...."));
    play(&mut history, "ULDR").unwrap();
    let hint = history.hint(&mut Budget::for_hint());
    assert_eq!((hint.status, hint.undo_steps), (HintStatus::Lost, 2));
}
