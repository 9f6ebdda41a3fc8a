//! The pieces of a board, for editors.

use super::Hands;
use super::card::{Card, Suit};
use super::rules::{Draft, LONGEST_SIDE, Puzzle};
use crate::basics::{Cell, Data, Grid};
use crate::model::draft::editor::{cell_mut, resize, size_of, size_options};
use crate::model::{Editor, Mark, Piece, Setting};

const COLORS: [&str; 5] = ["#f0645a", "#4f9cf5", "#4cc47c", "#b07cf0", "#e8e6df"];
const SUIT: Setting = Setting::choice("suit", &["A", "B", "C", "D", "E"], 0, "The suit.");
const RANK: Setting = Setting::int("rank", (1, 9), 1, "The rank.");

pub(super) const EDITOR: Editor<Hands> = Editor {
    pieces: &[
        Piece::new("card", "Puts down a card.", &[SUIT, RANK]),
        Piece::new("suit", "Changes only the suit.", &[SUIT]),
        Piece::new("rank", "Changes only the rank.", &[RANK]),
    ],
    options: &[
        size_options(64)[0],
        size_options(64)[1],
        Setting::bool("rainbows", true, "Whether one card of each suit is a hand."),
    ],
    sample: "A1 A3 A8 B2 C3\nA6 A9 D4 E5 B6\nC7 D7 E7 B9 D9",
    marks: |draft| Mark::rows(&draft.cards, mark),
    option_values: |draft| [&size_of(&draft.cards)[..], &[draft.rainbows.into()]].concat(),
    set_option,
    place,
    locate: |cell| cell,
};

fn mark(card: &Card) -> Mark {
    let suit = card.suit() as u32;
    Mark::new(card, COLORS[suit as usize]).of_piece("card", &[suit, card.rank().into()])
}

fn set_option(draft: &mut Draft, name: &str, value: u32) {
    if name == "rainbows" {
        draft.rainbows = value != 0;
        return;
    }
    resize(&mut draft.cards, name, value, Card::new(Suit::A, 1).expect("1 is a rank"));
    let Draft { cards, links, marks, .. } = draft;
    for pairs in [links, marks] {
        pairs.retain(|pair| pair.iter().all(|&end| cell_mut(cards, end).is_some()));
    }
}

fn place(draft: &mut Draft, at: Cell, piece: &str, values: &[u32]) {
    let Some(card) = cell_mut(&mut draft.cards, at) else { return };
    let suit = if piece == "rank" { card.suit() } else { Suit::ALL[values[0] as usize] };
    let rank = if piece == "suit" { card.rank() } else { values[values.len() - 1] as u8 };
    *card = Card::new(suit, rank).unwrap_or(*card);
}

/// Any number of cards can be drawn, though then without their links.
pub(super) fn view(draft: Draft) -> Option<Data> {
    let cards = Grid::from_rows(draft.cards.clone(), LONGEST_SIDE).ok()?;
    let rainbows = draft.rainbows;
    let puzzle = Puzzle::new(draft).unwrap_or_else(|_| Puzzle::unlinked(cards, rainbows));
    Some(Data::of(&puzzle.view(&puzzle.start)))
}
