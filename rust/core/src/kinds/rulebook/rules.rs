//! A level of a rulebook, a position in it, and what a command does.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::compile::Map;
use super::engine::{Dice, Engine, Input, Program, Purpose, Scene, Stop};
use super::events::{self, Event};
use super::game::{Game, Intent, Object, Prelude, Sound};
use super::phrases;
use crate::basics::{Budget, Cell, Change, Data, Direction, Reason, reason};

/// One map, and the game that it shares with other levels.
#[derive(Debug)]
pub struct Puzzle {
    pub(super) game: Arc<Game>,
    pub(super) map: Map,
    /// The messages before the map.
    pub(super) messages: Vec<String>,
    /// The messages after it, if it is its game's last.
    pub(super) ending: Vec<String>,
    /// Made when first needed, so that reading a game does not start all of its levels.
    fitted: OnceLock<Fitted>,
}

#[derive(Debug)]
struct Fitted {
    program: Program,
    start: State,
    /// Why the rules could not run on the new map.
    fault: Option<Reason>,
}

/// Where everything is, with the restart point and the random draws, so that undo takes those back too.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    board: Box<[u64]>,
    restart_point: Arc<[u64]>,
    pub(super) dice: Dice,
    pub(super) is_won: bool,
}

/// The input of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[serde(expecting = "a command with a `type`")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Command {
    /// A direction key.
    Move { direction: Direction },
    /// The action key.
    Action {},
    /// No input: time passes.
    Tick {},
    /// A tap on a cell, in a game with `mouse_left`.
    Tap { at: Cell },
}

impl Puzzle {
    pub(super) fn new(
        game: Arc<Game>,
        map: Map,
        messages: Vec<String>,
        ending: Vec<String>,
    ) -> Self {
        Self { game, map, messages, ending, fitted: OnceLock::new() }
    }

    pub(super) fn start(&self) -> &State {
        &self.fitted().start
    }

    pub(super) fn program(&self) -> &Program {
        &self.fitted().program
    }

    fn fitted(&self) -> &Fitted {
        self.fitted.get_or_init(|| {
            let scene = Scene::of_map(&self.game, &self.map);
            let program = Program::new(&self.game, &scene, &scene, Purpose::Play);
            let untouched = self.untouched(&program, &scene);
            let mut engine = untouched.engine(&program);
            let (start, fault) = match engine.start(&mut Budget::new(u64::MAX)) {
                Ok(is_won) => (untouched.after(&engine, is_won), None),
                Err(stop) => (untouched, Some(refusal(stop))),
            };
            Fitted { program, start, fault }
        })
    }

    /// The map as written, before any rule has run on it.
    fn untouched(&self, program: &Program, scene: &Scene) -> State {
        let board = program.pack(scene);
        let dice = Dice::new(&self.game.prelude.random_seed);
        State { restart_point: board[..].into(), board: board.into(), dice, is_won: false }
    }

    /// The lines of the rules that fire as the level starts and during `commands`, in order.
    pub(super) fn rules_used(&self, commands: &[Command]) -> Vec<usize> {
        let program = &self.fitted().program;
        let untouched = self.untouched(program, &Scene::of_map(&self.game, &self.map));
        let mut engine = untouched.engine(program);
        engine.start_trace();
        // A start that the rules cannot finish has still used them.
        let _ = engine.start(&mut Budget::new(u64::MAX));
        let opening = events::tell(&self.game, program.shape, engine.finish_trace());
        let mut state = self.start().clone();
        let played = commands.iter().map_while(|&it| self.apply(&mut state, it).ok()).flatten();
        let lines = opening.into_iter().chain(played).filter_map(|event| match event {
            Event::Rule { line, .. } => Some(line),
            _ => None,
        });
        Vec::from_iter(lines.collect::<BTreeSet<_>>())
    }

    pub(super) fn scene(&self, state: &State) -> Scene {
        self.fitted().program.unpack(&state.board)
    }

    pub(super) fn restart_scene(&self, state: &State) -> Scene {
        self.fitted().program.unpack(&state.restart_point)
    }

    /// Every command that a player can give.
    pub(super) fn inputs(&self) -> impl Iterator<Item = Command> {
        let moves = Intent::MOVES.into_iter().filter_map(Intent::direction);
        let action = (!self.game.prelude.noaction).then_some(Command::Action {});
        let rows = if self.game.pointer.is_some() { self.map.height() } else { 0 };
        let cells =
            (0..rows as i32).flat_map(|y| (0..self.map.width as i32).map(move |x| Cell::new(x, y)));
        moves
            .map(|direction| Command::Move { direction })
            .chain(action)
            .chain(cells.map(|at| Command::Tap { at }))
    }

    pub(super) fn input(&self, command: Command) -> Result<Input, Reason> {
        match command {
            Command::Move { direction } => Ok(Input::Key(direction.into())),
            Command::Action {} if self.game.prelude.noaction => Err(phrases::NO_ACTION.into()),
            Command::Action {} => Ok(Input::Key(Intent::Action)),
            Command::Tick {} => Ok(Input::Tick),
            Command::Tap { .. } if self.game.pointer.is_none() => Err(phrases::NO_TAPS.into()),
            Command::Tap { at } => {
                let cell = self.fitted().program.shape.index(at);
                cell.map(Input::Tap).ok_or_else(|| reason::OFF_BOARD.with("at", at))
            }
        }
    }

