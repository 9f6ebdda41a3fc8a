//! How hard and how good a garden is.

use super::rules::Puzzle;
use super::solve::{self, Knowledge, Stop, Technique, Tier};
use crate::basics::{Budget, Exhausted};
use crate::model::Rating;

pub(super) fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> {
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
        return Ok(Rating::new(1.0, 0.0, metrics));
    }

    // Each tier has a third of the scale, so that size alone never makes a board hard.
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
    Ok(Rating::new((third + within) / 3.0, quality, metrics))
}
