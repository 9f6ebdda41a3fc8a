//! Whether a room's locks could be opened otherwise than was meant, wherever its boxes lay.

use rustc_hash::FxHashSet;

use crate::basics::{Budget, Exhausted};
use crate::kinds::sums::frozen::hope::without;
use crate::kinds::sums::pieces::Object;

/// The boxes that start in a chamber, and the lock that ends it.
pub struct Chamber {
    pub boxes: Vec<Object>,
    pub lock: u8,
}

/// The boxes in reach, the locks that are open, and the equations that may still fire.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Stock {
    boxes: Vec<Object>,
    opened: usize,
    equations: usize,
}

pub struct Shortcuts<'a> {
    chambers: &'a [Chamber],
    /// A way that uses one of these up counts as a shortcut too.
    useless: Vec<Object>,
    seen: FxHashSet<Stock>,
    budget: &'a mut Budget,
}

impl<'a> Shortcuts<'a> {
    pub fn new(chambers: &'a [Chamber], useless: Vec<Object>, budget: &'a mut Budget) -> Self {
        Self { chambers, useless, seen: FxHashSet::default(), budget }
    }

    /// Whether there is one, where so many equations were meant.
    pub fn exist(mut self, equations: usize) -> Result<bool, Exhausted> {
        self.lead_from(Stock { boxes: self.chambers[0].boxes.clone(), opened: 0, equations })
    }

    fn lead_from(&mut self, mut stock: Stock) -> Result<bool, Exhausted> {
        self.budget.spend(1)?;
        let Some(chamber) = self.chambers.get(stock.opened) else {
            let is_spent = |decoy| !stock.boxes.contains(decoy);
            return Ok(stock.equations > 0 || self.useless.iter().any(is_spent));
        };
        stock.boxes.sort_unstable();
        if stock.equations > 0 && !self.seen.insert(stock.clone()) {
            return Ok(false);
        }
        if let Ok(key) = stock.boxes.binary_search(&Object::Number(chamber.lock)) {
            let (mut boxes, opened) = (without(&stock.boxes, &[key]), stock.opened + 1);
            boxes.extend(self.chambers.get(opened).iter().flat_map(|next| &next.boxes));
            if self.lead_from(Stock { boxes, opened, ..stock })? {
                return Ok(true);
            }
        }
        let Some(equations) = stock.equations.checked_sub(1) else { return Ok(false) };
        // Numbers sort before signs.
        let numbers = stock.boxes.partition_point(|object| matches!(object, Object::Number(_)));
        for middle in numbers..stock.boxes.len() {
            for first in 0..numbers {
                for last in (0..numbers).filter(|&last| last != first) {
                    let line = [first, middle, last];
                    let Some((.., result)) = Object::equation(line.map(|at| stock.boxes[at]))
                    else {
                        continue;
                    };
                    let mut boxes = without(&stock.boxes, &line);
                    boxes.extend(Object::collapsed(result).into_iter().filter(|it| it.is_box()));
                    if self.lead_from(Stock { boxes, equations, ..stock })? {
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }
}
