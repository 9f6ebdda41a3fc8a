//! The waits that a player feels, for every kind and preset, and how they grow with the board.

use puzzlemill::*;

use crate::measure::{duration, percentile, settings, timed};
use crate::{Row, row};

/// For each kind: usual settings, what ten times their area is called, and the changes that give it.
const TEN_TIMES: [(&str, &str, &str, &str); 6] = [
    (
        "market",
        "medium min_win_chance=0 max_win_chance=1",
        "100 wishes",
        "min_animals=32 max_animals=32 min_wishes=2 max_wishes=4 max_reward=5",
    ),
    ("pipes", "hard", "25x35", "width=25 height=35"),
    ("hands", "width=6", "20x30", "width=20 height=30"),
    ("hands", "large", "30x30", "width=30 height=30"),
    ("flood", "hard", "38x44", "width=38 height=44"),
    ("sums", "medium", "10 rooms", "rooms=10"),
];

pub fn rows(kind: AnyKind) -> Vec<Row> {
    let name = kind.name();
    let presets = kind.settings().unwrap().schema().presets.iter();
    let presets = presets.map(|preset| {
        row(format!("{name} {}: generate; hint", preset.name), move || {
            waits(&kind.preset(preset.name).unwrap())
        })
    });
    let larger =
        TEN_TIMES.iter().filter(|(kind, ..)| *kind == name).map(|(_, usual, size, changes)| {
            row(
                format!("{name} at ten times the area, {size}: generate, solve, hint, rate"),
                move || {
                    let usual_times = medians(&settings(name, usual));
                    let times = medians(&settings(name, &format!("{usual} {changes}")));
                    (times, format!("at the usual area: {usual_times}"))
                },
            )
        });
    presets.chain(larger).collect()
}

/// Goes through 1,000 seeds, or stops at a whole hundred once generating has taken two seconds.
fn waits(settings: &Settings) -> (String, String) {
    let (mut generating, mut hinting, mut unknown) = (Vec::new(), Vec::new(), 0);
    for seed in 0..1000 {
        if seed % 100 == 0 && generating.iter().sum::<f64>() > 2.0 {
            break;
        }
        let (level, seconds) = timed(|| settings.generate(seed, &Cancel::new()).unwrap());
        generating.push(seconds);
        for history in if seed < 250 { mid_game(level, seed) } else { Vec::new() } {
            let (hint, seconds) = timed(|| history.hint(&mut Budget::for_hint()));
            hinting.push(seconds);
            unknown += u32::from(hint.status == HintStatus::Unknown);
        }
    }
    let spread = |times: &[f64]| {
        let [median, p99] = [50, 99].map(|percent| duration(percentile(times, percent)));
        format!("median {median}, p99 {p99}")
    };
    let (seeds, hints) = (generating.len(), hinting.len());
    let figures = format!(
        "{} ({seeds} seeds); {} ({unknown} of {hints} unknown)",
        spread(&generating),
        spread(&hinting)
    );
    (figures, String::new())
}

/// A position part of the way along a solution, and that after 1, 3 and 7 moves at random.
fn mid_game(level: Level, seed: u64) -> Vec<History> {
    let mut rng = Rng::new(seed);
    let solution = level.start().solve(&mut Budget::default());
    let mut history = History::new(level);
    for command in &solution.commands()[..rng.index(solution.commands().len())] {
        history.execute(command).unwrap();
    }
    let mut positions = vec![history.clone()];
    for moves in 1..=7 {
        let legal = history.position().legal_commands();
        let Some(command) = legal.get(rng.index(legal.len())) else { break };
        history.execute(command).unwrap();
        if history.is_solved() {
            break;
        }
        positions.extend([1, 3, 7].contains(&moves).then(|| history.clone()));
    }
    positions
}

/// The median time of each job over a few seeds, and how often the budget ended first.
fn medians(settings: &Settings) -> String {
    const SEEDS: usize = 5;
    let mut jobs: [Vec<(bool, f64)>; 4] = Default::default();
    for seed in 0..SEEDS as u64 {
        let (level, seconds) = timed(|| settings.generate(seed, &Cancel::new()).unwrap());
        let history = History::new(level.clone());
        jobs[0].push((true, seconds));
        jobs[1].push(timed(|| level.start().solve(&mut Budget::default()).is_solved()));
        jobs[2].push(timed(|| history.hint(&mut Budget::for_hint()).command.is_some()));
        jobs[3].push(timed(|| level.rate(None, &mut Budget::default()).is_ok()));
    }
    let median = |runs: Vec<(bool, f64)>| {
        let (answers, times): (Vec<bool>, Vec<f64>) = runs.into_iter().unzip();
        let time = duration(percentile(&times, 50));
        match answers.iter().filter(|&&was_answered| !was_answered).count() {
            0 => time,
            unknown => format!("{time} ({unknown} of {SEEDS} unknown)"),
        }
    };
    jobs.map(median).join(", ")
}
