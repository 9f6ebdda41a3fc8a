//! The facts that decide whether a room is kept: its shortest solution, and how many positions lie as near as that.

use crate::basics::{Budget, Exhausted};
use crate::kinds::sums::frozen::pushes::Pushes;
use crate::kinds::sums::frozen::room::Room;
use crate::kinds::sums::frozen::search::Search;
use crate::kinds::sums::frozen::thing::things;
use crate::kinds::sums::frozen::{self, by_size};
use crate::kinds::sums::rules::{Command, Puzzle};

pub enum Survey {
    /// Its shortest solution.
    Solved(Vec<Command>),
    TooOpen,
}

/// It counts the positions that look winnable in no more moves than the shortest solution, and those one
/// push on. No order of search changes that number. The room must be solvable, and `budget` new.
pub fn survey(
    puzzle: &Puzzle,
    most_positions: u32,
    budget: &mut Budget,
) -> Result<Survey, Exhausted> {
    let room = Room::whole(puzzle, &puzzle.start);
    let way = by_size!(room, N => {
        let mut pushes = Pushes::<N>::new(&room);
        let mut search = Search::from_start(&mut pushes, budget)?.ok_or(Exhausted)?;
        while let Some(id) = search.next(|fewest, bound| bound <= fewest) {
            search.expand(id, &mut pushes, budget)?;
            if budget.positions() > u64::from(most_positions) {
                return Ok(Survey::TooOpen);
            }
        }
        search.best_way().ok_or(Exhausted)?
    });
    Ok(Survey::Solved(frozen::play(puzzle, &mut puzzle.start.clone(), &room, &way)))
}

/// A quick guess that grows with a room's positions: the product of the cells that each box could reach.
pub fn openness(puzzle: &Puzzle) -> u64 {
    let room = Room::whole(puzzle, &puzzle.start);
    by_size!(room, N => {
        let pushes = Pushes::<N>::new(&room);
        let (boxes, _) = pushes.hope.loosen(things(&pushes.start()));
        boxes.iter().fold(1, |product: u64, it| product.saturating_mul(it.range.count().into()))
    })
}
