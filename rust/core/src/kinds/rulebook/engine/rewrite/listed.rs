//! The rules whose matches must be listed: those with several patterns, an ellipsis, a draw or a rigid
//! mark, and those of a random group.

use crate::basics::Direction;
use crate::kinds::rulebook::engine::machine::{Engine, Stop};
use crate::kinds::rulebook::engine::matches::{Cursor, MATCH_STEPS, MOST_SEGMENTS};
use crate::kinds::rulebook::engine::program::{Group, Rule, Segment};
use crate::kinds::rulebook::engine::scene::cells_in;
use crate::kinds::rulebook::game::Intent;
use crate::kinds::rulebook::limits;

/// A draw is dear, since the tape keeps it.
const DRAW_STEPS: u64 = 50;

impl<'p> Engine<'p> {
    pub(super) fn apply_listed<const N: usize>(
        &mut self,
        rule: &'p Rule,
        rigid_number: u8,
    ) -> Result<bool, Stop> {
        if !self.list_matches::<N>(rule, rule.listed_patterns().len() > 1)? {
            return Ok(false);
        }
        self.queue.add(&rule.facts);
        let segments = || rule.listed_patterns().iter().flatten();
        let does_nothing =
            segments().all(|it| it.writes.is_empty() && it.draws.is_empty() && it.marks.is_empty());
        let cost: usize = segments().map(|it| it.tests.len() + it.writes.len() + 1).sum();
        let mut has_changed = false;
        loop {
            self.spend(MATCH_STEPS + cost as u64, rule)?;
            if !has_changed || self.combination_still_matches(rule) {
                has_changed |= self.write_combination(rule, rigid_number);
            }
            if does_nothing || !self.matches.advance() {
                return Ok(has_changed);
            }
        }
    }

    /// Writes one combination, drawn from those of all the group's rules.
    pub(super) fn run_random<const N: usize>(&mut self, group: &'p Group) -> Result<bool, Stop> {
        let mut counts = Vec::new();
        let mut total = 0_usize;
        for rule in &group.rules {
            self.spend(1, rule)?;
            if rule.needs & !self.board.filled == 0 && self.list_matches::<N>(rule, false)? {
                counts.push((rule, self.matches.combinations()));
                total = total.saturating_add(self.matches.combinations());
                // Past this a 32-bit machine would count otherwise.
                if total > i32::MAX as usize {
                    return Err(Stop::TooMuchWork { line: rule.facts.line });
                }
            }
        }
        if total == 0 {
            return Ok(false);
        }
        self.steps += DRAW_STEPS;
        let mut chosen = self.tape.draw(total);
        for (rule, count) in counts {
            if chosen < count {
                self.list_matches::<N>(rule, true)?;
                self.matches.go_to(chosen);
                self.queue.add(&rule.facts);
                self.board.note_change(rule);
                return Ok(self.write_combination(rule, group.rigid_number));
            }
            chosen -= count;
        }
        Ok(false)
    }

    /// Says whether every pattern has a match. Matches in different rows meet only through another
    /// pattern or a draw, so only then must a horizontal rule's be put in the order of the rows.
    fn list_matches<const N: usize>(
        &mut self,
        rule: &Rule,
        order_counts: bool,
    ) -> Result<bool, Stop> {
        let shape = self.program.shape;
        self.matches.list.clear();
        self.matches.cursors.clear();
        for segments in rule.listed_patterns() {
            for (segment, found) in segments.iter().zip(&mut self.matches.found) {
                if !self.board.find::<N>(self.program, segment, found, &mut self.steps) {
                    return Ok(false);
                }
            }
            let start = self.matches.list.len();
            let firsts = std::mem::take(&mut self.matches.found[0]);
            let listed = cells_in(&firsts).try_for_each(|position| {
                let steps = self.matches.extend(
                    shape,
                    rule.direction,
                    segments,
                    0,
                    [position as u32; MOST_SEGMENTS],
                );
                let is_full = self.matches.list.len() > limits::MATCHES;
                self.spend(if is_full { limits::COMMAND_STEPS } else { steps }, rule)
            });
            self.matches.found[0] = firsts;
            listed?;
            let list = &mut self.matches.list[start..];
            if list.is_empty() {
                return Ok(false);
            }
            let order_counts =
                order_counts || segments.iter().any(|segment| !segment.draws.is_empty());
            if order_counts && matches!(rule.direction, Direction::Left | Direction::Right) {
                list.sort_by_key(|positions| positions[0] % shape.height as u32);
            }
            self.matches.cursors.push(Cursor { start, at: start, end: start + list.len() });
        }
        Ok(true)
    }

    fn combination_still_matches(&self, rule: &Rule) -> bool {
        rule.listed_patterns().iter().zip(&self.matches.cursors).all(|(segments, cursor)| {
            let mut placed = segments.iter().zip(self.matches.list[cursor.at]);
            placed.all(|(segment, position)| self.board.still_matches(segment, position as usize))
        })
    }

    fn write_combination(&mut self, rule: &Rule, rigid_number: u8) -> bool {
        let mut has_changed = false;
        for (pattern, segments) in rule.listed_patterns().iter().enumerate() {
            let positions = self.matches.list[self.matches.cursors[pattern].at];
            for (segment, position) in segments.iter().zip(positions.map(|it| it as usize)) {
                let mut changes = if segment.draws.is_empty() {
                    self.board.write(segment, position / 64, 1 << (position % 64))
                } else {
                    self.write_with_draws(segment, position)
                };
                for (offset, layers) in &segment.marks {
                    changes |=
                        self.marks.add(position.wrapping_add_signed(*offset), layers, rigid_number);
                }
                self.note_firing(rule, segment, position, changes);
                has_changed |= changes;
            }
        }
        has_changed
    }

    /// A draw may put back what the write took, and that is no change.
    fn write_with_draws(&mut self, segment: &Segment, position: usize) -> bool {
        let written = segment.writes.iter().map(|write| write.spot);
        let spots = written.chain(segment.draws.iter().flat_map(|draw| draw.spots.iter().copied()));
        let before: Vec<bool> =
            spots.clone().map(|spot| self.board.spot_is_filled(spot, position)).collect();
        self.board.write(segment, position / 64, 1 << (position % 64));
        let first_draw = self.tape.next;
        for draw in &segment.draws {
            let cell = position.wrapping_add_signed(draw.offset);
            if !draw.objects.is_empty() {
                let object = draw.objects[self.tape.draw(draw.objects.len())];
                self.board.put(&self.program.layers[object.layer], object.plane, cell);
            }
            for layer in draw.directions.iter().map(|&layer| &self.program.layers[layer]) {
                self.board.stop(layer, cell);
                self.board.fill(layer.intents[self.tape.draw(Intent::MOVES.len())], cell);
            }
        }
        self.steps += DRAW_STEPS * (self.tape.next - first_draw) as u64 + before.len() as u64;
        !spots.map(|spot| self.board.spot_is_filled(spot, position)).eq(before)
    }
}
