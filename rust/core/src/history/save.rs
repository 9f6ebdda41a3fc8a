//! A whole history as JSON: the level itself, every step that can still be reached, and the bookmarks.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{History, StepId};
use crate::text::{self, Token};
use crate::{Data, Error, Flaw, Level, Registry};

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a saved history")]
struct Saved<L> {
    version: u32,
    level: L,
    /// Numbered from 1, since 0 is the start.
    steps: Vec<SavedStep>,
    current: StepId,
    /// The last step that redo reaches.
    end: StepId,
    /// Whether the next command may still merge into the current step.
    open: bool,
    bookmarks: BTreeMap<String, StepId>,
}

#[derive(Serialize, Deserialize)]
struct SavedStep {
    parent: StepId,
    /// None for a restart.
    commands: Vec<Data>,
}

impl History {
    /// The version of the JSON form.
    pub const FORMAT_VERSION: u32 = 1;

    /// The whole history as one line of JSON.
    pub fn to_json(&self) -> String {
        let end = self.undone.first().copied().unwrap_or(self.current);
        let mut is_kept = vec![false; self.steps.len()];
        for &tip in self.bookmarks.values().chain([&end]) {
            self.line_back_from(tip).for_each(|step| is_kept[step] = true);
        }
        let kind = self.level.kind().0;
        let mut numbers = vec![0; self.steps.len()];
        let mut steps = Vec::new();
        for (id, step) in self.steps.iter().enumerate().skip(1).filter(|&(id, _)| is_kept[id]) {
            let commands = step.commands.iter().map(|command| kind.command_data(command)).collect();
            steps.push(SavedStep { parent: numbers[step.parent], commands });
            numbers[id] = steps.len();
        }
        let saved = Saved {
            version: Self::FORMAT_VERSION,
            level: &self.level,
            steps,
            current: numbers[self.current],
            end: numbers[end],
            open: self.open.is_some() && !self.grouping,
            bookmarks: self
                .bookmarks
                .iter()
                .map(|(name, &step)| (name.clone(), numbers[step]))
                .collect(),
        };
        serde_json::to_string(&saved).expect("data always has a JSON form")
    }

    /// Reads what [`to_json`](Self::to_json) wrote, and checks it by playing every step again.
    pub fn from_json(registry: &Registry, json: &str) -> Result<Self, Error> {
        let json = text::clean_json(json);
        let json = Token::whole(&json);
        json.check_version("save", Self::FORMAT_VERSION)?;
        let saved: Saved<&RawValue> = json.json()?;
        let mut history =
            Self::new(Level::from_json(json.part(saved.level.get()), |name| registry.kind(name))?);
        let damaged = |problem: String| Flaw::new(format!("the save is damaged: {problem}"));
        for (step, number) in saved.steps.iter().zip(1..) {
            history
                .replay(step, number)
                .map_err(|problem| damaged(format!("step {number} {problem}")))?;
        }

        let last = saved.steps.len();
        if let Some(step) = saved.bookmarks.values().chain([&saved.end]).find(|&&step| step > last)
        {
            return Err(damaged(format!("it refers to step {step} of {last}")).into());
        }
        let line: Vec<StepId> = history.line_back_from(saved.end).collect();
        let ahead = line.iter().position(|&step| step == saved.current);
        history.undone = line
            [..ahead.ok_or_else(|| damaged("its current step is not on its line".into()))?]
            .to_vec();
        history.bookmarks = saved.bookmarks;
        let is_bookmarked = history.bookmarks.values().any(|&step| step == last);
        if !(saved.open && saved.current == last && !is_bookmarked) {
            history.go_to(saved.current);
        }
        Ok(history)
    }

    fn replay(&mut self, step: &SavedStep, number: StepId) -> Result<(), String> {
        if step.parent >= number {
            return Err("follows a step that comes after it".to_owned());
        }
        if step.parent != self.current {
            self.go_to(step.parent);
        }
        self.close_step();
        if step.commands.is_empty() {
            self.restart();
        }
        for command in &step.commands {
            let merged = self.open.is_some();
            let command = self.level.kind().0.parse_command(command);
            let played = command.and_then(|command| self.play(&command, merged, None));
            played.map_err(|reason| format!("is refused: {reason}"))?;
        }
        if self.steps.len() == number + 1 {
            Ok(())
        } else {
            Err("is not one step of play".to_owned())
        }
    }
}
