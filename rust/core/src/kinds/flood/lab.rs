//! What the level lab should know of a flood board.

use super::blobs::{Blobs, HOLE};
use super::rules::{Command, Draft, Event, Mode, Puzzle, State};
use super::{Flood, solve, spot};
use crate::basics::{Budget, Cell, Exhausted, Grid, Rng};
use crate::model::Solution;
use crate::model::lab::{Effect, LabGuide, Layout, Mechanic, Symmetry, Trick};

pub(super) struct Guide;

impl LabGuide<Flood> for Guide {
    /// Single cells would make specks, so only [`change`](Self::change) varies a board.
    fn redraw(&self, _: Draft, _: &Layout) -> Option<Draft> {
        None
    }

    fn turned(&self, draft: Draft, symmetry: Symmetry) -> Option<Draft> {
        let cells = Grid::from_rows(draft.cells, usize::MAX).ok()?;
        Some(Draft { cells: symmetry.grid(&cells).to_rows(), ..draft })
    }

    fn symmetries(&self, puzzle: &Puzzle) -> &'static [Symmetry] {
        if puzzle.mode == Mode::Corner { &[Symmetry::TRANSPOSE] } else { &Symmetry::ALL }
    }

    /// Colors are named in the order that they come.
    fn plain_form(&self, puzzle: &Puzzle) -> String {
        let mut names = vec![HOLE];
        let mut form = format!("{} {:?} {:?} ", puzzle.cells.width(), puzzle.mode, puzzle.limit);
        for &color in puzzle.cells.values() {
            names.extend((!names.contains(&color)).then_some(color));
            form.push(char::from(
                b'a' + names.iter().take_while(|&&name| name != color).count() as u8,
            ));
        }
        form
    }

    fn mechanics(&self, puzzle: &Puzzle) -> Vec<Mechanic> {
        Mechanic::passive(&[
            ("corner", puzzle.mode == Mode::Corner),
            ("hole", puzzle.cells.values().contains(&HOLE)),
            ("limit", puzzle.limit.is_some()),
        ])
    }

    fn effect(&self, _: &Puzzle, events: &[Event], effect: &mut Effect) {
        if let Some(&Event::Filled { at, .. }) = events.first() {
            effect.touches(at);
        }
    }

    fn can_be_lost(&self, puzzle: &Puzzle) -> bool {
        puzzle.limit.is_some()
    }

    /// Another shortest win, which plays other colors. The last move does not count, since either of the
    /// last two colors will often do.
    fn other_win(
        &self,
        puzzle: &Puzzle,
        first: &[Command],
        budget: &mut Budget,
    ) -> Solution<Command> {
        let mut search = OtherWin { puzzle, first, played: Vec::new(), budget };
        Solution::shortest(search.from(&puzzle.start(), first))
    }

    fn trick(
        &self,
        puzzle: &Puzzle,
        moves: u32,
        budget: &mut Budget,
    ) -> Result<Option<Trick<Command>>, Exhausted> {
        if let Some(commands) = greedy_win(puzzle, moves, budget)? {
            let text = "Greedy play wins it in as few moves: always make the largest blob.";
            return Ok(Some(Trick::new(text, Vec::new(), commands)));
        } else if puzzle.mode == Mode::Corner {
            return Ok(None);
        }
        let blobs = Blobs::of(&puzzle.cells);
        Ok(spot::first_win(&blobs, moves, budget)?.map(|(blob, colors)| {
            let commands = colors.into_iter().map(|color| puzzle.fill(&blobs, blob, color));
            let at = puzzle.cells.cell(blobs.list[blob].first_cell);
            Trick::new(
                "Filling one spot at each move wins it in as few moves.",
                vec![at],
                commands.collect(),
            )
        }))
    }

    /// Recolors a blob or paints a short stroke, and does so on all sides of a board that is symmetric.
    fn change(
        &self,
        puzzle: &Puzzle,
        _: &[Command],
        is_free: &dyn Fn(Cell) -> bool,
        rng: &mut Rng,
    ) -> Option<Draft> {
        let (cells, blobs) = (&puzzle.cells, Blobs::of(&puzzle.cells));
        let start = rng.index(cells.area());
        let blob = blobs.of_cell[start]?;
        let color =
            rng.pick(&Vec::from_iter(puzzle.colors().filter(|&color| color != cells[start])))?;
        let painted: Vec<Cell> = if rng.chance(400) {
            cells
                .iter()
                .zip(&blobs.of_cell)
                .filter(|(_, of)| **of == Some(blob))
                .map(|((at, _), _)| at)
                .collect()
        } else {
            let (corner, [width, height]) =
                (cells.cell(start), rng.pick(&[[1, 3], [3, 1], [2, 2], [1, 2], [2, 1]])?);
            (0..width * height)
                .map(|at| Cell::new(corner.x + at % width, corner.y + at / width))
                .collect()
        };
        let kept = Symmetry::ALL.into_iter().filter(|symmetry| symmetry.grid(cells) == *cells);
        let kept: Vec<Symmetry> = kept.collect();
        let mut changed = cells.clone();
        for at in painted.into_iter().filter(|&at| cells.get(at).is_some_and(|&old| old != HOLE)) {
            for at in kept
                .iter()
                .map(|symmetry| symmetry.cell(at, cells))
                .chain([at])
                .filter(|&at| is_free(at))
            {
                changed[at] = color;
            }
        }
        let keeps_colors = puzzle.colors().all(|color| changed.values().contains(&color));
        let is_tidy = specks(&changed) <= specks(cells);
        (keeps_colors && is_tidy).then(|| Puzzle::unchecked(changed, puzzle.mode, None).draft())
    }

    /// A blob may join a neighbor.
    fn stripped(&self, puzzle: &Puzzle, at: Cell) -> Vec<Draft> {
        let blobs = Blobs::of(&puzzle.cells);
        let is_here =
            |&(blob, _): &(usize, u8)| puzzle.cells.cell(blobs.list[blob].first_cell) == at;
        let joined = |(blob, color): (usize, u8)| {
            let mut cells = puzzle.cells.clone();
            for index in
                (0..cells.area()).filter(|&index| blobs.of_cell[index] == Some(blob as u16))
            {
                cells[index] = color;
            }
            Puzzle::unchecked(cells, puzzle.mode, puzzle.limit).draft()
        };
        blobs.joining_fills(false).filter(is_here).map(joined).collect()
    }

    /// The limit leaves as many moves to spare as the example's.
    fn finish(
        &self,
        (puzzle, moves): (&Puzzle, u32),
        (example, fewest): (&Puzzle, u32),
    ) -> Option<Draft> {
        Some(Draft { limit: Some(moves + example.limit?.saturating_sub(fewest)), ..puzzle.draft() })
    }
}

