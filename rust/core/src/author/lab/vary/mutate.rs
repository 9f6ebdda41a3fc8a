//! Small changes to a layout, of the sorts that a designer makes.

use super::frame::Frame;
use super::loose::Loose;
use super::stage::around;
use crate::author::lab::cast::count_like;
use crate::basics::{Cell, Rng};
use crate::model::lab::{Layout, Part, Thing};

/// A change that does not fit where it is tried is drawn again, so many times.
const DRAWS: usize = 20;

pub(super) struct Mutator<'a> {
    frame: &'a Frame,
    loose: Loose<'a>,
}

/// One try at a change, which gives nothing if it does not fit.
type Change = fn(&Mutator<'_>, &mut Layout, &[Cell], &mut Rng) -> Option<()>;

/// Each change, with how often it is drawn.
const CHANGES: [(u32, Change); 7] = [
    (40, |it, layout, trail, rng| it.repaint(layout, trail, rng)),
    (30, |it, layout, _, rng| it.shift(layout, rng)),
    (8, |it, layout, trail, rng| it.swap(layout, trail, rng)),
    (6, |it, layout, trail, rng| it.add(layout, trail, rng)),
    (2, |it, layout, _, rng| it.remove(layout, rng)),
    (8, |it, layout, _, rng| it.retune(layout, rng)),
    (6, |it, layout, _, rng| it.restore(layout, rng)),
];

impl<'a> Mutator<'a> {
    pub fn new(frame: &'a Frame) -> Self {
        Self { frame, loose: Loose::of(&frame.cast) }
    }

    /// Makes one change. `trail` is where the solution acts, and only a change there can make it longer.
    pub fn change(&self, layout: &mut Layout, trail: &[Cell], rng: &mut Rng) {
        let total = CHANGES.iter().map(|(weight, _)| weight).sum();
        for _ in 0..DRAWS {
            let mut draw = rng.below(total);
            let is_drawn = |(weight, _): &&(u32, Change)| {
                let is_drawn = draw < *weight;
                draw = draw.wrapping_sub(*weight);
                is_drawn
            };
            let (_, change) = CHANGES.iter().find(is_drawn).expect("the weights add up");
            if change(self, layout, trail, rng).is_some() {
                return;
            }
        }
    }

    fn is_open(&self, layout: &Layout, cell: Cell) -> bool {
        layout.get(cell).is_some() && self.frame.is_free(cell)
    }

    /// A cell that may change, most often on the trail or beside it.
    fn cell(&self, layout: &Layout, trail: &[Cell], rng: &mut Rng) -> Option<Cell> {
        let cell = match (rng.below(10), rng.pick(trail)) {
            (0..5, Some(cell)) => cell,
            (5..7, Some(cell)) => near(cell, 1, rng),
            _ => rng.pick(&self.frame.free)?,
        };
        self.is_open(layout, cell).then_some(cell)
    }

    /// A loose thing that may change, and its cell.
    fn piece(
        &self,
        layout: &Layout,
        is_wanted: impl Fn(Part) -> bool,
        rng: &mut Rng,
    ) -> Option<(Cell, Thing)> {
        let mut found = self.frame.cast.find(layout, is_wanted);
        found.retain(|&(cell, thing)| {
            self.loose.holds(thing) && self.frame.is_free(cell) && self.frame.may_change(thing)
        });
        rng.pick(&found).map(|(cell, thing)| (cell, thing.clone()))
    }

    /// Gives a cell a neighbor's ground, so that walls and pools grow and shrink and are not scattered.
    fn repaint(&self, layout: &mut Layout, trail: &[Cell], rng: &mut Rng) -> Option<()> {
        let cell =
            self.cell(layout, trail, rng).filter(|&cell| self.loose.is_bare(&layout[cell]))?;
        let grounds =
            around(cell).filter_map(|other| layout.get(other)).map(|it| self.loose.ground(it));
        let is_common = |ground: &Vec<Thing>| {
            ground.is_empty()
                || layout.values().iter().filter(|other| *other == ground).nth(2).is_some()
        };
        let mut others: Vec<_> = grounds.filter(|ground| *ground != layout[cell]).collect();
        let Frame { cast, stage, .. } = self.frame;
        others.retain(|ground| is_common(ground) && !stage.is_trim(cast, ground));
        layout[cell] = match others.len() {
            0 => stage.wall.clone().filter(|wall| *wall != layout[cell] && rng.chance(400))?,
            count => others.swap_remove(rng.index(count)),
        };
        Some(())
    }

    /// A piece that is not part of a larger body.
    fn lone_piece(
        &self,
        layout: &Layout,
        is_wanted: impl Fn(Part) -> bool,
        rng: &mut Rng,
    ) -> Option<(Cell, Thing)> {
        self.piece(layout, is_wanted, rng).filter(|&(cell, _)| self.loose.is_whole(layout, cell))
    }

    /// Moves a piece with all of its body, as a rule not far.
    fn shift(&self, layout: &mut Layout, rng: &mut Rng) -> Option<()> {
        let (from, thing) = self.piece(layout, |_| true, rng)?;
        let to = if rng.chance(550) { near(from, 2, rng) } else { rng.pick(&self.frame.free)? };
        let (cast, mut moved) = (&self.frame.cast, layout.clone());
        let part = cast.part(&thing);
        let body = self.loose.body(layout, from, part);
        let mut lifted = Vec::new();
        for &cell in &body {
            let goes =
                |other: &mut Thing| *other == thing || body.len() > 1 && cast.part(other) == part;
            let landing = Cell::new(cell.x + to.x - from.x, cell.y + to.y - from.y);
            lifted.extend(moved[cell].extract_if(.., goes).map(|thing| (landing, thing)));
        }
        lifted.into_iter().try_for_each(|(cell, thing)| self.put(&mut moved, cell, thing, rng))?;
        (to != from).then(|| *layout = moved)
    }

    /// Puts a thing on bare floor, or now and then on a thing with another part, as a box on a goal.
    fn put(&self, layout: &mut Layout, cell: Cell, thing: Thing, rng: &mut Rng) -> Option<()> {
        let cast = &self.frame.cast;
        let things = layout.get(cell).filter(|it| self.frame.is_free(cell) && !cast.is_wall(it))?;
        let is_marker = |thing: &Thing| cast.part(thing) == Part::Marker;
        let mut loose = things.iter().filter(|other| self.loose.holds(other));
        // A level's only goal must stay in sight.
        let is_one_of_several =
            |thing: &Thing| !is_marker(thing) || count_like(&cast.layout, thing) > 1;
        let can_share = is_one_of_several(&thing)
            && loose.all(|other| is_marker(other) != is_marker(&thing) && is_one_of_several(other));
        if !(self.loose.is_bare(things) || can_share && rng.chance(200)) {
            return None;
        }
        layout[cell].push(thing);
        layout[cell].sort_unstable();
        Some(())
    }

    fn swap(&self, layout: &mut Layout, trail: &[Cell], rng: &mut Rng) -> Option<()> {
        let one = self.cell(layout, trail, rng)?;
        let is_tile = self.frame.cast.holds(&layout[one], |part| part == Part::Tile);
        let other = match self.piece(layout, |_| true, rng) {
            Some((cell, _)) if !self.loose.is_bare(&layout[one]) => cell,
            _ => near(one, if is_tile { 2 } else { 1 }, rng),
        };
        let is_whole = |cell| self.is_open(layout, cell) && self.loose.is_whole(layout, cell);
        (is_whole(one) && is_whole(other) && layout[one] != layout[other]).then(|| {
            let things = layout[one].clone();
            layout[one] = std::mem::replace(&mut layout[other], things);
        })
    }

    /// Adds one more of a piece. A box often needs a goal, and a key a lock, so it may add one of another
    /// sort too, if the example has as many of each.
    fn add(&self, layout: &mut Layout, trail: &[Cell], rng: &mut Rng) -> Option<()> {
        let cast = &self.frame.cast;
        let (_, first) = self.lone_piece(layout, Part::is_piece, rng)?;
        let usual = count_like(&cast.layout, &first);
        let is_the_goal = usual == 1 && cast.part(&first) == Part::Marker;
        if is_the_goal || count_like(layout, &first) > usual * 3 / 2 {
            return None;
        }
        let second =
            self.lone_piece(layout, |part| part.is_piece() && part != cast.part(&first), rng);
        let second = second
            .filter(|(_, it)| count_like(&cast.layout, it) == usual && first.values.is_empty());
        self.put(layout, self.cell(layout, trail, rng)?, first, rng)?;
        if let Some((_, second)) = second.filter(|_| rng.chance(800)) {
            (0..DRAWS)
                .find_map(|_| self.put(layout, rng.pick(&self.frame.free)?, second.clone(), rng));
        }
        Some(())
    }

    /// Takes away a piece or two, but never the last of its sort.
    fn remove(&self, layout: &mut Layout, rng: &mut Rng) -> Option<()> {
        let mut remove = |layout: &mut Layout| {
            let (cell, thing) = self.lone_piece(layout, Part::is_piece, rng)?;
            (count_like(layout, &thing) > 1).then_some(())?;
            layout[cell].retain(|other| *other != thing);
            Some(rng.chance(500))
        };
        if remove(layout)? {
            remove(layout);
        }
        Some(())
    }

    /// Gives one field of a tile the value that it has in another.
    fn retune(&self, layout: &mut Layout, rng: &mut Rng) -> Option<()> {
        let tiles = self.frame.cast.find(layout, |part| part == Part::Tile);
        let ((cell, thing), (_, model)) = (rng.pick(&tiles)?, rng.pick(&tiles)?);
        let (field, mut tuned) = (rng.index(thing.values.len()), thing.clone());
        *tuned.values.get_mut(field)? = *model.values.get(field)?;
        let is_change = model.piece == thing.piece && tuned != *thing && self.frame.is_free(cell);
        let index = layout[cell].iter().position(|other| other == thing).filter(|_| is_change)?;
        layout[cell][index] = tuned;
        Some(())
    }

    /// Takes back a change to the ground.
    fn restore(&self, layout: &mut Layout, rng: &mut Rng) -> Option<()> {
        let cell = rng.pick(&self.repainted(layout))?;
        layout[cell].clone_from(&self.frame.cast.layout[cell]);
        Some(())
    }

    /// The bare cells whose ground is not the example's.
    pub fn repainted(&self, layout: &Layout) -> Vec<Cell> {
        let is_repainted = |&cell: &Cell| {
            let (old, new) = (&self.frame.cast.layout[cell], layout.get(cell));
            new.is_some_and(|new| new != old && self.loose.is_bare(old) && self.loose.is_bare(new))
        };
        self.frame.free.iter().copied().filter(is_repainted).collect()
    }
}

/// A cell at most `reach` away along each axis.
fn near(cell: Cell, reach: u32, rng: &mut Rng) -> Cell {
    let mut step = || rng.below(2 * reach + 1) as i32 - reach as i32;
    Cell::new(cell.x + step(), cell.y + step())
}
