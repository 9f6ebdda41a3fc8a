//! The rules, solver, generator, hints, text forms and teaching world of sums.

use std::collections::BTreeSet;

use puzzlemill::sums::{Draft, Object, Sums};
use puzzlemill::*;

use crate::{assert_fails, generate, kind, play, played, settings};

const WORLD: &str = include_str!("../../../../godot_project/levels/sums_world.puzzle");

fn read(text: &str) -> Level {
    kind("sums").read_one(text).unwrap()
}

fn after(text: &str, moves: &str) -> String {
    played(&read(text), moves).position().to_text().trim().to_owned()
}

fn objects(level: &Level) -> Vec<Object> {
    Sums::draft(level.downcast::<Sums>().unwrap())
        .cells
        .concat()
        .into_iter()
        .map(|square| square.object())
        .collect()
}

/// The events of a level's solution, by type.
fn solution_events(level: &Level, wanted: &str) -> Vec<Data> {
    let mut position = level.start().clone();
    let solution = position.solve(&mut Budget::default());
    let events = solution.commands().iter().flat_map(|command| position.apply(command).unwrap());
    events.filter(|event| event.get("type") == Some(&Data::of(wanted))).collect()
}

#[test]
fn the_cell_after_the_chain_decides() {
    assert_eq!(after("@ 2 1 [1] .", "R"), ". @ 2 . .");
    assert_eq!(after("@ 2 x + !", "R"), ". @ 2 x +!");
    assert_eq!(after("@,F!", "RRR"), ". , F @!");
    assert!(played(&read("@!."), "R").position().legal_commands().is_empty());
    for (text, code) in [
        ("@#", "wall"),
        ("@ 1 2", "wall"),
        ("@1,", "blocker"),
        ("@1f", "flag"),
        ("@a", "needs_key"),
        ("@12a", "wrong_key"),
        ("@+a", "wrong_key"),
    ] {
        let mut history = History::new(read(text));
        assert_eq!(
            history.execute(&kind("sums").read_moves("R").unwrap()[0]).unwrap_err().code(),
            code,
            "{text}"
        );
        assert!(!history.has_undo());
    }
}

#[test]
fn every_equation_follows_arithmetic_on_both_axes() {
    for (left, right, sign) in (0..=99i32)
        .flat_map(|a| (0..=99i32).flat_map(move |b| ["+", "-", "x", "/"].map(|sign| (a, b, sign))))
    {
        let result = match sign {
            "+" => Some(left + right),
            "-" => Some(left - right),
            "x" => Some(left * right),
            _ => (right != 0 && left % right == 0).then(|| left / right),
        };
        let expected = match result {
            Some(value @ 0..=99) => format!(". @ . {value} ."),
            Some(value @ ..0) => format!(". @ - {} .", -value),
            _ => format!(". @ {left} {sign} {right}"),
        };
        let words = ["@", &left.to_string(), ".", sign, &right.to_string()]
            .map(|word| word.parse().unwrap());
        for (cells, direction) in
            [(vec![words.to_vec()], "R"), (words.map(|word| vec![word]).to_vec(), "D")]
        {
            let mut draft = Draft::default();
            draft.cells = cells;
            let level = Level::new::<Sums>(Sums::validate(draft).unwrap());
            let end = played(&level, direction).position().to_text();
            assert_eq!(
                end.split_whitespace().filter(|&word| word != "#").collect::<Vec<_>>().join(" "),
                expected
            );
        }
    }
}

#[test]
fn equations_fire_in_order() {
    assert_eq!(after(". . @ . .\n. . 2 . .\n1 + . x 3", "D"), ". . . . .\n. . @ . .\n1 + . 6 .");
    assert_eq!(
        after(". . 1 .\n. . + .\n@ 2 . #\n. . + .\n. . 5 .", "R"),
        ". . . .\n. . 3 .\n. @ . #\n. . + .\n. . 5 ."
    );
    assert_eq!(after(". . 1 . .\n. . + . .\n@ 2 . + 5", "R"), ". . . . .\n. . 3 . .\n. @ . + 5");
    assert_eq!(after(". @ . .\n. 2 . .\n9 . - 5", "D"), ". . . .\n. @ . .\n. 6 . .");
}

#[test]
fn restart_undo_and_checkpoints_work_together_after_loading() {
    let reload =
        |history: &History| History::from_json(&Registry::standard(), &history.to_json()).unwrap();
    let text = |history: &History| history.position().to_text();
    let mut history = reload(&played(&read("@1aF.2.F."), "RRRRR"));
    assert!(history.restart());
    assert_eq!((text(&history).as_str(), history.moves()), (". . . @F . 2 . F .\n", 3));
    let mut history = reload(&history);
    assert!(history.undo());
    assert_eq!(text(&history), ". . . F . @ 2 F .\n");
    // Stepping on the flag again remembers the box where it is now.
    play(&mut history, "LLL");
    assert!(reload(&history).restart() && history.restart());
    assert_eq!(text(&history), ". . . @F . . 2 F .\n");
    while history.moves() >= 3 {
        history.undo();
    }
    let mut history = reload(&history);
    assert!(history.restart());
    assert_eq!(history.position(), history.level().start());
}

