//! The generator: grow the answer, mend it until deduction reaches it, color it, and scramble it.

mod devices;
mod forest;

use forest::{Forest, pick_side};

use super::rules::{self, Draft, Links, Puzzle};
use super::solve::{self, Knowledge, Tier};
use super::tile::Arms;
use super::{Pipes, light};
use crate::basics::{Budget, Cancel, Error, Grid, Rng};
use crate::model::Value::{Bool, Int, Text};
use crate::model::{Generated, Generator, Preset, Schema, Setting, Settings};

pub(super) const V1: Generator<Pipes> = Generator { schema: &SCHEMA, run: generate };

const SCHEMA: Schema = Schema {
    version: 1,
    settings: &[
        Setting::int("width", (2, 256), 7, "The columns."),
        Setting::int("height", (2, 256), 9, "The rows."),
        Setting::choice(
            "min_technique",
            Tier::NAMES,
            0,
            "The board cannot be solved without this technique.",
        ),
        Setting::choice(
            "max_technique",
            Tier::NAMES,
            1,
            "The board can be solved with this technique and the simpler ones.",
        ),
        Setting::bool(
            "unique",
            true,
            "Whether the board has one solution. If not, the techniques are ignored.",
        ),
        Setting::bool("wrap", false, "Whether opposite edges meet."),
        Setting::fraction(
            "walls",
            0.0,
            "The chance of a wall between two tiles that no pipe joins.",
        ),
        Setting::int(
            "lanterns",
            (1, 4),
            1,
            "The lanterns, each with a color and a tree of its own.",
        ),
        Setting::int("crystals", (0, 16), 0, "The crystals, which change the color of the light."),
        Setting::int(
            "prisms",
            (0, 8),
            0,
            "The prisms. With any, the first lantern is the white moon lantern.",
        ),
        Setting::fraction("winding", 0.4, "How much the pipes run on rather than branch."),
        Setting::int(
            "two_star_percent",
            (0, 1000),
            rules::default_percent() as u32,
            "Two stars allow this many percent more moves than the goal.",
        ),
        Setting::int(
            "two_star_moves",
            (0, 1000),
            rules::default_moves() as u32,
            "Two stars always allow this many more moves.",
        ),
        Setting::bool(
            "tip",
            false,
            "Whether the board keeps its tip on screen: every pipe must glow.",
        ),
    ],
    presets: &[
        Preset {
            name: "easy",
            values: &[
                ("width", Int(5)),
                ("height", Int(6)),
                ("max_technique", Text("neighbors")),
                ("tip", Bool(true)),
            ],
        },
        Preset { name: "medium", values: &[("min_technique", Text("groups"))] },
        Preset {
            name: "hard",
            values: &[
                ("width", Int(8)),
                ("height", Int(11)),
                ("min_technique", Text("what_if")),
                ("max_technique", Text("what_if")),
            ],
        },
    ],
};

/// The work allowed: this much, and more for each tile.
const WORK: u64 = 6_000_000;
const WORK_PER_TILE: u64 = 1000;
const MAX_ATTEMPTS: u32 = 50_000;
const MAX_MENDING_ROUNDS: u32 = 400;
const MAX_HARDENING_STEPS: u32 = 500;
/// The work for the goal of a board with many solutions.
const GOAL_WORK: u64 = 2_000_000;

fn generate(
    settings: &Settings,
    rng: &mut Rng,
    cancel: &Cancel,
) -> Result<Generated<Pipes>, Error> {
    let (width, height) = (settings.number("width") as usize, settings.number("height") as usize);
    let tiers = settings.range("min_technique", "max_technique")?;
    let [least, most] = [tiers.start(), tiers.end()].map(|&tier| Tier::ALL[tier as usize]);
    let (wrap, unique) = (settings.is_on("wrap"), settings.is_on("unique"));
    let [lanterns, crystals, prisms, walls, winding] =
        ["lanterns", "crystals", "prisms", "walls", "winding"].map(|name| settings.number(name));
    let is_colorful = lanterns + crystals + prisms > 1;

    let mut budget =
        Budget::new(WORK + WORK_PER_TILE * (width * height) as u64).with_cancel(cancel);
    let mut obstacle = "max_technique";
    for attempts in 1..=MAX_ATTEMPTS {
        if budget.spend((width * height / 8) as u64).is_err() {
            break;
        }
        let mut forest = Forest::grow(
            Links::new(width, height, wrap),
            place_lanterns(width, height, lanterns, rng),
            winding,
            rng,
        );
        if walls > 0 {
            forest.add_walls(walls, rng);
        }
        let mut attempt = || {
            let mut needed = if unique {
                mend(&mut forest, most, rng, &mut budget).ok_or("max_technique")?
            } else {
                least
            };
            if needed < least {
                needed = harden(&mut forest, least, rng, &mut budget).ok_or("min_technique")?;
            }
            if is_colorful {
                devices::decorate(&mut forest, crystals, prisms, rng)?;
                // Colors are clues, and can make a board easier.
                if unique && least > Tier::Neighbors {
                    needed = Knowledge::new(&forest.links, &forest.tiles)
                        .deduce(most, &mut budget)
                        .map_err(|_| "max_technique")?;
                }
            }
            if needed >= least { Ok(()) } else { Err("min_technique") }
        };
        match attempt() {
            Ok(()) => return scramble(forest, settings, attempts, rng, cancel),
            // An attempt that the budget cut short says nothing about the cause.
            Err(name) if attempts == 1 || budget.left() > 0 => obstacle = name,
            Err(_) => {}
        }
    }
    cancel.check()?;
    Err(Error::setting(
        obstacle,
        match obstacle {
            "max_technique" => {
                "no board could be solved with so little; raise it, add walls, or switch `unique` off"
            }
            "min_technique" => {
                "no board needed so much; lower it, or use a larger board with fewer walls"
            }
            _ => "there is no room for so many; use fewer, or a larger board",
        },
    ))
}

