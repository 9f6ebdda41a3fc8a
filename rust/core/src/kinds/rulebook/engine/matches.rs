//! The matches of one rule, and their combinations.

use super::program::{Program, Segment};
use super::scene::Shape;
use crate::basics::Direction;
use crate::kinds::rulebook::limits;

pub(super) const MOST_SEGMENTS: usize = 3;
/// What listing or trying one match costs in steps, besides its tests and writes.
pub(super) const MATCH_STEPS: u64 = 4;

/// The position of each segment of one pattern.
pub(super) type Match = [u32; MOST_SEGMENTS];

/// Room for the matches of one rule.
pub(super) struct Matches {
    /// The positions of each segment of the pattern in hand.
    pub found: [Vec<u64>; MOST_SEGMENTS],
    /// The matches of every pattern, one pattern after another.
    pub list: Vec<Match>,
    /// Which of them each pattern has, and which one it is at.
    pub cursors: Vec<Cursor>,
}

pub(super) struct Cursor {
    pub start: usize,
    pub at: usize,
    pub end: usize,
}

impl Matches {
    pub fn new(program: &Program) -> Self {
        Self {
            found: std::array::from_fn(|_| vec![0; program.shape.words]),
            list: Vec::new(),
            cursors: Vec::new(),
        }
    }

    pub fn combinations(&self) -> usize {
        self.cursors.iter().fold(1, |count, cursor| count.saturating_mul(cursor.end - cursor.start))
    }

    /// The first pattern varies fastest.
    pub fn go_to(&mut self, mut combination: usize) {
        for cursor in &mut self.cursors {
            let count = cursor.end - cursor.start;
            (cursor.at, combination) = (cursor.start + combination % count, combination / count);
        }
    }

    /// Goes to the next combination, if there is one.
    pub fn advance(&mut self) -> bool {
        for cursor in &mut self.cursors {
            cursor.at += 1;
            if cursor.at < cursor.end {
                return true;
            }
            cursor.at = cursor.start;
        }
        false
    }

    /// Lists the matches that go on from segment `nth`, which lies at `placed[nth]`.
    pub fn extend(
        &mut self,
        shape: Shape,
        direction: Direction,
        segments: &[Segment],
        nth: usize,
        mut placed: Match,
    ) -> u64 {
        let (segment, position) = (&segments[nth], placed[nth] as usize);
        let Some(next) = segments.get(nth + 1) else {
            self.list.push(placed);
            return MATCH_STEPS;
        };
        let mut steps = 0;
        let nearest = segment.length - segment.lead + next.lead;
        for distance in nearest..=shape.room(position, direction) {
            let at = position.wrapping_add_signed(distance as isize * shape.stride(direction));
            steps += 1;
            if self.found[nth + 1][at / 64] >> (at % 64) & 1 != 0
                && self.list.len() <= limits::MATCHES
            {
                placed[nth + 1] = at as u32;
                steps += self.extend(shape, direction, segments, nth + 1, placed);
            }
        }
        steps
    }
}
