//! The verb that describes the kinds.

use anyhow::Result;
use puzzlemill::{AnyKind, Registry};
use serde_json::{Value as Json, json};

use crate::output::Output;

pub fn describe(
    registry: &Registry,
    name: Option<&str>,
    json: bool,
    output: &mut Output,
) -> Result<()> {
    let kinds = match name {
        Some(name) => vec![registry.kind(name)?],
        None => registry.kinds().to_vec(),
    };
    for kind in kinds {
        match (json, name) {
            (true, _) => output.json(&as_json(kind))?,
            (false, None) => output.text(&format!("{:<10}{}\n", kind.name(), kind.about()))?,
            (false, Some(_)) => output.text(&in_words(kind))?,
        }
    }
    Ok(())
}

fn in_words(kind: AnyKind) -> String {
    let mut text =
        format!("{}: {}\n\nFormats: {}\n", kind.name(), kind.about(), kind.formats().join(", "));
    if let Ok(settings) = kind.settings() {
        text += &format!("\nSettings of generator {}:\n", settings.version());
        for (setting, default) in settings.values() {
            text += &format!(
                "  {:<20}{} (default {default})\n      {}\n",
                setting.name, setting.domain, setting.help
            );
        }
        text += "\nPresets:\n";
        for preset in settings.schema().presets {
            let values: Vec<_> =
                preset.values.iter().map(|(name, value)| format!("{name}={value}")).collect();
            let values =
                if values.is_empty() { "the defaults".to_owned() } else { values.join(" ") };
            text += &format!("  {:<10}{values}\n", preset.name);
        }
    }
    if !kind.dailies().is_empty() {
        text += &format!("\nDaily series: {}\n", series(kind).join(", "));
    }
    text += "\nReasons:\n";
    for phrase in kind.phrases() {
        text += &format!("  {:<24}{}\n", phrase.code, phrase.template);
    }
    text
}

fn as_json(kind: AnyKind) -> Json {
    let schema = kind.settings().ok().map(|settings| settings.schema());
    let presets = schema.iter().flat_map(|schema| schema.presets).map(|preset| {
        let values = preset.values.iter().map(|&(name, value)| (name.to_owned(), json!(value)));
        json!({ "name": preset.name, "values": Json::Object(values.collect()) })
    });
    let reasons = kind
        .phrases()
        .into_iter()
        .map(|phrase| json!({ "code": phrase.code, "template": phrase.template }));
    json!({
        "name": kind.name(),
        "about": kind.about(),
        "formats": kind.formats(),
        "generator": schema.map(|schema| schema.version),
        "settings": schema.iter().flat_map(|schema| schema.settings).collect::<Vec<_>>(),
        "presets": presets.collect::<Json>(),
        "dailies": series(kind),
        "reasons": reasons.collect::<Json>(),
    })
}

pub fn series(kind: AnyKind) -> Vec<&'static str> {
    kind.dailies().iter().map(|series| series.name).collect()
}
