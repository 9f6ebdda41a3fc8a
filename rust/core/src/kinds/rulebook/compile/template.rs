//! A rule in one direction: which of its terms stand for several, and which terms on the right follow
//! them.

use rustc_hash::FxHashSet;

use super::cell::{self, Mood, Thing};
use super::names::Names;
use super::resolve::{Pair, Term};
use crate::basics::Direction;
use crate::kinds::rulebook::game::Intent;
use crate::kinds::rulebook::problem::Fault;
use crate::kinds::rulebook::syntax::Modifier;

/// A term on the left that stands for several.
struct Choice<'n> {
    /// Its cell, counted through all patterns.
    cell: usize,
    modifier: Option<Modifier>,
    thing: Thing,
    options: Options<'n>,
}

enum Options<'n> {
    Intents(Vec<Intent>),
    Members(&'n [usize]),
}

/// A term, with the places in [`Template::choices`] that decide its movement and its object.
pub(super) struct OpenTerm {
    fixed: cell::Term,
    choices: [Option<usize>; 2],
}

pub(super) struct OpenCell {
    pub left: Vec<OpenTerm>,
    pub right: Vec<OpenTerm>,
}

/// A rule in one direction, with its choices still open.
pub(super) struct Template<'n> {
    /// The way that the cells run.
    pub direction: Direction,
    /// What `>` means.
    forward: Direction,
    /// The first varies slowest.
    choices: Vec<Choice<'n>>,
    /// The properties that some cell names on the right and not on the left.
    carried: FxHashSet<Thing>,
    pub patterns: Vec<Vec<Option<OpenCell>>>,
}

impl<'n> Template<'n> {
    pub fn new<'a>(
        written: &[Vec<Option<Pair<'a>>>],
        forward: Direction,
        names: &'n Names<'_>,
    ) -> Result<Self, Fault<'a>> {
        let has_ellipsis = written.iter().flatten().any(Option::is_none);
        let is_reversed = !has_ellipsis && matches!(forward, Direction::Up | Direction::Left);
        let mut patterns: Vec<Vec<Option<&Pair<'a>>>> = Vec::new();
        for cells in written {
            let cells = cells.iter().map(Option::as_ref);
            patterns.push(if is_reversed { cells.rev().collect() } else { cells.collect() });
        }
        let direction = if is_reversed { forward.opposite() } else { forward };
        let mut template = Self {
            direction,
            forward,
            choices: Vec::new(),
            carried: FxHashSet::default(),
            patterns: Vec::new(),
        };
        template.find_choices(&Vec::from_iter(patterns.iter().flatten().flatten().copied()), names);

