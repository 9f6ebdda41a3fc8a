//! The values that a generator is run with.

mod schema;

use std::ops::RangeInclusive;

pub use schema::{Domain, Preset, Schema, Setting, Value};

use crate::basics::{Cancel, Error};
use crate::model::{AnyKind, Level, share_code};

/// A value for every setting of one version of one kind's generator. Each is within its range.
///
/// ```
/// use puzzlemill::{Cancel, Registry, Value};
///
/// let mut settings = Registry::standard().kind("market")?.preset("easy")?;
/// settings.set("rewards", Value::Bool(false))?;
/// assert!(settings.set("max_animals", Value::Int(1000)).is_err());
/// let level = settings.generate(7, &Cancel::new())?;
/// assert_eq!(level.seed(), Some(7));
/// # Ok::<(), puzzlemill::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    kind: AnyKind,
    schema: &'static Schema,
    pub(crate) stored: Vec<u32>,
}

impl Settings {
    pub(crate) fn new(kind: AnyKind, schema: &'static Schema) -> Self {
        Self { kind, schema, stored: schema.settings.iter().map(|s| s.stored_default).collect() }
    }

    /// The kind that these settings are for.
    pub fn kind(&self) -> AnyKind {
        self.kind
    }

    /// The version of the generator.
    pub fn version(&self) -> u32 {
        self.schema.version
    }

    /// The description of the settings.
    pub fn schema(&self) -> &'static Schema {
        self.schema
    }

    /// The settings of the preset `name`, for the same generator.
    pub fn preset(&self, name: &str) -> Result<Self, Error> {
        let presets = self.schema.presets;
        let preset = presets.iter().find(|preset| preset.name.eq_ignore_ascii_case(name));
        let preset =
            preset.ok_or_else(|| Error::unknown("preset", name, presets.iter().map(|p| p.name)))?;
        Self::new(self.kind, self.schema).with(preset.values)
    }

    /// These settings with some changed.
    pub fn with(mut self, changes: &[(&str, Value<'_>)]) -> Result<Self, Error> {
        changes.iter().try_for_each(|&(name, value)| self.set(name, value))?;
        Ok(self)
    }

    /// Changes one setting, if it exists and `value` is within its range.
    pub fn set(&mut self, name: &str, value: Value<'_>) -> Result<(), Error> {
        let index = self.index(name)?;
        self.stored[index] = self.schema.settings[index].check(value)?;
        Ok(())
    }

    /// The value of one setting.
    pub fn get(&self, name: &str) -> Result<Value<'static>, Error> {
        self.index(name).map(|index| self.schema.settings[index].show(self.stored[index]))
    }

    /// Every setting with its value.
    pub fn values(&self) -> impl Iterator<Item = (&'static Setting, Value<'static>)> {
        self.schema
            .settings
            .iter()
            .zip(&self.stored)
            .map(|(setting, &stored)| (setting, setting.show(stored)))
    }

    /// For a generator: a whole number, a fraction in thousandths, or the position of a choice.
    ///
    /// # Panics
    /// If the generator's own schema lacks `name`.
    pub fn number(&self, name: &str) -> u32 {
        self.stored[self.index(name).expect("a generator reads only its own settings")]
    }

    /// For a generator: a switch.
    pub fn is_on(&self, name: &str) -> bool {
        self.number(name) != 0
    }

    /// For a generator: the range between two settings, which must be in order.
    pub fn range(
        &self,
        min: &'static str,
        max: &'static str,
    ) -> Result<RangeInclusive<u32>, Error> {
        let range = self.number(min)..=self.number(max);
        if range.is_empty() {
            let (low, high) = (self.get(min)?, self.get(max)?);
            return Err(Error::setting(
                min,
                format!("it is {low}, which is above `{max}` ({high})"),
            ));
        }
        Ok(range)
    }

    /// Makes the puzzle for `seed`. The same settings and seed give the same puzzle for ever.
    pub fn generate(&self, seed: u64, cancel: &Cancel) -> Result<Level, Error> {
        self.kind.0.generate(self, seed, cancel)
    }

    /// The short code that names the puzzle for `seed`.
    pub fn share_code(&self, seed: u64) -> String {
        share_code::write(self, seed)
    }

    fn index(&self, name: &str) -> Result<usize, Error> {
        let names = self.schema.settings.iter().map(|setting| setting.name);
        names
            .clone()
            .position(|known| known == name)
            .ok_or_else(|| Error::unknown("setting", name, names))
    }
}
