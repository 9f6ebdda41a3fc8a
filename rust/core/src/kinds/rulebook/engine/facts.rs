//! What can ever happen from a position: which planes can fill, and so which variants can match.

use super::scene::{PlaneId, Scene, intent_plane, plane_count};
use crate::kinds::rulebook::game::{CellRule, Commands, Game, Intent, Layer, Variant};

/// It errs only towards saying that more can happen.
pub(super) struct Facts {
    /// Whether each plane can have a cell in it.
    pub can_fill: Vec<bool>,
    /// Whether each of [`Game::variants`] can match.
    pub can_match: Vec<bool>,
    /// The commands of those that can.
    pub commands: Commands,
    /// Whether an intent can outlast its turn, as one from a late `randomdir` does.
    pub intents_linger: bool,
}

impl Facts {
    pub fn new(game: &Game, scenes: &[&Scene]) -> Self {
        let is_filled = |plane: PlaneId| scenes.iter().any(|scene| !scene.planes[plane].is_empty());
        let mut waiting: Vec<(usize, &Variant)> = game.variants().enumerate().collect();
        let mut facts = Self {
            can_fill: (0..plane_count(game)).map(is_filled).collect(),
            can_match: vec![false; waiting.len()],
            commands: Commands::NONE,
            intents_linger: (game.objects.len()..plane_count(game)).any(is_filled),
        };
        if let Some(pointer) = game.pointer {
            facts.can_fill[pointer] = true;
        }
        loop {
            facts.add_input(game);
            let before = waiting.len();
            waiting.retain(|&(index, variant)| {
                facts.can_match[index] =
                    variant.cells().all(|cell| facts.can_hold(game, &game.cells[cell]));
                if facts.can_match[index] {
                    facts.add_effects(game, variant);
                }
                !facts.can_match[index]
            });
            if waiting.len() == before {
                return facts;
            }
        }
    }

    /// The intent planes of a layer that can fill.
    pub fn intents(&self, game: &Game, layer: Layer) -> impl Iterator<Item = PlaneId> {
        let planes = Intent::ALL.map(|intent| intent_plane(game, layer, intent));
        planes.into_iter().filter(|&plane| self.can_fill[plane])
    }

    /// The planes of a layer that can fill, of objects and of intents.
    pub fn planes(&self, game: &Game, layer: Layer) -> impl Iterator<Item = PlaneId> {
        let objects = game.layers[layer].iter().copied().filter(|&object| self.can_fill[object]);
        objects.chain(self.intents(game, layer))
    }

    fn can_hold(&self, game: &Game, cell: &CellRule) -> bool {
        let can_intend = |&(layer, intent): &(Layer, Option<Intent>)| {
            intent.is_none_or(|intent| self.can_fill[intent_plane(game, layer, intent)])
        };
        cell.present.iter().all(|&object| self.can_fill[object])
            && cell.any_of.iter().all(|members| members.iter().any(|&object| self.can_fill[object]))
            && cell.intents.iter().all(can_intend)
    }

    fn add_input(&mut self, game: &Game) {
        let intents = if game.prelude.noaction { &Intent::MOVES[..] } else { &Intent::ALL };
        for &player in game.player.iter().flat_map(|player| &player.objects) {
            for &intent in intents {
                self.can_fill[intent_plane(game, game.layer_of(player), intent)] |=
                    self.can_fill[player];
            }
        }
    }

    fn add_effects(&mut self, game: &Game, variant: &Variant) {
        self.commands = self.commands.and(variant.rule.commands);
        for write in variant.cells().map(|cell| &game.cells[cell].write) {
            for &object in write.add.iter().chain(&write.random_objects) {
                self.can_fill[object] = true;
            }
            for &(layer, intent) in &write.set_intents {
                self.can_fill[intent_plane(game, layer, intent)] = true;
            }
            for &layer in &write.random_directions {
                self.intents_linger |= variant.rule.is_late;
                for intent in Intent::MOVES {
                    self.can_fill[intent_plane(game, layer, intent)] = true;
                }
            }
        }
    }
}
