//! A puzzle and a state of any kind.

use std::any::Any;
use std::sync::Arc;

use super::{AnyCommand, typed};
use crate::basics::{Budget, Change, Data, Exhausted, Flaw, Reason};
use crate::model::lab::erased::Subject;
use crate::model::{Advice, AnyKind, BookParts, Count, Goal, Kind, Rating, Settings, Solution};

pub(crate) trait ErasedPosition: Subject + Any + Send + Sync {
    fn kind(&self) -> AnyKind;
    fn duplicate(&self) -> Box<dyn ErasedPosition>;
    fn same_state(&self, other: &dyn ErasedPosition) -> bool;
    fn draft(&self) -> Data;
    fn view(&self) -> Data;
    fn view_change(&self, before: &dyn ErasedPosition) -> Option<Change>;
    fn print(&self) -> String;
    /// The title and text of the rules that it shares, if the kind has books, and its board.
    fn print_in_pack(&self) -> (Option<(String, String)>, String);
    fn draw(&self) -> String;
    fn print_id(&self, format: &str) -> Option<Result<String, Flaw>>;
    /// Plays a command, and says whether it reached a checkpoint.
    fn apply(
        &mut self,
        command: &AnyCommand,
        events: Option<&mut Vec<Data>>,
    ) -> Result<bool, Reason>;
    fn is_solved(&self) -> bool;
    fn rules_used(&self, commands: &[Data]) -> Vec<usize>;
    fn legal_commands(&self, most: usize) -> Vec<Data>;
    fn stars(&self, goal: Goal, moves: u32) -> u8;
    fn move_limit(&self) -> Option<u32>;
    fn solve(&self, budget: &mut Budget) -> Solution<Data>;
    fn plan(&self, budget: &mut Budget) -> Solution<Data>;
    fn advise(&self, budget: &mut Budget) -> Advice<Data>;
    fn explain(&self, solution: Solution<Data>) -> Advice<Data>;
    fn why_unsearchable(&self) -> Option<Reason>;
    fn assets(&self) -> Data;
    fn identity(&self) -> String;
    fn count(&self, limit: u64, budget: &mut Budget) -> Option<Count>;
    fn rate(
        &self,
        version: u32,
        settings: Option<&Settings>,
        budget: &mut Budget,
    ) -> Option<Result<Rating, Exhausted>>;
}

pub(crate) struct Playing<K: Kind> {
    pub puzzle: Arc<K::Puzzle>,
    pub state: K::State,
}

impl<K: Kind> ErasedPosition for Playing<K> {
    fn kind(&self) -> AnyKind {
        AnyKind::of::<K>()
    }

    fn duplicate(&self) -> Box<dyn ErasedPosition> {
        Box::new(Self { puzzle: self.puzzle.clone(), state: self.state.clone() })
    }

    fn same_state(&self, other: &dyn ErasedPosition) -> bool {
        (other as &dyn Any).downcast_ref::<Self>().is_some_and(|other| other.state == self.state)
    }

    fn draft(&self) -> Data {
        Data::of(&K::draft(&self.puzzle))
    }

    fn view(&self) -> Data {
        Data::of(&K::view(&self.puzzle, &self.state))
    }

    fn view_change(&self, before: &dyn ErasedPosition) -> Option<Change> {
        match (before as &dyn Any).downcast_ref::<Self>() {
            Some(before) if Arc::ptr_eq(&before.puzzle, &self.puzzle) => {
                let has_moved = before.state != self.state;
                has_moved.then(|| K::view_change(&self.puzzle, &before.state, &self.state))?
            }
            _ => Some(Change::Whole(self.view())),
        }
    }

    fn print_in_pack(&self) -> (Option<(String, String)>, String) {
        let Some(format) = K::BOOK_FORMAT else { return (None, self.print()) };
        let BookParts { title, rules, board } = (format.split)(&self.puzzle);
        (Some((title, rules)), board)
    }

    fn print(&self) -> String {
        K::print(&self.puzzle, &self.state)
    }

    fn draw(&self) -> String {
        K::draw(&self.puzzle, &self.state)
    }

