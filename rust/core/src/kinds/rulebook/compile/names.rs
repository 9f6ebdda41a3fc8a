//! What each name means, and which layer each object is on.

use rustc_hash::FxHashMap;

use crate::basics::text::Token;
use crate::kinds::rulebook::game::{Glyph, Layer, ObjectId, Selector};
use crate::kinds::rulebook::limits;
use crate::kinds::rulebook::problem::Problems;
use crate::kinds::rulebook::syntax::{Command, Definition, Join, Modifier, Source};

#[derive(Clone)]
pub(super) enum Meaning {
    Object(ObjectId),
    /// A property.
    Any(Vec<ObjectId>),
    /// An aggregate.
    All(Vec<ObjectId>),
    /// Its declaration has an error, which need not be told again at each use.
    Broken,
}

impl Meaning {
    pub fn objects(&self) -> &[ObjectId] {
        match self {
            Self::Object(object) => std::slice::from_ref(object),
            Self::Any(objects) | Self::All(objects) => objects,
            Self::Broken => &[],
        }
    }
}

pub(super) struct Name<'a> {
    /// Its place in [`Names::all`].
    pub id: usize,
    pub declared: Token<'a>,
    pub meaning: Meaning,
}

impl Name<'_> {
    pub fn selector(&self) -> Option<Selector> {
        let objects = self.meaning.objects().to_vec();
        let needs_all = matches!(self.meaning, Meaning::All(_));
        (!objects.is_empty()).then_some(Selector { objects, needs_all })
    }
}

/// An object, once it has its layer.
pub(super) struct Placed<'a> {
    pub name: Token<'a>,
    /// Its place in [`Source::objects`].
    pub entry: usize,
    pub layer: Layer,
}

#[derive(Default)]
pub(super) struct Names<'a> {
    pub all: Vec<Name<'a>>,
    ids: FxHashMap<String, usize>,
    pub objects: Vec<Placed<'a>>,
    pub layers: Vec<Vec<ObjectId>>,
}

impl<'a> Names<'a> {
    pub fn declare(source: &Source<'a>, problems: &mut Problems) -> Self {
        let mut names = Self::default();
        // Until the layers give them their order, objects are numbered as they are declared.
        for (entry, object) in source.objects.iter().enumerate() {
            if names.objects.len() == limits::OBJECTS {
                problems.error(
                    object.name,
                    format!("this passes the limit of {} objects", limits::OBJECTS),
                );
                break;
            }
            let meaning = Meaning::Object(names.objects.len());
            if names.add(object.name, meaning.clone(), problems) {
                names.objects.push(Placed { name: object.name, entry, layer: 0 });
                for &alias in &object.aliases {
                    names.add(alias, meaning.clone(), problems);
                }
            }
        }
        for definition in &source.legend {
            let meaning = names.define(definition, problems).unwrap_or(Meaning::Broken);
            names.add(definition.name, meaning, problems);
        }
        names.place_on_layers(&source.layers, problems);
        names.check_aggregates(problems);
        names
    }

