//! Keeping the ids of a book's levels through an edit.

use super::BookFormat;
use crate::basics::text;
use crate::model::labels;
use crate::model::level::fingerprint;
use crate::model::{AnyKind, Kind};

/// A level that has moved is taken for an edit of another only if so much of the two is the same.
const LEAST_LIKENESS: f64 = 0.8;

/// A level of one edition of a book.
struct Known {
    id: String,
    is_id_given: bool,
    identity: String,
    line: usize,
}

impl AnyKind {
    /// The book `new`, in which each level that is an edit of one in `old` has that one's id in a comment,
    /// and so keeps its stars. Nothing else changes, and nothing at all if either text has an error.
    pub fn keep_ids(self, old: &str, new: &str) -> String {
        self.0.keep_ids(old, new).unwrap_or_else(|| new.to_owned())
    }
}

impl<K: Kind> BookFormat<K> {
    pub(in crate::model) fn keep_ids(&self, old: &str, new: &str) -> Option<String> {
        let (before, after) = (self.known_levels(old)?, self.known_levels(new)?);
        let end = if new.contains("\r\n") { "\r\n" } else { "\n" };
        let mut lines: Vec<String> = new.split_inclusive('\n').map(str::to_owned).collect();
        for (was, now) in edits(&before, &after) {
            let (open, close) = self.comment;
            let line = lines.get_mut(now.line - 1)?;
            let indent = &line[..line.len() - line.trim_start().len()];
            let id = labels::quoted_if_needed(&was.id);
            *line = format!("{indent}{open} id: {id} {close}{end}{line}");
        }
        let kept = lines.concat();
        let identities = |levels: Vec<Known>| levels.into_iter().map(|level| level.identity);
        let is_same = kept == new || identities(self.known_levels(&kept)?).eq(identities(after));
        is_same.then_some(kept)
    }

    fn known_levels(&self, text: &str) -> Option<Vec<Known>> {
        let book = (self.read)(text);
        if book.errors().next().is_some() || book.unwrapped.is_some() {
            return None;
        }
        let text = text::clean(text);
        let lines: Vec<&str> = text.lines().collect();
        let known = |(puzzle, line): &(K::Puzzle, usize)| {
            let given = self.labels_above(&lines, *line).id.filter(|id| !id.is_empty());
            let (is_id_given, identity) = (given.is_some(), K::identity(puzzle));
            let id = given.unwrap_or_else(|| fingerprint(&identity));
            Known { id, is_id_given, identity, line: *line }
        };
        Some(book.levels.iter().map(known).collect())
    }
}

/// Pairs the levels whose ids are gone with the new ones that have none, the most alike first.
fn edits<'a>(before: &'a [Known], after: &'a [Known]) -> Vec<(&'a Known, &'a Known)> {
    let mut pairs = Vec::new();
    let fresh = unmatched(after, before);
    for (was, followed) in unmatched(before, after) {
        for &(now, follows) in fresh.iter().filter(|(now, _)| !now.is_id_given) {
            let likeness = likeness(&was.identity, &now.identity);
            // Whoever deletes an id and nothing else means to.
            let is_edit = was.identity != now.identity;
            if is_edit && (followed == follows || likeness >= LEAST_LIKENESS) {
                pairs.push((likeness, was, now));
            }
        }
    }
    pairs.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut chosen: Vec<(&Known, &Known)> = Vec::new();
    for (_, was, now) in pairs {
        if chosen.iter().all(|(old, new)| old.id != was.id && new.line != now.line) {
            chosen.push((was, now));
        }
    }
    chosen
}

/// The levels whose ids `others` lack, each with the last id above it that both have.
fn unmatched<'a>(levels: &'a [Known], others: &[Known]) -> Vec<(&'a Known, Option<&'a str>)> {
    let (mut found, mut shared) = (Vec::new(), None);
    for level in levels {
        if others.iter().any(|other| other.id == level.id) {
            shared = Some(level.id.as_str());
        } else {
            found.push((level, shared));
        }
    }
    found
}

fn likeness(one: &str, other: &str) -> f64 {
    let same = one.bytes().zip(other.bytes()).filter(|(a, b)| a == b).count();
    same as f64 / one.len().max(other.len()).max(1) as f64
}
