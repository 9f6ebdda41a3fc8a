//! Version 2: rooms of up to three chambers, whose decoys can be pushed into an equation and whose boxes
//! never start wedged. Each lock is the only way on from its chamber, so none can be walked around.

mod furnish;
mod haul;
mod order;
mod play;
mod rewind;
mod shortcut;
mod site;
mod survey;
mod working;

use order::Order;
use rewind::Rewind;
use site::Site;
use survey::{Survey, openness, survey};
use working::Working;

use super::misses::Misses;
use super::plan::{MARGIN, Plot, paste, trimmed, winding};
use crate::basics::{Budget, Cancel, Cell, Direction, Error, Exhausted, Grid, Rng};
use crate::kinds::sums::Sums;
use crate::kinds::sums::rules::{Command, Event, Puzzle};
use crate::kinds::sums::square::Square;
use crate::model::{Generated, Settings};

/// The layouts that are tried for one working.
const LAYOUTS: u32 = 50;
/// The work of a layout is this, and a unit for so many stances.
const LAYOUT_WORK: u64 = 10;
const STANCES_PER_WORK: usize = 8;
/// The most moves of a haul that scatters the boxes.
const LONGEST_REACH: u32 = 20;
/// A play is seldom over so many times as long as the shortest solution.
const MOST_DETOUR: usize = 3;
/// The most thousandths of a chamber that are pillars, where `walls` is 1.
const PILLARS: u32 = 450;
/// After a room with too many positions, the next must be this many times less open. Each that is passed
/// over for that raises the bar by one part in `EASING`.
const TIGHTENING: u64 = 3;
const EASING: u64 = 40;

/// `work` is for each room.
pub fn world(
    settings: &Settings,
    work: u64,
    rng: &mut Rng,
    cancel: &Cancel,
) -> Result<Generated<Sums>, Error> {
    let order = Order::read(settings)?;
    let (width, height) = (order.wanted.width as i32, order.wanted.height as i32);
    let rooms = settings.number("rooms");
    let (plots, mut world) = match rooms {
        1 => wandering(order.locks, width, height, rng),
        _ => winding((rooms * order.locks) as i32, width, height)?,
    };
    let mut builder = Builder { order: &order, rng, cancel, attempts: 0, most_open: u64::MAX };
    let (mut solution, mut flag) = (Vec::new(), None);
    for plots in plots.chunks(order.locks as usize) {
        let (mut misses, mut budget) = (Misses::default(), Budget::new(work).with_cancel(cancel));
        let Ok(Built { site, puzzle, moves }) = builder.room(plots, flag, &mut misses, &mut budget)
        else {
            return Err(misses.blame());
        };
        paste(&puzzle.squares(&puzzle.start), site.corner, flag.is_some(), &mut world);
        solution.extend(moves);
        flag = Some(site.exit_in_world());
    }
    let puzzle = Puzzle::of_squares(&trimmed(&world))?;
    Ok(Generated { puzzle, solution, optimal: rooms == 1, attempts: builder.attempts })
}

/// The plots of a lone room, which go any way but back, and a world of solid wall that holds them. There
/// are too few to come round in a circle.
fn wandering(count: u32, width: i32, height: i32, rng: &mut Rng) -> (Vec<Plot>, Grid<Square>) {
    let (across, down, most_steps) = (width + MARGIN, height + MARGIN, count as i32 - 1);
    let mut at = Cell::new(most_steps, most_steps);
    let mut out = Direction::ALL[rng.index(4)];
    let mut plots = Vec::new();
    for _ in 0..count {
        plots.push(Plot { corner: Cell::new(at.x * across, at.y * down), out });
        at = at.step(out);
        out = out.turned([3, 0, 1][rng.index(3)]);
    }
    let [columns, rows] =
        [across, down].map(|side| ((2 * most_steps + 1) * side + MARGIN) as usize);
    (plots, Grid::new(columns, vec![Square::WALL; columns * rows]))
}

struct Built {
    site: Site,
    puzzle: Puzzle,
    moves: Vec<Command>,
}

