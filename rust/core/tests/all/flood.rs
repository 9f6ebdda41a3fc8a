//! The rules, solvers, generator, hints and text forms of flood.

use std::collections::{BTreeSet, HashSet};

use puzzlemill::flood::{Draft, Flood, Mode};
use puzzlemill::*;

use crate::{assert_fails, generate, kind, played, settings};

fn read(text: &str) -> Level {
    kind("flood").read_one(&text.replace('/', "\n")).unwrap()
}

fn optimum(position: &Position) -> usize {
    let solution = position.solve(&mut Budget::default());
    assert!(solution.is_optimal(), "{position:?}");
    solution.commands().len()
}

pub fn cells(position: &Position) -> Vec<Vec<Option<u8>>> {
    position.state().get("cells").unwrap().parse().unwrap()
}

fn blobs_of_color(position: &Position, color: u8) -> usize {
    let blobs: Vec<Vec<Option<u16>>> = position.state().get("blobs").unwrap().parse().unwrap();
    let of_color = cells(position)
        .concat()
        .into_iter()
        .zip(blobs.concat())
        .filter(|&(cell, _)| cell == Some(color));
    of_color.collect::<BTreeSet<_>>().len()
}

/// Plain breadth-first search over every fill of every cell, or of one cell only.
fn breadth_first(draft: &Draft, only: Option<usize>) -> usize {
    fn fill(grid: &mut Grid<Option<u8>>, cell: usize, old: Option<u8>, new: Option<u8>) {
        grid[cell] = new;
        for other in grid.neighbors(cell).collect::<Vec<_>>() {
            if grid[other] == old {
                fill(grid, other, old, new);
            }
        }
    }
    let start = Grid::from_rows(draft.cells.clone(), 64).unwrap();
    let colors = |grid: &Grid<Option<u8>>| {
        grid.values().iter().copied().filter(Option::is_some).collect::<BTreeSet<_>>()
    };
    let palette = colors(&start);
    let mut seen = HashSet::from([start.clone()]);
    let mut layer = vec![start];
    for moves in 0.. {
        if layer.iter().any(|grid| colors(grid).len() == 1) {
            return moves;
        }
        for grid in std::mem::take(&mut layer) {
            for cell in (0..grid.area())
                .filter(|&cell| grid[cell].is_some() && only.is_none_or(|only| only == cell))
            {
                for &color in palette.iter().filter(|&&color| color != grid[cell]) {
                    let mut next = grid.clone();
                    fill(&mut next, cell, grid[cell], color);
                    layer.extend(seen.insert(next.clone()).then_some(next));
                }
            }
        }
    }
    unreachable!()
}

fn random_board(
    rng: &mut Rng,
    mode: Mode,
    (width, height): (usize, usize),
    colors: u32,
) -> (Draft, Level) {
    // A large board with so many holes would never be connected.
    let holes = if width * height <= 30 { rng.below(2) * 250 } else { 0 };
    loop {
        let mut row =
            || (0..width).map(|_| (!rng.chance(holes)).then(|| rng.below(colors) as u8)).collect();
        let mut draft = Draft::default();
        (draft.mode, draft.cells) = (mode, (0..height).map(|_| row()).collect());
        if let Ok(puzzle) = Flood::validate(draft.clone()) {
            return (draft, Level::new::<Flood>(puzzle));
        }
    }
}

#[test]
fn fills_are_played_or_refused() {
    let mut history = History::new(read("limit: 2/01./311"));
    let mut play = |moves| {
        let outcome = history.execute(&kind("flood").read_moves(moves).unwrap()[0]);
        outcome
            .map(|outcome| Data::List(outcome.events).to_string())
            .map_err(|reason| reason.code())
    };
    for (moves, code) in [
        ("2,0:1", "hole"),
        ("0,0:0", "same_color"),
        ("0,0:2", "no_such_color"),
        ("0,0:200", "no_such_color"),
        ("3,0:1", "off_board"),
    ] {
        assert_eq!(play(moves), Err(code));
    }
    let events = r#"[{"type":"filled","at":[2,1],"color":3,"old_color":1,"cells":[[2,1],[1,1],[1,0]]},{"type":"color_removed","color":1}]"#;
    assert_eq!(play("2,1:3").unwrap(), events);
    assert!(play("0,0:1").is_ok(), "a color that has left the board can come back");
    assert_eq!(play("0,0:3"), Err("no_moves_left"));
    assert!(history.position().is_stuck());
    let corner = read("mode: corner/001/221");
    let won = played(&corner, "1,0:2 1");
    assert!(won.is_solved() && won.position().legal_commands().is_empty());
    assert_eq!(
        corner
            .start()
            .clone()
            .apply(&kind("flood").read_moves("2,0:0").unwrap()[0])
            .unwrap_err()
            .code(),
        "not_corner"
    );
}

