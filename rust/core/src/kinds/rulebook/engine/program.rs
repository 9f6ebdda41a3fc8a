//! A game fitted to one map: where each plane lies among a board's words, and each rule as reads and
//! writes of those words.

use std::ops::Range;
use std::sync::Arc;

use super::scene::{Scene, Shape};
use crate::basics::Direction;
use crate::kinds::rulebook::game::{Commands, Intent, Layer, ObjectId, RuleFacts};
use crate::kinds::rulebook::syntax::Quantifier;

/// A set of the planes that play can change. If there are more than its bits, the last stands for many.
pub type Flags = u64;

/// Where a plane lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Plane {
    /// Its first word. A plane that is left out lies on the board's margin, which is always empty.
    pub start: usize,
    /// Nothing for one that never changes.
    pub flag: Flags,
}

impl Plane {
    pub fn is_left_out(self) -> bool {
        self.start == 0
    }
}

#[derive(Debug)]
pub struct Program {
    pub shape: Shape,
    /// A board with only what never changes on it.
    pub(super) blank: Vec<u64>,
    /// The words of the objects that can change.
    pub(super) objects: Range<usize>,
    /// The words of the intents, which follow those.
    pub(super) intents: Range<usize>,
    /// The words that carry over from turn to turn.
    pub(super) kept: Range<usize>,
    /// By `PlaneId`.
    pub(super) planes: Vec<Plane>,
    /// The `PlaneId` of each plane from the start of `objects` to the end of `intents`.
    pub(super) changing: Vec<usize>,
    /// The flag of the plane that each of those words is in.
    pub(super) word_flags: Vec<Flags>,
    pub(super) layers: Vec<LayerPlanes>,
    /// The layers that have intents to resolve.
    pub(super) busy_layers: Vec<Layer>,
    pub(super) groups: Vec<Group>,
    /// The normal rules for each key, and last for a turn without one.
    pub(super) normal: [List; Intent::ALL.len() + 1],
    pub(super) late: List,
    /// Planes of the cells where a segment can lie, or from which a move can succeed.
    pub(super) masks: Vec<u64>,
    pub player: Set,
    pub(super) player_layers: Vec<Layer>,
    pub(super) pointer: Option<Placing>,
    pub wins: Vec<Win>,
    /// Every command that a rule can give.
    pub commands: Commands,
    pub is_random: bool,
    pub(super) has_rigid: bool,
    pub(super) runs_rules_at_start: bool,
    pub(super) requires_movement: bool,
    /// Whether something that can change is left out.
    pub is_partial: bool,
    /// Roughly the memory that it holds.
    pub bytes: u64,
}

impl Program {
    /// The words that a board in this scene keeps from turn to turn.
    pub fn pack(&self, scene: &Scene) -> Vec<u64> {
        let mut board = vec![0; self.kept.len()];
        for (words, &id) in board.chunks_mut(self.shape.words).zip(&self.changing) {
            words[..scene.planes[id].len()].copy_from_slice(&scene.planes[id]);
        }
        board
    }

    pub fn unpack(&self, board: &[u64]) -> Scene {
        let plane = |&Plane { start, .. }: &Plane| {
            let words = if self.kept.contains(&start) {
                &board[start - self.kept.start..]
            } else {
                &self.blank[start..]
            };
            let words = &words[..self.shape.words];
            if words.iter().any(|&word| word != 0) { words.to_vec() } else { Vec::new() }
        };
        Scene { shape: self.shape, planes: self.planes.iter().map(plane).collect() }
    }

    /// The planes of a packed board that have a cell in them.
    pub fn filled(&self, board: &[u64]) -> Flags {
        board
            .iter()
            .zip(&self.word_flags)
            .fold(0, |flags, (word, flag)| flags | if *word == 0 { 0 } else { *flag })
    }

    /// The planes in which two packed boards differ.
    pub fn differing(&self, first: &[u64], second: &[u64]) -> Flags {
        let words = first.iter().zip(second).zip(&self.word_flags);
        words.fold(0, |flags, ((first, second), flag)| {
            flags | if first == second { 0 } else { *flag }
        })
    }

    /// Whether an object can be on the board, and is not left out.
    pub fn holds(&self, object: ObjectId) -> bool {
        !self.planes[object].is_left_out()
    }

    /// The cells that hold, for ever, something on a player's layer.
    pub fn walls(&self) -> Vec<u64> {
        let fixtures = || self.player_layers.iter().flat_map(|&layer| &self.layers[layer].fixtures);
        let word =
            |word| fixtures().fold(0, |walls, (_, plane)| walls | self.blank[plane.start + word]);
        (0..self.shape.words).map(word).collect()
    }

    /// The flag that stands for several planes, if any does.
    pub(super) fn shared_flag(&self) -> Flags {
        Flags::from(self.changing.len() > Flags::BITS as usize) << (Flags::BITS - 1)
    }

    pub(super) fn intents_linger(&self) -> bool {
        self.kept.end > self.objects.end
    }
}

