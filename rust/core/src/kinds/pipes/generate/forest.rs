//! The answer that a garden starts from: a spanning forest with a lantern at each root.

use crate::basics::Rng;
use crate::basics::grid::breadth_first;
use crate::kinds::pipes::rules::Links;
use crate::kinds::pipes::tile::{Arms, Color, Device, Side, Tile, opposite};

/// Marks a root, which has no parent.
const ROOT: u8 = 4;

#[derive(Clone)]
pub struct Forest {
    pub links: Links,
    /// The tiles as they stand when the garden is won.
    pub tiles: Vec<Tile>,
    pub lanterns: Vec<usize>,
    /// For each tile, the side towards its lantern.
    parents: Vec<u8>,
    /// Scratch for [`Self::rewire`]: the walk that last passed each tile.
    visits: Vec<u32>,
    walks: u32,
}

impl Forest {
    /// Grows a tree from each lantern in turn, so that they share the board evenly. With the chance
    /// `winding` a tree goes on from its newest tile, and otherwise it branches anywhere.
    pub fn grow(links: Links, lanterns: Vec<usize>, winding: u32, rng: &mut Rng) -> Self {
        let area = links.blocked.len();
        let mut forest = Self {
            tiles: vec![Tile::default(); area],
            parents: vec![ROOT; area],
            visits: Vec::new(),
            walks: 0,
            links,
            lanterns,
        };
        // For each tile, the sides with a neighbor that no tree has reached.
        let mut free: Vec<u8> = (0..area).map(|tile| forest.links.open(tile).0).collect();
        let take = |free: &mut [u8], links: &Links, tile| {
            for side in 0..4 {
                free[links.next(tile, side)] &= !(1 << opposite(side));
            }
        };
        let mut growing = Vec::new();
        for &lantern in &forest.lanterns {
            forest.tiles[lantern].device = Some(Device::Lantern { color: Color::Yellow });
            take(&mut free, &forest.links, lantern);
            let mut tips = Vec::with_capacity(area);
            tips.push(lantern as u32);
            growing.push(tips);
        }
        let mut left = area - forest.lanterns.len();
        while left > 0 {
            for tips in &mut growing {
                while !tips.is_empty() {
                    let (goes_on, anywhere) = (rng.chance(winding), rng.index(tips.len()));
                    let place = std::hint::select_unpredictable(goes_on, tips.len() - 1, anywhere);
                    let tile = tips[place] as usize;
                    let Some(side) = pick_side(Arms(free[tile]), rng) else {
                        tips.swap_remove(place);
                        continue;
                    };
                    let child = forest.links.next(tile, side);
                    forest.toggle(tile, side);
                    forest.parents[child] = opposite(side) as u8;
                    take(&mut free, &forest.links, child);
                    tips.push(child as u32);
                    left -= 1;
                    break;
                }
            }
        }
        forest
    }

    /// Walls off sides that no pipe crosses, each with the chance `thousandths`.
    pub fn add_walls(&mut self, thousandths: u32, rng: &mut Rng) {
        for tile in 0..self.tiles.len() {
            for side in [0, 3] {
                if self.links.open(tile).has(side)
                    && !self.tiles[tile].arms.has(side)
                    && rng.chance(thousandths)
                {
                    self.links.add_wall(tile, side);
                    *if side == 0 {
                        &mut self.tiles[tile].wall_right
                    } else {
                        &mut self.tiles[tile].wall_below
                    } = true;
                }
            }
        }
    }

    /// Rewiring can take a lantern's last pipe, when there are other lanterns.
    pub fn has_bare_lantern(&self) -> bool {
        self.lanterns.iter().any(|&lantern| self.tiles[lantern].arms.0 == 0)
    }

    /// The side on which light enters a tile.
    pub fn inlet(&self, tile: usize) -> Option<Side> {
        Some(usize::from(self.parents[tile])).filter(|&side| side < 4)
    }

    pub fn parent(&self, tile: usize) -> Option<usize> {
        self.inlet(tile).map(|side| self.links.next(tile, side))
    }

    /// Every tile, each after its parent.
    pub fn top_down(&self) -> Vec<usize> {
        breadth_first(self.lanterns.clone(), |tile, order| {
            let outlets =
                self.tiles[tile].arms.sides().filter(|&side| self.inlet(tile) != Some(side));
            order.extend(outlets.map(|side| self.links.next(tile, side)));
        })
    }

    /// Lays a pipe across a side, and takes out another close by on the loop that this closes.
    pub fn rewire(&mut self, tile: usize, side: Side, rng: &mut Rng) {
        const NEAR: usize = 2;
        let ends = [(tile, side), (self.links.next(tile, side), opposite(side))];
        let lengths = self.steps_to_meet(ends.map(|(tile, _)| tile)).map(|steps| steps.min(NEAR));
        if self.tiles[tile].arms.has(side) || lengths == [0, 0] {
            return;
        }
        let choice = rng.index(lengths[0] + lengths[1]);
        let ((mut tile, mut towards), steps) =
            if choice < lengths[0] { (ends[0], choice) } else { (ends[1], choice - lengths[0]) };
        self.toggle(tile, towards);
        // The tiles up to the cut now get their light from the other end.
        for step in 0..=steps {
            let old = usize::from(std::mem::replace(&mut self.parents[tile], towards as u8));
            if step == steps {
                self.toggle(tile, old);
            }
            (tile, towards) = (self.links.next(tile, old), opposite(old));
        }
    }

    /// How far each of two tiles climbs before their ways meet, or reach their lanterns.
    fn steps_to_meet(&mut self, ends: [usize; 2]) -> [usize; 2] {
        self.visits.resize(self.tiles.len(), 0);
        self.walks += 1;
        let mut climbers = ends.map(Some);
        let mut meeting = None;
        // They climb in turn, so that the work is that of the loop and not of the tree.
        while meeting.is_none() && climbers != [None, None] {
            for climber in &mut climbers {
                let Some(tile) = *climber else { continue };
                if std::mem::replace(&mut self.visits[tile], self.walks) == self.walks {
                    meeting = meeting.or(Some(tile));
                }
                *climber = self.parent(tile);
            }
        }
        ends.map(|end| {
            let way = std::iter::successors(Some(end), |&tile| self.parent(tile));
            way.take_while(|&tile| Some(tile) != meeting && self.inlet(tile).is_some())
                .take(8)
                .count()
        })
    }

    fn toggle(&mut self, tile: usize, side: Side) {
        self.tiles[tile].arms.0 ^= 1 << side;
        self.tiles[self.links.next(tile, side)].arms.0 ^= 1 << opposite(side);
    }
}

#[inline]
pub fn pick_side(sides: Arms, rng: &mut Rng) -> Option<Side> {
    /// For each set of sides, its members over and over. Twelve divides by any number of them.
    const MEMBERS: [[u8; 12]; 16] = {
        let mut table = [[0; 12]; 16];
        let (mut index, mut side) = (12, 0);
        while index < 16 * 12 {
            if Arms((index / 12) as u8).has(side) {
                table[index / 12][index % 12] = side as u8;
                index += 1;
            }
            side = (side + 1) % 4;
        }
        table
    };
    let choice = rng.index(12);
    (sides.0 != 0).then(|| usize::from(MEMBERS[usize::from(sides.0 & 15)][choice] & 3))
}
