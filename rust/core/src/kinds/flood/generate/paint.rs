//! Paints motifs onto a board, with their mirror images.
//!
//! Places are in half cells from the board's center, so that a motif can sit on a cell or between cells.

use crate::basics::{Cell, Grid, Rng};
use crate::kinds::flood::blobs::{HOLE, spread};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symmetry {
    None,
    Mirror,
    Both,
    Turn,
}

impl Symmetry {
    pub const ALL: [Self; 4] = [Self::None, Self::Mirror, Self::Both, Self::Turn];
}

#[derive(Clone, Copy)]
enum Outline {
    Round,
    Diamond,
    /// A rectangle with its corners off.
    Box,
}

#[derive(Clone, Copy)]
enum Motif {
    /// A solid shape, or with a thickness a ring.
    Shape { outline: Outline, center: (i32, i32), radii: (i32, i32), thickness: Option<i32> },
    /// The places where `slope · place` is within `width` above `offset`, once or every `period`.
    Stripes { slope: (i32, i32), offset: i32, width: i32, period: Option<i32> },
}

impl Motif {
    fn covers(self, (x, y): (i32, i32)) -> bool {
        match self {
            Self::Shape { outline, center, radii: (across, down), thickness } => {
                let (x, y) = (i64::from((x - center.0).abs()), i64::from((y - center.1).abs()));
                let is_inside = |shrunk: i32| {
                    let (a, b) = (i64::from(across - shrunk), i64::from(down - shrunk));
                    a > 0
                        && b > 0
                        && match outline {
                            Outline::Round => x * x * b * b + y * y * a * a <= a * a * b * b,
                            Outline::Diamond => x * b + y * a <= a * b,
                            Outline::Box => x < a && y < b && (x + y < a + b - 2 || a.min(b) < 5),
                        }
                };
                is_inside(0) && !thickness.is_some_and(is_inside)
            }
            Self::Stripes { slope, offset, width, period } => {
                let along = slope.0 * x + slope.1 * y - offset;
                (0..width).contains(&period.map_or(along, |period| along.rem_euclid(period)))
            }
        }
    }
}

#[derive(Clone)]
pub struct Canvas {
    pub cells: Grid<u8>,
    pub symmetry: Symmetry,
    /// Motifs like to share a center, which makes rings.
    last_center: (i32, i32),
}

impl Canvas {
    pub fn new(width: usize, height: usize, symmetry: Symmetry) -> Self {
        let last_center = (0, 0);
        Self { cells: Grid::new(width, vec![0; width * height]), symmetry, last_center }
    }

    /// Gives the whole board one color.
    pub fn wash(&mut self, color: u8) {
        self.cells = self.cells.map(|&cell| if cell == HOLE { HOLE } else { color });
    }

    /// Makes one random change to a board that has had `changes` before and is to have `colors`.
    pub fn decorate(&mut self, color: u8, changes: usize, colors: usize, rng: &mut Rng) {
        if changes > colors && rng.chance(400) {
            self.recolor_blob(color, rng);
        } else {
            self.add_motif(color, changes < 2, rng);
        }
    }

    /// Paints a random motif. The first few are large, to part the background.
    fn add_motif(&mut self, color: u8, is_backdrop: bool, rng: &mut Rng) {
        let motif = if rng.chance(if is_backdrop { 500 } else { 150 }) {
            self.stripes(is_backdrop, rng)
        } else {
            self.shape(is_backdrop, rng)
        };
        self.paint(motif, color);
    }

    /// Gives a random blob and its images another color. That changes the puzzle and adds no clutter.
    fn recolor_blob(&mut self, color: u8, rng: &mut Rng) {
        let start = rng.index(self.cells.area());
        let old = self.cells[start];
        let mut is_seen = vec![false; self.cells.area()];
        for index in spread(&self.cells, start, &mut is_seen, |other| other == old) {
            self.dab(self.cells.cell(index), color);
        }
    }

    /// Cuts a window, or rounds the board off.
    pub fn add_holes(&mut self, rng: &mut Rng) {
        let (width, height) = self.size();
        let outline = if rng.chance(500) { Outline::Round } else { Outline::Diamond };
        let motif = match rng.below(3) {
            0 => {
                let radius = between(rng, 4, 4.max(width.min(height) * 2 / 3));
                for center in
                    [(width, height), (-width, height), (width, -height), (-width, -height)]
                {
                    self.paint(
                        Motif::Shape {
                            outline: Outline::Diamond,
                            center,
                            radii: (radius, radius),
                            thickness: None,
                        },
                        HOLE,
                    );
                }
                return;
            }
            1 => Motif::Shape {
                outline,
                center: (0, 0),
                radii: (between(rng, 2, width / 2), between(rng, 2, height / 2)),
                thickness: None,
            },
            _ => Motif::Shape {
                outline: Outline::Box,
                center: self.place(rng),
                radii: (2, 2 * between(rng, 1, 2)),
                thickness: None,
            },
        };
        self.paint(motif, HOLE);
    }

