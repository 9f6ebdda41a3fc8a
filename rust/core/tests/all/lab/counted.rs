//! The findings of pipes and hands, held to every winning arrangement of small random boards. These kinds
//! have too many positions to visit, and no move that cannot be taken back.

use std::collections::{BTreeMap, BTreeSet};

use puzzlemill::hands::{self, Hands};
use puzzlemill::lab::{Analysis, Code};
use puzzlemill::pipes::{Pipes, Tile};
use puzzlemill::{Budget, Cell, Data, Kind, Level, Position, Rng};

use super::brute::Brute;
use super::level;
use crate::hands::all_hands;
use crate::pipes::model::Garden;
use crate::{generate, settings};

/// One way to win.
#[derive(Debug)]
struct Win<T> {
    /// What becomes of each cell.
    cells: Vec<T>,
    moves: u32,
    /// The fewest commands that reach it, the free ones included.
    commands: u32,
}

/// Holds an analysis to all of a level's wins, and gives its codes. `cells_of` reads a won position.
fn check<T: PartialEq + std::fmt::Debug>(
    level: &Level,
    width: usize,
    wins: &[Win<T>],
    cells_of: impl Fn(&Position) -> Vec<T>,
) -> Vec<Code> {
    let (analysis, picture) = (level.analyze(&mut Budget::new(1_000_000)), level.start().to_text());
    let fewest = wins.iter().map(|win| win.moves).min();
    let moves = analysis.solution.is_solved().then_some(analysis.moves);
    // Hands does not look for the shortest of several solutions from a start with links, and says so.
    let is_unproven = wins.len() > 1 && !analysis.solution.is_optimal();
    assert!(moves == fewest || is_unproven && moves > fewest, "{moves:?} moves for\n{picture}");
    assert_eq!(analysis.unchecked, [], "{picture}");
    let lost = f64::from(wins.is_empty());
    assert!(fewest == Some(0) || analysis.shape.lost_share == Some(lost), "{picture}");

    // With two commands to find, greedy play has nothing to go by, and random play wins at most one in six.
    let is_trivial = wins.iter().any(|win| win.commands <= 1);
    let wanted = [(Code::OtherSolution, wins.len() > 1), (Code::Trivial, is_trivial)];
    let wanted = Vec::from_iter(wanted.iter().filter(|it| it.1).map(|it| it.0));
    assert_eq!(Vec::from_iter(analysis.findings.iter().map(|it| it.code)), wanted, "{picture}");

    let reached_by = |commands: &[Data]| {
        let mut position = level.start().clone();
        commands.iter().for_each(|command| drop(position.apply(command).unwrap()));
        let cells = cells_of(&position);
        assert!(wins.iter().any(|win| win.cells == cells), "{commands:?} do not win\n{picture}");
        cells
    };
    for finding in &analysis.findings {
        let shown = reached_by(&finding.commands);
        assert_eq!(finding.is_bad, finding.code == Code::OtherSolution);
        if finding.code == Code::OtherSolution {
            let first = reached_by(analysis.solution.commands());
            let differing = (0..first.len()).filter(|&at| first[at] != shown[at]);
            let cell = |at| Cell::new((at % width) as i32, (at / width) as i32);
            let differing = BTreeSet::from_iter(differing.map(cell));
            assert!(!differing.is_empty(), "{picture}");
            assert_eq!(BTreeSet::from_iter(finding.cells.clone()), differing, "{picture}");
        }
    }
    wanted
}

/// How many levels had no win, and of the others how many had each list of codes.
#[derive(Debug, Default)]
struct Tally(BTreeMap<Option<Vec<Code>>, u32>);

impl Tally {
    fn add(&mut self, is_solvable: bool, codes: Vec<Code>) {
        *self.0.entry(is_solvable.then_some(codes)).or_default() += 1;
    }

    fn saw_every_case(&self) {
        assert!(self.0.len() == 5 && self.0.values().all(|&levels| levels >= 3), "{self:?}");
    }
}

/// A generated garden that is partly solved, and now and then has a lock or a wrong tile.
fn random_garden(seed: u64) -> Level {
    const RECIPES: [&str; 4] = [
        "width=3 height=3 wrap=yes",
        "width=4 height=3 wrap=yes walls=0.1",
        "width=4 height=4 wrap=yes lanterns=2 crystals=1",
        "width=4 height=4 prisms=1",
    ];
    let mut rng = Rng::new(seed);
    let words = format!("unique=no {}", rng.pick(&RECIPES).unwrap());
    let made = generate(&settings("pipes", &words), seed);
    let mut draft = Pipes::draft(made.downcast::<Pipes>().unwrap());
    let mut wins = Garden::of(made.start(), &made).solutions();
    let turns = wins.swap_remove(rng.index(wins.len()));
    let mut tiles = Vec::from_iter(draft.tiles.iter_mut().flatten());
    for (tile, turns) in tiles.iter_mut().zip(turns) {
        **tile = tile.turned(turns);
    }
    for _ in 0..rng.pick(&[0, 1, 1, 2, 3, 12]).unwrap() {
        let at = rng.index(tiles.len());
        *tiles[at] = tiles[at].turned(rng.range(1..=3) as u8);
        tiles[at].locked = rng.below(5) == 0;
    }
    let at = rng.index(tiles.len());
    if rng.below(8) == 0 && tiles[at].device.is_none() {
        tiles[at].arms.0 = 15;
    }
    Level::new::<Pipes>(Pipes::validate(draft).unwrap())
}

