//! Puts a painted map back into its rulebook. Comments, indents and line ends stay as they are.

use super::outline::maps;
use crate::basics::Flaw;
use crate::basics::text::{self, Token};
use crate::kinds::rulebook::problem::Problems;
use crate::kinds::rulebook::syntax;

/// A line as it is in the file.
struct Line {
    text: String,
    end: String,
}

pub fn replace_map(text: &str, index: usize, rows: &[String]) -> Result<String, Flaw> {
    let cleaned = text::clean(text);
    let source = syntax::parse(Token::whole(&cleaned), &mut Problems::default());
    let old = maps(&source).nth(index);
    let old = old.ok_or_else(|| Flaw::new(format!("there is no level {}", index + 1)))?;
    let mut lines = split_lines(text);
    let last = old[old.len() - 1].place.line - 1;
    append_rows(&mut lines, last, rows.get(old.len()..).unwrap_or_default());
    // From the bottom, so that removing a line moves none that is still to change.
    for (y, &row) in old.iter().enumerate().rev() {
        let number = row.place.line - 1;
        match rows.get(y) {
            Some(new) if new == row.text => {}
            Some(new) => replace_row(&mut lines[number].text, row, new),
            None => remove_row(&mut lines, number, row),
        }
    }
    let written: String = lines.iter().flat_map(|line| [&*line.text, &line.end]).collect();

    let mut expected = all_rows(text);
    expected[index] = rows.to_vec();
    if all_rows(&written) == expected {
        Ok(written)
    } else {
        Err(Flaw::new("the text would not read back as this map; change it in the text instead"))
    }
}

fn all_rows(text: &str) -> Vec<Vec<String>> {
    let cleaned = text::clean(text);
    let source = syntax::parse(Token::whole(&cleaned), &mut Problems::default());
    maps(&source).map(|rows| rows.iter().map(|row| row.text.to_owned()).collect()).collect()
}

fn split_lines(mut text: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let (line, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
        let (end, rest) =
            rest.split_at(if rest.starts_with("\r\n") { 2 } else { rest.len().min(1) });
        lines.push(Line { text: line.to_owned(), end: end.to_owned() });
        text = rest;
    }
    lines
}

/// Each new row is indented and ended like the line `last`, which it follows.
fn append_rows(lines: &mut Vec<Line>, last: usize, rows: &[String]) {
    let Line { text, end } = &lines[last];
    let indent = text[..text.len() - text.trim_start().len()].to_owned();
    let final_end = end.clone();
    let end = if end.is_empty() { &lines[last.saturating_sub(1)].end } else { end }.clone();
    lines[last].end = end.clone();
    let added = rows.iter().map(|row| Line { text: format!("{indent}{row}"), end: end.clone() });
    lines.splice(last + 1..last + 1, added);
    lines[last + rows.len()].end = final_end;
}

fn replace_row(line: &mut String, row: Token<'_>, new: &str) {
    // The row's column leaves out invisible characters, so the row starts there or later.
    let from = line.char_indices().nth(row.place.column - 1).map_or(0, |(at, _)| at);
    if let Some(at) = line[from..].find(row.text).map(|at| from + at) {
        line.replace_range(at..at + row.text.len(), new);
    }
}

/// A comment beside the row stays.
fn remove_row(lines: &mut Vec<Line>, number: usize, row: Token<'_>) {
    replace_row(&mut lines[number].text, row, "");
    if lines[number].text.trim().is_empty() {
        let removed = lines.remove(number);
        if removed.end.is_empty() && number > 0 {
            lines[number - 1].end.clear();
        }
    }
}