    pub fn size(&self) -> (i32, i32) {
        (self.cells.width() as i32, self.cells.height() as i32)
    }

    /// A corner between cells, often on an axis or an edge.
    fn place(&self, rng: &mut Rng) -> (i32, i32) {
        let mut along = |length: i32| match rng.below(6) {
            0 | 1 => 0,
            2 => length * (2 * between(rng, 0, 1) - 1),
            _ => 2 * between(rng, 0, length) - length,
        };
        (along(self.size().0), along(self.size().1))
    }

    fn shape(&mut self, is_large: bool, rng: &mut Rng) -> Motif {
        let side = self.size().0.min(self.size().1);
        if rng.chance(650) {
            self.last_center = self.place(rng);
        }
        let radius = if is_large {
            between(rng, side * 2 / 3, side + 2)
        } else {
            between(rng, 2, 3.max(side * 2 / 3))
        };
        let stretched = radius + 2 * between(rng, 0, 2);
        let radii = [(radius, radius), (radius, radius), (stretched, radius), (radius, stretched)]
            [rng.index(4)];
        let outline =
            [Outline::Round, Outline::Round, Outline::Box, Outline::Diamond][rng.index(4)];
        let thickness = (radius >= 6 && rng.chance(500))
            .then_some(if matches!(outline, Outline::Box) { 2 } else { 4 });
        Motif::Shape { outline, center: self.last_center, radii, thickness }
    }

    fn stripes(&self, is_large: bool, rng: &mut Rng) -> Motif {
        let slope: (i32, i32) = [(0, 1), (0, 1), (1, 0), (1, 1), (1, -1)][rng.index(5)];
        let is_slanted = slope.0 != 0 && slope.1 != 0;
        let width = 2 * (between(rng, 1, 2) + i32::from(is_large) + i32::from(is_slanted));
        let reach = slope.0 * self.size().0 + slope.1.abs() * self.size().1;
        let period = (is_large && rng.chance(600)).then(|| 2 * width + 2 * between(rng, 0, 2));
        Motif::Stripes { slope, offset: between(rng, -reach, reach), width, period }
    }

    fn paint(&mut self, motif: Motif, color: u8) {
        let (width, height) = self.size();
        // Shapes are repeated. Stripes are folded, which makes chevrons.
        let (first, end) = match (motif, self.symmetry) {
            (Motif::Shape { center: (x, y), radii: (across, down), .. }, _) => (
                ((x - across + width - 1) / 2, (y - down + height - 1) / 2),
                ((x + across + width) / 2 + 1, (y + down + height) / 2 + 1),
            ),
            (_, Symmetry::Mirror) => ((width / 2, 0), (width, height)),
            (_, Symmetry::Both) => ((width / 2, height / 2), (width, height)),
            (_, Symmetry::None | Symmetry::Turn) => ((0, 0), (width, height)),
        };
        for y in first.1.max(0)..end.1.min(height) {
            for x in first.0.max(0)..end.0.min(width) {
                if motif.covers((2 * x + 1 - width, 2 * y + 1 - height)) {
                    self.dab(Cell::new(x, y), color);
                }
            }
        }
    }

    /// Colors a cell and its images, but no hole. Holes have the symmetry too.
    #[inline]
    pub fn dab(&mut self, cell: Cell, color: u8) {
        let images = self.images(cell);
        if self.cells[images[0]] != HOLE {
            for image in images {
                self.cells[image] = color;
            }
        }
    }

    /// The indices of a cell and its images, some perhaps repeated.
    #[inline]
    pub fn images(&self, Cell { x, y }: Cell) -> [usize; 4] {
        let (width, last) = (self.cells.width(), self.cells.area() - 1);
        let (x, row) = (x as usize, y as usize * width);
        let (cell, mirrored) = (row + x, row + width - 1 - x);
        match self.symmetry {
            Symmetry::None => [cell; 4],
            Symmetry::Mirror => [cell, mirrored, cell, cell],
            Symmetry::Both => [cell, mirrored, last - cell, last - mirrored],
            Symmetry::Turn => [cell, last - cell, cell, cell],
        }
    }
}

pub fn between(rng: &mut Rng, low: i32, high: i32) -> i32 {
    low + rng.below((high - low + 1).max(1) as u32) as i32
}
