//! The lab's findings, held to a plain Sokoban that visits every position of small random rooms.

use std::collections::{BTreeMap, BTreeSet};

use puzzlemill::lab::{Code, Twins};
use puzzlemill::{Budget, Cell, Data, Direction, Level, Rng};

use crate::KIND;

type Rows = Vec<Vec<char>>;
/// The keeper, and the boxes.
type Place = (Cell, BTreeSet<Cell>);
/// Where a box stood, and where it went.
type Push = (Cell, Cell);

struct Room {
    walls: BTreeSet<Cell>,
    goals: BTreeSet<Cell>,
    start: Place,
}

impl Room {
    fn of(rows: &Rows) -> Self {
        let find = |any_of: &str| {
            let row = |(row, y): (&Vec<char>, i32)| {
                let found = row.iter().zip(0..).filter(|(symbol, _)| any_of.contains(**symbol));
                Vec::from_iter(found.map(|(_, x)| Cell::new(x, y)))
            };
            BTreeSet::from_iter(rows.iter().zip(0..).flat_map(row))
        };
        let keeper = *find("@").first().unwrap();
        Self { walls: find("#"), goals: find(".*"), start: (keeper, find("$*")) }
    }

    fn step(&self, (keeper, boxes): &Place, side: Direction) -> Option<(Place, Option<Push>)> {
        let (to, beyond, mut boxes) =
            (keeper.step(side), keeper.step(side).step(side), boxes.clone());
        let push = boxes.remove(&to).then_some((to, beyond));
        let is_blocked = push.is_some() && (self.walls.contains(&beyond) || !boxes.insert(beyond));
        (!self.walls.contains(&to) && !is_blocked).then_some(((to, boxes), push))
    }

    fn steps(&self, from: &Place) -> Vec<(Place, Option<Push>)> {
        Direction::ALL.into_iter().filter_map(|side| self.step(from, side)).collect()
    }

    fn is_won(&self, (_, boxes): &Place) -> bool {
        *boxes == self.goals
    }

    /// The fewest moves to each position, with one push barred or none. Play ends at a win.
    fn reach(&self, barred: Option<Push>) -> BTreeMap<Place, u32> {
        let mut moves = BTreeMap::from([(self.start.clone(), 0)]);
        let mut ahead = std::collections::VecDeque::from([self.start.clone()]);
        while let Some(from) = ahead.pop_front() {
            for (to, push) in self.steps(&from) {
                let is_barred = push.is_some() && push == barred;
                if !self.is_won(&from) && !is_barred && !moves.contains_key(&to) {
                    moves.insert(to.clone(), moves[&from] + 1);
                    ahead.push_back(to);
                }
            }
        }
        moves
    }

    fn shortest(&self, barred: Option<Push>) -> Option<u32> {
        self.reach(barred).into_iter().filter(|it| self.is_won(&it.0)).map(|it| it.1).min()
    }

    /// The push of each command, if it makes one. The commands must win.
    fn pushes_of_win(&self, commands: &[Data]) -> Vec<Option<Push>> {
        let (mut place, mut pushes) = (self.start.clone(), Vec::new());
        for command in commands {
            let side = command.get("direction").unwrap().parse().unwrap();
            let (next, push) = self.step(&place, side).unwrap();
            place = next;
            pushes.push(push);
        }
        assert!(self.is_won(&place));
        pushes
    }

    /// The chance that random play wins within so many moves.
    fn chance(&self, moves: u32) -> f64 {
        let (mut chances, mut won) = (BTreeMap::from([(self.start.clone(), 1.0)]), 0.0);
        for _ in 0..moves {
            for (from, chance) in std::mem::take(&mut chances) {
                let steps = self.steps(&from);
                let share = chance / steps.len() as f64;
                for (to, _) in steps {
                    *if self.is_won(&to) { &mut won } else { chances.entry(to).or_default() } +=
                        share;
                }
            }
        }
        won
    }

    /// The fewest pushes that take a lone box to a goal, if the keeper could be anywhere.
    fn pushes_between(&self, from: Cell, goal: Cell) -> usize {
        let onward = |&at: &Cell| {
            let is_free = move |side: Direction| !self.walls.contains(&at.step(side));
            let sides =
                Direction::ALL.into_iter().filter(move |it| is_free(*it) && is_free(it.opposite()));
            sides.map(move |side| at.step(side))
        };
        let next = |cells: &BTreeSet<Cell>| Some(cells.iter().flat_map(onward).collect());
        let waves = std::iter::successors(Some(BTreeSet::from([from])), next);
        waves.take(12).position(|cells| cells.contains(&goal)).unwrap_or(usize::MAX)
    }

    /// Whether a push brings its box nearer to some goal.
    fn is_nearer(&self, (from, to): Push) -> bool {
        self.goals
            .iter()
            .any(|&goal| self.pushes_between(to, goal) < self.pushes_between(from, goal))
    }
}

