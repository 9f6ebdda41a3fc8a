//! A turn from its input to its win check.

use super::machine::{Engine, Stop};
use super::program::{List, Win};
use super::queue::Queue;
use super::trace::Happening;
use crate::basics::Budget;
use crate::basics::bits::ones;
use crate::kinds::rulebook::game::{Commands, Intent};
use crate::kinds::rulebook::limits;
use crate::kinds::rulebook::syntax::Quantifier;

/// The steps in one unit of a [`Budget`]'s work.
const STEPS_PER_WORK: u64 = 512;
/// What a turn costs in steps, besides its rules and its board.
const TURN_STEPS: u64 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Intent),
    Tick,
    /// The number of a cell.
    Tap(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occasion {
    Play,
    /// The tick that runs the rules on a new map, which cannot win.
    Start,
    /// The same after `restart`, which cannot restart either.
    Restart,
}

/// What follows a turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    Rest,
    Won,
    Again {
        line: usize,
    },
    /// `again` was asked for, but only something that the program leaves out can have changed.
    PerhapsAgain,
}

impl<'p> Engine<'p> {
    /// Runs the rules that a game runs on a new map. It says whether their chain won.
    pub fn start(&mut self, budget: &mut Budget) -> Result<bool, Stop> {
        if !self.program.runs_rules_at_start {
            return Ok(false);
        }
        self.command(Input::Tick, Occasion::Start, budget)
    }

    /// Plays a turn with its whole chain, and says whether it won.
    #[inline]
    pub fn play(&mut self, input: Input, budget: &mut Budget) -> Result<bool, Stop> {
        self.command(input, Occasion::Play, budget)
    }

    fn command(
        &mut self,
        input: Input,
        occasion: Occasion,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        self.steps = 0;
        let mut paid = 0;
        let result = self.turn(input, occasion).and_then(|next| match next {
            Next::Rest | Next::Won => Ok(next == Next::Won),
            _ => self.chain(next, &mut paid, budget),
        });
        if result.is_err() {
            self.board.words[self.program.intents.clone()].fill(0);
            self.marks.clear();
        }
        self.pay(&mut paid, budget)?;
        result
    }

    pub(super) fn pay(&mut self, paid: &mut u64, budget: &mut Budget) -> Result<(), Stop> {
        self.unpaid += self.steps - std::mem::replace(paid, self.steps);
        budget.spend(self.unpaid / STEPS_PER_WORK)?;
        self.unpaid %= STEPS_PER_WORK;
        Ok(())
    }

    #[inline]
    fn turn(&mut self, input: Input, occasion: Occasion) -> Result<Next, Stop> {
        let has_player = self.run_rules(input)?;
        if has_player && self.program.requires_movement && !self.has_player_left() {
            self.take_back(false);
            return Ok(Next::Rest);
        }
        self.conclude(occasion)
    }

    /// Runs the normal rules, the moves and the late rules. It says whether the input found a player.
    pub(super) fn run_rules(&mut self, input: Input) -> Result<bool, Stop> {
        // The usual sizes of a map each get code of their own.
        match self.program.shape.words {
            1 => self.run_rules_as::<1>(input),
            2 => self.run_rules_as::<2>(input),
            3 => self.run_rules_as::<3>(input),
            4 => self.run_rules_as::<4>(input),
            _ => self.run_rules_as::<0>(input),
        }
    }

    fn run_rules_as<const N: usize>(&mut self, input: Input) -> Result<bool, Stop> {
        let program = self.program;
        self.remembered.copy_from_slice(&self.board.words[program.objects.clone()]);
        self.steps += TURN_STEPS + (program.intents.end - program.objects.start) as u64 / 4;
        self.queue = Queue::default();
        if let Some(trace) = &mut self.trace {
            trace.begin_turn();
        }
        let has_player = self.give::<N>(input);
        let normal = &program.normal
            [if let Input::Key(key) = input { key as usize } else { Intent::ALL.len() }];
        if program.has_rigid {
            if !self.run_rigid::<N>(normal)? {
                return Ok(has_player);
            }
        } else {
            self.run_list::<N>(normal, 0)?;
            self.resolve_movement::<N>();
        }
        if !program.late.steps.is_empty() {
            self.run_list::<N>(&program.late, 0)?;
        }
        Ok(has_player)
    }

    /// Tries the normal rules and the moves until no rigid group fails, and says whether that came.
    fn run_rigid<const N: usize>(&mut self, normal: &'p List) -> Result<bool, Stop> {
        let program = self.program;
        let changing = program.objects.start..program.intents.end;
        let (before, filled) = (self.board.words[changing.clone()].to_vec(), self.board.filled);
        let mut banned = 0;
        for _ in 0..limits::RIGID_ATTEMPTS {
            self.run_list::<N>(normal, banned)?;
            let failed = self.resolve_movement::<N>();
            self.marks.clear();
            if failed & !banned == 0 {
                return Ok(true);
            }
            banned |= failed;
            self.board.words[changing.clone()].copy_from_slice(&before);
            self.board.filled = filled;
            self.queue = Queue::default();
            if let Some(trace) = &mut self.trace {
                trace.forget_turn(&self.remembered);
                trace.begin_turn();
            }
        }
        self.board.words[program.intents.clone()].fill(0);
        Ok(false)
    }