/// A small room with a way out behind a lock, and now and then flags, a second lock or a loose exit.
fn random_room(rng: &mut Rng) -> Option<Level> {
    let mut cells = vec!["."; 16];
    let signs = ["+", "+", "-", "-", "x", "/"];
    let mut things =
        vec!["@", rng.pick(&signs)?, rng.pick(&["1", "2", "3"])?, rng.pick(&["1", "2"])?];
    things.extend(
        (0..rng.below(3))
            .filter_map(|_| rng.pick(&["#", ",", "F", "F", "1", "3", "-", "[1]", "2!", "1F"])),
    );
    for thing in things {
        let is_box = !thing.starts_with(['@', '#', ',', 'F']);
        let cell = if is_box && rng.chance(800) {
            [5, 6, 9, 10, 1, 7][rng.index(6)]
        } else {
            rng.index(16)
        };
        cells[cell] = if cells[cell] == "." { thing } else { cells[cell] };
    }
    let (door, lock) = (rng.index(4), rng.pick(&["[1]", "[2]", "[3]", "[3]", "[4]"])?);
    let row = |y: usize| {
        format!(
            "{} {}\n",
            cells[4 * y..][..4].join(" "),
            if y == door { format!("{lock} F !") } else { "# # #".to_owned() }
        )
    };
    kind("sums").read_one(&(0..4).map(row).collect::<String>()).ok()
}

#[test]
fn the_pruned_solver_agrees_with_breadth_first_search() {
    let mut rng = Rng::new(1);
    let (mut solvable, mut with_equations, mut unsolvable) = (0, 0, 0);
    let generated = (0..60).map(|seed| generate(&settings("sums", "easy minus=yes"), seed));
    for level in
        std::iter::repeat_with(|| random_room(&mut rng)).flatten().take(900).chain(generated)
    {
        let puzzle = level.downcast::<Sums>().unwrap();
        let plain = shortest_path::<Sums>(puzzle, &Sums::start(puzzle), &mut Budget::default());
        let pruned = level.start().solve(&mut Budget::default());
        assert_eq!(
            (pruned.status(), pruned.commands().len(), pruned.is_optimal()),
            (plain.status(), plain.commands().len(), plain.is_optimal()),
            "{level:?}"
        );
        solvable += u32::from(plain.is_solved());
        unsolvable += u32::from(!plain.is_solved());
        with_equations += u32::from(!solution_events(&level, "equation").is_empty());
    }
    assert!(
        solvable > 200 && with_equations > 80 && unsolvable > 200,
        "{solvable} {with_equations} {unsolvable}"
    );
}

#[test]
fn a_room_that_cannot_be_crossed_is_no_proof_if_there_is_a_way_round() {
    // The unused boxes make it a world, which is solved room by room.
    let unused = "# # # # # # #\n+ + + + + + +\n+ + + + + + +\n";
    let round = format!("@ . [1] . F . !\nF # # # # # .\n. . F . . F .\n{unused}");
    assert!(read(&round).start().solve(&mut Budget::default()).is_solved());
    let closed = round.replace(". . F . . F .", ". . F . # F .");
    assert_eq!(read(&closed).start().solve(&mut Budget::default()), Solution::Unsolvable);
    assert_eq!(History::new(read("@ .")).hint(&mut Budget::for_hint()).reason.code(), "no_way_out");
}

#[test]
fn generated_rooms_need_their_equations() {
    for (words, equations, boxes) in [
        ("easy", 1, 3),
        ("medium", 1, 4),
        ("hard", 2, 7),
        ("plus=no minus=no divide=yes max_number=30 blockers=2", 1, 4),
    ] {
        let settings = settings("sums", words);
        for seed in 0..8 {
            let level = generate(&settings, seed);
            let objects = objects(&level);
            assert_eq!(
                objects
                    .iter()
                    .filter(|object| matches!(object, Object::Number(_) | Object::Sign(_)))
                    .count(),
                boxes
            );
            assert!(
                settings
                    .range("min_moves", "max_moves")
                    .unwrap()
                    .contains(&level.goal.unwrap().moves)
            );
            let fired = solution_events(&level, "equation");
            assert!(fired.len() >= equations, "{level:?}");
            assert!(
                words != "easy" || fired[0].get("result").unwrap().parse::<u8>().unwrap() <= 10
            );
            // With its signs gone, no equation can fire.
            let signless = level.write("text").unwrap().replace(['+', '-', 'x', '/'], ".");
            assert_eq!(read(&signless).start().solve(&mut Budget::default()), Solution::Unsolvable);
        }
    }
    assert_fails(
        settings("sums", "plus=no minus=no").generate(1, &Cancel::new()),
        "no sign is in use",
    );
    assert_fails(settings("sums", "rooms=25 width=12").generate(1, &Cancel::new()), "`rooms`");
}

