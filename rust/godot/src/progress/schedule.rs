//! `PuzzleSchedule` and `PuzzleRecipe`.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};

use godot::classes::IResource;
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use puzzlemill::{Date, Error, Pack, Recipe, Schedule};

use super::session::Failure;
use crate::convert::to_strings;
use crate::pack::PuzzlePack;
use crate::settings::PuzzleSettings;
use crate::unknown::UnknownProperties;

/// A later release that would choose other puzzles from a stored schedule or recipe writes a higher one.
const FORMAT_VERSION: u32 = 1;

fn check_version(what: &'static str, version: u32) -> Result<(), Error> {
    if version > FORMAT_VERSION { Err(Error::Newer { what, version }) } else { Ok(()) }
}

/// A game's own dailies and monthly shelf. Name it in a `PuzzleProgress`'s `schedules`.
///
/// Every device chooses the same puzzles from it, with no network. Once players have it, leave its salt and its
/// recipes as they are. To change a series, add a recipe with the same `series` and a later `from_date`.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct PuzzleSchedule {
    base: Base<Resource>,
    /// The version of this resource's stored form. 0 stands for the first.
    #[export(storage)]
    format_version: u32,
    /// Any text of your own, such as the game's name. Games with another salt get other puzzles.
    #[export]
    salt: GString,
    /// The recipes of its dailies. Each series gives one puzzle a day.
    #[export]
    dailies: Array<Option<Gd<PuzzleRecipe>>>,
    /// The recipes of its shelf. Each series gives a row of up to 12 puzzles a month.
    #[export]
    shelf: Array<Option<Gd<PuzzleRecipe>>>,
    unknown: UnknownProperties,
}

#[godot_api]
impl IResource for PuzzleSchedule {
    fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
        self.unknown.list()
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        self.unknown.get(&property)
    }

    fn on_set(&mut self, property: StringName, value: Variant) -> bool {
        let own = ["format_version", "salt", "dailies", "shelf"];
        self.unknown.set(&own, property, value)
    }
}

#[godot_api]
impl PuzzleSchedule {
    /// Why it cannot be used, or an empty string.
    #[func]
    fn get_error_message(&self) -> GString {
        self.checked().err().map(|problem| GString::from(&problem.to_string())).unwrap_or_default()
    }

    /// What is likely not meant, such as levels of a pack that no day will get.
    #[func]
    pub fn get_warnings(&self) -> PackedStringArray {
        let no_salt =
            "It has no Salt, so another game may get the same puzzles. Type any text there.";
        let mut warnings = Vec::from_iter(self.salt.is_empty().then(|| no_salt.to_owned()));
        for list in [&self.dailies, &self.shelf] {
            let mut recipes: Vec<_> = list.iter_shared().flatten().collect();
            recipes.sort_by_key(|recipe| std::cmp::Reverse(recipe.bind().date().ok()));
            // Earlier recipes are meant to stay behind their pack.
            let mut series = BTreeSet::new();
            recipes.retain(|recipe| series.insert(recipe.bind().series.to_string()));
            warnings.extend(recipes.iter().filter_map(|recipe| recipe.bind().warning()));
        }
        to_strings(warnings.iter().map(String::as_str))
    }
}

impl PuzzleSchedule {
    pub fn checked(&self) -> Result<Schedule, Failure> {
        check_version("schedule", self.format_version)?;
        let check = |list: &Array<Option<Gd<PuzzleRecipe>>>, name: &str| {
            let check_one = |(place, recipe): (usize, Option<Gd<PuzzleRecipe>>)| {
                let recipe = recipe.ok_or("it is empty".into()).and_then(|it| it.bind().checked());
                recipe.map_err(|problem| format!("recipe {place} of `{name}`: {problem}"))
            };
            list.iter_shared().enumerate().map(check_one).collect::<Result<Vec<_>, _>>()
        };
        let (dailies, shelf) = (check(&self.dailies, "dailies")?, check(&self.shelf, "shelf")?);
        Ok(Schedule::new(&self.salt.to_string(), dailies, shelf)?)
    }

    /// A number that changes with anything in it, and is quick to get.
    pub fn stamp(&self) -> u64 {
        let mut hasher = std::hash::DefaultHasher::new();
        (&self.salt, self.dailies.len()).hash(&mut hasher);
        for recipe in self.dailies.iter_shared().chain(self.shelf.iter_shared()) {
            recipe.hash(&mut hasher);
            recipe.inspect(|recipe| recipe.bind().stamp(&mut hasher));
        }
        hasher.finish()
    }
}

