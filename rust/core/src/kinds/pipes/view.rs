//! All that a board draws.

use serde::Serialize;

use super::light::{self, Glow};
use super::phrases;
use super::rules::{Links, Puzzle, State};
use super::tile::{Arms, Color, Device, SIDES, Tile, opposite};
use crate::basics::{Cell, Change, Data, Direction, Grid};

#[derive(Serialize)]
pub(super) struct View<Tiles> {
    width: usize,
    height: usize,
    wrap: bool,
    tip: bool,
    lit_tiles: usize,
    total_tiles: usize,
    nudge: Option<Nudge>,
    tiles: Tiles,
}

/// Why the garden is not won although every flower is open.
#[derive(Serialize)]
struct Nudge {
    code: &'static str,
    template: &'static str,
    at: Cell,
}

#[derive(Serialize)]
pub(super) struct TileView {
    arms: Arms,
    met: Arms,
    walls: Arms,
    role: &'static str,
    color: Option<Color>,
    inlet: Option<Direction>,
    arm_colors: Option<[Option<Color>; 4]>,
    locked: bool,
    light: Option<Color>,
    source: Option<Direction>,
    distance: u32,
    open: bool,
}

/// The tiles of a state, and the light in them.
struct Garden<'a> {
    puzzle: &'a Puzzle,
    tiles: Vec<Tile>,
    glows: Vec<Option<Glow>>,
}

pub(super) fn view(puzzle: &Puzzle, state: &State) -> View<Grid<TileView>> {
    let garden = Garden::new(puzzle, state);
    let tiles = (0..garden.tiles.len()).map(|index| garden.tile(index)).collect();
    garden.view(Grid::new(puzzle.tiles.width(), tiles))
}

/// A garden can have 65,536 tiles, so only those that may look different are compared.
pub(super) fn change(puzzle: &Puzzle, before: &State, after: &State) -> Option<Change> {
    let (old, new) = (Garden::new(puzzle, before), Garden::new(puzzle, after));
    let mut is_suspect: Vec<bool> = old.glows.iter().zip(&new.glows).map(|(a, b)| a != b).collect();
    for index in before.differences(after) {
        is_suspect[index] = true;
        for side in puzzle.links.open(index).sides() {
            is_suspect[puzzle.links.next(index, side)] = true;
        }
    }

    let width = puzzle.tiles.width();
    let mut rows = Vec::new();
    for (y, suspects) in is_suspect.chunks(width).enumerate() {
        let mut tiles = Vec::new();
        for x in (0..width).filter(|&x| suspects[x]) {
            let index = y * width + x;
            tiles.extend(new.tile(index).change_since(&old.tile(index)).map(|change| (x, change)));
        }
        if !tiles.is_empty() {
            rows.push((y, Change::Items(tiles)));
        }
    }

    let mut entries = match Change::between(&Data::of(&old.view(())), &Data::of(&new.view(()))) {
        Some(Change::Entries(entries)) => entries,
        _ => Vec::new(),
    };
    if !rows.is_empty() {
        entries.push(("tiles".into(), Change::Items(rows)));
    }
    (!entries.is_empty()).then_some(Change::Entries(entries))
}

impl TileView {
    fn change_since(&self, old: &Self) -> Option<Change> {
        let mut entries = Vec::new();
        macro_rules! compare {
            ($($field:ident),*) => {$(
                if self.$field != old.$field {
                    entries.push((stringify!($field).into(), Change::Whole(Data::of(&self.$field))));
                }
            )*};
        }
        // Play changes no other field.
        compare!(arms, met, inlet, arm_colors, locked, light, source, distance, open);
        (!entries.is_empty()).then_some(Change::Entries(entries))
    }
}

impl<'a> Garden<'a> {
    fn new(puzzle: &'a Puzzle, state: &State) -> Self {
        let tiles = puzzle.tiles_in(state);
        Self { puzzle, glows: light::spread(&puzzle.links, &tiles), tiles }
    }

    fn tile(&self, index: usize) -> TileView {
        tile_view(&self.puzzle.links, &self.tiles, index, self.glows[index])
    }

    fn view<Tiles>(&self, tiles: Tiles) -> View<Tiles> {
        View {
            width: self.puzzle.tiles.width(),
            height: self.puzzle.tiles.height(),
            wrap: self.puzzle.options.wrap,
            tip: self.puzzle.options.tip,
            lit_tiles: self.glows.iter().flatten().count(),
            total_tiles: self.tiles.len(),
            nudge: self.nudge(),
            tiles,
        }
    }

    fn nudge(&self) -> Option<Nudge> {
        let (links, tiles, glows) = (&self.puzzle.links, &self.tiles, &self.glows);
        let is_closed = |index: usize| {
            let light = glows[index].map(|glow| glow.color);
            tiles[index].flower().is_some_and(|wish| light != Some(wish))
        };
        if (0..tiles.len()).any(is_closed) || light::wins(links, tiles) {
            return None;
        }
        let (phrase, index) = match glows.iter().position(Option::is_none) {
            Some(dark) => (phrases::DARK_PIPE, dark),
            None => (phrases::LOOSE_PIPE, loose_tile(links, tiles, glows)),
        };
        let at = self.puzzle.tiles.cell(index);
        Some(Nudge { code: phrase.code, template: phrase.template, at })
    }
}

fn tile_view(links: &Links, tiles: &[Tile], index: usize, glow: Option<Glow>) -> TileView {
    let tile = &tiles[index];
    let beside = |side| &tiles[links.next(index, side)];
    let walls = [tile.wall_right, beside(1).wall_below, beside(2).wall_right, tile.wall_below];
    let light = glow.map(|glow| glow.color);
    TileView {
        arms: tile.arms,
        met: light::met(links, tiles, index),
        walls: Arms((0..4).map(|side| u8::from(walls[side]) << side).sum()),
        role: match tile.device {
            Some(Device::Lantern { .. }) => "lantern",
            Some(Device::Crystal { .. }) => "crystal",
            Some(Device::Prism { .. }) => "prism",
            _ if tile.flower().is_some() => "flower",
            _ => "pipe",
        },
        color: tile.lantern().or(tile.flower()),
        inlet: tile.inlet().map(|side| SIDES[side]),
        arm_colors: tile.inlet().map(|_| [0, 1, 2, 3].map(|side| tile.color_on(side))),
        locked: tile.locked,
        light,
        source: glow.and_then(|glow| glow.source).map(|side| SIDES[usize::from(side)]),
        distance: glow.map_or(0, |glow| glow.distance),
        open: light.is_some() && light == tile.flower(),
    }
}

/// A tile with an arm that carries no light, on a board that is all lit.
fn loose_tile(links: &Links, tiles: &[Tile], glows: &[Option<Glow>]) -> usize {
    let enters =
        |tile: usize, side: usize| glows[tile].is_some_and(|glow| glow.source == Some(side as u8));
    let is_used = |tile, side| {
        enters(tile, side)
            || links.open(tile).has(side) && enters(links.next(tile, side), opposite(side))
    };
    (0..tiles.len())
        .find(|&tile| tiles[tile].arms.sides().any(|side| !is_used(tile, side)))
        .unwrap_or(0)
}
