//! Turns the variants of a group into tests and writes of a board's words.

use super::layout::Layout;
use super::masks::Masks;
use super::wakes::can_wake;
use crate::basics::Direction;
use crate::kinds::rulebook::engine::forms::{Form, Forms, Live};
use crate::kinds::rulebook::engine::program::{
    Body, Draw, Flags, Group, Rule, RuleSet, Segment, Spot, Test, Write, rule_bit,
};
use crate::kinds::rulebook::engine::scene::PlaneId;
use crate::kinds::rulebook::game::{self, Game};

/// What the parts of a program take, the same at any word size.
const SEGMENT_BYTES: u64 = 256;
const SPOT_BYTES: u64 = 12;

pub(super) struct RuleFitter<'f> {
    pub game: &'f Game,
    pub forms: &'f Forms<'f>,
    pub layout: &'f Layout,
    pub masks: &'f mut Masks,
    pub bytes: u64,
}

impl RuleFitter<'_> {
    /// Nothing if the map has no place for any of the group's rules.
    pub fn group<'l>(
        &mut self,
        group: &game::Group,
        lives: impl Iterator<Item = &'l Live<'l>>,
    ) -> Option<Group> {
        let (mut rules, mut cells) = (Vec::new(), Vec::new());
        for live in lives {
            let forms: Vec<&Form<'_>> = live.forms.iter().map(|&id| &self.forms.all[id]).collect();
            if let Some(rule) = self.rule(live, &forms) {
                rules.push(rule);
                cells.push(forms);
            }
        }
        let watches: Vec<Flags> = rules.iter().map(|rule| rule.watches).collect();
        let mut drawing = 0;
        for (index, rule) in rules.iter_mut().enumerate() {
            if cells[index].iter().any(|form| form.rule.write.is_random()) {
                drawing |= rule_bit(index);
            }
            if cells.len() <= RuleSet::BITS as usize {
                let wakes = |&other: &usize| {
                    rule.changes & watches[other] != 0
                        && can_wake(self.game, &cells[index], &cells[other])
                };
                rule.wakes =
                    (0..cells.len()).filter(wakes).fold(0, |set, other| set | rule_bit(other));
            }
        }
        (!rules.is_empty()).then_some(Group {
            rules,
            drawing,
            is_random: group.is_random,
            rigid_number: group.rigid_number,
        })
    }

    fn rule(&mut self, live: &Live<'_>, forms: &[&Form<'_>]) -> Option<Rule> {
        let variant = live.variant;
        let (mut patterns, mut rest) = (Vec::new(), forms);
        for pattern in &variant.patterns {
            let mut segments = Vec::new();
            for run in pattern.split(Option::is_none) {
                let cells;
                (cells, rest) = rest.split_at(run.len());
                segments.push(self.segment(cells, variant.direction, variant.rule.is_rigid)?);
            }
            patterns.push(segments);
        }

        let is_random =
            live.group.is_random || forms.iter().any(|form| form.rule.write.is_random());
        let is_one_segment = matches!(&patterns[..], [segments] if segments.len() == 1);
        let body = if !is_one_segment || is_random || variant.rule.is_rigid {
            Body::Listed(patterns)
        } else if matches_can_clash(forms) {
            Body::InTurn(patterns[0].remove(0))
        } else {
            Body::Together(patterns[0].remove(0))
        };
        Some(Rule {
            facts: variant.rule.clone(),
            direction: variant.direction,
            body,
            needs: self.flags(forms.iter().flat_map(|form| form.filled.iter().copied())),
            watches: self.flags(forms.iter().flat_map(|form| form.tested().chain(form.written()))),
            fills: self
                .flags(forms.iter().flat_map(|form| form.sets.iter().chain(&form.drawn).copied())),
            changes: self.flags(forms.iter().flat_map(|form| form.written())),
            wakes: RuleSet::MAX,
        })
    }

    fn flags(&self, planes: impl Iterator<Item = PlaneId>) -> Flags {
        planes.fold(0, |flags, plane| flags | self.layout.planes[plane].flag)
    }

    fn segment(
        &mut self,
        cells: &[&Form<'_>],
        direction: Direction,
        is_rigid: bool,
    ) -> Option<Segment> {
        let layout = self.layout;
        let folds = self.masks.folds_fixtures;
        let is_folded = |plane: PlaneId| folds && layout.planes[plane].flag == 0;
        let filled = cells
            .iter()
            .enumerate()
            .flat_map(|(at, form)| form.filled.iter().map(move |&plane| (at, plane)));
        let anchor = filled
            .filter(|&(_, plane)| !is_folded(plane))
            .min_by_key(|&(_, plane)| self.commonness(plane));
        let lead = anchor.map_or(0, |(at, _)| at);
        let stride = self.masks.shape.stride(direction);

        let mut segment = Segment {
            anchor: anchor.map_or(layout.all_cells, |(_, plane)| layout.planes[plane]).start,
            fits: 0,
            tests: Vec::new(),
            writes: Vec::new(),
            lead,
            length: cells.len(),
            draws: Vec::new(),
            marks: Vec::new(),
        };
        let (mut folded, mut choices, mut denials) = (Vec::new(), Vec::new(), Vec::new());
        for (at, form) in cells.iter().enumerate() {
            let offset = (at as isize - lead as isize) * stride;
            let spot = |plane: PlaneId| Spot::new(layout.planes[plane], offset);
            let test =
                |plane, wants_empty, or_next| Test { spot: spot(plane), wants_empty, or_next };
            for &plane in form.filled.iter().filter(|&&plane| anchor != Some((at, plane))) {
                if is_folded(plane) { &mut folded } else { &mut segment.tests }
                    .push(test(plane, false, false));
            }
            for members in &form.any_of {
                let list = if members.iter().all(|&plane| is_folded(plane)) {
                    &mut folded
                } else {
                    &mut choices
                };
                list.extend(
                    members
                        .iter()
                        .zip(1..)
                        .map(|(&plane, nth)| test(plane, false, nth < members.len())),
                );
            }
            for &plane in &form.empty {
                if is_folded(plane) { &mut folded } else { &mut denials }
                    .push(test(plane, true, false));
            }

            for (planes, fills) in [(&form.clears, false), (&form.sets, true)] {
                let stored = planes.iter().filter(|&&plane| !layout.planes[plane].is_left_out());
                segment.writes.extend(stored.map(|&plane| Write { spot: spot(plane), fills }));
            }
            let write = &form.rule.write;
            if write.is_random() {
                segment.draws.push(Draw {
                    offset,
                    objects: write
                        .random_objects
                        .iter()
                        .map(|&it| layout.placing(self.game, it))
                        .collect(),
                    directions: write.random_directions.clone(),
                    spots: form.drawn.iter().map(|&plane| spot(plane)).collect(),
                });
            }
            if is_rigid && !write.stop_layers.is_empty() {
                segment.marks.push((offset, write.stop_layers.clone()));
            }
        }
        // Most cells hold few things, so a test for presence is the likeliest to fail.
        segment.tests.extend(choices.into_iter().chain(denials));
        let room = [lead, cells.len().saturating_sub(lead + 1)];
        segment.fits = self.masks.fitting(direction, room, &folded, &layout.blank)?;
        self.bytes +=
            SEGMENT_BYTES + SPOT_BYTES * (segment.tests.len() + segment.writes.len()) as u64;
        Some(segment)
    }

    /// Intents are the rarest, then the objects with the fewest cells now.
    fn commonness(&self, plane: PlaneId) -> (bool, u32) {
        (plane < self.game.objects.len(), self.layout.counts[plane])
    }
}

/// Whether writing one match could undo another's write, or make it fail its tests. Two matches meet
/// only where different cells of the pattern fall on one cell of the board.
fn matches_can_clash(cells: &[&Form<'_>]) -> bool {
    const LONGEST_CHECKED: usize = 16;
    let spoils = |writer: &Form<'_>, other: &Form<'_>| {
        let wanted = || other.filled.iter().chain(other.any_of.iter().flatten()).chain(&other.sets);
        wanted().any(|plane| writer.clears.contains(plane))
            || writer.sets.iter().any(|plane| other.empty.contains(plane))
    };
    let pairs = || (0..cells.len()).flat_map(|a| (0..cells.len()).map(move |b| (a, b)));
    cells.len() > LONGEST_CHECKED || pairs().any(|(a, b)| a != b && spoils(cells[a], cells[b]))
}
