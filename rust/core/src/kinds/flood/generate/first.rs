//! Version 1 paints motifs with their mirror images, and drops a board whose search takes too much work.

use super::brief::{Brief, Painted};
use super::paint::{Canvas, Symmetry};
use crate::basics::{Budget, Error, Rng};
use crate::kinds::flood::Flood;
use crate::kinds::flood::blobs::HOLE;
use crate::kinds::flood::frozen::{self, cost};
use crate::kinds::flood::rules::Puzzle;
use crate::model::Generated;

const MAX_ATTEMPTS: u32 = 3000;
/// The work for proving the optimum of one board.
const WORK_EACH: u64 = 2_000_000;
/// The motifs tried on one board, for each move that it should take.
const TRIES_PER_MOVE: u32 = 100;

pub fn search(
    mut brief: Brief,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Generated<Flood>, Error> {
    let blank = blank_canvas(&brief, rng);
    let mut attempts = 0;
    while attempts < MAX_ATTEMPTS && budget.spend(1).is_ok() {
        attempts += 1;
        if let Some(board) = paint_board(&mut brief, &blank, rng, budget) {
            return brief.deliver(board, attempts);
        }
    }
    Err(brief.refusal())
}

fn blank_canvas(brief: &Brief, rng: &mut Rng) -> Canvas {
    let Brief { width, height, holes, mode, .. } = *brief;
    let symmetry = brief.symmetry.unwrap_or_else(|| {
        // A half turn is hard to see on a busy board.
        let choices = if brief.slack < 2 { 3 } else { 2 };
        [Symmetry::Mirror, Symmetry::Both, Symmetry::Turn][rng.index(choices)]
    });
    let whole = Canvas::new(width, height, symmetry);
    let tries = if holes > 0 && rng.chance(holes) { 20 } else { 0 };
    let mut with_holes = (0..tries).map(|_| {
        let mut canvas = whole.clone();
        canvas.add_holes(rng);
        canvas
    });
    let is_playable = |canvas: &Canvas| {
        let holes = canvas.cells.values().iter().filter(|&&cell| cell == HOLE).count();
        (1..=width * height / 5).contains(&holes)
            && Puzzle::of_cells(canvas.cells.clone(), mode, None).is_ok()
    };
    with_holes.find(is_playable).unwrap_or(whole)
}

fn paint_board(
    brief: &mut Brief,
    blank: &Canvas,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<Painted> {
    let mut canvas = blank.clone();
    canvas.wash(rng.index(brief.colors) as u8);
    let (mut slack_so_far, mut depth_so_far) = (0, 0);
    let mut motifs = 0;
    for _ in 0..TRIES_PER_MOVE * brief.optimum {
        budget.spend(cost::motif(canvas.cells.area())).ok()?;
        let color = brief.draw_color(&canvas.cells, rng);
        let mut next = canvas.clone();
        next.decorate(color, motifs, brief.colors, rng);
        if next.cells == canvas.cells {
            continue;
        }
        let Some(blobs) = brief.tidy_blobs(&next.cells) else { continue };
        // Slack rises in rare jumps, so a finer measure has to rise too. The closer a board
        // is to the next jump, the fewer of its first moves win.
        let depth = frozen::depth(&blobs, brief.mode);
        if depth < depth_so_far {
            continue;
        }
        let limit = brief.limit_for(&blobs);
        let fewest = (blobs.colors() - 1 + slack_so_far) as u32;
        let found = budget.share(WORK_EACH, |share| {
            frozen::expected_within(&blobs, brief.mode, fewest.min(limit)..=limit, share)
        });
        let Ok(Some(fills)) = found else { continue };
        let slack_now = fills.len() + 1 - blobs.colors();
        if slack_now < slack_so_far {
            continue;
        }
        (canvas, motifs, slack_so_far, depth_so_far) = (next, motifs + 1, slack_now, depth);
        if brief.is_met(&canvas, &blobs, fills.len(), budget) {
            return Some(Painted { cells: canvas.cells, blobs, fills });
        }
    }
    None
}
