//! What the rules alone tell of a map's objects: what each is for, and which can never move.

use super::facts::Facts;
use super::forms::{Form, Forms, Live};
use super::relevance::Relevance;
use super::scene::{PlaneId, Scene, intent_plane};
use crate::basics::{Cell, Direction};
use crate::kinds::rulebook::game::{Game, Intent, ObjectId};

pub struct Survey<'g> {
    game: &'g Game,
    scene: &'g Scene,
    forms: Forms<'g>,
    relevance: Relevance,
    intents_linger: bool,
    /// Whether a rule or a tap can put each object down or take it away.
    is_written: Vec<bool>,
}

impl<'g> Survey<'g> {
    pub fn new(game: &'g Game, scene: &'g Scene) -> Self {
        let facts = Facts::new(game, &[scene]);
        let forms = Forms::new(game, &facts);
        let mut is_written = vec![false; facts.can_fill.len()];
        let tapped = game.pointer.iter().flat_map(|&it| &game.layers[game.layer_of(it)]);
        for plane in forms.all.iter().flat_map(Form::written).chain(tapped.copied()) {
            is_written[plane] = true;
        }
        let relevance = Relevance::to_winning(game, &facts, &forms);
        Self { game, scene, forms, relevance, intents_linger: facts.intents_linger, is_written }
    }

    /// Whether a win can turn on the object.
    pub fn matters(&self, object: ObjectId) -> bool {
        self.relevance.planes[object]
    }

    pub fn can_move(&self, object: ObjectId) -> bool {
        self.forms.can_move[object]
    }

    pub fn can_change(&self, object: ObjectId) -> bool {
        self.can_move(object) || self.is_written[object]
    }

    /// Whether some rule asks for the object and takes it away. Any rule that puts a thing down may also
    /// wipe out the others of its layer, walls included, but that is not what they are for.
    pub fn is_used_up(&self, object: ObjectId) -> bool {
        let asks_for = |form: &Form<'_>| {
            form.rule
                .present
                .iter()
                .chain(form.rule.any_of.iter().flatten())
                .any(|&it| it == object)
        };
        let takes = |form: &Form<'_>| {
            form.written().any(|plane| plane == object) && !form.sets.contains(&object)
        };
        self.forms.all.iter().any(|form| asks_for(form) && takes(form))
    }

    /// Whether no rule can ever take the object from its cell, or set it moving to where it has room. Only
    /// what never changes is relied on, so this holds however play goes.
    pub fn is_pinned(&self, object: ObjectId, cell: Cell) -> bool {
        let layer = self.game.layer_of(object);
        let is_tapped = self.game.pointer.is_some_and(|it| self.game.layer_of(it) == layer);
        if self.intents_linger
            || is_tapped
            || self.game.is_player(object)
            || !self.holds(object, cell)
        {
            return false;
        }
        let has_room = |intent: &Intent| {
            intent.direction().is_some_and(|it| self.can_be(object, cell.step(it)))
        };
        let escapes: Vec<PlaneId> = Intent::MOVES
            .into_iter()
            .filter(has_room)
            .map(|it| intent_plane(self.game, layer, it))
            .collect();
        let is_displaced_by = |other: &[ObjectId]| {
            !other.contains(&object)
                && other
                    .iter()
                    .all(|&it| self.game.objects.get(it).is_some_and(|it| it.layer == layer))
        };
        let frees = |form: &Form<'_>| {
            let mut needs = form.filled.chunks(1).chain(form.any_of.iter().map(Vec::as_slice));
            let fits = !form.empty.contains(&object) && !needs.any(is_displaced_by);
            fits && form.written().any(|plane| {
                plane == object || escapes.contains(&plane) && !form.clears.contains(&plane)
            })
        };
        !self.forms.live.iter().any(|live| self.can_match_at(live, cell, frees))
    }

    /// Whether a variant could match with one of the forms that `is_meant` in `cell`.
    fn can_match_at(
        &self,
        live: &Live<'_>,
        cell: Cell,
        is_meant: impl Fn(&Form<'_>) -> bool,
    ) -> bool {
        let mut forms = self.forms.of(live);
        let runs = live.variant.patterns.iter().flat_map(|pattern| pattern.split(Option::is_none));
        runs.into_iter().any(|run| {
            let run: Vec<&Form<'_>> = forms.by_ref().take(run.len()).collect();
            (0..run.len()).filter(|&meant| is_meant(run[meant])).any(|meant| {
                let first = walk(cell, live.variant.direction.opposite(), meant);
                (0..run.len())
                    .all(|nth| self.can_hold(run[nth], walk(first, live.variant.direction, nth)))
            })
        })
    }

    fn can_hold(&self, form: &Form<'_>, cell: Cell) -> bool {
        let is_object = |plane: &&PlaneId| **plane < self.game.objects.len();
        let is_fixed_here =
            |&object: &ObjectId| !self.can_change(object) && self.holds(object, cell);
        self.scene.shape.index(cell).is_some()
            && form.filled.iter().filter(is_object).all(|&object| self.can_be(object, cell))
            && form.any_of.iter().all(|any| any.iter().any(|&object| self.can_be(object, cell)))
            && !form.empty.iter().filter(is_object).any(is_fixed_here)
    }

    /// Whether the object could ever be in the cell.
    fn can_be(&self, object: ObjectId, cell: Cell) -> bool {
        let mut rivals = self.game.layers[self.game.layer_of(object)].iter();
        let is_taken = rivals.any(|&other| !self.can_change(other) && self.holds(other, cell));
        self.holds(object, cell)
            || self.can_change(object) && !is_taken && self.scene.shape.index(cell).is_some()
    }

    fn holds(&self, object: ObjectId, cell: Cell) -> bool {
        self.scene.shape.index(cell).is_some_and(|index| self.scene.holds(object, index))
    }
}

fn walk(from: Cell, direction: Direction, steps: usize) -> Cell {
    (0..steps).fold(from, |cell, _| cell.step(direction))
}
