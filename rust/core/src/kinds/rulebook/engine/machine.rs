//! An engine's state, which `rewrite`, `movement` and `turn` work on.

use super::board::Board;
use super::dice::{Dice, Tape};
use super::idle::Idle;
use super::marks::Marks;
use super::matches::Matches;
use super::program::{Flags, Program, Set};
use super::queue::Queue;
use super::trace::{Happening, Trace};
use crate::basics::Exhausted;

/// Why a command did not come to its end. The board is then in no state to go on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The `again` on this line never lets the chain end.
    Endless { line: usize },
    /// The rule on this line passed the limit of work.
    TooMuchWork { line: usize },
    /// The budget ran out, or was cancelled.
    Exhausted,
    /// What a program for searching left out may have mattered here.
    Doubt,
}

impl From<Exhausted> for Stop {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

/// A position, and the room to play turns on it.
pub struct Engine<'p> {
    pub(super) program: &'p Program,
    pub(super) board: Board,
    /// The board that the `restart` command returns to.
    pub restart_point: Vec<u64>,
    pub tape: Tape,
    /// The objects as the turn found them.
    pub(super) remembered: Vec<u64>,
    /// The cells that held a player when the turn began.
    pub(super) players: Vec<u64>,
    pub(super) queue: Queue<'p>,
    pub(super) marks: Marks,
    pub(super) matches: Matches,
    pub(super) idle: Idle,
    /// The steps that the command has taken so far.
    pub(super) steps: u64,
    /// The steps of all commands that no budget has paid for yet.
    pub(super) unpaid: u64,
    pub(super) trace: Option<Trace>,
}

impl<'p> Engine<'p> {
    /// `board` and `restart_point` are as [`Program::pack`] gives them.
    pub fn new(program: &'p Program, board: &[u64], restart_point: &[u64], dice: &Dice) -> Self {
        Self {
            program,
            board: Board::new(program, board),
            restart_point: restart_point.to_vec(),
            tape: Tape::new(dice),
            remembered: vec![0; program.objects.len()],
            players: vec![0; program.shape.words],
            queue: Queue::default(),
            marks: Marks::new(program),
            matches: Matches::new(program),
            idle: Idle::new(program),
            steps: 0,
            unpaid: 0,
            trace: None,
        }
    }

    /// All of the board that play can change.
    pub fn board(&self) -> &[u64] {
        &self.board.words[self.program.kept.clone()]
    }

    /// Puts back what [`board`](Self::board) once gave. `filled` is what [`Program::filled`] says of it,
    /// and `differing` the planes in which it differs from the board last loaded.
    #[inline]
    pub fn load(&mut self, board: &[u64], filled: Flags, differing: Flags) {
        if differing != 0 {
            self.idle.forget(differing);
        }
        self.board.load(self.program, board, filled);
    }

    /// The cells of `set`, 64 at a time.
    pub fn cells_of(&self, set: &Set, word: usize) -> u64 {
        self.board.cells_of(set, word)
    }

    /// Records what happens from now on.
    pub fn start_trace(&mut self) {
        self.trace = Some(Trace::new(self.objects()));
    }

    pub fn finish_trace(&mut self) -> Vec<Happening> {
        self.trace.take().map_or(Vec::new(), |trace| trace.finish(self.program, self.objects()))
    }

    pub(super) fn objects(&self) -> &[u64] {
        &self.board.words[self.program.objects.clone()]
    }
}
