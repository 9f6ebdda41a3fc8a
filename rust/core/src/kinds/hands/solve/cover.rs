//! Exact cover over bitmasks, and its rules of propagation.
//!
//! A candidate has a seat at each of its five cards, and a card keeps its live seats as bits. Only the
//! cards that lost a candidate are looked at again, so a step costs the same on a board of any size.
//!
//! The rules only ever remove candidates. So where propagation ends does not depend on any order, and a
//! mirrored board ends in the mirrored place.

use crate::basics::bit_grid::BitGrid;
use crate::basics::bits::{Bits, ones, sift};
use crate::basics::{Budget, Exhausted};
use crate::kinds::hands::candidates::{Candidate, Candidates};

/// The rules of propagation, from the simplest. Using one means using those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    /// A card with one candidate takes it.
    Singles,
    /// The next rule, for two cards that share an edge. It finds most of what that does, far sooner.
    Neighbors,
    /// If every candidate of one card covers another, the other loses those that miss the first.
    Pairs,
    /// A candidate that walls off a region whose size does not divide by five goes.
    Walls,
}

/// What is still open, on a board of up to `64 * N` cards with up to `64 * L` candidates each.
#[derive(Clone)]
pub struct Table<const N: usize, const L: usize> {
    pub free: Bits<N>,
    /// For each card, the seats of its live candidates.
    pub(super) live: Vec<Bits<L>>,
    /// For each card, the directions of the neighbors that are known to share all its candidates.
    tied: [[u8; 64]; N],
    /// The cards that have lost a candidate since the rules saw them.
    unseen: Bits<N>,
    /// The cards that have lost a candidate since the search emptied this.
    pub(super) changed: Bits<N>,
    /// The free cards when walls were last looked for.
    walled: Bits<N>,
}

/// The candidates cannot cover the free cards.
pub struct Stuck;

/// A candidate's cards, and its seat at each.
#[derive(Clone)]
struct Seated<const N: usize> {
    mask: Bits<N>,
    seats: [(u16, u16); 5],
}

impl<const N: usize> Seated<N> {
    /// Empties its seats, and gives its cards.
    #[inline(always)]
    fn leave<const L: usize>(&self, live: &mut [Bits<L>]) -> Bits<N> {
        for (card, seat) in self.seats {
            live[usize::from(card)].remove(usize::from(seat) % (64 * L));
        }
        self.mask
    }
}

/// A card's candidates.
#[derive(Clone)]
struct Seats<const L: usize> {
    /// For each direction, the card there, and the seats whose candidates cover it too.
    beside: [u16; 4],
    linked: [Bits<L>; 4],
    count: u16,
    ids: [[u32; 64]; L],
    links: [[u8; 64]; L],
}

/// Candidates are known by their positions in the list.
pub struct Cover<'a, const N: usize, const L: usize> {
    pub candidates: &'a [Candidate],
    seated: Vec<Seated<N>>,
    cards: Vec<Seats<L>>,
    grid: BitGrid<N>,
    /// Cards and candidates looked at since the budget was last charged.
    pub(super) effort: u64,
    /// It falls each time that a card is left with no candidate. The search branches where it is low.
    pub(super) calm: Vec<u32>,
}

impl<'a, const N: usize, const L: usize> Cover<'a, N, L> {
    /// None if there are too many cards, or too many candidates at one.
    pub fn new(candidates: &'a Candidates) -> Option<Self> {
        let (width, area) = (candidates.width, candidates.area());
        if area > 64 * N {
            return None;
        }
        let empty = Seats {
            beside: [0; 4],
            linked: [Bits::EMPTY; 4],
            count: 0,
            ids: [[0; 64]; L],
            links: [[0; 64]; L],
        };
        let mut cards = vec![empty; area];
        let mut seated =
            vec![Seated { mask: Bits::EMPTY, seats: [(0, 0); 5] }; candidates.list.len()];
        for (id, (candidate, entry)) in candidates.list.iter().zip(&mut seated).enumerate() {
            for place in 0..5 {
                let card = candidate.cards[place];
                let seats = &mut cards[usize::from(card)];
                let seat = seats.count;
                *seats.ids.as_flattened_mut().get_mut(usize::from(seat))? = id as u32;
                seats.links.as_flattened_mut()[usize::from(seat)] = candidate.links[place];
                seats.count += 1;
                entry.seats[place] = (card, seat);
                entry.mask.insert(usize::from(card) % (64 * N));
            }
        }
        for (card, seats) in cards.iter_mut().enumerate() {
            // No candidate crosses the border, so any card will do for what lies beyond it.
            let [above, left] = [card.saturating_sub(width), card.saturating_sub(1)];
            let [right, below] = [(card + 1).min(area - 1), (card + width).min(area - 1)];
            seats.beside = [above as u16, right as u16, below as u16, left as u16];
            let eights = seats.links.as_flattened().as_chunks::<8>().0.iter().enumerate();
            for (eight, &links) in eights.take(usize::from(seats.count).div_ceil(8)) {
                for (side, linked) in seats.linked.iter_mut().enumerate() {
                    // The product gathers the low bit of each byte in its top byte.
                    let bits = u64::from_le_bytes(links) >> side & 0x0101_0101_0101_0101;
                    linked.0[eight / 8] |=
                        bits.wrapping_mul(0x0102_0408_1020_4080) >> 56 << (eight % 8 * 8);
                }
            }
        }
        Some(Self {
            candidates: &candidates.list,
            effort: seated.len() as u64,
            seated,
            cards,
            grid: BitGrid::new(width, candidates.height),
            calm: vec![1 << 16; area],
        })
    }

