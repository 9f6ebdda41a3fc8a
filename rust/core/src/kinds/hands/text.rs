//! The text form: rows of cards as pasted from a spreadsheet.

use super::card::Card;
use super::rules::{Command, Draft, Puzzle, State};
use crate::basics::text::{Block, Sheet, Syntax, Token};
use crate::basics::{Cell, Flaw, Parsed};

const SYNTAX: Syntax = Syntax {
    headers: &["rainbows", "links", "marks"],
    separators: ",;|",
    packed: false,
    is_cell: |word| word.parse::<Card>().is_ok(),
};

pub(super) fn parse(block: &Block<'_>) -> Result<Parsed<Puzzle>, Flaw> {
    Sheet::parse(block, &SYNTAX, build)
}

fn build(sheet: &Sheet<'_>) -> Result<Parsed<Puzzle>, Flaw> {
    let card = |word: Token<'_>| {
        word.text
            .parse()
            .map_err(|cause| word.flaw(format!("{} is not a card: {cause}", word.quoted())))
    };
    let pairs = |header| {
        let paths = sheet.header(header).into_iter().flat_map(|paths| paths.words(";\""));
        let paths = paths.map(|path| pairs_along(path, "-")).collect::<Result<Vec<_>, _>>();
        paths.map(|paths| paths.concat())
    };
    let (links, marks) = (pairs("links")?, pairs("marks")?);
    sheet.finish(Puzzle::new(Draft {
        rainbows: sheet.switch("rainbows", true)?,
        cards: sheet.cells(card)?,
        links,
        marks,
    }))
}

/// `0,0-1,0-1,1` links along a path, and `0,0/1,0` cuts. `0,0-1,0:mark` marks, and `:unmark` unmarks.
pub(super) fn parse_moves(word: Token<'_>) -> Result<Vec<Command>, Flaw> {
    let (path, joint, command): (_, _, fn([Cell; 2]) -> Command) = match word.split_once(":") {
        Some((path, action)) if action.is("mark") => {
            (path, "-", |[from, to]| Command::Mark { from, to })
        }
        Some((path, action)) if action.is("unmark") => {
            (path, "-", |[from, to]| Command::Unmark { from, to })
        }
        Some((_, action)) => {
            return Err(action.flaw(format!("expected mark or unmark, not {}", action.quoted())));
        }
        None if word.text.contains('/') => (word, "/", |[from, to]| Command::Unlink { from, to }),
        None => (word, "-", |[from, to]| Command::Link { from, to }),
    };
    Ok(pairs_along(path, joint)?.into_iter().map(command).collect())
}

fn pairs_along(path: Token<'_>, joint: &'static str) -> Result<Vec<[Cell; 2]>, Flaw> {
    let cells = path.words(joint).map(Token::cell).collect::<Result<Vec<_>, _>>()?;
    if cells.len() < 2 {
        return Err(path.flaw(format!("a link is like 0,0{joint}1,0, not {}", path.quoted())));
    }
    Ok(cells.windows(2).map(|pair| [pair[0], pair[1]]).collect())
}

pub(super) fn print(puzzle: &Puzzle, state: &State) -> String {
    let mut text = String::from(if puzzle.rainbows { "" } else { "rainbows: no\n" });
    for (header, pairs) in
        [("links:", puzzle.linked_cells(state)), ("marks:", puzzle.marked_cells(state))]
    {
        if !pairs.is_empty() {
            text += header;
            text.extend(
                pairs.iter().map(|[from, to]| format!(" {},{}-{},{}", from.x, from.y, to.x, to.y)),
            );
            text += "\n";
        }
    }
    for row in puzzle.cards.rows() {
        text += &(row.iter().map(Card::to_string).collect::<Vec<_>>().join("\t") + "\n");
    }
    text
}

pub(super) fn draw(puzzle: &Puzzle, state: &State) -> String {
    let (width, area) = (puzzle.cards.width(), puzzle.cards.area());
    let mut text = String::from(if puzzle.rainbows { "" } else { "rainbows: no\n" });
    for first in (0..area).step_by(width) {
        let (mut cards, mut below) = (String::new(), String::new());
        for card in first..first + width {
            let edge = |other: usize, exists: bool, [linked, marked, bare]: [&'static str; 3]| {
                if exists && puzzle.is_linked(state, [card, other]) {
                    linked
                } else if exists && puzzle.is_marked(state, [card, other]) {
                    marked
                } else {
                    bare
                }
            };
            cards += &puzzle.cards[card].to_string();
            cards += edge(card + 1, card + 1 < first + width, ["──", "× ", "  "]);
            below += edge(card + width, card + width < area, ["│   ", "×   ", "    "]);
        }
        text += &format!("{}\n{}\n", cards.trim_end(), below.trim_end());
    }
    text.trim_end().to_owned() + "\n"
}
