//! Which rules of a group a rule's change can give something new to do. A later pass runs only those.

use crate::kinds::rulebook::engine::forms::Form;
use crate::kinds::rulebook::engine::scene::{PlaneId, share_a_slot};
use crate::kinds::rulebook::game::Game;

/// Rules with more cells than this are not looked into.
const MOST_CELLS: usize = 12;

/// `writer` and `reader` are the cells of two rules, or twice those of one.
pub(super) fn can_wake(game: &Game, writer: &[&Form<'_>], reader: &[&Form<'_>]) -> bool {
    writer.len().max(reader.len()) > MOST_CELLS
        || writer.iter().any(|written| reader.iter().any(|read| cell_can_wake(game, written, read)))
}

/// A rule has something new to do only where a write has passed one of its tests, or undone one of its
/// writes. It must also match there once the write is done.
fn cell_can_wake(game: &Game, written: &Form<'_>, read: &Form<'_>) -> bool {
    let wanted = || read.filled.iter().chain(read.any_of.iter().flatten());
    let concerns = wanted().chain(&read.clears).any(|plane| written.sets.contains(plane))
        || read.empty.iter().chain(&read.sets).any(|plane| written.clears.contains(plane));
    let kept = written
        .filled
        .iter()
        .filter(|plane| written.is_as_tested && !written.clears.contains(plane));
    let rules_out = |&there: &PlaneId| {
        let mut needed = read.filled.chunks(1).chain(read.any_of.iter().map(Vec::as_slice));
        read.empty.contains(&there)
            || needed
                .any(|options| share_a_slot(game, options[0], there) && !options.contains(&there))
    };
    !written.drawn.is_empty()
        || concerns
            && !kept.chain(&written.sets).any(rules_out)
            && !read.filled.iter().any(|plane| written.clears.contains(plane))
}
