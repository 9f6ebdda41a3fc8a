//! The variants that can match, in terms of planes, less every test and write that cannot count.

use super::facts::Facts;
use super::scene::{PlaneId, intent_plane, layer_of_plane, share_a_slot};
use crate::kinds::rulebook::game::{
    CellId, CellRule, Game, Group, Intent, Layer, ObjectId, Variant,
};

/// One cell of a variant.
pub(super) struct Form<'g> {
    pub rule: &'g CellRule,
    /// Whether its tests still hold when it is written.
    pub is_as_tested: bool,
    pub filled: Vec<PlaneId>,
    pub empty: Vec<PlaneId>,
    pub any_of: Vec<Vec<PlaneId>>,
    pub clears: Vec<PlaneId>,
    pub sets: Vec<PlaneId>,
    /// The planes that its draws may change.
    pub drawn: Vec<PlaneId>,
}

impl Form<'_> {
    pub fn tested(&self) -> impl Iterator<Item = PlaneId> {
        self.filled.iter().chain(&self.empty).chain(self.any_of.iter().flatten()).copied()
    }

    pub fn written(&self) -> impl Iterator<Item = PlaneId> {
        self.clears.iter().chain(&self.sets).chain(&self.drawn).copied()
    }
}

/// A variant that can match.
pub(super) struct Live<'g> {
    pub variant: &'g Variant,
    pub group: &'g Group,
    pub is_in_loop: bool,
    /// Places in [`Forms::all`], one for each of the variant's cells.
    pub forms: Vec<usize>,
}

pub(super) struct Forms<'g> {
    pub all: Vec<Form<'g>>,
    /// In the order of [`Game::variants`].
    pub live: Vec<Live<'g>>,
    /// Whether each object can ever stand in a slot that is about to move.
    pub can_move: Vec<bool>,
}

impl<'g> Forms<'g> {
    pub fn new(game: &'g Game, facts: &Facts) -> Self {
        let mut forms = Self { all: Vec::new(), live: Vec::new(), can_move: Vec::new() };
        let mut known = vec![[None; 2]; game.cells.len()];
        let mut can_match = facts.can_match.iter();
        for (group, is_in_loop) in game.groups() {
            for variant in group.variants.iter().filter(|_| can_match.next() == Some(&true)) {
                let mut ids: Vec<usize> = Vec::new();
                for pattern in &variant.patterns {
                    let earlier = ids.len();
                    for &cell in pattern.iter().flatten() {
                        let disturbs = |&id: &usize| disturbs(game, &forms.all[id], cell);
                        let is_as_tested = !ids[..earlier].iter().any(disturbs);
                        ids.push(*known[cell][usize::from(is_as_tested)].get_or_insert_with(
                            || {
                                forms.all.push(form(
                                    game,
                                    facts,
                                    &game.cells[cell],
                                    is_as_tested,
                                    variant.rule.is_late,
                                ));
                                forms.all.len() - 1
                            },
                        ));
                    }
                }
                forms.live.push(Live { variant, group, is_in_loop, forms: ids });
            }
        }
        forms.can_move = forms.find_movers(game, facts);
        forms
    }

    pub fn of<'f>(&'f self, live: &'f Live<'g>) -> impl Iterator<Item = &'f Form<'g>> + Clone {
        live.forms.iter().map(|&id| &self.all[id])
    }

    fn find_movers(&self, game: &Game, facts: &Facts) -> Vec<bool> {
        let layer_moves = |object: ObjectId| {
            let plane = |intent| intent_plane(game, game.layer_of(object), intent);
            Intent::MOVES.into_iter().any(|intent| facts.can_fill[plane(intent)])
        };
        let mut can_move = vec![facts.intents_linger; game.objects.len()];
        for &player in game.player.iter().flat_map(|player| &player.objects) {
            can_move[player] = true;
        }
        for live in self.live.iter().filter(|live| !live.variant.rule.is_late) {
            for form in self.of(live) {
                let write = &form.rule.write;
                // An object that is put in a slot takes over any intent that the write leaves there.
                let inherits = |object: &&ObjectId| {
                    form.sets.contains(object)
                        && !write.stop_layers.contains(&game.layer_of(**object))
                };
                for &object in write.add.iter().filter(inherits).chain(&write.movers) {
                    can_move[object] = true;
                }
            }
        }
        for (object, can_move) in can_move.iter_mut().enumerate() {
            *can_move &= facts.can_fill[object] && layer_moves(object);
        }
        can_move
    }
}

