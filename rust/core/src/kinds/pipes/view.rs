//! All that a board draws.

use serde::Serialize;

use super::light::{self, Glow};
use super::phrases;
use super::rules::{Links, Puzzle, State};
use super::tile::{Arms, Color, Device, SIDES, Tile, opposite};
use crate::basics::{Cell, Direction, Grid};

#[derive(Serialize)]
pub(super) struct View {
    width: usize,
    height: usize,
    wrap: bool,
    tip: bool,
    lit_tiles: usize,
    total_tiles: usize,
    nudge: Option<Nudge>,
    tiles: Grid<TileView>,
}

/// Why the garden is not won although every flower is open.
#[derive(Serialize)]
struct Nudge {
    code: &'static str,
    template: &'static str,
    at: Cell,
}

#[derive(Serialize)]
struct TileView {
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

pub(super) fn view(puzzle: &Puzzle, state: &State) -> View {
    let (links, tiles) = (&puzzle.links, puzzle.tiles_in(state));
    let glows = light::spread(links, &tiles);
    let views: Vec<_> =
        (0..tiles.len()).map(|index| tile_view(links, &tiles, index, glows[index])).collect();
    let all_open = views.iter().all(|tile| tile.open || tile.role != "flower");
    let nudge = (all_open && !light::wins(links, &tiles)).then(|| {
        let dark = glows.iter().position(Option::is_none).map(|index| (phrases::DARK_PIPE, index));
        let (phrase, index) =
            dark.unwrap_or_else(|| (phrases::LOOSE_PIPE, loose_tile(links, &tiles, &glows)));
        Nudge { code: phrase.code, template: phrase.template, at: puzzle.tiles.cell(index) }
    });
    View {
        width: puzzle.tiles.width(),
        height: puzzle.tiles.height(),
        wrap: puzzle.options.wrap,
        tip: puzzle.options.tip,
        lit_tiles: glows.iter().flatten().count(),
        total_tiles: tiles.len(),
        nudge,
        tiles: Grid::new(puzzle.tiles.width(), views),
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
