//! The arithmetic of a room: the equations that make each key, what one chamber hands to the next, and
//! the decoys.

use super::order::{Carry, Order};
use super::shortcut::{Chamber, Shortcuts};
use crate::basics::{Budget, Exhausted, Rng};
use crate::kinds::sums::pieces::{Object, Sign};

/// The draws of numbers for one equation or decoy.
const NUMBER_TRIES: u32 = 40;
/// The workings that must be [`Taste::Fine`] before a plain one will do.
const FINE_TRIES: u32 = 60;
/// The work of drawing one.
const DRAW_WORK: u64 = 20;

/// A place in [`Working::boxes`].
pub type BoxId = usize;

/// One equation.
pub struct Step {
    pub line: [BoxId; 3],
    pub result: BoxId,
    /// The minus that a result below 0 leaves.
    pub minus: Option<BoxId>,
    /// The place in the line that is filled last.
    pub last: usize,
    /// Boxes that fit that place, and give a wrong result there.
    pub decoys: Vec<Object>,
}

/// What is done in one chamber.
pub struct Task {
    pub steps: Vec<Step>,
    pub key: BoxId,
    /// The box that comes from the chamber before.
    pub carried_in: Option<BoxId>,
}

pub struct Working {
    /// All but the decoys, with those that equations make.
    pub boxes: Vec<Object>,
    pub tasks: Vec<Task>,
}

#[derive(Clone, Copy, PartialEq)]
enum Taste {
    /// No equation is idle, as `4 x 1` and `6 / 6` are, and no decoy can help.
    Fine,
    /// Anything with no shortcut, for numbers and signs that allow no better.
    Plain,
}

impl Working {
    pub fn draw(order: &Order, rng: &mut Rng, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mut tries = 0;
        loop {
            budget.spend(DRAW_WORK)?;
            tries += 1;
            let taste = if tries <= FINE_TRIES { Taste::Fine } else { Taste::Plain };
            let draw = Draw { order, taste, rng, boxes: Vec::new(), minus: None, sign: None };
            if let Some(working) = draw.working()
                && !working.has_shortcut(taste, budget)?
            {
                return Ok(working);
            }
        }
    }

    pub fn value(&self, id: BoxId) -> u8 {
        value_of(self.boxes[id])
    }

    fn has_shortcut(&self, taste: Taste, budget: &mut Budget) -> Result<bool, Exhausted> {
        let steps = || self.tasks.iter().flat_map(|task| &task.steps);
        let is_made = |id| steps().any(|step| step.result == id || step.minus == Some(id));
        let mut chambers: Vec<Chamber> = Vec::new();
        for task in &self.tasks {
            let mut boxes: Vec<Object> =
                task.steps.iter().flat_map(|step| &step.decoys).copied().collect();
            for id in task.steps.iter().flat_map(|step| step.line).filter(|&id| !is_made(id)) {
                match chambers.last_mut() {
                    Some(before) if task.carried_in == Some(id) => {
                        before.boxes.push(self.boxes[id])
                    }
                    _ => boxes.push(self.boxes[id]),
                }
            }
            chambers.push(Chamber { boxes, lock: self.value(task.key) });
        }
        let decoys = steps().flat_map(|step| &step.decoys).copied();
        let useless = decoys.filter(|_| taste == Taste::Fine).collect();
        Shortcuts::new(&chambers, useless, budget).exist(steps().count())
    }
}

fn value_of(object: Object) -> u8 {
    if let Object::Number(value) = object { value } else { 0 }
}

struct Draw<'a> {
    order: &'a Order,
    taste: Taste,
    rng: &'a mut Rng,
    boxes: Vec<Object>,
    /// The minus that the last equation left.
    minus: Option<BoxId>,
    /// The sign of the last equation.
    sign: Option<Sign>,
}

