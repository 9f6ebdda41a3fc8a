//! Checks one written rule, and looks up its names.

use super::cell::Thing;
use super::names::{Meaning, Names};
use crate::basics::text::Token;
use crate::kinds::rulebook::game::{Commands, RuleFacts};
use crate::kinds::rulebook::problem::{Problems, of_a_fork};
use crate::kinds::rulebook::syntax::{self, Command, Modifier, Pattern, Rule};

/// A term that names an object or a property. An aggregate has become one term for each member.
#[derive(Clone, Copy)]
pub(super) struct Term<'a> {
    pub modifier: Option<Modifier>,
    pub thing: Thing,
    pub word: Token<'a>,
}

/// The terms of one cell, before and after the arrow.
#[derive(Default)]
pub(super) struct Pair<'a> {
    pub left: Vec<Term<'a>>,
    pub right: Vec<Term<'a>>,
}

pub(super) struct Resolved<'a> {
    pub facts: RuleFacts,
    /// The cells of each pattern, with None for an ellipsis.
    pub patterns: Vec<Vec<Option<Pair<'a>>>>,
}

/// Gives nothing for a rule that has an error, or that is passed over with a warning.
pub(super) fn resolve<'a>(
    rule: &Rule<'a>,
    names: &Names<'_>,
    problems: &mut Problems,
) -> Option<Resolved<'a>> {
    let mut resolver = Resolver { rule, names, problems, commands: Vec::new(), is_sound: true };
    resolver.read_commands();
    let mut patterns = Vec::new();
    for (at, left) in rule.left.iter().enumerate() {
        patterns.push(resolver.pattern(left, rule.right.get(at)));
    }
    let has_commands = !resolver.commands.is_empty() || rule.message.is_some();
    if rule.left.len() != rule.right.len() && !(rule.right.is_empty() && has_commands) {
        let (left, right) = (rule.left.len(), rule.right.len());
        let message = format!(
            "this rule is passed over; each side needs as many [ ] as the other, not {left} and {right}"
        );
        resolver.problems.warn(rule.start, message);
        return None;
    }
    resolver.is_sound.then(|| Resolved { facts: resolver.facts(), patterns })
}

struct Resolver<'a, 'r> {
    rule: &'r Rule<'a>,
    names: &'r Names<'r>,
    problems: &'r mut Problems,
    commands: Vec<Command>,
    is_sound: bool,
}

