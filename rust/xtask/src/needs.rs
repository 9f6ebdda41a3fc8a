//! Naming all that a task lacks, before it starts.

use anyhow::{Result, ensure};

/// Advice on each thing that has to be installed or set.
#[derive(Default)]
pub struct Needs(Vec<String>);

impl Needs {
    pub fn unless(&mut self, is_met: bool, advice: impl Into<String>) {
        let advice = advice.into();
        if !is_met && !self.0.contains(&advice) {
            self.0.push(advice);
        }
    }

    pub fn program(&mut self, name: &str, how: &str) {
        self.unless(which::which(name).is_ok(), format!("{name}: {how}"));
    }

    pub fn check(self) -> Result<()> {
        ensure!(self.0.is_empty(), "this needs:\n- {}", self.0.join("\n- "));
        Ok(())
    }
}