#[test]
fn a_generated_world_is_solved_flag_to_flag() {
    let level = generate(&settings("sums", "world rooms=12 width=7"), 1);
    assert_eq!(solution_events(&level, "lock_opened").len(), 12);
    assert_eq!(solution_events(&level, "checkpoint").len(), 11);
    assert!(
        !level.start().solve(&mut Budget::default()).is_optimal() && !level.goal.unwrap().proven
    );
}

#[test]
fn hints_play_the_teaching_world_from_start_to_exit() {
    let mut history = History::new(read(WORLD));
    let (mut signs, mut flags) = (BTreeSet::new(), 0);
    let mut promise: Option<Reason> = None;
    while !history.is_solved() {
        let hint = history.hint(&mut Budget::for_hint());
        promise = (hint.reason.code() == "make_number").then_some(hint.reason).or(promise);
        for event in history.execute(&hint.command.unwrap()).unwrap().events {
            flags += u32::from(event.get("type") == Some(&Data::of("checkpoint")));
            signs.extend(event.get("sign").map(Data::to_string));
            if let Some(said) = promise.take_if(|_| event.get("sign").is_some()) {
                assert!(
                    ["left", "sign", "right", "result"]
                        .into_iter()
                        .all(|name| said.args().get(name) == event.get(name))
                );
            }
        }
    }
    assert_eq!((signs.len(), flags), (4, 13));
}

#[test]
fn hints_speak_in_sums() {
    let decoy = played(&read("2 . . . . # #\n@ 2 . + 2 [2] !"), "R");
    assert_eq!(decoy.hint(&mut Budget::for_hint()).reason.code(), "number_gone");

    let hint = |text: &str, moves| {
        let hint = played(&read(text), moves).hint(&mut Budget::for_hint());
        (hint.reason.to_string(), Data::of(&hint.cells).to_string(), hint.undo_steps)
    };
    let room = ". . . . . # #\n@ 2 . + 1 [3] !\n. . . . . # #";
    assert_eq!(hint(room, ""), ("Make 3 from 2 + 1.".into(), "[[1,1],[3,1],[4,1]]".into(), 0));
    assert_eq!(hint(room, "R"), ("Push the 3 into its lock.".into(), "[[3,1],[5,1]]".into(), 0));
    assert_eq!(hint(room, "RRRR").0, "The way is open. Walk on.");
    assert_eq!(
        hint(room, "URDRDL"),
        ("This box is stuck where it cannot help.".into(), "[[0,2]]".into(), 1)
    );
    assert_eq!(hint("@ 2 . + 2 [2] !", "R").0, "A 2 for this lock can no longer be made.");
    assert_eq!(hint("@ 1 . .\n# # ! #", "").0, "Push the boxes out of the way.");
}

#[test]
fn both_forms_are_read_as_people_save_them() {
    let clean = "@ 1 x [1] F\n, # - [0] !\n";
    for text in [
        "@1xaf\n,#-'!",
        "My room\n\n@1XAF \n,#\u{2212}\u{2019}!",
        "@;1;\u{d7};[1];f;;\n\",\";#;-;[0];!",
        "@\t1\tX\ta\tF\n,\t#\t-\t'\t!",
    ] {
        assert_eq!(read(text).write("text").unwrap(), clean);
    }
    assert_eq!(read("[1] 12! @F").write("text").unwrap(), "[1] 12! @F\n");
    for (text, message) in [
        ("..1\n..!", "line 1, column 1: there is no player"),
        ("@..\n.@!", "line 2, column 2: there are two players; the other is in the cell [0, 0]"),
        ("@..\n.?!", "line 2, column 2: \"?\" is not a cell"),
        ("@ 100 !", "line 1, column 3: \"100\" is not a cell: numbers go from 0 to 99"),
        (
            "@...\n..!\n....",
            "line 2, column 1: rows must be of one length, but row 2 has 3 cells, not 4",
        ),
        ("@.7/2\n!1+2.", "line 2, column 3: 1 + 2 would fire at the start"),
        ("@,1,.\n.,.,!", "a comma is a blocker"),
    ] {
        assert_fails(kind("sums").read(text), message);
    }
    assert!(kind("sums").read("@,,.,!\n#,,#,#").is_ok(), "two commas in a row are blockers");
}
