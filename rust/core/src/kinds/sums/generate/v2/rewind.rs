//! Plays a room backwards from its exit: shut a lock and pull its key away, split the key into its
//! equation, pull the parts apart, and take what was carried back into the chamber before.

use super::haul::{Haul, Stance};
use super::play::{Lure, Play};
use super::site::{Chamber, Site};
use super::working::{BoxId, Step, Task, Working};
use crate::basics::{Cell, Direction, Rng};
use crate::kinds::sums::frozen::is_wedged;
use crate::kinds::sums::pieces::{Floor, Object};
use crate::kinds::sums::rules::{State, walk_to};

/// Taking a box to where it is needed.
const ERRAND: Haul = Haul { reach: 24, choices: 6 };
/// Pulling a decoy away, and walking back.
const LURE: Haul = Haul { reach: 12, choices: 3 };
/// The cells that are tried for a decoy which only has to move.
const NUDGE_TRIES: u32 = 6;
/// The thousandths of an equation's boxes that are pulled away from their line.
const SCATTERED: u32 = 700;

/// The tries at one act before the one after it is played otherwise, and the tries for each act in all.
const TRIES_IN_A_ROW: u32 = 5;
const TRIES_FOR_EACH: usize = 12;

/// A part of the play, in one chamber.
#[derive(Clone, Copy)]
enum Act<'a> {
    Enter,
    Fire(&'a Task, &'a Step),
    Unlock(BoxId),
    /// Taking a box on to the next chamber.
    Carry(BoxId),
}

pub struct Rewind<'a> {
    site: &'a Site,
    working: &'a Working,
    play: Play,
    /// The cell of each box that is on the board.
    places: Vec<Option<Cell>>,
    /// The most moves of a haul that serves only to scatter the boxes.
    reach: u32,
    rng: &'a mut Rng,
    /// The stances that were looked at.
    stances: &'a mut usize,
}

impl<'a> Rewind<'a> {
    pub fn new(
        site: &'a Site,
        working: &'a Working,
        reach: u32,
        rng: &'a mut Rng,
        stances: &'a mut usize,
    ) -> Self {
        let play = Play::new(site.emptied());
        Self { site, working, play, places: vec![None; working.boxes.len()], reach, rng, stances }
    }

    /// None if the play ran out of room.
    pub fn run(mut self) -> Option<Play> {
        let (tasks, chambers) = (&self.working.tasks, &self.site.chambers);
        let mut acts = vec![(Act::Enter, chambers[0])];
        for (index, (task, &chamber)) in tasks.iter().zip(chambers).enumerate() {
            acts.extend(task.steps.iter().map(|step| (Act::Fire(task, step), chamber)));
            acts.push((Act::Unlock(task.key), chamber));
            let carried = tasks.get(index + 1).and_then(|next| next.carried_in);
            acts.extend(carried.map(|id| (Act::Carry(id), chamber)));
        }
        self.step_to(chambers.last()?.lock());
        self.undo_all(&acts, &mut (TRIES_FOR_EACH * acts.len()))?;
        Some(self.play)
    }

