//! Undo, redo, restart and bookmarks for any kind, with no inverse moves.
//!
//! Steps form a tree whose root is the start. Some keep a copy of their position, and any other
//! position is replayed from the nearest copy above it.

mod back_out;
mod bookmarks;
mod carry;
mod plan;
mod prune;
mod save;
mod score;
mod steps;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::basics::{Data, Reason, reason};
use crate::model::erased::AnyCommand;
use crate::model::{HintStatus, Level, Position};
pub use score::{Score, StarCap};
use steps::Steps;

/// The commands between two copies of a position, in a short history.
const COPY_GAP: usize = 24;
/// The gap grows by one for each so many commands, or a long game on a large board would fill memory.
const GAP_GROWTH: usize = 256;

/// The index of a step. The root is 0.
type StepId = usize;

#[derive(Clone)]
struct Step {
    parent: StepId,
    /// What was played. The root and restarts have nothing.
    commands: Vec<AnyCommand>,
    moves: u32,
    /// The step that a restart from here returns to.
    checkpoint: StepId,
    /// Whether it goes on with a group that a checkpoint cut in two, so that one undo takes back both.
    is_joined: bool,
    copy: Option<Arc<Position>>,
    /// The commands since the nearest copy.
    replay: usize,
}

impl Step {
    /// What it adds to the history's length.
    fn length(&self) -> usize {
        self.commands.len().max(1)
    }
}

/// What an accepted command did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// The command in its standard form.
    pub command: Data,
    /// What happened, in order.
    pub events: Vec<Data>,
    /// Whether it joined the undo step before it.
    pub merged: bool,
}

/// One level being played.
///
/// ```
/// use puzzlemill::{History, Registry};
///
/// let market = Registry::standard().kind("market")?;
/// let mut history = History::new(market.read_one("queue: red\nanimal: red")?);
/// history.execute(&market.read_moves("0")?[0]).unwrap();
/// assert!(history.is_solved());
/// assert!(history.restart() && history.undo() && history.is_solved());
/// # Ok::<(), puzzlemill::Error>(())
/// ```
#[derive(Clone)]
pub struct History {
    level: Level,
    steps: Steps,
    current: StepId,
    position: Position,
    /// The steps that redo would enter, the next one last.
    undone: Vec<StepId>,
    bookmarks: Arc<BTreeMap<String, StepId>>,
    /// The position before the current step, while more commands may still join that step.
    open: Option<Position>,
    /// The step at which the open group began.
    group_start: Option<StepId>,
    plan: plan::SharedPlan,
    /// The commands and restarts in `steps`, with those that can no longer be reached.
    length: usize,
    solution_shown: bool,
    hints: u32,
}

