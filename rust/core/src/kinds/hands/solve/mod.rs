//! Solving from any position.

mod cover;
mod search;

pub(super) use cover::{Cover, Rule, Table, walled_off};
pub(super) use search::Key;

use super::candidates::{Candidate, Candidates};
use super::rules::{Command, Puzzle, State};
use crate::basics::{Budget, Cell, Exhausted};
use crate::model::{Count, Solution};

/// Runs code with the candidates as a cover of the narrowest bitsets that hold them.
macro_rules! with_cover {
    ($candidates:expr, $cover:pat => $code:expr) => {{
        use $crate::kinds::hands::solve::Cover;
        if let Some($cover) = Cover::<2, 1>::new($candidates) {
            $code
        } else if let Some($cover) = Cover::<2, 2>::new($candidates) {
            $code
        } else if let Some($cover) = Cover::<15, 2>::new($candidates) {
            $code
        } else if let Some($cover) = Cover::<32, 5>::new($candidates) {
            $code
        } else {
            unreachable!("a board has at most 2,048 cards, and a card 315 candidates")
        }
    }};
}
pub(super) use with_cover;

impl Candidates {
    /// Counts the solutions, up to `limit`. With a limit of 2 this is the uniqueness check.
    pub fn count(&self, limit: u64, budget: &mut Budget) -> Count {
        let mut solutions = 0;
        let mut first_two = Vec::new();
        let more = |key| {
            solutions += 1;
            if solutions <= 2 {
                first_two.push(key);
            }
            solutions < limit
        };
        let complete = with_cover!(self, mut cover => cover.each_solution(budget, more)).is_ok();
        let cell = |card| Cell::new((card % self.width) as i32, (card / self.width) as i32);
        let differences = match &first_two[..] {
            [a, b] => (0..a.len()).filter(|&card| a[card] != b[card]).map(cell).collect(),
            _ => Vec::new(),
        };
        Count::new(solutions.min(limit), complete).with_differences(differences)
    }

    /// The hands of a solution, in reading order.
    pub(super) fn hands_in(&self, key: &Key) -> Vec<Candidate> {
        let hands = key.iter().map(|&id| self.list[id as usize]).zip(0..);
        hands.filter(|(hand, card)| hand.cards[0] == *card).map(|(hand, _)| hand).collect()
    }
}

/// A solution, as its hands.
pub(super) struct Answer {
    pub hands: Vec<Candidate>,
    /// Whether it keeps every link that the player has made.
    pub keeps_links: bool,
    /// Whether no other takes fewer commands.
    pub is_nearest: bool,
}

pub(super) fn solve(puzzle: &Puzzle, state: &State, budget: &mut Budget) -> Solution<Command> {
    match answer(puzzle, state, budget) {
        Ok(Some(answer)) => {
            let commands = commands(puzzle, state, answer.hands.iter().map(Candidate::cards));
            Solution::Solved { commands, optimal: answer.is_nearest }
        }
        Ok(None) => Solution::Unsolvable,
        Err(Exhausted) => Solution::Unknown,
    }
}

/// The commands of the first two solutions, from the start.
pub(super) fn two_wins(
    puzzle: &Puzzle,
    budget: &mut Budget,
) -> Result<Vec<Vec<Command>>, Exhausted> {
    let solutions = first_solutions(&Candidates::of(puzzle), 2, budget)?;
    let win = |hands: &Vec<Candidate>| {
        commands(puzzle, &puzzle.start, hands.iter().map(Candidate::cards))
    };
    Ok(solutions.iter().map(win).collect())
}

/// The candidates that cut none of the player's links.
pub(super) fn keeping_links(puzzle: &Puzzle, state: &State) -> Candidates {
    let mut groups = vec![(0, 0); puzzle.cards.area()];
    for group in puzzle.groups(state) {
        for &card in group.iter() {
            groups[card] = (group[0], group.len());
        }
    }
    let mut candidates = Candidates::of(puzzle);
    candidates.list.retain(|candidate| {
        let members = candidate.cards().map(|card| groups[card]);
        members
            .iter()
            .all(|group| members.iter().filter(|&other| other == group).count() == group.1)
    });
    candidates
}