/// One lantern stands where Net has it. Of several, each is the farthest from the others among a few tries.
fn place_lanterns(width: usize, height: usize, count: u32, rng: &mut Rng) -> Vec<usize> {
    if count == 1 {
        return vec![height / 2 * width + width / 2];
    }
    let mut free: Vec<usize> = (0..width * height).collect();
    rng.shuffle(&mut free);
    let mut placed: Vec<usize> = Vec::new();
    for _ in 0..count {
        let distance =
            |a: usize, b: usize| (a % width).abs_diff(b % width) + (a / width).abs_diff(b / width);
        let farthest = (0..free.len().min(5))
            .max_by_key(|&try_| placed.iter().map(|&other| distance(free[try_], other)).min());
        placed.push(free.swap_remove(farthest.unwrap_or(0)));
    }
    placed
}

/// Rewires the forest wherever deduction gets stuck, until it does not. Gives the tier that it then needs.
fn mend(forest: &mut Forest, most: Tier, rng: &mut Rng, budget: &mut Budget) -> Option<Tier> {
    for _ in 0..MAX_MENDING_ROUNDS {
        let mut knowledge = Knowledge::new(&forest.links, &forest.tiles);
        let needed = knowledge.deduce(most, budget).ok()?;
        if knowledge.unsettled == 0 {
            return Some(needed);
        }
        // Giving away the answer at each stuck place finds the places behind it in the same round.
        let mut stuck = Vec::new();
        let (area, first) = (forest.tiles.len(), rng.index(forest.tiles.len()));
        for needs_a_clue in [true, false] {
            for tile in (first..area).chain(0..first) {
                let slot = knowledge.slots[tile];
                if !slot.is_settled() && (slot.open | slot.closed != 0 || !needs_a_clue) {
                    let doubtful = Arms(!(slot.closed | forest.tiles[tile].arms.0) & 15);
                    stuck.extend(pick_side(doubtful, rng).map(|side| (tile, side)));
                    knowledge.suppose(tile, 0, most.min(Tier::Groups), 0).ok()?;
                }
            }
        }
        knowledge.charge(budget).ok()?;
        for (tile, side) in stuck {
            forest.rewire(tile, side, rng);
        }
        if forest.has_bare_lantern() {
            return None;
        }
    }
    None
}

/// Rewires a solvable forest at random until it needs `tier`, keeping the changes that leave the simpler
/// techniques no less to do. Boards that need a what-if are too rare to wait for.
fn harden(forest: &mut Forest, tier: Tier, rng: &mut Rng, budget: &mut Budget) -> Option<Tier> {
    let mut best = 0;
    for _ in 0..MAX_HARDENING_STEPS {
        let tile = rng.index(forest.tiles.len());
        let free = Arms(forest.links.open(tile).0 & !forest.tiles[tile].arms.0);
        let Some(side) = pick_side(free, rng) else { continue };
        let mut changed = forest.clone();
        changed.rewire(tile, side, rng);
        if changed.has_bare_lantern() {
            continue;
        }
        let mut knowledge = Knowledge::new(&changed.links, &changed.tiles);
        knowledge.deduce(Tier::Neighbors, budget).ok()?;
        let left_over = knowledge.unsettled;
        if left_over < best {
            continue;
        }
        let needed = knowledge.deduce(tier, budget).ok()?;
        if knowledge.unsettled == 0 {
            (*forest, best) = (changed, left_over);
            if needed == tier {
                return Some(tier);
            }
        }
    }
    None
}

fn scramble(
    forest: Forest,
    settings: &Settings,
    attempts: u32,
    rng: &mut Rng,
    cancel: &Cancel,
) -> Result<Generated<Pipes>, Error> {
    let unique = settings.is_on("unique");
    // Every forest has a tile that is not a cross, so this soon ends.
    let (tiles, turns) = loop {
        let (mut tiles, mut turns) = (forest.tiles.clone(), vec![0; forest.tiles.len()]);
        for (tiles, turns) in tiles.chunks_mut(16).zip(turns.chunks_mut(16)) {
            let mut bits = rng.bits();
            for (tile, turns) in tiles.iter_mut().zip(turns) {
                *turns = bits as u8 & (tile.period() - 1);
                tile.turn(4 - *turns);
                bits >>= 2;
            }
        }
        if turns.iter().any(|&turns| turns > 0) && (unique || !light::wins(&forest.links, &tiles)) {
            break (tiles, turns);
        }
    };
    let options = Draft {
        wrap: settings.is_on("wrap"),
        tip: settings.is_on("tip"),
        two_star_percent: settings.number("two_star_percent") as u16,
        two_star_moves: settings.number("two_star_moves") as u16,
        tiles: Vec::new(),
    };
    let puzzle = Puzzle {
        options,
        tiles: Grid::new(settings.number("width") as usize, tiles),
        links: forest.links,
    };
    let mut solution = solve::commands(&puzzle, puzzle.tiles.values(), &turns);
    let mut optimal = unique;
    if !unique {
        let best =
            solve::solve(&puzzle, &puzzle.start(), &mut Budget::new(GOAL_WORK).with_cancel(cancel));
        cancel.check()?;
        if best.is_solved() && best.commands().len() <= solution.len() {
            (solution, optimal) = (best.commands().to_vec(), best.is_optimal());
        }
    }
    Ok(Generated { puzzle, solution, optimal, attempts })
}
