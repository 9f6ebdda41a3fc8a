//! Parts a world at its flags. No box can cross a flag, so the rooms between them are puzzles of their own.

use std::collections::VecDeque;

use super::room::Room;
use crate::basics::grid::breadth_first;
use crate::kinds::sums::pieces::{Floor, Object};
use crate::kinds::sums::rules::{Puzzle, State};

/// The room that the player must cross next.
pub struct Stage {
    pub room: Room,
    /// Whether its goals are exits, and not flags.
    pub is_last: bool,
    /// Whether every way to an exit must cross it as it is: leaving by another flag leads nowhere.
    pub is_forced: bool,
}

/// None if walls alone keep the player from every exit.
pub fn next_stage(puzzle: &Puzzle, state: &State) -> Option<Stage> {
    let floor = &puzzle.floor;
    let is_gate = |cell: usize| floor[cell] == Floor::Flag && state.objects[cell] == Object::Empty;
    let beside =
        |cell: usize| floor.neighbors(cell).filter(|&other| state.objects[other] != Object::Wall);

    // For each cell, the fewest gates still to step on before an exit.
    let mut gates_left = vec![u32::MAX; floor.area()];
    let mut waiting: VecDeque<usize> = (0..floor.area())
        .filter(|&cell| floor[cell] == Floor::Exit && state.objects[cell] != Object::Wall)
        .collect();
    waiting.iter().for_each(|&exit| gates_left[exit] = 0);
    while let Some(cell) = waiting.pop_front() {
        let gates = gates_left[cell] + u32::from(is_gate(cell));
        for other in beside(cell) {
            if gates < gates_left[other] {
                gates_left[other] = gates;
                if is_gate(cell) { waiting.push_back(other) } else { waiting.push_front(other) }
            }
        }
    }
    let player = floor.index_of(state.player)?;
    let rank = Some(gates_left[player]).filter(|&rank| rank != u32::MAX)?;

    // The room is what lies at this rank, with the gates around it.
    let mut is_inside = vec![false; floor.area()];
    is_inside[player] = true;
    let mut goals = Vec::new();
    let cells = breadth_first(vec![player], |cell, cells| {
        if gates_left[cell] < rank || floor[cell] == Floor::Exit {
            goals.push(cell);
        }
        let is_within = |&other: &usize| gates_left[other] <= rank || is_gate(other);
        if gates_left[cell] == rank {
            cells.extend(
                beside(cell)
                    .filter(is_within)
                    .filter(|&other| !std::mem::replace(&mut is_inside[other], true)),
            );
        }
    });

    // Each part of the world behind the room must hang on one cell of it, and have no exit.
    let mut is_seen = vec![false; floor.area()];
    let mut is_forced = true;
    for &door in cells.iter().filter(|cell| !goals.contains(cell)) {
        let mut behind = vec![door];
        while let Some(cell) = behind.pop() {
            for other in beside(cell) {
                if is_inside[other] {
                    is_forced &= cell == door || other == door;
                } else if !std::mem::replace(&mut is_seen[other], true) {
                    is_forced &= floor[other] != Floor::Exit;
                    behind.push(other);
                }
            }
        }
    }
    Some(Stage { room: Room::cut(puzzle, state, &cells, &goals), is_last: rank == 0, is_forced })
}
