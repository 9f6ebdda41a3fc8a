//! What a market is, and what a tap does.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::phrases;
use crate::basics::bits::Bits;
use crate::basics::{Cell, Flaw, Reason};

pub(super) const MAX_ANIMALS: usize = 64;
pub(super) const MAX_WISHES: usize = 256;

/// A set of wishes. Each wish of each animal has a bit.
pub(super) type Wishes = Bits<{ MAX_WISHES / 64 }>;

/// Something to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Color {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    Pink,
    Brown,
}

impl Color {
    /// All eight.
    pub const ALL: [Self; 8] = [
        Self::Red,
        Self::Orange,
        Self::Yellow,
        Self::Green,
        Self::Blue,
        Self::Purple,
        Self::Pink,
        Self::Brown,
    ];

    /// The name in text and JSON.
    pub fn name(self) -> &'static str {
        ["red", "orange", "yellow", "green", "blue", "purple", "pink", "brown"][self as usize]
    }
}

/// A customer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Animal {
    /// The colors that it wants, in any order.
    pub wishes: Vec<Color>,
    /// The colors that join the queue when it leaves.
    #[serde(default)]
    pub reward: Vec<Color>,
}

/// A market that need not be valid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Draft {
    /// The colors at the start, the current one first.
    pub queue: Vec<Color>,
    /// The animals.
    pub animals: Vec<Animal>,
}

/// A valid market.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(super) draft: Draft,
    /// For each animal, the bit of its first wish.
    first_wish: Vec<usize>,
    pub(super) wishes_of: Vec<Wishes>,
    pub(super) wishes_for: [Wishes; 8],
}

/// The queue, and the wishes that are not met yet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(super) queue: VecDeque<Color>,
    pub(super) wanted: Wishes,
}

/// A tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[serde(expecting = "a command with a `type`")]
#[non_exhaustive]
pub enum Command {
    /// Gives the current color to an animal.
    Give {
        /// The animal, counted from 0.
        animal: u32,
    },
}

impl Command {
    pub(super) fn give(animal: usize) -> Self {
        Self::Give { animal: animal as u32 }
    }
}

/// What a tap did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Event {
    /// The current color met the animal's wish with the index `wish`.
    #[non_exhaustive]
    Gave { animal: u32, color: Color, wish: u32 },
    /// The animal left, and its reward joined the back of the queue.
    #[non_exhaustive]
    Left { animal: u32, reward: Vec<Color> },
}

/// The market has no grid, so hints and flaws point at animal `n` as the cell `[n, 0]`.
pub(super) fn cell_of(animal: usize) -> Cell {
    Cell::new(animal as i32, 0)
}

impl State {
    pub(super) fn is_solved(&self) -> bool {
        self.queue.is_empty() && self.wanted.is_empty()
    }
}

impl Puzzle {
    pub(super) fn new(draft: Draft) -> Result<Self, Flaw> {
        let animals = &draft.animals;
        if animals.is_empty() || animals.len() > MAX_ANIMALS {
            return Err(Flaw::new(format!(
                "a market has 1 to {MAX_ANIMALS} animals, not {}",
                animals.len()
            )));
        }
        if let Some(animal) = animals.iter().position(|animal| animal.wishes.is_empty()) {
            return Err(
                Flaw::new("an animal must want at least one color").in_cell(cell_of(animal))
            );
        }
        let wishes = animals.iter().map(|animal| animal.wishes.len()).sum::<usize>();
        let colors =
            animals.iter().map(|animal| animal.reward.len()).sum::<usize>() + draft.queue.len();
        if wishes.max(colors) > MAX_WISHES {
            return Err(Flaw::new(format!(
                "a market has at most {MAX_WISHES} wishes, and as many colors to give"
            )));
        }

        let (mut first_wish, mut wishes_of, mut wishes_for) =
            (Vec::new(), Vec::new(), [Wishes::EMPTY; 8]);
        let mut next = 0;
        for animal in animals {
            first_wish.push(next);
            wishes_of.push((next..next + animal.wishes.len()).collect());
            for &color in &animal.wishes {
                wishes_for[color as usize].insert(next);
                next += 1;
            }
        }
        Ok(Self { draft, first_wish, wishes_of, wishes_for })
    }

