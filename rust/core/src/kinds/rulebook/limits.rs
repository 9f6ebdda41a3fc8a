//! The most that a rulebook may hold or do. Each lies well above what published games use.

/// The bytes of code on one line above the levels.
pub const LINE_BYTES: usize = 16_000;
/// The bytes of all rules as written.
pub const RULE_BYTES: usize = 1_000_000;
/// The objects of a game.
pub const OBJECTS: usize = 2_000;
/// The names of a game: objects, their aliases and the legend's entries.
pub const NAMES: usize = 10_000;
/// The objects that one legend entry stands for, once nested entries are flattened.
pub const MEMBERS: usize = 2 * OBJECTS;
/// The collision layers.
pub const LAYERS: usize = 250;
/// The side of a sprite, in pixels.
pub const SPRITE_SIZE: usize = 128;
/// The variants of all rules, once directions and properties are expanded.
pub const VARIANTS: usize = 200_000;
/// The objects that all variants test or write, added up.
pub const TERMS: usize = 8_000_000;
/// The groups that hold a rigid rule.
pub const RIGID_GROUPS: usize = 30;
/// The cells of one map.
pub const MAP_CELLS: usize = 40_000;
/// The maps of a game.
pub const MAPS: usize = 10_000;
/// The cells of all of a game's maps.
pub const GAME_CELLS: usize = 2_000_000;
/// The passes over one group, and the returns to the start of a loop, after which a turn moves on.
pub const PASSES: usize = 200;
/// The attempts at a turn with rigid rules, after which nothing moves.
pub const RIGID_ATTEMPTS: usize = 50;
/// The turns that `again` may add to one command.
pub const CHAIN_TURNS: usize = 1_000;
/// The steps of one command, its chain included. A step tests or writes one object in up to 64 cells.
pub const COMMAND_STEPS: u64 = 100_000_000;
/// The matches of one rule that are held at once.
pub const MATCHES: usize = 1_000_000;
/// The changes to cells that one command reports as events. Past them it reports only their sum.
pub const EVENTS: usize = 100_000;
/// The errors, and the warnings, that are reported of one text.
pub const PROBLEMS: usize = 200;
