//! `Solver`.

use std::mem::{Discriminant, discriminant};

use godot::prelude::*;
use puzzlemill::{Budget, Count, Data, Hint, History, Level, Position, Rating, Solution};

use crate::history::CommandHistory;
use crate::last_error::LastError;
use crate::level::PuzzleLevel;
use crate::pool;
use crate::requests::Requests;
use crate::results::{PuzzleCount, PuzzleHint, PuzzleRating, PuzzleSolution};
use crate::warnings;

/// Solves, hints, counts and rates, for any kind of puzzle.
///
/// The plain calls block until they are done, which can take seconds. In a game prefer the `request_` forms,
/// which work on another thread and end in a signal, even while the tree is paused. A new request
/// replaces a running one that would end in the same signal.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct Solver {
    base: Base<Node>,
    /// The game that hints and `solve_position` are about.
    #[export]
    #[var(get, set)]
    history: PhantomVar<Option<Gd<CommandHistory>>>,
    /// Not a reference, since the node may be freed first.
    history_id: Option<InstanceId>,
    /// The positions that solving, counting or rating may look at. Roughly a million take a second.
    #[export(range = (0.0, 1e9, or_greater, exp))]
    #[init(val = Budget::DEFAULT_WORK.cast_signed())]
    budget: i64,
    /// The positions that a hint may look at.
    #[export(range = (0.0, 1e9, or_greater, exp))]
    #[init(val = Budget::HINT_WORK.cast_signed())]
    hint_budget: i64,
    /// The megabytes that one search may hold.
    #[export(range = (1.0, 4096.0, or_greater, suffix = "MB"))]
    #[init(val = (Budget::DEFAULT_MEMORY >> 20).cast_signed())]
    memory_limit: i64,
    /// Has `solve`, `solve_position` and their background forms stop at the first solution, which need not be
    /// the shortest. It is much quicker when the question is only whether a level can be won.
    #[export]
    any_solution: bool,
    requests: Requests<Asked, Answer>,
    error: LastError,
}

/// A question in plain data, or what was wrong with it.
enum Question {
    Solve(Result<Position, String>),
    Hint(Result<History, String>),
    Count(Result<Level, String>, u64),
    Rate(Result<Level, String>),
}

enum Answer {
    Solution(Result<(Position, Solution<Data>), String>),
    Hint(Result<Hint, String>),
    Count(Result<Count, String>),
    Rating(Result<Rating, String>),
}

/// What a running request is about.
struct Asked {
    sort: Discriminant<Question>,
    /// The history and its version, if the answer holds only for that position.
    position: Option<(InstanceId, i64)>,
    /// Makes the answer if the worker dies.
    failure: fn(String) -> Answer,
}

#[godot_api]
impl Solver {
    /// `request_solution` or `request_position_solution` has ended.
    #[signal]
    fn solution_ready(solution: Gd<PuzzleSolution>);

    /// `request_hint` has ended. Connect it to a board's `show_hint` or to `CommandHistory.follow_hint`.
    #[signal]
    fn hint_ready(hint: Gd<PuzzleHint>);

    /// `request_count` has ended.
    #[signal]
    fn count_ready(count: Gd<PuzzleCount>);

    /// `request_rating` has ended.
    #[signal]
    fn rating_ready(rating: Gd<PuzzleRating>);

    /// A request will not be answered, because `cancel` was called or its position has changed.
    #[signal]
    fn cancelled();

    /// Solves a level from its start.
    #[func]
    fn solve(&mut self, level: Option<Gd<PuzzleLevel>>) -> Gd<PuzzleSolution> {
        let start = start_of(level.as_ref());
        PuzzleSolution::of(self.noted(solve(start, &mut self.solving_limits())))
    }

    /// Solves from the position in `history`.
    #[func]
    fn solve_position(&mut self) -> Gd<PuzzleSolution> {
        let position = self.game(|game| game.position().clone()).0;
        PuzzleSolution::of(self.noted(solve(position, &mut self.solving_limits())))
    }

    /// The next move in `history`, or the way back if its position is lost.
    #[func]
    fn hint(&mut self) -> Gd<PuzzleHint> {
        let (hint, position) = self.game(|game| game.hint(&mut self.limits(self.hint_budget)));
        PuzzleHint::of(self.noted(hint), position)
    }

