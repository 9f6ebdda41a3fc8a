//! Where the light goes, and whether the garden is won.

use super::rules::{Links, Puzzle, State};
use super::tile::{Arms, Color, Side, Tile, opposite};
use crate::basics::grid::breadth_first;

/// The light in one tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Glow {
    /// The color that came in.
    pub color: Color,
    /// Where it came in. A lantern has no such side.
    pub source: Option<u8>,
    /// The tiles between here and the lantern.
    pub distance: u32,
}

/// The arms of a tile that meet an arm.
pub(super) fn met(links: &Links, tiles: &[Tile], tile: usize) -> Arms {
    let facing =
        |side: Side| u8::from(tiles[links.next(tile, side)].arms.has(opposite(side))) << side;
    Arms(tiles[tile].arms.0 & links.open(tile).0 & (facing(0) | facing(1) | facing(2) | facing(3)))
}

/// Spreads light from every lantern at once. Where two lights could reach a tile, the nearer does.
pub(super) fn spread(links: &Links, tiles: &[Tile]) -> Vec<Option<Glow>> {
    let lantern =
        |tile: &Tile| tile.lantern().map(|color| Glow { color, source: None, distance: 0 });
    let mut glows: Vec<_> = tiles.iter().map(lantern).collect();
    let mut lanterns = Vec::with_capacity(tiles.len());
    lanterns.extend((0..tiles.len()).filter(|&tile| glows[tile].is_some()));
    breadth_first(lanterns, |tile, reached| {
        let Some(glow) = glows[tile] else { return };
        let came_in = glow.source.map_or(0, |side| 1 << side);
        for side in Arms(met(links, tiles, tile).0 & !came_in).sides() {
            let (next, entry) = (links.next(tile, side), opposite(side));
            let color = tiles[tile].color_on(side).unwrap_or(glow.color);
            let is_let_in = tiles[next]
                .inlet()
                .is_none_or(|inlet| inlet == entry && tiles[next].color_on(inlet) == Some(color));
            if glows[next].is_none() && is_let_in {
                glows[next] =
                    Some(Glow { color, source: Some(entry as u8), distance: glow.distance + 1 });
                reached.push(next);
            }
        }
    });
    glows
}

pub(super) fn is_won(puzzle: &Puzzle, state: &State) -> bool {
    wins(&puzzle.links, &puzzle.tiles_in(state))
}

/// Follows every arm outwards from the lanterns. The garden is won if each meets an arm of a tile that is
/// still dark and takes that color, and no tile is left over.
pub(super) fn wins(links: &Links, tiles: &[Tile]) -> bool {
    // A beam is a tile, above the arm that it enters by, above its color's bit.
    let beam =
        |tile: u32, entry: u8, color: u8| tile << 12 | u32::from(entry) << 8 | u32::from(color);
    let mut beams = Vec::with_capacity(tiles.len() + 8);
    beams.extend(
        tiles.iter().zip(0..).filter_map(|(tile, at)| Some(beam(at, 0, tile.lantern()?.bit()))),
    );
    let mut count = beams.len();
    beams.resize(tiles.len() + 8, 0);
    let mut is_lit = vec![false; tiles.len()];
    for done in 0..tiles.len() {
        let (at, entry, color) =
            ((beams[done] >> 12) as usize, (beams[done] >> 8) as u8 & 15, beams[done] as u8);
        let tile = &tiles[at];
        let stray = tile.arms.0 & links.blocked[at] | entry & !tile.arms.0 | tile.wish() & !color;
        if done == count || std::mem::replace(&mut is_lit[at], true) || stray != 0 {
            return false;
        }
        let Some(onward) = beams[count..].first_chunk_mut::<4>() else { return false };
        let (outlets, around) = (Arms(tile.arms.0 & !entry), links.around(at));
        let mut sent = 0;
        if let Some(inlet) = tile.inlet() {
            let color_on = |side| tile.color_on(side).map_or(0, Color::bit);
            if entry != 1 << inlet || color_on(inlet) != color {
                return false;
            }
            for side in outlets.sides() {
                onward[sent] = beam(around[side], 1 << opposite(side), color_on(side));
                sent += 1;
            }
        } else {
            // A side with no arm is written and then written over, which saves a branch.
            for (side, next) in around.into_iter().enumerate() {
                onward[sent] = beam(next, 1 << opposite(side), color);
                sent += usize::from(outlets.has(side));
            }
        }
        count += sent;
    }
    count == tiles.len()
}

pub(super) fn has_the_arms_of_a_forest(tiles: &[Tile]) -> bool {
    let arms: u32 = tiles.iter().map(|tile| tile.arms.count()).sum();
    arms as usize == 2 * tiles.iter().filter(|tile| tile.lantern().is_none()).count()
}
