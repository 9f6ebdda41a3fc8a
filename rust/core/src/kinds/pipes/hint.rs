//! Which tile to turn, and why.
//!
//! The garden is deduced from nothing, simplest technique first, until that settles a tile which
//! stands wrong. So every tile that the reason leans on already stands right. A tile that stands right
//! but took more than its neighbors to settle is hinted as a lock, so that no hard step is skipped.

use std::collections::BTreeMap;

use super::phrases;
use super::rules::{Command, Links, Puzzle, State};
use super::solve::{self, Knowledge, Step, Stop, Technique, reach};
use super::tile::{Arms, Tile, opposite};
use crate::basics::{Budget, Phrase};
use crate::model::{Advice, Solution};

pub(super) fn hint(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Advice<Command> {
    let tiles = puzzle.tiles_in(state);
    let mut knowledge = Knowledge::new(&puzzle.links, &tiles);
    let deduced = knowledge
        .keep_log()
        .map_err(Stop::from)
        .and_then(|()| solve::deduce_all(&mut knowledge, budget));
    let solution = match deduced {
        Ok(_) => solve::fewest_turns(puzzle, &mut knowledge, budget),
        Err(Stop::Contradiction) => Solution::Unsolvable,
        Err(Stop::Exhausted) => Solution::Unknown,
    };
    let explained = solution.is_solved().then(|| explain(puzzle, &knowledge)).flatten();
    explained.unwrap_or_else(|| {
        let mut advice = Advice::from_solution(solution);
        if let Advice::Play {
            command: Command::Rotate { at, .. } | Command::Lock { at },
            cells,
            ..
        } = &mut advice
        {
            cells.push(*at);
        }
        advice
    })
}

fn explain(puzzle: &Puzzle, knowledge: &Knowledge<'_>) -> Option<Advice<Command>> {
    let (tiles, log) = (knowledge.tiles, knowledge.log.as_deref()?);
    let stands_wrong = |tile: usize| knowledge.slots[tile].turns & 1 == 0;
    if let Some(tile) = (0..tiles.len()).find(|&tile| tiles[tile].locked && stands_wrong(tile)) {
        let at = puzzle.tiles.cell(tile);
        return Some(Advice::Play {
            command: Command::Lock { at },
            reason: phrases::WRONG_LOCK.with("at", at),
            cells: vec![at],
        });
    }

    let mut hard_step = None;
    for (index, step) in log.iter().enumerate() {
        if step.technique >= Technique::Loop {
            hard_step = Some(index);
        }
        if !step.left.is_power_of_two() {
            continue;
        }
        let at = puzzle.tiles.cell(step.tile);
        let (command, cause) = match (step.left.trailing_zeros() as u8, hard_step.take()) {
            (0, Some(cause)) if !tiles[step.tile].locked => (Command::Lock { at }, cause),
            (0, _) => continue,
            (turns, cause) => (Command::Rotate { at, turns }, cause.unwrap_or(index)),
        };
        let ruled_out = Supposed::new(&puzzle.links, tiles, &log[..cause], &log[cause]);
        let (phrase, marked) = ruled_out.witness(&log[cause]);
        let reason = phrase
            .with("at", at)
            .with("tried_at", puzzle.tiles.cell(ruled_out.tile))
            .with("tried_arms", ruled_out.arms);
        let marked = marked
            .into_iter()
            .filter(|&tile| tile != step.tile)
            .map(|tile| puzzle.tiles.cell(tile));
        return Some(Advice::Play {
            command,
            reason,
            cells: [at].into_iter().chain(marked).collect(),
        });
    }
    None
}

/// What was known before a step, with its tile standing in a way that the step ruled out.
struct Supposed<'a> {
    links: &'a Links,
    tiles: &'a [Tile],
    turns: Vec<u8>,
    tile: usize,
    arms: Arms,
}

impl<'a> Supposed<'a> {
    fn new(links: &'a Links, tiles: &'a [Tile], before: &[Step], step: &Step) -> Self {
        let mut turns: Vec<u8> = tiles.iter().map(|tile| (1 << tile.period()) - 1).collect();
        for step in before.iter() {
            turns[step.tile] = step.left;
        }
        let tried = step.removed.trailing_zeros() as u8;
        turns[step.tile] = 1 << tried;
        Self { links, tiles, turns, tile: step.tile, arms: tiles[step.tile].arms.turned(tried) }
    }

    /// The phrase for the step, and the tiles that show it.
    fn witness(&self, step: &Step) -> (Phrase, Vec<usize>) {
        let beside =
            |sides: Arms| sides.sides().map(|side| self.links.next(self.tile, side)).collect();
        match step.technique {
            Technique::Edge => (phrases::EDGE, Vec::new()),
            Technique::Neighbor => (phrases::NEIGHBOR, beside(self.decided_sides())),
            Technique::Color => (phrases::COLORS, beside(self.arms)),
            Technique::CutOff => (phrases::CUT_OFF, self.group().into_keys().collect()),
            Technique::WhatIf => (phrases::WHAT_IF, step.through.clone()),
            Technique::Loop => match self.trimmed(false) {
                ring if !ring.is_empty() => (phrases::LOOP, ring),
                _ => (phrases::LANTERNS, self.trimmed(true)),
            },
        }
    }

    fn reach(&self, tile: usize) -> (Arms, Arms) {
        let (always, never) = reach(self.tiles[tile].arms, self.turns[tile]);
        (Arms(always), Arms(never))
    }

    /// The sides on which the neighbor is known to have an arm, or to have none.
    fn decided_sides(&self) -> Arms {
        let is_decided = |&side: &usize| {
            let (always, never) = self.reach(self.links.next(self.tile, side));
            Arms(always.0 | never.0).has(opposite(side))
        };
        Arms(self.links.open(self.tile).sides().filter(is_decided).map(|side| 1 << side).sum())
    }

    /// The tiles known to be joined to the supposed one, each with the tiles that it joins.
    fn group(&self) -> BTreeMap<usize, Vec<usize>> {
        let mut group = BTreeMap::new();
        let mut waiting = vec![self.tile];
        while let Some(tile) = waiting.pop() {
            group.entry(tile).or_insert_with(|| {
                let is_joined = |&side: &usize| {
                    self.reach(tile).0.has(side)
                        || self.reach(self.links.next(tile, side)).0.has(opposite(side))
                };
                let joined: Vec<usize> = self
                    .links
                    .open(tile)
                    .sides()
                    .filter(is_joined)
                    .map(|side| self.links.next(tile, side))
                    .collect();
                waiting.extend(&joined);
                joined
            });
        }
        group
    }

    /// The group without its dead ends: a loop, or with lanterns kept, the way between them.
    fn trimmed(&self, keep_lanterns: bool) -> Vec<usize> {
        let mut group = self.group();
        let mut waiting: Vec<usize> = group.keys().copied().collect();
        while let Some(tile) = waiting.pop() {
            let is_kept = keep_lanterns && self.tiles[tile].lantern().is_some();
            let joins_left = |joined: &Vec<usize>| {
                joined.iter().filter(|other| group.contains_key(other)).count()
            };
            if !is_kept && group.get(&tile).is_some_and(|joined| joins_left(joined) < 2) {
                waiting.extend(group.remove(&tile).unwrap_or_default());
            }
        }
        group.into_keys().collect()
    }
}