struct Builder<'a> {
    order: &'a Order,
    rng: &'a mut Rng,
    cancel: &'a Cancel,
    attempts: u32,
    /// A layout of greater [`openness`] is not worth a search.
    most_open: u64,
}

impl Builder<'_> {
    /// `flag` is the world's cell where the room is entered, if it follows another.
    fn room(
        &mut self,
        plots: &[Plot],
        flag: Option<Cell>,
        misses: &mut Misses,
        budget: &mut Budget,
    ) -> Result<Built, Exhausted> {
        let wanted = &self.order.wanted;
        loop {
            let working = Working::draw(self.order, self.rng, budget)?;
            misses.has_working = true;
            for _ in 0..LAYOUTS {
                self.attempts += 1;
                let mut site =
                    Site::draw(plots, wanted.width as i32, wanted.height as i32, flag, self.rng);
                site.add_pillars(
                    wanted.width * wanted.height * wanted.walls / 1000 * PILLARS / 1000,
                    self.rng,
                );
                let mut stances = 0;
                let puzzle = self.lay_out(&site, &working, misses, &mut stances);
                budget.spend(LAYOUT_WORK + (stances / STANCES_PER_WORK) as u64)?;
                if let Some(puzzle) = puzzle
                    && let Some(moves) = self.judge(&puzzle, misses, budget)?
                {
                    return Ok(Built { site, puzzle, moves });
                }
            }
        }
    }

    fn lay_out(
        &mut self,
        site: &Site,
        working: &Working,
        misses: &mut Misses,
        stances: &mut usize,
    ) -> Option<Puzzle> {
        let wanted = &self.order.wanted;
        let equations = wanted.equations + self.order.locks - 1;
        // About the moves of a middling solution, shared among the boxes of its equations.
        let longest = (wanted.lengths.start() + wanted.lengths.end()) / (3 * equations);
        let longest = longest.clamp(1, LONGEST_REACH);
        let reach = self.rng.range(longest / 4..=longest);
        let mut play = Rewind::new(site, working, reach, self.rng, stances).run()?;
        if play.trail.len() <= *wanted.lengths.start() as usize {
            misses.too_short += 1;
            return None;
        }
        if play.trail.len() > MOST_DETOUR * *wanted.lengths.end() as usize {
            misses.too_long += 1;
            return None;
        }
        play.furnish(wanted, self.rng)?;
        play.is_sound().then_some(play.puzzle)
    }

    /// The shortest solution of a room that is as the settings ask.
    fn judge(
        &mut self,
        puzzle: &Puzzle,
        misses: &mut Misses,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Command>>, Exhausted> {
        let (wanted, openness) = (&self.order.wanted, openness(puzzle));
        if openness > self.most_open {
            self.most_open = self.most_open.saturating_add(1 + self.most_open / EASING);
            return Ok(None);
        }
        let mut own = Budget::new(budget.left()).with_cancel(self.cancel);
        let found = survey(puzzle, wanted.positions, &mut own);

        budget.spend(own.spent())?;
        match found {
            Ok(Survey::Solved(moves)) if (moves.len() as u32) < *wanted.lengths.start() => {
                misses.too_short += 1;
            }
            Ok(Survey::Solved(moves)) if (moves.len() as u32) > *wanted.lengths.end() => {
                misses.too_long += 1;
            }
            Ok(Survey::Solved(moves)) => {
                return Ok(
                    (!self.order.negatives || falls_below_0(puzzle, &moves)).then_some(moves)
                );
            }
            Ok(Survey::TooOpen) | Err(Exhausted) => {
                misses.too_open += 1;
                self.most_open = openness / TIGHTENING;
            }
        }
        Ok(None)
    }
}

fn falls_below_0(puzzle: &Puzzle, moves: &[Command]) -> bool {
    let mut state = puzzle.start.clone();
    let mut events = moves.iter().flat_map(|&it| puzzle.apply(&mut state, it).unwrap_or_default());
    events.any(|event| matches!(event, Event::Equation { result: ..0, .. }))
}
