//! Solves a changed level, and scores it by the aim.

use std::cell::OnceCell;

use super::frame::Frame;
use super::looks::Looks;
use super::{Aim, Variation};
use crate::author::lab::analyze::needs;
use crate::author::lab::cast::{Cast, distance};
use crate::author::lab::play::{Trail, wins};
use crate::basics::{Budget, Cell, Data, Error, Flaw};
use crate::model::lab::{Layout, Part};
use crate::model::{Goal, Level, Solution};

/// A try may take so many times the work of its parent, and at least so much.
const WORK_GROWTH: u64 = 4;
const LEAST_TRY_WORK: u64 = 10_000;
/// What it takes to make and check a level, besides a unit for each cell.
const SETUP_WORK: u64 = 50;

/// A level that takes this much work is dear to search. Its changes first get a part of that, for any win.
const DEAR_WORK: u64 = 16_000;
const QUICK_SHARE: u64 = 2;
/// The work of replaying one command, with its events.
const REPLAY_WORK: u64 = 10;

/// Scores are in parts of the example's moves, or of the range of difficulty. These count against one.
const EDIT: f64 = 0.015;
const ALL_TILES: f64 = 0.3;
const BLEMISH: f64 = 0.05;
const MOVE_OUT_OF_BOUNDS: f64 = 0.5;
const UNMET: f64 = 1000.0;

/// A level that can be won.
#[derive(Clone)]
pub(super) struct Specimen {
    pub level: Level,
    pub layout: Layout,
    pub solution: Solution<Data>,
    pub moves: u32,
    /// What it took to judge.
    pub work: u64,
    pub score: f64,
    /// Whether it is what was asked for.
    pub is_wanted: bool,
    difficulty: f64,
    trail: OnceCell<Vec<Cell>>,
}

impl Specimen {
    /// The cells where the solution acts.
    pub fn trail(&self, budget: &mut Budget) -> &[Cell] {
        self.trail.get_or_init(|| {
            let Trail { walked, touched } =
                Trail::of(&self.level, self.solution.commands(), budget);
            [walked, touched].concat()
        })
    }
}

pub(super) struct Judge<'a> {
    pub variation: &'a Variation,
    pub frame: Frame,
    pub example: Specimen,
    is_unique: bool,
    looks: Looks,
    /// The most work for one try.
    most_work: u64,
}

impl<'a> Judge<'a> {
    pub fn new(
        variation: &'a Variation,
        level: &Level,
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let problem = "describes no pieces, so its levels cannot be varied";
        let cast =
            Cast::of(level).ok_or(Error::Unsupported { kind: level.kind().name(), problem })?;
        if let Some(reason) = level.why_unsearchable() {
            return Err(Flaw::new(format!("this level cannot be varied: {reason}")).into());
        }
        let (before, most_work) = (budget.spent(), budget.left() / 8);
        let solution =
            budget.share(budget.left() / 3, |share| level.start().0.solve_quickly(share));
        let is_unique = level.count(2, budget).is_ok_and(|count| count.solutions == 1);
        let trail = Trail::of(level, solution.commands(), &mut budget.clone());
        let frame = Frame::new(cast, &trail, variation)?;
        let example = Specimen {
            level: level.clone(),
            layout: frame.cast.layout.clone(),
            moves: level.kind().moves(solution.commands()),
            work: 0,
            score: 0.0,
            is_wanted: false,
            difficulty: 0.0,
            trail: OnceCell::new(),
            solution,
        };
        let looks = Looks::of(&frame.cast);
        let mut judge = Self { variation, frame, example, is_unique, looks, most_work };
        let difficulty = judge.difficulty(level, budget);
        budget.check_cancel()?;
        judge.example.difficulty = match (&judge.example.solution, difficulty) {
            (Solution::Solved { .. }, Some(difficulty)) => difficulty,
            (Solution::Unsolvable, _) => {
                Err(Flaw::new("the example cannot be won; mend it first"))?
            }
            _ => Err(Flaw::new("the example takes too much work to solve; raise the budget"))?,
        };
        judge.example.work =
            budget.spent() - before + SETUP_WORK + judge.example.layout.area() as u64;
        judge.example.score = judge.score(&judge.example).0 - judge.unmet(&judge.example, budget);
        Ok(judge)
    }