    pub fn find(&self, word: &str) -> Option<&Name<'a>> {
        self.ids.get(&word.to_lowercase()).map(|&id| &self.all[id])
    }

    /// Finds a name, or reports that there is none.
    pub fn resolve(&self, word: Token<'_>, problems: &mut Problems) -> Option<&Name<'a>> {
        let found = self.find(word.text);
        if found.is_some() {
            return found;
        }
        let arrowless = word.text.trim_start_matches(['>', '<', '^']);
        if self.find(arrowless).is_some() {
            problems.error(word, format!("put a space between the arrow and {arrowless}"));
        } else {
            let known = self.all.iter().map(|name| name.declared.text);
            problems.unknown(word, "a name", known, "declare it above, in OBJECTS or LEGEND");
        }
        None
    }

    /// The layer that all of `objects` are on, if there is one.
    pub fn common_layer(&self, objects: &[ObjectId]) -> Option<Layer> {
        let layer = self.objects[*objects.first()?].layer;
        objects.iter().all(|&object| self.objects[object].layer == layer).then_some(layer)
    }

    pub fn glyphs(&self) -> Vec<Glyph> {
        let glyph = |name: &Name<'_>| {
            let mut symbols = name.declared.text.chars();
            let symbol = symbols.next().filter(|_| symbols.next().is_none())?;
            let is_property = matches!(name.meaning, Meaning::Any(_));
            let objects = (!is_property).then(|| name.meaning.objects().to_vec());
            Some(Glyph { symbol: symbol.to_lowercase().next()?, written: symbol, objects })
        };
        self.all.iter().filter_map(glyph).collect()
    }

    fn add(&mut self, word: Token<'a>, meaning: Meaning, problems: &mut Problems) -> bool {
        if let Some(earlier) = self.find(word.text) {
            let (name, line) = (word.quoted(), earlier.declared.place.line);
            problems.error(word, format!("{name} is already declared on line {line}; rename one (letter case does not count)"));
            return false;
        } else if self.all.len() == limits::NAMES {
            problems.error(word, format!("this passes the limit of {} names", limits::NAMES));
            return false;
        }
        if word.text.len() > 1 && (Modifier::of(word).is_some() || Command::of(word).is_some()) {
            problems
                .warn(word, format!("{} is also a word of the language; rename it", word.quoted()));
        }
        self.ids.insert(word.text.to_lowercase(), self.all.len());
        self.all.push(Name { id: self.all.len(), declared: word, meaning });
        true
    }

    fn define(&self, definition: &Definition<'_>, problems: &mut Problems) -> Option<Meaning> {
        let mut objects = Vec::new();
        let mut is_whole = !definition.members.is_empty();
        for &word in &definition.members {
            if word.text.to_lowercase() == definition.name.text.to_lowercase() {
                problems.error(
                    word,
                    format!(
                        "{} cannot stand for itself; give the entry another name",
                        word.quoted()
                    ),
                );
                return None;
            }
            let meaning =
                self.resolve(word, problems).map_or(&Meaning::Broken, |name| &name.meaning);
            match (definition.join, meaning) {
                (None, _) => return Some(meaning.clone()),
                (_, Meaning::Broken) => is_whole = false,
                (Some(Join::And), Meaning::Any(_)) | (Some(Join::Or), Meaning::All(_)) => {
                    let message = "is made with the other of `and` and `or`, and the two cannot mix; name its objects instead";
                    problems.error(word, format!("{} {message}", word.quoted()));
                    is_whole = false;
                }
                _ => objects.extend(meaning.objects()),
            }
            if objects.len() > limits::MEMBERS {
                problems.error(
                    word,
                    format!("this entry passes the limit of {} members", limits::MEMBERS),
                );
                return None;
            }
        }
        let meaning = if definition.join == Some(Join::And) { Meaning::All } else { Meaning::Any };
        is_whole.then(|| meaning(objects))
    }

    /// Gives each object its layer, and numbers the objects again in the order of the layers.
    fn place_on_layers(&mut self, lines: &[Vec<Token<'_>>], problems: &mut Problems) {
        let mut listings: Vec<Option<Listing>> = vec![None; self.objects.len()];
        let mut order = 0;
        for (layer, line) in lines.iter().enumerate().take(limits::LAYERS) {
            for &word in line {
                for &object in self.layer_members(word, line.len(), problems) {
                    order += 1;
                    let earlier = listings[object].replace(Listing { layer, order });
                    if earlier.is_some_and(|earlier| earlier.layer != layer) {
                        let name = self.objects[object].name.text;
                        problems.warn(
                            word,
                            format!("{name} is on an earlier layer too; this one counts"),
                        );
                    }
                }
            }
        }
        if let Some(&word) = lines.iter().skip(limits::LAYERS).flatten().next() {
            problems.error(word, format!("this passes the limit of {} layers", limits::LAYERS));
        }

        let spare_layer = lines.len().min(limits::LAYERS);
        let mut listed = Vec::new();
        for (old_id, (mut object, listing)) in self.objects.drain(..).zip(listings).enumerate() {
            if listing.is_none() {
                let message = format!(
                    "{} is on no layer; add it to a line of COLLISIONLAYERS",
                    object.name.text
                );
                problems.error(object.name, message);
            }
            object.layer = listing.map_or(spare_layer, |listing| listing.layer);
            listed.push((listing.map_or(usize::MAX, |listing| listing.order), old_id, object));
        }
        listed.sort_by_key(|&(order, ..)| order);
        let mut new_ids = vec![0; listed.len()];
        self.layers = vec![Vec::new(); spare_layer + 1];
        for (_, old_id, object) in listed {
            new_ids[old_id] = self.objects.len();
            self.layers[object.layer].push(self.objects.len());
            self.objects.push(object);
        }
        for name in &mut self.all {
            match &mut name.meaning {
                Meaning::Object(object) => *object = new_ids[*object],
                Meaning::Any(objects) | Meaning::All(objects) => {
                    objects.iter_mut().for_each(|object| *object = new_ids[*object]);
                }
                Meaning::Broken => {}
            }
        }
    }

    fn layer_members(
        &self,
        word: Token<'_>,
        on_its_line: usize,
        problems: &mut Problems,
    ) -> &[ObjectId] {
        let Some(name) = self.resolve(word, problems) else { return &[] };
        if word.is("background") && on_its_line > 1 {
            problems
                .error(word, "Background needs a layer to itself; move the others to a new line");
        } else if let Meaning::All(_) = name.meaning {
            let message =
                "is made with `and`, so its objects need different layers; list them one by one";
            problems.error(word, format!("{} {message}", word.quoted()));
        }
        name.meaning.objects()
    }

    fn check_aggregates(&mut self, problems: &mut Problems) {
        for name in &mut self.all {
            let Meaning::All(members) = &name.meaning else { continue };
            let mut on_layer = vec![None; self.layers.len()];
            let clash = members.iter().map(|&id| &self.objects[id]).find_map(|object| {
                on_layer[object.layer]
                    .replace(object.name.text)
                    .map(|first| (first, object.name.text))
            });
            if let Some((first, second)) = clash {
                let message = format!(
                    "{first} and {second} share a layer, so no cell holds both; did you mean `or`?"
                );
                problems.error(name.declared, message);
                name.meaning = Meaning::Broken;
            }
        }
    }
}

/// Where an object was last named in COLLISIONLAYERS.
#[derive(Clone, Copy)]
struct Listing {
    layer: Layer,
    order: usize,
}
