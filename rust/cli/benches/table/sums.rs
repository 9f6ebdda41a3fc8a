//! Sums beside the search that any kind gets from its rules.

use puzzlemill::sums::Sums;
use puzzlemill::*;

use crate::figure::{beside, duration};
use crate::measure::{percentile, timed};
use crate::{Cells, Row, cells, row};

const WORLD: &str = include_str!("../../../../godot_project/levels/sums_world.puzzle");

/// Hand-made worlds of 40x40, with a dozen boxes in each room.
const CROWDED: [&str; 3] = [
    include_str!("../../../core/tests/boards/sums_halls.txt"),
    include_str!("../../../core/tests/boards/sums_cellars.txt"),
    include_str!("../../../core/tests/boards/sums_plazas.txt"),
];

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
        row("sums 8x8: a state, searching until memory is full", states),
        row("sums teaching world: hint", || hints(&[WORLD])),
        row("sums crowded worlds: hint", || hints(&CROWDED)),
        row("sums crowded worlds: any solution", any_solution),
    ]
}

/// The work includes a little for pruning, so the states are counted by the search itself. Version 1
/// of the rating runs the exact search alone, where the solver would go on to another.
fn states() -> Cells {
    let level = AnyKind::of::<Sums>().read_one(OPEN_ROOM).unwrap();
    let puzzle = level.downcast::<Sums>().unwrap();
    let mut budget = Budget::default();
    let (rating, seconds) = timed(|| level.rate_as(1, None, &mut budget).unwrap());
    assert!(rating.is_err());
    let states = budget.positions() as f64;
    let mut plain = Budget::new(300_000);
    let (_, plain_seconds) =
        timed(|| shortest_path::<Sums>(puzzle, &Sums::start(puzzle), &mut plain));
    let theirs = plain_seconds / plain.spent() as f64;
    beside(seconds / states, "Breadth-first search over the rules", Some(theirs))
}

/// The worst is a world's first, which makes the plan.
fn hints(worlds: &[&str]) -> Cells {
    let mut times = Vec::new();
    for world in worlds {
        let mut history = History::new(AnyKind::of::<Sums>().read_one(world).unwrap());
        while !history.is_solved() {
            let (hint, seconds) = timed(|| history.hint(&mut Budget::for_hint()));
            assert!(history.follow(&hint));
            times.push(seconds);
        }
    }
    spread(&times)
}

fn any_solution() -> Cells {
    spread(&CROWDED.map(|world| {
        let start = AnyKind::of::<Sums>().read_one(world).unwrap().start().clone();
        let (solution, seconds) = timed(|| start.solve(&mut Budget::default().stopping_at_first()));
        assert!(solution.is_solved());
        seconds
    }))
}

fn spread(times: &[f64]) -> Cells {
    let [median, worst] = [50, 100].map(|percent| duration(percentile(times, percent)));
    cells!["Median" => median, "Worst" => worst, "Cases" => times.len()]
}
