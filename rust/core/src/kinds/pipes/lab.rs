//! What the level lab should know of a garden.

use super::Pipes;
use super::light::{self, Glow};
use super::rules::{Command, Draft, LONGEST_SIDE, Puzzle};
use super::solve;
use super::tile::{Arms, Color, Device, SIDES, Side, Tile, opposite, side_of};
use crate::basics::{Budget, Cell, Direction, Grid, Rng};
use crate::model::Solution;
use crate::model::lab::{Duty, LabGuide, Layout, Mechanic, Symmetry, Thing};

/// A new link is looked for in so many places.
const DRAWS: usize = 30;

pub(super) struct Guide;

impl LabGuide<Pipes> for Guide {
    fn layout(&self, draft: &Draft) -> Option<Layout> {
        let things = |tile: &Tile| {
            let piece = match tile.device {
                Some(Device::Lantern { .. }) => "lantern",
                Some(Device::Crystal { .. }) => "crystal",
                Some(Device::Prism { .. }) => "prism",
                Some(Device::Flower { .. }) | None => "pipe",
            };
            let values = [tile.arms.0, tile.inlet().unwrap_or(0) as u8, tile.wish()].map(u32::from);
            let extras = [
                ("lock", tile.locked),
                ("wall_below", tile.wall_below),
                ("wall_right", tile.wall_right),
            ];
            let extras = extras.into_iter().filter(|&(_, is_there)| is_there);
            extras
                .map(|(name, _)| Thing::new(name, &[]))
                .chain([Thing::new(piece, &values)])
                .collect()
        };
        Some(Grid::from_rows(draft.tiles.clone(), LONGEST_SIDE).ok()?.map(things))
    }

    /// A tile that is moved or swapped breaks the tree, so only [`change`](Self::change) varies a garden.
    fn redraw(&self, _: Draft, _: &Layout) -> Option<Draft> {
        None
    }

    fn turned(&self, mut draft: Draft, symmetry: Symmetry) -> Option<Draft> {
        let tiles = Grid::from_rows(std::mem::take(&mut draft.tiles), LONGEST_SIDE).ok()?;
        let mut turned = symmetry.grid(&tiles).map(|tile| turned_tile(tile, symmetry));
        let (width, height) = (turned.width() as i32, turned.height() as i32);
        for (cell, tile) in tiles.iter() {
            for (is_wall, side) in
                [(tile.wall_right, Direction::Right), (tile.wall_below, Direction::Down)]
            {
                // A wall belongs to the tile on its left, or above it.
                let (at, side) = (symmetry.cell(cell, &tiles), symmetry.direction(side));
                let Cell { x, y } = if matches!(side, Direction::Left | Direction::Up) {
                    at.step(side)
                } else {
                    at
                };
                let owner = &mut turned[Cell::new(x.rem_euclid(width), y.rem_euclid(height))];
                match side {
                    Direction::Left | Direction::Right => owner.wall_right |= is_wall,
                    Direction::Up | Direction::Down => owner.wall_below |= is_wall,
                }
            }
        }
        Some(Draft { tiles: turned.to_rows(), ..draft })
    }

    /// Colors are named in the order that they come, but for white where a prism needs it.
    fn plain_form(&self, puzzle: &Puzzle) -> String {
        let tiles = puzzle.tiles.values();
        let has_prism = tiles.iter().any(|tile| matches!(tile.device, Some(Device::Prism { .. })));
        let mut names = Vec::from_iter(has_prism.then_some(Color::White));
        let mut form = format!("{} {}", puzzle.tiles.width(), puzzle.options.wrap);
        for tile in tiles {
            let flags = [tile.lantern().is_some(), tile.wall_right, tile.wall_below, tile.locked];
            let flags = flags.into_iter().fold(0, |all, flag| 2 * all + u8::from(flag));
            form += &format!(" {:x}{flags:x}{}", tile.arms.0, tile.inlet().unwrap_or(4));
            let on_arms = tile.arms.sides().filter_map(|side| tile.color_on(side));
            for color in tile.lantern().or(tile.flower()).into_iter().chain(on_arms) {
                names.extend((!names.contains(&color)).then_some(color));
                form += &names.iter().take_while(|&&name| name != color).count().to_string();
            }
        }
        form
    }

    fn mechanics(&self, puzzle: &Puzzle) -> Vec<Mechanic> {
        let tiles = puzzle.tiles.values();
        let lanterns = Vec::from_iter(tiles.iter().filter_map(Tile::lantern));
        let mut mechanics = Mechanic::passive(&[
            ("lanterns", lanterns.len() > 1),
            ("colors", lanterns.iter().any(|&color| color != lanterns[0])),
            ("wall", tiles.iter().any(|tile| tile.wall_right || tile.wall_below)),
            ("wrap", puzzle.options.wrap),
            ("locked_tile", tiles.iter().any(|tile| tile.locked)),
        ]);
        // A win lights every tile, and light enters these only as they ask.
        for (cell, tile) in puzzle.tiles.iter() {
            let name = match tile.device {
                Some(Device::Crystal { .. }) => "crystal",
                Some(Device::Prism { .. }) => "prism",
                _ => continue,
            };
            mechanics.push(Mechanic::at(name, &format!("the {name}"), Duty::Inevitable, cell));
        }
        mechanics
    }

