//! One cell of a variant: from the terms on its two sides to what it tests and writes.

use rustc_hash::FxHashMap;

use super::names::Names;
use crate::kinds::rulebook::game::{CellId, CellRule, Intent, Layer, ObjectId, Write};

/// A term with all of its choices made.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Term {
    pub mood: Mood,
    pub thing: Thing,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Mood {
    Plain,
    Intent(Intent),
    Stationary,
    No,
    Random,
    RandomDirection,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Thing {
    Object(ObjectId),
    /// A place in [`Names::all`]. Unless the mood is `no` or `random`, its members share a layer.
    Property(usize),
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Sides {
    pub left: Vec<Term>,
    pub right: Vec<Term>,
    /// False in a rule that has only commands.
    pub has_right: bool,
    pub is_late: bool,
}

/// What is wrong with a cell.
#[derive(Clone, Copy)]
pub(super) enum Snag {
    /// The left side needs two things on one layer.
    Overlap(Thing, Thing),
    /// The left side needs an object and its absence.
    Contradiction(ObjectId),
    /// The right side puts two things on one layer.
    Crowded(Thing, Thing),
}

/// Every different cell, compiled once.
#[derive(Default)]
pub(super) struct Cells {
    pub rules: Vec<CellRule>,
    /// For each of them, how many objects it may test or write.
    pub sizes: Vec<usize>,
    known: FxHashMap<Sides, Result<CellId, Snag>>,
}

impl Cells {
    pub fn id(&mut self, sides: &Sides, names: &Names<'_>) -> Result<CellId, Snag> {
        if let Some(&known) = self.known.get(sides) {
            return known;
        }
        let id = Compiler { names, sides }.cell().map(|rule| {
            let named =
                sides.left.iter().chain(&sides.right).map(|term| term.thing.objects(names).len());
            let cleared = rule.write.empty_layers.iter().map(|&layer| names.layers[layer].len());
            self.sizes.push(1 + named.chain(cleared).sum::<usize>());
            self.rules.push(rule);
            self.rules.len() - 1
        });
        self.known.insert(sides.clone(), id);
        id
    }
}

impl Thing {
    pub fn objects<'n>(&'n self, names: &'n Names<'_>) -> &'n [ObjectId] {
        match self {
            Self::Object(object) => std::slice::from_ref(object),
            Self::Property(name) => names.all[*name].meaning.objects(),
        }
    }

    pub fn name<'a>(self, names: &Names<'a>) -> &'a str {
        match self {
            Self::Object(object) => names.objects[object].name.text,
            Self::Property(name) => names.all[name].declared.text,
        }
    }
}

struct Compiler<'c> {
    names: &'c Names<'c>,
    sides: &'c Sides,
}

impl Compiler<'_> {
    fn cell(&self) -> Result<CellRule, Snag> {
        let mut rule = CellRule::default();
        if let Some((first, second)) = self.sharing_a_layer(&self.sides.left) {
            return Err(Snag::Overlap(first, second));
        }
        for term in &self.sides.left {
            let objects = term.thing.objects(self.names);
            match (term.mood, term.thing) {
                (Mood::No, _) => rule.absent.extend(objects),
                (_, Thing::Object(object)) => rule.present.push(object),
                (_, Thing::Property(_)) => rule.any_of.push(objects.to_vec()),
            }
            match term.mood {
                Mood::Intent(intent) => rule.intents.push((self.layer(term), Some(intent))),
                Mood::Stationary => rule.intents.push((self.layer(term), None)),
                _ => {}
            }
        }
        rule.absent.sort_unstable();
        rule.absent.dedup();
        if let Some(&object) = rule.present.iter().find(|object| rule.absent.contains(object)) {
            return Err(Snag::Contradiction(object));
        }
        if let Some((first, second)) = self.sharing_a_layer(&self.sides.right) {
            return Err(Snag::Crowded(first, second));
        }
        if self.sides.has_right {
            rule.write = self.write(&rule);
        }
        Ok(rule)
    }

    fn write(&self, tests: &CellRule) -> Write {
        let mut write = Write { remove: tests.present.clone(), ..Write::default() };
        write
            .spend_intents
            .extend(tests.intents.iter().filter_map(|&(layer, it)| Some((layer, it?))));
        for layer in self.layers_named(&self.sides.left) {
            if !self.layers_named(&self.sides.right).any(|kept| kept == layer) {
                write.empty_layers.push(layer);
                write.stop_layers.push(layer);
            }
        }
        for term in &self.sides.right {
            let objects = term.thing.objects(self.names);
            match term.mood {
                Mood::No => write
                    .remove
                    .extend(objects.iter().filter(|it| tests.absent.binary_search(it).is_err())),
                Mood::Random => write.random_objects.extend(objects),
                _ => self.place(term, &mut write),
            }
        }
        write.random_objects.sort_unstable();
        write.random_objects.dedup();
        write.random_directions.sort_unstable();
        write
    }

    fn place(&self, term: &Term, write: &mut Write) {
        let layer = self.layer(term);
        if let Thing::Object(object) = term.thing {
            write.empty_layers.push(layer);
            write.add.push(object);
        }
        // An object that comes from nowhere must not inherit the intent of its slot.
        let mut mentioned = self.sides.left.iter().flat_map(|term| term.thing.objects(self.names));
        let is_new = !mentioned.any(|&object| self.names.objects[object].layer == layer);
        if term.mood != Mood::Plain || is_new && !self.sides.is_late {
            write.stop_layers.push(layer);
        }
        match term.mood {
            Mood::Intent(intent) => write.set_intents.push((layer, intent)),
            Mood::RandomDirection => write.random_directions.push(layer),
            _ => return,
        }
        if term.mood != Mood::Intent(Intent::Action) {
            write.movers.extend(term.thing.objects(self.names));
        }
    }

    fn layer(&self, term: &Term) -> Layer {
        self.names.objects[term.thing.objects(self.names)[0]].layer
    }

    fn layers_named(&self, terms: &[Term]) -> impl Iterator<Item = Layer> {
        positive(terms).map(|term| self.layer(term))
    }

    fn sharing_a_layer(&self, terms: &[Term]) -> Option<(Thing, Thing)> {
        positive(terms).enumerate().find_map(|(at, second)| {
            let first =
                positive(terms).take(at).find(|first| self.layer(first) == self.layer(second))?;
            Some((first.thing, second.thing))
        })
    }
}

/// The terms that say what is on a layer.
fn positive(terms: &[Term]) -> impl Iterator<Item = &Term> {
    terms.iter().filter(|term| !matches!(term.mood, Mood::No | Mood::Random))
}