#[test]
fn no_slack_need_not_leave_the_target_color_whole() {
    let level = read("01020");
    assert_eq!(optimum(level.start()), 2);
    for command in level.start().legal_commands() {
        let mut after = level.start().clone();
        after.apply(&command).unwrap();
        assert_ne!(blobs_of_color(&after, 0), 1);
    }
}

#[test]
fn not_every_neighboring_color_will_do() {
    let level = read("limit: 2/001/120");
    assert_eq!(optimum(level.start()), 2);
    assert_eq!(
        played(&level, "1,1:1").position().solve(&mut Budget::default()),
        Solution::Unsolvable
    );
}

#[test]
fn joining_some_of_the_target_will_not_do() {
    let level = read("limit: 3/0102/1330");
    assert_eq!(optimum(level.start()), 3);
    assert_eq!(
        played(&level, "1,1:0").position().solve(&mut Budget::default()),
        Solution::Unsolvable
    );
}

fn with_limit(mut draft: Draft, limit: u32) -> Level {
    draft.limit = Some(limit);
    Level::new::<Flood>(Flood::validate(draft).unwrap())
}

#[test]
fn one_blob_is_not_enough() {
    let level = read("2023/0232/0022/3110");
    assert_eq!(optimum(level.start()), 4);
    let draft = Flood::draft(level.downcast::<Flood>().unwrap());
    assert_eq!((0..16).map(|cell| breadth_first(&draft, Some(cell))).min(), Some(5));
}

#[test]
fn the_solvers_agree_with_breadth_first_search() {
    let mut rng = Rng::new(1);
    let mut needs_several_blobs = 0;
    for (mode, size, colors, boards) in [
        (Mode::Free, (3, 3), 3, 900),
        (Mode::Free, (4, 2), 4, 500),
        (Mode::Free, (9, 1), 3, 200),
        (Mode::Free, (5, 2), 3, 300),
        (Mode::Free, (4, 4), 2, 200),
        (Mode::Corner, (4, 4), 4, 800),
        (Mode::Corner, (6, 5), 3, 200),
        (Mode::Corner, (5, 4), 6, 60),
    ] {
        for _ in 0..boards {
            let (draft, level) = random_board(&mut rng, mode, size, colors);
            let expected = breadth_first(&draft, (mode == Mode::Corner).then_some(0));
            assert_eq!(optimum(level.start()), expected, "{level:?}");
            // With a limit, the exact search must find the solution itself or prove that there is none.
            for limit in expected.saturating_sub(1)..=expected {
                let limited = with_limit(draft.clone(), limit as u32);
                assert_eq!(
                    limited.start().solve(&mut Budget::default()).status(),
                    if limit < expected { "unsolvable" } else { "solved" }
                );
            }
            let from_one = (0..size.0 * size.1)
                .filter(|&cell| draft.cells[cell / size.0][cell % size.0].is_some())
                .map(|cell| breadth_first(&draft, Some(cell)));
            let needs_several = mode == Mode::Free && from_one.min() > Some(expected);
            let spots = level.rate(None, &mut Budget::default()).unwrap().metric("winning_spots");
            assert_eq!(spots == Some(0.0), needs_several, "{level:?}");
            needs_several_blobs += u32::from(needs_several);
        }
    }
    assert!(needs_several_blobs > 50, "{needs_several_blobs}");
}

