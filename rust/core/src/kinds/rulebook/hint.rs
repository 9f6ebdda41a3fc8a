//! What the next moves bring about, in the game's own names.

use super::engine::{Program, Purpose};
use super::events::Event;
use super::game::{Game, Object, ObjectId};
use super::phrases;
use super::rules::{Command, Puzzle, State};
use super::syntax::Quantifier;
use crate::basics::{Cell, Direction, Reason};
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
    let tapped = if let Command::Tap { at } = command { Some(at) } else { None };
    match Story::new(puzzle, state, solution.commands()).aim(tapped) {
        Some((reason, cells)) => {
            // What a tap changes may lie anywhere, so the cell to tap comes first.
            let others = cells.into_iter().filter(|&cell| Some(cell) != tapped);
            Advice::Play { command, reason, cells: tapped.into_iter().chain(others).collect() }
        }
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
    fn aim(&self, tapped: Option<Cell>) -> Option<(Reason, Vec<Cell>)> {
        for number in 0..self.moves.len() {
            let deeds = self
                .deeds(number)
                .filter(|path| !self.is_passing(number, path) && !self.is_run_over(number, path));
            let weight = |path: &&Path| {
                let is_elsewhere = number == 0 && tapped.is_some() && path.from != tapped;
                (!self.is_named_in_win(path.object), self.dullness(number, path), is_elsewhere)
            };
            if let Some(&path) = deeds.min_by_key(weight) {
                return Some(self.deed(number, path));
            }
        }
        let last = self.moves.last()?;
        let walker = |number| self.player_paths(number).find(|path| path.to.is_some());
        let &Path { object, to, .. } = (0..self.moves.len()).rev().find_map(walker)?;
        Some(match self.target_under(object, to?, &last.after) {
            Some(target) => (phrases::REACH.with("target", self.name(target)), vec![to?]),
            None => (phrases::WALK.with("at", to?), vec![to?]),
        })
    }

    fn deeds(&self, number: usize) -> impl Iterator<Item = &Path> {
        let is_deed =
            |path: &&Path| self.is_notable[path.object] && !self.game.is_player(path.object);
        self.moves[number].paths.iter().filter(is_deed)
    }

    fn player_paths(&self, number: usize) -> impl Iterator<Item = &Path> {
        self.moves[number].paths.iter().filter(|path| self.game.is_player(path.object))
    }

    fn is_entered_by_player(&self, number: usize, cell: Cell) -> bool {
        self.player_paths(number).any(|path| path.to == Some(cell))
    }

    /// Whether a thing vanishes where another arrives. The way of that other tells how to bring it about.
    fn is_run_over(&self, number: usize, path: &Path) -> bool {
        path.to.is_none()
            && self.deeds(number).any(|other| other.from.is_some() && other.to == path.from)
    }

    /// Whether a thing that vanishes from a cell is picked up, and is not just an obstacle that gives way.
    fn is_collected(&self, number: usize, object: ObjectId, at: Cell) -> bool {
        let layer = self.game.layer_of(object);
        let is_obstacle = !self.is_named_in_win(object)
            && self.player_paths(number).any(|path| self.game.layer_of(path.object) == layer);
        self.is_entered_by_player(number, at) && !is_obstacle
    }

    /// Where the player goes to set off a thing's move, if that is neither a push nor a pull.
    fn trigger(&self, number: usize, from: Cell, to: Cell) -> Option<Cell> {
        let is_step = Direction::ALL.into_iter().any(|direction| from.step(direction) == to);
        let is_pulled = is_step && self.player_paths(number).any(|path| path.from == Some(to));
        if is_pulled || self.is_entered_by_player(number, from) {
            return None;
        }
        self.player_paths(number).find_map(|path| path.from.and(path.to))
    }

    /// Whether a thing appears only to vanish with the next move, as the mark of a choice does.
    fn is_passing(&self, number: usize, path: &Path) -> bool {
        let vanishes =
            |next: &Path| next.object == path.object && next.from == path.to && next.to.is_none();
        path.from.is_none()
            && self.counterpart(number, path).is_none()
            && self.moves.get(number + 1).is_some_and(|next| next.paths.iter().any(vanishes))
    }

    /// A move tells the most, then a change into something else, a removal, and last a new thing.
    fn dullness(&self, number: usize, path: &Path) -> u8 {
        match (path.from, path.to) {
            (Some(_), Some(_)) => 0,
            _ if self.counterpart(number, path).is_some() => 1,
            (Some(_), None) => 2,
            (None, _) => 3,
        }
    }

    /// What appeared on its layer where this thing vanished, or vanished where it appeared.
    fn counterpart(&self, number: usize, path: &Path) -> Option<ObjectId> {
        let layer = |path: &Path| self.game.layer_of(path.object);
        let is_it = |other: &&Path| {
            other.from == path.to && other.to == path.from && layer(other) == layer(path)
        };
        self.deeds(number).find(is_it).map(|other| other.object)
    }

    fn deed(&self, number: usize, path: Path) -> (Reason, Vec<Cell>) {
        let change = |old, new| {
            phrases::CHANGE.with("object", self.name(old)).with("result", self.name(new))
        };
        let reason = match (path.from, path.to, self.counterpart(number, &path)) {
            (Some(from), Some(to), _) => {
                return match self.trigger(number, from, to) {
                    Some(at) => self.sending(number, path.object, at, from, to),
                    None => self.journey(number, path.object, from, to),
                };
            }
            (Some(_), None, Some(result)) => change(path.object, result),
            (None, _, Some(source)) => change(source, path.object),
            (Some(at), None, None) if self.is_collected(number, path.object, at) => {
                phrases::COLLECT.with("object", self.name(path.object))
            }
            (Some(_), None, None) => phrases::REMOVE.with("object", self.name(path.object)),
            (None, _, None) => phrases::MAKE.with("object", self.name(path.object)),
        };
        (reason, Vec::from_iter(path.from.or(path.to)))
    }

    /// Names the place to go to, since a player cannot tell from a thing's goal how to move it.
    fn sending(
        &self,
        number: usize,
        object: ObjectId,
        at: Cell,
        from: Cell,
        to: Cell,
    ) -> (Reason, Vec<Cell>) {
        let reason = match self.target_under(object, to, &self.moves[number].after) {
            Some(target) => phrases::SEND_ONTO.with("target", self.name(target)),
            None => phrases::SEND.into(),
        };
        (
            reason
                .with("object", self.name(object))
                .with("at", at)
                .with("from", from)
                .with("to", to),
            vec![at],
        )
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
        let is_pushed = self.is_entered_by_player(first, from);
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
