//! A record of what a command did, turn by turn.

use super::program::{Program, Rule, Segment};
use super::scene::Shape;
use crate::basics::bits::ones;
use crate::kinds::rulebook::game::{Commands, Intent, ObjectId};
use crate::kinds::rulebook::limits;

/// Cells are given by their numbers. Playing the changes in order leads to the board after the command.
#[derive(Debug)]
pub enum Happening {
    Turn,
    /// A rule changed something, or gave a command, in a match that covers this cell.
    Fired {
        line: usize,
        at: usize,
    },
    Appeared {
        object: ObjectId,
        at: usize,
    },
    Vanished {
        object: ObjectId,
        at: usize,
    },
    Moved {
        object: ObjectId,
        from: usize,
        to: usize,
        intent: Intent,
    },
    /// It was blocked, or its intent was `action`.
    Stayed {
        object: ObjectId,
        at: usize,
        intent: Intent,
    },
    Commands {
        commands: Commands,
        message: String,
    },
    Checkpoint,
}

pub(super) struct Trace {
    happenings: Vec<Happening>,
    /// The objects before the command, and after the changes recorded so far.
    first: Vec<u64>,
    last: Vec<u64>,
    /// Where the turn in hand begins among the happenings.
    turn: usize,
    /// How many of them are firings, which have an allowance of their own.
    firings: usize,
    has_overflowed: bool,
}

impl Trace {
    pub fn new(objects: &[u64]) -> Self {
        let (first, last) = (objects.to_vec(), objects.to_vec());
        Self { happenings: Vec::new(), first, last, turn: 0, firings: 0, has_overflowed: false }
    }

    pub fn add(&mut self, happening: Happening) {
        let is_rare = matches!(
            happening,
            Happening::Turn | Happening::Commands { .. } | Happening::Checkpoint
        );
        if is_rare || self.happenings.len() < limits::EVENTS + self.firings {
            self.happenings.push(happening);
        } else {
            self.has_overflowed = true;
        }
    }

    pub fn begin_turn(&mut self) {
        self.turn = self.happenings.len();
        self.add(Happening::Turn);
    }

    pub fn fired(
        &mut self,
        shape: Shape,
        rule: &Rule,
        segment: &Segment,
        position: usize,
        changes: bool,
    ) {
        if (changes || rule.facts.commands != Commands::NONE) && self.firings < limits::EVENTS {
            for nth in 0..segment.length {
                let offset = (nth as isize - segment.lead as isize) * shape.stride(rule.direction);
                self.happenings.push(Happening::Fired {
                    line: rule.facts.line,
                    at: position.wrapping_add_signed(offset),
                });
            }
            self.firings += segment.length;
        }
    }

    /// Records how `objects` differ from those last recorded.
    pub fn catch_up(&mut self, program: &Program, objects: &[u64]) {
        if !self.has_overflowed {
            differences(program, &self.last.clone(), objects, |happening| self.add(happening));
        }
        self.skip_to(objects);
    }

    /// Takes `objects` as recorded, since the moves that led to them are.
    pub fn skip_to(&mut self, objects: &[u64]) {
        self.last.copy_from_slice(objects);
    }

    pub fn forget_turn(&mut self, objects: &[u64]) {
        let forgotten = self.happenings.drain(self.turn..);
        self.firings -= forgotten.filter(|it| matches!(it, Happening::Fired { .. })).count();
        self.skip_to(objects);
    }

    pub fn forget_changes(&mut self, objects: &[u64]) {
        let mut turn = self.happenings.split_off(self.turn);
        turn.retain(|it| {
            matches!(it, Happening::Turn | Happening::Fired { .. } | Happening::Stayed { .. })
        });
        self.happenings.extend(turn);
        self.skip_to(objects);
    }

    /// If there were too many changes, only their sum is told, at the end.
    pub fn finish(mut self, program: &Program, objects: &[u64]) -> Vec<Happening> {
        if self.has_overflowed {
            self.happenings.retain(|it| {
                !matches!(
                    it,
                    Happening::Appeared { .. }
                        | Happening::Vanished { .. }
                        | Happening::Moved { .. }
                )
            });
            differences(program, &self.first, objects, |happening| self.happenings.push(happening));
        }
        self.happenings
    }
}

/// All that vanished, and then all that appeared.
fn differences(program: &Program, before: &[u64], after: &[u64], mut take: impl FnMut(Happening)) {
    let words = program.shape.words;
    for has_appeared in [false, true] {
        for (index, (&before, &after)) in before.iter().zip(after).enumerate() {
            for bit in ones(if has_appeared { after & !before } else { before & !after }) {
                let (object, at) = (program.changing[index / words], index % words * 64 + bit);
                take(if has_appeared {
                    Happening::Appeared { object, at }
                } else {
                    Happening::Vanished { object, at }
                });
            }
        }
    }
}
