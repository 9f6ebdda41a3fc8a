//! A level's positions for the lab, through the same engine as the solver's.

use super::turns::{Turns, work_to_fit};
use crate::basics::seen::Seen;
use crate::basics::{Budget, Data, Exhausted};
use crate::kinds::rulebook::engine::{Happening, Program, Purpose, Shape};
use crate::kinds::rulebook::game::Game;
use crate::kinds::rulebook::rules::Puzzle;
use crate::model::lab::{Arrival, Effect, Explorer};
use crate::model::reach::{Reached, Space};

/// A move that is recorded takes so much more work than the engine counts.
const RECORDING_WORK: u64 = 2;

/// Leaves out what cannot affect a win, and runs `visit` again with everything if that proves unsafe.
pub fn explore(puzzle: &Puzzle, visit: &mut dyn FnMut(&mut dyn Explorer)) {
    let (game, start) = (&*puzzle.game, puzzle.start());
    let scene = puzzle.scene(start);
    for purpose in [Purpose::Search, Purpose::Play] {
        let restart_point = puzzle.restart_scene(start);
        let program = Program::new(game, &scene, &restart_point, purpose);
        let turns = Turns::new(puzzle, &program, [&scene, &restart_point], &start.dice);
        let seen = Seen::of_any_lengths(turns.start(), ());
        let mut explorer =
            ByEngine { game, shape: program.shape, unpaid: work_to_fit(&program), turns, seen };
        visit(&mut explorer);
        if !explorer.turns.has_doubt {
            return;
        }
    }
}

struct ByEngine<'p> {
    game: &'p Game,
    shape: Shape,
    unpaid: u64,
    turns: Turns<'p>,
    seen: Seen<u16, ()>,
}

impl Explorer for ByEngine<'_> {
    fn enter(&mut self, position: u32, budget: &mut Budget) -> Result<u32, Exhausted> {
        budget.spend(std::mem::take(&mut self.unpaid))?;
        Ok(self.turns.enter(self.seen.state(position)))
    }

    fn step(
        &mut self,
        number: u32,
        effect: &mut Effect,
        budget: &mut Budget,
    ) -> Result<Arrival, Exhausted> {
        budget.spend(RECORDING_WORK)?;
        let (reached, happenings) = self.turns.step_and_tell(number, budget)?;
        if matches!(reached, Reached::Nothing) {
            return Ok(Arrival::Nowhere);
        }
        effect.clear();
        self.describe(&happenings, effect);
        match reached {
            Reached::Win => Ok(Arrival::Win),
            _ => Arrival::among(&mut self.seen, self.turns.reached(), 2, budget),
        }
    }

    fn command(&self, number: u32) -> Data {
        Data::of(&self.turns.inputs[number as usize].0)
    }

    fn number_of(&mut self, command: &Data) -> Option<u32> {
        let command = command.parse().ok()?;
        self.turns.inputs.iter().position(|&(known, _)| known == command).map(|at| at as u32)
    }

    fn estimate(&mut self, budget: &mut Budget) -> Result<u32, Exhausted> {
        Ok(self.turns.estimate(budget)?.left)
    }
}

impl ByEngine<'_> {
    /// A move is a walk if one player took one step. Its deed is all that it changed besides the players.
    fn describe(&self, happenings: &[Happening], effect: &mut Effect) {
        let (mut changes, mut steps) = (Vec::new(), 0);
        for happening in happenings {
            match *happening {
                Happening::Fired { line, at } => {
                    effect.uses_rule(line);
                    effect.touched.push(self.shape.cell(at));
                }
                Happening::Moved { object, to, .. } if self.game.is_player(object) => {
                    effect.walks(self.shape.cell(to));
                    steps += 1;
                }
                Happening::Moved { object, from, to, .. } => {
                    changes.extend([(object, from), (object, to)])
                }
                Happening::Appeared { object, at } => {
                    // Many games move their player by a rule that puts it down again.
                    let cell = self.shape.cell(at);
                    if self.game.is_player(object) && effect.walked.last() != Some(&cell) {
                        effect.walks(cell);
                    }
                    changes.push((object, at))
                }
                Happening::Vanished { object, at } => changes.push((object, at)),
                _ => {}
            }
        }
        effect.is_work = steps != 1 || !changes.is_empty();
        changes.retain(|&(object, _)| !self.game.is_player(object));
        effect.touched.extend(changes.iter().map(|&(_, at)| self.shape.cell(at)));
        // What came and went within the move was only the rules' own bookkeeping.
        changes.sort_unstable();
        let lasting = changes.chunk_by(|a, b| a == b).filter(|run| run.len() % 2 == 1);
        let lasting: Vec<_> = lasting.map(|run| run[0]).collect();
        if !lasting.is_empty() {
            effect.does(lasting);
        }
    }
}
