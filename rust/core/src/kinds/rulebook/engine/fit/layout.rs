//! Where each plane lies on a board: a margin, the objects that can change, the intents, the fixtures
//! that never change, a plane of all cells, and a margin again. A shifted read may run into a
//! neighbor or a margin, and a mask then drops what it read there.

use std::ops::Range;

use crate::kinds::rulebook::engine::facts::Facts;
use crate::kinds::rulebook::engine::forms::{Form, Forms};
use crate::kinds::rulebook::engine::program::{Flags, Placing, Plane, Set};
use crate::kinds::rulebook::engine::relevance::Relevance;
use crate::kinds::rulebook::engine::scene::{PlaneId, Scene, intent_plane};
use crate::kinds::rulebook::game::{Game, Intent, ObjectId, Selector};

pub(super) struct Layout {
    pub planes: Vec<Plane>,
    pub blank: Vec<u64>,
    pub objects: Range<usize>,
    pub intents: Range<usize>,
    pub changing: Vec<PlaneId>,
    pub all_cells: Plane,
    /// How many cells each plane has at the start.
    pub counts: Vec<u32>,
    pub leaves_out_changes: bool,
}

impl Layout {
    pub fn new(
        game: &Game,
        facts: &Facts,
        forms: &Forms<'_>,
        relevance: &Relevance,
        scenes: &[&Scene],
    ) -> Self {
        let (scene, words) = (scenes[0], scenes[0].shape.words);
        let can_change = changing_planes(game, facts, forms, scenes);
        let stored = (0..can_change.len()).filter(|&plane| relevance.planes[plane]);
        let (changing, fixtures): (Vec<_>, Vec<_>) = stored.partition(|&plane| can_change[plane]);

        let margin = words + 1;
        let mut planes = vec![Plane::default(); can_change.len()];
        let mut blank = vec![0; margin + changing.len() * words];
        for (at, &id) in changing.iter().enumerate() {
            // Intents come last and rule out the most, so they get flags of their own first.
            let flag = 1 << (changing.len() - 1 - at).min(Flags::BITS as usize - 1);
            planes[id] = Plane { start: margin + at * words, flag };
        }
        let objects_end = margin + changing.partition_point(|&id| id < game.objects.len()) * words;
        let (objects, intents) = (margin..objects_end, objects_end..blank.len());
        for id in fixtures {
            planes[id].start = blank.len();
            blank.extend(&scene.planes[id]);
            blank.resize(planes[id].start + words, 0);
        }
        let all_cells = Plane { start: blank.len(), flag: 0 };
        blank.resize(blank.len() + words, !0);
        blank.resize(blank.len() + margin, 0);

        let is_lost = |object: ObjectId| {
            can_change[object] && facts.can_fill[object] && !relevance.planes[object]
        };
        let leaves_out_changes =
            (0..game.objects.len()).any(is_lost) || relevance.variants.contains(&false);
        let counts = scene
            .planes
            .iter()
            .map(|plane| plane.iter().map(|word| word.count_ones()).sum())
            .collect();
        Self { planes, blank, objects, intents, changing, all_cells, counts, leaves_out_changes }
    }

    pub fn set(&self, selector: &Selector) -> Set {
        let mut planes: Vec<Plane> =
            selector.objects.iter().map(|&object| self.planes[object]).collect();
        if selector.needs_all && planes.iter().any(|plane| plane.is_left_out()) {
            planes.clear();
        }
        planes.retain(|plane| !plane.is_left_out());
        Set { needs_all: selector.needs_all && !planes.is_empty(), planes }
    }

    /// The planes that can have a cell in them when a turn with this key begins.
    pub fn flags_at_input(&self, game: &Game, key: Option<Intent>, facts: &Facts) -> Flags {
        let players = game.player.iter().flat_map(|player| &player.objects);
        let given =
            players.filter_map(|&player| Some(intent_plane(game, game.layer_of(player), key?)));
        let carried = self
            .changing
            .iter()
            .copied()
            .filter(|&id| id < game.objects.len() || facts.intents_linger);
        given.chain(carried).fold(0, |flags, id| flags | self.planes[id].flag)
    }

    pub fn placing(&self, game: &Game, object: ObjectId) -> Placing {
        Placing { plane: self.planes[object], layer: game.layer_of(object) }
    }
}

fn changing_planes(game: &Game, facts: &Facts, forms: &Forms<'_>, scenes: &[&Scene]) -> Vec<bool> {
    let changes_anyway = |plane: PlaneId| {
        plane >= game.objects.len()
            || forms.can_move[plane]
            || scenes.iter().any(|scene| scene.planes[plane] != scenes[0].planes[plane])
    };
    let mut can_change: Vec<bool> = (0..facts.can_fill.len()).map(changes_anyway).collect();
    let tapped =
        game.pointer.iter().flat_map(|&pointer| facts.planes(game, game.layer_of(pointer)));
    for plane in forms.all.iter().flat_map(Form::written).chain(tapped) {
        can_change[plane] = true;
    }
    can_change
}
