//! The planes of one position, and reading and writing them 64 cells at a time.

use super::program::{Flags, LayerPlanes, Plane, Program, Rule, Segment, Set, Spot, Test};

pub(super) struct Board {
    pub words: Vec<u64>,
    /// The planes that may have a cell in them. The others are sure to be empty.
    pub filled: Flags,
    /// The planes that may differ from what was loaded.
    pub changed: Flags,
}

/// The 64 bits from `spot` on, for the positions in `word`.
#[inline]
fn window(words: &[u64], spot: Spot, word: usize) -> u64 {
    let pair = &words[spot.word as usize + word..][..2];
    shifted(pair[0], pair[1], spot.bit)
}

#[inline(always)]
fn shifted(low: u64, high: u64, by: u8) -> u64 {
    ((u128::from(high) << 64 | u128::from(low)) >> (by % 64)) as u64
}

#[inline(always)]
fn all_if(condition: bool) -> u64 {
    0_u64.wrapping_sub(condition.into())
}

#[inline(always)]
fn is_empty(words: &[u64]) -> bool {
    words.iter().fold(0, |any, word| any | word) == 0
}

/// Those of `positions`, in `word`, that pass every test.
#[inline]
pub(super) fn passing(words: &[u64], tests: &[Test], word: usize, mut positions: u64) -> u64 {
    let mut passed = 0;
    for test in tests {
        passed |= window(words, test.spot, word) ^ all_if(test.wants_empty);
        if !test.or_next {
            positions &= std::mem::take(&mut passed);
            if positions == 0 {
                break;
            }
        }
    }
    positions
}

impl Board {
    pub fn new(program: &Program, packed: &[u64]) -> Self {
        let mut board = Self { words: program.blank.clone(), filled: 0, changed: 0 };
        board.load(program, packed, program.filled(packed));
        board
    }

    pub fn load(&mut self, program: &Program, packed: &[u64], filled: Flags) {
        self.words[program.kept.clone()].copy_from_slice(packed);
        (self.filled, self.changed) = (filled, 0);
    }

    /// Puts back objects that it held before, with no intents.
    pub fn restore(&mut self, program: &Program, objects: &[u64]) {
        self.words[program.objects.clone()].copy_from_slice(objects);
        self.words[program.intents.clone()].fill(0);
        self.filled = program.filled(objects);
        self.changed = Flags::MAX;
    }

    #[inline]
    pub fn note_change(&mut self, rule: &Rule) {
        self.filled |= rule.fills;
        self.changed |= rule.changes;
    }

    #[inline]
    pub fn has(&self, plane: Plane, cell: usize) -> bool {
        self.words[plane.start + cell / 64] >> (cell % 64) & 1 != 0
    }

    #[inline]
    pub fn fill(&mut self, plane: Plane, cell: usize) {
        if !plane.is_left_out() {
            self.words[plane.start + cell / 64] |= 1 << (cell % 64);
            self.filled |= plane.flag;
            self.changed |= plane.flag;
        }
    }

    #[inline]
    pub fn clear(&mut self, plane: Plane, cell: usize) {
        self.words[plane.start + cell / 64] &= !(1 << (cell % 64));
        self.changed |= plane.flag;
    }

    /// Empties a slot of its intent.
    pub fn stop(&mut self, layer: &LayerPlanes, cell: usize) {
        layer.intents.iter().for_each(|&plane| self.clear(plane, cell));
    }

    /// Makes `plane` the one object in a slot, at rest.
    pub fn put(&mut self, layer: &LayerPlanes, plane: Plane, cell: usize) {
        layer.objects.iter().for_each(|&(_, other)| self.clear(other, cell));
        self.stop(layer, cell);
        self.fill(plane, cell);
    }

    pub fn spot_is_filled(&self, spot: Spot, position: usize) -> bool {
        window(&self.words, spot, position / 64) >> (position % 64) & 1 != 0
    }

    #[inline]
    pub fn cells_of(&self, set: &Set, word: usize) -> u64 {
        let words = set.planes.iter().map(|plane| self.words[plane.start + word]);
        if set.needs_all {
            words.fold(!0, |all, bits| all & bits)
        } else {
            words.fold(0, |any, bits| any | bits)
        }
    }

