//! How hard and how good a board is.

use super::candidates::{Candidate, Candidates};
use super::card::Hand;
use super::difficulty::Reasoning;
use super::rules::Puzzle;
use super::solve::{Cover, Rule, with_cover};
use crate::basics::{Budget, Exhausted};
use crate::model::{Rating, Setting, Settings};

/// Each quality metric with the setting that weighs it.
pub(super) const QUALITIES: [(&str, Setting); 8] = [
    (
        "spread",
        Setting::fraction(
            "spread_weight",
            1.0,
            "How much quality asks that the hard part is spread over the board.",
        ),
    ),
    (
        "suit_balance",
        Setting::fraction(
            "suit_balance_weight",
            0.8,
            "How much quality asks that no suit dominates.",
        ),
    ),
    (
        "hand_mix",
        Setting::fraction(
            "hand_mix_weight",
            0.8,
            "How much quality asks that neighboring hands are of different kinds.",
        ),
    ),
    (
        "shape_variety",
        Setting::fraction("shape_variety_weight", 0.6, "How much quality asks for many shapes."),
    ),
    (
        "rank_balance",
        Setting::fraction(
            "rank_balance_weight",
            0.4,
            "How much quality asks that no rank dominates.",
        ),
    ),
    (
        "hand_variety",
        Setting::fraction(
            "hand_variety_weight",
            0.6,
            "How much quality asks for every kind of hand.",
        ),
    ),
    (
        "temptation",
        Setting::fraction(
            "temptation_weight",
            0.6,
            "How much quality asks for tempting false hands.",
        ),
    ),
    (
        "way_in",
        Setting::fraction(
            "way_in_weight",
            0.8,
            "How much quality asks for a card with few hands at the start.",
        ),
    ),
];

pub(super) fn rate(
    puzzle: &Puzzle,
    settings: Option<&Settings>,
    budget: &mut Budget,
) -> Result<Rating, Exhausted> {
    let candidates = Candidates::of(puzzle);
    let (solutions, reasoning) = with_cover!(&candidates, cover => reason(cover, budget))?;
    let mut metrics = vec![
        ("solutions", solutions.len() as f64),
        ("depth", reasoning.depth.into()),
        ("candidates_per_card", reasoning.candidates_per_card),
        ("doubt_after_singles", reasoning.doubt[0]),
        ("doubt_after_pairs", reasoning.doubt[1]),
        ("doubt_after_walls", reasoning.doubt[2]),
    ];
    let Some(key) = solutions.first() else { return Ok(Rating::new(1.0, 0.0, metrics)) };

    let scores = scores(puzzle, &candidates, &candidates.hands_in(key), &reasoning);
    let weights = QUALITIES.map(|(_, weight)| {
        f64::from(settings.map_or(weight.stored_default, |settings| settings.number(weight.name)))
    });
    let weighted: f64 = scores.iter().zip(weights).map(|(score, weight)| score * weight).sum();
    let quality =
        if solutions.len() == 1 { weighted / weights.iter().sum::<f64>().max(1.0) } else { 0.0 };
    metrics.extend(QUALITIES.map(|(name, _)| name).into_iter().zip(scores));
    Ok(Rating::new(reasoning.difficulty(), quality, metrics))
}

/// The keys of up to two solutions, and the reasoning. What-ifs are tried only if there is one solution.
fn reason<const N: usize, const L: usize>(
    mut cover: Cover<'_, N, L>,
    budget: &mut Budget,
) -> Result<(Vec<Vec<u32>>, Reasoning), Exhausted> {
    let mut table = cover.start();
    let mut reasoning = Reasoning::by_rules(&mut cover, &mut table, Rule::Walls);
    let mut solutions = Vec::new();
    cover.each_solution_from(table.clone(), budget, |key| {
        solutions.push(key);
        solutions.len() < 2
    })?;
    if let [only] = &solutions[..] {
        reasoning.deepen(&mut cover, &mut table, only, budget)?;
    }
    Ok((solutions, reasoning))
}

/// The quality metrics in the order of [`QUALITIES`], each from 0 to 1.
fn scores(
    puzzle: &Puzzle,
    candidates: &Candidates,
    solution: &[Candidate],
    reasoning: &Reasoning,
) -> [f64; 8] {
    let cards = puzzle.cards.values();
    let hands = solution.len() as f64;
    let named: Vec<Hand> = solution.iter().map(|hand| hand.hand(puzzle)).collect();
    let mut hand_of = vec![0; cards.len()];
    for (index, hand) in solution.iter().enumerate() {
        for &card in hand.cards().iter() {
            hand_of[card] = index;
        }
    }
    let borders = puzzle.pairs().map(|pair| pair.map(|card| hand_of[card])).filter(|[a, b]| a != b);
    let (mixed, all) = borders.fold((0.0, 0.0), |(mixed, all), [a, b]| {
        (mixed + f64::from(named[a] != named[b]), all + 1.0)
    });
    let kinds = if puzzle.rainbows { 5.0 } else { 4.0 };
    // Rainbows are hard to see, so false ones tempt nobody.
    let catches_the_eye = |hands: &[Candidate]| {
        hands.iter().filter(|hand| hand.hand(puzzle) != Hand::Rainbow).count() as f64
    };
    let false_hands = catches_the_eye(&candidates.list) - catches_the_eye(solution);
    [
        spread(puzzle, &reasoning.hardness),
        balance::<5>(cards.iter().map(|card| card.suit() as usize)),
        mixed / f64::max(all, 1.0),
        distinct(solution.iter().map(|hand| hand.family)) / hands.min(12.0),
        balance::<9>(cards.iter().map(|card| usize::from(card.rank() - 1))),
        distinct(named.iter().map(|&hand| hand as u8)) / hands.min(kinds),
        (false_hands / hands / 5.0).min(1.0),
        1.0 / f64::from(reasoning.narrowest.max(1)),
    ]
}

/// 1 when each quarter of the board is as hard as the others, and 0 when one has it all.
fn spread(puzzle: &Puzzle, hardness: &[u32]) -> f64 {
    // A middle row or column counts half for each side.
    let halves = |at: i32, length: usize| match (2 * at + 1).cmp(&(length as i32)) {
        std::cmp::Ordering::Less => [2, 0],
        std::cmp::Ordering::Equal => [1, 1],
        std::cmp::Ordering::Greater => [0, 2],
    };
    let mut quarters = [0; 4];
    for ((cell, _), hardness) in puzzle.cards.iter().zip(hardness) {
        let (across, down) =
            (halves(cell.x, puzzle.cards.width()), halves(cell.y, puzzle.cards.height()));
        for quarter in 0..4 {
            quarters[quarter] += hardness * across[quarter % 2] * down[quarter / 2];
        }
    }
    let (most, all) = (quarters.into_iter().max().unwrap_or(0), quarters.iter().sum::<u32>());
    if all == 0 { 1.0 } else { f64::from(all - most) / f64::from(all) / 0.75 }
}

/// 1 when all `SORTS` are equally common, and 0 when one has three times its share.
fn balance<const SORTS: usize>(items: impl Iterator<Item = usize>) -> f64 {
    let mut counts = [0u32; SORTS];
    for item in items {
        counts[item] += 1;
    }
    let times_its_share = f64::from(counts.into_iter().max().unwrap_or(0) * SORTS as u32)
        / f64::from(counts.iter().sum::<u32>());
    ((3.0 - times_its_share) / 2.0).max(0.0)
}

fn distinct(items: impl Iterator<Item = u8>) -> f64 {
    items.fold(0u32, |seen, item| seen | 1 << item).count_ones().into()
}
