//! The rules, solver, generator, hints and text forms of pipes.

pub mod model;

use std::collections::{BTreeMap, BTreeSet};

use model::Garden;
use puzzlemill::pipes::{Color, Device, Journey, Pipes};
use puzzlemill::*;

use crate::{assert_fails, generate, kind, played, settings};

const PRISM: &str = "╶@w ┬(l/w>rb) ╵*r\n╷*b ┴         ╷*b\n";

fn read(text: &str) -> Level {
    kind("pipes").read_one(text).unwrap()
}

fn field(history: &History, name: &str) -> String {
    history.position().state().get(name).unwrap().to_string()
}

/// Small boards with every device and option, unique or not.
fn small_boards() -> impl Iterator<Item = Level> {
    let recipes = [
        "",
        "wrap=1",
        "wrap=1 walls=0.3",
        "lanterns=2",
        "lanterns=3 wrap=1",
        "crystals=1",
        "crystals=2 wrap=1",
        "prisms=1 wrap=1",
        "prisms=1 crystals=1 lanterns=2",
    ];
    let boards = |recipe| {
        (0..40).map(move |seed| {
            generate(
                &settings("pipes", &format!("width=4 height={} unique=no {recipe}", 3 + seed % 2)),
                seed,
            )
        })
    };
    recipes.into_iter().flat_map(boards)
}

#[test]
fn turning_a_tile_again_is_free_and_a_lock_holds_it() {
    let level = read("3x2:2568ac");
    let mut history = played(&level, "0,0 0,0 0,0");
    assert!(history.moves() == 1 && history.undo() && !history.has_undo());
    assert_eq!(played(&level, "0,0 0,0:3").moves(), 0);
    assert_eq!(played(&level, "1,0 1,0").moves(), 0, "a straight is back after two turns");
    assert_eq!(played(&level, "0,0 2,0 0,0").moves(), 3);

    let mut history = played(&level, "0,0:lock");
    assert!(history.moves() == 0 && history.has_undo());
    for (moves, code) in [
        ("0,0", "tile_locked"),
        ("1,0:4", "bad_turns"),
        ("1,0:0", "bad_turns"),
        ("3,0", "off_board"),
        ("0,-1:lock", "off_board"),
    ] {
        assert_eq!(
            history.execute(&kind("pipes").read_moves(moves).unwrap()[0]).unwrap_err().code(),
            code
        );
    }
}

#[test]
fn a_crystal_passes_nothing_backwards_or_in_a_wrong_color() {
    let lit = |text| field(&History::new(read(text)), "lit_tiles");
    assert!(read("r@ rl(l/y>r) l*r").start().is_solved());
    assert_eq!(lit("r@ rl(r/r>y) l*r"), "1");
    assert_eq!(lit("r@b rl(l/y>r) l*r"), "1");
    assert_eq!(lit("r@ rl(l/y>r) l*b"), "3");
    assert!(!read("r@ rl(l/y>r) l*b").start().is_solved());
    // The colors agree along this pipe, but the light would have to flow in at the outlet.
    assert_eq!(
        read("r@ rl(r/r>y) l*r").start().solve(&mut Budget::default()),
        Solution::Unsolvable
    );
}