/// The blobs of a single cell. A board that is mostly those may have any number.
fn specks(cells: &Grid<u8>) -> usize {
    let blobs = Blobs::of(cells).list;
    let specks = blobs.iter().filter(|blob| blob.area == 1).count();
    if 3 * specks > blobs.len() { usize::MAX } else { specks }
}

fn greedy_win(
    puzzle: &Puzzle,
    moves: u32,
    budget: &mut Budget,
) -> Result<Option<Vec<Command>>, Exhausted> {
    let (mut state, mut commands) = (puzzle.start(), Vec::new());
    while !state.is_solved() && commands.len() < moves as usize {
        budget.spend(state.cells.area() as u64 / 8)?;
        let blobs = Blobs::of(&state.cells);
        let size = |&(blob, color): &(usize, u8)| {
            let joined = blobs.neighbors(blob).filter(|&other| blobs.list[other].color == color);
            joined.chain([blob]).map(|blob| blobs.list[blob].area).sum::<usize>()
        };
        let Some((blob, color)) = blobs.joining_fills(puzzle.mode == Mode::Corner).max_by_key(size)
        else {
            break;
        };
        commands.push(puzzle.fill(&blobs, blob, color));
        if puzzle.apply(&mut state, commands[commands.len() - 1]).is_err() {
            break;
        }
    }
    Ok(state.is_solved().then_some(commands))
}

/// Walks every shortest win, with the solver to say which moves lie on one.
struct OtherWin<'a> {
    puzzle: &'a Puzzle,
    first: &'a [Command],
    played: Vec<Command>,
    budget: &'a mut Budget,
}

impl OtherWin<'_> {
    /// `known` is a shortest win from `state`. It goes first, so the search turns off near the end, where
    /// that is cheap.
    fn from(
        &mut self,
        state: &State,
        known: &[Command],
    ) -> Result<Option<Vec<Command>>, Exhausted> {
        let whole = [&self.played[..], known].concat();
        if is_another_way(&whole, self.first) {
            return Ok(Some(whole));
        } else if known.len() <= 1 {
            return Ok(None);
        }
        let blobs = Blobs::of(&state.cells);
        let spots = if self.puzzle.mode == Mode::Corner { 1 } else { blobs.list.len() };
        let fills =
            (0..spots).flat_map(|blob| self.puzzle.colors().map(move |color| (blob, color)));
        let others: Vec<Command> =
            fills.map(|(blob, color)| self.puzzle.fill(&blobs, blob, color)).collect();
        for command in [known[0]].into_iter().chain(others.into_iter().filter(|&it| it != known[0]))
        {
            self.budget.spend(state.cells.area() as u64 / 4)?;
            let mut next = state.clone();
            if self.puzzle.apply(&mut next, command).is_err() {
                continue;
            }
            let rest = match command == known[0] {
                true => known[1..].to_vec(),
                false => match solve::solve(self.puzzle, &next, self.budget) {
                    Solution::Solved { commands, .. } if commands.len() < known.len() => commands,
                    Solution::Solved { optimal: true, .. } | Solution::Unsolvable => continue,
                    _ => return Err(Exhausted),
                },
            };
            self.played.push(command);
            if let Some(found) = self.from(&next, &rest)? {
                return Ok(Some(found));
            }
            self.played.pop();
        }
        Ok(None)
    }
}

/// Whether two wins play other colors before their last moves, and are not the same fills in another order.
fn is_another_way(win: &[Command], first: &[Command]) -> bool {
    let sorted = |fills: &[Command]| {
        let mut fills =
            Vec::from_iter(fills.iter().map(|&Command::Fill { at, color }| (color, at)));
        fills.sort_unstable();
        fills
    };
    let colors = |fills: &[Command]| {
        Vec::from_iter(
            sorted(&fills[..fills.len().saturating_sub(1)]).into_iter().map(|(color, _)| color),
        )
    };
    colors(win) != colors(first) && sorted(win) != sorted(first)
}
