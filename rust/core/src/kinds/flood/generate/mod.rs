//! The generator: paint motifs one at a time, keeping those that leave the board tidy and not too hard,
//! until its proven optimum has the slack that was asked for.

mod paint;

use paint::{Canvas, Symmetry};

use super::Flood;
use super::blobs::{Blobs, HOLE};
use super::frozen::{self, Fills, cost};
use super::rules::{Mode, Puzzle};
use crate::basics::{Budget, Cancel, Error, Grid, Rng};
use crate::model::Value::{Bool, Float, Int};
use crate::model::remedy::with_remedy;
use crate::model::{Changes, Generated, Generator, Preset, Schema, Setting, Settings};

pub(super) const V1: Generator<Flood> = Generator {
    schema: &SCHEMA,
    run: |settings, rng, cancel| {
        generate(settings, Effort { work: 60_000_000, attempts_per_outline: u32::MAX }, rng, cancel)
    },
};

/// It paints as version 1 does, but gives up far sooner, and leaves an outline that yields nothing.
pub(super) const V2: Generator<Flood> = Generator {
    schema: &Schema { version: 2, ..SCHEMA },
    run: |settings, rng, cancel| {
        generate(settings, Effort { work: 5_000_000, attempts_per_outline: 300 }, rng, cancel)
    },
};

#[derive(Clone, Copy)]
struct Effort {
    work: u64,
    /// An outline, the holes and the symmetry, serves many attempts. Otherwise those that make slack
    /// easy would crowd out the rest.
    attempts_per_outline: u32,
}