    /// Counts a level's solutions up to `limit`. The default tells a unique puzzle from an ambiguous one.
    #[func]
    fn count(
        &mut self,
        level: Option<Gd<PuzzleLevel>>,
        #[opt(default = 2)] limit: i64,
    ) -> Gd<PuzzleCount> {
        let level = PuzzleLevel::unwrap(level.as_ref());
        PuzzleCount::of(self.noted(count(
            level,
            at_least_zero(limit),
            &mut self.limits(self.budget),
        )))
    }

    /// Whether a level's kind has solutions that can be counted.
    #[func]
    fn can_count(level: Option<Gd<PuzzleLevel>>) -> bool {
        count(PuzzleLevel::unwrap(level.as_ref()), 0, &mut Budget::new(0)).is_ok()
    }

    /// Measures a level's difficulty and quality.
    #[func]
    fn rate(&mut self, level: Option<Gd<PuzzleLevel>>) -> Gd<PuzzleRating> {
        PuzzleRating::of(
            self.noted(rate(PuzzleLevel::unwrap(level.as_ref()), &mut self.limits(self.budget))),
        )
    }

    /// The background form of `solve`. It ends in `solution_ready`.
    #[func]
    fn request_solution(&mut self, level: Option<Gd<PuzzleLevel>>) {
        self.request(Question::Solve(start_of(level.as_ref())), None);
    }

    /// The background form of `solve_position`. It ends in `solution_ready`, or in `cancelled` if the
    /// position changes first.
    #[func]
    fn request_position_solution(&mut self) {
        let (position, stamp) = self.game(|game| game.position().clone());
        self.request(Question::Solve(position), stamp);
    }

    /// The background form of `hint`. It ends in `hint_ready`, or in `cancelled` if the position
    /// changes first.
    #[func]
    fn request_hint(&mut self) {
        let (game, stamp) = self.game(History::clone);
        self.request(Question::Hint(game), stamp);
    }

    /// The background form of `count`. It ends in `count_ready`.
    #[func]
    fn request_count(&mut self, level: Option<Gd<PuzzleLevel>>, #[opt(default = 2)] limit: i64) {
        self.request(
            Question::Count(PuzzleLevel::unwrap(level.as_ref()), at_least_zero(limit)),
            None,
        );
    }

    /// The background form of `rate`. It ends in `rating_ready`.
    #[func]
    fn request_rating(&mut self, level: Option<Gd<PuzzleLevel>>) {
        self.request(Question::Rate(PuzzleLevel::unwrap(level.as_ref())), None);
    }

    /// Stops every running request.
    #[func(gd_self)]
    fn cancel(this: Gd<Self>) {
        Self::cancel_where(this, |_| true);
    }

    /// Whether a request is running.
    #[func]
    fn is_busy(&self) -> bool {
        self.requests.is_busy()
    }

    /// What was wrong with the last question that was answered, or an empty string.
    #[func]
    fn get_error_message(&self) -> GString {
        self.error.message()
    }

    /// Gets `history`.
    #[func]
    fn get_history(&self) -> Option<Gd<CommandHistory>> {
        Gd::try_from_instance_id(self.history_id?).ok()
    }

    /// Sets `history`.
    #[func]
    fn set_history(&mut self, history: Option<Gd<CommandHistory>>) {
        self.history_id = history.map(|history| history.instance_id());
        self.base_mut().update_configuration_warnings();
    }

    #[func(gd_self)]
    fn _poll_requests(mut this: Gd<Self>) {
        Self::cancel_where(this.clone(), Asked::is_stale);
        if !this.is_instance_valid() {
            return;
        }
        // One answer a frame, since its handler may change the position that the next is about.
        let owner = this.clone().upcast();
        let Some((asked, answer)) = this.bind_mut().requests.next_finished(&owner) else { return };
        if asked.is_stale() {
            return this.signals().cancelled().emit();
        }
        let answer = answer.unwrap_or_else(asked.failure);
        this.bind_mut().error.note(answer.failure().map_or(Ok(()), Err));
        let mut signals = this.signals();
        match answer {
            Answer::Solution(answer) => signals.solution_ready().emit(&PuzzleSolution::of(answer)),
            Answer::Hint(answer) => {
                signals.hint_ready().emit(&PuzzleHint::of(answer, asked.position))
            }
            Answer::Count(answer) => signals.count_ready().emit(&PuzzleCount::of(answer)),
            Answer::Rating(answer) => signals.rating_ready().emit(&PuzzleRating::of(answer)),
        }
    }
}

