//! The rules: what a warehouse is, and what a step does.

use puzzlemill::lab::LabGuide;
use puzzlemill::text::{Block, Token};
use puzzlemill::{
    Budget, Cell, Direction, Editor, Exhausted, Flaw, Generator, Grid, Kind, Parsed, Phrase,
    Rating, Reason, Settings, rate_by_solution, rate_by_work,
};
use serde::{Deserialize, Serialize};

use crate::guide::Guide;
use crate::{generate, pieces, text};

puzzlemill::phrases! { PHRASES:
    WALL = "wall": "A wall is in the way.",
    BLOCKED = "blocked": "That box has no room to move.",
}

/// The kind.
pub struct Sokoban;

/// A puzzle as JSON stores it: its rows, in the symbols of the text form.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    pub rows: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Tile {
    Outside,
    Wall,
    Floor,
    Goal,
}

/// All that play never changes. Walls close the keeper in, so no step leaves the grid.
pub struct Warehouse {
    pub tiles: Grid<Tile>,
    pub start: State,
    guide: Guide,
}

/// The solver keeps millions of these, so they hold indices into the grid and not cells.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct State {
    pub keeper: u16,
    /// In order, so that two boxes that trade places make the same state.
    pub boxes: Box<[u16]>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Command {
    Move { direction: Direction },
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Walked { from: Cell, to: Cell },
    Pushed { from: Cell, to: Cell, onto_goal: bool },
}

#[derive(Serialize)]
struct View<'a> {
    tiles: &'a Grid<Tile>,
    keeper: Cell,
    boxes: Vec<Cell>,
}

impl Kind for Sokoban {
    const NAME: &'static str = "sokoban";
    const ABOUT: &'static str = "Push every box onto a goal";
    const PHRASES: &'static [Phrase] = PHRASES;
    const GENERATORS: &'static [Generator<Self>] = &[generate::V1];
    const EDITOR: Option<Editor<Self>> = Some(pieces::EDITOR);
    const LAB: &'static dyn LabGuide<Self> = &pieces::Lab;
    const RATING_VERSION: u32 = 2;

    type Draft = Draft;
    type Puzzle = Warehouse;
    type State = State;
    type Command = Command;
    type Event = Event;

    fn validate(draft: Draft) -> Result<Warehouse, Flaw> {
        let symbols = text::grid(&draft.rows)?;
        let find = |any_of: &str| -> Vec<u16> {
            (0..symbols.area()).filter(|&i| any_of.contains(symbols[i])).map(|i| i as u16).collect()
        };
        let (keepers, boxes, goals) = (find("@+"), find("$*"), find(".*+"));
        let [keeper] = keepers[..] else {
            return Err(Flaw::new(format!("a level has one keeper (@), not {}", keepers.len())));
        };
        if boxes.is_empty() || boxes.len() != goals.len() {
            let found = format!("this has {} and {}", boxes.len(), goals.len());
            return Err(Flaw::new(format!("a level has as many boxes ($) as goals (.); {found}")));
        }
        let mut tiles = symbols.map(|symbol| match symbol {
            '#' => Tile::Wall,
            '.' | '*' | '+' => Tile::Goal,
            _ => Tile::Outside,
        });
        // The floor is wherever the keeper could walk if there were no boxes.
        let (mut ahead, mut seen) = (vec![usize::from(keeper)], tiles.map(|_| false));
        while let Some(at) = ahead.pop() {
            if tiles[at] == Tile::Wall || std::mem::replace(&mut seen[at], true) {
                continue;
            } else if symbols.neighbors(at).count() < 4 {
                return Err(Flaw::new("the walls have a gap").in_cell(tiles.cell(at)));
            } else if tiles[at] == Tile::Outside {
                tiles[at] = Tile::Floor;
            }
            ahead.extend(symbols.neighbors(at));
        }
        let guide = Guide::new(&seen, &goals);
        Ok(Warehouse { tiles, start: State { keeper, boxes: boxes.into() }, guide })
    }

    fn draft(warehouse: &Warehouse) -> Draft {
        Draft { rows: text::rows(warehouse, &warehouse.start) }
    }

