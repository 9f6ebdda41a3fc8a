//! Colors a finished forest: its lanterns, prisms, crystals and flowers.

use super::forest::Forest;
use crate::basics::{Direction, Rng};
use crate::kinds::pipes::tile::{Color, Device, SIDES, opposite};

/// What lies beyond each tile, itself included.
struct Beyond {
    order: Vec<usize>,
    tiles: Vec<u32>,
    flowers: Vec<u32>,
}

impl Beyond {
    fn new(forest: &Forest) -> Self {
        let flowers = forest.tiles.iter().map(|tile| tile.flower().is_some().into()).collect();
        let mut beyond =
            Self { order: forest.top_down(), tiles: vec![1; forest.tiles.len()], flowers };
        for &tile in beyond.order.iter().rev() {
            if let Some(parent) = forest.parent(tile) {
                beyond.tiles[parent] += beyond.tiles[tile];
                beyond.flowers[parent] += beyond.flowers[tile];
            }
        }
        beyond
    }
}

/// Gives the name of the setting that found no room, if one did not.
pub fn decorate(
    forest: &mut Forest,
    crystals: u32,
    prisms: u32,
    rng: &mut Rng,
) -> Result<(), &'static str> {
    let beyond = Beyond::new(forest);
    let fair_share = (forest.tiles.len() / forest.lanterns.len()) as u32;
    if forest.lanterns.iter().any(|&lantern| beyond.tiles[lantern] < 2.max(fair_share / 2)) {
        return Err("lanterns");
    }
    for (index, &lantern) in forest.lanterns.iter().enumerate() {
        let color = if index == 0 && prisms > 0 { Color::White } else { Color::ALL[index] };
        forest.tiles[lantern].device = Some(Device::Lantern { color });
    }

    // Nothing goes before a prism, which needs white, or beyond it, where each color has its third.
    let mut is_reserved = vec![false; forest.tiles.len()];
    for _ in 0..prisms {
        let light = light_into(forest, &beyond);
        let splits_fairly = |tile: usize| {
            let outlets =
                forest.tiles[tile].arms.sides().filter(|&side| forest.inlet(tile) != Some(side));
            outlets
                .map(|side| beyond.flowers[forest.links.next(tile, side)])
                .all(|flowers| 3 * flowers >= beyond.flowers[tile])
        };
        let suits = |tile: usize| {
            forest.tiles[tile].arms.count() == 3
                && light[tile] == Color::White
                && splits_fairly(tile)
        };
        let size = 2 * fair_share / (2 * prisms + 1);
        let (tile, inlet) = place(forest, &beyond, size, |tile| !is_reserved[tile] && suits(tile))
            .ok_or("prisms")?;
        let first = fresh_color(&light, Color::White, rng);
        forest.tiles[tile].device =
            Some(Device::Prism { inlet, outputs: [first, fresh_color(&light, first, rng)] });
        let mut is_beyond = vec![false; forest.tiles.len()];
        for &other in &beyond.order {
            is_beyond[other] =
                other == tile || forest.parent(other).is_some_and(|parent| is_beyond[parent]);
            is_reserved[other] |= is_beyond[other];
        }
        for tile in std::iter::successors(Some(tile), |&tile| forest.parent(tile)) {
            is_reserved[tile] = true;
        }
    }
    for _ in 0..crystals {
        // Two crystals in a row would leave a color that no flower asks for.
        let is_apart = |tile: usize| {
            let same_flowers = |other: &usize| beyond.flowers[*other] == beyond.flowers[tile];
            let child = |&tile: &usize| {
                forest.tiles[tile]
                    .arms
                    .sides()
                    .find(|&side| forest.inlet(tile) != Some(side))
                    .map(|side| forest.links.next(tile, side))
            };
            let above = std::iter::successors(Some(tile), |&tile| forest.parent(tile))
                .take_while(same_flowers);
            let below = std::iter::successors(Some(tile), child).take_while(same_flowers);
            above.chain(below).all(|other| forest.tiles[other].device.is_none())
        };
        let size = rng.range(fair_share / 6..=fair_share / 2);
        let suits = |tile: usize| {
            !is_reserved[tile] && forest.tiles[tile].arms.count() == 2 && is_apart(tile)
        };
        let (tile, inlet) = place(forest, &beyond, size, suits).ok_or("crystals")?;
        let light = light_into(forest, &beyond);
        let output = fresh_color(&light, light[tile], rng);
        forest.tiles[tile].device = Some(Device::Crystal { inlet, input: light[tile], output });
        // A crystal further on now gets the new color, and must still change it.
        recolor_crystals(forest, &beyond);
    }

    let light = light_into(forest, &beyond);
    for (tile, color) in forest.tiles.iter_mut().zip(light) {
        if tile.flower().is_some() && color != Color::Yellow {
            tile.device = Some(Device::Flower { color });
        }
    }
    Ok(())
}

/// The free tile that suits and has nearest to `size` tiles beyond it, with its inlet.
fn place(
    forest: &Forest,
    beyond: &Beyond,
    size: u32,
    suits: impl Fn(usize) -> bool,
) -> Option<(usize, Direction)> {
    let free =
        (0..forest.tiles.len()).filter(|&tile| forest.tiles[tile].device.is_none() && suits(tile));
    let tile = free.min_by_key(|&tile| beyond.tiles[tile].abs_diff(size))?;
    Some((tile, SIDES[forest.inlet(tile)?]))
}

/// The color that enters a tile, given those that enter the tiles before it.
fn entering(forest: &Forest, light: &[Color], tile: usize) -> Color {
    match forest.inlet(tile).zip(forest.parent(tile)) {
        Some((inlet, parent)) => {
            forest.tiles[parent].color_on(opposite(inlet)).unwrap_or(light[parent])
        }
        None => forest.tiles[tile].lantern().unwrap_or_default(),
    }
}

fn light_into(forest: &Forest, beyond: &Beyond) -> Vec<Color> {
    let mut light = vec![Color::Yellow; forest.tiles.len()];
    for &tile in beyond.order.iter() {
        light[tile] = entering(forest, &light, tile);
    }
    light
}

fn recolor_crystals(forest: &mut Forest, beyond: &Beyond) {
    let mut light = vec![Color::Yellow; forest.tiles.len()];
    for &tile in &beyond.order {
        light[tile] = entering(forest, &light, tile);
        if let Some(Device::Crystal { input, output, .. }) = &mut forest.tiles[tile].device {
            if *output == light[tile] {
                *output = Color::ALL[(*output as usize + 1) % 5];
            }
            *input = light[tile];
        }
    }
}

/// A color other than white and `avoid`, and one that the garden lacks if there is any.
fn fresh_color(light: &[Color], avoid: Color, rng: &mut Rng) -> Color {
    let allowed: Vec<Color> =
        Color::ALL.into_iter().filter(|&color| color != avoid && color != Color::White).collect();
    let unused: Vec<Color> =
        allowed.iter().copied().filter(|color| !light.contains(color)).collect();
    rng.pick(if unused.is_empty() { &allowed } else { &unused }).unwrap_or_default()
}
