//! A good flood from one blob, found quickly and with no proof.

use super::graph::{Front, Graph};
use crate::basics::{Budget, Exhausted};

/// The blob to keep filling, and its colors in turn.
pub struct Line {
    pub blob: usize,
    pub colors: Vec<u8>,
}

/// Keeps the `width` most promising floods after each move.
pub fn beam<const N: usize>(
    graph: &Graph<N>,
    starts: std::ops::Range<usize>,
    width: usize,
    budget: &mut Budget,
) -> Result<Line, Exhausted> {
    // Each entry of a trail is the entry before it and a color, or none and the starting blob.
    let mut trail: Vec<(Option<usize>, usize)> = Vec::new();
    let mut floods: Vec<(Front<N>, Option<usize>, usize)> =
        starts.map(|blob| (graph.front_at(blob), None, blob)).collect();
    loop {
        budget.spend(floods.len() as u64 * graph.unit())?;
        floods.sort_by_cached_key(|&(front, ..)| (graph.distance(front), front.rest));
        floods.dedup_by_key(|(front, ..)| front.rest);
        floods.truncate(width);

        let mut next = Vec::new();
        for (front, before, choice) in floods {
            trail.push((before, choice));
            if front.rest.is_empty() {
                let mut choices: Vec<usize> =
                    std::iter::successors(trail.last(), |(before, _)| Some(&trail[(*before)?]))
                        .map(|entry| entry.1)
                        .collect();
                let blob = choices.pop().unwrap_or(0);
                return Ok(Line {
                    blob,
                    colors: choices.iter().rev().map(|&color| color as u8).collect(),
                });
            }
            let tried =
                graph.removable(front).map_or(&graph.colors[..], |only| &graph.colors[only..=only]);
            for &(color, blobs) in
                tried.iter().filter(|(_, blobs)| blobs.intersects(&front.touched))
            {
                next.push((
                    graph.advance(front, blobs & front.touched),
                    Some(trail.len() - 1),
                    color.into(),
                ));
            }
        }
        floods = next;
    }
}
