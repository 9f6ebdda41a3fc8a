//! Standard output, and progress on a terminal.

use std::borrow::Cow;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

const UNWRITABLE: &str = "cannot write to standard output";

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

    pub fn text(&mut self, text: &str) -> Result<()> {
        let text = printable(text);
        let written = if self.is_terminal {
            self.progress.suspend(|| {
                self.stdout.write_all(text.as_bytes()).and_then(|()| self.stdout.flush())
            })
        } else {
            self.stdout.write_all(text.as_bytes())
        };
        written.context(UNWRITABLE)
    }

    /// Writes `text`, after `divider` unless it is the first item.
    pub fn item(&mut self, divider: &str, text: &str) -> Result<()> {
        if self.items > 0 {
            self.text(divider)?;
        }
        self.items += 1;
        self.text(text)
    }

    pub fn json(&mut self, value: &impl Serialize) -> Result<()> {
        self.text(&(serde_json::to_string(value)? + "\n"))
    }

    pub fn finish(mut self) -> Result<()> {
        self.progress.finish_and_clear();
        self.stdout.flush().context(UNWRITABLE)
    }
}

/// Writes a line to standard error. If that is closed or full, nobody is left to tell.
pub fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// Escapes what would steer a terminal or reorder a line. Inside a JSON string the escape means the
/// same character, so JSON loses nothing.
fn printable(text: &str) -> Cow<'_, str> {
    let steers = |c: char| {
        c.is_control() && !matches!(c, '\n' | '\t')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(steers) {
        return text.into();
    }
    let shown = |c| if steers(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    text.chars().map(shown).collect()
}