    fn undo_all(&mut self, acts: &[(Act<'_>, Chamber)], tries_left: &mut usize) -> Option<()> {
        let Some((&(act, chamber), earlier)) = acts.split_last() else { return Some(()) };
        let saved = (self.play.clone(), self.places.clone());
        let has_choices = !matches!(act, Act::Unlock(_));
        for _ in 0..if has_choices { TRIES_IN_A_ROW } else { 1 } {
            *tries_left = tries_left.checked_sub(1)?;
            // Walks and copies take about as long as a stance for every other cell.
            *self.stances += self.play.puzzle.floor.area() / 2;
            let undone = match act {
                Act::Enter => self.leave(chamber),
                Act::Fire(task, step) => self.unfire(task, step, chamber),
                Act::Unlock(key) => self.lock(key, chamber),
                Act::Carry(id) => self.carry_back(id, chamber),
            };
            if undone.is_some() && self.undo_all(earlier, tries_left).is_some() {
                return Some(());
            }
            (self.play, self.places) = saved.clone();
        }
        None
    }

    fn leave(&mut self, chamber: Chamber) -> Option<()> {
        let Some(flag) = self.site.flag else {
            let start = chamber.any_cell(self.rng);
            return self.walk(start);
        };
        self.state().objects[flag] = Object::Empty;
        self.play.puzzle.floor[flag] = Floor::Flag;
        self.walk(flag)
    }

    fn lock(&mut self, key: BoxId, chamber: Chamber) -> Option<()> {
        let [inside, behind] = chamber.doorway();
        self.walk(inside).filter(|()| self.is_empty(behind))?;
        self.step_to(behind);
        self.put(key, inside);
        self.state().objects[chamber.lock()] = Object::Lock(self.working.value(key));
        Some(())
    }

    fn carry_back(&mut self, id: BoxId, chamber: Chamber) -> Option<()> {
        self.haul(id, ERRAND, |cell| chamber.contains(cell) && !chamber.doorway().contains(&cell))
    }

    fn unfire(&mut self, task: &Task, step: &Step, chamber: Chamber) -> Option<()> {
        self.scatter(step.result, chamber);
        let gap = self.split(step, chamber)?;
        let is_made = |id| task.steps.iter().any(|it| it.result == id || it.minus == Some(id));
        let starts_here = |id| !is_made(id) && task.carried_in != Some(id);
        // The gap stays open while its box is hauled, so the decoys can be offered after that.
        let last = step.line[step.last];
        if starts_here(last) && self.rng.chance(SCATTERED) {
            self.scatter(last, chamber);
        }
        self.add_decoys(step, gap, chamber)?;
        let mut others = step.line;
        self.rng.shuffle(&mut others);
        for id in others.into_iter().filter(|&id| id != last && starts_here(id)) {
            if self.rng.chance(SCATTERED) {
                self.scatter(id, chamber);
            }
        }
        (!step.line.into_iter().any(|id| self.is_wedged(id))).then_some(())
    }

    fn is_wedged(&self, id: BoxId) -> bool {
        let puzzle = &self.play.puzzle;
        self.places[id].is_some_and(|cell| is_wedged(puzzle, &puzzle.start, cell))
    }

    fn state(&mut self) -> &mut State {
        &mut self.play.puzzle.start
    }

    fn is_empty(&self, cell: Cell) -> bool {
        self.play.puzzle.start.object(cell) == Object::Empty
    }

    fn step_to(&mut self, cell: Cell) {
        self.state().player = cell;
        self.play.trail.push(cell);
        self.play.had_player[cell] = true;
    }

    fn walk(&mut self, to: Cell) -> Option<()> {
        let Play { puzzle, .. } = &self.play;
        let routes = puzzle.routes(&puzzle.start);
        if to != puzzle.start.player {
            routes.get(to).copied().flatten()?;
        }
        for direction in walk_to(&routes, to) {
            self.step_to(self.play.puzzle.start.player.step(direction));
        }
        Some(())
    }

    fn lift(&mut self, id: BoxId) {
        if let Some(cell) = self.places[id].take() {
            self.state().objects[cell] = Object::Empty;
        }
    }

    fn put(&mut self, id: BoxId, cell: Cell) {
        self.lift(id);
        self.state().objects[cell] = self.working.boxes[id];
        self.places[id] = Some(cell);
        self.play.had_box[cell] = true;
    }

    /// Pulls a box to a cell that passes a test.
    fn haul(&mut self, id: BoxId, haul: Haul, passes: impl Fn(Cell) -> bool) -> Option<()> {
        let (from, state) = (self.places[id]?, &self.play.puzzle.start);
        // A player with no free cell beside it could go no further back.
        let has_way_on = |Stance { player, load }: Stance| {
            let mut sides = Direction::ALL.into_iter().map(|side| player.step(side));
            sides.any(|cell| cell != load && (cell == from || state.object(cell) == Object::Empty))
        };
        let is_end = |end: Stance, is_pull| is_pull && passes(end.load) && has_way_on(end);
        for &Stance { player, load } in
            &haul.draw(state, from, is_end, self.rng, self.stances)?[1..]
        {
            self.step_to(player);
            self.put(id, load);
        }
        Some(())
    }

    /// Pulls a box anywhere in its chamber, if it can be pulled.
    fn scatter(&mut self, id: BoxId, chamber: Chamber) {
        self.haul(id, Haul { reach: self.reach, choices: usize::MAX }, |cell| {
            chamber.contains(cell)
        });
    }

    /// Turns a result back into its equation, and takes back the push that set it off. Gives the cell
    /// which that push fills.
    fn split(&mut self, step: &Step, chamber: Chamber) -> Option<Cell> {
        let middle = self.places[step.result]?;
        let mut lines = [Direction::Down, Direction::Right]
            .map(|on| [middle.step(on.opposite()), middle, middle.step(on)])
            .to_vec();
        lines.retain(|line| line.iter().all(|&cell| chamber.contains(cell)));
        match step.minus {
            Some(minus) if self.places[minus].is_some() => {
                let starts_a_line = |cell| lines.iter().any(|line| line[0] == cell);
                if !starts_a_line(self.places[minus]?) {
                    self.haul(minus, ERRAND, starts_a_line)?;
                }
                lines.retain(|line| Some(line[0]) == self.places[minus]);
            }
            // A minus that nothing uses stays where it fell, so the rest of the play must miss it.
            Some(_) => lines.retain(|it| !self.play.had_box[it[0]] && !self.play.had_player[it[0]]),
            None => lines.retain(|line| self.is_empty(line[0])),
        }
        lines.retain(|line| self.is_empty(line[2]));
        let mut pushes: Vec<_> =
            lines.into_iter().flat_map(|line| Direction::ALL.map(|side| (line, side))).collect();
        self.rng.shuffle(&mut pushes);
        for (line, side) in pushes {
            let gap = line[step.last];
            let (stand, back) = (gap.step(side), gap.step(side).step(side));
            let has_room = chamber.contains(stand) && self.is_empty(stand) && self.is_empty(back);
            if line.contains(&stand) || !has_room || self.walk(stand).is_none() {
                continue;
            }
            self.lift(step.result);
            if let Some(minus) = step.minus {
                self.lift(minus);
            }
            for (id, cell) in step.line.into_iter().zip(line) {
                self.put(id, cell);
            }
            self.step_to(back);
            self.put(step.line[step.last], stand);
            return Some(gap);
        }
        None
    }

    /// The first decoy can be pushed into the gap in place of the right box. One gap has room for few
    /// lanes, so those of later ones may lead elsewhere.
    fn add_decoys(&mut self, step: &Step, gap: Cell, chamber: Chamber) -> Option<()> {
        for (index, &decoy) in step.decoys.iter().enumerate() {
            let mut lane = self.add_decoy(decoy, gap, chamber);
            for _ in 0..if index == 0 { 0 } else { NUDGE_TRIES } {
                let anywhere = chamber.any_cell(self.rng);
                lane = lane.or_else(|| self.add_decoy(decoy, anywhere, chamber));
            }
            let fork = self.play.trail.len() - 1;
            self.play.lures.push(Lure { fork, lane: lane?, ends_in_an_equation: index == 0 });
        }
        Some(())
    }

    /// Stands a decoy clear of the play so far, where it can be pushed into `target`. Gives the lane.
    fn add_decoy(&mut self, decoy: Object, target: Cell, chamber: Chamber) -> Option<Vec<Cell>> {
        let mut state = self.play.puzzle.start.clone();
        if !self.is_empty(target) || target == state.player {
            return None;
        }
        state.objects[target] = decoy;
        let is_end = |Stance { player, load }: Stance, _| {
            player == state.player
                && load != target
                && chamber.contains(load)
                && self.play.is_unused(load)
        };
        let path = LURE.draw(&state, target, is_end, self.rng, self.stances)?;
        let lane = &path[path.iter().position(|stance| stance.load != target)? - 1..];
        for stance in lane {
            (self.play.had_box[stance.load], self.play.had_player[stance.player]) = (true, true);
        }
        self.state().objects[lane.last()?.load] = decoy;
        Some(lane.iter().map(|stance| stance.player).collect())
    }
}
