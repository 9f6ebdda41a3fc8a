//! What a world is, and what a move does.

use serde::{Deserialize, Serialize};

use super::phrases;
use super::pieces::{Floor, Object, Sign};
use super::square::Square;
use crate::basics::grid::breadth_first;
use crate::basics::{Cell, Direction, Flaw, Grid, Reason, reason};

pub(super) const LONGEST_SIDE: usize = 64;

/// A world that need not be valid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Draft {
    /// The rows of squares.
    pub cells: Vec<Vec<Square>>,
}

/// A valid world.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(super) floor: Grid<Floor>,
    pub(super) start: State,
}

/// Where everything is. The history, not the state, remembers checkpoints.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(super) objects: Grid<Object>,
    pub(super) player: Cell,
}

/// A step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[serde(expecting = "a command with a `type`")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Command {
    /// Steps, pushing any boxes ahead.
    Move { direction: Direction },
}

/// What a step did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Event {
    /// The player stepped, and the boxes that were in the cells `pushed` each moved on by one.
    #[non_exhaustive]
    Moved { from: Cell, to: Cell, direction: Direction, pushed: Vec<Cell> },
    /// The front box and this lock vanished.
    #[non_exhaustive]
    LockOpened { at: Cell, value: u8 },
    /// Three boxes collapsed. A result below 0 leaves a minus sign in the first cell.
    #[non_exhaustive]
    Equation { cells: [Cell; 3], left: u8, sign: Sign, right: u8, result: i32 },
    /// The player stepped on a flag.
    #[non_exhaustive]
    Checkpoint { at: Cell },
    /// The player stepped on an exit.
    #[non_exhaustive]
    Exited { at: Cell },
}

impl State {
    /// The edge of the board is a wall.
    pub(super) fn object(&self, cell: Cell) -> Object {
        self.objects.get(cell).copied().unwrap_or(Object::Wall)
    }

    /// The equation that fires next: by sign, then vertical before horizontal, then topmost, then leftmost.
    pub(super) fn next_equation(&self) -> Option<Event> {
        let signs = self.objects.iter().filter(|(_, object)| matches!(object, Object::Sign(_)));
        let lines = signs.flat_map(|(cell, _)| {
            [Direction::Down, Direction::Right]
                .map(|on| [cell.step(on.opposite()), cell, cell.step(on)])
        });
        let firing = lines.filter_map(|cells| {
            Some((cells, Object::equation(cells.map(|cell| self.object(cell)))?))
        });
        let (cells, (left, sign, right, result)) =
            firing.min_by_key(|(cells, (_, sign, ..))| (*sign, cells[0].y == cells[1].y))?;
        Some(Event::Equation { cells, left, sign, right, result })
    }
}

impl Puzzle {
    pub(super) fn new(draft: Draft) -> Result<Self, Flaw> {
        Self::of_squares(&Grid::from_rows(draft.cells, LONGEST_SIDE)?)
    }

    pub(super) fn of_squares(squares: &Grid<Square>) -> Result<Self, Flaw> {
        let mut players =
            squares.iter().filter(|(_, square)| square.has_player()).map(|(cell, _)| cell);
        let player =
            players.next().ok_or_else(|| Flaw::new("there is no player; put @ in one cell"))?;
        if let Some(second) = players.next() {
            return Err(Flaw::new(format!(
                "there are two players; the other is in the cell {player}"
            ))
            .in_cell(second));
        }
        let start = State { objects: squares.map(|square| square.object()), player };
        if let Some(Event::Equation { cells, left, sign, right, .. }) = start.next_equation() {
            return Err(Flaw::new(format!(
                "{left} {} {right} would fire at the start; move its boxes apart",
                sign.symbol()
            ))
            .in_cell(cells[1]));
        }
        Ok(Self { floor: squares.map(|square| square.floor()), start })
    }

    pub(super) fn squares(&self, state: &State) -> Grid<Square> {
        let square = |((cell, &floor), &object)| {
            if cell == state.player { Square::player(floor) } else { Square::new(object, floor) }
        };
        Grid::new(
            self.floor.width(),
            self.floor.iter().zip(state.objects.values()).map(square).collect(),
        )
    }

    pub(super) fn is_solved(&self, state: &State) -> bool {
        self.floor[state.player] == Floor::Exit
    }

