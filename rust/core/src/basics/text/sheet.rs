//! A board as people type it and spreadsheets save it: a title, `name: value` lines, then rows of cells.

use super::{Block, Token, parse_switch};
use crate::basics::{Flaw, Parsed, limits};

/// What a kind's board looks like.
pub struct Syntax {
    /// The names that may stand before the board, besides `title`.
    pub headers: &'static [&'static str],
    /// What parts cells, besides spaces and tabs. Usually `",;"`.
    pub separators: &'static str,
    /// Whether a board may be written with one character per cell and nothing between them.
    pub packed: bool,
    /// Whether a word is a cell. It tells rows from titles.
    pub is_cell: fn(&str) -> bool,
}

/// The parts of a board's text, each with its place.
///
/// ```
/// use puzzlemill::text::{Block, Sheet, Syntax};
///
/// let is_cell = |word: &str| word.len() == 1 && word.parse::<u8>().is_ok();
/// let syntax = Syntax { headers: &["limit"], separators: ",;", packed: true, is_cell };
/// let sheet = Sheet::read(&Block::new("My board,,\nLimit: 3\n,1,2\n,3,4\n"), &syntax)?;
/// assert_eq!(sheet.header("limit").unwrap().text, "3");
/// assert_eq!(sheet.cells(|cell| cell.number::<u8>("a cell"))?, [[1, 2], [3, 4]]);
/// # Ok::<(), puzzlemill::Flaw>(())
/// ```
#[derive(Clone, Default)]
pub struct Sheet<'a> {
    title: Option<Token<'a>>,
    headers: Vec<(&'static str, Token<'a>)>,
    rows: Vec<Vec<Token<'a>>>,
    /// The words of a title right above the rows, which may be a badly mistyped row.
    above_rows: Vec<Token<'a>>,
}

const IF_A_TITLE: &str = "if this line is a title, start it with \"title:\"";

impl<'a> Sheet<'a> {
    /// Finds the title, the headers and the rows, and checks that the rows are of one length.
    pub fn read(block: &Block<'a>, syntax: &Syntax) -> Result<Self, Flaw> {
        Self::scan(block, syntax)?.squared(block, syntax)
    }

    /// [`read`](Self::read), and then `build` on the sheet. That lets it notice two puzzles with only
    /// an empty line between them, and say what is wrong with a first row that looks like a title.
    pub fn parse<P>(
        block: &Block<'a>,
        syntax: &Syntax,
        build: impl Fn(&Self) -> Result<Parsed<P>, Flaw>,
    ) -> Result<Parsed<P>, Flaw> {
        let sheet = Self::scan(block, syntax)?;
        let build_rows = |rows: &[Vec<Token<'a>>]| {
            let headers = sheet.headers.clone();
            build(&Self { headers, rows: rows.to_vec(), ..Self::default() }.squared(block, syntax)?)
        };
        if let [first, second, ..] = sheet.paragraphs()[..]
            && build_rows(first).is_ok()
            && build_rows(second).is_ok()
        {
            return Err(second[0][0].flaw(
                "a second puzzle seems to start here; put === between puzzles, or delete the empty line",
            ));
        }
        let above = &sheet.above_rows;
        if let Some(line) = above.first().map(|word| word.place.line)
            && above.iter().any(|word| is_like_a_cell(word, syntax))
            && let Err(cause) = build_rows(std::slice::from_ref(above))
            && cause.cell.is_none()
        {
            let explained = Flaw { message: format!("{}; {IF_A_TITLE}", cause.message), ..cause };
            let is_on_line = |flaw: &Flaw| flaw.place.is_some_and(|place| place.line == line);
            let squared = sheet.squared(block, syntax);
            return build(
                &squared.map_err(|flaw| if is_on_line(&flaw) { explained } else { flaw })?,
            );
        }
        build(&sheet.squared(block, syntax)?)
    }

    /// The runs of rows between the wider gaps. Rows that are evenly spaced are one run.
    fn paragraphs(&self) -> Vec<&[Vec<Token<'a>>]> {
        let gap = |a: &[Token<'a>], b: &[Token<'a>]| b[0].place.line - a[0].place.line;
        let narrowest = self.rows.windows(2).map(|pair| gap(&pair[0], &pair[1])).min();
        self.rows.chunk_by(|a, b| Some(gap(a, b)) == narrowest).collect()
    }

