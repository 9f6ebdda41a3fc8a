//! Flood on the boards of Programming Challenge 19, and on patterns drawn here.

use std::path::{Path, PathBuf};

use puzzlemill::flood::{Draft, Flood, Mode};
use puzzlemill::*;

use crate::figure::{beside, duration};
use crate::measure::{percentile, process_seconds, timed};
use crate::{Cells, Row, cells, row};

const PC19: &str = "flood_pc19.jsonl";
/// The published sum of their shortest solutions.
const PC19_MOVES: usize = 20_086;

pub fn rows(data: Option<PathBuf>) -> Vec<Row> {
    vec![
        row("flood pc19: prove all 1,000", move || pc19(data.as_deref())),
        row("flood corner, 19x19 noise: prove 20", noise),
        row("flood free, 16x10 patterns: prove", patterns),
        row("flood free, 140 blobs: solve", || busy(Budget::default())),
        row("flood free, 140 blobs: solve with a hint's budget", || busy(Budget::for_hint())),
    ]
}

/// Each line of the file is a JSON object whose `text` is a board.
fn pc19(data: Option<&Path>) -> Cells {
    let Some(lines) = data.and_then(|folder| std::fs::read_to_string(folder.join(PC19)).ok())
    else {
        return cells!["Not run" => format!("no --data folder with {PC19}")];
    };
    let solve = |line: &str| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let level = AnyKind::of::<Flood>().read_one(case["text"].as_str().unwrap()).unwrap();
        let solution = level.start().solve(&mut Budget::default());
        assert!(solution.is_optimal());
        solution.commands().len()
    };
    let (moves, seconds) = timed(|| lines.lines().map(solve).sum::<usize>());
    assert_eq!(moves, PC19_MOVES);
    beside_yardstick(seconds)
}

fn beside_yardstick(seconds: f64) -> Cells {
    let peer = process_seconds("sgt-flood", "--generate 550 12x12c6m5");
    beside(seconds, "`sgt-flood --generate 550 12x12c6m5`", peer)
}

/// A slot through the middle makes the way round long, and so the solution.
fn board(has_slot: bool, color: impl Fn(u32, u32) -> u32) -> Level {
    let mut draft = Draft::default();
    draft.cells = (0..10)
        .map(|y| {
            (0..16)
                .map(|x| {
                    (!(has_slot && (3..13).contains(&x) && (4..6).contains(&y)))
                        .then(|| color(x, y) as u8)
                })
                .collect()
        })
        .collect();
    Level::new::<Flood>(Flood::validate(draft).unwrap())
}

fn blobs(level: &Level) -> u32 {
    let rows: Vec<Vec<Option<u32>>> = level.start().state().get("blobs").unwrap().parse().unwrap();
    rows.concat().into_iter().flatten().max().unwrap() + 1
}

/// Symmetric rings, stripes, plaids and mosaics in 4 to 6 colors, like those of commercial games.
fn pattern(seed: u64) -> Level {
    let mut rng = Rng::new(seed);
    let colors = rng.range(4..=6);
    let table: Vec<u32> = (0..256).map(|_| rng.below(colors)).collect();
    let (style, folds_both_ways) = (seed % 6, rng.chance(500));
    let [a, b, size] = [rng.below(8), rng.below(5), rng.range(1..=3)];
    board(rng.chance(500), |x, y| {
        let (x, y) = (x.min(15 - x), if folds_both_ways { y.min(9 - y) } else { y });
        let (across, down) = (x.abs_diff(a), y.abs_diff(b));
        let region = match style {
            0 => across.max(down) + 16 * u32::from(x < a),
            1 => (across + down) / size + 16 * (y / 3),
            2 => (x + y) / 2 + 16 * ((x + 9 - y) / (size + 1)),
            5 => x + 16 * (y / (1 + table[x as usize + 200] % 4)),
            3 => x / size + 16 * (y / 2),
            _ => (x + y / 2 % 2) / 2 + 16 * (y / size),
        };
        table[region as usize]
    })
}

fn patterns() -> Cells {
    let mut times = Vec::new();
    for level in (0..).map(pattern).filter(|level| (30..=64).contains(&blobs(level))).take(1000) {
        let (solution, seconds) = timed(|| level.start().solve(&mut Budget::default()));
        if solution.commands().len() <= 10 {
            assert!(solution.is_optimal());
            times.push(seconds);
        }
    }
    let [median, worst] = [50, 100].map(|percent| duration(percentile(&times, percent)));
    cells!["Median" => median, "Worst" => worst, "Cases" => times.len()]
}

fn busy(budget: Budget) -> Cells {
    let mosaic = |seed| {
        let mut rng = Rng::new(seed);
        let table: Vec<u32> = (0..80).map(|_| rng.below(12)).collect();
        board(rng.chance(500), |x, y| {
            table[(x.min(15 - x) + 8 * y) as usize] % 4 * 2 + (x + y) % 2 * u32::from(x % 5 != 2)
        })
    };
    let level = (0..).map(mosaic).find(|level| blobs(level) == 140).unwrap();
    solve_once(&level, budget)
}

fn noise() -> Cells {
    let mut rng = Rng::new(19);
    let mut prove_one = || {
        let mut draft = Draft::default();
        draft.mode = Mode::Corner;
        draft.cells =
            (0..19).map(|_| (0..19).map(|_| Some(rng.below(6) as u8)).collect()).collect();
        let level = Level::new::<Flood>(Flood::validate(draft).unwrap());
        assert!(level.start().solve(&mut Budget::default()).is_optimal());
    };
    let ((), seconds) = timed(|| {
        for _ in 0..20 {
            prove_one();
        }
    });
    beside_yardstick(seconds)
}

fn solve_once(level: &Level, mut budget: Budget) -> Cells {
    let (solution, seconds) = timed(|| level.start().solve(&mut budget));
    let proven = if solution.is_optimal() { "yes" } else { "no" };
    cells!["Time" => duration(seconds), "Moves" => solution.commands().len(), "Proven" => proven]
}
