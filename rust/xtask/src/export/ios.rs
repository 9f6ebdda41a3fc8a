//! What Xcode and the App Store want of an iOS export, and Godot's defaults do not give.

use std::path::Path;

use anyhow::Result;

use super::Preset;
use crate::godot::config::{self, Section};
use crate::library::toolchain::IOS;
use crate::needs::Needs;

/// With this, Xcode signs for the store itself when the archive is uploaded.
pub const AUTOMATIC_IDENTITY: &str = "Apple Development";

pub fn need_all(preset: &Preset, needs: &mut Needs) {
    needs.unless(
        preset.get("application/app_store_team_id").is_some(),
        "your Apple team's ID, as application/app_store_team_id in the iOS preset",
    );
}

/// What a project should change before it goes to Xcode.
pub fn risks(project: &Path, preset: &Preset) -> Result<Vec<String>> {
    let application = config::read(&project.join("project.godot"))?.remove("application");
    Ok(risks_in(preset, &application.unwrap_or_default()))
}

fn risks_in(preset: &Preset, application: &Section) -> Vec<String> {
    let has = |key: &str| preset.get(key).is_some();
    let setting = |key: &str| application.get(&format!("{key}.ios")).or(application.get(key));
    let major = |version: &str| version.split('.').next()?.parse::<u32>().ok();
    let mut risks = Vec::new();
    if preset.get("application/min_ios_version").and_then(major) < major(IOS) {
        risks.push(format!(
            "Xcode 27 and the library need iOS {IOS}: set application/min_ios_version to that"
        ));
    }
    let identity = preset.get("application/code_sign_identity_release");
    if identity.is_none_or(|name| name == "Apple Distribution")
        && !has("application/provisioning_profile_specifier_release")
    {
        risks.push(format!(
            "automatic signing fails unless application/code_sign_identity_release is \
             \"{AUTOMATIC_IDENTITY}\""
        ));
    }
    for device in ["camera", "microphone", "photolibrary"] {
        let key = format!("privacy/{device}_usage_description");
        if !has(&key) {
            risks.push(format!("the App Store may refuse an empty {key}"));
        }
    }
    let has_images = has("storyboard/custom_image@2x") && has("storyboard/custom_image@3x");
    if !has_images && setting("boot_splash/image").is_none() {
        risks.push("the launch screen is Godot's logo: set both storyboard/custom_image".into());
    }
    if setting("run/low_processor_mode").is_some_and(|is_on| is_on == "true") {
        // There Godot presents every frame, even one that it did not draw.
        risks.push("frames may be black: turn off the project's run/low_processor_mode.ios".into());
    }
    risks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::Platform;
    use crate::project::root;

    #[test]
    fn godots_defaults_have_every_risk() {
        let values = Section::from([("application/min_ios_version".into(), "14.0".into())]);
        let application = Section::from([("run/low_processor_mode".into(), "true".into())]);
        let risks = risks_in(&Preset { platform: Platform::Ios, values }, &application);
        let causes = ["15.0", "signing", "camera", "microphone", "photo", "logo", "black"];
        assert_eq!(risks.len(), causes.len());
        assert!(risks.iter().zip(causes).all(|(risk, cause)| risk.contains(cause)), "{risks:?}");
    }

    #[test]
    fn the_game_has_none_and_lets_an_ipad_turn() {
        let preset = Preset::find(&root(), Platform::Ios, None).unwrap();
        assert_eq!(risks(&root(), &preset).unwrap(), [""; 0]);
        // An app can turn only in the ways that its Info.plist lists, which Godot takes from this.
        const EVERY_WAY: &str = "6";
        let project = config::read(&root().join("project.godot")).unwrap();
        assert_eq!(project["display"]["window/handheld/orientation.ios"], EVERY_WAY);
    }
}
