//! `PuzzleSettings`.

use std::collections::HashMap;

use godot::classes::IResource;
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo, PropertyUsageFlags};
use puzzlemill::{Data, Domain, Error, Setting, Settings};

use crate::convert::{to_dictionary, to_setting_variant, to_strings, with_setting_value};
use crate::kinds::{self, registry};
use crate::last_error::LastError;

/// The version of the stored form. It defaults to 0 in the class, so that Godot always writes it.
const FORMAT_VERSION: u32 = 1;

/// A kind of puzzle and the settings to generate it with.
///
/// Start from `PuzzleSettings.preset("market", "easy")`, or choose a kind in the inspector. Each
/// setting of the kind is then a property. In code prefer `set_value` and `get_value`, which
/// report a misspelt name or a value out of range.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct PuzzleSettings {
    base: Base<Resource>,
    /// The kind of puzzle. Choosing another gives its default settings, and choosing this one again
    /// brings these back.
    #[export]
    #[var(set)]
    kind: GString,
    /// The version of the generator. A version gives the same puzzle for the same seed for ever.
    /// 0 means the newest.
    #[export(storage)]
    #[var(set)]
    generator_version: i64,
    /// The version of this resource's stored form.
    #[export(storage)]
    format_version: i64,
    /// What has been set, unchecked, so that a file from a newer release loses nothing here.
    values: Vec<(String, Variant)>,
    /// The version and values of each kind that was chosen before, since the editor's undo restores only `kind`.
    other_kinds: HashMap<String, (i64, Vec<(String, Variant)>)>,
    /// Set when `preset` failed, so that generating cannot quietly use the defaults.
    bad_preset: Option<String>,
    revision: u64,
    error: LastError,
}

#[godot_api]
impl PuzzleSettings {
    /// The settings of a preset. Every kind has `easy`, `medium` and `hard`. With an unknown kind or
    /// preset, `get_error_message` says so, and generating fails with that message.
    #[func]
    fn preset(kind: GString, preset: GString) -> Gd<Self> {
        let mut resource = Self::new_gd();
        resource.bind_mut().set_kind(kind);
        let applied = resource.bind_mut().apply_preset(preset);
        if !applied {
            let mut fields = resource.bind_mut();
            fields.bad_preset = Some(fields.error.message().to_string());
        }
        resource
    }

    /// The names of all kinds.
    #[func]
    fn get_kinds() -> PackedStringArray {
        to_strings(registry().kinds().iter().map(|kind| kind.name()))
    }

    /// One line that says what the player does in a kind, or an empty string for an unknown kind.
    #[func]
    fn get_about(kind: GString) -> GString {
        registry().kind(&kind.to_string()).map_or("", |kind| kind.about()).into()
    }

    /// The names of a kind's presets, or none for a kind that is unknown or has no generator.
    #[func]
    fn get_presets(kind: GString) -> PackedStringArray {
        let settings = registry().kind(&kind.to_string()).and_then(|kind| kind.settings());
        to_strings(
            settings
                .iter()
                .flat_map(|settings| settings.schema().presets)
                .map(|preset| preset.name),
        )
    }

    /// Gives every setting the value that it has in a preset. Returns false if there is no such preset.
    #[func]
    fn apply_preset(&mut self, preset: GString) -> bool {
        let settings = self.defaults().and_then(|defaults| defaults.preset(&preset.to_string()));
        let Some(settings) = self.error.note(settings) else { return false };
        self.values = settings
            .values()
            .map(|(setting, value)| (setting.name.to_owned(), to_setting_variant(value)))
            .collect();
        self.bad_preset = None;
        self.note_change();
        true
    }

    /// Changes one setting. For an unknown name or a value out of range it returns false, changes
    /// nothing, and keeps a message in `get_error_message`.
    #[func]
    fn set_value(&mut self, name: GString, value: Variant) -> bool {
        let name = name.to_string();
        let checked = self.defaults().and_then(|mut settings| {
            with_setting_value(&value, |value| settings.set(&name, value))?;
            settings.get(&name)
        });
        self.error.note(checked).map(|value| self.store(name, to_setting_variant(value))).is_some()
    }

    /// The value of one setting. For an unknown name it returns null, and keeps a message in
    /// `get_error_message`.
    #[func]
    fn get_value(&mut self, name: GString) -> Variant {
        let name = name.to_string();
        let default = self.defaults().and_then(|defaults| defaults.get(&name));
        self.error
            .note(default)
            .map(|default| self.stored(&name).unwrap_or(to_setting_variant(default)))
            .unwrap_or_default()
    }

    /// A description of each setting: `name`, `type` (`bool`, `int`, `float` or `choice`), `default`
    /// and `help`, with `min` and `max` or `choices` where they apply.
    #[func]
    fn describe(&self) -> Array<VarDictionary> {
        self.schema().iter().map(|setting| to_dictionary(&Data::of(setting))).collect()
    }

    /// Why the last call failed, or an empty string.
    #[func]
    fn get_error_message(&self) -> GString {
        self.error.message()
    }

