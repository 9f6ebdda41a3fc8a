//! Twins, held to a plain comparison: every way to lay a level down, with every naming of its colors.

use std::collections::BTreeSet;

use puzzlemill::hands::{Hands, Suit};
use puzzlemill::lab::{Code, Symmetry, Twins};
use puzzlemill::pipes::{Color, Device, Pipes};
use puzzlemill::{AnyDraft, Cell, Direction, Kind, Level, Rng};

use super::brute::Brute;
use super::level;
use crate::{generate, kind, settings};

/// A word, and perhaps a color, at each of some points. Cells stand four apart, so that there are points
/// for their sides and for the edges between them.
#[derive(Default)]
struct Picture(Vec<(Cell, String, Option<usize>)>);

type Form = BTreeSet<(i32, i32, String, Option<usize>)>;

impl Picture {
    fn put(&mut self, cell: Cell, shift: &[Direction], word: &str, color: Option<usize>) {
        let point = shift.iter().fold(Cell::new(4 * cell.x, 4 * cell.y), |at, &side| at.step(side));
        self.0.push((point, word.to_owned(), color));
    }

    /// The least of all its forms.
    fn plainest(&self) -> Form {
        let colors = Vec::from_iter(BTreeSet::from_iter(self.0.iter().filter_map(|it| it.2)));
        let form = |way: u8, order: &[usize]| {
            let laid = |at: Cell| {
                let (x, y) = if way & 4 == 0 { (at.x, at.y) } else { (at.y, at.x) };
                (if way & 1 == 0 { x } else { -x }, if way & 2 == 0 { y } else { -y })
            };
            let (left, top) = self.0.iter().map(|it| laid(it.0)).min().unwrap();
            let fact = |(at, word, color): &(Cell, String, Option<usize>)| {
                let ((x, y), name) = (laid(*at), order.iter().position(|&it| Some(it) == *color));
                (x - left, y - top, word.clone(), name)
            };
            self.0.iter().map(fact).collect()
        };
        let forms = |order: Vec<usize>| Vec::from_iter((0..8).map(|way| form(way, &order)));
        orders(&colors).into_iter().flat_map(forms).min().unwrap()
    }
}

fn orders(items: &[usize]) -> Vec<Vec<usize>> {
    let starting_with = |&first: &usize| {
        let rest = Vec::from_iter(items.iter().copied().filter(|&item| item != first));
        orders(&rest).into_iter().map(move |order| [vec![first], order].concat())
    };
    if items.is_empty() { vec![Vec::new()] } else { items.iter().flat_map(starting_with).collect() }
}

fn cells<T>(rows: Vec<Vec<T>>) -> impl Iterator<Item = (Cell, T)> {
    let row = |(row, y): (Vec<T>, i32)| {
        row.into_iter().zip(0..).map(move |(it, x)| (Cell::new(x, y), it))
    };
    rows.into_iter().zip(0..).flat_map(row)
}

/// Adds each level in turn. It must be a twin just if an earlier one has its key, and name the first such.
fn check<K: PartialEq>(levels: impl IntoIterator<Item = Level>, key_of: impl Fn(&Level) -> K) {
    let (mut twins, mut keys, mut found) = (Twins::default(), Vec::new(), 0);
    for level in levels {
        let (key, finding) = (key_of(&level), twins.add(&level));
        let first = keys.iter().position(|other| *other == key);
        assert_eq!(finding.is_some(), first.is_some(), "{}", level.start().to_text());
        if let Some((finding, first)) = finding.zip(first) {
            let number = finding.text.split([' ', ',', '.']).find_map(|word| word.parse().ok());
            assert_eq!((finding.code, number), (Code::Twin, Some(first + 1)));
            found += 1;
        }
        keys.push(key);
    }
    assert!(10 <= found && found + 10 <= keys.len(), "{found} of {} are twins", keys.len());
}

fn turned(level: &Level, rng: &mut Rng) -> Level {
    let mut draft = AnyDraft::from_level(level);
    draft.turn(rng.pick(&Symmetry::ALL).unwrap()).unwrap();
    draft.to_level().unwrap()
}

