//! A compiled game: what the compiler makes and the engine runs. It knows no map.

use std::sync::Arc;

use serde::Serialize;

use super::syntax::{Command, Quantifier};
use crate::basics::Direction;

/// An object's place in [`Game::objects`], which is the order of the collision layers.
pub(super) type ObjectId = usize;
/// A collision layer, from 0.
pub(super) type Layer = usize;
/// A place in [`Game::cells`].
pub(super) type CellId = usize;

/// A rulebook without its levels, which all share it.
#[derive(Debug)]
pub(super) struct Game {
    /// The text up to the LEVELS section.
    pub(super) text: String,
    /// Where in the text a line can be added to the legend.
    pub(super) legend_end: usize,
    pub(super) prelude: Prelude,
    pub(super) objects: Vec<Object>,
    /// The objects of each layer.
    pub(super) layers: Vec<Vec<ObjectId>>,
    pub(super) player: Option<Selector>,
    /// What fills the cells of a map that names nothing on its layer.
    pub(super) background: ObjectId,
    /// What a tap puts in a cell.
    pub(super) pointer: Option<ObjectId>,
    /// Every name of one character, in the order declared.
    pub(super) glyphs: Vec<Glyph>,
    pub(super) sounds: Vec<Sound>,
    /// Every different cell of a variant, once.
    pub(super) cells: Vec<CellRule>,
    pub(super) normal: Vec<Step>,
    pub(super) late: Vec<Step>,
    pub(super) wins: Vec<Win>,
}

impl Game {
    pub(super) fn layer_of(&self, object: ObjectId) -> Layer {
        self.objects[object].layer
    }

    /// `name` is in lower case, as events give it.
    pub(super) fn object_named(&self, name: &str) -> Option<ObjectId> {
        self.objects.iter().position(|object| object.name == name)
    }

    pub(super) fn is_player(&self, object: ObjectId) -> bool {
        self.player.as_ref().is_some_and(|player| player.objects.contains(&object))
    }

    /// The variants of the normal rules and then the late ones.
    pub(super) fn variants(&self) -> impl Iterator<Item = &Variant> {
        self.groups().flat_map(|(group, _)| &group.variants)
    }

    /// Each group, and whether it is inside a loop.
    pub(super) fn groups(&self) -> impl Iterator<Item = (&Group, bool)> {
        let mut is_in_loop = false;
        self.normal.iter().chain(&self.late).filter_map(move |step| {
            match step {
                Step::Group(group) => return Some((group, is_in_loop)),
                Step::StartLoop => is_in_loop = true,
                Step::EndLoop => is_in_loop = false,
            }
            None
        })
    }
}

/// The settings above the first section.
#[derive(Debug, Default, Serialize)]
pub(super) struct Prelude {
    pub title: String,
    pub author: String,
    pub homepage: String,
    pub background_color: String,
    pub text_color: String,
    pub sprite_size: usize,
    pub key_repeat_interval: Option<f64>,
    pub again_interval: Option<f64>,
    pub realtime_interval: Option<f64>,
    pub flickscreen: Option<[u16; 2]>,
    pub zoomscreen: Option<[u16; 2]>,
    pub noaction: bool,
    pub noundo: bool,
    pub norestart: bool,
    pub norepeat_action: bool,
    pub throttle_movement: bool,
    #[serde(skip)]
    pub run_rules_on_level_start: bool,
    #[serde(skip)]
    pub require_player_movement: bool,
    #[serde(skip)]
    pub random_seed: String,
}

#[derive(Debug, Serialize)]
pub(super) struct Object {
    /// In lower case.
    pub name: String,
    pub layer: Layer,
    /// Like `#rrggbb` or `#rrggbbaa`.
    pub colors: Vec<String>,
    /// Rows of digits and dots. Without any, the first color fills the cell.
    pub sprite: Vec<String>,
}

impl Object {
    pub fn is_visible(&self) -> bool {
        let is_solid =
            |color: &String| !(color.len() == "#rrggbbaa".len() && color.ends_with("00"));
        let mut digits =
            self.sprite.iter().flat_map(|row| row.chars()).filter_map(|it| it.to_digit(10));
        match self.sprite.is_empty() {
            true => self.colors.first().is_some_and(is_solid),
            false => digits.any(|digit| self.colors.get(digit as usize).is_some_and(is_solid)),
        }
    }
}

/// What a name stands for in a cell: any of some objects, or all of them.
#[derive(Clone, Debug)]
pub(super) struct Selector {
    pub objects: Vec<ObjectId>,
    pub needs_all: bool,
}

#[derive(Debug)]
pub(super) struct Glyph {
    /// In lower case.
    pub symbol: char,
    /// As the text declares it.
    pub written: char,
    /// None for a property, which cannot stand in a map.
    pub objects: Option<Vec<ObjectId>>,
}

