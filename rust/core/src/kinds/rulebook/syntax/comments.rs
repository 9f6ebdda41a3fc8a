//! Parts a line's code from its comments, which nest and may span lines.

use crate::basics::text::Token;
use crate::kinds::rulebook::problem::Problems;

#[derive(Default)]
pub(super) struct OpenComments<'a> {
    depth: usize,
    /// Where the first of them begins.
    pub outermost: Option<Token<'a>>,
}

/// One line, read from the left. Its reader must take all of it, so that every comment is counted.
pub(super) struct Line<'a, 'c> {
    whole: Token<'a>,
    rest: Token<'a>,
    open_comments: &'c mut OpenComments<'a>,
    has_rule_of_equals: bool,
}

impl<'a, 'c> Line<'a, 'c> {
    pub fn new(line: Token<'a>, open_comments: &'c mut OpenComments<'a>) -> Self {
        Self { whole: line, rest: line, open_comments, has_rule_of_equals: false }
    }

    /// The first run of code that is more than equals signs. Outside a map, any that lead it are
    /// dropped too.
    pub fn first_code(&mut self, trims_equals: bool, problems: &mut Problems) -> Option<Token<'a>> {
        loop {
            let mut code = self.next_code()?;
            while code.text.starts_with(')') {
                warn_of_stray(code, problems);
                code = code.split_at(1).1.trim();
            }
            let after_equals = code.text.trim_start_matches('=');
            if after_equals.is_empty() {
                self.has_rule_of_equals = true;
            } else if trims_equals {
                return Some(code.part(after_equals).trim());
            } else {
                return Some(code);
            }
        }
    }

    /// The next run of code between comments, trimmed.
    pub fn next_code(&mut self) -> Option<Token<'a>> {
        while !self.rest.text.is_empty() {
            let is_code = self.open_comments.depth == 0;
            let ends_run = |c: char| c == '(' || c == ')' && !is_code;
            let end = self.rest.text.find(ends_run).unwrap_or(self.rest.text.len());
            let run;
            (run, self.rest) = self.rest.split_at(end);
            if is_code && !run.text.trim().is_empty() {
                return Some(run.trim());
            }
            if self.rest.text.starts_with('(') {
                self.open_comments.depth += 1;
                self.open_comments.outermost.get_or_insert(self.rest);
            } else if self.rest.text.starts_with(')') {
                self.open_comments.depth -= 1;
                self.open_comments.outermost.take_if(|_| self.open_comments.depth == 0);
            }
            self.rest = self.rest.split_at(self.rest.text.len().min(1)).1;
        }
        None
    }

    /// Whether a line without code ends a map or an object. One that holds a comment does so only if
    /// white space follows the comment, as in PuzzleScript.
    pub fn counts_as_blank(&self) -> bool {
        self.open_comments.depth == 0 && !self.has_rule_of_equals && !self.whole.text.ends_with(')')
    }

    /// The words of `first` and of all the code after it, parted by white space or any of `marks`.
    pub fn words(
        mut self,
        first: Token<'a>,
        marks: &'a str,
        problems: &mut Problems,
    ) -> Vec<Token<'a>> {
        let mut words = Vec::new();
        let mut next = Some(first);
        while let Some(code) = next {
            if let Some(at) = code.text.find(')') {
                warn_of_stray(code.split_at(at).1, problems);
            }
            words.extend(code.words(marks).flat_map(|word| word.words(")")));
            next = self.next_code();
        }
        words
    }

    /// All that follows `word`, parentheses included, as a message takes it.
    pub fn text_after(self, word: Token<'a>) -> Token<'a> {
        let end = word.text.as_ptr().addr() + word.text.len() - self.whole.text.as_ptr().addr();
        self.whole.split_at(end).1.trim()
    }

    pub fn skip_rest(mut self) {
        while self.next_code().is_some() {}
    }
}

fn warn_of_stray(at: Token<'_>, problems: &mut Problems) {
    problems.warn(at, "this ) closes no comment; remove it");
}
