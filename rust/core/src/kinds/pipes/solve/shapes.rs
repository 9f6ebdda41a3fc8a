//! What follows from the tiles' shapes alone, by table.

use crate::kinds::pipes::rules::Links;
use crate::kinds::pipes::tile::{Arms, Tile, opposite};

/// For a shape and a set of sides: the turns that put arms on all of them, and on none of them.
static FITS: [[(u8, u8); 16]; 16] = table(true);
/// For a shape and a set of turns: the sides that all of them reach, and that none of them does.
static REACH: [[(u8, u8); 16]; 16] = table(false);

const fn table(fits: bool) -> [[(u8, u8); 16]; 16] {
    let mut table = [[if fits { (0, 0) } else { (15, 15) }; 16]; 16];
    let mut index = 0;
    while index < 16 * 16 * 4 {
        let (shape, set, turns) = (index / 64, (index / 4 % 16) as u8, (index % 4) as u8);
        let (arms, entry) = (Arms(shape as u8).turned(turns).0, &mut table[shape][set as usize]);
        if fits {
            entry.0 |= ((arms & set == set) as u8) << turns;
            entry.1 |= ((arms & set == 0) as u8) << turns;
        } else if set >> turns & 1 != 0 {
            *entry = (entry.0 & arms, entry.1 & !arms);
        }
        index += 1;
    }
    table
}

/// The sides that a tile reaches however it stands among `turns`, and those that it never reaches.
pub fn reach(arms: Arms, turns: u8) -> (u8, u8) {
    REACH[usize::from(arms.0 & 15)][usize::from(turns & 15)]
}

/// The turns that put arms on all the `open` sides and on none of the `closed` ones.
#[inline]
pub fn fits(arms: Arms, open: u8, closed: u8) -> u8 {
    let fits = &FITS[usize::from(arms.0 & 15)];
    fits[usize::from(open & 15)].0 & fits[usize::from(closed & 15)].1
}

/// For a shape and what is known of its sides, all that follows for them. Sides are a byte here: the open
/// ones, and above them the closed ones. A contradiction makes every side both.
static FOLLOWS: [u8; 16 * 256] = {
    let mut table = [0; 16 * 256];
    let mut index = 0;
    while index < table.len() {
        let (shape, open, closed) = (index / 256, index % 16, index / 16 % 16);
        let (always, never) = REACH[shape][(FITS[shape][open].0 & FITS[shape][closed].1) as usize];
        table[index] = always | never << 4;
        index += 1;
    }
    table
};

/// Marks a tile that waits in the queue, above its shape and sides.
const WAITING: u16 = 1 << 12;

/// For newly known sides, what the neighbor on each learns.
static NEWS: [[u16; 4]; 256] = {
    let mut table = [[0; 4]; 256];
    let mut index = 0;
    while index < 4 * 256 {
        let (sides, side) = (index / 4, index % 4);
        let news = (sides as u16 >> side & 0x11) << opposite(side);
        table[sides][side] = if news == 0 { 0 } else { news | WAITING };
        index += 1;
    }
    table
};

/// Each tile's open and closed sides once edges and neighbors tell no more, starting from the tiles in
/// `queue`. This is most of a generator's work, and so it has no branch that depends on the board.
pub fn settle(
    links: &Links,
    tiles: &[Tile],
    queue: &mut Vec<u32>,
) -> impl Iterator<Item = (u8, u8)> + use<> {
    let start = |(tile, &closed): (&Tile, &u8)| u16::from_le_bytes([closed << 4, tile.arms.0 & 15]);
    let mut known: Vec<u16> = tiles.iter().zip(&links.blocked).map(start).collect();
    for &tile in queue.iter() {
        known[tile as usize] |= WAITING;
    }
    let (mut done, mut count) = (0, queue.len());
    // A tile is queued only by news of a side, and there are two of those for each tile.
    queue.resize(count + 2 * tiles.len() + 4, 0);
    while done < count {
        let tile = queue[done] as usize;
        done += 1;
        let old = known[tile] % WAITING;
        let sides = FOLLOWS[usize::from(old)];
        known[tile] = old | u16::from(sides);
        if sides == u8::MAX {
            break;
        }
        let onward = &mut queue[count..count + 4];
        let mut sent = 0;
        for (other, news) in
            links.around(tile).into_iter().zip(NEWS[usize::from(sides & !(old as u8))])
        {
            let known = &mut known[other as usize];
            onward[sent] = other;
            sent += usize::from(news & !*known & WAITING != 0);
            *known |= news;
        }
        count += sent;
    }
    queue.clear();
    known.into_iter().map(|known| (known as u8 & 15, known as u8 >> 4))
}
