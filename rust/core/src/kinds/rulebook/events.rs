//! What a command did, in the game's own names, for a board to animate.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::engine::{Happening, Shape};
use super::game::{Cause, Commands, Game, ObjectId, Sound};
use crate::basics::{Cell, Direction};

/// Playing `vanished`, `appeared` and `moved` in order leads to the state after the command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Event {
    /// A turn begins. A command's first is number 0, and `again` adds the rest.
    #[non_exhaustive]
    Turn { number: usize },
    /// The rule on this line changed something, or gave a command, by matching these cells.
    #[non_exhaustive]
    Rule { line: usize, cells: Vec<Cell> },
    #[non_exhaustive]
    Vanished { object: String, at: Cell },
    #[non_exhaustive]
    Appeared { object: String, at: Cell },
    /// It took a step, or rules took it from one cell and put it in another.
    #[non_exhaustive]
    Moved { object: String, from: Cell, to: Cell },
    /// It tried to step, and could not.
    #[non_exhaustive]
    Blocked { object: String, at: Cell, direction: Direction },
    /// A line of the SOUNDS section is due.
    #[non_exhaustive]
    Sound { name: String, seed: u32 },
    #[non_exhaustive]
    Message { text: String },
    /// A rule took the turn back.
    #[non_exhaustive]
    Cancelled {},
    /// A rule returned the board to the restart point.
    #[non_exhaustive]
    Restarted {},
    /// The board became the restart point.
    #[non_exhaustive]
    Checkpoint {},
    #[non_exhaustive]
    Won {},
}

impl Event {
    /// Whether it still concerns a board when the command, in the end, changed nothing.
    pub(super) fn outlasts_refusal(&self) -> bool {
        !matches!(
            self,
            Self::Vanished { .. }
                | Self::Appeared { .. }
                | Self::Moved { .. }
                | Self::Checkpoint {}
        )
    }
}

pub(super) fn tell(game: &Game, shape: Shape, happenings: Vec<Happening>) -> Vec<Event> {
    let teller = Teller { game, shape };
    let mut events = Vec::new();
    let turns = happenings.split(|it| matches!(it, Happening::Turn)).skip(1);
    for (number, turn) in turns.enumerate() {
        events.push(Event::Turn { number });
        teller.rules(turn, &mut events);
        teller.changes(turn, &mut events);
        teller.sounds(turn, &mut events);
        teller.commands(turn, &mut events);
    }
    events
}

struct Teller<'g> {
    game: &'g Game,
    shape: Shape,
}

/// An object that came to a cell, or left it, by a rule.
#[derive(Clone, Copy)]
struct Change {
    object: ObjectId,
    at: usize,
    has_appeared: bool,
}

fn change(happening: &Happening) -> Option<Change> {
    match *happening {
        Happening::Appeared { object, at } => Some(Change { object, at, has_appeared: true }),
        Happening::Vanished { object, at } => Some(Change { object, at, has_appeared: false }),
        _ => None,
    }
}

