//! Sums beside the search that any kind gets from its rules.

use puzzlemill::sums::Sums;
use puzzlemill::*;

use crate::measure::{percentile, timed};
use crate::{Row, row};

const WORLD: &str = include_str!("../../../../godot_project/levels/sums_world.puzzle");

/// An open room with many boxes, whose three locks take more search than any budget here allows.
const OPEN_ROOM: &str = "
. . . . . . # #
. 2 . . 7 . # #
. . + . . . [9] [12]
. 3 . @ x . # [5]
. . . . . . # !
. 4 . - . . # #
. . 8 . 3 . # #
. . . . . . # #";

pub fn rows() -> Vec<Row> {
    vec![
        row("sums 8x8: search until memory is full", states),
        row("sums teaching world: hint", hints),
    ]
}

/// The work includes a little for pruning, so the states are counted by the solver itself.
fn states() -> (String, String) {
    let level = AnyKind::of::<Sums>().read_one(OPEN_ROOM).unwrap();
    let puzzle = level.downcast::<Sums>().unwrap();
    let mut budget = Budget::default();
    let (solution, seconds) = timed(|| Sums::solve(puzzle, &Sums::start(puzzle), &mut budget));
    let states = budget.positions() as f64;
    let mut plain = Budget::new(300_000);
    let (_, plain_seconds) =
        timed(|| shortest_path::<Sums>(puzzle, &Sums::start(puzzle), &mut plain));
    (
        format!(
            "{:.1} million states/s; {} after {:.1} million",
            states / seconds / 1e6,
            solution.status(),
            states / 1e6
        ),
        format!(
            "search over the rules: {:.1} million single steps/s; PuzzleScript, quoted: 0.03 million",
            plain.spent() as f64 / plain_seconds / 1e6
        ),
    )
}

fn hints() -> (String, String) {
    let mut history = History::new(AnyKind::of::<Sums>().read_one(WORLD).unwrap());
    let mut times = Vec::new();
    while !history.is_solved() {
        let (hint, seconds) = timed(|| history.hint(&mut Budget::for_hint()));
        assert!(history.follow(&hint));
        times.push(seconds * 1e3);
    }
    (
        format!(
            "median {:.1} ms, worst {:.1} ms over {} moves",
            percentile(&times, 50),
            percentile(&times, 100),
            times.len()
        ),
        String::new(),
    )
}
