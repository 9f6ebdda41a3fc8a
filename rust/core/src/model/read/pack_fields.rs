//! The lines inside a pack of version 2: names with their values, and indented boards.

use std::borrow::Cow;

use serde_json::Value as Json;

use super::pack_lines::Scores;
use crate::basics::text::{Passage, Token};
use crate::basics::{Data, Flaw};
use crate::model::labels::{self, Labels};
use crate::model::level::fingerprint;
use crate::model::{Extras, Goal, Level};

/// What stands before each line of a board or of rules.
pub(crate) const INDENT: &str = "  ";
/// The names that a level's block has a use for.
pub(crate) const LEVEL_NAMES: [&str; 11] = [
    "id",
    "title",
    "tags",
    "notes",
    "rules",
    "board",
    "goal",
    "share_code",
    "difficulty",
    "quality",
    "checksum",
];
/// The same for the lines above the first block.
pub(crate) const HEADER_NAMES: [&str; 3] = ["title", "rating_version", "mined"];
/// The names that are refused there, since they belong in a block.
pub(crate) const BLOCK_NAMES: [&str; 2] = ["level", "board"];
/// A checksum has so many digits for the board, and then some for the goal.
const BOARD_DIGITS: usize = 6;

pub(super) fn without_indent(line: Token<'_>) -> Option<Passage> {
    let blank = line.text.trim().is_empty().then_some("");
    let text = line.text.strip_prefix(INDENT).or(line.text.strip_prefix('\t')).or(blank)?;
    Some(Passage { text: text.to_owned(), line: line.place.line })
}

/// The lines of a level's block.
#[derive(Default)]
pub(super) struct Parts<'a> {
    pub labels: Labels,
    pub fields: Fields<'a>,
    pub board: Option<Passage>,
}

impl<'a> Parts<'a> {
    pub fn read(body: Token<'a>) -> Result<Self, Flaw> {
        let mut parts = Self::default();
        let (mut is_in_board, mut is_under_notes) = (false, false);
        for line in body.lines() {
            match (without_indent(line), &mut parts.board) {
                (Some(row), Some(board)) if is_in_board => board.push(&row)?,
                _ if line.text.trim().is_empty() => {}
                (Some(_), _) if is_under_notes => {
                    return Err(line.flaw("each line of the notes starts with \"notes:\""));
                }
                _ => {
                    is_in_board = parts.take_field(line)?;
                    is_under_notes = labels::split(line)?.0.is("notes");
                }
            }
        }
        Ok(parts)
    }

    /// Says whether the line starts the board.
    fn take_field(&mut self, line: Token<'a>) -> Result<bool, Flaw> {
        let (name, value) = labels::split(line)?;
        if name.is("id") {
            return Err(name.flaw("a level's id goes on its first and last line, after \"level\""));
        }
        // Otherwise a row such as "animal: red" that has lost its indent would pass for a key.
        if self.board.is_some() && !LEVEL_NAMES.iter().any(|known| name.is(known)) {
            let advice = "indent it if it is part of the board, or else move it above";
            return Err(name.flaw(format!("{} is under the board; {advice}", name.quoted())));
        }
        if name.is("notes") || name.is("tags") {
            return Ok(!self.labels.take(name, value));
        }
        self.fields.take(&LEVEL_NAMES, name, value)?;
        self.labels.take(name, value);
        if name.is("board") {
            if !value.text.is_empty() {
                return Err(value.flaw("the board starts on the next line, indented"));
            }
            self.board = Some(Passage::default());
        }
        Ok(name.is("board"))
    }
}

/// Lines of `name: value`, each name at most once.
#[derive(Default)]
pub(crate) struct Fields<'a> {
    known: Vec<(&'static str, Token<'a>)>,
    /// The other names, as they are written.
    unknown: Vec<Token<'a>>,
    pub extras: Extras,
}

impl<'a> Fields<'a> {
    pub fn of_header(header: Token<'a>) -> Result<Self, Flaw> {
        let mut fields = Self::default();
        for line in header.lines().filter(|line| !line.text.trim().is_empty()) {
            let (name, value) = labels::split(line)?;
            fields.take(&HEADER_NAMES, name, value)?;
        }
        Ok(fields)
    }

