//! The compiler: from a parsed rulebook to a [`Game`]. It resolves names, expands each rule into its
//! variants, and reports every error that it can find.

mod cell;
mod expand;
mod groups;
mod looks;
mod map;
mod names;
mod prelude;
mod resolve;
mod sounds;
mod template;

pub(super) use looks::Palette;
pub(super) use map::{Map, map};
pub(super) use prelude::setting_words;
pub(super) use sounds::sound_words;

use names::{Meaning, Names};

use super::game::{Game, ObjectId, Selector, Win};
use super::problem::Problems;
use super::syntax::{RuleLine, Source, WinCondition};
use crate::basics::text::Token;

/// The game is fit to run only if no error is reported. Otherwise it still serves to check the maps.
pub(super) fn compile(source: &Source<'_>, problems: &mut Problems) -> Game {
    let settings = prelude::read(source, problems);
    let names = Names::declare(source, problems);
    let top = source.objects_heading.unwrap_or(source.end);
    let rules = groups::compile(&source.rules, &names, problems);
    if let Some(heading) = source.wins_heading.filter(|_| !has_a_way_to_win(source)) {
        problems.warn(
            heading,
            "nothing can win this game; add a condition such as \"all Target on Crate\"",
        );
    }
    let (text, legend_end) = text_above_levels(source);
    Game {
        text,
        legend_end,
        objects: looks::objects(source, &names, settings.palette, problems),
        player: player(&names, top, settings.pointer.is_some(), problems),
        background: background(&names, top, problems),
        pointer: settings.pointer.and_then(|name| pointer(&names, name, problems)),
        prelude: settings.prelude,
        glyphs: names.glyphs(),
        sounds: source
            .sounds
            .iter()
            .filter_map(|line| sounds::read(line, &names, problems))
            .collect(),
        cells: rules.cells,
        normal: rules.normal,
        late: rules.late,
        wins: source.wins.iter().filter_map(|win| win_condition(win, &names, problems)).collect(),
        layers: names.layers,
    }
}

fn has_a_way_to_win(source: &Source<'_>) -> bool {
    let says_win = |line: &RuleLine<'_>| match line {
        RuleLine::Rule(rule) => rule.outside.iter().any(|word| word.is("win")),
        _ => false,
    };
    !source.wins.is_empty() || source.rules.iter().any(says_win)
}

/// The text that a level carries, and where its legend ends. Lines keep their numbers.
fn text_above_levels(source: &Source<'_>) -> (String, usize) {
    let above = |heading: Option<Token<'_>>| {
        let all = source.text.text;
        let end = heading.map_or(all.len(), |it| it.text.as_ptr().addr() - all.as_ptr().addr());
        let mut lines: Vec<&str> = all[..end].lines().map(|line| source.trimmed(line)).collect();
        while lines.last().is_some_and(|line| line.trim_start().bytes().all(|byte| byte == b'=')) {
            lines.pop();
        }
        lines.join("\n")
    };
    let text = above(source.levels_heading);
    let legend_end = above(source.sounds_heading).len().min(text.len());
    (text + "\n", legend_end)
}

fn player(
    names: &Names<'_>,
    top: Token<'_>,
    has_taps: bool,
    problems: &mut Problems,
) -> Option<Selector> {
    let player = names.find("player");
    if player.is_none() && !has_taps {
        problems.error(
            top,
            "nothing is called Player; declare it, or set `mouse_left` for a game of taps",
        );
    }
    player?.selector()
}

fn background(names: &Names<'_>, top: Token<'_>, problems: &mut Problems) -> ObjectId {
    let Some(name) = names.find("background") else {
        problems.error(top, "nothing is called Background; declare an object of that name");
        return 0;
    };
    let members = name.meaning.objects();
    if let Meaning::All(_) = name.meaning {
        problems
            .error(name.declared, "Background cannot be made with `and`; use `or`, or one object");
    } else if names.common_layer(members).is_none() && !members.is_empty() {
        problems
            .error(name.declared, "the objects of Background must share a layer; move them to one");
    }
    members.first().copied().unwrap_or(0)
}

fn pointer(names: &Names<'_>, name: Token<'_>, problems: &mut Problems) -> Option<ObjectId> {
    match names.resolve(name, problems)?.meaning {
        Meaning::Object(object) => return Some(object),
        Meaning::Broken => {}
        _ => problems
            .error(name, "a tap puts one object in a cell; name an object, not a group of them"),
    }
    None
}

fn win_condition(
    win: &WinCondition<'_>,
    names: &Names<'_>,
    problems: &mut Problems,
) -> Option<Win> {
    let mut selector = |name| names.resolve(name, problems)?.selector();
    let (subject, on) = (selector(win.subject), win.on.map(selector));
    Some(Win { quantifier: win.quantifier, subject: subject?, on: on.flatten() })
}
