//! Lays out a room by playing it backwards: pull the key from its lock, split it into its equation, and
//! pull the parts apart. Walls, blockers and decoys then go where that play never needed to be.

use super::working::{Step, Working};
use crate::basics::{Cell, Direction, Grid, Rng};
use crate::kinds::sums::generate::plan::{Door, MARGIN};
use crate::kinds::sums::pieces::{Floor, Object};
use crate::kinds::sums::rules::{Puzzle, State, walk_to};
use crate::kinds::sums::square::Square;

pub struct Layout {
    pub width: i32,
    pub height: i32,
    pub entrance: Option<Door>,
    pub exit: Door,
    pub blockers: u32,
    pub walls: u32,
    /// How many times a box is pulled after each split.
    pub pulls: u32,
}

struct Rewind<'a> {
    puzzle: Puzzle,
    state: State,
    had_box: Grid<bool>,
    had_player: Grid<bool>,
    rng: &'a mut Rng,
}

impl Layout {
    /// None if the play ran out of room. The room is likely to be solvable, and the solver has the last word.
    pub fn build(&self, working: &Working, rng: &mut Rng) -> Option<Grid<Square>> {
        let (width, height) = (self.width + 2 * MARGIN, self.height + 2 * MARGIN);
        let is_inside = |cell: Cell| {
            (MARGIN..width - MARGIN).contains(&cell.x)
                && (MARGIN..height - MARGIN).contains(&cell.y)
        };
        let floor = Grid::new(width as usize, vec![Floor::Plain; (width * height) as usize]);
        let mut objects = Grid::new(
            width as usize,
            floor
                .iter()
                .map(|(cell, _)| if is_inside(cell) { Object::Empty } else { Object::Wall })
                .collect(),
        );
        objects[self.exit.inside] = Object::Number(working.lock);
        let state = State { objects, player: self.exit.inside.step(self.exit.out.opposite()) };
        let untouched = floor.map(|_| false);
        let mut rewind = Rewind {
            puzzle: Puzzle { floor, start: state.clone() },
            had_box: untouched.clone(),
            had_player: untouched,
            state,
            rng,
        };
        rewind.had_box[self.exit.inside] = true;
        rewind.had_player[rewind.state.player] = true;

        let mut carried = self.exit.inside;
        for step in working.steps.iter().rev() {
            carried = rewind.scatter(self.pulls, carried);
            carried = rewind.split(carried, step)?;
        }
        rewind.scatter(self.pulls, carried);
        let anywhere = Cell::new(
            MARGIN + rewind.rng.below(self.width as u32) as i32,
            MARGIN + rewind.rng.below(self.height as u32) as i32,
        );
        rewind.walk(self.entrance.map_or(anywhere, |door| door.inside))?;
        self.furnish(rewind, working)
    }

    fn furnish(&self, rewind: Rewind<'_>, working: &Working) -> Option<Grid<Square>> {
        let Rewind { mut puzzle, mut state, had_box, had_player, rng } = rewind;
        let mut spare: Vec<Cell> = state
            .objects
            .iter()
            .filter(|&(cell, &object)| object == Object::Empty && !had_box[cell])
            .map(|(cell, _)| cell)
            .collect();
        rng.shuffle(&mut spare);
        let (mut walked, mut unused): (Vec<Cell>, Vec<Cell>) =
            spare.into_iter().partition(|&cell| had_player[cell]);
        for &decoy in &working.decoys {
            state.objects[unused.pop()?] = decoy;
        }
        for _ in 0..self.blockers {
            puzzle.floor[walked.pop().or_else(|| unused.pop())?] = Floor::Blocker;
        }
        let walls = (unused.len() * self.walls as usize).div_ceil(1000);
        for &cell in unused[..walls].iter() {
            state.objects[cell] = Object::Wall;
        }
        let bare = State {
            objects: state
                .objects
                .map(|&object| if object.is_box() { Object::Empty } else { object }),
            ..state
        };
        for (cell, route) in puzzle.routes(&bare).iter() {
            // A sealed pocket is walled up too. A box or blocker in one spoils the room.
            if route.is_none() && cell != state.player {
                if state.objects[cell].is_box() || puzzle.floor[cell] != Floor::Plain {
                    return None;
                }
                state.objects[cell] = Object::Wall;
            }
        }

        let lock = self.exit.inside.step(self.exit.out);
        let beyond = lock.step(self.exit.out);
        (state.objects[lock], state.objects[beyond], puzzle.floor[beyond]) =
            (Object::Lock(working.lock), Object::Empty, Floor::Exit);
        if let Some(door) = self.entrance {
            let flag = door.inside.step(door.out);
            (state.player, state.objects[flag], puzzle.floor[flag]) =
                (flag, Object::Empty, Floor::Flag);
        }
        Some(puzzle.squares(&state))
    }
}