fn random_rows(rng: &mut Rng) -> Rows {
    let things = rng.pick(&["@$.#        ", "@$$..       ", "@$.*        "]).unwrap();
    let mut things = Vec::from_iter(things.chars());
    rng.shuffle(&mut things);
    let inner = things.chunks(4).map(|row| [&['#'], row, &['#']].concat());
    [vec![vec!['#'; 6]], inner.collect(), vec![vec!['#'; 6]]].concat()
}

fn level(rows: &Rows) -> Level {
    KIND.read_one(&Vec::from_iter(rows.iter().map(String::from_iter)).join("\n")).unwrap()
}

#[test]
fn each_finding_is_true_and_none_is_missed() {
    let (mut rng, mut levels, mut tally) = (Rng::new(1), 0, BTreeMap::new());
    let mut undecided = 0;
    while levels < 80 {
        let rows = random_rows(&mut rng);
        let room = Room::of(&rows);
        let Some(shortest) = room.shortest(None) else { continue };
        let (analysis, picture) =
            (level(&rows).analyze(&mut Budget::default()), level(&rows).write("text").unwrap());
        let with = |code| analysis.findings.iter().filter(move |finding| finding.code == code);
        assert_eq!(analysis.moves, shortest, "{picture}");

        let places = Vec::from_iter(room.reach(None).into_keys());
        assert_eq!(
            analysis.shape.positions,
            places.iter().filter(|it| !room.is_won(it)).count() as u64
        );
        let never_moves = |at: &&Cell| places.iter().all(|(_, boxes)| boxes.contains(at));
        let dead = BTreeSet::from_iter(room.start.1.iter().filter(never_moves));
        assert_eq!(
            BTreeSet::from_iter(with(Code::DeadPiece).flat_map(|it| &it.cells)),
            dead,
            "{picture}"
        );

        let solution = analysis.solution.commands();
        let steps = room.pushes_of_win(solution);
        let allowance = steps.iter().map(|push| if push.is_some() { 1 } else { 4 }).sum();
        let mut pushes = steps.iter().copied().filter(Option::is_some);
        match with(Code::OtherSolution).next() {
            Some(other) => {
                let its = room.pushes_of_win(&other.commands);
                assert!(
                    its.len() as u32 <= allowance && pushes.any(|it| !its.contains(&it)),
                    "{picture}"
                );
            }
            // The same commands in another order may make other pushes, and then the lab does not decide.
            None if analysis.unchecked == [Code::OtherSolution] => undecided += 1,
            None => assert!(
                pushes.all(|it| room.shortest(it).is_none_or(|moves| moves > allowance)),
                "{picture}"
            ),
        }

        let is_one_move = solution.iter().all(|command| *command == solution[0]);
        match with(Code::Trivial).next() {
            Some(trick) => {
                let mut its = room.pushes_of_win(&trick.commands).into_iter().flatten();
                let is_true = match trick.text.split(' ').next().unwrap() {
                    "One" => is_one_move,
                    "Greedy" => its.all(|push| room.is_nearer(push)),
                    _ => room.chance(allowance) >= 0.5,
                };
                assert!(is_true, "{}\n{picture}", trick.text);
            }
            None => assert!(!is_one_move && steps.iter().flatten().count() > 1, "{picture}"),
        }

        levels += 1;
        for code in BTreeSet::from_iter(analysis.findings.iter().map(|finding| finding.code)) {
            *tally.entry(code).or_insert(0) += 1;
        }
    }
    assert!(undecided < levels / 4, "{undecided}");
    // It has no mechanics, and no room is valid with a box or a goal fewer.
    assert!(tally.keys().eq(&[Code::DeadPiece, Code::OtherSolution, Code::Trivial]), "{tally:?}");
    assert!(tally.values().all(|&found| found < levels), "{tally:?}");
}

#[test]
fn a_room_is_a_twin_of_just_its_turned_and_mirrored_images() {
    let (mut rng, mut twins, mut seen) = (Rng::new(2), Twins::default(), BTreeSet::new());
    for _ in 0..20 {
        let mut rows = random_rows(&mut rng);
        rows[1].swap(1, 2);
        let near_miss = rows.clone();
        rows[1].swap(1, 2);
        for mut rows in [rows, near_miss] {
            let is_known = seen.contains(&rows);
            for way in 0..8 {
                assert_eq!(twins.add(&level(&rows)).is_some(), is_known || way > 0, "{rows:?}");
                seen.insert(rows.clone());
                if way % 2 == 0 {
                    rows.reverse();
                } else {
                    let column = |x: usize| rows.iter().map(|row| row[x]).collect();
                    rows = (0..rows[0].len()).map(column).collect();
                }
            }
        }
    }
}