/// The level with two names swapped throughout its JSON, if that leaves a puzzle.
fn renamed(level: &Level, names: &[String], rng: &mut Rng) -> Option<Level> {
    let [one, other] = [(); 2].map(|()| format!("\"{}", names[rng.index(names.len())]));
    let json = level.puzzle().to_string().replace(&one, "?");
    level.kind().read_one(&json.replace(&other, &one).replace('?', &other)).ok()
}

fn garden_picture(level: &Level) -> Form {
    let draft = Pipes::draft(level.downcast::<Pipes>().unwrap());
    let (width, height) = (draft.tiles[0].len() as i32, draft.tiles.len() as i32);
    let has_prism =
        draft.tiles.concat().iter().any(|it| matches!(it.device, Some(Device::Prism { .. })));
    let mut picture = Picture::default();
    for (at, tile) in cells(draft.tiles) {
        // A prism takes only white, so there white has no other name.
        let mut put = |shift: &[Direction], word: &str, color: Color| match color {
            Color::White if has_prism => picture.put(at, shift, &format!("white {word}"), None),
            _ => picture.put(at, shift, word, Some(color as usize)),
        };
        let clockwise = |from: Direction| {
            (1..4).map(move |turns| from.turned(turns)).filter(move |&it| tile.arms.points(it))
        };
        match tile.device {
            Some(Device::Lantern { color }) => put(&[], "lantern", color),
            Some(Device::Flower { color }) => put(&[], "flower", color),
            None if tile.arms.count() == 1 => put(&[], "flower", Color::Yellow),
            Some(Device::Crystal { inlet, input, output }) => {
                put(&[inlet], "takes", input);
                clockwise(inlet).for_each(|side| put(&[side], "gives", output));
            }
            Some(Device::Prism { inlet, outputs }) => {
                clockwise(inlet).zip(outputs).for_each(|(side, it)| put(&[side], "gives", it));
            }
            _ => {}
        }
        picture.put(at, &[], &format!("wraps {}, locked {}", draft.wrap, tile.locked), None);
        for side in Direction::ALL.into_iter().filter(|&side| tile.arms.points(side)) {
            picture.put(at, &[side], "arm", None);
        }
        let walls = [(tile.wall_right, Direction::Right), (tile.wall_below, Direction::Down)];
        for (_, side) in walls.into_iter().filter(|it| it.0) {
            let beyond = Cell::new(at.step(side).x % width, at.step(side).y % height);
            picture.put(at, &[side], "wall", None);
            picture.put(beyond, &[side.opposite()], "wall", None);
        }
    }
    picture.plainest()
}

#[test]
fn gardens() {
    let colors = Color::ALL.map(|color| format!("{color:?}").to_lowercase());
    let recipes = ["walls=0.3", "wrap=yes walls=0.3", "lanterns=2", "crystals=1", "prisms=1"];
    let (mut levels, mut rng) = (Vec::new(), Rng::new(1));
    for (words, seed) in recipes.into_iter().cycle().zip(0..15) {
        let first =
            generate(&settings("pipes", &format!("width=4 height=3 unique=no {words}")), seed);
        let mut draft = Pipes::draft(first.downcast::<Pipes>().unwrap());
        let tile = &mut draft.tiles[rng.index(2)][rng.index(3)];
        match seed % 3 {
            0 => *tile = tile.turned(1),
            1 => tile.locked = true,
            _ => tile.wall_right = !tile.wall_right,
        }
        let changed = Level::new::<Pipes>(Pipes::validate(draft).unwrap());
        levels.extend([
            first.clone(),
            turned(&first, &mut rng),
            turned(&changed, &mut rng),
            changed,
        ]);
        levels.extend(renamed(&turned(&first, &mut rng), &colors, &mut rng));
    }
    check(levels, garden_picture);
}

