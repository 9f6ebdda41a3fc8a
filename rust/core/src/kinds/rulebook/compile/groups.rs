//! Gathers rules into groups and loops, in a normal list and a late one.

use super::expand::Expander;
use super::names::Names;
use super::resolve::resolve;
use crate::basics::text::Token;
use crate::kinds::rulebook::game::{CellRule, Group, Step, Variant};
use crate::kinds::rulebook::limits;
use crate::kinds::rulebook::problem::Problems;
use crate::kinds::rulebook::syntax::{Rule, RuleLine};

pub(super) struct Rules {
    pub cells: Vec<CellRule>,
    pub normal: Vec<Step>,
    pub late: Vec<Step>,
}

#[derive(Default)]
struct List {
    steps: Vec<Step>,
    /// Whether a `+` rule joins the last group of this list.
    is_open: bool,
    rigid_groups: u8,
}

pub(super) fn compile(lines: &[RuleLine<'_>], names: &Names<'_>, problems: &mut Problems) -> Rules {
    let mut expander = Expander::default();
    let mut lists = [List::default(), List::default()];
    let mut open_loop: Option<Token<'_>> = None;
    for (at, line) in lines.iter().enumerate() {
        match *line {
            RuleLine::StartLoop(word) => {
                if open_loop.replace(word).is_some() {
                    problems.error(word, "loops cannot nest; end the one above with `endloop`");
                }
                lists.iter_mut().for_each(|list| list.steps.push(Step::StartLoop));
            }
            RuleLine::EndLoop(word) => {
                if open_loop.take().is_none() {
                    problems.error(word, "no loop has begun; put `startloop` above its first rule");
                }
                lists.iter_mut().for_each(List::end_loop);
            }
            RuleLine::Rule(ref rule) => {
                if rule.joins_group {
                    check_group_above(rule, &lines[..at], problems);
                } else {
                    lists.iter_mut().for_each(|list| list.is_open = false);
                }
                let Some(resolved) = resolve(rule, names, problems) else { continue };
                let variants = expander.expand(rule, resolved, names, problems);
                lists[usize::from(rule.is_late)].add(rule, variants, problems);
            }
        }
    }
    if let Some(word) = open_loop {
        problems.error(word, "this loop never ends; put `endloop` below its last rule");
    }
    let [normal, late] = lists.map(|list| list.steps);
    Rules { cells: expander.cells.rules, normal, late }
}

fn check_group_above(rule: &Rule<'_>, above: &[RuleLine<'_>], problems: &mut Problems) {
    match above.last() {
        None if !problems.has_errors() => {
            problems
                .error(rule.start, "+ joins a rule to the one above, and there is none; remove it");
        }
        Some(RuleLine::StartLoop(word) | RuleLine::EndLoop(word)) => {
            problems.error(
                *word,
                "a loop cannot start or end inside a group; move it, or drop the + below",
            );
        }
        Some(RuleLine::Rule(previous)) if previous.is_late != rule.is_late => {
            problems.warn(
                rule.start,
                "late rules run apart from the others, so they form a group of their own",
            );
        }
        _ => {}
    }
}

impl List {
    fn add(&mut self, rule: &Rule<'_>, variants: Vec<Variant>, problems: &mut Problems) {
        if variants.is_empty() {
            return;
        }
        if !std::mem::replace(&mut self.is_open, true) {
            let group = Group { variants: Vec::new(), is_random: rule.is_random, rigid_number: 0 };
            self.steps.push(Step::Group(group));
        }
        let Some(Step::Group(group)) = self.steps.last_mut() else { return };
        group.variants.extend(variants);
        if rule.is_rigid && group.rigid_number == 0 {
            if usize::from(self.rigid_groups) == limits::RIGID_GROUPS {
                let message = format!(
                    "at most {} groups may be rigid; join some with +",
                    limits::RIGID_GROUPS
                );
                return problems.error(rule.start, message);
            }
            self.rigid_groups += 1;
            group.rigid_number = self.rigid_groups;
        }
    }

    /// A loop that holds none of this list's rules is no loop here.
    fn end_loop(&mut self) {
        if let Some(Step::StartLoop) = self.steps.last() {
            self.steps.pop();
        } else {
            self.steps.push(Step::EndLoop);
        }
    }
}
