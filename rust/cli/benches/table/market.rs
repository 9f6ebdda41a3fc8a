//! The market has no outside peer, so its solver stands beside the search that any kind gets.

use puzzlemill::market::Market;
use puzzlemill::{Budget, Cancel, Kind, shortest_path};

use crate::figure::beside;
use crate::measure::{percentile, settings, timed};
use crate::{Cells, Row, cells, row};

pub fn rows() -> Vec<Row> {
    let presets = ["easy", "medium", "hard"]
        .map(|preset| row(format!("market {preset}: attempts"), move || generate(preset)));
    let any_chance =
        row("market hard, any win chance: attempts", || generate("hard max_win_chance=1"));
    presets.into_iter().chain([any_chance, row("market hard: solve", solve)]).collect()
}

fn generate(words: &str) -> Cells {
    let settings = settings("market", words);
    let attempts_for = |seed| {
        f64::from(Market::GENERATORS[0].generate(&settings, seed, &Cancel::new()).unwrap().attempts)
    };
    let (attempts, seconds) = timed(|| (0..10_000).map(attempts_for).collect::<Vec<_>>());
    let (mean, p99) = (attempts.iter().sum::<f64>() / 1e4, percentile(&attempts, 99));
    cells!["Puzzles a second" => (1e4 / seconds).round(), "Attempts, mean" => format!("{mean:.1}"), "Attempts, p99" => p99]
}

fn solve() -> Cells {
    let settings = settings("market", "hard");
    let puzzles: Vec<_> = (0..1000)
        .map(|seed| Market::GENERATORS[0].generate(&settings, seed, &Cancel::new()).unwrap().puzzle)
        .collect();
    let [ours, plain] = [Market::solve, shortest_path::<Market>].map(|solve| {
        let solves =
            |puzzle| solve(puzzle, &Market::start(puzzle), &mut Budget::default()).is_solved();
        timed(|| assert!(puzzles.iter().all(solves))).1 / puzzles.len() as f64
    });
    beside(ours, "Breadth-first search over the rules", Some(plain))
}