impl<'a> Resolver<'a, '_> {
    fn error(&mut self, at: Token<'_>, message: impl Into<String>) {
        self.problems.error(at, message);
        self.is_sound = false;
    }

    fn facts(&self) -> RuleFacts {
        let mut commands =
            if self.rule.message.is_some() { Commands::MESSAGE } else { Commands::NONE };
        for &command in &self.commands {
            commands = commands.and(Commands::of(command));
        }
        RuleFacts {
            line: self.rule.start.place.line,
            is_late: self.rule.is_late,
            is_rigid: self.rule.is_rigid,
            commands,
            message: self.rule.message.map_or(String::new(), |text| text.text.to_owned()),
        }
    }

    /// A declared name is no command, though it is spelt as one.
    fn read_commands(&mut self) {
        for &word in &self.rule.outside {
            if word.is("goto") || word.is("gosub") {
                self.error(word, of_a_fork(word));
            } else if self.names.find(word.text).is_some() {
                self.problems.warn(
                    word,
                    "this is passed over, since it is a name; move it inside [ ], or rename it",
                );
            } else if let Some(command) = Command::of(word) {
                self.commands.push(command);
            } else {
                let known = Command::WORDS.into_iter().map(|(word, _)| word).chain(["message"]);
                let advice =
                    "use again, cancel, checkpoint, restart, win, message or sfx0 to sfx10";
                self.problems.unknown(word, "a command", known, advice);
            }
        }
    }

    fn pattern(
        &mut self,
        left: &Pattern<'a>,
        right: Option<&Pattern<'a>>,
    ) -> Vec<Option<Pair<'a>>> {
        if let Some(right) = right.filter(|_| self.rule.left.len() == self.rule.right.len()) {
            let (before, after) = (left.cells.len(), right.cells.len());
            let gaps =
                |pattern: &Pattern<'_>| Vec::from_iter(pattern.cells.iter().map(Option::is_none));
            if before != after {
                let message = format!(
                    "this pattern needs as many cells as its match on the left, {before} and not {after}; a cell may be empty, as in [ | ]"
                );
                self.error(right.bracket, message);
            } else if gaps(left) != gaps(right) {
                self.error(
                    right.bracket,
                    "... must stand in the same place on both sides of the arrow",
                );
            }
        }
        let mut pairs = Vec::new();
        for (at, before) in left.cells.iter().enumerate() {
            let after = right.and_then(|right| right.cells.get(at)?.as_deref()).unwrap_or_default();
            pairs.push(before.as_ref().map(|before| Pair {
                left: self.cell(before, false),
                right: self.cell(after, true),
            }));
        }
        for pair in pairs.iter().flatten() {
            self.check_added_and_removed(pair);
        }
        pairs
    }

    fn cell(&mut self, written: &[syntax::Term<'a>], is_right: bool) -> Vec<Term<'a>> {
        let mut terms = Vec::new();
        let mut seen = rustc_hash::FxHashMap::default();
        for &syntax::Term { modifier, name: word } in written {
            if let Some(command) =
                Command::of(word).filter(|_| is_right && self.names.find(word.text).is_none())
            {
                self.problems.warn(word, "a command goes after the last ]; move it there");
                self.commands.push(command);
                continue;
            }
            let Some(name) = self.names.resolve(word, self.problems) else {
                self.is_sound = false;
                continue;
            };
            self.check_modifier(modifier, word, is_right);
            match seen.insert(name.id, modifier) {
                Some(Some(Modifier::No)) if modifier == Some(Modifier::No) => {
                    self.problems.warn(word, "this cell already says so; remove one");
                }
                Some(_) => {
                    self.error(word, format!("this cell names {} twice; remove one", word.quoted()))
                }
                None => {}
            }
            let term = |thing| Term { modifier, thing, word };
            match &name.meaning {
                Meaning::All(_) if modifier == Some(Modifier::No) => {
                    self.error(
                        word,
                        format!(
                            "`no` cannot go with {}, which is made with `and`; name its objects",
                            word.quoted()
                        ),
                    );
                }
                Meaning::Any(_) => terms.push(term(Thing::Property(name.id))),
                Meaning::Broken => self.is_sound = false,
                other => terms.extend(other.objects().iter().map(|&it| term(Thing::Object(it)))),
            }
        }
        terms
    }

    fn check_modifier(&mut self, modifier: Option<Modifier>, word: Token<'_>, is_right: bool) {
        match modifier {
            Some(Modifier::RandomDirection) if !is_right => {
                self.problems.warn(
                    word,
                    "this rule is passed over, since nothing matches `randomdir`; use `moving`",
                );
                self.is_sound = false;
            }
            Some(Modifier::Random) if !is_right => {
                self.error(word, "`random` chooses what is written; use it after the arrow");
            }
            None | Some(Modifier::No | Modifier::Random | Modifier::RandomDirection) => {}
            Some(_) if self.rule.is_late => {
                let message = "a late rule runs after all movement; \
                               drop `late`, or the movement before this name";
                self.error(word, message);
            }
            Some(_) => {}
        }
    }

    fn check_added_and_removed(&mut self, pair: &Pair<'_>) {
        let denied = |terms: &[Term<'_>], object| {
            let mut denials = terms.iter().filter(|term| term.modifier == Some(Modifier::No));
            denials.any(|term| term.thing.objects(self.names).contains(&object))
        };
        let is_both = |terms: &[Term<'_>], term: &Term<'_>| match term.thing {
            Thing::Object(object) => {
                !matches!(term.modifier, Some(Modifier::No | Modifier::Random))
                    && denied(terms, object)
            }
            Thing::Property(_) => false,
        };
        let can_match = !pair.left.iter().any(|term| is_both(&pair.left, term));
        if let Some(term) = pair.right.iter().find(|term| can_match && is_both(&pair.right, term)) {
            let name = term.thing.name(self.names);
            self.error(
                term.word,
                format!("this cell both adds {name} and removes it with `no`; drop the `no`"),
            );
        }
    }
}
