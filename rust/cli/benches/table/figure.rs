//! The figures of a row, and what several runs of it come to.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

/// The heading of our speed as a multiple of a peer's.
pub const TIMES: &str = "Times as fast";

/// Each column's heading, and its one figure. Rows with the same headings make a table.
pub type Cells = Vec<(String, Figure)>;

/// `cells!["Moves" => moves]`
macro_rules! cells {
    ($($heading:expr => $figure:expr),* $(,)?) => {
        vec![$(($heading.to_string(), $crate::figure::Figure::from($figure))),*]
    };
}
pub(crate) use cells;

#[derive(Clone, Serialize, Deserialize)]
pub struct Figure {
    pub text: String,
    /// What runs are ordered by. It is 0 for words.
    pub value: f64,
}

impl<T: Display> From<T> for Figure {
    fn from(shown: T) -> Self {
        let text = shown.to_string();
        let value = text.split(' ').next().and_then(|number| number.parse().ok());
        Self { value: value.unwrap_or(0.0), text }
    }
}

/// Seconds, to two or three figures in a unit that suits.
pub fn duration(seconds: f64) -> Figure {
    let (value, unit) = match seconds {
        ..1e-3 => (seconds * 1e6, "µs"),
        ..1.0 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    Figure { text: format!("{} {unit}", rounded(value)), value: seconds }
}

fn rounded(value: f64) -> String {
    format!("{value:.*}", usize::from(value < 10.0))
}

/// Our seconds for a job beside a peer's, if that is installed.
pub fn beside(ours: f64, peer: &str, theirs: Option<f64>) -> Cells {
    let missing = || Figure::from("not installed");
    let times = |theirs: f64| Figure { text: rounded(theirs / ours), value: theirs / ours };
    cells![
        "Puzzlemill" => duration(ours),
        "Peer" => peer,
        "The peer's time" => theirs.map_or_else(missing, duration),
        TIMES => theirs.map_or_else(missing, times),
    ]
}

/// The median of each column over the runs, with the least and the most of the column that counts: the
/// comparison with a peer, or else the first.
pub fn summary(runs: &[Cells]) -> Cells {
    let key = runs[0].iter().position(|(heading, _)| heading == TIMES).unwrap_or(0);
    let mut summary = Cells::new();
    for (column, (heading, _)) in runs[0].iter().enumerate() {
        let mut figures = Vec::from_iter(runs.iter().map(|cells| cells[column].1.clone()));
        figures.sort_by(|a, b| a.value.total_cmp(&b.value));
        summary.push((heading.clone(), figures[figures.len() / 2].clone()));
        if column == key {
            let (least, most) = (figures[0].clone(), figures[figures.len() - 1].clone());
            summary.extend(cells!["Least" => least, "Most" => most]);
        }
    }
    summary
}
