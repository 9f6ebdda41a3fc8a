//! The way through a world that is rated: a walk if one wins, and otherwise the easiest way through each room.

use super::easiest::{Toil, easiest};
use crate::basics::{Budget, Exhausted};
use crate::kinds::sums::frozen::room::Room;
use crate::kinds::sums::frozen::{self, stages};
use crate::kinds::sums::pieces::Floor;
use crate::kinds::sums::rules::{Event, Puzzle, State, walk_to};

/// The way through one room.
#[derive(Default)]
pub struct Leg {
    pub toil: Toil,
    pub equations: u32,
    pub negatives: u32,
    pub locks: u32,
}

pub struct Route {
    pub legs: Vec<Leg>,
    pub end: State,
}

/// None if the world cannot be won.
pub fn find_route(puzzle: &Puzzle, budget: &mut Budget) -> Result<Option<Route>, Exhausted> {
    let fresh = || Route { legs: Vec::new(), end: puzzle.start.clone() };
    if let Some(moves) = shortest_walk(puzzle) {
        let walk = Leg { toil: Toil { moves, ..Toil::default() }, ..Leg::default() };
        return Ok(Some(Route { legs: vec![walk], ..fresh() }));
    }
    let (mut route, mut had_choice) = (fresh(), false);
    while !puzzle.is_solved(&route.end) {
        let Some(stage) = stages::next_stage(puzzle, &route.end) else { return Ok(None) };
        had_choice |= !stage.is_forced;
        if !route.cross(puzzle, &stage.room, budget)? {
            let (mut round, whole) = (fresh(), Room::whole(puzzle, &puzzle.start));
            return Ok((had_choice && round.cross(puzzle, &whole, budget)?).then_some(round));
        }
        had_choice |= stage.room.goals.len() > 1;
    }
    Ok(Some(route))
}

/// The moves to the nearest exit that takes no push.
fn shortest_walk(puzzle: &Puzzle) -> Option<u32> {
    let routes = puzzle.routes(&puzzle.start);
    let exits = puzzle.floor.iter().filter(|&(cell, &floor)| {
        floor == Floor::Exit && (routes[cell].is_some() || cell == puzzle.start.player)
    });
    exits.map(|(exit, _)| walk_to(&routes, exit).len() as u32).min()
}

impl Route {
    /// Goes on through a room, and says whether there is a way.
    fn cross(
        &mut self,
        puzzle: &Puzzle,
        room: &Room,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let Some((way, toil)) = easiest(room, budget)? else { return Ok(false) };
        let mut leg = Leg { toil, ..Leg::default() };
        for command in frozen::play(puzzle, &mut self.end.clone(), room, &way) {
            for event in puzzle.apply(&mut self.end, command).unwrap_or_default() {
                leg.equations += u32::from(matches!(event, Event::Equation { .. }));
                leg.negatives += u32::from(matches!(event, Event::Equation { result: ..0, .. }));
                leg.locks += u32::from(matches!(event, Event::LockOpened { .. }));
            }
        }
        self.legs.push(leg);
        Ok(true)
    }
}