    /// Whether variations come by taking things away, and not by breeding.
    pub fn strips(&self) -> bool {
        let can_strip = || {
            let (cast, level) = (&self.frame.cast, &self.example.level);
            cast.has(Part::Wall)
                || cast.has(Part::Player)
                || self.frame.free.iter().any(|&cell| !level.start().0.stripped(cell).is_empty())
        };
        self.variation.aim == Aim::Simpler && can_strip()
    }

    /// Where a search is dear, cheap signs that it would be wasted come first: the old solution still wins,
    /// or a quick search finds no win or a short one.
    pub fn is_worth_trying(&self, parent: &Specimen, level: &Level, budget: &mut Budget) -> bool {
        if parent.work < DEAR_WORK {
            return true;
        }
        let must_grow = self.variation.aim == Aim::Longer && parent.score > -UNMET / 2.0;
        let commands = parent.solution.commands();
        let _ = budget.spend(SETUP_WORK + REPLAY_WORK * commands.len() as u64);
        if must_grow && wins(level, commands) {
            return false;
        }
        let any = budget.share(parent.work / QUICK_SHARE, |share| {
            share.for_any_solution(|it| level.start().solve(it))
        });
        any.is_solved() && !(must_grow && level.kind().moves(any.commands()) < parent.moves)
    }

    /// The level with a layout, if it is allowed and can be won, and scores more than `to_beat`.
    pub fn try_layout(
        &self,
        parent: &Specimen,
        layout: &Layout,
        to_beat: f64,
        budget: &mut Budget,
    ) -> Option<Specimen> {
        let level = self.frame.allows(layout).then(|| parent.level.start().0.redraw(layout))??;
        self.try_level(parent, level, to_beat, budget)
    }

    pub fn try_level(
        &self,
        parent: &Specimen,
        level: Level,
        to_beat: f64,
        budget: &mut Budget,
    ) -> Option<Specimen> {
        let layout = level.start().0.layout().filter(|layout| self.frame.allows(layout))?;
        let (before, setup) = (budget.spent(), SETUP_WORK + layout.area() as u64);
        budget.spend(setup).ok()?;
        let work =
            (WORK_GROWTH * parent.work).max(LEAST_TRY_WORK).min(self.most_work.max(parent.work));
        let mut specimen = budget.share(work, |share| self.solve(level, layout, share))?;
        specimen.work = budget.spent() - before;
        (specimen.score, specimen.is_wanted) = self.score(&specimen);
        if specimen.score > to_beat {
            let unmet = self.unmet(&specimen, budget);
            specimen.score -= unmet;
            specimen.is_wanted &= unmet == 0.0;
        }
        (specimen.score > to_beat).then_some(specimen)
    }

    fn solve(&self, level: Level, layout: Layout, budget: &mut Budget) -> Option<Specimen> {
        let example = &self.example;
        let solution = level.start().0.solve_quickly(budget);
        let (moves, proven) = (level.kind().moves(solution.commands()), solution.is_optimal());
        if moves == 0 || !proven && example.solution.is_optimal() {
            return None;
        }
        let mut level =
            level.start().0.finish(moves, &example.level, example.moves).unwrap_or(level);
        level.goal = Some(Goal { moves, proven });
        if self.is_unique
            && !level.count(2, budget).is_ok_and(|it| it.solutions == 1 && it.complete)
        {
            return None;
        }
        Some(Specimen {
            difficulty: self.difficulty(&level, budget)?,
            level,
            layout,
            solution,
            moves,
            work: 0,
            score: 0.0,
            is_wanted: false,
            trail: OnceCell::new(),
        })
    }

    /// Rating is dear, so it is 0 unless the aim turns on it.
    fn difficulty(&self, level: &Level, budget: &mut Budget) -> Option<f64> {
        match self.variation.aim {
            Aim::Similar | Aim::Longer => Some(0.0),
            Aim::Simpler if self.strips() => Some(0.0),
            Aim::Harder | Aim::Simpler => level.rate(None, budget).ok().map(|it| it.difficulty),
        }
    }

