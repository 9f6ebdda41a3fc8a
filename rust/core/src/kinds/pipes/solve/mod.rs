//! The complete solver: deduction, then search over what is left.
//!
//! What is left usually falls into small regions that affect each other only through long loops.
//! Each is first searched alone. That finds a hopeless region without trying it under every choice in
//! the others, and the regions' least costs add up to a bound that usually proves the first solution best.

mod deduce;
mod groups;
mod knowledge;
mod shapes;

pub(super) use deduce::{Stop, Tier};
pub(super) use knowledge::{Knowledge, Step, Technique};
pub(super) use shapes::reach;

use super::light;
use super::rules::{Command, Puzzle, State};
use super::tile::{Arms, Tile};
use crate::basics::bits::sift;
use crate::basics::grid::breadth_first;
use crate::basics::{Budget, Exhausted};
use crate::model::{Count, Solution};

/// Draws every conclusion, and checks what the quick techniques leave unchecked.
pub(super) fn deduce_all(knowledge: &mut Knowledge<'_>, budget: &mut Budget) -> Result<Tier, Stop> {
    if !light::has_the_arms_of_a_forest(knowledge.tiles) {
        return Err(Stop::Contradiction);
    }
    let tier = knowledge.deduce(Tier::WhatIf, budget)?;
    knowledge.join_groups()?;
    Ok(tier)
}

