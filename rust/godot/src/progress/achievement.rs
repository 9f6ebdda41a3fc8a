//! `PuzzleAchievement`.

use godot::classes::IResource;
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo};
use puzzlemill::{Achievement, Error, Statistics};

/// Something for a player to reach: one of the `PuzzleStatistics`, and a target for it.
///
/// List it in a `PuzzleProgress`'s `achievements`, which then emits `achievement_unlocked`.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct PuzzleAchievement {
    base: Base<Resource>,
    /// Its name in saves. Use the one that it has in a store's service, and never change it.
    #[export]
    id: GString,
    /// Its name for players.
    #[export]
    title: GString,
    /// What a player must do.
    #[export(multiline)]
    description: GString,
    /// A picture, for your own screens.
    #[export]
    icon: Option<Gd<Resource>>,
    /// The name of a property of `PuzzleStatistics`.
    #[export]
    #[init(val = "solved".into())]
    statistic: GString,
    /// The `PuzzleSlot.group` in which it is counted. Leave it empty for the whole game.
    #[export]
    group: GString,
    /// What the statistic must reach.
    #[export(range = (1.0, 1000.0, or_greater))]
    #[init(val = 1)]
    target: u32,
}

#[godot_api]
impl IResource for PuzzleAchievement {
    fn on_validate_property(&self, property: &mut PropertyInfo) {
        if property.property_name == "statistic" {
            let names: Vec<_> = Statistics::default().named().map(|(name, _)| name).collect();
            let hint_string = GString::from(&names.join(","));
            property.hint_info = PropertyHintInfo { hint: PropertyHint::ENUM, hint_string };
        } else if property.property_name == "icon" {
            // The binding is built without Godot's texture classes.
            property.hint_info.hint_string = "Texture2D".into();
        }
    }
}

impl PuzzleAchievement {
    pub fn has_id(&self, id: &str) -> bool {
        self.id == id
    }

    pub fn checked(&self) -> Result<Achievement, Error> {
        let [id, statistic, group] = [&self.id, &self.statistic, &self.group].map(String::from);
        Achievement::new(&id, &statistic, &group, self.target)
    }
}

/// The achievements of a list that can be used, and what is wrong with the others.
pub fn checked(list: &Array<Option<Gd<PuzzleAchievement>>>) -> (Vec<Achievement>, Vec<String>) {
    let (mut good, mut problems) = (Vec::<Achievement>::new(), Vec::new());
    for (place, achievement) in list.iter_shared().enumerate() {
        let problem = match achievement.map(|achievement| achievement.bind().checked()) {
            None => "it is empty".to_owned(),
            Some(Err(error)) => error.to_string(),
            Some(Ok(it)) if good.iter().any(|other| other.id() == it.id()) => {
                format!("an earlier one has the id \"{}\"", it.id())
            }
            Some(Ok(achievement)) => {
                good.push(achievement);
                continue;
            }
        };
        problems.push(format!("achievement {place}: {problem}"));
    }
    (good, problems)
}
