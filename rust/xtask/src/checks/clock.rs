//! How long each step of a run takes.

use std::sync::Mutex;
use std::time::Instant;

use anyhow::Result;

use crate::process::announce;

pub struct Clock {
    start: Instant,
    lines: Mutex<Vec<String>>,
}

impl Clock {
    /// Runs steps, and lists their times at the end, even after a failure.
    pub fn report(steps: impl FnOnce(&Self) -> Result<()>) -> Result<()> {
        let clock = Self { start: Instant::now(), lines: Mutex::default() };
        let result = steps(&clock);
        let mut lines = clock.lines.into_inner()?;
        lines.sort();
        announce(&format!("{} s in all, with steps side by side", clock.start.elapsed().as_secs()));
        eprintln!("Start  Seconds\n{}", lines.join("\n"));
        result
    }

    pub fn time<T>(&self, step: &str, job: impl FnOnce() -> Result<T>) -> Result<T> {
        announce(step);
        let start = self.start.elapsed().as_secs();
        let result = job();
        let seconds = self.start.elapsed().as_secs() - start;
        let outcome = if result.is_ok() { "" } else { " (failed)" };
        announce(&format!("{step}: {seconds} s{outcome}"));
        let mut lines = self.lines.lock().expect("no step runs under the lock");
        lines.push(format!("{start:5}  {seconds:7}  {step}{outcome}"));
        result
    }
}