    pub fn get(&self, name: &str) -> Option<Token<'a>> {
        self.known.iter().find(|(known, _)| *known == name).map(|&(_, value)| value)
    }

    /// A name in quotes is never one of `names`. Its value is JSON if it can be, and otherwise text.
    fn take(
        &mut self,
        names: &[&'static str],
        name: Token<'a>,
        value: Token<'a>,
    ) -> Result<(), Flaw> {
        let is_new = match names.iter().find(|known| name.is(known)) {
            Some(known) => {
                let is_new = self.get(known).is_none();
                self.known.push((known, value));
                is_new
            }
            None => {
                self.unknown.push(name);
                let value = value.json().unwrap_or_else(|_| Json::from(value.text));
                self.extras.insert(labels::unquoted(name.text), value)
            }
        };
        let twice = || name.flaw(format!("{} stands twice; keep one", name.quoted()));
        is_new.then_some(()).ok_or_else(twice)
    }

    /// A line such as `limit: 3` above the board would be kept as a studio's own, and have no effect.
    pub(super) fn check_none_is_of_board(&self, level: &Level) -> Result<(), Flaw> {
        if self.unknown.is_empty() {
            return Ok(());
        }
        let of_board = board_names(level);
        let Some(name) = self.unknown.iter().find(|name| of_board.iter().any(|it| name.is(it)))
        else {
            return Ok(());
        };
        let advice = "indent it under \"board:\", or if it is a key of your own, put it in quotes";
        Err(name.flaw(format!("{} is part of the puzzle; {advice}", name.quoted())))
    }

    /// Gives a level its goal and share code, and gives its scores, unless they are of another board.
    pub(super) fn put_findings_on(&self, level: &mut Level) -> Result<Option<Scores>, Flaw> {
        level.goal = self.get("goal").map(read_goal).transpose()?;
        level.share_code = self.get("share_code").map(|code| labels::unquoted(code.text));
        let scores = match (self.get("difficulty"), self.get("quality")) {
            (None, None) => None,
            (Some(difficulty), Some(quality)) => {
                Some(Scores { difficulty: read_score(difficulty)?, quality: read_score(quality)? })
            }
            (Some(lone), None) | (None, Some(lone)) => {
                return Err(lone.flaw("a level has both a difficulty and a quality, or neither"));
            }
        };
        let Some(stored) = self.get("checksum") else { return Ok(scores) };
        let (stored, actual) = (stored.text.to_ascii_lowercase(), checksum(level));
        let (of_board, of_goal) = actual.split_at(BOARD_DIGITS);
        if stored.starts_with(of_board) {
            return Ok(scores);
        }
        // A goal that was edited along with the board is the designer's choice.
        let chosen = level.goal.filter(|_| !stored.ends_with(of_goal));
        (level.goal, level.share_code) = (chosen.map(|goal| Goal { proven: false, ..goal }), None);
        Ok(None)
    }
}

/// The keys of a puzzle's JSON.
pub(crate) fn board_names(level: &Level) -> Vec<Cow<'static, str>> {
    let Data::Map(entries) = level.puzzle() else { return Vec::new() };
    entries.into_iter().map(|(name, _)| name).collect()
}

/// Tells whether a board or its goal has been edited since it was written.
pub(crate) fn checksum(level: &Level) -> String {
    let board = &level.fingerprint()[..BOARD_DIGITS];
    let goal = level.goal.map_or(0, |goal| goal.moves);
    format!("{board}{}", &fingerprint(&goal.to_string())[14..])
}

fn read_goal(value: Token<'_>) -> Result<Goal, Flaw> {
    match value.words(",").collect::<Vec<_>>()[..] {
        [moves] => Ok(Goal { moves: moves.number("a goal")?, proven: false }),
        [moves, word] if word.is("proven") => {
            Ok(Goal { moves: moves.number("a goal")?, proven: true })
        }
        _ => {
            Err(value
                .flaw(format!("a goal is like \"12\" or \"12, proven\", not {}", value.quoted())))
        }
    }
}

fn read_score(value: Token<'_>) -> Result<f64, Flaw> {
    let score = value.text.parse().ok().filter(|score| (0.0..=1.0).contains(score));
    let wrong =
        || value.flaw(format!("difficulty and quality go from 0 to 1, not {}", value.quoted()));
    // Mining sorts scores by their bits, which would put -0 first.
    score.map(f64::abs).ok_or_else(wrong)
}
