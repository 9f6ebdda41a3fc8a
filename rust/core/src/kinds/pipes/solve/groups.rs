//! The tiles that are known to be joined, as a union-find forest that can be rolled back.
//!
//! All lanterns start in one group. A winning board is then one spanning tree, and two lanterns that
//! meet are just another loop.

use crate::kinds::pipes::tile::Tile;

#[derive(Clone, Copy)]
pub struct Group {
    parent: u32,
    pub size: u32,
    /// The arms that have not met an arm yet.
    pub free_arms: u32,
}

#[derive(Default)]
pub struct Groups {
    groups: Vec<Group>,
    /// Each join that may be rolled back: the root that went under, and the other as it was.
    trail: Vec<(u32, Group)>,
}

impl Groups {
    pub fn reset(&mut self, tiles: &[Tile]) {
        self.groups.clear();
        self.groups.extend(tiles.iter().zip(0..).map(|(tile, parent)| Group {
            parent,
            size: 1,
            free_arms: tile.arms.count(),
        }));
        let mut lanterns = (0..tiles.len()).filter(|&tile| tiles[tile].lantern().is_some());
        let first = lanterns.next().unwrap_or(0);
        for lantern in lanterns {
            self.attach(lantern, first, 0);
        }
        self.trail.clear();
    }

    #[inline]
    pub fn root(&self, mut tile: usize) -> usize {
        while self.groups[tile].parent as usize != tile {
            tile = self.groups[tile].parent as usize;
        }
        tile
    }

    #[inline]
    pub fn group(&self, root: usize) -> Group {
        self.groups[root]
    }

    /// Whether a group of this size with this many free arms could never reach the rest.
    #[inline]
    pub fn is_sealed(&self, size: u32, free_arms: u32) -> bool {
        free_arms == 0 && (size as usize) < self.groups.len()
    }

    /// Joins two tiles by an arm of each. False if that closes a loop or seals a group off.
    #[inline]
    pub fn join(&mut self, a: usize, b: usize, may_roll_back: bool) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        let (small, large) =
            if self.groups[a].size <= self.groups[b].size { (a, b) } else { (b, a) };
        if a == b {
            return false;
        }
        if may_roll_back {
            self.trail.push((small as u32, self.groups[large]));
        }
        self.attach(small, large, 2);
        !self.is_sealed(self.groups[large].size, self.groups[large].free_arms)
    }

    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn roll_back(&mut self, mark: usize) {
        for (small, large) in self.trail.drain(mark..).rev() {
            self.groups[small as usize].parent = small;
            self.groups[large.parent as usize] = large;
        }
    }

    #[inline]
    fn attach(&mut self, small: usize, large: usize, arms_used: u32) {
        let Group { size, free_arms, .. } = self.groups[small];
        self.groups[small].parent = large as u32;
        let large = &mut self.groups[large];
        large.size += size;
        large.free_arms = large.free_arms + free_arms - arms_used;
    }
}
