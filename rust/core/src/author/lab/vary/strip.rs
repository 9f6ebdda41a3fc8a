//! Takes away all that the solution can do without.

use super::judge::{Judge, Specimen};
use super::sift::Sieve;
use crate::author::lab::cast::without;
use crate::author::lab::play::wins;
use crate::basics::{Budget, Cell, Direction, Rng};
use crate::model::Level;
use crate::model::lab::{Layout, Part};

/// Adds up to `wanted` levels to the sieve. The order of the cells differs with `rng`, and so may the result.
pub(super) fn run(
    judge: &Judge<'_>,
    sieve: &mut Sieve<'_>,
    wanted: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) {
    let mut stages: Vec<Specimen> = Vec::new();
    let mut cells = judge.frame.free.clone();
    rng.shuffle(&mut cells);
    // Pieces go first, so that the floor under them can follow.
    for ways in [fewer_pieces, less_floor] {
        let mut done = usize::MAX;
        while std::mem::replace(&mut done, stages.len()) != stages.len() {
            for &cell in &cells {
                let last = stages.last().unwrap_or(&judge.example);
                let keeps_solution = |level: Level| {
                    let commands = judge.example.solution.commands();
                    budget.spend((last.layout.area() + commands.len()) as u64).ok()?;
                    let next = wins(&level, commands)
                        .then(|| judge.try_level(last, level, f64::MIN, budget))??;
                    (next.moves == judge.example.moves).then_some(next)
                };
                let next = ways(judge, last, cell).into_iter().find_map(keeps_solution);
                stages.extend(next);
            }
        }
    }
    stages.retain(|stage| judge.is_in_bounds(stage));
    for (stripped, stage) in stages.iter_mut().enumerate() {
        stage.score = stripped as f64;
    }
    // A room that is cut down to its solution may be trivial, so ever earlier stages stand by.
    let (mut plainest_first, mut skip) = (Vec::new(), 0);
    while let Some(stage) = stages.pop() {
        plainest_first.push(stage);
        stages.truncate(stages.len().saturating_sub(skip).max(stages.len().min(1)));
        skip += usize::from(plainest_first.len() >= wanted) * (1 + skip / 2);
    }
    sieve.take(plainest_first, wanted, None, budget);
}

fn fewer_pieces(judge: &Judge<'_>, last: &Specimen, cell: Cell) -> Vec<Level> {
    let pieces = last.layout[cell].iter().filter(|it| judge.frame.cast.part(it).is_piece());
    let mut layouts: Vec<Layout> =
        pieces.clone().map(|it| without(&last.layout, cell, it)).collect();
    if layouts.len() > 1 {
        // A box that starts on its goal goes with it.
        layouts.push(pieces.fold(last.layout.clone(), |rest, it| without(&rest, cell, it)));
    }
    let subject = &last.level.start().0;
    layouts
        .iter()
        .filter_map(|layout| subject.redraw(layout))
        .chain(subject.stripped(cell))
        .collect()
}

/// Only floor beside a wall is filled, so the room shrinks and gets no pillars.
fn less_floor(judge: &Judge<'_>, last: &Specimen, cell: Cell) -> Vec<Level> {
    let cast = &judge.frame.cast;
    let is_wall = |side| last.layout.get(cell.step(side)).is_none_or(|it| cast.is_wall(it));
    let is_floor = !cast.holds(&last.layout[cell], |part| part != Part::Scenery);
    let Some(wall) = judge
        .frame
        .stage
        .wall
        .as_ref()
        .filter(|_| is_floor && Direction::ALL.into_iter().any(is_wall))
    else {
        return Vec::new();
    };
    let mut layout = last.layout.clone();
    layout[cell].clone_from(wall);
    judge.frame.fill_pockets(&mut layout);
    Vec::from_iter(last.level.start().0.redraw(&layout))
}