fn table_picture(level: &Level) -> Form {
    let (draft, mut picture) =
        (Hands::draft(level.downcast::<Hands>().unwrap()), Picture::default());
    for (at, card) in cells(draft.cards) {
        let word = format!("{} {}", card.rank(), draft.rainbows);
        picture.put(at, &[], &word, Some(card.suit() as usize));
    }
    for (word, pairs) in [("link", draft.links), ("mark", draft.marks)] {
        for [from, to] in pairs {
            let middle = Cell::new(2 * (from.x + to.x), 2 * (from.y + to.y));
            picture.0.push((middle, word.to_owned(), None));
        }
    }
    picture.plainest()
}

#[test]
fn tables() {
    let suits = Suit::ALL.map(|suit| format!("{suit:?}"));
    let (mut levels, mut rng) = (Vec::new(), Rng::new(2));
    for header in ["links: 0,0-1,0", "marks: 1,0-1,1", "rainbows: no"].repeat(5) {
        let mut card = |_| format!("{}{}", suits[rng.index(3)], rng.range(1..=4));
        let rows = [(); 2].map(|()| Vec::from_iter((0..5).map(&mut card)).join(" ")).join("/");
        let [first, changed] =
            [rows.clone(), format!("{header}/{rows}")].map(|it| level("hands", &it));
        let turned_change = turned(&changed, &mut rng);
        assert_eq!(table_picture(&turned_change), table_picture(&changed));
        levels.extend([first.clone(), turned(&first, &mut rng), turned_change, changed]);
        levels.extend(renamed(&turned(&first, &mut rng), &suits, &mut rng));
    }
    check(levels, table_picture);
}

/// A room and its mirror image are two puzzles if they take different numbers of moves.
#[test]
fn rooms() {
    let rooms = [
        ("sums", ["@", "3", "-", "2", "[1]", "!", ".", "."]),
        ("rulebook", ["P", "C", "D", "G", "O", "#", ".", "."]),
    ];
    for (name, mut things) in rooms {
        let (mut maps, mut rng) = (Vec::new(), Rng::new(3));
        for _ in 0..12 {
            rng.shuffle(&mut things);
            let mut rows = Vec::from_iter(things.chunks(4).map(Vec::from));
            for _ in 0..5 {
                maps.push(rows.clone());
                match rng.below(3) {
                    0 => rows.reverse(),
                    1 => rows[0].swap(0, 1),
                    _ => {
                        let column = |x: usize| rows.iter().map(|row| row[x]).collect();
                        rows = (0..rows[0].len()).map(column).collect();
                    }
                }
            }
        }
        let gap = if name == "sums" { " " } else { "" };
        let read = |rows: &Vec<Vec<&str>>| {
            level(name, &Vec::from_iter(rows.iter().map(|row| row.join(gap))).join("/"))
        };
        let levels = Vec::from_iter(maps.iter().map(read));
        check(levels.clone(), |level| {
            let (rows, mut picture) =
                (&maps[levels.iter().position(|it| it == level).unwrap()], Picture::default());
            cells(rows.clone()).for_each(|(at, thing)| picture.put(at, &[], thing, None));
            (picture.plainest(), Brute::new(level).shortest())
        });
    }
}

#[test]
fn markets() {
    let plainest = |level: &Level| {
        let text = level.start().to_text();
        let form = |order: Vec<usize>| {
            let colors = ["red", "blue", "green"].into_iter().zip(order);
            let named =
                colors.fold(text.clone(), |text, (it, to)| text.replace(it, &to.to_string()));
            let mut lines = Vec::from_iter(named.lines().map(str::to_owned));
            lines.sort();
            lines
        };
        orders(&[0, 1, 2]).into_iter().map(form).min()
    };
    let mut rng = Rng::new(4);
    let random = |_| {
        let mut given = [(); 3].map(|()| rng.pick(&["red", "blue", "green"]).unwrap());
        let [a, b, c] = given;
        rng.shuffle(&mut given);
        let [x, y, z] = given;
        let mut animals = [format!("{a} -> {y}"), format!("{b} -> {z}"), c.to_owned()];
        rng.shuffle(&mut animals);
        kind("market")
            .read_one(&format!("queue: {x}\nanimal: {}", animals.join("\nanimal: ")))
            .unwrap()
    };
    check((0..80).map(random), plainest);
}
