//! Cuts a board into pieces of one style, which are then colored whole.

use super::paint::{Canvas, between};
use crate::basics::grid::breadth_first;
use crate::basics::{Cell, Grid, Rng};
use crate::kinds::flood::blobs::HOLE;

/// For each cell, a number that it shares with the others of its piece.
type Labels = Grid<i32>;

/// About `count` pieces of at least `smallest` cells, with the canvas's symmetry.
pub fn pieces(canvas: &Canvas, count: usize, smallest: usize, rng: &mut Rng) -> Vec<Vec<Cell>> {
    let size = canvas.size();
    let count = count.min(canvas.cells.area() / (smallest + smallest / 2)) as i32;
    let style = [pebbles, pebbles, patchwork, patchwork, waves][rng.index(5)];
    let drawn = style(size, count, rng);
    let mut labels = labelled(size, |cell| {
        let first_image = canvas.images(cell).into_iter().min();
        drawn[first_image.unwrap_or(0)]
    });
    // Holes and the folds of the symmetry leave slivers, which join a neighbor.
    for sliver in areas(canvas, &labels).into_iter().filter(|area| area.len() < smallest) {
        let own = labels[sliver[0]];
        let mut beside = sliver.iter().flat_map(|&index| labels.neighbors(index));
        let other = beside.find(|&index| canvas.cells[index] != HOLE && labels[index] != own);
        drop(beside);
        let label = other.map_or(own, |index| labels[index]);
        for image in sliver.into_iter().flat_map(|index| canvas.images(canvas.cells.cell(index))) {
            labels[image] = label;
        }
    }
    let cells = |area: Vec<usize>| area.into_iter().map(|index| labels.cell(index)).collect();
    areas(canvas, &labels).into_iter().map(cells).collect()
}

/// The connected areas of one label, holes apart.
fn areas(canvas: &Canvas, labels: &Labels) -> Vec<Vec<usize>> {
    let mut is_taken = canvas.cells.map(|&color| color == HOLE);
    let mut areas = Vec::new();
    for first in 0..labels.area() {
        if !std::mem::replace(&mut is_taken[first], true) {
            areas.push(breadth_first(vec![first], |index, area| {
                let alike = labels.neighbors(index).filter(|&other| labels[other] == labels[first]);
                area.extend(alike.filter(|&other| !std::mem::replace(&mut is_taken[other], true)));
            }));
        }
    }
    areas
}

fn labelled((width, height): (i32, i32), label: impl Fn(Cell) -> i32) -> Labels {
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| Cell::new(x, y)));
    Grid::new(width as usize, cells.map(label).collect())
}

/// Each cell goes to the nearest of some points, which keep their distance from each other.
fn pebbles((width, height): (i32, i32), count: i32, rng: &mut Rng) -> Labels {
    const TRIES: usize = 10;
    // Points are in quarter cells, so that few cells are equally near to two.
    let distance = |(x, y): (i32, i32), (other_x, other_y): (i32, i32)| {
        (x - other_x).pow(2) + (y - other_y).pow(2)
    };
    let mut points: Vec<(i32, i32)> = Vec::new();
    for _ in 0..count {
        let tries =
            [0; TRIES].map(|_| (between(rng, 1, 4 * width - 1), between(rng, 1, 4 * height - 1)));
        let room = |&point: &(i32, i32)| points.iter().map(|&other| distance(point, other)).min();
        points.extend(tries.into_iter().max_by_key(room));
    }
    labelled((width, height), |Cell { x, y }| {
        let to_cell = |&point: &i32| distance(points[point as usize], (4 * x + 2, 4 * y + 2));
        (0..count).min_by_key(to_cell).unwrap_or(0)
    })
}

/// The largest rectangle is cut across, again and again.
fn patchwork((width, height): (i32, i32), count: i32, rng: &mut Rng) -> Labels {
    let mut patches = vec![[0..width, 0..height]];
    for _ in 1..count {
        patches.sort_by_key(|[across, down]| across.len() * down.len());
        let Some(mut patch) = patches.pop() else { break };
        let axis = usize::from(patch[1].len() + rng.index(2) > patch[0].len());
        let margin = (patch[axis].len() as i32 + 2) / 3;
        let cut = between(rng, patch[axis].start + margin, patch[axis].end - margin);
        let mut other = patch.clone();
        (patch[axis].end, other[axis].start) = (cut, cut);
        patches.extend([patch, other]);
    }
    labelled((width, height), |Cell { x, y }| {
        let holder =
            patches.iter().position(|[across, down]| across.contains(&x) && down.contains(&y));
        holder.unwrap_or(0) as i32
    })
}

/// Bands that rise and fall together, or lie flat as bricks do, cut into lengths that are staggered.
fn waves((width, height): (i32, i32), count: i32, rng: &mut Rng) -> Labels {
    let area = width * height / count;
    let thickness = (area * 2 / 3).isqrt().max(1);
    let length = (area + thickness / 2) / thickness;
    let is_upright = rng.chance(300);
    let (swell, phase) = (between(rng, 0, 2) * thickness / 2, between(rng, 0, 4 * length));
    labelled((width, height), |Cell { x, y }| {
        let (along, across) = if is_upright { (y + phase, x) } else { (x + phase, y) };
        let from_crest = (along % (2 * length) - length).abs();
        let band = (across + (from_crest * swell + length / 2) / length) / thickness;
        1000 * band + (along + band * length / 2) / length
    })
}