/// The objects of which a cell needs one, for each layer that it names.
fn needs(cell: &CellRule) -> impl Iterator<Item = &[ObjectId]> {
    cell.present.chunks(1).chain(cell.any_of.iter().map(Vec::as_slice))
}

/// Two patterns may match the very same cell. The earlier one's write then outdates the later one's tests.
fn disturbs(game: &Game, earlier: &Form<'_>, later: CellId) -> bool {
    let later = &game.cells[later];
    let excludes = |a: &[ObjectId], b: &[ObjectId]| {
        game.layer_of(a[0]) == game.layer_of(b[0]) && !a.iter().any(|object| b.contains(object))
    };
    let is_tested = |layer: Layer| {
        let mut named = needs(later).flatten().chain(&later.absent);
        named.any(|&object| game.layer_of(object) == layer)
    };
    !needs(earlier.rule).any(|a| needs(later).any(|b| excludes(a, b)))
        && earlier.written().any(|plane| is_tested(layer_of_plane(game, plane)))
}

/// If the cell `is_as_tested` when it is written, its tests tell which writes would change nothing.
fn form<'g>(
    game: &Game,
    facts: &Facts,
    rule: &'g CellRule,
    is_as_tested: bool,
    is_late: bool,
) -> Form<'g> {
    let can_fill = |plane: &PlaneId| facts.can_fill[*plane];
    let mut filled = rule.present.clone();
    let mut empty: Vec<PlaneId> = rule.absent.iter().copied().filter(can_fill).collect();
    let mut any_of = Vec::new();
    for members in &rule.any_of {
        match Vec::from_iter(members.iter().copied().filter(can_fill)) {
            only if only.len() == 1 => filled.extend(only),
            several => any_of.push(several),
        }
    }
    for &(layer, intent) in &rule.intents {
        match intent {
            Some(intent) => filled.push(intent_plane(game, layer, intent)),
            None => empty.extend(facts.intents(game, layer)),
        }
    }

    let is_ruled_out = |plane: PlaneId| {
        let mut needed = filled.chunks(1).chain(any_of.iter().map(Vec::as_slice));
        needed.any(|options| share_a_slot(game, options[0], plane) && !options.contains(&plane))
    };
    let write = &rule.write;
    let plane_of = |&(layer, intent): &(Layer, Intent)| intent_plane(game, layer, intent);
    let mut sets: Vec<PlaneId> =
        write.add.iter().copied().chain(write.set_intents.iter().map(plane_of)).collect();
    let mut clears = write.remove.clone();
    clears.extend(write.empty_layers.iter().flat_map(|&layer| &game.layers[layer]));
    clears.extend(write.spend_intents.iter().map(plane_of));
    if !is_late || facts.intents_linger {
        clears.extend(write.stop_layers.iter().flat_map(|&layer| facts.intents(game, layer)));
    }
    clears.retain(|plane| can_fill(plane) && !sets.contains(plane));
    if is_as_tested {
        clears.retain(|&plane| !empty.contains(&plane) && !is_ruled_out(plane));
        sets.retain(|plane| !filled.contains(plane));
    }
    empty.retain(|&plane| !is_ruled_out(plane));
    clears.sort_unstable();
    clears.dedup();

    let mut drawn_layers: Vec<Layer> =
        write.random_objects.iter().map(|&it| game.layer_of(it)).collect();
    drawn_layers.dedup();
    let mut drawn: Vec<PlaneId> =
        drawn_layers.iter().flat_map(|&layer| facts.planes(game, layer)).collect();
    drawn.extend(write.random_directions.iter().flat_map(|&layer| facts.intents(game, layer)));
    Form { rule, is_as_tested, filled, empty, any_of, clears, sets, drawn }
}
