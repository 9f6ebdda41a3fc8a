//! What every registered kind must do, now and later.

use puzzlemill::*;

use crate::generate;

fn kinds() -> Vec<AnyKind> {
    Registry::standard().kinds().to_vec()
}

#[test]
fn properties_hold() {
    kinds().into_iter().for_each(|kind| testing::check_generator(kind, 8));
}

fn golden_file(kind: AnyKind, suffix: &str) -> (String, String) {
    let path = format!("{}/tests/golden/{}{suffix}.jsonl", env!("CARGO_MANIFEST_DIR"), kind.name());
    (std::fs::read_to_string(&path).unwrap_or_default(), path)
}

/// Ratings choose dailies, so each version is pinned for every golden level: the first in
/// `KIND.ratings.jsonl`, the second in `KIND.ratings2.jsonl`. `PUZZLEMILL_UPDATE=1` adds missing lines.
#[test]
fn golden_levels_keep_each_version_of_their_rating() {
    const UNRATED: &str = r#"{"difficulty":null,"quality":null,"metrics":{}}"#;
    for kind in kinds() {
        for version in 1..=kind.rating_version() {
            let rate = |line| {
                let level = Registry::standard().level_from_json(line).unwrap();
                let rating = level.rate_as(version, None, &mut Budget::default()).unwrap();
                rating.map_or(UNRATED.to_owned(), |it| serde_json::to_string(&it).unwrap())
            };
            let number = if version == 1 { String::new() } else { version.to_string() };
            let (golden, _) = golden_file(kind, "");
            let (mut ratings, path) = golden_file(kind, &format!(".ratings{number}"));
            if std::env::var_os("PUZZLEMILL_UPDATE").is_some() {
                let unpinned = golden.lines().skip(ratings.lines().count());
                ratings.extend(unpinned.map(|line| rate(line) + "\n"));
                std::fs::write(&path, &ratings).unwrap();
            }
            assert_eq!(golden.lines().count(), ratings.lines().count(), "{path}");
            // Finding out that a level has no rating takes the whole budget.
            for (line, pinned) in golden.lines().zip(ratings.lines()).filter(|it| it.1 != UNRATED) {
                assert_eq!(rate(line), pinned, "{path}: {line}");
            }
        }
    }
}

/// Each line of a golden file is a level, which its own share code must give again. Lines are only
/// ever added: `puzzlemill generate KIND --preset P --seed S --format json >> FILE`.
#[test]
fn golden_seeds_give_pinned_bytes() {
    let registry = Registry::standard();
    for kind in kinds() {
        let (golden, path) = golden_file(kind, "");
        for line in golden.lines() {
            let level = registry.level_from_json(line).unwrap();
            let (settings, seed) = registry.read_share_code(&level.share_code.unwrap()).unwrap();
            assert_eq!(generate(&settings, seed).to_json(), line);
        }
        for preset in kind.settings().unwrap().schema().presets {
            let pinned = generate(&kind.preset(preset.name).unwrap(), 1).to_json();
            assert!(golden.contains(&pinned), "{path} lacks seed 1 of {}", preset.name);
        }
    }
}

#[test]
fn a_cancelled_search_is_unknown_and_never_unsolvable() {
    let cancel = Cancel::new();
    cancel.cancel();
    for kind in kinds() {
        let level = generate(&kind.preset("hard").unwrap(), 1);
        for budget in [Budget::default().with_cancel(&cancel), Budget::new(0)] {
            assert_eq!(level.start().solve(&mut budget.clone()), Solution::Unknown, "{kind:?}");
            assert_eq!(
                History::new(level.clone()).hint(&mut budget.clone()).status,
                HintStatus::Unknown
            );
            assert_eq!(level.rate(None, &mut budget.clone()), Err(Exhausted));
            assert!(!level.count(2, &mut budget.clone()).is_ok_and(|count| count.complete));
        }
        assert_eq!(kind.preset("hard").unwrap().generate(1, &cancel), Err(Error::Cancelled));
    }
}

#[test]
fn presets_rise_in_difficulty() {
    for kind in kinds() {
        let total = |preset| -> f64 {
            let rate = |seed| {
                generate(&kind.preset(preset).unwrap(), seed).rate(None, &mut Budget::default())
            };
            (0..8).map(|seed| rate(seed).unwrap().difficulty).sum()
        };
        let totals = ["easy", "medium", "hard"].map(total);
        assert!(totals[0] < totals[1] && totals[1] < totals[2], "{kind:?}: {totals:?}");
    }
}

#[test]
fn damaged_text_is_read_or_placed_and_never_panics() {
    let mut rng = Rng::new(5);
    for kind in kinds() {
        let level = generate(&kind.preset("easy").unwrap(), 2);
        for text in kind.formats().into_iter().filter_map(|format| level.write(format).ok()) {
            let symbols: Vec<char> =
                text.chars().chain("é\u{2192}\"\t,;:-[]{}09".chars()).collect();
            for _ in 0..400 {
                let mut damaged: Vec<char> = text.chars().collect();
                for _ in 0..rng.range(1..=3) {
                    let (at, symbol) = (rng.index(damaged.len()), rng.pick(&symbols).unwrap());
                    match rng.below(3) {
                        0 => damaged[at] = symbol,
                        1 => damaged.insert(at, symbol),
                        _ => drop(damaged.remove(at)),
                    }
                }
                match kind.read(&String::from_iter(&damaged)) {
                    Ok(levels) => {
                        drop(History::new(levels[0].clone()).hint(&mut Budget::new(2000)))
                    }
                    Err(Error::Input(flaw)) => assert!(flaw.place.is_some(), "{flaw}"),
                    Err(error) => assert!(matches!(error, Error::Newer { .. }), "{error}"),
                }
            }
        }
    }
}

#[test]
fn the_manual_lists_every_setting_reason_metric_and_field() {
    fn keys(data: &Data, found: &mut Vec<String>) {
        match data {
            Data::List(items) => items.iter().for_each(|item| keys(item, found)),
            Data::Map(entries) => {
                for (key, value) in entries {
                    found.push(if key == "type" {
                        value.to_string().replace('"', "")
                    } else {
                        key.to_string()
                    });
                    keys(value, found);
                }
            }
            _ => {}
        }
    }
    let read = |name: &str| {
        std::fs::read_to_string(format!("{}/../../docs/{name}.md", env!("CARGO_MANIFEST_DIR")))
    };
    for kind in kinds() {
        let page = read(&format!("kinds/{}", kind.name())).unwrap() + &read("godot").unwrap();
        for (setting, default) in kind.settings().unwrap().values() {
            let row = format!(
                "| `{}` | {} | {default} | {} |",
                setting.name, setting.domain, setting.help
            );
            assert!(page.contains(&row), "the page of {kind:?} lacks\n{row}");
        }
        let level = generate(&kind.preset("hard").unwrap(), 1);
        let mut names: Vec<String> =
            kind.phrases().iter().map(|phrase| phrase.code.to_owned()).collect();
        names.extend(
            level
                .rate(None, &mut Budget::default())
                .unwrap()
                .metrics
                .iter()
                .map(|(name, _)| name.to_string()),
        );
        keys(&level.puzzle(), &mut names);
        let mut position = level.start().clone();
        for command in level.start().solve(&mut Budget::default()).commands() {
            let events = Data::List(position.apply(command).unwrap());
            [command, &events, &position.state()]
                .into_iter()
                .for_each(|data| keys(data, &mut names));
        }
        for name in names {
            assert!(page.contains(&format!("`{name}`")), "the page of {kind:?} lacks `{name}`");
        }
    }
}