pub(super) fn solve(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Solution<Command> {
    let tiles = puzzle.tiles_in(state);
    let mut knowledge = Knowledge::new(&puzzle.links, &tiles);
    match deduce_all(&mut knowledge, budget) {
        Ok(_) => fewest_turns(puzzle, &mut knowledge, budget),
        Err(Stop::Contradiction) => Solution::Unsolvable,
        Err(Stop::Exhausted) => Solution::Unknown,
    }
}

/// The winning arrangement that turns the fewest tiles, after [`deduce_all`].
pub(super) fn fewest_turns(
    puzzle: &Puzzle,
    knowledge: &mut Knowledge<'_>,
    budget: &mut Budget,
) -> Solution<Command> {
    let mut best = None;
    let finished = plan(knowledge, budget).and_then(|plan| {
        let Some(plan) = plan else { return Ok(()) };
        let floor = knowledge.must_turn + plan.least_cost;
        search(knowledge, &plan.order, &plan.cost_after, budget, |knowledge| {
            wins(knowledge).then(|| {
                best = Some(knowledge.turns());
                if knowledge.must_turn == floor { 0 } else { knowledge.must_turn }
            })
        })
    });
    match (best, finished) {
        (Some(turns), _) => Solution::Solved {
            commands: commands(puzzle, knowledge.tiles, &turns),
            optimal: finished.is_ok(),
        },
        (None, Ok(())) => Solution::Unsolvable,
        (None, Err(Exhausted)) => Solution::Unknown,
    }
}

pub(super) fn commands(puzzle: &Puzzle, tiles: &[Tile], turns: &[u8]) -> Vec<Command> {
    let mut commands = Vec::with_capacity(tiles.len());
    for index in sift(turns.len(), |tile| turns[tile] > 0).into_iter().map(|tile| tile as usize) {
        let (at, tile, turns) = (puzzle.tiles.cell(index), &tiles[index], turns[index]);
        if tile.locked {
            commands.push(Command::Lock { at });
        }
        commands.push(Command::Rotate { at, turns });
    }
    commands
}

pub(super) fn count(puzzle: &Puzzle, limit: u64, budget: &mut Budget) -> Count {
    let mut knowledge = Knowledge::new(&puzzle.links, puzzle.tiles.values());
    match deduce_all(&mut knowledge, budget) {
        Ok(_) => count_rest(puzzle, &mut knowledge, limit, budget),
        Err(stop) => Count::new(0, matches!(stop, Stop::Contradiction)),
    }
}

/// Counts after [`deduce_all`].
pub(super) fn count_rest(
    puzzle: &Puzzle,
    knowledge: &mut Knowledge<'_>,
    limit: u64,
    budget: &mut Budget,
) -> Count {
    count_and_keep(puzzle, knowledge, limit, budget).0
}

/// The commands of the first two solutions, from the start.
pub(super) fn two_wins(
    puzzle: &Puzzle,
    budget: &mut Budget,
) -> Result<Vec<Vec<Command>>, Exhausted> {
    let tiles = puzzle.tiles.values();
    let mut knowledge = Knowledge::new(&puzzle.links, tiles);
    match deduce_all(&mut knowledge, budget) {
        Ok(_) => {}
        Err(Stop::Contradiction) => return Ok(Vec::new()),
        Err(Stop::Exhausted) => return Err(Exhausted),
    }
    let (count, first_two) = count_and_keep(puzzle, &mut knowledge, 2, budget);
    let wins = first_two.iter().map(|turns| commands(puzzle, tiles, turns));
    count.complete.then(|| wins.collect()).ok_or(Exhausted)
}

/// The count, and each tile's turns in the first two solutions.
fn count_and_keep(
    puzzle: &Puzzle,
    knowledge: &mut Knowledge<'_>,
    limit: u64,
    budget: &mut Budget,
) -> (Count, Vec<Vec<u8>>) {
    let mut solutions = 0;
    let mut first_two = Vec::new();
    let mut order = Vec::new();
    let mut run = || {
        for region in regions(knowledge) {
            let mut is_possible = false;
            search(knowledge, &region, &[], budget, |_| {
                is_possible = true;
                Some(0)
            })?;
            if !is_possible {
                return Ok(());
            }
            order.extend(region);
        }
        search(knowledge, &order, &[], budget, |knowledge| {
            if wins(knowledge) {
                solutions += 1;
                if solutions <= 2 {
                    first_two.push(knowledge.turns());
                }
            }
            (solutions >= limit).then_some(0)
        })
    };
    let complete = run().is_ok();
    let differences = match &first_two[..] {
        [a, b] => (0..a.len())
            .filter(|&tile| a[tile] != b[tile])
            .map(|tile| puzzle.tiles.cell(tile))
            .collect(),
        _ => Vec::new(),
    };
    (Count::new(solutions.min(limit), complete).with_differences(differences), first_two)
}

/// Deduction follows shapes and colors, but not which way light flows through a crystal or prism.
fn wins(knowledge: &mut Knowledge<'_>) -> bool {
    knowledge.effort += knowledge.tiles.len() as u64 / 16;
    if knowledge.tiles.iter().all(|tile| tile.inlet().is_none()) {
        return true;
    }
    knowledge.effort += knowledge.tiles.len() as u64;
    let stood: Vec<Tile> = knowledge
        .tiles
        .iter()
        .zip(knowledge.turns())
        .map(|(tile, turns)| tile.turned(turns))
        .collect();
    light::wins(knowledge.links, &stood)
}

/// The order of the search, region by region.
struct Plan {
    order: Vec<usize>,
    /// For each place in `order`, the least that the later regions add to the tiles that must turn.
    cost_after: Vec<u32>,
    least_cost: u32,
}

/// None if some region cannot be filled in.
fn plan(knowledge: &mut Knowledge<'_>, budget: &mut Budget) -> Result<Option<Plan>, Exhausted> {
    let mut plan = Plan { order: Vec::new(), cost_after: Vec::new(), least_cost: 0 };
    let regions = regions(knowledge);
    for region in regions.iter().rev() {
        let (before, mut least) = (knowledge.must_turn, None);
        // A bound from part of a search would be no bound, so a region that is too large counts for nothing.
        let finished = budget.share(budget.left() / (2 * regions.len() as u64), |share| {
            search(knowledge, region, &[], share, |knowledge| {
                least = Some(knowledge.must_turn - before);
                Some(knowledge.must_turn)
            })
        });
        budget.spend(0)?;
        plan.order.extend(region.iter().rev());
        plan.cost_after.resize(plan.order.len(), plan.least_cost);
        plan.least_cost += match (finished, least) {
            (Ok(()), Some(least)) => least,
            (Ok(()), None) => return Ok(None),
            (Err(Exhausted), _) => 0,
        };
    }
    plan.order.reverse();
    plan.cost_after.reverse();
    Ok(Some(plan))
}

/// The tiles that are not fully known, in sets that no local conclusion leaves, each from one tile outwards.
fn regions(knowledge: &Knowledge<'_>) -> Vec<Vec<usize>> {
    let mut is_taken: Vec<bool> =
        (0..knowledge.tiles.len()).map(|tile| knowledge.is_known(tile)).collect();
    let mut regions = Vec::new();
    for first in 0..is_taken.len() {
        if std::mem::replace(&mut is_taken[first], true) {
            continue;
        }
        regions.push(breadth_first(vec![first], |tile, region| {
            let slot = knowledge.slots[tile];
            let sides = Arms(!slot.closed).sides().filter(|&side| knowledge.is_tied(tile, side));
            let tied = sides.map(|side| knowledge.links.next(tile, side));
            region.extend(tied.filter(|&other| !std::mem::replace(&mut is_taken[other], true)));
        }));
    }
    regions
}

/// Tries each way to settle the tiles in `order`, as they stand first, and leaves the knowledge as it was.
///
/// `found` sees each way. It may give a new ceiling: lines on which that many tiles must turn are dropped,
/// so 0 ends the search.
fn search(
    knowledge: &mut Knowledge<'_>,
    order: &[usize],
    cost_after: &[u32],
    budget: &mut Budget,
    mut found: impl FnMut(&mut Knowledge<'_>) -> Option<u32>,
) -> Result<(), Exhausted> {
    let start = knowledge.mark();
    let mut ceiling = u32::MAX;
    // Each choice: its place in the order, the turns not tried yet, and the way back.
    let mut choices = Vec::new();
    let mut from = Some(0);
    let result = loop {
        if let Some(from) = from.take() {
            let next =
                (from..order.len()).find(|&place| !knowledge.slots[order[place]].is_settled());
            knowledge.effort += (next.unwrap_or(order.len()) - from) as u64 / 8;
            match next {
                _ if knowledge.must_turn >= ceiling => {}
                Some(place)
                    if knowledge.must_turn + cost_after.get(place).unwrap_or(&0) >= ceiling => {}
                Some(place) => {
                    choices.push((place, knowledge.slots[order[place]].turns, knowledge.mark()))
                }
                None => ceiling = found(knowledge).unwrap_or(ceiling),
            }
        }
        let Some((place, untried, mark)) = choices.last_mut().filter(|_| ceiling > 0) else {
            break Ok(());
        };
        if let Err(exhausted) = knowledge.charge(budget) {
            break Err(exhausted);
        }
        knowledge.roll_back(*mark);
        if *untried == 0 {
            choices.pop();
            continue;
        }
        let turns = untried.trailing_zeros() as usize;
        *untried &= *untried - 1;
        from =
            knowledge.suppose(order[*place], turns, Tier::Groups, 0).is_ok().then_some(*place + 1);
    };
    knowledge.roll_back(start);
    result
}
