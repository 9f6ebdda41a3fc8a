//! The text form: rows of cards as pasted from a spreadsheet.

use super::card::Card;
use super::rules::{Command, Draft, Puzzle, State};
use crate::basics::text::{Block, Sheet, Syntax, Token};
use crate::basics::{Cell, Flaw, Parsed};

const SYNTAX: Syntax = Syntax {
    headers: &["rainbows", "links"],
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
    let paths = sheet
        .header("links")
        .into_iter()
        .flat_map(|links| links.words(";\""))
        .map(|path| links_along(path, "-"));
    let links = paths.collect::<Result<Vec<_>, _>>()?.concat();
    sheet.finish(Puzzle::new(Draft {
        rainbows: sheet.switch("rainbows", true)?,
        cards: sheet.cells(card)?,
        links,
    }))
}

/// `0,0-1,0-1,1` links along a path, and `0,0/1,0` cuts.
pub(super) fn parse_moves(word: Token<'_>) -> Result<Vec<Command>, Flaw> {
    let cuts = word.text.contains('/');
    let command = |[from, to]: [Cell; 2]| {
        if cuts { Command::Unlink { from, to } } else { Command::Link { from, to } }
    };
    Ok(links_along(word, if cuts { "/" } else { "-" })?.into_iter().map(command).collect())
}

fn links_along(path: Token<'_>, joint: &'static str) -> Result<Vec<[Cell; 2]>, Flaw> {
    let cells = path.words(joint).map(Token::cell).collect::<Result<Vec<_>, _>>()?;
    if cells.len() < 2 {
        return Err(path.flaw(format!("a link is like 0,0{joint}1,0, not {}", path.quoted())));
    }
    Ok(cells.windows(2).map(|pair| [pair[0], pair[1]]).collect())
}

pub(super) fn print(puzzle: &Puzzle, state: &State) -> String {
    let mut text = String::from(if puzzle.rainbows { "" } else { "rainbows: no\n" });
    let links = puzzle.linked_cells(state);
    if !links.is_empty() {
        text += "links:";
        text.extend(
            links.iter().map(|[from, to]| format!(" {},{}-{},{}", from.x, from.y, to.x, to.y)),
        );
        text += "\n";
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
            let is_linked =
                |other: usize, exists: bool| exists && puzzle.is_linked(state, [card, other]);
            cards += &puzzle.cards[card].to_string();
            cards += if is_linked(card + 1, card + 1 < first + width) { "──" } else { "  " };
            below += if is_linked(card + width, card + width < area) { "│   " } else { "    " };
        }
        text += &format!("{}\n{}\n", cards.trim_end(), below.trim_end());
    }
    text.trim_end().to_owned() + "\n"
}
