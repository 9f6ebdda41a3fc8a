//! How far conclusions have to travel. In each wave, every tile rules out what its neighbors could not
//! meet in the wave before. All tiles act at once, so turning or mirroring the garden changes nothing.

use smallvec::SmallVec;

use super::rules::Puzzle;
use super::tile::{Color, Tile, opposite};
use crate::basics::{Budget, Exhausted};

/// What a side shows when it has no arm. An arm shows the bit of its color.
const NO_ARM: u8 = 1 << Color::ALL.len();

/// One way for a tile to stand and be lit.
#[derive(Clone, Copy)]
struct Way {
    turns: u8,
    shows: [u8; 4],
}

type Ways = SmallVec<[Way; 4]>;

/// The number of the wave that settles each tile, summed over the tiles that waves can settle.
pub(super) fn waiting(puzzle: &Puzzle, budget: &mut Budget) -> Result<f64, Exhausted> {
    let (tiles, links) = (puzzle.tiles.values(), &puzzle.links);
    let is_used = |&color: &Color| tiles.iter().any(|tile| names(tile, color));
    let palette: Vec<Color> = Color::ALL.into_iter().filter(is_used).collect();
    let mut ways: Vec<Ways> = tiles.iter().map(|tile| ways_of(tile, &palette)).collect();
    let mut due: Vec<usize> = (0..tiles.len()).collect();
    let (mut wave, mut total) = (0.0, 0.0);
    while !due.is_empty() {
        budget.spend(1 + due.len() as u64 / 4)?;
        wave += 1.0;
        let met_on = |tile: usize, side| match links.open(tile).has(side) {
            true => {
                let beyond = ways[links.next(tile, side)].iter();
                beyond.fold(0, |all, way| all | way.shows[opposite(side)])
            }
            false => NO_ARM,
        };
        let met: Vec<[u8; 4]> =
            due.iter().map(|&tile| [0, 1, 2, 3].map(|side| met_on(tile, side))).collect();
        for (tile, met) in std::mem::take(&mut due).into_iter().zip(met) {
            let (before, was_settled) = (ways[tile].len(), is_settled(&ways[tile]));
            ways[tile].retain(|way| (0..4).all(|side| way.shows[side] & met[side] != 0));
            if ways[tile].len() < before {
                due.extend(links.open(tile).sides().map(|side| links.next(tile, side)));
            }
            if !was_settled && is_settled(&ways[tile]) {
                total += wave;
            }
        }
        due.sort_unstable();
        due.dedup();
    }
    Ok(total)
}

fn is_settled(ways: &[Way]) -> bool {
    ways.iter().all(|way| way.turns == ways[0].turns)
}

/// Whether a tile gives, takes or asks for a color.
fn names(tile: &Tile, color: Color) -> bool {
    tile.lantern().or(tile.flower()) == Some(color)
        || (0..4).any(|side| tile.color_on(side) == Some(color))
}

fn ways_of(tile: &Tile, palette: &[Color]) -> Ways {
    let mut ways = Ways::new();
    for turns in 0..tile.period() {
        let stood = tile.turned(turns);
        let own = tile.lantern().or(tile.flower());
        for &color in palette.iter().filter(|&&color| own.is_none_or(|own| own == color)) {
            let shows = [0, 1, 2, 3].map(|side| match stood.arms.has(side) {
                true => stood.color_on(side).unwrap_or(color).bit(),
                false => NO_ARM,
            });
            ways.push(Way { turns, shows });
        }
    }
    ways
}
