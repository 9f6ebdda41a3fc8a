//! What to do next in a position: the first steps of some plans that open the way to a goal.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::ground::{Cost, Field, Ground, NEVER, least_sum};
use super::recipes::{Cookbook, Recipe, Source};
use crate::basics::{Budget, Exhausted};
use crate::kinds::sums::frozen::hope::Lock;
use crate::kinds::sums::frozen::room::Room;
use crate::kinds::sums::frozen::thing::{Thing, things};
use crate::kinds::sums::pieces::{Object, Sign};

/// The most boxes, and locks, that a plan draws on.
const MOST_THINGS: usize = u64::BITS as usize;
/// What an equation or a lock counts for in a plan, beside its pushes.
const STEP_COST: u32 = 4;
/// What an aim with no plan behind it counts for, at least. It rises as the boxes get fewer.
const CHANCE_COST: u32 = 200;

pub struct Aim {
    /// The cells of a key to push into its lock, or of three boxes to line up. With none, the aim is to get
    /// past the boxes to a goal.
    pub boxes: Vec<usize>,
    /// What it costs to go on with the key or the result, from each cell, until a lock is open.
    pub onward: Field,
    pub ground: Rc<Ground>,
    /// What the whole plan costs.
    pub cost: u32,
}

/// What a plan has used up so far: a bit for each box, and for each lock.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Spent {
    boxes: u64,
    locks: u64,
}

/// A way to open one lock, after which the rest can be done too.
struct Opening {
    key: Rc<Recipe>,
    into_lock: Rc<Field>,
    cost: u32,
}

/// A shut lock that a key could be pushed into.
struct Target {
    /// Its bit in [`Spent::locks`].
    bit: u64,
    value: u8,
    into_lock: Rc<Field>,
}

pub struct Planner<'a> {
    room: &'a Room,
    to_goal: &'a [u32],
    /// How many recipes for each number are considered.
    breadth: usize,
    /// By the cells of their shut locks.
    grounds: FxHashMap<Vec<usize>, Rc<Ground>>,
    boxes: Vec<(usize, Object)>,
    locks: Vec<Lock>,
    costs: FxHashMap<Spent, Option<u32>>,
}

impl<'a> Planner<'a> {
    pub fn new(room: &'a Room, to_goal: &'a [u32], breadth: usize) -> Self {
        let (grounds, costs) = Default::default();
        Self { room, to_goal, breadth, grounds, boxes: Vec::new(), locks: Vec::new(), costs }
    }

    /// The aims of the cheapest plans that were found in the budget. It may miss some or all.
    pub fn aims(&mut self, position: &[Thing], budget: &mut Budget) -> Vec<Aim> {
        self.take_stock(position);
        let ground = self.ground(Spent::default(), budget);
        let mut aims = Vec::new();
        if ground.has_goal {
            aims.push(Aim {
                boxes: Vec::new(),
                onward: Vec::new(),
                ground: ground.clone(),
                cost: 0,
            });
        }
        let mut openings = Vec::new();
        // Those that were found before the budget ended still serve.
        self.openings(Spent::default(), self.breadth / 2, &mut openings, budget).ok();
        for Opening { key, into_lock, cost } in openings {
            add_first_steps(&ground, &key, &into_lock, cost, &mut aims);
        }
        if aims.is_empty() { self.subtractions(&ground) } else { aims }
    }

    /// A result below 0 gives its minus sign back, which recipes do not reckon with. So where they are not
    /// enough, each such subtraction is tried on the chance that a plan follows it.
    fn subtractions(&self, ground: &Rc<Ground>) -> Vec<Aim> {
        let boxes = || self.boxes.iter().copied().filter(|&(cell, _)| ground.contains(cell));
        let numbers = || boxes().filter(|(_, object)| matches!(object, Object::Number(_)));
        let cost = CHANCE_COST + 2 * STEP_COST * (MOST_THINGS - self.boxes.len()) as u32;
        let (mut aims, mut tried) = (Vec::new(), FxHashSet::default());
        for (minus, _) in boxes().filter(|&(_, object)| object == Object::Sign(Sign::Minus)) {
            for (left, smaller) in numbers() {
                for (right, larger) in numbers().filter(|&(_, larger)| smaller < larger) {
                    if aims.len() < 8 * self.breadth && tried.insert((minus, smaller, larger)) {
                        let (boxes, onward) = (vec![left, minus, right], ground.confinement());
                        aims.push(Aim { boxes, onward, ground: ground.clone(), cost });
                    }
                }
            }
        }
        aims
    }

    fn take_stock(&mut self, position: &[Thing]) {
        self.costs.clear();
        self.boxes = things(position).filter(|(_, object)| object.is_box()).collect();
        self.boxes.truncate(MOST_THINGS);
        self.locks.clear();
        for (cell, object) in things(position) {
            if let Object::Lock(value) = object {
                self.locks.push(Lock { cell, value });
            }
        }
        self.locks.sort_by_key(|lock| self.to_goal[lock.cell]);
    }

