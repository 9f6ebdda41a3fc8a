//! Clocks and gauges for the rows.

use std::process::{Command, Stdio};
use std::time::Instant;

use puzzlemill::{Registry, Settings, Value};

/// Settings from words like `hard width=5`: a preset if any, then changes.
pub fn settings(kind: &str, words: &str) -> Settings {
    let defaults = Registry::standard().kind(kind).unwrap().settings().unwrap();
    words.split_whitespace().fold(defaults, |mut settings, word| match word.split_once('=') {
        Some((name, value)) => settings.set(name, Value::Text(value)).map(|()| settings).unwrap(),
        None => settings.preset(word).unwrap(),
    })
}

/// A result, and the seconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().as_secs_f64())
}

/// The value that `percent` of the values do not exceed.
pub fn percentile(values: &[f64], percent: usize) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() * percent).div_ceil(100) - 1]
}

pub fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
    kilobytes.map_or("measured on Linux only".to_owned(), |kilobytes: f64| {
        format!("{:.0} MB", kilobytes / 1024.0)
    })
}

/// The seconds that a whole process takes, with its output thrown away. None if it cannot be run.
pub fn process_seconds(program: &str, arguments: &str) -> Option<f64> {
    // Debian keeps games outside root's PATH.
    [program.to_owned(), format!("/usr/games/{program}")].into_iter().find_map(|program| {
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).stdout(Stdio::null());
        let (status, seconds) = timed(|| command.status());
        status.is_ok_and(|status| status.success()).then_some(seconds)
    })
}

pub fn our_process_seconds(arguments: &str) -> f64 {
    process_seconds(env!("CARGO_BIN_EXE_puzzlemill"), arguments).expect("the command succeeds")
}
