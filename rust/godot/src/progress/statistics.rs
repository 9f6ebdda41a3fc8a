//! `PuzzleStatistics`.

use godot::prelude::*;
use puzzlemill::Statistics;

/// A player's totals and personal bests, from `PuzzleProgress.get_statistics`. A puzzle counts once, however
/// often it is won.
#[derive(GodotClass)]
#[class(init, tool)]
pub struct PuzzleStatistics {
    /// The puzzles won.
    #[var(no_set)]
    solved: u32,
    /// Their best stars, added up.
    #[var(no_set)]
    stars: u32,
    /// The puzzles won with three stars.
    #[var(no_set)]
    perfect: u32,
    /// The puzzles won with no hint.
    #[var(no_set)]
    unaided: u32,
    /// The levels of campaigns won.
    #[var(no_set)]
    campaign_levels: u32,
    /// The chapters in which every level is won.
    #[var(no_set)]
    chapters: u32,
    /// The campaigns in which every level is won.
    #[var(no_set)]
    campaigns: u32,
    /// The dailies won, on their day or later.
    #[var(no_set)]
    dailies: u32,
    /// The puzzles of shelves won.
    #[var(no_set)]
    shelf_puzzles: u32,
    /// The puzzles won in custom slots.
    #[var(no_set)]
    custom_puzzles: u32,
    /// The groups in which a level, a daily or a shelf's puzzle is won.
    #[var(no_set)]
    groups: u32,
    /// The days in a row, up to today or yesterday, on which a daily was won.
    #[var(no_set)]
    streak: u32,
    /// The longest streak there has been.
    #[var(no_set)]
    best_streak: u32,
    /// The most puzzles first won on one day.
    #[var(no_set)]
    best_day: u32,
    /// The most groups in which a daily of one date is won.
    #[var(no_set)]
    best_sweep: u32,
    /// The most moves of a win with three stars and no hint.
    #[var(no_set)]
    longest_perfect: u32,
}

impl PuzzleStatistics {
    pub fn of(statistics: Statistics) -> Gd<Self> {
        Gd::from_object(Self {
            solved: statistics.solved,
            stars: statistics.stars,
            perfect: statistics.perfect,
            unaided: statistics.unaided,
            campaign_levels: statistics.campaign_levels,
            chapters: statistics.chapters,
            campaigns: statistics.campaigns,
            dailies: statistics.dailies,
            shelf_puzzles: statistics.shelf_puzzles,
            custom_puzzles: statistics.custom_puzzles,
            groups: statistics.groups,
            streak: statistics.streak,
            best_streak: statistics.best_streak,
            best_day: statistics.best_day,
            best_sweep: statistics.best_sweep,
            longest_perfect: statistics.longest_perfect,
        })
    }
}
