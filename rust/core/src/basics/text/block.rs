//! The text that a kind reads one puzzle from.

use super::Token;
use crate::basics::Place;

/// A puzzle that was read from text.
pub struct Parsed<P> {
    /// The puzzle.
    pub puzzle: P,
    /// The title above it, or nothing.
    pub title: String,
}

/// The text of one puzzle: a whole file, or what lies between two lines of `===`.
#[derive(Clone, Copy, Debug)]
pub struct Block<'a>(pub(crate) Token<'a>);

impl<'a> Block<'a> {
    /// All of `text` as one block.
    pub fn new(text: &'a str) -> Self {
        Self(Token::whole(text))
    }

    /// The whole text.
    pub fn all(&self) -> Token<'a> {
        self.0
    }

    /// Every line, blank ones included, without its line end.
    pub fn lines(&self) -> impl Iterator<Item = Token<'a>> + use<'a> {
        self.0.lines()
    }

    /// The lines that hold more than white space and a spreadsheet's padding, without those.
    pub fn filled_lines(&self) -> impl Iterator<Item = Token<'a>> + use<'a> {
        self.lines().map(|line| line.trim_with(Token::PADDING)).filter(|line| !line.text.is_empty())
    }

    /// Cuts the block before each line that `starts_part` accepts. It sees every line, in order.
    ///
    /// ```
    /// let block = puzzlemill::text::Block::new("; one\n#\n; two\n##\n");
    /// let parts = block.split_before(|line| line.text.starts_with(';'));
    /// assert_eq!(parts.iter().map(|part| part.place().line).collect::<Vec<_>>(), [1, 3]);
    /// ```
    pub fn split_before(&self, mut starts_part: impl FnMut(Token<'a>) -> bool) -> Vec<Self> {
        let (mut parts, mut rest) = (Vec::new(), self.0);
        for line in self.lines().filter(|&line| starts_part(line)) {
            let part;
            (part, rest) = rest.split_at(line.text.as_ptr().addr() - rest.text.as_ptr().addr());
            if !part.text.is_empty() {
                parts.push(Self(part));
            }
        }
        parts.push(Self(rest));
        parts
    }

    /// Where the puzzle starts.
    pub fn place(&self) -> Place {
        self.filled_lines().next().map_or(self.0.place, |line| line.place)
    }
}
