//! The labels of a book's levels, which stand in comments above them.

use rustc_hash::FxHashMap;

use super::BookFormat;
use crate::basics::text::Token;
use crate::basics::{Place, Problem};
use crate::model::Kind;
use crate::model::labels::Labels;

/// The most warnings about ids that one book gets.
const MOST_WARNINGS: usize = 200;

impl<K: Kind> BookFormat<K> {
    /// The labels in the comments above `line`, which counts from 1.
    pub(super) fn labels_above(&self, lines: &[&str], line: usize) -> Labels {
        let (open, close) = self.comment;
        let mut comments = Vec::new();
        for above in lines.iter().take(line.saturating_sub(1)).rev().map(|line| line.trim()) {
            match above.strip_prefix(open).and_then(|rest| rest.strip_suffix(close)) {
                Some(comment) => comments.push(comment),
                None if above.is_empty() || (self.leads_in)(above) => {}
                None => break,
            }
        }
        let mut found = Labels::default();
        for comment in comments.into_iter().rev() {
            if let Some((name, value)) = Token::whole(comment).split_once(":") {
                found.take(name.trim(), value.trim());
            }
        }
        found
    }

    /// Warns of ids that would lose or mix up players' stars. `levels` has each one's labels and line.
    pub(super) fn doubtful_ids(&self, lines: &[&str], levels: &[(Labels, usize)]) -> Vec<Problem> {
        let (open, close) = self.comment;
        let warning = |line, message| Problem::warning(Place { line, column: 1 }, message);
        let mut warnings = Vec::new();
        for (_, line) in lines.iter().zip(1..).filter(|(text, _)| self.starts_id(text)) {
            let below = levels.get(levels.partition_point(|&(_, start)| start < line));
            let id = below.and_then(|(labels, _)| labels.id.as_deref());
            let runs_on =
                |id: &str| id.split_once(close).is_some_and(|(_, rest)| rest.contains(open));
            if id.is_none_or(runs_on) {
                let advice =
                    format!("put \"{open} id: NAME {close}\" above one, on a line of its own");
                warnings.push(warning(line, format!("no level gets this id; {advice}")));
            }
        }
        let mut owners = FxHashMap::default();
        for (labels, line) in levels {
            let Some(id) = labels.id.as_deref().filter(|id| !id.is_empty()) else { continue };
            let owner = *owners.entry(id).or_insert(line);
            if owner != line {
                let message =
                    format!("the level on line {owner} has this one's id too; change one");
                warnings.push(warning(*line, message));
            }
        }
        warnings.truncate(MOST_WARNINGS);
        warnings
    }

    fn starts_id(&self, line: &str) -> bool {
        let label =
            line.trim_start().strip_prefix(self.comment.0).and_then(|it| it.split_once(':'));
        label.is_some_and(|(name, _)| name.trim().eq_ignore_ascii_case("id"))
    }
}
