//! A whole history as JSON: the level itself, every step that can still be reached, and the bookmarks.

use std::collections::BTreeMap;
use std::fmt;
use std::num::NonZeroU32;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::{History, StepId};
use crate::basics::text::{self, Token};
use crate::basics::{Data, Error, Flaw, limits};
use crate::model::{Level, Position, Registry};

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a saved history")]
struct Saved<L, S> {
    version: u32,
    level: L,
    /// Numbered from 1, since 0 is the start.
    steps: S,
    current: StepId,
    /// The last step that redo reaches.
    end: StepId,
    /// Whether the next command may still merge into the current step.
    open: bool,
    bookmarks: BTreeMap<String, StepId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    solution_shown: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<NonZeroU32>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a step")]
struct SavedStep<C> {
    parent: StepId,
    /// None for a restart.
    commands: C,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    joined: bool,
}

type ReadStep<'a> = SavedStep<Limited<&'a RawValue>>;

/// A list that is refused as soon as it is longer than a history can be.
struct Limited<T>(Vec<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Limited<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Limited<T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element()? {
            if self.0.len() == limits::HISTORY_LENGTH {
                return Err(de::Error::custom(too_many(limits::HISTORY_LENGTH, "commands")));
            }
            self.0.push(item);
        }
        Ok(self)
    }
}

fn too_many(limit: usize, things: &str) -> String {
    format!("the save holds more than the limit of {limit} {things}")
}

impl<L> Saved<L, Limited<ReadStep<'_>>> {
    fn check_limits(&self) -> Result<(), String> {
        let steps = &self.steps.0;
        let length = steps.iter().map(|step| step.commands.0.len().max(1)).sum();
        let parents: FxHashSet<StepId> = steps.iter().map(|step| step.parent).collect();
        let lines = (1..=steps.len()).filter(|step| !parents.contains(step)).count();
        let longest_name = self.bookmarks.keys().map(String::len).max().unwrap_or(0);
        let counts = [
            (length, limits::HISTORY_LENGTH, "commands"),
            (self.bookmarks.len(), limits::BOOKMARKS, "bookmarks"),
            (lines, limits::BOOKMARKS + 1, "lines of play"),
            (longest_name, limits::BOOKMARK_BYTES, "bytes in a bookmark's name"),
        ];
        let over = counts.into_iter().find(|(count, limit, _)| count > limit);
        over.map_or(Ok(()), |(_, limit, things)| Err(too_many(limit, things)))
    }
}

impl History {
    /// The newest version of the JSON form. A history is written in the oldest that holds its commands.
    pub const FORMAT_VERSION: u32 = 2;

    /// The whole history as one line of JSON.
    pub fn to_json(&self) -> String {
        let end = self.end();
        let is_kept = self.reachable(end);
        let kind = self.level.kind().0;
        let mut numbers = vec![0; self.steps.len()];
        let (mut steps, mut version) = (Vec::new(), 1);
        for (id, step) in self.steps.iter().enumerate().skip(1).filter(|&(id, _)| is_kept[id]) {
            let commands: Vec<Data> =
                step.commands.iter().map(|command| kind.command_data(command)).collect();
            for command in step.commands.iter() {
                version = version.max(kind.history_version(command));
            }
            steps.push(SavedStep {
                parent: numbers[step.parent],
                commands,
                joined: step.is_joined,
            });
            numbers[id] = steps.len();
        }
        let saved = Saved {
            version,
            level: &self.level,
            steps,
            current: numbers[self.current],
            end: numbers[end],
            open: self.open.is_some() && self.group_start.is_none(),
            bookmarks: self
                .bookmarks
                .iter()
                .map(|(name, &step)| (name.clone(), numbers[step]))
                .collect(),
            solution_shown: self.solution_shown,
            hints: NonZeroU32::new(self.hints),
        };
        serde_json::to_string(&saved).expect("data always has a JSON form")
    }

    /// Reads what [`to_json`](Self::to_json) wrote, and checks it by playing every step again.
    pub fn from_json(registry: &Registry, json: &str) -> Result<Self, Error> {
        text::check_file_size(json.len())?;
        let json = text::clean_json(json);
        let json = Token::whole(&json);
        json.check_version("save", Self::FORMAT_VERSION)?;
        let saved: Saved<&RawValue, Limited<ReadStep<'_>>> = json.json()?;
        saved.check_limits().map_err(|problem| json.flaw(problem))?;
        let mut history =
            Self::new(Level::from_json(json.part(saved.level.get()), |name| registry.kind(name))?);
        let damaged = |problem: String| Flaw::new(format!("the save is damaged: {problem}"));
        let mut tips = FxHashMap::default();
        for (step, number) in saved.steps.0.iter().zip(1..) {
            history
                .replay(step, number, &mut tips)
                .map_err(|problem| damaged(format!("step {number} {problem}")))?;
        }

        let last = saved.steps.0.len();
        if let Some(step) = saved.bookmarks.values().chain([&saved.end]).find(|&&step| step > last)
        {
            return Err(damaged(format!("it refers to step {step} of {last}")).into());
        }
        let line: Vec<StepId> = history.line_back_from(saved.end).collect();
        let ahead = line.iter().position(|&step| step == saved.current);
        history.undone = line
            [..ahead.ok_or_else(|| damaged("its current step is not on its line".into()))?]
            .to_vec();
        history.bookmarks = saved.bookmarks.into();
        history.solution_shown = saved.solution_shown;
        history.hints = saved.hints.map_or(0, NonZeroU32::get);
        let is_bookmarked = history.bookmarks.values().any(|&step| step == last);
        if !(saved.open && saved.current == last && !is_bookmarked) {
            history.go_to(saved.current);
        }
        Ok(history)
    }

    /// `tips` keeps the position at which each line was left, so that going back to one replays nothing.
    fn replay(
        &mut self,
        step: &ReadStep<'_>,
        number: StepId,
        tips: &mut FxHashMap<StepId, Position>,
    ) -> Result<(), String> {
        if step.parent >= number {
            return Err("follows a step that comes after it".to_owned());
        }
        if step.parent != self.current {
            let position =
                tips.remove(&step.parent).unwrap_or_else(|| self.position_at(step.parent));
            tips.insert(self.current, std::mem::replace(&mut self.position, position));
            self.current = step.parent;
        }
        self.close_step();
        if step.commands.0.is_empty() && self.can_restart() {
            self.add_restart();
        }
        for command in &step.commands.0 {
            let command: Data = Token::whole(command.get())
                .json()
                .map_err(|flaw| format!("cannot be read: {}", flaw.message))?;
            let merged = self.open.is_some();
            let command = self.level.kind().0.parse_command(&command);
            let played = command.and_then(|command| self.play(&command, merged, None));
            played.map_err(|reason| format!("is refused: {reason}"))?;
        }
        if self.steps.len() != number + 1 {
            return Err("is not one step of play".to_owned());
        }
        self.steps.newest_mut().is_joined = step.joined;
        Ok(())
    }
}
