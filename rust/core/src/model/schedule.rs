//! How a kind describes its campaign, its dailies and its monthly shelf.

use crate::basics::{Date, Error};
use crate::model::{AnyKind, Kind, Settings, Value};

/// Changes to a preset.
pub type Changes = &'static [(&'static str, Value<'static>)];

/// A run of a campaign's levels that share their settings.
///
/// It draws `candidates` puzzles for each level, keeps the best by quality, and puts those in order of
/// difficulty. Its seeds start at `candidates` times the number of its first level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stage {
    /// What its levels are generated with.
    pub settings: Settings,
    /// The number of levels.
    pub levels: u32,
    /// The puzzles drawn for each level.
    pub candidates: u32,
}

impl Stage {
    /// A stage with these settings.
    pub fn new(settings: Settings, levels: u32, candidates: u32) -> Self {
        Self { settings, levels, candidates }
    }

    /// A stage for each row of a table: the number of levels, a preset, and changes to that preset.
    pub fn table<K: Kind>(
        generator: u32,
        candidates: u32,
        rows: &[(u32, &str, Changes)],
    ) -> Result<Vec<Self>, Error> {
        let defaults = AnyKind::of::<K>().settings_of_version(generator)?;
        let stage = |&(levels, preset, changes): &(u32, &str, Changes)| {
            Ok(Self::new(defaults.preset(preset)?.with(changes)?, levels, candidates))
        };
        rows.iter().map(stage).collect()
    }
}

/// A daily puzzle, or one row of the monthly shelf. Each puzzle is the best by quality of a fixed number
/// of candidates, whose seeds come from the date. Once released, a series changes only from a date that
/// is still to come: see [`then_from`](Self::then_from).
///
/// ```
/// use puzzlemill::{Cancel, Registry};
///
/// let pipes = Registry::standard().kind("pipes")?;
/// let level = pipes.dailies()[0].daily(pipes, "2027-01-04".parse()?, &Cancel::new(), || ())?;
/// assert!(level.share_code.is_some());
/// # Ok::<(), puzzlemill::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Series {
    /// Its name, which saves refer to.
    pub name: &'static str,
    /// The puzzles drawn for each that is offered.
    pub candidates: u32,
    pub(crate) generator: u32,
    pub(crate) preset: &'static str,
    pub(crate) cycle: &'static [Changes],
    pub(crate) rating_version: u32,
    later: Option<(Date, &'static Series)>,
}

impl Series {
    /// The puzzles in each row of a month's shelf.
    pub const SHELF_LENGTH: u32 = 12;
    /// The seeds that belong to one puzzle. Those past its candidates stand by in case all of those fail.
    pub(crate) const SEEDS_EACH: u64 = 64;

    /// A series drawn from a preset of one version of the generator.
    pub const fn new(
        name: &'static str,
        generator: u32,
        preset: &'static str,
        candidates: u32,
    ) -> Self {
        assert!(candidates > 0 && candidates as u64 <= Self::SEEDS_EACH);
        Self { name, candidates, generator, preset, cycle: &[&[]], rating_version: 1, later: None }
    }

    /// Changes the preset in a cycle: for each weekday from Monday, or for each place on a shelf.
    pub const fn cycling(self, cycle: &'static [Changes]) -> Self {
        assert!(!cycle.is_empty());
        Self { cycle, ..self }
    }

    /// Chooses among the candidates by this version of the kind's rating, and not by the first.
    pub const fn rated_by(self, rating_version: u32) -> Self {
        Self { rating_version, ..self }
    }

    /// Makes the puzzles from `date` on by another recipe, and leaves the earlier ones as they are. A shelf
    /// changes with the first month that begins on or after it. `later` may change again in its turn.
    ///
    /// ```
    /// use puzzlemill::{Date, Series};
    ///
    /// const HARDER: Series = Series::new("daily", 1, "hard", 8);
    /// const DAILY: Series = Series::new("daily", 1, "easy", 4).then_from(Date::new(2030, 1, 1), &HARDER);
    /// assert_eq!(DAILY.in_force(Date::new(2029, 12, 31)).candidates, 4);
    /// assert_eq!(DAILY.in_force(Date::new(2030, 1, 1)).candidates, 8);
    /// ```
    pub const fn then_from(self, date: Date, later: &'static Self) -> Self {
        assert!(self.later.is_none(), "give the next change to the later series");
        Self { later: Some((date, later)), ..self }
    }

    /// The recipe that makes the puzzle of `date`.
    pub fn in_force(&self, date: Date) -> &Self {
        match self.later {
            Some((from, later)) if from <= date => later.in_force(date),
            _ => self,
        }
    }
}
