//! The frame that the game IDs of Simon Tatham's puzzles share: `WxH`, options, a colon and the board.
//! An ID also stands in those puzzles' links and saved games.

use percent_encoding::percent_decode_str;

use super::{Block, Token};
use crate::basics::{Flaw, Parsed};

pub(crate) struct GameId<'a> {
    pub width: usize,
    pub height: usize,
    /// What stands between the size and the colon.
    pub options: Token<'a>,
    pub board: Token<'a>,
}

impl<'a> GameId<'a> {
    pub fn recognises(line: &str) -> bool {
        if let Some((_, id)) = split_link(line) {
            return id.starts_with(|c: char| c.is_ascii_digit());
        }
        let Some((front, rest)) = line.split_once([':', '#']) else { return false };
        front.starts_with(|c: char| c.is_ascii_digit())
            && front.chars().all(|c| c.is_ascii_alphanumeric() || c == '.')
            // "1: Warm up" is a title.
            && (front.contains(['x', 'X']) || !rest.starts_with(' '))
    }

    /// Gives `parse` an ID, or the ID in a link to the page of `game`.
    pub fn parse_word<P>(
        word: Token<'_>,
        game: &str,
        parse: fn(Token<'_>) -> Result<P, Flaw>,
    ) -> Result<P, Flaw> {
        let Some((address, id)) = split_link(word.text) else { return parse(word) };
        let page = address.rsplit('/').next().and_then(|file| file.strip_suffix(".html"));
        if let Some(page) = page.filter(|&page| page != "index") {
            check_game(word.part(page), game)?;
        }
        parse(Token { text: &percent_decode_str(id).decode_utf8_lossy(), ..word.part(id) })
    }

    /// Gives `parse` the ID that a saved `game` started from, if `block` is a saved game.
    pub fn parse_save<P>(
        block: &Block<'_>,
        game: &str,
        parse: fn(Token<'_>) -> Result<P, Flaw>,
    ) -> Option<Result<Parsed<P>, Flaw>> {
        let first = block.filled_lines().find(|line| line.text.starts_with("SAVEFILE:"))?;
        // Each line is a key, the length of its value and the value, with colons between.
        let field = |key: &str| {
            let headers = block.filled_lines().filter_map(Token::header);
            let mut values = headers.filter(|(name, _)| name.is(key)).map(|(_, rest)| rest);
            match (values.next().and_then(|rest| rest.split_once(":")), values.next()) {
                (_, Some(again)) => Err(again.flaw("this is a second save; put === between them")),
                (Some((_, value)), None) => Ok(value),
                (None, None) => Err(first.flaw(format!("this saved game has no {key} line"))),
            }
        };
        let read = || {
            check_game(field("GAME")?, game)?;
            let (size, board) = (field("CPARAMS").or_else(|_| field("PARAMS"))?, field("DESC")?);
            let id = format!("{}:{}", size.text, board.text);
            let puzzle = parse(Token::whole(&id))
                .map_err(|flaw| Flaw { place: Some(board.place), ..flaw })?;
            Ok(Parsed { puzzle, title: String::new() })
        };
        Some(read())
    }

    pub fn read(id: Token<'a>, longest_side: usize) -> Result<Self, Flaw> {
        let Some((front, board)) =
            id.split_once(":").filter(|(front, _)| !front.text.contains('#'))
        else {
            let (_, seed) = id.split_at(id.text.find('#').unwrap_or(0));
            return Err(seed.flaw("an ID with # holds a seed for another program's generator; copy the form with a colon (Game, Specific)"));
        };
        let side = |text: Token<'a>| {
            let (digits, rest) = text
                .split_at(text.text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.text.len()));
            let length =
                digits.text.parse().ok().filter(|length| (1..=longest_side).contains(length));
            length.map(|length| (length, rest)).ok_or_else(|| {
                digits.flaw(format!(
                    "each side is 1 to {longest_side} cells, not {}",
                    digits.quoted()
                ))
            })
        };
        let (width, rest) = side(front)?;
        let (height, options) = if rest.text.starts_with(['x', 'X']) {
            side(rest.split_at(1).1)?
        } else {
            (width, rest)
        };
        Ok(Self { width, height, options, board: board.trim_with(Token::PADDING) })
    }

    /// Checks that there is a cell for each place, and parts them into rows.
    pub fn rows<T: Clone>(&self, cells: Vec<T>) -> Result<Vec<Vec<T>>, Flaw> {
        let Self { width, height, .. } = *self;
        if cells.len() != width * height {
            return Err(self.board.flaw(format!(
                "a {width}x{height} board has {} cells, but this has {}",
                width * height,
                cells.len()
            )));
        }
        Ok(cells.chunks(width).map(<[T]>::to_vec).collect())
    }
}

/// The address of a link, and what follows its `#`.
fn split_link(line: &str) -> Option<(&str, &str)> {
    let (scheme, _) = line.split_once("://")?;
    let is_link = ["http", "https", "file"].iter().any(|known| scheme.eq_ignore_ascii_case(known));
    line.split_once('#').filter(|_| is_link)
}

/// Some of the puzzles have IDs that look alike.
fn check_game(name: Token<'_>, game: &str) -> Result<(), Flaw> {
    if name.is(game) {
        return Ok(());
    }
    Err(name.flaw(format!("this is a game of {}, not of {game}", name.quoted())))
}
