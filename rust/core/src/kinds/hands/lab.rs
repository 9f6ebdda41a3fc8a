//! What the level lab should know of a table of cards.

use super::Hands;
use super::rules::{Command, Draft, LONGEST_SIDE, Puzzle};
use super::solve;
use crate::basics::{Budget, Grid};
use crate::model::Solution;
use crate::model::lab::{LabGuide, Mechanic, Symmetry};

pub(super) struct Guide;

impl LabGuide<Hands> for Guide {
    fn turned(&self, draft: Draft, symmetry: Symmetry) -> Option<Draft> {
        let cards = Grid::from_rows(draft.cards, LONGEST_SIDE).ok()?;
        let [links, marks] = [&draft.links, &draft.marks].map(|pairs| {
            pairs.iter().map(|pair| pair.map(|end| symmetry.cell(end, &cards))).collect()
        });
        Some(Draft { cards: symmetry.grid(&cards).to_rows(), links, marks, ..draft })
    }

    /// Suits are named in the order that they come.
    fn plain_form(&self, puzzle: &Puzzle) -> String {
        let (mut suits, mut cards) = (Vec::new(), Vec::new());
        for card in puzzle.cards.values() {
            suits.extend((!suits.contains(&card.suit())).then_some(card.suit()));
            cards
                .push((suits.iter().take_while(|&&suit| suit != card.suit()).count(), card.rank()));
        }
        let (links, marks) =
            (puzzle.linked_cells(&puzzle.start), puzzle.marked_cells(&puzzle.start));
        format!("{} {} {cards:?} {links:?} {marks:?}", puzzle.cards.width(), puzzle.rainbows)
    }

    fn mechanics(&self, puzzle: &Puzzle) -> Vec<Mechanic> {
        Mechanic::passive(&[("rainbow", puzzle.rainbows)])
    }

    /// Every hand takes four links.
    fn has_fixed_length(&self) -> bool {
        true
    }

    /// Any link can be cut again.
    fn can_be_lost(&self, _: &Puzzle) -> bool {
        false
    }

    fn other_win(
        &self,
        puzzle: &Puzzle,
        first: &[Command],
        budget: &mut Budget,
    ) -> Solution<Command> {
        Solution::other_than(first, solve::two_wins(puzzle, budget))
    }
}
