//! Reasoning beyond neighbors: loops, cut-off groups and what-ifs.

use smallvec::SmallVec;

use super::knowledge::{Contradiction, Knowledge, Technique};
use crate::basics::bits::ones;
use crate::basics::{Budget, Exhausted};
use crate::kinds::pipes::tile::Arms;

/// The tiles that a what-if may settle before it must fail, so that a person can follow it.
const WHAT_IF_STEPS: usize = 6;

/// The techniques that are allowed. Each tier includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Neighbors,
    Groups,
    WhatIf,
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Neighbors, Self::Groups, Self::WhatIf];
    pub const NAMES: &[&str] = &["neighbors", "groups", "what_if"];
}

/// Why reasoning stopped early.
pub enum Stop {
    Contradiction,
    Exhausted,
}

impl From<Contradiction> for Stop {
    fn from(_: Contradiction) -> Self {
        Self::Contradiction
    }
}

impl From<Exhausted> for Stop {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

impl Knowledge<'_> {
    /// Draws every conclusion that `most` allows, using a tier only when those before it are stuck.
    /// Gives the highest tier that was of use.
    pub fn deduce(&mut self, most: Tier, budget: &mut Budget) -> Result<Tier, Stop> {
        self.spread(0)?;
        let mut used = Tier::Neighbors;
        let mut open: Vec<usize> = Vec::new();
        if self.unsettled > 0 && most > Tier::Neighbors {
            open.extend((0..self.tiles.len()).filter(|&tile| !self.slots[tile].is_settled()));
            self.join_groups()?;
        }
        while !open.is_empty() {
            if self.sweep(&open, budget, Self::look_at_groups)? {
                used = used.max(Tier::Groups);
            } else if most == Tier::WhatIf && self.sweep(&open, budget, Self::try_what_ifs)? {
                used = Tier::WhatIf;
            } else {
                break;
            }
            open.retain(|&tile| !self.slots[tile].is_settled());
        }
        self.charge(budget)?;
        Ok(used)
    }

    /// Takes it that a tile needs `turns`, and draws the conclusions nearby.
    pub fn suppose(
        &mut self,
        tile: usize,
        turns: usize,
        most: Tier,
        floor: usize,
    ) -> Result<(), Contradiction> {
        self.restrict(tile, 1 << turns, Technique::WhatIf)?;
        if most == Tier::Neighbors { self.spread(floor) } else { self.follow_up(floor) }
    }

    pub fn charge(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        budget.spend(1 + std::mem::take(&mut self.effort) / 16)
    }

    fn sweep(
        &mut self,
        tiles: &[usize],
        budget: &mut Budget,
        look: fn(&mut Self, usize) -> Result<bool, Contradiction>,
    ) -> Result<bool, Stop> {
        let mut progress = false;
        for part in tiles.chunks(256) {
            for &tile in part {
                if !self.slots[tile].is_settled() && look(self, tile)? {
                    progress = true;
                    self.follow_up(0)?;
                }
            }
            self.charge(budget)?;
        }
        Ok(progress)
    }

    /// Spreads a change, looking at groups only where it passes. A sweep finds what that misses.
    fn follow_up(&mut self, floor: usize) -> Result<(), Contradiction> {
        'spreading: loop {
            self.spread(floor)?;
            self.join_groups()?;
            while self.unsettled >= floor
                && let Some(tile) = self.touched.pop()
            {
                if !self.slots[tile as usize].is_settled() && self.look_at_groups(tile as usize)? {
                    continue 'spreading;
                }
            }
            return Ok(());
        }
    }

    /// Rules out one way of standing whose new joins would close a loop or seal a group off.
    fn look_at_groups(&mut self, tile: usize) -> Result<bool, Contradiction> {
        self.effort += 2;
        let Some((turns, technique)) = self.group_faults(tile).next() else { return Ok(false) };
        self.restrict(tile, !(1 << turns), technique).map(|()| true)
    }

    /// Rules out all such ways at once, so that the order of the tiles does not matter, and then draws
    /// the local conclusions. Gives the number of tiles that had one.
    pub fn look_at_all_groups(&mut self) -> Result<usize, Contradiction> {
        self.effort += 2 * self.tiles.len() as u64;
        self.join_groups()?;
        let faults: Vec<(usize, u8)> = (0..self.tiles.len())
            .filter(|&tile| !self.slots[tile].is_settled())
            .map(|tile| (tile, self.group_faults(tile).map(|(turns, _)| 1 << turns).sum()))
            .filter(|&(_, turns)| turns != 0)
            .collect();
        for &(tile, turns) in &faults {
            self.restrict(tile, !turns, Technique::Loop)?;
        }
        self.spread(0).map(|()| faults.len())
    }

    /// The turns of a tile whose new joins would close a loop or seal a group off, and which of the two.
    #[inline]
    fn group_faults(&self, tile: usize) -> impl Iterator<Item = (usize, Technique)> {
        let slot = self.slots[tile];
        let own = self.groups.root(tile);
        let mut beyond = [0; 4];
        for side in Arms(!(slot.open | slot.closed)).sides() {
            beyond[side] = self.groups.root(self.links.next(tile, side));
        }
        ones(slot.turns.into()).filter_map(move |turns| {
            let mut joined = SmallVec::<[usize; 4]>::new();
            let group = self.groups.group(own);
            let (mut size, mut free_arms) = (group.size, group.free_arms);
            for side in Arms(self.tiles[tile].arms.turned(turns as u8).0 & !slot.open).sides() {
                let group = self.groups.group(beyond[side]);
                if beyond[side] == own || joined.contains(&beyond[side]) {
                    return Some((turns, Technique::Loop));
                }
                joined.push(beyond[side]);
                size += group.size;
                free_arms = (free_arms + group.free_arms).saturating_sub(2);
            }
            self.groups.is_sealed(size, free_arms).then_some((turns, Technique::CutOff))
        })
    }

    /// Rules out one way of standing that fails within a few steps.
    fn try_what_ifs(&mut self, tile: usize) -> Result<bool, Contradiction> {
        for turns in ones(self.slots[tile].turns.into()) {
            let mark = self.mark();
            let fails = self
                .suppose(tile, turns, Tier::Groups, self.unsettled.saturating_sub(WHAT_IF_STEPS))
                .is_err();
            let through =
                if fails && self.log.is_some() { self.settled_since(mark) } else { Vec::new() };
            self.roll_back(mark);
            if fails {
                self.restrict(tile, !(1 << turns), Technique::WhatIf)?;
                if let Some(step) = self.log.as_mut().and_then(|log| log.last_mut()) {
                    step.through = through;
                }
                return Ok(true);
            }
        }
        Ok(false)
    }
}
