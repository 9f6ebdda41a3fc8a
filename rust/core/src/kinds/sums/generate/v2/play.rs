//! A room together with the play that wins it, and the plays that its decoys invite.

use crate::basics::{Cell, Direction, Grid};
use crate::kinds::sums::pieces::{Floor, Object};
use crate::kinds::sums::rules::{Command, Event, Puzzle};

/// A play that leaves the winning one to push a decoy.
#[derive(Clone)]
pub struct Lure {
    /// The place in the winning trail where it branches off.
    pub fork: usize,
    /// The player's cells, from the last back to the one at the fork.
    pub lane: Vec<Cell>,
    pub ends_in_an_equation: bool,
}

#[derive(Clone)]
pub struct Play {
    pub puzzle: Puzzle,
    /// The player's cells, from the exit back to the start.
    pub trail: Vec<Cell>,
    pub lures: Vec<Lure>,
    pub had_box: Grid<bool>,
    pub had_player: Grid<bool>,
}

impl Play {
    /// The play of no moves, in a room that is already won.
    pub fn new(puzzle: Puzzle) -> Self {
        let (had_box, trail) = (puzzle.floor.map(|_| false), vec![puzzle.start.player]);
        let mut had_player = had_box.clone();
        had_player[puzzle.start.player] = true;
        Self { puzzle, trail, lures: Vec::new(), had_box, had_player }
    }

    pub fn is_bare(&self, cell: Cell) -> bool {
        self.puzzle.start.object(cell) == Object::Empty && self.puzzle.floor[cell] == Floor::Plain
    }

    pub fn is_unused(&self, cell: Cell) -> bool {
        self.is_bare(cell) && !self.had_box[cell] && !self.had_player[cell]
    }

    /// Whether the trail and the lures go by the rules as they were meant to. Boxes that were added later
    /// may set off equations of their own.
    pub fn is_sound(&self) -> bool {
        let works = |lure: &Lure| {
            let trail = [&lure.lane, &self.trail[lure.fork + 1..]].concat();
            self.last_events(&trail).is_some_and(|events| {
                let fires = events.iter().any(|event| matches!(event, Event::Equation { .. }));
                fires || !lure.ends_in_an_equation
            })
        };
        self.puzzle.start.next_equation().is_none()
            && self.last_events(&self.trail).is_some()
            && self.lures.iter().all(works)
    }

    /// Plays a trail from the start, and gives the events of its last move. None if a move is refused.
    fn last_events(&self, trail: &[Cell]) -> Option<Vec<Event>> {
        let (mut state, mut events) = (self.puzzle.start.clone(), Vec::new());
        for &cell in trail.iter().rev().skip(1) {
            let direction = Direction::ALL.into_iter().find(|&to| state.player.step(to) == cell)?;
            events = self.puzzle.apply(&mut state, Command::Move { direction }).ok()?;
        }
        Some(events)
    }
}