#[derive(Debug, Serialize)]
pub(super) struct Sound {
    /// Its line without the seed, in lower case: `sfx0`, `crate move`.
    pub name: String,
    pub seed: u32,
    #[serde(skip)]
    pub cause: Cause,
    #[serde(skip)]
    pub objects: Vec<ObjectId>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// Any of these commands. It has none if the front end plays it, as it does `undo`.
    Commands(Commands),
    Move(Vec<Intent>),
    /// A move that is blocked, or an action.
    Stay(Vec<Intent>),
    Create,
    Destroy,
}

/// What a slot, which is one layer of one cell, is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Intent {
    Up,
    Down,
    Left,
    Right,
    Action,
}

impl Intent {
    pub const ALL: [Self; 5] = [Self::Up, Self::Down, Self::Left, Self::Right, Self::Action];
    pub const MOVES: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Down => Some(Direction::Down),
            Self::Left => Some(Direction::Left),
            Self::Right => Some(Direction::Right),
            Self::Action => None,
        }
    }
}

impl From<Direction> for Intent {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::Up,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
        }
    }
}

/// One item of a list of rules.
#[derive(Debug)]
pub(super) enum Step {
    Group(Group),
    StartLoop,
    EndLoop,
}

#[derive(Debug)]
pub(super) struct Group {
    pub variants: Vec<Variant>,
    pub is_random: bool,
    /// Its number among the groups that hold a rigid rule, from 1, or else 0.
    pub rigid_number: u8,
}

/// A rule with one direction, and one choice for each of its properties and movements.
#[derive(Debug)]
pub(super) struct Variant {
    pub rule: Arc<RuleFacts>,
    pub direction: Direction,
    /// The cells of each pattern, with None for an ellipsis.
    pub patterns: Vec<Vec<Option<CellId>>>,
}

impl Variant {
    pub fn cells(&self) -> impl Iterator<Item = CellId> {
        self.patterns.iter().flatten().flatten().copied()
    }
}

/// What the variants of one written rule share.
#[derive(Debug)]
pub(super) struct RuleFacts {
    pub line: usize,
    pub is_late: bool,
    pub is_rigid: bool,
    pub commands: Commands,
    pub message: String,
}

/// A set of the commands that follow a rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Commands(u32);

impl Commands {
    pub const NONE: Self = Self(0);
    pub const AGAIN: Self = Self(1);
    pub const CANCEL: Self = Self(1 << 1);
    pub const CHECKPOINT: Self = Self(1 << 2);
    pub const RESTART: Self = Self(1 << 3);
    pub const WIN: Self = Self(1 << 4);
    pub const MESSAGE: Self = Self(1 << 5);

    pub const fn of(command: Command) -> Self {
        match command {
            Command::Again => Self::AGAIN,
            Command::Cancel => Self::CANCEL,
            Command::Checkpoint => Self::CHECKPOINT,
            Command::Restart => Self::RESTART,
            Command::Win => Self::WIN,
            Command::Sound(number) => Self(Self::MESSAGE.0 << (1 + number)),
        }
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether it holds any of `other`.
    pub const fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// What one cell of a variant tests, and what it then writes.
#[derive(Debug, Default)]
pub(super) struct CellRule {
    pub present: Vec<ObjectId>,
    pub absent: Vec<ObjectId>,
    /// Properties, each on one layer, of which some member must be there.
    pub any_of: Vec<Vec<ObjectId>>,
    /// The intent that each of these layers must have. None is `stationary`.
    pub intents: Vec<(Layer, Option<Intent>)>,
    pub write: Write,
}

/// Removals, then additions, then draws.
#[derive(Debug, Default)]
pub(super) struct Write {
    pub remove: Vec<ObjectId>,
    pub empty_layers: Vec<Layer>,
    /// Intents that are cleared because the left cell tested for them.
    pub spend_intents: Vec<(Layer, Intent)>,
    /// Layers that lose any intent. A rigid rule marks these.
    pub stop_layers: Vec<Layer>,
    pub add: Vec<ObjectId>,
    pub set_intents: Vec<(Layer, Intent)>,
    /// One of these is drawn.
    pub random_objects: Vec<ObjectId>,
    pub random_directions: Vec<Layer>,
    /// The objects that this may set moving.
    pub movers: Vec<ObjectId>,
}

impl Write {
    pub fn is_random(&self) -> bool {
        !self.random_objects.is_empty() || !self.random_directions.is_empty()
    }
}

#[derive(Debug)]
pub(super) struct Win {
    pub quantifier: Quantifier,
    pub subject: Selector,
    pub on: Option<Selector>,
}
