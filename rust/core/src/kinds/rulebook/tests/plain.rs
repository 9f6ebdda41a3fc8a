//! A plain, obvious engine, cell by cell, with no shortcut. The fast one is held to it.

use crate::basics::{Cell, Direction};
use crate::kinds::rulebook::engine::{Dice, Tape};
use crate::kinds::rulebook::game::{
    CellRule, Commands, Game, Group, Intent, Selector, Step, Variant,
};
use crate::kinds::rulebook::syntax::Quantifier;
use crate::kinds::rulebook::{Command, Puzzle, limits};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Slot {
    object: Option<usize>,
    intent: Option<Intent>,
    rigid: u8,
}

/// The slots of each cell, column by column.
type Board = Vec<Vec<Slot>>;
/// The cells that each pattern matched, with the rule of each.
type Combination = Vec<(usize, usize)>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    restart_point: Board,
    pub dice: Dice,
    pub is_won: bool,
}

impl Position {
    pub fn objects(&self, cell: usize) -> Vec<usize> {
        self.board[cell].iter().filter_map(|slot| slot.object).collect()
    }
}

/// Nothing if the start's chain never ends.
pub fn start(puzzle: &Puzzle) -> Option<Position> {
    let game = &puzzle.game;
    let mut board = Vec::new();
    for objects in puzzle.map.cells(game) {
        let mut slots = vec![Slot::default(); game.layers.len()];
        objects.for_each(|object| slots[game.layer_of(object)].object = Some(object));
        board.push(slots);
    }
    let dice = Dice::new(&game.prelude.random_seed);
    let position = Position { restart_point: board.clone(), board, dice, is_won: false };
    if game.prelude.run_rules_on_level_start {
        run(puzzle, &position, Command::Tick {}, true)
    } else {
        Some(position)
    }
}

/// Nothing if the chain never ends.
pub fn play(puzzle: &Puzzle, position: &Position, command: Command) -> Option<Position> {
    run(puzzle, position, command, false)
}

fn run(puzzle: &Puzzle, position: &Position, command: Command, is_start: bool) -> Option<Position> {
    let (width, height) = (puzzle.map.width, puzzle.map.height());
    let tape = Tape::new(&position.dice);
    let mut plain = Plain {
        game: &puzzle.game,
        width,
        height,
        at: position.clone(),
        tape,
        queue: Commands::NONE,
    };
    let mut again = plain.turn(command, !is_start, false);
    let mut earlier = std::collections::HashSet::new();
    while again && !plain.at.is_won && plain.probe() {
        if !earlier.insert((plain.at.clone(), plain.tape.next))
            || earlier.len() > limits::CHAIN_TURNS
        {
            return None;
        }
        again = plain.turn(Command::Tick {}, true, false);
    }
    Some(Position { dice: plain.tape.end().clone(), ..plain.at })
}

struct Plain<'g> {
    game: &'g Game,
    width: usize,
    height: usize,
    at: Position,
    tape: Tape,
    queue: Commands,
}

fn at_rest(board: &Board) -> Board {
    let still = |slot: &Slot| Slot { object: slot.object, ..Slot::default() };
    board.iter().map(|slots| slots.iter().map(still).collect()).collect()
}

