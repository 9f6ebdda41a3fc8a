//! A text that a designer writes, which holds a whole list of levels in a kind's own form.

mod ids;

use crate::basics::text::{self, Block, Token};
use crate::basics::{Flaw, Problem};
use crate::model::erased::Unstarted;
use crate::model::{Kind, Level};

/// How a kind's books are named and read. See [`Kind::BOOK_FORMAT`].
pub struct BookFormat<K: Kind> {
    /// The end of such a file's name, in lower case and without the dot.
    pub extension: &'static str,
    /// Reads one. It reports every problem, and not only the first, and may leave out the levels
    /// that an error spoils.
    pub read: fn(&str) -> Book<K::Puzzle>,
    /// The marks around a comment of one line. Comments like `id: first` straight above a level give its
    /// id, title, notes and tags.
    pub comment: (&'static str, &'static str),
    /// For a pack, which writes once what its levels share: a title for those rules, their text, and the
    /// text of the level alone.
    pub split: fn(&K::Puzzle) -> [String; 3],
    /// Reads what `split` wrote: the rules, and the level.
    pub join: fn(Token<'_>, &Block<'_>) -> Result<K::Puzzle, Flaw>,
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
        let Book { title, levels, problems, unwrapped } = (self.read)(text);
        let text = text::clean(unwrapped.as_deref().unwrap_or(text));
        let lines: Vec<&str> = text.lines().collect();
        let later = |(puzzle, line)| {
            let labels = self.labels_above(&lines, line);
            (Box::new(|| labels.put_on(Level::new::<K>(puzzle))) as Unstarted, line)
        };
        let levels = levels.into_iter().map(later).collect();
        Book { title, levels, problems, unwrapped }
    }
}