    pub(super) fn animals(&self) -> &[Animal] {
        &self.draft.animals
    }

    pub(super) fn start(&self) -> State {
        let wanted = self.wishes_for.iter().fold(Wishes::EMPTY, |all, &wishes| all | wishes);
        State { queue: self.draft.queue.iter().copied().collect(), wanted }
    }

    pub(super) fn is_here(&self, wanted: Wishes, animal: usize) -> bool {
        !(wanted & self.wishes_of[animal]).is_empty()
    }

    /// The wish that `color` would meet if `animal` were given it.
    pub(super) fn wish_for(&self, wanted: Wishes, animal: usize, color: Color) -> Option<usize> {
        (wanted & self.wishes_of[animal] & self.wishes_for[color as usize]).first()
    }

    /// The animals that want the current color.
    pub(super) fn takers(&self, state: &State) -> impl Iterator<Item = usize> {
        let wants = |animal, color| self.wish_for(state.wanted, animal, color).is_some();
        (0..self.animals().len())
            .filter(move |&animal| state.queue.front().is_some_and(|&color| wants(animal, color)))
    }

    /// Each wish of `animal`, and whether it is still wanted.
    pub(super) fn wishes(
        &self,
        state: &State,
        animal: usize,
    ) -> impl Iterator<Item = (Color, bool)> {
        let bits = self.first_wish[animal]..;
        self.animals()[animal]
            .wishes
            .iter()
            .zip(bits)
            .map(|(&color, bit)| (color, state.wanted.contains(bit)))
    }

    /// The colors that `animal` still wants.
    pub(super) fn wants(&self, state: &State, animal: usize) -> impl Iterator<Item = Color> {
        self.wishes(state, animal).filter_map(|(color, wanted)| wanted.then_some(color))
    }

    pub(super) fn apply(
        &self,
        state: &mut State,
        Command::Give { animal }: Command,
    ) -> Result<Vec<Event>, Reason> {
        let index = animal as usize;
        if index >= self.animals().len() {
            return Err(phrases::NO_SUCH_ANIMAL.with("animal", animal));
        }
        if !self.is_here(state.wanted, index) {
            return Err(phrases::ANIMAL_GONE.with("animal", animal));
        }
        let &color = state.queue.front().ok_or(phrases::QUEUE_EMPTY)?;
        let wish = self.wish_for(state.wanted, index, color);
        let wish =
            wish.ok_or_else(|| phrases::NOT_WANTED.with("animal", animal).with("color", color))?;

        state.queue.pop_front();
        state.wanted.remove(wish);
        let mut events =
            vec![Event::Gave { animal, color, wish: (wish - self.first_wish[index]) as u32 }];
        if !self.is_here(state.wanted, index) {
            let reward = self.animals()[index].reward.clone();
            state.queue.extend(&reward);
            events.push(Event::Left { animal, reward });
        }
        Ok(events)
    }

    pub(super) fn view(&self, state: &State) -> impl Serialize + use<> {
        #[derive(Serialize)]
        struct AnimalView {
            wishes: Vec<Color>,
            met: Vec<bool>,
            reward: Vec<Color>,
            gone: bool,
        }
        #[derive(Serialize)]
        struct View {
            queue: VecDeque<Color>,
            animals: Vec<AnimalView>,
        }
        let animals = self.animals().iter().enumerate().map(|(index, animal)| AnimalView {
            wishes: animal.wishes.clone(),
            met: self.wishes(state, index).map(|(_, wanted)| !wanted).collect(),
            reward: animal.reward.clone(),
            gone: !self.is_here(state.wanted, index),
        });
        View { queue: state.queue.clone(), animals: animals.collect() }
    }
}