    /// Any turn can be taken back.
    fn can_be_lost(&self, _: &Puzzle) -> bool {
        false
    }

    fn other_win(
        &self,
        puzzle: &Puzzle,
        first: &[Command],
        budget: &mut Budget,
    ) -> Solution<Command> {
        Solution::other_than(first, solve::two_wins(puzzle, budget))
    }

    /// Hangs a branch of the solved garden on another tile, and scrambles the tiles that this changes.
    fn change(
        &self,
        puzzle: &Puzzle,
        solution: &[Command],
        is_free: &dyn Fn(Cell) -> bool,
        rng: &mut Rng,
    ) -> Option<Draft> {
        let mut state = puzzle.start();
        solution
            .iter()
            .try_for_each(|&command| puzzle.apply(&mut state, command).map(drop))
            .ok()?;
        let mut solved = puzzle.tiles_in(&state);
        let glows = light::spread(&puzzle.links, &solved);
        let can_change = |tile: usize| {
            let here = &puzzle.tiles[tile];
            is_free(puzzle.tiles.cell(tile)) && here.inlet().is_none() && !here.locked
        };
        let draw = |_| {
            Graft::draw(puzzle, &glows, rng).filter(|it| it.tiles().into_iter().all(can_change))
        };
        let graft = (0..DRAWS).find_map(draw)?;
        solved[graft.branch].arms.0 ^= 1 << graft.old_side | 1 << graft.new_side;
        solved[graft.old_parent].arms.0 ^= 1 << opposite(graft.old_side);
        solved[graft.new_parent].arms.0 ^= 1 << opposite(graft.new_side);

        let mut tiles = puzzle.tiles.clone();
        for index in graft.tiles() {
            let mut tile = solved[index];
            if tile.lantern().is_none() {
                let color = glows[index]?.color;
                tile.device = (tile.arms.count() == 1).then_some(Device::Flower { color });
            }
            tiles[index] = tile.turned(rng.below(4) as u8);
        }
        Some(Draft { tiles: tiles.to_rows(), ..puzzle.options.clone() })
    }

    fn stripped(&self, puzzle: &Puzzle, at: Cell) -> Vec<Draft> {
        let tile = puzzle.tiles[at];
        let plainer = [Tile { wall_right: false, ..tile }, Tile { wall_below: false, ..tile }];
        let with = |plainer: Tile| {
            let mut draft = puzzle.draft();
            draft.tiles[at.y as usize][at.x as usize] = plainer;
            draft
        };
        plainer.into_iter().filter(|&plainer| plainer != tile).map(with).collect()
    }
}

/// The tile without its walls, which lie between tiles.
fn turned_tile(tile: &Tile, symmetry: Symmetry) -> Tile {
    let sides = tile.arms.sides().map(|side| 1 << side_of(symmetry.direction(SIDES[side])));
    let mut tile = Tile { arms: Arms(sides.sum()), wall_right: false, wall_below: false, ..*tile };
    if let Some(Device::Crystal { inlet, .. } | Device::Prism { inlet, .. }) = &mut tile.device {
        *inlet = symmetry.direction(*inlet);
    }
    if let (Some(Device::Prism { outputs, .. }), true) = (&mut tile.device, symmetry.mirrors()) {
        outputs.reverse();
    }
    tile
}

/// A tile, with all beyond it, that takes its light from another neighbor than before.
struct Graft {
    branch: usize,
    old_side: Side,
    new_side: Side,
    old_parent: usize,
    new_parent: usize,
}

impl Graft {
    fn draw(puzzle: &Puzzle, glows: &[Option<Glow>], rng: &mut Rng) -> Option<Self> {
        let links = &puzzle.links;
        let (branch, new_side) = (rng.index(glows.len()), rng.index(4));
        let source = |tile: usize| glows[tile]?.source.map(usize::from);
        let parent = |&tile: &usize| Some(links.next(tile, source(tile)?));
        let old_side =
            source(branch).filter(|&old| old != new_side && links.open(branch).has(new_side))?;
        let new_parent = links.next(branch, new_side);
        let makes_loop = std::iter::successors(Some(new_parent), parent).any(|tile| tile == branch);
        let graft = Self { branch, old_side, new_side, old_parent: parent(&branch)?, new_parent };
        (!makes_loop && glows[new_parent]?.color == glows[branch]?.color).then_some(graft)
    }

    fn tiles(&self) -> [usize; 3] {
        [self.branch, self.old_parent, self.new_parent]
    }
}
