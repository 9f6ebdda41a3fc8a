//! What is known of each tile, and the local reasoning that spreads it: edges, neighbors and colors.

use super::groups::Groups;
use super::shapes::{self, fits, reach};
use crate::basics::bits::{ones, sift};
use crate::kinds::pipes::rules::Links;
use crate::kinds::pipes::tile::{Arms, Color, Side, Tile, opposite};

/// A way of ruling out how a tile could stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    Edge,
    Neighbor,
    Color,
    Loop,
    CutOff,
    WhatIf,
}

/// One use of a technique.
#[derive(Clone, Debug)]
pub struct Step {
    pub tile: usize,
    /// The turns that were ruled out and those that are left, a bit for each.
    pub removed: u8,
    pub left: u8,
    pub technique: Technique,
    /// For a what-if, the tiles that it ran through.
    pub through: Vec<usize>,
}

/// The facts cannot all hold.
pub struct Contradiction;

#[derive(Clone, Copy)]
pub struct Slot {
    /// A bit for each number of turns that the tile may still need.
    pub turns: u8,
    /// The sides known to have an arm, and known to have none. The tile beyond knows the same.
    pub open: u8,
    pub closed: u8,
    /// The colors that the tile may carry. For a crystal or prism, its turns when its neighbors last heard.
    colors: u8,
}

impl Slot {
    #[inline]
    pub fn is_settled(self) -> bool {
        self.turns & self.turns.wrapping_sub(1) == 0
    }
}

/// A point that [`Knowledge::roll_back`] returns to.
#[derive(Clone, Copy)]
pub struct Mark {
    trail: usize,
    joins: usize,
    unsettled: usize,
    must_turn: u32,
    was_supposing: bool,
}

pub struct Knowledge<'a> {
    pub links: &'a Links,
    /// The tiles as they stand. Turns count from here.
    pub tiles: &'a [Tile],
    pub slots: Vec<Slot>,
    pub groups: Groups,
    pub unsettled: usize,
    /// The tiles that cannot stay as they stand.
    pub must_turn: u32,
    /// Tiles looked at since the budget was last charged.
    pub effort: u64,
    pub log: Option<Vec<Step>>,
    /// Unsettled tiles whose surroundings have changed since their groups were looked at.
    pub touched: Vec<u32>,
    queue: Vec<u32>,
    /// Arms that have met since `groups` was brought up to date.
    joins: Vec<(u32, u32)>,
    /// Whether shapes and edges are the only clues so far, and no log is kept.
    has_only_shapes: bool,
    /// Easy boards never need their groups.
    has_groups: bool,
    is_colorful: bool,
    is_supposing: bool,
    trail: Vec<(u32, Slot)>,
}

impl<'a> Knowledge<'a> {
    /// Knows only the shapes and the edges, and has drawn no conclusion yet.
    pub fn new(links: &'a Links, tiles: &'a [Tile]) -> Self {
        let own_color = |tile: &Tile| tile.lantern().map_or(tile.wish(), Color::bit);
        let colors_in = |tile: &Tile| match tile.inlet() {
            Some(_) => (0..4)
                .filter_map(|side| tile.color_on(side))
                .fold(0, |all, color| all | color.bit()),
            None => own_color(tile),
        };
        let palette = tiles.iter().fold(0, |all, tile| all | colors_in(tile));
        let is_colorful = !palette.is_power_of_two();
        let slot = |(tile, &closed): (&Tile, &u8)| {
            let colors = match tile.inlet() {
                _ if !is_colorful => palette,
                Some(_) => u8::MAX,
                None => Some(own_color(tile)).filter(|&color| color != 0).unwrap_or(palette),
            };
            Slot { turns: (1 << tile.period()) - 1, open: 0, closed, colors }
        };
        let slots: Vec<Slot> = tiles.iter().zip(&links.blocked).map(slot).collect();
        // Elsewhere there is nothing to conclude until a neighbor changes.
        let queue = sift(slots.len(), |tile| {
            is_colorful | (slots[tile].closed != 0) | (slots[tile].turns == 1)
        });
        Self {
            links,
            tiles,
            groups: Groups::default(),
            unsettled: slots.iter().filter(|slot| !slot.is_settled()).count(),
            slots,
            must_turn: 0,
            effort: tiles.len() as u64,
            log: None,
            touched: Vec::new(),
            queue,
            joins: Vec::new(),
            has_only_shapes: !is_colorful,
            has_groups: false,
            is_colorful,
            is_supposing: false,
            trail: Vec::new(),
        }
    }

