//! Holds the presets, the .gdextension, the table of targets and the API level together.

use std::fs;

use clap::ValueEnum;

use super::*;
use crate::export::ios::AUTOMATIC_IDENTITY;
use crate::godot::find::OLDEST;
use crate::library::{ADDON, Flavor, GDEXTENSION, NOTICES, TARGETS};
use crate::project::root;

fn presets() -> Vec<Preset> {
    Preset::all_of(&root()).unwrap()
}

fn gdextension(section: &str) -> Section {
    config::read(&root().join(GDEXTENSION)).unwrap().remove(section).unwrap()
}

fn text_of(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

#[test]
fn the_entries_are_the_targets() {
    let mut wanted = Section::new();
    for target in TARGETS {
        for &flavor in target.flavors() {
            let editor = if flavor == Flavor::Editor { ".editor" } else { "" };
            let tags = format!("{}{editor}.{}", target.platform, target.architecture);
            let path = target.path(flavor);
            let entry = format!("bin/{}", path.split('/').next().unwrap());
            wanted.insert(tags.replace(".universal", ""), entry);
        }
    }
    assert_eq!(gdextension("libraries"), wanted);
}

#[test]
fn each_platform_has_a_preset_whose_libraries_have_entries() {
    let platforms: Vec<_> = presets().iter().map(|preset| preset.platform).collect();
    assert_eq!(platforms, Platform::value_variants());
    for preset in presets() {
        assert_eq!(preset.targets().unwrap(), Target::usual(&[preset.platform]).unwrap());
    }
}

#[test]
fn everything_names_the_same_version_of_godot() {
    let (major, minor) = OLDEST;
    assert_eq!(gdextension("configuration")["compatibility_minimum"], format!("{major}.{minor}"));
    assert!(text_of("Cargo.toml").contains(&format!("\"api-{major}-{minor}\"")));
    let project = config::read(&root().join("project.godot")).unwrap();
    assert!(project["application"]["config/features"].contains(&format!("\"{major}.{minor}\"")));
}

#[test]
fn the_entry_symbol_is_the_extensions() {
    let attribute = format!("entry_symbol = {})", gdextension("configuration")["entry_symbol"]);
    assert!(text_of("rust/extension/src/lib.rs").contains(&attribute));
}

#[test]
fn all_presets_pack_the_same_files() {
    let presets = presets();
    for key in ["export_filter", "include_filter", "exclude_filter"] {
        assert!(presets.iter().all(|preset| preset.get(key) == presets[0].get(key)), "{key}");
    }
    assert!(presets[0].get("include_filter").unwrap().contains(NOTICES));
}

#[test]
fn no_preset_holds_a_secret_or_asks_for_a_permission_but_to_vibrate() {
    let private = ["password", "keystore/", "identity", "api_key", "provisioning", "team_id"];
    for (key, value) in presets().iter().flat_map(|preset| &preset.values) {
        let asks =
            ["permissions/", "capabilities/", "privacy/"].iter().any(|it| key.starts_with(it))
                && key != "permissions/vibrate";
        // Neither names anyone nor asks for anything.
        let is_harmless = key.contains("_usage_description") || value == AUTOMATIC_IDENTITY;
        if !is_harmless && (private.iter().any(|word| key.contains(word)) || asks) {
            let is_unset = ["", "false", "{}", "PackedStringArray()"].contains(&value.as_str());
            // Godot's editor writes out Apple's privacy form, whose answers are numbers.
            assert!(is_unset || asks && value.parse::<u32>().is_ok(), "{key} is {value}");
        }
    }
}

#[test]
fn every_icon_is_there() {
    for preset in presets() {
        let icons: Vec<_> =
            preset.values.values().filter_map(|it| it.strip_prefix("res://")).collect();
        assert!(preset.platform == Platform::Linux || !icons.is_empty(), "{}", preset.name());
        assert!(icons.iter().all(|path| root().join(path).is_file()), "{icons:?}");
    }
    for (class, path) in gdextension("icons") {
        assert!(root().join(ADDON).join(path).is_file(), "{class}");
    }
}

#[test]
fn phones_find_what_their_exports_insist_on() {
    let project = config::read(&root().join("project.godot")).unwrap();
    assert_eq!(project["rendering"]["textures/vram_compression/import_etc2_astc"], "true");
    assert!(project["display"].contains_key("window/handheld/orientation"));
    assert_eq!(project["application"]["config/version"], env!("CARGO_PKG_VERSION"));
}

#[test]
fn an_architecture_with_no_library_is_refused() {
    let values = Section::from([("architectures/x86".to_owned(), "true".to_owned())]);
    let error = Preset { platform: Platform::Android, values }.targets().unwrap_err();
    assert!(error.to_string().contains("no library for x86_32"), "{error}");
}

#[test]
fn each_steam_depot_takes_its_export() {
    for preset in &presets()[..3] {
        let depot = format!("depot_{}.vdf", preset.platform);
        assert!(text_of("steam/app_build.vdf").contains(&depot));
        let folder = format!("\"{}/*\"", preset.folder_name());
        assert!(text_of(&format!("steam/{depot}")).contains(&folder), "{folder}");
    }
}
