//! What Godot needs for an Android export.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Mode, Preset};
use crate::files;
use crate::godot::{Godot, config};
use crate::library::toolchain;
use crate::needs::Needs;
use crate::process::announce;
use crate::project::variable;

/// The JDK or the Android SDK. Godot copies their paths from the environment into its editor's
/// settings on its first run, and from then on reads only the settings.
struct Kit {
    setting: &'static str,
    /// What Godot looks for in its folder.
    parts: &'static [&'static str],
    in_environment: Option<PathBuf>,
    advice: &'static str,
}

fn kits(jdk: Option<PathBuf>, sdk: Option<PathBuf>) -> [Kit; 2] {
    let jdk = Kit {
        setting: "export/android/java_sdk_path",
        parts: if cfg!(windows) { &["bin/java.exe"] } else { &["bin/java"] },
        in_environment: jdk,
        advice: "JDK 17, with JAVA_HOME set to it",
    };
    let sdk = Kit {
        setting: "export/android/android_sdk_path",
        parts: &["platform-tools", "build-tools"],
        in_environment: sdk,
        advice: "the Android SDK with its platform and build tools, with ANDROID_HOME set to it",
    };
    [jdk, sdk]
}

fn installed_kits() -> [Kit; 2] {
    kits(variable("JAVA_HOME"), toolchain::android_sdk())
}

impl Kit {
    fn lies_in(&self, folder: &Path) -> bool {
        folder.is_absolute() && self.parts.iter().all(|part| folder.join(part).exists())
    }

    fn is_known(&self, settings: &Path) -> bool {
        let sections = config::read(settings).unwrap_or_default();
        let stored = sections.get("resource").and_then(|values| values.get(self.setting));
        stored.is_some_and(|folder| self.lies_in(Path::new(folder)))
    }

    fn found(&self) -> Option<PathBuf> {
        let folder = std::path::absolute(self.in_environment.as_ref()?).ok()?;
        self.lies_in(&folder).then_some(folder)
    }

    /// Puts its path in the editor's settings, unless they hold one that works.
    fn make_known(&self, settings: &Path) -> Result<()> {
        let Some(folder) = self.found().filter(|_| !self.is_known(settings)) else { return Ok(()) };
        let folder = folder.to_string_lossy().replace('\\', "/").replace('"', "\\\"");
        announce(&format!("Setting {} to {folder} in Godot's editor settings", self.setting));
        let (text, start) = (fs::read_to_string(settings)?, format!("{} = ", self.setting));
        let others: Vec<_> = text.lines().filter(|line| !line.starts_with(&start)).collect();
        // The settings are the file's last section.
        files::replace(settings, format!("{}\n{start}\"{folder}\"\n", others.join("\n")).as_bytes())
    }
}

pub fn need_all(godot: &Godot, preset: &Preset, mode: Mode, needs: &mut Needs) -> Result<()> {
    let settings = godot.editor_settings()?;
    for kit in installed_kits() {
        needs.unless(kit.is_known(&settings) || kit.found().is_some(), kit.advice);
    }
    needs.unless(
        !preset.is_on("package/signed", true)
            || mode == Mode::Debug
            || variable("GODOT_ANDROID_KEYSTORE_RELEASE_PATH").is_some(),
        "a release key in GODOT_ANDROID_KEYSTORE_RELEASE_PATH, _USER and _PASSWORD, or --debug",
    );
    Ok(())
}

/// Tells a Godot that has run before about the kits that were installed since.
pub fn introduce_kits(godot: &Godot) -> Result<()> {
    let settings = godot.editor_settings()?;
    installed_kits().iter().try_for_each(|kit| kit.make_known(&settings))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As Godot 4.6 leaves it on a machine with neither kit.
    const AFTER_PLAY: &str = r#"[gd_resource type="EditorSettings" format=3]

[resource]
export/android/java_sdk_path = ""
export/android/android_sdk_path = "/nowhere/Android/Sdk"
export/android/scrcpy/screen_size = "1920x1080/120"
"#;

    fn install(folder: PathBuf) -> [Kit; 2] {
        let kits = kits(Some(folder.clone()), Some(folder.clone()));
        for part in kits.iter().flat_map(|kit| kit.parts) {
            files::replace(&folder.join(part), b"").unwrap();
        }
        kits
    }

    #[test]
    fn kits_installed_after_godots_first_run_are_made_known_and_then_kept() {
        let home = tempfile::tempdir().unwrap();
        let settings = home.path().join("editor_settings-4.6.tres");
        fs::write(&settings, AFTER_PLAY).unwrap();
        let empty = Some(home.path().to_owned());
        assert!(kits(empty.clone(), empty).iter().all(|kit| kit.found().is_none()));

        for kit in install(home.path().join("My Kits")) {
            assert!(!kit.is_known(&settings));
            kit.make_known(&settings).unwrap();
            assert!(kit.is_known(&settings));
        }
        let mended = fs::read_to_string(&settings).unwrap();
        assert_eq!(mended.lines().count(), AFTER_PLAY.lines().count());
        assert!(mended.contains("screen_size = \"1920x1080/120\"\n"), "{mended}");

        for kit in install(home.path().join("newer")) {
            kit.make_known(&settings).unwrap();
        }
        assert_eq!(fs::read_to_string(&settings).unwrap(), mended);
    }
}
