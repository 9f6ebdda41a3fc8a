//! What every variation keeps, and what each aim gives.

use puzzlemill::lab::{Aim, Code, Twins, Variation};
use puzzlemill::{AnyDraft, AnyKind, Budget, Cancel, Cell, Error, Level, Registry};

use super::{analyze, codes, level};
use crate::outside_kind::Stairs;
use crate::{assert_fails, generate};

const WORK: u64 = 600_000;
const ROOM: &str = "#######/#.....#/#.P.C.#/#.....#/#...###/#.C.DO#/#######";

fn vary(example: &Level, variation: &Variation, seed: u64, count: usize) -> Vec<Level> {
    variation.run(example, seed, count, &mut Budget::new(WORK), |_| ()).unwrap()
}

fn moves(level: &Level) -> u32 {
    level.find_goal(&mut Budget::default()).unwrap().moves
}

fn difficulty(level: &Level) -> f64 {
    level.rate(None, &mut Budget::default()).unwrap().difficulty
}

/// The cells in which two levels differ.
fn changes(one: &Level, other: &Level) -> Vec<Cell> {
    let [one, other] = [one, other].map(|level| AnyDraft::from_level(level).marks());
    let cells = (0..one.len()).flat_map(|y| (0..one[0].len()).map(move |x| (x, y)));
    cells
        .filter(|&(x, y)| one[y][x] != other[y][x])
        .map(|(x, y)| Cell::new(x as i32, y as i32))
        .collect()
}

#[test]
fn every_kind_is_varied_to_every_aim() {
    for &kind in Registry::standard().kinds() {
        let preset = if kind.name() == "market" { "medium" } else { "easy" };
        let example = generate(&kind.preset(preset).unwrap(), 3);
        let (known, mut twins) = (codes(&example), Twins::default());
        twins.add(&example);
        for aim in Aim::ALL {
            let what = format!("{} {}", kind.name(), aim.name());
            if what == "hands longer" {
                let made = Variation::new(aim).run(&example, 1, 2, &mut Budget::new(WORK), |_| ());
                assert_fails(made, "as many moves for every level of one size");
                continue;
            }
            let made = vary(&example, &Variation::new(aim), 1, 2);
            // A room may have nothing to spare.
            assert!(!made.is_empty() || aim == Aim::Simpler, "{what}");
            for level in &made {
                assert!(!twins.holds(level) && level.share_code.is_none(), "{what}");
                assert_eq!(level.goal, level.find_goal(&mut Budget::default()), "{what}");
                assert!(codes(level).iter().all(|code| known.contains(code)), "{what}: {level:?}");
                let is_unique = |level: &Level| {
                    level.count(2, &mut Budget::default()).map(|it| it.solutions == 1)
                };
                assert!(is_unique(&example) != Ok(true) || is_unique(level) == Ok(true), "{what}");
                assert!(
                    match aim {
                        Aim::Longer => moves(level) > moves(&example),
                        Aim::Harder => difficulty(level) > difficulty(&example),
                        Aim::Simpler =>
                            moves(level) == moves(&example)
                                || difficulty(level) < difficulty(&example),
                        _ => moves(level).abs_diff(moves(&example)) <= (moves(&example) / 4).max(2),
                    },
                    "{what}: {level:?}"
                );
            }
        }
    }
}

#[test]
fn the_border_the_player_and_the_locks_are_kept_and_the_seed_decides() {
    let example = level("rulebook", ROOM);
    let mut variation = Variation::new(Aim::Longer);
    variation.locked = (1..6).map(|x| Cell::new(x, 5)).collect();
    let mut told = Vec::new();
    let made =
        variation.run(&example, 1, 3, &mut Budget::new(WORK), |it| told.push(it.clone())).unwrap();
    assert!(made.len() == 3 && made.iter().all(|level| told.contains(level)));
    assert!(2 * moves(&made[0]) >= 3 * moves(&example));
    for level in &made {
        assert!(
            changes(level, &example)
                .iter()
                .all(|at| (1..6).contains(&at.x) && (1..5).contains(&at.y))
        );
        assert_eq!(level.start().draw().matches('p').count(), 1);
    }
    assert_eq!(vary(&example, &variation, 1, 3), made);
    assert_ne!(vary(&example, &variation, 2, 3), made);
}

#[test]
fn only_the_chosen_pieces_change_and_the_length_is_bounded() {
    let example = level("rulebook", ROOM);
    let mut variation = Variation::new(Aim::Similar);
    variation.pieces = vec!["wall".to_owned()];
    (variation.min_moves, variation.max_moves) = (moves(&example) + 2, Some(moves(&example) + 4));
    let made = vary(&example, &variation, 1, 2);
    assert_eq!(made.len(), 2);
    for level in made {
        let pieces = |level: &Level| level.start().draw().replace('#', ".");
        assert_eq!(pieces(&level), pieces(&example));
        assert!((2..=4).contains(&(moves(&level) - moves(&example))));
    }
}

#[test]
fn a_required_rule_cannot_be_skipped() {
    let example = level("rulebook", &ROOM.replace("#...###", "#.....#"));
    let skips_door =
        |level: &Level| analyze(level).findings.iter().any(|it| it.text.contains("24"));
    let mut variation = Variation::new(Aim::Similar);
    variation.required = vec!["rule 24".to_owned()];
    let mended = vary(&example, &variation, 1, 1).remove(0);
    assert!(skips_door(&example) && !skips_door(&mended));
    assert!(mended.rules_used(analyze(&mended).solution.commands()).contains(&24));
}

#[test]
fn simpler_strips_spare_pieces_and_floor_and_keeps_the_solution() {
    let example = level("rulebook", ROOM);
    let plain = vary(&example, &Variation::new(Aim::Simpler), 1, 1).remove(0);
    let count = |level: &Level, glyph| level.start().draw().matches(glyph).count();
    assert!(count(&plain, 'c') == 1 && count(&plain, '.') + 6 < count(&example, '.'), "{plain:?}");
    assert_eq!(analyze(&plain).solution, analyze(&example).solution);
    assert!(analyze(&example).has(Code::SparePiece) && !analyze(&plain).has(Code::SparePiece));
}

#[test]
fn what_cannot_be_varied_is_refused_with_its_cause() {
    let example = level("rulebook", ROOM);
    let run = |example: &Level, change: fn(&mut Variation)| {
        let mut variation = Variation::default();
        change(&mut variation);
        variation.run(example, 1, 1, &mut Budget::new(WORK), |_| ())
    };
    assert_fails(run(&level("rulebook", "P#O"), |_| ()), "cannot be won");
    assert_fails(
        run(&AnyKind::of::<Stairs>().read_one("9").unwrap(), |_| ()),
        "describes no pieces",
    );
    assert_fails(run(&example, |it| it.pieces.push("box".into())), "choose from crate, door, goal");
    assert_fails(run(&example, |it| it.required.push("lock".into())), "choose from rule 23");
    assert_fails(run(&example, |it| it.locked.push(Cell::new(7, 0))), "not on the grid");
    assert_fails(run(&example, |it| (it.min_moves, it.max_moves) = (5, Some(4))), "at least 5");

    let cancel = Cancel::new();
    let budget = &mut Budget::new(u64::MAX).with_cancel(&cancel);
    let stopped = Variation::default().run(&example, 1, 50, budget, |_| cancel.cancel());
    assert_eq!(stopped, Err(Error::Cancelled));
}