impl History {
    /// Starts `level`.
    pub fn new(level: Level) -> Self {
        let position = level.start().clone();
        let copy = Some(Arc::new(position.clone()));
        let root = Step {
            parent: 0,
            commands: Vec::new(),
            moves: 0,
            checkpoint: 0,
            is_joined: false,
            copy,
            replay: 0,
        };
        let mut steps = Steps::default();
        steps.push(root);
        let (undone, bookmarks) = Default::default();
        Self {
            level,
            steps,
            current: 0,
            position,
            undone,
            bookmarks,
            open: None,
            group_start: None,
            plan: plan::SharedPlan::default(),
            length: 0,
            solution_shown: false,
            hints: 0,
        }
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether the player has won.
    pub fn is_solved(&self) -> bool {
        self.position.is_solved()
    }

    /// The moves that led here. Undo, restart and refunds take moves back.
    pub fn moves(&self) -> u32 {
        self.steps[self.current].moves
    }

    /// Whether only an undo leads on: no command is legal, or `hint`, the status of a hint for this
    /// position, says that it is lost. It does not search.
    pub fn needs_undo(&self, hint: Option<HintStatus>) -> bool {
        self.has_undo() && (hint == Some(HintStatus::Lost) || self.position.is_stuck())
    }

    /// Plays a command. A refusal changes nothing.
    ///
    /// The command joins the current undo step if the kind merges the two or a group is open. A step
    /// that ends where it began is dropped, which refunds its moves. A history at
    /// [`HISTORY_LENGTH`](crate::limits::HISTORY_LENGTH) refuses every command with `history_full`, until
    /// some are undone.
    pub fn execute(&mut self, command: &Data) -> Result<Outcome, Reason> {
        let kind = self.level.kind().0;
        let command = kind.parse_command(command)?;
        if self.is_full() {
            return Err(reason::HISTORY_FULL.into());
        }
        let previous = self.steps[self.current].commands.last().filter(|_| self.open.is_some());
        let extends_step = previous
            .is_some_and(|previous| self.group_start.is_some() || kind.merges(previous, &command));
        let merged = extends_step || self.is_within_group();
        let mut events = Vec::new();
        self.play(&command, extends_step, Some(&mut events))?;
        self.keep_within_limit();
        Ok(Outcome { command: kind.command_data(&command), events, merged })
    }

    /// Makes one undo step of the commands from now until [`end_group`](Self::end_group), as for a drag.
    pub fn begin_group(&mut self) {
        self.close_step();
        self.group_start = Some(self.current);
    }

    /// Ends a group. So does anything else that is not a command.
    pub fn end_group(&mut self) {
        self.close_step();
    }

    /// Whether there is a step to undo.
    pub fn has_undo(&self) -> bool {
        self.current != 0
    }

    /// Whether there is a step to redo.
    pub fn has_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back one step, if there is one.
    pub fn undo(&mut self) -> bool {
        let possible = self.has_undo();
        if possible {
            let mut step = self.current;
            while self.is_undone_with_parent(step) {
                self.undone.push(step);
                step = self.steps[step].parent;
            }
            self.undone.push(step);
            self.go_to(self.steps[step].parent);
        }
        possible
    }

    /// Plays again the step that was last undone, if there is one.
    pub fn redo(&mut self) -> bool {
        let Some(mut step) = self.undone.pop() else { return false };
        while let Some(&next) = self.undone.last().filter(|&&next| self.is_undone_with_parent(next))
        {
            step = next;
            self.undone.pop();
        }
        self.go_to(step);
        true
    }

    /// Whether a restart would change the position or the moves.
    pub fn can_restart(&self) -> bool {
        self.steps[self.current].checkpoint != self.current
    }

    /// Returns to the last checkpoint, or else the start, as a step that can be undone. A full history
    /// has no room for that step, and undoes that far instead.
    pub fn restart(&mut self) -> bool {
        let possible = self.can_restart();
        if possible && self.is_full() {
            let mut checkpoint = self.steps[self.current].checkpoint;
            while checkpoint != 0 && self.steps[checkpoint].commands.is_empty() {
                checkpoint = self.steps[self.steps[checkpoint].parent].checkpoint;
            }
            self.travel_to(checkpoint);
        } else if possible {
            self.add_restart();
            self.keep_within_limit();
        }
        possible
    }

    /// Whether a group is open, and has played something.
    fn is_within_group(&self) -> bool {
        self.group_start.is_some_and(|start| start != self.current)
    }

    /// Time that passed after a step was closed, by an undo or a checkpoint, still belongs to that step. So
    /// does the rest of a group.
    fn is_undone_with_parent(&self, step: StepId) -> bool {
        let Step { parent, commands, is_joined, .. } = &self.steps[step];
        let is_passive = || commands.iter().all(|it| self.level.kind().0.is_passive(it));
        *parent != 0 && !commands.is_empty() && (*is_joined || is_passive())
    }

    /// The last step that redo reaches.
    fn end(&self) -> StepId {
        self.undone.first().copied().unwrap_or(self.current)
    }

    fn travel_to(&mut self, target: StepId) {
        let line: Vec<StepId> = self.line_back_from(self.end()).collect();
        let ahead = line.iter().position(|&step| step == target).unwrap_or(0);
        self.undone = line[..ahead].to_vec();
        self.go_to(target);
    }

    fn add_restart(&mut self) {
        let id = self.steps[self.current].checkpoint;
        let checkpoint = &self.steps[id];
        let copy = checkpoint.copy.clone().unwrap_or_else(|| Arc::new(self.position_at(id)));
        self.steps.push(Step {
            parent: self.current,
            commands: Vec::new(),
            moves: checkpoint.moves,
            checkpoint: self.steps.len(),
            is_joined: false,
            copy: Some(copy),
            replay: 0,
        });
        self.length += 1;
        self.undone.clear();
        self.go_to(self.steps.len() - 1);
    }

    fn play(
        &mut self,
        command: &AnyCommand,
        extends_step: bool,
        events: Option<&mut Vec<Data>>,
    ) -> Result<(), Reason> {
        let before = (!extends_step).then(|| self.position.clone());
        let is_checkpoint = self.position.0.apply(command, events)?;
        if let Some(before) = before {
            if before == self.position {
                return Ok(());
            }
            let parent = &self.steps[self.current];
            let replay = if parent.copy.is_some() { 0 } else { parent.replay };
            self.steps.push(Step {
                parent: self.current,
                commands: Vec::new(),
                is_joined: self.is_within_group(),
                copy: None,
                replay,
                ..*parent
            });
            self.current = self.steps.len() - 1;
            self.undone.clear();
            self.open = Some(before);
        } else if self.open.as_ref() == Some(&self.position) {
            // An open step is the newest and has no bookmark, so nothing else refers to it.
            self.current = self.steps[self.current].parent;
            self.length -= self.steps.pop().length();
            self.open = None;
            return Ok(());
        }

        let step = self.steps.newest_mut();
        let cost = self.level.kind().cost_after(step.commands.last(), command);
        step.moves = step.moves.saturating_add(cost);
        step.commands.push(command.clone());
        step.replay += 1;
        self.length += 1;
        let is_due = step.replay >= COPY_GAP + self.length / GAP_GROWTH;
        step.copy = is_due.then(|| Arc::new(self.position.clone()));
        if is_checkpoint {
            step.checkpoint = self.current;
            // Later commands of a group must not move the place that a restart returns to.
            self.open = None;
        }
        Ok(())
    }

    fn close_step(&mut self) {
        self.open = None;
        self.group_start = None;
    }

    fn go_to(&mut self, step: StepId) {
        self.close_step();
        self.position = self.position_at(step);
        self.current = step;
    }

    /// `step`, its parent, and so on to the root.
    fn line_back_from(&self, step: StepId) -> impl Iterator<Item = StepId> {
        std::iter::successors(Some(step), |&step| (step != 0).then(|| self.steps[step].parent))
    }

    fn position_at(&self, step: StepId) -> Position {
        let mut to_replay = Vec::new();
        let mut step = &self.steps[step];
        let mut position = loop {
            match &step.copy {
                Some(copy) => break Position::clone(copy),
                None => to_replay.push(step),
            }
            step = &self.steps[step.parent];
        };
        for command in to_replay.iter().rev().flat_map(|step| &step.commands) {
            position.0.apply(command, None).expect("the rules accepted this command here before");
        }
        position
    }
}
