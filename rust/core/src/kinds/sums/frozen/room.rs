//! A part of the world, cut out and walled in for one search.

use crate::basics::{Cell, Direction, Grid};
use crate::kinds::sums::pieces::{Floor, Object};
use crate::kinds::sums::rules::{Puzzle, State};

/// Cells are numbered row by row within the part's bounding box.
pub struct Room {
    /// The world's cell at the box's top left.
    pub origin: Cell,
    pub floor: Grid<Floor>,
    pub objects: Grid<Object>,
    pub player: usize,
    /// The cells that end the search.
    pub goals: Vec<usize>,
}

impl Room {
    /// `cells` and `goals` are indices in the world. The player is among the cells.
    pub fn cut(puzzle: &Puzzle, state: &State, cells: &[usize], goals: &[usize]) -> Self {
        let places = || cells.iter().map(|&cell| puzzle.floor.cell(cell));
        let origin = places()
            .fold(state.player, |low, cell| Cell::new(low.x.min(cell.x), low.y.min(cell.y)));
        let end = places()
            .fold(state.player, |high, cell| Cell::new(high.x.max(cell.x), high.y.max(cell.y)));
        let (width, height) = ((end.x - origin.x + 1) as usize, (end.y - origin.y + 1) as usize);
        let inside =
            |cell: Cell| (cell.y - origin.y) as usize * width + (cell.x - origin.x) as usize;
        let mut floor = Grid::new(width, vec![Floor::Plain; width * height]);
        let mut objects = floor.map(|_| Object::Wall);
        for cell in places() {
            floor[inside(cell)] = puzzle.floor[cell];
            objects[inside(cell)] = state.objects[cell];
        }
        let goals = goals.iter().map(|&goal| inside(puzzle.floor.cell(goal))).collect();
        Self { origin, floor, objects, player: inside(state.player), goals }
    }

    pub fn whole(puzzle: &Puzzle, state: &State) -> Self {
        let cells: Vec<usize> =
            (0..puzzle.floor.area()).filter(|&cell| state.objects[cell] != Object::Wall).collect();
        let exits: Vec<usize> =
            cells.iter().copied().filter(|&cell| puzzle.floor[cell] == Floor::Exit).collect();
        Self::cut(puzzle, state, &cells, &exits)
    }

    pub fn world_cell(&self, index: usize) -> Cell {
        let cell = self.floor.cell(index);
        Cell::new(self.origin.x + cell.x, self.origin.y + cell.y)
    }

    /// Makes a wall of one of the world's cells, which lies in the room.
    pub fn wall_up(&mut self, cell: Cell) {
        let inside = Cell::new(cell.x - self.origin.x, cell.y - self.origin.y);
        self.objects[inside] = Object::Wall;
        self.goals.retain(|&goal| self.floor.cell(goal) != inside);
    }

    /// The next cell in a direction, unless it is a wall.
    pub fn next(&self, index: usize, direction: Direction) -> Option<usize> {
        self.floor
            .index_of(self.floor.cell(index).step(direction))
            .filter(|&next| self.objects[next] != Object::Wall)
    }
}
