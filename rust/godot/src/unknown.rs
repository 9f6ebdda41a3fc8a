//! The properties of a stored resource that this release does not know.

use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};

/// Keeps them, so that a .tres from a studio's tool or a later release loses nothing when it is saved.
#[derive(Default)]
pub struct UnknownProperties(Vec<(StringName, Variant)>);

impl UnknownProperties {
    /// For `on_set`. It leaves alone Godot's properties, and those that are the class's `own`.
    pub fn set(&mut self, own: &[&str], property: StringName, value: Variant) -> bool {
        let name = property.to_string();
        let is_godots =
            name == "script" || name.starts_with("resource_") || name.starts_with("metadata/");
        if is_godots || own.contains(&name.as_str()) {
            return false;
        }
        match self.0.iter_mut().find(|(known, _)| *known == property) {
            Some((_, kept)) => *kept = value,
            None => self.0.push((property, value)),
        }
        true
    }

    pub fn get(&self, property: &StringName) -> Option<Variant> {
        self.0.iter().find(|(name, _)| name == property).map(|(_, value)| value.clone())
    }

    pub fn list(&self) -> Vec<PropertyInfo> {
        let describe = |(name, value): &(StringName, Variant)| PropertyInfo {
            variant_type: value.get_type(),
            usage: PropertyUsageFlags::STORAGE,
            ..PropertyInfo::new_export::<i64>(&name.to_string())
        };
        self.0.iter().map(describe).collect()
    }
}