    pub fn start(&self) -> Table<N, L> {
        Table {
            free: self.grid.all,
            live: self.cards.iter().map(|seats| Bits::below(seats.count.into())).collect(),
            tied: [[0; 64]; N],
            unseen: self.grid.all,
            changed: Bits::EMPTY,
            walled: Bits::EMPTY,
        }
    }

    #[inline]
    pub fn mask(&self, id: u32) -> Bits<N> {
        self.seated[id as usize].mask
    }

    /// The candidates in some seats of a card.
    #[inline]
    pub(super) fn ids(&self, card: usize, seats: Bits<L>) -> impl Iterator<Item = u32> {
        let ids = self.cards[card].ids.as_flattened();
        seats.iter().map(|seat| ids[seat])
    }

    /// Whether a candidate is live or taken.
    #[inline]
    pub(super) fn is_kept(&self, table: &Table<N, L>, id: u32) -> bool {
        let (card, seat) = self.seated[id as usize].seats[0];
        table.live[usize::from(card)].contains(seat.into())
    }

    /// The candidates that are neither dropped nor taken.
    pub fn alive(&self, table: &Table<N, L>) -> Vec<u32> {
        sift(self.seated.len(), |id| {
            self.is_kept(table, id as u32) & self.seated[id].mask.intersects(&table.free)
        })
    }

    /// How many live candidates each card has. A card that is taken has none.
    pub fn counts(&self, table: &Table<N, L>) -> Vec<u32> {
        let count =
            |(card, live): (usize, &Bits<L>)| live.count() * u32::from(table.free.contains(card));
        table.live.iter().enumerate().map(count).collect()
    }

    pub fn charge(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        budget.spend(1 + std::mem::take(&mut self.effort) * (L + N / 8) as u64 / 64)
    }

    /// Drops a live candidate.
    #[inline]
    pub fn drop(&self, table: &mut Table<N, L>, id: u32) {
        table.unseen |= self.seated[id as usize].leave(&mut table.live);
    }

    /// Takes a live candidate, and drops all that overlap it.
    #[inline]
    pub fn take(&mut self, table: &mut Table<N, L>, id: u32) {
        table.free -= self.mask(id);
        for (card, seat) in self.seated[id as usize].seats {
            let card = usize::from(card);
            self.drop_seats(table, card, table.live[card] - Bits::only(seat.into()));
        }
    }

    #[inline(always)]
    fn drop_seats(&mut self, table: &mut Table<N, L>, card: usize, seats: Bits<L>) {
        let (live, mut unseen, mut dropped) = (&mut table.live[..], table.unseen, 0);
        for id in self.ids(card, seats) {
            unseen |= self.seated[id as usize].leave(live);
            dropped += 1;
        }
        table.unseen = unseen;
        self.effort += dropped;
    }

    /// Applies the rules up to `most`, each only when the simpler ones are done, until none applies.
    pub fn propagate(&mut self, table: &mut Table<N, L>, most: Rule) -> Result<(), Stuck> {
        loop {
            self.look_at_cards(table, most)?;
            if most == Rule::Singles {
                table.unseen = table.free;
            }
            if table.free.is_empty()
                || !(most >= Rule::Pairs && self.pairs(table)
                    || most >= Rule::Walls && self.walls(table))
            {
                return Ok(());
            }
        }
    }