    /// Fills `found` with the positions where a segment matches, and says whether there are any.
    #[inline(always)]
    pub fn find<const N: usize>(
        &self,
        program: &Program,
        segment: &Segment,
        found: &mut [u64],
        steps: &mut u64,
    ) -> bool {
        let words = program.shape.words_as::<N>();
        let (anchors, fits) =
            (&self.words[segment.anchor..][..words], &program.masks[segment.fits..][..words]);
        *steps += words as u64;
        if N == 0 {
            // On a large board most words have no anchor in them.
            for (word, positions) in found.iter_mut().enumerate() {
                *positions = anchors[word] & fits[word];
                if *positions != 0 {
                    *positions = passing(&self.words, &segment.tests, word, *positions);
                    *steps += segment.tests.len() as u64;
                }
            }
            return !is_empty(found);
        }
        // On a small one, testing every word is quicker than guessing wrong which to test.
        let mut positions: [u64; N] = std::array::from_fn(|word| anchors[word] & fits[word]);
        let mut passed = [0; N];
        for test in &segment.tests {
            if is_empty(&positions) {
                return false;
            }
            *steps += N as u64;
            let read = &self.words[test.spot.word as usize..][..=N];
            let passes: [u64; N] = std::array::from_fn(|word| {
                shifted(read[word], read[word + 1], test.spot.bit) ^ all_if(test.wants_empty)
                    | passed[word]
            });
            if test.or_next {
                passed = passes;
            } else {
                positions = std::array::from_fn(|word| positions[word] & passes[word]);
                passed = [0; N];
            }
        }
        found[..N].copy_from_slice(&positions);
        !is_empty(&positions)
    }

    /// Writes a segment at all of `found`, and says whether that changed anything.
    #[inline(always)]
    pub fn write_all<const N: usize>(
        &mut self,
        segment: &Segment,
        found: &[u64],
        steps: &mut u64,
    ) -> bool {
        if N == 0 {
            let mut has_changed = false;
            for (word, &positions) in
                found.iter().enumerate().filter(|(_, positions)| **positions != 0)
            {
                has_changed |= self.write(segment, word, positions);
                *steps += segment.writes.len() as u64;
            }
            return has_changed;
        }
        *steps += (N * segment.writes.len()) as u64;
        let found: [u64; N] = std::array::from_fn(|word| found[word]);
        let mut changed = 0;
        for write in &segment.writes {
            let mut carried = 0;
            for (index, word) in self.words[write.spot.word as usize..][..=N].iter_mut().enumerate()
            {
                let bits =
                    u128::from(found.get(index).copied().unwrap_or(0)) << (write.spot.bit % 64);
                let wrong = (*word ^ all_if(write.fills)) & (bits as u64 | carried);
                *word ^= wrong;
                changed |= wrong;
                carried = (bits >> 64) as u64;
            }
        }
        changed != 0
    }

    /// Whether a segment that once matched at `position` still does.
    #[inline]
    pub fn still_matches(&self, segment: &Segment, position: usize) -> bool {
        let word = position / 64;
        let anchored = self.words[segment.anchor + word] & 1 << (position % 64);
        anchored != 0 && passing(&self.words, &segment.tests, word, anchored) != 0
    }

    /// Writes a segment at `positions`, in `word`, and says whether that changed anything.
    #[inline]
    pub fn write(&mut self, segment: &Segment, word: usize, positions: u64) -> bool {
        let mut changed = 0;
        for write in &segment.writes {
            let bits = u128::from(positions) << (write.spot.bit % 64);
            let wanted = all_if(write.fills);
            let pair = &mut self.words[write.spot.word as usize + word..][..2];
            for (word, bits) in pair.iter_mut().zip([bits as u64, (bits >> 64) as u64]) {
                let wrong = (*word ^ wanted) & bits;
                *word ^= wrong;
                changed |= wrong;
            }
        }
        changed != 0
    }
}
