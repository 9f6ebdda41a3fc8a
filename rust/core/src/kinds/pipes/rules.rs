//! What a garden is, and what turning and locking do.

use serde::{Deserialize, Serialize};

use super::phrases;
use super::tile::{Arms, Color, Device, Side, Tile, opposite};
use crate::basics::{Cell, Flaw, Grid, Reason};

pub(super) const LONGEST_SIDE: usize = 256;

/// A garden that need not be valid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Draft {
    /// Whether opposite edges meet.
    #[serde(default)]
    pub wrap: bool,
    /// Whether the board keeps its tip on screen.
    #[serde(default)]
    pub tip: bool,
    /// Two stars allow this many percent more moves than the goal.
    #[serde(default = "default_percent")]
    pub two_star_percent: u16,
    /// Two stars always allow this many more moves.
    #[serde(default = "default_moves")]
    pub two_star_moves: u16,
    /// The rows of tiles.
    pub tiles: Vec<Vec<Tile>>,
}

pub(super) const fn default_percent() -> u16 {
    25
}

pub(super) const fn default_moves() -> u16 {
    2
}

impl Default for Draft {
    fn default() -> Self {
        let (two_star_percent, two_star_moves) = (default_percent(), default_moves());
        Self { wrap: false, tip: false, two_star_percent, two_star_moves, tiles: Vec::new() }
    }
}

/// Which tiles can meet.
#[derive(Clone, Debug)]
pub(super) struct Links {
    /// For each tile and side, the tile there. It means nothing where the side is blocked.
    next: Vec<[u32; 4]>,
    /// For each tile, the sides with an edge or a wall.
    pub blocked: Vec<u8>,
}

impl Links {
    pub fn new(width: usize, height: usize, wrap: bool) -> Self {
        let area = width * height;
        let mut links = Self { next: Vec::with_capacity(area), blocked: Vec::with_capacity(area) };
        // A tile never meets itself, so a side of length 1 does not wrap.
        let closed = match wrap {
            true => u8::from(width == 1) * 5 + u8::from(height == 1) * 10,
            false => 15,
        };
        let [width, area] = [width, area].map(|length| length as u32);
        for first in (0..area).step_by(width as usize) {
            let (last, is_top, is_bottom) = (first + width - 1, first == 0, first + width == area);
            let above = if is_top { area - width } else { first - width };
            let below = if is_bottom { 0 } else { first + width };
            links.next.extend(
                (0..width)
                    .map(|x| [first + x + 1, above + x, (first + x).wrapping_sub(1), below + x]),
            );
            let edges = u8::from(is_top) << 1 | u8::from(is_bottom) << 3;
            links.blocked.resize(links.next.len(), closed & edges);
            for (tile, side, beyond) in [(last as usize, 0, first), (first as usize, 2, last)] {
                links.next[tile][side] = beyond;
                links.blocked[tile] |= closed & 1 << side;
            }
        }
        links
    }

    #[inline]
    pub fn next(&self, tile: usize, side: Side) -> usize {
        self.next[tile][side & 3] as usize
    }

    /// [`Self::next`] for every side.
    #[inline]
    pub fn around(&self, tile: usize) -> [u32; 4] {
        self.next[tile]
    }

    /// The sides on which a tile has a neighbor.
    #[inline]
    pub fn open(&self, tile: usize) -> Arms {
        Arms(!self.blocked[tile] & 15)
    }

    pub fn add_wall(&mut self, tile: usize, side: Side) {
        let other = self.next(tile, side);
        self.blocked[tile] |= 1 << side;
        self.blocked[other] |= 1 << opposite(side);
    }
}

/// A valid garden.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The draft, without its tiles.
    pub(super) options: Draft,
    pub(super) tiles: Grid<Tile>,
    pub(super) links: Links,
}

/// How each tile stands, and whether it is locked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State(Vec<u8>);

/// In a state's byte, the low two bits are the turns since the start, below the tile's period.
const LOCK: u8 = 4;

impl State {
    pub(super) fn is_locked(&self, tile: usize) -> bool {
        self.0[tile] & LOCK != 0
    }