/// Too large for breadth-first search, but the optimum must still fall by one with the best move and no more with any.
#[test]
fn the_free_optimum_is_consistent_on_larger_boards() {
    let mut rng = Rng::new(2);
    for colors in (3..=5).cycle().take(30) {
        let (_, level) = random_board(&mut rng, Mode::Free, (6, 5), colors);
        let after = |command: &Data| {
            let mut position = level.start().clone();
            position.apply(command).unwrap();
            optimum(&position)
        };
        assert_eq!(
            level.start().legal_commands().iter().map(after).min().unwrap() + 1,
            optimum(level.start()),
            "{level:?}"
        );
    }
}

#[test]
fn a_board_too_large_to_prove_gets_an_unproven_answer() {
    for (mode, size) in [(Mode::Free, (16, 10)), (Mode::Corner, (30, 30)), (Mode::Free, (64, 64))] {
        let (draft, level) = random_board(&mut Rng::new(3), mode, size, 6);
        let budget =
            Budget::new(if size.0 == 64 { 2_000_000 } else { 200_000 }).with_memory(4 << 20);
        let solution = level.start().solve(&mut budget.clone());
        assert!(solution.is_solved() && !solution.is_optimal(), "{size:?}");
        if size.0 == 16 {
            let limited = with_limit(draft, solution.commands().len() as u32 - 2);
            assert_eq!(limited.start().solve(&mut budget.clone()), Solution::Unknown);
        }
    }
}

#[test]
fn the_generator_gives_the_slack_and_grace_asked_for() {
    for (slack, words) in [
        (0, ""),
        (1, "holes=1 symmetry=none"),
        (2, "colors=2"),
        (3, "mode=corner holes=1"),
        (4, "width=14 height=16 colors=3"),
        (1, "colors=10 width=24 height=24"),
    ] {
        let settings = settings("flood", &format!("slack={slack} grace=2 {words}"));
        for seed in 0..3 {
            let level = generate(&settings, seed);
            let best = settings.number("colors") - 1 + slack;
            assert_eq!(optimum(level.start()) as u32, best);
            assert_eq!(level.goal, Some(Goal { moves: best, proven: true }));
            assert_eq!(level.puzzle().get("limit"), Some(&Data::Int((best + 2).into())));
            assert!(!words.contains("holes") || cells(level.start()).concat().contains(&None));
        }
    }
}

#[test]
fn hard_boards_beat_greedy_play_and_have_few_ways_in() {
    for seed in 0..5 {
        let level = generate(&settings("flood", "hard"), seed);
        let rating = level.rate(None, &mut Budget::default()).unwrap();
        let metric = |name| rating.metric(name).unwrap();
        assert_eq!(level.puzzle().get("limit"), Some(&Data::number(metric("optimum"))));
        assert!(metric("slack") >= 2.0 && metric("greedy_moves") > metric("optimum"));
        assert!((1.0..=0.12 * metric("first_moves")).contains(&metric("winning_first_moves")));
    }
}

pub fn is_symmetric(rows: &[Vec<Option<u8>>]) -> bool {
    let mirrored: Vec<Vec<_>> =
        rows.iter().map(|row| row.iter().rev().copied().collect()).collect();
    rows == mirrored || rows.iter().rev().eq(&mirrored) || rows.iter().rev().eq(rows)
}

#[test]
fn boards_need_several_spots_and_vary_in_shape() {
    for preset in ["easy", "medium"] {
        let (mut symmetric, mut silhouettes) = (0, BTreeSet::new());
        for seed in 0..20 {
            let level = generate(&settings("flood", &format!("{preset} holes=0.7")), seed);
            let rating = level.rate(None, &mut Budget::default()).unwrap();
            assert_eq!(rating.metric("winning_spots"), Some(0.0), "{preset} {seed}");
            let rows = cells(level.start());
            symmetric += u32::from(is_symmetric(&rows));
            silhouettes.insert(rows.concat().iter().map(Option::is_some).collect::<Vec<_>>());
        }
        assert!((4..=16).contains(&symmetric), "{preset}: {symmetric}");
        assert!(silhouettes.len() >= 6, "{preset}: {}", silhouettes.len());
    }
}