impl Teller<'_> {
    fn name(&self, object: ObjectId) -> String {
        self.game.objects[object].name.clone()
    }

    /// One event for each rule, in the order that they first fired.
    fn rules(&self, turn: &[Happening], events: &mut Vec<Event>) {
        let (mut places, mut told) = (FxHashMap::default(), FxHashSet::default());
        for happening in turn {
            let &Happening::Fired { line, at } = happening else { continue };
            let place = *places.entry(line).or_insert_with(|| {
                events.push(Event::Rule { line, cells: Vec::new() });
                events.len() - 1
            });
            if let Event::Rule { cells, .. } = &mut events[place]
                && told.insert((line, at))
            {
                cells.push(self.shape.cell(at));
            }
        }
    }

    fn changes(&self, turn: &[Happening], events: &mut Vec<Event>) {
        let mut batch = Vec::new();
        for (happening, is_undone) in turn.iter().zip(undone(turn)) {
            if let Some(change) = change(happening) {
                batch.extend((!is_undone).then_some(change));
                continue;
            }
            match *happening {
                Happening::Moved { object, from, to, .. } => {
                    self.tell_batch(&mut batch, events);
                    events.push(self.moved(object, from, to));
                }
                Happening::Stayed { object, at, intent } => {
                    let blocked = |direction| Event::Blocked {
                        object: self.name(object),
                        at: self.shape.cell(at),
                        direction,
                    };
                    events.extend(intent.direction().map(blocked));
                }
                _ => {}
            }
        }
        self.tell_batch(&mut batch, events);
    }

    /// Where rules took all of an object's changed cells the same way, that is told as moves.
    fn tell_batch(&self, batch: &mut Vec<Change>, events: &mut Vec<Event>) {
        batch.sort_by_key(|change| (change.object, change.has_appeared, change.at));
        let mut appeared = Vec::new();
        for changes in batch.chunk_by(|a, b| a.object == b.object) {
            let object = changes[0].object;
            let (gone, come) = changes.split_at(changes.partition_point(|it| !it.has_appeared));
            let shift = |(from, to): (&Change, &Change)| {
                let (from, to) = (self.shape.cell(from.at), self.shape.cell(to.at));
                (to.x - from.x, to.y - from.y)
            };
            let mut shifts = gone.iter().zip(come).map(shift);
            let first = shifts.next();
            if gone.len() == come.len() && shifts.all(|shift| Some(shift) == first) {
                events.extend(
                    gone.iter().zip(come).map(|(from, to)| self.moved(object, from.at, to.at)),
                );
            } else {
                let cell = |change: &Change| self.shape.cell(change.at);
                events.extend(
                    gone.iter()
                        .map(|it| Event::Vanished { object: self.name(object), at: cell(it) }),
                );
                appeared.extend(
                    come.iter()
                        .map(|it| Event::Appeared { object: self.name(object), at: cell(it) }),
                );
            }
        }
        events.extend(appeared);
        batch.clear();
    }

    fn moved(&self, object: ObjectId, from: usize, to: usize) -> Event {
        Event::Moved {
            object: self.name(object),
            from: self.shape.cell(from),
            to: self.shape.cell(to),
        }
    }

    fn sounds(&self, turn: &[Happening], events: &mut Vec<Event>) {
        for sound in
            self.game.sounds.iter().filter(|sound| turn.iter().any(|it| is_cause(it, sound)))
        {
            events.push(Event::Sound { name: sound.name.clone(), seed: sound.seed });
        }
    }

    fn commands(&self, turn: &[Happening], events: &mut Vec<Event>) {
        for happening in turn {
            match happening {
                Happening::Commands { commands, message } => {
                    if commands.has(Commands::MESSAGE) {
                        events.push(Event::Message { text: message.clone() });
                    }
                    if commands.has(Commands::CANCEL) {
                        events.push(Event::Cancelled {});
                    } else if commands.has(Commands::RESTART) {
                        events.push(Event::Restarted {});
                    }
                }
                Happening::Checkpoint => events.push(Event::Checkpoint {}),
                _ => {}
            }
        }
    }
}

/// For each happening, whether it is a change that the same turn took back, as it does a marker or a
/// shadow that it draws afresh.
fn undone(turn: &[Happening]) -> Vec<bool> {
    let mut is_undone = vec![false; turn.len()];
    let mut pending = FxHashMap::default();
    for (index, happening) in turn.iter().enumerate() {
        if let Some(Change { object, at, .. }) = change(happening) {
            match pending.remove(&(object, at)) {
                Some(earlier) => (is_undone[earlier], is_undone[index]) = (true, true),
                None => drop(pending.insert((object, at), index)),
            }
        } else if let Happening::Moved { object, from, to, .. } = *happening {
            pending.remove(&(object, from));
            pending.remove(&(object, to));
        }
    }
    is_undone
}

fn is_cause(happening: &Happening, sound: &Sound) -> bool {
    let concerns = |object| sound.objects.contains(object);
    match (&sound.cause, happening) {
        (Cause::Commands(due), Happening::Commands { commands, .. }) => commands.has(*due),
        (Cause::Create, Happening::Appeared { object, .. }) => concerns(object),
        (Cause::Destroy, Happening::Vanished { object, .. }) => concerns(object),
        (Cause::Move(intents), Happening::Moved { object, intent, .. })
        | (Cause::Stay(intents), Happening::Stayed { object, intent, .. }) => {
            concerns(object) && intents.contains(intent)
        }
        _ => false,
    }
}
