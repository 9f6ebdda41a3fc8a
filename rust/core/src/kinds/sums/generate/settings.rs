//! The settings and presets of each version, and the checks that the versions share.

use std::ops::RangeInclusive;

use crate::basics::Error;
use crate::kinds::sums::pieces::Sign;
use crate::model::Value::{Bool, Int};
use crate::model::{Preset, Schema, Setting, Settings};

/// In the order of [`Sign::ALL`].
const SIGN_SETTINGS: [&str; 4] = ["times", "divide", "plus", "minus"];
/// A push that fires an equation, one into the lock, and two steps to the exit.
const FEWEST_MOVES: u32 = 4;
/// Version 1 has so many of the settings.
const V1_SETTINGS: usize = 16;

const SETTINGS: &[Setting] = &[
    Setting::int("width", (4, 12), 5, "The columns inside a room."),
    Setting::int("height", (4, 12), 5, "The rows inside a room."),
    Setting::int("rooms", (1, 25), 1, "The rooms. Several make a world, with flags between them."),
    Setting::bool("plus", true, "Whether + is in use."),
    Setting::bool("minus", true, "Whether - is in use."),
    Setting::bool("times", false, "Whether x is in use."),
    Setting::bool("divide", false, "Whether / is in use."),
    Setting::int("min_number", (0, 99), 1, "The least number on a box at the start."),
    Setting::int("max_number", (0, 99), 9, "The greatest number on a box at the start."),
    Setting::int("equations", (1, 3), 1, "The equations that a room's last lock needs."),
    Setting::int("decoys", (0, 4), 1, "The boxes in a room that its working does not use."),
    Setting::int("blockers", (0, 8), 0, "The blockers in a room."),
    Setting::fraction(
        "walls",
        0.6,
        "The share of the floor that play does not need which is walled up.",
    ),
    Setting::int(
        "min_moves",
        (1, 200),
        14,
        "The fewest moves in a room's shortest solution, for each lock.",
    ),
    Setting::int(
        "max_moves",
        (1, 200),
        30,
        "The most moves in a room's shortest solution, for each lock.",
    ),
    Setting::int(
        "max_positions",
        (1000, 5_000_000),
        100_000,
        "The most winnable-looking positions in a room. It bounds the time of any hint.",
    ),
    Setting::int(
        "locks",
        (1, 3),
        1,
        "The locks in a room. Each ends a chamber of the room's width and height.",
    ),
    Setting::choice(
        "carry",
        &["nothing", "box", "result"],
        1,
        "What a chamber needs from the one before it: nothing, a box, or the result of an equation.",
    ),
    Setting::bool(
        "negatives",
        false,
        "Whether a room's first equation falls below 0. The next then needs the minus that it leaves.",
    ),
];

const EASY: Preset = Preset {
    name: "easy",
    values: &[
        ("minus", Bool(false)),
        ("max_number", Int(5)),
        ("decoys", Int(0)),
        ("min_moves", Int(7)),
        ("max_moves", Int(14)),
    ],
};
const MEDIUM: Preset = Preset { name: "medium", values: &[] };
const HARD: Preset = Preset {
    name: "hard",
    values: &[
        ("times", Bool(true)),
        ("divide", Bool(true)),
        ("max_number", Int(12)),
        ("equations", Int(2)),
        ("decoys", Int(2)),
        ("blockers", Int(1)),
        ("min_moves", Int(22)),
        ("max_moves", Int(60)),
    ],
};
const WORLD: Preset = Preset { name: "world", values: &[("rooms", Int(9)), ("times", Bool(true))] };

pub const V1: Schema = Schema {
    version: 1,
    settings: SETTINGS.split_at(V1_SETTINGS).0,
    presets: &[EASY, MEDIUM, HARD, WORLD],
};

pub const V2: Schema = Schema {
    version: 2,
    settings: SETTINGS,
    presets: &[
        EASY,
        MEDIUM,
        HARD,
        WORLD,
        Preset {
            name: "chambers",
            values: &[
                ("height", Int(4)),
                ("times", Bool(true)),
                ("divide", Bool(true)),
                ("max_number", Int(12)),
                ("locks", Int(2)),
            ],
        },
    ],
};

/// What the settings of every version ask of a room.
pub struct Wanted {
    pub signs: Vec<Sign>,
    pub numbers: RangeInclusive<u32>,
    pub lengths: RangeInclusive<u32>,
    pub width: u32,
    pub height: u32,
    pub equations: u32,
    pub decoys: u32,
    pub blockers: u32,
    /// In thousandths.
    pub walls: u32,
    pub positions: u32,
}

impl Wanted {
    /// Refuses settings that plainly cannot be met.
    pub fn read(settings: &Settings) -> Result<Self, Error> {
        let signs: Vec<Sign> = Sign::ALL
            .into_iter()
            .filter(|&sign| settings.is_on(SIGN_SETTINGS[sign as usize]))
            .collect();
        if signs.is_empty() {
            return Err(Error::setting("plus", "no sign is in use"));
        }
        let (numbers, lengths) = (
            settings.range("min_number", "max_number")?,
            settings.range("min_moves", "max_moves")?,
        );
        let [width, height, equations, decoys, blockers, walls, positions] =
            ["width", "height", "equations", "decoys", "blockers", "walls", "max_positions"]
                .map(|name| settings.number(name));
        let pieces = 2 * equations + 1 + decoys + blockers;
        if pieces > width * height {
            let problem =
                format!("{pieces} boxes and blockers do not fit in {width}x{height} cells");
            return Err(Error::setting("width", problem));
        }
        if *lengths.end() < FEWEST_MOVES {
            return Err(Error::setting(
                "max_moves",
                format!("a room takes at least {FEWEST_MOVES} moves"),
            ));
        }

        Ok(Self {
            signs,
            numbers,
            lengths,
            width,
            height,
            equations,
            decoys,
            blockers,
            walls,
            positions,
        })
    }
}
