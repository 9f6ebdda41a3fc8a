//! Errors and warnings about a rulebook's text.

use super::limits;
use crate::basics::text::Token;
use crate::basics::{Flaw, Problem};

/// An error that ends the reading of its line: where it is, and what.
pub(super) struct Fault<'a>(pub Token<'a>, pub String);

/// Collects problems, so that all of a text's come at once.
#[derive(Default)]
pub(super) struct Problems {
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

impl Problems {
    pub fn error(&mut self, at: Token<'_>, message: impl Into<String>) {
        let problem = Problem::error(at.place, message);
        record(&mut self.errors, problem);
    }

    pub fn warn(&mut self, at: Token<'_>, message: impl Into<String>) {
        let problem = Problem::warning(at.place, message);
        record(&mut self.warnings, problem);
    }

    /// An error for a word that is not `what` it should be. It offers the nearest of `known`, or else
    /// the `advice`.
    pub fn unknown<'k>(
        &mut self,
        word: Token<'_>,
        what: &str,
        known: impl IntoIterator<Item = &'k str>,
        advice: &str,
    ) {
        if self.errors.len() < limits::PROBLEMS {
            let mend = match nearest(word.text, known) {
                Some(name) => format!("did you mean \"{name}\"?"),
                None => advice.to_owned(),
            };
            self.error(word, format!("{} is not {what}; {mend}", word.quoted()));
        }
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    /// The same problems, for a text that has `lines` more above it.
    pub fn moved_down(mut self, lines: usize) -> Self {
        for problem in self.errors.iter_mut().chain(&mut self.warnings) {
            problem.place.line += lines;
        }
        self
    }

    /// Errors and warnings together, in the order of the text.
    pub fn into_list(self) -> Vec<Problem> {
        let mut all = [self.errors, self.warnings].concat();
        all.sort_by_key(|problem| (problem.place.line, problem.place.column));
        all
    }

    /// Every error as one flaw.
    pub fn into_flaw(self) -> Flaw {
        Problem::as_flaw(self.into_list().iter().filter(|problem| problem.is_error))
    }
}

fn record(list: &mut Vec<Problem>, problem: Problem) {
    if list.len() < limits::PROBLEMS && !list.contains(&problem) {
        list.push(problem);
    }
}

/// Refuses by its name a feature that only a fork has.
pub(super) fn of_a_fork(word: Token<'_>) -> String {
    format!("{} belongs to a fork of PuzzleScript, and rulebooks do not have it", word.quoted())
}

/// The name that `word` is most likely a slip for.
pub(super) fn nearest<'k>(word: &str, known: impl IntoIterator<Item = &'k str>) -> Option<&'k str> {
    const LONGEST_SLIP: usize = 64;
    let word = word.to_lowercase();
    let length = word.chars().count();
    if !(2..=LONGEST_SLIP).contains(&length) {
        return None;
    }
    let allowed = length.div_ceil(3);
    let plausible = known.into_iter().filter(|name| (2..=LONGEST_SLIP).contains(&name.len()));
    let scored = plausible.map(|name| (strsim::osa_distance(&word, &name.to_lowercase()), name));
    scored.min().filter(|&(distance, _)| distance <= allowed).map(|(_, name)| name)
}
