//! Runs a list of rules: loops of groups, passes over a group, and one rule's matches.

mod listed;

use super::machine::{Engine, Stop};
use super::program::{Body, Gate, Group, List, Rule, RuleSet, Segment, Step};
use crate::basics::bits::ones;
use crate::kinds::rulebook::limits;

/// What trying a rule costs in steps, besides its tests.
const RULE_STEPS: u64 = 4;

impl<'p> Engine<'p> {
    /// `banned` has a bit for the number of each rigid group that must not run.
    pub(super) fn run_list<const N: usize>(
        &mut self,
        list: &'p List,
        banned: u32,
    ) -> Result<(), Stop> {
        let (mut next, mut returns, mut has_changed) = (0, 0, false);
        while let Some(step) = list.steps.get(next) {
            next += 1;
            match step {
                Step::Group(pass) => {
                    if pass.needs & !self.board.filled != 0
                        || self.idle.covers(pass, self.board.changed)
                    {
                        continue;
                    }
                    let group = &self.program.groups[pass.group];
                    if banned >> group.rigid_number & 1 != 0 {
                        continue;
                    } else if group.is_random {
                        has_changed |= self.run_random::<N>(group)?;
                        continue;
                    }
                    let asked = self.queue.asked;
                    if self.run_group::<N>(group, &list.gates[pass.gates.clone()])? {
                        has_changed = true;
                    } else if asked == self.queue.asked && group.drawing == 0 {
                        self.idle.note(pass, self.board.changed);
                    }
                }
                Step::LoopTo(start) if has_changed => {
                    (next, has_changed) = (*start, false);
                    returns += 1;
                    if self.program.is_partial && returns > limits::PASSES / 2 {
                        return Err(Stop::Doubt);
                    } else if returns > limits::PASSES {
                        break;
                    }
                }
                Step::LoopTo(_) => {}
            }
        }
        self.steps += 2 * list.steps.len() as u64;
        Ok(())
    }

    /// Passes over the group until one would change nothing, and says whether any did.
    #[inline(always)]
    fn run_group<const N: usize>(
        &mut self,
        group: &'p Group,
        gates: &[Gate],
    ) -> Result<bool, Stop> {
        let (mut due, mut has_changed) = (RuleSet::MAX, false);
        for _ in 0..limits::PASSES {
            let mut due_next = 0;
            for gate in gates {
                if gate.needs & !self.board.filled != 0 || due & gate.bit == 0 {
                    continue;
                }
                let rule = &group.rules[gate.rule];
                if self.apply::<N>(rule, group.rigid_number)? {
                    self.board.note_change(rule);
                    due |= rule.wakes;
                    due_next |= rule.wakes & (gate.bit | (gate.bit - 1)) | group.drawing;
                    has_changed = true;
                }
            }
            self.steps += gates.len() as u64;
            due = due_next;
            if due == 0 {
                break;
            }
        }
        Ok(has_changed)
    }

    /// Writes every match of a rule, and says whether that changed anything.
    #[inline(always)]
    fn apply<const N: usize>(&mut self, rule: &'p Rule, rigid_number: u8) -> Result<bool, Stop> {
        self.spend(RULE_STEPS, rule)?;
        let (Body::Together(segment) | Body::InTurn(segment)) = &rule.body else {
            return self.apply_listed::<N>(rule, rigid_number);
        };
        let found = &mut self.matches.found[0];
        if !self.board.find::<N>(self.program, segment, found, &mut self.steps) {
            return Ok(false);
        }
        self.queue.add(&rule.facts);
        if matches!(rule.body, Body::Together(_)) && self.trace.is_none() {
            return Ok(self.board.write_all::<N>(segment, found, &mut self.steps));
        }
        let mut has_changed = false;
        for word in 0..self.program.shape.words_as::<N>() {
            for bit in ones(self.matches.found[0][word]) {
                let position = word * 64 + bit;
                if !has_changed || self.board.still_matches(segment, position) {
                    let changes = self.board.write(segment, word, 1 << bit);
                    self.note_firing(rule, segment, position, changes);
                    has_changed |= changes;
                }
                self.steps += (segment.tests.len() + segment.writes.len()) as u64;
            }
        }
        Ok(has_changed)
    }

    #[inline]
    fn spend(&mut self, steps: u64, rule: &Rule) -> Result<(), Stop> {
        self.steps += steps;
        if self.steps > limits::COMMAND_STEPS {
            Err(Stop::TooMuchWork { line: rule.facts.line })
        } else {
            Ok(())
        }
    }

    #[inline]
    fn note_firing(&mut self, rule: &Rule, segment: &Segment, position: usize, changes: bool) {
        if let Some(trace) = &mut self.trace {
            trace.fired(self.program.shape, rule, segment, position, changes);
        }
    }
}
