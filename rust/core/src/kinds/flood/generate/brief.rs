//! What the settings ask of a board, and the tests of whether one meets that. Every version relies on these.

use super::paint::{Canvas, Symmetry};
use crate::basics::{Budget, Error, Grid, Rng};
use crate::kinds::flood::Flood;
use crate::kinds::flood::blobs::{Blobs, HOLE};
use crate::kinds::flood::frozen::{self, Fills};
use crate::kinds::flood::rules::{Mode, Puzzle};
use crate::model::{Generated, Settings};

/// A board that meets the brief, with a shortest solution.
pub struct Painted {
    pub cells: Grid<u8>,
    pub blobs: Blobs,
    pub fills: Fills,
}

/// The tests that a board must pass, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Obstacle {
    Colors,
    Slack,
    Greedy,
    Share,
}

#[derive(Clone)]
pub struct Brief {
    pub width: usize,
    pub height: usize,
    pub colors: usize,
    pub slack: usize,
    pub optimum: u32,
    pub mode: Mode,
    /// None for `any`.
    pub symmetry: Option<Symmetry>,
    /// In thousandths.
    pub holes: u32,
    pub several_spots: bool,
    grace: u32,
    beats_greedy: bool,
    max_winning_share: u32,
    /// The furthest test that any board has reached.
    obstacle: Obstacle,
    /// The first moves that won on the last board, as cells and colors. They are likely to win again.
    winners: Vec<(usize, u8)>,
}

impl Brief {
    /// Refuses settings that no board can meet.
    pub fn new(settings: &Settings) -> Result<Self, Error> {
        let [width, height, colors, slack, mode, symmetry] =
            ["width", "height", "colors", "slack", "mode", "symmetry"]
                .map(|name| settings.number(name) as usize);
        let brief = Self {
            width,
            height,
            colors,
            slack,
            optimum: (colors - 1 + slack) as u32,
            mode: [Mode::Free, Mode::Corner][mode],
            symmetry: symmetry.checked_sub(1).map(|chosen| Symmetry::ALL[chosen]),
            holes: settings.number("holes"),
            several_spots: settings.version() > 1 && settings.is_on("several_spots"),
            grace: settings.number("grace"),
            beats_greedy: settings.is_on("beats_greedy"),
            max_winning_share: settings.number("max_winning_share"),
            obstacle: Obstacle::Colors,
            winners: Vec::new(),
        };
        brief.check_possible().map(|()| brief)
    }

    fn check_possible(&self) -> Result<(), Error> {
        let Self { width, height, colors, slack, mode, .. } = *self;
        // A cell and its images have one color.
        let mirrored = width.div_ceil(2) * height;
        let most_colors = match self.symmetry {
            Some(Symmetry::None) => width * height,
            Some(Symmetry::Mirror) | None => mirrored,
            Some(Symmetry::Both) => width.div_ceil(2) * height.div_ceil(2),
            Some(Symmetry::Turn) => (width * height).div_ceil(2),
        };
        if colors > most_colors {
            let problem = format!(
                "a {width}x{height} board of this symmetry holds at most {most_colors} colors"
            );
            return Err(Error::setting("colors", problem));
        }
        // Each move can join two blobs.
        if colors + slack > width * height {
            let problem = format!("no {width}x{height} board takes {} moves", colors - 1 + slack);
            return Err(Error::setting("slack", problem));
        }
        let corner_moves = colors - 1;
        if mode == Mode::Corner && corner_moves * (self.max_winning_share as usize) < 1000 {
            let problem =
                format!("the corner has at most {corner_moves} first moves, and one must win");
            return Err(Error::setting("max_winning_share", problem));
        }
        Ok(())
    }

    /// The rarer of two colors, so that all get a fair share.
    pub fn draw_color(&self, cells: &Grid<u8>, rng: &mut Rng) -> u8 {
        let [one, other] = [0; 2].map(|_| rng.index(self.colors) as u8);
        std::cmp::min_by_key(one, other, |&color| area_of(color, cells))
    }

    /// The fewest cells in a blob. More slack takes more blobs, and so smaller ones.
    pub fn smallest_blob(&self) -> usize {
        (self.width * self.height / (10 * self.slack.max(3))).clamp(1, 4)
    }

    /// The blobs of a board with no specks, on which it is clear what touches.
    pub fn tidy_blobs(&self, cells: &Grid<u8>) -> Option<Blobs> {
        let blobs = (!has_checkered_corner(cells)).then(|| Blobs::of(cells))?;
        blobs.list.iter().all(|blob| blob.area >= self.smallest_blob()).then_some(blobs)
    }

    /// The most moves that an unfinished board may take. Colors that are still to come will each add one.
    pub fn limit_for(&self, blobs: &Blobs) -> u32 {
        self.optimum - (self.colors - blobs.colors()) as u32
    }

