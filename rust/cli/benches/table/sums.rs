//! Sums beside the search that any kind gets from its rules.

use puzzlemill::sums::Sums;
use puzzlemill::*;

use crate::measure::{beside, duration, percentile, timed};
use crate::{Cells, Row, cells, row};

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

/// The work includes a little for pruning, so the states are counted by the search itself. The rating
/// runs the exact search alone, where the solver would go on to another.
fn states() -> Cells {
    let level = AnyKind::of::<Sums>().read_one(OPEN_ROOM).unwrap();
    let puzzle = level.downcast::<Sums>().unwrap();
    let mut budget = Budget::default();
    let (rating, seconds) = timed(|| level.rate(None, &mut budget));
    assert!(rating.is_err());
    let states = budget.positions() as f64;
    let mut plain = Budget::new(300_000);
    let (_, plain_seconds) =
        timed(|| shortest_path::<Sums>(puzzle, &Sums::start(puzzle), &mut plain));
    let rate =
        |states: f64, seconds: f64| format!("{:.1} million states/s", states / seconds / 1e6);
    let theirs = rate(plain.spent() as f64, plain_seconds);
    beside(rate(states, seconds), "Breadth-first search over the rules", theirs)
}

fn hints() -> Cells {
    let mut history = History::new(AnyKind::of::<Sums>().read_one(WORLD).unwrap());
    let mut times = Vec::new();
    while !history.is_solved() {
        let (hint, seconds) = timed(|| history.hint(&mut Budget::for_hint()));
        assert!(history.follow(&hint));
        times.push(seconds);
    }
    let [median, worst] = [50, 100].map(|percent| duration(percentile(&times, percent)));
    cells!["Median" => median, "Worst" => worst, "Cases" => times.len()]
}