    fn start(warehouse: &Warehouse) -> State {
        warehouse.start.clone()
    }

    fn apply(
        Warehouse { tiles, .. }: &Warehouse,
        state: &mut State,
        &Command::Move { direction }: &Command,
    ) -> Result<Vec<Event>, Reason> {
        let index = |cell| tiles.locate(cell).map(|index| index as u16);
        let from = tiles.cell(state.keeper.into());
        let (to, beyond) = (from.step(direction), from.step(direction).step(direction));
        if tiles[to] == Tile::Wall {
            return Err(WALL.into());
        }
        let mut events = vec![Event::Walked { from, to }];
        if let Ok(pushed) = state.boxes.binary_search(&index(to)?) {
            if tiles[beyond] == Tile::Wall || state.boxes.contains(&index(beyond)?) {
                return Err(BLOCKED.into());
            }
            state.boxes[pushed] = index(beyond)?;
            state.boxes.sort_unstable();
            let onto_goal = tiles[beyond] == Tile::Goal;
            events.push(Event::Pushed { from: to, to: beyond, onto_goal });
        }
        state.keeper = index(to)?;
        Ok(events)
    }

    fn is_solved(warehouse: &Warehouse, state: &State) -> bool {
        state.boxes.iter().all(|&at| warehouse.tiles[usize::from(at)] == Tile::Goal)
    }

    /// A box in a corner never moves again. This is optional, and saves the solver most of its work.
    fn is_lost(Warehouse { tiles, .. }: &Warehouse, state: &State) -> bool {
        let mut astray = state.boxes.iter().filter(|&&at| tiles[usize::from(at)] != Tile::Goal);
        astray.any(|&at| {
            let is_wall = |side| tiles.get(tiles.cell(at.into()).step(side)) == Some(&Tile::Wall);
            let [up, right, down, left] = Direction::ALL.map(is_wall);
            (up || down) && (left || right)
        })
    }

    /// This and the next two are optional too. They lead the search on levels that are too large to prove.
    fn estimate(Warehouse { guide, .. }: &Warehouse, state: &State) -> u32 {
        if guide.has_stuck_box(&state.boxes) { u32::MAX } else { guide.pushes_left(&state.boxes) }
    }

    fn is_walk(event: &Event) -> bool {
        matches!(event, Event::Walked { .. })
    }

    fn features(warehouse: &Warehouse, state: &State, features: &mut Vec<u32>) {
        features.extend(state.boxes.iter().map(|&at| u32::from(at)));
        features.push(warehouse.tiles.area() as u32 + u32::from(state.keeper));
    }

    fn rate(
        warehouse: &Warehouse,
        _: Option<&Settings>,
        budget: &mut Budget,
    ) -> Result<Rating, Exhausted> {
        rate_by_solution::<Self>(warehouse, budget)
    }

    /// Version 1 was the rating that every kind starts with. Packs that hold its scores still verify.
    fn rate_as(
        version: u32,
        warehouse: &Warehouse,
        _: Option<&Settings>,
        budget: &mut Budget,
    ) -> Option<Result<Rating, Exhausted>> {
        (version == 1).then(|| rate_by_work::<Self>(warehouse, budget))
    }

    fn commands(_: &Warehouse, _: &State) -> Vec<Command> {
        Direction::ALL.map(|direction| Command::Move { direction }).into()
    }

    fn view(Warehouse { tiles, .. }: &Warehouse, state: &State) -> impl Serialize {
        let cell = |&index: &u16| tiles.cell(index.into());
        View { tiles, keeper: cell(&state.keeper), boxes: state.boxes.iter().map(cell).collect() }
    }

    fn split<'a>(block: &Block<'a>) -> Vec<Block<'a>> {
        text::split(block)
    }

    fn parse(block: &Block<'_>) -> Result<Parsed<Warehouse>, Flaw> {
        text::parse(block)
    }

    fn print(warehouse: &Warehouse, state: &State) -> String {
        text::rows(warehouse, state).join("\n") + "\n"
    }

    fn parse_moves(word: Token<'_>) -> Result<Vec<Command>, Flaw> {
        text::parse_moves(word)
    }
}
