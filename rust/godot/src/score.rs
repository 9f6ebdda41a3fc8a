//! `PuzzleScore`.

use godot::prelude::*;
use puzzlemill::Score;

/// All that a win panel shows, from `PuzzleProgress.get_score` or `CommandHistory.get_score`. It can be had
/// during play too, and does not follow later changes.
#[derive(GodotClass)]
#[class(init, tool)]
pub struct PuzzleScore {
    /// 0 until the game is won, and then 1 to 3.
    #[var(no_set)]
    stars: u8,
    /// The player's own count.
    #[var(no_set)]
    moves: u32,
    /// The hints that were shown.
    #[var(no_set)]
    hints: u32,
    /// Whether neither a hint nor the solution was shown.
    #[var(no_set)]
    unaided: bool,
    /// Whether moves decide the stars. They do not while no goal is known, or if all wins are equally long, as in
    /// the market. Then show no limits.
    #[var(no_set)]
    has_move_goal: bool,
    /// The most moves that earn three stars. Like the next two, it is 0 for any number.
    #[var(no_set)]
    three_star_moves: u32,
    /// The most moves that earn two stars or more.
    #[var(no_set)]
    two_star_moves: u32,
    /// The most moves that the rules allow.
    #[var(no_set)]
    one_star_moves: u32,
    /// The stars that are on offer: 3, or else 1.
    #[var(no_set)]
    most_stars: u8,
    /// Why only one star is on offer: `solution_shown`, which no restart takes back, or `no_goal`. Otherwise empty.
    #[var(no_set)]
    cap_reason: StringName,
    /// The fewest moves of this puzzle's earlier wins, or 0. Only a `PuzzleProgress` sets this and the
    /// properties after it.
    #[var(no_set)]
    best_moves: u32,
    /// Whether this win has beaten `best_moves`.
    #[var(no_set)]
    is_new_best: bool,
    /// Whether this win was the last that its chapter lacked.
    #[var(no_set)]
    ended_chapter: bool,
    /// Whether this win was the last that its campaign lacked.
    #[var(no_set)]
    ended_campaign: bool,
}

impl PuzzleScore {
    pub fn of(score: Score) -> Gd<Self> {
        let [one_star_moves, two_star_moves, three_star_moves] =
            score.limits.map(Option::unwrap_or_default);
        Gd::from_object(Self {
            stars: score.stars,
            moves: score.moves,
            hints: score.hints,
            unaided: score.unaided,
            has_move_goal: score.has_move_goal,
            three_star_moves,
            two_star_moves,
            one_star_moves,
            most_stars: score.most_stars(),
            cap_reason: score.cap.map_or("", |cap| cap.name()).into(),
            best_moves: score.best_moves.unwrap_or(0),
            is_new_best: score.is_new_best,
            ended_chapter: score.ended_chapter,
            ended_campaign: score.ended_campaign,
        })
    }
}
