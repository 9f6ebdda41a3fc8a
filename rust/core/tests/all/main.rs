//! The core, through its public API alone. One executable keeps linking quick.

mod campaigns;
mod drafts;
mod every_kind;
mod flood;
mod frozen;
mod hands;
mod hints;
mod history;
mod lab;
mod layers;
mod level_ids;
mod market;
mod outside_kind;
mod own_schedule;
mod pack_merges;
mod pack_text;
mod packs;
mod pipes;
mod progress;
mod ratings;
mod reading;
mod records;
mod refusals;
mod rulebook;
mod saves;
mod schedule;
mod settings;
mod sums;
mod sums_campaign;
mod sums_generator;
mod sums_worlds;
mod wrapped_kind;

use puzzlemill::{AnyKind, Cancel, Error, History, Level, Registry, Settings, Value};

fn kind(name: &str) -> AnyKind {
    Registry::standard().kind(name).unwrap()
}

/// Settings from words like `hard width=5`: a preset if any, then changes.
fn settings(kind_name: &str, words: &str) -> Settings {
    let mut settings = kind(kind_name).settings().unwrap();
    for word in words.split_whitespace() {
        match word.split_once('=') {
            Some((name, value)) => settings.set(name, Value::Text(value)).unwrap(),
            None => settings = settings.preset(word).unwrap(),
        }
    }
    settings
}

fn generate(settings: &Settings, seed: u64) -> Level {
    let made = settings.generate(seed, &Cancel::new());
    made.unwrap_or_else(|error| panic!("{}: {error}", settings.share_code(seed)))
}

fn play(history: &mut History, moves: &str) {
    for command in history.level().kind().read_moves(moves).unwrap() {
        history.execute(&command).unwrap();
    }
}

fn played(level: &Level, moves: &str) -> History {
    let mut history = History::new(level.clone());
    play(&mut history, moves);
    history
}

#[track_caller]
fn assert_fails<T>(result: Result<T, Error>, part: &str) {
    let message =
        result.err().unwrap_or_else(|| panic!("no error, where {part:?} was expected")).to_string();
    assert!(message.contains(part), "{message:?} lacks {part:?}");
}