    /// Sorts the lines into the title, the headers and the rows.
    fn scan(block: &Block<'a>, syntax: &Syntax) -> Result<Self, Flaw> {
        let mut sheet = Self::default();
        let mut size = 0;
        for line in block.lines() {
            // A spreadsheet may pad every line to thousands of columns.
            let is_padding = |c: char| c.is_whitespace() || syntax.separators.contains(c);
            let line = Token { text: line.text.trim_end_matches(is_padding), ..line };
            size += line.text.chars().count();
            if size > limits::BOARD_CHARACTERS {
                let most = limits::BOARD_CHARACTERS;
                return Err(line.flaw(format!("this board is past the limit of {most} characters")));
            }
            let fields = fields(line, syntax);
            if fields.iter().all(|field| field.text.is_empty()) {
                continue;
            }
            if let Some((name, value)) = header(line, syntax)? {
                if !sheet.rows.is_empty() || sheet.header(name).is_some() {
                    return Err(line.flaw(format!(
                        "`{name}` stands once, before the board; put === between puzzles"
                    )));
                }
                sheet.headers.push((name, value));
                sheet.above_rows.clear();
            } else if sheet.rows.is_empty() && !looks_like_row(&fields, syntax) {
                check_is_no_header(line, syntax)?;
                sheet.title = sheet.title.or(Some(line.trim_with(Token::PADDING)));
                sheet.above_rows = fields;
            } else {
                sheet.rows.push(fields);
            }
        }
        sheet.title = sheet.header("title").or(sheet.title);
        Ok(sheet)
    }

    /// Makes the rows a rectangle with one token for each cell.
    fn squared(mut self, block: &Block<'a>, syntax: &Syntax) -> Result<Self, Flaw> {
        if self.rows.is_empty() {
            let place = block.filled_lines().last().unwrap_or(Token::whole(""));
            return Err(place.flaw(format!(
                "there is no board here; {} is not a row of cells",
                place.quoted()
            )));
        }
        self.drop_empty_columns()?;
        let split_row = self.rows.iter().find(|row| row.len() > 1);
        let is_packed = syntax.packed && split_row.is_none();
        // The first row shows the form, so a gap in a later row is a mistake, and not a row of two cells.
        if let (Some(split_row), [run]) = (split_row, &self.rows[0][..])
            && syntax.packed
            && !(syntax.is_cell)(run.text)
        {
            return Err(split_row[1].flaw("the first row has a character for each cell, so no row may have a space; put === between puzzles"));
        }
        if is_packed {
            for row in &mut self.rows {
                *row = row[0].chars().collect();
            }
        }
        self.check_lengths()?;
        self.check_title(is_packed, syntax)?;
        Ok(self)
    }

    /// The value of a header, if it is there.
    pub fn header(&self, name: &str) -> Option<Token<'a>> {
        self.headers.iter().find(|(key, _)| *key == name).map(|&(_, value)| value)
    }

    /// The value of a `yes` or `no` header.
    pub fn switch(&self, name: &str, default: bool) -> Result<bool, Flaw> {
        self.header(name).map_or(Ok(default), |value| {
            parse_switch(value.text)
                .ok_or_else(|| value.flaw(format!("`{name}` is yes or no, not {}", value.quoted())))
        })
    }

    /// The value of a header that is a whole number, if it is there.
    pub fn number<T: std::str::FromStr>(&self, name: &str) -> Result<Option<T>, Flaw> {
        self.header(name).map(|value| value.number(&format!("`{name}`"))).transpose()
    }

    /// Reads every cell.
    pub fn cells<T>(
        &self,
        read: impl Fn(Token<'a>) -> Result<T, Flaw>,
    ) -> Result<Vec<Vec<T>>, Flaw> {
        self.rows.iter().map(|row| row.iter().map(|&cell| read(cell)).collect()).collect()
    }

    /// Gives a validated puzzle its title, or a flaw on the board its place in the text.
    pub fn finish<P>(&self, validated: Result<P, Flaw>) -> Result<Parsed<P>, Flaw> {
        let title = self.title.map_or("", |title| title.text).to_owned();
        validated.map(|puzzle| Parsed { puzzle, title }).map_err(|flaw| {
            let token =
                flaw.cell.and_then(|cell| self.rows.get(cell.y as usize)?.get(cell.x as usize));
            flaw.at(token.unwrap_or(&self.rows[0][0]).place)
        })
    }

    /// A gap in some rows only would shift the cells after it, so it is refused.
    fn drop_empty_columns(&mut self) -> Result<(), Flaw> {
        let mut is_used = vec![false; self.rows.iter().map(Vec::len).max().unwrap_or(0)];
        for (x, cell) in self.rows.iter().flat_map(|row| row.iter().enumerate()) {
            is_used[x] |= !cell.text.is_empty();
        }
        for row in &mut self.rows {
            row.truncate(
                row.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1),
            );
            if let Some((gap, _)) =
                row.iter().zip(&is_used).find(|&(cell, &used)| used && cell.text.is_empty())
            {
                return Err(gap.flaw("this cell is empty, but other rows have one in its column"));
            }
            row.retain(|cell| !cell.text.is_empty());
        }
        Ok(())
    }

    /// Blames the rows that differ from the commonest length.
    fn check_lengths(&self) -> Result<(), Flaw> {
        let mut lengths: Vec<usize> = self.rows.iter().map(Vec::len).collect();
        lengths.sort_unstable();
        let usual = lengths.chunk_by(usize::eq).max_by_key(|run| run.len()).map_or(0, |run| run[0]);
        let mut odd = self.rows.iter().zip(1..).filter(|(row, _)| row.len() != usual);
        let Some((row, number)) = odd.next() else { return Ok(()) };
        let others: Vec<_> =
            odd.take(8).map(|(row, number)| format!("; row {number} has {}", row.len())).collect();
        let message = format!(
            "rows must be of one length, but row {number} has {} cells, not {usual}",
            row.len()
        );
        Err(row[0].flaw(message + &others.concat()))
    }

    /// A badly mistyped first row must not pass for a title.
    fn check_title(&self, is_packed: bool, syntax: &Syntax) -> Result<(), Flaw> {
        let mut words = self.above_rows.clone();
        words.retain(|word| !word.text.is_empty());
        if is_packed && words.len() == 1 {
            words = words[0].chars().collect();
        } else if is_packed {
            return Ok(());
        }
        let has_cell = words.iter().any(|word| is_like_a_cell(word, syntax));
        let is_terse = !is_packed && words.iter().all(|word| word.text.chars().count() <= 2);
        let width = self.rows[0].len();
        let cells = words.iter().filter(|word| (syntax.is_cell)(word.text)).count();
        let is_mistyped = words.len() == width && (has_cell || is_terse);
        let has_stray_word = !is_packed && width > 1 && cells == width;
        match words.iter().find(|word| !(syntax.is_cell)(word.text)) {
            Some(bad) if is_mistyped || has_stray_word => {
                Err(bad.flaw(format!("{} is not a cell; {IF_A_TITLE}", bad.quoted())))
            }
            _ => Ok(()),
        }
    }
}

