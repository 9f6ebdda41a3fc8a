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

use super::graph::Graph;
use crate::basics::bits::Bits;
use crate::basics::grid::breadth_first;
use crate::basics::{Budget, Exhausted};
use crate::kinds::flood::blobs::Blobs;

/// Up to this many words of sets are compared directly, with no index.
const FEW_SETS: usize = 400;

#[derive(Clone, Copy)]
enum Origin {
    Blob(u32),
    Grown(u32),
    Joined(u32, u32),
}

/// A connected set of blobs that some strokes take.
#[derive(Clone, Copy)]
struct Patch<const N: usize> {
    taken: Bits<N>,
    /// The position in the graph's colors of its last stroke.
    color: u8,
    origin: Origin,
}

/// The fills of a solution of at most `limit` moves, as blobs and colors, if there is one. It is a shortest one.
pub fn shortest<const N: usize>(
    graph: &Graph<N>,
    blobs: &Blobs,
    limit: u32,
    budget: &mut Budget,
) -> Result<Option<Vec<(usize, u8)>>, Exhausted> {
    let mut search =
        Search { graph, most_strokes: limit as usize + 1, patches: Vec::new(), budget };
    let Some(whole) = search.run()? else { return Ok(None) };
    let mut strokes = Vec::new();
    search.list_strokes(whole, &mut strokes);
    Ok(Some(fills(blobs, &strokes)))
}

struct Search<'a, const N: usize> {
    graph: &'a Graph<N>,
    most_strokes: usize,
    patches: Vec<Patch<N>>,
    budget: &'a mut Budget,
}

impl<const N: usize> Search<'_, N> {
    fn run(&mut self) -> Result<Option<u32>, Exhausted> {
        let graph = self.graph;
        // By strokes and then by the color of the last: each patch with its set, for joining.
        let mut ending_in: Vec<Vec<Vec<(Bits<N>, u32)>>> = vec![Vec::new()];
        // The patches of the last round, whatever their color, each with the blobs beside it.
        let mut growing: Vec<(u32, Bits<N>)> = Vec::new();
        let mut found =
            Found { seen: FxHashSet::default(), patches: Vec::new(), color: 0, strokes: 0 };
        for strokes in 1..=self.most_strokes {
            let mut round = Vec::new();
            for (color, &(_, blobs)) in graph.colors.iter().enumerate() {
                found.seen.clear();
                (found.color, found.strokes) = (color as u8, strokes);
                if strokes == 1 {
                    blobs.iter().for_each(|blob| {
                        self.offer(&mut found, Bits::only(blob), Origin::Blob(blob as u32))
                    });
                }
                for &(id, beside) in growing.iter().filter(|(_, beside)| beside.intersects(&blobs))
                {
                    self.offer(
                        &mut found,
                        self.patches[id as usize].taken | beside & blobs,
                        Origin::Grown(id),
                    );
                }
                self.budget.spend(1 + (growing.len() * N) as u64 / 32)?;
                for small in 2..=strokes.div_ceil(2) {
                    self.join(
                        &mut found,
                        &ending_in[small][color],
                        &ending_in[strokes + 1 - small][color],
                    )?;
                }
                let first = self.patches.len() as u32;
                let kept = largest(&found.patches, |patch| patch.taken, self.budget)?;
                found.patches.clear();
                round.push(kept.iter().map(|patch| patch.taken).zip(first..).collect::<Vec<_>>());
                self.patches.extend(kept);
                if self
                    .patches
                    .get(first as usize)
                    .is_some_and(|patch| (graph.all - patch.taken).is_empty())
                {
                    return Ok(Some(first));
                }
            }
            let can_finish = |(taken, _): &(Bits<N>, u32)| {
                strokes + self.colors_outside(*taken) <= self.most_strokes
            };
            let finishing: Vec<_> = round.iter().flatten().copied().filter(can_finish).collect();
            let kept = largest(&finishing, |(taken, _)| *taken, self.budget)?;
            growing =
                kept.into_iter().map(|(taken, id)| (id, graph.beside(taken) - taken)).collect();
            ending_in.push(round);
        }
        Ok(None)
    }

    fn join(
        &mut self,
        found: &mut Found<N>,
        small: &[(Bits<N>, u32)],
        large: &[(Bits<N>, u32)],
    ) -> Result<(), Exhausted> {
        let of_color = self.graph.colors[usize::from(found.color)].1;
        for &(a, a_id) in small {
            self.budget.spend(1 + (large.len() * N) as u64 / 64)?;
            self.budget.hold(self.patches.len() + 2 * found.patches.len(), 24 * N as u64 + 40)?;
            let a_of_color = a & of_color;
            for &(b, b_id) in large.iter().filter(|(b, _)| b.intersects(&a_of_color)) {
                self.offer(found, a | b, Origin::Joined(a_id, b_id));
            }
        }
        Ok(())
    }

    #[inline]
    fn colors_outside(&self, taken: Bits<N>) -> usize {
        self.graph.colors.iter().filter(|(_, blobs)| !(*blobs - taken).is_empty()).count()
    }

    /// Keeps a patch if the strokes that are left could finish it: one for each color outside it.
    ///
    /// Its own last color may need none, if a join shares that stroke. With no stroke to spare, the
    /// other side of that join starts with a single blob, which must then be the last of its color.
    #[inline]
    fn offer(&self, found: &mut Found<N>, taken: Bits<N>, origin: Origin) {
        let (mut needed, mut could_share) = (found.strokes, false);
        let own = self.graph.colors[usize::from(found.color)].1;
        for &(_, blobs) in &self.graph.colors {
            needed += usize::from(!(blobs - taken).is_empty());
            could_share |= (blobs - taken - own).is_single();
        }
        let spare = usize::from(could_share & !(own - taken).is_empty());
        if needed <= self.most_strokes + spare && found.seen.insert(taken) {
            found.patches.push(Patch { taken, color: found.color, origin });
        }
    }

    /// Adds a patch's strokes, each as a blob in it and a color, and gives a blob in the patch.
    fn list_strokes(&self, id: u32, strokes: &mut Vec<(usize, u8)>) -> usize {
        let patch = &self.patches[id as usize];
        let blob = match patch.origin {
            Origin::Blob(blob) => blob as usize,
            Origin::Grown(before) => self.list_strokes(before, strokes),
            Origin::Joined(a, b) => [a, b].map(|part| {
                let blob = self.list_strokes(part, strokes);
                strokes.pop();
                blob
            })[0],
        };
        strokes.push((blob, self.graph.colors[usize::from(patch.color)].0));
        blob
    }
}

