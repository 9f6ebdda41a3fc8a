//! Dailies and shelves of a game's own.

use std::collections::BTreeMap;

use super::{CHOOSING_RATING, Draw};
use crate::author::Pack;
use crate::basics::{Cancel, Date, Error, Flaw, text};
use crate::model::{AnyKind, Level, Series, Settings};

/// A game's own dailies and monthly shelf. Every machine chooses the same puzzles from it.
///
/// Recipes that name the same series are one series: on each date, the one that began last is in force.
///
/// ```
/// use puzzlemill::{Cancel, Date, Recipe, Registry, Schedule};
///
/// let market = Registry::standard().kind("market")?;
/// let easy = Recipe::generated("daily", vec![market.preset("easy")?], 4)?;
/// let before = Schedule::new("my game", vec![easy.clone()], vec![])?;
///
/// let hard = Recipe::generated("daily", vec![market.preset("hard")?], 4)?;
/// let after = Schedule::new("my game", vec![easy, hard.starting(Date::new(2030, 1, 1))], vec![])?;
/// let on = |schedule: &Schedule, date| schedule.daily("daily", date, &Cancel::new());
/// assert_eq!(on(&before, Date::new(2029, 12, 31))?, on(&after, Date::new(2029, 12, 31))?);
/// # Ok::<(), puzzlemill::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Schedule {
    salt: String,
    dailies: Vec<Recipe>,
    shelf: Vec<Recipe>,
}

/// Where the puzzles of one series come from, from one date on.
#[derive(Clone, Debug)]
pub struct Recipe {
    series: String,
    from: Option<Date>,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    Settings {
        cycle: Vec<Settings>,
        candidates: u32,
        rating_version: u32,
    },
    /// By id. A level that has left the pack keeps its turn, so that no other level's turn moves.
    Pack {
        kind: AnyKind,
        levels: BTreeMap<String, Option<Level>>,
    },
}

/// A place in the calendar.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Turn {
    Day(Date),
    /// The first day of a month, and a place in a row.
    Shelf(Date, u32),
}

/// The puzzle of a turn.
#[derive(Clone, Debug)]
pub(crate) enum Offer {
    Ready(Level),
    Drawn(Draw),
}

impl Turn {
    fn date(self) -> Date {
        let (Self::Day(date) | Self::Shelf(date, _)) = self;
        date
    }

    /// It counts the turns since the calendar began.
    fn number(self) -> u64 {
        match self {
            Self::Day(date) => date.day_number().into(),
            Self::Shelf(date, index) => {
                u64::from(date.month_number() * Series::SHELF_LENGTH) + u64::from(index)
            }
        }
    }

    fn settings(self, cycle: &[Settings]) -> &Settings {
        let place = match self {
            Self::Day(date) => date.weekday(),
            Self::Shelf(_, index) => index,
        };
        &cycle[place as usize % cycle.len()]
    }
}

impl Recipe {
    /// Generates each puzzle as the best by quality of so many candidates. A daily has one of `cycle` for
    /// every day, or seven from Monday. The places of a shelf's row take them in turn.
    pub fn generated(series: &str, cycle: Vec<Settings>, candidates: u32) -> Result<Self, Error> {
        if cycle.is_empty() {
            return Err(Flaw::new("it has neither settings nor a pack").into());
        }
        let most = Series::SEEDS_EACH;
        if !(1..=most).contains(&candidates.into()) {
            return Err(Flaw::new(format!("it must have from 1 to {most} candidates")).into());
        }
        Self::new(series, Source::Settings { cycle, candidates, rating_version: CHOOSING_RATING })
    }

    /// Serves the levels of a pack that have these ids, in a shuffled order, each once before any comes
    /// again. Store the ids from [`Pack::ids`]: the pack may then grow or be reordered,
    /// and no day changes. The day of a level that is removed goes to the next in that order.
    pub fn of_pack(series: &str, pack: &Pack, level_ids: &[String]) -> Result<Self, Error> {
        let in_pack = pack.entries.iter().map(|entry| &entry.level);
        let in_pack: BTreeMap<_, _> = pack.ids().into_iter().zip(in_pack).collect();
        if in_pack.is_empty() {
            return Err(Flaw::new("its pack has no levels").into());
        }
        let with_level = |id: &String| (id.clone(), in_pack.get(id).copied().cloned());
        let levels = match level_ids.iter().any(|id| in_pack.contains_key(id)) {
            true => level_ids.iter().map(with_level).collect(),
            false => in_pack.keys().map(with_level).collect(),
        };
        Self::new(series, Source::Pack { kind: pack.kind, levels })
    }

    /// Puts the recipe in force from `date`, and not from the start of the calendar. On a shelf, that is
    /// from the first month that begins on or after it.
    pub fn starting(self, date: Date) -> Self {
        Self { from: Some(date), ..self }
    }

    /// Chooses among the candidates by this version of the kind's rating, and not by the first.
    pub fn rated_by(mut self, version: u32) -> Result<Self, Error> {
        if let Source::Settings { cycle, rating_version, .. } = &mut self.source {
            let lacks_it = |kind: &AnyKind| !(1..=kind.rating_version()).contains(&version);
            if let Some(kind) = cycle.iter().map(Settings::kind).find(lacks_it) {
                let problem = format!("{} has no rating of version {version}", kind.name());
                return Err(Flaw::new(problem).into());
            }
            *rating_version = version;
        }
        Ok(self)
    }