#[test]
fn a_chosen_symmetry_is_kept_by_every_tiling_and_silhouette() {
    for symmetry in ["mirror", "both", "turn"] {
        let words = format!("symmetry={symmetry} several_spots=no holes=0.7 width=9");
        for seed in 0..30 {
            let level = generate(&settings("flood", &words), seed);
            assert!(is_symmetric(&cells(level.start())), "{level:?}");
        }
    }
}

#[test]
fn settings_that_allow_no_board_of_several_spots_still_give_a_board() {
    for words in ["colors=2", "mode=corner", "width=3 height=3 colors=3 symmetry=both slack=0"] {
        assert!(generate(&settings("flood", words), 1).goal.is_some_and(|goal| goal.proven));
    }
}

#[test]
fn a_share_of_first_moves_that_the_corner_cannot_have_is_refused() {
    let made = settings("flood", "hard mode=corner").generate(1, &Cancel::new());
    assert_fails(made, "`max_winning_share`: the corner has at most 4 first moves");
}

#[test]
fn settings_that_only_the_first_generator_meets_still_work() {
    let strip = settings("flood", "hard height=3 width=40 max_winning_share=0.2 colors=8");
    assert_eq!(strip.generate(5, &Cancel::new()).unwrap().goal.unwrap().moves, 10);
}

fn blobs(position: &Position) -> usize {
    (0..10).map(|color| blobs_of_color(position, color)).sum()
}

/// The hints that a player follows until a color is gone.
fn moves_to_remove(history: &History, color: u8) -> u8 {
    let (mut history, mut moves) = (history.clone(), 0);
    while blobs_of_color(history.position(), color) > 0 {
        let hint = history.hint(&mut Budget::for_hint());
        assert!(history.follow(&hint));
        moves += 1;
    }
    moves
}

#[test]
fn corner_boards_of_19x19_are_proven_in_a_hints_budget_and_little_memory() {
    let budget = || Budget::for_hint().with_memory(32 << 20);
    let board = read(include_str!("../boards/flood_19x19.txt"));
    let solution = board.start().solve(&mut budget());
    assert_eq!((solution.commands().len(), solution.is_optimal()), (25, true));
    let rng = &mut Rng::new(19);
    for _ in 0..5 {
        let (mut draft, level) = random_board(rng, Mode::Corner, (19, 19), 6);
        let solution = level.start().solve(&mut budget());
        assert!(solution.is_optimal());
        draft.limit = Some(solution.commands().len() as u32 - 1);
        let too_tight = Level::new::<Flood>(Flood::validate(draft).unwrap());
        assert_eq!(too_tight.start().solve(&mut budget()), Solution::Unsolvable);
    }

    let mut hasty = Budget::default().stopping_at_first();
    let first = board.start().solve(&mut hasty);
    assert!(first.is_solved() && !first.is_optimal() && hasty.spent() < 5000);
    let tight = read(&format!("limit: 25\n{}", board.start().to_text()));
    assert_eq!(tight.start().solve(&mut budget().stopping_at_first()).commands().len(), 25);
}