    pub(super) fn apply(
        &self,
        state: &mut State,
        Command::Move { direction }: Command,
    ) -> Result<Vec<Event>, Reason> {
        if self.is_solved(state) {
            return Err(reason::SOLVED.into());
        }
        let (from, to) = (state.player, state.player.step(direction));
        let ahead = std::iter::successors(Some(to), |cell| Some(cell.step(direction)));
        let pushed: Vec<Cell> = ahead.take_while(|&cell| state.object(cell).is_box()).collect();
        let beyond = pushed.last().map_or(to, |front| front.step(direction));
        let refusal = match (state.object(beyond), pushed.last().map(|&front| state.object(front)))
        {
            (Object::Wall, _) => Some(phrases::WALL.into()),
            (Object::Lock(lock), None) => Some(phrases::LOCKED.with("lock", lock)),
            (Object::Lock(lock), Some(key)) => {
                (key != Object::Number(lock)).then(|| phrases::WRONG_KEY.with("lock", lock))
            }
            (_, Some(_)) if self.floor[beyond] == Floor::Blocker => Some(phrases::BLOCKER.into()),
            (_, Some(_)) if self.floor[beyond] == Floor::Flag => Some(phrases::FLAG.into()),
            _ => None,
        };
        if let Some(refusal) = refusal {
            return Err(Reason::with(refusal, "at", beyond));
        }

        let opened = if let Object::Lock(value) = state.object(beyond) {
            Some(Event::LockOpened { at: beyond, value })
        } else {
            None
        };
        for &cell in pushed.iter().rev() {
            state.objects[cell.step(direction)] = std::mem::take(&mut state.objects[cell]);
        }
        if opened.is_some() {
            state.objects[beyond] = Object::Empty;
        }
        state.player = to;
        // Nothing could fire before, so only a push can set something off.
        let may_fire = !pushed.is_empty();
        let mut events = vec![Event::Moved { from, to, direction, pushed }];
        events.extend(opened);
        while may_fire
            && let Some(event @ Event::Equation { cells, result, .. }) = state.next_equation()
        {
            for (cell, object) in cells.into_iter().zip(Object::collapsed(result)) {
                state.objects[cell] = object;
            }
            events.push(event);
        }
        match self.floor[to] {
            Floor::Flag => events.push(Event::Checkpoint { at: to }),
            Floor::Exit => events.push(Event::Exited { at: to }),
            _ => {}
        }
        Ok(events)
    }

    /// For each cell that the player can walk to, the last step of a shortest way there. A walk pushes nothing
    /// and passes no exit.
    pub(super) fn routes(&self, state: &State) -> Grid<Option<Direction>> {
        let mut routes = self.floor.map(|_| None);
        breadth_first(vec![state.player], |cell, reached| {
            if self.floor.get(cell).is_none_or(|&floor| floor == Floor::Exit) {
                return;
            }
            for direction in Direction::ALL {
                let next = cell.step(direction);
                if state.object(next) == Object::Empty
                    && next != state.player
                    && routes[next].is_none()
                {
                    routes[next] = Some(direction);
                    reached.push(next);
                }
            }
        });
        routes
    }

    pub(super) fn view(&self, state: &State) -> impl Serialize + use<> {
        #[derive(Serialize)]
        #[serde(tag = "type", rename_all = "snake_case")]
        enum Thing {
            Number { at: Cell, value: u8 },
            Sign { at: Cell, sign: Sign },
            Lock { at: Cell, value: u8 },
        }
        #[derive(Serialize)]
        struct View {
            width: usize,
            height: usize,
            player: Cell,
            floor: Grid<Option<Floor>>,
            objects: Vec<Thing>,
            routes: Grid<Option<Direction>>,
        }
        let thing = |(at, &object)| match object {
            Object::Number(value) => Some(Thing::Number { at, value }),
            Object::Sign(sign) => Some(Thing::Sign { at, sign }),
            Object::Lock(value) => Some(Thing::Lock { at, value }),
            Object::Empty | Object::Wall => None,
        };
        View {
            width: self.floor.width(),
            height: self.floor.height(),
            player: state.player,
            floor: self
                .squares(state)
                .map(|square| (square.object() != Object::Wall).then_some(square.floor())),
            objects: state.objects.iter().filter_map(thing).collect(),
            routes: self.routes(state),
        }
    }
}

/// The steps from the player to `cell` along `routes`.
pub(super) fn walk_to(routes: &Grid<Option<Direction>>, mut cell: Cell) -> Vec<Direction> {
    let mut steps = Vec::new();
    while let Some(step) = routes[cell] {
        steps.push(step);
        cell = cell.step(step.opposite());
    }
    steps.reverse();
    steps
}
