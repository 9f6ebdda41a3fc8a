//! Hands beside the crate dlx-rs, a solver of exact covers by dancing links.

use puzzlemill::hands::{Candidates, Hands};
use puzzlemill::{Budget, Cancel, History, Pack, Rating, Settings};

use crate::figure::{beside, duration};
use crate::measure::{settings, timed};
use crate::{Cells, Row, cells, row};

pub fn rows() -> Vec<Row> {
    let million =
        Row { is_slow: true, ..row("hands 120 cards: mine a million", || mine(1_000_000)) };
    let bands = (0..Rating::BANDS)
        .map(|band| Row { is_slow: true, ..row("hands: reasons by band", move || reasons(band)) });
    let rows = [
        row("hands 120 cards: uniqueness check", check),
        row("hands 120 cards: generate and rate", || mine(5000)),
        row("hands daily, mini", || dailies("mini")),
        row("hands daily, huge", || dailies("huge")),
        million,
    ];
    rows.into_iter().chain(bands).collect()
}

/// Both start from the same list of candidates, and build their own tables from it.
fn check() -> Cells {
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
    let each = |seconds| seconds / boards.len() as f64;
    beside(each(ours), "dlx-rs", Some(each(peer)))
}

fn mine(seeds: u32) -> Cells {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let settings = settings("hands", "huge");
    let (_, seconds) = timed(|| {
        pool.install(|| Pack::mine(&settings, 1..=seeds.into(), 10, &Cancel::new(), || ()).unwrap())
    });
    cells!["Puzzles a second" => (f64::from(seeds) / seconds).round(), "In all" => duration(seconds)]
}

fn in_band(size: &str, band: usize) -> Settings {
    let [low, high] = [band, band + 1].map(|edge| edge as f64 / Rating::BANDS as f64);
    settings(
        "hands",
        &format!("{size} min_difficulty={} max_difficulty={}", low + 0.001, high - 0.001),
    )
}

/// The time for each band, from the easiest.
fn dailies(size: &str) -> Cells {
    const DAYS: u64 = 5;
    let day = |band| {
        let settings = in_band(size, band);
        let (_, seconds) = timed(|| {
            for seed in 0..24 * DAYS {
                let level = settings.generate(seed, &Cancel::new()).unwrap();
                let rating = level.rate(Some(&settings), &mut Budget::default()).unwrap();
                assert_eq!(Rating::band_of(rating.difficulty), band);
            }
        });
        (format!("Band {band}"), duration(seconds / DAYS as f64))
    };
    (0..Rating::BANDS).map(day).collect()
}

/// How many hints of each sort a 6x10 board takes, on average.
fn reasons(band: usize) -> Cells {
    const BOARDS: u64 = 200;
    let settings = in_band("", band);
    let mut codes = Vec::new();
    for seed in 0..BOARDS {
        let mut history = History::new(settings.generate(seed, &Cancel::new()).unwrap());
        while !history.is_solved() {
            let hint = history.hint(&mut Budget::for_hint());
            codes.push(hint.reason.code());
            assert!(history.follow(&hint));
        }
    }
    let mut cells = cells!["Band" => band];
    for code in ["only_hand", "together", "takes_partner", "walls_off", "what_if", "deep_what_if"] {
        let count = codes.iter().filter(|&&other| other == code).count();
        cells.push((code.to_owned(), format!("{:.1}", count as f64 / BOARDS as f64).into()));
    }
    cells
}