    /// Records every step from now on, and takes first those that need only an edge.
    pub fn keep_log(&mut self) -> Result<(), Contradiction> {
        (self.log, self.has_only_shapes) = (Some(Vec::new()), false);
        for tile in 0..self.tiles.len() {
            self.narrow(
                tile,
                fits(self.tiles[tile].arms, 0, self.links.blocked[tile]),
                Technique::Edge,
            )?;
        }
        Ok(())
    }

    /// Keeps only these turns of a tile. [`spread`](Self::spread) then draws the consequences.
    pub fn restrict(
        &mut self,
        tile: usize,
        turns: u8,
        technique: Technique,
    ) -> Result<(), Contradiction> {
        self.has_only_shapes = false;
        self.queue.push(tile as u32);
        self.narrow(tile, turns, technique)
    }

    /// Draws local conclusions, nearest first, until there are none or fewer than `floor` tiles are unsettled.
    pub fn spread(&mut self, floor: usize) -> Result<(), Contradiction> {
        if std::mem::take(&mut self.has_only_shapes) {
            return self.settle_shapes();
        }
        let mut done = 0;
        let mut result = Ok(());
        while result.is_ok()
            && self.unsettled >= floor
            && let Some(&tile) = self.queue.get(done)
        {
            done += 1;
            result = self.revise(tile as usize);
        }
        self.effort += done as u64;
        self.queue.clear();
        result
    }

    /// The first [`spread`](Self::spread) of a plain board, by a quicker road to the same place.
    fn settle_shapes(&mut self) -> Result<(), Contradiction> {
        let sides = shapes::settle(self.links, self.tiles, &mut self.queue);
        let (mut unsettled, mut must_turn, mut is_possible) = (0, 0, true);
        for ((slot, tile), (open, closed)) in self.slots.iter_mut().zip(self.tiles).zip(sides) {
            *slot =
                Slot { turns: slot.turns & fits(tile.arms, open, closed), open, closed, ..*slot };
            unsettled += usize::from(!slot.is_settled());
            must_turn += u32::from(!slot.turns & 1);
            is_possible &= slot.turns != 0;
        }
        (self.unsettled, self.must_turn) = (unsettled, must_turn);
        self.effort += self.tiles.len() as u64;
        if is_possible { Ok(()) } else { Err(Contradiction) }
    }

    /// Brings `groups` up to date.
    pub fn join_groups(&mut self) -> Result<(), Contradiction> {
        if !std::mem::replace(&mut self.has_groups, true) {
            self.groups.reset(self.tiles);
            // Right and down name each join once.
            for side in [0, 3] {
                let joined = sift(self.slots.len(), |tile| Arms(self.slots[tile].open).has(side));
                let ends = |&tile: &u32| (tile, self.links.next(tile as usize, side) as u32);
                self.joins.extend(joined.iter().map(ends));
            }
        }
        let mut joins = self.joins.drain(..);
        joins
            .all(|(a, b)| self.groups.join(a as usize, b as usize, self.is_supposing))
            .then_some(())
            .ok_or(Contradiction)
    }

    /// Starts to record changes so that they can be taken back. All conclusions must have been drawn.
    pub fn mark(&mut self) -> Mark {
        let was_supposing = std::mem::replace(&mut self.is_supposing, true);
        let Self { unsettled, must_turn, .. } = *self;
        Mark {
            trail: self.trail.len(),
            joins: self.groups.mark(),
            unsettled,
            must_turn,
            was_supposing,
        }
    }

    /// The tiles that have become settled since a mark.
    pub fn settled_since(&self, mark: Mark) -> Vec<usize> {
        let changes = self.trail[mark.trail..].iter().filter(|(_, old)| !old.is_settled());
        let mut tiles: Vec<_> = changes
            .map(|&(tile, _)| tile as usize)
            .filter(|&tile| self.slots[tile].is_settled())
            .collect();
        tiles.sort_unstable();
        tiles.dedup();
        tiles
    }

    pub fn roll_back(&mut self, mark: Mark) {
        for (tile, slot) in self.trail.drain(mark.trail..).rev() {
            self.slots[tile as usize] = slot;
        }
        self.groups.roll_back(mark.joins);
        (self.unsettled, self.must_turn, self.is_supposing) =
            (mark.unsettled, mark.must_turn, mark.was_supposing);
        self.queue.clear();
        self.joins.clear();
        self.touched.clear();
    }