    /// The two rules that need only a card and its neighbors.
    fn look_at_cards(&mut self, table: &mut Table<N, L>, most: Rule) -> Result<(), Stuck> {
        loop {
            table.changed |= table.unseen;
            let round = std::mem::replace(&mut table.unseen, Bits::EMPTY) & table.free;
            if round.is_empty() {
                return Ok(());
            }
            for card in round.iter() {
                self.effort += 1;
                table.unseen -= Bits::only(card);
                let live = table.live[card];
                if live.is_single() {
                    if table.free.contains(card) {
                        let id = self.ids(card, live).next().ok_or(Stuck)?;
                        self.take(table, id);
                    }
                } else if live.is_empty() {
                    // This keeps it at 65,536 over one more than the times.
                    let calm = &mut self.calm[card];
                    *calm = (u64::from(*calm) * 65536 / (65536 + u64::from(*calm))).max(1) as u32;
                    table.unseen.insert(card);
                    return Err(Stuck);
                } else if most > Rule::Singles {
                    self.tie_neighbors(table, card);
                }
            }
        }
    }

    #[inline]
    fn tie_neighbors(&mut self, table: &mut Table<N, L>, card: usize) {
        let (live, Seats { linked, beside, .. }) = (table.live[card], &self.cards[card]);
        let tied = (0..4)
            .fold(0, |sides, side| sides | u8::from((live - linked[side]).is_empty()) << side);
        let (beside, known) = (*beside, &mut table.tied.as_flattened_mut()[card]);
        let fresh = tied & !*known;
        *known |= tied;
        for side in ones(fresh.into()) {
            let (other, back) = (usize::from(beside[side % 4]), (side + 2) % 4);
            table.tied.as_flattened_mut()[other] |= 1 << back;
            self.drop_seats(table, other, table.live[other] - self.cards[other].linked[back]);
        }
    }

    /// For each free card, the cards that all of these candidates of it cover.
    pub fn companions(&self, table: &Table<N, L>, alive: &[u32]) -> Vec<Bits<N>> {
        let mut companions = vec![table.free; self.cards.len()];
        for seated in alive.iter().map(|&id| &self.seated[id as usize]) {
            for &(card, _) in seated.seats.iter() {
                companions[usize::from(card)] &= seated.mask;
            }
        }
        companions
    }

    /// Applies the rule to the whole board at once, and says whether a candidate went.
    pub fn pairs(&mut self, table: &mut Table<N, L>) -> bool {
        let alive = self.alive(table);
        let companions = self.companions(table, &alive);
        let mut dependents = vec![Bits::<N>::EMPTY; companions.len()];
        for card in table.free.iter() {
            let others = companions[card] - Bits::only(card);
            for other in others.iter() {
                dependents[other].insert(card);
            }
        }
        self.effort += (self.seated.len() / 4 + alive.len()) as u64;
        self.drop_if(table, &alive, |seated| {
            let needed = |all, &(card, _): &(u16, u16)| all | dependents[usize::from(card)];
            !(seated.seats.iter().fold(Bits::EMPTY, needed) - seated.mask).is_empty()
        })
    }

    /// Applies the rule to the whole board at once, and says whether a candidate went.
    pub fn walls(&mut self, table: &mut Table<N, L>) -> bool {
        let free = table.free;
        if std::mem::replace(&mut table.walled, free) == free {
            return false;
        }
        let alive = self.alive(table);
        self.effort += 4 * alive.len() as u64;
        // A region that is wrong already is walled off by every candidate.
        let is_hopeless = odd_region(&self.grid, free, free).is_some();
        // There is a way round a piece that has free cards on all its sides and corners.
        let inland = self.grid.inland(free);
        self.drop_if(table, &alive, |seated| {
            is_hopeless
                || !(seated.mask - inland).is_empty()
                    && walled_off(&self.grid, free, seated.mask).is_some()
        })
    }

    #[inline]
    fn drop_if(
        &self,
        table: &mut Table<N, L>,
        alive: &[u32],
        is_doomed: impl Fn(&Seated<N>) -> bool,
    ) -> bool {
        let doomed = alive.iter().filter(|&&id| is_doomed(&self.seated[id as usize]));
        doomed.fold(false, |_, &id| {
            self.drop(table, id);
            true
        })
    }
}

/// A region that `piece` would cut from `free` and whose size does not divide by five. The regions of
/// `free` itself must all divide by five.
#[inline]
pub fn walled_off<const N: usize>(
    grid: &BitGrid<N>,
    free: Bits<N>,
    piece: Bits<N>,
) -> Option<Bits<N>> {
    odd_region(grid, free - piece, grid.grow(piece) & (free - piece))
}

/// Looks at the regions that hold `seeds`. Their sizes add up to a multiple of five, so the last needs no look.
#[inline]
fn odd_region<const N: usize>(
    grid: &BitGrid<N>,
    within: Bits<N>,
    mut seeds: Bits<N>,
) -> Option<Bits<N>> {
    loop {
        let region =
            grid.fill(Bits::only(seeds.first()?), within, |region| (seeds - region).is_empty());
        seeds -= region;
        if !seeds.is_empty() && !region.count().is_multiple_of(5) {
            return Some(region);
        }
    }
}
