//! Planes that are worked out once: where a pattern fits, and where a move is open.

use rustc_hash::FxHashMap;

use crate::basics::Direction;
use crate::kinds::rulebook::engine::board::passing;
use crate::kinds::rulebook::engine::program::{Plane, Spot, Test};
use crate::kinds::rulebook::engine::scene::Shape;

/// Past this many words, fixtures are tested in play and not worked into a mask for each segment.
const FOLDED_WORDS: usize = 1 << 20;

pub(super) struct Masks {
    pub shape: Shape,
    pub words: Vec<u64>,
    /// Whether there is room for a mask for every segment.
    pub folds_fixtures: bool,
    known: FxHashMap<Vec<u64>, usize>,
    with_room: FxHashMap<(Direction, usize), Vec<u64>>,
}

impl Masks {
    pub fn new(shape: Shape, segments: usize) -> Self {
        let folds_fixtures = segments.saturating_mul(shape.words) <= FOLDED_WORDS;
        Self {
            shape,
            words: Vec::new(),
            folds_fixtures,
            known: FxHashMap::default(),
            with_room: FxHashMap::default(),
        }
    }

    /// The cells with room for `before` and `after` more in a line, that pass `tests` on the `blank`
    /// board. Nothing if there are none.
    pub fn fitting(
        &mut self,
        direction: Direction,
        [before, after]: [usize; 2],
        tests: &[Test],
        blank: &[u64],
    ) -> Option<usize> {
        let mut mask = self.with_room(direction, after).to_vec();
        let behind = self.with_room(direction.opposite(), before);
        for (word, bits) in mask.iter_mut().enumerate() {
            *bits &= behind[word];
        }
        // A segment that is longer than the map would read past the margins.
        for (word, bits) in mask.iter_mut().enumerate().filter(|(_, bits)| **bits != 0) {
            *bits = passing(blank, tests, word, *bits);
        }
        mask.iter().any(|&bits| bits != 0).then(|| self.intern(mask))
    }

    /// The cells whose neighbor in `direction` is on the map and holds none of `fixtures`.
    pub fn open_cells(
        &mut self,
        direction: Direction,
        fixtures: impl Iterator<Item = Plane>,
        blank: &[u64],
    ) -> usize {
        let stride = self.shape.stride(direction);
        let test =
            |plane| Test { spot: Spot::new(plane, stride), wants_empty: true, or_next: false };
        let open = self.fitting(direction, [0, 1], &Vec::from_iter(fixtures.map(test)), blank);
        open.unwrap_or_else(|| self.intern(vec![0; self.shape.words]))
    }

    fn with_room(&mut self, direction: Direction, cells: usize) -> &[u64] {
        let shape = self.shape;
        let plane = || shape.plane(|index| shape.room(index, direction) >= cells);
        self.with_room.entry((direction, cells)).or_insert_with(plane)
    }

    fn intern(&mut self, mask: Vec<u64>) -> usize {
        *self.known.entry(mask).or_insert_with_key(|mask| {
            self.words.extend(mask);
            self.words.len() - mask.len()
        })
    }
}