    #[inline(always)]
    fn give<const N: usize>(&mut self, input: Input) -> bool {
        let program = self.program;
        let intent = match (input, program.pointer) {
            (Input::Key(intent), _) => intent,
            (Input::Tap(cell), Some(pointer)) => {
                self.board.put(&program.layers[pointer.layer], pointer.plane, cell);
                return false;
            }
            _ => return false,
        };
        let mut any = 0;
        for word in 0..program.shape.words_as::<N>() {
            let players = self.board.cells_of(&program.player, word);
            self.players[word] = players;
            any |= players;
            if players == 0 {
                continue;
            }
            for (plane, &layer) in program.player.planes.iter().zip(&program.player_layers) {
                let layer = &program.layers[layer];
                for bit in ones(players & self.board.words[plane.start + word]) {
                    if program.intents_linger() {
                        self.board.stop(layer, word * 64 + bit);
                    }
                    self.board.fill(layer.intents[intent as usize], word * 64 + bit);
                }
            }
        }
        any != 0
    }

    fn has_player_left(&self) -> bool {
        self.players.iter().enumerate().any(|(word, &before)| {
            let planes = self.program.player.planes.iter();
            before & !planes.fold(0, |now, plane| now | self.board.words[plane.start + word]) != 0
        })
    }

    /// Acts on the queued commands, and checks for a win.
    pub(super) fn conclude(&mut self, occasion: Occasion) -> Result<Next, Stop> {
        let Queue { commands, message, again_line, .. } = self.queue;
        if commands.has(Commands::CANCEL) {
            self.take_back(false);
        }
        if let Some(trace) = &mut self.trace {
            trace.catch_up(self.program, &self.board.words[self.program.objects.clone()]);
            trace.add(Happening::Commands { commands, message: message.to_owned() });
        }
        if commands.has(Commands::CANCEL) {
            return Ok(Next::Rest);
        } else if commands.has(Commands::RESTART) && occasion != Occasion::Restart {
            let next = self.restart()?;
            return Ok(if occasion == Occasion::Play && self.conditions_hold() {
                Next::Won
            } else {
                next
            });
        } else if occasion == Occasion::Play
            && (commands.has(Commands::WIN) || self.conditions_hold())
        {
            return Ok(Next::Won);
        }
        if commands.has(Commands::CHECKPOINT) {
            self.set_checkpoint();
        }
        Ok(match commands.has(Commands::AGAIN) {
            true if self.is_modified() => Next::Again { line: again_line },
            true if self.program.is_partial => Next::PerhapsAgain,
            _ => Next::Rest,
        })
    }

    fn restart(&mut self) -> Result<Next, Stop> {
        self.board.restore(self.program, &self.restart_point[..self.program.objects.len()]);
        if let Some(trace) = &mut self.trace {
            trace.catch_up(self.program, &self.board.words[self.program.objects.clone()]);
        }
        if self.program.runs_rules_at_start {
            self.turn(Input::Tick, Occasion::Restart)
        } else {
            Ok(Next::Rest)
        }
    }

    pub(super) fn set_checkpoint(&mut self) {
        let objects = &self.board.words[self.program.objects.clone()];
        self.restart_point[..objects.len()].copy_from_slice(objects);
        if let Some(trace) = &mut self.trace {
            trace.add(Happening::Checkpoint);
        }
    }

    /// Puts the objects back as the turn found them. The trace keeps the rules that fired, unless it is
    /// to forget the turn whole.
    pub(super) fn take_back(&mut self, forgets_turn: bool) {
        self.board.restore(self.program, &self.remembered);
        match &mut self.trace {
            Some(trace) if forgets_turn => trace.forget_turn(&self.remembered),
            Some(trace) => trace.forget_changes(&self.remembered),
            None => {}
        }
    }

    pub(super) fn is_modified(&self) -> bool {
        self.objects() != self.remembered
    }

    #[inline]
    fn conditions_hold(&self) -> bool {
        !self.program.wins.is_empty() && self.program.wins.iter().all(|win| self.holds(win))
    }

    #[inline]
    fn holds(&self, win: &Win) -> bool {
        let is_all = win.quantifier == Quantifier::All;
        let found = (0..self.program.shape.words).any(|word| {
            let on = win.on.as_ref().map_or(!0, |on| self.board.cells_of(on, word));
            self.board.cells_of(&win.subject, word) & if is_all { !on } else { on } != 0
        });
        found == (win.quantifier == Quantifier::Some)
    }
}
