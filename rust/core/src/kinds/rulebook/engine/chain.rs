//! The chain of turns that `again` adds to a command.

use super::machine::{Engine, Stop};
use super::turn::{Input, Next, Occasion};
use crate::basics::Budget;
use crate::kinds::rulebook::game::Commands;
use crate::kinds::rulebook::limits;

/// Most chains are shorter than this, and need no check for circles.
const FIRST_CHECK: usize = 16;

/// All that decides how a chain goes on.
struct Landmark {
    board: Vec<u64>,
    restart_point: Vec<u64>,
    draws: usize,
}

impl Engine<'_> {
    /// Plays the turns that follow a first, and says whether they won.
    pub(super) fn chain(
        &mut self,
        mut next: Next,
        paid: &mut u64,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let mut earlier = None;
        for turns in 0.. {
            let line = match next {
                Next::Rest | Next::Won => break,
                Next::Again { line } => line,
                Next::PerhapsAgain => {
                    return if self.probe_is_idle()? { Ok(false) } else { Err(Stop::Doubt) };
                }
            };
            self.pay(paid, budget)?;
            // Comparing with the state at the last power of two finds any circle (Brent's method).
            if turns >= FIRST_CHECK {
                if earlier.as_ref().is_some_and(|earlier| self.is_back_at(earlier)) {
                    return Err(Stop::Endless { line });
                } else if turns.is_power_of_two() {
                    earlier = Some(self.landmark());
                }
            }
            let draws = self.tape.next;
            if !self.probe()? {
                return Ok(false);
            } else if turns == limits::CHAIN_TURNS {
                return Err(Stop::Endless { line });
            }
            // A probe that left no trace is the very tick that follows it.
            if self.tape.next != draws || self.program.intents_linger() {
                self.take_back(true);
                self.run_rules(Input::Tick)?;
            }
            next = self.conclude(Occasion::Play)?;
        }
        Ok(next == Next::Won)
    }

    fn landmark(&self) -> Landmark {
        Landmark {
            board: self.board().to_vec(),
            restart_point: self.restart_point.clone(),
            draws: self.tape.next,
        }
    }

    fn is_back_at(&self, landmark: &Landmark) -> bool {
        self.board() == landmark.board
            && self.restart_point == landmark.restart_point
            && self.tape.next == landmark.draws
    }

    /// Runs the rules of a tick on trial, and says whether a real one would do anything.
    fn probe(&mut self) -> Result<bool, Stop> {
        self.run_rules(Input::Tick)?;
        let commands = self.queue.commands;
        let is_cancelled = commands.has(Commands::CANCEL);
        let succeeds = if is_cancelled {
            commands != Commands::CANCEL
        } else {
            self.is_modified() || commands.has(Commands::WIN.and(Commands::RESTART))
        };
        if !succeeds {
            if is_cancelled {
                self.board.restore(self.program, &self.remembered);
            }
            if let Some(trace) = &mut self.trace {
                trace.forget_turn(&self.remembered);
            }
            if commands.has(Commands::CHECKPOINT) {
                self.set_checkpoint();
            }
        }
        Ok(succeeds)
    }

    fn probe_is_idle(&mut self) -> Result<bool, Stop> {
        Ok(!self.probe()? && !self.queue.commands.has(Commands::CHECKPOINT))
    }
}
