//! The shortest solution when any blob may be filled.
//!
//! Put off choosing each fill's color until the blob is next touched. A move is then a *stroke*: it
//! takes a connected set of blobs that are either of one color or taken before. The last stroke takes
//! everything and needs no fill, so a solution of n moves is n + 1 strokes, and the reverse.
//!
//! Having taken more never hurts, so of the connected sets that n strokes can take, only the largest by
//! inclusion matter. They are built up by n: a set grows by a stroke of one color, or two sets that
//! overlap and end in strokes of one color share that stroke.

use rustc_hash::FxHashSet;

use super::cost;
use super::graph::Graph;
use super::largest::largest;
use crate::basics::bits::Bits;
use crate::basics::grid::breadth_first;
use crate::basics::{Budget, Exhausted};
use crate::kinds::flood::blobs::Blobs;

/// A patch's place among all that were kept.
type PatchId = u32;

#[derive(Clone, Copy)]
enum Origin {
    Blob(u32),
    Grown(PatchId),
    Joined(PatchId, PatchId),
}

/// A connected set of blobs that some strokes take.
#[derive(Clone, Copy)]
struct Patch<const N: usize> {
    taken: Bits<N>,
    /// The position in the graph's colors of its last stroke.
    color: u8,
    origin: Origin,
}

/// A patch that was kept, with its set at hand.
#[derive(Clone, Copy)]
struct Kept<const N: usize> {
    id: PatchId,
    taken: Bits<N>,
}

/// A patch that the next stroke may grow, and the blobs beside it.
struct Growing<const N: usize> {
    id: PatchId,
    beside: Bits<N>,
}

/// The new patches of one number of strokes that end in one color.
#[derive(Default)]
struct Found<const N: usize> {
    seen: FxHashSet<Bits<N>>,
    patches: Vec<Patch<N>>,
    color: usize,
    strokes: usize,
}

struct Stroke {
    /// A blob that it takes.
    blob: usize,
    color: u8,
}

/// The fills of a solution of at most `limit` moves, as blobs and colors, if there is one. It is a shortest one.
pub fn shortest<const N: usize>(
    graph: &Graph<N>,
    blobs: &Blobs,
    limit: u32,
    budget: &mut Budget,
) -> Result<Option<Vec<(usize, u8)>>, Exhausted> {
    let mut search = Search {
        graph,
        most_strokes: limit as usize + 1,
        patches: Vec::new(),
        ending_in: vec![Vec::new()],
        growing: Vec::new(),
    };
    let Some(whole) = search.run(budget)? else { return Ok(None) };
    let mut strokes = Vec::new();
    search.list_strokes(whole, &mut strokes);
    Ok(Some(fills(blobs, &strokes)))
}

struct Search<'a, const N: usize> {
    graph: &'a Graph<N>,
    most_strokes: usize,
    patches: Vec<Patch<N>>,
    /// The patches by their strokes, and then by the color of the last.
    ending_in: Vec<Vec<Vec<Kept<N>>>>,
    /// The largest patches of the last round, whatever their color.
    growing: Vec<Growing<N>>,
}

