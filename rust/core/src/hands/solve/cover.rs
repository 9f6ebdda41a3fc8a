//! Exact cover over bitmasks: the three rules of propagation, what-ifs, and search.
//!
//! Each rule is applied to the whole board at once and only ever removes candidates. So where
//! propagation ends does not depend on any order, and a mirrored board ends in the mirrored place.

use crate::bit_grid::BitGrid;
use crate::bits::Bits;
use crate::hands::candidates::{Candidate, Candidates};
use crate::{Budget, Exhausted};

/// The rules of propagation, from the simplest. Using one means using those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    /// A card with one candidate takes it.
    Singles,
    /// If every candidate of one card covers another, the other loses those that miss the first.
    Pairs,
    /// A candidate that walls off a region whose size does not divide by five goes.
    Walls,
}

/// What is still open. Candidates are known by their positions in the list.
#[derive(Clone)]
pub struct Table<const N: usize> {
    pub free: Bits<N>,
    pub alive: Vec<u32>,
    pub taken: Vec<u32>,
}

/// The candidates cannot cover the free cards.
pub struct Stuck;

pub struct Cover<'a, const N: usize> {
    pub candidates: &'a [Candidate],
    pub masks: Vec<Bits<N>>,
    pub grid: BitGrid<N>,
    /// Candidates looked at since the budget was last charged.
    effort: u64,
    /// Scratch: two sets of cards for each card, and a flag for each live candidate.
    companions: Vec<Bits<N>>,
    dependents: Vec<Bits<N>>,
    verdicts: Vec<bool>,
    /// How often each card was left with no candidate. The search branches where that happens.
    trouble: Vec<u32>,
}

impl<'a, const N: usize> Cover<'a, N> {
    pub fn new(candidates: &'a Candidates) -> Self {
        Self {
            candidates: &candidates.list,
            masks: candidates.cards().map(Bits::from_iter).collect(),
            grid: BitGrid::new(candidates.width, candidates.height),
            effort: 0,
            companions: vec![Bits::EMPTY; candidates.area()],
            dependents: vec![Bits::EMPTY; candidates.area()],
            verdicts: Vec::new(),
            trouble: vec![1; candidates.area()],
        }
    }

    pub fn start(&self) -> Table<N> {
        Table {
            free: self.grid.all,
            alive: (0..self.masks.len() as u32).collect(),
            taken: Vec::new(),
        }
    }

    /// The table after taking a candidate.
    pub fn take(&mut self, table: &Table<N>, id: u32) -> Table<N> {
        let mask = self.masks[id as usize];
        let mut next = Table {
            free: table.free - mask,
            alive: table.alive.clone(),
            taken: [&table.taken[..], &[id]].concat(),
        };
        self.keep(&mut next, |cover, other| !cover.masks[other].intersects(&mask));
        next
    }

    /// Applies the rules up to `most`, each only when the simpler ones are done, until none applies.
    pub fn propagate(&mut self, table: &mut Table<N>, most: Rule) -> Result<(), Stuck> {
        while self.singles(table)?
            || most >= Rule::Pairs && self.pairs(table)
            || most >= Rule::Walls && self.walls(table)
        {}
        Ok(())
    }

    /// Whether taking a candidate fails with what-ifs nested `depth` deep, counting this one.
    pub fn refutes(
        &mut self,
        table: &Table<N>,
        id: u32,
        depth: u32,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let mut supposed = self.take(table, id);
        Ok(self.deduce(&mut supposed, depth - 1, &[], budget)?.is_err())
    }

    /// Propagates, and drops every candidate that what-ifs nested `depth` deep refute. Those in `safe`
    /// are known to belong to a solution, and are not tried.
    pub fn deduce(
        &mut self,
        table: &mut Table<N>,
        depth: u32,
        safe: &[u32],
        budget: &mut Budget,
    ) -> Result<Result<(), Stuck>, Exhausted> {
        let mut outcome = self.propagate(table, Rule::Walls);
        self.charge(budget)?;
        let mut survivors: Vec<u32> = Vec::new();
        let mut survivors_are_stale = false;
        while outcome.is_ok() && depth > 0 {
            let mut refuted = None;
            for id in self.scarcest_first(table) {
                if !safe.contains(&id) && !survivors.contains(&id) {
                    if self.refutes(table, id, depth, budget)? {
                        refuted = Some(id);
                        break;
                    }
                    survivors.push(id);
                }
            }
            match refuted {
                Some(id) => {
                    table.alive.retain(|&other| other != id);
                    outcome = self.propagate(table, Rule::Walls);
                    survivors_are_stale = !survivors.is_empty();
                }
                None if std::mem::take(&mut survivors_are_stale) => survivors.clear(),
                None => break,
            }
        }
        Ok(outcome)
    }

    /// The live candidates, those of the cards with the fewest first.
    pub fn scarcest_first(&self, table: &Table<N>) -> Vec<u32> {
        let counts = self.counts(table);
        let mut order = table.alive.clone();
        order.sort_by_cached_key(|&id| {
            self.candidates[id as usize].cards().map(|card| counts[card]).into_iter().min()
        });
        order
    }

    /// How many live candidates each card has.
    pub fn counts(&self, table: &Table<N>) -> Vec<u32> {
        let mut counts = vec![0; self.companions.len()];
        table
            .alive
            .iter()
            .flat_map(|&id| self.candidates[id as usize].cards())
            .for_each(|card| counts[card] += 1);
        counts
    }

    /// Shows `found` each solution until it gives false.
    pub fn each_solution(
        &mut self,
        budget: &mut Budget,
        found: impl FnMut(&[u32]) -> bool,
    ) -> Result<(), Exhausted> {
        self.each_solution_from(self.start(), budget, found)
    }

