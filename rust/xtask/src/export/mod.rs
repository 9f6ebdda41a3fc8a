//! Exporting a game with the libraries that it needs.

mod android;
mod ios;
mod preset;

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub use self::preset::{Mode, Preset};
use crate::godot::Godot;
use crate::godot::log::{self, Echo};
use crate::library::{ADDON, Extension, Flavor, NOTICES, Platform, Target, need_tools};
use crate::needs::Needs;
use crate::process::announce;
use crate::project::dist;
use crate::{archive, debian, files};

/// Builds, exports and zips a game in the folder `dist`.
pub fn game(extension: &Extension, preset: &Preset, mode: Mode) -> Result<()> {
    let (platform, targets) = (preset.platform, preset.targets()?);
    let mut godot = Godot::new(&extension.project)?;
    let has_template = preset.has_template(&godot, mode)?;
    let is_trial = !has_template
        && (platform, mode) == (Platform::Linux, Mode::Release)
        && targets[0].architecture == "x86_64"
        && debian::release().is_some();
    let template = format!("Godot's export template: run `cargo xtask templates {platform}`");
    let mut needs = Needs::default();
    needs.unless(has_template || is_trial, &template);
    match platform {
        Platform::Android => android::need_all(&godot, preset, mode, &mut needs)?,
        Platform::Ios => ios::need_all(preset, &mut needs),
        _ => {}
    }
    need_tools(&targets, &mut needs)?;
    needs.check()?;

    let host = Target::host()?;
    if targets.contains(&host) {
        extension.build(host, Flavor::Editor)?;
    } else {
        extension.build_for_this_editor()?;
    }
    targets.iter().try_for_each(|&target| extension.build(target, Flavor::Game))?;
    let home = tempfile::tempdir()?;
    if is_trial {
        godot = godot.with_home(home.path());
        godot.borrow_linux_template()?;
    }
    godot.import()?;
    if platform == Platform::Android {
        android::introduce_kits(&godot)?;
    }

    let name = preset.folder_name() + if is_trial { "-trial" } else { "" };
    let folder = dist().join(name);
    let log = into_folder(&godot, preset, mode, &folder)?;
    log::warnings(&log).iter().for_each(|warning| eprintln!("{warning}"));
    if platform == Platform::Ios {
        ios::risks(&extension.project, preset)?
            .iter()
            .for_each(|risk| eprintln!("warning: {risk}"));
    }
    if is_trial {
        println!("Exported {}", folder.join(preset.file_name()).display());
        println!("This is a trial, which may run on this machine only. Players need {template}");
        return Ok(());
    }
    files::copy(&extension.project.join(ADDON).join(NOTICES), &folder.join(NOTICES))?;
    let archive = archive::beside(&folder)?;
    println!("Exported {}, and zipped it as {}", folder.display(), archive.display());
    Ok(())
}

/// Exports an imported project whose libraries are built, and gives Godot's log.
pub fn into_folder(godot: &Godot, preset: &Preset, mode: Mode, folder: &Path) -> Result<String> {
    announce(&format!("Exporting {} for {}", godot.project.display(), preset.name()));
    files::renew(folder)?;
    let (verb, output) = (format!("--export-{}", mode.name()), folder.join(preset.file_name()));
    let mut command = godot.command();
    if preset.uses_gradle() && !godot.project.join("android/build").exists() {
        command.arg("--install-android-build-template");
    }
    command.args(["--headless", &verb, preset.name()]).arg(output);
    let log = log::run(command, Echo::Off)?;
    check_libraries(folder, &preset.targets()?)?;
    Ok(log)
}

/// Godot only warns when it leaves a library out.
fn check_libraries(folder: &Path, targets: &[Target]) -> Result<()> {
    let mut names = files::list(folder)?;
    for name in names.clone() {
        if [".zip", ".apk", ".aab", ".ipa"].iter().any(|ending| name.ends_with(ending)) {
            let mut archive = zip::ZipArchive::new(File::open(folder.join(&name))?)
                .with_context(|| format!("cannot read {name}"))?;
            for index in 0..archive.len() {
                let path = archive.by_index_raw(index)?.enclosed_name().unwrap_or_default();
                names.push(path.to_string_lossy().replace('\\', "/"));
            }
        }
    }
    for library in targets.iter().map(|target| target.path(Flavor::Game)) {
        ensure!(
            names.iter().any(|name| name.ends_with(&library)),
            "the export in {} lacks {library}; the preset must not exclude the .gdextension",
            folder.display()
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_library_that_is_not_in_the_archive_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let targets: Vec<_> = Target::all_of(Platform::Android).collect();
        let any_file = crate::project::root().join("LICENSE");
        let entry =
            |target: &Target| (format!("lib/{}", target.path(Flavor::Game)), any_file.clone());
        archive::write(&folder.path().join("game.apk"), targets[..2].iter().map(entry)).unwrap();
        check_libraries(folder.path(), &targets[..2]).unwrap();
        let error = check_libraries(folder.path(), &targets).unwrap_err().to_string();
        assert!(error.contains("lacks libpuzzlemill.android.game.x86_64.so"), "{error}");
    }
}
