//! Fits a game to a position, as a [`Program`].

mod layout;
mod lists;
mod masks;
mod rule;
mod wakes;

use layout::Layout;
use lists::{Item, list};
use masks::Masks;
use rule::RuleFitter;

use super::facts::Facts;
use super::forms::Forms;
use super::program::{Flags, LayerPlanes, Program, Set, Win};
use super::relevance::Relevance;
use super::scene::{Scene, intent_plane};
use crate::kinds::rulebook::game::{self, Commands, Game, Intent, Layer, ObjectId, Selector};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Everything is kept.
    Play,
    /// Only what can affect a win is kept.
    Search,
}

impl Program {
    /// The program serves every position that can follow from `scene`.
    pub fn new(game: &Game, scene: &Scene, restart_point: &Scene, purpose: Purpose) -> Self {
        let mut scenes = vec![scene];
        let mut facts = Facts::new(game, &scenes);
        if facts.commands.has(Commands::RESTART) {
            scenes.push(restart_point);
            facts = Facts::new(game, &scenes);
        }
        let forms = Forms::new(game, &facts);
        let relevance = match purpose {
            Purpose::Play => Relevance::of_everything(&facts, &forms),
            Purpose::Search => Relevance::to_winning(game, &facts, &forms),
        };
        let layout = Layout::new(game, &facts, &forms, &relevance, &scenes);
        let mut masks =
            Masks::new(scene.shape, forms.live.iter().map(|live| live.forms.len()).sum());
        let layers: Vec<LayerPlanes> = (0..game.layers.len())
            .map(|layer| layer_planes(game, layer, &forms, &layout, &mut masks))
            .collect();

        let mut fitter =
            RuleFitter { game, forms: &forms, layout: &layout, masks: &mut masks, bytes: 0 };
        let mut kept =
            forms.live.iter().zip(&relevance.variants).filter(|(_, counts)| **counts).peekable();
        let mut groups = Vec::new();
        let mut item = |step: &game::Step| match step {
            game::Step::StartLoop => Some(Item::StartLoop),
            game::Step::EndLoop => Some(Item::EndLoop),
            game::Step::Group(group) => {
                let lives = std::iter::from_fn(|| {
                    kept.next_if(|(live, _)| std::ptr::eq(live.group, group))
                });
                groups.push(fitter.group(group, lives.map(|(live, _)| live))?);
                Some(Item::Group(groups.len() - 1))
            }
        };
        let [normal, late] = [&game.normal, &game.late]
            .map(|steps| Vec::from_iter(steps.iter().filter_map(&mut item)));
        let rule_bytes = fitter.bytes;
        let normal = std::array::from_fn(|input| {
            list(
                &normal,
                &groups,
                layout.flags_at_input(game, Intent::ALL.get(input).copied(), &facts),
            )
        });

        let rules = || groups.iter().flat_map(|group| &group.rules);
        let set = |selector: &Selector| layout.set(selector);
        let player_objects = game.player.iter().flat_map(|player| &player.objects);
        let stored_players = player_objects.filter(|&&object| !layout.planes[object].is_left_out());
        let fit_win = |win: &game::Win| Win {
            quantifier: win.quantifier,
            subject: set(&win.subject),
            on: win.on.as_ref().map(set),
        };
        Self {
            shape: scene.shape,
            busy_layers: (0..layers.len())
                .filter(|&layer| layers[layer].intent_flags != 0)
                .collect(),
            player: game.player.as_ref().map_or(Set::default(), set),
            player_layers: stored_players.map(|&object| game.layer_of(object)).collect(),
            pointer: game.pointer.map(|object| layout.placing(game, object)),
            wins: game.wins.iter().map(fit_win).collect(),
            commands: rules().fold(Commands::NONE, |all, rule| all.and(rule.facts.commands)),
            is_random: groups.iter().any(|group| group.is_random || group.drawing != 0),
            has_rigid: rules().any(|rule| rule.facts.is_rigid),
            runs_rules_at_start: game.prelude.run_rules_on_level_start,
            requires_movement: game.prelude.require_player_movement,
            is_partial: layout.leaves_out_changes,
            bytes: rule_bytes + 8 * (masks.words.len() + layout.blank.len()) as u64,
            kept: layout.objects.start..if facts.intents_linger {
                layout.intents.end
            } else {
                layout.objects.end
            },
            word_flags: layout
                .changing
                .iter()
                .flat_map(|&id| vec![layout.planes[id].flag; scene.shape.words])
                .collect(),
            objects: layout.objects,
            intents: layout.intents,
            blank: layout.blank,
            planes: layout.planes,
            changing: layout.changing,
            masks: masks.words,
            layers,
            normal,
            late: list(&late, &groups, Flags::MAX),
            groups,
        }
    }
}

fn layer_planes(
    game: &Game,
    layer: Layer,
    forms: &Forms<'_>,
    layout: &Layout,
    masks: &mut Masks,
) -> LayerPlanes {
    let stored = game.layers[layer].iter().map(|&object| (object, layout.planes[object]));
    let (mut objects, fixtures): (Vec<_>, Vec<_>) =
        stored.filter(|(_, plane)| !plane.is_left_out()).partition(|(_, plane)| plane.flag != 0);
    let can_move = |object: ObjectId| forms.can_move[object];
    objects.sort_by_key(|&(object, _)| !can_move(object));
    let intents = Intent::ALL.map(|intent| layout.planes[intent_plane(game, layer, intent)]);
    let open = Intent::MOVES.map(|intent| match intent.direction() {
        Some(direction) if !intents[intent as usize].is_left_out() => {
            masks.open_cells(direction, fixtures.iter().map(|&(_, plane)| plane), &layout.blank)
        }
        _ => 0,
    });
    LayerPlanes {
        movers: objects.iter().filter(|&&(object, _)| can_move(object)).count(),
        intent_flags: intents.iter().fold(0, |flags, plane| flags | plane.flag),
        objects,
        fixtures,
        intents,
        open,
    }
}