    /// Whether nothing more can be learnt of a tile, its color included.
    pub fn is_known(&self, tile: usize) -> bool {
        self.slots[tile].is_settled() && self.slots[tile].colors.is_power_of_two()
    }

    /// Whether a conclusion about `tile` could pass across a side that is not closed.
    pub fn is_tied(&self, tile: usize, side: Side) -> bool {
        self.is_colorful || !Arms(self.slots[tile].open).has(side)
    }

    /// The turns that each tile needs. It means something only when all are settled.
    pub fn turns(&self) -> Vec<u8> {
        self.slots.iter().map(|slot| slot.turns.trailing_zeros() as u8).collect()
    }

    #[inline]
    fn slot_mut(&mut self, tile: usize) -> &mut Slot {
        if self.is_supposing {
            self.trail.push((tile as u32, self.slots[tile]));
        }
        &mut self.slots[tile]
    }

    #[inline]
    fn narrow(
        &mut self,
        tile: usize,
        turns: u8,
        technique: Technique,
    ) -> Result<(), Contradiction> {
        let old = self.slots[tile];
        let new = Slot { turns: old.turns & turns, ..old };
        if new.turns == 0 {
            return Err(Contradiction);
        }
        *self.slot_mut(tile) = new;
        self.unsettled -= usize::from(new.is_settled() & !old.is_settled());
        self.must_turn += u32::from(old.turns & !new.turns & 1);
        if let Some(log) = &mut self.log
            && !self.is_supposing
            && new.turns != old.turns
        {
            log.push(Step {
                tile,
                removed: old.turns & !turns,
                left: new.turns,
                technique,
                through: Vec::new(),
            });
        }
        Ok(())
    }

    #[inline]
    fn revise(&mut self, tile: usize) -> Result<(), Contradiction> {
        let (arms, Slot { open, closed, .. }) = (self.tiles[tile].arms, self.slots[tile]);
        self.narrow(tile, fits(arms, open, closed), Technique::Neighbor)?;
        if self.is_colorful {
            self.revise_colors(tile)?;
        }
        let (always, never) = reach(arms, self.slots[tile].turns);
        let slot = self.slot_mut(tile);
        (slot.open, slot.closed) = (always, never);
        if !slot.is_settled() && self.has_groups {
            self.touched.push(tile as u32);
        }
        for side in Arms((always | never) & !(open | closed)).sides() {
            let (other, is_open) = (self.links.next(tile, side), Arms(always).has(side));
            let slot = self.slot_mut(other);
            slot.open |= u8::from(is_open) << opposite(side);
            slot.closed |= u8::from(!is_open) << opposite(side);
            self.queue.push(other as u32);
            if is_open && self.has_groups {
                self.joins.push((tile as u32, other as u32));
            }
        }
        Ok(())
    }

    /// Two arms that meet carry one color, and so do all the arms of a plain tile.
    fn revise_colors(&mut self, tile: usize) -> Result<(), Contradiction> {
        let old = self.slots[tile];
        let offered =
            [0, 1, 2, 3].map(|side| self.colors_on(self.links.next(tile, side), opposite(side)));
        let (mut turns, mut colors) = (0, 0);
        for turn in ones(old.turns.into()) {
            let stood = self.tiles[tile].turned(turn as u8);
            let carried =
                stood.arms.sides().fold(old.colors, |carried, side| match stood.color_on(side) {
                    Some(color) if color.bit() & offered[side] != 0 => carried,
                    Some(_) => 0,
                    None => carried & offered[side],
                });
            turns |= u8::from(carried != 0) << turn;
            colors |= carried;
        }
        self.narrow(tile, turns, Technique::Color)?;
        let colors = if self.tiles[tile].inlet().is_some() { turns } else { colors };
        if colors != old.colors {
            self.slot_mut(tile).colors = colors;
            let links = self.links;
            self.queue.extend(links.open(tile).sides().map(|side| links.next(tile, side) as u32));
        }
        Ok(())
    }

    fn colors_on(&self, tile: usize, side: Side) -> u8 {
        if self.tiles[tile].inlet().is_none() {
            return self.slots[tile].colors;
        }
        let colors = ones(self.slots[tile].turns.into())
            .filter_map(|turn| self.tiles[tile].turned(turn as u8).color_on(side));
        colors.fold(0, |all, color| all | color.bit())
    }
}