impl Rewind<'_> {
    fn walk(&mut self, to: Cell) -> Option<()> {
        let routes = self.puzzle.routes(&self.state);
        if to != self.state.player {
            routes.get(to).copied().flatten()?;
        }
        for step in walk_to(&routes, to) {
            self.state.player = self.state.player.step(step);
            self.had_player[self.state.player] = true;
        }
        Some(())
    }

    /// Pulls boxes about, the one in `carried` most often, and gives where that one ends.
    fn scatter(&mut self, pulls: u32, mut carried: Cell) -> Cell {
        for _ in 0..pulls {
            let boxes = self.state.objects.iter().filter(|(_, object)| object.is_box());
            let choices: Vec<Cell> = boxes.map(|(cell, _)| cell).chain([carried]).collect();
            let cell = choices[self.rng.index(choices.len())];
            let to = self.pull(cell).unwrap_or(cell);
            carried = if cell == carried { to } else { carried };
        }
        carried
    }

    /// Takes back one push of the box in `cell`, and gives where the box is then.
    fn pull(&mut self, cell: Cell) -> Option<Cell> {
        let mut sides = Direction::ALL;
        self.rng.shuffle(&mut sides);
        for side in sides {
            let (to, back) = (cell.step(side), cell.step(side).step(side));
            if !self.is_empty(to) || !self.is_empty(back) {
                continue;
            }
            let mut pulled = self.state.clone();
            pulled.objects[to] = std::mem::take(&mut pulled.objects[cell]);
            pulled.player = back;
            if pulled.next_equation().is_some() || self.walk(to).is_none() {
                continue;
            }
            self.state = pulled;
            self.had_box[to] = true;
            self.had_player[back] = true;
            return Some(to);
        }
        None
    }

    fn is_empty(&self, cell: Cell) -> bool {
        self.state.object(cell) == Object::Empty
    }

    /// Turns the number in `cell` back into its equation and takes back the push that set it off.
    /// Gives where the equation's carried number is then.
    fn split(&mut self, cell: Cell, step: &Step) -> Option<Cell> {
        let mut tries =
            [Direction::Down, Direction::Right].map(|on| [0, 1, 2].map(|last| (on, last))).concat();
        self.rng.shuffle(&mut tries);
        for (on, last) in tries {
            let mut cells = [cell.step(on.opposite()), cell, cell.step(on)];
            if !self.is_empty(cells[0]) || !self.is_empty(cells[2]) {
                continue;
            }
            let before = self.state.clone();
            // After the equation the player may have crossed its cells, so is first moved out of them.
            let mut aside = Direction::ALL.map(|side| cells[last].step(side)).to_vec();
            aside.retain(|side| !cells.contains(side));
            if self.rng.pick(&aside).and_then(|stand| self.walk(stand)).is_none() {
                continue;
            }
            for (cell, object) in cells.into_iter().zip(step.line) {
                self.state.objects[cell] = object;
            }
            let Some(to) = self.pull(cells[last]) else {
                self.state = before;
                continue;
            };
            for cell in cells {
                self.had_box[cell] = true;
            }
            cells[last] = to;
            return Some(cells[step.carried]);
        }
        None
    }
}