    pub fn each_solution_from(
        &mut self,
        start: Table<N>,
        budget: &mut Budget,
        mut found: impl FnMut(&[u32]) -> bool,
    ) -> Result<(), Exhausted> {
        // Each branch takes a candidate or drops it, and the stack holds the tables that dropped one.
        let mut waiting = vec![start];
        while let Some(mut table) = waiting.pop() {
            let outcome = self.propagate(&mut table, Rule::Pairs);
            self.charge(budget)?;
            match outcome {
                Err(Stuck) => {}
                Ok(()) if table.free.is_empty() => {
                    if !found(&table.taken) {
                        break;
                    }
                }
                Ok(()) => {
                    let place = self.choose(&table);
                    let id = table.alive.remove(place);
                    let taking = self.take(&table, id);
                    waiting.extend([table, taking]);
                }
            }
        }
        Ok(())
    }

    /// The place in `alive` of a candidate of the card with the fewest for its trouble.
    fn choose(&self, table: &Table<N>) -> usize {
        let counts = self.counts(table);
        let card = table
            .free
            .iter()
            .min_by_key(|&card| (counts[card] << 12) / self.trouble[card])
            .unwrap_or(0);
        table.alive.iter().position(|&id| self.masks[id as usize].contains(card)).unwrap_or(0)
    }

    fn charge(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        budget.spend(1 + std::mem::take(&mut self.effort) * N as u64 / 256)
    }

    /// Drops candidates without a branch for each, and says whether any went.
    #[inline]
    fn keep(&mut self, table: &mut Table<N>, is_kept: impl Fn(&Self, usize) -> bool) -> bool {
        // In one loop, each test would wait for the store before it.
        let mut verdicts = std::mem::take(&mut self.verdicts);
        verdicts.clear();
        verdicts.extend(table.alive.iter().map(|&id| is_kept(self, id as usize)));
        let (before, mut kept) = (table.alive.len(), 0);
        for (place, &is_kept) in verdicts.iter().enumerate() {
            table.alive[kept] = table.alive[place];
            kept += usize::from(is_kept);
        }
        self.verdicts = verdicts;
        table.alive.truncate(kept);
        self.effort += before as u64;
        kept < before
    }

    fn singles(&mut self, table: &mut Table<N>) -> Result<bool, Stuck> {
        let (mut once, mut twice) = (Bits::EMPTY, Bits::EMPTY);
        for &id in &table.alive {
            twice |= once & self.masks[id as usize];
            once |= self.masks[id as usize];
        }
        self.effort += table.alive.len() as u64;
        let (mut lost, singles) = (table.free - once, once - twice);
        let mut taken = Bits::EMPTY;
        if lost.is_empty() && !singles.is_empty() {
            for &id in
                table.alive.iter().filter(|&&id| self.masks[id as usize].intersects(&singles))
            {
                lost |= taken & self.masks[id as usize];
                taken |= self.masks[id as usize];
                table.taken.push(id);
            }
        }
        if !lost.is_empty() {
            lost.iter().for_each(|card| self.trouble[card] += 1);
            return Err(Stuck);
        }
        table.free -= taken;
        Ok(!taken.is_empty() && self.keep(table, |cover, id| !cover.masks[id].intersects(&taken)))
    }

    /// For each free card, the cards that all of its candidates cover.
    pub fn companions(&mut self, table: &Table<N>) -> &[Bits<N>] {
        self.companions.fill(table.free);
        for &id in &table.alive {
            for card in self.candidates[id as usize].cards() {
                self.companions[card] &= self.masks[id as usize];
            }
        }
        self.effort += 2 * table.alive.len() as u64;
        &self.companions
    }

    pub fn pairs(&mut self, table: &mut Table<N>) -> bool {
        self.companions(table);
        self.dependents.fill(Bits::EMPTY);
        let mut bound = Bits::<N>::EMPTY;
        for card in table.free.iter() {
            self.companions[card].remove(card);
            bound.0[card / 64] |= u64::from(!self.companions[card].is_empty()) << (card % 64);
        }
        for card in bound.iter() {
            self.companions[card].iter().for_each(|other| self.dependents[other].insert(card));
        }
        self.keep(table, |cover, id| {
            let needed = cover.candidates[id]
                .cards()
                .iter()
                .fold(Bits::EMPTY, |needed, &card| needed | cover.dependents[card]);
            (needed - cover.masks[id]).is_empty()
        })
    }

    pub fn walls(&mut self, table: &mut Table<N>) -> bool {
        let free = table.free;
        self.effort += 16 * table.alive.len() as u64;
        // A region that is wrong already is walled off by every candidate.
        if odd_region(&self.grid, free, free).is_some() {
            return self.keep(table, |_, _| false);
        }
        self.keep(table, |cover, id| walled_off(&cover.grid, free, cover.masks[id]).is_none())
    }
}

/// A region that `piece` would cut from `free` and whose size does not divide by five. The regions of
/// `free` itself must all divide by five.
#[inline]
pub fn walled_off<const N: usize>(
    grid: &BitGrid<N>,
    free: Bits<N>,
    piece: Bits<N>,
) -> Option<Bits<N>> {
    odd_region(grid, free - piece, grid.grow(piece) & (free - piece))
}

/// Looks at the regions that hold `seeds`. Their sizes add up to a multiple of five, so the last needs no look.
#[inline]
fn odd_region<const N: usize>(
    grid: &BitGrid<N>,
    within: Bits<N>,
    mut seeds: Bits<N>,
) -> Option<Bits<N>> {
    loop {
        let region = grid
            .fill(Bits::from_iter([seeds.first()?]), within, |region| (seeds - region).is_empty());
        seeds -= region;
        if !seeds.is_empty() && !region.count().is_multiple_of(5) {
            return Some(region);
        }
    }
}
