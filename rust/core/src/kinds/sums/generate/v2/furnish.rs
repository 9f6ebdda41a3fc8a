//! Puts blockers and walls where a room's play never needed them gone.

use super::play::Play;
use crate::basics::{Cell, Direction, Rng};
use crate::kinds::sums::frozen::is_wedged;
use crate::kinds::sums::generate::settings::Wanted;
use crate::kinds::sums::pieces::{Floor, Object};

impl Play {
    /// None if a box is wedged, or the blockers do not fit.
    pub fn furnish(&mut self, wanted: &Wanted, rng: &mut Rng) -> Option<()> {
        if self.has_wedged_box() {
            return None;
        }
        self.add_blockers(wanted.blockers, rng)?;
        self.add_walls(wanted.walls, rng)
    }

    fn has_wedged_box(&self) -> bool {
        let start = &self.puzzle.start;
        start
            .objects
            .iter()
            .any(|(cell, object)| object.is_box() && is_wedged(&self.puzzle, start, cell))
    }

    /// The cells that pass a test, in a random order.
    fn shuffled(&self, rng: &mut Rng, passes: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let cells = self.puzzle.floor.iter().map(|(cell, _)| cell);
        let mut cells: Vec<Cell> = cells.filter(|&cell| passes(cell)).collect();
        rng.shuffle(&mut cells);
        cells
    }

    /// A blocker matters most where the player must walk, and boxes pass close by.
    fn add_blockers(&mut self, mut count: u32, rng: &mut Rng) -> Option<()> {
        let player = self.puzzle.start.player;
        let mut cells =
            self.shuffled(rng, |cell| self.is_bare(cell) && !self.had_box[cell] && cell != player);
        cells.sort_by_key(|&cell| {
            let sides = Direction::ALL.map(|side| self.had_box.get(cell.step(side)) == Some(&true));
            let boxes_beside = sides.into_iter().filter(|&had_box| had_box).count();
            (boxes_beside > 0, self.had_player[cell], boxes_beside)
        });
        while count > 0 {
            let cell = cells.pop()?;
            self.puzzle.floor[cell] = Floor::Blocker;
            if self.has_wedged_box() {
                self.puzzle.floor[cell] = Floor::Plain;
            } else {
                count -= 1;
            }
        }
        Some(())
    }

    /// Walls up a share, in thousandths, of the unused floor, and then the nooks and pockets which that leaves.
    fn add_walls(&mut self, share: u32, rng: &mut Rng) -> Option<()> {
        let unused = self.shuffled(rng, |cell| self.is_unused(cell));
        let (walls, others) = unused.split_at((unused.len() * share as usize).div_ceil(1000));
        for &cell in walls {
            self.wall_up(cell);
        }
        while others.iter().any(|&cell| self.is_nook(cell) && self.wall_up(cell)) {}

        let mut bare = self.puzzle.start.clone();
        bare.objects = bare.objects.map(|&it| if it == Object::Wall { it } else { Object::Empty });
        for (cell, route) in self.puzzle.routes(&bare).iter() {
            if route.is_none() && cell != bare.player {
                (self.puzzle.floor[cell] == Floor::Plain).then_some(())?;
                self.puzzle.start.objects[cell] = Object::Wall;
            }
        }
        Some(())
    }

    fn is_nook(&self, cell: Cell) -> bool {
        let is_open = |cell: Cell| self.puzzle.start.object(cell) != Object::Wall;
        is_open(cell) && Direction::ALL.into_iter().filter(|&to| is_open(cell.step(to))).count() < 2
    }

    /// Does nothing, and says so, if the wall would wedge a box.
    fn wall_up(&mut self, cell: Cell) -> bool {
        self.puzzle.start.objects[cell] = Object::Wall;
        let wedges = Direction::ALL.into_iter().map(|side| cell.step(side)).any(|beside| {
            let start = &self.puzzle.start;
            start.object(beside).is_box() && is_wedged(&self.puzzle, start, beside)
        });
        if wedges {
            self.puzzle.start.objects[cell] = Object::Empty;
        }
        !wedges
    }
}
