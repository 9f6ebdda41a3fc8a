//! A level as a space to search. A state is stored as the bits in which it differs from the start.

use super::estimate::Estimator;
use crate::basics::bits::ones;
use crate::basics::{Budget, Exhausted};
use crate::kinds::rulebook::engine::{Dice, Engine, Flags, Happening, Input, Program, Scene, Stop};
use crate::kinds::rulebook::game::Commands;
use crate::kinds::rulebook::rules::{Command, Puzzle};
use crate::model::reach::{Estimate, Reached, Space};

/// A state lists the gaps between its bits. This one stands for so many, with more to come.
const LONG_GAP: u16 = u16::MAX;

/// The bytes of a program that take one unit of work to fit.
const BYTES_PER_WORK: u64 = 200;

pub fn work_to_fit(program: &Program) -> u64 {
    1 + program.bytes / BYTES_PER_WORK
}

pub(super) struct Turns<'p> {
    program: &'p Program,
    engine: Engine<'p>,
    pub inputs: Vec<(Command, Input)>,
    /// The start: its board, its restart point if play can move that and use it, and its draws if any.
    root: Vec<u64>,
    board_words: usize,
    restart_words: usize,
    /// The entered state, in the same form.
    entered: Vec<u64>,
    filled: Flags,
    /// The state that was entered before it, and the planes that differ from the board last loaded.
    previous: Vec<u64>,
    differing: Flags,
    reached: Vec<u16>,
    estimator: Option<Estimator<'p>>,
    /// Whether what the program leaves out may have mattered.
    pub has_doubt: bool,
    /// Whether a move was given up for its work, which play counts otherwise. Nothing is proven then.
    pub has_skipped: bool,
}

impl<'p> Turns<'p> {
    pub fn new(puzzle: &Puzzle, program: &'p Program, scenes: [&Scene; 2], dice: &Dice) -> Self {
        let [board, restart_point] = scenes.map(|scene| program.pack(scene));
        let keeps_restart =
            program.commands.has(Commands::RESTART) && program.commands.has(Commands::CHECKPOINT);
        let restart_words = if keeps_restart { restart_point.len() } else { 0 };
        let mut root = [&board, &restart_point[..restart_words]].concat();
        root.extend(program.is_random.then_some(0));
        let with_input = |command| Some((command, puzzle.input(command).ok()?));
        Self {
            program,
            engine: Engine::new(program, &board, &restart_point, dice),
            inputs: puzzle.inputs().filter_map(with_input).collect(),
            entered: root.clone(),
            previous: root.clone(),
            differing: 0,
            root,
            board_words: board.len(),
            restart_words,
            filled: 0,
            reached: Vec::new(),
            estimator: None,
            has_doubt: false,
            has_skipped: false,
        }
    }

    /// [`Space::step`], with a record of what happened. It fails on a move that was given up.
    pub fn step_and_tell(
        &mut self,
        number: u32,
        budget: &mut Budget,
    ) -> Result<(Reached, Vec<Happening>), Exhausted> {
        self.load_entered();
        self.engine.start_trace();
        let reached = self.play(number, budget);
        let happenings = self.engine.finish_trace();
        if std::mem::take(&mut self.has_skipped) || self.has_doubt {
            return Err(Exhausted);
        }
        Ok((reached?, happenings))
    }

    #[inline(always)]
    fn play(&mut self, number: u32, budget: &mut Budget) -> Result<Reached, Exhausted> {
        match self.engine.play(self.inputs[number as usize].1, budget) {
            Ok(true) => return Ok(Reached::Win),
            Ok(false) if self.engine.board() == self.entered => {}
            Ok(false) => {
                self.store_reached();
                return Ok(Reached::State);
            }
            Err(Stop::Endless { .. }) => {}
            Err(Stop::TooMuchWork { .. }) => self.has_skipped = true,
            Err(stop @ (Stop::Doubt | Stop::Exhausted)) => {
                self.has_doubt = stop == Stop::Doubt;
                return Err(Exhausted);
            }
        }
        Ok(Reached::Nothing)
    }

    fn load_entered(&mut self) {
        let (board, rest) = self.entered.split_at(self.board_words);
        self.engine.load(board, self.filled, std::mem::take(&mut self.differing));
        if !rest.is_empty() {
            let (restart_point, draws) = rest.split_at(self.restart_words);
            self.engine.restart_point[..self.restart_words].copy_from_slice(restart_point);
            self.engine.tape.next = draws.first().map_or(0, |&draws| draws as usize);
        }
    }

    fn store_reached(&mut self) {
        self.reached.clear();
        let mut last = 0;
        let mut add = |start: usize, words: &[u64]| {
            for (index, (word, root)) in words.iter().zip(&self.root[start..]).enumerate() {
                for bit in ones(word ^ root) {
                    let at = (start + index) * 64 + bit;
                    let mut gap = at - std::mem::replace(&mut last, at);
                    while gap >= LONG_GAP.into() {
                        self.reached.push(LONG_GAP);
                        gap -= usize::from(LONG_GAP);
                    }
                    self.reached.push(gap as u16);
                }
            }
        };
        add(0, self.engine.board());
        if self.root.len() > self.board_words {
            add(self.board_words, &self.engine.restart_point[..self.restart_words]);
            add(self.board_words + self.restart_words, &[self.engine.tape.next as u64]);
        }
    }
}

/// The bits that a state lists.
fn bits_of(state: &[u16]) -> impl Iterator<Item = usize> {
    let mut at = 0;
    state.iter().filter_map(move |&gap| {
        at += usize::from(gap);
        (gap != LONG_GAP).then_some(at)
    })
}

impl Space for Turns<'_> {
    type Word = u16;
    type Command = Command;

    fn start(&self) -> Vec<u16> {
        Vec::new()
    }

    fn word_bytes(&self) -> u64 {
        2
    }

    fn own_bytes(&self) -> u64 {
        self.program.bytes
            + self.engine.tape.bytes()
            + self.estimator.as_ref().map_or(0, Estimator::bytes)
    }

    fn enter(&mut self, state: &[u16]) -> u32 {
        std::mem::swap(&mut self.entered, &mut self.previous);
        self.entered.copy_from_slice(&self.root);
        for at in bits_of(state) {
            self.entered[at / 64] ^= 1 << (at % 64);
        }
        self.filled = self.program.filled(&self.entered[..self.board_words]);
        self.differing |= self.program.differing(&self.entered[..self.board_words], &self.previous);
        self.inputs.len() as u32
    }

    #[inline]
    fn step(&mut self, number: u32, budget: &mut Budget) -> Result<Reached, Exhausted> {
        if self.has_doubt {
            return Err(Exhausted);
        }
        self.load_entered();
        self.play(number, budget)
    }

    fn reached(&self) -> &[u16] {
        &self.reached
    }

    fn has_only_walked(&self) -> bool {
        let differing = self.program.differing(self.engine.board(), &self.entered);
        differing & !self.program.player.flags() == 0
    }

    fn estimate(&mut self, budget: &mut Budget) -> Result<Estimate, Exhausted> {
        let estimator = self.estimator.get_or_insert_with(|| Estimator::new(self.program));
        estimator.estimate(&self.engine, budget)
    }

    fn features(&self, state: &[u16], features: &mut Vec<u32>) {
        features.clear();
        features.extend(
            bits_of(state).take_while(|&at| at < 64 * self.board_words).map(|at| at as u32),
        );
    }

    fn commands(&mut self, path: &[u32]) -> Vec<Command> {
        path.iter().map(|&number| self.inputs[number as usize].0).collect()
    }
}
