//! The configuration warnings of the nodes, which say what to set or connect.

use godot::prelude::*;

use crate::convert::to_strings;
use crate::level::PuzzleLevel;
use crate::settings::PuzzleSettings;

/// A script can make any call, so only a scene without one is sure to need connections.
fn is_wired_by_hand(node: &Gd<Node>) -> bool {
    let root = node.get_owner().unwrap_or(node.clone());
    root.get_script().is_none() && node.get_script().is_none()
}

fn has_listener(node: &Gd<Node>, signal: &str) -> bool {
    !node.get_signal_connection_list(signal).is_empty()
}

fn is_called(node: &Gd<Node>, method_prefix: &str) -> bool {
    node.get_incoming_connections().iter_shared().any(|connection| {
        let callable = connection.get("callable").and_then(|to| to.try_to::<Callable>().ok());
        let method = callable.and_then(|callable| callable.method_name());
        method.is_some_and(|method| method.to_string().starts_with(method_prefix))
    })
}

/// Whether a `PuzzleProgress` of the scene plays its slots in this history.
fn is_driven(history: &Gd<Node>) -> bool {
    let root = history.get_owner().unwrap_or(history.clone());
    let found = root.find_children_ex("*").type_("PuzzleProgress").owned(false).done();
    found.iter_shared().any(|progress| progress.get("history") == history.to_variant())
}

fn those<const N: usize>(warnings: [(bool, &str); N]) -> PackedStringArray {
    to_strings(warnings.into_iter().filter(|warning| warning.0).map(|warning| warning.1))
}

pub fn of_generator(
    node: &Gd<Node>,
    settings: Option<&Gd<PuzzleSettings>>,
    has_example: bool,
) -> PackedStringArray {
    let problem = settings.and_then(|settings| settings.bind().checked().err());
    let by_hand = is_wired_by_hand(node);
    those([
        (
            by_hand && settings.is_none() && !has_example,
            "Give Settings a new PuzzleSettings, and choose its kind.",
        ),
        (
            settings.is_some() && has_example,
            "Example is set, so Settings is not used. Clear one of them.",
        ),
        (problem.is_some(), &format!("Settings cannot be used: {}.", problem.unwrap_or_default())),
        (
            by_hand && !is_called(node, "request_"),
            "Nothing asks for a level. Connect the scene's \"ready\", or a button's \"pressed\", to request_next.",
        ),
        (
            by_hand && !has_listener(node, "generated"),
            "Connect \"generated\" to the start method of a CommandHistory.",
        ),
    ])
}

pub fn of_history(node: &Gd<Node>, level: Option<&Gd<PuzzleLevel>>) -> PackedStringArray {
    let problem = level.and_then(|level| PuzzleLevel::unwrap(Some(level)).err());
    those([
        (problem.is_some(), &format!("Level cannot be played: {}.", problem.unwrap_or_default())),
        (
            level.is_none()
                && is_wired_by_hand(node)
                && !is_called(node, "start")
                && !is_driven(node),
            "There is nothing to play. Set Level, or connect a PuzzleGenerator's \"generated\" to start.",
        ),
    ])
}

pub fn of_solver(node: &Gd<Node>, has_history: bool) -> PackedStringArray {
    let warning = "Set History to a CommandHistory, so that there is a game to give hints on.";
    those([(!has_history && is_wired_by_hand(node), warning)])
}

pub fn of_progress(node: &Gd<Node>, has_history: bool) -> PackedStringArray {
    let warning = "Set History to the CommandHistory that is to be started and saved.";
    those([(!has_history && is_wired_by_hand(node), warning)])
}
