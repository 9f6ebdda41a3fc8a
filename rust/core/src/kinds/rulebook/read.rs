//! From text or JSON to levels, and the shorthand for commands.

use std::borrow::Cow;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use serde::{Deserialize, Serialize};

use super::compile::{self, Map};
use super::game::Game;
use super::limits;
use super::problem::Problems;
use super::rules::{Command, Puzzle};
use super::syntax::{self, Entry, Source};
use crate::basics::text::{self, Block, Token};
use crate::basics::{Direction, Flaw, Place, Problem};
use crate::model::Book;

/// A level that need not be valid. It holds its whole game, so that it plays wherever it is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Draft {
    /// The rulebook's text up to its LEVELS section.
    pub game: String,
    /// The messages before the map.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub messages: Vec<String>,
    /// The rows of glyphs.
    pub map: Vec<String>,
    /// The messages after a game's last map.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ending: Vec<String>,
}

impl Draft {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        Self {
            game: puzzle.game.text.clone(),
            messages: puzzle.messages.clone(),
            map: puzzle.map.rows.clone(),
            ending: puzzle.ending.clone(),
        }
    }
}

/// Every error and warning of a rulebook, in the order of its text.
///
/// ```
/// let problems = puzzlemill::rulebook::problems("titel Boxes\nOBJECTS");
/// assert_eq!(problems[0].message, "\"titel\" is not a setting; did you mean \"title\"?");
/// ```
pub fn problems(text: &str) -> Vec<Problem> {
    whole_book(text).problems
}

/// Every level and problem of a file, which may hold several games with `===` between them.
pub(super) fn whole_book(text: &str) -> Book<Puzzle> {
    let (text, mut whole) = (text::clean(text), Book::default());
    let text = match unwrap_page(Token::whole(&text)) {
        Ok(text) => text,
        Err(flaw) => {
            whole.problems.push(Problem::error(Token::whole("").place, flaw.message));
            return whole;
        }
    };
    for game in games(Token::whole(&text)) {
        // A rule's line is counted within its own game, as it is once the level is stored.
        let (mut problems, above) = (Problems::default(), game.place.line - 1);
        let levels = book(Token::whole(game.text), &mut problems);
        if !problems.has_errors() {
            whole.levels.extend(levels.into_iter().map(|(puzzle, line)| (puzzle, line + above)));
        }
        whole.problems.extend(problems.moved_down(above).into_list());
    }
    if let Some((first, _)) = whole.levels.first() {
        whole.title = first.game.prelude.title.clone();
    }
    if let Cow::Owned(text) = text {
        whole.unwrapped = Some(text);
    }
    whole
}

/// The levels of one game, each with its line. They are fit to play only if no error is reported.
fn book(text: Token<'_>, problems: &mut Problems) -> Vec<(Puzzle, usize)> {
    let source = syntax::parse(text, problems);
    let game = Arc::new(compile::compile(&source, problems));
    let mut levels: Vec<(Puzzle, usize)> = Vec::new();
    let (mut messages, mut cells) = (Vec::new(), 0);
    for entry in &source.levels {
        match entry {
            Entry::Message(text) => messages.push(text.text.to_owned()),
            Entry::Map(rows) if cells > limits::GAME_CELLS || levels.len() == limits::MAPS => {
                let (maps, cells) = (limits::MAPS, limits::GAME_CELLS);
                problems.error(rows[0], format!("here the levels pass the limit of {maps} maps or {cells} cells; split the game"));
                break;
            }
            Entry::Map(rows) => {
                let map = compile::map(&game, rows, problems);
                if !problems.has_errors() && lacks_player(&game, &map) {
                    problems.warn(rows[0], "this map has no player; put one in it");
                }
                cells += map.width * map.height();
                let messages = std::mem::take(&mut messages);
                let puzzle = Puzzle::new(game.clone(), map, messages, Vec::new());
                levels.push((puzzle, rows[0].place.line));
            }
        }
    }
    match levels.last_mut() {
        Some((last, _)) => last.ending = messages,
        None => report_no_map(&source, problems),
    }
    levels
}

