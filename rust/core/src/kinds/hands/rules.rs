//! What a table of cards is, and what linking and marking do.

use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use super::card::{Card, Hand, Suit};
use super::phrases;
use crate::basics::grid::breadth_first;
use crate::basics::{Cell, Flaw, Grid, Phrase, Reason};

pub(super) const LONGEST_SIDE: usize = 64;
pub(super) const MAX_CARDS: usize = 2048;

/// A board that need not be valid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Draft {
    /// Whether one card of each suit is a hand.
    #[serde(default = "yes")]
    pub rainbows: bool,
    /// The rows of cards.
    pub cards: Vec<Vec<Card>>,
    /// Links that are there from the start. The player may cut them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<[Cell; 2]>,
    /// Neighbors that are marked "not together" from the start. The player may unmark them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<[Cell; 2]>,
}

fn yes() -> bool {
    true
}

impl Default for Draft {
    fn default() -> Self {
        Self { rainbows: yes(), cards: Vec::new(), links: Vec::new(), marks: Vec::new() }
    }
}

/// A valid board.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(super) cards: Grid<Card>,
    pub(super) rainbows: bool,
    pub(super) start: State,
}

/// For each card, whether it is linked to, or marked apart from, the one on its right and the one below.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State(Vec<u8>);

const RIGHT: u8 = 1;
const BELOW: u8 = 2;
/// How far a mark's bit lies above the bit of the link in its place.
const MARK_SHIFT: u8 = 2;

/// The indices of cards that are linked together, in reading order.
pub(super) type Group = SmallVec<[usize; 5]>;

/// A link made or cut, or a mark put down or taken away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[serde(expecting = "a command with a `type`")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Command {
    /// Joins two neighbors.
    Link { from: Cell, to: Cell },
    /// Parts them.
    Unlink { from: Cell, to: Cell },
    /// Notes that two neighbors are not together. No link then brings them into one group.
    Mark { from: Cell, to: Cell },
    /// Takes that note away.
    Unmark { from: Cell, to: Cell },
}

/// What a command did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Event {
    #[non_exhaustive]
    Linked { from: Cell, to: Cell },
    #[non_exhaustive]
    Unlinked { from: Cell, to: Cell },
    /// Five linked cards are now a hand, whether or not it belongs to the solution.
    #[non_exhaustive]
    HandMade { cells: Vec<Cell>, hand: Hand },
    /// A hand fell apart.
    #[non_exhaustive]
    HandBroken { cells: Vec<Cell>, hand: Hand },
    /// A group has grown to five cards that make no hand.
    #[non_exhaustive]
    NoHand { cells: Vec<Cell> },
    #[non_exhaustive]
    Marked { from: Cell, to: Cell },
    #[non_exhaustive]
    Unmarked { from: Cell, to: Cell },
}

impl Puzzle {
    pub(super) fn new(draft: Draft) -> Result<Self, Flaw> {
        let cards = Grid::from_rows(draft.cards, LONGEST_SIDE)?;
        let (width, height, area) = (cards.width(), cards.height(), cards.area());
        if !area.is_multiple_of(5) {
            return Err(Flaw::new(format!(
                "a {width}x{height} board has {area} cards, which does not divide by five"
            )));
        }
        if area > MAX_CARDS {
            return Err(Flaw::new(format!("a board has at most {MAX_CARDS} cards, not {area}")));
        }
        let mut puzzle = Self::unlinked(cards, draft.rainbows);
        let mut start = puzzle.start.clone();
        for [from, to] in draft.links {
            let refused =
                |reason| Flaw::new(format!("the link from {from} to {to} is refused: {reason}"));
            puzzle.apply(&mut start, Command::Link { from, to }).map_err(refused)?;
        }
        for [from, to] in draft.marks {
            let refused =
                |reason| Flaw::new(format!("the mark from {from} to {to} is refused: {reason}"));
            puzzle.apply(&mut start, Command::Mark { from, to }).map_err(refused)?;
        }
        puzzle.start = start;
        Ok(puzzle)
    }

    pub(super) fn unlinked(cards: Grid<Card>, rainbows: bool) -> Self {
        Self { start: State(vec![0; cards.area()]), cards, rainbows }
    }

    pub(super) fn draft(&self) -> Draft {
        Draft {
            rainbows: self.rainbows,
            cards: self.cards.to_rows(),
            links: self.linked_cells(&self.start),
            marks: self.marked_cells(&self.start),
        }
    }

