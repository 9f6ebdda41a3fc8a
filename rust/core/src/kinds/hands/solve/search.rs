//! What propagation leaves open: what-ifs, and search.

use super::cover::{Cover, Rule, Stuck, Table};
use crate::basics::bits::Bits;
use crate::basics::{Budget, Exhausted};

/// The branches that may go into ruling out the rivals of one hand.
const MOST_BRANCHES: u32 = 300;

/// For each card, its candidate in one solution.
pub type Key = [u32];

impl<const N: usize, const L: usize> Cover<'_, N, L> {
    /// The key of the solution with these hands.
    pub fn key(&self, hands: impl Iterator<Item = [usize; 5]>) -> Vec<u32> {
        let table = self.start();
        let mut key = vec![0; table.live.len()];
        for cards in hands {
            let mask = Bits::from_iter(cards);
            let mut ids = self.ids(cards[0], table.live[cards[0]]);
            let id = ids.find(|&id| self.mask(id) == mask);
            for &card in cards.iter() {
                key[card] = id.expect("a hand is a candidate");
            }
        }
        key
    }

    /// Whether taking a candidate fails under the rules up to `most`, with what-ifs nested `depth` deep,
    /// counting this one.
    pub fn refutes(
        &mut self,
        table: &Table<N, L>,
        id: u32,
        depth: u32,
        most: Rule,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let mut supposed = table.clone();
        self.take(&mut supposed, id);
        Ok(self.deduce(&mut supposed, depth - 1, most, &[], budget)?.is_err())
    }

    /// Propagates, and drops every candidate that what-ifs nested `depth` deep refute. Those in `key`
    /// are not tried.
    pub fn deduce(
        &mut self,
        table: &mut Table<N, L>,
        depth: u32,
        most: Rule,
        key: &Key,
        budget: &mut Budget,
    ) -> Result<Result<(), Stuck>, Exhausted> {
        // What the quick rules refute, all of them do. So going first changes nothing but the time.
        if depth > 0
            && most > Rule::Neighbors
            && self.deduce(table, depth, Rule::Neighbors, key, budget)?.is_err()
        {
            return Ok(Err(Stuck));
        }
        let mut outcome = self.propagate(table, most);
        self.charge(budget)?;
        if depth == 0 {
            return Ok(outcome);
        }
        let mut has_survived = vec![false; self.candidates.len()];
        let (mut untried, mut has_dropped) = (table.free, false);
        while outcome.is_ok() {
            let Some(card) = self.choose(table, untried & table.free) else {
                if !std::mem::take(&mut has_dropped) {
                    break;
                }
                untried = table.free;
                has_survived.fill(false);
                continue;
            };
            let is_fresh = |&id: &u32| !has_survived[id as usize] && key.get(card) != Some(&id);
            let fresh = self.ids(card, table.live[card]).find(is_fresh);
            match fresh {
                None => untried.remove(card),
                Some(id) if self.refutes(table, id, depth, most, budget)? => {
                    self.drop(table, id);
                    (outcome, has_dropped) = (self.propagate(table, most), true);
                }
                Some(id) => has_survived[id as usize] = true,
            }
        }
        Ok(outcome)
    }

    /// Shows `found` the key of each solution until it gives false.
    pub fn each_solution(
        &mut self,
        budget: &mut Budget,
        found: impl FnMut(Vec<u32>) -> bool,
    ) -> Result<(), Exhausted> {
        self.each_solution_from(self.start(), budget, found)
    }

    pub fn each_solution_from(
        &mut self,
        start: Table<N, L>,
        budget: &mut Budget,
        mut found: impl FnMut(Vec<u32>) -> bool,
    ) -> Result<(), Exhausted> {
        let mut waiting = vec![start];
        while let Some(mut table) = waiting.pop() {
            let outcome = self.propagate(&mut table, Rule::Neighbors);
            self.charge(budget)?;
            if outcome.is_err() {
                continue;
            }
            if let Some(card) = self.choose(&table, table.free) {
                self.branch(table, card, &mut waiting);
            } else {
                let only = |(card, &live)| self.ids(card, live).next().unwrap_or(0);
                if !found(table.live.iter().enumerate().map(only).collect()) {
                    break;
                }
            }
        }
        Ok(())
    }

    /// The places where `key` is not the only solution, or is not easily shown to be. Each is a set of
    /// cards whose hands another solution does without.
    pub fn doubtful_places(
        &mut self,
        mut table: Table<N, L>,
        key: &Key,
        budget: &mut Budget,
    ) -> Result<Vec<Bits<N>>, Exhausted> {
        let mut places = Vec::new();
        while self.propagate(&mut table, Rule::Neighbors).is_ok()
            && let Some(card) = self.choose(&table, table.free)
        {
            let mut without = table.clone();
            self.drop(&mut without, key[card]);
            without.changed = Bits::EMPTY;
            places.extend(self.rival(without, key, budget)?);
            self.take(&mut table, key[card]);
        }
        self.charge(budget).map(|()| places)
    }

    /// Only the cards that have lost their hand in `key` need another, so the search stays in one place.
    fn rival(
        &mut self,
        table: Table<N, L>,
        key: &Key,
        budget: &mut Budget,
    ) -> Result<Option<Bits<N>>, Exhausted> {
        let is_lost =
            |cover: &Self, table: &Table<N, L>, card: usize| !cover.is_kept(table, key[card]);
        let mut waiting = vec![table];
        let mut branches = 0;
        while let Some(mut table) = waiting.pop() {
            let outcome = self.propagate(&mut table, Rule::Neighbors);
            self.charge(budget)?;
            if outcome.is_err() {
                continue;
            }
            let mut lost = Bits::EMPTY;
            for card in table.changed.iter() {
                lost.insert_if(card, is_lost(self, &table, card));
            }
            branches += 1;
            match self.choose(&table, lost & table.free).filter(|_| branches < MOST_BRANCHES) {
                Some(card) => self.branch(table, card, &mut waiting),
                None => return Ok(Some(lost)),
            }
        }
        Ok(None)
    }

    /// Stacks the table that drops a candidate of `card`, and on it the one that takes that candidate.
    fn branch(&mut self, mut table: Table<N, L>, card: usize, waiting: &mut Vec<Table<N, L>>) {
        let id = self.ids(card, table.live[card]).next().expect("the table is not stuck");
        let mut taking = table.clone();
        self.take(&mut taking, id);
        self.drop(&mut table, id);
        self.effort += table.live.len() as u64 / 32;
        waiting.extend([table, taking]);
    }

    /// The card with the fewest candidates for the trouble that it has given.
    fn choose(&mut self, table: &Table<N, L>, among: Bits<N>) -> Option<usize> {
        let mut least = u64::MAX;
        self.effort += u64::from(among.count()) / 4;
        for card in among.iter() {
            let score = table.live[card].count() * self.calm[card];
            least = least.min(u64::from(score) << 16 | card as u64);
        }
        (least != u64::MAX).then_some(least as u16 as usize)
    }
}