/// Where the puzzles of one series in a `PuzzleSchedule` come from: give it either `settings` or a `pack`.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct PuzzleRecipe {
    base: Base<Resource>,
    /// The version of this resource's stored form. 0 stands for the first.
    #[export(storage)]
    format_version: u32,
    /// The name of the series, which saves refer to. Recipes with the same name take over from each other.
    #[export]
    #[init(val = "daily".into())]
    series: GString,
    /// The first date that it serves, like `2027-02-01`. Leave it empty for a recipe that has always been there.
    #[export]
    from_date: GString,
    /// What puzzles are generated from: one for every day, or seven from Monday. The places of a shelf's row
    /// take them in turn.
    #[export]
    settings: Array<Option<Gd<PuzzleSettings>>>,
    /// Each generated puzzle is the one of highest quality among this many. More take longer on the player's device.
    #[export(range = (1.0, 64.0))]
    #[init(val = 4)]
    candidates: u32,
    /// The version of the kind's rating that judges the candidates.
    #[export(range = (1.0, 9.0, or_greater))]
    #[init(val = 1)]
    rating_version: u32,
    // It stands before `pack`, so that a stored list is loaded first.
    /// The levels of `pack` that are served. They are noted when the pack is set, so that it can later grow or be
    /// reordered, and no day changes.
    #[export(storage)]
    #[var(set)]
    level_ids: PackedStringArray,
    /// A pack or a rulebook. Its levels are served in a shuffled order, each once before any comes again.
    #[export]
    #[var(set)]
    pack: Option<Gd<PuzzlePack>>,
    /// The inspector's button for `take_all_levels`.
    #[export_tool_button(fn = Self::take_all_levels, name = "Take All Levels of the Pack", icon = "Reload")]
    take_all_levels_button: PhantomVar<Callable>,
    revision: u64,
    unknown: UnknownProperties,
}

#[godot_api]
impl IResource for PuzzleRecipe {
    fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
        self.unknown.list()
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        self.unknown.get(&property)
    }

    fn on_set(&mut self, property: StringName, value: Variant) -> bool {
        let own = [
            "format_version",
            "series",
            "from_date",
            "settings",
            "candidates",
            "rating_version",
            "level_ids",
            "pack",
            "take_all_levels_button",
        ];
        self.unknown.set(&own, property, value)
    }
}

#[godot_api]
impl PuzzleRecipe {
    /// Serves every level that `pack` has now. That changes past days too, so once players have the game, add a
    /// recipe with a later `from_date` instead.
    #[func]
    fn take_all_levels(&mut self) {
        self.set_level_ids(to_strings(self.ids_in_pack().iter().map(String::as_str)));
    }

    /// Sets `level_ids`.
    #[func]
    fn set_level_ids(&mut self, level_ids: PackedStringArray) {
        self.level_ids = level_ids;
        self.revision += 1;
        self.base_mut().emit_changed();
    }

    /// Sets `pack`.
    #[func]
    fn set_pack(&mut self, pack: Option<Gd<PuzzlePack>>) {
        let is_swap = self.pack.is_some();
        self.pack = pack;
        // Ids that fit the pack stay, so that the editor's undo, or a newer copy of the pack, changes no day.
        let fits = || self.ids_in_pack().iter().any(|id| self.level_ids.contains(id));
        if self.pack.is_some() && (self.level_ids.is_empty() || is_swap && !fits()) {
            self.take_all_levels();
        }
    }
}

impl PuzzleRecipe {
    fn checked(&self) -> Result<Recipe, Failure> {
        check_version("recipe", self.format_version)?;
        let series = self.series.to_string();
        let recipe = match &self.pack {
            Some(_) if !self.settings.is_empty() => {
                return Err("it has both settings and a pack; clear one of them".into());
            }
            Some(pack) => {
                let ids: Vec<_> = self.level_ids.as_slice().iter().map(String::from).collect();
                Recipe::of_pack(
                    &series,
                    pack.bind().parsed().as_ref().map_err(String::clone)?,
                    &ids,
                )?
            }
            None => {
                let check = |(place, settings): (usize, Option<Gd<PuzzleSettings>>)| {
                    let settings = settings.ok_or("they are empty".to_owned());
                    let settings = settings.and_then(|settings| settings.bind().checked());
                    settings.map_err(|problem| format!("settings {place}: {problem}"))
                };
                let cycle = self.settings.iter_shared().enumerate().map(check);
                Recipe::generated(&series, cycle.collect::<Result<_, _>>()?, self.candidates)?
                    .rated_by(self.rating_version)?
            }
        };
        Ok(match self.date()? {
            Some(date) => recipe.starting(date),
            None => recipe,
        })
    }

    fn date(&self) -> Result<Option<Date>, puzzlemill::Flaw> {
        let text = self.from_date.to_string();
        (!text.trim().is_empty()).then(|| text.parse()).transpose()
    }

    fn ids_in_pack(&self) -> Vec<String> {
        let ids = |pack: &Gd<PuzzlePack>| pack.bind().parsed().as_ref().ok().map(Pack::ids);
        self.pack.as_ref().and_then(ids).unwrap_or_default()
    }

    fn warning(&self) -> Option<String> {
        let served: BTreeSet<_> = self.level_ids.as_slice().iter().map(String::from).collect();
        let in_pack = self.ids_in_pack();
        let left_out = in_pack.iter().filter(|id| !served.contains(*id)).count();
        (left_out > 0).then(|| {
            format!(
                "The series \"{}\" was made without {left_out} of its pack's {} levels. Press Take All Levels \
                 of the Pack on its recipe. Once players have the game, add a recipe with a later From Date instead.",
                self.series,
                in_pack.len()
            )
        })
    }

    fn stamp(&self, hasher: &mut impl Hasher) {
        (&self.series, &self.from_date, self.candidates, self.rating_version).hash(hasher);
        let pack = self.pack.as_ref().map(|pack| (pack, pack.bind().revision()));
        (self.revision, pack).hash(hasher);
        for settings in self.settings.iter_shared() {
            settings.as_ref().map(|settings| (settings, settings.bind().revision())).hash(hasher);
        }
    }
}
