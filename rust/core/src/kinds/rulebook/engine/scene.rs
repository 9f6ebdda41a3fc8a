//! A position in a form that belongs to no one program.

use crate::basics::bits::ones;
use crate::basics::{Cell, Direction};
use crate::kinds::rulebook::compile::Map;
use crate::kinds::rulebook::game::{Game, Intent, Layer, ObjectId};

/// An object's id, or past those, one intent of one layer.
pub(super) type PlaneId = usize;

pub(super) fn intent_plane(game: &Game, layer: Layer, intent: Intent) -> PlaneId {
    game.objects.len() + layer * Intent::ALL.len() + intent as usize
}

pub(super) fn plane_count(game: &Game) -> usize {
    intent_plane(game, game.layers.len(), Intent::ALL[0])
}

pub(super) fn layer_of_plane(game: &Game, plane: PlaneId) -> Layer {
    match plane.checked_sub(game.objects.len()) {
        Some(past_objects) => past_objects / Intent::ALL.len(),
        None => game.layer_of(plane),
    }
}

/// Whether two planes are objects of one layer, or intents of one layer. A cell is in at most one of those.
pub(super) fn share_a_slot(game: &Game, first: PlaneId, second: PlaneId) -> bool {
    let is_object = |plane| plane < game.objects.len();
    is_object(first) == is_object(second)
        && layer_of_plane(game, first) == layer_of_plane(game, second)
}

/// A map's size. Its cells are numbered column by column, the order in which the language scans them.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub width: usize,
    pub height: usize,
    /// The words of one plane.
    pub words: usize,
}

impl Shape {
    pub fn cells(self) -> usize {
        self.width * self.height
    }

    /// The words of a plane, in code that is compiled for `N` of them, or for any number if `N` is 0.
    #[inline(always)]
    pub fn words_as<const N: usize>(self) -> usize {
        if N == 0 { self.words } else { N }
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell::new((index / self.height) as i32, (index % self.height) as i32)
    }

    pub fn index(self, cell: Cell) -> Option<usize> {
        let (x, y) = (usize::try_from(cell.x).ok()?, usize::try_from(cell.y).ok()?);
        (x < self.width && y < self.height).then(|| x * self.height + y)
    }

    /// What a step in `direction` adds to a cell's number.
    pub fn stride(self, direction: Direction) -> isize {
        match direction {
            Direction::Up => -1,
            Direction::Down => 1,
            Direction::Left => -(self.height as isize),
            Direction::Right => self.height as isize,
        }
    }

    /// The cells that lie beyond this one in `direction`.
    pub fn room(self, index: usize, direction: Direction) -> usize {
        match direction {
            Direction::Up => index % self.height,
            Direction::Down => self.height - 1 - index % self.height,
            Direction::Left => index / self.height,
            Direction::Right => self.width - 1 - index / self.height,
        }
    }

    /// The plane of the cells that pass a test.
    pub fn plane(self, passes: impl Fn(usize) -> bool) -> Vec<u64> {
        let mut plane = vec![0; self.words];
        for index in (0..self.cells()).filter(|&index| passes(index)) {
            plane[index / 64] |= 1 << (index % 64);
        }
        plane
    }
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub shape: Shape,
    /// Every plane. One with no cell in it has no words.
    pub(super) planes: Vec<Vec<u64>>,
}

impl Scene {
    pub fn of_map(game: &Game, map: &Map) -> Self {
        let (width, height) = (map.width, map.height());
        let shape = Shape { width, height, words: (width * height).div_ceil(64) };
        let mut planes = vec![Vec::new(); plane_count(game)];
        for (index, objects) in map.cells(game).enumerate() {
            for object in objects {
                planes[object].resize(shape.words, 0);
                planes[object][index / 64] |= 1 << (index % 64);
            }
        }
        Self { shape, planes }
    }

    /// The numbers of the cells that hold an object.
    pub fn cells_of(&self, object: ObjectId) -> impl Iterator<Item = usize> {
        cells_in(&self.planes[object])
    }

    pub fn holds(&self, object: ObjectId, index: usize) -> bool {
        self.planes[object].get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    /// The numbers of the cells whose objects are not those of `other`.
    pub fn cells_unlike(&self, other: &Self, game: &Game) -> Vec<usize> {
        let mut unlike = vec![0; self.shape.words];
        for (ours, theirs) in self.planes.iter().zip(&other.planes).take(game.objects.len()) {
            for (at, word) in unlike.iter_mut().enumerate() {
                *word |= ours.get(at).unwrap_or(&0) ^ theirs.get(at).unwrap_or(&0);
            }
        }
        cells_in(&unlike).collect()
    }

    /// The objects of each cell, lowest layer first, row by row.
    pub fn rows(&self, game: &Game) -> Vec<Vec<Vec<ObjectId>>> {
        let Shape { width, height, .. } = self.shape;
        let mut rows = vec![vec![Vec::new(); width]; height];
        for object in 0..game.objects.len() {
            for index in self.cells_of(object) {
                rows[index % height][index / height].push(object);
            }
        }
        rows
    }
}

pub(super) fn cells_in(plane: &[u64]) -> impl Iterator<Item = usize> {
    plane.iter().enumerate().flat_map(|(word, &bits)| ones(bits).map(move |bit| word * 64 + bit))
}