#[derive(Debug)]
pub(super) struct LayerPlanes {
    /// Those that can change, with those that can move first.
    pub objects: Vec<(ObjectId, Plane)>,
    pub movers: usize,
    /// Those that never change.
    pub fixtures: Vec<(ObjectId, Plane)>,
    pub intents: [Plane; Intent::ALL.len()],
    pub intent_flags: Flags,
    /// For each way to move, where [`Program::masks`] has the cells that no edge or fixture stops.
    pub open: [usize; Intent::MOVES.len()],
}

/// The cells that hold any of some objects, or all of them.
#[derive(Debug, Default)]
pub struct Set {
    pub(super) planes: Vec<Plane>,
    pub(super) needs_all: bool,
}

impl Set {
    /// Those of its planes that can change.
    pub fn flags(&self) -> Flags {
        self.planes.iter().fold(0, |flags, plane| flags | plane.flag)
    }
}

#[derive(Debug)]
pub struct Win {
    pub quantifier: Quantifier,
    pub subject: Set,
    pub on: Option<Set>,
}

/// An object to put in a cell, in place of any other on its layer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placing {
    pub plane: Plane,
    pub layer: Layer,
}

/// The rules that one sort of turn can use, in order.
#[derive(Debug, Default)]
pub(super) struct List {
    pub steps: Vec<Step>,
    /// Those of all its passes.
    pub gates: Vec<Gate>,
}

#[derive(Debug)]
pub(super) enum Step {
    Group(Pass),
    /// The end of the loop that begins at this step.
    LoopTo(usize),
}

/// What a list needs to know of a group, to pass it by without looking at it.
#[derive(Debug)]
pub(super) struct Pass {
    /// The planes that each of its rules needs, and those that any tests or writes.
    pub needs: Flags,
    pub watches: Flags,
    /// A place in [`Program::groups`].
    pub group: usize,
    pub gates: Range<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Gate {
    /// The rule cannot match while one of these planes is empty.
    pub needs: Flags,
    /// The rule's place in its group, and its bit in a [`RuleSet`].
    pub rule: usize,
    pub bit: RuleSet,
}

/// A set of a group's rules. Those past the last bit share it.
pub(super) type RuleSet = u64;

#[derive(Debug)]
pub(super) struct Group {
    pub rules: Vec<Rule>,
    /// The rules that draw afresh in every pass.
    pub drawing: RuleSet,
    pub is_random: bool,
    pub rigid_number: u8,
}

pub(super) fn rule_bit(index: usize) -> RuleSet {
    1 << index.min(RuleSet::BITS as usize - 1)
}

/// A variant.
#[derive(Debug)]
pub(super) struct Rule {
    pub facts: Arc<RuleFacts>,
    pub direction: Direction,
    pub body: Body,
    /// The planes without which it cannot match, and all that it tests or writes.
    pub needs: Flags,
    pub watches: Flags,
    /// The planes that it may add cells to, and those that it may change at all.
    pub fills: Flags,
    pub changes: Flags,
    /// The rules of its group that may have something new to do after a change of its.
    pub wakes: RuleSet,
}

/// A rule's cells, arranged for the quickest way to apply it that gives the same board as the language's.
#[derive(Debug)]
pub(super) enum Body {
    /// One segment, whose matches cannot spoil each other: all are written at once.
    Together(Segment),
    /// One segment. Its matches are written in the order of their bits, since those in different rows
    /// of a horizontal rule never meet.
    InTurn(Segment),
    /// The parts of each pattern between its ellipses. Every combination of matches is listed.
    Listed(Vec<Vec<Segment>>),
}

impl Rule {
    pub fn listed_patterns(&self) -> &[Vec<Segment>] {
        match &self.body {
            Body::Listed(patterns) => patterns,
            _ => &[],
        }
    }
}

/// A run of cells. Its position is that of its anchor, the cell with its most telling test.
#[derive(Debug)]
pub(super) struct Segment {
    /// The first word of the plane that the anchor must be in.
    pub anchor: usize,
    /// Where [`Program::masks`] has the positions that the edges and the fixtures allow.
    pub fits: usize,
    pub tests: Vec<Test>,
    pub writes: Vec<Write>,
    /// The cells before the anchor.
    pub lead: usize,
    pub length: usize,
    pub draws: Vec<Draw>,
    /// The slots that a rigid rule marks.
    pub marks: Vec<(isize, Vec<Layer>)>,
}

/// The bit of some plane that lies at a fixed distance from position 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub word: u32,
    pub bit: u8,
}

impl Spot {
    pub fn new(plane: Plane, offset: isize) -> Self {
        let at = (plane.start * 64).wrapping_add_signed(offset);
        Self { word: (at / 64) as u32, bit: (at % 64) as u8 }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Test {
    pub spot: Spot,
    pub wants_empty: bool,
    /// Whether the next test may pass in its place.
    pub or_next: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Write {
    pub spot: Spot,
    pub fills: bool,
}

/// The random part of one cell's write.
#[derive(Debug)]
pub(super) struct Draw {
    pub offset: isize,
    pub objects: Vec<Placing>,
    pub directions: Vec<Layer>,
    /// All that it may change.
    pub spots: Vec<Spot>,
}
