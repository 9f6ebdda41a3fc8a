//! A project's export presets.

use std::path::Path;

use anyhow::{Context, Result};

use crate::godot::Godot;
use crate::godot::config::{self, Section};
use crate::library::{Platform, Target};

/// Android's names for Godot's architectures, and whether a preset has each unless it says so.
const ANDROID_ABIS: [(&str, &str, bool); 4] = [
    ("arm64-v8a", "arm64", true),
    ("armeabi-v7a", "arm32", false),
    ("x86_64", "x86_64", false),
    ("x86", "x86_32", false),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Release,
    Debug,
}

impl Mode {
    pub fn name(self) -> &'static str {
        if self == Self::Debug { "debug" } else { "release" }
    }
}

pub struct Preset {
    pub platform: Platform,
    /// The preset's own keys and its options, which never share a name.
    pub values: Section,
}

impl Preset {
    pub fn all_of(project: &Path) -> Result<Vec<Self>> {
        let mut sections = config::read(&project.join("export_presets.cfg"))
            .context("add a preset in Godot, under Project > Export")?;
        let mut presets = Vec::new();
        for index in 0.. {
            let Some(mut values) = sections.remove(&format!("preset.{index}")) else { break };
            values.extend(sections.remove(&format!("preset.{index}.options")).unwrap_or_default());
            let platform = match values.get("platform").map(String::as_str) {
                Some("Linux") => Platform::Linux,
                Some("Windows Desktop") => Platform::Windows,
                Some("macOS") => Platform::Macos,
                Some("Android") => Platform::Android,
                Some("iOS") => Platform::Ios,
                _ => continue,
            };
            presets.push(Self { platform, values });
        }
        Ok(presets)
    }

    /// The platform's first preset, or the one that has this name.
    pub fn find(project: &Path, platform: Platform, name: Option<&str>) -> Result<Self> {
        let fits = |preset: &Self| {
            preset.platform == platform && name.is_none_or(|name| name == preset.name())
        };
        Self::all_of(project)?.into_iter().find(fits).with_context(|| {
            let named = name.map(|name| format!(" named {name}")).unwrap_or_default();
            format!("{} has no preset{named} for {platform}", project.display())
        })
    }

    pub fn name(&self) -> &str {
        self.get("name").unwrap_or_default()
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str).filter(|value| !value.is_empty())
    }

    pub fn is_on(&self, key: &str, default: bool) -> bool {
        self.get(key).map_or(default, |value| value == "true")
    }

    pub fn uses_gradle(&self) -> bool {
        self.is_on("gradle_build/use_gradle_build", false)
    }

    /// The last part of the preset's export path.
    pub fn file_name(&self) -> String {
        let extension = match self.platform {
            Platform::Linux => self.architecture(),
            Platform::Windows => "exe",
            Platform::Macos => "zip",
            Platform::Android if self.get("gradle_build/export_format") == Some("1") => "aab",
            Platform::Android => "apk",
            Platform::Ios => "ipa",
        };
        let named = self.get("export_path").and_then(|path| path.rsplit('/').next());
        named.map_or_else(|| format!("game.{extension}"), str::to_owned)
    }

    /// The export's folder in `dist`.
    pub fn folder_name(&self) -> String {
        let file_name = self.file_name().to_lowercase();
        let stem = file_name.rsplit_once('.').map_or(&*file_name, |(stem, _)| stem);
        format!("{stem}-{}", self.platform)
    }

    fn architecture(&self) -> &str {
        let usual = if self.platform == Platform::Ios { "arm64" } else { "x86_64" };
        self.get("binary_format/architecture").unwrap_or(usual)
    }

    /// The libraries that the export must hold.
    pub fn targets(&self) -> Result<Vec<Target>> {
        if self.platform != Platform::Android {
            return Ok(vec![Target::find(self.platform, self.architecture())?]);
        }
        let chosen = ANDROID_ABIS
            .iter()
            .filter(|(abi, _, default)| self.is_on(&format!("architectures/{abi}"), *default));
        chosen.map(|(_, architecture, _)| Target::find(self.platform, architecture)).collect()
    }

    pub fn has_template(&self, godot: &Godot, mode: Mode) -> Result<bool> {
        let (mode, architecture) = (mode.name(), self.architecture());
        let name = match self.platform {
            Platform::Linux => format!("linux_{mode}.{architecture}"),
            Platform::Windows => format!("windows_{mode}_{architecture}.exe"),
            Platform::Android if self.uses_gradle() => "android_source.zip".to_owned(),
            Platform::Android => format!("android_{mode}.apk"),
            Platform::Macos | Platform::Ios => format!("{}.zip", self.platform),
        };
        let is_custom = self.get(&format!("custom_template/{mode}")).is_some();
        Ok(is_custom || godot.templates()?.join(name).exists())
    }
}

#[cfg(test)]
mod tests;