const SCHEMA: Schema = Schema {
    version: 1,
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

const MAX_ATTEMPTS: u32 = 3000;
/// The work for proving the optimum of one board.
const WORK_EACH: u64 = 2_000_000;
/// The work for trying one change of the settings, after a refusal.
const REMEDY_WORK: u64 = 300_000;
/// The motifs tried on one board, for each move that it should take.
const TRIES_PER_MOVE: u32 = 100;

fn generate(
    settings: &Settings,
    effort: Effort,
    rng: &mut Rng,
    cancel: &Cancel,
) -> Result<Generated<Flood>, Error> {
    let fresh = rng.clone();
    search(settings, effort, rng, cancel).map_err(|refusal| {
        let brief = Effort { work: REMEDY_WORK, ..effort };
        // Holes can leave a small board too few cells.
        let is_cramped = matches!(refusal, Error::Setting { name: "colors", .. })
            && check_possible(settings, mode_of(settings)).is_ok();
        let likely: Changes = if is_cramped { &[("holes", Float(0.0))] } else { &[] };
        with_remedy(refusal, settings, likely, |changed| {
            search(changed, brief, &mut fresh.clone(), cancel).is_ok()
        })
    })
}

fn search(
    settings: &Settings,
    effort: Effort,
    rng: &mut Rng,
    cancel: &Cancel,
) -> Result<Generated<Flood>, Error> {
    let mode = mode_of(settings);
    let [colors, slack] = ["colors", "slack"].map(|name| settings.number(name));
    let optimum = colors - 1 + slack;
    check_possible(settings, mode)?;
    let mut blank = blank_canvas(settings, mode, rng);
    let mut painter = Painter {
        settings,
        mode,
        optimum,
        rng,
        budget: Budget::new(effort.work).with_cancel(cancel),
        obstacle: Obstacle::Colors,
        winners: Vec::new(),
    };
    let mut attempts = 0;
    while attempts < MAX_ATTEMPTS && painter.budget.spend(1).is_ok() {
        attempts += 1;
        if let Some((cells, blobs, fills)) = painter.paint_board(&blank) {
            let puzzle = Puzzle::of_cells(cells, mode, Some(optimum + settings.number("grace")))?;
            let solution =
                fills.into_iter().map(|(blob, color)| puzzle.fill(&blobs, blob, color)).collect();
            cancel.check()?;
            return Ok(Generated { puzzle, solution, optimal: true, attempts });
        }
        if attempts % effort.attempts_per_outline == 0 {
            blank = blank_canvas(settings, mode, painter.rng);
            painter.winners.clear();
        }
    }
    cancel.check()?;
    Err(match painter.obstacle {
        Obstacle::Colors => {
            Error::setting("colors", format!("no tidy board with {colors} colors was found"))
        }
        Obstacle::Slack => {
            Error::setting("slack", format!("no tidy board with a slack of {slack} was found"))
        }
        Obstacle::Greedy => Error::setting("beats_greedy", "greedy play won every board"),
        Obstacle::Share => {
            Error::setting("max_winning_share", "no board had so few winning first moves")
        }
    })
}

/// Refuses settings that no board can meet.
fn check_possible(settings: &Settings, mode: Mode) -> Result<(), Error> {
    let [width, height, colors, slack] =
        ["width", "height", "colors", "slack"].map(|name| settings.number(name));
    // A cell and its images have one color.
    let mirrored = width.div_ceil(2) * height;
    let most_colors = match chosen_symmetry(settings) {
        Some(Symmetry::None) => width * height,
        Some(Symmetry::Mirror) | None => mirrored,
        Some(Symmetry::Both) => width.div_ceil(2) * height.div_ceil(2),
        Some(Symmetry::Turn) => (width * height).div_ceil(2),
    };
    if colors > most_colors {
        let problem =
            format!("a {width}x{height} board of this symmetry holds at most {most_colors} colors");
        return Err(Error::setting("colors", problem));
    }
    // Each move can join two blobs.
    if colors + slack > width * height {
        let problem = format!("no {width}x{height} board takes {} moves", colors - 1 + slack);
        return Err(Error::setting("slack", problem));
    }
    let corner_moves = colors - 1;
    if mode == Mode::Corner && corner_moves * settings.number("max_winning_share") < 1000 {
        let problem =
            format!("the corner has at most {corner_moves} first moves, and one must win");
        return Err(Error::setting("max_winning_share", problem));
    }
    Ok(())
}

fn mode_of(settings: &Settings) -> Mode {
    [Mode::Free, Mode::Corner][settings.number("mode") as usize]
}

/// None for `any`.
fn chosen_symmetry(settings: &Settings) -> Option<Symmetry> {
    let all = [Symmetry::None, Symmetry::Mirror, Symmetry::Both, Symmetry::Turn];
    Some(all[settings.number("symmetry").checked_sub(1)? as usize])
}

fn blank_canvas(settings: &Settings, mode: Mode, rng: &mut Rng) -> Canvas {
    let [width, height] = ["width", "height"].map(|name| settings.number(name) as usize);
    let symmetry = chosen_symmetry(settings).unwrap_or_else(|| {
        // A half turn is hard to see on a busy board.
        let choices = if settings.number("slack") < 2 { 3 } else { 2 };
        [Symmetry::Mirror, Symmetry::Both, Symmetry::Turn][rng.index(choices)]
    });
    let whole = Canvas::new(width, height, symmetry);
    let holes = settings.number("holes");
    let tries = if holes > 0 && rng.chance(holes) { 20 } else { 0 };
    let mut with_holes = (0..tries).map(|_| {
        let mut canvas = whole.clone();
        canvas.add_holes(rng);
        canvas
    });
    let is_playable = |canvas: &Canvas| {
        let holes = canvas.cells.values().iter().filter(|&&cell| cell == HOLE).count();
        (1..=width * height / 5).contains(&holes)
            && Puzzle::of_cells(canvas.cells.clone(), mode, None).is_ok()
    };
    with_holes.find(is_playable).unwrap_or(whole)
}

/// The furthest test that any board has reached.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Obstacle {
    Colors,
    Slack,
    Greedy,
    Share,
}

struct Painter<'a> {
    settings: &'a Settings,
    mode: Mode,
    optimum: u32,
    rng: &'a mut Rng,
    budget: Budget,
    obstacle: Obstacle,
    /// The first moves that won on the last board, as cells and colors. They are likely to win again.
    winners: Vec<(usize, u8)>,
}