    /// Whether a board whose shortest solution takes `moves` is finished.
    pub fn is_met(
        &mut self,
        canvas: &Canvas,
        blobs: &Blobs,
        moves: usize,
        budget: &mut Budget,
    ) -> bool {
        let cells = &canvas.cells;
        let obstacle = if !self.has_fair_shares(cells) {
            Obstacle::Colors
        } else if moves != self.optimum as usize {
            Obstacle::Slack
        } else if self.beats_greedy
            && !frozen::greedy_moves(cells, self.mode, budget)
                .is_ok_and(|moves| moves > self.optimum)
        {
            Obstacle::Greedy
        } else if self.max_winning_share < 1000
            && !self.has_few_winning_moves(canvas, blobs, budget)
        {
            Obstacle::Share
        } else {
            return true;
        };
        self.obstacle = self.obstacle.max(obstacle);
        false
    }

    /// Notes a board that is too easy, so that a refusal can name the slack.
    pub fn pass_over(&mut self, cells: &Grid<u8>) {
        if self.obstacle == Obstacle::Colors && self.has_fair_shares(cells) {
            self.obstacle = Obstacle::Slack;
        }
    }

    pub fn deliver(&self, board: Painted, attempts: u32) -> Result<Generated<Flood>, Error> {
        let Painted { cells, blobs, fills } = board;
        let puzzle = Puzzle::of_cells(cells, self.mode, Some(self.optimum + self.grace))?;
        let solution =
            fills.into_iter().map(|(blob, color)| puzzle.fill(&blobs, blob, color)).collect();
        Ok(Generated { puzzle, solution, optimal: true, attempts })
    }

    /// Names the setting that no board met.
    pub fn refusal(&self) -> Error {
        let Self { colors, slack, .. } = self;
        match self.obstacle {
            Obstacle::Colors => {
                Error::setting("colors", format!("no tidy board with {colors} colors was found"))
            }
            Obstacle::Slack => {
                Error::setting("slack", format!("no tidy board with a slack of {slack} was found"))
            }
            Obstacle::Greedy => Error::setting("beats_greedy", "greedy play won every board"),
            Obstacle::Share => {
                Error::setting("max_winning_share", "no board had so few winning first moves")
            }
        }
    }

    fn has_fair_shares(&self, cells: &Grid<u8>) -> bool {
        (0..self.colors as u8).all(|color| 3 * self.colors * area_of(color, cells) >= cells.area())
    }

    fn has_few_winning_moves(
        &mut self,
        canvas: &Canvas,
        blobs: &Blobs,
        budget: &mut Budget,
    ) -> bool {
        // A blob's images win or lose with it, so the first of them stands for all.
        let first_image = |cell: usize| {
            let images = canvas.images(canvas.cells.cell(cell));
            let images = &images[..if self.mode == Mode::Corner { 1 } else { 4 }];
            images.iter().filter_map(|&image| blobs.of_cell[image]).min().map_or(0, usize::from)
        };
        let likely: Vec<_> =
            self.winners.drain(..).map(|(cell, color)| (first_image(cell), color)).collect();
        let fills = blobs.joining_fills(self.mode == Mode::Corner);
        let mut fills: Vec<_> =
            fills.map(|(blob, color)| (first_image(blobs.list[blob].first_cell), color)).collect();
        fills.sort_by_key(|fill| (!likely.contains(fill), *fill));
        let mut winning = 0;
        for alike in fills.chunk_by(|a, b| a == b) {
            let (blob, color) = alike[0];
            if frozen::wins(&canvas.cells, blobs, (blob, color), self.mode, self.optimum, budget)
                != Ok(false)
            {
                self.winners.push((blobs.list[blob].first_cell, color));
                winning += alike.len();
                if 1000 * winning > fills.len() * self.max_winning_share as usize {
                    return false;
                }
            }
        }
        true
    }
}

fn area_of(color: u8, cells: &Grid<u8>) -> usize {
    cells.values().iter().filter(|&&cell| cell == color).count()
}

/// Whether two cells of a color meet only at a corner, where it would be unclear what touches.
fn has_checkered_corner(cells: &Grid<u8>) -> bool {
    let meet =
        |a: u8, b: u8, sides: [u8; 2]| (a == b) & (a != HOLE) & (a != sides[0]) & (a != sides[1]);
    cells.rows().zip(cells.rows().skip(1)).any(|(upper, lower)| {
        upper.windows(2).zip(lower.windows(2)).fold(false, |any, (up, down)| {
            any | meet(up[0], down[1], [up[1], down[0]]) | meet(up[1], down[0], [up[0], down[1]])
        })
    })
}
