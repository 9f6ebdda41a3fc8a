//! Which two cards to link or part, and why.
//!
//! Reasoning starts from the hands that keep the player's links. Ever harder rules drop hands until
//! some card has the same neighbor in all of its hands, and the rule that got there is the reason.

use super::candidates::{Candidate, Candidates};
use super::card::Hand;
use super::phrases;
use super::rules::{Command, Puzzle, State};
use super::solve::{self, Answer, Cover, Rule, Table, with_cover};
use crate::basics::{Budget, Exhausted, Phrase, Reason};
use crate::model::{Advice, Solution};

pub(super) fn hint(
    puzzle: &Puzzle,
    state: &State,
    budget: &mut Budget,
) -> Result<Advice<Command>, Exhausted> {
    let Some(answer) = solve::answer(puzzle, state, budget)? else {
        return Ok(Advice::from_solution(Solution::Unsolvable));
    };
    let commands = solve::commands(puzzle, state, answer.hands.iter().map(Candidate::cards));
    let explained = if let Some(&command @ Command::Unmark { from, to }) = commands.first() {
        Some(Advice::Play { command, reason: phrases::WRONG_MARK.into(), cells: vec![from, to] })
    } else if answer.keeps_links {
        let candidates = solve::keeping_links(puzzle, state);
        let tutor = Tutor { puzzle, state, candidates: &candidates, answer: &answer };
        with_cover!(&candidates, cover => tutor.next_link(cover, budget)).ok().flatten()
    } else {
        wrong_link(puzzle, state, &commands)
    };
    Ok(explained.unwrap_or_else(|| {
        Advice::from_solution(Solution::Solved { commands, optimal: answer.is_nearest })
    }))
}

fn naming(phrase: Phrase, hand: Hand) -> Reason {
    phrase.with("hand", hand).with("name", hand.name())
}

/// A whole false hand misleads more than a stray link, so it comes first.
fn wrong_link(puzzle: &Puzzle, state: &State, commands: &[Command]) -> Option<Advice<Command>> {
    let cuts = commands.iter().filter_map(|&command| match command {
        Command::Unlink { from, to } => {
            Some((command, from, to, puzzle.group(state, puzzle.cards.index_of(from)?)))
        }
        _ => None,
    });
    let (command, from, to, group) = cuts.min_by_key(|(.., group)| puzzle.hand(group).is_none())?;
    Some(match puzzle.hand(&group) {
        Some(hand) => Advice::Play {
            command,
            reason: naming(phrases::FALSE_HAND, hand),
            cells: puzzle.cells(&group),
        },
        None => Advice::Play { command, reason: phrases::WRONG_LINK.into(), cells: vec![from, to] },
    })
}

struct Tutor<'a> {
    puzzle: &'a Puzzle,
    state: &'a State,
    candidates: &'a Candidates,
    answer: &'a Answer,
}

impl Tutor<'_> {
    /// None if no reasoning picks a link, as on a board with several solutions.
    fn next_link<const N: usize, const L: usize>(
        &self,
        mut cover: Cover<'_, N, L>,
        budget: &mut Budget,
    ) -> Result<Option<Advice<Command>>, Exhausted> {
        let mut table = cover.start();
        let mut last_step = None;
        loop {
            if let Some(pair) = self.forced_link(&cover, &table) {
                return Ok(Some(self.advice(pair, &cover.alive(&table), last_step)));
            }
            // Only finished hands are single now. Taking them makes them walls.
            if cover.propagate(&mut table, Rule::Singles).is_err() {
                return Ok(None);
            }
            let before = cover.alive(&table);
            let phrase = if cover.pairs(&mut table) {
                phrases::TAKES_PARTNER
            } else if cover.walls(&mut table) {
                phrases::WALLS_OFF
            } else if self.what_if(&mut cover, &mut table, 1, budget)? {
                phrases::WHAT_IF
            } else if self.what_if(&mut cover, &mut table, 2, budget)? {
                phrases::DEEP_WHAT_IF
            } else {
                return Ok(None);
            };
            last_step = Some((phrase, before));
        }
    }

    /// A card, and a neighbor outside its group that all its hands cover. Cards with the fewest hands come
    /// first, and among them the largest group, so that one hand is finished before the next is begun.
    fn forced_link<const N: usize, const L: usize>(
        &self,
        cover: &Cover<'_, N, L>,
        table: &Table<N, L>,
    ) -> Option<[usize; 2]> {
        let counts = cover.counts(table);
        let companions = cover.companions(table, &cover.alive(table));
        let both_ways = self.puzzle.pairs().flat_map(|[a, b]| [[a, b], [b, a]]);
        let forced =
            both_ways.filter(|&[card, other]| counts[card] > 0 && companions[card].contains(other));
        let new = forced
            .map(|pair| (pair, self.puzzle.group(self.state, pair[0])))
            .filter(|([_, other], group)| !group.contains(other));
        new.min_by_key(|([card, _], group)| (counts[*card], 5 - group.len())).map(|(pair, _)| pair)
    }

    /// Drops one hand that fails when it is tried.
    fn what_if<const N: usize, const L: usize>(
        &self,
        cover: &mut Cover<'_, N, L>,
        table: &mut Table<N, L>,
        depth: u32,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let (counts, mut scarcest_first) = (cover.counts(table), cover.alive(table));
        scarcest_first.sort_by_cached_key(|&id| {
            self.candidates.list[id as usize].cards().map(|card| counts[card]).into_iter().min()
        });
        for id in scarcest_first {
            let cards = self.candidates.list[id as usize].cards;
            if self.answer.hands.iter().all(|hand| hand.cards != cards)
                && cover.refutes(table, id, depth, Rule::Walls, budget)?
            {
                cover.drop(table, id);
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn advice(
        &self,
        [card, other]: [usize; 2],
        alive: &[u32],
        last_step: Option<(Phrase, Vec<u32>)>,
    ) -> Advice<Command> {
        let hands_of_card = |ids: &[u32]| -> Vec<Candidate> {
            ids.iter()
                .map(|&id| self.candidates.list[id as usize])
                .filter(|hand| hand.has(card))
                .collect()
        };
        // Before the last step the link was not forced, so that step dropped a hand which parts the two.
        let dropped = last_step.and_then(|(phrase, before)| {
            Some((phrase, hands_of_card(&before).into_iter().find(|hand| !hand.has(other))?))
        });
        let (reason, marked) = match (dropped, &hands_of_card(alive)[..]) {
            (Some((phrase, tried)), _) => {
                let reason = naming(phrase, tried.hand(self.puzzle));
                (reason.with("tried", self.puzzle.cells(&tried.cards())), tried.cards().to_vec())
            }
            (None, [only]) => {
                (naming(phrases::ONLY_HAND, only.hand(self.puzzle)), only.cards().to_vec())
            }
            (None, hands) => (phrases::TOGETHER.with("hands", hands.len()), Vec::new()),
        };
        let [from, to] = [card, other].map(|card| self.puzzle.cards.cell(card));
        let marked =
            self.puzzle.cells(&marked).into_iter().filter(|&cell| cell != from && cell != to);
        Advice::Play {
            command: Command::Link { from, to },
            reason: reason.with("at", from),
            cells: [from, to].into_iter().chain(marked).collect(),
        }
    }
}