impl Painter<'_> {
    fn paint_board(&mut self, blank: &Canvas) -> Option<(Grid<u8>, Blobs, Fills)> {
        let [colors, slack] = ["colors", "slack"].map(|name| self.settings.number(name) as usize);
        let mut canvas = blank.clone();
        canvas.wash(self.rng.index(colors) as u8);
        let area = canvas.cells.area();
        // More slack takes more blobs, and so smaller ones.
        let smallest = (area / (10 * slack.max(3))).clamp(1, 4);
        let (mut slack_so_far, mut depth_so_far) = (0, 0);
        let mut motifs = 0;
        for _ in 0..TRIES_PER_MOVE * self.optimum {
            self.budget.spend(cost::motif(area)).ok()?;
            // The rarest of two colors, so that all get a fair share.
            let area_of =
                |color: &u8| canvas.cells.values().iter().filter(|&cell| cell == color).count();
            let color =
                [0; 2].map(|_| self.rng.index(colors) as u8).into_iter().min_by_key(area_of)?;
            let mut next = canvas.clone();
            if motifs > colors && self.rng.chance(400) {
                next.recolor_blob(color, self.rng);
            } else {
                next.add_motif(color, motifs < 2, self.rng);
            }
            if next.cells == canvas.cells || has_checkered_corner(&next.cells) {
                continue;
            }
            let blobs = Blobs::of(&next.cells);
            if blobs.list.iter().any(|blob| blob.area < smallest) {
                continue;
            }
            // Slack rises in rare jumps, so a finer measure has to rise too. The closer a board
            // is to the next jump, the fewer of its first moves win.
            let depth = frozen::depth(&blobs, self.mode);
            if depth < depth_so_far {
                continue;
            }
            // Colors that are still to come will each add a move.
            let limit = self.optimum - (colors - blobs.colors()) as u32;
            let fewest = (blobs.colors() - 1 + slack_so_far) as u32;
            let found = self.budget.share(WORK_EACH, |share| {
                frozen::expected_within(&blobs, self.mode, fewest.min(limit)..=limit, share)
            });
            let Ok(Some(fills)) = found else { continue };
            let slack_now = fills.len() + 1 - blobs.colors();
            if slack_now < slack_so_far {
                continue;
            }
            (canvas, motifs, slack_so_far, depth_so_far) = (next, motifs + 1, slack_now, depth);
            if self.is_finished(&canvas, &blobs, &fills, colors) {
                return Some((canvas.cells, blobs, fills));
            }
        }
        None
    }

    fn is_finished(
        &mut self,
        canvas: &Canvas,
        blobs: &Blobs,
        fills: &Fills,
        colors: usize,
    ) -> bool {
        let cells = &canvas.cells;
        let has_share = |color| {
            3 * colors * cells.values().iter().filter(|&&cell| cell == color).count()
                >= cells.area()
        };
        let (mode, optimum, most) =
            (self.mode, self.optimum, self.settings.number("max_winning_share"));
        let obstacle = if !(0..colors as u8).all(has_share) {
            Obstacle::Colors
        } else if fills.len() != optimum as usize {
            Obstacle::Slack
        } else if self.settings.is_on("beats_greedy")
            && !frozen::greedy_moves(cells, mode, &mut self.budget)
                .is_ok_and(|moves| moves > optimum)
        {
            Obstacle::Greedy
        } else if most < 1000 && !self.has_few_winning_moves(canvas, blobs, most) {
            Obstacle::Share
        } else {
            return true;
        };
        self.obstacle = self.obstacle.max(obstacle);
        false
    }

    fn has_few_winning_moves(&mut self, canvas: &Canvas, blobs: &Blobs, thousandths: u32) -> bool {
        // A blob's images win or lose with it, so the first of them stands for all.
        let first_image = |cell: usize| {
            let images = canvas.images(canvas.cells.cell(cell));
            let images = &images[..if self.mode == Mode::Corner { 1 } else { 4 }];
            images.iter().filter_map(|&image| blobs.of_cell[image]).min().map_or(0, usize::from)
        };
        let likely: Vec<_> =
            self.winners.drain(..).map(|(cell, color)| (first_image(cell), color)).collect();
        let fills = blobs.joining_fills(self.mode == Mode::Corner);
        let mut fills: Vec<_> =
            fills.map(|(blob, color)| (first_image(blobs.list[blob].first_cell), color)).collect();
        fills.sort_by_key(|fill| (!likely.contains(fill), *fill));
        let mut winning = 0;
        for alike in fills.chunk_by(|a, b| a == b) {
            let (blob, color) = alike[0];
            if frozen::wins(
                &canvas.cells,
                blobs,
                (blob, color),
                self.mode,
                self.optimum,
                &mut self.budget,
            ) != Ok(false)
            {
                self.winners.push((blobs.list[blob].first_cell, color));
                winning += alike.len();
                if 1000 * winning > fills.len() * thousandths as usize {
                    return false;
                }
            }
        }
        true
    }
}

/// Whether two cells of a color meet only at a corner, where it would be unclear what touches.
fn has_checkered_corner(cells: &Grid<u8>) -> bool {
    let meet =
        |a: u8, b: u8, sides: [u8; 2]| (a == b) & (a != HOLE) & (a != sides[0]) & (a != sides[1]);
    cells.rows().zip(cells.rows().skip(1)).any(|(upper, lower)| {
        upper.windows(2).zip(lower.windows(2)).fold(false, |any, (up, down)| {
            any | meet(up[0], down[1], [up[1], down[0]]) | meet(up[1], down[0], [up[0], down[1]])
        })
    })
}
