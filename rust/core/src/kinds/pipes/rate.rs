//! How hard and how good a garden is.

use super::rules::Puzzle;
use super::solve::{self, Knowledge, Stop, Technique, Tier};
use super::waves;
use crate::basics::{Budget, Exhausted};
use crate::model::Rating;

/// Version 2. Its difficulty rests on what each technique can settle, in whatever order the tiles are taken.
pub(super) fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> {
    let (first, tier, moves) = deduce(puzzle, budget)?;
    let metric = |name| first.metric(name).unwrap_or(0.0);
    let (solutions, undeduced) = (metric("solutions"), metric("undeduced_tiles"));
    if solutions == 0.0 {
        return Ok(first);
    }
    let waiting = waves::waiting(puzzle, budget)?;
    let stalls = match Stalls::of(puzzle, budget) {
        Ok(stalls) => stalls,
        Err(Stop::Exhausted) => return Err(Exhausted),
        Err(Stop::Contradiction) => unreachable!("no technique rules out a solution"),
    };
    let Rating { quality, mut metrics, .. } = first;
    metrics.extend([
        ("waiting", waiting),
        ("stalls", stalls.count),
        ("beyond_neighbors", stalls.beyond_neighbors),
        ("beyond_groups", stalls.beyond_groups),
    ]);

    let labor = waiting + moves;
    let stuck = 30.0 * stalls.search + 4.0 * (stalls.beyond_neighbors - undeduced);
    let guessed = 12.0 * (stalls.beyond_groups - undeduced);
    // Each tier has a third of the scale, so that size alone never makes a board hard.
    let (third, within) = match tier {
        _ if solutions == 1.0 && undeduced > 0.0 => {
            (2.0, 0.9 + 0.1 * Rating::saturate(undeduced, 20.0))
        }
        Tier::Neighbors => (0.0, Rating::saturate(labor, 150.0)),
        Tier::Groups => (1.0, Rating::saturate(labor / 4.0 + stuck, 180.0)),
        Tier::WhatIf => (2.0, 0.9 * Rating::saturate(labor / 4.0 + stuck + guessed, 700.0)),
    };
    Ok(Rating::new((third + within) / 3.0, quality, metrics))
}

/// Where edges and neighbors tell no more, and a player has to look at whole groups.
struct Stalls {
    /// How often that happens and helps.
    count: f64,
    /// The same, but a stall counts for less when it can be ended at several tiles.
    search: f64,
    /// The tiles that are not settled at the first stall, and when groups tell no more either.
    beyond_neighbors: f64,
    beyond_groups: f64,
}

impl Stalls {
    fn of(puzzle: &Puzzle, budget: &mut Budget) -> Result<Self, Stop> {
        let mut knowledge = Knowledge::new(&puzzle.links, puzzle.tiles.values());
        knowledge.deduce(Tier::Neighbors, budget)?;
        let beyond_neighbors = knowledge.unsettled as f64;
        let (mut count, mut search) = (0.0, 0.0);
        while let footholds @ 1.. = knowledge.look_at_all_groups()? {
            knowledge.charge(budget)?;
            count += 1.0;
            search += 1.0 / (footholds as f64).sqrt();
        }
        Ok(Self { count, search, beyond_neighbors, beyond_groups: knowledge.unsettled as f64 })
    }
}

/// Version 1. Its difficulty counts the steps of one order of deduction.
pub(super) fn version_1(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> {
    deduce(puzzle, budget).map(|(rating, ..)| rating)
}

/// Gives version 1 of the rating, the hardest technique that is needed, and the tiles that must turn.
fn deduce(puzzle: &Puzzle, budget: &mut Budget) -> Result<(Rating, Tier, f64), Exhausted> {
    let tiles = puzzle.tiles.values();
    let mut knowledge = Knowledge::new(&puzzle.links, tiles);
    let (tier, solutions) = match knowledge
        .keep_log()
        .map_err(Stop::from)
        .and_then(|()| solve::deduce_all(&mut knowledge, budget))
    {
        Ok(tier) => (
            tier,
            Some(solve::count_rest(puzzle, &mut knowledge, 2, budget))
                .filter(|count| count.complete)
                .ok_or(Exhausted)?
                .solutions,
        ),
        Err(Stop::Contradiction) => (Tier::Neighbors, 0),
        Err(Stop::Exhausted) => return Err(Exhausted),
    };
    let uses = |technique| {
        knowledge.log.iter().flatten().filter(|step| step.technique == technique).count() as f64
    };
    let (area, undeduced) = (tiles.len() as f64, knowledge.unsettled as f64);
    let (group_steps, what_ifs) =
        (uses(Technique::Loop) + uses(Technique::CutOff), uses(Technique::WhatIf));
    let metrics = vec![
        ("tiles", area),
        ("edge_steps", uses(Technique::Edge)),
        ("neighbor_steps", uses(Technique::Neighbor)),
        ("color_steps", uses(Technique::Color)),
        ("loop_steps", uses(Technique::Loop)),
        ("cut_off_steps", uses(Technique::CutOff)),
        ("what_if_steps", what_ifs),
        ("undeduced_tiles", undeduced),
        ("solutions", solutions as f64),
    ];
    if solutions == 0 {
        return Ok((Rating::new(1.0, 0.0, metrics), tier, 0.0));
    }

    let (third, within) = match tier {
        _ if solutions == 1 && undeduced > 0.0 => {
            (2.0, 0.9 + 0.1 * Rating::saturate(undeduced, 20.0))
        }
        Tier::Neighbors => (0.0, Rating::saturate(area, 50.0)),
        Tier::Groups => (1.0, Rating::saturate(group_steps + area / 40.0, 6.0)),
        Tier::WhatIf => (2.0, 0.9 * Rating::saturate(what_ifs + group_steps / 4.0, 4.0)),
    };
    // A good garden mixes its shapes, has few tiles that start right, and needs no guess.
    let mut shapes = [0.0; 5];
    for tile in tiles.iter() {
        shapes[if tile.period() == 2 { 0 } else { tile.arms.count() as usize }] += 1.0 / area;
    }
    let variety = (1.0 - shapes.iter().map(|share| share * share).sum::<f64>()) / 0.8;
    let scrambled = f64::from(knowledge.must_turn) / area;
    let quality = (0.55 * variety + 0.45 * scrambled) * if undeduced > 0.0 { 0.5 } else { 1.0 };
    Ok((Rating::new((third + within) / 3.0, quality, metrics), tier, knowledge.must_turn.into()))
}
