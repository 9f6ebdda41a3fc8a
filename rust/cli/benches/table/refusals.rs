//! How long a designer waits to hear that settings cannot be met, at the usual size and ten times that.

use puzzlemill::{AnyKind, Cancel, Value};

use crate::figure::duration;
use crate::measure::{settings, timed};
use crate::{Cells, Row, cells, row};

const REFUSED: [(&str, &str); 6] = [
    ("flood", "width=3 height=3 colors=10"),
    ("flood", "hard colors=10"),
    ("flood", "hard max_winning_share=0"),
    ("flood", "hard max_winning_share=0 width=38 height=44"),
    ("sums", "min_moves=60 max_moves=100"),
    ("sums", "min_moves=60 max_moves=100 rooms=10"),
];

pub fn rows(kind: AnyKind) -> Vec<Row> {
    let own = REFUSED.iter().filter(|(name, _)| *name == kind.name());
    own.map(|(name, words)| row(format!("{name} refusal: {words}"), || waits(name, words)))
        .collect()
}

/// The peer is the first generator, which searches for longer.
fn waits(kind: &str, words: &str) -> Cells {
    let newest = settings(kind, words);
    let first = newest.kind().settings_of_version(1).unwrap();
    let values = newest.values().map(|(setting, value)| (setting.name, value));
    let shared: Vec<(&str, Value<'_>)> =
        values.filter(|(name, _)| first.get(name).is_ok()).collect();
    let first = first.with(&shared).unwrap();
    let [newest, first] = [newest, first].map(|settings| {
        let (made, seconds) = timed(|| settings.generate(1, &Cancel::new()));
        if made.is_ok() { "not refused".into() } else { duration(seconds) }
    });
    cells!["Refused after" => newest, "By generator 1" => first]
}
