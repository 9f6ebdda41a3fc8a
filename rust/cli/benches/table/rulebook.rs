//! Rulebooks: compiling, and the solver beside the search that any kind gets from its rules.

use puzzlemill::rulebook::{Rulebook, problems};
use puzzlemill::{AnyKind, Budget, Kind, shortest_path};

use crate::figure::{beside, duration};
use crate::measure::{percentile, timed};
use crate::{Cells, Row, cells, row};

const BOXES: &str = include_str!("../../../../addons/puzzlemill/rulebooks/boxes.rulebook");
const GRAVITY: &str = include_str!("../../../../addons/puzzlemill/rulebooks/gravity.rulebook");
const WATER_SORT: &str =
    include_str!("../../../../addons/puzzlemill/rulebooks/water_sort.rulebook");
const RUNS: usize = 3;

pub fn rows() -> Vec<Row> {
    let mut rows = vec![row("rulebook water sort: compile", compile)];
    for (name, text) in [("boxes", BOXES), ("gravity", GRAVITY), ("water sort", WATER_SORT)] {
        rows.push(row(format!("rulebook {name}: prove the last level"), move || prove(text)));
    }
    rows
}

fn compile() -> Cells {
    let times: Vec<f64> = (0..100).map(|_| timed(|| problems(WATER_SORT)).1).collect();
    let [median, worst] = [50, 100].map(|percent| duration(percentile(&times, percent)));
    cells!["Median" => median, "Worst" => worst, "Cases" => times.len()]
}

fn prove(text: &str) -> Cells {
    let level = AnyKind::of::<Rulebook>().read(text).unwrap().pop().unwrap();
    let puzzle = level.downcast::<Rulebook>().unwrap();
    let median = |search: &dyn Fn() -> bool| {
        let runs = (0..RUNS).map(|_| timed(search)).inspect(|(is_proven, _)| assert!(is_proven));
        percentile(&Vec::from_iter(runs.map(|(_, seconds)| seconds)), 50)
    };
    let ours = median(&|| level.start().solve(&mut Budget::default()).is_optimal());
    let start = Rulebook::start(puzzle);
    let plain =
        median(&|| shortest_path::<Rulebook>(puzzle, &start, &mut Budget::default()).is_solved());
    beside(ours, "Breadth-first search over the rules", Some(plain))
}
