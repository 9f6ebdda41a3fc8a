//! Every position of a small level, through the rules alone.

use std::collections::HashMap;

use puzzlemill::{Cell, Data, Level, Position};

pub struct Move {
    pub command: Data,
    pub events: Vec<Data>,
    /// None is a win.
    pub to: Option<usize>,
}

pub struct Brute {
    pub moves: Vec<Vec<Move>>,
    numbers: HashMap<String, usize>,
}

impl Brute {
    pub fn new(level: &Level) -> Self {
        let key = |position: &Position| position.state().to_string();
        let mut positions = vec![level.start().clone()];
        let mut numbers = HashMap::from([(key(level.start()), 0)]);
        let mut moves = Vec::new();
        while let Some(from) = positions.get(moves.len()).cloned() {
            let play = |command: Data| {
                let mut next = from.clone();
                let events = next.apply(&command).unwrap();
                let to = (!next.is_solved()).then(|| {
                    *numbers.entry(key(&next)).or_insert_with(|| {
                        positions.push(next);
                        positions.len() - 1
                    })
                });
                Move { command, events, to }
            };
            moves.push(from.legal_commands().into_iter().map(play).collect());
        }
        Self { moves, numbers }
    }

    /// A position's number, or none if it is won.
    pub fn number_of(&self, position: &Position) -> Option<usize> {
        self.numbers.get(&position.state().to_string()).copied()
    }

    /// For each position, the fewest moves that win and all pass a test.
    pub fn distances(&self, passes: impl Fn(&Move) -> bool) -> Vec<Option<u32>> {
        let allowed = |moves: &Vec<Move>| {
            Vec::from_iter(moves.iter().filter(|it| passes(it)).map(|it| it.to))
        };
        let allowed = Vec::from_iter(self.moves.iter().map(allowed));
        let mut distances = vec![None; self.moves.len()];
        loop {
            let after =
                |to: &Option<usize>| to.map_or(Some(0), |to| distances[to]).map(|it| it + 1);
            let next =
                Vec::from_iter(allowed.iter().map(|ends| ends.iter().filter_map(after).min()));
            if next == distances {
                return distances;
            }
            distances = next;
        }
    }

    pub fn shortest(&self) -> Option<u32> {
        self.distances(|_| true)[0]
    }

    pub fn wins_without(&self, is_barred: impl Fn(&Data) -> bool) -> bool {
        self.distances(|it| !it.events.iter().any(&is_barred))[0].is_some()
    }

    pub fn ever(&self, happens: impl Fn(&Data) -> bool) -> bool {
        self.moves.iter().flatten().any(|it| it.events.iter().any(&happens))
    }

    /// The commands of every shortest win.
    pub fn shortest_wins(&self) -> Vec<Vec<Data>> {
        let distances = self.distances(|_| true);
        let (mut ahead, mut wins) = (vec![(0, Vec::new())], Vec::new());
        while let Some((from, played)) = ahead.pop() {
            for step in &self.moves[from] {
                let played = [&played[..], std::slice::from_ref(&step.command)].concat();
                match step.to {
                    None => wins.push(played),
                    Some(to) if distances[to].is_some_and(|it| Some(it + 1) == distances[from]) => {
                        ahead.push((to, played));
                    }
                    Some(_) => {}
                }
            }
        }
        wins
    }
}

/// The events of some commands, which must win.
pub fn events_of_win(level: &Level, commands: &[Data]) -> Vec<Data> {
    let mut position = level.start().clone();
    let events = commands.iter().flat_map(|command| position.apply(command).unwrap()).collect();
    assert!(position.is_solved(), "{commands:?} do not win\n{}", level.start().draw());
    events
}

pub fn is(event: &Data, sort: &str) -> bool {
    event.get("type") == Some(&Data::of(sort))
}

/// Whether a field of an event is this cell, or lists it.
pub fn names(event: &Data, field: &str, cell: Cell) -> bool {
    match event.get(field) {
        Some(Data::List(cells)) => cells.contains(&Data::Cell(cell)),
        other => other == Some(&Data::Cell(cell)),
    }
}

pub fn sorted(items: &[Data]) -> Vec<String> {
    let mut texts = Vec::from_iter(items.iter().map(Data::to_string));
    texts.sort();
    texts
}