#[godot_api]
impl INode for Solver {
    fn get_configuration_warnings(&self) -> PackedStringArray {
        warnings::of_solver(&self.base(), self.get_history().is_some())
    }
}

impl Solver {
    fn limits(&self, work: i64) -> Budget {
        Budget::new(at_least_zero(work))
            .with_memory(at_least_zero(self.memory_limit).saturating_mul(1 << 20))
    }

    fn solving_limits(&self) -> Budget {
        let limits = self.limits(self.budget);
        if self.any_solution { limits.stopping_at_first() } else { limits }
    }

    fn noted<T>(&mut self, answer: Result<T, String>) -> Result<T, String> {
        self.error.note(answer.as_ref());
        answer
    }

    /// Reads from the game in `history`, and says which position that was.
    fn game<T>(
        &self,
        read: impl FnOnce(&History) -> T,
    ) -> (Result<T, String>, Option<(InstanceId, i64)>) {
        let Some(node) = self.get_history() else {
            return (Err("the solver's `history` is not set".to_owned()), None);
        };
        let fields = node.bind();
        let read = fields.history().map(read).ok_or_else(|| "the history has no level".to_owned());
        (read, Some((node.instance_id(), fields.get_version())))
    }

    fn request(&mut self, question: Question, position: Option<(InstanceId, i64)>) {
        let sort = discriminant(&question);
        self.requests.cancel(|asked| asked.sort == sort);
        let failure: fn(String) -> Answer = match question {
            Question::Solve(_) => |message| Answer::Solution(Err(message)),
            Question::Hint(_) => |message| Answer::Hint(Err(message)),
            Question::Count(..) => |message| Answer::Count(Err(message)),
            Question::Rate(_) => |message| Answer::Rating(Err(message)),
        };
        let pool =
            if matches!(question, Question::Hint(_)) { &pool::PROMPT } else { &pool::PATIENT };
        let budget = match question {
            Question::Solve(_) => self.solving_limits(),
            Question::Hint(_) => self.limits(self.hint_budget),
            Question::Count(..) | Question::Rate(_) => self.limits(self.budget),
        };
        let owner = self.to_gd().upcast();
        let started =
            self.requests.start(pool, &owner, Asked { sort, position, failure }, move |cancel| {
                let budget = &mut budget.with_cancel(cancel);
                match question {
                    Question::Solve(position) => Answer::Solution(solve(position, budget)),
                    Question::Hint(game) => Answer::Hint(game.map(|game| game.hint(budget))),
                    Question::Count(level, limit) => Answer::Count(count(level, limit, budget)),
                    Question::Rate(level) => Answer::Rating(rate(level, budget)),
                }
            });
        self.error.note(started);
    }

    fn cancel_where(mut this: Gd<Self>, is_unwanted: fn(&Asked) -> bool) {
        if this.bind_mut().requests.cancel(is_unwanted) {
            this.signals().cancelled().emit();
        }
    }
}

impl Asked {
    fn is_stale(&self) -> bool {
        self.position.is_some_and(|(id, version)| {
            Gd::<CommandHistory>::try_from_instance_id(id)
                .ok()
                .is_none_or(|node| node.bind().get_version() != version)
        })
    }
}

impl Answer {
    fn failure(&self) -> Option<&String> {
        match self {
            Self::Solution(Err(message))
            | Self::Hint(Err(message))
            | Self::Count(Err(message))
            | Self::Rating(Err(message)) => Some(message),
            _ => None,
        }
    }
}

fn at_least_zero(number: i64) -> u64 {
    number.max(0).cast_unsigned()
}

fn start_of(level: Option<&Gd<PuzzleLevel>>) -> Result<Position, String> {
    PuzzleLevel::unwrap(level).map(|level| level.start().clone())
}

fn solve(
    position: Result<Position, String>,
    budget: &mut Budget,
) -> Result<(Position, Solution<Data>), String> {
    let position = position?;
    let solution = position.solve(budget);
    Ok((position, solution))
}

fn count(level: Result<Level, String>, limit: u64, budget: &mut Budget) -> Result<Count, String> {
    level?.count(limit, budget).map_err(|error| error.to_string())
}

fn rate(level: Result<Level, String>, budget: &mut Budget) -> Result<Rating, String> {
    level?.rate(None, budget).map_err(|error| error.to_string())
}
