//! What version 2 of the sums generator promises, checked by the rules alone.

use std::collections::{HashSet, VecDeque};

use puzzlemill::sums::{Draft, Event, Floor, Object, Sign, Sums};
use puzzlemill::*;

use crate::{assert_fails, generate, kind, settings};

pub fn draft(level: &Level) -> Draft {
    Sums::draft(level.downcast::<Sums>().unwrap())
}

/// The cells whose object passes a test.
pub fn cells(level: &Level, passes: fn(Object) -> bool) -> Vec<Cell> {
    let squares = Grid::from_rows(draft(level).cells, 64).unwrap();
    squares.iter().filter(|(_, square)| passes(square.object())).map(|(cell, _)| cell).collect()
}

pub fn is_lock(object: Object) -> bool {
    matches!(object, Object::Lock(_))
}

fn is_box(object: Object) -> bool {
    matches!(object, Object::Number(_) | Object::Sign(_))
}

/// Whether a box starts with a wall or lock on a side of it both across and down.
pub fn has_wedged_box(level: &Level) -> bool {
    let solid = cells(level, |object| object == Object::Wall || is_lock(object));
    let is_held = |cell: Cell, on: Direction| {
        solid.contains(&cell.step(on)) || solid.contains(&cell.step(on.opposite()))
    };
    let is_wedged =
        |&cell: &Cell| is_held(cell, Direction::Right) && is_held(cell, Direction::Down);
    cells(level, is_box).iter().any(is_wedged)
}

/// The equations of the solution: the numbers, the sign and the result.
pub fn equations(level: &Level) -> Vec<(u8, Sign, u8, i32)> {
    let puzzle = level.downcast::<Sums>().unwrap();
    let mut state = Sums::start(puzzle);
    let solution = Sums::solve(puzzle, &state, &mut Budget::default());
    let play = |command| Sums::apply(puzzle, &mut state, command).unwrap();
    let equation = |event| match event {
        Event::Equation { left, sign, right, result, .. } => Some((left, sign, right, result)),
        _ => None,
    };
    solution.commands().iter().flat_map(play).filter_map(equation).collect()
}

/// Whether the level can still be won with another square in one cell.
pub fn is_solvable_with(level: &Level, cell: Cell, word: &str) -> bool {
    let mut draft = draft(level);
    draft.cells[cell.y as usize][cell.x as usize] = word.parse().unwrap();
    let changed = Level::new::<Sums>(Sums::validate(draft).unwrap());
    let solution = changed.start().solve(&mut Budget::default().stopping_at_first());
    assert_ne!(solution, Solution::Unknown);
    solution.is_solved()
}

#[test]
fn no_box_starts_wedged() {
    let wedged = |settings: &Settings, seeds| {
        (0..seeds).filter(|&seed| has_wedged_box(&generate(settings, seed))).count()
    };
    assert_eq!(wedged(&settings("sums", "medium"), 100), 0);
    assert!(wedged(&kind("sums").settings_of_version(1).unwrap(), 20) > 10);
}

#[test]
fn a_decoy_can_be_pushed_into_an_equation() {
    for seed in 0..12 {
        let level = generate(&settings("sums", "width=4 height=4 min_moves=8"), seed);
        let [(left, sign, right, _)] = equations(&level)[..] else { panic!("{level:?}") };
        let meant = (left.min(right), sign, left.max(right));
        let is_wrong = |event: &Event| {
            matches!(*event, Event::Equation { left, sign, right, .. }
                if (left.min(right), sign, left.max(right)) != meant)
        };
        let puzzle = level.downcast::<Sums>().unwrap();
        let mut waiting = VecDeque::from([Sums::start(puzzle)]);
        let (mut seen, mut tempts) = (HashSet::new(), false);
        while !tempts && let Some(state) = waiting.pop_front() {
            for command in Sums::commands(puzzle, &state) {
                let mut next = state.clone();
                tempts |= Sums::apply(puzzle, &mut next, &command).iter().flatten().any(is_wrong);
                if seen.insert(next.clone()) {
                    waiting.push_back(next);
                }
            }
        }
        assert!(tempts, "{level:?}");
    }
}

#[test]
fn every_lock_is_needed_and_a_carried_box_passes_the_first() {
    for (words, locks, needed, carries) in [
        ("carry=nothing", 2, 2, false),
        ("carry=box", 2, 2, true),
        ("carry=nothing locks=3", 3, 3, false),
    ] {
        for seed in 0..3 {
            let level = generate(&settings("sums", &format!("chambers decoys=0 {words}")), seed);
            assert_eq!(equations(&level).len(), needed, "{level:?}");
            let all = cells(&level, is_lock);
            assert_eq!(all.len(), locks);
            for lock in all {
                assert!(!is_solvable_with(&level, lock, "#"), "{level:?}");
            }
            assert_eq!(needs_a_carry(&level), carries, "{level:?}");
        }
    }
}

/// Whether a blocker under some lock, which lets no box through once it is open, makes the level unsolvable.
pub fn needs_a_carry(level: &Level) -> bool {
    let squares = Grid::from_rows(draft(level).cells, 64).unwrap();
    squares.iter().any(|(cell, square)| {
        let Object::Lock(value) = square.object() else { return false };
        square.floor() == Floor::Plain && !is_solvable_with(level, cell, &format!("[{value}],"))
    })
}

#[test]
fn a_carried_result_takes_a_third_equation() {
    let level = generate(&settings("sums", "chambers decoys=0 carry=result equations=2"), 1);
    assert_eq!((cells(&level, is_lock).len(), equations(&level).len()), (2, 3));
}

#[test]
fn a_negative_result_leaves_the_minus_for_the_next_equation() {
    for words in ["equations=2 max_moves=50", "locks=2 height=4"] {
        for seed in 0..4 {
            let level =
                generate(&settings("sums", &format!("negatives=yes decoys=0 {words}")), seed);
            let [(.., first), (_, sign, ..)] = equations(&level)[..] else { panic!("{level:?}") };
            assert!(first < 0 && sign == Sign::Minus, "{level:?}");
            assert_eq!(cells(&level, |object| matches!(object, Object::Sign(_))).len(), 1);
        }
    }
}

#[test]
fn divisions_are_real() {
    for seed in 0..20 {
        let level = generate(&settings("sums", "plus=no minus=no divide=yes max_number=12"), seed);
        let [(_, Sign::Divide, divisor, result)] = equations(&level)[..] else { panic!() };
        assert!(divisor > 1 && result > 1, "{level:?}");
    }
}

#[test]
fn it_takes_the_settings_and_presets_of_version_1() {
    let [first, second] = [1, 2].map(|version| kind("sums").settings_of_version(version).unwrap());
    assert!(second.schema().settings.starts_with(first.schema().settings));
    assert!(second.schema().presets.starts_with(first.schema().presets));
    // No equation of ones is anything but idle, and no decoy differs from the other boxes.
    generate(&settings("sums", "max_number=1"), 1);
    let too_few = settings("sums", "locks=2 carry=result").generate(1, &Cancel::new());
    assert_fails(too_few, "a carried result takes two");
}
