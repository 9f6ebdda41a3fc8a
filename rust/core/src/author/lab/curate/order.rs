//! The order of the levels that were picked.

use std::collections::BTreeSet;

use super::candidate::Candidate;

/// Every so many levels comes an easier one.
const REST_EVERY: usize = 5;

/// From easy to hard, but a level waits while it would bring in more mechanics at once than another. Each
/// comes with whether it brings one in.
pub(super) fn in_teaching_order(mut waiting: Vec<&Candidate>) -> Vec<(&Candidate, bool)> {
    waiting.sort_by(|a, b| a.entry.difficulty.total_cmp(&b.entry.difficulty));
    let (mut ordered, mut known) = (Vec::new(), BTreeSet::new());
    while !waiting.is_empty() {
        // The first level has to bring in something, so it need only be among the easiest.
        let choices = if ordered.is_empty() { waiting.len().div_ceil(4) } else { waiting.len() };
        let news = |&at: &usize| waiting[at].news(&known).max(1);
        let next = waiting.remove((0..choices).min_by_key(news).unwrap_or(0));
        ordered.push((next, next.news(&known) > 0));
        known.extend(next.mechanics.iter().cloned());
    }
    ordered
}

/// Holds back one level of each run until after its hardest. The last run ends on its hardest.
pub(super) fn with_rests(mut ordered: Vec<(&Candidate, bool)>) -> Vec<&Candidate> {
    let before_finale = ordered.len() - 1;
    for run in ordered[..before_finale].chunks_exact_mut(REST_EVERY) {
        if let Some(rest) = (1..REST_EVERY - 1).find(|&at| !run[at].1) {
            run[rest..].rotate_left(1);
        }
    }
    ordered.into_iter().map(|(candidate, _)| candidate).collect()
}
