//! Two ways to cross a room: the shortest, and for a room that is too large for that, sum by sum.

use crate::basics::{Budget, Exhausted};
use crate::kinds::sums::frozen::by_size;
use crate::kinds::sums::frozen::pushes::Pushes;
use crate::kinds::sums::frozen::room::Room;
use crate::kinds::sums::frozen::search::{Search, Way};
use crate::kinds::sums::frozen::thing::things;

pub fn shortest(room: &Room, budget: &mut Budget) -> Result<Option<Way>, Exhausted> {
    by_size!(room, N => shortest_in(&mut Pushes::<N>::new(room), budget))
}

fn shortest_in<const N: usize>(
    pushes: &mut Pushes<'_, N>,
    budget: &mut Budget,
) -> Result<Option<Way>, Exhausted> {
    let Some(mut search) = Search::from_start(pushes, budget)? else { return Ok(None) };
    // A search that fits the budget must fit it one move later too, when the ties may fall worse. So one
    // that comes near the budget goes through all its ties.
    let near_the_end = budget.left() / 4 * 3;
    while let Some(id) =
        search.next(|fewest, bound| fewest == bound && budget.left() < near_the_end)
    {
        search.expand(id, pushes, budget)?;
    }
    Ok(search.best_way())
}

/// Goes to the nearest equation or lock after which the rest can be done in the same way.
pub fn sum_by_sum(room: &Room, budget: &mut Budget) -> Result<Option<Way>, Exhausted> {
    by_size!(room, N => {
        let mut pushes = Pushes::<N>::new(room);
        let Some(search) = Search::from_start(&mut pushes, budget)? else { return Ok(None) };
        next_sum(search, &mut pushes, budget)
    })
}

fn next_sum<const N: usize>(
    mut search: Search,
    pushes: &mut Pushes<'_, N>,
    budget: &mut Budget,
) -> Result<Option<Way>, Exhausted> {
    let things_at_first = things(search.position(0)).count();
    while let Some(id) = search.next(|_, _| false) {
        // Only equations and locks use things up.
        if things(search.position(id)).count() == things_at_first {
            search.expand(id, pushes, budget)?;
            continue;
        }
        let onward = Search::new(search.position(id).to_vec());
        let rest = budget.beside(search.memory(), |budget| next_sum(onward, pushes, budget))?;
        if let Some(Way { pushes: later, goal }) = rest {
            let mut pushes = search.pushes_to(id);
            pushes.extend(later);
            return Ok(Some(Way { pushes, goal }));
        }
    }
    Ok(search.best_way())
}
