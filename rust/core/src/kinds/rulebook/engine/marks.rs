//! The marks that rigid rules leave.

use super::program::Program;
use crate::kinds::rulebook::game::Layer;

/// Which rigid group has claimed each slot in this attempt at a turn.
pub(super) struct Marks {
    pub layers: usize,
    /// The group's number, or 0, by cell and then layer.
    pub numbers: Vec<u8>,
    pub marked_cells: Vec<usize>,
}

impl Marks {
    pub fn new(program: &Program) -> Self {
        let layers = if program.has_rigid { program.layers.len() } else { 0 };
        Self { layers, numbers: vec![0; layers * program.shape.cells()], marked_cells: Vec::new() }
    }

    /// Says whether it marked anything. Where only some of the layers were free, PuzzleScript mixes the
    /// numbers bit by bit, and games may lean on that.
    pub fn add(&mut self, cell: usize, layers: &[Layer], number: u8) -> bool {
        let slots = &mut self.numbers[cell * self.layers..][..self.layers];
        if layers.iter().all(|&layer| slots[layer] != 0) {
            return false;
        }
        if slots.iter().all(|&slot| slot == 0) {
            self.marked_cells.push(cell);
        }
        for &layer in layers {
            slots[layer] |= number;
        }
        true
    }

    pub fn clear(&mut self) {
        for cell in self.marked_cells.drain(..) {
            self.numbers[cell * self.layers..][..self.layers].fill(0);
        }
    }
}
