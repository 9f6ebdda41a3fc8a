//! What the level lab should know of a world.

use super::pieces::{Floor, LARGEST, Object, Sign};
use super::rules::{Command, Draft, Event, LONGEST_SIDE, Puzzle};
use super::square::Square;
use super::{Sums, solve};
use crate::basics::grid::breadth_first;
use crate::basics::{Budget, Cell, Direction, Exhausted, Grid, Rng};
use crate::model::Solution;
use crate::model::lab::{Duty, Effect, LabGuide, Layout, Mechanic, Part, Thing};

/// In the order of [`Sign::ALL`].
const SIGN_NAMES: [&str; 4] = ["times", "divide", "plus", "minus"];
const FLOORS: [(Floor, &str); 3] =
    [(Floor::Blocker, "blocker"), (Floor::Flag, "flag"), (Floor::Exit, "exit")];
/// The thousandths of all changes that give the boxes other numbers.
const RENUMBERING: u32 = 100;

pub(super) struct Guide;

impl LabGuide<Sums> for Guide {
    fn layout(&self, draft: &Draft) -> Option<Layout> {
        Some(Grid::from_rows(draft.cells.clone(), LONGEST_SIDE).ok()?.map(things_of))
    }

    fn redraw(&self, _: Draft, layout: &Layout) -> Option<Draft> {
        let row = |row: &[Vec<Thing>]| row.iter().map(|things| square_of(things)).collect();
        Some(Draft { cells: layout.rows().map(row).collect::<Option<_>>()? })
    }

    fn parts(&self, _: &Puzzle, things: &[Thing]) -> Vec<Part> {
        let part = |thing: &Thing| match &*thing.piece {
            "wall" => Part::Wall,
            "player" => Part::Player,
            "number" | "sign" => Part::Movable,
            "lock" => Part::Usable,
            // A flag changes no solution, but is there for the player's sake.
            "flag" => Part::Scenery,
            _ => Part::Marker,
        };
        things.iter().map(part).collect()
    }

    fn mechanics(&self, puzzle: &Puzzle) -> Vec<Mechanic> {
        let mut mechanics = Vec::new();
        for (cell, object) in puzzle.start.objects.iter() {
            if let Object::Lock(value) = object {
                mechanics.push(Mechanic::at(
                    "lock",
                    &format!("the lock {value}"),
                    Duty::Required,
                    cell,
                ));
            }
        }
        let locks = mechanics.len();
        for (sign, name) in Sign::ALL.into_iter().zip(SIGN_NAMES) {
            let (cells, label) =
                (cells_of(puzzle, Object::Sign(sign)), format!("the sign {}", sign.symbol()));
            mechanics.extend(
                (!cells.is_empty()).then(|| Mechanic::new(name, &label, Duty::Optional, cells)),
            );
        }
        let has = |floor| puzzle.floor.values().contains(&floor);
        let others = [
            ("several_locks", locks > 1),
            ("blocker", has(Floor::Blocker)),
            ("flag", has(Floor::Flag)),
        ];
        [mechanics, Mechanic::passive(&others)].concat()
    }

    /// Pushing is only the means. The deeds are the equations, the locks and the exit.
    fn effect(&self, _: &Puzzle, events: &[Event], effect: &mut Effect) {
        for event in events {
            match *event {
                Event::Moved { to, ref pushed, .. } => {
                    effect.walks(to);
                    pushed.iter().for_each(|&cell| effect.touches(cell));
                }
                Event::LockOpened { at, .. } => {
                    effect.touches(at);
                    effect.uses_at("lock", at);
                    effect.does(at);
                }
                Event::Equation { cells, left, sign, right, .. } => {
                    cells.into_iter().for_each(|cell| effect.touches(cell));
                    effect.uses(SIGN_NAMES[sign as usize]);
                    effect.does((sign, left.min(right), left.max(right)));
                }
                Event::Checkpoint { .. } | Event::Exited { .. } => {}
            }
        }
    }

    /// A push needs room on both sides of a box.
    fn stuck_cells(&self, puzzle: &Puzzle) -> Vec<Cell> {
        let within_reach = reach(puzzle, |_| true);
        let is_stuck = |&cell: &Cell| {
            let is_wall = |side| puzzle.start.object(cell.step(side)) == Object::Wall;
            let [up, right, down, left] = Direction::ALL.map(is_wall);
            (up || down) && (left || right) || !within_reach[cell]
        };
        let boxes = puzzle.start.objects.iter().filter(|(_, object)| object.is_box());
        boxes.map(|(cell, _)| cell).filter(is_stuck).collect()
    }