    /// Every two cards that share an edge, the earlier first.
    pub(super) fn pairs(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let (width, area) = (self.cards.width(), self.cards.area());
        let from = move |card: usize| {
            [
                (card % width + 1 < width).then_some([card, card + 1]),
                (card + width < area).then_some([card, card + width]),
            ]
        };
        (0..area).flat_map(from).flatten()
    }

    /// Where the link between two neighbors is kept.
    fn slot(&self, [a, b]: [usize; 2]) -> (usize, u8) {
        (a.min(b), if a.abs_diff(b) == self.cards.width() { BELOW } else { RIGHT })
    }

    pub(super) fn is_linked(&self, state: &State, pair: [usize; 2]) -> bool {
        let (card, bit) = self.slot(pair);
        state.0[card] & bit != 0
    }

    pub(super) fn links(&self, state: &State) -> impl Iterator<Item = [usize; 2]> {
        self.pairs().filter(|&pair| self.is_linked(state, pair))
    }

    pub(super) fn linked_cells(&self, state: &State) -> Vec<[Cell; 2]> {
        self.links(state).map(|pair| pair.map(|card| self.cards.cell(card))).collect()
    }

    pub(super) fn is_marked(&self, state: &State, pair: [usize; 2]) -> bool {
        let (card, bit) = self.slot(pair);
        state.0[card] & bit << MARK_SHIFT != 0
    }

    pub(super) fn marks(&self, state: &State) -> impl Iterator<Item = [usize; 2]> {
        self.pairs().filter(|&pair| self.is_marked(state, pair))
    }

    pub(super) fn marked_cells(&self, state: &State) -> Vec<[Cell; 2]> {
        self.marks(state).map(|pair| pair.map(|card| self.cards.cell(card))).collect()
    }

    /// A mark with one of its cards among `these` and the other among `those`.
    pub(super) fn mark_between(
        &self,
        state: &State,
        these: &[usize],
        those: &[usize],
    ) -> Option<[usize; 2]> {
        let edges = |&card: &usize| self.cards.neighbors(card).map(move |other| [card, other]);
        let mut edges = these.iter().flat_map(edges);
        edges.find(|&pair| those.contains(&pair[1]) && self.is_marked(state, pair))
    }

    pub(super) fn group(&self, state: &State, card: usize) -> Group {
        let width = self.cards.width();
        let mut group = breadth_first(smallvec![card], |card, group: &mut Group| {
            for (step, bit) in [(1, RIGHT), (width, BELOW)] {
                let after = (state.0[card] & bit != 0).then_some(card + step);
                let before = card.checked_sub(step).filter(|&before| state.0[before] & bit != 0);
                for other in after.into_iter().chain(before) {
                    if !group.contains(&other) {
                        group.push(other);
                    }
                }
            }
        });
        group.sort_unstable();
        group
    }

    /// Every group, lone cards included.
    pub(super) fn groups(&self, state: &State) -> impl Iterator<Item = Group> {
        let mut is_seen = vec![false; self.cards.area()];
        (0..self.cards.area()).filter_map(move |card| {
            let group = (!is_seen[card]).then(|| self.group(state, card))?;
            for &card in group.iter() {
                is_seen[card] = true;
            }
            Some(group)
        })
    }

    pub(super) fn hand(&self, group: &[usize]) -> Option<Hand> {
        Hand::of(<[usize; 5]>::try_from(group).ok()?.map(|card| self.cards[card]), self.rainbows)
    }

    pub(super) fn cells(&self, cards: &[usize]) -> Vec<Cell> {
        cards.iter().map(|&card| self.cards.cell(card)).collect()
    }

    pub(super) fn is_solved(&self, state: &State) -> bool {
        self.groups(state).all(|group| self.hand(&group).is_some())
    }

