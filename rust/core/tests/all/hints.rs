//! Hints win, and never come back to a position, on boards that no generator would make.

use puzzlemill::{Budget, HintStatus, History, Level, Rng, testing};

use crate::{kind, played};

fn scribble(rng: &mut Rng, width: usize, height: usize, cells: &str) -> Vec<Vec<String>> {
    let cells: Vec<&str> = cells.split(' ').collect();
    let mut row = |_| (0..width).map(|_| rng.pick(&cells).unwrap().to_owned()).collect();
    (0..height).map(&mut row).collect()
}

fn put(rng: &mut Rng, rows: &mut [Vec<String>], change: impl Fn(&str) -> String) {
    let row = &mut rows[rng.index(rows.len())];
    let column = rng.index(row.len());
    row[column] = change(&row[column]);
}

fn text(rows: &[Vec<String>]) -> String {
    rows.iter().map(|row| row.join(" ") + "\n").collect()
}

/// Follows hints from the start and from after some random moves, on each winnable board of `tries`.
fn check(name: &str, tries: u32, work: u64, draw: impl Fn(&mut Rng) -> String) {
    let rng = &mut Rng::new(16);
    let mut checked = 0;
    for _ in 0..tries {
        let Ok(level) = kind(name).read_one(&draw(rng)) else { continue };
        let mut history = History::new(level);
        for _ in 0..2 {
            if history.hint(&mut Budget::new(work)).status != HintStatus::Move {
                break;
            }
            testing::check_hints(history.clone(), &Budget::new(work));
            checked += 1;
            for _ in 0..rng.range(1..=8) {
                let legal = history.position().legal_commands();
                if let Some(command) = legal.get(rng.index(legal.len())) {
                    history.execute(command).unwrap();
                }
            }
        }
    }
    assert!(checked >= 50, "only {checked} games of {name} were checked");
}

#[test]
fn on_sums_worlds_with_flags_anywhere() {
    for heap in [String::new(), "# # # # # #\n".repeat(20) + &"7 7 7 7 7 7\n".repeat(2)] {
        // The heap is out of reach, and has the world solved room by room.
        check("sums", 1500, Budget::HINT_WORK, |rng| {
            let mut rows = scribble(rng, 6, 5, ". . . . . . . . F F F F # # , 1 1 + [1] [2]");
            put(rng, &mut rows, |_| "@".to_owned());
            put(rng, &mut rows, |_| "!".to_owned());
            text(&rows) + &heap
        });
    }
}

#[test]
fn on_sums_rooms_too_large_to_search_exactly() {
    check("sums", 80, 40_000, |rng| {
        let mut rows = scribble(rng, 5, 5, ".");
        for thing in ["1", "1", "2", "+", "+", "3", "@"] {
            put(rng, &mut rows[1..4], |_| thing.to_owned());
        }
        text(&rows) + "# # [3] # #\n# # ! # #"
    });
}

#[test]
fn on_noisy_flood_boards_with_and_without_a_proof() {
    for (header, work) in [("", 3000), ("mode: corner\n", 3000), ("", Budget::HINT_WORK)] {
        let side = if work > 3000 { 4 } else { 8 };
        check("flood", 40, work, |rng| {
            header.to_owned() + &text(&scribble(rng, side, side, "0 1 2 3 4"))
        });
    }
}

#[test]
fn on_gardens_with_many_solutions_and_wrong_locks() {
    check("pipes", 6000, Budget::HINT_WORK, |rng| {
        let mut rows = scribble(rng, 3, 3, "r u l d rd lu rl rd rud rdl");
        put(rng, &mut rows, |tile| format!("{tile}@"));
        put(rng, &mut rows, |tile| format!("{tile}!"));
        ["", "wrap: yes\n"][rng.index(2)].to_owned() + &text(&rows)
    });
}

#[test]
fn on_tables_with_many_solutions() {
    check("hands", 150, Budget::HINT_WORK, |rng| {
        text(&scribble(rng, 5, 3, "A1 A2 A2 B1 B2 A3 A1"))
    });
}

#[test]
fn on_markets_of_two_colors() {
    check("market", 4000, Budget::HINT_WORK, |rng| {
        let mut colors = |most| {
            let count = rng.range(1..=most) as usize;
            scribble(rng, count, 1, "red blue")[0].join(" ")
        };
        let mut text = format!("queue: {}\nanimal: {}\n", colors(3), colors(3));
        for _ in 0..3 {
            text += &format!("animal: {} -> {}\n", colors(2), colors(2));
        }
        text
    });
}

fn sums(rows: &[&str]) -> Level {
    kind("sums").read_one(&rows.join("\n")).unwrap()
}

#[test]
fn a_walk_stays_in_its_room() {
    let top = ["# # # !", "# . . [2]", "# F . 2", "# @ F .", "# # # #"];
    let small = sums(&[&top[..], &["7 7 7 7"; 3]].concat());
    assert!(small.start().solve(&mut Budget::for_hint()).is_optimal());
    let large = sums(&[&top[..], &["7 7 7 7"; 40]].concat());
    for moves in ["", "U", "UD", "R", "RL"] {
        testing::check_hints(played(&large, moves), &Budget::for_hint());
    }
}

#[test]
fn a_room_too_wide_to_prove_is_still_crossed() {
    let level = sums(&[
        "..........###",
        ".1..+..2..###",
        "..........###",
        "@..1..+.2.###",
        "..........###",
        ".....2....###",
        "..........cc!",
    ]);
    let solution = level.start().solve(&mut Budget::for_hint());
    assert!(solution.is_solved() && !solution.is_optimal(), "{}", solution.status());
}
