//! The frame that the game IDs of Simon Tatham's puzzles share: `WxH`, options, a colon and the board.

use super::Token;
use crate::basics::Flaw;

pub(crate) struct GameId<'a> {
    pub width: usize,
    pub height: usize,
    /// What stands between the size and the colon.
    pub options: Token<'a>,
    pub board: Token<'a>,
}

impl<'a> GameId<'a> {
    pub fn recognises(line: &str) -> bool {
        let Some((front, rest)) = line.split_once([':', '#']) else { return false };
        front.starts_with(|c: char| c.is_ascii_digit())
            && front.chars().all(|c| c.is_ascii_alphanumeric() || c == '.')
            // "1: Warm up" is a title.
            && (front.contains(['x', 'X']) || !rest.starts_with(' '))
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