#[test]
fn the_nudge_comes_when_only_pipes_are_dark() {
    let level = read("r@ rld l\nrl u ud");
    assert!(field(&History::new(level.clone()), "nudge").contains(r#""code":"dark_pipe""#));
    assert!(field(&History::new(level.clone()), "nudge").contains(r#""at":[0,1]"#));
    assert_eq!(field(&played(&level, "2,0"), "nudge"), "null");
    assert!(field(&History::new(read("r@ rl@r")), "nudge").contains("loose_pipe"));
}

#[test]
fn counts_and_goals_agree_with_brute_force() {
    let mut rng = Rng::new(1);
    let (mut ambiguous, mut unsolvable, mut beaten) = (0, 0, 0);
    for generated in small_boards() {
        // Swapping two tiles keeps the number of arms, so it makes hard cases of every sort.
        let mut draft = Pipes::draft(generated.downcast::<Pipes>().unwrap());
        draft.tiles[rng.index(3)].swap(rng.index(4), rng.index(4));
        for level in [generated, Level::new::<Pipes>(Pipes::validate(draft).unwrap())] {
            let garden = Garden::of(level.start(), &level);
            let all = garden.solutions();
            let count = level.count(10_000, &mut Budget::default()).unwrap();
            assert_eq!((count.solutions, count.complete), (all.len() as u64, true), "{level:?}");
            let apart = |a: &Vec<u8>, b: &Vec<u8>| -> Vec<Cell> {
                let tiles = (0..a.len()).filter(|&tile| a[tile] != b[tile]);
                tiles.map(|tile| Cell::new(tile as i32 % 4, tile as i32 / 4)).collect()
            };
            assert_eq!(count.differences.is_empty(), all.len() < 2, "{level:?}");
            assert!(
                all.is_empty()
                    || all.iter().any(|a| all.iter().any(|b| apart(a, b) == count.differences)),
                "{level:?}"
            );
            let costs: BTreeSet<u32> = all
                .iter()
                .map(|turns| turns.iter().filter(|&&turns| turns > 0).count() as u32)
                .collect();
            let solution = level.start().solve(&mut Budget::default());
            assert_eq!(
                solution.is_optimal().then(|| solution.commands().len() as u32),
                costs.first().copied(),
                "{level:?}"
            );
            assert!(
                level.goal.is_none_or(|goal| goal.proven && Some(&goal.moves) == costs.first()),
                "{level:?}"
            );
            // Any arrangement wins, and only the cheapest earn three stars.
            for turns in &all {
                let history = played(&level, &garden.moves(turns));
                assert!(history.is_solved());
                assert!(
                    level.goal.is_none_or(
                        |goal| (history.stars() == 3) == (history.moves() == goal.moves)
                    )
                );
            }
            ambiguous += u32::from(all.len() > 1);
            unsolvable += u32::from(solution == Solution::Unsolvable);
            beaten += u32::from(costs.len() > 1);
        }
    }
    assert!(ambiguous > 40 && unsolvable > 100 && beaten > 20, "{ambiguous} {unsolvable} {beaten}");
}

#[test]
fn every_property_holds_with_devices_and_many_solutions() {
    small_boards().step_by(7).zip(0..).for_each(|(level, seed)| testing::check_level(&level, seed));
}

#[test]
fn a_large_ambiguous_board_still_has_a_proven_goal() {
    let level = generate(&settings("pipes", "width=150 height=150 unique=no"), 1);
    assert_eq!(level.count(100, &mut Budget::default()).unwrap().solutions, 100);
    assert!(level.goal.unwrap().proven);
}

#[test]
fn the_journey_keeps_its_schedule() {
    let mut first_seen = BTreeMap::new();
    let mut sizes = Vec::new();
    for number in 1..=Journey::LEVELS {
        let level = generate(&Journey::STANDARD.settings(number).unwrap(), number.into());
        assert_eq!(level.count(2, &mut Budget::default()).unwrap().solutions, 1);
        let mut history = History::new(level.clone());
        level
            .start()
            .solve(&mut Budget::default())
            .commands()
            .iter()
            .for_each(|command| drop(history.execute(command).unwrap()));
        assert_eq!(history.stars(), 3);

        let garden = Garden::of(history.position(), &level);
        sizes.push((garden.width, garden.tiles.len() / garden.width));
        let lanterns = garden
            .tiles
            .iter()
            .filter(|tile| matches!(tile.device, Some(Device::Lantern { .. })))
            .count();
        for (index, tile) in garden.tiles.iter().enumerate() {
            let name = match tile.device {
                Some(Device::Lantern { .. }) if lanterns > 1 => "lanterns",
                Some(Device::Crystal { .. }) => "crystal",
                Some(Device::Prism { outputs, .. }) => {
                    let flowers: Vec<Color> = garden.flowers_beyond(index);
                    let has_third = |color| {
                        3 * flowers.iter().filter(|&&flower| flower == color).count()
                            >= flowers.len()
                    };
                    assert!(
                        outputs[0] != outputs[1] && outputs.into_iter().all(has_third),
                        "level {number}"
                    );
                    "prism"
                }
                _ => continue,
            };
            first_seen.entry(name).or_insert(number);
        }
    }
    assert_eq!(first_seen, BTreeMap::from([("lanterns", 20), ("crystal", 30), ("prism", 41)]));
    assert!(
        sizes.is_sorted()
            && sizes[0] == (4, 4)
            && sizes[129] < (8, 11)
            && sizes[130] == (8, 11)
            && sizes[299] == (8, 11)
    );
    assert!(Journey::STANDARD.settings(0).is_none() && Journey::STANDARD.settings(301).is_none());
}

#[test]
fn early_levels_do_not_depend_on_later_devices() {
    let mut plain = Journey::STANDARD;
    (plain.crystals_from, plain.prisms_from) = (None, None);
    let bytes = |journey: Journey, number: u32| {
        generate(&journey.settings(number).unwrap(), number.into()).to_json()
    };
    (1..=29).for_each(|number| assert_eq!(bytes(plain, number), bytes(Journey::STANDARD, number)));
    assert_ne!(bytes(plain, 30), bytes(Journey::STANDARD, 30));
}

#[test]
fn presets_differ_in_technique_at_one_size() {
    for (preset, third) in [("easy", 0.0), ("medium", 1.0), ("hard", 2.0)] {
        for seed in 0..20 {
            let level = generate(&settings("pipes", &format!("{preset} width=7 height=7")), seed);
            let rating = level.rate(None, &mut Budget::default()).unwrap();
            let used = |name| rating.metric(name).unwrap() > 0.0;
            assert_eq!(used("what_if_steps"), preset == "hard");
            assert!(
                preset == "hard"
                    || (used("loop_steps") || used("cut_off_steps")) == (preset == "medium")
            );
            assert!(!used("undeduced_tiles") && (rating.difficulty * 3.0).floor() == third);
        }
    }
}

#[test]
fn hints_finish_every_board_and_each_reason_is_true() {
    let mut seen = BTreeSet::new();
    for recipe in [
        "easy",
        "medium",
        "hard width=6 height=7",
        "wrap=1 walls=0.1",
        "lanterns=4",
        "hard width=7 height=7 wrap=1",
        "crystals=2 prisms=1 lanterns=2",
    ] {
        for seed in 0..40 {
            let mut level = generate(&settings("pipes", recipe), seed);
            if recipe == "lanterns=4" {
                // With one color for all, only the lanterns themselves keep the trees apart.
                level = read(&level.write("text").unwrap().replace(['r', 'b', 'g'], "y"));
                if level.count(2, &mut Budget::default()).unwrap().solutions > 1 {
                    continue;
                }
            }
            let mut won = level.start().clone();
            level
                .start()
                .solve(&mut Budget::default())
                .commands()
                .iter()
                .for_each(|command| drop(won.apply(command)));
            let answer = Garden::of(&won, &level);
            let mut history = played(&level, "1,1:lock");
            while !history.is_solved() {
                let hint = history.hint(&mut Budget::for_hint());
                let before = Garden::of(history.position(), &level);
                assert!(history.follow(&hint));
                assert!(
                    answer.bears_out(&hint, &before, &Garden::of(history.position(), &level)),
                    "{hint:?} in {level:?}"
                );
                assert!(
                    hint.reason.code() != "what_if"
                        || recipe.contains("hard")
                        || level.goal.is_none()
                );
                seen.insert(hint.reason.code());
            }
        }
    }
    assert_eq!(
        Vec::from_iter(seen),
        [
            "colors_meet",
            "cut_off",
            "edge",
            "lanterns_meet",
            "loop",
            "neighbor",
            "what_if",
            "wrong_lock"
        ]
    );
}

#[test]
fn settings_that_cannot_be_met_are_named() {
    for (words, name) in [
        (
            "min_technique=what_if",
            "`min_technique`: it is what_if, which is above `max_technique` (groups)",
        ),
        ("width=2 height=2 lanterns=4 unique=no", "`lanterns`"),
        ("width=2 height=2 prisms=1", "`prisms`"),
        ("width=2 height=2 crystals=9", "`crystals`"),
    ] {
        assert_fails(settings("pipes", words).generate(1, &Cancel::new()), name);
    }
}

#[test]
fn net_ids_are_read_and_written() {
    let mut position = read("3x2:2568ac").start().clone();
    position
        .clone()
        .solve(&mut Budget::default())
        .commands()
        .iter()
        .for_each(|command| drop(position.apply(command)));
    assert_eq!(read(&position.to_text()).write("tatham").unwrap(), "3x2:15c156\n");
    for (id, clean) in [
        ("3X2ab0.25:2568AC", "3x2:2568ac"),
        ("3x2:25hv6v8hac", "3x2:25vh68ac"),
        ("\"2w:1v2h48hv\",,", "2x2w:1v2h48vh"),
        ("My boards\n\n2:1248", "2x2:1248"),
    ] {
        assert_eq!(read(id).write("tatham").unwrap().trim(), clean);
    }
    assert_eq!(kind("pipes").read("2:1248\n3x2:2568ac\n").unwrap().len(), 2);
    assert_eq!(read("2:1248").start().solve(&mut Budget::default()), Solution::Unsolvable);
    assert_fails(read(PRISM).write("tatham"), "one yellow lantern");
}

#[test]
fn grids_are_read_as_people_save_them() {
    for text in [
        "Garden,,\nWrap: No\n,,\n,R@W,rld(L/W>RB),u*r\n,d*b,url,d*b\n",
        "\"╺@w\"\t┳(l/w>rb)\t╵*r\n╷*b\t┻\t╷*b",
    ] {
        assert_eq!(read(text).write("text").unwrap(), PRISM);
    }
    let marked = "wrap: yes\ntip: yes\ntwo_star_percent: 50\ntwo_star_moves: 9\n╶@|! ╴_\n┼    │\n";
    assert_eq!(read(marked).write("text").unwrap(), marked);
}

#[test]
fn bad_ids_and_grids_are_placed() {
    for (text, message) in [
        ("3x2:2568a", "line 1, column 5: a 3x2 board has 6 cells, but this has 5"),
        ("2:1248\n3x2:25g8ac", "line 2, column 7: \"g\" is not a hex digit"),
        ("3x2:2508ac", "line 1, column 7: a tile has at least one arm"),
        ("5x5#12345", "line 1, column 4: an ID with # holds a seed"),
        ("3x999:1", "line 1, column 3: each side is 1 to 256"),
        ("3x2q:2568ac", "line 1, column 4: \"q\" is not an option"),
        ("2:1248\nr@ l", "line 2, column 1: \"r@ l\" is not a game ID"),
        ("r@ l\nr l*k", "line 2, column 3: \"l*k\" is not a tile: the colors are"),
        (
            "r@ rl l\nr l\nr rl l",
            "line 2, column 1: rows must be of one length, but row 2 has 2 cells, not 3",
        ),
        ("r@,rl,l\nr,,l", "line 2, column 3: this cell is empty"),
        ("r@ rl(u/y>r) l", "line 1, column 4: an inlet must be one of the tile's arms"),
        ("r@ rl*r l", "line 1, column 4: a flower has one arm"),
        ("r l", "a garden needs a lantern"),
        ("warp: yes\nr@ l", "line 1, column 1: \"warp\" is not a header"),
        ("wrap: maybe\nr@ l", "line 1, column 7: `wrap` is yes or no"),
        ("q z\nr@ l", "line 1, column 1: \"q\" is not a cell; if this line is a title"),
    ] {
        assert_fails(kind("pipes").read(text), message);
    }
}