impl<const N: usize> Search<'_, N> {
    /// Gives the patch that takes every blob. Each round adds a stroke.
    fn run(&mut self, budget: &mut Budget) -> Result<Option<PatchId>, Exhausted> {
        let mut found = Found::default();
        for strokes in 1..=self.most_strokes {
            let mut round = Vec::new();
            for color in 0..self.graph.colors.len() {
                found.seen.clear();
                found.patches.clear();
                (found.color, found.strokes) = (color, strokes);
                self.grow(&mut found, budget)?;
                self.join(&mut found, budget)?;
                let kept = self.keep_largest(&found, budget)?;
                if let Some(first) = kept.first()
                    && (self.graph.all - first.taken).is_empty()
                {
                    return Ok(Some(first.id));
                }
                round.push(kept);
            }
            self.growing = self.worth_growing(&round, strokes, budget)?;
            self.ending_in.push(round);
        }
        Ok(None)
    }

    /// Finds the patches whose last stroke takes one blob, or adds to one patch.
    fn grow(&self, found: &mut Found<N>, budget: &mut Budget) -> Result<(), Exhausted> {
        let of_color = self.graph.colors[found.color].1;
        if found.strokes == 1 {
            for blob in of_color.iter() {
                self.offer(found, Bits::only(blob), Origin::Blob(blob as u32));
            }
        }
        for &Growing { id, beside } in &self.growing {
            if beside.intersects(&of_color) {
                let taken = self.patches[id as usize].taken | (beside & of_color);
                self.offer(found, taken, Origin::Grown(id));
            }
        }
        budget.spend(cost::growing(self.growing.len(), N))
    }

    /// Finds the patches that are two others, which share their last stroke.
    fn join(&self, found: &mut Found<N>, budget: &mut Budget) -> Result<(), Exhausted> {
        let of_color = self.graph.colors[found.color].1;
        for fewer in 2..=found.strokes.div_ceil(2) {
            let larger = &self.ending_in[found.strokes + 1 - fewer][found.color];
            for small in &self.ending_in[fewer][found.color] {
                budget.spend(cost::joining(larger.len(), N))?;
                budget.hold(self.patches.len() + 2 * found.patches.len(), cost::patch_bytes(N))?;
                let shareable = small.taken & of_color;
                for large in larger.iter().filter(|large| large.taken.intersects(&shareable)) {
                    self.offer(
                        found,
                        small.taken | large.taken,
                        Origin::Joined(small.id, large.id),
                    );
                }
            }
        }
        Ok(())
    }

    /// Keeps a patch if the strokes that are left could finish it: one for each color outside it.
    ///
    /// Its own last color may need none, if a join shares that stroke. With no stroke to spare, the
    /// other side of that join starts with a single blob, which must then be the last of its color.
    #[inline]
    fn offer(&self, found: &mut Found<N>, taken: Bits<N>, origin: Origin) {
        let (mut needed, mut could_share) = (found.strokes, false);
        let own = self.graph.colors[found.color].1;
        for &(_, blobs) in &self.graph.colors {
            needed += usize::from(!(blobs - taken).is_empty());
            could_share |= (blobs - taken - own).is_single();
        }
        let spare = usize::from(could_share & !(own - taken).is_empty());
        if needed <= self.most_strokes + spare && found.seen.insert(taken) {
            found.patches.push(Patch { taken, color: found.color as u8, origin });
        }
    }

    fn keep_largest(
        &mut self,
        found: &Found<N>,
        budget: &mut Budget,
    ) -> Result<Vec<Kept<N>>, Exhausted> {
        let patches = largest(&found.patches, |patch| patch.taken, budget)?;
        let ids = self.patches.len() as PatchId..;
        let kept =
            patches.iter().zip(ids).map(|(patch, id)| Kept { id, taken: patch.taken }).collect();
        self.patches.extend(patches);
        Ok(kept)
    }

    /// The largest patches of a round that leave a stroke for each color outside them.
    fn worth_growing(
        &self,
        round: &[Vec<Kept<N>>],
        strokes: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Growing<N>>, Exhausted> {
        let can_finish = |patch: &Kept<N>| {
            let colors = self.graph.colors.iter();
            let outside = colors.filter(|(_, blobs)| !(*blobs - patch.taken).is_empty()).count();
            strokes + outside <= self.most_strokes
        };
        let finishing: Vec<_> = round.iter().flatten().copied().filter(can_finish).collect();
        let kept = largest(&finishing, |patch| patch.taken, budget)?;
        let growing = |Kept { id, taken }| Growing { id, beside: self.graph.beside(taken) - taken };
        Ok(kept.into_iter().map(growing).collect())
    }

    /// Adds a patch's strokes, and gives a blob in the patch.
    fn list_strokes(&self, id: PatchId, strokes: &mut Vec<Stroke>) -> usize {
        let patch = &self.patches[id as usize];
        let blob = match patch.origin {
            Origin::Blob(blob) => blob as usize,
            Origin::Grown(before) => self.list_strokes(before, strokes),
            Origin::Joined(first, second) => {
                // The last stroke of each part is the one that they share, which is added below.
                let blob = self.list_strokes(first, strokes);
                strokes.pop();
                self.list_strokes(second, strokes);
                strokes.pop();
                blob
            }
        };
        strokes.push(Stroke { blob, color: self.graph.colors[usize::from(patch.color)].0 });
        blob
    }
}

/// Plays strokes on the blobs. Each but the last is a fill with the color of the next stroke that reaches it.
fn fills(blobs: &Blobs, strokes: &[Stroke]) -> Vec<(usize, u8)> {
    // For each blob, the place among the fills of the last stroke that took it.
    let mut last_fill: Vec<Option<usize>> = vec![None; blobs.list.len()];
    let mut fills: Vec<(usize, u8)> = Vec::new();
    for stroke in strokes {
        let mut is_reached = vec![false; blobs.list.len()];
        is_reached[stroke.blob] = true;
        let reached = breadth_first(vec![stroke.blob], |blob, reached| {
            for other in blobs.neighbors(blob) {
                let is_open = last_fill[other].is_some() || blobs.list[other].color == stroke.color;
                if is_open && !is_reached[other] {
                    is_reached[other] = true;
                    reached.push(other);
                }
            }
        });
        if reached.iter().all(|&blob| last_fill[blob].is_some()) {
            continue;
        }
        for blob in reached {
            if let Some(earlier) = last_fill[blob].replace(fills.len()) {
                fills[earlier].1 = stroke.color;
            }
        }
        fills.push((stroke.blob, stroke.color));
    }
    fills.pop();
    fills
}