    fn win_without(
        &self,
        puzzle: &Puzzle,
        mechanic: &Mechanic,
        budget: &mut Budget,
    ) -> Solution<Command> {
        let Some(index) = SIGN_NAMES.iter().position(|name| *name == mechanic.name) else {
            // A lock that is never opened is just a wall.
            return solve_with(puzzle, &mechanic.cells, Object::Wall, budget);
        };
        let sign = Sign::ALL[index];
        if budget.share(budget.left() / 4, |share| needs_sign(puzzle, sign, share)) == Ok(true) {
            return Solution::Unsolvable;
        }
        let is_without =
            |events: &[Event]| equations(events).iter().all(|&(used, ..)| used != sign);
        first_that_wins(puzzle, &[&mechanic.cells], is_without, budget)
    }

    /// Tries to do without each box in turn.
    fn other_win(
        &self,
        puzzle: &Puzzle,
        first: &[Command],
        budget: &mut Budget,
    ) -> Solution<Command> {
        let used = equations(&events_of_win(puzzle, first).unwrap_or_default());
        let is_other = |events: &[Event]| used.iter().any(|used| !equations(events).contains(used));
        let is_used = |object: Object| {
            let uses = |&(sign, left, right): &(Sign, u8, u8)| {
                [Object::Sign(sign), Object::Number(left), Object::Number(right)].contains(&object)
            };
            used.iter().any(uses)
        };
        let boxes = puzzle.start.objects.iter().filter(|(_, object)| is_used(**object));
        let boxes: Vec<[Cell; 1]> = boxes.map(|(cell, _)| [cell]).collect();
        first_that_wins(
            puzzle,
            &Vec::from_iter(boxes.iter().map(|cell| &cell[..])),
            is_other,
            budget,
        )
    }

    /// Gives one number another value, and each lock the key that the same solution then brings to it.
    fn change(
        &self,
        puzzle: &Puzzle,
        solution: &[Command],
        _: &dyn Fn(Cell) -> bool,
        rng: &mut Rng,
    ) -> Option<Draft> {
        let numbers = puzzle.start.objects.iter().filter_map(|(cell, object)| match object {
            Object::Number(number) => Some((cell, u32::from(*number))),
            _ => None,
        });
        let (cell, old) = rng.pick(&Vec::from_iter(numbers)).filter(|_| rng.chance(RENUMBERING))?;
        let mut changed = puzzle.clone();
        let new = rng.range(old.saturating_sub(4).max(1)..=(old + 4).min(LARGEST.into()));
        changed.start.objects[cell] = Object::Number(new as u8);
        let mut state = changed.start.clone();
        for &command @ Command::Move { direction } in solution {
            let ahead = std::iter::successors(Some(state.player.step(direction)), |at| {
                Some(at.step(direction))
            });
            if let Some(front) = ahead.take_while(|&at| state.object(at).is_box()).last()
                && let (Object::Number(key), Object::Lock(_)) =
                    (state.object(front), state.object(front.step(direction)))
            {
                changed.start.objects[front.step(direction)] = Object::Lock(key);
                state.objects[front.step(direction)] = Object::Lock(key);
            }
            changed.apply(&mut state, command).ok()?;
        }
        Some(Draft { cells: changed.squares(&changed.start).to_rows() })
    }
}

fn things_of(square: &Square) -> Vec<Thing> {
    let upper = match square.object() {
        _ if square.has_player() => Some(Thing::new("player", &[])),
        Object::Wall => Some(Thing::new("wall", &[])),
        Object::Number(value) => Some(Thing::new("number", &[value.into()])),
        Object::Sign(sign) => Some(Thing::new("sign", &[sign as u32])),
        Object::Lock(value) => Some(Thing::new("lock", &[value.into()])),
        Object::Empty => None,
    };
    let lower = FLOORS.iter().find(|(floor, _)| *floor == square.floor());
    let mut things =
        Vec::from_iter(upper.into_iter().chain(lower.map(|(_, name)| Thing::new(*name, &[]))));
    things.sort_unstable();
    things
}

fn square_of(things: &[Thing]) -> Option<Square> {
    let is_there = |name: &str| things.iter().any(|thing| thing.piece == name);
    let floor =
        FLOORS.iter().find(|(_, name)| is_there(name)).map_or(Floor::Plain, |&(floor, _)| floor);
    let object = |thing: &Thing| match (&*thing.piece, &thing.values[..]) {
        ("wall", _) => Some(Object::Wall),
        ("number", &[value]) => Some(Object::Number(value as u8)),
        ("sign", &[sign]) => Some(Object::Sign(Sign::ALL[sign as usize])),
        ("lock", &[value]) => Some(Object::Lock(value as u8)),
        _ => None,
    };
    let square = match is_there("player") {
        true => Square::player(floor),
        false => Square::new(things.iter().find_map(object).unwrap_or_default(), floor),
    };
    // A square holds one thing on each layer.
    (things_of(&square) == things).then_some(square)
}

