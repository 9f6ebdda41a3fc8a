//! The waits that a player feels, for every kind and preset, and how they grow with the board.

use puzzlemill::*;

use crate::figure::duration;
use crate::measure::{percentile, settings, timed};
use crate::{Cells, Row, cells, row};

/// A kind's usual settings, and the changes that give ten times their area.
struct Growth {
    kind: &'static str,
    usual: (&'static str, &'static str),
    larger: (&'static str, &'static str),
}

/// Each size is a name and its settings.
const TEN_TIMES: [Growth; 6] = [
    Growth {
        kind: "market",
        usual: ("10 wishes", "medium min_win_chance=0 max_win_chance=1"),
        larger: (
            "100 wishes",
            "min_animals=32 max_animals=32 min_wishes=2 max_wishes=4 max_reward=5",
        ),
    },
    Growth { kind: "pipes", usual: ("8x11", "hard"), larger: ("25x35", "width=25 height=35") },
    Growth { kind: "hands", usual: ("6x10", "width=6"), larger: ("20x30", "width=20 height=30") },
    Growth { kind: "hands", usual: ("90 cards", "large"), larger: ("30x30", "width=30 height=30") },
    Growth { kind: "flood", usual: ("12x14", "hard"), larger: ("38x44", "width=38 height=44") },
    Growth { kind: "sums", usual: ("1 room", "medium"), larger: ("10 rooms", "rooms=10") },
];

pub fn rows(kind: AnyKind) -> Vec<Row> {
    let name = kind.name();
    let mut rows = Vec::new();
    for preset in kind.settings().map_or(&[][..], |settings| settings.schema().presets) {
        let settings = kind.preset(preset.name).unwrap();
        rows.push(row(format!("{name} {}", preset.name), move || waits(&settings)));
    }
    for Growth { usual, larger, .. } in TEN_TIMES.iter().filter(|growth| growth.kind == name) {
        for (size, changes) in [(usual.0, ""), *larger] {
            let settings = settings(name, &format!("{} {changes}", usual.1));
            rows.push(row(format!("{name} by size: {size}"), move || medians(&settings)));
        }
    }
    rows
}

/// Goes through 1,000 seeds, or stops at a whole hundred once generating has taken two seconds.
fn waits(settings: &Settings) -> Cells {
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
    cells![
        "Generate, median" => duration(percentile(&generating, 50)),
        "Generate, p99" => duration(percentile(&generating, 99)),
        "Seeds" => generating.len(),
        "Hint, median" => duration(percentile(&hinting, 50)),
        "Hint, p99" => duration(percentile(&hinting, 99)),
        "Hints" => hinting.len(),
        "Unknown" => unknown,
    ]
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
fn medians(settings: &Settings) -> Cells {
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
    let unknown = jobs.iter().flatten().filter(|(was_answered, _)| !was_answered).count();
    let [generate, solve, hint, rate] = jobs.map(|runs| {
        let times: Vec<f64> = runs.into_iter().map(|(_, seconds)| seconds).collect();
        duration(percentile(&times, 50))
    });
    cells!["Generate" => generate, "Solve" => solve, "Hint" => hint, "Rate" => rate, "Unknown" => unknown]
}
