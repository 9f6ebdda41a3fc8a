//! A good flood from one blob, found quickly and with no proof.

use std::ops::Range;

use super::graph::{Front, Graph};
use crate::basics::{Budget, Exhausted};

/// The last choice of a line of play.
#[derive(Clone, Copy)]
enum Choice {
    Start {
        blob: usize,
    },
    /// `after` is the place in the trail of the choice before.
    Fill {
        color: u8,
        after: usize,
    },
}

struct Flood<const N: usize> {
    front: Front<N>,
    choice: Choice,
}

/// Keeps the `width` most promising floods after each move, and gives the fills of the first to end.
pub fn beam<const N: usize>(
    graph: &Graph<N>,
    starts: Range<usize>,
    width: usize,
    budget: &mut Budget,
) -> Result<Vec<(usize, u8)>, Exhausted> {
    let mut trail = Vec::new();
    let start = |blob| Flood { front: graph.front_at(blob), choice: Choice::Start { blob } };
    let mut floods: Vec<Flood<N>> = starts.map(start).collect();
    loop {
        budget.spend(floods.len() as u64 * graph.unit())?;
        floods.sort_by_cached_key(|flood| (graph.distance(flood.front), flood.front.rest));
        floods.dedup_by_key(|flood| flood.front.rest);
        floods.truncate(width);

        let mut next = Vec::new();
        for Flood { front, choice } in floods {
            if front.rest.is_empty() {
                return Ok(fills(&trail, choice));
            }
            let after = trail.len();
            trail.push(choice);
            let colors = match graph.removable(front) {
                Some(only) => &graph.colors[only..=only],
                None => &graph.colors[..],
            };
            for &(color, blobs) in colors {
                let taken = blobs & front.touched;
                if !taken.is_empty() {
                    let choice = Choice::Fill { color, after };
                    next.push(Flood { front: graph.advance(front, taken), choice });
                }
            }
        }
        floods = next;
    }
}

fn fills(trail: &[Choice], mut choice: Choice) -> Vec<(usize, u8)> {
    let mut colors = Vec::new();
    loop {
        match choice {
            Choice::Start { blob } => {
                return colors.iter().rev().map(|&color| (blob, color)).collect();
            }
            Choice::Fill { color, after } => {
                colors.push(color);
                choice = trail[after];
            }
        }
    }
}