/// Taps need no player, and rules that run at the start may make one.
fn lacks_player(game: &Game, map: &Map) -> bool {
    let needs_one = game.pointer.is_none() && !game.prelude.run_rules_on_level_start;
    needs_one && !map.cells(game).flatten().any(|object| game.is_player(object))
}

fn report_no_map(source: &Source<'_>, problems: &mut Problems) {
    match source.levels_heading {
        None if source.is_cut_short => {}
        Some(heading) => {
            problems.error(heading, "there is no map; draw one below, with the legend's symbols")
        }
        None => {
            problems.error(source.end, "there is no LEVELS section; add it, with a map below it")
        }
    }
}

/// `generate` and `convert` put `===` between levels, each with its game. Within one game such a line
/// means nothing, so it parts games only if a whole new one follows a map.
fn games(text: Token<'_>) -> Vec<Token<'_>> {
    let lines: Vec<&str> = text.text.lines().map(str::trim).collect();
    let next = |name: &str, from: usize| {
        (from..lines.len()).find(|&at| lines[at].eq_ignore_ascii_case(name))
    };
    let (mut games, mut rest, mut start) = (Vec::new(), text, 0);
    while let Some(levels) = next("levels", start)
        && let Some(objects) = next("objects", levels)
        && next("collisionlayers", objects).is_some()
    {
        // The lines that frame the two headings part nothing, unless there is no other.
        let mut dividers: Vec<usize> =
            (levels + 2..objects).filter(|&at| lines[at] == "===").collect();
        if dividers.len() > 1 {
            dividers.retain(|&at| at + 1 != objects);
        }
        for at in dividers {
            let game;
            (game, rest) = rest.split_at(lines[at].as_ptr().addr() - rest.text.as_ptr().addr());
            rest = rest.split_once("\n").map_or(rest, |(_, below)| below);
            games.extend((!game.text.trim().is_empty()).then_some(game));
        }
        start = objects;
    }
    games.push(rest);
    games
}

/// PuzzleScript exports a game as a web page, with the text in it as a string.
fn unwrap_page(text: Token<'_>) -> Result<Cow<'_, str>, Flaw> {
    let page = text.trim();
    if !page.text.starts_with('<') {
        return Ok(text.text.into());
    }
    let string_after = |(at, name): (usize, &str)| {
        let value = page.text[at + name.len()..].trim_start().strip_prefix('=')?;
        serde_json::Deserializer::from_str(value).into_iter::<String>().next()?.ok()
    };
    let source =
        page.text.match_indices("sourceCode").filter_map(string_after).max_by_key(String::len);
    let source = source
        .ok_or_else(|| page.flaw("this web page holds no game; give the game's text instead"))?;
    Ok(text::clean(&source).into_owned().into())
}

pub(super) fn draft(draft: Draft) -> Result<Puzzle, Flaw> {
    let game = shared_game(&draft.game)?;
    if draft.messages.iter().chain(&draft.ending).any(|message| message.contains(['\n', '\r'])) {
        return Err(Flaw::new("a message is one line; make a message of each"));
    }
    let map = map_of_rows(&game, &draft.map)?;
    Ok(Puzzle::new(game, map, draft.messages, draft.ending))
}

/// One map with its messages, in a pack that holds the game once.
pub(super) fn in_pack(game: Token<'_>, level: &Block<'_>) -> Result<Puzzle, Flaw> {
    let game = game_below(game.place.line - 1, game.text)?;
    let (mut messages, mut rows, mut ending) = (Vec::new(), Vec::new(), Vec::new());
    for line in level.lines().map(Token::trim).filter(|line| !line.text.is_empty()) {
        match syntax::message_in(line.text) {
            Some(text) if rows.is_empty() => messages.push(text.to_owned()),
            Some(text) => ending.push(text.to_owned()),
            None if ending.is_empty() => rows.push(line),
            None => return Err(line.flaw("a level has one map; start another level for this one")),
        }
    }
    if rows.is_empty() {
        return Err(Flaw::new("there is no map; draw one, with the legend's symbols"));
    }
    let mut problems = Problems::default();
    let map = compile::map(&game, &rows, &mut problems);
    if problems.has_errors() {
        return Err(problems.into_flaw());
    }
    Ok(Puzzle::new(game, map, messages, ending))
}

pub(super) fn map_of_rows(game: &Game, rows: &[String]) -> Result<Map, Flaw> {
    if rows.is_empty() || rows.iter().any(String::is_empty) {
        return Err(Flaw::new("`map` must be rows of the legend's symbols, and none may be empty"));
    }
    let rows: Vec<_> = rows
        .iter()
        .zip(1..)
        .map(|(text, line)| Token { text, place: Place { line, column: 1 } })
        .collect();
    let mut problems = Problems::default();
    let map = compile::map(game, &rows, &mut problems);
    if problems.has_errors() {
        Err(Flaw::new(format!("in `map`, {}", problems.into_flaw())))
    } else {
        Ok(map)
    }
}

/// The games that stored levels hold, so that each is compiled once however many levels hold it.
struct Shelf {
    games: Vec<Weak<Game>>,
    /// A stream of levels drops each before it reads the next.
    newest: Option<Arc<Game>>,
}

pub(super) fn shared_game(text: &str) -> Result<Arc<Game>, Flaw> {
    game_below(0, text).map_err(|flaw| Flaw::new(format!("in `game`, {flaw}")))
}

/// Its errors are placed as in a file that has so many `lines` above the game.
fn game_below(lines: usize, text: &str) -> Result<Arc<Game>, Flaw> {
    static SHELF: Mutex<Shelf> = Mutex::new(Shelf { games: Vec::new(), newest: None });
    let shelf = || SHELF.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(game) =
        shelf().games.iter().filter_map(Weak::upgrade).find(|game| game.text == text)
    {
        return Ok(game);
    }
    let mut problems = Problems::default();
    let text = text::clean(text);
    let source = syntax::parse(Token::whole(&text), &mut problems);
    if let Some(heading) = source.levels_heading {
        problems.error(heading, "a level's `game` ends before LEVELS; its one map goes in `map`");
    }
    let game = compile::compile(&source, &mut problems);
    if problems.has_errors() {
        return Err(problems.moved_down(lines).into_flaw());
    }
    let game = Arc::new(game);
    let mut shelf = shelf();
    shelf.games.retain(|game| game.strong_count() > 0);
    shelf.games.push(Arc::downgrade(&game));
    shelf.newest = Some(game.clone());
    Ok(game)
}

pub(super) fn moves(word: Token<'_>) -> Result<Vec<Command>, Flaw> {
    if word.text.contains(|c: char| c.is_ascii_digit()) {
        return Ok(vec![Command::Tap { at: word.cell()? }]);
    }
    let step = |direction| Ok(Command::Move { direction });
    let command = |letter: Token<'_>| match letter.text.to_ascii_uppercase().as_str() {
        "U" => step(Direction::Up),
        "D" => step(Direction::Down),
        "L" => step(Direction::Left),
        "R" => step(Direction::Right),
        "X" => Ok(Command::Action {}),
        "T" => Ok(Command::Tick {}),
        _ => Err(letter.flaw(format!(
            "{} is not a move; use U, D, L, R, X for action, T for a tick, or x,y for a tap",
            letter.quoted()
        ))),
    };
    word.chars().filter(|letter| letter.text != ",").map(command).collect()
}

#[cfg(test)]
mod tests {
    use super::{Arc, Draft, draft, whole_book};

    #[test]
    fn stored_levels_share_one_compiled_game() {
        let game = "OBJECTS\nBackground .\nblack\n\nPlayer P\nwhite\nLEGEND\nSOUNDS
COLLISIONLAYERS\nBackground\nPlayer\nRULES\nWINCONDITIONS";
        let levels = whole_book(&format!("{game}\nLEVELS\nP.\n\n.P")).levels;
        let stored = |index: usize| draft(Draft::of(&levels[index].0)).unwrap();
        assert!(Arc::ptr_eq(&stored(0).game, &stored(1).game));
    }
}