    /// Sets `kind`.
    #[func]
    fn set_kind(&mut self, kind: GString) {
        let kind = kinds::spelled(kind);
        if kind == self.kind {
            return;
        }
        let left = (self.generator_version, std::mem::take(&mut self.values));
        self.other_kinds.insert(self.kind.to_string(), left);
        let (version, values) = self.other_kinds.remove(&kind.to_string()).unwrap_or_default();
        (self.kind, self.values, self.bad_preset) = (kind, values, None);
        self.format_version = FORMAT_VERSION.into();
        self.set_generator_version(version);
    }

    /// Sets `generator_version`.
    #[func]
    fn set_generator_version(&mut self, version: i64) {
        self.generator_version = version;
        // "The newest" is pinned at once, so that a stored file never drifts to a later generator.
        if let Ok(defaults) = self.defaults() {
            self.generator_version = defaults.version().into();
        }
        self.base_mut().notify_property_list_changed();
        self.note_change();
    }
}

#[godot_api]
impl IResource for PuzzleSettings {
    fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
        let unknown = self.unknown().map(|(name, value)| PropertyInfo {
            variant_type: value.get_type(),
            usage: PropertyUsageFlags::STORAGE,
            ..PropertyInfo::new_export::<i64>(name)
        });
        self.schema().iter().map(property).chain(unknown).collect()
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        if property.property_name == "kind" {
            let kinds: Vec<_> = registry().kinds().iter().map(|kind| kind.name()).collect();
            property.hint_info = hint(PropertyHint::ENUM, &kinds.join(","));
        }
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        let name = property.to_string();
        self.stored(&name).or_else(|| self.on_property_get_revert(property))
    }

    fn on_set(&mut self, property: StringName, value: Variant) -> bool {
        let name = property.to_string();
        let is_godots = ["kind", "generator_version", "format_version", "script"].contains(&&*name)
            || name.starts_with("resource_")
            || name.starts_with("metadata/");
        if !is_godots {
            self.store(name, value);
        }
        !is_godots
    }

    fn on_property_get_revert(&self, property: StringName) -> Option<Variant> {
        let name = property.to_string();
        self.schema()
            .iter()
            .find(|setting| setting.name == name)
            .map(|setting| to_setting_variant(setting.default()))
    }
}

impl PuzzleSettings {
    /// The checked settings, or the first thing that is wrong with them.
    pub fn checked(&self) -> Result<Settings, String> {
        if let Some(message) = &self.bad_preset {
            return Err(message.clone());
        }
        let mut settings = self.defaults().map_err(|error| error.to_string())?;
        let newest = settings.kind().settings().map_err(|error| error.to_string())?;
        for (name, value) in &self.values {
            match with_setting_value(value, |value| settings.set(name, value)) {
                // Pinning an earlier generator leaves the values that only later ones have.
                Err(Error::UnknownName { .. }) if newest.get(name).is_ok() => {}
                Err(error @ Error::UnknownName { .. }) => {
                    godot_warn!("Puzzlemill: ignoring a value: {error}")
                }
                other => other.map_err(|error| error.to_string())?,
            }
        }
        Ok(settings)
    }

    /// A number that grows with each change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    fn note_change(&mut self) {
        self.revision += 1;
        self.base_mut().emit_changed();
    }

    fn defaults(&self) -> Result<Settings, Error> {
        if self.format_version > FORMAT_VERSION.into() {
            return Err(Error::Newer {
                what: "settings resource",
                version: self.format_version as u32,
            });
        }
        let kind = registry().kind(&self.kind.to_string())?;
        match self.generator_version {
            ..=0 => kind.settings(),
            version => kind.settings_of_version(u32::try_from(version).unwrap_or(u32::MAX)),
        }
    }

    fn schema(&self) -> &'static [Setting] {
        self.defaults().map_or(&[], |defaults| defaults.schema().settings)
    }

    fn unknown(&self) -> impl Iterator<Item = &(String, Variant)> {
        let schema = self.schema();
        self.values
            .iter()
            .filter(move |(name, _)| schema.iter().all(|setting| setting.name != name))
    }

    fn stored(&self, name: &str) -> Option<Variant> {
        self.values.iter().find(|(key, _)| key == name).map(|(_, value)| value.clone())
    }

    fn store(&mut self, name: String, value: Variant) {
        match self.values.iter_mut().find(|(key, _)| *key == name) {
            Some(entry) => entry.1 = value,
            None => self.values.push((name, value)),
        }
        self.note_change();
    }
}

fn hint(hint: PropertyHint, text: &str) -> PropertyHintInfo {
    PropertyHintInfo { hint, hint_string: text.into() }
}

fn property(setting: &Setting) -> PropertyInfo {
    let name = setting.name;
    match setting.domain {
        Domain::Bool => PropertyInfo::new_export::<bool>(name),
        Domain::Int { min, max } => PropertyInfo::new_export::<i64>(name)
            .with_hint_info(hint(PropertyHint::RANGE, &format!("{min},{max}"))),
        Domain::Fraction => PropertyInfo::new_export::<f64>(name)
            .with_hint_info(hint(PropertyHint::RANGE, "0,1,0.001")),
        Domain::Choice(words) => PropertyInfo::new_export::<GString>(name)
            .with_hint_info(hint(PropertyHint::ENUM, &words.join(","))),
        _ => PropertyInfo::new_export::<GString>(name),
    }
}
