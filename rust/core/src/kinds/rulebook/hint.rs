//! What the next moves bring about, in the game's own names.

use super::engine::{Program, Purpose};
use super::events::Event;
use super::game::{Game, Object, ObjectId};
use super::phrases;
use super::rules::{Command, Puzzle, State};
use super::syntax::Quantifier;
use crate::basics::{Cell, Reason};
use crate::model::{Advice, Solution};

/// How far a hint looks along its plan.
const MOST_MOVES: usize = 60;

pub(super) fn explain(
    puzzle: &Puzzle,
    state: &State,
    solution: Solution<Command>,
) -> Advice<Command> {
    let Some(&command) = solution.commands().first() else {
        return Advice::from_solution(solution);
    };
    match Story::new(puzzle, state, solution.commands()).aim() {
        Some((reason, cells)) => Advice::Play { command, reason, cells },
        None => Advice::from_solution(solution),
    }
}

/// One thing, followed through a command's whole chain. Without `from` it appeared, and without `to` it
/// vanished.
#[derive(Clone, Copy)]
struct Path {
    object: ObjectId,
    from: Option<Cell>,
    to: Option<Cell>,
}

/// What one move of the plan does.
struct Move {
    paths: Vec<Path>,
    after: State,
}

struct Story<'p> {
    puzzle: &'p Puzzle,
    game: &'p Game,
    moves: Vec<Move>,
    /// For each object, whether a hint may speak of it: it can be seen, and it bears on winning.
    is_notable: Vec<bool>,
}

impl<'p> Story<'p> {
    fn new(puzzle: &'p Puzzle, state: &State, plan: &[Command]) -> Self {
        let game = &*puzzle.game;
        let program =
            Program::new(game, &puzzle.scene(state), &puzzle.restart_scene(state), Purpose::Search);
        let is_notable = |(id, object): (usize, &Object)| object.is_visible() && program.holds(id);
        let mut story = Self {
            puzzle,
            game,
            moves: Vec::new(),
            is_notable: game.objects.iter().enumerate().map(is_notable).collect(),
        };
        let mut state = state.clone();
        for &command in plan.iter().take(MOST_MOVES) {
            let events = puzzle.apply(&mut state, command).unwrap_or_default();
            story.moves.push(Move { paths: paths(game, &events), after: state.clone() });
        }
        story
    }

    /// The first thing that happens to anything but the player, or else where the walk leads.
    fn aim(&self) -> Option<(Reason, Vec<Cell>)> {
        for (number, step) in self.moves.iter().enumerate() {
            let deeds = step
                .paths
                .iter()
                .filter(|path| self.is_notable[path.object] && !self.game.is_player(path.object));
            // What a win condition names comes first, and then what moves.
            let weight = |path: &&Path| {
                (
                    !self.is_named_in_win(path.object),
                    path.from.is_none() || path.to.is_none(),
                    path.from.is_none(),
                )
            };
            if let Some(&path) = deeds.min_by_key(weight) {
                return Some(self.deed(number, path));
            }
        }
        let last = self.moves.last()?;
        let walker = |step: &Move| {
            step.paths
                .iter()
                .find(|path| self.game.is_player(path.object) && path.to.is_some())
                .copied()
        };
        let Path { object, to, .. } = self.moves.iter().rev().find_map(walker)?;
        Some(match self.target_under(object, to?, &last.after) {
            Some(target) => (phrases::REACH.with("target", self.name(target)), vec![to?]),
            None => (phrases::WALK.with("at", to?), vec![to?]),
        })
    }

    fn deed(&self, number: usize, path: Path) -> (Reason, Vec<Cell>) {
        let object = self.name(path.object);
        let others = || {
            self.moves[number]
                .paths
                .iter()
                .filter(|other| self.is_notable[other.object] && !self.game.is_player(other.object))
        };
        match (path.from, path.to) {
            (Some(from), Some(to)) => self.journey(number, path.object, from, to),
            (Some(at), None) => match others()
                .find(|other| other.from.is_none() && other.to == Some(at))
            {
                Some(result) => (
                    phrases::CHANGE.with("object", object).with("result", self.name(result.object)),
                    vec![at],
                ),
                None => (phrases::REMOVE.with("object", object), vec![at]),
            },
            (None, at) => match others().find(|other| other.to.is_none() && other.from == at) {
                Some(source) => (
                    phrases::CHANGE.with("object", self.name(source.object)).with("result", object),
                    Vec::from_iter(at),
                ),
                None => (phrases::MAKE.with("object", object), Vec::from_iter(at)),
            },
        }
    }

