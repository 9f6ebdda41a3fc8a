//! A random way to split a board into pentominoes.

use crate::basics::bit_grid::BitGrid;
use crate::basics::bits::Bits;
use crate::basics::{Budget, Exhausted, Rng};
use crate::kinds::hands::pentomino::PENTOMINOES;
use crate::kinds::hands::solve::walled_off;

/// Covers the first free cell with a random piece that walls nothing off, and so on. At a dead end it
/// takes some pieces back, and more of them while it makes no headway.
pub fn random_tiling<const N: usize>(
    width: usize,
    height: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Vec<[usize; 5]>, Exhausted> {
    let grid = BitGrid::<N>::new(width, height);
    let mut free = grid.all;
    let mut pieces: Vec<[usize; 5]> = Vec::new();
    let mut order: Vec<usize> = (0..PENTOMINOES.len()).collect();
    let (mut furthest, mut setbacks) = (0, 0);
    while let Some(first) = free.first() {
        budget.spend(1)?;
        let (x, y) = ((first % width) as i32, (first / width) as i32);
        let fitting = (0..order.len()).find_map(|tried| {
            let swap = tried + rng.index(order.len() - tried);
            order.swap(tried, swap);
            let mut piece = [0; 5];
            for (card, (down, across)) in piece.iter_mut().zip(PENTOMINOES[order[tried]].offsets) {
                let (x, y) = (usize::try_from(x + across).ok()?, (y + down) as usize);
                *card = Some(y * width + x)
                    .filter(|&card| x < width && y < height && free.contains(card))?;
            }
            walled_off(&grid, free, Bits::from_iter(piece)).is_none().then_some(piece)
        });
        if let Some(piece) = fitting {
            free -= Bits::from_iter(piece);
            pieces.push(piece);
        } else {
            setbacks = if pieces.len() > furthest { 1 } else { setbacks + 1 };
            furthest = furthest.max(pieces.len());
            let kept = pieces.len().saturating_sub(1 + rng.index(setbacks));
            for piece in pieces.drain(kept..) {
                free |= Bits::from_iter(piece);
            }
        }
    }
    Ok(pieces)
}
