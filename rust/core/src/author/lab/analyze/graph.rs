//! The positions of a level and the moves between them, as far as a budget reaches.

use std::collections::VecDeque;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::basics::grid::breadth_first;
use crate::basics::{Budget, Cell, Exhausted};
use crate::model::lab::{Arrival, Effect, Explorer};

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub number: u32,
    pub arrival: Arrival,
    /// A place in [`Graph::labels`].
    label: u32,
}

/// What a move did. Many moves share one.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Label {
    pub deeds: Vec<u64>,
    pub mechanics: Vec<u64>,
}

#[derive(Default)]
pub(super) struct Graph {
    /// For each position that was explored, its places in `moves`.
    spans: Vec<Option<Range<u32>>>,
    moves: Vec<Move>,
    labels: Vec<Label>,
    /// The positions that were met, the start first.
    positions: Vec<u32>,
    can_win: Vec<bool>,
    /// Whether each position leads to one that was not explored.
    is_open: Vec<bool>,
    pub is_complete: bool,
    /// The cells that any move touches.
    pub touched: FxHashSet<Cell>,
}

impl Graph {
    /// Explores breadth first from the start and from `seeds`, which play can reach.
    pub fn explore(explorer: &mut dyn Explorer, seeds: &[u32], budget: &mut Budget) -> Self {
        let mut graph = Self::default();
        graph.is_complete = graph.fill(explorer, seeds, budget).is_ok();
        let mut sources = vec![Vec::new(); graph.spans.len()];
        for &from in &graph.positions {
            for step in graph.moves_from(from).unwrap_or_default() {
                if let Arrival::At(to) = step.arrival {
                    sources[to as usize].push(from);
                }
            }
        }
        let wins = |step: &Move| step.arrival == Arrival::Win;
        let can_win =
            graph.leading_to(&sources, |moves| moves.is_some_and(|it| it.iter().any(wins)));
        graph.is_open = graph.leading_to(&sources, |moves| moves.is_none());
        graph.can_win = can_win;
        graph
    }

    fn fill(
        &mut self,
        explorer: &mut dyn Explorer,
        seeds: &[u32],
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let mut is_met = Vec::new();
        for &seed in [0].iter().chain(seeds) {
            self.meet(seed, &mut is_met);
        }
        let mut labels = FxHashMap::default();
        let (mut effect, mut label) = (Effect::default(), Label::default());
        let mut done = 0;
        while let Some(&from) = self.positions.get(done) {
            done += 1;
            let first = self.moves.len() as u32;
            for number in 0..explorer.enter(from, budget)? {
                let arrival = explorer.step(number, &mut effect, budget)?;
                match arrival {
                    Arrival::Nowhere => continue,
                    Arrival::At(to) => self.meet(to, &mut is_met),
                    Arrival::Win => {}
                }
                self.touched.extend(&effect.touched);
                label.deeds.clone_from(&effect.deeds);
                label.mechanics.clone_from(&effect.mechanics);
                if !labels.contains_key(&label) {
                    labels.insert(label.clone(), self.labels.len() as u32);
                    self.labels.push(label.clone());
                }
                self.moves.push(Move { number, arrival, label: labels[&label] });
            }
            self.spans[from as usize] = Some(first..self.moves.len() as u32);
        }
        Ok(())
    }

    fn meet(&mut self, position: u32, is_met: &mut Vec<bool>) {
        let length = is_met.len().max(position as usize + 1);
        is_met.resize(length, false);
        self.spans.resize(length, None);
        if !std::mem::replace(&mut is_met[position as usize], true) {
            self.positions.push(position);
        }
    }

    /// Marks each position from which play can reach one whose moves pass a test.
    fn leading_to(
        &self,
        sources: &[Vec<u32>],
        passes: impl Fn(Option<&[Move]>) -> bool,
    ) -> Vec<bool> {
        let mut leads = vec![false; self.spans.len()];
        let ends = self.positions.iter().copied().filter(|&at| passes(self.moves_from(at)));
        let ends: Vec<u32> = ends.inspect(|&at| leads[at as usize] = true).collect();
        breadth_first(ends, |position, found| {
            for &source in &sources[position as usize] {
                if !std::mem::replace(&mut leads[source as usize], true) {
                    found.push(source);
                }
            }
        });
        leads
    }

    /// None if the position was not explored.
    pub fn moves_from(&self, position: u32) -> Option<&[Move]> {
        let span = self.spans.get(position as usize)?.clone()?;
        Some(&self.moves[span.start as usize..span.end as usize])
    }

    pub fn positions(&self) -> &[u32] {
        &self.positions
    }

    /// Whether a win is left after an arrival, if that is known.
    pub fn can_win(&self, arrival: Arrival) -> Option<bool> {
        let Arrival::At(position) = arrival else { return Some(arrival == Arrival::Win) };
        let can_win = *self.can_win.get(position as usize)?;
        (can_win || !self.is_open[position as usize]).then_some(can_win)
    }

    /// The mechanics that some win is known to use.
    pub fn helpful_mechanics(&self) -> FxHashSet<u64> {
        let winning = self.moves.iter().filter(|step| self.can_win(step.arrival) == Some(true));
        let labels: FxHashSet<u32> = winning.map(|step| step.label).collect();
        let mechanics = labels.into_iter().flat_map(|label| &self.labels[label as usize].mechanics);
        mechanics.copied().collect()
    }

    /// The shortest win of at most `longest` moves that all pass a test, as each move's position and
    /// number. It fails if there is none among the positions explored, and others could hold one.
    pub fn win_by(
        &self,
        passes: impl Fn(&Label) -> bool,
        longest: u32,
    ) -> Result<Option<Vec<(u32, u32)>>, Exhausted> {
        let is_allowed: Vec<bool> = self.labels.iter().map(passes).collect();
        let mut reached_by: Vec<Option<(u32, u32)>> = vec![None; self.spans.len()];
        let (mut ahead, mut is_whole) = (VecDeque::from([(0, 1)]), true);
        while let Some((from, length)) = ahead.pop_front_if(|&mut (_, length)| length <= longest) {
            let moves = self.moves_from(from);
            is_whole &= moves.is_some();
            for step in moves.unwrap_or_default().iter().filter(|it| is_allowed[it.label as usize])
            {
                let Arrival::At(to) = step.arrival else {
                    let earlier = |&(position, _): &(u32, u32)| reached_by[position as usize];
                    let back = std::iter::successors(Some((from, step.number)), earlier);
                    return Ok(Some(Vec::from_iter(back).into_iter().rev().collect()));
                };
                if to != 0 && reached_by[to as usize].is_none() {
                    reached_by[to as usize] = Some((from, step.number));
                    ahead.push_back((to, length + 1));
                }
            }
        }
        if is_whole { Ok(None) } else { Err(Exhausted) }
    }
}
