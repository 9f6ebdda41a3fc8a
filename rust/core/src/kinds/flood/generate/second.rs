//! Version 2 cuts the board to a silhouette, and then colors a tiling or paints motifs. It goes on until
//! filling one spot over and over misses the goal.
//!
//! It keeps or drops a board only for what is true of that board. The budget can end the whole search,
//! and never chooses between two puzzles.

use super::brief::{Brief, Painted};
use super::paint::{Canvas, Symmetry};
use super::{silhouette, tiling};
use crate::basics::{Budget, Cell, Error, Exhausted, Rng};
use crate::kinds::flood::frozen::{self, cost};
use crate::kinds::flood::rules::Mode;
use crate::kinds::flood::{Flood, spot};
use crate::model::Generated;

const MAX_ATTEMPTS: u32 = 3000;
/// Some settings allow no board that needs several spots. So after this many attempts, divided by the
/// cells and the moves, any board will do.
const PATIENCE: u32 = 120_000;
const MOST_PATIENT_ATTEMPTS: u32 = 200;
/// A design serves several attempts. Otherwise those that make slack easy would crowd out the rest.
const ATTEMPTS_PER_DESIGN: u32 = 4;
/// The changes tried on one board, for each move that it should take.
const TRIES_PER_MOVE: u32 = 100;
/// How far one change may lower a board's depth, so that it can leave a peak that leads nowhere.
const DEPTH_GIVE: u32 = 2;

pub fn search(
    mut brief: Brief,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Generated<Flood>, Error> {
    // With two colors, one spot always gives a shortest solution.
    brief.several_spots &= brief.mode == Mode::Free && brief.colors > 2;
    let size = (brief.width * brief.height) as u32 * brief.optimum;
    let patient_attempts = (PATIENCE / size).min(MOST_PATIENT_ATTEMPTS);
    let mut design = Design::draw(&brief, rng);
    for attempts in 1..=MAX_ATTEMPTS {
        brief.several_spots &= attempts <= patient_attempts;
        match paint_board(&mut brief, &design, rng, budget) {
            Ok(Some(board)) => return brief.deliver(board, attempts),
            Ok(None) if attempts % ATTEMPTS_PER_DESIGN == 0 => design = Design::draw(&brief, rng),
            Ok(None) => {}
            Err(Exhausted) => break,
        }
    }
    Err(brief.refusal())
}

/// All that gives a board its look, before it has colors.
struct Design {
    blank: Canvas,
    /// The cells of each piece of a tiling. With none, the board is painted with motifs.
    pieces: Vec<Vec<Cell>>,
}

impl Design {
    fn draw(brief: &Brief, rng: &mut Rng) -> Self {
        use Symmetry::{Both, Mirror, Turn};
        // A move away from the center must be made again for each image. So boards with a half turn
        // hardly ever need several spots, while mirrored ones do so on their axis more readily than others.
        let usual: &[Symmetry] = match brief.several_spots {
            true => &[Symmetry::None, Symmetry::None, Mirror],
            false => &[Symmetry::None, Symmetry::None, Mirror, Mirror, Turn, Both],
        };
        let symmetry = brief.symmetry.unwrap_or_else(|| usual[rng.index(usual.len())]);
        let mut blank = Canvas::new(brief.width, brief.height, symmetry);
        if brief.holes > 0 && rng.chance(brief.holes) {
            silhouette::cut(&mut blank, brief.mode, rng);
        }
        // Motifs need their mirror images to look designed.
        let has_motifs = matches!(symmetry, Mirror | Both) && rng.chance(500);
        let fewest = 3 * brief.colors + 5 * brief.slack;
        let count = fewest + rng.index(fewest / 2);
        let pieces = match has_motifs {
            true => Vec::new(),
            false => tiling::pieces(&blank, count, brief.smallest_blob(), rng),
        };
        Self { blank, pieces }
    }

    /// A board with one random change, after so many `changes`.
    fn changed(&self, canvas: &Canvas, changes: usize, brief: &Brief, rng: &mut Rng) -> Canvas {
        let color = brief.draw_color(&canvas.cells, rng);
        let mut next = canvas.clone();
        if self.pieces.is_empty() {
            next.decorate(color, changes, brief.colors, rng);
        } else {
            for &cell in &self.pieces[rng.index(self.pieces.len())] {
                next.dab(cell, color);
            }
        }
        next
    }
}

fn paint_board(
    brief: &mut Brief,
    design: &Design,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Painted>, Exhausted> {
    let mut canvas = design.blank.clone();
    canvas.wash(rng.index(brief.colors) as u8);
    let (mut changes, mut depth_so_far) = (0, 0);
    for _ in 0..TRIES_PER_MOVE * brief.optimum {
        budget.spend(cost::motif(canvas.cells.area()))?;
        let next = design.changed(&canvas, changes, brief, rng);
        if next.cells == canvas.cells {
            continue;
        }
        let Some(blobs) = brief.tidy_blobs(&next.cells) else { continue };
        // The board must grow harder for one spot, while its optimum stays within the limit.
        let depth = frozen::depth(&blobs, brief.mode);
        if depth + DEPTH_GIVE < depth_so_far {
            continue;
        }
        let limit = brief.limit_for(&blobs);
        // The quick search from one spot shows most boards to be unfinished, and within the limit.
        let too_easy = if brief.several_spots { Some(limit) } else { limit.checked_sub(1) };
        let is_unfinished = match too_easy {
            Some(moves) => spot::winning(&blobs, brief.mode, moves, 1, budget)? > 0,
            None => false,
        };
        if is_unfinished {
            brief.pass_over(&next.cells);
        } else {
            let likely = limit.saturating_sub(1)..=limit;
            let Some(fills) = frozen::expected_within(&blobs, brief.mode, likely, budget)? else {
                continue;
            };
            let is_met = brief.is_met(&next, &blobs, fills.len(), budget);
            budget.spend(0)?;
            if is_met {
                return Ok(Some(Painted { cells: next.cells, blobs, fills }));
            }
        }
        (canvas, changes, depth_so_far) = (next, changes + 1, depth);
    }
    Ok(None)
}
