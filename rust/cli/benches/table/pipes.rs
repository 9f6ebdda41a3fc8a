//! Pipes beside Net, from Debian's sgt-puzzles.

use puzzlemill::{Budget, Cancel, History};

use crate::figure::{beside, duration};
use crate::measure::{our_process_seconds, process_seconds, settings, timed};
use crate::{Cells, Row, cells, row};

pub fn rows() -> Vec<Row> {
    let beside_net =
        [(8, 11, 5000), (25, 25, 400), (100, 100, 10)].map(|(width, height, boards)| {
            row(format!("pipes {width}x{height}: generate a board"), move || {
                race(width, height, boards)
            })
        });
    beside_net.into_iter().chain([row("pipes 256x256", largest)]).collect()
}

/// Ours makes ten times the boards, so that both run for a like time.
fn race(width: u32, height: u32, boards: u32) -> Cells {
    let size = format!("--set width={width} --set height={height}");
    let seconds = our_process_seconds(&format!(
        "generate pipes {size} --count {} --jobs 1 --format tatham",
        boards * 10
    ));
    // The process above has its own memory, so one board is made here for the gauge.
    settings("pipes", &format!("width={width} height={height}"))
        .generate(1, &Cancel::new())
        .unwrap();
    let peer = process_seconds("sgt-net", &format!("--generate {boards} {width}x{height}"));
    let each = |seconds: f64| seconds / f64::from(boards);
    beside(each(seconds) / 10.0, "sgt-net", peer.map(each))
}

fn largest() -> Cells {
    let (level, generating) =
        timed(|| settings("pipes", "width=256 height=256").generate(1, &Cancel::new()).unwrap());
    let (solution, solving) = timed(|| level.start().solve(&mut Budget::default()));
    let (hint, hinting) = timed(|| History::new(level).hint(&mut Budget::for_hint()));
    assert!(solution.is_optimal() && hint.command.is_some());
    cells!["Generate" => duration(generating), "Solve" => duration(solving), "Hint" => duration(hinting)]
}