    pub(super) fn apply(&self, state: &mut State, command: Command) -> Result<Vec<Event>, Reason> {
        let (Command::Link { from, to }
        | Command::Unlink { from, to }
        | Command::Mark { from, to }
        | Command::Unmark { from, to }) = command;
        let pair = [self.cards.locate(from)?, self.cards.locate(to)?];
        let refuse = |phrase: Phrase| Err(phrase.with("from", from).with("to", to));
        if from.x.abs_diff(to.x) + from.y.abs_diff(to.y) != 1 {
            return refuse(phrases::NOT_NEIGHBORS);
        }
        let (is_linked, is_marked) = (self.is_linked(state, pair), self.is_marked(state, pair));
        match command {
            Command::Link { .. } if is_linked => refuse(phrases::ALREADY_LINKED),
            Command::Link { .. } => match self.why_not_join(state, pair) {
                Some(reason) => Err(reason),
                None => Ok(self.toggle_link(state, pair, Event::Linked { from, to })),
            },
            Command::Unlink { .. } if !is_linked => refuse(phrases::NOT_LINKED),
            Command::Unlink { .. } => {
                Ok(self.toggle_link(state, pair, Event::Unlinked { from, to }))
            }
            Command::Mark { .. } if is_marked => refuse(phrases::MARKED_APART),
            Command::Mark { .. } if self.group(state, pair[0]).contains(&pair[1]) => {
                refuse(phrases::IN_ONE_GROUP)
            }
            Command::Mark { .. } => Ok(self.toggle_mark(state, pair, Event::Marked { from, to })),
            Command::Unmark { .. } if !is_marked => refuse(phrases::NOT_MARKED),
            Command::Unmark { .. } => {
                Ok(self.toggle_mark(state, pair, Event::Unmarked { from, to }))
            }
        }
    }

    /// What keeps the groups of two neighbors from becoming one.
    fn why_not_join(&self, state: &State, pair: [usize; 2]) -> Option<Reason> {
        let about = |phrase: Phrase, pair: [usize; 2]| {
            let [from, to] = pair.map(|card| self.cards.cell(card));
            phrase.with("from", from).with("to", to)
        };
        let [ours, theirs] = pair.map(|card| self.group(state, card));
        let cards = ours.len() + theirs.len();
        if ours == theirs {
            None
        } else if cards > 5 {
            Some(about(phrases::TOO_MANY, pair).with("cards", cards))
        } else {
            self.mark_between(state, &ours, &theirs).map(|mark| about(phrases::MARKED_APART, mark))
        }
    }

    fn toggle_link(&self, state: &mut State, pair: [usize; 2], event: Event) -> Vec<Event> {
        let before = self.group(state, pair[0]);
        let (card, bit) = self.slot(pair);
        state.0[card] ^= bit;

        let after = self.group(state, pair[0]);
        let change = match (self.hand(&before), self.hand(&after)) {
            (None, Some(hand)) => Some(Event::HandMade { cells: self.cells(&after), hand }),
            (Some(hand), None) => Some(Event::HandBroken { cells: self.cells(&before), hand }),
            _ if before.len() < 5 && after.len() == 5 => {
                Some(Event::NoHand { cells: self.cells(&after) })
            }
            _ => None,
        };
        [event].into_iter().chain(change).collect()
    }

    fn toggle_mark(&self, state: &mut State, pair: [usize; 2], event: Event) -> Vec<Event> {
        let (card, bit) = self.slot(pair);
        state.0[card] ^= bit << MARK_SHIFT;
        vec![event]
    }

    pub(super) fn view(&self, state: &State) -> impl Serialize + use<> {
        #[derive(Serialize)]
        struct CardView {
            suit: Suit,
            rank: u8,
        }
        #[derive(Serialize)]
        struct GroupView {
            cells: Vec<Cell>,
            hand: Option<Hand>,
        }
        #[derive(Serialize)]
        struct View {
            width: usize,
            height: usize,
            rainbows: bool,
            cards: Grid<CardView>,
            links: Vec<[Cell; 2]>,
            marks: Vec<[Cell; 2]>,
            groups: Vec<GroupView>,
            hands_made: usize,
            total_hands: usize,
        }
        let linked = self.groups(state).filter(|group| group.len() > 1);
        let groups: Vec<_> = linked
            .map(|group| GroupView { cells: self.cells(&group), hand: self.hand(&group) })
            .collect();
        View {
            width: self.cards.width(),
            height: self.cards.height(),
            rainbows: self.rainbows,
            cards: self.cards.map(|card| CardView { suit: card.suit(), rank: card.rank() }),
            links: self.linked_cells(state),
            marks: self.marked_cells(state),
            hands_made: groups.iter().filter(|group| group.hand.is_some()).count(),
            total_hands: self.cards.area() / 5,
            groups,
        }
    }
}
