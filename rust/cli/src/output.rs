//! Standard output, and progress on a terminal.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

pub struct Output {
    stdout: BufWriter<StdoutLock<'static>>,
    is_terminal: bool,
    progress: ProgressBar,
    items: u64,
}

impl Output {
    pub fn new() -> Self {
        let is_terminal = io::stdout().is_terminal();
        Self {
            stdout: BufWriter::new(io::stdout().lock()),
            is_terminal,
            progress: ProgressBar::hidden(),
            items: 0,
        }
    }

    /// Shows progress on standard error, if that is a terminal, and gives the bar to advance.
    pub fn show_progress(&mut self, total: Option<u64>) -> ProgressBar {
        if io::stderr().is_terminal() {
            let template = match total {
                Some(_) => "{wide_bar} {human_pos}/{human_len} puzzles, {eta} left {msg}",
                None => "{spinner} {human_pos} done, {elapsed}",
            };
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            self.progress =
                total.map_or_else(ProgressBar::no_length, ProgressBar::new).with_style(style);
            self.progress.enable_steady_tick(Duration::from_millis(200));
        }
        self.progress.clone()
    }

    pub fn text(&mut self, text: &str) -> io::Result<()> {
        if self.is_terminal {
            self.progress.suspend(|| {
                self.stdout.write_all(text.as_bytes()).and_then(|()| self.stdout.flush())
            })
        } else {
            self.stdout.write_all(text.as_bytes())
        }
    }

    /// Writes `text`, after `divider` unless it is the first item.
    pub fn item(&mut self, divider: &str, text: &str) -> io::Result<()> {
        if self.items > 0 {
            self.text(divider)?;
        }
        self.items += 1;
        self.text(text)
    }

    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        self.text(&(serde_json::to_string(value)? + "\n"))
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.progress.finish_and_clear();
        self.stdout.flush()
    }
}
