//! Parts a world at its flags. No box can cross a flag, so the rooms between them are puzzles of their own.

use std::collections::VecDeque;

use super::room::Room;
use crate::basics::Cell;
use crate::basics::grid::breadth_first;
use crate::kinds::sums::pieces::{Floor, Object};
use crate::kinds::sums::rules::{Puzzle, State};

const UNREACHED: u32 = u32::MAX;

/// The room that the player must cross next.
pub struct Stage {
    pub room: Room,
    /// The fewest flags between it and an exit.
    pub flags_left: u32,
    /// Whether every way to an exit must cross it as it is: leaving by another flag leads nowhere.
    pub is_forced: bool,
    /// Its flags that belong to an earlier stage, and join two of its cells.
    pub detours: Vec<Cell>,
}

impl Stage {
    /// Whether its goals are exits, and not flags.
    pub fn is_last(&self) -> bool {
        self.flags_left == 0
    }
}

/// None if walls alone keep the player from every exit.
pub fn next_stage(puzzle: &Puzzle, state: &State) -> Option<Stage> {
    let (world, floor) = (World { puzzle, state }, &puzzle.floor);
    let gates_left = world.gates_left();
    let player = floor.index_of(state.player)?;
    let rank = Some(gates_left[player]).filter(|&rank| rank != UNREACHED)?;

    // The room is what lies at this rank, with the gates around it.
    let mut is_inside = vec![false; floor.area()];
    is_inside[player] = true;
    let mut goals = Vec::new();
    let cells = breadth_first(vec![player], |cell, cells| {
        if gates_left[cell] < rank || floor[cell] == Floor::Exit {
            goals.push(cell);
        }
        if gates_left[cell] != rank {
            return;
        }
        for other in world.beside(cell) {
            if !is_inside[other] && (gates_left[other] <= rank || world.is_gate(other)) {
                is_inside[other] = true;
                cells.push(other);
            }
        }
    });
    let is_detour = |&&cell: &&usize| {
        gates_left[cell] > rank && world.beside(cell).filter(|&other| is_inside[other]).count() > 1
    };
    let doors = cells.iter().copied().filter(|cell| !goals.contains(cell));
    Some(Stage {
        room: Room::cut(puzzle, state, &cells, &goals),
        flags_left: rank,
        is_forced: world.has_only_dead_ends_behind(doors, &is_inside),
        detours: cells.iter().filter(is_detour).map(|&cell| floor.cell(cell)).collect(),
    })
}

struct World<'a> {
    puzzle: &'a Puzzle,
    state: &'a State,
}

impl World<'_> {
    /// A gate is a flag with no box on it.
    fn is_gate(&self, cell: usize) -> bool {
        self.puzzle.floor[cell] == Floor::Flag && self.state.objects[cell] == Object::Empty
    }

    fn beside(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.puzzle.floor.neighbors(cell).filter(|&other| self.state.objects[other] != Object::Wall)
    }

    /// For each cell, the fewest gates still to step on before an exit.
    fn gates_left(&self) -> Vec<u32> {
        let floor = &self.puzzle.floor;
        let mut gates_left = vec![UNREACHED; floor.area()];
        let mut waiting = VecDeque::new();
        for (cell, &object) in self.state.objects.values().iter().enumerate() {
            if floor[cell] == Floor::Exit && object != Object::Wall {
                gates_left[cell] = 0;
                waiting.push_back(cell);
            }
        }
        while let Some(cell) = waiting.pop_front() {
            let is_gate = self.is_gate(cell);
            let gates = gates_left[cell] + u32::from(is_gate);
            for other in self.beside(cell) {
                if gates < gates_left[other] {
                    gates_left[other] = gates;
                    if is_gate { waiting.push_back(other) } else { waiting.push_front(other) }
                }
            }
        }
        gates_left
    }

    /// Whether each part of the world behind these cells of a room hangs on one of them, and has no exit.
    fn has_only_dead_ends_behind(
        &self,
        doors: impl Iterator<Item = usize>,
        is_inside: &[bool],
    ) -> bool {
        let mut is_seen = vec![false; is_inside.len()];
        let mut behind = Vec::new();
        for door in doors {
            behind.push(door);
            while let Some(cell) = behind.pop() {
                for other in self.beside(cell) {
                    let leads_back = is_inside[other] && cell != door && other != door;
                    let is_new = !is_inside[other] && !is_seen[other];
                    if leads_back || is_new && self.puzzle.floor[other] == Floor::Exit {
                        return false;
                    }
                    if is_new {
                        is_seen[other] = true;
                        behind.push(other);
                    }
                }
            }
        }
        true
    }
}
