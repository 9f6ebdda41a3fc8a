//! Levels that are the same but for turning, mirroring or renaming colors.

use rustc_hash::FxHashMap;

use super::finding::{Code, Finding};
use crate::basics::Budget;
use crate::model::{Level, Solution};

/// The levels met so far, for telling whether the next is a twin of one.
///
/// ```
/// use puzzlemill::{Registry, lab::Twins};
///
/// let levels = Registry::standard().kind("flood")?.read("012\n002\n===\n345\n355\n")?;
/// let mut twins = Twins::default();
/// assert!(twins.add(&levels[0]).is_none());
/// assert!(twins.add(&levels[1]).is_some());
/// # Ok::<(), puzzlemill::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Twins {
    by_key: FxHashMap<(&'static str, String), Vec<(usize, Level)>>,
    added: usize,
}

impl Twins {
    /// Adds a level. If an earlier one is its twin, the finding names the first such, counted from 1.
    pub fn add(&mut self, level: &Level) -> Option<Finding> {
        self.added += 1;
        let alike = self.by_key.entry(key(level)).or_default();
        let Some((number, twin)) = alike.iter().find(|(_, other)| play_alike(level, other)) else {
            alike.push((self.added, level.clone()));
            return None;
        };
        let how = if is_same(level, twin) { "" } else { ", but for turning, mirroring or colors" };
        let text = format!("It is the same as level {number}{how}.");
        Some(Finding::new(Code::Twin, text, Vec::new()).bad_if(true))
    }

    /// Passes over a level that could not be read, so that the later ones keep their numbers.
    pub fn skip(&mut self) {
        self.added += 1;
    }

    /// Whether a twin of `level` has been added.
    pub fn holds(&self, level: &Level) -> bool {
        let mut alike = self.by_key.get(&key(level)).into_iter().flatten();
        alike.any(|(_, other)| play_alike(level, other))
    }
}

fn key(level: &Level) -> (&'static str, String) {
    (level.kind().name(), level.start().0.twin_key())
}

fn is_same(one: &Level, other: &Level) -> bool {
    one.start().to_text() == other.start().to_text()
}

/// Where things fall, or are read from left to right, a level and its mirror image can be two puzzles.
fn play_alike(one: &Level, other: &Level) -> bool {
    let fewest_moves = |level: &Level| {
        let solution = level.start().0.solve_quickly(&mut Budget::new(Budget::HINT_WORK / 4));
        let is_known = solution.is_optimal() || solution == Solution::Unsolvable;
        is_known.then(|| solution.is_solved().then(|| level.kind().moves(solution.commands())))
    };
    is_same(one, other) || fewest_moves(one).zip(fewest_moves(other)).is_none_or(|(a, b)| a == b)
}
