//! What the level lab should know of a market.

use super::Market;
use super::rules::{Animal, Color, Command, Draft, Event, Puzzle, cell_of};
use crate::basics::{Budget, Cell, Rng};
use crate::model::Solution;
use crate::model::lab::{Effect, LabGuide, Layout, Mechanic, Symmetry};

/// Past so many ways to name the colors, some twins are missed.
const MOST_NAMINGS: usize = 720;

pub(super) struct Guide;

impl LabGuide<Market> for Guide {
    /// The grid only shows lists, so nothing can be moved about on it.
    fn redraw(&self, _: Draft, _: &Layout) -> Option<Draft> {
        None
    }

    fn symmetries(&self, _: &Puzzle) -> &'static [Symmetry] {
        &[]
    }

    /// The order of the animals, and of an animal's wishes, means nothing.
    fn plain_form(&self, puzzle: &Puzzle) -> String {
        let Draft { queue, animals } = &puzzle.draft;
        let form = |order: &Vec<Color>| {
            let letter = |color: &Color| {
                char::from(b'a' + order.iter().position(|other| other == color).unwrap_or(0) as u8)
            };
            let word = |colors: &[Color]| String::from_iter(colors.iter().map(letter));
            let line = |animal: &Animal| {
                let mut wishes = Vec::from_iter(animal.wishes.iter().map(letter));
                wishes.sort_unstable();
                format!("{}>{}", String::from_iter(wishes), word(&animal.reward))
            };
            let mut lines = Vec::from_iter(animals.iter().map(line));
            lines.sort_unstable();
            format!("{} {}", word(queue), lines.join(" "))
        };
        namings(&puzzle.draft).iter().map(form).min().unwrap_or_default()
    }

    fn mechanics(&self, puzzle: &Puzzle) -> Vec<Mechanic> {
        let any = |test: fn(&Animal) -> bool| puzzle.animals().iter().any(test);
        Mechanic::passive(&[
            ("reward", any(|animal| !animal.reward.is_empty())),
            ("several_wishes", any(|animal| animal.wishes.len() > 1)),
        ])
    }

    fn effect(&self, _: &Puzzle, events: &[Event], effect: &mut Effect) {
        if let Some(&Event::Gave { animal, .. }) = events.first() {
            effect.touches(cell_of(animal as usize));
        }
    }

    /// Every win gives each animal just its wishes, so wins differ only in their order.
    fn other_win(&self, _: &Puzzle, _: &[Command], _: &mut Budget) -> Solution<Command> {
        Solution::Unsolvable
    }

    /// Each change keeps as many of a color to give as are wanted.
    fn change(
        &self,
        puzzle: &Puzzle,
        _: &[Command],
        _: &dyn Fn(Cell) -> bool,
        rng: &mut Rng,
    ) -> Option<Draft> {
        let Draft { queue, animals } = puzzle.draft.clone();
        let longest_wishes = animals.iter().map(|animal| animal.wishes.len()).max()?;
        let (mut wishes, rewards): (Vec<_>, Vec<_>) =
            animals.into_iter().map(|animal| (animal.wishes, animal.reward)).unzip();
        let has_rewards = rewards.iter().any(|reward| !reward.is_empty());
        let mut supplies = [vec![queue], rewards].concat();
        let givers = if has_rewards { supplies.len() } else { 1 };
        let (animal, giver) = (rng.index(wishes.len()), rng.index(givers));
        match rng.below(8) {
            0 | 1 => swap_two(&mut wishes, rng)?,
            2 | 3 => swap_two(&mut supplies, rng)?,
            4 | 5 => {
                let color = take_one(&mut supplies, rng)?;
                insert(&mut supplies[giver], color, rng);
            }
            6 if wishes[animal].len() < longest_wishes.max(3) => {
                let color = rng.pick(&wishes.concat())?;
                wishes[animal].push(color);
                insert(&mut supplies[giver], color, rng);
            }
            _ => {
                let color = take_one(&mut wishes, rng)?;
                let list = supplies.iter_mut().rev().find(|list| list.contains(&color))?;
                list.remove(list.iter().position(|&other| other == color)?);
            }
        }
        let queue = supplies.remove(0);
        let animals =
            wishes.into_iter().zip(supplies).map(|(wishes, reward)| Animal { wishes, reward });
        Some(Draft { queue, animals: animals.collect() })
    }
}

/// The orders in which the colors could be named: those in the queue as they come, and the rest in any.
fn namings(draft: &Draft) -> Vec<Vec<Color>> {
    let mut first = Vec::new();
    for &color in &draft.queue {
        first.extend((!first.contains(&color)).then_some(color));
    }
    let is_used = |color: &Color| {
        draft.animals.iter().any(|it| it.wishes.contains(color) || it.reward.contains(color))
    };
    let (known, mut orders) = (first.len(), vec![first.clone()]);
    for color in Color::ALL.into_iter().filter(|color| is_used(color) && !first.contains(color)) {
        let with_color = |order: &Vec<Color>| {
            Vec::from_iter(
                (known..=order.len()).map(|at| [&order[..at], &[color], &order[at..]].concat()),
            )
        };
        orders = orders.iter().flat_map(with_color).take(MOST_NAMINGS).collect();
    }
    orders
}

/// A list and a place in it, each color as likely as the next.
fn any_place(lists: &[Vec<Color>], rng: &mut Rng) -> Option<(usize, usize)> {
    let places =
        lists.iter().enumerate().flat_map(|(list, it)| (0..it.len()).map(move |at| (list, at)));
    rng.pick(&Vec::from_iter(places))
}

fn swap_two(lists: &mut [Vec<Color>], rng: &mut Rng) -> Option<()> {
    let ((one, here), (other, there)) = (any_place(lists, rng)?, any_place(lists, rng)?);
    (lists[one][here], lists[other][there]) = (lists[other][there], lists[one][here]);
    Some(())
}

fn take_one(lists: &mut [Vec<Color>], rng: &mut Rng) -> Option<Color> {
    any_place(lists, rng).map(|(list, at)| lists[list].remove(at))
}

fn insert(list: &mut Vec<Color>, color: Color, rng: &mut Rng) {
    list.insert(rng.index(list.len() + 1), color);
}
