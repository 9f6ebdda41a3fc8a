//! The generators. Each changes a board step by step, keeping the changes that leave it tidy and not too
//! hard, until its proven optimum has the slack that was asked for.

mod brief;
mod first;
mod paint;
mod second;
mod silhouette;
mod tiling;

use brief::Brief;

use super::Flood;
use crate::basics::{Budget, Cancel, Error, Rng};
use crate::model::Value::{Bool, Float, Int};
use crate::model::remedy::with_remedy;
use crate::model::{Changes, Generated, Generator, Preset, Schema, Setting, Settings};

pub(super) const V1: Generator<Flood> = Generator {
    schema: &Schema { version: 1, settings: SCHEMA.settings.split_at(10).0, ..SCHEMA },
    run: |settings, rng, cancel| {
        let method = Method { search: first::search, work: 60_000_000, remedy_work: 300_000 };
        generate(method, settings, rng, cancel)
    },
};

pub(super) const V2: Generator<Flood> = Generator {
    schema: &SCHEMA,
    run: |settings, rng, cancel| {
        let method = Method { search: second_or_first, work: 12_000_000, remedy_work: 1_800_000 };
        generate(method, settings, rng, cancel)
    },
};

const SCHEMA: Schema = Schema {
    version: 2,
    settings: &[
        Setting::int("width", (3, 64), 10, "The columns."),
        Setting::int("height", (3, 64), 12, "The rows."),
        Setting::int("colors", (2, 10), 4, "The colors."),
        Setting::int(
            "slack",
            (0, 6),
            1,
            "How many moves the shortest solution takes beyond one for each color but the last.",
        ),
        Setting::int(
            "grace",
            (0, 99),
            1,
            "How many moves the limit allows beyond the shortest solution.",
        ),
        Setting::choice(
            "mode",
            &["free", "corner"],
            0,
            "Whether any blob may be filled, or only the one at the top left.",
        ),
        Setting::choice(
            "symmetry",
            &["any", "none", "mirror", "both", "turn"],
            0,
            "The board's symmetry: left to right, that and top to bottom, or a half turn.",
        ),
        Setting::fraction("holes", 0.3, "The chance that the board has holes."),
        Setting::bool("beats_greedy", false, "Whether greedy play must miss the goal."),
        Setting::fraction(
            "max_winning_share",
            1.0,
            "The greatest share of the first moves that lie on a shortest solution.",
        ),
        Setting::bool(
            "several_spots",
            true,
            "Whether to look for a board whose goal cannot be met by filling one spot over and over.",
        ),
    ],
    presets: &[
        Preset {
            name: "easy",
            values: &[
                ("width", Int(8)),
                ("height", Int(10)),
                ("colors", Int(3)),
                ("grace", Int(2)),
            ],
        },
        Preset { name: "medium", values: &[("slack", Int(2))] },
        Preset {
            name: "hard",
            values: &[
                ("width", Int(12)),
                ("height", Int(14)),
                ("colors", Int(5)),
                ("slack", Int(3)),
                ("grace", Int(0)),
                ("beats_greedy", Bool(true)),
                ("max_winning_share", Float(0.12)),
            ],
        },
    ],
};

/// Some settings that version 1 meets at once are beyond version 2, and they must still work.
fn second_or_first(
    brief: Brief,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Generated<Flood>, Error> {
    let mut spare = budget.clone();
    second::search(brief.clone(), &mut rng.clone(), budget).or_else(|refusal| {
        let work = spare.left() / FALLBACK_DIVISOR;
        spare.share(work, |share| first::search(brief, rng, share)).or(Err(refusal))
    })
}

/// Version 2's work is divided by this for a try at version 1's way, so that a refusal stays quick.
const FALLBACK_DIVISOR: u64 = 4;

struct Method {
    search: fn(Brief, &mut Rng, &mut Budget) -> Result<Generated<Flood>, Error>,
    work: u64,
    /// The work for trying one change of the settings, after a refusal.
    remedy_work: u64,
}

fn generate(
    Method { search, work, remedy_work }: Method,
    settings: &Settings,
    rng: &mut Rng,
    cancel: &Cancel,
) -> Result<Generated<Flood>, Error> {
    let run = |settings: &Settings, work| {
        let budget = &mut Budget::new(work).with_cancel(cancel);
        let made = search(Brief::new(settings)?, &mut rng.clone(), budget);
        cancel.check().and(made)
    };
    run(settings, work).map_err(|refusal| {
        // Holes can leave a small board too few cells.
        let is_cramped = matches!(refusal, Error::Setting { name: "colors", .. })
            && Brief::new(settings).is_ok();
        let likely: Changes = if is_cramped { &[("holes", Float(0.0))] } else { &[] };
        with_remedy(refusal, settings, likely, |changed| run(changed, remedy_work).is_ok())
    })
}