    /// The score, and whether the level meets the aim and the bounds.
    fn score(&self, specimen: &Specimen) -> (f64, bool) {
        let (Variation { aim, min_moves, max_moves, .. }, example) =
            (self.variation, &self.example);
        let edits = distance(&specimen.layout, &example.layout) as f64;
        let growth = f64::from(specimen.moves) / f64::from(example.moves.max(1)) - 1.0;
        let rise = specimen.difficulty - example.difficulty;
        // One change to a board of tiles, such as a blob's color, may take in many of its cells.
        let is_tiled = self.frame.cast.has(Part::Tile);
        let edit_cost = if is_tiled { ALL_TILES / example.layout.area() as f64 } else { EDIT };
        let (merit, meets_aim) = match aim {
            Aim::Similar => {
                // Bounds that leave the example out say what length is wanted instead.
                let is_bounded =
                    !(*min_moves..=max_moves.unwrap_or(u32::MAX)).contains(&example.moves);
                let slack = (2.0 / f64::from(example.moves.max(1))).max(0.25);
                let stray = if is_bounded { 0.0 } else { (growth.abs() - slack).max(0.0) };
                (self.novelty(specimen, edits) - 4.0 * stray, stray == 0.0)
            }
            Aim::Longer => (worth_of(growth) - edit_cost * edits, growth > 0.0),
            Aim::Harder => (4.0 * rise - edit_cost * edits, rise > 0.0),
            Aim::Simpler => (-4.0 * rise - edit_cost * edits, rise < 0.0),
        };
        let too_few = min_moves.saturating_sub(specimen.moves);
        let out_of_bounds = too_few + specimen.moves.saturating_sub(max_moves.unwrap_or(u32::MAX));
        let blemishes = self.looks.blemishes(&self.frame.cast, &specimen.layout) as f64;
        let score = merit - BLEMISH * blemishes - MOVE_OUT_OF_BOUNDS * f64::from(out_of_bounds);
        (score, meets_aim && out_of_bounds == 0)
    }

    /// From 0 to 1: how far the layout and the solution are from the example's, up to what makes a new level.
    fn novelty(&self, specimen: &Specimen, edits: f64) -> f64 {
        let (ours, theirs) = (specimen.solution.commands(), self.example.solution.commands());
        let shared = ours.iter().zip(theirs).filter(|(ours, theirs)| ours == theirs).count();
        let unshared = 1.0 - shared as f64 / ours.len().min(theirs.len()).max(1) as f64;
        let enough = (self.frame.free.len() as f64 / 3.0).clamp(2.0, 24.0);
        let too_many = (edits / enough - 1.5).max(0.0);
        0.6 * (edits / enough).min(1.0) + 0.4 * (unshared / 0.6).min(1.0) - 0.2 * too_many
    }

    /// Whether it has a length that was asked for, and needs the mechanics.
    pub fn is_in_bounds(&self, specimen: &Specimen) -> bool {
        let Variation { min_moves, max_moves, .. } = *self.variation;
        (min_moves..=max_moves.unwrap_or(u32::MAX)).contains(&specimen.moves)
            && specimen.score > -UNMET / 2.0
    }

    /// Whether no level could suit the aim better.
    pub fn is_perfect(&self, specimen: &Specimen) -> bool {
        self.variation.aim == Aim::Similar && specimen.is_wanted && specimen.score > 0.99
    }

    fn unmet(&self, specimen: &Specimen, budget: &mut Budget) -> f64 {
        let required = &self.variation.required;
        let is_met =
            required.is_empty() || needs(&specimen.level, &specimen.solution, required, budget);
        if is_met { 0.0 } else { UNMET }
    }
}

/// The first moves gained count most. Past a point, looking like the example is worth more than length.
fn worth_of(growth: f64) -> f64 {
    const ENOUGH: f64 = 0.7;
    let early = growth.min(ENOUGH);
    2.0 * early / (1.0 + early.max(0.0)) + 0.15 * (growth - early).min(2.0)
}
