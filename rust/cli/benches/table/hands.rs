//! Hands beside the crate dlx-rs, a solver of exact covers by dancing links.

use puzzlemill::hands::{Candidates, Hands};
use puzzlemill::{Budget, Cancel, Pack};

use crate::measure::{settings, timed};
use crate::{Row, row};

pub fn rows() -> Vec<Row> {
    let million =
        Row { is_slow: true, ..row("hands 120 cards: mine a million", || mine(1_000_000)) };
    vec![
        row("hands 120 cards: uniqueness check", check),
        row("hands 120 cards: generate and rate", || mine(5000)),
        million,
    ]
}

/// Both start from the same list of candidates, and build their own tables from it.
fn check() -> (String, String) {
    let settings = settings("hands", "huge");
    let candidates = |seed| {
        Candidates::of(
            settings.generate(seed, &Cancel::new()).unwrap().downcast::<Hands>().unwrap(),
        )
    };
    let boards: Vec<Candidates> = (0..2000).map(candidates).collect();
    let (_, ours) = timed(|| {
        assert!(boards.iter().all(|board| board.count(2, &mut Budget::default()).solutions == 1))
    });
    let count = |board: &Candidates| {
        let mut solver = dlx_rs::Solver::new(120);
        for cards in board.cards() {
            solver.add_option((), &cards.map(|card| card + 1));
        }
        solver.take(2).count()
    };
    let (_, peer) = timed(|| assert!(boards.iter().all(|board| count(board) == 1)));
    let each = 1e6 / boards.len() as f64;
    (
        format!("{:.0} µs, {:.1} times as fast", ours * each, peer / ours),
        format!("dlx-rs: {:.0} µs", peer * each),
    )
}

fn mine(seeds: u32) -> (String, String) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let settings = settings("hands", "huge");
    let (_, seconds) = timed(|| {
        pool.install(|| Pack::mine(&settings, 1..=seeds.into(), 10, &Cancel::new(), || ()).unwrap())
    });
    (format!("{:.0} puzzles/s; {seconds:.0} s in all", f64::from(seeds) / seconds), String::new())
}
