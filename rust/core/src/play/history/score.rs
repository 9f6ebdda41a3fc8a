//! How well a game has been played, and what it could earn.

use super::History;
use crate::model::Goal;

/// No search for a star's limit looks past so many moves.
const MOST_MOVES: u32 = 1 << 24;

/// Why a game cannot earn more than one star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StarCap {
    /// The solution was shown. No undo or restart takes that back.
    SolutionShown,
    /// The fewest moves are not known.
    NoGoal,
}

impl StarCap {
    /// The name in GDScript.
    pub fn name(self) -> &'static str {
        ["solution_shown", "no_goal"][self as usize]
    }
}

/// All that a win panel shows. It can be had during play too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// 0 until the game is won.
    pub stars: u8,
    /// The player's own count.
    pub moves: u32,
    /// The hints that were shown.
    pub hints: u32,
    /// Whether neither a hint nor the solution was shown.
    pub unaided: bool,
    /// Whether moves decide the stars. They do not if there is no goal, or all wins are equally long.
    pub has_move_goal: bool,
    /// The most moves for one, two and three stars. None means any number.
    pub limits: [Option<u32>; 3],
    /// Set if only one star is on offer.
    pub cap: Option<StarCap>,
    /// The fewest moves of this puzzle's earlier wins. Only a [`Progress`](crate::Progress) knows it,
    /// and the rest.
    pub best_moves: Option<u32>,
    /// Whether this win has beaten `best_moves`.
    pub is_new_best: bool,
    /// Whether this win was the last that its chapter lacked.
    pub ended_chapter: bool,
    /// Whether this win was the last that its campaign lacked.
    pub ended_campaign: bool,
}

impl Score {
    /// The stars that the game can still earn.
    pub fn most_stars(&self) -> u8 {
        if self.cap.is_some() { 1 } else { 3 }
    }

    pub(crate) fn after_solution(self) -> Self {
        Self { stars: self.stars.min(1), unaided: false, cap: Some(StarCap::SolutionShown), ..self }
    }
}

impl History {
    /// 0 until the puzzle is solved, and then 1 to 3. A level with no goal gives 1, and so does a
    /// game whose solution was shown.
    pub fn stars(&self) -> u8 {
        match self.level.goal {
            _ if !self.is_solved() => 0,
            Some(goal) if !self.solution_shown => self.position.0.stars(goal, self.moves()),
            _ => 1,
        }
    }

    /// Changes the level's goal, as when a search has found it after play began.
    pub fn set_goal(&mut self, goal: Option<Goal>) {
        self.level.goal = goal;
    }

    /// Records that the player has had the solution played. No undo or restart takes that back.
    pub fn note_solution_shown(&mut self) {
        self.solution_shown = true;
    }

    /// Whether [`note_solution_shown`](Self::note_solution_shown) was called in this game.
    pub fn was_solution_shown(&self) -> bool {
        self.solution_shown
    }

    /// Records that the player has seen a hint. No undo or restart takes that back.
    pub fn note_hint_shown(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }

    /// The stars, the moves and their limits.
    pub fn score(&self) -> Score {
        let has_move_goal = self.level.goal.is_some() && self.level.kind().counts_moves();
        let score = Score {
            stars: self.stars(),
            moves: self.moves(),
            hints: self.hints,
            unaided: self.hints == 0,
            has_move_goal,
            limits: [1, 2, 3].map(|stars| self.limit(stars).filter(|_| has_move_goal)),
            cap: self.level.goal.is_none().then_some(StarCap::NoGoal),
            ..Score::default()
        };
        if self.solution_shown { score.after_solution() } else { score }
    }

    /// Found by halving, so that a kind states its stars only once.
    fn limit(&self, stars: u8) -> Option<u32> {
        let (goal, rules) = (self.level.goal?, &self.position.0);
        let earns = |moves| rules.stars(goal, moves) >= stars;
        let (mut enough, mut too_many) = (goal.moves, rules.move_limit().unwrap_or(MOST_MOVES));
        if earns(too_many) {
            return rules.move_limit();
        }
        while too_many.saturating_sub(enough) > 1 {
            let middle = enough.midpoint(too_many);
            if earns(middle) { enough = middle } else { too_many = middle }
        }
        Some(enough)
    }
}
