//! Advice for settings that a generator refuses, found by trying it.

use crate::basics::Error;
use crate::model::{Changes, Settings, Value};

/// The most single changes that are tried, so that a refusal stays quick.
const MOST_TRIES: usize = 5;

type Change = (&'static str, Value<'static>);

/// Adds to a refusal the first change that `works`. It tries the blamed setting halfway to the nearest
/// preset and all the way, then each of `likely`, then the other settings likewise, and last the preset itself.
pub(crate) fn with_remedy(
    refusal: Error,
    settings: &Settings,
    likely: Changes,
    mut works: impl FnMut(&Settings) -> bool,
) -> Error {
    let Error::Setting { name: blamed, problem } = refusal else { return refusal };
    let way_back = way_to_nearest_preset(settings);
    let (of_blamed, others): (Vec<_>, Vec<_>) =
        way_back.iter().partition(|(name, _)| *name == blamed);
    let in_steps = |(name, usual): Change| match (settings.get(name), usual) {
        (Ok(Value::Int(now)), Value::Int(end)) => {
            vec![(name, Value::Int(now.midpoint(end))), (name, usual)]
        }
        _ => vec![(name, usual)],
    };
    let mut singles: Vec<Change> = of_blamed.into_iter().flat_map(in_steps).collect();
    singles.extend(likely);
    singles.extend(others.into_iter().flat_map(in_steps));
    singles.retain(|&(name, value)| settings.get(name) != Ok(value));
    singles.dedup();
    singles.truncate(MOST_TRIES);

    let mut remedies = singles.chunks(1).chain((way_back.len() > 1).then_some(&way_back[..]));
    let Some(remedy) = remedies
        .find(|changes| settings.clone().with(changes).is_ok_and(|changed| works(&changed)))
    else {
        return Error::setting(blamed, format!("{problem}; try another seed, or a preset"));
    };
    let name = if likely.contains(&remedy[0]) { remedy[0].0 } else { blamed };
    let changes: Vec<_> = remedy.iter().map(|(name, value)| format!("{name}={value}")).collect();
    Error::setting(name, format!("{problem}; it works with {}", changes.join(" ")))
}

/// The fewest changes that turn the settings into the defaults or a preset.
fn way_to_nearest_preset(settings: &Settings) -> Vec<Change> {
    let defaults = Settings::new(settings.kind(), settings.schema());
    let presets = settings.schema().presets.iter().flat_map(|preset| settings.preset(preset.name));
    let way_to = |preset: Settings| {
        let values = preset.values().map(|(setting, value)| (setting.name, value));
        values.filter(|&(name, value)| settings.get(name) != Ok(value)).collect::<Vec<_>>()
    };
    [defaults].into_iter().chain(presets).map(way_to).min_by_key(Vec::len).unwrap_or_default()
}
