//! The shapes that a board is cut to.

use super::paint::{Canvas, Symmetry};
use crate::basics::Rng;
use crate::kinds::flood::blobs::HOLE;
use crate::kinds::flood::rules::{Mode, Puzzle};

/// Whether a place is on the board. Its x and y go from -100 at the top left to 100 at the bottom right.
type Silhouette = fn(i32, i32) -> bool;

fn is_within(x: i32, y: i32, radius: i32) -> bool {
    x * x + y * y <= radius * radius
}

const OVAL: Silhouette = |x, y| is_within(x, y, 104);
const GEM: Silhouette = |x, y| x.abs() + y.abs() <= 132;
const CROSS: Silhouette = |x, y| x.abs() < 60 || y.abs() < 60;
const FRAME: Silhouette = |x, y| x.abs() > 28 || y.abs() > 34;
const RING: Silhouette = |x, y| is_within(x, y, 112) && !is_within(x, y, 30);
const HOURGLASS: Silhouette = |x, y| x.abs() <= 52 + y.abs() * 2 / 3;
const BUTTERFLY: Silhouette = |x, y| y.abs() <= 46 + x.abs() * 3 / 4;
const ARCH: Silhouette = |x, y| if y < 0 { OVAL(x, y) } else { y < 45 || x.abs() > 28 };
const HOUSE: Silhouette = |x, y| x.abs() <= 120 + y * 11 / 10;
const SHIELD: Silhouette = |x, y| y < 0 || is_within(x.abs() + 25, y, 112);
const HEART: Silhouette = |x, y| match y < -35 {
    true => is_within(x.abs() - 52, y + 42, 58),
    false => x.abs() + y * 9 / 10 <= 102,
};
const CUP: Silhouette = |x, y| if y > 0 { OVAL(x, y) } else { y > -45 || x.abs() > 28 };
const LEAF: Silhouette = |x, y| x * y > 0 || is_within(x, y, 100);
const STEPS: Silhouette = |x, y| x * y > 0 || x.abs() < 40 || y.abs() < 50;
const DROP: Silhouette = |x, y| x < 0 && y < 0 || OVAL(x, y);
const FAN: Silhouette = |x, y| is_within(x + 100, y + 100, 208);

const WITH_ALL: &[Silhouette] = &[OVAL, GEM, CROSS, FRAME, RING, HOURGLASS, BUTTERFLY];
const WITH_MIRROR: &[Silhouette] = &[ARCH, HOUSE, SHIELD, HEART, CUP];
const WITH_TURN: &[Silhouette] = &[LEAF, STEPS];
const WITH_NONE: &[Silhouette] = &[DROP, FAN];

/// Cuts a whole board to a silhouette that has its symmetry, unless it is too small for any.
pub fn cut(canvas: &mut Canvas, mode: Mode, rng: &mut Rng) {
    let mut choices = match canvas.symmetry {
        Symmetry::None => [WITH_ALL, WITH_MIRROR, WITH_TURN, WITH_NONE].concat(),
        Symmetry::Mirror => [WITH_ALL, WITH_MIRROR].concat(),
        Symmetry::Turn => [WITH_ALL, WITH_TURN].concat(),
        Symmetry::Both => WITH_ALL.to_vec(),
    };
    rng.shuffle(&mut choices);
    let ((width, height), area) = (canvas.size(), canvas.cells.area());
    let percent = |place, length| (2 * place + 1 - length) * 100 / length;
    for is_on_board in choices {
        let (mut cells, mut holes) = (canvas.cells.clone(), 0);
        for index in 0..area {
            let cell = cells.cell(index);
            if !is_on_board(percent(cell.x, width), percent(cell.y, height)) {
                (cells[index], holes) = (HOLE, holes + 1);
            }
        }
        if (1..=area / 3).contains(&holes) && Puzzle::of_cells(cells.clone(), mode, None).is_ok() {
            canvas.cells = cells;
            return;
        }
    }
}
