//! What the level lab should know of a rulebook's level. All of it comes from the compiled rules.

use std::collections::{BTreeMap, BTreeSet};

use super::engine::{Scene, Survey};
use super::game::{Game, ObjectId};
use super::read::{Draft, shared_game};
use super::rules::{Command, Puzzle};
use super::{Rulebook, edit, solve};
use crate::basics::{Budget, Cell, Grid};
use crate::model::Solution;
use crate::model::lab::{Explorer, LabGuide, Layout, Mechanic, Part, Thing};

pub(super) struct Guide;

impl LabGuide<Rulebook> for Guide {
    fn layout(&self, draft: &Draft) -> Option<Layout> {
        let game = shared_game(&draft.game).ok()?;
        let legend = Legend::new(&game, draft);
        let row = |row: &String| row.chars().map(|symbol| legend.things(symbol)).collect();
        Grid::from_rows(draft.map.iter().map(row).collect::<Option<_>>()?, usize::MAX).ok()
    }

    /// A map can hold only what its legend has a glyph for.
    fn redraw(&self, mut draft: Draft, layout: &Layout) -> Option<Draft> {
        let game = shared_game(&draft.game).ok()?;
        let legend = Legend::new(&game, &draft);
        let row =
            |row: &[Vec<Thing>]| row.iter().map(|things| legend.symbols.get(things)).collect();
        draft.map = layout.rows().map(row).collect::<Option<_>>()?;
        Some(draft)
    }

    fn parts(&self, puzzle: &Puzzle, things: &[Thing]) -> Vec<Part> {
        let game = &*puzzle.game;
        let scene = Scene::of_map(game, &puzzle.map);
        let survey = Survey::new(game, &scene);
        let is_edge = |&index: &usize| {
            let Cell { x, y } = scene.shape.cell(index);
            x == 0
                || y == 0
                || x as usize + 1 == scene.shape.width
                || y as usize + 1 == scene.shape.height
        };
        let edge = (0..scene.shape.cells()).filter(is_edge).count();
        let blocks_player =
            |object| game.layers[game.layer_of(object)].iter().any(|&it| game.is_player(it));
        let is_goal = |object| {
            let mut named = game.wins.iter().flat_map(|win| win.on.iter().chain([&win.subject]));
            named.any(|selector| selector.objects.contains(&object))
        };
        let part = |object: ObjectId| match () {
            _ if game.is_player(object) => Part::Player,
            _ if !survey.matters(object) => Part::Scenery,
            // Many games turn their walls into trimmed ones as a level starts.
            _ if 2 * scene.cells_of(object).filter(is_edge).count() > edge && !is_goal(object) => {
                Part::Wall
            }
            _ if survey.can_move(object) => Part::Movable,
            _ if survey.is_used_up(object) => Part::Usable,
            _ if survey.can_change(object) && is_goal(object) => Part::Usable,
            _ if blocks_player(object) && !is_goal(object) => Part::Wall,
            _ => Part::Marker,
        };
        things
            .iter()
            .map(|thing| game.object_named(&thing.piece).map_or(Part::Scenery, part))
            .collect()
    }

    fn plain_form(&self, puzzle: &Puzzle) -> String {
        let cells = Vec::from_iter(puzzle.map.cells(&puzzle.game).map(BTreeSet::from_iter));
        format!("{} {cells:?}\n{}", puzzle.map.width, puzzle.game.text)
    }

    /// The objects on the map, and every rule.
    fn mechanics(&self, puzzle: &Puzzle) -> Vec<Mechanic> {
        let game = &*puzzle.game;
        let objects = BTreeSet::from_iter(puzzle.map.cells(game).flatten());
        let shown = objects.into_iter().filter(|&it| it != game.background && !game.is_player(it));
        let names = Vec::from_iter(shown.map(|object| (&*game.objects[object].name, true)));
        let lines = BTreeSet::from_iter(game.variants().map(|variant| variant.rule.line));
        Mechanic::passive(&names).into_iter().chain(lines.into_iter().map(Mechanic::rule)).collect()
    }

    fn stuck_cells(&self, puzzle: &Puzzle) -> Vec<Cell> {
        let (game, scene) = (&*puzzle.game, puzzle.scene(puzzle.start()));
        let survey = Survey::new(game, &scene);
        let movers = Vec::from_iter(
            (0..game.objects.len()).filter(|&it| survey.can_move(it) && survey.matters(it)),
        );
        let is_stuck = |&index: &usize| {
            let mut here = movers.iter().filter(|&&object| scene.holds(object, index)).peekable();
            here.peek().is_some()
                && here.all(|&object| survey.is_pinned(object, scene.shape.cell(index)))
        };
        (0..scene.shape.cells()).filter(is_stuck).map(|index| scene.shape.cell(index)).collect()
    }

    /// The example's messages are about the example.
    fn finish(&self, (puzzle, _): (&Puzzle, u32), _: (&Puzzle, u32)) -> Option<Draft> {
        let has_words = !puzzle.messages.is_empty() || !puzzle.ending.is_empty();
        has_words.then(|| Draft { messages: Vec::new(), ending: Vec::new(), ..Draft::of(puzzle) })
    }

    fn solve_quickly(&self, puzzle: &Puzzle, budget: &mut Budget) -> Solution<Command> {
        // The level was fitted for play as it was made, and each fitting reads all of the game's rules.
        let rules = puzzle.game.variants().count() as u64;
        let _ = budget.spend(solve::work_to_fit(puzzle.program()) + rules / 2);
        solve::shortest(puzzle, puzzle.start(), budget)
    }

    fn explore(&self, puzzle: &Puzzle, visit: &mut dyn FnMut(&mut dyn Explorer)) {
        solve::explore(puzzle, visit);
    }
}

/// The glyphs as things, without the ground that lies under all of them.
struct Legend {
    /// By the glyph in lower case.
    things: BTreeMap<char, Vec<Thing>>,
    symbols: BTreeMap<Vec<Thing>, char>,
}

impl Legend {
    fn new(game: &Game, draft: &Draft) -> Self {
        let ground = edit::ground(game, draft);
        let mut legend = Self { things: BTreeMap::new(), symbols: BTreeMap::new() };
        for glyph in game.glyphs.iter().rev() {
            let Some(objects) = &glyph.objects else { continue };
            let above = objects.iter().filter(|&&object| object != ground);
            let things = BTreeSet::from_iter(
                above.map(|&it| Thing::new(game.objects[it].name.clone(), &[])),
            );
            legend.things.insert(glyph.symbol, things.iter().cloned().collect());
            legend.symbols.insert(things.into_iter().collect(), glyph.written);
        }
        // A map keeps the glyphs, and the letter case, that it already uses.
        for symbol in BTreeSet::from_iter(draft.map.iter().flat_map(|row| row.chars())) {
            legend.symbols.extend(legend.things(symbol).map(|things| (things, symbol)));
        }
        legend
    }

    fn things(&self, symbol: char) -> Option<Vec<Thing>> {
        self.things.get(&symbol.to_lowercase().next()?).cloned()
    }
}