#[test]
fn every_hint_reason_is_true_of_its_position() {
    let mut rng = Rng::new(4);
    let mut seen = BTreeSet::new();
    for seed in 0..60 {
        let words = ["medium grace=0", "medium grace=0 slack=3", "medium grace=0 mode=corner"];
        let mut history =
            History::new(generate(&settings("flood", words[seed as usize % 3]), seed));
        while !history.is_solved() && !history.position().is_stuck() {
            let (before, hint) =
                (history.position().clone(), history.hint(&mut Budget::for_hint()));
            let number = |name| hint.reason.args().get(name).unwrap().parse::<u8>().unwrap();
            let legal = before.legal_commands();
            let command = hint
                .command
                .as_ref()
                .filter(|_| rng.chance(850))
                .unwrap_or(&legal[rng.index(legal.len())]);
            let mut after = before.clone();
            hint.command.iter().for_each(|command| drop(after.apply(command).unwrap()));
            let unlimited = read(before.to_text().split_once('\n').unwrap().1);
            let joins = |count: u8| blobs(&before) + 1 == blobs(&after) + usize::from(count);
            let holds = match hint.reason.code() {
                "removes_color" => {
                    blobs_of_color(&before, number("color")) == 1
                        && blobs_of_color(&after, number("color")) == 0
                }
                "gathers_color" => {
                    blobs_of_color(&before, number("color")) > 1
                        && blobs_of_color(&after, number("color")) == 1
                }
                "starts_gathering" => {
                    joins(number("blobs"))
                        && blobs_of_color(&after, number("color"))
                            < blobs_of_color(&before, number("color"))
                        && moves_to_remove(&history, number("color")) == number("moves") + 1
                }
                "sets_up_join" => {
                    let at = hint.cells[0];
                    let next = format!("{},{}:{}", at.x, at.y, number("color"));
                    let next = &kind("flood").read_moves(&next).unwrap()[0];
                    let joined_from = |position: &Position| {
                        let mut later = position.clone();
                        later.apply(next).ok();
                        blobs(position) - blobs(&later)
                    };
                    joins(number("blobs"))
                        && joined_from(&after) == usize::from(number("next"))
                        && joined_from(&before) < usize::from(number("next"))
                }
                "sets_up_removal" => {
                    joins(number("blobs"))
                        && moves_to_remove(&history, number("color")) == number("moves")
                }
                "too_few_moves" => {
                    (0..10).filter(|&color| blobs_of_color(&before, color) > 0).count()
                        > usize::from(number("moves")) + 1
                }
                "too_scattered" => optimum(unlimited.start()) > number("moves").into(),
                other => panic!("{other}"),
            };
            assert!(holds, "{hint:?} in\n{before:?}");
            seen.insert(hint.reason.code());
            history.execute(command).unwrap();
        }
    }
    assert_eq!(seen.len(), 7, "{seen:?}");
}

#[test]
fn text_is_read_as_people_save_it() {
    let clean = "limit: 3\nmode: corner\n212\n220\n";
    for text in [
        "3x2:212220,3",
        "3x2:212220, 3",
        "\"3X2c6m5:212220,3\"",
        "Level 1,,/Mode:,CORNER,/Limit:,3,/,2,1,2/,2,2,0",
        "LIMIT : 3/mode:corner//2 1 2 /2\t2\t0",
    ] {
        assert_eq!(read(text).write("text").unwrap(), clean);
    }
    assert_eq!(read(clean).write("tatham").unwrap(), "3x2:212220,3\n");
    assert_fails(read("01").write("tatham"), "only a corner-mode board");
}

#[test]
fn bad_boards_get_a_clear_answer() {
    for (text, message) in [
        ("01.2/11.2", "line 1, column 4: this cell is on an island"),
        ("0123/01x3", "line 2, column 3: \"x\" is not a cell"),
        ("0,1,2/0,12,3", "line 2, column 3: \"12\" is not a cell"),
        (
            "0123/012/0123",
            "line 2, column 1: rows must be of one length, but row 2 has 3 cells, not 4",
        ),
        ("ab01/0123", "line 1, column 1: \"a\" is not a cell"),
        (
            "mode: corner/.1/11",
            "line 2, column 1: in corner mode the top left cell cannot be a hole",
        ),
        ("mode: middle/01", "line 1, column 7: `mode` is free or corner"),
        ("limit: -1/01", "line 1, column 8: `limit` must be a whole number"),
        ("limt 1/012", "write a header as \"limit: value\""),
        ("corner/012", "write a header as \"mode: corner\""),
        ("012/Level 2/210", "line 2, column 7: the first row has a character for each cell"),
        ("../..", "only holes"),
        ("3x2:212220", "line 1, column 11: a Flood ID ends in a comma"),
        ("3x2:21222,3", "has 6 cells, but this has 5"),
        (r#"{"cells": [[0, 10]]}"#, "a color is from 0 to 9"),
    ] {
        assert_fails(kind("flood").read(&text.replace('/', "\n")), message);
    }
    let too_tight = History::new(read("limit: 1/012")).hint(&mut Budget::for_hint());
    assert_eq!(
        (too_tight.status, too_tight.reason.code()),
        (HintStatus::Unsolvable, "too_few_moves")
    );
}
