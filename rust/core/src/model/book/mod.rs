//! A text that a designer writes, which holds a whole list of levels in a kind's own form.

mod comments;
mod ids;

use crate::basics::text::{self, Block, Token};
use crate::basics::{Flaw, Problem};
use crate::model::erased::Unstarted;
use crate::model::labels::Labels;
use crate::model::{Kind, Level};

/// How a kind's books are named and read. See [`Kind::BOOK_FORMAT`].
pub struct BookFormat<K: Kind> {
    /// The end of such a file's name, in lower case and without the dot.
    pub extension: &'static str,
    /// Reads one. It reports every problem, and not only the first, and may leave out the levels
    /// that an error spoils.
    pub read: fn(&str) -> Book<K::Puzzle>,
    /// The marks around a comment of one line. Comments like `id: first` above a level give its
    /// id, title, notes and tags.
    pub comment: (&'static str, &'static str),
    /// Whether a line, such as a message, may stand between those comments and their level. An empty one
    /// always may.
    pub leads_in: fn(&str) -> bool,
    /// Parts a puzzle for a pack, which writes once what its levels share.
    pub split: fn(&K::Puzzle) -> BookParts,
    /// Reads what `split` wrote: the rules, and the board.
    pub join: fn(Token<'_>, &Block<'_>) -> Result<K::Puzzle, Flaw>,
}

/// One puzzle of a book, as a pack writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BookParts {
    /// A name for the rules, or nothing.
    pub title: String,
    /// The text that it shares with other puzzles.
    pub rules: String,
    /// The text that is its own.
    pub board: String,
}

/// What was read from a book.
///
/// ```
/// let rulebook = puzzlemill::Registry::standard().kind("rulebook")?;
/// let book = rulebook.read_book("titel Boxes")?;
/// assert!(book.levels.is_empty() && book.errors().count() > 0);
/// # Ok::<(), puzzlemill::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Book<L = Level> {
    /// A name for people, or nothing.
    pub title: String,
    /// Each level, with the line on which it starts. A book with an error has none.
    pub levels: Vec<(L, usize)>,
    /// Its errors and warnings, in the order of the text.
    pub problems: Vec<Problem>,
    /// The text that lines are counted in, if it came wrapped in another, such as a web page.
    pub unwrapped: Option<String>,
}

impl<L> Default for Book<L> {
    fn default() -> Self {
        Self { title: String::new(), levels: Vec::new(), problems: Vec::new(), unwrapped: None }
    }
}

impl<L> Book<L> {
    /// The problems that keep it from being played.
    pub fn errors(&self) -> impl Iterator<Item = &Problem> {
        self.problems.iter().filter(|problem| problem.is_error)
    }

    /// The problems that leave it fit to play.
    pub fn warnings(&self) -> impl Iterator<Item = &Problem> {
        self.problems.iter().filter(|problem| !problem.is_error)
    }

    /// The levels in order, with one flaw for all the errors that lie between two of them.
    pub(crate) fn into_results(self) -> Vec<Result<L, Flaw>> {
        let errors: Vec<&Problem> =
            self.problems.iter().filter(|problem| problem.is_error).collect();
        let (mut results, mut rest) = (Vec::new(), &errors[..]);
        for (level, line) in self
            .levels
            .into_iter()
            .map(|(level, line)| (Some(level), line))
            .chain([(None, usize::MAX)])
        {
            let above;
            (above, rest) = rest.split_at(rest.partition_point(|error| error.place.line < line));
            if !above.is_empty() {
                results.push(Err(Problem::as_flaw(above.iter().copied())));
            }
            results.extend(level.map(Ok));
        }
        results
    }
}

impl<K: Kind> BookFormat<K> {
    pub(super) fn read_levels(&self, text: &str) -> Book {
        let mut book = self.read_unstarted(text);
        if book.errors().next().is_some() {
            book.levels.clear();
        }
        let Book { title, levels, problems, unwrapped } = book;
        let levels = levels.into_iter().map(|(start, line)| (start(), line));
        Book { title, levels: levels.collect(), problems, unwrapped }
    }

    pub(super) fn read_unstarted(&self, text: &str) -> Book<Unstarted> {
        let Book { title, levels, mut problems, unwrapped } = (self.read)(text);
        let text = text::clean(unwrapped.as_deref().unwrap_or(text));
        let lines: Vec<&str> = text.lines().collect();
        let label = |&(_, line): &(_, usize)| (self.labels_above(&lines, line), line);
        let labels: Vec<_> = levels.iter().map(label).collect();
        // An error leaves out levels, whose ids would then seem astray.
        if !problems.iter().any(|problem| problem.is_error) {
            problems.extend(self.doubtful_ids(&lines, &labels));
            problems.sort_by_key(|problem| (problem.place.line, problem.place.column));
        }
        let later = |((puzzle, line), (labels, _)): (_, (Labels, _))| {
            (Box::new(|| labels.put_on(Level::new::<K>(puzzle))) as Unstarted, line)
        };
        let levels = levels.into_iter().zip(labels).map(later).collect();
        Book { title, levels, problems, unwrapped }
    }
}
