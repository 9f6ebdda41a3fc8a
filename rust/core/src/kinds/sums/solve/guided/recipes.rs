//! The cheapest ways to make a number from some boxes, were the boxes never in each other's way.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::ground::{Field, Ground, NEVER, least};
use crate::basics::{Budget, Exhausted};
use crate::kinds::sums::pieces::{LARGEST, Object, Sign};

/// The cells of fields that one unit of work adds up, and that it spreads costs over.
const CELLS_ADDED: u64 = 512;
const CELLS_SPREAD: u64 = 32;

/// A box that there is, or that could be made.
pub struct Recipe {
    /// A bit for each of the position's boxes that it uses up.
    pub uses: u64,
    /// What it costs to have it in each cell.
    pub field: Field,
    pub source: Source,
}

pub enum Source {
    Cell(usize),
    Equation([Rc<Recipe>; 3]),
}

type Recipes = Rc<[Rc<Recipe>]>;

pub struct Cookbook<'a> {
    ground: &'a Ground,
    /// How many recipes it keeps for each value and number of equations.
    breadth: usize,
    numbers: Vec<(u8, Rc<Recipe>)>,
    signs: Vec<(Sign, Rc<Recipe>)>,
    known: FxHashMap<(u8, usize), Recipes>,
}

impl<'a> Cookbook<'a> {
    /// Each box comes with its bit and its cell.
    pub fn new(
        ground: &'a Ground,
        boxes: impl Iterator<Item = (u64, usize, Object)>,
        breadth: usize,
    ) -> Self {
        let (mut numbers, mut signs) = (Vec::new(), Vec::new());
        for (uses, cell, object) in boxes.filter(|&(_, cell, _)| ground.contains(cell)) {
            let field = ground.pushes_from(cell).clone();
            let recipe = Rc::new(Recipe { uses, field, source: Source::Cell(cell) });
            match object {
                Object::Number(value) => numbers.push((value, recipe)),
                Object::Sign(sign) => signs.push((sign, recipe)),
                _ => {}
            }
        }
        Self { ground, breadth, numbers, signs, known: FxHashMap::default() }
    }

    pub fn most_equations(&self) -> usize {
        self.signs.len().min(self.numbers.len().saturating_sub(1))
    }

    /// Ways to make `value` in exactly so many equations.
    pub fn recipes(
        &mut self,
        value: u8,
        equations: usize,
        budget: &mut Budget,
    ) -> Result<Recipes, Exhausted> {
        if let Some(known) = self.known.get(&(value, equations)) {
            return Ok(known.clone());
        }
        let recipes: Recipes = if equations == 0 {
            self.numbers.iter().filter(|it| it.0 == value).map(|it| it.1.clone()).collect()
        } else {
            let lines = self.lines(value, equations, budget)?;
            self.cheapest(lines, budget)?
        };
        self.known.insert((value, equations), recipes.clone());
        Ok(recipes)
    }

    /// The last equations that give `value`, each from parts that share no box.
    fn lines(
        &mut self,
        value: u8,
        equations: usize,
        budget: &mut Budget,
    ) -> Result<Vec<[Rc<Recipe>; 3]>, Exhausted> {
        let mut lines = Vec::new();
        let mut at_hand: Vec<u8> = self.numbers.iter().map(|it| it.0).collect();
        at_hand.dedup();
        // The part with fewer equations may be any number, and it leaves little choice for the other.
        for fewer in 0..equations.div_ceil(2) {
            let more = equations - 1 - fewer;
            for first in if fewer == 0 { at_hand.clone() } else { (0..=LARGEST).collect() } {
                let firsts = self.recipes(first, fewer, budget)?;
                if firsts.is_empty() {
                    continue;
                }
                budget.spend(1)?;
                for second in partners(first, value) {
                    for place in 0..self.signs.len() {
                        let gives = |left, right| {
                            self.signs[place].0.apply(left, right).map(i32::abs)
                                == Some(value.into())
                        };
                        let orders = [gives(first, second), fewer != more && gives(second, first)];
                        if orders == [false; 2] {
                            continue;
                        }
                        let seconds = self.recipes(second, more, budget)?;
                        let sign = &self.signs[place].1;
                        budget.spend((firsts.len() * seconds.len()) as u64 / 64)?;
                        for a in firsts.iter().filter(|a| a.uses & sign.uses == 0) {
                            for b in seconds.iter().filter(|b| b.uses & (a.uses | sign.uses) == 0) {
                                let both = [[a, sign, b], [b, sign, a]].into_iter().zip(orders);
                                lines.extend(both.filter(|it| it.1).map(|it| it.0.map(Rc::clone)));
                            }
                        }
                    }
                }
            }
        }
        Ok(lines)
    }

    fn cheapest(
        &self,
        lines: Vec<[Rc<Recipe>; 3]>,
        budget: &mut Budget,
    ) -> Result<Recipes, Exhausted> {
        let mut made = self.ground.nowhere();
        let area = made.len() as u64;
        budget.spend(lines.len() as u64 * (area + 32) / CELLS_ADDED)?;
        let line_up = |line: &[Rc<Recipe>; 3], made: &mut Field| {
            self.ground.line_up(line.each_ref().map(|part| &part.field), made);
        };
        let mut costed = Vec::new();
        for line in lines {
            line_up(&line, &mut made);
            costed.push((least(&made), line));
        }
        costed.retain(|(cost, _)| *cost != NEVER);
        costed.sort_by_key(|(cost, _)| *cost);
        costed.truncate(self.breadth);
        budget.spend(costed.len() as u64 * area / CELLS_SPREAD)?;
        let recipe = |(_, line): (_, [Rc<Recipe>; 3])| {
            line_up(&line, &mut made);
            let uses = line.iter().fold(0, |all, part| all | part.uses);
            let field = self.ground.pushed_on(made.clone());
            Rc::new(Recipe { uses, field, source: Source::Equation(line) })
        };
        Ok(costed.into_iter().map(recipe).collect())
    }
}

/// The numbers that might give `result` with `known`, by some sign and in some order.
fn partners(known: u8, result: u8) -> Vec<u8> {
    if known == 0 && result == 0 {
        return (0..=LARGEST).collect();
    }
    let mut partners: Vec<u8> = [
        Some(known.abs_diff(result)),
        known.checked_add(result),
        known.checked_mul(result),
        known.checked_div(result),
        result.checked_div(known),
    ]
    .into_iter()
    .flatten()
    .filter(|&partner| partner <= LARGEST)
    .collect();
    partners.sort_unstable();
    partners.dedup();
    partners
}
