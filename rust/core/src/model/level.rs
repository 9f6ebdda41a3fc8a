//! A puzzle of any kind, with its title, origin and goal, and its JSON form.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::basics::text::Token;
use crate::basics::{Budget, Data, Error, Exhausted, Reason};
use crate::model::erased::Playing;
use crate::model::{AnyKind, Count, Goal, Kind, Position, Rating, Settings, Solution, share_code};

/// A valid puzzle, ready to play. Clones share the puzzle.
///
/// ```
/// use puzzlemill::Registry;
///
/// let registry = Registry::standard();
/// let level = registry.kind("market")?.read_one("queue: red\nanimal: red\n")?;
/// assert_eq!(registry.level_from_json(&level.to_json())?, level);
/// # Ok::<(), puzzlemill::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Level {
    start: Arc<Position>,
    /// A name for people, or nothing.
    pub title: String,
    /// The code that generates this puzzle again, if it was generated.
    pub share_code: Option<String>,
    /// The moves that earn three stars, if they are known.
    pub goal: Option<Goal>,
}

impl Level {
    /// The version of the JSON form.
    pub const FORMAT_VERSION: u32 = 1;

    /// Wraps a puzzle of the kind `K`.
    pub fn new<K: Kind>(puzzle: K::Puzzle) -> Self {
        let start = Playing::<K> { state: K::start(&puzzle), puzzle: Arc::new(puzzle) };
        Self {
            start: Arc::new(Position(Box::new(start))),
            title: String::new(),
            share_code: None,
            goal: None,
        }
    }

    /// The puzzle in its own type, if it is of the kind `K`.
    pub fn downcast<K: Kind>(&self) -> Option<&K::Puzzle> {
        let start: &dyn std::any::Any = &*self.start.0;
        start.downcast_ref::<Playing<K>>().map(|playing| &*playing.puzzle)
    }

    /// The kind of puzzle.
    pub fn kind(&self) -> AnyKind {
        self.start.kind()
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The puzzle as it stands in JSON.
    pub fn puzzle(&self) -> Data {
        self.start.0.draft()
    }

    /// What a board needs once for this level, such as a rulebook's sprites and sounds.
    pub fn assets(&self) -> Data {
        self.start.0.assets()
    }

    /// Why no search can serve this level, if that is so, as it is of a game in real time.
    pub fn why_unsearchable(&self) -> Option<Reason> {
        self.start.0.why_unsearchable()
    }

    /// What stars and saved games stay with through an edit: see [`Kind::identity`].
    pub fn identity(&self) -> String {
        self.start.0.identity()
    }

    /// The seed in the share code.
    pub fn seed(&self) -> Option<u64> {
        self.share_code.as_deref().and_then(share_code::seed)
    }

    /// Finds the goal of a level that was not generated. None if it is unsolvable or the budget runs out.
    pub fn find_goal(&self, budget: &mut Budget) -> Option<Goal> {
        let solution = Some(self.start.solve(budget)).filter(Solution::is_solved)?;
        Some(Goal { moves: self.kind().moves(solution.commands()), proven: solution.is_optimal() })
    }

    /// Counts the solutions, stopping at `limit`.
    pub fn count(&self, limit: u64, budget: &mut Budget) -> Result<Count, Error> {
        let problem = "has no count of solutions, since any position can be reached in many ways";
        self.start
            .0
            .count(limit, budget)
            .ok_or(Error::Unsupported { kind: self.kind().name(), problem })
    }

    /// Rates the puzzle. `settings` may tune the measure of quality.
    pub fn rate(
        &self,
        settings: Option<&Settings>,
        budget: &mut Budget,
    ) -> Result<Rating, Exhausted> {
        let newest = self.kind().rating_version();
        self.rate_as(newest, settings, budget).expect("a kind has its newest rating")
    }

    /// Rates the puzzle by one version of its kind's rating. None if the kind does not have that version.
    pub fn rate_as(
        &self,
        version: u32,
        settings: Option<&Settings>,
        budget: &mut Budget,
    ) -> Option<Result<Rating, Exhausted>> {
        self.start.0.rate(version, settings, budget)
    }

    /// The whole level as one line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("data always has a JSON form")
    }

    /// The level in one of [`AnyKind::formats`], ending in a line break. Only `json` keeps more than
    /// the puzzle.
    pub fn write(&self, format: &str) -> Result<String, Error> {
        match format {
            "json" => Ok(self.to_json() + "\n"),
            "text" => Ok(self.start.to_text()),
            _ => match self.start.0.print_id(format) {
                Some(id) => Ok(id? + "\n"),
                None => Err(Error::unknown("format", format, self.kind().formats())),
            },
        }
    }

    /// Reads the JSON form. `kind_named` finds the kind that the level names.
    pub(crate) fn from_json(
        json: Token<'_>,
        kind_named: impl Fn(&str) -> Result<AnyKind, Error>,
    ) -> Result<Self, Error> {
        json.check_version("level", Self::FORMAT_VERSION)?;
        let stored: Stored<&RawValue> = json.json()?;
        let mut level = kind_named(&stored.kind)?.0.parse_draft(json.part(stored.puzzle.get()))?;
        (level.title, level.share_code, level.goal) =
            (stored.title, stored.share_code, stored.goal);
        Ok(level)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a level")]
struct Stored<P> {
    #[serde(default)]
    version: u32,
    kind: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    /// For people only, since some JSON readers round it. The share code is what counts.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    share_code: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Goal>,
    puzzle: P,
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            version: Self::FORMAT_VERSION,
            kind: self.kind().name().to_owned(),
            title: self.title.clone(),
            seed: self.seed(),
            share_code: self.share_code.clone(),
            goal: self.goal,
            puzzle: self.puzzle(),
        };
        stored.serialize(serializer)
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.to_json() == other.to_json()
    }
}