fn cells_of(puzzle: &Puzzle, object: Object) -> Vec<Cell> {
    let found = puzzle.start.objects.iter().filter(|(_, other)| **other == object);
    found.map(|(cell, _)| cell).collect()
}

/// The cells that the player could walk to with no box in the way, through the locks that `opens`.
fn reach(puzzle: &Puzzle, opens: impl Fn(u8) -> bool) -> Grid<bool> {
    let mut is_reached = puzzle.floor.map(|_| false);
    is_reached[puzzle.start.player] = true;
    breadth_first(vec![puzzle.start.player], |cell, found| {
        for next in Direction::ALL.map(|side| cell.step(side)) {
            let is_open = match puzzle.start.object(next) {
                Object::Wall => false,
                Object::Lock(value) => opens(value),
                _ => true,
            };
            if is_open && !std::mem::replace(&mut is_reached[next], true) {
                found.push(next);
            }
        }
    });
    is_reached
}

/// Whether every way out has a lock whose key cannot be made without `sign`, wherever the boxes lay.
fn needs_sign(puzzle: &Puzzle, sign: Sign, budget: &mut Budget) -> Result<bool, Exhausted> {
    let objects = puzzle.start.objects.values().iter().copied();
    let boxes = Vec::from_iter(objects.filter(|&it| it.is_box() && it != Object::Sign(sign)));
    let mut keys = [false; LARGEST as usize + 1];
    add_keys(&boxes, &mut keys, budget)?;
    let is_reached = reach(puzzle, |value| keys[usize::from(value)]);
    Ok(puzzle.floor.iter().all(|(cell, &floor)| floor != Floor::Exit || !is_reached[cell]))
}

fn add_keys(boxes: &[Object], keys: &mut [bool], budget: &mut Budget) -> Result<(), Exhausted> {
    budget.spend(1 + boxes.len().pow(3) as u64 / 64)?;
    for (left, &object) in boxes.iter().enumerate() {
        let Object::Number(number) = object else { continue };
        keys[usize::from(number)] = true;
        for (sign, right) in
            (0..boxes.len()).flat_map(|sign| (0..boxes.len()).map(move |it| (sign, it)))
        {
            let line = [left, sign, right];
            if let Some((.., result)) =
                Object::equation(line.map(|at| boxes[at])).filter(|_| left != right)
            {
                let rest = (0..boxes.len()).filter(|at| !line.contains(at)).map(|at| boxes[at]);
                let made = Object::collapsed(result).into_iter().filter(|it| it.is_box());
                add_keys(&Vec::from_iter(rest.chain(made)), keys, budget)?;
            }
        }
    }
    Ok(())
}

fn solve_with(
    puzzle: &Puzzle,
    cells: &[Cell],
    object: Object,
    budget: &mut Budget,
) -> Solution<Command> {
    let mut changed = puzzle.clone();
    for &cell in cells {
        changed.start.objects[cell] = object;
    }
    solve::solve(&changed, &changed.start, budget)
}

/// Solves with each group of boxes walled up, or taken away, until that gives a real win that passes a test.
fn first_that_wins(
    puzzle: &Puzzle,
    groups: &[&[Cell]],
    passes: impl Fn(&[Event]) -> bool,
    budget: &mut Budget,
) -> Solution<Command> {
    let tries = Vec::from_iter(
        groups.iter().flat_map(|&cells| [(cells, Object::Wall), (cells, Object::Empty)]),
    );
    for (done, &(cells, object)) in tries.iter().enumerate() {
        let work = budget.left() / (tries.len() - done) as u64;
        let found = budget.share(work, |share| solve_with(puzzle, cells, object, share));
        if found.is_solved()
            && events_of_win(puzzle, found.commands()).is_some_and(|it| passes(&it))
        {
            return found;
        }
    }
    Solution::Unknown
}

fn events_of_win(puzzle: &Puzzle, commands: &[Command]) -> Option<Vec<Event>> {
    let (mut state, mut events) = (puzzle.start.clone(), Vec::new());
    for &command in commands {
        events.extend(puzzle.apply(&mut state, command).ok()?);
    }
    puzzle.is_solved(&state).then_some(events)
}

/// Each equation's sign and its numbers, the smaller first.
fn equations(events: &[Event]) -> Vec<(Sign, u8, u8)> {
    let equation = |event: &Event| match *event {
        Event::Equation { left, sign, right, .. } => Some((sign, left.min(right), left.max(right))),
        _ => None,
    };
    events.iter().filter_map(equation).collect()
}
