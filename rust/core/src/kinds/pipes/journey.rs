//! The settings of the Journey's levels.

use super::Pipes;
use crate::model::Value::{self, Bool, Float, Int, Text};
use crate::model::{AnyKind, Settings};

/// When each idea joins the Journey. A level's seed is its number.
///
/// ```
/// use puzzlemill::{Cancel, pipes::Journey};
///
/// let settings = Journey::STANDARD.settings(41).unwrap();
/// assert_eq!(settings.number("prisms"), 1);
/// assert!(settings.generate(41, &Cancel::new()).is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Journey {
    /// The first level with several lanterns, if any has them.
    pub lanterns_from: Option<u32>,
    /// The first level with a crystal.
    pub crystals_from: Option<u32>,
    /// The first level with a prism.
    pub prisms_from: Option<u32>,
}

/// The first level of each size.
const SIZES: [(u32, i64, i64); 12] = [
    (1, 4, 4),
    (5, 4, 5),
    (10, 5, 5),
    (16, 5, 6),
    (26, 6, 6),
    (36, 6, 7),
    (51, 6, 8),
    (66, 7, 8),
    (81, 7, 9),
    (96, 7, 10),
    (111, 8, 10),
    (131, 8, 11),
];

impl Journey {
    /// The Journey of the game. Like its generator, it never changes once released.
    pub const STANDARD: Self =
        Self { lanterns_from: Some(20), crystals_from: Some(30), prisms_from: Some(41) };
    /// The number of levels.
    pub const LEVELS: u32 = 300;

    /// The settings of a level from 1 to [`LEVELS`](Self::LEVELS).
    pub fn settings(&self, level: u32) -> Option<Settings> {
        let &(_, width, height) =
            SIZES.iter().rfind(|size| size.0 <= level).filter(|_| level <= Self::LEVELS)?;
        // A device has its first three levels to itself, and then returns to a rhythm of its own.
        let teaches =
            |from: Option<u32>| from.is_some_and(|from| (from..from + 3).contains(&level));
        let is_lesson =
            [self.lanterns_from, self.crystals_from, self.prisms_from].into_iter().any(teaches);
        let has = |from: Option<u32>, rhythm: u32| {
            teaches(from)
                || !is_lesson
                    && from
                        .is_some_and(|from| level > from && (level - from).is_multiple_of(rhythm))
        };
        let amount = |is_there: bool, more_every: u32| {
            if is_there { 1 + i64::from(level / more_every) } else { 0 }
        };
        let lanterns = 1 + amount(has(self.lanterns_from, 2), 110);
        let (crystals, prisms) =
            (amount(has(self.crystals_from, 3), 120), amount(has(self.prisms_from, 5), 200));
        let wrap = level > 150 && level.is_multiple_of(7) && prisms == 0;
        // Every fifth level is a rest, and later the one before it is a test.
        let (least, most) = match (level, level % 5) {
            (..=12, _) => ("neighbors", "neighbors"),
            (..=60, _) | (_, 0) => ("neighbors", "groups"),
            (151.., 4) | (251.., 2) => ("what_if", "what_if"),
            _ => ("groups", "groups"),
        };
        let values: [(&str, Value<'_>); 10] = [
            ("width", Int(width)),
            ("height", Int(height)),
            ("min_technique", Text(least)),
            ("max_technique", Text(most)),
            ("lanterns", Int(lanterns)),
            ("crystals", Int(crystals)),
            ("prisms", Int(prisms)),
            ("wrap", Bool(wrap)),
            ("walls", Float(if wrap || level > 100 && level % 10 == 1 { 0.15 } else { 0.0 })),
            ("tip", Bool(level <= 10)),
        ];
        let mut settings = AnyKind::of::<Pipes>().settings_of_version(1).ok()?;
        values.into_iter().try_for_each(|(name, value)| settings.set(name, value)).ok()?;
        Some(settings)
    }
}