    pub(super) fn apply(&self, state: &mut State, command: Command) -> Result<Vec<Event>, Reason> {
        let Fitted { program, fault, .. } = self.fitted();
        let input = self.input(command)?;
        if let Some(fault) = fault {
            return Err(fault.clone());
        } else if state.is_won {
            return Err(reason::SOLVED.into());
        }
        let mut engine = state.engine(program);
        engine.start_trace();
        let is_won = engine.play(input, &mut Budget::new(u64::MAX)).map_err(refusal)?;
        let mut events = events::tell(&self.game, program.shape, engine.finish_trace());
        let next = state.after(&engine, is_won);
        if next == *state {
            events.retain(Event::outlasts_refusal);
            return Err(phrases::NO_CHANGE.with("events", events));
        }
        *state = next;
        events.extend(is_won.then_some(Event::Won {}));
        Ok(events)
    }

    /// Whether a command takes no more than `work`.
    #[cfg(test)]
    pub(super) fn is_within(&self, work: u64, state: &State, command: Command) -> bool {
        let played = state
            .engine(&self.fitted().program)
            .play(self.input(command).unwrap(), &mut Budget::new(work));
        played != Err(Stop::Exhausted)
    }

    pub(super) fn why_unsearchable(&self) -> Option<Reason> {
        let real_time = self.game.prelude.realtime_interval.map(|_| phrases::REAL_TIME.into());
        self.fitted().fault.clone().or(real_time)
    }

    pub(super) fn view(&self, state: &State) -> impl Serialize {
        #[derive(Serialize)]
        struct View<'g> {
            width: usize,
            height: usize,
            cells: Vec<Vec<Vec<&'g str>>>,
        }
        let names =
            |cell: Vec<usize>| cell.into_iter().map(|it| &*self.game.objects[it].name).collect();
        let rows = self.scene(state).rows(&self.game).into_iter();
        let cells = rows.map(|row| row.into_iter().map(names).collect()).collect();
        View { width: self.map.width, height: self.map.height(), cells }
    }

    pub(super) fn view_change(&self, before: &State, after: &State) -> Option<Change> {
        let (scene, objects) = (self.scene(after), &self.game.objects);
        let mut rows: BTreeMap<usize, Vec<(usize, Change)>> = BTreeMap::new();
        for index in scene.cells_unlike(&self.scene(before), &self.game) {
            let present = (0..objects.len()).filter(|&object| scene.holds(object, index));
            let names: Vec<&str> = present.map(|object| &*objects[object].name).collect();
            let Cell { x, y } = scene.shape.cell(index);
            rows.entry(y as usize).or_default().push((x as usize, Change::Whole(Data::of(&names))));
        }
        let rows: Vec<_> = rows.into_iter().map(|(y, cells)| (y, Change::Items(cells))).collect();
        (!rows.is_empty()).then(|| Change::Entries(vec![("cells".into(), Change::Items(rows))]))
    }

    pub(super) fn assets(&self) -> Data {
        #[derive(Serialize)]
        struct Assets<'p> {
            prelude: &'p Prelude,
            objects: &'p [Object],
            players: Vec<&'p str>,
            has_taps: bool,
            sounds: &'p [Sound],
            messages: &'p [String],
            ending: &'p [String],
        }
        let game = &*self.game;
        let players = game.player.iter().flat_map(|player| &player.objects);
        Data::of(&Assets {
            prelude: &game.prelude,
            objects: &game.objects,
            players: players.map(|&object| &*game.objects[object].name).collect(),
            has_taps: game.pointer.is_some(),
            sounds: &game.sounds,
            messages: &self.messages,
            ending: &self.ending,
        })
    }
}

impl State {
    fn engine<'p>(&self, program: &'p Program) -> Engine<'p> {
        Engine::new(program, &self.board, &self.restart_point, &self.dice)
    }

    /// The state that an engine has reached from this one.
    fn after(&self, engine: &Engine<'_>, is_won: bool) -> Self {
        let is_same_point = *self.restart_point == *engine.restart_point;
        let restart_point = if is_same_point {
            self.restart_point.clone()
        } else {
            engine.restart_point[..].into()
        };
        Self {
            board: engine.board().into(),
            restart_point,
            dice: engine.tape.end().clone(),
            is_won,
        }
    }
}

fn refusal(stop: Stop) -> Reason {
    match stop {
        Stop::Endless { line } => phrases::ENDLESS.with("line", line),
        Stop::TooMuchWork { line } => phrases::TOO_MUCH_WORK.with("line", line),
        // Play has no budget, and leaves nothing out.
        Stop::Exhausted | Stop::Doubt => phrases::NO_CHANGE.with("events", [(); 0]),
    }
}