#[test]
fn gardens() {
    let unlocked = |mut tile: Tile| {
        tile.locked = false;
        tile
    };
    let mut tally = Tally::default();
    for level in (0..250).map(random_garden) {
        let garden = Garden::of(level.start(), &level);
        let win = |turns: Vec<u8>| {
            let turned = garden.tiles.iter().zip(&turns).filter(|(_, turns)| **turns > 0);
            let cells = garden.tiles.iter().zip(&turns).map(|(tile, &turns)| tile.turned(turns));
            Win {
                cells: cells.map(unlocked).collect(),
                moves: turned.clone().count() as u32,
                commands: turned.map(|(tile, _)| 1 + u32::from(tile.locked)).sum(),
            }
        };
        let wins = Vec::from_iter(garden.solutions().into_iter().map(win));
        let cells_of =
            |won: &Position| Garden::of(won, &level).tiles.into_iter().map(unlocked).collect();
        tally.add(!wins.is_empty(), check(&level, garden.width, &wins, cells_of));
    }
    tally.saw_every_case();
}

/// The cards that `links` join to each card, itself included.
fn groups(cards: usize, links: &[[usize; 2]]) -> Vec<Vec<usize>> {
    let mut names = Vec::from_iter(0..cards);
    for &[from, to] in links {
        let (old, new) = (names[from], names[to]);
        names.iter_mut().filter(|name| **name == old).for_each(|name| *name = new);
    }
    names.iter().map(|&name| (0..cards).filter(|&card| names[card] == name).collect()).collect()
}

/// Every way to cover the cards with `hands`, as the hand of each card.
fn covers(hands: &BTreeSet<Vec<usize>>, so_far: Vec<Vec<usize>>) -> Vec<Vec<Vec<usize>>> {
    let Some(bare) = so_far.iter().position(Vec::is_empty) else { return vec![so_far] };
    let fits = |hand: &&Vec<usize>| hand[0] == bare && hand.iter().all(|&it| so_far[it].is_empty());
    let with = |hand: &Vec<usize>| {
        let mut more = so_far.clone();
        hand.iter().for_each(|&card| more[card] = hand.clone());
        covers(hands, more)
    };
    hands.iter().filter(fits).flat_map(with).collect()
}

fn draft_of(position: &Position) -> hands::Draft {
    let now = position.kind().read_one(&position.to_text()).unwrap();
    Hands::draft(now.downcast::<Hands>().unwrap())
}

/// Two or three hands' worth of few sorts of card, with some of a win's links or with random ones, and marks.
fn random_table(seed: u64) -> Level {
    let mut rng = Rng::new(seed);
    let (rows, suits) = (rng.range(2..=3), rng.pick(&[&["A", "A", "A", "B"][..], &["A", "B"]]));
    let mut card = |_| format!("{}{}", rng.pick(suits.unwrap()).unwrap(), rng.range(1..=3));
    let row = |_| Vec::from_iter((0..5).map(&mut card)).join(" ");
    let mut position =
        level("hands", &Vec::from_iter((0..rows).map(row)).join("/")).start().clone();

    let solution = position.solve(&mut Budget::default());
    let left = rng.pick(&[0, 1, 1, 2, 5, 12]).unwrap();
    for command in solution.commands().iter().skip(left) {
        position.apply(command).unwrap();
    }
    for _ in 0..rng.below(4) {
        let (x, y, what) = (rng.below(4), rng.below(rows), rng.pick(&["", ":mark"]).unwrap());
        let moves = position.kind().read_moves(&format!("{x},{y}-{},{y}{what}", x + 1)).unwrap();
        // Some are refused.
        drop(position.apply(&moves[0]));
    }
    Level::new::<Hands>(Hands::validate(draft_of(&position)).unwrap())
}

#[test]
fn tables() {
    let numbered = |pairs: &[[Cell; 2]]| {
        Vec::from_iter(pairs.iter().map(|pair| pair.map(|at| (5 * at.y + at.x) as usize)))
    };
    let mut tally = Tally::default();
    for level in (0..250).map(random_table) {
        let draft = draft_of(level.start());
        let cards = 5 * draft.cards.len();
        let (links, marks) = (numbered(&draft.links), numbered(&draft.marks));
        let win = |cells: Vec<Vec<usize>>| {
            let is_inside = |&[from, to]: &[usize; 2]| cells[from] == cells[to];
            let kept = Vec::from_iter(links.iter().copied().filter(is_inside));
            let pieces = BTreeSet::from_iter(groups(cards, &kept)).len();
            let moves = (links.len() - kept.len() + pieces - cards / 5) as u32;
            let commands = moves + marks.iter().copied().filter(is_inside).count() as u32;
            Win { cells, moves, commands }
        };
        let wins = covers(&all_hands(&draft), vec![Vec::new(); cards]);
        let wins = Vec::from_iter(wins.into_iter().map(win));
        let cells_of = |won: &Position| groups(cards, &numbered(&draft_of(won).links));
        tally.add(!wins.is_empty(), check(&level, 5, &wins, cells_of));
    }
    tally.saw_every_case();
}

#[test]
fn the_smallest_boards_have_as_many_positions_as_the_rules_reach() {
    for level in [level("pipes", "u@ ud d"), level("hands", "A1 A3 A5 A7 A9")] {
        let Analysis { shape, .. } = level.analyze(&mut Budget::default());
        assert!(shape.is_complete, "{level:?}");
        assert_eq!(shape.positions, Brute::new(&level).moves.len() as u64, "{level:?}");
    }
}