/// The new patches of one round and color.
struct Found<const N: usize> {
    seen: FxHashSet<Bits<N>>,
    patches: Vec<Patch<N>>,
    color: u8,
    strokes: usize,
}

/// The items whose sets lie within no other's, the largest first.
fn largest<T: Copy, const N: usize>(
    items: &[T],
    set_of: impl Fn(&T) -> Bits<N>,
    budget: &mut Budget,
) -> Result<Vec<T>, Exhausted> {
    let items = by_size(items, |item| set_of(item).count() as usize);
    let mut kept = Vec::with_capacity(items.len());
    if items.len() * N <= FEW_SETS {
        budget.spend(items.len() as u64 / 4)?;
        let mut sets = Vec::with_capacity(items.len());
        for item in items {
            let set = set_of(&item);
            let holds = |eight: &[Bits<N>]| {
                eight.iter().fold(false, |any, &other| any | (set - other).is_empty())
            };
            if !sets.chunks(8).any(holds) {
                sets.push(set);
                kept.push(item);
            }
        }
        return Ok(kept);
    }
    // For each run of 64 kept sets, and each blob: which of those sets hold it.
    let mut holders: Vec<u64> = Vec::new();
    let mut members = Vec::new();
    for item in items {
        members.clear();
        members.extend(set_of(&item).iter());
        // The ends of a set are the parts that others are least likely to have.
        let last = members.len() - 1;
        let sample =
            [0, last, last / 4, last - last / 4, last / 2, last.min(1)].map(|place| members[place]);
        let is_within = |run: &[u64]| {
            let maybe = sample.iter().fold(u64::MAX, |sets, &blob| sets & run[blob]);
            maybe != 0 && members.iter().fold(maybe, |sets, &blob| sets & run[blob]) != 0
        };
        let mut runs = holders.chunks_exact(64 * N);
        let (looked_at, is_kept) =
            runs.position(is_within).map_or((kept.len() / 64, true), |run| (run, false));
        budget.spend(1 + looked_at as u64 / 64)?;
        if is_kept {
            let (run, bit) = (kept.len() / 64, kept.len() % 64);
            holders.resize((run + 1) * 64 * N, 0);
            members.iter().for_each(|blob| holders[run * 64 * N + blob] |= 1 << bit);
            kept.push(item);
        }
    }
    Ok(kept)
}

/// A counting sort, the largest first, that keeps the order of equals.
fn by_size<T: Copy>(items: &[T], size_of: impl Fn(&T) -> usize) -> Vec<T> {
    let sizes: Vec<usize> = items.iter().map(size_of).collect();
    let mut places = vec![0; sizes.iter().max().map_or(0, |most| most + 1)];
    sizes.iter().for_each(|&size| places[size] += 1);
    places.iter_mut().rfold(0, |before, place| before + std::mem::replace(place, before));
    let mut sorted = items.to_vec();
    for (&item, size) in items.iter().zip(sizes) {
        sorted[places[size]] = item;
        places[size] += 1;
    }
    sorted
}

/// Plays strokes on the blobs. Each but the last is a fill with the color of the next stroke that reaches it.
fn fills(blobs: &Blobs, strokes: &[(usize, u8)]) -> Vec<(usize, u8)> {
    let mut last_stroke: Vec<Option<usize>> = vec![None; blobs.list.len()];
    let mut fills: Vec<(usize, u8)> = Vec::new();
    for &(start, color) in strokes {
        let mut is_reached = vec![false; blobs.list.len()];
        is_reached[start] = true;
        let is_open =
            |&blob: &usize| last_stroke[blob].is_some() || blobs.list[blob].color == color;
        let reached = breadth_first(vec![start], |blob, reached| {
            let beside = blobs.neighbors(blob).filter(is_open);
            reached
                .extend(beside.filter(|&other| !std::mem::replace(&mut is_reached[other], true)));
        });
        if reached.iter().any(|&blob| last_stroke[blob].is_none()) {
            for blob in reached {
                last_stroke[blob]
                    .replace(fills.len())
                    .into_iter()
                    .for_each(|earlier| fills[earlier].1 = color);
            }
            fills.push((start, color));
        }
    }
    fills.pop();
    fills
}
