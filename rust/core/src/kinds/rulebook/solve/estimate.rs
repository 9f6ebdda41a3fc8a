//! How far a win is, judged by the win conditions alone.

use super::distances::Distances;
use crate::basics::bits::ones;
use crate::basics::{Budget, Exhausted};
use crate::kinds::rulebook::engine::{Engine, Program, Win};
use crate::kinds::rulebook::syntax::Quantifier;
use crate::model::reach::Estimate;

/// What one unmet thing counts for, besides its distance.
const UNMET: u32 = 2;
/// What stands for the distance to something that is not on the board.
const MISSING: u32 = 8;
/// Distances are measured for so many cells of a sort, and the rest are only counted.
const MOST_MEASURED: usize = 48;
/// The distances looked up, or the entries of the table filled, in one unit of work.
const LOOKUPS_PER_WORK: usize = 256;

pub(super) struct Estimator<'p> {
    program: &'p Program,
    distances: Distances,
    /// The cells of the condition in hand that are not as they should be, and those that could mend them.
    unmet: Vec<usize>,
    partners: Vec<usize>,
    /// Where the player has something to do.
    chores: Vec<usize>,
    players: Vec<usize>,
    lookups: usize,
}

impl<'p> Estimator<'p> {
    pub fn new(program: &'p Program) -> Self {
        let distances = Distances::new(program.shape, program.walls());
        let (unmet, partners, chores, players) = Default::default();
        Self { program, distances, unmet, partners, chores, players, lookups: 0 }
    }

    pub fn bytes(&self) -> u64 {
        2 * self.distances.entries as u64
    }

    pub fn estimate(
        &mut self,
        engine: &Engine<'_>,
        budget: &mut Budget,
    ) -> Result<Estimate, Exhausted> {
        let (program, entries) = (self.program, self.distances.entries);
        self.chores.clear();
        let left = program.wins.iter().map(|win| self.left_of(win, engine)).sum();
        list(&mut self.players, program, |word| engine.cells_of(&program.player, word));
        let mut approach = None;
        for &player in self.players.iter().take(4) {
            let nearest = self.distances.nearest(player, &self.chores).map(|(steps, _)| steps);
            approach = approach.into_iter().chain(nearest).min();
        }
        self.lookups += 8 * (self.distances.entries - entries);
        budget.spend((self.lookups / LOOKUPS_PER_WORK) as u64)?;
        self.lookups %= LOOKUPS_PER_WORK;
        Ok(Estimate { left, approach: approach.unwrap_or(0) })
    }

    fn left_of(&mut self, win: &Win, engine: &Engine<'_>) -> u32 {
        let program = self.program;
        let subject = |word| engine.cells_of(&win.subject, word);
        let on = |word| win.on.as_ref().map_or(!0, |on| engine.cells_of(on, word));
        self.lookups += 4 * program.shape.words;
        if win.quantifier == Quantifier::No {
            let count = list(&mut self.unmet, program, |word| subject(word) & on(word));
            self.chores.extend(&self.unmet);
            return count * (UNMET + 1);
        } else if win.quantifier == Quantifier::Some
            && (0..program.shape.words).any(|word| subject(word) & on(word) != 0)
        {
            return 0;
        }
        let count = list(&mut self.unmet, program, |word| subject(word) & !on(word));
        list(&mut self.partners, program, |word| {
            win.on.as_ref().map_or(0, |_| on(word) & !subject(word))
        });
        self.lookups += self.unmet.len() * self.partners.len();
        self.chores.extend(if win.subject.flags() != 0 { &self.unmet } else { &self.partners });
        if win.quantifier == Quantifier::Some {
            let nearest = self
                .unmet
                .iter()
                .filter_map(|&cell| self.distances.nearest(cell, &self.partners))
                .min();
            return UNMET + nearest.map_or(8 * MISSING, |(steps, _)| steps);
        }
        let mut left = count * UNMET + (count - self.unmet.len() as u32) * MISSING;
        for &cell in &self.unmet {
            left += match self.distances.nearest(cell, &self.partners) {
                // Each partner serves one cell.
                Some((steps, index)) => {
                    self.partners.swap_remove(index);
                    steps
                }
                None => MISSING,
            };
        }
        left
    }
}

/// Lists the first cells of a plane, and counts them all.
#[inline]
fn list(cells: &mut Vec<usize>, program: &Program, plane: impl Fn(usize) -> u64) -> u32 {
    cells.clear();
    let mut count = 0;
    for word in 0..program.shape.words {
        for bit in ones(plane(word)) {
            count += 1;
            if cells.len() < MOST_MEASURED {
                cells.push(word * 64 + bit);
            }
        }
    }
    count
}