impl Draw<'_> {
    fn working(mut self) -> Option<Working> {
        let order = self.order;
        let mut tasks: Vec<Task> = Vec::new();
        for lock in 1..=order.locks {
            let is_last = lock == order.locks;
            self.minus.take_if(|_| order.carry == Carry::Nothing);
            let minus = self.minus;
            let mut steps = vec![self.step(None)?];
            let mut key = steps[0].result;
            for _ in 1..if is_last { order.wanted.equations } else { 1 } {
                let step = self.step(Some(key))?;
                key = step.result;
                steps.push(step);
            }
            let carried_in = match (tasks.last_mut(), order.carry) {
                (None, _) | (_, Carry::Nothing) => None,
                (Some(before), Carry::Result) if is_last => {
                    let early = steps.remove(0);
                    let result = early.result;
                    before.steps.push(early);
                    Some(result)
                }
                _ => minus.or_else(|| self.rng.pick(&steps[0].line)),
            };
            tasks.push(Task { steps, key, carried_in });
        }
        let mut steps: Vec<&mut Step> = tasks.iter_mut().flat_map(|task| &mut task.steps).collect();
        self.rng.shuffle(&mut steps);
        let (decoys, shares) = (order.wanted.decoys as usize, steps.len());
        let mut taken = self.boxes.clone();
        for (index, step) in steps.into_iter().enumerate() {
            self.add_decoys(step, (decoys + shares - 1 - index) / shares, &mut taken)?;
        }
        Some(Working { boxes: self.boxes, tasks })
    }

    fn add(&mut self, object: Object) -> BoxId {
        self.boxes.push(object);
        self.boxes.len() - 1
    }

    fn number(&mut self) -> u8 {
        self.rng.range(self.order.wanted.numbers.clone()) as u8
    }

    /// An equation, one of whose numbers is `earlier` if that is given. The sign is drawn first, so that
    /// one which seldom comes out even is as common as the others.
    fn step(&mut self, earlier: Option<BoxId>) -> Option<Step> {
        let is_negative = self.order.negatives && self.sign.is_none();
        let mut signs = self.order.wanted.signs.clone();
        if signs.len() > 1 {
            // With one sign twice, the order would often not matter.
            signs.retain(|&sign| Some(sign) != self.sign);
        }
        let minus = self.minus.take();
        let sign =
            if is_negative || minus.is_some() { Sign::Minus } else { self.rng.pick(&signs)? };
        self.sign = Some(sign);
        for _ in 0..NUMBER_TRIES {
            let mut ids = [earlier, None];
            self.rng.shuffle(&mut ids);
            let [left, right] = ids.map(|id| match id {
                Some(id) => value_of(self.boxes[id]),
                None => self.number(),
            });
            let Some(result) = sign.apply(left, right) else { continue };
            let size = result.unsigned_abs() as u8;
            let is_idle = [0, left, right].contains(&size) || sign == Sign::Divide && size == 1;
            if (result < 0) != is_negative || is_idle && self.taste == Taste::Fine {
                continue;
            }
            let line = [
                ids[0].unwrap_or_else(|| self.add(Object::Number(left))),
                minus.unwrap_or_else(|| self.add(Object::Sign(sign))),
                ids[1].unwrap_or_else(|| self.add(Object::Number(right))),
            ];
            self.minus = is_negative.then(|| self.add(Object::Sign(Sign::Minus)));
            let (result, last) = (self.add(Object::Number(size)), self.rng.index(3));
            return Some(Step { line, result, minus: self.minus, last, decoys: Vec::new() });
        }
        None
    }

    /// `taken` holds the boxes so far, which a fine decoy differs from.
    fn add_decoys(&mut self, step: &mut Step, count: usize, taken: &mut Vec<Object>) -> Option<()> {
        for _ in 0..NUMBER_TRIES * count as u32 {
            if step.decoys.len() == count {
                break;
            }
            if step.decoys.is_empty() {
                // Several decoys share a place, and there are too few signs for that.
                step.last = if count == 1 { self.rng.index(3) } else { 2 * self.rng.index(2) };
            }
            let mut line = step.line.map(|id| self.boxes[id]);
            let decoy = match step.last {
                1 => Object::Sign(self.rng.pick(&self.order.wanted.signs)?),
                _ => Object::Number(self.number()),
            };
            line[step.last] = decoy;
            let must_fire = step.decoys.is_empty();
            if (!must_fire || Object::equation(line).is_some())
                && (self.taste == Taste::Plain || !taken.contains(&decoy))
            {
                step.decoys.push(decoy);
                taken.push(decoy);
            }
        }
        (step.decoys.len() == count).then_some(())
    }
}