/// Whether a word is a cell, or starts with one that no title would, such as a pipe.
fn is_like_a_cell(word: &Token<'_>, syntax: &Syntax) -> bool {
    let is_drawn_cell = |first: Token<'_>| !first.text.is_ascii() && (syntax.is_cell)(first.text);
    (syntax.is_cell)(word.text) || word.chars().next().is_some_and(is_drawn_cell)
}

/// The words of a line, with an empty one for each empty field between separators.
fn fields<'a>(line: Token<'a>, syntax: &Syntax) -> Vec<Token<'a>> {
    let mut fields = Vec::new();
    let mut rest = line;
    loop {
        let end = rest.text.find(|c| c == '\t' || syntax.separators.contains(c));
        let (field, after) = rest.split_at(end.unwrap_or(rest.text.len()));
        let before = fields.len();
        fields.extend(field.words("\""));
        if fields.len() == before {
            fields.push(Token { text: "", ..field });
        }
        if end.is_none() {
            return fields;
        }
        rest = after.split_at(1).1;
    }
}

fn header<'a>(line: Token<'a>, syntax: &Syntax) -> Result<Option<(&'static str, Token<'a>)>, Flaw> {
    let line = line.trim_with(Token::PADDING);
    let (name, rest) = line.split_at(
        line.text.find(|c: char| !c.is_alphabetic() && c != '_').unwrap_or(line.text.len()),
    );
    let has_colon = rest.trim_with(Token::PADDING).text.starts_with(':');
    let value = rest.trim_with(":=,;\"");
    let is_one_word = value.words(Token::PADDING).count() == 1;
    match syntax.headers.iter().chain(&["title"]).find(|known| name.is(known)) {
        Some(known) if has_colon || is_one_word => Ok(Some((known, value))),
        None if has_colon && is_one_word && !name.text.is_empty() => {
            let known = [syntax.headers, &["title"]].concat().join(", ");
            Err(name.flaw(format!("{} is not a header; use {known}", name.quoted())))
        }
        _ => Ok(None),
    }
}

/// A short line like "no rainbows" or "limt 4" was meant to change the rules, and must not pass for a title.
fn check_is_no_header(line: Token<'_>, syntax: &Syntax) -> Result<(), Flaw> {
    let words: Vec<Token<'_>> = line.words(Token::PADDING).collect();
    let is_like = |name: &&&str| {
        let starts_alike = |word: &Token<'_>| {
            word.text
                .get(..3)
                .is_some_and(|start| start.eq_ignore_ascii_case(&name[..name.len().min(3)]))
        };
        words.iter().any(|word| starts_alike(word) && word.text.len().abs_diff(name.len()) <= 1)
    };
    match syntax.headers.iter().find(is_like).filter(|_| words.len() <= 2) {
        Some(name) => Err(line.flaw(format!("write a header as \"{name}: value\"; {IF_A_TITLE}"))),
        None => Ok(()),
    }
}

/// Whether most of the line's characters belong to cells.
fn looks_like_row(fields: &[Token<'_>], syntax: &Syntax) -> bool {
    let in_cells = |field: &Token<'_>| match (syntax.is_cell)(field.text) {
        true => field.text.chars().count(),
        false => {
            field.chars().filter(|symbol| syntax.packed && (syntax.is_cell)(symbol.text)).count()
        }
    };
    let all: usize = fields.iter().map(|field| field.text.chars().count()).sum();
    2 * fields.iter().map(in_cells).sum::<usize>() > all
}