    /// The tiles that are turned or locked otherwise in `other`.
    pub(super) fn differences(&self, other: &Self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&tile| self.0[tile] != other.0[tile])
    }
}

/// A turn or a lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[serde(expecting = "a command with a `type`")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Command {
    /// Turns a tile by 1 to 3 quarter turns clockwise.
    Rotate { at: Cell, turns: u8 },
    /// Locks or unlocks a tile.
    Lock { at: Cell },
}

/// What a command did. Light can change anywhere, so boards read that from the state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Event {
    /// The tile turned, and now has these arms.
    #[non_exhaustive]
    Rotated { at: Cell, turns: u8, arms: Arms },
    /// The tile was locked or unlocked.
    #[non_exhaustive]
    Locked { at: Cell, locked: bool },
}

impl Puzzle {
    pub(super) fn new(mut draft: Draft) -> Result<Self, Flaw> {
        let tiles = Grid::from_rows(std::mem::take(&mut draft.tiles), LONGEST_SIDE)?;
        if let Some((cell, problem)) =
            tiles.iter().find_map(|(cell, tile)| Some((cell, tile.problem()?)))
        {
            return Err(Flaw::new(problem).in_cell(cell));
        }
        if tiles.values().iter().all(|tile| tile.lantern().is_none()) {
            return Err(Flaw::new("a garden needs a lantern; in a grid, put @ after a tile"));
        }
        Ok(Self::unchecked(draft, tiles))
    }

    /// A garden of these tiles, with the options of `draft`.
    pub(super) fn unchecked(draft: Draft, mut tiles: Grid<Tile>) -> Self {
        let bare = Links::new(tiles.width(), tiles.height(), draft.wrap);
        let mut links = bare.clone();
        for index in 0..tiles.area() {
            // One garden has one form: no walls on a closed border, and no flower that says the default.
            let tile = &mut tiles[index];
            tile.device.take_if(|device| *device == Device::Flower { color: Color::Yellow });
            for (wall, side) in [(&mut tile.wall_right, 0), (&mut tile.wall_below, 3)] {
                *wall &= bare.open(index).has(side);
                if *wall {
                    links.add_wall(index, side);
                }
            }
        }
        Self { options: draft, tiles, links }
    }

    pub(super) fn draft(&self) -> Draft {
        Draft { tiles: self.tiles.to_rows(), ..self.options.clone() }
    }

    pub(super) fn start(&self) -> State {
        State(self.tiles.values().iter().map(|tile| if tile.locked { LOCK } else { 0 }).collect())
    }

    /// The tiles as they stand in `state`.
    pub(super) fn tiles_in(&self, state: &State) -> Vec<Tile> {
        let mut tiles = self.tiles.values().to_vec();
        for (tile, &byte) in tiles.iter_mut().zip(&state.0) {
            tile.turn(byte & 3);
            tile.locked = byte & LOCK != 0;
        }
        tiles
    }

    /// Inlined, a replay that ignores the events need not build them.
    #[inline(always)]
    pub(super) fn apply(&self, state: &mut State, command: Command) -> Result<Vec<Event>, Reason> {
        self.play(state, command).map(|event| vec![event])
    }

    #[inline(always)]
    fn play(&self, state: &mut State, command: Command) -> Result<Event, Reason> {
        let (Command::Rotate { at, .. } | Command::Lock { at }) = command;
        let index = self.tiles.locate(at)?;
        let event = match command {
            Command::Lock { .. } => {
                state.0[index] ^= LOCK;
                Event::Locked { at, locked: state.is_locked(index) }
            }
            Command::Rotate { turns: turns @ (0 | 4..), .. } => {
                return Err(phrases::BAD_TURNS.with("turns", turns));
            }
            Command::Rotate { .. } if state.is_locked(index) => {
                return Err(phrases::LOCKED.with("at", at));
            }
            Command::Rotate { turns, .. } => {
                let tile = &self.tiles[index];
                state.0[index] = (state.0[index] + turns) & (tile.period() - 1);
                Event::Rotated { at, turns, arms: tile.arms.turned(state.0[index]) }
            }
        };
        Ok(event)
    }
}
