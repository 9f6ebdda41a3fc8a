//! Expands one rule into its variants. Their order shows in play: directions vary slowest, then
//! movements such as `moving`, then properties.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::cell::{Cells, Sides, Snag, Thing};
use super::names::Names;
use super::resolve::{Pair, Resolved};
use super::template::{OpenCell, Template};
use crate::basics::Direction;
use crate::basics::text::Token;
use crate::kinds::rulebook::game::{CellId, Variant};
use crate::kinds::rulebook::limits;
use crate::kinds::rulebook::problem::{Fault, Problems};
use crate::kinds::rulebook::syntax::{Modifier, Rule};

/// Expands all of a game's rules, and holds them to the limits.
#[derive(Default)]
pub(super) struct Expander {
    pub cells: Cells,
    variants: usize,
    terms: usize,
}

impl Expander {
    pub fn expand(
        &mut self,
        rule: &Rule<'_>,
        resolved: Resolved<'_>,
        names: &Names<'_>,
        problems: &mut Problems,
    ) -> Vec<Variant> {
        if self.is_past_limits() {
            return Vec::new();
        }
        let facts = Arc::new(resolved.facts);
        let (mut variants, mut snags) = (Vec::new(), Snags::default());
        let made = directions(rule, &resolved.patterns).into_iter().try_for_each(|direction| {
            let template = Template::new(&resolved.patterns, direction, names)?;
            self.each_variant(rule, &template, names, |patterns| match patterns {
                Ok(patterns) => variants.push(Variant {
                    rule: facts.clone(),
                    direction: template.direction,
                    patterns,
                }),
                Err(snag) => snags.note(snag),
            })
        });
        match made {
            Ok(()) => snags.report(rule.start, variants.is_empty(), names, problems),
            Err(Fault(at, message)) => problems.error(at, message),
        }
        keep_last_of_twins(variants)
    }

    fn is_past_limits(&self) -> bool {
        self.variants > limits::VARIANTS || self.terms > limits::TERMS
    }

    fn each_variant<'a>(
        &mut self,
        rule: &Rule<'a>,
        template: &Template<'_>,
        names: &Names<'_>,
        mut take: impl FnMut(Result<Vec<Vec<Option<CellId>>>, Snag>),
    ) -> Result<(), Fault<'a>> {
        let sizes = template.sizes();
        let count = sizes.iter().fold(1, |count: usize, &size| count.saturating_mul(size));
        self.variants = self.variants.saturating_add(count);
        let mut picks = vec![0; sizes.len()];
        let mut sides =
            Sides { has_right: !rule.right.is_empty(), is_late: rule.is_late, ..Sides::default() };
        for number in 0..count {
            if self.is_past_limits() {
                let (variants, terms) = (limits::VARIANTS, limits::TERMS);
                let message = format!(
                    "here the rules pass the limit of {variants} variants or {terms} terms; use fewer or smaller properties in one rule"
                );
                return Err(Fault(rule.start, message));
            }
            let mut rest = number;
            for (pick, size) in picks.iter_mut().zip(&sizes).rev() {
                (*pick, rest) = (rest % size, rest / size);
            }
            let mut cell_id = |cell: &OpenCell| {
                template.fill(&cell.left, &picks, &mut sides.left);
                template.fill(&cell.right, &picks, &mut sides.right);
                let id = self.cells.id(&sides, names);
                self.terms += id.map_or(sides.left.len(), |id| self.cells.sizes[id]);
                id
            };
            let mut pattern = |cells: &Vec<Option<OpenCell>>| {
                cells.iter().map(|cell| cell.as_ref().map(&mut cell_id).transpose()).collect()
            };
            take(template.patterns.iter().map(&mut pattern).collect());
        }
        Ok(())
    }
}

/// A rule whose patterns are single cells, with nothing relative in them, runs in one direction only.
fn directions(rule: &Rule<'_>, patterns: &[Vec<Option<Pair<'_>>>]) -> Vec<Direction> {
    let all = Modifier::Orthogonal.directions().unwrap_or_default();
    let mut directions =
        if rule.directions.is_empty() { all.to_vec() } else { rule.directions.clone() };
    let mut terms =
        patterns.iter().flatten().flatten().flat_map(|pair| pair.left.iter().chain(&pair.right));
    let is_relative = terms.any(|term| {
        matches!(
            term.modifier,
            Some(Modifier::Relative(_) | Modifier::Parallel | Modifier::Perpendicular)
        )
    });
    if !is_relative && patterns.iter().all(|cells| cells.len() == 1) {
        directions.truncate(1);
    }
    directions
}

fn keep_last_of_twins(variants: Vec<Variant>) -> Vec<Variant> {
    let mut seen = FxHashSet::default();
    let mut is_last = vec![false; variants.len()];
    for (at, variant) in variants.iter().enumerate().rev() {
        let has_direction = variant.patterns.iter().any(|cells| cells.len() > 1);
        is_last[at] = seen.insert((has_direction.then_some(variant.direction), &variant.patterns));
    }
    variants
        .into_iter()
        .zip(is_last)
        .filter_map(|(variant, is_last)| is_last.then_some(variant))
        .collect()
}

/// The first snag of each sort among one rule's variants.
#[derive(Default)]
struct Snags {
    overlap: Option<(Thing, Thing)>,
    contradiction: Option<usize>,
    crowded: Option<(Thing, Thing)>,
}

impl Snags {
    fn note(&mut self, snag: Snag) {
        match snag {
            Snag::Overlap(first, second) => self.overlap = self.overlap.or(Some((first, second))),
            Snag::Contradiction(object) => self.contradiction = self.contradiction.or(Some(object)),
            Snag::Crowded(first, second) => self.crowded = self.crowded.or(Some((first, second))),
        }
    }

    fn report(&self, rule: Token<'_>, none_left: bool, names: &Names<'_>, problems: &mut Problems) {
        let both = |(first, second): (Thing, Thing)| {
            format!("{} and {}", first.name(names), second.name(names))
        };
        if let Some(things) = self.crowded {
            problems.error(
                rule,
                format!(
                    "this rule puts {} in one cell, but they share a layer; move one to another",
                    both(things)
                ),
            );
        } else if let Some(object) = self.contradiction.filter(|_| none_left) {
            let name = names.objects[object].name.text;
            problems.warn(
                rule,
                format!("this rule never matches, since a cell needs {name} and no {name}"),
            );
        } else if let Some(things) = self.overlap.filter(|_| none_left) {
            problems.error(
                rule,
                format!(
                    "this rule never matches, since {} share a layer; move one to another",
                    both(things)
                ),
            );
        }
    }
}