    fn new(series: &str, source: Source) -> Result<Self, Error> {
        if series.is_empty() || series.contains('/') {
            return Err(Flaw::new("its series needs a name, with no \"/\" in it").into());
        }
        Ok(Self { series: series.to_owned(), from: None, source })
    }

    pub(crate) fn series(&self) -> &str {
        &self.series
    }

    pub(crate) fn kind(&self, turn: Turn) -> AnyKind {
        match &self.source {
            Source::Settings { cycle, .. } => turn.settings(cycle).kind(),
            Source::Pack { kind, .. } => *kind,
        }
    }

    /// The puzzles in its row of a shelf. A small pack gives a short row.
    pub(crate) fn row_length(&self) -> u32 {
        match &self.source {
            Source::Settings { .. } => Series::SHELF_LENGTH,
            Source::Pack { levels, .. } => levels.len().min(Series::SHELF_LENGTH as usize) as u32,
        }
    }
}

impl Schedule {
    /// Games with another `salt` get other puzzles from the same recipes. The first of the `dailies` is the
    /// one that the access policy always leaves open.
    pub fn new(salt: &str, dailies: Vec<Recipe>, shelf: Vec<Recipe>) -> Result<Self, Error> {
        for recipe in &dailies {
            if let Source::Settings { cycle, .. } = &recipe.source
                && ![1, 7].contains(&cycle.len())
            {
                let (series, count) = (&recipe.series, cycle.len());
                let advice = "give it one for every day, or seven from Monday";
                let problem = format!("the daily \"{series}\" has {count} settings; {advice}");
                return Err(Flaw::new(problem).into());
            }
        }
        check_dates(&dailies).and(check_dates(&shelf))?;
        Ok(Self { salt: salt.to_owned(), dailies, shelf })
    }

    /// The puzzle of one series for a date.
    pub fn daily(&self, series: &str, date: Date, cancel: &Cancel) -> Result<Level, Error> {
        self.offer(series, Turn::Day(date))?.level(cancel, || ())
    }

    /// The puzzle at `index`, from 0, in one row of the shelf for the month of `date`.
    pub fn on_shelf(
        &self,
        series: &str,
        date: Date,
        index: u32,
        cancel: &Cancel,
    ) -> Result<Level, Error> {
        self.offer(series, Turn::Shelf(date.first_of_month(), index))?.level(cancel, || ())
    }

    /// The date on which its first recipe begins. None if one has always been in force.
    pub fn first_date(&self) -> Option<Date> {
        self.dailies.iter().chain(&self.shelf).map(|recipe| recipe.from).min().flatten()
    }

    /// One recipe for each series that has begun, in the order that they are first named.
    pub(crate) fn in_force(&self, turn: Turn) -> Vec<&Recipe> {
        let all = if let Turn::Day(_) = turn { &self.dailies } else { &self.shelf };
        let mut chosen: Vec<&Recipe> = Vec::new();
        for recipe in all.iter().filter(|recipe| recipe.from <= Some(turn.date())) {
            match chosen.iter_mut().find(|other| other.series == recipe.series) {
                Some(other) if other.from < recipe.from => *other = recipe,
                Some(_) => {}
                None => chosen.push(recipe),
            }
        }
        chosen
    }

    pub(crate) fn offer(&self, series: &str, turn: Turn) -> Result<Offer, Error> {
        let missing = || Flaw::new(format!("there is no series \"{series}\" on {}", turn.date()));
        let recipe = self.in_force(turn).into_iter().find(|recipe| recipe.series == series);
        let place = if let Turn::Day(_) = turn { "daily" } else { "shelf" };
        let salted = |what: &str| scrambled(&format!("{}\n{place}\n{series}\n{what}", self.salt));
        match &recipe.ok_or_else(missing)?.source {
            &Source::Settings { ref cycle, candidates, rating_version } => {
                // Past the seeds of the kinds' own series, and small enough for any JSON reader.
                let offset = (1 << 24) + (salted("") >> 32);
                let first_seed = (offset + turn.number()) * Series::SEEDS_EACH;
                let settings = turn.settings(cycle).clone();
                Ok(Offer::Drawn(Draw { settings, first_seed, candidates, rating_version }))
            }
            Source::Pack { levels, .. } => {
                let mut order: Vec<_> = levels.iter().collect();
                order.sort_by_cached_key(|(id, _)| salted(id));
                order.rotate_left((turn.number() % levels.len() as u64) as usize);
                let level = order.into_iter().find_map(|(_, level)| level.clone());
                Ok(Offer::Ready(level.expect("a recipe has a level")))
            }
        }
    }
}

impl Offer {
    pub fn level(&self, cancel: &Cancel, on_candidate: impl Fn()) -> Result<Level, Error> {
        match self {
            Self::Ready(level) => Ok(level.clone()),
            Self::Drawn(draw) => draw.run(cancel, on_candidate),
        }
    }

    pub fn candidates(&self) -> u32 {
        if let Self::Drawn(draw) = self { draw.candidates } else { 0 }
    }
}

fn check_dates(recipes: &[Recipe]) -> Result<(), Flaw> {
    for (place, recipe) in recipes.iter().enumerate() {
        let is_twin = |other: &Recipe| other.series == recipe.series && other.from == recipe.from;
        if recipes[..place].iter().any(is_twin) {
            let advice = "give one a later date, or another series";
            let problem = format!("two recipes of \"{}\" begin together; {advice}", recipe.series);
            return Err(Flaw::new(problem));
        }
    }
    Ok(())
}

/// The hash alone would put ids that differ only in their last character side by side.
fn scrambled(text: &str) -> u64 {
    crate::basics::rng::scramble(text::fingerprint(text))
}
