//! What cannot affect a win, such as shadows and wall trim, and so need not be searched.
//!
//! A plane counts if a win condition names it, or if a variant that counts tests it. A variant counts if
//! it writes a plane that counts, or has a command that steers play. Nothing that counts then depends on
//! the rest, with three exceptions. Any change keeps an `again` chain or a loop going: loops count whole,
//! and the engine stops with a doubt where either could matter. Any draw shifts the later ones: if one
//! counts, everything does.

use super::facts::Facts;
use super::forms::{Forms, Live};
use super::scene::{PlaneId, intent_plane};
use crate::kinds::rulebook::game::{Commands, Game, Intent, Layer};

pub(super) struct Relevance {
    pub planes: Vec<bool>,
    /// For each of [`Forms::live`].
    pub variants: Vec<bool>,
}

impl Relevance {
    pub fn of_everything(facts: &Facts, forms: &Forms<'_>) -> Self {
        Self { planes: facts.can_fill.clone(), variants: vec![true; forms.live.len()] }
    }

    pub fn to_winning(game: &Game, facts: &Facts, forms: &Forms<'_>) -> Self {
        let mut steering =
            Commands::AGAIN.and(Commands::CANCEL).and(Commands::RESTART).and(Commands::WIN);
        if facts.commands.has(Commands::RESTART) {
            steering = steering.and(Commands::CHECKPOINT);
        }
        let mut found = Self {
            planes: vec![false; facts.can_fill.len()],
            variants: vec![false; forms.live.len()],
        };
        let named = game
            .wins
            .iter()
            .flat_map(|win| win.on.iter().chain([&win.subject]))
            .chain(&game.player);
        found.add(named.flat_map(|selector| selector.objects.iter().copied()));
        loop {
            for object in (0..game.objects.len()).filter(|&object| forms.can_move[object]) {
                if found.planes[object] {
                    found.add_movement(game, game.layer_of(object));
                }
            }
            let mut has_grown = false;
            for (index, live) in forms.live.iter().enumerate() {
                if !found.variants[index] && found.needs(live, forms, steering) {
                    if live.group.is_random
                        || forms.of(live).any(|form| form.rule.write.is_random())
                    {
                        return Self::of_everything(facts, forms);
                    }
                    found.variants[index] = true;
                    found.add_variant(game, live, forms);
                    has_grown = true;
                }
            }
            if !has_grown {
                found
                    .planes
                    .iter_mut()
                    .zip(&facts.can_fill)
                    .for_each(|(counts, can_fill)| *counts &= can_fill);
                return found;
            }
        }
    }

    fn needs(&self, live: &Live<'_>, forms: &Forms<'_>, steering: Commands) -> bool {
        let rule = &live.variant.rule;
        rule.commands.has(steering)
            || rule.is_rigid
            || live.is_in_loop
            || forms.of(live).any(|form| form.written().any(|plane| self.planes[plane]))
    }

    fn add_variant(&mut self, game: &Game, live: &Live<'_>, forms: &Forms<'_>) {
        for form in forms.of(live) {
            self.add(form.tested());
            if live.is_in_loop {
                self.add(form.written());
            }
            if live.variant.rule.is_rigid {
                form.rule
                    .write
                    .stop_layers
                    .iter()
                    .for_each(|&layer| self.add_movement(game, layer));
            }
        }
    }

    /// A move depends on its layer's intents, and on all that can stand in its way.
    fn add_movement(&mut self, game: &Game, layer: Layer) {
        self.add(game.layers[layer].iter().copied());
        self.add(Intent::MOVES.map(|intent| intent_plane(game, layer, intent)));
    }

    fn add(&mut self, planes: impl IntoIterator<Item = PlaneId>) {
        for plane in planes {
            self.planes[plane] = true;
        }
    }
}