        let mut number = 0;
        for cells in patterns {
            let mut open = Vec::new();
            for pair in cells {
                let side = |terms: &[Term<'a>], is_right| {
                    terms
                        .iter()
                        .map(|term| template.open(term, number, is_right))
                        .collect::<Result<_, _>>()
                };
                let cell = pair.map(|pair| {
                    Ok(OpenCell { left: side(&pair.left, false)?, right: side(&pair.right, true)? })
                });
                open.push(cell.transpose()?);
                number += usize::from(pair.is_some());
            }
            template.patterns.push(open);
        }
        Ok(template)
    }

    /// How many options each choice has.
    pub fn sizes(&self) -> Vec<usize> {
        let size = |choice: &Choice<'_>| match &choice.options {
            Options::Intents(intents) => intents.len(),
            Options::Members(members) => members.len(),
        };
        self.choices.iter().map(size).collect()
    }

    fn find_choices(&mut self, pairs: &[&Pair<'_>], names: &'n Names<'_>) {
        let choice = |cell, term: &Term<'_>, options| Choice {
            cell,
            modifier: term.modifier,
            thing: term.thing,
            options,
        };
        for (cell, pair) in pairs.iter().enumerate().rev() {
            for term in &pair.left {
                let intents = self.intents_of(term.modifier);
                self.choices
                    .extend(intents.map(|intents| choice(cell, term, Options::Intents(intents))));
            }
        }
        for pair in pairs {
            let is_on_left = |thing| properties(&pair.left).any(|term| term.thing == thing);
            self.carried.extend(
                properties(&pair.right).map(|term| term.thing).filter(|&thing| !is_on_left(thing)),
            );
        }
        for (cell, pair) in pairs.iter().enumerate() {
            for term in properties(&pair.left) {
                let Thing::Property(name) = term.thing else { continue };
                let members = names.all[name].meaning.objects();
                if self.carried.contains(&term.thing) || names.common_layer(members).is_none() {
                    self.choices.push(choice(cell, term, Options::Members(members)));
                }
            }
        }
    }

    /// The values of a modifier that has several.
    fn intents_of(&self, modifier: Option<Modifier>) -> Option<Vec<Intent>> {
        let is_vertical = matches!(self.forward, Direction::Up | Direction::Down);
        let axis =
            |is_vertical| if is_vertical { Modifier::Vertical } else { Modifier::Horizontal };
        let plain = match modifier? {
            Modifier::Moving => return Some(Intent::ALL.to_vec()),
            Modifier::Parallel => axis(is_vertical),
            Modifier::Perpendicular => axis(!is_vertical),
            Modifier::Absolute(_) => return None,
            other => other,
        };
        Some(plain.directions()?.iter().map(|&direction| direction.into()).collect())
    }

    fn open<'a>(
        &self,
        term: &Term<'a>,
        cell: usize,
        is_right: bool,
    ) -> Result<OpenTerm, Fault<'a>> {
        let mood = match term.modifier {
            Some(Modifier::Absolute(direction)) => Mood::Intent(direction.into()),
            Some(Modifier::Relative(turns)) => Mood::Intent(self.forward.turned(turns).into()),
            Some(Modifier::Action) => Mood::Intent(Intent::Action),
            Some(Modifier::Stationary) => Mood::Stationary,
            Some(Modifier::No) => Mood::No,
            Some(Modifier::Random) => Mood::Random,
            Some(Modifier::RandomDirection) => Mood::RandomDirection,
            _ => Mood::Plain,
        };
        let (mut movement, mut member) = (None, None);
        if self.intents_of(term.modifier).is_some() {
            let same_word = |it: &Choice<'_>| {
                matches!(it.options, Options::Intents(_)) && it.modifier == term.modifier
            };
            let same_name = |it: &Choice<'_>| same_word(it) && it.thing == term.thing;
            movement = self
                .first(|it| same_name(it) && it.cell == cell)
                .or(self.only(same_name))
                .or(self.only(same_word));
            if movement.is_none() {
                let message = format!(
                    "the left side does not say which way {} moves; use the same word there, once or in the same cell",
                    term.word.quoted()
                );
                return Err(Fault(term.word, message));
            }
        }
        if is_property(term) {
            let same_name = |it: &Choice<'_>| {
                matches!(it.options, Options::Members(_)) && it.thing == term.thing
            };
            member = self
                .first(|it| same_name(it) && it.cell == cell)
                .or(self.only(same_name).filter(|_| is_right));
            if member.is_none() && self.carried.contains(&term.thing) {
                let message = format!(
                    "the left side does not say which object {} is; name it there, once or in the same cell, or write one object",
                    term.word.quoted()
                );
                return Err(Fault(term.word, message));
            }
        }
        Ok(OpenTerm { fixed: cell::Term { mood, thing: term.thing }, choices: [movement, member] })
    }

    fn first(&self, fits: impl Fn(&Choice<'_>) -> bool) -> Option<usize> {
        self.choices.iter().position(fits)
    }

    fn only(&self, fits: impl Fn(&Choice<'_>) -> bool) -> Option<usize> {
        self.first(&fits).filter(|&first| !self.choices[first + 1..].iter().any(fits))
    }

    /// Writes the terms that `open` has with these picks.
    pub fn fill(&self, open: &[OpenTerm], picks: &[usize], terms: &mut Vec<cell::Term>) {
        terms.clear();
        for OpenTerm { fixed, choices } in open {
            let mut term = *fixed;
            for &choice in choices.iter().flatten() {
                match &self.choices[choice].options {
                    Options::Intents(intents) => term.mood = Mood::Intent(intents[picks[choice]]),
                    Options::Members(members) => term.thing = Thing::Object(members[picks[choice]]),
                }
            }
            terms.push(term);
        }
    }
}

/// Whether the term stands for one member of a property, where `no` and `random` mean all of them.
fn is_property(term: &Term<'_>) -> bool {
    matches!(term.thing, Thing::Property(_))
        && !matches!(term.modifier, Some(Modifier::No | Modifier::Random))
}

fn properties<'t, 'a>(terms: &'t [Term<'a>]) -> impl Iterator<Item = &'t Term<'a>> {
    terms.iter().filter(|term| is_property(term))
}
