//! Where the light goes, and whether the garden is won.

use super::rules::{Links, Puzzle, State};
use super::tile::{Arms, Color, Side, Tile, opposite};

/// The light in one tile.
#[derive(Clone, Copy, Debug)]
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
    let mut reached = Vec::with_capacity(tiles.len());
    reached.extend((0..tiles.len()).filter(|&tile| glows[tile].is_some()));
    let mut done = 0;
    while let Some(&tile) = reached.get(done)
        && let Some(glow) = glows[tile]
    {
        done += 1;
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
    }
    glows
}

pub(super) fn is_won(puzzle: &Puzzle, state: &State) -> bool {
    wins(&puzzle.links, &puzzle.tiles_in(state))
}

/// Lighting every tile takes one join for each tile but the lanterns. If that uses up the arms, then
/// none is loose, no loop closes and no two lanterns meet.
pub(super) fn wins(links: &Links, tiles: &[Tile]) -> bool {
    let is_content = |(tile, glow): (&Tile, Option<Glow>)| {
        glow.is_some_and(|glow| tile.flower().is_none_or(|wanted| wanted == glow.color))
    };
    has_the_arms_of_a_forest(tiles) && tiles.iter().zip(spread(links, tiles)).all(is_content)
}

pub(super) fn has_the_arms_of_a_forest(tiles: &[Tile]) -> bool {
    let arms: u32 = tiles.iter().map(|tile| tile.arms.count()).sum();
    arms as usize == 2 * tiles.iter().filter(|tile| tile.lantern().is_none()).count()
}
