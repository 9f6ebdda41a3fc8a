//! The bare chambers of one room, and their doors.

use crate::basics::{Cell, Grid, Rng};
use crate::kinds::sums::generate::plan::{Door, MARGIN, Plot, door};
use crate::kinds::sums::pieces::{Floor, Object};
use crate::kinds::sums::rules::{Puzzle, State};

#[derive(Clone, Copy)]
pub struct Chamber {
    /// Its top left and bottom right cells of floor.
    low: Cell,
    high: Cell,
    door: Door,
}

impl Chamber {
    pub fn contains(&self, cell: Cell) -> bool {
        (self.low.x..=self.high.x).contains(&cell.x) && (self.low.y..=self.high.y).contains(&cell.y)
    }

    pub fn any_cell(&self, rng: &mut Rng) -> Cell {
        let mut between = |low: i32, high: i32| rng.range(low as u32..=high as u32) as i32;
        Cell::new(between(self.low.x, self.high.x), between(self.low.y, self.high.y))
    }

    /// Where the key and the player stand to open its lock.
    pub fn doorway(&self) -> [Cell; 2] {
        [self.door.inside, self.door.inside.step(self.door.out.opposite())]
    }

    pub fn lock(&self) -> Cell {
        self.door.inside.step(self.door.out)
    }

    pub fn beyond_lock(&self) -> Cell {
        self.lock().step(self.door.out)
    }
}

pub struct Site {
    /// The world's cell at the site's top left. The other cells here count from it.
    pub corner: Cell,
    pub chambers: Vec<Chamber>,
    /// The flag that the player starts on, in a room that follows another.
    pub flag: Option<Cell>,
    /// Walls that the play must go around.
    pillars: Vec<Cell>,
}

impl Site {
    /// Draws the places of the doors. `flag` is a cell of the world.
    pub fn draw(
        plots: &[Plot],
        width: i32,
        height: i32,
        flag: Option<Cell>,
        rng: &mut Rng,
    ) -> Self {
        let corner = plots.iter().fold(plots[0].corner, |low, plot| {
            Cell::new(low.x.min(plot.corner.x), low.y.min(plot.corner.y))
        });
        let chamber = |plot: &Plot| {
            let (x, y) = (plot.corner.x - corner.x, plot.corner.y - corner.y);
            let [across, down] = [width, height].map(|side| MARGIN + rng.below(side as u32) as i32);
            let Door { inside, out } = door(width, height, plot.out, Cell::new(across, down));
            Chamber {
                low: Cell::new(x + MARGIN, y + MARGIN),
                high: Cell::new(x + MARGIN + width - 1, y + MARGIN + height - 1),
                door: Door { inside: Cell::new(x + inside.x, y + inside.y), out },
            }
        };
        let flag = flag.map(|flag| Cell::new(flag.x - corner.x, flag.y - corner.y));
        Self { corner, chambers: plots.iter().map(chamber).collect(), flag, pillars: Vec::new() }
    }

    /// Adds up to so many to each chamber, but none in a doorway.
    pub fn add_pillars(&mut self, most: u32, rng: &mut Rng) {
        let mut entrance = self.flag;
        for chamber in &self.chambers {
            let is_in_line = |cell: Cell, door: Cell| {
                (cell.x == door.x || cell.y == door.y)
                    && (cell.x - door.x + cell.y - door.y).abs() <= 2
            };
            for _ in 0..rng.range(0..=most) {
                let cell = chamber.any_cell(rng);
                if !entrance.into_iter().chain([chamber.lock()]).any(|door| is_in_line(cell, door))
                {
                    self.pillars.push(cell);
                }
            }
            entrance = Some(chamber.beyond_lock());
        }
    }

    fn exit(&self) -> Cell {
        self.chambers[self.chambers.len() - 1].beyond_lock()
    }

    pub fn exit_in_world(&self) -> Cell {
        Cell::new(self.corner.x + self.exit().x, self.corner.y + self.exit().y)
    }

    /// The room when all is over: no boxes, no locks, and the player on the exit.
    pub fn emptied(&self) -> Puzzle {
        let side = |of: fn(&Chamber) -> i32| {
            (self.chambers.iter().map(of).max().unwrap_or(0) + MARGIN + 1) as usize
        };
        let (width, height) = (side(|it| it.high.x), side(|it| it.high.y));
        let mut floor = Grid::new(width, vec![Floor::Plain; width * height]);
        let is_open = |cell: Cell| {
            let mut chambers = self.chambers.iter();
            chambers.any(|it| it.contains(cell) || [it.lock(), it.beyond_lock()].contains(&cell))
        };
        let objects =
            floor.iter().map(|(at, _)| if is_open(at) { Object::Empty } else { Object::Wall });
        let mut objects = Grid::new(width, objects.collect());
        for &pillar in &self.pillars {
            objects[pillar] = Object::Wall;
        }
        floor[self.exit()] = Floor::Exit;
        Puzzle { floor, start: State { objects, player: self.exit() } }
    }
}