impl Plain<'_> {
    /// Says whether `again` is due.
    fn turn(&mut self, command: Command, can_win: bool, is_restarting: bool) -> bool {
        let before = at_rest(&self.at.board);
        let players = self.run_rules(command);
        let has_left =
            |&cell: &usize| !self.at.objects(cell).iter().any(|&it| self.game.is_player(it));
        let is_stuck = self.game.prelude.require_player_movement
            && !players.is_empty()
            && !players.iter().any(has_left);
        if is_stuck || self.queue.has(Commands::CANCEL) {
            self.at.board = before;
            return false;
        }
        let mut again = self.queue.has(Commands::AGAIN) && at_rest(&self.at.board) != before;
        if self.queue.has(Commands::RESTART) && !is_restarting {
            self.at.board = self.at.restart_point.clone();
            again = self.game.prelude.run_rules_on_level_start
                && self.turn(Command::Tick {}, false, true);
            self.queue = Commands::NONE;
        }
        self.at.is_won = can_win && (self.queue.has(Commands::WIN) || self.conditions_hold());
        if self.queue.has(Commands::CHECKPOINT) && !self.at.is_won {
            self.at.restart_point = at_rest(&self.at.board);
        }
        again
    }

    fn probe(&mut self) -> bool {
        let before = at_rest(&self.at.board);
        self.run_rules(Command::Tick {});
        let is_cancelled = self.queue.has(Commands::CANCEL);
        let succeeds = match is_cancelled {
            true => self.queue != Commands::CANCEL,
            false => {
                at_rest(&self.at.board) != before
                    || self.queue.has(Commands::WIN.and(Commands::RESTART))
            }
        };
        if succeeds || is_cancelled {
            self.at.board = before;
        } else if self.queue.has(Commands::CHECKPOINT) {
            self.at.restart_point = before;
        }
        succeeds
    }

    /// Gives the cells where the input found a player.
    fn run_rules(&mut self, command: Command) -> Vec<usize> {
        let players = self.give(command);
        let (given, mut banned) = (self.at.board.clone(), Vec::new());
        for _ in 0..limits::RIGID_ATTEMPTS {
            self.queue = Commands::NONE;
            self.run_list(&self.game.normal, &banned);
            while self.sweep() {}
            let is_stuck = |slot: &&Slot| slot.rigid != 0 && slot.intent.is_some();
            let failed: Vec<u8> = self
                .at
                .board
                .iter()
                .filter_map(|slots| Some(slots.iter().find(is_stuck)?.rigid))
                .collect();
            if failed.iter().all(|number| banned.contains(number)) {
                self.at.board = at_rest(&self.at.board);
                self.run_list(&self.game.late, &[]);
                return players;
            }
            banned.extend(failed);
            self.at.board = given.clone();
        }
        (self.at.board, self.queue) = (at_rest(&given), Commands::NONE);
        players
    }

    fn give(&mut self, command: Command) -> Vec<usize> {
        let intent = match command {
            Command::Move { direction } => direction.into(),
            Command::Action {} => Intent::Action,
            Command::Tick {} => return Vec::new(),
            Command::Tap { at } => {
                self.put(at.x as usize * self.height + at.y as usize, self.game.pointer.unwrap());
                return Vec::new();
            }
        };
        let is_player =
            |&cell: &usize| self.game.player.as_ref().is_some_and(|it| self.selects(it, cell));
        let players: Vec<usize> = (0..self.at.board.len()).filter(is_player).collect();
        for &cell in &players {
            for slot in &mut self.at.board[cell] {
                if slot.object.is_some_and(|object| self.game.is_player(object)) {
                    slot.intent = Some(intent);
                }
            }
        }
        players
    }

    fn put(&mut self, cell: usize, object: usize) {
        let slot = &mut self.at.board[cell][self.game.layer_of(object)];
        (slot.object, slot.intent) = (Some(object), None);
    }

    fn neighbor(&self, cell: usize, direction: Direction) -> Option<usize> {
        let Cell { x, y } =
            Cell::new((cell / self.height) as i32, (cell % self.height) as i32).step(direction);
        let is_inside = (0..self.width as i32).contains(&x) && (0..self.height as i32).contains(&y);
        is_inside.then(|| x as usize * self.height + y as usize)
    }

    fn sweep(&mut self) -> bool {
        let mut has_moved = false;
        for cell in 0..self.at.board.len() {
            for layer in 0..self.game.layers.len() {
                let Some(intent) = self.at.board[cell][layer].intent else { continue };
                if let Some(direction) = intent.direction() {
                    let is_free = |&to: &usize| self.at.board[to][layer].object.is_none();
                    let Some(to) = self.neighbor(cell, direction).filter(is_free) else { continue };
                    self.at.board[to][layer].object = self.at.board[cell][layer].object.take();
                }
                self.at.board[cell][layer].intent = None;
                has_moved = true;
            }
        }
        has_moved
    }

    fn run_list(&mut self, steps: &[Step], banned: &[u8]) {
        let (mut next, mut loop_start, mut returns, mut has_changed) = (0, 0, 0, false);
        while next < steps.len() && returns <= limits::PASSES {
            next += 1;
            match &steps[next - 1] {
                Step::Group(group) if banned.contains(&group.rigid_number) => {}
                Step::Group(group) => has_changed |= self.run_group(group),
                Step::StartLoop => loop_start = next,
                Step::EndLoop if has_changed => {
                    (next, returns, has_changed) = (loop_start, returns + 1, false)
                }
                Step::EndLoop => {}
            }
        }
    }

    fn run_group(&mut self, group: &Group) -> bool {
        if group.is_random {
            let all = group
                .variants
                .iter()
                .flat_map(|it| self.combinations(it).into_iter().map(move |cells| (it, cells)));
            let all: Vec<_> = all.collect();
            if all.is_empty() {
                return false;
            }
            let (variant, cells) = &all[self.tape.draw(all.len())];
            self.enqueue(variant.rule.commands);
            return self.write(cells, variant, group);
        }
        for pass in 0..limits::PASSES {
            let mut has_changed = false;
            for variant in &group.variants {
                for cells in self.combinations(variant) {
                    self.enqueue(variant.rule.commands);
                    if cells.iter().all(|&(cell, rule)| self.passes(&self.game.cells[rule], cell)) {
                        has_changed |= self.write(&cells, variant, group);
                    }
                }
            }
            if !has_changed {
                return pass > 0;
            }
        }
        true
    }

    fn enqueue(&mut self, commands: Commands) {
        let is_refused = self.queue.has(Commands::CANCEL)
            || self.queue.has(Commands::RESTART) && !commands.has(Commands::CANCEL);
        if !is_refused {
            let empties = commands.has(Commands::CANCEL.and(Commands::RESTART));
            self.queue = if empties { commands } else { self.queue.and(commands) };
        }
    }

    fn combinations(&self, variant: &Variant) -> Vec<Combination> {
        let mut starts: Vec<usize> = (0..self.at.board.len()).collect();
        if matches!(variant.direction, Direction::Left | Direction::Right) {
            starts.sort_by_key(|cell| cell % self.height);
        }
        let mut all = vec![Vec::new()];
        for pattern in &variant.patterns {
            let matches = starts
                .iter()
                .flat_map(|&cell| self.matches(pattern, Some(cell), variant.direction));
            all = matches
                .flat_map(|cells| all.iter().map(move |earlier| [&earlier[..], &cells].concat()))
                .collect();
        }
        all
    }

    fn matches(
        &self,
        pattern: &[Option<usize>],
        cell: Option<usize>,
        direction: Direction,
    ) -> Vec<Combination> {
        let [first, rest @ ..] = pattern else { return vec![Vec::new()] };
        let Some(cell) = cell else { return Vec::new() };
        let next = self.neighbor(cell, direction);
        match *first {
            None => {
                [self.matches(rest, Some(cell), direction), self.matches(pattern, next, direction)]
                    .concat()
            }
            Some(rule) if self.passes(&self.game.cells[rule], cell) => self
                .matches(rest, next, direction)
                .into_iter()
                .map(|later| [vec![(cell, rule)], later].concat())
                .collect(),
            Some(_) => Vec::new(),
        }
    }

    fn has(&self, cell: usize, object: usize) -> bool {
        self.at.board[cell][self.game.layer_of(object)].object == Some(object)
    }

    fn passes(&self, rule: &CellRule, cell: usize) -> bool {
        rule.present.iter().all(|&object| self.has(cell, object))
            && !rule.absent.iter().any(|&object| self.has(cell, object))
            && rule
                .any_of
                .iter()
                .all(|members| members.iter().any(|&object| self.has(cell, object)))
            && rule
                .intents
                .iter()
                .all(|&(layer, intent)| self.at.board[cell][layer].intent == intent)
    }

    fn write(&mut self, cells: &Combination, variant: &Variant, group: &Group) -> bool {
        let mut has_changed = false;
        for &(cell, rule) in cells {
            let write = &self.game.cells[rule].write;
            let before = self.at.board[cell].clone();
            let is_marked = write.stop_layers.iter().all(|&layer| before[layer].rigid != 0);
            for (layer, slot) in self.at.board[cell].iter_mut().enumerate() {
                if write.empty_layers.contains(&layer)
                    || slot.object.is_some_and(|it| write.remove.contains(&it))
                {
                    slot.object = None;
                }
                let is_stopped = write.stop_layers.contains(&layer);
                if is_stopped
                    || slot.intent.is_some_and(|it| write.spend_intents.contains(&(layer, it)))
                {
                    slot.intent = None;
                }
                if is_stopped && variant.rule.is_rigid && !is_marked {
                    slot.rigid |= group.rigid_number;
                }
            }
            for &object in &write.add {
                self.at.board[cell][self.game.layer_of(object)].object = Some(object);
            }
            for &(layer, intent) in &write.set_intents {
                self.at.board[cell][layer].intent = Some(intent);
            }
            if !write.random_objects.is_empty() {
                let drawn = write.random_objects[self.tape.draw(write.random_objects.len())];
                self.put(cell, drawn);
            }
            for &layer in &write.random_directions {
                self.at.board[cell][layer].intent = Some(Intent::MOVES[self.tape.draw(4)]);
            }
            has_changed |= self.at.board[cell] != before;
        }
        has_changed
    }

    fn selects(&self, selector: &Selector, cell: usize) -> bool {
        let mut there = selector.objects.iter().map(|&object| self.has(cell, object));
        if selector.needs_all {
            there.all(|is_there| is_there)
        } else {
            there.any(|is_there| is_there)
        }
    }

    fn conditions_hold(&self) -> bool {
        !self.game.wins.is_empty()
            && self.game.wins.iter().all(|win| {
                let subjects =
                    (0..self.at.board.len()).filter(|&cell| self.selects(&win.subject, cell));
                let mut are_on =
                    subjects.map(|cell| win.on.as_ref().is_none_or(|on| self.selects(on, cell)));
                match win.quantifier {
                    Quantifier::No => !are_on.any(|is_on| is_on),
                    Quantifier::Some => are_on.any(|is_on| is_on),
                    Quantifier::All => are_on.all(|is_on| is_on),
                }
            })
    }
}