    /// Follows a thing that moves until the plan turns to something else.
    fn journey(
        &self,
        first: usize,
        object: ObjectId,
        from: Cell,
        mut to: Cell,
    ) -> (Reason, Vec<Cell>) {
        let mut last = first;
        for (number, step) in self.moves.iter().enumerate().skip(first + 1) {
            let onward =
                step.paths.iter().find(|path| path.object == object && path.from == Some(to));
            match onward.map(|path| path.to) {
                Some(Some(further)) => (last, to) = (number, further),
                None if step
                    .paths
                    .iter()
                    .all(|it| self.game.is_player(it.object) || !self.is_notable[it.object]) => {}
                _ => break,
            }
        }
        let is_pushed = self.moves[first]
            .paths
            .iter()
            .any(|path| self.game.is_player(path.object) && path.to == Some(from));
        let name = self.name(object);
        let reason = match (self.target_under(object, to, &self.moves[last].after), is_pushed) {
            (Some(target), true) => {
                phrases::PUSH_ONTO.with("object", name).with("target", self.name(target))
            }
            (Some(target), false) => {
                phrases::BRING_TO.with("object", name).with("target", self.name(target))
            }
            (None, true) => phrases::PUSH.with("object", name).with("to", to),
            (None, false) => phrases::SHIFT.with("object", name).with("to", to),
        };
        (reason, if from == to { vec![from] } else { vec![from, to] })
    }

    /// What a win condition wants `object` to share its cell with, if that is there.
    fn target_under(&self, object: ObjectId, at: Cell, state: &State) -> Option<ObjectId> {
        let scene = self.puzzle.scene(state);
        let cell = scene.shape.index(at)?;
        let wins = self.game.wins.iter().filter(|win| win.quantifier != Quantifier::No);
        let pairs = wins
            .filter_map(|win| Some((&win.subject, win.on.as_ref()?)))
            .flat_map(|(a, b)| [(a, b), (b, a)]);
        let partners = pairs
            .filter(|(own, _)| own.objects.contains(&object))
            .flat_map(|(_, other)| &other.objects);
        partners
            .copied()
            .find(|&partner| partner != object && scene.cells_of(partner).any(|it| it == cell))
    }

    fn is_named_in_win(&self, object: ObjectId) -> bool {
        let mut named = self.game.wins.iter().flat_map(|win| win.on.iter().chain([&win.subject]));
        named.any(|selector| selector.objects.contains(&object))
    }

    fn name(&self, object: ObjectId) -> String {
        self.game.objects[object].name.replace('_', " ")
    }
}

/// Joins a command's events into one path for each thing, and drops those that end where they began.
fn paths(game: &Game, events: &[Event]) -> Vec<Path> {
    /// A move that changes more than this is told by its first changes.
    const MOST_PATHS: usize = 500;
    let mut paths: Vec<Path> = Vec::new();
    for event in events {
        let (name, from, to) = match event {
            Event::Moved { object, from, to } => (object, Some(*from), Some(*to)),
            Event::Vanished { object, at } => (object, Some(*at), None),
            Event::Appeared { object, at } => (object, None, Some(*at)),
            _ => continue,
        };
        let Some(object) = game.object_named(name) else { continue };
        // What appears where the same object vanished is the same thing.
        let goes_on = |path: &Path| {
            path.object == object && path.to == from && (from.is_some() || path.from == to)
        };
        match paths.iter().position(goes_on) {
            Some(at) => paths[at].to = to,
            None if paths.len() < MOST_PATHS => paths.push(Path { object, from, to }),
            None => break,
        }
    }
    paths.retain(|path| path.from != path.to);
    paths
}
