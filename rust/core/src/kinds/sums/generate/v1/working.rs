//! The arithmetic of a room: a chain of equations that ends in its lock, and the decoys.

use std::ops::RangeInclusive;

use crate::basics::Rng;
use crate::kinds::sums::frozen::hope::without;
use crate::kinds::sums::pieces::{Object, Sign};

/// One equation. One of its numbers is the result of the equation before it.
#[derive(Clone, Copy)]
pub struct Step {
    pub line: [Object; 3],
    /// Where in the line that earlier result stands: 0 or 2.
    pub carried: usize,
}

pub struct Working {
    pub steps: Vec<Step>,
    pub lock: u8,
    pub decoys: Vec<Object>,
}

impl Working {
    /// None if the draw does not work out, or has a shortcut.
    pub fn draw(
        signs: &[Sign],
        numbers: &RangeInclusive<u32>,
        equations: u32,
        decoys: u32,
        rng: &mut Rng,
    ) -> Option<Self> {
        let number = |rng: &mut Rng| rng.range(numbers.clone()) as u8;
        let mut value = number(rng);
        let mut boxes = vec![Object::Number(value)];
        let mut steps: Vec<Step> = Vec::new();
        for _ in 0..equations {
            let (sign, other, carried) = (rng.pick(signs)?, number(rng), 2 * rng.index(2));
            // With one sign twice, the order would often not matter.
            if signs.len() > 1
                && steps.last().is_some_and(|step| step.line[1] == Object::Sign(sign))
            {
                return None;
            }
            let (left, right) = if carried == 0 { (value, other) } else { (other, value) };
            value = u8::try_from(sign.apply(left, right)?).ok()?;
            steps.push(Step {
                line: [Object::Number(left), Object::Sign(sign), Object::Number(right)],
                carried,
            });
            boxes.extend([Object::Sign(sign), Object::Number(other)]);
        }
        let decoy = |index| {
            if index % 3 == 1 {
                Some(Object::Sign(rng.pick(signs)?))
            } else {
                Some(Object::Number(number(rng)))
            }
        };
        let decoys: Vec<Object> = (0..decoys).map(decoy).collect::<Option<_>>()?;
        boxes.extend(&decoys);
        (!can_make(&boxes, value, equations - 1)).then_some(Self { steps, lock: value, decoys })
    }
}

/// Whether these boxes give `target` within so many equations, wherever they lie.
fn can_make(boxes: &[Object], target: u8, equations: u32) -> bool {
    if boxes.contains(&Object::Number(target)) {
        return true;
    }
    if equations == 0 {
        return false;
    }
    let places = || 0..boxes.len();
    for first in places() {
        for middle in places() {
            for last in places().filter(|&last| last != first) {
                let line = [first, middle, last];
                let Some((.., result)) = Object::equation(line.map(|place| boxes[place])) else {
                    continue;
                };
                let mut rest = without(boxes, &line);
                rest.extend(Object::collapsed(result).into_iter().filter(|object| object.is_box()));
                if can_make(&rest, target, equations - 1) {
                    return true;
                }
            }
        }
    }
    false
}
