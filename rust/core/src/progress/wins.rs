//! What is remembered of each win besides its stars, and what a win has just brought about.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Playing, Progress, Slot, SlotType};
use crate::basics::{Clock, Date};
use crate::play::{History, Score, StarCap};

/// The best try at one puzzle.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Win {
    pub stars: u8,
    /// None if the solution was shown, or the kind does not count moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<u32>,
    /// None if the solution was shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hints: Option<u32>,
    /// Whether any try was won with no help.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unaided: bool,
    /// When it was first won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
}

impl Win {
    pub fn joined(self, other: Self) -> Self {
        let fewer = |count: Option<u32>| count.map(Reverse);
        let merit = |win: &Self| (win.stars, fewer(win.moves), fewer(win.hints));
        Self {
            unaided: self.unaided || other.unaided,
            date: self.date.into_iter().chain(other.date).min(),
            ..std::cmp::max_by_key(self, other, merit)
        }
    }
}

/// What the win of the current game has brought about.
#[derive(Clone, Copy, Default)]
pub(super) struct News {
    best_before: Option<u32>,
    is_new_best: bool,
    ended_chapter: bool,
    ended_campaign: bool,
}

impl Playing {
    pub fn score(&self, history: &History) -> Score {
        if self.solution_shown { history.score().after_solution() } else { history.score() }
    }
}

impl Progress {
    /// The score of `history`. If that is the current game, it also tells the player's best, and what the
    /// win has ended. Call [`note`](Self::note) first.
    pub fn score(&self, history: &History) -> Score {
        let playing = self.playing.as_ref().filter(|playing| playing.is_of(history));
        let Some((playing, slot)) = playing.zip(self.record.current.as_ref()) else {
            return history.score();
        };
        let score = playing.score(history);
        if playing.stars == 0 {
            return Score { best_moves: self.best_moves(slot, history), ..score };
        }
        let News { best_before, is_new_best, ended_chapter, ended_campaign } = playing.news;
        Score { best_moves: best_before, is_new_best, ended_chapter, ended_campaign, ..score }
    }

    /// A daily's result to share, or None until it is won. It has no words but `title`, so it needs no
    /// translation, and it tells nothing of the board or the solution.
    ///
    /// ```text
    /// Night Garden 2027-01-15
    /// ★★☆ 14/12
    /// 💡0 🔥5
    /// ```
    ///
    /// Those are the best try's stars, its moves and the goal, its hints, and the streak up to that day.
    pub fn daily_result(&self, slot: &Slot, title: &str) -> Option<String> {
        let date = slot.date.filter(|_| slot.slot_type == SlotType::Daily)?;
        let stars = usize::from(*self.record.stars.get(&slot.id)?).min(3);
        let best = self.record.wins_in(&slot.id).reduce(Win::joined);
        // Stars from the first release came with no counts.
        let best = best.filter(|win| usize::from(win.stars) == stars).unwrap_or_default();
        let moves = match (best.moves, best.goal) {
            (Some(moves), Some(goal)) => format!("{moves}/{goal}"),
            (moves, _) => moves.map(|moves| moves.to_string()).unwrap_or_default(),
        };
        let hints = best.hints.map(|hints| format!("💡{hints}")).unwrap_or_default();
        let days = self.record.streak(&slot.group).run_to(date);
        let streak = if days > 1 { format!("🔥{days}") } else { String::new() };
        let lines = [
            format!("{title} {date}"),
            format!("{}{} {moves}", "★".repeat(stars), "☆".repeat(3 - stars)),
            format!("{hints} {streak}"),
        ];
        let lines = lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty());
        Some(lines.collect::<Vec<_>>().join("\n"))
    }

    /// Records a win of the current game, or the stars that it has gained since.
    pub(super) fn note_win(
        &mut self,
        slot: &Slot,
        history: &History,
        score: Score,
        clock: Clock,
    ) -> News {
        let is_own = score.cap != Some(StarCap::SolutionShown);
        let counts = is_own && history.level().kind().counts_moves();
        let is_first = !self.record.stars.contains_key(&slot.id);
        let is_first_of_puzzle = is_first || slot.slot_type == SlotType::Custom;
        let win = Win {
            stars: score.stars,
            moves: counts.then_some(score.moves),
            goal: history.level().goal.filter(|_| counts).map(|goal| goal.moves),
            hints: is_own.then_some(score.hints),
            unaided: score.unaided,
            date: is_first_of_puzzle.then(|| clock.today()),
        };
        let best_before = self.best_moves(slot, history);
        self.record.note_stars(slot.id.clone(), score.stars);
        self.record.note_win(slot.id.clone(), puzzle_key(history), win);

        let is_new_best = win.moves.zip(best_before).is_some_and(|(moves, best)| moves < best);
        let mut news = News { best_before, is_new_best, ..News::default() };
        if is_first
            && slot.slot_type == SlotType::Campaign
            && let Ok(levels) = self.campaign(&slot.name)
            && let Some(own) = levels.iter().find(|level| level.id == slot.id)
        {
            let unwon = || levels.iter().filter(|level| level.stars == 0);
            news.ended_campaign = unwon().next().is_none();
            news.ended_chapter =
                own.chapter.is_some() && unwon().all(|level| level.chapter != own.chapter);
        }
        news
    }

    fn best_moves(&self, slot: &Slot, history: &History) -> Option<u32> {
        self.record.more.wins.get(&slot.id)?.get(&puzzle_key(history))?.moves
    }
}

/// A slot may hold many puzzles in turn: in free play, or when an update replaces a level.
fn puzzle_key(history: &History) -> String {
    history.level().fingerprint().to_owned()
}
