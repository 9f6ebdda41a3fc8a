//! Turns intents into moves, and finds the rigid groups whose moves failed.

use super::machine::Engine;
use super::program::LayerPlanes;
use super::scene::cells_in;
use super::trace::Happening;
use crate::basics::bits::ones;
use crate::kinds::rulebook::game::Intent;

impl Engine<'_> {
    /// Moves all that can move and clears every intent. It gives a bit for the number of each rigid
    /// group to blame for a move that failed.
    pub(super) fn resolve_movement<const N: usize>(&mut self) -> u32 {
        let program = self.program;
        if let Some(trace) = &mut self.trace {
            trace.catch_up(program, &self.board.words[program.objects.clone()]);
        }
        let mut busy = 0;
        for layer in program.busy_layers.iter().map(|&layer| &program.layers[layer]) {
            if layer.intent_flags & self.board.filled != 0 {
                busy |= layer.intent_flags;
                // Layers never block each other, so each can finish before the next begins.
                while (layer.movers > 0 || program.has_rigid) && self.sweep::<N>(layer) {}
                self.note_unmoved(layer);
            }
        }
        let failed = self.failed_groups();
        if busy != 0 {
            self.board.words[program.intents.clone()].fill(0);
            self.board.changed |= busy;
            self.board.filled &= !busy | program.shared_flag();
        }
        if let Some(trace) = &mut self.trace {
            trace.skip_to(&self.board.words[program.objects.clone()]);
        }
        failed
    }

    /// Tries each intent once, in the order of the cells, and says whether another sweep could do more.
    #[inline(always)]
    fn sweep<const N: usize>(&mut self, layer: &LayerPlanes) -> bool {
        let program = self.program;
        let height = program.shape.height as isize;
        let strides = [-1, 1, -height, height];
        let (mut has_moved, mut is_waiting) = (false, false);
        for word in 0..program.shape.words_as::<N>() {
            let open = |way: usize| {
                self.board.words[layer.intents[way].start + word]
                    & program.masks[layer.open[way] + word]
            };
            let [up, down, left, right] = [open(0), open(1), open(2), open(3)];
            for bit in ones(up | down | left | right) {
                let way = ((down | right) >> bit & 1 | ((left | right) >> bit & 1) << 1) as usize;
                let from = word * 64 + bit;
                let to = from.wrapping_add_signed(strides[way]);
                self.steps += 2 * layer.objects.len() as u64;
                if layer.objects.iter().any(|&(_, plane)| self.board.has(plane, to)) {
                    is_waiting = true;
                    continue;
                }
                self.board.clear(layer.intents[way], from);
                has_moved = true;
                let mover = layer.objects[..layer.movers]
                    .iter()
                    .find(|&&(_, plane)| self.board.has(plane, from));
                if let Some(&(object, plane)) = mover {
                    self.board.clear(plane, from);
                    self.board.fill(plane, to);
                    if let Some(trace) = &mut self.trace {
                        trace.add(Happening::Moved {
                            object,
                            from,
                            to,
                            intent: Intent::MOVES[way],
                        });
                    }
                }
            }
        }
        self.steps += 2 * program.shape.words as u64;
        has_moved && is_waiting
    }

    #[inline]
    fn note_unmoved(&mut self, layer: &LayerPlanes) {
        let Some(trace) = &mut self.trace else { return };
        for (intent, plane) in Intent::ALL.into_iter().zip(layer.intents) {
            for at in cells_in(&self.board.words[plane.start..][..self.program.shape.words]) {
                let found = layer
                    .objects
                    .iter()
                    .chain(&layer.fixtures)
                    .find(|&&(_, plane)| self.board.has(plane, at));
                if let Some(&(object, _)) = found {
                    trace.add(Happening::Stayed { object, at, intent });
                }
            }
        }
    }

    /// In each cell, the lowest marked slot that still wants to move is to blame.
    fn failed_groups(&self) -> u32 {
        let mut failed = 0;
        for &cell in &self.marks.marked_cells {
            let numbers = &self.marks.numbers[cell * self.marks.layers..];
            let is_stuck = |&(layer, &number): &(&LayerPlanes, &u8)| {
                number != 0
                    && layer.intents[..Intent::MOVES.len()]
                        .iter()
                        .any(|&plane| self.board.has(plane, cell))
            };
            if let Some((_, number)) = self.program.layers.iter().zip(numbers).find(is_stuck) {
                failed |= 1 << number;
            }
        }
        failed
    }
}
