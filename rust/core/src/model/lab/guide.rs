//! What a kind may add to what the lab learns from its rules and its pieces.

use super::by_editor;
use super::by_rules::ByRules;
use super::effect::Effect;
use super::explorer::Explorer;
use super::layout::{Layout, Part, Thing};
use super::mechanic::Mechanic;
use super::symmetry::Symmetry;
use crate::basics::{Budget, Cell, Data, Exhausted, Rng};
use crate::model::{Kind, Solution};

/// A kind's knowledge for the level lab, given as [`Kind::LAB`]. Every item is optional.
///
/// Without one the lab works from the kind's [`Editor`](crate::Editor), in which the pieces named `floor`,
/// `wall` and `player` are taken for those. Whatever a guide proposes is checked by the rules, but the
/// lab takes its word that something is impossible.
pub trait LabGuide<K: Kind>: Sync {
    /// The draft as things on the editor's grid. Override it, with [`redraw`](Self::redraw), if a cell can
    /// hold two things, such as a box on a goal.
    fn layout(&self, draft: &K::Draft) -> Option<Layout> {
        by_editor::layout::<K>(draft)
    }

    /// The draft with another layout, of any size, if it can hold that.
    fn redraw(&self, draft: K::Draft, layout: &Layout) -> Option<K::Draft> {
        by_editor::redraw::<K>(draft, layout)
    }

    /// What each of `things` is for in this puzzle.
    fn parts(&self, _puzzle: &K::Puzzle, things: &[Thing]) -> Vec<Part> {
        things.iter().map(by_editor::part::<K>).collect()
    }

    /// The draft turned or mirrored. Override it if things point somewhere.
    fn turned(&self, draft: K::Draft, symmetry: Symmetry) -> Option<K::Draft> {
        let layout = symmetry.grid(&self.layout(&draft)?);
        self.redraw(draft, &layout)
    }

    /// The ways to lay the puzzle down that leave it the same puzzle.
    fn symmetries(&self, _puzzle: &K::Puzzle) -> &'static [Symmetry] {
        &Symmetry::ALL
    }

    /// A text that two puzzles share only if they are the same but for the names of their colors.
    fn plain_form(&self, puzzle: &K::Puzzle) -> String {
        K::print(puzzle, &K::start(puzzle))
    }

    /// The mechanics that the puzzle holds. It must take no search.
    fn mechanics(&self, _puzzle: &K::Puzzle) -> Vec<Mechanic> {
        Vec::new()
    }

    /// Says what a move did. As provided, each event but a [walk](Kind::is_walk) is a deed that touches
    /// the cells that it names.
    fn effect(&self, _puzzle: &K::Puzzle, events: &[K::Event], effect: &mut Effect) {
        for event in events {
            effect.add_event(&Data::of(event), K::is_walk(event));
        }
    }

    /// Whether the size of a puzzle alone sets the length of its solution, so that no variation is longer.
    fn has_fixed_length(&self) -> bool {
        false
    }

    /// Whether play can reach a position from which no win is left.
    fn can_be_lost(&self, _puzzle: &K::Puzzle) -> bool {
        true
    }

    /// The cells of pieces that plainly never move, however large the search would be.
    fn stuck_cells(&self, _puzzle: &K::Puzzle) -> Vec<Cell> {
        Vec::new()
    }

    /// A win that never uses `mechanic`. If the answer is unknown, the lab searches through the rules.
    fn win_without(
        &self,
        _puzzle: &K::Puzzle,
        _mechanic: &Mechanic,
        _budget: &mut Budget,
    ) -> Solution<K::Command> {
        Solution::Unknown
    }

    /// A win that differs from `first` in more than its order. If the answer is unknown, the lab searches
    /// for one that leaves out a [deed](Effect::does).
    fn other_win(
        &self,
        _puzzle: &K::Puzzle,
        _first: &[K::Command],
        _budget: &mut Budget,
    ) -> Solution<K::Command> {
        Solution::Unknown
    }

    /// A thoughtless way, peculiar to the kind, to win in no more than `moves`.
    fn trick(
        &self,
        _puzzle: &K::Puzzle,
        _moves: u32,
        _budget: &mut Budget,
    ) -> Result<Option<Trick<K::Command>>, Exhausted> {
        Ok(None)
    }

    /// One small change of the kind's own, for where moving things about would seldom leave a puzzle.
    /// It should keep to the cells that are free. With `None` the lab makes a change itself.
    fn change(
        &self,
        _puzzle: &K::Puzzle,
        _solution: &[K::Command],
        _is_free: &dyn Fn(Cell) -> bool,
        _rng: &mut Rng,
    ) -> Option<K::Draft> {
        None
    }

    /// The ways to make the puzzle plainer at a cell, besides taking away a piece or some floor.
    fn stripped(&self, _puzzle: &K::Puzzle, _at: Cell) -> Vec<K::Draft> {
        Vec::new()
    }

    /// What a variation must have set once it is solved, such as a move limit. Each puzzle comes with its
    /// fewest moves.
    fn finish(&self, _varied: (&K::Puzzle, u32), _example: (&K::Puzzle, u32)) -> Option<K::Draft> {
        None
    }

    /// The search for each of the thousands of puzzles that varying tries, most of which cannot be won.
    fn solve_quickly(&self, puzzle: &K::Puzzle, budget: &mut Budget) -> Solution<K::Command> {
        K::solve(puzzle, &K::start(puzzle), budget)
    }

    /// Runs `visit` on the puzzle's positions. It may run it again, and the last run counts.
    #[doc(hidden)]
    fn explore(&self, puzzle: &K::Puzzle, visit: &mut dyn FnMut(&mut dyn Explorer)) {
        visit(&mut ByRules::<K>::new(puzzle));
    }
}

/// The guide of a kind that has none.
pub(crate) struct Unguided;

impl<K: Kind> LabGuide<K> for Unguided {}

/// A way to win without thought.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trick<C> {
    /// A sentence that says what it is.
    pub text: String,
    /// Where it is played.
    pub cells: Vec<Cell>,
    /// The win.
    pub commands: Vec<C>,
}

impl<C> Trick<C> {
    /// A trick that wins by `commands`.
    pub fn new(text: &str, cells: Vec<Cell>, commands: Vec<C>) -> Self {
        Self { text: text.to_owned(), cells, commands }
    }
}