    fn print_id(&self, format: &str) -> Option<Result<String, Flaw>> {
        let format = K::ID_FORMATS.iter().find(|known| known.name == format)?;
        Some((format.print)(&self.puzzle))
    }

    fn apply(
        &mut self,
        command: &AnyCommand,
        events: Option<&mut Vec<Data>>,
    ) -> Result<bool, Reason> {
        let happened = K::apply(&self.puzzle, &mut self.state, typed::<K>(command))?;
        if let Some(events) = events {
            events.extend(happened.iter().map(Data::of));
        }
        Ok(happened.iter().any(K::is_checkpoint))
    }

    fn is_solved(&self) -> bool {
        K::is_solved(&self.puzzle, &self.state)
    }

    fn rules_used(&self, commands: &[Data]) -> Vec<usize> {
        let commands: Vec<_> = commands.iter().map_while(|command| command.parse().ok()).collect();
        K::rules_used(&self.puzzle, &commands)
    }

    fn legal_commands(&self, most: usize) -> Vec<Data> {
        let is_legal = |command: &&K::Command| {
            K::apply(&self.puzzle, &mut self.state.clone(), command).is_ok()
        };
        K::commands(&self.puzzle, &self.state)
            .iter()
            .filter(is_legal)
            .take(most)
            .map(Data::of)
            .collect()
    }

    fn stars(&self, goal: Goal, moves: u32) -> u8 {
        K::stars(&self.puzzle, goal, moves)
    }

    fn move_limit(&self) -> Option<u32> {
        K::move_limit(&self.puzzle)
    }

    fn solve(&self, budget: &mut Budget) -> Solution<Data> {
        let solution = budget.reaching_far(|budget| K::solve(&self.puzzle, &self.state, budget));
        replayed::<K>(&self.puzzle, self.state.clone(), solution, true)
    }

    fn plan(&self, budget: &mut Budget) -> Solution<Data> {
        let plan = budget.reaching_far(|budget| K::plan(&self.puzzle, &self.state, budget));
        replayed::<K>(&self.puzzle, self.state.clone(), plan, false)
    }

    fn advise(&self, budget: &mut Budget) -> Advice<Data> {
        let advice = budget.reaching_far(|budget| K::hint(&self.puzzle, &self.state, budget));
        advice.map(|command| Data::of(&command))
    }

    fn explain(&self, solution: Solution<Data>) -> Advice<Data> {
        let solution =
            solution.map(|command| command.parse().expect("this kind's solver wrote it"));
        K::explain(&self.puzzle, &self.state, solution).map(|command| Data::of(&command))
    }

    fn why_unsearchable(&self) -> Option<Reason> {
        K::why_unsearchable(&self.puzzle)
    }

    fn identity(&self) -> String {
        K::identity(&self.puzzle)
    }

    fn assets(&self) -> Data {
        K::assets(&self.puzzle)
    }

    fn count(&self, limit: u64, budget: &mut Budget) -> Option<Count> {
        K::count(&self.puzzle, limit, budget)
    }

    fn rate(
        &self,
        version: u32,
        settings: Option<&Settings>,
        budget: &mut Budget,
    ) -> Option<Result<Rating, Exhausted>> {
        let settings = settings.filter(|settings| settings.kind().name() == K::NAME);
        if version == K::RATING_VERSION {
            return Some(K::rate(&self.puzzle, settings, budget));
        }
        K::rate_as(version, &self.puzzle, settings, budget)
    }
}

/// A tuned solver keeps its own state, so the rules have the last word on its answer.
pub(in crate::model) fn replayed<K: Kind>(
    puzzle: &K::Puzzle,
    mut state: K::State,
    solution: Solution<K::Command>,
    must_win: bool,
) -> Solution<Data> {
    let mut commands = solution.commands().iter();
    let holds = !solution.is_solved()
        || commands.all(|command| K::apply(puzzle, &mut state, command).is_ok())
            && (!must_win || K::is_solved(puzzle, &state));
    debug_assert!(holds, "the {} solver gave commands that do not win", K::NAME);
    if holds { solution.map(|command| Data::of(&command)) } else { Solution::Unknown }
}