    fn ground(&mut self, spent: Spent, budget: &mut Budget) -> Rc<Ground> {
        let is_shut =
            |&(place, _): &(usize, _)| place >= MOST_THINGS || spent.locks >> place & 1 == 0;
        let shut = self.locks.iter().enumerate().filter(is_shut).map(|(_, lock)| lock.cell);
        let ground = self.grounds.entry(shut.collect()).or_insert_with_key(|shut| {
            // An empty budget is noticed at the next step.
            budget.spend(self.room.floor.area() as u64).ok();
            Rc::new(Ground::new(self.room, shut))
        });
        ground.clone()
    }

    /// What it costs to open the rest of the way, if a plan is found.
    fn cost_after(&mut self, spent: Spent, budget: &mut Budget) -> Result<Option<u32>, Exhausted> {
        if let Some(&cost) = self.costs.get(&spent) {
            return Ok(cost);
        }
        let cost = if self.ground(spent, budget).has_goal {
            Some(0)
        } else {
            let mut first = Vec::new();
            self.openings(spent, 1, &mut first, budget)?;
            first.first().map(|opening| opening.cost)
        };
        self.costs.insert(spent, cost);
        Ok(cost)
    }

    fn targets(
        &self,
        spent: Spent,
        ground: &Ground,
        budget: &mut Budget,
    ) -> Result<Vec<Target>, Exhausted> {
        let mut targets = Vec::new();
        for (lock, place) in self.locks.iter().zip(0..MOST_THINGS) {
            let bit = 1 << place;
            if spent.locks & bit != 0 {
                continue;
            }
            budget.spend(2 + self.room.floor.area() as u64 / 32)?;
            let into_lock = ground.pushes_into(self.room, lock.cell);
            if into_lock.contains(&1) {
                targets.push(Target { bit, value: lock.value, into_lock: Rc::new(into_lock) });
            }
        }
        Ok(targets)
    }

    /// Finds up to `most`, those with the fewest equations first.
    fn openings(
        &mut self,
        spent: Spent,
        most: usize,
        found: &mut Vec<Opening>,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let ground = self.ground(spent, budget);
        let boxes = self.boxes.iter().zip(0..).map(|(&(cell, it), place)| (1 << place, cell, it));
        let mut cookbook =
            Cookbook::new(&ground, boxes.filter(|(bit, ..)| spent.boxes & bit == 0), self.breadth);
        let locks = self.targets(spent, &ground, budget)?;
        let mut most_equations = cookbook.most_equations();
        for equations in (0..).take_while(|_| !locks.is_empty()) {
            for Target { bit, value, into_lock } in &locks {
                let keys = cookbook.recipes(*value, equations, budget)?;
                let mut keys: Vec<(Cost, _)> =
                    keys.iter().map(|key| (least_sum(&key.field, into_lock), key)).collect();
                keys.sort_by_key(|(pushes, _)| *pushes);
                for (pushes, key) in keys.into_iter().filter(|(pushes, _)| *pushes != NEVER) {
                    let spent = Spent { boxes: spent.boxes | key.uses, locks: spent.locks | bit };
                    let Some(rest) = self.cost_after(spent, budget)? else { continue };
                    let cost = pushes as u32 + STEP_COST * (equations as u32 + 1) + rest;
                    found.push(Opening { key: key.clone(), into_lock: into_lock.clone(), cost });
                    if found.len() == most {
                        return Ok(());
                    }
                    most_equations = most_equations.min(equations + 1);
                }
            }
            if equations == most_equations {
                break;
            }
        }
        Ok(())
    }
}

/// Adds an aim for each step of a recipe whose boxes are all there already.
fn add_first_steps(
    ground: &Rc<Ground>,
    recipe: &Recipe,
    onward: &Field,
    cost: u32,
    aims: &mut Vec<Aim>,
) {
    let cell_of = |part: &Recipe| match part.source {
        Source::Cell(cell) => Some(cell),
        Source::Equation(_) => None,
    };
    let mut add =
        |boxes| aims.push(Aim { boxes, onward: onward.clone(), ground: ground.clone(), cost });
    let line = match &recipe.source {
        Source::Cell(cell) => return add(vec![*cell]),
        Source::Equation(line) => line,
    };
    if let Some(boxes) = line.iter().map(|part| cell_of(part)).collect() {
        return add(boxes);
    }
    let [left, sign, right] = line;
    for (is_left, part, other) in [(true, left, right), (false, right, left)] {
        if cell_of(part).is_none() {
            let onward = ground.onward_for_part(is_left, [&sign.field, &other.field, onward]);
            add_first_steps(ground, part, &onward, cost, aims);
        }
    }
}
