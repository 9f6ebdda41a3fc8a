//! The 63 ways that five cells can join.

use std::collections::BTreeSet;
use std::sync::LazyLock;

/// Five cells as (row, column) in reading order, counted from the first of them.
pub(super) type Offsets = [(i32, i32); 5];

pub(super) struct Pentomino {
    pub offsets: Offsets,
    /// For each cell, a bit for each of up, right, down and left in which the shape goes on.
    pub links: [u8; 5],
    /// Which of the 12 shapes it is, when turned and mirrored ones count as the same.
    pub family: u8,
}

pub(super) static PENTOMINOES: LazyLock<Vec<Pentomino>> = LazyLock::new(|| {
    let mut shapes = BTreeSet::from([vec![(0, 0)]]);
    for _ in 1..5 {
        let mut grown = BTreeSet::new();
        for shape in &shapes {
            let beside =
                shape.iter().flat_map(|&(y, x)| [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]);
            grown.extend(
                beside
                    .filter(|cell| !shape.contains(cell))
                    .map(|cell| normal(shape.iter().copied().chain([cell]))),
            );
        }
        shapes = grown;
    }
    let least_image = |shape: &Vec<(i32, i32)>| {
        let image = |way: i32| {
            let flip = |value: i32, bit: i32| if way & bit == 0 { value } else { -value };
            normal(
                shape
                    .iter()
                    .map(|&(y, x)| if way & 4 == 0 { (y, x) } else { (x, y) })
                    .map(|(y, x)| (flip(y, 1), flip(x, 2))),
            )
        };
        (0..8).map(image).min()
    };
    let families: BTreeSet<_> = shapes.iter().map(least_image).collect();
    let pentomino = |shape: &Vec<(i32, i32)>| Pentomino {
        offsets: std::array::from_fn(|i| shape[i]),
        links: std::array::from_fn(|i| {
            let (y, x) = shape[i];
            let beside = [(y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)];
            (0..4).map(|side| u8::from(shape.contains(&beside[side])) << side).sum()
        }),
        family: families.range(..least_image(shape)).count() as u8,
    };
    shapes.iter().map(pentomino).collect()
});

fn normal(cells: impl Iterator<Item = (i32, i32)>) -> Vec<(i32, i32)> {
    let mut cells: Vec<_> = cells.collect();
    cells.sort_unstable();
    cells.iter().map(|&(y, x)| (y - cells[0].0, x - cells[0].1)).collect()
}