pub(super) fn answer(
    puzzle: &Puzzle,
    state: &State,
    budget: &mut Budget,
) -> Result<Option<Answer>, Exhausted> {
    // Each link joins two groups at most, so a solution that cuts nothing is as short as any.
    if let Some(hands) = solution_keeping_links(puzzle, state, budget)? {
        return Ok(Some(Answer { hands, keeps_links: true, is_nearest: true }));
    }
    if puzzle.links(state).next().is_none() {
        return Ok(None);
    }
    let solutions = first_solutions(&Candidates::of(puzzle), 2, budget)?;
    let is_nearest = solutions.len() == 1;
    Ok(solutions.into_iter().next().map(|hands| Answer { hands, keeps_links: false, is_nearest }))
}

/// It keeps the marks too if any does, so that no mark is called wrong that could be right.
fn solution_keeping_links(
    puzzle: &Puzzle,
    state: &State,
    budget: &mut Budget,
) -> Result<Option<Vec<Candidate>>, Exhausted> {
    if puzzle.marks(state).next().is_some() {
        let mut candidates = keeping_links(puzzle, state);
        let has_no_mark = |cards: &[usize]| puzzle.mark_between(state, cards, cards).is_none();
        candidates.list.retain(|candidate| has_no_mark(&candidate.cards()));
        if let Some(hands) = first_solutions(&candidates, 1, budget)?.pop() {
            return Ok(Some(hands));
        }
    }
    Ok(first_solutions(&keeping_links(puzzle, state), 1, budget)?.pop())
}

fn first_solutions(
    candidates: &Candidates,
    most: usize,
    budget: &mut Budget,
) -> Result<Vec<Vec<Candidate>>, Exhausted> {
    let mut solutions = Vec::new();
    let note = |key: Vec<u32>| {
        solutions.push(candidates.hands_in(&key));
        solutions.len() < most
    };
    with_cover!(candidates, mut cover => cover.each_solution(budget, note))?;
    Ok(solutions)
}

/// Cuts the links between these hands, takes away the marks within them, then links each of them up.
pub(super) fn commands(
    puzzle: &Puzzle,
    state: &State,
    hands: impl Iterator<Item = [usize; 5]>,
) -> Vec<Command> {
    let mut hands: Vec<_> = hands.collect();
    hands.sort_unstable();
    let mut hand_of = vec![0; puzzle.cards.area()];
    for (hand, cards) in hands.iter().enumerate() {
        for &card in cards.iter() {
            hand_of[card] = hand;
        }
    }
    let cells = |pair: [usize; 2]| pair.map(|card| puzzle.cards.cell(card));
    let cuts = puzzle.links(state).filter(|&[a, b]| hand_of[a] != hand_of[b]).map(cells);
    let mut commands: Vec<Command> = cuts.map(|[from, to]| Command::Unlink { from, to }).collect();
    let wrong_marks = puzzle.marks(state).filter(|&[a, b]| hand_of[a] == hand_of[b]).map(cells);
    commands.extend(wrong_marks.map(|[from, to]| Command::Unmark { from, to }));

    for cards in hands {
        let mut joined = vec![cards[0]];
        while joined.len() < 5 {
            let reach = joined
                .iter()
                .flat_map(|&from| puzzle.cards.neighbors(from).map(move |to| [from, to]));
            let fresh = reach.filter(|[_, to]| cards.contains(to) && !joined.contains(to));
            let pair = fresh
                .max_by_key(|&pair| puzzle.is_linked(state, pair))
                .expect("a hand is connected");
            let [from, to] = cells(pair);
            if !puzzle.is_linked(state, pair) {
                commands.push(Command::Link { from, to });
            }
            joined.push(pair[1]);
        }
    }
    commands
}
