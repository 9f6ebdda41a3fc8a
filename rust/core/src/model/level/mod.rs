//! A puzzle of any kind, with its id, title, origin and goal.

mod json;

use std::sync::{Arc, OnceLock};

use crate::basics::text;
use crate::basics::{Budget, Data, Error, Exhausted, Reason};
use crate::model::erased::Playing;
use crate::model::{
    AnyKind, Count, Extras, Goal, Kind, Position, Rating, Settings, Solution, share_code,
};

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
    /// What its designers want to remember. Players do not see it.
    pub notes: String,
    /// Words to find it by.
    pub tags: Vec<String>,
    /// The stored keys that this release does not know.
    pub extras: Extras,
    given_id: Option<String>,
    fingerprint: OnceLock<String>,
}

pub(crate) fn fingerprint(words: &str) -> String {
    format!("{:016x}", text::fingerprint(words))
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
            notes: String::new(),
            tags: Vec::new(),
            extras: Extras::default(),
            given_id: None,
            fingerprint: OnceLock::new(),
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

    /// What a saved game stays with through an edit: see [`Kind::identity`].
    pub fn identity(&self) -> String {
        self.start.0.identity()
    }

    /// What a player's stars stay with: the id that it was given, or else its share code, or else a
    /// fingerprint of its puzzle.
    ///
    /// ```
    /// let flood = puzzlemill::Registry::standard().kind("flood")?;
    /// let (shipped, mut mended) = (flood.read_one("012")?, flood.read_one("011")?);
    /// assert_ne!(mended.id(), shipped.id());
    /// mended.take_place_of(&shipped);
    /// assert_eq!(mended.id(), shipped.id());
    /// # Ok::<(), puzzlemill::Error>(())
    /// ```
    pub fn id(&self) -> &str {
        self.given_id.as_deref().unwrap_or_else(|| self.natural_id())
    }

    /// The id that it was given, if any.
    pub fn given_id(&self) -> Option<&str> {
        self.given_id.as_deref()
    }

    /// Gives it an id, or with an empty one takes that away.
    pub fn set_id(&mut self, id: &str) {
        if id != self.id() {
            self.given_id = (!id.is_empty() && id != self.natural_id()).then(|| id.to_owned());
        }
    }

    /// Takes the id of the level that it replaces, and what it lacks of that one's notes, tags and extras.
    pub fn take_place_of(&mut self, old: &Level) {
        self.set_id(old.id());
        if self.notes.is_empty() {
            self.notes.clone_from(&old.notes);
        }
        if self.tags.is_empty() {
            self.tags.clone_from(&old.tags);
        }
        for (key, value) in &old.extras.0 {
            self.extras.0.entry(key.clone()).or_insert_with(|| value.clone());
        }
    }

    /// Whether it has a tag, in any letter case.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own.to_lowercase() == tag.to_lowercase())
    }

    /// The id that it has when it is given none.
    pub(crate) fn natural_id(&self) -> &str {
        self.share_code.as_deref().unwrap_or_else(|| self.fingerprint())
    }

    pub(crate) fn fingerprint(&self) -> &str {
        self.fingerprint.get_or_init(|| fingerprint(&self.identity()))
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
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.to_json() == other.to_json()
    }
}
