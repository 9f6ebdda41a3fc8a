//! A kind's [`LabGuide`](super::LabGuide), without its types.

use super::explorer::Explorer;
use super::guide::Trick;
use super::layout::{Layout, Part, Thing};
use super::mechanic::Mechanic;
use super::symmetry::Symmetry;
use crate::basics::{Budget, Cell, Data, Exhausted, Rng};
use crate::model::erased::{Playing, replayed};
use crate::model::{Kind, Level, Solution};

/// Each method is the guide's of the same name, for one puzzle. A draft that is not valid is dropped.
pub(crate) trait Subject {
    fn layout(&self) -> Option<Layout>;
    fn redraw(&self, layout: &Layout) -> Option<Level>;
    fn parts(&self, things: &[Thing]) -> Vec<Part>;
    /// The least plain form of all the ways to lay the puzzle down.
    fn twin_key(&self) -> String;
    fn mechanics(&self) -> Vec<Mechanic>;
    fn has_fixed_length(&self) -> bool;
    fn can_be_lost(&self) -> bool;
    fn stuck_cells(&self) -> Vec<Cell>;
    fn win_without(&self, mechanic: &Mechanic, budget: &mut Budget) -> Solution<Data>;
    fn other_win(&self, first: &[Data], budget: &mut Budget) -> Solution<Data>;
    fn trick(&self, moves: u32, budget: &mut Budget) -> Result<Option<Trick<Data>>, Exhausted>;
    fn change(
        &self,
        solution: &[Data],
        is_free: &dyn Fn(Cell) -> bool,
        rng: &mut Rng,
    ) -> Option<Level>;
    fn stripped(&self, at: Cell) -> Vec<Level>;
    fn finish(&self, moves: u32, example: &Level, example_moves: u32) -> Option<Level>;
    fn solve_quickly(&self, budget: &mut Budget) -> Solution<Data>;
    fn explore(&self, visit: &mut dyn FnMut(&mut dyn Explorer));
}

fn level_of<K: Kind>(draft: K::Draft) -> Option<Level> {
    K::validate(draft).ok().map(Level::new::<K>)
}

fn typed<K: Kind>(commands: &[Data]) -> Vec<K::Command> {
    commands.iter().map_while(|command| command.parse().ok()).collect()
}

impl<K: Kind> Playing<K> {
    fn checked(&self, solution: Solution<K::Command>) -> Solution<Data> {
        replayed::<K>(&self.puzzle, self.state.clone(), solution, true)
    }
}

impl<K: Kind> Subject for Playing<K> {
    fn layout(&self) -> Option<Layout> {
        K::LAB.layout(&K::draft(&self.puzzle))
    }

    fn redraw(&self, layout: &Layout) -> Option<Level> {
        level_of::<K>(K::LAB.redraw(K::draft(&self.puzzle), layout)?)
    }

    fn parts(&self, things: &[Thing]) -> Vec<Part> {
        K::LAB.parts(&self.puzzle, things)
    }

    fn twin_key(&self) -> String {
        let turned = |puzzle: &K::Puzzle, symmetry| {
            K::validate(K::LAB.turned(K::draft(puzzle), symmetry)?).ok()
        };
        let own = K::LAB.plain_form(&self.puzzle);
        let form = |&symmetry: &Symmetry| {
            let other = turned(&self.puzzle, symmetry)?;
            // A turn that loses something could make twins of puzzles that differ.
            let is_whole = K::LAB.plain_form(&turned(&other, symmetry.inverse())?) == own;
            is_whole.then(|| K::LAB.plain_form(&other))
        };
        let least = K::LAB.symmetries(&self.puzzle).iter().filter_map(form).min();
        least.filter(|least| *least < own).unwrap_or(own)
    }

    fn mechanics(&self) -> Vec<Mechanic> {
        K::LAB.mechanics(&self.puzzle)
    }

    fn has_fixed_length(&self) -> bool {
        K::LAB.has_fixed_length()
    }

    fn can_be_lost(&self) -> bool {
        K::LAB.can_be_lost(&self.puzzle)
    }

    fn stuck_cells(&self) -> Vec<Cell> {
        K::LAB.stuck_cells(&self.puzzle)
    }

    fn win_without(&self, mechanic: &Mechanic, budget: &mut Budget) -> Solution<Data> {
        self.checked(K::LAB.win_without(&self.puzzle, mechanic, budget))
    }

    fn other_win(&self, first: &[Data], budget: &mut Budget) -> Solution<Data> {
        self.checked(K::LAB.other_win(&self.puzzle, &typed::<K>(first), budget))
    }

    fn trick(&self, moves: u32, budget: &mut Budget) -> Result<Option<Trick<Data>>, Exhausted> {
        let trick = K::LAB.trick(&self.puzzle, moves, budget)?;
        Ok(trick.and_then(|Trick { text, cells, commands }| {
            match self.checked(Solution::Solved { commands, optimal: false }) {
                Solution::Solved { commands, .. } => Some(Trick { text, cells, commands }),
                _ => None,
            }
        }))
    }

    fn change(
        &self,
        solution: &[Data],
        is_free: &dyn Fn(Cell) -> bool,
        rng: &mut Rng,
    ) -> Option<Level> {
        level_of::<K>(K::LAB.change(&self.puzzle, &typed::<K>(solution), is_free, rng)?)
    }

    fn stripped(&self, at: Cell) -> Vec<Level> {
        K::LAB.stripped(&self.puzzle, at).into_iter().filter_map(level_of::<K>).collect()
    }

    fn finish(&self, moves: u32, example: &Level, example_moves: u32) -> Option<Level> {
        let example = (example.downcast::<K>()?, example_moves);
        level_of::<K>(K::LAB.finish((&self.puzzle, moves), example)?)
    }

    fn solve_quickly(&self, budget: &mut Budget) -> Solution<Data> {
        self.checked(K::LAB.solve_quickly(&self.puzzle, budget))
    }

    fn explore(&self, visit: &mut dyn FnMut(&mut dyn Explorer)) {
        K::LAB.explore(&self.puzzle, visit);
    }
}
